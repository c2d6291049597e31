use serde::{Deserialize, Serialize};

use crate::prelude::*;
use crate::source::Span;

/// A function's control flow, or a coroutine's states.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Graph {
    /// The entry comes first.
    pub nodes: Vec<Node>,
    /// In no particular order.
    pub edges: Vec<Edge>,
}

/// What a node stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum NodeKind {
    /// Code that runs without a pause.
    Code,
    /// A suspend point, or the code that ends in one.
    Suspend,
    /// Where a coroutine starts or ends.
    Terminal,
}

/// A block, the part of a block between suspends, or a state.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Node {
    /// What it stands for.
    pub kind: NodeKind,
    /// The block's or the state's name.
    pub label: String,
    /// The symbols that it calls directly, intrinsics aside.
    pub callees: Vec<String>,
    /// Where each of its instructions came from. A suspend comes last.
    pub origins: Vec<Span>,
}

/// Why control takes an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum EdgeKind {
    /// An ordinary branch.
    Branch,
    /// An exception.
    Unwind,
    /// The coroutine pauses and returns to whoever ran it.
    Suspend,
    /// The coroutine is resumed.
    Resume,
    /// The coroutine is destroyed.
    Destroy,
    /// The coroutine goes past a suspend point without pausing, as it does when an awaiter is ready.
    Bypass,
}

/// A way from one node to another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Edge {
    /// An index into the nodes.
    pub from: usize,
    /// An index into the nodes.
    pub to: usize,
    /// Why it is taken.
    pub kind: EdgeKind,
    /// A branch's condition or case; empty otherwise.
    pub condition: String,
}

/// An instruction that defines or uses a named value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mention {
    /// The value's name, without `%` or quotes.
    pub value: String,
    /// The instruction.
    pub span: Span,
}

/// The line of C++ or Swift that an instruction was compiled from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SourceLine {
    /// The instruction.
    pub span: Span,
    /// In the compile unit's main file, counted from 1.
    pub line: u32,
}
