//! LLVM's way of giving offsets to fields that do not overlap.

use alloc::collections::{BTreeMap, BTreeSet};
use core::cmp::Reverse;

use super::Field;
use crate::prelude::*;

/// Puts the header and the promise where the ABI wants them: first, in order.
pub fn place_fixed(fields: &mut [Field]) {
    let mut end = 0u64;
    for field in fields.iter_mut().filter(|field| field.content.is_fixed()) {
        field.offset = end.next_multiple_of(field.align);
        end = field.offset + field.size;
    }
}

/// Places the fields that are not fixed, one at a time: least padding, then highest alignment, then largest size,
/// then list order. Gaps between fixed fields are filled first.
pub fn pack(fields: &mut [Field]) {
    place_fixed(fields);
    let mut waiting: Waiting = BTreeMap::new();
    let mut fixed = Vec::new();
    for (index, field) in fields.iter().enumerate().filter(|(_, field)| field.size > 0) {
        if field.content.is_fixed() {
            fixed.push((field.offset, field.size));
        } else {
            waiting.entry(Reverse(field.align)).or_default().insert((Reverse(field.size), index));
        }
    }
    let mut end = 0;
    for (limit, size) in fixed.into_iter().chain([(u64::MAX, 0)]) {
        while let Some((index, offset)) = take_best(&mut waiting, end, limit) {
            fields[index].offset = offset;
            end = offset + fields[index].size;
        }
        end = limit.saturating_add(size);
    }
}

/// For each alignment, sizes with their fields.
type Waiting = BTreeMap<Reverse<u64>, BTreeSet<(Reverse<u64>, usize)>>;

fn take_best(waiting: &mut Waiting, end: u64, limit: u64) -> Option<(usize, u64)> {
    let fitting = waiting.iter_mut().filter_map(|(&Reverse(align), queue)| {
        let offset = end.next_multiple_of(align);
        let largest = *queue.range((Reverse(limit.checked_sub(offset)?), 0)..).next()?;
        Some((offset, largest, queue))
    });
    let (offset, entry, queue) = fitting.min_by_key(|candidate| candidate.0)?;
    queue.remove(&entry);
    Some((entry.1, offset))
}
