//! LLVM's way of giving offsets to fields that do not overlap.

use alloc::collections::{BTreeMap, BTreeSet};
use core::cmp::Reverse;
use core::ops::Range;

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
    let mut queues = Queues::default();
    let mut gaps = Vec::new();
    let mut end_of_fixed = 0;
    for (index, field) in fields.iter().enumerate() {
        if field.size == 0 {
            continue;
        }
        if field.content.is_fixed() {
            gaps.push(end_of_fixed..field.offset);
            end_of_fixed = field.offset + field.size;
        } else {
            queues
                .by_align
                .entry(Reverse(field.align))
                .or_default()
                .insert(Waiting { size: Reverse(field.size), index });
        }
    }
    gaps.push(end_of_fixed..u64::MAX);

    for mut gap in gaps {
        while let Some(Choice { align, offset, field }) = queues.best_for(&gap) {
            queues.by_align.get_mut(&align).expect("it came from this queue").remove(&field);
            fields[field.index].offset = offset;
            gap.start = offset + fields[field.index].size;
        }
    }
    debug_assert!(queues.by_align.values().all(BTreeSet::is_empty), "the last gap has no end");
}

/// Ordered as they are to be taken.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Waiting {
    size: Reverse<u64>,
    index: usize,
}

#[derive(Default)]
struct Queues {
    by_align: BTreeMap<Reverse<u64>, BTreeSet<Waiting>>,
}

struct Choice {
    align: Reverse<u64>,
    offset: u64,
    field: Waiting,
}

impl Queues {
    fn best_for(&self, gap: &Range<u64>) -> Option<Choice> {
        let mut best: Option<Choice> = None;
        for (&align, queue) in &self.by_align {
            let offset = gap.start.next_multiple_of(align.0);
            let Some(room) = gap.end.checked_sub(offset) else { continue };
            let Some(&field) = queue.range(Waiting { size: Reverse(room), index: 0 }..).next() else { continue };
            // A higher alignment came first, and keeps a tie.
            if best.as_ref().is_none_or(|best| offset < best.offset) {
                best = Some(Choice { align, offset, field });
            }
        }
        best
    }
}
