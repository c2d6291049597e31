use cranelift_entity::{EntityRef, SecondaryMap};

use super::groups::Groups;
use crate::ir::{Block, Body};
use crate::prelude::*;

/// Predecessors, and an order of the blocks that the entry reaches.
pub struct Cfg {
    predecessors: Groups<Block>,
    reverse_postorder: Vec<Block>,
    /// Counted from 1 in reverse postorder; 0 for an unreachable block.
    ranks: SecondaryMap<Block, u32>,
}

impl Cfg {
    pub fn new(body: &Body) -> Self {
        let edges = body.blocks().flat_map(|from| body.successors(from).iter().map(move |to| (to.as_u32(), from)));
        let predecessors = Groups::new(body.block_capacity(), &edges.collect::<Vec<_>>());

        let mut ranks = SecondaryMap::with_capacity(body.block_capacity());
        let mut order = Vec::new();
        let mut stack = vec![(body.entry(), body.successors(body.entry()).iter())];
        ranks[body.entry()] = 1;
        while let Some((block, successors)) = stack.last_mut() {
            // Last successor first, so that the first one comes first in the reversed order.
            if let Some(&next) = successors.rfind(|&&next| ranks[next] == 0) {
                ranks[next] = 1;
                stack.push((next, body.successors(next).iter()));
            } else {
                order.push(*block);
                stack.pop();
            }
        }
        order.reverse();
        for (rank, &block) in (1..).zip(&order) {
            ranks[block] = rank;
        }
        Self { predecessors, reverse_postorder: order, ranks }
    }

    /// One for each edge, unreachable ones included.
    pub fn predecessors(&self, block: Block) -> &[Block] {
        self.predecessors.get(block.index())
    }

    pub fn only_predecessor(&self, block: Block) -> Option<Block> {
        if let [only] = *self.predecessors(block) { Some(only) } else { None }
    }

    pub fn reverse_postorder(&self) -> &[Block] {
        &self.reverse_postorder
    }

    /// The block's index in `reverse_postorder`, if it is reachable.
    pub fn rank(&self, block: Block) -> Option<u32> {
        self.ranks[block].checked_sub(1)
    }

    pub fn is_reachable(&self, block: Block) -> bool {
        self.ranks[block] != 0
    }
}
