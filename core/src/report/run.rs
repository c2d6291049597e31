use serde::{Deserialize, Serialize};

use crate::prelude::*;
use crate::source::{Diagnostic, Span};

/// What to run, and within which limits. Start from the default and set fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RunOptions {
    /// The symbol of the function to call; `None` for `main`.
    pub function: Option<String>,
    /// The command line of `main`, or one number for each of another function's parameters that is not a pointer.
    pub arguments: Vec<String>,
    /// What to do about a function that neither the module nor the runtime defines.
    pub unknown_calls: UnknownCalls,
    /// How many instructions may run.
    pub max_steps: u64,
    /// How many bytes may be in use at once.
    pub max_memory: u64,
    /// How many bytes may be printed.
    pub max_output: u64,
}

impl Default for RunOptions {
    fn default() -> Self {
        Self {
            function: None,
            arguments: Vec::new(),
            unknown_calls: UnknownCalls::Stop,
            max_steps: 5_000_000_000,
            max_memory: 2 << 30,
            max_output: 64 << 20,
        }
    }
}

/// What a call of an unknown function does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum UnknownCalls {
    /// It stops the run with an error that names the function.
    Stop,
    /// It prints the function's name and arguments, and returns zero.
    Log,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The program returned or called `exit`.
    Exited {
        /// Its exit status.
        status: i32,
        /// A warning for each frame that it never destroyed.
        leaks: Vec<Diagnostic>,
    },
    /// The program did something wrong, reached a limit, or needs something that the interpreter lacks.
    Failed(Diagnostic),
}

/// A paused run.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RunState {
    /// How many instructions have run.
    pub steps: u64,
    /// The running function, and then its nearest callers.
    pub callers: Vec<Caller>,
    /// The lane of the coroutine that is running; 0 outside any.
    pub running: u32,
    /// The newest of the live frames, oldest first.
    pub frames: Vec<LiveFrame>,
    /// How many are live in all.
    pub frame_count: usize,
    /// The latest events, oldest first.
    pub events: Vec<Event>,
    /// The coroutines that those events happen to.
    pub lanes: Vec<Lane>,
}

/// A call in progress.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Caller {
    /// The symbol of the function.
    pub function: String,
    /// The instruction that runs next or is being waited for, counted from 0 in printed order, debug records included.
    pub instruction: usize,
    /// Where that came from.
    pub span: Span,
}

/// One call of a coroutine, from its start to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lane {
    /// Counted from 1, in the order of starting. Lane 0 is all code outside coroutines.
    pub number: u32,
    /// The coroutine's symbol.
    pub coroutine: String,
}

/// Control enters or leaves a coroutine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Event {
    /// How many instructions had run.
    pub step: u64,
    /// What happened.
    pub kind: EventKind,
    /// The coroutine that it happened to.
    pub lane: u32,
    /// The lane that started, resumed or destroyed it, or the one that it returned to.
    pub other: u32,
    /// The instruction.
    pub span: Span,
}

/// What can happen to a coroutine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum EventKind {
    /// Its frame is made.
    Start,
    /// It gives up control.
    Suspend,
    /// It is entered to carry on.
    Resume,
    /// It is entered to clean up.
    Destroy,
    /// It gives up control for good.
    End,
}

/// The frame of a coroutine that has started and not yet ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LiveFrame {
    /// The coroutine's lane.
    pub lane: u32,
    /// The coroutine's symbol.
    pub coroutine: String,
    /// If not, the fields hold what they would if it were.
    pub is_split: bool,
    /// Empty if no pass splits the coroutine.
    pub fields: Vec<FieldValue>,
}

/// What a frame's field holds now.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FieldValue {
    /// As in [`Field`](super::Field).
    pub name: String,
    /// From the frame's start.
    pub offset: u64,
    /// In bytes.
    pub size: u64,
    /// Read as the field's type; `None` if nothing has been written there.
    pub value: Option<String>,
    /// Up to the first 4096.
    pub bytes: Vec<u8>,
}
