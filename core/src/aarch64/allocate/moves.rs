//! The moves that take values between their homes and where instructions need them.

use regalloc2::{Allocation, Edit, Function, Inst, OperandConstraint, Output, ProgPoint, VReg};

use super::SCRATCH;
use super::homes::Homes;
use super::liveness::Liveness;
use super::problem::{Problem, fixed, is_result};
use crate::aarch64::inst::physical;
use crate::call::Register;
use crate::prelude::*;

/// Each from one register to another, all at once.
type Moves = Vec<(Register, Register)>;

fn place(register: Register) -> Allocation {
    Allocation::reg(physical(register))
}

/// Fills `output` as regalloc2 would.
pub fn write(problem: Problem<'_>, liveness: &Liveness, homes: &Homes, output: &mut Output) {
    output.num_spillslots = 0;
    output.edits.clear();
    output.allocs.clear();
    output.inst_alloc_offsets.clear();
    let mut mover = Mover { problem, homes, output, moves: Moves::new() };
    (0..problem.num_blocks()).for_each(|block| mover.block(liveness, block));

    output.debug_locations.clear();
    let located = liveness
        .watched_ranges
        .iter()
        .filter_map(|&(value, from, to)| Some((value.vreg() as u32, from, to, place(homes.of(value)?))));
    output.debug_locations.extend(located);
    output.debug_locations.order();
}

struct Mover<'a> {
    problem: Problem<'a>,
    homes: &'a Homes,
    output: &'a mut Output,
    moves: Moves,
}

impl Mover<'_> {
    fn add(&mut self, from: Option<Register>, to: Option<Register>) {
        if let Some(pair) = from.zip(to).filter(|(from, to)| from != to) {
            self.moves.push(pair);
        }
    }

    fn block(&mut self, liveness: &Liveness, block: usize) {
        let (problem, homes) = (self.problem, self.homes);
        let insts = problem.insts(block);
        let invoke = problem.invoke_before(block).map_or(&[][..], |invoke| problem.operands(invoke));
        let arrival = |value: VReg| {
            invoke
                .iter()
                .find(|operand| is_result(**operand) && operand.vreg() == value)
                .and_then(|&operand| fixed(operand))
        };
        // A block that only jumps passes an invoke's results straight on.
        let onward =
            problem.code.successors(block).first().filter(|_| insts.len() == 1 && !problem.jump_args(block).is_empty());
        for value in liveness.live_in(onward.map_or(block, |next| next.index())).filter(|_| !invoke.is_empty()) {
            self.add(arrival(value), homes.of(value));
        }
        for inst in insts.clone() {
            if onward.is_none() {
                self.flush(inst);
            }
            if inst + 1 == insts.end {
                for (arg, param) in problem.passed(block) {
                    self.add(onward.and_then(|_| arrival(arg)).or(homes.of(arg)), homes.of(param));
                }
            }
            self.inputs(inst);
            self.flush(inst);
            for &result in problem.operands(inst).iter().filter(|&&operand| is_result(operand) && inst + 1 < insts.end)
            {
                self.add(fixed(result), homes.of(result.vreg()));
            }
        }
    }

    fn inputs(&mut self, inst: usize) {
        let (problem, homes) = (self.problem, self.homes);
        let (operands, first) = (problem.operands(inst), self.output.allocs.len());
        self.output.inst_alloc_offsets.push(first as u32);
        for &operand in operands {
            let home = homes.of(operand.vreg());
            self.output.allocs.push(fixed(operand).or(home).map_or(Allocation::none(), place));
            self.add(home.filter(|_| !is_result(operand)), fixed(operand));
        }
        for (at, operand) in operands.iter().enumerate() {
            if let OperandConstraint::Reuse(input) = operand.constraint() {
                self.output.allocs[first + input] = self.output.allocs[first + at];
                self.add(homes.of(operands[input].vreg()), homes.of(operand.vreg()));
            }
        }
    }

    /// Puts the pending moves in front of an instruction, in an order that loses nothing.
    fn flush(&mut self, inst: usize) {
        let moves = &mut self.moves;
        while let Some(&(_, blocked)) = moves.first() {
            let is_safe = |&(_, to): &(Register, Register)| moves.iter().all(|&(from, _)| from != to);
            let (from, to) = moves.iter().position(is_safe).map(|at| moves.remove(at)).unwrap_or_else(|| {
                let scratch = SCRATCH[blocked.bank() as usize];
                moves.iter_mut().filter(|(from, _)| *from == blocked).for_each(|(from, _)| *from = scratch);
                (blocked, scratch)
            });
            self.output
                .edits
                .push((ProgPoint::before(Inst::new(inst)), Edit::Move { from: place(from), to: place(to) }));
        }
    }
}
