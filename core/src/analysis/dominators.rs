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

/// The dominator tree, by the algorithm of Lengauer and Tarjan. The simpler iterative one is quadratic on a long
/// coroutine, whose suspends all lead to one exit.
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
    let (preorder, rank) = (cfg.preorder(), |block: Block| cfg.rank(block).map(|rank| rank as usize));
    let count = preorder.len();
    let (ranks, mut numbers): (Vec<usize>, _) =
        (preorder.iter().filter_map(|visit| rank(visit.0)).collect(), vec![0; count]);
    ranks.iter().enumerate().for_each(|(number, &rank)| numbers[rank] = number);
    let number = |block: Block| rank(block).map(|rank| numbers[rank]);

    // From here on, blocks go by their preorder numbers.
    let mut forest = Forest {
        vertices: (0..count).map(|own| Vertex { ancestor: None, best: own, semi: own }).collect(),
        path: Vec::new(),
    };
    let mut dominators = vec![0; count];
    // The blocks that wait under each semidominator, as linked lists.
    let (mut first_waiting, mut next_waiting) = (vec![None; count], vec![None; count]);
    for (own, &(block, parent)) in preorder.iter().enumerate().skip(1).rev() {
        for from in cfg.predecessors(block).iter().filter_map(|&from| number(from)) {
            let best = forest.best_on_path(from);
            forest.vertices[own].semi = forest.vertices[own].semi.min(forest.vertices[best].semi);
        }
        next_waiting[own] = first_waiting[forest.vertices[own].semi].replace(own);
        let parent = number(parent).unwrap_or(0);
        forest.vertices[own].ancestor = Some(parent);
        for waiting in core::iter::successors(first_waiting[parent].take(), |&waiting| next_waiting[waiting]) {
            let best = forest.best_on_path(waiting);
            dominators[waiting] =
                if forest.vertices[best].semi < forest.vertices[waiting].semi { best } else { parent };
        }
    }
    let mut parents = vec![0; count];
    for own in 1..count {
        if dominators[own] != forest.vertices[own].semi {
            dominators[own] = dominators[dominators[own]];
        }
        parents[ranks[own]] = ranks[dominators[own]];
    }
    parents
}

#[derive(Clone, Copy)]
struct Vertex {
    ancestor: Option<usize>,
    /// The vertex with the lowest semidominator between here and `ancestor`.
    best: usize,
    semi: usize,
}

struct Forest {
    vertices: Vec<Vertex>,
    path: Vec<(usize, usize)>,
}

impl Forest {
    /// The vertex with the lowest semidominator on the way to the root, which it shortens as it goes.
    fn best_on_path(&mut self, start: usize) -> usize {
        let mut vertex = start;
        while let Some(ancestor) =
            self.vertices[vertex].ancestor.filter(|&ancestor| self.vertices[ancestor].ancestor.is_some())
        {
            self.path.push((vertex, ancestor));
            vertex = ancestor;
        }
        while let Some((vertex, ancestor)) = self.path.pop() {
            let (own, above) = (self.vertices[vertex], self.vertices[ancestor]);
            let best =
                if self.vertices[above.best].semi < self.vertices[own.best].semi { above.best } else { own.best };
            self.vertices[vertex] = Vertex { ancestor: above.ancestor, best, ..own };
        }
        self.vertices[start].best
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every graph of five blocks with two successors each, sampled evenly, against the definition.
    #[test]
    fn a_block_dominates_what_cannot_be_reached_without_it() {
        let blocks = || (0..5).map(Block::from_u32);
        for code in (0..5u32.pow(10)).step_by(3001) {
            let digit = |place: u32| Block::from_u32(code / 5u32.pow(place) % 5);
            let edges: Vec<[Block; 2]> = (0..5).map(|from| [digit(2 * from), digit(2 * from + 1)]).collect();
            let cut_at = |cut: Option<Block>| {
                Cfg::of_graph(Block::from_u32(0), blocks(), 5, |from| {
                    if Some(from) == cut { &[] } else { &edges[from.as_u32() as usize][..] }
                })
            };
            let dominators = Dominators::of_blocks(&cut_at(None));
            for above in blocks() {
                let without = cut_at(Some(above));
                for below in blocks() {
                    assert_eq!(
                        dominators.dominates(above, below),
                        above == below || !without.is_reachable(below),
                        "{edges:?}"
                    );
                }
            }
        }
    }
}
