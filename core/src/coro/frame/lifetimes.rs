//! When an alloca may be alive, going by its lifetime markers.

use super::Coroutine;
use super::points::{Points, after, before, bounds};
use crate::analysis::PointerUses;
use crate::ir::{Block, Inst, Op};
use crate::prelude::*;

impl Coroutine<'_> {
    /// Everywhere, if it has no markers.
    pub(super) fn marked_lifetime(&self, found: &PointerUses) -> Points {
        if found.lifetime_starts.is_empty() {
            Points::everywhere()
        } else {
            self.lifetime_between(&found.lifetime_starts, &found.lifetime_ends)
        }
    }

    pub fn lifetime_between(&self, starts: &[Inst], ends: &[Inst]) -> Points {
        self.points_after(starts, ends, |block| self.successors_within_coroutine(block))
    }

    /// The points that one of `starts` reaches without passing one of `ends`.
    pub(super) fn points_after<'s>(
        &'s self,
        starts: &[Inst],
        ends: &[Inst],
        successors: impl Fn(Block) -> &'s [Block],
    ) -> Points {
        let (body, order) = (self.body, &self.dominators);
        let mut ends: Vec<u32> = ends.iter().map(|&end| before(order, end)).collect();
        ends.sort_unstable();
        let mut pending: Vec<(Block, u32)> =
            starts.iter().map(|&start| (body.block_of(start), after(order, start))).collect();
        let (mut runs, mut entered) = (Vec::new(), HashSet::default());
        while let Some((block, first)) = pending.pop() {
            let last = bounds(order, body, block).1;
            match ends.get(ends.partition_point(|&end| end < first)).filter(|&&end| end < last) {
                Some(&end) => runs.push((first, end)),
                None => {
                    runs.push((first, last));
                    let unseen = successors(block).iter().filter(|&&next| entered.insert(next));
                    pending.extend(unseen.map(|&next| (next, bounds(order, body, next).0)));
                }
            }
        }
        Points::from_runs(runs)
    }

    /// Without the edge on which a suspend returns to the caller. Every lifetime would meet every other there.
    /// LLVM finds that edge only in a switch with both other cases.
    pub(super) fn successors_within_coroutine(&self, block: Block) -> &[Block] {
        let terminator = &self.body[self.body.terminator(block)];
        let is_suspend = |value| self.module.defined_by(self.body, value, crate::ir::Intrinsic::CoroSuspend).is_some();
        let skips_default =
            terminator.op == Op::Switch && terminator.targets.len() > 2 && is_suspend(terminator.args[0]);
        &terminator.targets[usize::from(skips_default)..]
    }
}
