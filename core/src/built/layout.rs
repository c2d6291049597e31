//! The parts of a frame that are made alike for every compiler.

use super::function::Function;
use crate::debug::{Entry, TypeView};
use crate::explain::{Cpp, Dialect, members, title};
use crate::frame::{Compiler, Field, Frame, Role};
use crate::names::{as_written, demangle_for_people};
use crate::prelude::*;
use crate::report::{Abi, SourcePlace, Storage};

pub fn field(role: Role, label: &str, offset: u64, size: u64) -> Field {
    Field {
        name: label.to_owned(),
        offset,
        size,
        align: None,
        role,
        label: label.to_owned(),
        source_type: None,
        source: None,
        inlined_from: Vec::new(),
        members: Vec::new(),
        live_at: None,
        holds: Vec::new(),
        explanation: None,
    }
}

pub fn with_cpp_type<'a, E: Entry<'a>>(field: Field, ty: TypeView<E>) -> Field {
    // The promise is declared through the traits of the library.
    let ty = if field.role == Role::Promise { ty.underlying() } else { ty };
    Field { source_type: Some(Cpp::spell(ty)), members: members::<Cpp, E>(ty), ..field }
}

pub fn frame(compiler: Compiler, name: &str, size: u64, mut fields: Vec<Field>) -> Frame {
    for field in &mut fields {
        // clang 14 overstates the sizes of some members.
        field.size = field.size.min(size.saturating_sub(field.offset));
    }
    fields.order_by_key(|field| (field.offset, core::cmp::Reverse(field.size)));
    let padding = holes(&fields, size).iter().map(|hole| hole.end - hole.start).sum();
    Frame {
        name: name.to_owned(),
        display_name: name.to_owned(),
        title: name.to_owned(),
        source: None,
        compiler: Some(compiler),
        abi: Abi::Switch,
        size,
        align: None,
        is_estimate: false,
        estimate: None,
        fields,
        padding,
        storage: Storage::Heap,
        on_stack_of: Vec::new(),
        suspends: Vec::new(),
        awaits: Vec::new(),
        advice: Vec::new(),
        explanation: None,
    }
}

/// `fields` are by offset.
pub fn holes(fields: &[Field], size: u64) -> Vec<core::ops::Range<u64>> {
    let mut holes = Vec::new();
    let mut reached = 0;
    for field in fields.iter().filter(|field| field.size > 0) {
        if field.offset > reached {
            holes.push(reached..field.offset);
        }
        reached = reached.max(field.offset.saturating_add(field.size));
    }
    if size > reached {
        holes.push(reached..size);
    }
    holes
}

/// From the symbol, or else from the debug info of the function that has the symbol, or else of any.
pub fn name_cpp_frame<E>(frame: &mut Frame, functions: &[Function<'_, E>], source: Option<SourcePlace>) {
    let ramp = functions.iter().find(|function| function.symbol == Some(&frame.name)).or(functions.first());
    let is_mangled = frame.name.starts_with("_Z") || frame.name.starts_with('?');
    let described =
        if is_mangled { ramp.and_then(|ramp| ramp.qualified_name.as_deref()).map(as_written) } else { None };
    if let Some(name) = demangle_for_people(&frame.name).or(described) {
        frame.display_name = name;
    }
    frame.title = title(&frame.display_name, source.as_ref());
    frame.source = source;
}
