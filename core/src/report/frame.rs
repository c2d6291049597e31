use serde::{Deserialize, Serialize};

use super::SourcePlace;
use crate::prelude::*;
use crate::source::{Diagnostic, Place};

/// The frames of a module's coroutines.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FrameReport {
    /// In the module's order.
    pub coroutines: Vec<Frame>,
}

/// How a coroutine is split and resumed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Abi {
    /// C++: one resume and one destroy function, which switch on an index in the frame.
    Switch,
    /// Swift's async functions: a continuation for each suspend, and a frame inside the async context.
    Async,
    /// Each suspend returns the continuation to call next.
    Retcon,
    /// Like `Retcon`, with exactly one suspend on every path: Swift's accessors.
    RetconOnce,
    /// Rust's futures: a value with a state for each `.await`, and one function that polls it.
    Poll,
}

/// Where a frame's bytes come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", tag = "kind")]
#[non_exhaustive]
pub enum Storage {
    /// The coroutine's allocator.
    Heap,
    /// The ramp's own stack, because the coroutine never suspends.
    Stack,
    /// Wherever its owner puts it: a Rust future is a plain value.
    Inline,
    /// The buffer that the caller of a retcon coroutine passes.
    CallerBuffer {
        /// The buffer's size.
        capacity: u64,
    },
    /// The tail of the async context.
    AsyncContext {
        /// Where the frame starts in the context.
        offset: u64,
        /// The size of the whole context.
        total: u64,
    },
}

/// One coroutine's frame as the splitter sees it. [`crate::frame::Frame`] adds the source's words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Frame {
    /// The symbol, without `@` or quotes.
    pub name: String,
    /// The demangled name, or else the symbol.
    pub display_name: String,
    /// How it is split.
    pub abi: Abi,
    /// In bytes, as in LLVM's `coro-split` remark.
    pub size: u64,
    /// In bytes, as in LLVM's `coro-split` remark.
    pub align: u64,
    /// By offset. Fields that share a slot overlap.
    pub fields: Vec<Field>,
    /// The bytes that no field covers.
    pub padding: u64,
    /// Where the bytes come from.
    pub storage: Storage,
    /// The function's header in the input.
    pub place: Option<Place>,
    /// In the order of their numbers.
    pub suspends: Vec<Suspend>,
    /// The symbols of the functions split from it.
    pub continuations: Vec<String>,
    /// The size under LLVM's layout.
    pub llvm_size: u64,
    /// The size under the tight layout.
    pub tight_size: u64,
    /// The most bytes that are live at any one moment, which no layout can go below.
    pub floor: u64,
    /// What would shrink or mend LLVM's frame; the largest saving comes first.
    pub advice: Vec<Advice>,
    /// Whether the real build's frame may differ.
    #[serde(default)]
    pub is_estimate: bool,
    /// Why it may, in a sentence or two.
    #[serde(default)]
    pub estimate: Option<String>,
    /// Why the layout that was not chosen could not be made, if so. Its size, and perhaps `floor`, then only repeat
    /// `size`.
    #[serde(default)]
    pub failure: Option<Diagnostic>,
}

/// A [`Frame`] without its fields and advice. What they have in common means the same in both.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FrameSummary {
    /// The symbol, without `@` or quotes.
    pub name: String,
    /// How it is split.
    pub abi: Abi,
    /// In bytes.
    pub size: u64,
    /// The bytes that no field covers.
    pub padding: u64,
    /// The function's header in the input.
    pub place: Option<Place>,
    /// Whether the real build's frame may differ.
    pub is_estimate: bool,
    /// How many suspends it has.
    pub suspend_count: usize,
    /// The symbols of the functions split from it. Except under the switch ABI, there is one for each suspend.
    pub continuations: Vec<String>,
}

/// A point at which a coroutine may pause.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Suspend {
    /// Counted from 0. Under the switch ABI it is the value stored in the frame's index.
    pub number: u32,
    /// Whether the coroutine can only be destroyed from here.
    pub is_final: bool,
    /// What it is in the source.
    #[serde(default)]
    pub kind: SuspendKind,
    /// Its `co_await`, `co_yield` or `await`. One that the compiler adds has the coroutine's own line.
    #[serde(default)]
    pub source: Option<SourcePlace>,
    /// The suspend instruction.
    pub place: Option<Place>,
    /// The line in the C++ or Swift source, where debug info gives it.
    pub source_line: Option<u32>,
    /// The symbol of the function that carries on from here.
    pub continuation: Option<String>,
}

/// What a suspend is in the source.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum SuspendKind {
    /// That of `initial_suspend()`.
    Initial,
    /// A `co_await`, or an `await`.
    Await,
    /// A `co_yield`, or a `yield`.
    Yield,
    /// Swift's move to the right executor, which suspends only if the task is on another.
    Hop,
    /// That of `final_suspend()`.
    Final,
    /// The input does not say.
    #[default]
    Other,
}

/// What a field holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum FieldKind {
    /// The resume or destroy function's address.
    Header,
    /// The promise object.
    Promise,
    /// The number of the suspend at which the coroutine is paused.
    Index,
    /// A stack slot that moved into the frame.
    Alloca,
    /// An argument's value.
    Argument,
    /// An instruction's result.
    Spill,
}

/// A range of a frame's bytes with one purpose.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Field {
    /// The source variable's name where debug info gives it, or else the IR value's.
    pub name: String,
    /// From the frame's start.
    pub offset: u64,
    /// In bytes.
    pub size: u64,
    /// In bytes.
    pub align: u64,
    /// What it holds.
    pub kind: FieldKind,
    /// The IR value with its `%`, where there is one.
    pub value: Option<String>,
    /// The IR type.
    #[serde(rename = "type")]
    pub ty: String,
    /// The source variable, where debug info gives it.
    pub variable: Option<SourceVariable>,
    /// Why it is in the frame.
    pub reason: Reason,
    /// The numbers of the suspends at which it holds something that is needed later.
    pub live_at: Vec<u32>,
}

/// A variable of the C++ or Swift source.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SourceVariable {
    /// As the source spells it.
    pub name: String,
    /// As the source spells it.
    #[serde(rename = "type")]
    pub ty: Option<String>,
    /// The source file.
    pub file: Option<String>,
    /// The line of its declaration.
    pub line: Option<u32>,
}

/// The rule that put a field in the frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ReasonKind {
    /// The ABI requires it.
    Abi,
    /// It is defined before a suspend and used after it.
    UsedAfterSuspend,
    /// Its lifetime markers enclose a suspend.
    LifetimeSpansSuspend,
    /// Its address escapes, so anything may use it after a suspend.
    Escapes,
}

/// What wants a field after a suspend. It tells what a change to the source could do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Need {
    /// Every such coroutine has it.
    Abi,
    /// The code really uses it.
    #[default]
    UsedLater,
    /// It is what a `co_await` or `co_yield` waits on.
    Awaited,
    /// Other code has its address, and may use it.
    AddressEscapes,
    /// Its destructor does, and no code before that.
    Destructor,
    /// Nothing, but its life has not ended.
    InScope,
    /// Nothing that LLVM found, but it gave up looking.
    Assumed,
}

/// Why a field is in the frame.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reason {
    /// The rule.
    pub kind: ReasonKind,
    /// The whole reason in a sentence, with the lines of the IR.
    pub summary: String,
    /// Where the value is defined, or the slot's lifetime starts.
    pub definition: Option<Place>,
    /// The number of a suspend that it crosses.
    pub suspend: Option<u32>,
    /// The use that needs it after that suspend, or the instruction through which its address escapes.
    pub needed_by: Option<Place>,
    /// What wants it after a suspend.
    #[serde(default)]
    pub need: Need,
    /// The whole reason with the lines of the source, as a phrase.
    #[serde(default)]
    pub why: String,
    /// Where the source first gives it contents.
    #[serde(default)]
    pub defined_at: Option<SourcePlace>,
    /// The number of the suspend that `why` names.
    #[serde(default)]
    pub crosses: Option<u32>,
    /// The use that `need` speaks of: the one after the suspend, the one that gives its address away, or the last.
    #[serde(default)]
    pub used_at: Option<SourcePlace>,
}

/// A kind of change to the source that shrinks a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum AdviceKind {
    /// A local is dead before a suspend, but its scope runs past it.
    NarrowScope,
    /// A parameter is stored twice.
    ParameterStoredTwice,
    /// One over-aligned field causes padding.
    OverAlignedField,
    /// The frame needs more alignment than its allocator promises.
    UnderAlignedAllocation,
    /// One awaited future sets a Rust future's size, and could be on the heap.
    BoxFuture,
}

/// A way to shrink or mend a frame with the compiler that the user already has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Advice {
    /// The kind of change.
    pub kind: AdviceKind,
    /// The name of the field that it concerns.
    pub field: String,
    /// What to do, in a sentence or two.
    pub message: String,
    /// The bytes by which LLVM's frame would shrink.
    pub saves: u64,
    /// The instruction that it concerns.
    pub place: Option<Place>,
    /// The line in the C++ or Swift source, where debug info gives it.
    pub source_line: Option<u32>,
    /// The same with its file.
    #[serde(default)]
    pub source: Option<SourcePlace>,
}
