//! Runs any IR stage, split or not, on checked memory.
//!
//! | Part | Job |
//! |---|---|
//! | `image` | gives the globals their addresses and contents |
//! | `decode` | turns a function into register `code`, when it is first called |
//! | `execute`, `calc`, `calls`, `unwind` | run that code, with no recursion of their own |
//! | `unsplit` | gives the coroutine intrinsics their meaning, without any help from the passes |
//! | `watch`, `inspect`, `values` | follow coroutines for people, and change nothing that the program sees |
//! | `faults`, `trace`, `breakpoints` | say what went wrong, and relate the run to the source |
//! | `runtime` | stands in for libc, libstdc++ and Swift's runtime |
//!
//! A run is deterministic and a [`Machine`] can be cloned, so going back is replaying from a copy.

mod breakpoints;
mod calc;
mod calls;
mod code;
mod decode;
mod execute;
mod faults;
mod float;
mod image;
mod inspect;
mod memory;
mod runtime;
mod start;
mod trace;
mod transcript;
mod unsplit;
mod unwind;
mod values;
mod watch;

use alloc::rc::Rc;
use core::cell::OnceCell;

use calls::{Activation, Callee, Then};
use image::Image;
use memory::Memory;
use trace::Finding;

use crate::coro::Split;
use crate::ir::{GlobalId, Globals, Module};
use crate::prelude::*;
use crate::report::{Ending, Problem, RunOptions};

/// One stage of a compilation.
#[derive(Clone, Copy)]
pub struct Program<'a> {
    pub module: &'a Module,
    pub globals: &'a Globals,
    /// The stage before any pass.
    pub input: &'a Globals,
    /// What the passes make, or made, of each coroutine.
    pub splits: &'a [Split],
}

impl<'a> Program<'a> {
    fn symbol(&self, id: GlobalId) -> &'a str {
        &self.module.names[self.globals[id].name]
    }

    fn find(&self, symbol: &str) -> Option<GlobalId> {
        self.globals.find(self.module.names.find(symbol)?)
    }

    fn split_of(&self, function: GlobalId) -> Option<usize> {
        self.splits.iter().position(|split| split.shape.function == function)
    }
}

/// Why control does not simply go on to the next instruction.
enum Stop {
    /// A refused access, not yet put into words.
    Access {
        address: u64,
        size: u64,
        is_write: bool,
    },
    Fault(Box<Finding>),
    Throw(u64),
    Exit(i32),
    /// A runtime function hands over to one of the program's, which takes one argument.
    Call {
        function: u64,
        argument: u64,
        then: Then,
    },
}

type Flow<T = ()> = Result<T, Stop>;

fn fault<T>(message: impl Into<String>) -> Flow<T> {
    Err(Finding::new(message).into())
}

#[derive(Clone)]
pub struct Machine<'a> {
    program: Program<'a>,
    options: Rc<RunOptions>,
    image: Rc<Image>,
    /// By function number, once called.
    callees: Vec<Option<Callee>>,
    memory: Memory,
    /// Each activation has a window on these.
    registers: Vec<u64>,
    stack: Vec<Activation>,
    /// The addresses of the activations' allocas.
    slots: Vec<u64>,
    /// The arguments or results on their way between two activations.
    passing: Vec<u64>,
    coroutines: unsplit::Coroutines,
    watch: watch::Watch,
    runtime: runtime::State,
    agenda: start::Agenda,
    /// The step before which `execute` returns.
    pause_at: u64,
    pub steps: u64,
    pub ending: Option<Ending>,
    pub problems: Vec<Problem>,
    /// Found when someone first asks.
    line_entries: Rc<OnceCell<breakpoints::LineEntries>>,
}
