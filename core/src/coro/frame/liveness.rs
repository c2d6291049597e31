//! When a field's contents are still needed.

use super::points::{Points, after, before, bounds};
use super::{Content, Coroutine, Plan};
use crate::analysis::PointerUses;
use crate::ir::{Block, Inst, Value};
use crate::prelude::*;

impl Coroutine<'_> {
    /// The points from which one of `reads` can be reached without passing one of `overwrites`.
    pub(super) fn live_before(&self, reads: &[Inst], overwrites: &[Inst]) -> Vec<(u32, u32)> {
        let (body, order) = (self.body, &self.dominators);
        let mut stops: Vec<u32> = overwrites.iter().map(|&write| after(order, write)).collect();
        stops.sort_unstable();
        let mut pending: Vec<(Block, u32)> =
            reads.iter().map(|&read| (body.block_of(read), before(order, read))).collect();
        let (mut runs, mut entered) = (Vec::new(), HashSet::default());
        while let Some((block, last)) = pending.pop() {
            let first = bounds(order, body, block).0;
            match stops[..stops.partition_point(|&stop| stop <= last)].last().filter(|&&stop| stop >= first) {
                Some(&stop) => runs.push((stop, last)),
                None => {
                    runs.push((first, last));
                    let unseen = self.cfg.predecessors(block).iter().filter(|&&from| entered.insert(from));
                    pending.extend(unseen.map(|&from| (from, bounds(order, body, from).1)));
                }
            }
        }
        runs
    }

    pub(super) fn store_point(&self, value: Value) -> Inst {
        self.shape.store_point(self.body, &self.dominators, value)
    }

    /// The numbers of the suspends among some points.
    pub(super) fn suspends_in(&self, points: &Points) -> Vec<u32> {
        let within = |&(first, last): &(u32, u32)| {
            let start = self.suspend_points.partition_point(|suspend| suspend.0 < first);
            self.suspend_points[start..].iter().take_while(move |suspend| suspend.0 < last).map(|suspend| suspend.1)
        };
        let mut numbers: Vec<u32> = points.runs().iter().flat_map(within).collect();
        numbers.sort_unstable();
        numbers
    }

    /// The suspends that one of `starts` reaches without passing one of `stops`, by number.
    pub fn suspends_after(&self, starts: &[Inst], stops: &[Inst]) -> Vec<u32> {
        self.suspends_in(&self.lifetime_between(starts, stops))
    }

    /// The suspends from which `inst` is reached without passing one of `stops`, by number.
    pub fn suspends_before(&self, inst: Inst, stops: &[Inst]) -> Vec<u32> {
        self.suspends_in(&Points::from_runs(self.live_before(&[inst], stops)))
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
            Content::Value(value) => {
                Points::from_runs(self.live_before(&plan.reloads.loads[&value], &[self.store_point(value)]))
            }
            Content::Alloca(alloca) => {
                self.marked_lifetime(&PointerUses::of(self.module, self.body, &self.uses, alloca.into()))
            }
            _ => Points::everywhere(),
        })
    }
}
