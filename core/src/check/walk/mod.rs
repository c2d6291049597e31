//! The walk from one root. A call that is entered is a dataflow problem of its own, seeded with the caller's path.
//!
//! The walk recurses on calls, to `DEEPEST`, and each root has fuel in proportion to its size. Beyond either limit a
//! call is replaced by its summary.

mod activation;
mod arithmetic;
mod calls;
mod constants;
mod containers;
mod coroutines;
mod instructions;
mod loops;
mod objects;
mod runtime;
mod suspends;
mod unseen;

use alloc::rc::Rc;

use super::path::{Path, Registers, Status, Time};
use super::program::Program;
use super::shape::Shape;
use super::value::{Id, Symbols, Val};
use super::{Hazard, Site};
use crate::ir::{GlobalId, Inst, Module};
use crate::prelude::*;
pub use activation::{Guess, Mode};
use unseen::Chance;

const DEEPEST: usize = 72;

/// In instructions walked.
const FUEL_FOR_ANY_ROOT: u64 = 60_000;
const FUEL_FOR_EACH_INSTRUCTION: u64 = 200;
/// `main` starts from known values, so its walk goes much further before it has to guess.
const FUEL_FOR_MAIN: u64 = 300_000;
/// Small calls are entered even without fuel, so a walk is stopped only at this multiple.
const OVERDRAFT: u64 = 4;

pub struct Walker<'p, 'a> {
    pub program: &'p Program<'a>,
    pub module: &'a Module,
    pub symbols: Symbols,
    /// The calls that have been entered, outermost first.
    pub stack: Vec<Entered<'a>>,
    pub hazards: Vec<Hazard>,
    /// While a coroutine is resumed on trial.
    pub trial: Option<Trial>,
    /// Whether variables still have their initial values when the walk begins.
    starts_program: bool,
    /// How many calls a trial has set aside.
    depth_below: usize,
    steps: u64,
    /// When the innermost call runs out of fuel.
    deadline: u64,
    last_step: u64,
    is_cut_short: bool,
}

/// The path's time and count of guessed numbers as a trial began.
#[derive(Clone, Copy)]
pub struct Trial {
    pub began: Time,
    pub guesses: u32,
}

pub struct Entered<'a> {
    pub shape: Rc<Shape<'a>>,
    /// The instruction that is being walked.
    pub inst: Inst,
    pub mode: Mode,
    /// For a coroutine.
    pub frame: Option<Id>,
    pub guess: Guess,
    /// The first argument of the call that it is making.
    pub subject: Val,
}

impl Entered<'_> {
    pub fn site(&self) -> Site {
        Site { function: self.shape.function, inst: self.inst }
    }
}

/// A path that has come back from a call.
#[derive(Clone)]
pub struct Exit {
    pub path: Path,
    /// From a coroutine that was resumed: the handle to go on with, or null.
    pub value: Val,
    /// What the value may hang on.
    pub guess: Guess,
}

impl Exit {
    fn new(path: Path, value: Val) -> Self {
        Self { path, value, guess: Guess::None }
    }
}

pub struct Walked {
    pub hazards: Vec<Hazard>,
    /// If the walk saw all of the program's one possible run: the calls whose coroutines all came to an end in it.
    pub finished_calls: Vec<Site>,
    pub is_cut_short: bool,
}

pub fn from_root(program: &Program<'_>, root: GlobalId) -> Walked {
    let shape = program.shape(root);
    let starts_program = program.main == Some(root);
    let base = if starts_program { FUEL_FOR_MAIN } else { FUEL_FOR_ANY_ROOT };
    let fuel = base + FUEL_FOR_EACH_INSTRUCTION * shape.body.inst_capacity() as u64;
    let mut walker = Walker {
        program,
        module: program.module,
        symbols: Symbols::default(),
        stack: Vec::new(),
        hazards: Vec::new(),
        trial: None,
        starts_program,
        depth_below: 0,
        steps: 0,
        deadline: fuel,
        last_step: OVERDRAFT * fuel,
        is_cut_short: false,
    };
    let mut finished_calls = Vec::new();
    if starts_program {
        finished_calls = walker.walk_program(root);
    } else {
        walker.walk_function(root);
    }
    Walked { hazards: walker.hazards, finished_calls, is_cut_short: walker.is_cut_short }
}

impl<'a> Walker<'_, 'a> {
    /// Nothing is resumed after `main` has returned.
    fn walk_program(&mut self, main: GlobalId) -> Vec<Site> {
        let mut path = Path::default();
        for constructor in self.global_constructors() {
            match self.call_function(path.clone(), constructor, &[]).into_iter().next() {
                Some(exit) => path = exit.path,
                None => self.disturb(&mut path),
            }
        }
        let arguments = self.unknown_arguments(main);
        match &self.enter(path, main, &arguments)[..] {
            [Exit { path, .. }] if path.forks == 0 && path.disturbed == 0 => self.finished_calls(path),
            _ => Vec::new(),
        }
    }

    fn finished_calls(&self, path: &Path) -> Vec<Site> {
        let mut calls: IndexMap<Site, bool> = IndexMap::default();
        for (&id, object) in &path.objects {
            if let Some(coroutine) = &object.coroutine
                && let Some(&call) = self.symbols.start_of(id).calls.last()
            {
                *calls.entry(call).or_insert(true) &= matches!(coroutine.status, Status::Done | Status::Destroyed);
            }
        }
        calls.into_iter().filter(|&(_, are_finished)| are_finished).map(|(call, _)| call).collect()
    }

    /// The caller may have any state, and afterwards may resume whatever it can reach.
    fn walk_function(&mut self, root: GlobalId) {
        let mut path = Path { has_threads: self.program.may_have_threads, ..Path::default() };
        let mut arguments = self.unknown_arguments(root);
        let signature = &self.module.attrs[self.module.globals[root].attrs()];
        let result = (0..arguments.len()).find(|&index| self.module.has_attr(signature.param(index), "sret"));
        if let Some(index) = result {
            arguments[index] = self.allocate(&mut path);
        }
        let exits = match self.program.is_coroutine(root) {
            true => self.drive_new(path, root, &arguments),
            false => self.enter(path, root, &arguments),
        };
        for Exit { mut path, value, .. } in exits {
            self.expose(&mut path, value);
            if let Some(index) = result {
                self.expose(&mut path, arguments[index]);
            }
            self.let_others_run(&mut path, Chance::Real);
        }
    }

    fn unknown_arguments(&mut self, function: GlobalId) -> Vec<Val> {
        self.program.shape(function).body.params.iter().map(|_| self.symbols.unknown()).collect()
    }

    fn depth(&self) -> usize {
        self.depth_below + self.stack.len()
    }

    fn has_fuel(&self) -> bool {
        self.steps < self.deadline
    }

    pub fn top(&self) -> &Entered<'a> {
        self.stack.last().expect("an instruction is being walked")
    }

    /// The innermost coroutine on the stack, by its position there.
    pub fn running(&self) -> Option<(usize, Id)> {
        self.stack.iter().enumerate().rev().find_map(|(depth, entered)| Some((depth, entered.frame?)))
    }

    /// The innermost place in the user's code from `depth` on, or else the outermost of all.
    pub fn users_site(&self, depth: usize) -> Site {
        self.stack[depth..].iter().rev().find(|entered| entered.shape.is_users).unwrap_or(&self.stack[depth]).site()
    }

    /// The outermost such place.
    pub fn first_users_site(&self, depth: usize) -> Site {
        self.stack[depth..].iter().find(|entered| entered.shape.is_users).unwrap_or(&self.stack[depth]).site()
    }
}

/// A path inside one call.
#[derive(Clone)]
struct State {
    path: Path,
    registers: Registers,
    loops: Vec<loops::Lap>,
    guess: Guess,
    /// `path.forks` as the call began.
    forks_before: u32,
    awaiting: Option<suspends::Awaiting>,
}

impl State {
    fn new(path: Path, registers: Registers) -> Self {
        Self { forks_before: path.forks, path, registers, loops: Vec::new(), guess: Guess::None, awaiting: None }
    }
}
