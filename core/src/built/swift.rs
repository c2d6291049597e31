//! Swift's async contexts. A function's record has the exact size, and debug info may place some variables in it.

use super::function::{Base, Function};
use super::layout::{self, field, holes};
use crate::coro::ramp_symbol;
use crate::debug::{Entry, TypeView};
use crate::explain::title;
use crate::frame::{Compiler, Field, Frame, Role};
use crate::names::demangle_for_people;
use crate::prelude::*;
use crate::report::{Abi, SourcePlace, Storage};

/// The function that a symbol is the record of.
pub fn record_owner(symbol: &str) -> Option<&str> {
    symbol.strip_suffix("Tu").filter(|owner| owner.starts_with("$s") || *owner == "async_Main")
}

#[derive(Clone, Copy)]
pub struct Record {
    pub total: u64,
    pub pointer_bytes: u64,
}

/// What debug info says of all the parts of one async function.
#[derive(Default)]
pub struct Description {
    pub place: Option<SourcePlace>,
    /// With their offsets in the context.
    pub variables: Vec<Field>,
}

impl Description {
    pub fn absorb(&mut self, other: Self) {
        self.place = self.place.take().or(other.place);
        for variable in other.variables {
            if !self.variables.contains(&variable) {
                self.variables.push(variable);
            }
        }
    }
}

/// With the symbol of the async function that `function` is a part of.
pub fn describe<'a, E: Entry<'a>>(function: &Function<'a, E>) -> Option<(&'a str, Description)> {
    let symbol = function.symbol?;
    let owner = ramp_symbol(symbol).unwrap_or(symbol);
    // The part that follows an await is entered with the callee's context.
    let own = if symbol[owner.len()..].starts_with("TQ") { Base::ParentContext } else { Base::Context };
    let mut variables = Vec::new();
    for local in function.locals.iter().filter(|local| !local.is_artificial || local.name == "self") {
        let Some(size) = local.bytes().filter(|&size| size > 0) else { continue };
        for location in local.locations.iter().filter(|location| location.base == own) {
            let Ok(offset) = u64::try_from(location.offset) else { continue };
            let role = if local.is_parameter { Role::Parameter } else { Role::Variable };
            let source_type = local.ty.and_then(TypeView::swift_name);
            variables.push(Field { source_type, source: local.place.clone(), ..field(role, local.name, offset, size) });
        }
    }
    Some((owner, Description { place: function.place.clone(), variables }))
}

pub fn frame(symbol: &str, record: Record, description: Description) -> Frame {
    // A context starts with the caller's context and the function that resumes the caller.
    let header = record.total.min(2 * record.pointer_bytes);
    let size = record.total - header;
    let mut fields = description.variables;
    fields.retain(|field| field.offset >= header && field.offset.saturating_add(field.size) <= record.total);
    for field in &mut fields {
        field.offset -= header;
    }
    fields.order_by_key(|field| field.offset);
    for hole in holes(&fields, size) {
        fields.push(field(Role::Unknown, "not described by the debug info", hole.start, hole.end - hole.start));
    }
    let mut frame = layout::frame(Compiler::Swiftc, symbol, size, fields);
    frame.abi = Abi::Async;
    frame.storage = Storage::AsyncContext { offset: header, total: record.total };
    frame.display_name = demangle_for_people(symbol).unwrap_or_else(|| symbol.to_owned());
    frame.title = title(&frame.display_name, None);
    frame.source = description.place;
    frame
}
