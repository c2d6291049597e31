//! The code as an allocator sees it.

use core::ops::Range;

use regalloc2::{Block, Inst, InstRange, Operand, OperandConstraint, OperandKind, PRegSet, RegClass, VReg};

use super::SCRATCH;
use crate::aarch64::code::{Code, Continuation, Part, slice};
use crate::aarch64::inst::{self, Kind, bank_of, physical, register_of};
use crate::call::{Bank, Register, Registers};
use crate::prelude::*;

#[derive(Default)]
pub struct Tables {
    pub operands: Vec<Operand>,
    pub operand_ranges: Vec<Range<u32>>,
    /// For each instruction.
    pub demands: Vec<Demands>,
    predecessors: Vec<Block>,
    predecessor_ranges: Vec<Range<u32>>,
    /// The values that debug records name, in order.
    watched: Vec<(VReg, Inst, Inst, u32)>,
}

#[derive(Clone, Copy)]
pub struct Problem<'a> {
    pub code: &'a Code,
    pub tables: &'a Tables,
}

pub fn register_set(registers: Registers) -> PRegSet {
    registers.iter().map(physical).collect()
}

/// The one register that an operand must be in.
pub fn fixed(operand: Operand) -> Option<Register> {
    if let OperandConstraint::FixedReg(register) = operand.constraint() { Some(register_of(register)) } else { None }
}

pub fn is_result(operand: Operand) -> bool {
    operand.kind() == OperandKind::Def
}

/// The particular registers that one instruction needs.
#[derive(Clone, Copy)]
pub struct Demands {
    /// For its inputs.
    pub loaded: Registers,
    pub results: Registers,
    /// What it destroys besides.
    pub clobbers: Registers,
}

impl Demands {
    fn of(code: &Code, inst: &inst::Inst, operands: &[Operand]) -> Self {
        let mut loaded = Registers::NONE;
        let mut results = Registers::NONE;
        for &operand in operands {
            match fixed(operand) {
                Some(register) if is_result(operand) => results.insert(register),
                Some(register) => loaded.insert(register),
                None => {}
            }
        }
        let mut clobbers = code.clobbers(inst) - SCRATCH[Bank::Vector as usize];
        if code.has_wide_vectors && clobbers != Registers::NONE && code.call(inst).is_some() {
            clobbers = clobbers | Registers::usable(Bank::Vector);
        }
        Self { loaded, results, clobbers: clobbers - results }
    }

    pub fn all(self) -> Registers {
        self.loaded | self.results | self.clobbers
    }
}

impl Tables {
    pub fn fill(&mut self, code: &Code) {
        self.operands.clear();
        self.operand_ranges.clear();
        self.demands.clear();
        for inst in &code.insts {
            let first = self.operands.len();
            for arg in code.args(inst) {
                if let Some(operand) = arg.operand() {
                    self.operands.push(operand);
                }
            }
            self.operand_ranges.push(first as u32..self.operands.len() as u32);
            self.demands.push(Demands::of(code, inst, &self.operands[first..]));
        }
        self.fill_predecessors(code);
        self.watched.clear();
        let parts = code.bindings.iter().flat_map(|binding| binding.operands.iter().flatten());
        let values = parts
            .filter_map(|part| if let Part::Reg(value) | Part::Offset(value, _) = part { Some(*value) } else { None });
        self.watched
            .extend(values.map(|value| (value, Inst::new(0), Inst::new(code.insts.len()), value.vreg() as u32)));
        self.watched.order();
        self.watched.dedup();
    }

    fn fill_predecessors(&mut self, code: &Code) {
        let ranges = &mut self.predecessor_ranges;
        ranges.clear();
        ranges.resize(code.blocks.len(), 0..0);
        for to in &code.successors {
            ranges[to.index()].end += 1;
        }
        let mut start = 0;
        for range in ranges.iter_mut() {
            (*range, start) = (start..start, start + range.end);
        }
        self.predecessors.resize(code.successors.len(), Block::invalid());
        for from in 0..code.blocks.len() {
            for to in code.successors(from) {
                self.predecessors[ranges[to.index()].end as usize] = Block::new(from);
                ranges[to.index()].end += 1;
            }
        }
    }
}

impl Problem<'_> {
    pub fn operands(&self, index: usize) -> &[Operand] {
        slice(&self.tables.operands, &self.tables.operand_ranges[index])
    }

    /// The operand with which an instruction defines a value.
    pub fn result(&self, inst: usize, value: VReg) -> Option<Operand> {
        self.operands(inst).iter().copied().find(|&operand| is_result(operand) && operand.vreg() == value)
    }

    pub fn insts(&self, block: usize) -> Range<usize> {
        let insts = &self.code.blocks[block].insts;
        insts.start as usize..insts.end as usize
    }

    pub fn params(&self, block: usize) -> &[VReg] {
        slice(&self.code.block_values, &self.code.blocks[block].params)
    }

    pub fn jump_args(&self, block: usize) -> &[VReg] {
        slice(&self.code.block_values, &self.code.blocks[block].jump_args)
    }

    /// Each value that a block's jump passes, with the parameter that receives it.
    pub fn passed(&self, block: usize) -> impl Iterator<Item = (VReg, VReg)> {
        let params = self.code.successors(block).first().map_or(&[][..], |to| self.params(to.index()));
        self.jump_args(block).iter().copied().zip(params.iter().copied())
    }

    /// The invoke that leads to a block, if its results arrive there.
    pub fn invoke_before(&self, block: usize) -> Option<usize> {
        let [from] = slice(&self.tables.predecessors, &self.tables.predecessor_ranges[block]) else { return None };
        Some(self.insts(from.index()).end - 1).filter(|&last| matches!(self.code.insts[last].kind, Kind::Call(_)))
    }

    fn continuation(&self, inst: Inst) -> Option<Continuation> {
        Some(self.code.call(&self.code.insts[inst.index()])?.continuation)
    }
}

impl regalloc2::Function for Problem<'_> {
    fn num_insts(&self) -> usize {
        self.code.insts.len()
    }

    fn num_blocks(&self) -> usize {
        self.code.blocks.len()
    }

    fn entry_block(&self) -> Block {
        Block::new(0)
    }

    fn block_insns(&self, block: Block) -> InstRange {
        let insts = &self.code.blocks[block.index()].insts;
        InstRange::new(Inst::new(insts.start as usize), Inst::new(insts.end as usize))
    }

    fn block_succs(&self, block: Block) -> &[Block] {
        self.code.successors(block.index())
    }

    fn block_preds(&self, block: Block) -> &[Block] {
        slice(&self.tables.predecessors, &self.tables.predecessor_ranges[block.index()])
    }

    fn block_params(&self, block: Block) -> &[VReg] {
        self.params(block.index())
    }

    fn is_ret(&self, inst: Inst) -> bool {
        matches!(self.code.insts[inst.index()].kind, Kind::Return | Kind::Unreachable)
            || matches!(self.continuation(inst), Some(Continuation::Tail(_)))
    }

    fn is_branch(&self, inst: Inst) -> bool {
        matches!(self.code.insts[inst.index()].kind, Kind::Jump | Kind::Branch(_) | Kind::Table(_) | Kind::IndirectJump)
            || matches!(self.continuation(inst), Some(Continuation::Unwinds(_)))
    }

    fn branch_blockparams(&self, block: Block, _: Inst, _: usize) -> &[VReg] {
        self.jump_args(block.index())
    }

    fn inst_operands(&self, inst: Inst) -> &[Operand] {
        self.operands(inst.index())
    }

    fn inst_clobbers(&self, inst: Inst) -> PRegSet {
        register_set(self.tables.demands[inst.index()].clobbers)
    }

    fn num_vregs(&self) -> usize {
        self.code.register_count
    }

    fn debug_value_labels(&self) -> &[(VReg, Inst, Inst, u32)] {
        &self.tables.watched
    }

    fn spillslot_size(&self, class: RegClass) -> usize {
        usize::from(self.code.spill_bytes(bank_of(class)) / 8)
    }

    fn is_block_cold(&self, block: Block) -> bool {
        self.code.blocks[block.index()].is_cold
    }
}
