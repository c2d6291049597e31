//! Where each value is live, and which registers that rules out for it.

use regalloc2::{Function, Inst, Operand, OperandPos, ProgPoint, VReg};

use super::problem::{Demands, Problem, fixed, is_result};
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

/// Where a value that a debug record names is live.
pub struct WatchedRange {
    pub value: VReg,
    pub from: ProgPoint,
    pub until: ProgPoint,
}

#[derive(Default)]
pub struct Liveness {
    pub values: Vec<Value>,
    pub watched_ranges: Vec<WatchedRange>,
    /// For each operand, whether its value is dead after the instruction.
    is_last: Vec<bool>,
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
        for (value, ..) in problem.debug_value_labels() {
            self.values[value.vreg()].is_watched = true;
        }
        self.find_live_in(problem)?;
        for block in (0..problem.num_blocks()).rev() {
            self.walk(problem, block)?;
        }
        Some(())
    }

    pub fn live_in(&self, block: usize) -> impl Iterator<Item = VReg> {
        let range = self.live_in_starts[block] as usize..self.live_in_starts[block + 1] as usize;
        self.live_in[range].iter().map(|&(_, value)| value)
    }

    /// For each operand of the instruction, whether its value is dead afterwards.
    pub fn last_uses(&self, problem: Problem<'_>, inst: usize) -> &[bool] {
        let range = &problem.tables.operand_ranges[inst];
        &self.is_last[range.start as usize..range.end as usize]
    }

    /// Climbs from each use to its definition.
    fn find_live_in(&mut self, problem: Problem<'_>) -> Option<()> {
        let blocks = problem.num_blocks();
        self.live_in.clear();
        self.live_in_starts.clear();
        self.live_in_starts.resize(blocks + 1, 0);
        if blocks == 1 {
            return Some(());
        }

        // The uses come a value at a time, so one mark for each block says whether the climb has been there.
        let mut last_visitor = vec![VReg::invalid(); blocks];
        let mut pending = Vec::new();
        for (value, user) in self.uses_in_other_blocks(problem) {
            pending.push(user);
            while let Some(block) = pending.pop() {
                if block == self.values[value.vreg()].block || last_visitor[block as usize] == value {
                    continue;
                }
                last_visitor[block as usize] = value;
                self.live_in.push((block, value));
                let count = &mut self.live_in_starts[block as usize + 1];
                *count += 1;
                if *count as usize > MAX_LIVE {
                    return None;
                }
                pending.extend(problem.block_preds(regalloc2::Block(block)).iter().map(|from| from.0));
            }
        }

        // The counts become starts.
        self.live_in.order();
        for block in 0..blocks {
            self.live_in_starts[block + 1] += self.live_in_starts[block];
        }
        Some(())
    }

    /// Each value with each such block, sorted. It also notes the block that defines each value.
    fn uses_in_other_blocks(&mut self, problem: Problem<'_>) -> Vec<(VReg, u32)> {
        let mut uses = Vec::new();
        for block in 0..problem.num_blocks() {
            let number = block as u32;
            for param in problem.params(block) {
                self.values[param.vreg()].block = number;
            }
            for inst in problem.insts(block) {
                for &operand in problem.operands(inst) {
                    let data = &mut self.values[operand.vreg().vreg()];
                    if is_result(operand) {
                        data.block = number;
                    } else if data.block != number {
                        uses.push((operand.vreg(), number));
                    }
                }
            }
            for &arg in problem.jump_args(block) {
                if self.values[arg.vreg()].block != number {
                    uses.push((arg, number));
                }
            }
        }
        uses.order();
        uses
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
            self.watched_ranges.push(WatchedRange { value, from, until });
        }
        let at = self.live.iter().rposition(|&other| other == value).expect("a value with an open range is live");
        self.live.swap_remove(at);
        false
    }

    /// Goes through a block backwards.
    fn walk(&mut self, problem: Problem<'_>, block: usize) -> Option<()> {
        let insts = problem.insts(block);
        let before = |index| ProgPoint::before(Inst::new(index));
        self.live.clear();
        for successor in problem.code.successors(block) {
            for at in self.live_in_starts[successor.index()]..self.live_in_starts[successor.index() + 1] {
                let (_, value) = self.live_in[at as usize];
                self.revive(value, before(insts.end));
            }
        }

        let invoke = if problem.code.blocks[block].is_cold { problem.invoke_before(block) } else { None };
        for (arg, param) in problem.passed(block) {
            self.revive(arg, before(insts.end - 1));
            // If an exception stays where it arrives, the invokes that share a landing pad need no code of their own.
            match invoke.and_then(|invoke| problem.result(invoke, arg)) {
                Some(arrival) => self.values[param.vreg()].hint = fixed(arrival),
                None => self.values[arg.vreg()].partner = Some(param),
            }
        }

        for inst in insts.clone().rev() {
            if self.live.len() > MAX_LIVE {
                return None;
            }
            let demands = problem.tables.demands[inst];
            self.end_results(problem, inst);
            self.protect_survivors(problem.operands(inst), demands);
            self.start_inputs(problem, inst, demands);
        }
        while let Some(&value) = self.live.last() {
            self.kill(value, before(insts.start));
        }
        Some(())
    }

    fn end_results(&mut self, problem: Problem<'_>, inst: usize) {
        let first = problem.tables.operand_ranges[inst].start as usize;
        let here = Inst::new(inst);
        for (at, &operand) in problem.operands(inst).iter().enumerate() {
            if is_result(operand) {
                // A fixed result is moved to its own register in front of the next instruction.
                let is_moved = fixed(operand).is_some();
                let arrives = if is_moved { ProgPoint::before(here.next()) } else { ProgPoint::after(here) };
                self.is_last[first + at] = self.kill(operand.vreg(), arrives);
            }
        }
    }

    /// What is live across the instruction must keep out of the registers that it needs.
    fn protect_survivors(&mut self, operands: &[Operand], demands: Demands) {
        if demands.all() == Registers::NONE {
            return;
        }
        for &value in &self.live {
            // A register that is loaded with the value that lives in it stays as it is.
            let mut loaded = demands.loaded;
            for &operand in operands {
                if operand.vreg() == value
                    && let Some(register) = fixed(operand)
                {
                    loaded = loaded - register;
                }
            }
            let data = &mut self.values[value.vreg()];
            data.forbidden = data.forbidden | demands.results | demands.clobbers | loaded;
        }
    }

    fn start_inputs(&mut self, problem: Problem<'_>, inst: usize, demands: Demands) {
        let first = problem.tables.operand_ranges[inst].start as usize;
        let here = Inst::new(inst);
        let until = if demands.all() == Registers::NONE { ProgPoint::after(here) } else { ProgPoint::before(here) };
        let has_several_lines = matches!(problem.code.insts[inst].kind, Kind::AsmBlock(_));
        for (at, &operand) in problem.operands(inst).iter().enumerate() {
            if is_result(operand) {
                continue;
            }
            self.is_last[first + at] = self.revive(operand.vreg(), until);
            let data = &mut self.values[operand.vreg().vreg()];
            if let Some(register) = fixed(operand) {
                if data.hint.is_none() || !data.forbidden.contains(register) {
                    data.hint = Some(register);
                }
            } else if has_several_lines || operand.pos() == OperandPos::Late {
                // It may be read after the instruction has begun to write.
                data.forbidden = data.forbidden | demands.all();
            } else {
                data.forbidden = data.forbidden | demands.loaded;
            }
        }
    }
}
