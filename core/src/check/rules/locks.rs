//! A thread's mutex that is held at a suspend. Guards need no rule: their own code is walked.

use crate::check::path::Path;
use crate::check::value::{Id, Symbol, Val};
use crate::check::walk::Walker;
use crate::check::{Access, Hazard, HeldLock, Site};

#[derive(Clone)]
pub struct Held {
    mutex: Val,
    /// The coroutine that holds it, and where that locked it.
    by: Option<(Id, Site)>,
    /// Unseen code may have unlocked it. Then only a later unlock shows that it did not.
    is_doubtful: bool,
    crossed: Option<Site>,
    /// The local variable that the coroutine locked it through.
    guard: Option<Id>,
}

impl Held {
    /// Tells paths apart.
    pub fn stage(&self) -> [bool; 2] {
        [self.is_doubtful, self.crossed.is_some()]
    }
}

impl Path {
    /// Nobody else unlocks a guard's mutex.
    pub fn doubt_reachable_locks(&mut self) {
        for index in 0..self.locks.len() {
            self.locks[index].is_doubtful |= self.locks[index].guard.is_none_or(|guard| self.is_exposed(guard));
        }
    }

    pub fn doubt_locks(&mut self) {
        for held in &mut self.locks {
            held.is_doubtful = true;
        }
    }
}

impl Walker<'_, '_> {
    pub fn lock(&mut self, path: &mut Path, mutex: Val) {
        self.notice_handshake(path, mutex);
        self.touch_only_if_dead(path, mutex, Access::Use);
        path.locks.retain(|held| held.mutex != mutex || held.crossed.is_none());
        let by = self.running().map(|(depth, frame)| (frame, self.first_users_site(depth)));
        let subject = self.running().map(|(depth, _)| self.stack[depth].subject.base);
        let guard = subject.filter(|&id| matches!(self.symbols[id], Symbol::Local(..)));
        path.locks.push(Held { mutex, by, is_doubtful: false, crossed: None, guard });
    }

    pub fn unlock(&mut self, path: &mut Path, mutex: Val) {
        self.touch_only_if_dead(path, mutex, Access::Use);
        self.notice_unlock(path);
        if let Some(index) = path.locks.iter().rposition(|held| held.mutex == mutex) {
            let held = path.locks.remove(index);
            if let (Some((_, locked)), Some(suspend)) = (held.by, held.crossed) {
                self.report(Hazard::Lock(HeldLock { locked, suspend }));
            }
            return;
        }
        // The same mutex may go by two names.
        let is_unsure = |mutex: Val| self.symbols.is_unknown(mutex.base) || mutex.offset().is_none();
        let is_global = |mutex: Val| matches!(self.symbols[mutex.base], Symbol::Global(_));
        if let Some(index) =
            path.locks.iter().rposition(|held| is_unsure(mutex) || is_unsure(held.mutex) || !is_global(mutex))
        {
            path.locks.remove(index);
        }
    }

    pub fn notice_suspend(&mut self, path: &mut Path, frame: Id, is_final: bool) {
        let suspend = self.top().site();
        for held in &mut path.locks {
            let Some((_, locked)) = held.by.filter(|&(holder, _)| holder == frame) else { continue };
            if is_final {
                // It has returned the guard to whoever awaits it.
                held.by = self.symbols.start_of(frame).creator.map(|creator| (creator, locked));
            } else if held.crossed.is_none() {
                held.crossed = Some(suspend);
                if !held.is_doubtful {
                    self.report(Hazard::Lock(HeldLock { locked, suspend }));
                }
            }
        }
    }
}
