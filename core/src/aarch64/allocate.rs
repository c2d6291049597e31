//! Register allocation, by regalloc2.

use core::ops::Range;

use regalloc2::{
    Block, Ctx, Inst, InstRange, MachineEnv, Operand, OperandConstraint, OperandKind, Output, PRegSet, RegClass,
    RegallocOptions, VReg,
};

use super::code::{Code, Continuation, Part, append, slice};
use super::inst::{Arg, Kind, bank_of, physical, register_of};
use crate::call::{Bank, Register, Registers, Supported, Unsupported};
use crate::prelude::*;

/// The allocator breaks cycles of moves with these. x16 is the printer's, for offsets that fit no instruction.
const SCRATCH: [Register; 2] = [Register::x(17), Register::new(Bank::Vector, 31)];

/// Keeps its memory from one function to the next.
pub struct Allocator {
    machine: MachineEnv,
    context: Ctx,
    tables: Tables,
}

/// What regalloc2 wants as slices.
#[derive(Default)]
struct Tables {
    operands: Vec<Operand>,
    operand_ranges: Vec<Range<u32>>,
    clobbers: Vec<PRegSet>,
    predecessors: Vec<Block>,
    predecessor_ranges: Vec<Range<u32>>,
    watched: Vec<(VReg, Inst, Inst, u32)>,
}

fn register_set(registers: Registers) -> PRegSet {
    registers.iter().map(physical).collect()
}

impl Default for Allocator {
    fn default() -> Self {
        let usable = Registers::ALLOCATABLE - SCRATCH[1];
        let by_class = |registers: Registers| {
            [Registers::general(0, 31), Registers::vector(0, 31), Registers::NONE]
                .map(|bank| register_set(registers & bank))
        };
        let machine = MachineEnv {
            preferred_regs_by_class: by_class(usable - Registers::CALLEE_SAVED),
            non_preferred_regs_by_class: by_class(Registers::CALLEE_SAVED),
            scratch_by_class: [Some(physical(SCRATCH[0])), Some(physical(SCRATCH[1])), None],
            fixed_stack_slots: Vec::new(),
        };
        Self { machine, context: Ctx::default(), tables: Tables::default() }
    }
}

impl Allocator {
    /// In the result's debug locations, a label is the number of a virtual register that some debug record names.
    pub fn allocate(&mut self, code: &Code) -> Supported<&Output> {
        self.tables.fill(code);
        let function = Function { code, tables: &self.tables };
        let options =
            RegallocOptions { validate_ssa: cfg!(feature = "check-allocation"), ..RegallocOptions::default() };
        let output = regalloc2::run_with_ctx(&function, &self.machine, &options, &mut self.context)
            .map_err(|error| Unsupported::new(format!("code that cannot be given registers ({error})")))?;
        if cfg!(feature = "check-allocation") {
            let mut checker = regalloc2::checker::Checker::new(&function, &self.machine);
            checker.prepare(output);
            checker
                .run()
                .map_err(|errors| Unsupported::new(format!("an allocation that fails its check: {errors:?}")))?;
        }
        Ok(output)
    }
}

impl Tables {
    fn fill(&mut self, code: &Code) {
        self.fill_operands(code);
        self.fill_predecessors(code);
        self.watched.clear();
        let parts = code.bindings.iter().flat_map(|binding| binding.operands.iter().flatten());
        let registers =
            parts.filter_map(|part| if let Part::Reg(reg) | Part::Offset(reg, _) = part { Some(*reg) } else { None });
        self.watched.extend(registers.map(|reg| (reg, Inst::new(0), Inst::new(code.insts.len()), reg.vreg() as u32)));
        self.watched.sort_unstable();
        self.watched.dedup();
    }

    fn fill_operands(&mut self, code: &Code) {
        self.operands.clear();
        self.operand_ranges.clear();
        self.clobbers.clear();
        let mut latest = (Registers::NONE, PRegSet::empty());
        for inst in &code.insts {
            let range = append(&mut self.operands, code.args(inst).iter().filter_map(Arg::operand));
            let mut clobbers = code.clobbers(inst) - SCRATCH[1];
            if clobbers != Registers::NONE {
                if code.has_wide_vectors && code.call(inst).is_some() {
                    clobbers = clobbers | Registers::vector(0, 30);
                }
                if latest.0 != clobbers {
                    latest = (clobbers, register_set(clobbers));
                }
            }
            let mut set = if clobbers == Registers::NONE { PRegSet::empty() } else { latest.1 };
            for operand in slice(&self.operands, &range) {
                if let (OperandKind::Def, OperandConstraint::FixedReg(register)) =
                    (operand.kind(), operand.constraint())
                {
                    set.remove(register);
                }
            }
            self.clobbers.push(set);
            self.operand_ranges.push(range);
        }
    }

    fn fill_predecessors(&mut self, code: &Code) {
        let ranges = &mut self.predecessor_ranges;
        ranges.clear();
        ranges.resize(code.blocks.len(), 0..0);
        code.successors.iter().for_each(|to| ranges[to.index()].end += 1);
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

/// The registers that the allocated code writes, which the prologue saves if the convention says so.
pub fn written_registers(code: &Code, output: &Output) -> Registers {
    let mut written = Registers::NONE;
    for (index, inst) in code.insts.iter().enumerate().filter(|(_, inst)| !matches!(inst.kind, Kind::Define)) {
        written = written | code.clobbers(inst);
        let operands = code.args(inst).iter().filter_map(Arg::operand).zip(output.inst_allocs(Inst::new(index)));
        let results = operands.filter(|(operand, _)| operand.kind() == OperandKind::Def);
        results.filter_map(|(_, place)| place.as_reg()).for_each(|register| written.insert(register_of(register)));
    }
    let moved = output.edits.iter().filter_map(|(_, regalloc2::Edit::Move { to, .. })| to.as_reg());
    moved.for_each(|register| written.insert(register_of(register)));
    written
}

struct Function<'a> {
    code: &'a Code,
    tables: &'a Tables,
}

impl Function<'_> {
    fn continuation(&self, inst: Inst) -> Option<Continuation> {
        Some(self.code.call(&self.code.insts[inst.index()])?.continuation)
    }
}

impl regalloc2::Function for Function<'_> {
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
        slice(&self.code.block_values, &self.code.blocks[block.index()].params)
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
        slice(&self.code.block_values, &self.code.blocks[block.index()].jump_args)
    }

    fn inst_operands(&self, inst: Inst) -> &[Operand] {
        slice(&self.tables.operands, &self.tables.operand_ranges[inst.index()])
    }

    fn inst_clobbers(&self, inst: Inst) -> PRegSet {
        self.tables.clobbers[inst.index()]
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
