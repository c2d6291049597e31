//! Sets of points in a function, for saying when a field is live.

use crate::analysis::Dominators;
use crate::ir::Inst;
use crate::prelude::*;

/// Each instruction has two points: just before it, and just after it.
pub fn before(dominators: &Dominators, inst: Inst) -> u32 {
    2 * dominators.position(inst)
}

pub fn after(dominators: &Dominators, inst: Inst) -> u32 {
    before(dominators, inst) + 1
}

/// Both ends count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Run {
    pub first: u32,
    pub last: u32,
}

/// Sorted runs that neither overlap nor touch.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Points(Vec<Run>);

impl Points {
    pub fn everywhere() -> Self {
        Self(vec![Run { first: 0, last: u32::MAX - 1 }])
    }

    pub fn from_runs(mut runs: Vec<Run>) -> Self {
        runs.order();
        runs.dedup_by(|next, kept| {
            let touches = next.first <= kept.last + 1;
            if touches {
                kept.last = kept.last.max(next.last);
            }
            touches
        });
        Self(runs)
    }

    pub fn union(&self, other: &Self) -> Self {
        Self::from_runs([&self.0[..], &other.0].concat())
    }

    pub fn intersection(&self, other: &Self) -> Self {
        let mut common = Vec::new();
        for own in &self.0 {
            let candidates = &other.0[other.0.partition_point(|run| run.last < own.first)..];
            for run in candidates.iter().take_while(|run| run.first <= own.last) {
                common.push(Run { first: run.first.max(own.first), last: run.last.min(own.last) });
            }
        }
        Self(common)
    }

    pub fn runs(&self) -> &[Run] {
        &self.0
    }

    pub fn contains(&self, point: u32) -> bool {
        self.0.get(self.0.partition_point(|run| run.last < point)).is_some_and(|run| run.first <= point)
    }
}
