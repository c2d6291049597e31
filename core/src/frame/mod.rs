//! One model of a coroutine's frame, whoever produced it.
//!
//! A [`Frame`] is a layout in the words of the source. A producer that splits the coroutine itself adds an
//! [`Explanation`] to it, and a [`FieldExplanation`] to each field. As JSON, those keys stand beside the others.

mod chains;
mod diff;
mod instances;
mod merge;
mod pairing;
mod released;
mod saved;
mod soundness;
mod tree;

pub use chains::{Chain, Chains};
pub use diff::{Diff, FieldChange, FrameChange, MemberChange};
pub use instances::Instances;
pub use saved::SavedError;
use serde::{Deserialize, Serialize};
pub use tree::Branch;

use crate::prelude::*;
use crate::report::{Abi, Advice, Diagnostic, FieldKind, Place, Reason, SourcePlace, SourceVariable, Storage, Suspend};

/// The frames of a build.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// In the input's order.
    pub coroutines: Vec<Frame>,
}

impl From<Vec<Frame>> for Report {
    fn from(coroutines: Vec<Frame>) -> Self {
        Self { coroutines }
    }
}

/// One coroutine's frame.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Frame {
    /// The symbol, without `@` or quotes. For Rust, the future's path.
    pub name: String,
    /// The whole name as the source spells it, or else the symbol.
    pub display_name: String,
    /// A name that fits a line. A lambda is named by its place.
    pub title: String,
    /// Where it is defined.
    pub source: Option<SourcePlace>,
    /// What compiled it.
    pub compiler: Option<Compiler>,
    /// How it is split.
    pub abi: Abi,
    /// In bytes, as in LLVM's `coro-split` remark.
    pub size: u64,
    /// In bytes, if the input says.
    pub align: Option<u64>,
    /// Whether the real build's frame may differ.
    pub is_estimate: bool,
    /// Why it may, in a sentence or two.
    pub estimate: Option<String>,
    /// By offset. Fields that share a slot overlap.
    pub fields: Vec<Field>,
    /// The bytes that no field covers.
    pub padding: u64,
    /// Where the bytes come from, unless a caller provides them.
    pub storage: Storage,
    /// The functions that keep it on their own stack, for at least one call.
    pub on_stack_of: Vec<String>,
    /// In the order of their numbers.
    pub suspends: Vec<Suspend>,
    /// The other coroutines that it starts, in the order of the source.
    pub awaits: Vec<Await>,
    /// What would shrink or mend the frame; the largest saving comes first.
    pub advice: Vec<Advice>,
    /// What only the splitter knows.
    #[serde(flatten)]
    pub explanation: Option<Explanation>,
}

impl Frame {
    /// What one activation costs: for an async function, its whole context.
    pub fn total_size(&self) -> u64 {
        match self.storage {
            Storage::AsyncContext { total, .. } => total,
            _ => self.size,
        }
    }
}

/// What the splitter knows of a frame.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Explanation {
    /// The function's header in the IR.
    pub place: Option<Place>,
    /// The symbols of the functions split from it.
    pub continuations: Vec<String>,
    /// The size under LLVM's layout.
    pub llvm_size: u64,
    /// The size under the tight layout.
    pub tight_size: u64,
    /// The most bytes that are live at any one moment, which no layout can go below.
    pub floor: u64,
    /// Why the layout that was not chosen could not be made, if so. Its size, and perhaps `floor`, then only repeat
    /// the frame's.
    pub failure: Option<Diagnostic>,
}

/// A compiler whose frames we know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Compiler {
    /// LLVM's, for C++.
    Clang,
    /// GNU's, for C++.
    Gcc,
    /// Rust's.
    Rustc,
    /// Swift's.
    Swiftc,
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
    /// In bytes, if the input says.
    pub align: Option<u64>,
    /// What it is to the source.
    pub role: Role,
    /// What it is, in the source's words: "buf", "temporary Blob, argument of send()".
    pub label: String,
    /// Its type, in the source's words.
    pub source_type: Option<String>,
    /// Where it is declared or made. For code inlined from a header, the user's own line.
    pub source: Option<SourcePlace>,
    /// The places inside the inlined code, innermost first.
    pub inlined_from: Vec<SourcePlace>,
    /// The members of a struct, by offset. The standard library's own types have none.
    pub members: Vec<Member>,
    /// The numbers of the suspends at which it is kept, in order, if the input says.
    pub live_at: Option<Vec<u32>>,
    /// The `name`s of the Rust futures that lie inside it, outermost only.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub holds: Vec<String>,
    /// What only the splitter knows.
    #[serde(flatten)]
    pub explanation: Option<FieldExplanation>,
}

impl Field {
    /// False where the input does not say.
    pub fn is_live_at(&self, suspend: u32) -> bool {
        self.live_at.as_ref().is_some_and(|suspends| suspends.binary_search(&suspend).is_ok())
    }

    /// Whether every frame has its like, so that nobody can do anything about it. An empty object takes one byte.
    pub fn is_routine(&self) -> bool {
        match self.role {
            Role::Header | Role::Index => true,
            Role::Awaiter | Role::Promise => self.size == 1,
            _ => false,
        }
    }
}

/// What the splitter knows of a field.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FieldExplanation {
    /// What it is to the IR.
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
}

/// What a field is to the source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Role {
    /// The resume or destroy function's address.
    Header,
    /// The promise object.
    Promise,
    /// The number of the suspend at which the coroutine is paused.
    Index,
    /// A parameter, or the coroutine's copy of one.
    Parameter,
    /// A local variable.
    Variable,
    /// An object with no name.
    Temporary,
    /// The unnamed object that a `co_await` or `co_yield` waits on.
    Awaiter,
    /// The whole frame of another coroutine.
    AwaitedFrame,
    /// Something that the compiler worked out before a suspend and needs after it.
    SavedValue,
    /// The debug info does not say. In JSON it is `null`.
    #[serde(untagged)]
    Unknown,
}

/// A data member or a base class.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Member {
    /// A base class has its type's name.
    pub name: String,
    /// In the source's words.
    pub source_type: String,
    /// From the start of what it is a member of.
    pub offset: u64,
    /// In bytes.
    pub size: u64,
    /// Its own, to a limited depth.
    pub members: Vec<Member>,
}

/// A call that starts another coroutine.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Await {
    /// The call.
    pub source: Option<SourcePlace>,
    /// The callee's display name.
    pub callee: Option<String>,
    /// The callee's symbol, which is the `name` of its frame.
    pub symbol: Option<String>,
    /// Where the callee's frame is.
    pub allocation: Allocation,
    /// Why it is there, in a sentence.
    pub why: String,
}

/// Where an awaited coroutine's frame is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Allocation {
    /// Each call allocates it.
    Heap,
    /// The optimiser put it in the caller's frame, or on a stack.
    Elided,
    /// The language makes it part of the caller's frame, as Rust does.
    Inline,
    /// The input does not show it.
    Unknown,
}
