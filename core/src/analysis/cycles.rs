use cranelift_entity::{EntitySet, SecondaryMap};

use super::Cfg;
use crate::ir::{Block, side_table};
use crate::prelude::*;

/// The strongly connected components of the reachable blocks.
pub struct Cycles {
    /// Counted from 1, in an order in which no edge leads to an earlier one.
    components: SecondaryMap<Block, u32>,
    in_cycles: EntitySet<Block>,
}

impl Cycles {
    /// Kosaraju's second walk, over the reversed graph.
    pub fn new(cfg: &Cfg) -> Self {
        let (mut components, mut in_cycles): (SecondaryMap<Block, u32>, _) =
            (side_table(cfg.capacity()), EntitySet::new());
        let mut members = Vec::new();
        for (number, &root) in (1..).zip(cfg.reverse_postorder()) {
            let mut claim = |block: Block| {
                let is_new = components[block] == 0 && cfg.is_reachable(block);
                if is_new {
                    components[block] = number;
                }
                is_new
            };
            members.clear();
            members.extend(claim(root).then_some(root));
            let mut next = 0;
            while let Some(&block) = members.get(next) {
                members.extend(cfg.predecessors(block).iter().filter(|&&from| claim(from)));
                next += 1;
            }
            if members.len() > 1 || cfg.predecessors(root).contains(&root) {
                in_cycles.extend(members.iter().copied());
            }
        }
        Self { components, in_cycles }
    }

    /// Whether a block can reach itself.
    pub fn contains(&self, block: Block) -> bool {
        self.in_cycles.contains(block)
    }

    /// Whether each of two blocks can reach the other.
    pub fn are_together(&self, one: Block, other: Block) -> bool {
        self.components[one] == self.components[other]
    }

    /// A test that every block passes from which one of `goals` can be reached. It cuts a search short.
    pub fn may_lead_to(&self, goals: impl Iterator<Item = Block>) -> impl Fn(Block) -> bool {
        let last = goals.map(|goal| self.components[goal]).max().unwrap_or(0);
        move |block| self.components[block] <= last
    }
}
