//! The order in which blocks are selected and printed.

use alloc::collections::BinaryHeap;
use core::cmp::Reverse;

use cranelift_entity::SecondaryMap;

use crate::ir::{Block, Body, Const, Op, Value, side_table};
use crate::prelude::*;

#[derive(Clone, Copy, Default)]
pub struct BlockFacts {
    /// How many edges lead here from reachable blocks.
    pub edges: u32,
    /// The source of one of them.
    pub predecessor: Option<Block>,
    /// Whether only exceptions lead here, or the program ends here.
    pub is_cold: bool,
    /// Counted from 1 in postorder; 0 until the search leaves the block.
    finished: u32,
    position: u32,
    /// Edges from blocks not yet placed, apart from those that close a loop.
    waiting: u32,
    has_warm_predecessor: bool,
}

/// The reachable blocks, each after its dominators, and otherwise as near to the order of the IR as falling
/// through allows.
pub struct Order {
    pub blocks: Vec<Block>,
    pub facts: SecondaryMap<Block, BlockFacts>,
}

/// Without the side of a branch that a constant rules out.
pub fn successors(body: &Body, block: Block) -> &[Block] {
    let last = &body[body.terminator(block)];
    match (last.op, &*last.args) {
        (Op::Br, [Value::Const(Const::TRUE)]) => &last.targets[..1],
        (Op::Br, [Value::Const(Const::FALSE)]) => &last.targets[1..],
        _ => &last.targets,
    }
}

impl Order {
    pub fn new(body: &Body) -> Self {
        let mut order =
            Self { blocks: Vec::with_capacity(body.block_capacity()), facts: side_table(body.block_capacity()) };
        for (position, block) in (0..).zip(body.blocks()) {
            order.facts[block].position = position;
        }
        order.search(body);
        order.place(body);
        order
    }

    fn search(&mut self, body: &Body) {
        let mut stack = vec![(body.entry(), successors(body, body.entry()).iter())];
        let mut finished = 0;
        while let Some((block, rest)) = stack.last_mut() {
            let Some(&next) = rest.next() else {
                finished += 1;
                self.facts[*block].finished = finished;
                stack.pop();
                continue;
            };
            let facts = &mut self.facts[next];
            let is_new = facts.edges == 0;
            facts.edges += 1;
            facts.predecessor = Some(*block);
            facts.waiting += u32::from(is_new || facts.finished != 0);
            if is_new {
                stack.push((next, successors(body, next).iter()));
            }
        }
    }

    fn place(&mut self, body: &Body) {
        let mut ready = BinaryHeap::new();
        let mut next = Some(body.entry());
        while let Some(block) = next {
            self.blocks.push(block);
            let from = self.facts[block];
            let mut follower = None;
            for &successor in successors(body, block) {
                let facts = &mut self.facts[successor];
                if facts.finished >= from.finished {
                    continue;
                }
                facts.has_warm_predecessor |= !from.is_cold;
                facts.waiting -= 1;
                if facts.waiting == 0 {
                    let is_dead_end = body[body.terminator(successor)].op == Op::Unreachable;
                    facts.is_cold =
                        !facts.has_warm_predecessor || is_dead_end || body[body.first_code(successor)].op.is_pad();
                    let candidate = Reverse((facts.is_cold, facts.position, successor));
                    ready.extend(follower.min(Some(candidate)));
                    follower = follower.max(Some(candidate));
                }
            }
            next = follower.or_else(|| ready.pop()).map(|Reverse((_, _, block))| block);
        }
    }
}
