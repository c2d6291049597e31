//! Blocks, the edges between them, and phis.
//!
//! The allocator needs a place for moves on every edge, so an edge into a block with several predecessors gets a
//! block of its own. Those that stay empty are never printed.

use regalloc2::VReg;
use smallvec::SmallVec;

use super::Selector;
use super::emit::{Input, imm, reg};
use crate::aarch64::code::{self, Part, Parts, append};
use crate::aarch64::inst::View::X;
use crate::aarch64::inst::{Effects, Kind, Test, View};
use crate::aarch64::order::successors;
use crate::call::{Piece, Supported, Unsupported, pieces};
use crate::ir::{Block, Inst, InstData, Name, Op, Value};
use crate::prelude::*;

/// Searching a longer phi for each predecessor would take quadratic time.
const LONGEST_SEARCHED_PHI: usize = 16;

/// A machine block that may not be placed yet. An IR block's label has the block's own number.
#[derive(Clone, Copy, Default)]
pub struct Label {
    is_wanted: bool,
    block: Option<u32>,
}

/// An edge whose block is still to be placed.
pub struct Edge {
    label: u32,
    from: Block,
    to: Block,
    source: Option<Inst>,
    exception: Option<[Part; 2]>,
}

impl Selector<'_, '_> {
    pub(super) fn new_label(&mut self) -> u32 {
        self.labels.push(Label::default());
        self.labels.len() as u32 - 1
    }

    pub(super) fn start_block(&mut self, label: u32, name: Option<Name>, is_cold: bool) {
        self.labels[label as usize].block = Some(self.code.blocks.len() as u32);
        let start = self.code.insts.len() as u32;
        self.code.blocks.push(code::Block { insts: start..start, name, is_cold, ..code::Block::default() });
        self.materialized.clear();
        (self.flags, self.error, self.is_open) = (None, None, true);
    }

    /// Starts a further machine block for the current IR block.
    pub(super) fn continue_at(&mut self, label: u32) {
        self.start_block(label, None, self.order.facts[self.block].is_cold);
    }

    fn open_block(&mut self) -> &mut code::Block {
        self.code.blocks.last_mut().expect("selection starts with the entry block")
    }

    /// Follows the block's terminator.
    pub(super) fn end_block(&mut self, successors: &[u32]) {
        for &label in successors {
            self.labels[label as usize].is_wanted = true;
        }
        let successors = append(&mut self.code.successors, successors.iter().map(|&label| regalloc2::Block(label)));
        let end = self.code.insts.len() as u32;
        let block = self.open_block();
        (block.successors, block.insts.end) = (successors, end);
        self.is_open = false;
    }

    /// Returns whether any code leads to the current IR block.
    pub(super) fn enter_block(&mut self) -> Supported<bool> {
        let body = self.body;
        let block = self.block;
        let facts = self.order.facts[self.block];
        if !self.is_open {
            if !self.labels[block.as_u32() as usize].is_wanted {
                return Ok(false);
            }
            self.start_block(block.as_u32(), body[block].name, facts.is_cold);
        }
        let start = self.code.block_values.len() as u32;
        let pad = Some(body.first_code(block)).filter(|&pad| matches!(body[pad].op, Op::LandingPad { .. }));
        for inst in body.phis(block).chain(pad) {
            self.source = Some(inst);
            let parts = match facts.predecessor {
                Some(only) if facts.edges == 1 && body[inst].is_phi() => {
                    self.parts(self.body[inst].incoming(only).unwrap_or(inst.into()))?
                }
                _ => self.received_pieces(inst)?.into_iter().map(|piece| self.new_param(piece)).collect(),
            };
            // Each invoke can then leave the exception where the unwinder put it.
            let copy = |part| Part::Reg(self.produce(Kind::Copy, Effects::empty(), X, &[reg(part, X)]));
            let parts = if body[inst].is_phi() { parts } else { parts.into_iter().map(copy).collect() };
            self.define(inst, &parts);
        }
        let end = self.code.block_values.len() as u32;
        if end > start {
            self.open_block().params = start..end;
        }
        Ok(true)
    }

    /// What each edge passes for a phi or a landing pad.
    fn received_pieces(&self, inst: Inst) -> Supported<crate::call::Pieces> {
        if !self.usage.is_used(inst) {
            return Ok(SmallVec::new());
        }
        let found = pieces(&self.module.types, self.body[inst].ty)?;
        if !self.body[inst].is_phi() && found.len() > 2 {
            return Err(Unsupported::new("a landingpad with more than an exception and a selector"));
        }
        Ok(found)
    }

    fn new_param(&mut self, piece: Piece) -> Part {
        let param = self.fresh(View::of(piece));
        self.code.block_values.push(param);
        Part::Reg(param)
    }

    fn incoming(&mut self, phi: &InstData, from: Block, to: Block) -> Option<Value> {
        if phi.targets.len() > LONGEST_SEARCHED_PHI {
            if !self.phi_positions.contains_key(&(from, to)) {
                self.phi_positions.extend(phi.targets.iter().enumerate().map(|(at, &from)| ((from, to), at)));
            }
            if let Some(&at) = self.phi_positions.get(&(from, to)).filter(|&&at| phi.targets.get(at) == Some(&from)) {
                return Some(phi.args[at]);
            }
        }
        phi.incoming(from)
    }

    fn jump_from(&mut self, from: Block, to: Block, exception: Option<[Part; 2]>) -> Supported<()> {
        let body = self.body;
        let is_join = self.order.facts[to].edges > 1;
        let phis = is_join.then(|| body.phis(to)).into_iter().flatten();
        let mut args = SmallVec::<[VReg; 8]>::new();
        for inst in phis.chain(exception.map(|_| body.first_code(to))).collect::<SmallVec<[Inst; 8]>>() {
            let received = self.received_pieces(inst)?;
            let parts = match exception {
                Some(exception) if !body[inst].is_phi() => exception.into(),
                _ if received.is_empty() => continue,
                _ => self.incoming(&body[inst], from, to).map_or(Ok(Parts::new()), |value| self.parts(value))?,
            };
            args.extend(received.into_iter().zip(parts).map(|(piece, part)| self.register(part, View::of(piece))));
        }
        self.open_block().jump_args = append(&mut self.code.block_values, args);
        self.push(Kind::Jump, Effects::KEEP, []);
        self.end_block(&[to.as_u32()]);
        Ok(())
    }

    pub(super) fn jump(&mut self, to: Block) -> Supported<()> {
        let runs_on = self.order.facts[to].edges == 1 && self.following == Some(to);
        if runs_on { Ok(()) } else { self.jump_from(self.block, to, None) }
    }

    /// The label of a new block on the edge to `to`.
    pub(super) fn split_edge(&mut self, to: Block) -> u32 {
        let label = self.new_label();
        self.edges.push(Edge { label, from: self.block, to, source: self.source, exception: None });
        label
    }

    /// The label that a conditional branch to `to` names.
    pub(super) fn edge(&mut self, to: Block) -> u32 {
        if self.order.facts[to].edges == 1 { to.as_u32() } else { self.split_edge(to) }
    }

    pub(super) fn continue_after_invoke(&mut self, pad: Block, exception: [Part; 2]) {
        let normal = self.new_label();
        let label = self.new_label();
        self.edges.push(Edge { label, from: self.block, to: pad, source: self.source, exception: Some(exception) });
        self.end_block(&[normal, label]);
        self.continue_at(normal);
    }

    pub(super) fn place_edges(&mut self) -> Supported<()> {
        let mut edges = core::mem::take(&mut self.edges);
        // Last, the edge that can then fall through.
        edges.order_by_key(|edge| Some(edge.to) == self.following);
        for Edge { label, from, to, source, exception } in edges.drain(..) {
            self.source = source;
            self.start_block(label, self.body[to].name, self.order.facts[from].is_cold || self.order.facts[to].is_cold);
            self.open_block().is_address_taken =
                source.is_some_and(|branch| matches!(self.body[branch].op, Op::IndirectBr));
            self.jump_from(from, to, exception)?;
        }
        self.edges = edges;
        Ok(())
    }

    pub(super) fn branch(&mut self, test: Test, input: Option<Input>, targets: [u32; 2]) {
        let effects = if input.is_some() { Effects::KEEP } else { Effects::KEEP | Effects::READS_FLAGS };
        self.act(Kind::Branch(test), effects, input.as_slice());
        self.end_block(&targets);
    }

    pub(super) fn terminator(&mut self, data: &InstData) -> Supported<()> {
        match (data.op, successors(self.body, self.block)) {
            (Op::Br | Op::Switch, &[target]) => return self.jump(target),
            (Op::Br, &[yes, no]) => {
                let (test, input) = self.branch_test(data.args[0])?;
                let targets = [self.edge(yes), self.edge(no)];
                self.branch(test, input, targets);
            }
            (Op::Switch, _) => self.switch(data)?,
            (Op::Ret, _) => self.leave_function(data.args.first().copied())?,
            (Op::IndirectBr, targets @ [_, ..]) => self.indirect_branch(data.args[0], targets)?,
            (Op::Resume, _) => {
                let exception = self.part(data.args[0])?;
                self.call_runtime("_Unwind_Resume", &[(exception, Piece::WORD)], &[]);
                self.dead_end();
            }
            (Op::Unreachable | Op::IndirectBr, _) => {
                // A label needs an instruction to stand for.
                if self.open_block().insts.start as usize == self.code.insts.len() || self.code.blocks.len() == 1 {
                    self.trap();
                }
                self.dead_end();
            }
            (op, _) => return Err(Unsupported::new(format!("the instruction {}", op.mnemonic()))),
        }
        Ok(())
    }

    pub(super) fn trap(&mut self) {
        self.act(Kind::Plain("brk"), Effects::KEEP, &[imm(1)]);
    }

    fn dead_end(&mut self) {
        self.push(Kind::Unreachable, Effects::KEEP, []);
        self.end_block(&[]);
    }

    /// A block's address is that of its edge from the one `indirectbr`, which is how clang writes computed gotos.
    fn indirect_branch(&mut self, address: Value, targets: &[Block]) -> Supported<()> {
        if self.usage.indirect_branches > 1 {
            return Err(Unsupported::new("more than one indirectbr in a function"));
        }
        let address = self.part(address)?;
        let labels: Vec<u32> =
            targets.iter().collect::<IndexSet<_>>().into_iter().map(|&target| self.split_edge(target)).collect();
        self.act(Kind::IndirectJump, Effects::KEEP, &[reg(address, X)]);
        self.end_block(&labels);
        Ok(())
    }

    pub(super) fn resolve_labels(&mut self) -> Supported<()> {
        for successor in &mut self.code.successors {
            let block = self.labels[successor.index()].block;
            *successor = regalloc2::Block(
                block.ok_or_else(|| Unsupported::new("a loop entered only from code that cannot run"))?,
            );
        }
        Ok(())
    }
}
