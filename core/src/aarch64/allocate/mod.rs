//! Register allocation.
//!
//! Nearly every function lets each value keep one register for its whole life. That is quick to find and leaves
//! the fewest moves, so it is tried first. regalloc2 takes the functions that need splitting or spilling, and its
//! checker judges the results of both.

mod assignment;
mod liveness;
mod moves;
mod problem;

use regalloc2::{Ctx, Edit, Inst, MachineEnv, OperandKind, Output, RegallocOptions};

use self::assignment::Assignment;
use self::liveness::Liveness;
use self::problem::{Problem, Tables, register_set};
use super::code::Code;
use super::inst::{Arg, Kind, physical, register_of};
use crate::call::{Bank, Register, Registers, Supported, Unsupported};
use crate::prelude::*;

/// For each bank, what breaks a cycle of moves. x16 is the printer's, for offsets that fit no instruction.
const SCRATCH: [Register; 2] = [Register::x(17), Register::new(Bank::Vector, 31)];

/// Keeps its memory from one function to the next.
pub struct Allocator {
    machine: MachineEnv,
    context: Ctx,
    tables: Tables,
    liveness: Liveness,
    assignment: Assignment,
}

impl Default for Allocator {
    fn default() -> Self {
        let by_class = |registers: Registers| {
            [Registers::usable(Bank::General), Registers::usable(Bank::Vector), Registers::NONE]
                .map(|bank| register_set(registers & bank))
        };
        let machine = MachineEnv {
            preferred_regs_by_class: by_class(Registers::ALLOCATABLE - Registers::CALLEE_SAVED),
            non_preferred_regs_by_class: by_class(Registers::CALLEE_SAVED),
            scratch_by_class: [Some(physical(SCRATCH[0])), Some(physical(SCRATCH[1])), None],
            fixed_stack_slots: Vec::new(),
        };
        Self {
            machine,
            context: Ctx::default(),
            tables: Tables::default(),
            liveness: Liveness::default(),
            assignment: Assignment::default(),
        }
    }
}

impl Registers {
    fn usable(bank: Bank) -> Self {
        Self::ALLOCATABLE & if bank == Bank::General { Self::general(0, 30) } else { Self::vector(0, 30) }
    }
}

impl Allocator {
    /// In the result's debug locations, a label is the number of a virtual register that some debug record names.
    pub fn allocate(&mut self, code: &Code) -> Supported<&Output> {
        self.tables.fill(code);
        let problem = Problem { code, tables: &self.tables };
        let refused = |error| Unsupported::new(format!("code that cannot be given registers ({error})"));
        if self.liveness.compute(problem).is_some() && self.assignment.assign(problem, &self.liveness).is_some() {
            moves::write(problem, &self.liveness, &self.assignment, &mut self.context.output);
        } else {
            regalloc2::run_with_ctx(&problem, &self.machine, &RegallocOptions::default(), &mut self.context)
                .map_err(refused)?;
        }
        if cfg!(feature = "check-allocation") {
            let mut checker = regalloc2::checker::Checker::new(&problem, &self.machine);
            checker.prepare(&self.context.output);
            checker
                .run()
                .map_err(|errors| Unsupported::new(format!("an allocation that fails its check: {errors:?}")))?;
        }
        Ok(&self.context.output)
    }
}

/// The registers that one instruction destroys, or leaves its results in.
pub fn written_by(code: &Code, output: &Output, index: usize) -> Registers {
    let inst = &code.insts[index];
    let mut written = code.clobbers(inst);
    let operands = code.args(inst).iter().filter_map(Arg::operand);
    for (operand, place) in operands.zip(output.inst_allocs(Inst::new(index))) {
        if operand.kind() == OperandKind::Def
            && let Some(register) = place.as_reg()
        {
            written.insert(register_of(register));
        }
    }
    written
}

/// The registers that the allocated code writes, which the prologue saves if the convention says so.
pub fn written_registers(code: &Code, output: &Output) -> Registers {
    let mut written = Registers::NONE;
    for (index, inst) in code.insts.iter().enumerate() {
        if !matches!(inst.kind, Kind::Define) {
            written = written | written_by(code, output, index);
        }
    }
    for (_, Edit::Move { to, .. }) in &output.edits {
        if let Some(register) = to.as_reg() {
            written.insert(register_of(register));
        }
    }
    written
}
