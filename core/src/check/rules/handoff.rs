//! An `await_suspend` that touches its frame after it has let go of the handle.
//!
//! After a `resume` or `destroy`, the walk has seen what died. After a hand-over to another thread any touch is a
//! race, unless what follows shows that the other thread cannot have resumed yet. So that verdict waits for the end.

use crate::check::path::Path;
use crate::check::value::{Id, Symbol, Val};
use crate::check::walk::Walker;
use crate::check::{Access, Handoff, Hazard, Release, Site};
use crate::prelude::*;

#[derive(Clone)]
pub struct Watch {
    pub frame: Id,
    pub awaiter: Option<Id>,
    /// The coroutine's position on the stack.
    depth: usize,
    /// The first symbol that was made during the call.
    first_new: Id,
    /// The handle, and the objects that have been made to lead to it.
    carriers: Vec<Id>,
    /// A hand-over that takes effect when the mutex is unlocked.
    under_lock: Option<(Release, Site)>,
    handed_over: Option<(Release, Site)>,
    /// The first `resume` or `destroy`.
    released: Option<(Release, Site)>,
    race: Option<Handoff>,
}

impl Watch {
    /// Tells paths apart.
    pub fn stage(&self) -> [bool; 3] {
        [self.under_lock.is_some(), self.handed_over.is_some(), self.race.is_some()]
    }

    fn acquit(&mut self) {
        self.handed_over = None;
        self.race = None;
    }
}

impl Path {
    /// Putting the handle somewhere may only have prepared for what this call starts.
    pub fn notice_unseen_work(&mut self) {
        if let Some(watch) = self.watches.last_mut() {
            watch.acquit();
        }
    }
}

impl Walker<'_, '_> {
    pub fn begin_watch(&mut self, path: &mut Path, frame: Id) {
        let promise = path.coroutine(frame).and_then(|coroutine| coroutine.promise);
        path.watches.push(Watch {
            frame,
            awaiter: None,
            depth: self.stack.len() - 1,
            first_new: self.symbols.next(),
            carriers: promise.into_iter().chain([frame]).collect(),
            under_lock: None,
            handed_over: None,
            released: None,
            race: None,
        });
    }

    /// A transfer to another coroutine suggests that the handle was stored for that one to find.
    pub fn end_watch(&mut self, path: &mut Path, goes_nowhere: bool) {
        let race = path.watches.pop().and_then(|watch| watch.race);
        if let Some(race) = race.filter(|race| goes_nowhere || race.release == Release::NewThread) {
            self.report(Hazard::Handoff(race));
        }
    }

    /// The watch whose `await_suspend` is running now, and not a coroutine that it resumed.
    fn watch<'p>(&self, path: &'p mut Path) -> Option<&'p mut Watch> {
        let watch = path.watches.last_mut()?;
        (self.running()? == (watch.depth, watch.frame) && self.stack.len() > watch.depth + 1).then_some(watch)
    }

    /// Whether another thread could know the object without being told by this `await_suspend`.
    fn is_shared(&self, watch: &Watch, id: Id) -> bool {
        self.symbols.frame_of(id) != Some(watch.frame) && (!self.symbols.is_made_here(id) || id < watch.first_new)
    }

    pub fn notice_store(&mut self, path: &mut Path, address: Val, value: Val) {
        let is_locked = !path.locks.is_empty();
        let is_exposed = path.is_exposed(address.base);
        let Some(watch) = self.watch(path).filter(|watch| watch.carriers.contains(&value.base)) else { return };
        if is_exposed && self.symbols.frame_of(address.base).is_none() || self.is_shared(watch, address.base) {
            if is_locked && self.program.may_have_threads {
                watch.under_lock.get_or_insert((Release::Published, self.first_users_site(watch.depth + 1)));
            }
        } else if !watch.carriers.contains(&address.base) {
            watch.carriers.push(address.base);
        }
    }

    pub fn notice_atomic_store(&mut self, path: &mut Path, address: Val, value: Val) {
        let is_locked = !path.locks.is_empty();
        let Some(watch) = self.watch(path).filter(|watch| self.is_shared(watch, address.base)) else { return };
        if !watch.carriers.contains(&value.base) {
            // This may be the signal that the other thread waits for.
            watch.acquit();
        } else if self.program.may_have_threads && !is_locked {
            watch.handed_over = Some((Release::Published, self.first_users_site(watch.depth + 1)));
        }
    }

    pub fn notice_new_thread(&mut self, path: &mut Path, arguments: &[Val]) {
        let is_locked = !path.locks.is_empty();
        let Some(watch) = self.watch(path) else { return };
        watch.acquit();
        if arguments.iter().skip(1).any(|argument| watch.carriers.contains(&argument.base)) {
            let release = Some((Release::NewThread, self.first_users_site(watch.depth + 1)));
            *(if is_locked { &mut watch.under_lock } else { &mut watch.handed_over }) = release;
        }
    }

    pub fn notice_unlock(&mut self, path: &mut Path) {
        if let Some(watch) = self.watch(path)
            && let Some(release) = watch.under_lock.take()
        {
            watch.handed_over = Some(release);
        }
    }

    /// An atomic update or a lock, by which two threads may settle which of them resumes.
    pub fn notice_handshake(&mut self, path: &mut Path, address: Val) {
        let Some(watch) = self.watch(path) else { return };
        let is_ours = self.symbols.frame_of(address.base).is_some() || watch.carriers.contains(&address.base);
        if is_ours || matches!(watch.handed_over, Some((Release::NewThread, _))) {
            watch.acquit();
        }
    }

    /// The coroutine goes on, or is destroyed, though its `await_suspend` may not have returned.
    pub fn notice_release(&mut self, path: &mut Path, frame: Id, release: Release) {
        for watch in path.watches.iter_mut().filter(|watch| watch.frame == frame && watch.depth + 1 < self.stack.len())
        {
            watch.released.get_or_insert((release, self.first_users_site(watch.depth + 1)));
        }
    }

    pub(super) fn check_handed_off(&mut self, path: &mut Path, id: Id, access: Access) {
        let promise = path.watches.last().and_then(|watch| path.coroutine(watch.frame)?.promise);
        if let Some(watch) = self.watch(path).filter(|watch| watch.race.is_none())
            && let Some(release) = watch.handed_over
        {
            watch.race = self.handoff(watch, release, id, promise, access);
        }
    }

    /// For a dead object. Says whether this rule is the one for it.
    pub(super) fn check_released(&mut self, path: &mut Path, id: Id, access: Access) -> bool {
        let Some(watch) = path.watches.last().cloned() else { return false };
        if self.symbols.frame_of(id) != Some(watch.frame) || self.running() != Some((watch.depth, watch.frame)) {
            return false;
        }
        let Some(release) = watch.released else { return false };
        let promise = path.coroutine(watch.frame).and_then(|coroutine| coroutine.promise);
        if self.stack.len() > watch.depth + 1
            && let Some(handoff) = self.handoff(&watch, release, id, promise, access)
        {
            self.report(Hazard::Handoff(handoff));
        }
        true
    }

    fn handoff(
        &self,
        watch: &Watch,
        (release, released): (Release, Site),
        id: Id,
        promise: Option<Id>,
        access: Access,
    ) -> Option<Handoff> {
        let Symbol::Local(touched, frame) = self.symbols[id] else { return None };
        (frame == Some(watch.frame)).then(|| Handoff {
            release,
            released,
            touched,
            is_awaiter: watch.awaiter == Some(id),
            is_promise: promise == Some(id),
            used: self.first_users_site(watch.depth + 1),
            access,
        })
    }
}
