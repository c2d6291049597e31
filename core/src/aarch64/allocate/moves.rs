//! The moves that take values between their registers and where instructions need them.

use regalloc2::{Allocation, Edit, Function, Inst, OperandConstraint, Output, ProgPoint, VReg};

use super::SCRATCH;
use super::assignment::Assignment;
use super::liveness::Liveness;
use super::problem::{Problem, fixed, is_result};
use crate::aarch64::inst::{physical, register_of};
use crate::call::{Register, Registers};
use crate::prelude::*;

#[derive(Clone, Copy)]
struct Move {
    from: Register,
    to: Register,
}

fn place(register: Register) -> Allocation {
    Allocation::reg(physical(register))
}

/// Fills `output` as regalloc2 would.
pub fn write(problem: Problem<'_>, liveness: &Liveness, assignment: &Assignment, output: &mut Output) {
    output.num_spillslots = 0;
    output.edits.clear();
    output.allocs.clear();
    output.inst_alloc_offsets.clear();
    let mut mover = Mover { problem, assignment, output, pending: Vec::new() };
    for block in 0..problem.num_blocks() {
        mover.block(liveness, block);
    }

    output.debug_locations.clear();
    for range in &liveness.watched_ranges {
        if let Some(register) = assignment.of(range.value) {
            output.debug_locations.push((range.value.vreg() as u32, range.from, range.until, place(register)));
        }
    }
    output.debug_locations.order();
}

struct Mover<'a> {
    problem: Problem<'a>,
    assignment: &'a Assignment,
    output: &'a mut Output,
    /// These take effect all at once.
    pending: Vec<Move>,
}

impl Mover<'_> {
    /// Either end is missing where a value needs no particular register, or is never read.
    fn add(&mut self, from: Option<Register>, to: Option<Register>) {
        if let (Some(from), Some(to)) = (from, to)
            && from != to
        {
            self.pending.push(Move { from, to });
        }
    }

    fn block(&mut self, liveness: &Liveness, block: usize) {
        let problem = self.problem;
        let assignment = self.assignment;
        let insts = problem.insts(block);

        // An invoke ends its block, so its results are moved in the next. One that only jumps passes them straight on.
        let invoke = problem.invoke_before(block);
        let arrival = |value: VReg| fixed(problem.result(invoke?, value)?);
        let only_jumps = insts.len() == 1 && !problem.jump_args(block).is_empty();
        if invoke.is_some() {
            let reader = if only_jumps { problem.code.successors(block)[0].index() } else { block };
            for value in liveness.live_in(reader) {
                self.add(arrival(value), assignment.of(value));
            }
        }

        for inst in insts.clone() {
            if !only_jumps {
                self.flush(inst);
            }
            let is_terminator = inst + 1 == insts.end;
            if is_terminator {
                for (arg, param) in problem.passed(block) {
                    let unmoved = if only_jumps { arrival(arg) } else { None };
                    self.add(unmoved.or(assignment.of(arg)), assignment.of(param));
                }
            }
            self.inputs(inst);
            self.flush(inst);
            if is_terminator || problem.tables.demands[inst].results == Registers::NONE {
                continue;
            }
            for &operand in problem.operands(inst) {
                if is_result(operand) {
                    self.add(fixed(operand), assignment.of(operand.vreg()));
                }
            }
        }
    }

    fn inputs(&mut self, inst: usize) {
        let problem = self.problem;
        let assignment = self.assignment;
        let operands = problem.operands(inst);
        let first = self.output.allocs.len();
        self.output.inst_alloc_offsets.push(first as u32);
        let mut reuses_an_input = false;
        for &operand in operands {
            let mut register = assignment.of(operand.vreg());
            match operand.constraint() {
                OperandConstraint::FixedReg(demanded) => {
                    let demanded = Some(register_of(demanded));
                    if !is_result(operand) {
                        self.add(register, demanded);
                    }
                    register = demanded;
                }
                OperandConstraint::Reuse(_) => reuses_an_input = true,
                _ => {}
            }
            self.output.allocs.push(register.map_or(Allocation::none(), place));
        }
        if !reuses_an_input {
            return;
        }
        for (at, operand) in operands.iter().enumerate() {
            if let OperandConstraint::Reuse(input) = operand.constraint() {
                self.output.allocs[first + input] = self.output.allocs[first + at];
                self.add(assignment.of(operands[input].vreg()), assignment.of(operand.vreg()));
            }
        }
    }

    /// Puts the pending moves in front of an instruction, in an order that loses nothing.
    #[inline]
    fn flush(&mut self, inst: usize) {
        while !self.pending.is_empty() {
            let is_read = |register: Register| self.pending.iter().any(|other| other.from == register);
            let next = match self.pending.iter().position(|candidate| !is_read(candidate.to)) {
                Some(at) => self.pending.remove(at),
                None => self.break_cycle(),
            };
            let edit = Edit::Move { from: place(next.from), to: place(next.to) };
            self.output.edits.push((ProgPoint::before(Inst::new(inst)), edit));
        }
    }

    /// Every pending move would overwrite the source of another, so one source is set aside.
    fn break_cycle(&mut self) -> Move {
        let blocked = self.pending[0].to;
        let scratch = SCRATCH[blocked.bank() as usize];
        for pending in &mut self.pending {
            if pending.from == blocked {
                pending.from = scratch;
            }
        }
        Move { from: blocked, to: scratch }
    }
}
