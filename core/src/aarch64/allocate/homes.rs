//! Gives each value one register for life.
//!
//! In SSA form, two values are live together only if one is live where the other is defined. So a walk that meets
//! definitions before uses never has to revise a choice.

use regalloc2::{Function, Operand, OperandConstraint, OperandPos, VReg};

use super::liveness::Liveness;
use super::problem::{Problem, fixed, is_result};
use crate::aarch64::inst::{Kind, bank_of};
use crate::call::{Register, Registers};
use crate::prelude::*;

/// Free to use, and not wanted for arguments.
const TEMPORARIES: [Registers; 2] = [Registers::general(8, 15), Registers::vector(0, 7)];

#[derive(Clone, Copy, Default)]
struct Choice {
    home: Option<Register>,
    /// For a block parameter: the home of the first value passed to it.
    offered: Option<Register>,
    /// For a block parameter: how many values passed to it have no home yet.
    awaited: u32,
}

#[derive(Default)]
pub struct Homes {
    choices: Vec<Choice>,
    occupied: Registers,
    /// Callee-saved registers that cost nothing more to use.
    saved: Registers,
    /// The homes of loop variables whose next values are still to come.
    awaiting: Vec<VReg>,
}

impl Homes {
    pub fn of(&self, value: VReg) -> Option<Register> {
        self.choices[value.vreg()].home
    }

    /// `None` if some value finds no register.
    pub fn assign(&mut self, problem: Problem<'_>, liveness: &Liveness) -> Option<()> {
        self.choices.clear();
        self.choices.resize(liveness.values.len(), Choice::default());
        liveness
            .values
            .iter()
            .filter_map(|value| value.partner)
            .for_each(|param| self.choices[param.vreg()].awaited += 1);
        self.awaiting.clear();
        self.saved = Registers::NONE;
        for block in 0..problem.num_blocks() {
            self.occupied =
                liveness.live_in(block).try_fold(Registers::NONE, |all, value| Some(all | self.of(value)?.into()))?;
            // Those with a wish go first, so that no other takes their register.
            for has_wish in [true, false] {
                for &param in problem.params(block).iter().filter(|param| liveness.values[param.vreg()].is_used) {
                    let wish = self.choices[param.vreg()].offered.or(liveness.values[param.vreg()].hint);
                    let is_granted = wish
                        .is_some_and(|wish| !(self.occupied | liveness.values[param.vreg()].forbidden).contains(wish));
                    if self.of(param).is_none() && is_granted == has_wish {
                        self.choose(liveness, param, wish, Registers::NONE)?;
                        self.await_next(param);
                    }
                }
            }
            problem.insts(block).try_for_each(|inst| self.step(problem, liveness, inst))?;
        }
        Some(())
    }

    fn await_next(&mut self, param: VReg) {
        const MOST_AWAITED: usize = 16;
        if self.choices[param.vreg()].awaited > 0 && self.awaiting.len() < MOST_AWAITED {
            self.awaiting.push(param);
        }
    }

    fn step(&mut self, problem: Problem<'_>, liveness: &Liveness, inst: usize) -> Option<()> {
        let operands = problem.operands(inst);
        let with_last =
            || operands.iter().copied().zip(&liveness.is_last[problem.tables.operand_ranges[inst].start as usize..]);
        let (mut inputs, mut late_inputs, mut reserved) = (Registers::NONE, Registers::NONE, problem.clobbers(inst));
        for (operand, &is_last) in with_last() {
            fixed(operand).into_iter().for_each(|register| reserved.insert(register));
            if !is_result(operand) {
                let home = self.of(operand.vreg())?;
                inputs.insert(home);
                late_inputs = if operand.pos() == OperandPos::Late { late_inputs | home.into() } else { late_inputs };
                self.occupied = if is_last { self.occupied - home } else { self.occupied };
            }
        }
        let home_of = |homes: &Self, operand: &Operand| homes.of(operand.vreg());
        for (result, _) in with_last().filter(|&(operand, _)| is_result(operand) && fixed(operand).is_none()) {
            let (wish, avoided) = match result.constraint() {
                OperandConstraint::Reuse(input) => {
                    (home_of(self, &operands[input]), inputs - home_of(self, &operands[input])?)
                }
                _ if result.pos() == OperandPos::Early => (None, inputs),
                _ if matches!(problem.code.insts[inst].kind, Kind::Copy) => {
                    (home_of(self, &operands[1]), Registers::NONE)
                }
                _ => (None, late_inputs),
            };
            self.choose(liveness, result.vreg(), wish, avoided | reserved)?;
        }
        // A result that can stay where it arrives goes first.
        for stays in [true, false].into_iter().filter(|_| reserved != Registers::NONE) {
            for (result, _) in with_last().filter(|&(operand, &is_dead)| is_result(operand) && !is_dead) {
                let Some(arrival) = fixed(result).filter(|_| self.of(result.vreg()).is_none()) else { continue };
                if !stays || !liveness.values[result.vreg().vreg()].forbidden.contains(arrival) {
                    self.choose(liveness, result.vreg(), Some(arrival), Registers::NONE)?;
                }
            }
        }
        for (result, _) in with_last().filter(|&(operand, &is_dead)| is_result(operand) && is_dead) {
            self.occupied = self.of(result.vreg()).map_or(self.occupied, |home| self.occupied - home);
        }
        Some(())
    }

    fn choose(&mut self, liveness: &Liveness, value: VReg, wish: Option<Register>, avoided: Registers) -> Option<()> {
        let (data, bank) = (&liveness.values[value.vreg()], bank_of(value.class()));
        let free = Registers::usable(bank) - self.occupied - data.forbidden - avoided;
        let partner = data.partner.map(|partner| (&self.choices[partner.vreg()], &liveness.values[partner.vreg()]));
        let shared = partner.map_or(free, |(_, partner)| free - partner.forbidden);
        let partners_wish = partner.and_then(|(choice, partner)| choice.home.or(choice.offered).or(partner.hint));
        let wishes = [
            wish.filter(|&wish| shared.contains(wish)),
            partners_wish.filter(|&wish| shared.contains(wish)),
            wish,
            data.hint,
        ];
        let home = wishes.into_iter().flatten().find(|&wish| free.contains(wish)).or_else(|| {
            let unwanted =
                self.awaiting.iter().filter_map(|&param| self.of(param)).fold(shared, |rest, home| rest - home);
            let tiers = [
                TEMPORARIES[bank as usize],
                Registers::ALLOCATABLE - Registers::CALLEE_SAVED,
                self.saved,
                Registers::ALLOCATABLE,
            ];
            let cheap = tiers[..3].iter().map(|&tier| unwanted & tier);
            cheap
                .chain([shared, free].into_iter().flat_map(|set| tiers.map(|tier| set & tier)))
                .find_map(|set| set.iter().next())
        })?;
        self.choices[value.vreg()].home = Some(home);
        self.occupied.insert(home);
        self.saved = self.saved | (Registers::CALLEE_SAVED & home.into());
        if let Some(partner) = data.partner {
            let choice = &mut self.choices[partner.vreg()];
            (choice.offered, choice.awaited) = (choice.offered.or(Some(home)), choice.awaited - 1);
            self.awaiting.retain(|param| self.choices[param.vreg()].awaited > 0);
        }
        Some(())
    }
}
