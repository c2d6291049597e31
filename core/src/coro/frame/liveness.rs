//! At which suspends a field's contents are still needed.

use super::points::{Points, before};
use super::{Content, Coroutine, Plan};
use crate::analysis::PointerUses;
use crate::ir::{Inst, Value};
use crate::prelude::*;

impl Coroutine<'_> {
    /// When an alloca may be alive: everywhere, if it has no markers.
    pub(super) fn marked_lifetime(&self, found: &PointerUses) -> Points {
        if found.lifetime_starts.is_empty() {
            Points::everywhere()
        } else {
            self.lifetime_between(&found.lifetime_starts, &found.lifetime_ends)
        }
    }

    pub(super) fn store_point(&self, value: Value) -> Inst {
        self.prelude.store_point(value)
    }

    /// The numbers of the suspends among some points.
    pub(super) fn suspends_in(&self, points: &Points) -> Vec<u32> {
        let mut numbers = Vec::new();
        for run in points.runs() {
            let start = self.suspend_points.partition_point(|&point| point < run.first);
            let end = self.suspend_points.partition_point(|&point| point < run.last);
            numbers.extend_from_slice(&self.suspend_numbers[start..end]);
        }
        numbers.order();
        numbers
    }

    /// The suspends that one of `starts` reaches without passing one of `stops`, by number.
    pub fn suspends_after(&self, starts: &[Inst], stops: &[Inst]) -> Vec<u32> {
        self.suspends_in(&self.lifetime_between(starts, stops))
    }

    /// The suspends from which `inst` is reached without passing one of `stops`, by number.
    pub fn suspends_before(&self, inst: Inst, stops: &[Inst]) -> Vec<u32> {
        self.suspends_in(&self.live_before(&[inst], stops))
    }

    pub fn is_among(&self, points: &Points, inst: Inst) -> bool {
        points.contains(before(&self.dominators, inst))
    }

    /// The suspends at which a field holds something that may be needed later.
    pub fn live_suspends(&self, plan: &Plan, index: usize) -> Vec<u32> {
        if let Some(range) = plan.ranges.get(index) {
            return self.suspends_in(range);
        }
        self.suspends_in(&match plan.fields[index].content {
            Content::Value(value) => self.live_before(&plan.reloads.loads[&value], &[self.store_point(value)]),
            Content::Alloca(alloca) => self.marked_lifetime(&self.pointer_uses(alloca)),
            _ => Points::everywhere(),
        })
    }
}
