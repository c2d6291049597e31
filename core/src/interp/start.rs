//! A run from its constructors to its exit.

use alloc::collections::VecDeque;
use alloc::rc::Rc;

use super::calls::Then;
use super::image::Image;
use super::memory::{Memory, VARIABLES};
use super::{Finding, Flow, Machine, Program, Stop, fault, float, runtime};
use crate::ir::{Const, GlobalId, Type, TypeKind};
use crate::prelude::*;
use crate::report::{CallStack, Diagnostic, Ending, RunOptions, Severity, Span, Storage};

/// The least that a chosen function's pointer argument, or async context, points to.
const BUFFER_SIZE: u64 = 1024;

/// What is called whenever no function is running, in this order.
#[derive(Clone, Default)]
pub struct Agenda {
    /// The last is first.
    constructors: Vec<u64>,
    entry: Option<(u64, Vec<u64>)>,
    /// Set while the entry function runs.
    result_type: Option<Type>,
    is_main: bool,
    /// Swift's tasks that are ready, each a function and its argument.
    pub jobs: VecDeque<(u64, u64)>,
    /// The last is first.
    pub at_thread_exit: Vec<(u64, u64)>,
    pub at_exit: Vec<(u64, u64)>,
    status: i32,
    pub result: Option<String>,
}

impl<'a> Machine<'a> {
    /// Paused before the first instruction.
    pub fn new(program: Program<'a>, options: &RunOptions) -> Result<Self, Diagnostic> {
        let explain = |stop| match stop {
            Stop::Fault(error) => error.diagnostic(Severity::Error),
            _ => Diagnostic::error(Span::default(), "the globals cannot be laid out"),
        };
        let mut memory = Memory::new(options.max_memory);
        let mut machine = Self {
            program,
            options: Rc::new(options.clone()),
            image: Rc::new(Image::load(program, &mut memory).map_err(explain)?),
            callees: vec![None; program.function_count()],
            memory,
            registers: Vec::new(),
            stack: Vec::new(),
            slots: Vec::new(),
            passing: Vec::new(),
            coroutines: Default::default(),
            watch: Default::default(),
            runtime: Default::default(),
            agenda: Agenda::default(),
            pause_at: 0,
            steps: 0,
            ending: None,
            problems: Vec::new(),
            line_entries: Rc::default(),
        };
        machine.plan().map_err(explain)?;
        machine.run_until(0);
        Ok(machine)
    }

    fn plan(&mut self) -> Flow {
        self.agenda.constructors = self.listed_functions("llvm.global_ctors")?;
        self.agenda.at_exit = self.listed_functions("llvm.global_dtors")?.into_iter().rev().map(|it| (it, 0)).collect();
        let options = Rc::clone(&self.options);
        let symbol = options.function.as_deref().unwrap_or("main");
        let Some(function) = self.program.find(symbol).filter(|&id| self.program.globals[id].body().is_some()) else {
            return fault(format!("there is no function `{symbol}` to run"));
        };
        self.agenda.is_main = symbol == "main";
        let args = if self.agenda.is_main { self.main_arguments()? } else { self.chosen_arguments(function)? };
        self.agenda.entry = Some((self.image.address(function), args));
        Ok(())
    }

    /// From the highest priority number to the lowest.
    fn listed_functions(&self, list: &str) -> Flow<Vec<u64>> {
        let program = self.program;
        let constants = &self.program.module.constants;
        let list = program.find(list).and_then(|id| program.globals[id].variable()?.initializer);
        let mut entries: Vec<(u64, u64)> = Vec::new();
        for &entry in constants.parts(list.unwrap_or(Const::NULL)) {
            let &[priority, function, ..] = constants.parts(entry) else { continue };
            let priority = program.module.as_uint(priority).unwrap_or(0);
            let at = entries.partition_point(|other| other.0 > priority);
            entries.insert(at, (priority, self.image.number(program, function)? as u64));
        }
        Ok(entries.into_iter().map(|entry| entry.1).collect())
    }

    fn main_arguments(&mut self) -> Flow<Vec<u64>> {
        let options = Rc::clone(&self.options);
        let count = options.arguments.len() as u64 + 1;
        let list = self.memory.extend(VARIABLES, 8 * (count + 1), 8)?;
        for (index, text) in (0..).zip(["main"].into_iter().chain(options.arguments.iter().map(String::as_str))) {
            let address = runtime::static_string(&mut self.memory, text.as_bytes())?;
            self.memory.set(list, 8 * index, address)?;
        }
        Ok(vec![count, list, list + 8 * count])
    }

    /// Numbers come from the options. A pointer gets zeroed memory, and an async function a context to finish into.
    fn chosen_arguments(&mut self, function: GlobalId) -> Flow<Vec<u64>> {
        let module = self.program.module;
        let global = &self.program.globals[function];
        let options = Rc::clone(&self.options);
        let wrong = |message: String| Stop::from(Finding::new(message).at_span(global.span));
        let mut given = options.arguments.iter();
        let mut words = Vec::new();
        for (index, &ty) in module.types.signature(global.value_type).params.iter().enumerate() {
            if module.types.is_pointer(ty) {
                let is_context = module.has_attr(module.attrs[global.attrs()].param(index), "swiftasync");
                let buffer = self.memory.extend(VARIABLES, self.context_size(function).max(BUFFER_SIZE), 64)?;
                self.memory.set(
                    buffer,
                    8,
                    if is_context {
                        runtime::address_of(runtime::ASYNC_RETURN).expect("the runtime has it")
                    } else {
                        0
                    },
                )?;
                words.push(buffer);
                continue;
            }
            let number = index + 1;
            let spelled = module.type_text(ty);
            let text = given
                .next()
                .ok_or_else(|| wrong(format!("parameter {number}, of type `{spelled}`, needs an argument")))?;
            let value = match module.types[ty] {
                TypeKind::Int(bits @ ..=128) => {
                    text.parse::<i128>().ok().map(|it| it as u128 & u128::MAX >> (128 - bits))
                }
                TypeKind::Float(kind) => text.parse().ok().map(|value| float::from_double(kind, value)),
                _ => None,
            };
            let value = value.ok_or_else(|| wrong(format!("`{text}` is not a value of type `{spelled}`")))?;
            words.extend(
                [value as u64, (value >> 64) as u64].into_iter().take(module.types.store_size(ty).div_ceil(8) as usize),
            );
        }
        given.next().map_or(Ok(words), |extra| Err(wrong(format!("no parameter is left for the argument `{extra}`"))))
    }

    fn context_size(&self, function: GlobalId) -> u64 {
        match self.program.split_of(function).map(|index| self.program.splits[index].storage) {
            Some(Storage::AsyncContext { total, .. }) => total,
            Some(Storage::CallerBuffer { capacity }) => capacity,
            _ => 0,
        }
    }

    /// Runs until `step` instructions have been carried out in all, or the program ends.
    pub fn run_until(&mut self, step: u64) {
        self.pause_at = step.min(self.options.max_steps);
        while self.ending.is_none() {
            match self
                .execute()
                .and_then(|()| if self.stack.is_empty() { self.call_next() } else { self.check_steps() })
            {
                Ok(()) if self.is_paused() => return,
                Ok(()) => {}
                Err(stop) => self.stop(stop),
            }
        }
    }

    /// Like `run_until`, but also pauses once a coroutine has started, suspended, been resumed or ended.
    pub fn run_to_event(&mut self, step: u64) -> bool {
        let before = self.watch.event_count;
        self.watch.pauses_at_events = true;
        self.run_until(step);
        self.watch.pauses_at_events = false;
        self.watch.event_count != before
    }

    fn is_paused(&self) -> bool {
        self.steps >= self.pause_at && self.stack.last().is_some_and(|top| top.code.steps[top.next].begins_instruction)
    }

    pub(super) fn check_steps(&self) -> Flow {
        if self.steps < self.options.max_steps {
            return Ok(());
        }
        fault(format!("the program was stopped at the limit of {} steps", self.options.max_steps))
    }

    fn call_next(&mut self) -> Flow {
        if let Some(ty) = self.agenda.result_type.take() {
            if self.agenda.is_main {
                self.agenda.status = self.passing.first().map_or(0, |&status| status as i32);
            } else if ty != Type::VOID {
                self.agenda.result = Some(self.describe_values(&[ty], &self.passing));
            }
        }
        let agenda = &mut self.agenda;
        let (function, args) = if let Some(constructor) = agenda.constructors.pop() {
            (constructor, Vec::new())
        } else if let Some(entry) = agenda.entry.take() {
            let id = self.program.find(self.options.function.as_deref().unwrap_or("main"));
            agenda.result_type =
                id.map(|id| self.program.module.types.signature(self.program.globals[id].value_type).result);
            entry
        } else if let Some((function, argument)) =
            agenda.jobs.pop_front().or_else(|| agenda.at_thread_exit.pop()).or_else(|| agenda.at_exit.pop())
        {
            (function, vec![argument])
        } else {
            self.exit();
            return Ok(());
        };
        (self.passing, self.watch.caller) = (args, 0);
        self.call(function, &[], Then::Nothing)
    }

    fn exit(&mut self) {
        let mut leaks = Vec::new();
        for leak in self.leaks() {
            leaks.push(leak.diagnostic(Severity::Warning));
            self.problems.push(leak.problem(self.program.module, Severity::Warning, CallStack::default()));
        }
        self.ending = Some(Ending::Exited { status: self.agenda.status, leaks });
    }

    fn stop(&mut self, stop: Stop) {
        match stop {
            Stop::Exit(status) => {
                // Nothing is unwound, and what the callers' slots hold stays there for the exit handlers.
                self.stack.clear();
                self.watch.frames.clear();
                let agenda = &mut self.agenda;
                (agenda.constructors, agenda.entry, agenda.result_type, agenda.status) =
                    (Vec::new(), None, None, status);
                agenda.jobs.clear();
            }
            Stop::Access { address, size, is_write } => self.stop(self.bad_access(address, size, is_write)),
            Stop::Fault(mut error) => {
                error.site = error.site.or(Some(self.site()));
                self.ending = Some(Ending::Failed(error.diagnostic(Severity::Error)));
                self.problems.push(error.problem(self.program.module, Severity::Error, self.call_stack()));
            }
            Stop::Throw(_) | Stop::Call { .. } => unreachable!("`call_builtin` deals with these"),
        }
    }
}
