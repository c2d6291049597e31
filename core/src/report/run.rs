use serde::{Deserialize, Serialize};

use super::SourcePlace;
use crate::prelude::*;
use crate::source::{Diagnostic, Severity, Span};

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
    /// Whether using a local or a temporary after its `llvm.lifetime.end` is a fault. This is for code that is not
    /// optimised: an optimiser may move a load out of its scope.
    #[serde(default)]
    pub checks_scopes: bool,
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
            checks_scopes: false,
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
        /// Warnings for all the frames that it never destroyed. Frames with the same history share one.
        leaks: Vec<Diagnostic>,
    },
    /// The program did something wrong, reached a limit, or needs something that the interpreter lacks.
    Failed(Diagnostic),
}

/// A fault or a leak, in the words and lines of the source. The places are known only with debug info.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Problem {
    /// An error for a fault, and a warning for a leak.
    pub severity: Severity,
    /// Whether it is a misuse of memory or of a coroutine's frame, and so a bug in every build of the program.
    pub is_misuse: bool,
    /// What went wrong, in one sentence without a full stop.
    pub message: String,
    /// The nearest line of the main file: for a fault inside a header, the call that led there.
    pub source: Option<SourcePlace>,
    /// Its history, such as where the memory was allocated and freed.
    pub related: Vec<RelatedPlace>,
    /// The calls in progress at a fault, innermost first.
    pub calls: CallStack,
    /// What to do about it.
    pub help: Option<String>,
}

/// A further place that explains a [`Problem`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RelatedPlace {
    /// The nearest line of the main file.
    pub source: SourcePlace,
    /// What happened there.
    pub label: String,
}

/// The calls in progress, as the source has them: one that was inlined is still a call.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CallStack {
    /// Innermost first.
    pub calls: Vec<SourceCall>,
    /// How many more functions are running beyond those, in a very deep stack.
    pub omitted: usize,
}

/// An entry of a [`CallStack`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SourceCall {
    /// Demangled. The parts of a split coroutine all have the coroutine's name.
    pub function: String,
    /// Where it is in that function.
    pub source: Option<SourcePlace>,
    /// Whether that is in the file that was compiled, rather than in a header.
    pub is_in_main_file: bool,
    /// Whether its code is part of the next entry's.
    pub is_inlined: bool,
    /// The instruction in the input.
    pub span: Span,
}

/// Why [`Run::run_to_line`](crate::Run::run_to_line) returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pause {
    /// The next instruction enters this line of the main file.
    Line(u32),
    /// An [`Event`] has just happened.
    Event,
    /// The step was reached, or the program ended.
    Limit,
}

/// Where a program prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Stream {
    /// Standard output.
    Output,
    /// Standard error.
    Errors,
}

/// What a program printed on one stream before it turned to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Printed<'run> {
    /// Where it went.
    pub stream: Stream,
    /// Never empty.
    pub bytes: &'run [u8],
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
    /// Read as its variable's type in the source, or else as the field's type; `None` if nothing has been written there.
    pub value: Option<String>,
    /// Up to the first 4096.
    pub bytes: Vec<u8>,
}
