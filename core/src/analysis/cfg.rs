use cranelift_entity::{EntityRef, SecondaryMap};

use super::groups::Groups;
use crate::ir::{Block, Body, side_table};
use crate::prelude::*;

/// Predecessors, and an order of the blocks that the entry reaches.
pub struct Cfg {
    predecessors: Groups<Block>,
    reverse_postorder: Vec<Block>,
    /// Each block as the search first met it, with the block that it came from.
    preorder: Vec<(Block, Block)>,
    /// Counted from 1 in reverse postorder; 0 for an unreachable block.
    ranks: SecondaryMap<Block, u32>,
}

impl Cfg {
    pub fn new(body: &Body) -> Self {
        Self::of_graph(body.entry(), body.blocks(), body.block_capacity(), |block| body.successors(block))
    }

    /// For any IR whose blocks are numbered below `capacity`.
    pub fn of_graph<'a>(
        entry: Block,
        blocks: impl Iterator<Item = Block>,
        capacity: usize,
        successors_of: impl Fn(Block) -> &'a [Block],
    ) -> Self {
        let mut edges = Vec::with_capacity(2 * capacity);
        for from in blocks {
            edges.extend(successors_of(from).iter().map(|to| (to.as_u32(), from)));
        }
        let predecessors = Groups::new(capacity, &edges);

        let mut ranks = side_table(capacity);
        let mut order = Vec::with_capacity(capacity);
        let mut preorder = Vec::with_capacity(capacity);
        let mut stack = Vec::with_capacity(capacity);
        preorder.push((entry, entry));
        stack.push((entry, successors_of(entry).iter()));
        ranks[entry] = 1;
        while let Some((block, successors)) = stack.last_mut() {
            // Last successor first, so that the first one comes first in the reversed order.
            if let Some(&next) = successors.rfind(|&&next| ranks[next] == 0) {
                ranks[next] = 1;
                preorder.push((next, *block));
                stack.push((next, successors_of(next).iter()));
            } else {
                order.push(*block);
                stack.pop();
            }
        }
        order.reverse();
        for (rank, &block) in (1..).zip(&order) {
            ranks[block] = rank;
        }
        Self { predecessors, reverse_postorder: order, preorder, ranks }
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

    /// One more than the largest block.
    pub(super) fn capacity(&self) -> usize {
        self.predecessors.keys()
    }

    pub(super) fn preorder(&self) -> &[(Block, Block)] {
        &self.preorder
    }

    /// The block's index in `reverse_postorder`, if it is reachable.
    pub fn rank(&self, block: Block) -> Option<u32> {
        self.ranks[block].checked_sub(1)
    }

    pub fn is_reachable(&self, block: Block) -> bool {
        self.ranks[block] != 0
    }
}
