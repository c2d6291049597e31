//! Where each value is live, and which registers that rules out for it.

use regalloc2::{Function, Inst, OperandPos, ProgPoint, VReg};

use super::problem::{Problem, fixed, is_result};
use crate::aarch64::inst::Kind;
use crate::call::{Register, Registers};
use crate::prelude::*;

/// More values than there are registers. The limit also keeps the work linear.
const MAX_LIVE: usize = 64;

#[derive(Clone, Copy, Default)]
pub struct Value {
    /// What is overwritten while it is live.
    pub forbidden: Registers,
    /// Where its next use wants it.
    pub hint: Option<Register>,
    /// The block parameter that it becomes.
    pub partner: Option<VReg>,
    pub is_used: bool,
    block: u32,
    is_watched: bool,
    /// While the walk has it live: where its range ends.
    live_until: Option<ProgPoint>,
}

#[derive(Default)]
pub struct Liveness {
    pub values: Vec<Value>,
    /// For each operand, whether its value is dead after the instruction.
    pub is_last: Vec<bool>,
    /// The ranges of the values that debug records name.
    pub watched_ranges: Vec<(VReg, ProgPoint, ProgPoint)>,
    /// Sorted by block.
    live_in: Vec<(u32, VReg)>,
    live_in_starts: Vec<u32>,
    live: Vec<VReg>,
}

impl Liveness {
    /// `None` if too much is live at once.
    pub fn compute(&mut self, problem: Problem<'_>) -> Option<()> {
        self.values.clear();
        self.values.resize(problem.code.register_count, Value::default());
        self.is_last.clear();
        self.is_last.resize(problem.tables.operands.len(), false);
        self.watched_ranges.clear();
        problem.debug_value_labels().iter().for_each(|entry| self.values[entry.0.vreg()].is_watched = true);
        self.find_live_in(problem)?;
        (0..problem.num_blocks()).rev().try_for_each(|block| self.walk(problem, block))
    }

    pub fn live_in(&self, block: usize) -> impl Iterator<Item = VReg> {
        self.live_in[self.live_in_starts[block] as usize..self.live_in_starts[block + 1] as usize]
            .iter()
            .map(|entry| entry.1)
    }

    /// Climbs from each use to its definition.
    fn find_live_in(&mut self, problem: Problem<'_>) -> Option<()> {
        let (blocks, mut distant_uses) = (problem.num_blocks(), Vec::new());
        for block in (0..blocks).filter(|_| blocks > 1) {
            problem.params(block).iter().for_each(|param| self.values[param.vreg()].block = block as u32);
            let operands = problem
                .insts(block)
                .flat_map(|inst| problem.operands(inst))
                .map(|&operand| (operand.vreg(), is_result(operand)));
            for (value, is_defined) in operands.chain(problem.jump_args(block).iter().map(|&arg| (arg, false))) {
                if is_defined {
                    self.values[value.vreg()].block = block as u32;
                } else if self.values[value.vreg()].block != block as u32 {
                    distant_uses.push((value, block as u32));
                }
            }
        }
        distant_uses.order();
        self.live_in.clear();
        self.live_in_starts.clear();
        self.live_in_starts.resize(blocks + 1, 0);
        let (mut latest, mut stack) =
            (if distant_uses.is_empty() { Vec::new() } else { vec![VReg::invalid(); blocks] }, Vec::new());
        for (value, user) in distant_uses {
            stack.push(user);
            while let Some(block) = stack.pop() {
                if block != self.values[value.vreg()].block
                    && core::mem::replace(&mut latest[block as usize], value) != value
                {
                    self.live_in.push((block, value));
                    self.live_in_starts[block as usize + 1] += 1;
                    (self.live_in_starts[block as usize + 1] as usize <= MAX_LIVE).then_some(())?;
                    stack.extend(problem.block_preds(regalloc2::Block(block)).iter().map(|from| from.0));
                }
            }
        }
        self.live_in.order();
        (0..blocks).for_each(|block| self.live_in_starts[block + 1] += self.live_in_starts[block]);
        Some(())
    }

    /// Returns whether it was dead.
    fn revive(&mut self, value: VReg, until: ProgPoint) -> bool {
        let data = &mut self.values[value.vreg()];
        let was_dead = data.live_until.is_none();
        if was_dead {
            (data.live_until, data.is_used) = (Some(until), true);
            self.live.push(value);
        }
        was_dead
    }

    /// Returns whether it was dead already.
    fn kill(&mut self, value: VReg, from: ProgPoint) -> bool {
        let data = &mut self.values[value.vreg()];
        let Some(until) = data.live_until.take() else { return true };
        if data.is_watched && from < until {
            self.watched_ranges.push((value, from, until));
        }
        self.live.iter().rposition(|&other| other == value).map(|at| self.live.swap_remove(at)).is_none()
    }

    fn walk(&mut self, problem: Problem<'_>, block: usize) -> Option<()> {
        let (insts, before) = (problem.insts(block), |index| ProgPoint::before(Inst::new(index)));
        self.live.clear();
        for successor in problem.code.successors(block).iter().map(|successor| successor.index()) {
            for at in self.live_in_starts[successor]..self.live_in_starts[successor + 1] {
                self.revive(self.live_in[at as usize].1, before(insts.end));
            }
        }
        let invoke = problem.invoke_before(block).filter(|_| problem.code.blocks[block].is_cold);
        for (arg, param) in problem.passed(block) {
            self.revive(arg, before(insts.end - 1));
            // If an exception stays where it arrives, the invokes that share a landing pad need no code of their own.
            match invoke.and_then(|invoke| {
                problem.operands(invoke).iter().find(|operand| is_result(**operand) && operand.vreg() == arg)
            }) {
                Some(&arrival) => self.values[param.vreg()].hint = fixed(arrival),
                None => self.values[arg.vreg()].partner = Some(param),
            }
        }
        for inst in insts.clone().rev() {
            (self.live.len() <= MAX_LIVE).then_some(())?;
            self.step(problem, inst);
        }
        while let Some(&value) = self.live.last() {
            self.kill(value, before(insts.start));
        }
        Some(())
    }

    fn step(&mut self, problem: Problem<'_>, inst: usize) {
        let (operands, first) = (problem.operands(inst), problem.tables.operand_ranges[inst].start as usize);
        let (clobbers, here) = (problem.clobbers(inst), Inst::new(inst));
        let (mut written, mut loaded) = (clobbers, Registers::NONE);
        for (at, &operand) in operands.iter().enumerate() {
            if is_result(operand) {
                let arrives =
                    if fixed(operand).is_some() { ProgPoint::before(here.next()) } else { ProgPoint::after(here) };
                self.is_last[first + at] = self.kill(operand.vreg(), arrives);
            }
            fixed(operand)
                .into_iter()
                .for_each(|register| if is_result(operand) { &mut written } else { &mut loaded }.insert(register));
        }
        let is_constrained = written | loaded != Registers::NONE;
        for &value in self.live.iter().filter(|_| is_constrained) {
            // A register that is loaded with the value that lives in it stays as it is.
            let own = operands.iter().filter(|operand| operand.vreg() == value).filter_map(|&operand| fixed(operand));
            let data = &mut self.values[value.vreg()];
            data.forbidden = data.forbidden | written | own.fold(loaded, |rest, register| rest - register);
        }
        for (at, &operand) in operands.iter().enumerate().filter(|(_, operand)| !is_result(**operand)) {
            self.is_last[first + at] = self
                .revive(operand.vreg(), if is_constrained { ProgPoint::before(here) } else { ProgPoint::after(here) });
            let data = &mut self.values[operand.vreg().vreg()];
            match fixed(operand) {
                Some(register) if data.hint.is_none() || !data.forbidden.contains(register) => {
                    data.hint = Some(register)
                }
                Some(_) => {}
                None if matches!(problem.code.insts[inst].kind, Kind::Template(_))
                    || operand.pos() == OperandPos::Late =>
                {
                    data.forbidden = data.forbidden | loaded | written;
                }
                None => data.forbidden = data.forbidden | loaded,
            }
        }
    }
}
