use cranelift_entity::SecondaryMap;

use super::{Cfg, Use};
use crate::ir::{Block, Body, Inst, Op};
use crate::prelude::*;

#[derive(Clone, Copy, Default)]
struct Node {
    parent: Option<Block>,
    /// The preorder numbers of the block's subtree; empty for an unreachable block.
    first: u32,
    end: u32,
}

/// The dominator tree, by the iterative algorithm of Cooper, Harvey and Kennedy.
pub struct Dominators {
    nodes: SecondaryMap<Block, Node>,
    /// Increasing along each block.
    positions: SecondaryMap<Inst, u32>,
}

impl Dominators {
    pub fn new(body: &Body, cfg: &Cfg) -> Self {
        let mut positions = SecondaryMap::with_capacity(body.inst_capacity());
        for (position, inst) in (0..).zip(body.all_insts()) {
            positions[inst] = position;
        }
        Self { positions, ..Self::of_blocks(cfg) }
    }

    /// Answers questions about blocks only, for any IR.
    pub fn of_blocks(cfg: &Cfg) -> Self {
        let order = cfg.reverse_postorder();
        let parents = immediate_dominators(cfg);
        let mut sizes = vec![1; order.len()];
        for rank in (1..order.len()).rev() {
            sizes[parents[rank]] += sizes[rank];
        }
        let mut nodes = SecondaryMap::with_capacity(order.len());
        nodes[order[0]] = Node { parent: None, first: 0, end: sizes[0] };
        let mut next_free = vec![1; order.len()];
        for rank in 1..order.len() {
            let first = next_free[parents[rank]];
            next_free[parents[rank]] += sizes[rank];
            next_free[rank] = first + 1;
            nodes[order[rank]] = Node { parent: Some(order[parents[rank]]), first, end: first + sizes[rank] };
        }
        Self { nodes, positions: SecondaryMap::new() }
    }

    pub fn parent(&self, block: Block) -> Option<Block> {
        self.nodes[block].parent
    }

    /// The instruction's index in the function's order.
    pub fn position(&self, inst: Inst) -> u32 {
        self.positions[inst]
    }

    /// A block dominates itself, and every block dominates an unreachable one.
    pub fn dominates(&self, above: Block, below: Block) -> bool {
        let (above, below) = (self.nodes[above], self.nodes[below]);
        below.end == 0 || (above.first..above.end).contains(&below.first)
    }

    /// Whether every path to `second` has already run `first`.
    pub fn precedes(&self, body: &Body, first: Inst, second: Inst) -> bool {
        let (above, below) = (body.block_of(first), body.block_of(second));
        if above == below { self.positions[first] < self.positions[second] } else { self.dominates(above, below) }
    }

    /// Whether the result of `definition` exists at a use.
    pub fn reaches(&self, body: &Body, cfg: &Cfg, definition: Inst, at: Use) -> bool {
        let (home, block) = (body.block_of(definition), at.block(body));
        if !cfg.is_reachable(block) {
            return true;
        }
        if let Op::Invoke(_) | Op::CallBr(_) = body[definition].op {
            // The result exists only on the edge to the normal successor.
            let normal = body[definition].targets[0];
            let on_edge = body[at.user].is_phi() && block == home && body.block_of(at.user) == normal;
            let mut ways_in = cfg.predecessors(normal).iter().filter(|&&from| !self.dominates(normal, from));
            return on_edge
                || (ways_in.next() == Some(&home) && ways_in.next().is_none() && self.dominates(normal, block));
        }
        if body[at.user].is_phi() { self.dominates(home, block) } else { self.precedes(body, definition, at.user) }
    }
}

/// Each block's immediate dominator, both by rank.
fn immediate_dominators(cfg: &Cfg) -> Vec<usize> {
    const UNKNOWN: usize = usize::MAX;
    let order = cfg.reverse_postorder();
    let mut parents = vec![UNKNOWN; order.len()];
    parents[0] = 0;
    let mut known = Vec::new();
    let mut changed = true;
    while changed {
        changed = false;
        for (rank, &block) in order.iter().enumerate().skip(1) {
            let ranks = cfg.predecessors(block).iter().filter_map(|&from| Some(cfg.rank(from)? as usize));
            known.clear();
            known.extend(ranks.filter(|&from| parents[from] != UNKNOWN));
            // Deepest first: a chain of blocks that all branch to one exit then costs a single climb.
            known.sort_unstable_by(|a, b| b.cmp(a));
            let common = known.iter().copied().reduce(|mut a, mut b| {
                while a != b {
                    if a > b { a = parents[a] } else { b = parents[b] }
                }
                a
            });
            let parent = common.unwrap_or(0);
            changed |= core::mem::replace(&mut parents[rank], parent) != parent;
        }
    }
    parents
}
