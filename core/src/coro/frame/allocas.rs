//! Which allocas LLVM moves into the frame.

use super::{Cause, Coroutine};
use crate::analysis::PointerUses;
use crate::coro::crossing::Role;
use crate::ir::{Block, Inst, Op};
use crate::prelude::*;

/// LLVM's search for a suspend inside a lifetime visits this many blocks, and then assumes that there is one.
const SEARCH_LIMIT: usize = 32;

impl Coroutine<'_> {
    /// The allocas that may move, in the function's order. The promise always does.
    pub(super) fn movable_allocas(&self) -> impl Iterator<Item = Inst> {
        let body = self.body;
        let shape = self.shape;
        body.all_insts().filter(move |&inst| {
            matches!(body[inst].op, Op::Alloca { .. })
                && !shape.suspends.is_empty()
                && Some(inst) != shape.promise()
                && !shape.scratch.contains(&inst)
                && self.module.attachment(body[inst].attachments, "coro.outside.frame").is_none()
        })
    }

    pub(super) fn why_llvm_moves(&self, found: &PointerUses) -> Option<Cause> {
        // Swift's markers are not trusted, because a loop with no exit may have lost its ends.
        if self.shape.is_switch() && !found.lifetime_starts.is_empty() {
            return self.suspend_in_lifetime(found).or_else(|| self.restart_after_escape(found));
        }
        found.escapes.first().map(|&through| Cause::Escapes { through }).or_else(|| self.suspend_between_uses(found))
    }

    fn suspend_in_lifetime(&self, found: &PointerUses) -> Option<Cause> {
        let body = self.body;
        if found.lifetime_ends.is_empty() {
            return Some(Cause::LifetimeNeverEnds { start: found.lifetime_starts[0] });
        }
        let ends: HashSet<Block> = found.lifetime_ends.iter().map(|&end| body.block_of(end)).collect();
        let mut reached: IndexMap<Block, Inst> =
            found.lifetime_starts.iter().map(|&start| (body.block_of(start), start)).collect();
        let mut next = 0;
        let mut visited = 0;
        // Going on past the limit only finds the truer reason, so that too is bounded.
        while visited < 16 * SEARCH_LIMIT
            && let Some((&block, &start)) = reached.get_index(next)
        {
            next += 1;
            if let Role::Suspend(suspend) = self.crossing.role(block) {
                return Some(Cause::LifetimeSpans { start, suspend });
            }
            if ends.contains(&block) {
                continue;
            }
            for &successor in body.successors(block) {
                reached.entry(successor).or_insert(start);
                // LLVM has a block on each edge into a pad with phis, where we have none.
                if body.phis(successor).next().is_some() && body[body.first_code(successor)].op.is_pad() {
                    visited += 1;
                }
            }
            visited += 1;
        }
        (visited >= SEARCH_LIMIT).then_some(Cause::LifetimeTooLong { start: found.lifetime_starts[0] })
    }

    pub(super) fn restart_after_escape(&self, found: &PointerUses) -> Option<Cause> {
        let through = *found.escapes.first()?;
        let starts: IndexSet<Block> = found.lifetime_starts.iter().map(|&start| self.body.block_of(start)).collect();
        let may_restart = |&from: &Block| starts.len() > 1 || self.cycles.contains(from);
        let is_on_the_way = self.cycles.may_lead_to(starts.iter().copied());
        let restart =
            |from: Block| self.crossing.path_between(self.body, from, |to| starts.contains(&to), &is_on_the_way);
        let (suspend, _) = starts.iter().copied().filter(may_restart).find_map(restart)?;
        Some(Cause::EscapesAndRestarts { through, suspend })
    }

    pub(super) fn suspend_between_uses(&self, found: &PointerUses) -> Option<Cause> {
        let body = self.body;
        let crossing = &self.crossing;
        let is_marker = |user: Inst| self.module.intrinsic(&body[user]).is_some_and(|kind| kind.is_lifetime());
        let (mut earlier, mut later): (IndexSet<Block>, IndexMap<Block, Inst>) = Default::default();
        let mut settled = None;
        for &at in &found.uses {
            // Uses come in long runs within one block.
            if settled == Some(body.block_of(at.user)) && !body[at.user].is_phi() {
                continue;
            }
            let block = body.block_of(crossing.point_of(self.module, body, &self.cfg, at));
            let defined_in = crossing.definition_block(body, at.user.into());
            earlier.insert(defined_in);
            if body[at.user].is_phi() {
                earlier.insert(block);
            }
            let user = later.entry(block).or_insert(at.user);
            if is_marker(*user) {
                *user = at.user;
            }
            if block == defined_in && crossing.role(block) == Role::Plain && !is_marker(*user) {
                settled = Some(block);
            }
        }
        let mut earlier: Vec<_> = earlier.into_iter().collect();
        earlier.order_by_key(|&block| self.cfg.rank(block));
        let is_on_the_way = self.cycles.may_lead_to(later.keys().copied());
        earlier.into_iter().find_map(|from| {
            let mut candidates = later.keys().copied().filter(|&to| crossing.separates(from, to)).peekable();
            candidates.peek()?;
            let to = match candidates.find(|&to| self.dominators.dominates(from, to)) {
                Some(to) => to,
                None => {
                    crossing.path_between(body, from, |to| to != from && later.contains_key(&to), &is_on_the_way)?.1
                }
            };
            Some(Cause::Crosses { from, to, user: later[&to], for_recomputing: None })
        })
    }
}
