//! A loop is walked for a few laps. Then what changed in the last one becomes unknown, and there is one lap more.

use alloc::rc::Rc;

use super::State;
use super::activation::Activation;
use super::unseen::Chance;
use crate::check::path::{Object, Path, Registers, SharedMap, Time};
use crate::check::summary::Deeds;
use crate::check::value::Val;
use crate::ir::{Block, Op};
use crate::prelude::*;

/// While every branch is known, and once one has been guessed.
const SURE_LAPS: u32 = 40;
const GUESSED_LAPS: u32 = 3;

#[derive(Clone)]
pub(super) struct Lap {
    header: Block,
    count: u32,
    guessed: u32,
    /// The path's count of forks, and when unseen code last ran.
    doubts: (u32, Time),
    /// As the lap began; `None` for the last lap.
    before: Option<Rc<Snapshot>>,
}

struct Snapshot {
    objects: SharedMap<Object>,
    registers: Registers,
}

impl Activation<'_, '_, '_> {
    /// Says whether the path may take the edge.
    pub(super) fn count_lap(&mut self, state: &mut State, from: Block, to: Block) -> bool {
        let position = state.loops.iter().position(|lap| lap.header == to);
        if self.shape.rank(to) > self.shape.rank(from) {
            if let Some(position) = position {
                state.loops.remove(position);
            }
            return true;
        }
        let mut lap =
            Lap { header: to, count: 1, guessed: 0, doubts: (state.path.forks, state.path.disturbed), before: None };
        if let Some(position) = position {
            let last = state.loops.remove(position);
            let Some(before) = last.before else { return false };
            lap.count += last.count;
            lap.guessed = last.guessed + u32::from(last.doubts != lap.doubts);
            if lap.count >= SURE_LAPS || lap.guessed + 1 >= GUESSED_LAPS || !self.walker.has_fuel() {
                self.widen(state, &before, from, to);
                state.loops.push(lap);
                return true;
            }
        }
        lap.before =
            Some(Rc::new(Snapshot { objects: state.path.objects.clone(), registers: state.registers.clone() }));
        state.loops.push(lap);
        true
    }

    fn widen(&mut self, state: &mut State, before: &Snapshot, latch: Block, header: Block) {
        state.path.forks += 1;
        let shape = self.shape.clone();
        let mut deeds = Deeds::empty();
        for inst in shape.loop_insts(header, latch) {
            deeds |= self.walker.program.deeds_of(shape.body, inst);
            let data = &shape.body[inst];
            let carried = match data.op {
                Op::Store { .. } => shape.slot(data.args[1]),
                Op::Phi => Some(inst),
                _ => None,
            };
            if let Some(register) = carried {
                let value =
                    self.widened(&mut state.path, before.registers.get(register), state.registers.get(register));
                state.registers.set(register, value);
            }
        }
        self.widen_memory(&mut state.path, before);
        let path = &mut state.path;
        if deeds.contains(Deeds::LOCKS) {
            path.doubt_locks();
        }
        // The laps that are skipped might have resumed anything.
        if deeds.contains(Deeds::RESUMES) {
            for frame in path.pending.clone() {
                self.walker.expose(path, Val::of(frame));
            }
        }
        if deeds.intersects(Deeds::LETS_RUN) {
            self.walker.lose_parked(
                path,
                if deeds.contains(Deeds::RESUMES) { Chance::Doubtful } else { self.walker.chance_here() },
            );
        }
    }

    fn widen_memory(&mut self, path: &mut Path, before: &Snapshot) {
        let mut changes = Vec::new();
        for (id, object) in path.objects.iter().filter(|(_, object)| !object.cells.0.is_empty()) {
            let Some(old) = before.objects.get(id).filter(|&old| !core::ptr::eq(old, object)) else { continue };
            for (index, cell) in object.cells.0.iter().enumerate() {
                let old = old.cells.read(&mut self.walker.symbols, cell.offset, cell.size);
                changes.extend(old.filter(|&old| old != cell.value).map(|old| (*id, index, old, cell.value)));
            }
        }
        self.walker.steps += path.objects.size() as u64 / 8;
        for (id, index, old, new) in changes {
            let value = self.widened(path, old, new);
            path.objects.get_mut(&id).expect("it was just seen").cells.0[index].value = value;
        }
    }

    fn widened(&mut self, path: &mut Path, old: Val, new: Val) -> Val {
        if old == new || new == Val::UNSET {
            return new;
        }
        if old.base == new.base && self.walker.symbols.is_made_here(new.base) {
            return new.vague();
        }
        self.walker.expose(path, new);
        self.walker.symbols.unknown()
    }
}
