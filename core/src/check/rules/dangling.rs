//! Deaths, and the uses that come after them.

use alloc::rc::Rc;

use crate::check::path::{Death, Object, Path, Status};
use crate::check::value::{Id, Symbol, Val};
use crate::check::walk::{Guess, Mode, Trial, Walker};
use crate::check::{Access, Borrower, Dangling, Hazard, Local, Site, Thing};
use crate::prelude::*;

impl Walker<'_, '_> {
    pub fn end_local(&mut self, path: &mut Path, id: Id) {
        let is_lent = path.objects.get(&id).is_some_and(|object| object.is_lent);
        let may_matter = is_lent && (!path.pending.is_empty() || self.running().is_some());
        if self.symbols.frame_of(id).is_none() && !may_matter {
            path.objects.remove_mut(&id);
        } else if self.top().mode == Mode::Destroyed {
            self.end_by_owner(path, id);
        } else {
            let death = Death { time: path.tick(), site: self.top().site(), owner: None, with_frame: None };
            bury(path, id, death);
        }
    }

    pub fn free(&mut self, path: &mut Path, address: Val) {
        let id = address.base;
        let is_heap =
            matches!(self.symbols[id], Symbol::Heap) || self.symbols.is_unknown(id) && address.offset() == Some(0);
        if !is_heap || !self.is_sure_of_release() || path.objects.get(&id).is_some_and(|object| object.death.is_some())
        {
            return;
        }
        if path.pending.is_empty() && self.running().is_none() {
            path.objects.remove_mut(&id);
        } else {
            self.end_by_owner(path, id);
        }
    }

    pub fn end_frame(&mut self, path: &mut Path, frame: Id) {
        path.set_status(frame, Status::Destroyed);
        path.coroutine_mut(frame).registers = Default::default();
        self.end_local(path, frame);
    }

    /// Of its locals, only the promise is known to have been alive.
    pub fn end_lost_frame(&mut self, path: &mut Path, frame: Id) {
        path.set_status(frame, Status::Destroyed);
        for id in path.coroutine_mut(frame).promise.into_iter().chain([frame]) {
            self.end_by_owner(path, id);
        }
    }

    /// The calls since the innermost coroutine that is running in the usual way.
    fn depth_of_statement(&self) -> usize {
        self.stack.iter().rposition(|entered| entered.frame.is_some() && entered.mode != Mode::Destroyed).unwrap_or(0)
    }

    /// Blames the variable whose destructor is running, or else the user's innermost line.
    fn end_by_owner(&mut self, path: &mut Path, id: Id) {
        let first = self.depth_of_statement();
        let destroying = self.stack[first..].iter().position(|entered| entered.mode == Mode::Destroyed);
        let with_frame = destroying.and_then(|depth| self.stack[first + depth].frame);
        let callers = &self.stack[first..destroying.map_or(self.stack.len(), |depth| first + depth)];
        let mut death = Death { time: path.tick(), site: self.stack[first].site(), owner: None, with_frame };
        for entered in callers.iter().filter(|entered| entered.shape.is_users) {
            death.site = entered.site();
            let local = self.destroyed_local(entered.shape.body, &entered.shape.body[entered.inst]);
            death.owner = local.map(|local| Local { function: entered.shape.function, storage: local.into() });
            if death.owner.is_some() {
                break;
            }
        }
        bury(path, id, death);
    }

    /// A release that hangs on a guess may be that of a count of references which cannot really be zero.
    pub fn is_sure_of_release(&self) -> bool {
        let first = self.running().map_or(0, |(depth, _)| depth);
        let mut is_in_destructor = false;
        for (depth, entered) in self.stack.iter().enumerate().skip(first) {
            let is_bold = entered.guess == Guess::Number || entered.guess == Guess::Pointers && !is_in_destructor;
            if is_bold && depth > first {
                return false;
            }
            is_in_destructor |= self.destroyed_local(entered.shape.body, &entered.shape.body[entered.inst]).is_some();
        }
        true
    }

    pub(super) fn check_alive(&mut self, path: &mut Path, address: Val, access: Access) -> Option<()> {
        if address.as_number().is_some() {
            return None;
        }
        let id = address.base;
        let Some(death) = path.objects.get(&id).and_then(|object| object.death.clone()) else { return Some(()) };
        if self.trial.is_some_and(|trial| !self.proves(trial, path, id, &death))
            || self.check_released(path, id, access)
        {
            return Some(());
        }
        let running = self.running();
        let home = self.symbols.frame_of(id).or(death.with_frame);
        let borrower = self.borrower(path, id, &death);
        if borrower.is_none() && (home.is_none() || home == running.map(|(_, frame)| frame)) {
            // A plain use after free, in which no suspend has a part.
            return Some(());
        }
        let is_frame_gone = |frame| path.status(frame) == Some(Status::Destroyed);
        let thing = match (&self.symbols[id], home) {
            (&Symbol::Local(local, _), _) if !home.is_some_and(is_frame_gone) => Thing::Local(local),
            (&Symbol::Local(local, _), _)
                if borrower.is_some() && death.with_frame.is_none() && self.is_own_end(&death, local) =>
            {
                Thing::Local(local)
            }
            (_, Some(frame)) => Thing::Frame(self.symbols.start_of(frame).function),
            (_, None) => Thing::Heap { owner: death.owner },
        };
        let used = match running {
            Some((depth, _)) => self.first_users_site(depth),
            None => self.users_site(0),
        };
        self.report(Hazard::Dangling(Dangling { thing, ended: death.site, borrower, used, access }));
        Some(())
    }

    /// A test on the way to an object on the heap may be that of a weak pointer, or of a flag that says it is gone.
    fn proves(&self, trial: Trial, path: &Path, id: Id, death: &Death) -> bool {
        let is_local = matches!(self.symbols[id], Symbol::Local(..));
        death.time <= trial.began && (is_local || path.guesses == trial.guesses)
    }

    fn is_own_end(&self, death: &Death, local: Local) -> bool {
        death.site.function == local.function
    }

    /// The coroutine that went on after the death: the one that is running, or one that started it.
    fn borrower(&self, path: &Path, id: Id, death: &Death) -> Option<Borrower> {
        let (_, running) = self.running()?;
        let mut found: Option<Borrower> = None;
        for frame in core::iter::successors(Some(running), |&frame| self.symbols.start_of(frame).creator) {
            let coroutine = path.coroutine(frame)?;
            if coroutine.woken <= death.time {
                continue;
            }
            let Some(suspend) = coroutine.woken_from else { continue };
            let start = self.symbols.start_of(frame);
            let argument = self.argument_leading_to(path, &start.arguments, id);
            let is_its_own = self.symbols.frame_of(id).or(death.with_frame) == Some(frame);
            if found.is_some() && (argument.is_none() || is_its_own) {
                break;
            }
            let shape = self.program.shape(start.function);
            let is_initial = shape.coroutine.as_ref().is_some_and(|shape| shape.initial_suspend == Some(suspend));
            let owner = start.calls.iter().rposition(|call| call.function == death.site.function);
            let calls = &start.calls[owner.unwrap_or(start.calls.len().saturating_sub(1))..];
            found = Some(Borrower {
                coroutine: start.function,
                argument,
                calls: if is_its_own { Vec::new() } else { calls.to_vec() },
                suspend: (!is_initial).then_some(Site { function: start.function, inst: suspend }),
            });
            if owner.is_some() || is_its_own {
                break;
            }
        }
        found
    }

    fn argument_leading_to(&self, path: &Path, arguments: &[Val], id: Id) -> Option<u32> {
        let holds = |value: Val| match &self.symbols[value.base] {
            Symbol::Aggregate(members) => members.iter().any(|member| member.base == id),
            _ => path
                .objects
                .get(&value.base)
                .is_some_and(|object| object.cells.0.iter().any(|cell| cell.value.base == id)),
        };
        let direct = arguments.iter().position(|argument| argument.base == id);
        direct.or_else(|| arguments.iter().position(|&argument| holds(argument))).map(|index| index as u32)
    }
}

fn bury(path: &mut Path, id: Id, death: Death) {
    let coroutine = path.objects.get(&id).and_then(|object| object.coroutine.clone());
    path.objects.insert_mut(id, Object { death: Some(Rc::new(death)), coroutine, ..Object::default() });
}
