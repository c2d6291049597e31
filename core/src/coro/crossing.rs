//! Which uses lie across a suspend from their definitions.
//!
//! A use crosses when some path leads to it from a suspend without running the defining block again and without
//! passing a `coro.end`. Picture a graph whose entry leads straight to every suspend, and which has no `coro.end`
//! blocks: a use crosses exactly when it is reachable there and its definition does not dominate it. So one
//! dominator tree answers every question in constant time, where sets of blocks would take quadratic space.

use core::cell::OnceCell;

use cranelift_entity::{EntityRef, SecondaryMap};

use super::shape::Shape;
use crate::analysis::{Cfg, Dominators, Use};
use crate::ir::{Block, Body, Inst, Intrinsic, Module, Value};
use crate::prelude::*;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Role {
    #[default]
    Plain,
    /// With the suspend's number.
    Save(u32),
    Suspend(u32),
    End,
}

/// What counts as a suspend.
#[derive(Clone, Copy, PartialEq)]
pub enum Barriers {
    /// LLVM's rule.
    SavesAndSuspends,
    /// Enough for correctness: the thread that runs a save also runs on to its suspend.
    Suspends,
}

pub struct Crossing {
    roles: SecondaryMap<Block, Role>,
    after_suspends: Cfg,
    dominators: Dominators,
    only_last_suspends: OnceCell<SecondaryMap<Block, Option<u32>>>,
}

impl Crossing {
    /// The body must be prepared: each save, suspend and end in a block of its own.
    pub fn new(body: &Body, shape: &Shape, barriers: Barriers) -> Self {
        let mut roles = SecondaryMap::new();
        for (number, suspend) in (0..).zip(&shape.suspends) {
            roles[body.block_of(suspend.inst)] = Role::Suspend(number);
            if barriers == Barriers::SavesAndSuspends
                && let Some(save) = suspend.save
            {
                roles[body.block_of(save)] = Role::Save(number);
            }
        }
        for &end in &shape.ends {
            roles[body.block_of(end)] = Role::End;
        }

        let root = Block::new(body.block_capacity());
        let starts: Vec<Block> =
            body.blocks().filter(|&block| matches!(roles[block], Role::Save(_) | Role::Suspend(_))).collect();
        let successors = |block: Block| match roles[block] {
            _ if block == root => &starts[..],
            Role::End => &[],
            _ => body.successors(block),
        };
        let after_suspends = Cfg::of_graph(root, body.blocks().chain([root]), root.index() + 1, successors);
        Self {
            dominators: Dominators::of_blocks(&after_suspends),
            after_suspends,
            roles,
            only_last_suspends: OnceCell::new(),
        }
    }

    pub fn role(&self, block: Block) -> Role {
        self.roles[block]
    }

    /// The number of the suspend that a block holds, or holds the save of.
    pub fn barrier(&self, block: Block) -> Option<u32> {
        if let Role::Save(number) | Role::Suspend(number) = self.roles[block] { Some(number) } else { None }
    }

    /// Exact where `from` dominates `to`. Elsewhere it may say yes when `path_between` finds nothing.
    pub fn separates(&self, from: Block, to: Block) -> bool {
        let is_after_suspend = self.after_suspends.is_reachable(to) && self.roles[to] != Role::End;
        is_after_suspend && (self.barrier(from).is_some() || !self.dominators.dominates(from, to))
    }

    /// Where a value comes into being: for a suspend's result, after the suspend.
    pub fn definition_block(&self, body: &Body, value: Value) -> Block {
        let block = value.as_inst().map_or(body.entry(), |inst| body.block_of(inst));
        if matches!(self.roles[block], Role::Suspend(_)) { body.successors(block)[0] } else { block }
    }

    /// The instruction in front of which a use needs its value. A phi needs it on the edge, and an async or retcon
    /// suspend or end needs it before leaving.
    pub fn point_of(&self, module: &Module, body: &Body, cfg: &Cfg, at: Use) -> Inst {
        let block = at.block(body);
        let user = &body[at.user];
        if user.is_phi() {
            return body.terminator(block);
        }
        let leaves = self.roles[block] != Role::Plain
            && matches!(
                module.intrinsic(user),
                Some(Intrinsic::CoroSuspendAsync | Intrinsic::CoroSuspendRetcon | Intrinsic::CoroEndAsync)
            );
        match cfg.only_predecessor(block) {
            Some(before) if leaves => body.terminator(before),
            _ => at.user,
        }
    }

    /// A suspend on a path from `from` to a block that `is_goal` accepts, with that block. The path does not pass
    /// through `from` again, though it may end there. The search keeps to the blocks that `is_on_the_way` accepts.
    pub fn path_between(
        &self,
        body: &Body,
        from: Block,
        is_goal: impl Fn(Block) -> bool,
        is_on_the_way: impl Fn(Block) -> bool,
    ) -> Option<(u32, Block)> {
        let mut seen: HashSet<(Block, bool)> = HashSet::default();
        let mut pending: alloc::collections::VecDeque<_> =
            body.successors(from).iter().map(|&next| (next, self.barrier(from))).collect();
        while let Some((block, passed)) = pending.pop_front() {
            let passed = if self.roles[block] == Role::End { None } else { passed.or(self.barrier(block)) };
            match passed {
                Some(suspend) if is_goal(block) => return Some((suspend, block)),
                _ if block == from || !is_on_the_way(block) || !seen.insert((block, passed.is_some())) => {}
                _ => pending.extend(body.successors(block).iter().map(|&next| (next, passed))),
            }
        }
        None
    }

    /// A suspend that dominates a block here is the last one on every path to it.
    fn find_only_last_suspends(&self) -> SecondaryMap<Block, Option<u32>> {
        let mut last = SecondaryMap::new();
        for &block in self.after_suspends.reverse_postorder() {
            last[block] = self.barrier(block).or_else(|| last[self.dominators.parent(block)?]);
        }
        last
    }

    /// The suspend nearest before `to` on a path that avoids `from`.
    pub fn suspend_before(&self, cfg: &Cfg, from: Block, to: Block) -> Option<u32> {
        if let Some(number) = self.only_last_suspends.get_or_init(|| self.find_only_last_suspends())[to]
            && self.separates(from, to)
        {
            return Some(number);
        }
        let mut seen: IndexSet<Block> = [to].into_iter().collect();
        for next in 0.. {
            let block = *seen.get_index(next)?;
            if let Some(number) = self.barrier(block) {
                return Some(number);
            }
            seen.extend(cfg.predecessors(block).iter().filter(|&&earlier| self.separates(from, earlier)));
        }
        None
    }
}
