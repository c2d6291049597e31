//! The few forms of DWARF location that can put a variable in a frame.

use core::ops::Range;

use gimli::{AttributeValue, Encoding, Expression, Operation};
use smallvec::SmallVec;

use super::die::Die;
use super::sections::Slice;
use crate::built::{Base, Location};
use crate::prelude::*;

/// Stands for a function's frame base among the registers.
const FRAME_BASE: u64 = u64::MAX;

/// Swift passes the async context in x22, or in r14.
const CONTEXT_REGISTERS: [u16; 2] = [22, 14];

/// Each list is compared with the frame's own, entry by entry.
const LONGEST_LIST: usize = 256;

/// A list that cannot be read says nothing: linkers leave rubbish in those of the functions that they drop.
pub fn locations(variable: Die<'_, '_>) -> Vec<Location> {
    let unit = &variable.tree.unit;
    let mut locations = Vec::new();
    match variable.own_attribute(gimli::DW_AT_location) {
        Some(AttributeValue::Exprloc(expression)) => {
            locations.extend(in_memory(expression, unit.encoding(), 0..u64::MAX))
        }
        Some(value) => {
            let Ok(Some(mut list)) = variable.units.dwarf.attr_locations(unit, value) else { return locations };
            while let Ok(Some(entry)) = list.next()
                && locations.len() < LONGEST_LIST
            {
                locations.extend(in_memory(entry.data, unit.encoding(), entry.range.begin..entry.range.end));
            }
        }
        None => {}
    }
    locations
}

fn in_memory(expression: Expression<Slice<'_>>, encoding: Encoding, range: Range<u64>) -> Option<Location> {
    let mut operations = expression.operations(encoding);
    let mut steps: SmallVec<[_; 4]> = SmallVec::new();
    while let Some(step) = operations.next().ok()? {
        steps.push(step);
    }
    let mut offset = 0i64;
    while let Some(&Operation::PlusConstant { value }) = steps.last() {
        offset = offset.wrapping_add_unsigned(value);
        steps.pop();
    }
    let is_loaded = matches!(steps.last(), Some(Operation::Deref { .. }));
    let (value, at) = match steps[..steps.len() - usize::from(is_loaded)] {
        [Operation::RegisterOffset { register, offset, .. }] => (u64::from(register.0), offset),
        [Operation::FrameOffset { offset }] => (FRAME_BASE, offset),
        [Operation::EntryValue { expression }] => {
            let Ok(Some(Operation::Register { register })) = Expression(expression).operations(encoding).next() else {
                return None;
            };
            let base = if is_loaded { Base::ParentContext } else { Base::Context };
            return CONTEXT_REGISTERS.contains(&register.0).then_some(Location { base, offset, range });
        }
        _ => return None,
    };
    Some(if is_loaded {
        Location { base: Base::Loaded { value, at }, offset, range }
    } else {
        Location { base: Base::Value(value), offset: offset.wrapping_add(at), range }
    })
}
