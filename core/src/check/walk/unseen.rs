//! Code that the walk does not see: other units, other threads, the root's caller, and calls that were not entered.
//!
//! Whenever such code has a chance to run, it may resume any suspended coroutine that it can reach. The walk tries
//! that on a copy of the path, to see whether the coroutine uses something that is already dead. Then it loses track
//! of the coroutine, which may have finished.

use super::{DEEPEST, Trial, Walker};
use crate::check::library::is_destructor;
use crate::check::path::{Path, Status};
use crate::check::summary::Deeds;
use crate::check::value::{Id, Symbol, Val};
use crate::prelude::*;

const FUEL_FOR_A_TRIAL: u64 = 20_000;

/// How many objects are searched for a dead one, to see whether a trial is worth its cost.
const MOST_SEARCHED: usize = 200;

#[derive(Clone, Copy, PartialEq)]
pub enum Chance {
    /// The code may well resume them.
    Real,
    /// It may as well destroy them, or not run at all.
    Doubtful,
}

impl Walker<'_, '_> {
    /// What a destructor does to a coroutine is likelier to destroy it.
    pub(super) fn chance_here(&self) -> Chance {
        let is_destroying = self.stack.iter().any(|entered| is_destructor(self.module.symbol(entered.shape.function)));
        if is_destroying { Chance::Doubtful } else { Chance::Real }
    }

    /// Applies a summary.
    pub(super) fn assume_deeds(&mut self, path: &mut Path, deeds: Deeds, chance: Chance) {
        if deeds.contains(Deeds::LOCKS) {
            path.doubt_locks();
        }
        if deeds.contains(Deeds::CALLS_UNKNOWN) {
            path.has_threads = self.program.may_have_threads;
        }
        if deeds.intersects(Deeds::CALLS_UNKNOWN | Deeds::RESUMES) {
            path.notice_unseen_work();
        }
        if deeds.intersects(Deeds::RESUMES | Deeds::WAITS) {
            self.let_others_run(path, chance);
        } else if deeds.contains(Deeds::CALLS_UNKNOWN) {
            self.lose_parked(path, chance);
            self.disturb(path);
        } else if deeds.contains(Deeds::WRITES) {
            self.disturb(path);
        }
    }

    pub(super) fn let_others_run(&mut self, path: &mut Path, chance: Chance) {
        self.lose_exposed(path, chance);
        self.disturb(path);
    }

    /// An atomic load of what other threads can write may be the last of a loop that waits for them.
    pub(super) fn poll(&mut self, path: &mut Path, address: Val) {
        let is_shared = !self.symbols.is_made_here(address.base) || path.is_exposed(address.base);
        let is_static_guard = matches!(self.symbols[address.base], Symbol::Global(global) if self.module.symbol(global).starts_with("_ZGV"));
        if path.has_threads && is_shared && !is_static_guard {
            self.let_others_run(path, Chance::Real);
        }
    }

    pub(super) fn disturb(&mut self, path: &mut Path) {
        path.disturbed = path.tick();
        path.doubt_reachable_locks();
    }

    pub(super) fn lose_exposed(&mut self, path: &mut Path, chance: Chance) {
        self.lose_exposed_except(path, chance, &[]);
    }

    /// An `await_suspend` that passes its handle on is taken to leave the coroutine suspended.
    pub(super) fn lose_parked(&mut self, path: &mut Path, chance: Chance) {
        let suspending: Vec<Id> = path.watches.iter().map(|watch| watch.frame).collect();
        self.lose_exposed_except(path, chance, &suspending);
    }

    /// A handle that was read before a coroutine was exposed is not that coroutine's.
    pub(super) fn destroy_unknown(&mut self, path: &mut Path, handle: Val) {
        let is_newer =
            |frame: &Id| path.objects.get(frame).and_then(|object| object.exposed_before) > Some(handle.base);
        let newer: Vec<Id> = path.pending.iter().copied().filter(is_newer).collect();
        self.lose_exposed_except(path, Chance::Doubtful, &newer);
        self.disturb(path);
    }

    fn lose_exposed_except(&mut self, path: &mut Path, chance: Chance, spared: &[Id]) {
        let within_reach = |path: &Path| -> Vec<Id> {
            path.pending.iter().copied().filter(|frame| path.is_exposed(*frame) && !spared.contains(frame)).collect()
        };
        let mut frames = within_reach(path);
        if chance == Chance::Real {
            for &frame in &frames {
                self.try_resuming(path, frame);
            }
        }
        // What one coroutine holds, it may pass on or resume.
        while !frames.is_empty() {
            for frame in frames {
                self.lose(path, frame);
            }
            frames = within_reach(path);
        }
    }

    pub(super) fn lose(&mut self, path: &mut Path, frame: Id) {
        if path.status(frame) == Some(Status::Destroyed) {
            return;
        }
        path.set_status(frame, Status::Lost);
        let registers = core::mem::take(&mut path.coroutine_mut(frame).registers);
        for value in registers.values().chain([Val::of(frame)]) {
            self.expose(path, value);
        }
        self.disturb(path);
    }

    pub(super) fn try_resuming(&mut self, path: &Path, frame: Id) {
        let is_suspending = path.watches.iter().any(|watch| watch.frame == frame);
        let may_nest = self.trial.is_none() || self.has_fuel() && self.depth() < DEEPEST / 2;
        if !may_nest || is_suspending || !self.leads_to_the_dead(path, frame) {
            return;
        }
        let outer = self.trial;
        let deadline = self.deadline;
        let depth_below = self.depth_below;
        let was_cut_short = self.is_cut_short;
        if outer.is_none() {
            self.trial = Some(Trial { began: path.now, guesses: path.guesses });
            self.deadline = self.steps + FUEL_FOR_A_TRIAL;
        }
        self.depth_below = self.depth();
        let stack = core::mem::take(&mut self.stack);
        self.drive(Path { watches: Vec::new(), locks: Vec::new(), ..path.clone() }, frame);
        self.stack = stack;
        self.trial = outer;
        self.deadline = deadline;
        self.depth_below = depth_below;
        self.is_cut_short = was_cut_short;
    }

    fn leads_to_the_dead(&mut self, path: &Path, frame: Id) -> bool {
        let is_dead = |id: Id| path.objects.get(&id).is_some_and(|object| object.death.is_some());
        let mut seen: IndexSet<Id> = [frame].into_iter().collect();
        for next in 0..MOST_SEARCHED {
            let Some(&id) = seen.get_index(next) else { break };
            let Some(object) = path.objects.get(&id) else { continue };
            if object.death.is_some() {
                return true;
            }
            seen.extend(object.cells.0.iter().map(|cell| cell.value.base));
            // Registers still point to the coroutine's own temporaries when their statements are long over.
            let saved = object.coroutine.iter().flat_map(|coroutine| coroutine.registers.values());
            let is_spent = |other: Id| is_dead(other) && self.symbols.frame_of(other) == Some(id);
            seen.extend(
                saved.map(|value| value.base).filter(|&other| path.objects.contains_key(&other) && !is_spent(other)),
            );
        }
        false
    }
}
