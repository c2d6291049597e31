//! The points that lie between some instructions and others, along the control flow or against it.

use core::cell::OnceCell;

use cranelift_entity::SecondaryMap;

use super::Coroutine;
use super::points::{Points, Run, after, before};
use crate::analysis::{Dominators, Flood};
use crate::ir::{Block, Body, Inst, Intrinsic, Op, side_table};
use crate::prelude::*;

/// Blocks are numbered in the function's order, so a run of blocks is a run of points.
pub struct Walks {
    numbers: SecondaryMap<Block, u32>,
    extents: Vec<Run>,
    along_all_edges: OnceCell<Flood>,
    within_coroutine: OnceCell<Flood>,
    backwards: OnceCell<Flood>,
}

impl Walks {
    fn new(body: &Body, order: &Dominators) -> Self {
        let mut numbers = side_table(body.block_capacity());
        let mut extents = Vec::new();
        for block in body.blocks() {
            numbers[block] = extents.len() as u32;
            let first = body.insts(block).next().expect("a block has a terminator");
            extents.push(Run { first: before(order, first), last: after(order, body.terminator(block)) });
        }
        let [along_all_edges, within_coroutine, backwards] = Default::default();
        Self { numbers, extents, along_all_edges, within_coroutine, backwards }
    }

    fn flood<'a>(&self, body: &Body, neighbours: impl Fn(Block) -> &'a [Block]) -> Flood {
        let mut edges = Vec::with_capacity(2 * self.extents.len());
        for block in body.blocks() {
            edges.extend(neighbours(block).iter().map(|&next| (self.numbers[block], self.numbers[next])));
        }
        Flood::new(self.extents.len(), &edges)
    }

    fn blocks_of(&self, body: &Body, insts: &[Inst]) -> Vec<u32> {
        let mut blocks: Vec<u32> = insts.iter().map(|&inst| self.numbers[body.block_of(inst)]).collect();
        blocks.order();
        blocks
    }

    fn whole_blocks(&self, blocks: &core::ops::Range<u32>) -> Run {
        Run { first: self.extents[blocks.start as usize].first, last: self.extents[blocks.end as usize - 1].last }
    }
}

impl Coroutine<'_> {
    fn walks(&self) -> &Walks {
        self.walks.get_or_init(|| Walks::new(self.body, &self.dominators))
    }

    /// The points that one of `starts` reaches without passing one of `ends`, or a suspend's return to the caller.
    pub fn lifetime_between(&self, starts: &[Inst], ends: &[Inst]) -> Points {
        let walks = self.walks();
        let make = || walks.flood(self.body, |block| self.successors_within_coroutine(block));
        self.walk_forwards(walks.within_coroutine.get_or_init(make), starts, ends)
    }

    /// The points that one of `starts` reaches.
    pub(super) fn points_after(&self, starts: &[Inst]) -> Points {
        let walks = self.walks();
        let make = || walks.flood(self.body, |block| self.body.successors(block));
        self.walk_forwards(walks.along_all_edges.get_or_init(make), starts, &[])
    }

    fn walk_forwards(&self, flood: &Flood, starts: &[Inst], ends: &[Inst]) -> Points {
        let walks = self.walks();
        let mut end_points: Vec<u32> = ends.iter().map(|&end| before(&self.dominators, end)).collect();
        end_points.order();
        let first_end_in = |run: Run| {
            let next = end_points.get(end_points.partition_point(|&end| end < run.first));
            next.copied().filter(|&end| end <= run.last)
        };

        let mut runs = Vec::new();
        let mut entered = Vec::new();
        for &start in starts {
            let block = walks.numbers[self.body.block_of(start)];
            let rest = Run { first: after(&self.dominators, start), ..walks.extents[block as usize] };
            match first_end_in(rest) {
                Some(last) => runs.push(Run { last, ..rest }),
                None => {
                    runs.push(rest);
                    entered.extend(flood.neighbours(block));
                }
            }
        }
        let flooded = flood.walk(entered, &walks.blocks_of(self.body, ends));
        runs.extend(flooded.passed.iter().map(|blocks| walks.whole_blocks(blocks)));
        for block in flooded.shore {
            let whole = walks.extents[block as usize];
            runs.push(Run { last: first_end_in(whole).expect("the walk stopped at an end"), ..whole });
        }
        Points::from_runs(runs)
    }

    /// The points from which one of `reads` can be reached without passing one of `overwrites`.
    pub(super) fn live_before(&self, reads: &[Inst], overwrites: &[Inst]) -> Points {
        let walks = self.walks();
        let flood = walks.backwards.get_or_init(|| walks.flood(self.body, |block| self.cfg.predecessors(block)));
        let mut write_points: Vec<u32> = overwrites.iter().map(|&write| after(&self.dominators, write)).collect();
        write_points.order();
        let last_write_in = |run: Run| {
            let earlier = &write_points[..write_points.partition_point(|&write| write <= run.last)];
            earlier.last().copied().filter(|&write| write >= run.first)
        };

        let mut runs = Vec::new();
        let mut entered = Vec::new();
        for &read in reads {
            let block = walks.numbers[self.body.block_of(read)];
            let start = Run { last: before(&self.dominators, read), ..walks.extents[block as usize] };
            match last_write_in(start) {
                Some(first) => runs.push(Run { first, ..start }),
                None => {
                    runs.push(start);
                    entered.extend(flood.neighbours(block));
                }
            }
        }
        let flooded = flood.walk(entered, &walks.blocks_of(self.body, overwrites));
        runs.extend(flooded.passed.iter().map(|blocks| walks.whole_blocks(blocks)));
        for block in flooded.shore {
            let whole = walks.extents[block as usize];
            runs.push(Run { first: last_write_in(whole).expect("the walk stopped at a write"), ..whole });
        }
        Points::from_runs(runs)
    }

    /// Without the edge on which a suspend returns to the caller. Every lifetime would meet every other there.
    /// LLVM finds that edge only in a switch with both other cases.
    pub(super) fn successors_within_coroutine(&self, block: Block) -> &[Block] {
        let terminator = &self.body[self.body.terminator(block)];
        let is_suspend = |value| self.module.defined_by(self.body, value, Intrinsic::CoroSuspend).is_some();
        let skips_default =
            terminator.op == Op::Switch && terminator.targets.len() > 2 && is_suspend(terminator.args[0]);
        &terminator.targets[usize::from(skips_default)..]
    }
}
