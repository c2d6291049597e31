//! Sets of points in a function, for saying when a field is live.

use crate::analysis::Dominators;
use crate::ir::{Block, Body, Inst};
use crate::prelude::*;

/// Each instruction has two points: just before it, and just after it.
pub fn before(dominators: &Dominators, inst: Inst) -> u32 {
    2 * dominators.position(inst)
}

pub fn after(dominators: &Dominators, inst: Inst) -> u32 {
    before(dominators, inst) + 1
}

/// The first and last point of a block.
pub fn bounds(dominators: &Dominators, body: &Body, block: Block) -> (u32, u32) {
    let last = body.terminator(block);
    (before(dominators, body.insts(block).next().unwrap_or(last)), after(dominators, last))
}

/// Sorted runs of points that neither overlap nor touch; both ends count.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Points(Vec<(u32, u32)>);

impl Points {
    pub fn everywhere() -> Self {
        Self(vec![(0, u32::MAX - 1)])
    }

    pub fn from_runs(mut runs: Vec<(u32, u32)>) -> Self {
        runs.sort_unstable();
        runs.dedup_by(|next, kept| {
            let touches = next.0 <= kept.1 + 1;
            if touches {
                kept.1 = kept.1.max(next.1);
            }
            touches
        });
        Self(runs)
    }

    pub fn union(&self, other: &Self) -> Self {
        Self::from_runs([&self.0[..], &other.0].concat())
    }

    pub fn intersection(&self, other: &Self) -> Self {
        let common = |&(first, last): &(u32, u32)| {
            let candidates = &other.0[other.0.partition_point(|run| run.1 < first)..];
            candidates.iter().take_while(move |run| run.0 <= last).map(move |run| (run.0.max(first), run.1.min(last)))
        };
        Self(self.0.iter().flat_map(common).collect())
    }

    pub fn runs(&self) -> &[(u32, u32)] {
        &self.0
    }

    pub fn contains(&self, point: u32) -> bool {
        self.0.get(self.0.partition_point(|run| run.1 < point)).is_some_and(|run| run.0 <= point)
    }
}
