//! The points that lie between some instructions and others, along the control flow or against it.

use core::cell::OnceCell;

use cranelift_entity::SecondaryMap;

use super::Coroutine;
use super::points::{Points, Run, after, before};
use crate::analysis::{Dominators, Flood};
use crate::coro::SuspendEdges;
use crate::ir::{Block, Body, Inst, side_table};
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

#[derive(Clone, Copy, PartialEq)]
enum Direction {
    Forwards,
    Backwards,
}

impl Direction {
    /// The point at which a walk meets an instruction.
    fn near_side(self, order: &Dominators, inst: Inst) -> u32 {
        if self == Self::Forwards { before(order, inst) } else { after(order, inst) }
    }

    /// What is left of its block once a walk has passed an instruction.
    fn beyond(self, order: &Dominators, inst: Inst, block: Run) -> Run {
        match self {
            Self::Forwards => Run { first: after(order, inst), ..block },
            Self::Backwards => Run { last: before(order, inst), ..block },
        }
    }

    /// `None` if none of the sorted `stops` lies in the run.
    fn until_first_stop(self, run: Run, stops: &[u32]) -> Option<Run> {
        let from_first = &stops[stops.partition_point(|&stop| stop < run.first)..];
        let inside = &from_first[..from_first.partition_point(|&stop| stop <= run.last)];
        Some(match self {
            Self::Forwards => Run { last: *inside.first()?, ..run },
            Self::Backwards => Run { first: *inside.last()?, ..run },
        })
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
        self.walk(walks.within_coroutine.get_or_init(make), Direction::Forwards, starts, ends)
    }

    /// The points that one of `starts` reaches.
    pub(super) fn points_after(&self, starts: &[Inst]) -> Points {
        let walks = self.walks();
        let make = || walks.flood(self.body, |block| self.body.successors(block));
        self.walk(walks.along_all_edges.get_or_init(make), Direction::Forwards, starts, &[])
    }

    /// The points from which one of `reads` can be reached without passing one of `overwrites`.
    pub(super) fn live_before(&self, reads: &[Inst], overwrites: &[Inst]) -> Points {
        let walks = self.walks();
        let make = || walks.flood(self.body, |block| self.cfg.predecessors(block));
        self.walk(walks.backwards.get_or_init(make), Direction::Backwards, reads, overwrites)
    }

    /// The edges of `flood` must lead in the same direction.
    fn walk(&self, flood: &Flood, direction: Direction, starts: &[Inst], stops: &[Inst]) -> Points {
        let walks = self.walks();
        let mut stop_points: Vec<u32> = stops.iter().map(|&stop| direction.near_side(&self.dominators, stop)).collect();
        stop_points.order();

        let mut runs = Vec::new();
        let mut entered = Vec::new();
        for &start in starts {
            let block = walks.numbers[self.body.block_of(start)];
            let rest = direction.beyond(&self.dominators, start, walks.extents[block as usize]);
            match direction.until_first_stop(rest, &stop_points) {
                Some(run) => runs.push(run),
                None => {
                    runs.push(rest);
                    entered.extend(flood.neighbours(block));
                }
            }
        }
        let flooded = flood.walk(entered, &walks.blocks_of(self.body, stops));
        runs.extend(flooded.passed.iter().map(|blocks| walks.whole_blocks(blocks)));
        for block in flooded.shore {
            let run = direction.until_first_stop(walks.extents[block as usize], &stop_points);
            runs.push(run.expect("the walk ended in this block"));
        }
        Points::from_runs(runs)
    }

    /// Without the edge on which a suspend returns to the caller. Every lifetime would meet every other there.
    pub(super) fn successors_within_coroutine(&self, block: Block) -> &[Block] {
        match SuspendEdges::leaving(self.module, self.body, block) {
            Some(edges) if edges.are_known_to_llvm() => edges.onward(),
            _ => self.body.successors(block),
        }
    }
}
