//! What the page asks of the worker, and what comes back.
//!
//! To add a view: a [`Want`] that names it, a [`Part`] that carries it, and an arm in `inspect::part`.

use std::collections::BTreeMap;
use std::rc::Rc;

use coroscope::Options;
use coroscope::report::{
    Abi, Diagnostic, Frame, FrameReport, Ownership, Place, RemarkKind, Severity, Signature, Span, ValueKind,
};
use serde::{Deserialize, Serialize};

use crate::annotated::Annotated;
use crate::drawing::Drawing;
use crate::highlight::Syntax;
use crate::packed;
use crate::positions::{Input, Lines, Position};
use crate::run::{RunRequest, RunView};
use crate::sheet::Sheet;
use crate::view::Subject;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// Counts the documents that the page has opened. One never shows the last good result of another.
    pub document: u32,
    pub options: Options,
    pub subject: Subject,
    /// What is on screen.
    pub wants: Vec<Want>,
}

/// A stage is named as in [`crate::view::View::stage`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Want {
    Timeline,
    Frame,
    Annotated,
    Remarks,
    SourceMap,
    Ownership,
    Diff {
        stage: Option<String>,
    },
    /// `function` chooses among the functions that the subject has become.
    Flow {
        stage: Option<String>,
        function: Option<String>,
    },
    States,
    Shrink,
    AllFrames,
    Variables,
    Assembly,
    AssemblyWithDirectives,
    Calls,
    Run(RunRequest),
}

impl Want {
    fn activity(&self) -> &'static str {
        match self {
            Self::Timeline | Self::Diff { .. } => "Comparing stages",
            Self::Flow { .. } | Self::States => "Laying out graphs",
            Self::Assembly | Self::AssemblyWithDirectives | Self::Calls => "Emitting assembly",
            Self::Run(_) => "Running",
            _ => "Explaining the frame",
        }
    }

    pub(crate) fn progress(&self) -> Reply {
        Reply::Working(self.activity().to_owned())
    }
}

/// A request is answered by any number of the first two, and then by one of the others.
#[derive(Debug, Serialize, Deserialize)]
pub enum Reply {
    Working(String),
    Part(Part),
    Done,
    /// Sent as the worker dies.
    Crashed(String),
}

/// A view's data, or why there is none.
pub type Outcome<T> = Result<Rc<T>, Problem>;

#[derive(Debug, Serialize, Deserialize)]
pub enum Part {
    Verdict(Rc<Verdict>),
    Contents(Rc<Contents>),
    /// It comes with `Contents`.
    Measured(Option<Measured>),
    /// The symbol that the request's subject stands for; `None` for the whole module.
    Subject(Option<String>),
    Timeline(Rc<Timeline>),
    Frame(Option<Rc<FrameView>>),
    Annotated(Option<Rc<Annotated>>),
    Remarks(Rc<Vec<RemarkView>>),
    SourceMap(Rc<SourceMap>),
    Ownership(Rc<OwnershipView>),
    Diff(Outcome<Sheet>),
    Flow(Rc<FlowView>),
    States(Outcome<Drawing>),
    Shrink(Option<Rc<ShrinkView>>),
    AllFrames(Rc<FrameReport>),
    Variables(Outcome<VariablesView>),
    Assembly(Outcome<Sheet>),
    Calls(Outcome<CallsView>),
    Run(Rc<RunView>),
}

/// What the compiler made of the latest input.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Verdict {
    pub problems: Vec<Problem>,
    /// Whether the input could not be read, so that the other parts are those of an earlier one.
    pub is_unreadable: bool,
    /// Whether it is unreadable because it is C++.
    pub is_cpp: bool,
}

/// The frames that an input itself describes, because it is rustc's or is already split.
#[derive(Debug, Serialize, Deserialize)]
pub struct Measured {
    /// As `coroscope frames --json` saves them.
    pub frames: String,
    /// What they lack, in a sentence each.
    pub gaps: Vec<String>,
}

/// A diagnostic as the editor shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    pub severity: Severity,
    pub message: String,
    pub help: Option<String>,
    pub range: Option<[Position; 2]>,
    /// Other lines that explain it.
    pub related: Vec<(u32, String)>,
}

impl Problem {
    pub(crate) fn new(diagnostic: &Diagnostic, input: &Input) -> Self {
        let Diagnostic { severity, message, span, labels, help, .. } = diagnostic;
        let related = labels.iter().filter_map(|it| Some((input.lines(it.span).first_line()?, it.message.clone())));
        let range = |Span { start, end }| [input.position(start), input.position(end)];
        let range = (!span.is_nowhere()).then(|| range(*span));
        Self { severity: *severity, message: message.clone(), help: help.clone(), range, related: related.collect() }
    }

    /// Something that has no place in the input.
    pub fn plain(severity: Severity, message: impl Into<String>) -> Self {
        Self { severity, message: message.into(), help: None, range: None, related: Vec::new() }
    }

    pub fn line(&self) -> Option<u32> {
        self.range.map(|[start, _]| start.line)
    }
}

/// What there is to choose from.
#[derive(Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contents {
    pub syntax: Syntax,
    #[serde(with = "packed::list")]
    pub coroutines: Vec<Coroutine>,
    /// The first few hundred other functions, each with its demangled name.
    #[serde(with = "packed::list")]
    pub functions: Vec<(String, String)>,
    pub why_no_frames: Option<String>,
}

impl Contents {
    pub fn lists(&self, symbol: &str) -> bool {
        self.coroutines.iter().any(|it| it.symbol == symbol) || self.functions.iter().any(|(it, _)| it == symbol)
    }
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Coroutine {
    pub symbol: String,
    pub name: String,
    pub abi: Abi,
    pub size: u64,
    pub is_estimate: bool,
    pub padding: u64,
    pub suspends: usize,
    pub lines: Lines,
}

#[derive(Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timeline {
    pub steps: Vec<Step>,
    /// The index of the step to show when none is chosen.
    pub default: usize,
}

impl Timeline {
    pub fn index_of(&self, id: Option<&str>) -> usize {
        self.steps.iter().position(|step| Some(step.id.as_str()) == id).unwrap_or(self.default)
    }
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// The pass's name, with a number if it has run before.
    pub id: String,
    pub description: String,
    /// The lines that it added to the subject and removed from it; `None` where there is nothing to compare with.
    pub change: Option<(usize, usize)>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct FrameView {
    pub frame: Frame,
    /// As the Shrink tab has it. Unlike the frame's own figure, it has the frames elided into this one tight too.
    pub tight_size: u64,
    /// For each field, the instructions that define or use its value.
    #[serde(with = "packed::list")]
    pub mentions: Vec<Vec<Lines>>,
    /// The text of the lines that the reasons point at.
    pub excerpts: BTreeMap<u32, String>,
}

impl FrameView {
    pub fn suspend_place(&self, number: Option<u32>) -> Option<Place> {
        self.frame.suspends.iter().find(|suspend| Some(suspend.number) == number)?.place
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct RemarkView {
    pub kind: RemarkKind,
    pub pass: String,
    pub message: String,
    pub lines: Lines,
}

/// Pairs of an input line and the line of C++ or Swift that it came from.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct SourceMap(#[serde(with = "packed::list")] pub(crate) Vec<(u32, u32)>);

impl SourceMap {
    pub fn input_lines(&self, source_line: u32) -> impl Iterator<Item = u32> {
        self.0.iter().filter(move |pair| pair.1 == source_line).map(|pair| pair.0)
    }

    pub fn source_line(&self, input_line: u32) -> Option<u32> {
        self.0.binary_search_by_key(&input_line, |pair| pair.0).ok().map(|index| self.0[index].1)
    }
}

/// One function's control flow before a pass and after it.
#[derive(Debug, Serialize, Deserialize)]
pub struct FlowView {
    /// The symbol and a short name of each function that could be drawn.
    pub choices: Vec<(String, String)>,
    pub chosen: String,
    pub drawings: [Outcome<Drawing>; 2],
}

/// Empty unless the input is SIL.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct OwnershipView {
    #[serde(with = "packed::list")]
    pub values: Vec<ValueView>,
    #[serde(with = "packed::list")]
    pub scopes: Vec<ScopeBar>,
}

/// A SIL value. It names other values with the lines that define them.
#[derive(Debug, Serialize, Deserialize)]
pub struct ValueView {
    pub name: String,
    pub line: u32,
    pub kind: ValueKind,
    pub ownership: Ownership,
    /// The lines that consume it or end its scope.
    pub ends: Vec<u32>,
    pub introducers: Vec<(String, u32)>,
    pub enclosing_values: Vec<(String, u32)>,
}

/// The lines of one block in which a borrow scope is open.
#[derive(Debug, Serialize, Deserialize)]
pub struct ScopeBar {
    pub title: String,
    pub lane: usize,
    pub first: u32,
    pub last: u32,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct CallsView {
    pub standard: String,
    /// Each function, followed by its calls.
    pub boundaries: Vec<Boundary>,
    pub omitted: usize,
}

/// A place where values pass from one function to another.
#[derive(Debug, Serialize, Deserialize)]
pub struct Boundary {
    pub title: String,
    /// Whether it is a function's own entry and exit, rather than a call.
    pub is_definition: bool,
    pub lines: Lines,
    pub signature: Signature,
}

/// With the titles of the columns in place of their symbols.
pub type VariablesView = coroscope::report::VariableReport;

#[derive(Debug, Serialize, Deserialize)]
pub struct ShrinkView {
    pub llvm: Frame,
    pub tight: Frame,
}
