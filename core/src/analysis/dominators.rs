use core::ops::{Index, IndexMut};

use cranelift_entity::packed_option::PackedOption;
use cranelift_entity::{EntityRef, SecondaryMap};

use super::{Cfg, Use};
use crate::ir::{Block, Body, Inst, Op, side_table};
use crate::prelude::*;

#[derive(Clone, Copy, Default)]
struct Node {
    parent: PackedOption<Block>,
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
        let mut dominators = Self::of_blocks(cfg);
        dominators.number_instructions(body);
        dominators
    }

    /// Again, after instructions have moved among the same blocks.
    pub fn number_instructions(&mut self, body: &Body) {
        self.positions = side_table(body.inst_capacity());
        for (position, inst) in (0..).zip(body.all_insts()) {
            self.positions[inst] = position;
        }
    }

    /// Answers questions about blocks only, for any IR.
    pub fn of_blocks(cfg: &Cfg) -> Self {
        let preorder = cfg.preorder();
        let mut vertices = immediate_dominators(cfg);
        for own in (1..vertices.len()).rev() {
            let Vertex { dominator, size, .. } = vertices[own];
            vertices[dominator as usize].size += size;
        }
        let mut nodes: SecondaryMap<Block, Node> = side_table(cfg.capacity());
        nodes[preorder[0].0] = Node { parent: None.into(), first: 0, end: vertices[0].size };
        // Each child takes the end of what is left of its parent's numbers.
        for own in 1..vertices.len() {
            let Vertex { dominator, size, .. } = vertices[own];
            let parent = preorder[dominator as usize].0;
            let left = &mut vertices[dominator as usize].size;
            *left -= size;
            let first = nodes[parent].first + *left;
            nodes[preorder[own].0] = Node { parent: parent.into(), first, end: first + size };
        }
        Self { nodes, positions: SecondaryMap::new() }
    }

    pub fn parent(&self, block: Block) -> Option<Block> {
        self.nodes[block].parent.expand()
    }

    /// The instruction's index in the function's order.
    pub fn position(&self, inst: Inst) -> u32 {
        self.positions[inst]
    }

    /// A block dominates itself, and every block dominates an unreachable one.
    pub fn dominates(&self, above: Block, below: Block) -> bool {
        let above = self.nodes[above];
        let below = self.nodes[below];
        below.end == 0 || (above.first..above.end).contains(&below.first)
    }

    /// Whether every path to `second` has already run `first`.
    pub fn precedes(&self, body: &Body, first: Inst, second: Inst) -> bool {
        let above = body.block_of(first);
        let below = body.block_of(second);
        if above == below { self.positions[first] < self.positions[second] } else { self.dominates(above, below) }
    }

    /// Whether the result of `definition` exists at a use.
    pub fn reaches(&self, body: &Body, cfg: &Cfg, definition: Inst, at: Use) -> bool {
        let home = body.block_of(definition);
        let block = at.block(body);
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

const NONE: u32 = u32::MAX;

/// A reachable block. Blocks go by their preorder numbers here.
#[derive(Clone, Copy)]
struct Vertex {
    ancestor: u32,
    /// The vertex with the lowest semidominator between here and `ancestor`.
    best: u32,
    semi: u32,
    dominator: u32,
    /// The vertices that wait under this one, their semidominator, as a linked list.
    first_waiting: u32,
    next_waiting: u32,
    /// Of its subtree in the dominator tree, once that is added up.
    size: u32,
}

fn immediate_dominators(cfg: &Cfg) -> Vec<Vertex> {
    let preorder = cfg.preorder();
    let alone = |own| Vertex {
        ancestor: NONE,
        best: own,
        semi: own,
        dominator: 0,
        first_waiting: NONE,
        next_waiting: NONE,
        size: 1,
    };
    let mut forest = Forest { vertices: (0..preorder.len() as u32).map(alone).collect(), path: Vec::new() };
    if preorder.len() <= 2 {
        return forest.vertices;
    }
    let mut numbers = vec![NONE; cfg.capacity()];
    for (number, visit) in (0..).zip(preorder) {
        numbers[visit.0.index()] = number;
    }
    for (own, &(block, parent)) in preorder.iter().enumerate().skip(1).rev() {
        let own = own as u32;
        let parent = numbers[parent.index()];
        let mut semi = parent;
        for from in cfg.predecessors(block).iter().map(|from| numbers[from.index()]).filter(|&from| from != NONE) {
            let best = if from <= own { from } else { forest.best_on_path(from) };
            semi = semi.min(forest[best].semi);
        }
        (forest[own].semi, forest[own].ancestor, forest[own].dominator) = (semi, parent, parent);
        // Most blocks have their parent as their semidominator, and then as their dominator too.
        if semi != parent {
            forest[own].next_waiting = core::mem::replace(&mut forest[semi].first_waiting, own);
        }
        let mut waiting = core::mem::replace(&mut forest[parent].first_waiting, NONE);
        while waiting != NONE {
            let best = forest.best_on_path(waiting);
            forest[waiting].dominator = if forest[best].semi < forest[waiting].semi { best } else { parent };
            waiting = forest[waiting].next_waiting;
        }
    }
    for own in 1..preorder.len() as u32 {
        let Vertex { dominator, semi, .. } = forest[own];
        if dominator != semi {
            forest[own].dominator = forest[dominator].dominator;
        }
    }
    forest.vertices
}

struct Forest {
    vertices: Vec<Vertex>,
    path: Vec<u32>,
}

impl Forest {
    /// The vertex with the lowest semidominator on the way to the root, which it shortens as it goes.
    fn best_on_path(&mut self, start: u32) -> u32 {
        let mut vertex = start;
        while self[vertex].ancestor != NONE && self[self[vertex].ancestor].ancestor != NONE {
            self.path.push(vertex);
            vertex = self[vertex].ancestor;
        }
        while let Some(vertex) = self.path.pop() {
            let Vertex { ancestor, best, .. } = self[self[vertex].ancestor];
            if self[best].semi < self[self[vertex].best].semi {
                self[vertex].best = best;
            }
            self[vertex].ancestor = ancestor;
        }
        self[start].best
    }
}

impl Index<u32> for Forest {
    type Output = Vertex;

    fn index(&self, number: u32) -> &Vertex {
        &self.vertices[number as usize]
    }
}

impl IndexMut<u32> for Forest {
    fn index_mut(&mut self, number: u32) -> &mut Vertex {
        &mut self.vertices[number as usize]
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
