//! Follows constants through phis to the branches that they decide, assuming a block dead until a live edge enters it.
//!
//! Clang numbers the ways out of a scope, and switches on that number after each clean-up. A destroy function is a long
//! chain of those, of which plain folding settles one link a round.

use cranelift_entity::EntityRef;

use super::edges::keep_only_edge;
use super::fold::constant_successor;
use crate::ir::{Block, Body, Const, Inst, Module, Value};
use crate::prelude::*;

/// Code in a natural order settles in two sweeps, and one more for each level of loops.
const MAX_SWEEPS: usize = 16;

/// What a phi's live inputs have been so far.
#[derive(Clone, Copy, PartialEq)]
enum Seen {
    Nothing,
    Only(Const),
    Many,
}

/// Where a block has been found to go so far.
#[derive(Clone, Copy, PartialEq)]
enum Flow {
    Unreached,
    Nowhere,
    Only(Block),
    Anywhere,
}

struct Solver<'a> {
    module: &'a Module,
    body: &'a Body,
    phis: Vec<Seen>,
    flows: Vec<Flow>,
}

/// Says whether anything changed. Dead blocks are left behind, unreachable.
pub fn propagate_constants(module: &Module, body: &mut Body) -> bool {
    let is_phi = |value: &Value| value.as_inst().is_some_and(|inst| body[inst].is_phi());
    let is_steered = |block: Block| {
        body.successors(block).len() > 1 && body[body.terminator(block)].args.first().is_some_and(is_phi)
    };
    if !body.blocks().any(is_steered) {
        return false;
    }
    let phis = vec![Seen::Nothing; body.inst_capacity()];
    let flows = vec![Flow::Unreached; body.block_capacity()];
    let mut solver = Solver { module, body, phis, flows };
    solver.flows[body.entry().index()] = Flow::Nowhere;
    if (0..MAX_SWEEPS).all(|_| solver.sweep()) {
        return false;
    }
    let decided = |block: Block| match solver.flows[block.index()] {
        Flow::Only(taken) => Some((body.terminator(block), taken)),
        _ => None,
    };
    let branches: Vec<(Inst, Block)> = body.blocks().filter_map(decided).collect();
    for &(terminator, taken) in &branches {
        keep_only_edge(body, terminator, taken);
    }
    !branches.is_empty()
}

impl Solver<'_> {
    /// Says whether it learnt anything.
    fn sweep(&mut self) -> bool {
        let body = self.body;
        let mut learnt = false;
        for block in body.blocks() {
            if self.flows[block.index()] == Flow::Unreached {
                continue;
            }
            for phi in body.phis(block) {
                let seen = self.join_inputs(block, phi);
                learnt |= core::mem::replace(&mut self.phis[phi.index()], seen) != seen;
            }
            let flow = self.flow(block);
            if core::mem::replace(&mut self.flows[block.index()], flow) != flow {
                learnt = true;
                for &next in body.successors(block).iter().filter(|&&next| flow.leads_to(next)) {
                    if self.flows[next.index()] == Flow::Unreached {
                        self.flows[next.index()] = Flow::Nowhere;
                    }
                }
            }
        }
        learnt
    }

    fn seen(&self, value: Value) -> Seen {
        match value {
            Value::Const(constant) => Seen::Only(constant),
            Value::Inst(inst) if self.body[inst].is_phi() => self.phis[inst.index()],
            _ => Seen::Many,
        }
    }

    fn join_inputs(&self, block: Block, phi: Inst) -> Seen {
        let inputs = self.body[phi].args.iter().zip(&self.body[phi].targets);
        let live = inputs.filter(|(_, from)| self.flows[from.index()].leads_to(block));
        live.fold(Seen::Nothing, |so_far, (&input, _)| match (so_far, self.seen(input)) {
            (Seen::Nothing, other) | (other, Seen::Nothing) => other,
            (first, second) if first == second => first,
            _ => Seen::Many,
        })
    }

    fn flow(&self, block: Block) -> Flow {
        let terminator = &self.body[self.body.terminator(block)];
        match terminator.args.first().map_or(Seen::Many, |&operand| self.seen(operand)) {
            Seen::Nothing => Flow::Nowhere,
            Seen::Only(constant) => {
                constant_successor(self.module, terminator, constant.into()).map_or(Flow::Anywhere, Flow::Only)
            }
            Seen::Many => Flow::Anywhere,
        }
    }
}

impl Flow {
    fn leads_to(self, block: Block) -> bool {
        self == Self::Anywhere || self == Self::Only(block)
    }
}
