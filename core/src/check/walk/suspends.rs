//! One `co_await`, from `coro.save` through `await_suspend` to `coro.suspend`.

use super::activation::Activation;
use super::coroutines::{RESUMED, SUSPENDED};
use super::unseen::Chance;
use super::{Exit, Mode, State};

use crate::check::path::Status;
use crate::check::value::{Id, Symbol, Val};
use crate::ir::operand::coro_suspend;
use crate::ir::{Block, Inst, Intrinsic};
use crate::prelude::*;

/// With more suspended coroutines than this, the oldest is lost.
const MOST_PENDING: usize = 48;

#[derive(Clone, Copy)]
pub(super) struct Awaiting {
    suspend: Inst,
    /// How often the coroutine had been resumed when it began.
    wakes: u32,
    awaiter: Option<Val>,
    /// The handle that `await_suspend` returned.
    pub transfer: Option<Val>,
}

impl Activation<'_, '_, '_> {
    /// From here on the coroutine counts as suspended, and its handle may be resumed.
    pub(super) fn save(&mut self, mut state: State, save: Inst, frame: Id, after: &mut Vec<State>) {
        let Some(&suspend) = self.shape.coroutine.as_ref().and_then(|shape| shape.suspends.get(&save)) else { return };
        let is_final = self.walker.module.as_uint(self.shape.body[suspend].args[coro_suspend::IS_FINAL]) == Some(1);
        state.path.set_status(frame, if is_final { Status::Done } else { Status::Suspended });
        let coroutine = state.path.coroutine_mut(frame);
        coroutine.suspend = Some(suspend);
        coroutine.registers = state.registers.clone();
        state.awaiting = Some(Awaiting { suspend, wakes: coroutine.wakes, awaiter: None, transfer: None });
        self.walker.begin_watch(&mut state.path, frame);
        if state.path.pending.len() > MOST_PENDING {
            let oldest = state.path.pending[0];
            self.walker.lose(&mut state.path, oldest);
        }
        after.push(state);
    }

    pub(super) fn await_suspend(
        &mut self,
        mut state: State,
        call: Inst,
        intrinsic: Intrinsic,
        arguments: [Val; 2],
        wrapper: Val,
        after: &mut Vec<State>,
    ) {
        if let (Some(awaiting), Some(watch)) = (&mut state.awaiting, state.path.watches.last_mut()) {
            awaiting.awaiter = Some(arguments[0]);
            watch.awaiter = Some(arguments[0].base);
        }
        let first = after.len();
        self.fork(state, call, after, |walker, path| walker.call_value(path, wrapper, &arguments));
        if intrinsic == Intrinsic::CoroAwaitSuspendHandle {
            for state in &mut after[first..] {
                if let Some(awaiting) = &mut state.awaiting {
                    awaiting.transfer = Some(state.registers.get(call));
                }
            }
        }
    }

    /// An `await_suspend` that returns false leads straight to where a resume would.
    pub(super) fn notice_veto(&mut self, state: &mut State, to: Block) {
        let (Some(awaiting), Some(frame)) = (state.awaiting, self.frame) else { return };
        let body = self.shape.body;
        let switch = &body[body.terminator(body.block_of(awaiting.suspend))];
        let resumed = switch.args.iter().skip(1).position(|&case| self.walker.module.as_uint(case) == Some(0));
        if resumed.is_some_and(|case| switch.targets[case + 1] == to) {
            state.awaiting = None;
            state.path.watches.pop();
            state.path.set_status(frame, Status::Running);
        }
    }

    pub(super) fn suspend(&mut self, mut state: State, call: Inst, frame: Id, is_final: bool, after: &mut Vec<State>) {
        let Some(awaiting) = state.awaiting.take() else { return };
        let transfer = awaiting.transfer.map_or(Val::NULL, |handle| state.path.resolve(&self.walker.symbols, handle));
        let goes_nowhere = transfer == Val::NULL || matches!(self.walker.symbols[transfer.base], Symbol::Global(_));
        self.walker.end_watch(&mut state.path, goes_nowhere);
        let coroutine = state.path.coroutine(frame).expect("it is running");
        let has_gone_on = coroutine.wakes != awaiting.wakes || coroutine.status == Status::Destroyed;
        if !has_gone_on && transfer == Val::of(frame) {
            state.path.set_status(frame, Status::Running);
            state.registers.set(call, RESUMED);
            return after.push(state);
        }
        if !has_gone_on {
            self.walker.notice_suspend(&mut state.path, frame, is_final);
        }
        match self.mode {
            Mode::Driven if !has_gone_on && !is_final => self.wait_and_go_on(state, call, frame, awaiting, after),
            Mode::Resumed | Mode::Destroyed => self.exit(state, transfer),
            Mode::Called | Mode::Driven => self.fork(state, call, after, |walker, path| {
                let exits = if goes_nowhere { vec![Exit::new(path, Val::NULL)] } else { walker.resume(path, transfer) };
                exits.into_iter().map(|exit| Exit::new(exit.path, SUSPENDED)).collect()
            }),
        }
    }

    /// Unless what it transfers to resumes it, unseen code does.
    fn wait_and_go_on(&mut self, mut state: State, call: Inst, frame: Id, awaiting: Awaiting, after: &mut Vec<State>) {
        state.path.set_status(frame, Status::Driven);
        state.path.coroutine_mut(frame).registers = state.registers.clone();
        self.fork(state, call, after, |walker, path| {
            let mut exits = walker.resume(path, awaiting.transfer.unwrap_or(Val::NULL));
            exits.retain(|exit| exit.path.status(frame) != Some(Status::Destroyed));
            for Exit { path, value, .. } in &mut exits {
                if path.status(frame) != Some(Status::Running) {
                    // Once it is exposed, what the awaiter points to is forgotten.
                    if walker.trial.is_none() {
                        walker.try_resuming(path, frame);
                    }
                    walker.expose(path, Val::of(frame));
                    walker.expose(path, awaiting.awaiter.unwrap_or(Val::NULL));
                    walker.let_others_run(path, Chance::Real);
                }
                path.note_wake(frame);
                *value = RESUMED;
            }
            exits
        });
    }
}
