//! What follows from a function's shape: control flow, uses, and what each block argument is.

use cranelift_entity::SecondaryMap;

use super::function::{Block, Definition, Function, Inst, Operand, Value};
use super::table::Takes;
use crate::analysis::{Cfg, Dominators, reach};
use crate::prelude::*;

/// A block argument that branches supply. One in a block without predecessors has no inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phi {
    pub value: Value,
    pub block: Block,
    pub index: usize,
}

/// A branch's operand, seen as one input of a phi.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PhiOperand {
    pub operand: Operand,
    pub phi: Phi,
}

impl PhiOperand {
    pub fn new(function: &Function, operand: Operand) -> Option<Self> {
        let branch = Some(&function[operand.user]).filter(|inst| inst.is_branch())?;
        let edge = (0..branch.targets.len()).find(|&edge| branch.edge_operands(edge).contains(&operand.index))?;
        let block = branch.targets[edge];
        let index = operand.index - branch.edge_operands(edge).start;
        Some(Self { operand, phi: Phi { value: *function[block].arguments.get(index)?, block, index } })
    }
}

/// A block argument that its predecessor's terminator produces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TerminatorResult {
    pub terminator: Inst,
}

impl TerminatorResult {
    /// The enum that was switched on, or the value that was cast.
    pub fn forwarded_operand(self, function: &Function) -> Option<Operand> {
        if function[self.terminator].spec.takes(0) == Takes::Forward {
            function.operands(self.terminator).next()
        } else {
            None
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArgumentKind {
    Function,
    Phi(Phi),
    TerminatorResult(TerminatorResult),
}

/// A place in a block: 0 for its arguments, then one for each instruction.
pub type Point = (Block, usize);

/// Valid until the function changes.
pub struct Graph<'a> {
    pub function: &'a Function,
    pub cfg: Cfg,
    pub dominators: Dominators,
    points: SecondaryMap<Inst, Option<Point>>,
    uses: SecondaryMap<Value, Vec<Operand>>,
    argument_indices: SecondaryMap<Value, usize>,
}

/// The function has a body.
pub fn control_flow(function: &Function) -> Cfg {
    let blocks = function.layout.iter().copied();
    Cfg::of_graph(function.layout[0], blocks, function.blocks.len(), |block| function.successors(block))
}

impl<'a> Graph<'a> {
    pub fn new(function: &'a Function) -> Self {
        let cfg = control_flow(function);
        let mut points = SecondaryMap::new();
        let mut argument_indices = SecondaryMap::new();
        let mut uses = SecondaryMap::<Value, Vec<Operand>>::new();
        for &block in &function.layout {
            for (index, &argument) in function[block].arguments.iter().enumerate() {
                argument_indices[argument] = index;
            }
            for (position, &inst) in (1..).zip(&function[block].insts) {
                points[inst] = Some((block, position));
                for operand in function.operands(inst) {
                    uses[function.used(operand)].push(operand);
                }
            }
        }
        Self { function, dominators: Dominators::of_blocks(&cfg), cfg, points, uses, argument_indices }
    }

    pub fn uses(&self, value: Value) -> &[Operand] {
        &self.uses[value]
    }

    /// The uses of a value, with those of its `borrowed` result in place of that instruction's own. Mere mentions
    /// are left out.
    pub fn uses_through_borrowed(&self, value: Value) -> impl Iterator<Item = Operand> {
        let direct = self.uses(value).iter().flat_map(|operand| match &self.function[operand.user] {
            user if user.is("borrowed") && operand.index == 0 => {
                user.results.first().map_or(&[][..], |&r| self.uses(r))
            }
            _ => core::slice::from_ref(operand),
        });
        let is_real = |at: &Operand| {
            !self.function[at.user].is("borrowed") && self.function[at.user].spec.takes(at.index) != Takes::Nothing
        };
        direct.copied().filter(is_real)
    }

    pub fn point(&self, inst: Inst) -> Point {
        self.points[inst].expect("only placed instructions are asked about")
    }

    pub fn definition_point(&self, value: Value) -> Point {
        match self.function[value].definition {
            Definition::Argument(block) => (block, 0),
            Definition::Result(inst) => self.point(inst),
            Definition::Undef => (self.function.layout[0], 0),
        }
    }

    /// Whether every path to `point` has defined the value.
    pub fn is_available(&self, value: Value, (block, position): Point) -> bool {
        let (home, defined_at) = self.definition_point(value);
        if home == block { defined_at < position } else { self.dominators.dominates(home, block) }
    }

    pub fn argument_kind(&self, value: Value) -> Option<ArgumentKind> {
        let Definition::Argument(block) = self.function[value].definition else { return None };
        let terminator = self.cfg.predecessors(block).first().map(|&from| self.function.terminator(from));
        Some(match terminator {
            _ if block == self.function.layout[0] => ArgumentKind::Function,
            Some(terminator) if !self.function[terminator].is_branch() => {
                ArgumentKind::TerminatorResult(TerminatorResult { terminator })
            }
            _ => ArgumentKind::Phi(Phi { value, block, index: self.argument_indices[value] }),
        })
    }

    pub fn phi(&self, value: Value) -> Option<Phi> {
        if let ArgumentKind::Phi(phi) = self.argument_kind(value)? { Some(phi) } else { None }
    }

    pub fn phis(&self) -> impl Iterator<Item = Phi> {
        self.function
            .layout
            .iter()
            .flat_map(|&block| &self.function[block].arguments)
            .filter_map(|&value| self.phi(value))
    }

    /// A phi's inputs, from its last predecessor to its first, which is the order that Swift keeps them in.
    pub fn inputs(&self, phi: Phi) -> impl Iterator<Item = PhiOperand> {
        self.cfg.predecessors(phi.block).iter().rev().filter_map(move |&from| {
            let user = self.function.terminator(from);
            let edge = self.function[user].targets.iter().position(|&target| target == phi.block)?;
            let index = self.function[user].edge_operands(edge).nth(phi.index)?;
            Some(PhiOperand { operand: Operand { user, index }, phi })
        })
    }

    /// For each block, whether some path from it leaves the function. The others are dead ends.
    pub fn blocks_that_exit(&self) -> SecondaryMap<Block, bool> {
        let function = self.function;
        let leaves = |&block: &Block| {
            function.successors(block).is_empty() && !function[function.terminator(block)].is("unreachable")
        };
        let last_blocks = function.layout.iter().copied().filter(leaves);
        let mut exits = SecondaryMap::new();
        for block in reach(last_blocks, |block| self.cfg.predecessors(block).iter().copied()) {
            exits[block] = true;
        }
        exits
    }
}
