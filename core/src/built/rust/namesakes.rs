//! Locals of one name in one state, as shadowing and `pin!` make them.
//!
//! LLVM takes a struct's members of one name for one member, so the debug info repeats the first where the others should
//! be. An unoptimised build still has their offsets, in the locations of the function that polls the future.

use super::{Future, offsets_in_future, typed_field};
use crate::built::layout::{field, holes};
use crate::debug::{Entry, Slot};
use crate::frame::{Field, Role};
use crate::prelude::*;

/// One local that a state holds and the debug info hides.
pub struct Hidden<'a> {
    pub name: &'a str,
    pub suspend: u32,
}

impl<'a, E: Entry<'a>> Future<'_, 'a, E> {
    /// Those that are not found stay in `hidden`.
    pub(super) fn recover_hidden(&mut self, size: u64) {
        for local in self.functions.iter().flat_map(|function| &function.locals) {
            let (Some(ty), Some(bytes), Some(offset)) = (local.ty, local.bytes(), offsets_in_future(local).next())
            else {
                continue;
            };
            let end = offset.saturating_add(bytes);
            let is_taken = |suspend: u32| {
                let overlaps = |it: &Field| it.offset < end && offset < it.offset.saturating_add(it.size);
                self.fields.iter().any(|field| field.is_live_at(suspend) && overlaps(field))
            };
            let mut live_at = Vec::new();
            self.hidden.retain(|hidden| {
                let is_this = hidden.name == local.name && end <= size && !live_at.contains(&hidden.suspend);
                let is_found = is_this && !is_taken(hidden.suspend);
                live_at.extend(is_found.then_some(hidden.suspend));
                !is_found
            });
            if !live_at.is_empty() {
                let slot = Slot { name: Some(local.name), is_base: false, entry: ty.0, ty: ty.0, offset, bytes };
                let found = typed_field(Role::Variable, local.name, &slot);
                self.fields.push(Field { source: local.place.clone(), live_at: Some(live_at), ..found });
            }
        }
    }

    /// A hole too large to be padding must hold them.
    pub(super) fn fill_holes(&mut self, size: u64, align: u64) {
        let names: IndexSet<&str> = self.hidden.iter().map(|hidden| hidden.name).collect();
        if names.is_empty() {
            return;
        }
        let names: Vec<&str> = names.into_iter().collect();
        let label = format!("other locals named {}, which the debug info hides", names.join(" or "));
        self.fields.order_by_key(|field| field.offset);
        for hole in holes(&self.fields, size).into_iter().filter(|hole| hole.end - hole.start >= align) {
            self.fields.push(field(Role::Unknown, &label, hole.start, hole.end - hole.start));
        }
    }
}
