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
    let Some(register) = place.as_reg() else { return 0 };
    let first = to.inst().0;
    let Some(block) = code.blocks.get(code.blocks.partition_point(|block| block.insts.end <= first)) else { return 0 };
    if to == ProgPoint::before(Inst(block.insts.start)) {
        return 0;
    }
    let first_edit = output.edits.partition_point(|(point, _)| point.inst().0 < first);
    let mut edits = output.edits[first_edit..].iter().peekable();
    for index in first..block.insts.end {
        let inst = &code.insts[index as usize];
        // An epilogue restores registers.
        let leaves = matches!(inst.kind, Kind::Return)
            || code.call(inst).is_some_and(|site| matches!(site.continuation, Continuation::Tail(_)));
        if leaves || written_by(code, output, index as usize).contains(register_of(register)) {
            return 2 * index;
        }
        while let Some((_, Edit::Move { to: target, .. })) = edits.next_if(|(point, _)| point.inst().0 == index) {
            if *target == place {
                return 2 * index;
            }
        }
    }
    2 * block.insts.end
}
