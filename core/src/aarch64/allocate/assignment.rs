//! Gives each value one register for life.
//!
//! In SSA form, two values are live together only if one is live where the other is defined. So a walk that meets
//! definitions before uses never has to revise a choice.

use regalloc2::{Function, Operand, OperandConstraint, OperandPos, VReg};

use super::liveness::Liveness;
use super::problem::{Problem, fixed, is_result};
use crate::aarch64::inst::{Kind, bank_of};
use crate::call::{Bank, Register, Registers};
use crate::prelude::*;

/// Free to use, and not wanted for arguments.
const TEMPORARIES: [Registers; 2] = [Registers::general(8, 15), Registers::vector(0, 7)];

/// Each choice looks at all of them, so the limit keeps the work linear.
const MOST_LOOP_VARIABLES: usize = 16;

#[derive(Clone, Copy, Default)]
struct Choice {
    register: Option<Register>,
    /// For a block parameter: the register of the first value passed to it.
    offered: Option<Register>,
    /// For a block parameter: how many values passed to it have no register yet.
    awaited: u32,
}

#[derive(Default)]
pub struct Assignment {
    choices: Vec<Choice>,
    occupied: Registers,
    /// Callee-saved registers that cost nothing more to use.
    saved: Registers,
    /// Block parameters whose next values are still to come. Their registers are kept free for those, if possible.
    loop_variables: Vec<VReg>,
}

/// The registers that one instruction reads, and those that it needs for itself.
struct Inputs {
    all: Registers,
    /// Read after the results are written, so no result may take one.
    late: Registers,
    reserved: Registers,
}

impl Assignment {
    /// `None` for a value that nothing reads.
    pub fn of(&self, value: VReg) -> Option<Register> {
        self.choices[value.vreg()].register
    }

    /// `None` if some value finds no register.
    pub fn assign(&mut self, problem: Problem<'_>, liveness: &Liveness) -> Option<()> {
        self.choices.clear();
        self.choices.resize(liveness.values.len(), Choice::default());
        for value in &liveness.values {
            if let Some(param) = value.partner {
                self.choices[param.vreg()].awaited += 1;
            }
        }
        self.loop_variables.clear();
        self.saved = Registers::NONE;

        for block in 0..problem.num_blocks() {
            self.occupied = Registers::NONE;
            for value in liveness.live_in(block) {
                self.occupied.insert(self.of(value)?);
            }
            self.assign_params(problem.params(block), liveness)?;
            for inst in problem.insts(block) {
                self.assign_results(problem, liveness, inst)?;
            }
        }
        Some(())
    }

    fn assign_params(&mut self, params: &[VReg], liveness: &Liveness) -> Option<()> {
        // Those whose hint is free go first, so that no other takes their register.
        for is_first_round in [true, false] {
            for &param in params {
                let value = &liveness.values[param.vreg()];
                let choice = self.choices[param.vreg()];
                if !value.is_used || choice.register.is_some() {
                    continue;
                }
                let hint = choice.offered.or(value.hint);
                let is_hint_free = hint.is_some_and(|hint| !(self.occupied | value.forbidden).contains(hint));
                if is_hint_free != is_first_round {
                    continue;
                }
                self.choose(liveness, param, hint, Registers::NONE)?;
                if self.choices[param.vreg()].awaited > 0 && self.loop_variables.len() < MOST_LOOP_VARIABLES {
                    self.loop_variables.push(param);
                }
            }
        }
        Some(())
    }

    fn assign_results(&mut self, problem: Problem<'_>, liveness: &Liveness, inst: usize) -> Option<()> {
        let operands = problem.operands(inst);
        let is_last = liveness.last_uses(problem, inst);
        let inputs = self.release_inputs(problem, inst, is_last)?;

        for &result in operands {
            if is_result(result) && fixed(result).is_none() {
                self.assign_free_result(problem, liveness, inst, result, &inputs)?;
            }
        }
        if problem.tables.demands[inst].results != Registers::NONE {
            self.assign_fixed_results(liveness, operands, is_last)?;
        }

        // A result that nothing reads needs its register only during the instruction.
        for (&operand, &is_dead) in operands.iter().zip(is_last) {
            if is_result(operand)
                && is_dead
                && let Some(register) = self.of(operand.vreg())
            {
                self.occupied = self.occupied - register;
            }
        }
        Some(())
    }

    /// Frees the registers of the values that the instruction is the last to read.
    fn release_inputs(&mut self, problem: Problem<'_>, inst: usize, is_last: &[bool]) -> Option<Inputs> {
        let mut inputs =
            Inputs { all: Registers::NONE, late: Registers::NONE, reserved: problem.tables.demands[inst].all() };
        for (&operand, &is_last) in problem.operands(inst).iter().zip(is_last) {
            if is_result(operand) {
                continue;
            }
            let register = self.of(operand.vreg())?;
            inputs.all.insert(register);
            if operand.pos() == OperandPos::Late {
                inputs.late.insert(register);
            }
            if is_last {
                self.occupied = self.occupied - register;
            }
        }
        Some(inputs)
    }

    fn assign_free_result(
        &mut self,
        problem: Problem<'_>,
        liveness: &Liveness,
        inst: usize,
        result: Operand,
        inputs: &Inputs,
    ) -> Option<()> {
        let operands = problem.operands(inst);
        let mut hint = None;
        let avoided = if let OperandConstraint::Reuse(input) = result.constraint() {
            // That input is copied to the result's register first, which must not destroy another input.
            let reused = self.of(operands[input].vreg())?;
            hint = Some(reused);
            inputs.all - reused
        } else if result.pos() == OperandPos::Early {
            inputs.all
        } else if matches!(problem.code.insts[inst].kind, Kind::Copy) {
            hint = self.of(operands[1].vreg());
            Registers::NONE
        } else {
            inputs.late
        };
        self.choose(liveness, result.vreg(), hint, avoided | inputs.reserved)
    }

    fn assign_fixed_results(&mut self, liveness: &Liveness, operands: &[Operand], is_last: &[bool]) -> Option<()> {
        // A result that can stay where it arrives goes first, so that no other is moved there.
        for is_first_round in [true, false] {
            for (&operand, &is_dead) in operands.iter().zip(is_last) {
                let Some(arrival) = fixed(operand) else { continue };
                let value = operand.vreg();
                if !is_result(operand) || is_dead || self.of(value).is_some() {
                    continue;
                }
                let can_stay = !liveness.values[value.vreg()].forbidden.contains(arrival);
                if can_stay || !is_first_round {
                    self.choose(liveness, value, Some(arrival), Registers::NONE)?;
                }
            }
        }
        Some(())
    }

    fn choose(&mut self, liveness: &Liveness, value: VReg, hint: Option<Register>, avoided: Registers) -> Option<()> {
        let data = &liveness.values[value.vreg()];
        let bank = bank_of(value.class());
        let free = Registers::usable(bank) - self.occupied - data.forbidden - avoided;

        // A register that suits the block parameter too saves a move on the jump.
        let mut shared = free;
        let mut partners_hint = None;
        if let Some(param) = data.partner {
            let choice = &self.choices[param.vreg()];
            let partner = &liveness.values[param.vreg()];
            shared = free - partner.forbidden;
            partners_hint = choice.register.or(choice.offered).or(partner.hint);
        }
        let within = |hint: Option<Register>, set: Registers| hint.filter(|&register| set.contains(register));
        let hinted =
            within(hint, shared).or(within(partners_hint, shared)).or(within(hint, free)).or(within(data.hint, free));
        let register = hinted.or_else(|| self.cheapest(bank, shared, free))?;

        self.choices[value.vreg()].register = Some(register);
        self.occupied.insert(register);
        if Registers::CALLEE_SAVED.contains(register) {
            self.saved.insert(register);
        }
        if let Some(param) = data.partner {
            let choice = &mut self.choices[param.vreg()];
            choice.offered.get_or_insert(register);
            choice.awaited -= 1;
            self.loop_variables.retain(|param| self.choices[param.vreg()].awaited > 0);
        }
        Some(())
    }

    /// One of `preferred` if possible, or else of `free`.
    fn cheapest(&self, bank: Bank, preferred: Registers, free: Registers) -> Option<Register> {
        let without_a_save = [TEMPORARIES[bank as usize], Registers::ALLOCATABLE - Registers::CALLEE_SAVED, self.saved];
        let first_without_a_save = |set: Registers| without_a_save.iter().find_map(|&tier| (set & tier).iter().next());

        let mut unclaimed = preferred;
        for &param in &self.loop_variables {
            unclaimed = unclaimed - self.of(param).expect("it is listed once it has a register");
        }
        if let Some(register) = first_without_a_save(unclaimed) {
            return Some(register);
        }
        for set in [preferred, free] {
            let register = first_without_a_save(set).or((set & Registers::ALLOCATABLE).iter().next());
            if register.is_some() {
                return register;
            }
        }
        None
    }
}
