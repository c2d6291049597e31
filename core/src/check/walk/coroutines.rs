//! Frames and handles: starting, resuming and destroying a coroutine.

use alloc::rc::Rc;

use super::activation::{Activation, few_exits};
use super::unseen::Chance;
use super::{DEEPEST, Exit, Mode, State, Walker};
use crate::check::path::{Coroutine, Path, Registers, Status};
use crate::check::summary::Deeds;
use crate::check::value::{Id, Start, Symbol, Val};
use crate::check::{Access, Release};
use crate::ir::{GlobalId, Inst, Intrinsic};
use crate::prelude::*;

/// Where the promise of an unknown frame is taken to be. Only the way there and back matters.
const PROMISE_OFFSET: i64 = 16;

/// The longest chain of symmetric transfers that is followed from one `resume`.
const MOST_TRANSFERS: usize = 64;

/// How often a driven coroutine is picked up again after it was resumed from inside its own `await_suspend`.
const MOST_RESTARTS: usize = 16;

/// What `coro.suspend` returns.
pub(super) const RESUMED: Val = Val::number(0);
const DESTROYED: Val = Val::number(1);
pub(super) const SUSPENDED: Val = Val::number(0xFF);

impl Activation<'_, '_, '_> {
    pub(super) fn coroutine_call(
        &mut self,
        mut state: State,
        call: Inst,
        intrinsic: Intrinsic,
        arguments: &[Val],
        after: &mut Vec<State>,
    ) {
        let walker = &mut *self.walker;
        let value = match (intrinsic, arguments, self.frame) {
            (Intrinsic::CoroSave, _, Some(frame)) => return self.save(state, call, frame, after),
            (Intrinsic::CoroSuspend, &[_, is_final], Some(frame)) => {
                return self.suspend(state, call, frame, is_final != Val::NULL, after);
            }
            (_, &[awaiter, handle, wrapper], Some(_)) if intrinsic.is_await_suspend() => {
                return self.await_suspend(state, call, intrinsic, [awaiter, handle], wrapper, after);
            }
            (Intrinsic::CoroResume, &[handle], _) => {
                // Before clang 19, this is how a coroutine transfers to the handle that `await_suspend` returned.
                if let Some(awaiting) = &mut state.awaiting {
                    awaiting.transfer = Some(handle);
                    return after.push(state);
                }
                return self.fork(state, call, after, |walker, path| walker.resume(path, handle));
            }
            (Intrinsic::CoroDestroy, &[handle], _) => {
                return self.fork(state, call, after, |walker, path| walker.destroy(path, handle));
            }
            (Intrinsic::CoroBegin | Intrinsic::CoroFrame, _, Some(frame)) => Val::of(frame),
            // The frame's memory is the walk's own, whatever allocates it.
            (Intrinsic::CoroAlloc, ..) => Val::number(0),
            (Intrinsic::CoroFree, _, Some(frame)) => {
                self.free_frame(&mut state, frame);
                Val::NULL
            }
            (Intrinsic::CoroEnd, ..) if self.mode != Mode::Called => return self.exit(state, Val::NULL),
            (Intrinsic::CoroEnd, ..) => Val::number(0),
            (Intrinsic::CoroIsInRamp, ..) => Val::number((self.mode == Mode::Called).into()),
            (Intrinsic::CoroNoop, ..) => walker.symbols.global(walker.top().shape.function),
            (Intrinsic::CoroDone, &[handle], _) => walker.is_done(&mut state.path, handle),
            (Intrinsic::CoroPromise, &[frame, _, Val::NULL], _) => walker.promise_of(&state.path, frame),
            (Intrinsic::CoroPromise, &[promise, ..], _) => match walker.symbols.frame_of(promise.base) {
                Some(frame) => Val::of(frame),
                None => promise.plus(-PROMISE_OFFSET),
            },
            _ => walker.symbols.unknown(),
        };
        state.registers.set(call, value);
        after.push(state);
    }

    fn free_frame(&mut self, state: &mut State, frame: Id) {
        for &alloca in &self.shape.clone().objects {
            if !self.is_outside_frame(alloca) {
                self.end_life(state, alloca);
            }
        }
        self.walker.end_frame(&mut state.path, frame);
    }
}

impl Walker<'_, '_> {
    pub(super) fn new_frame(&mut self, path: &mut Path, function: GlobalId, arguments: &[Val]) -> Id {
        let running = self.running();
        let callers = &self.stack[running.map_or(0, |(depth, _)| depth)..];
        let start = Start {
            function,
            arguments: arguments.to_vec(),
            calls: callers.iter().filter(|entered| entered.shape.is_users).map(|entered| entered.site()).collect(),
            creator: running.map(|(_, frame)| frame),
        };
        let frame = self.make(path, Symbol::Frame(Rc::new(start))).base;
        path.objects.get_mut(&frame).expect("it was just made").coroutine = Some(Box::new(Coroutine {
            status: Status::Running,
            promise: None,
            suspend: None,
            registers: Registers::default(),
            wakes: 0,
            woken: 0,
            woken_from: None,
        }));
        for &argument in arguments {
            self.lend(path, argument);
        }
        frame
    }

    fn promise_of(&self, path: &Path, handle: Val) -> Val {
        match path.coroutine(handle.base).and_then(|coroutine| coroutine.promise) {
            Some(promise) => Val::of(promise),
            None => handle.plus(PROMISE_OFFSET),
        }
    }

    fn is_done(&mut self, path: &mut Path, handle: Val) -> Val {
        self.touch_only_if_dead(path, handle, Access::Read);
        match path.status(handle.base) {
            Some(Status::Done) => Val::number(1),
            Some(Status::Running | Status::Suspended | Status::Driven) => Val::number(0),
            _ => self.symbols.unknown(),
        }
    }

    /// With every coroutine that it transfers to.
    pub(super) fn resume(&mut self, mut path: Path, handle: Val) -> Vec<Exit> {
        path.notice_unseen_work();
        let mut exits = Vec::new();
        let mut transfers = vec![Exit::new(path, handle)];
        for count in 0.. {
            let mut next = Vec::new();
            for Exit { mut path, value, .. } in transfers {
                let handle = path.resolve(&self.symbols, value);
                if handle.as_number().is_some() || matches!(self.symbols[handle.base], Symbol::Global(_)) {
                    exits.push(Exit::new(path, Val::NULL));
                    continue;
                }
                match path.status(handle.base) {
                    Some(Status::Suspended) if count < MOST_TRANSFERS && self.can_enter_coroutine() => {
                        next.extend(self.wake(path, handle.base, Mode::Resumed));
                        continue;
                    }
                    Some(Status::Driven) => path.set_status(handle.base, Status::Running),
                    Some(Status::Destroyed) => {
                        self.touch_only_if_dead(&mut path, handle, Access::Resume);
                        continue;
                    }
                    // Only a wrong guess leads here.
                    Some(Status::Running | Status::Done) => continue,
                    Some(Status::Suspended) => {
                        self.expose(&mut path, handle);
                        self.assume_deeds(&mut path, Deeds::RESUMES, Chance::Real);
                    }
                    Some(Status::Lost) | None => self.assume_deeds(&mut path, Deeds::RESUMES, Chance::Real),
                }
                exits.push(Exit::new(path, Val::NULL));
            }
            if next.is_empty() {
                break;
            }
            transfers = few_exits(next);
        }
        few_exits(exits)
    }

    fn can_enter_coroutine(&self) -> bool {
        self.has_fuel() && self.depth() < DEEPEST
    }

    fn destroy(&mut self, mut path: Path, handle: Val) -> Vec<Exit> {
        let frame = handle.base;
        match path.status(frame) {
            Some(Status::Suspended | Status::Done) if self.is_sure_of_release() && self.depth() < DEEPEST => {
                return self.wake(path, frame, Mode::Destroyed);
            }
            Some(Status::Driven) if self.is_sure_of_release() => return self.wake(path, frame, Mode::Destroyed),
            Some(Status::Lost) if self.is_sure_of_release() => {
                self.end_lost_frame(&mut path, frame);
                self.let_others_run(&mut path, Chance::Doubtful);
            }
            Some(Status::Suspended | Status::Done) => self.lose(&mut path, frame),
            Some(Status::Running | Status::Destroyed) => return Vec::new(),
            Some(_) => {}
            None => self.destroy_unknown(&mut path, handle),
        }
        vec![Exit::new(path, Val::NULL)]
    }

    /// Walks on from the suspend that it is at.
    fn wake(&mut self, mut path: Path, frame: Id, mode: Mode) -> Vec<Exit> {
        let shape = self.program.shape(self.symbols.start_of(frame).function);
        self.notice_release(
            &mut path,
            frame,
            if mode == Mode::Destroyed { Release::Destroyed } else { Release::Resumed },
        );
        path.note_wake(frame);
        let coroutine = path.coroutine_mut(frame);
        let suspend = coroutine.suspend.expect("it is suspended");
        let mut registers = core::mem::take(&mut coroutine.registers);
        registers.set(suspend, if mode == Mode::Destroyed { DESTROYED } else { RESUMED });
        let first = shape.body.code_after(suspend).next();
        self.activate(shape, mode, Some(frame), State::new(path, registers), first)
    }

    /// Starts a coroutine and takes it to its end.
    pub(super) fn drive_new(&mut self, mut path: Path, function: GlobalId, arguments: &[Val]) -> Vec<Exit> {
        let registers = self.receive(&mut path, function, arguments);
        let frame = self.new_frame(&mut path, function, arguments);
        let shape = self.program.shape(function);
        let mut exits = self.activate(shape, Mode::Driven, Some(frame), State::new(path, registers), None);
        for _ in 0..MOST_RESTARTS {
            let Some(index) = exits.iter().position(|exit| exit.path.status(frame) == Some(Status::Suspended)) else {
                break;
            };
            let path = exits.swap_remove(index).path;
            exits.extend(self.drive(path, frame));
        }
        exits
    }

    pub(super) fn drive(&mut self, path: Path, frame: Id) -> Vec<Exit> {
        self.wake(path, frame, Mode::Driven)
    }
}
