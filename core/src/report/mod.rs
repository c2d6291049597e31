//! Plain data for people: what the command line prints as JSON and the page draws.

mod call;
mod finding;
mod frame;
mod frame_diff;
mod graph;
mod ownership;
mod run;
mod source_place;
mod stage;
mod variable;

pub use call::{Call, CallKind, CallReport, Flag, FlagOrigin, FunctionCalls, Location, Passed, Signature};
pub use finding::{CheckReport, Finding, FindingKind, Step};
pub use frame::{
    Abi, Advice, AdviceKind, Field, FieldKind, Frame, FrameReport, FrameSummary, Need, Reason, ReasonKind,
    SourceVariable, Storage, Suspend, SuspendKind,
};
pub(crate) use frame_diff::growth;
pub use frame_diff::{FieldChange, FrameChange, FrameDiff};
pub use graph::{Edge, EdgeKind, Graph, Mention, Node, NodeKind, SourceLine};
pub use ownership::{BorrowScope, FunctionOwnership, Ownership, SilFinding, SilLine, SilReport, SilValue, ValueKind};
pub use run::{
    CallStack, Caller, Ending, Event, EventKind, FieldValue, Lane, LiveFrame, Pause, Printed, Problem, RelatedPlace,
    RunOptions, RunState, SourceCall, Stream, UnknownCalls,
};
pub use source_place::SourcePlace;
pub use stage::{Language, Stage};
pub use variable::{Availability, VariableReport, VariableRow, VariableTable, Whereabouts};

pub use crate::names::demangle;
pub use crate::source::{Diagnostic, Label, Listing, Place, Remark, RemarkKind, Section, Severity, Span};
