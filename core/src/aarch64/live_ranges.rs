//! Where each value that debug records name can be found. A register still holds a value after its last use, until
//! something overwrites it; that is followed to the end of the block.

use core::ops::Range;

use regalloc2::{Allocation, Edit, Inst, Output, ProgPoint, VReg};

use super::allocate::written_by;
use super::code::{Code, Continuation};
use super::inst::{Kind, register_of};
use crate::prelude::*;

pub struct LiveRange {
    value: u32,
    /// Two for each instruction, in the order of the code.
    pub points: Range<u32>,
    pub place: Allocation,
}

/// Sorted by value, then by point.
pub struct LiveRanges(Vec<LiveRange>);

impl LiveRanges {
    pub fn new(code: &Code, output: &Output) -> Self {
        let all = &output.debug_locations;
        let mut ranges = Vec::with_capacity(all.len());
        for (index, &(value, from, to, place)) in all.iter().enumerate() {
            let mut end = needed_until(code, to, place).max(untouched_until(code, output, to, place));
            // The value's next range takes over.
            if let Some(&(next_value, next_from, ..)) = all.get(index + 1)
                && next_value == value
            {
                end = end.min(first_point(output, next_from));
            }
            ranges.push(LiveRange { value, points: first_point(output, from)..end, place });
        }
        Self(ranges)
    }

    pub fn overlapping(&self, value: VReg, points: Range<u32>) -> impl Iterator<Item = &LiveRange> {
        let value = value.vreg() as u32;
        let first = self.0.partition_point(|range| (range.value, range.points.end) <= (value, points.start));
        self.0[first..].iter().take_while(move |range| range.value == value && range.points.start < points.end)
    }
}

/// After the allocator's moves, if it has any there.
fn first_point(output: &Output, from: ProgPoint) -> u32 {
    let has_moves = output.edits.binary_search_by_key(&from, |edit| edit.0).is_ok();
    from.to_index() + u32::from(has_moves || from == ProgPoint::after(from.inst()))
}

/// A debugger looks at a call from inside the callee, when an argument's register is already gone.
fn needed_until(code: &Code, to: ProgPoint, place: Allocation) -> u32 {
    let last = if to == ProgPoint::after(to.inst()) { code.insts.get(to.inst().index()) } else { None };
    let is_lost =
        last.zip(place.as_reg()).is_some_and(|(inst, register)| code.clobbers(inst).contains(register_of(register)));
    to.to_index() + u32::from(!is_lost)
}

/// 0 for a value that is on the stack, or is needed to the end of its block.
fn untouched_until(code: &Code, output: &Output, to: ProgPoint, place: Allocation) -> u32 {
    let first = to.inst().0;
    let block = code.blocks.get(code.blocks.partition_point(|block| block.insts.end <= first));
    let block = block.filter(|block| to != ProgPoint::before(Inst(block.insts.start)));
    let (Some(block), Some(register)) = (block, place.as_reg()) else { return 0 };
    let mut edits = output.edits[output.edits.partition_point(|edit| edit.0.inst().0 < first)..].iter().peekable();
    let overwrites = |&index: &u32| {
        let inst = &code.insts[index as usize];
        let mut moves = core::iter::from_fn(|| edits.next_if(|edit| edit.0.inst().0 == index));
        // An epilogue restores registers.
        matches!(inst.kind, Kind::Return)
            || code.call(inst).is_some_and(|site| matches!(site.continuation, Continuation::Tail(_)))
            || written_by(code, output, index as usize).contains(register_of(register))
            || moves.any(|(_, Edit::Move { to, .. })| *to == place)
    };
    2 * (first..block.insts.end).find(overwrites).unwrap_or(block.insts.end)
}
