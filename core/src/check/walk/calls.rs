//! Calls: entered while there is fuel, and otherwise replaced by their summaries.

use super::activation::Activation;
use super::unseen::Chance;
use super::{DEEPEST, Exit, Guess, Mode, State, Walker};
use crate::check::library::is_destructor;
use crate::check::path::{Path, Registers};
use crate::check::summary::Deeds;
use crate::check::value::{Symbol, Val};
use crate::check::{Access, Local};
use crate::ir::{GlobalId, Inst, InstData, Intrinsic, Type, Value};
use crate::prelude::*;

/// For a call that has nothing to do with coroutines or locks.
const FUEL_FOR_A_SIDE_ISSUE: u64 = 5_000;

/// How often one function may be on the stack.
const MOST_NESTED: usize = 3;

impl Activation<'_, '_, '_> {
    /// Adds to `after` each way in which the call returns.
    pub(super) fn call(&mut self, mut state: State, call: Inst, after: &mut Vec<State>) {
        let module = self.walker.module;
        let data = &self.shape.body[call];
        let intrinsic = module.intrinsic(data);
        match intrinsic {
            Some(marker) if marker.is_lifetime() => {
                match self.shape.marked_by(module, call) {
                    Some(alloca) if self.shape.slot(alloca.into()).is_some() => state.registers.set(alloca, Val::UNSET),
                    Some(alloca) if marker == Intrinsic::LifetimeStart => _ = self.begin_life(&mut state, alloca),
                    Some(alloca) => self.end_life(&mut state, alloca),
                    None => {}
                }
                return after.push(state);
            }
            // Its operand is the promise, whose life has not begun.
            Some(Intrinsic::CoroId) => return after.push(state),
            _ => {}
        }
        let mut arguments = Vec::new();
        for &argument in data.call_args() {
            arguments.push(self.operand(&mut state, argument));
        }
        self.walker.stack.last_mut().expect("it was pushed").subject = arguments.first().copied().unwrap_or(Val::NULL);
        let first = after.len();
        match intrinsic {
            Some(intrinsic) if intrinsic.is_coroutine() => {
                self.coroutine_call(state, call, intrinsic, &arguments, after)
            }
            Some(intrinsic) => {
                if let Some(value) = self.walker.intrinsic(&mut state.path, data, intrinsic, &arguments) {
                    state.registers.set(call, value);
                    after.push(state);
                }
            }
            None => {
                let callee = self.operand(&mut state, data.args[0]);
                self.fork(state, call, after, |walker, path| walker.call_value(path, callee, &arguments));
            }
        }
        if let Some(argument) = self.destroyed_argument(data) {
            for state in &mut after[first..] {
                self.end_life(state, argument);
            }
        }
    }

    /// Goes on with each path that `run` gives back.
    pub(super) fn fork(
        &mut self,
        mut state: State,
        call: Inst,
        after: &mut Vec<State>,
        run: impl FnOnce(&mut Walker<'_, '_>, Path) -> Vec<Exit>,
    ) {
        let exits = run(self.walker, core::mem::take(&mut state.path));
        let is_answer = self.shape.body[call].ty == Type::I1;
        for (mut state, exit) in core::iter::repeat_n(state, exits.len()).zip(exits) {
            state.path = exit.path;
            state.registers.set(call, exit.value);
            if is_answer {
                state.guess = state.guess.max(exit.guess);
            }
            after.push(state);
        }
    }

    /// clang gives a by-value argument no lifetime markers, so its life ends with its destructor.
    fn destroyed_argument(&self, call: &InstData) -> Option<Inst> {
        let local = self.walker.destroyed_local(self.shape.body, call)?;
        (!self.shape.has_markers(local) && !self.is_outside_frame(local)).then_some(local)
    }
}

impl Walker<'_, '_> {
    /// The alloca that a call is the destructor of.
    pub fn destroyed_local(&self, body: &crate::ir::Body, call: &InstData) -> Option<Inst> {
        let &[Value::Inst(object)] = call.call_args() else { return None };
        let is_alloca = matches!(body[object].op, crate::ir::Op::Alloca { .. });
        (is_alloca && is_destructor(self.module.symbol(self.module.callee(call)?))).then_some(object)
    }

    pub(super) fn call_value(&mut self, path: Path, callee: Val, arguments: &[Val]) -> Vec<Exit> {
        match self.symbols[callee.base] {
            Symbol::Global(function)
                if callee.offset() == Some(0) && self.module.globals[function].function().is_some() =>
            {
                self.call_function(path, function, arguments)
            }
            Symbol::Number => Vec::new(),
            _ => self.skip_call(path, Deeds::UNKNOWN, Chance::Real, arguments),
        }
    }

    pub(super) fn call_function(&mut self, path: Path, function: GlobalId, arguments: &[Val]) -> Vec<Exit> {
        if let Some(known) = self.program.known(function) {
            return self.call_known(path, known, arguments);
        }
        let chance = if is_destructor(self.module.symbol(function)) { Chance::Doubtful } else { Chance::Real };
        if self.module.globals[function].body().is_none_or(|body| body.params.len() > arguments.len()) {
            if self.module.function_has(function, "noreturn") {
                return Vec::new();
            }
            return self.skip_call(path, Deeds::UNKNOWN, chance, arguments);
        }
        let summary = self.program.summary(function);
        let matters = summary.deeds.intersects(Deeds::STARTS | Deeds::RESUMES | Deeds::LOCKS);
        let nested = self.stack.iter().filter(|entered| entered.shape.function == function).count();
        if self.depth() >= DEEPEST || nested >= MOST_NESTED || !(summary.is_small() || self.has_fuel()) {
            self.is_cut_short |= summary.deeds.contains(Deeds::STARTS) && self.depth() == 1;
            return self.skip_call(path, summary.deeds, Chance::Doubtful, arguments);
        }
        let deadline = self.deadline;
        if !matters && !summary.deeds.contains(Deeds::CALLS_UNKNOWN) {
            self.deadline = deadline.min(self.steps + FUEL_FOR_A_SIDE_ISSUE);
        } else if self.stack.len() == 1 {
            // No one call may use up what the rest of the root needs.
            self.deadline -= deadline.saturating_sub(self.steps) / 2;
        }
        let exits = self.enter(path, function, arguments);
        self.deadline = deadline;
        exits
    }

    pub(super) fn enter(&mut self, mut path: Path, function: GlobalId, arguments: &[Val]) -> Vec<Exit> {
        let shape = self.program.shape(function);
        let registers = self.receive(&mut path, function, arguments);
        let frame = shape.coroutine.is_some().then(|| self.new_frame(&mut path, function, arguments));
        self.activate(shape, Mode::Called, frame, State::new(path, registers), None)
    }

    /// Copies the arguments that are passed in memory.
    pub(super) fn receive(&mut self, path: &mut Path, function: GlobalId, arguments: &[Val]) -> Registers {
        let module = self.module;
        let signature = &module.attrs[module.globals[function].attrs()];
        let mut received = smallvec::SmallVec::<[Val; 6]>::from_slice(arguments);
        for (index, argument) in received.iter_mut().enumerate() {
            let attributes = signature.param(index);
            let mut size = module.type_attr(attributes, "byval").map(|ty| module.types.size(ty));
            // Where the caller makes the copy, it passes a whole object.
            if module.has_attr(attributes, "dead_on_return") {
                size = size.or(Some(u32::MAX.into()));
            }
            if size.is_some() {
                if !self.stack.is_empty() {
                    self.touch(path, *argument, Access::Read);
                }
                let local = Local { function, storage: Value::Param(index as u32) };
                let copy = self.make(path, Symbol::Local(local, None));
                self.copy(path, copy, *argument, size);
                *argument = copy;
            }
        }
        Registers::new(&received)
    }

    fn skip_call(&mut self, mut path: Path, deeds: Deeds, chance: Chance, arguments: &[Val]) -> Vec<Exit> {
        for (index, &argument) in arguments.iter().enumerate() {
            // A plain pointer may be just a key, but a reference promises an object.
            if self.argument_attribute(index, "dereferenceable").is_some_and(|bytes| bytes > 1) {
                self.touch(&mut path, argument, Access::Use);
            }
            if self.argument_attribute(index, "sret").is_some() {
                self.forget(&mut path, argument, None);
            } else {
                self.expose(&mut path, argument);
            }
        }
        self.assume_deeds(&mut path, deeds, chance);
        vec![Exit { path, value: self.symbols.unknown(), guess: Guess::None }]
    }

    /// Of the call that is being walked; 0 for an attribute without a number.
    pub(super) fn argument_attribute(&self, index: usize, key: &str) -> Option<u64> {
        let entered = self.stack.last()?;
        let sets = self.module.argument_attrs(&entered.shape.body[entered.inst], index);
        let set = sets.into_iter().find(|&set| self.module.has_attr(set, key))?;
        Some(self.module.int_attr(set, key).unwrap_or(0))
    }
}
