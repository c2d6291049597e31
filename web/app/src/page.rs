//! What components see, and what they can ask for.

use std::ops::Deref;
use std::rc::Rc;

use coroscope::Options;
use coroscope::atlas::{Size, Spot};
use coroscope::report::FrameReport;
use coroscope_engine::edits::Edits;
use coroscope_engine::examples::Example;
use coroscope_engine::explore::Answer;
use coroscope_engine::findings::Findings;
use coroscope_engine::highlight::Syntax;
use coroscope_engine::protocol::{Problem, Want};
use coroscope_engine::run::{Breakpoint, RunRequest};
use coroscope_engine::selection::{Lit, Selection};
use coroscope_engine::view::{Face, FrameTab, MachineTab, Pane, PassTab, Provenance, View};
use web_sys::File;
use yew::{Callback, hook, use_context};

pub use crate::clang::Status as ClangStatus;
use crate::document::UNTITLED;
pub use crate::editors::Edit;
pub use crate::history::Origin;
pub use crate::results::Results;

pub enum Action {
    ChangeView(Box<dyn FnOnce(&mut View)>),
    /// From an editor's cursor, which is where the user wants it already.
    Select(Selection),
    /// From any other pane.
    Reveal(Selection),
    /// From a link that names a line, which must come into sight even if another pane has the screen.
    Jump(Selection),
    /// Brings one of the lit lines into sight, and keeps the selection.
    Visit(u32),
    SetOptions(Options),
    InputEdited(Edit),
    SourceEdited(Edit),
    SetFlags(String),
    CompileSource,
    StopClang,
    /// Lights the steps of the finding with this index.
    ShowFinding(usize),
    RunToFault,
    FindEdits,
    /// Applies the edit with this index, or takes it back.
    ToggleEdit(usize),
    /// The input is really C++.
    TreatAsCpp,
    Open(Origin),
    OpenFile(File),
    Run(Box<dyn FnOnce(&mut RunRequest)>),
    ToggleBreakpoint(Breakpoint),
    Share,
    /// Saves now what would have been saved in a moment.
    Save,
    Pin(Option<Baseline>),
    Atlas(AtlasAction),
    Notify(Option<Notice>),
    Cancel,
    Retry,
}

pub enum AtlasAction {
    Go(Spot),
    Search(String),
    ListMore,
    Resize(Size),
    Pin,
    Unpin,
    Download,
    StopReading,
}

/// What the Frame pane shows of frames that we did not split.
#[derive(Clone)]
pub struct AtlasPane {
    /// `None` until the first comes.
    pub answer: Option<Result<Rc<Answer>, String>>,
    pub most_listed: usize,
    /// What the frames lack, in a sentence each.
    pub gaps: Vec<String>,
}

impl Default for AtlasPane {
    fn default() -> Self {
        Self { answer: None, most_listed: 100, gaps: Vec::new() }
    }
}

/// What the compiler is doing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Activity {
    #[default]
    Idle,
    Working(String),
    Cancelled,
    Crashed(String),
}

/// A message across the top of the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Error(String),
    Shared {
        site: String,
        fragment: String,
        is_copied: bool,
    },
    /// Something else is open, and the user's own work is in this draft.
    DraftKept {
        id: String,
        why: &'static str,
    },
}

/// The source pane, which is there when the input was compiled from something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourcePane {
    pub syntax: Syntax,
    pub flags: String,
    pub problems: Rc<Vec<Problem>>,
    pub provenance: Provenance,
    pub is_ir_edited: bool,
    pub findings: Rc<Findings>,
    /// Whether the findings are those of the source and flags as they are now.
    pub is_checked: bool,
    pub lit_finding: Option<usize>,
    pub search: Search,
}

/// For edits that make the source's frames smaller.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Search {
    NotAsked,
    Asked,
    Failed(String),
    Done(Rc<Edits>),
}

impl SourcePane {
    /// Whether the IR may be that of another source, or of other headers.
    pub fn is_ahead(&self) -> bool {
        self.syntax == Syntax::Cpp && !matches!(self.provenance, Provenance::Compiled { .. })
    }

    /// Whether there is no IR yet.
    pub fn awaits_clang(&self) -> bool {
        self.provenance == Provenance::NotCompiled && !self.is_ir_edited
    }
}

/// The build that frames are compared with. It stays while other documents are opened.
#[derive(Clone)]
pub struct Baseline {
    pub name: String,
    pub frames: Shared<FrameReport>,
}

#[derive(Clone, Default)]
pub struct Page {
    pub name: String,
    pub example: Option<&'static Example>,
    pub source: Option<SourcePane>,
    pub options: Options,
    pub view: View,
    pub results: Results,
    pub baseline: Option<Baseline>,
    pub atlas: Option<AtlasPane>,
    /// Whether the atlas is all that there is: the document is no text to edit, but a binary's or saved frames.
    pub is_saved_frames: bool,
    /// Whether the atlas waits for an answer.
    pub is_exploring: bool,
    /// Of the build that the atlas compares with.
    pub pinned_name: Option<String>,
    /// The name of the binary that is being read.
    pub reading: Option<String>,
    pub run: RunRequest,
    pub refused_breakpoint: Option<Breakpoint>,
    pub lit: Rc<Lit>,
    /// Goes up whenever the panes should bring the selection into sight.
    pub reveals: u32,
    /// Goes up with each document that is opened.
    pub document: u32,
    pub activity: Activity,
    pub clang: ClangStatus,
    pub notice: Option<Notice>,
    pub is_narrow: bool,
    /// Whether the screen is a laptop's, on which the frame needs a larger share.
    pub is_compact: bool,
    pub is_embedded: bool,
    pub send: Callback<Action>,
}

impl Page {
    /// A document with no name goes by that of its first coroutine.
    pub fn title(&self) -> &str {
        let first = self.results.contents.as_ref().and_then(|contents| contents.coroutines.first());
        match first {
            Some(coroutine) if self.name == UNTITLED => &coroutine.name,
            _ => &self.name,
        }
    }

    pub fn shows_one_pane(&self) -> bool {
        self.is_narrow || self.is_embedded || self.is_saved_frames || self.view.maximised
    }

    pub fn shows(&self, pane: Pane) -> bool {
        if self.shows_one_pane() {
            return self.only_pane() == pane;
        }
        let shows_source = self.has_cpp() && self.view.face == Face::Source;
        pane == Pane::Input || shows_source == (pane == Pane::Source)
    }

    /// The one on show where there is room for no more.
    pub fn only_pane(&self) -> Pane {
        let is_missing = self.is_saved_frames || self.view.pane == Pane::Source && !self.has_cpp();
        if is_missing { Pane::Frame } else { self.view.pane }
    }

    pub fn is_busy(&self) -> bool {
        matches!(self.activity, Activity::Working(_)) || self.is_exploring || self.reading.is_some()
    }

    pub fn has_cpp(&self) -> bool {
        self.source.as_ref().is_some_and(|source| source.syntax == Syntax::Cpp)
    }

    /// Whether the results belong to an earlier text than the editor's.
    pub fn is_stale(&self) -> bool {
        let has_stopped = matches!(self.activity, Activity::Cancelled | Activity::Crashed(_));
        let source_is_ahead = self.source.as_ref().is_some_and(|source| source.is_ahead() && !source.awaits_clang());
        self.results.contents.is_some() && (self.results.verdict.is_unreadable || has_stopped || source_is_ahead)
    }

    /// The parts that are on screen. The assembly is last, because it takes longest.
    pub fn wants(&self) -> Vec<Want> {
        let View { stage, graph_function, pass_tab, frame_tab, machine_tab, .. } = &self.view;
        let passes = match pass_tab {
            PassTab::Diff => Want::Diff { stage: stage.clone() },
            PassTab::Graph => Want::Flow { stage: stage.clone(), function: graph_function.clone() },
        };
        let frame = match frame_tab {
            FrameTab::Layout | FrameTab::Overview => None,
            FrameTab::Variables => Some(Want::Variables),
            FrameTab::Shrink => Some(Want::Shrink),
            FrameTab::Compare => Some(Want::AllFrames),
            FrameTab::Run => Some(Want::Run(self.run.clone())),
            FrameTab::States => Some(Want::States),
        };
        let machine = match machine_tab {
            MachineTab::Code if self.view.shows_directives => Want::AssemblyWithDirectives,
            MachineTab::Code => Want::Assembly,
            MachineTab::Calls => Want::Calls,
        };
        let mut wants = vec![Want::Timeline, Want::Frame, Want::Remarks, Want::Ownership];
        wants.extend(self.source.is_some().then_some(Want::SourceMap));
        wants.extend(self.shows(Pane::Source).then_some(Want::Annotated));
        wants.extend((self.shows(Pane::Before) || self.shows(Pane::After)).then_some(passes));
        if self.shows(Pane::Frame) {
            wants.extend(frame);
        }
        wants.extend(self.shows(Pane::Assembly).then_some(machine));
        wants
    }

    /// A handler that sends an action.
    pub fn on<Event: 'static>(&self, action: impl Fn() -> Action + 'static) -> Callback<Event> {
        self.send.reform(move |_| action())
    }

    /// A handler that changes the view.
    pub fn change<Event: 'static>(&self, change: impl FnOnce(&mut View, Event) + Clone + 'static) -> Callback<Event> {
        self.send.reform(move |event| {
            let change = change.clone();
            Action::ChangeView(Box::new(move |view| change(view, event)))
        })
    }

    /// A handler that selects something and brings it into sight everywhere.
    pub fn reveal<Event: 'static>(&self, selection: Selection) -> Callback<Event> {
        self.on(move || Action::Reveal(selection.clone()))
    }
}

/// Compares by identity, so that large data costs nothing as a property.
pub struct Shared<T>(pub Rc<T>);

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

#[hook]
pub fn use_page() -> Shared<Page> {
    use_context().expect("every component lies inside the page's provider")
}
