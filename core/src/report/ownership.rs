use core::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Label, Span};
use crate::prelude::*;

/// Everything that is wrong with a SIL input.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SilReport {
    /// Every error of every function, in the order of the text.
    pub errors: Vec<SilFinding>,
    /// What the verifier could not judge.
    pub warnings: Vec<SilFinding>,
}

/// A diagnostic with its function and position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SilFinding {
    /// The symbol; `None` if the text could not be read.
    pub function: Option<String>,
    /// Counted from 1.
    pub line: u32,
    /// Counted in characters, from 1.
    pub column: u32,
    /// The cause.
    pub message: String,
    /// The value's definition, the use that ends it, and the like.
    pub labels: Vec<Label>,
}

/// The values and borrow scopes of one SIL function. Lines count from 0 in the listing of the same stage and scope.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FunctionOwnership {
    /// The symbol.
    pub name: String,
    /// In order of definition. Other fields refer to a value by its index here.
    pub values: Vec<SilValue>,
    /// In order of definition.
    pub scopes: Vec<BorrowScope>,
}

/// Who keeps a SIL value alive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Ownership {
    /// Nobody needs to: it is trivial, an address, or in a function without `[ossa]`.
    None,
    /// The function, which must consume it exactly once.
    Owned,
    /// Another value, for the length of a borrow scope.
    Guaranteed,
    /// Nobody: it must be copied before it is relied on.
    Unowned,
    /// It comes from an instruction or a type that is not modelled, and is not checked.
    Unknown,
}

/// What defines a SIL value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ValueKind {
    /// An instruction.
    Result,
    /// The caller.
    FunctionArgument,
    /// The branches to its block.
    Phi,
    /// The branches to its block, whose borrow scopes it takes over.
    Reborrow,
    /// The terminator of its block's predecessor.
    TerminatorResult,
}

/// One SIL value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SilValue {
    /// As the listing prints it: `%7`.
    pub name: String,
    /// As the input spells it, or the value that it was derived from.
    pub source_name: Option<String>,
    /// Without `$`, if it is known.
    pub ty: Option<String>,
    /// What defines it.
    pub kind: ValueKind,
    /// Who keeps it alive.
    pub ownership: Ownership,
    /// Its definition.
    pub definition: SilLine,
    /// The uses that consume it or end its scope.
    pub ends: Vec<SilLine>,
    /// The values that open the borrow scopes that it lives in.
    pub introducers: Vec<u32>,
    /// The values that must outlive it.
    pub enclosing_values: Vec<u32>,
}

/// A line of a listing, and the input that it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SilLine {
    /// Counted from 0.
    pub line: u32,
    /// In the input.
    pub span: Span,
}

/// Where a `begin_borrow`, `load_borrow`, `begin_apply` or reborrow is open.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BorrowScope {
    /// The value that opens it; its `ends` close it.
    pub value: u32,
    /// One run for each block that it is open in, in order.
    pub lines: Vec<Range<u32>>,
    /// The same runs in the input.
    pub spans: Vec<Span>,
}
