//! GCC's frames. It keeps every local, shares no slot, and names each member `NAME_DEPTH_SCOPE`.

use super::GCC_SUFFIX;
use super::function::{Function, Local};
use super::layout::{self, field, with_cpp_type};
use crate::debug::{Entry, Slot, TypeView};
use crate::explain::written_name;
use crate::frame::{Compiler, Field, Frame, Role};
use crate::names::shortened;
use crate::prelude::*;

const LONGEST_TYPE: usize = 40;

const BOOKKEEPING: [(&str, Role, &str); 8] = [
    ("_Coro_resume_fn", Role::Header, "resume function"),
    ("_Coro_destroy_fn", Role::Header, "destroy function"),
    ("_Coro_promise", Role::Promise, "promise"),
    ("_Coro_self_handle", Role::Header, "the coroutine's own handle"),
    ("_Coro_resume_index", Role::Index, "suspend index"),
    ("_Coro_frame_refcount", Role::Header, "count of the frame's users"),
    ("_Coro_frame_needs_free", Role::Header, "note of whether to free the frame"),
    ("_Coro_initial_await_resume_called", Role::Header, "note of whether the body has started"),
];

pub fn frame<'a, E: Entry<'a>>(ty: E, functions: &[Function<'a, E>]) -> Option<Frame> {
    let symbol = ty.name()?.strip_suffix(GCC_SUFFIX)?;
    let slots = ty.members();
    let locals = || functions.iter().flat_map(|function| &function.locals);
    // The struct itself is declared at the closing brace.
    let promise = locals().find(|local| local.name == "_Coro_promise" && local.place.is_some());
    let source = promise.and_then(|local| local.place.clone()).or_else(|| slots.first()?.entry.place());
    let source = source.or_else(|| ty.place());

    let mut fields = Vec::new();
    let mut is_among_parameters = true;
    for slot in &slots {
        let name = slot.name.unwrap_or("");
        is_among_parameters &= name != "_Coro_resume_index";
        let mut field = if let Some(&(_, role, label)) = BOOKKEEPING.iter().find(|(known, ..)| *known == name) {
            field(role, label, slot.offset, slot.bytes)
        } else if is_among_parameters {
            Field { source: source.clone(), ..field(Role::Parameter, parameter_name(name), slot.offset, slot.bytes) }
        } else {
            local_field(slot, &slots, functions)
        };
        if !matches!(field.role, Role::Header | Role::Index) {
            field = with_cpp_type(field, TypeView(slot.ty));
        }
        if name == "__closure" {
            field.source_type = Some("pointer to the lambda".to_owned());
        }
        if let (Role::Temporary, Some(ty)) = (field.role, &field.source_type) {
            field.label = format!("temporary {}", shortened(ty, LONGEST_TYPE));
        }
        fields.push(field);
    }
    let mut frame = layout::frame(Compiler::Gcc, symbol, ty.bytes()?, fields);
    frame.align = ty.align();
    layout::name_cpp_frame(&mut frame, functions, source);
    Some(frame)
}

fn parameter_name(member: &str) -> &str {
    match member {
        "__closure" => "this",
        _ if member.starts_with("_Coro_") => "unnamed parameter",
        _ => member,
    }
}

fn without_scope(member: &str) -> &str {
    let mut name = member;
    for _ in 0..2 {
        match name.rsplit_once('_') {
            Some((rest, number)) if number.parse::<u32>().is_ok() => name = rest,
            _ => return member,
        }
    }
    name
}

fn local_field<'a, E: Entry<'a>>(slot: &Slot<'a, E>, slots: &[Slot<'a, E>], functions: &[Function<'a, E>]) -> Field {
    let name = without_scope(slot.name.unwrap_or(""));
    let declared = declaration(slot, slots, functions);
    let is_numbered = |prefix: &str| name.strip_prefix(prefix).is_some_and(|number| number.parse::<u32>().is_ok());
    let (role, label) = match name {
        _ if declared.is_some_and(|local| !local.is_artificial) => (Role::Variable, written_name(name)),
        "Is" => (Role::Awaiter, "awaiter of the initial suspend"),
        "Fs" => (Role::Awaiter, "awaiter of the final suspend"),
        _ if is_numbered("Aw") => (Role::Awaiter, "awaiter of a co_await"),
        _ if is_numbered("Yd") => (Role::Awaiter, "awaiter of a co_yield"),
        _ if name.is_empty() || is_numbered("D.") || is_numbered("T") || is_numbered("_D") || name.contains('.') => {
            (Role::Temporary, "temporary")
        }
        _ if name.starts_with("_Coro_") || is_numbered("ifcd") || is_numbered("swch") => {
            (Role::SavedValue, "intermediate result")
        }
        _ => (Role::Variable, written_name(name)),
    };
    Field { source: declared.and_then(|local| local.place.clone()), ..field(role, label, slot.offset, slot.bytes) }
}

/// Members and locals both come in the order of the source, so namesakes of one size pair up if none is missing.
fn declaration<'f, 'a, E: Entry<'a>>(
    slot: &Slot<'a, E>,
    slots: &[Slot<'a, E>],
    functions: &'f [Function<'a, E>],
) -> Option<&'f Local<'a, E>> {
    let name = without_scope(slot.name?);
    let size = TypeView(slot.ty).bytes();
    let mut namesakes = Vec::new();
    for other in slots {
        if other.name.is_some_and(|member| member != name && without_scope(member) == name)
            && TypeView(other.ty).bytes() == size
        {
            namesakes.push(other.offset);
        }
    }
    let position = namesakes.iter().position(|&offset| offset == slot.offset)?;
    for function in functions {
        let fits = |local: &&Local<'a, E>| local.name == name && local.place.is_some() && local.bytes() == size;
        let mut locals: Vec<&Local<'a, E>> = function.locals.iter().filter(fits).collect();
        locals.order_by_key(|local| &local.place);
        if locals.len() == namesakes.len() {
            return Some(locals[position]);
        }
    }
    None
}
