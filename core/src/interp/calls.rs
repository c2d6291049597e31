//! Calls, returns and tail calls.

use alloc::rc::Rc;

use super::code::{CallSite, Code, Control, Op, Reg, Tail, Target, words_for};
use super::image::{Function, function_number};
use super::runtime::{self, Builtin};
use super::{Flow, Machine, Stop, decode, fault, unsplit, watch};
use crate::ir::{GlobalId, Md, Type};
use crate::prelude::*;
use crate::report::{Stream, UnknownCalls};

/// How many calls may be in progress.
const MAX_DEPTH: usize = 250_000;

/// A runtime function may read this many arguments, whatever it was given.
const BUILTIN_ARGUMENTS: usize = 8;

#[derive(Clone)]
pub enum Callee {
    Code(Rc<Code>),
    Builtin(Builtin),
    Unknown(GlobalId),
}

/// What the runtime still has to do when a function that it called returns.
#[derive(Clone, Copy)]
pub enum Then {
    Nothing,
    Free(u64),
    /// Return this instead.
    Give(u64),
    /// Mark this flag of `pthread_once` as called.
    FinishOnce(u64),
}

/// A call in progress.
#[derive(Clone)]
pub struct Activation {
    pub code: Rc<Code>,
    /// The step to run next.
    pub next: usize,
    /// Where its window starts.
    pub base: usize,
    /// Where its stack slots start.
    pub first_slot: usize,
    /// The arguments that `...` took.
    pub extra_arguments: u64,
    /// The nearest place in the main source file among its callers.
    pub called_from: Option<Md>,
    pub turn: Option<unsplit::Turn>,
    /// The coroutine that is running: this function, or else its nearest caller that is one.
    pub lane: u32,
    /// Set if this function is that coroutine.
    pub visit: Option<watch::Visit>,
    then: Then,
}

impl Activation {
    /// The call that it is waiting for.
    pub fn call_site(&self) -> Option<&CallSite> {
        match &self.code.steps[self.next.checked_sub(1)?].op {
            Op::Control(Control::Call(site)) => Some(site),
            _ => None,
        }
    }
}

impl Machine<'_> {
    pub(super) fn top(&self) -> &Activation {
        self.stack.last().expect("a function is running")
    }

    pub(super) fn top_mut(&mut self) -> &mut Activation {
        self.stack.last_mut().expect("a function is running")
    }

    pub(super) fn register(&self, register: Reg) -> u64 {
        self.registers[self.top().base + register as usize]
    }

    pub(super) fn set_register(&mut self, register: Reg, value: u64) {
        let at = self.top().base + register as usize;
        self.registers[at] = value;
    }

    pub(super) fn call_from(&mut self, site: &CallSite) -> Flow {
        let window = &self.registers[self.top().base..];
        self.passing.clear();
        self.passing.extend(site.args.iter().map(|&arg| window[arg as usize]));
        let address = match site.target {
            Target::Address(register) => window[register as usize],
            Target::Builtin(builtin) => return self.call_builtin(builtin).map(drop),
        };
        let is_tail_call = match site.tail {
            Tail::Never => false,
            // The copy that a `byval` parameter needs may come from one of our own slots.
            Tail::Always => !matches!(self.callee(address), Ok(Callee::Code(code)) if !code.by_value.is_empty()),
            Tail::OutsideRamp => self.prepare_transfer(),
        };
        self.watch.caller = self.top().lane;
        if is_tail_call {
            self.check_callable(address)?;
            self.leave()?;
        }
        self.call(address, &site.types, Then::Nothing)
    }

    /// So that a bad tail call is reported while its caller is still there to point at.
    fn check_callable(&mut self, address: u64) -> Flow {
        if unsplit::is_continuation(address) {
            return self.check_continuation(address).map(drop);
        }
        match self.callee(address)? {
            Callee::Unknown(id) if self.options.unknown_calls == UnknownCalls::Stop => Err(self.unknown_external(id)),
            _ => Ok(()),
        }
    }

    /// The arguments are in `passing`.
    pub(super) fn call(&mut self, mut address: u64, types: &[Type], mut then: Then) -> Flow {
        loop {
            if unsplit::is_continuation(address) {
                return self.continue_coroutine(address);
            }
            let handed_over = match self.callee(address)? {
                Callee::Code(code) => return self.enter(code, types, then),
                Callee::Builtin(builtin) => self.call_builtin(builtin)?,
                Callee::Unknown(id) => return self.call_unknown(id, types),
            };
            self.finish(then)?;
            let Some(next) = handed_over else { return Ok(()) };
            (address, then) = next;
            // A runtime function that hands over to itself must not escape the limit on steps.
            self.steps += 1;
            self.check_steps()?;
        }
    }

    fn callee(&mut self, address: u64) -> Flow<Callee> {
        let Some(number) = function_number(address).filter(|&number| number < self.callees.len()) else {
            return Err(self.bad_callee(address));
        };
        if let Some(callee) = &self.callees[number] {
            return Ok(callee.clone());
        }
        let callee = match self.program.function_at(address) {
            Some(Function::Runtime(number)) => runtime::by_number(number).map(|entry| Callee::Builtin(entry.1)),
            Some(Function::Global(id)) => Some(match self.program.globals[id].body() {
                Some(body) => Callee::Code(Rc::new(decode::decode(self, id, body)?)),
                None => Callee::Unknown(id),
            }),
            None => None,
        };
        self.callees[number].clone_from(&callee);
        callee.ok_or_else(|| self.bad_callee(address))
    }

    /// Gives the function that it hands over to, if it does.
    fn call_builtin(&mut self, builtin: Builtin) -> Flow<Option<(u64, Then)>> {
        let mut args = core::mem::take(&mut self.passing);
        args.resize(args.len().max(BUILTIN_ARGUMENTS), 0);
        let outcome = builtin(self, &args);
        self.passing = args;
        self.passing.clear();
        match outcome {
            Ok(result) => {
                self.passing.extend([result, self.runtime.second_result]);
                self.deliver();
            }
            Err(Stop::Call { function, argument, then }) => {
                self.passing.push(argument);
                return Ok(Some((function, then)));
            }
            Err(Stop::Throw(exception)) => self.throw(exception)?,
            Err(other) => return Err(other),
        }
        Ok(None)
    }

    fn call_unknown(&mut self, id: GlobalId, types: &[Type]) -> Flow {
        if self.options.unknown_calls == UnknownCalls::Stop {
            return Err(self.unknown_external(id));
        }
        let line = format!("{}({})\n", self.program.symbol(id), self.describe_values(types, &self.passing));
        self.print(Stream::Output, line.as_bytes())?;
        self.passing.clear();
        self.deliver();
        Ok(())
    }

    /// Makes room for a function's window, which is left as it was.
    pub(super) fn push(&mut self, code: Rc<Code>, then: Then) -> Flow<usize> {
        if self.stack.len() >= MAX_DEPTH {
            return fault(format!("stack overflow: more than {MAX_DEPTH} calls are in progress"));
        }
        let (base, lane) = self.stack.last().map_or((0, 0), |top| (top.base + top.code.window(), top.lane));
        if let Some(more @ 1..) = (base + code.window()).checked_sub(self.registers.len()) {
            self.memory.charge(more as u64 * 8)?;
            // Doubling could ask for twice the limit.
            let is_full = self.registers.capacity() < base + code.window();
            if is_full && self.registers.try_reserve_exact(more.max(self.registers.len() / 4)).is_err() {
                return fault("the program needs more memory than this process can get");
            }
            self.registers.resize(base + code.window(), 0);
        }
        let first_slot = self.slots.len();
        self.stack.push(Activation {
            code,
            next: 0,
            base,
            first_slot,
            extra_arguments: 0,
            called_from: self.stack.last().and_then(Activation::location_in_main_file),
            turn: None,
            lane,
            visit: None,
            then,
        });
        Ok(base)
    }

    fn enter(&mut self, code: Rc<Code>, types: &[Type], then: Then) -> Flow {
        let base = self.push(Rc::clone(&code), then)?;
        let window = &mut self.registers[base..base + code.window()];
        let fixed = code.params[code.params.len() - 1] as usize;
        if self.passing.len() < fixed {
            self.passing.resize(fixed, 0);
        }
        window[..fixed].copy_from_slice(&self.passing[..fixed]);
        if code.is_unsplit_coroutine() {
            window[fixed..].fill(unsplit::NOT_COMPUTED);
        }
        window[code.first_constant as usize..].copy_from_slice(&code.constants);
        for &(param, size) in &code.by_value {
            let copy = self.push_slot(size)?;
            self.memory.copy(copy, self.register(param), size)?;
            self.set_register(param, copy);
        }
        if code.is_variadic {
            self.store_extra_arguments(types.get(code.params.len() - 1..).unwrap_or_default(), fixed)?;
        }
        Ok(())
    }

    /// They all go where arguments on the stack would, and `va_start` says that no register holds any.
    fn store_extra_arguments(&mut self, types: &[Type], first_word: usize) -> Flow {
        let layouts = &self.program.module.types;
        let mut words = self.passing[first_word..].iter();
        let mut bytes = Vec::new();
        for &ty in types {
            bytes.resize(bytes.len().next_multiple_of(layouts.align(ty).min(16) as usize), 0);
            let own = words.by_ref().take(words_for(layouts.store_size(ty)) as usize);
            bytes.extend(own.flat_map(|word| word.to_le_bytes()));
        }
        let area = self.push_slot(bytes.len() as u64)?;
        self.top_mut().extra_arguments = area;
        self.memory.put(area, &bytes)
    }

    pub(super) fn return_values(&mut self, from: Reg, words: u32) -> Flow {
        let start = self.top().base + from as usize;
        self.passing.clear();
        self.passing.extend_from_slice(&self.registers[start..start + words as usize]);
        self.leave()?;
        self.deliver();
        Ok(())
    }

    /// Gives the results in `passing` to the call that is waiting for them.
    fn deliver(&mut self) {
        let Some((top, site)) = self.stack.last().and_then(|top| Some((top, top.call_site()?))) else { return };
        let result = &mut self.registers[top.base + site.result as usize..][..site.result_words as usize];
        for (index, word) in result.iter_mut().enumerate() {
            *word = self.passing.get(index).map_or(0, |value| value & u64::MAX >> site.unused);
        }
    }

    /// Ends the running function, however it is left.
    pub(super) fn leave(&mut self) -> Flow {
        let &Activation { first_slot, turn, visit, then, .. } = self.top();
        let is_over = turn.is_some_and(|turn| self.end_turn(turn, first_slot));
        self.release_slots(first_slot);
        if let Some(visit) = visit {
            self.end_visit(visit, is_over);
        }
        self.stack.pop();
        self.finish(then)
    }

    /// Ends the running function because an exception passes through it.
    pub(super) fn abandon(&mut self) -> Flow {
        if let Then::FinishOnce(flag) = self.top().then {
            self.memory.set_int(flag, 0, runtime::NOT_CALLED)?;
            self.top_mut().then = Then::Nothing;
        }
        self.passing.clear();
        self.leave()
    }

    pub(super) fn release_slots(&mut self, first: usize) {
        let site = self.site();
        while self.slots.len() > first
            && let Some(slot) = self.slots.pop()
        {
            self.memory.release(slot, site);
        }
    }

    fn finish(&mut self, then: Then) -> Flow {
        match then {
            Then::Nothing => {}
            Then::Free(address) => self.free(address)?,
            Then::FinishOnce(flag) => {
                self.memory.set_int(flag, 0, runtime::CALLED)?;
                self.passing = vec![0];
            }
            Then::Give(result) => self.passing = vec![result],
        }
        Ok(())
    }
}
