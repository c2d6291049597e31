//! What the Run view asks for, and what it gets.
//!
//! A request says where to start and how to move, so it means the same to a worker that has just been restarted. The
//! worker does a slice of the work and answers, and the page asks again while there is more: nothing ever blocks.

use std::collections::BTreeSet;

use coroscope::report::{self, Event, Frame, SourcePlace, Stream};
use serde::{Deserialize, Serialize};

use crate::protocol::Problem;
use crate::selection::Selection;

/// How many lines of code are shown on each side of the current one.
pub const CONTEXT_LINES: usize = 80;

/// A line of one of the editors, so that it holds in every stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Breakpoint {
    Source(u32),
    Input(u32),
}

impl From<Breakpoint> for Selection {
    fn from(breakpoint: Breakpoint) -> Self {
        match breakpoint {
            Breakpoint::Source(line) => Self::SourceLine(line),
            Breakpoint::Input(line) => Self::Line(line),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunRequest {
    pub setup: Setup,
    /// The step to start from.
    pub from: u32,
    pub motion: Motion,
    pub breakpoints: BTreeSet<Breakpoint>,
    /// Otherwise only the end of a long output is sent.
    pub wants_all_output: bool,
    /// Whether the user has stopped the comparison of the two stages.
    pub is_halted: bool,
    /// Tells one request for more from the next.
    pub serial: u32,
}

/// Changing any of this starts the run again.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// Counted among the IR stages; `None` for the last.
    pub stage: Option<usize>,
    /// `None` for `main`.
    pub function: Option<String>,
    /// With spaces or commas between them.
    pub arguments: String,
    pub logs_unknown: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Motion {
    #[default]
    Stay,
    Step,
    Back,
    /// Of the source.
    ToLine,
    ToEvent,
    ToEnd,
}

impl RunRequest {
    pub fn go(&mut self, from: u32, motion: Motion) {
        (self.from, self.motion, self.is_halted) = (from, motion, false);
    }

    pub fn source_breakpoints(&self) -> Vec<u32> {
        self.breakpoints
            .iter()
            .filter_map(|it| if let Breakpoint::Source(line) = it { Some(*line) } else { None })
            .collect()
    }

    pub fn input_breakpoints(&self) -> Vec<u32> {
        self.breakpoints
            .iter()
            .filter_map(|it| if let Breakpoint::Input(line) = it { Some(*line) } else { None })
            .collect()
    }

    /// Asks for more if the answer was only a slice.
    pub fn follow(&mut self, view: &RunView) {
        let Ok(moment) = &view.moment else { return };
        if moment.progress == Progress::Moving {
            self.from = moment.steps;
        }
        let is_comparing = moment.agreement == Agreement::Pending && !self.is_halted;
        self.serial += u32::from(moment.progress != Progress::Paused || is_comparing);
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct RunView {
    /// The names of the IR stages.
    pub stages: Vec<String>,
    /// Or why the run cannot start.
    pub moment: Result<Moment, Problem>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Progress {
    Paused,
    /// Replaying, on the way to where the motion starts.
    Seeking,
    Moving,
}

/// Whether the stage does what the input does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Agreement {
    Pending,
    /// Neither has ended, and they are only run further when the user goes further.
    SoFar,
    Same,
    /// They print the same, and then each is stopped by an error.
    BothFail,
    /// The number of the first line of output that differs, and its text before and after.
    Differs(usize, [String; 2]),
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Moment {
    pub steps: u32,
    pub progress: Progress,
    pub agreement: Agreement,
    /// How it ended, if it has and nothing went wrong.
    pub ending: Option<String>,
    /// The error that ended it, or its leaks.
    pub faults: Vec<Fault>,
    /// The running function, demangled.
    pub function: Option<String>,
    /// Innermost first.
    pub calls: Vec<Call>,
    pub omitted_calls: usize,
    /// Whether debug info ties the program to lines of its source.
    pub has_source_lines: bool,
    /// The breakpoints on which this stage has no code.
    pub idle_breakpoints: Vec<Breakpoint>,
    /// The running function around its current line.
    pub code: Vec<CodeLine>,
    pub frames: Vec<LiveFrame>,
    pub frame_count: usize,
    /// The layouts of the frames.
    pub layouts: Vec<Frame>,
    pub running: u32,
    pub events: Vec<Event>,
    /// Each lane of the events with its name, but for lane 0.
    pub lanes: Vec<(u32, String)>,
    pub output: Output,
}

impl Moment {
    /// The line of the source that is running, or that called the header's code that is.
    pub fn source_line(&self) -> Option<u32> {
        Some(self.calls.iter().find(|call| call.is_in_main_file)?.source.as_ref()?.line)
    }
}

/// An error or a leak, told both ways.
#[derive(Debug, Serialize, Deserialize)]
pub struct Fault {
    pub in_input: Problem,
    pub in_source: report::Problem,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Call {
    pub function: String,
    pub source: Option<SourcePlace>,
    pub is_in_main_file: bool,
    pub input_line: Option<u32>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Output {
    /// How many bytes came before the pieces.
    pub omitted: usize,
    pub pieces: Vec<Printed>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Printed {
    pub stream: Stream,
    pub text: String,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct CodeLine {
    pub text: String,
    pub origin: Option<u32>,
    pub is_current: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct LiveFrame {
    pub lane: u32,
    /// An index into the layouts.
    pub layout: usize,
    pub is_split: bool,
    /// One for each of the layout's fields.
    pub values: Vec<FieldValue>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct FieldValue {
    /// `None` if nothing was written there.
    pub text: Option<String>,
    /// By the latest motion.
    pub is_changed: bool,
}
