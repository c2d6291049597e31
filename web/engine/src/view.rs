//! What the page shows of an input. Permalinks hold these types, so their serialised names never change.

use coroscope::atlas::Spot;
use coroscope::report::FrameReport;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::findings::Findings;
use crate::highlight::Syntax;
use crate::selection::Selection;

/// What a permalink holds beside the input and the options.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PageState {
    pub view: View,
    pub source: Option<Source>,
    pub pin: Option<Pin>,
    pub pinned_frames: Option<PinnedFrames>,
    /// What a binary's frames lack, in a sentence each.
    pub gaps: Vec<String>,
}

/// The build that a binary's or saved frames are compared with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PinnedFrames {
    pub name: String,
    /// As `coroscope frames --json` saves them.
    pub frames: String,
}

/// The build that the Compare tab compares with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pin {
    pub name: String,
    /// As JSON of its own, so that a link still opens if a later version cannot read this.
    frames: String,
}

impl Pin {
    pub fn new(name: &str, frames: &FrameReport) -> Self {
        Self { name: name.to_owned(), frames: serde_json::to_string(frames).expect("a report is plain data") }
    }

    pub fn frames(&self) -> Option<FrameReport> {
        serde_json::from_str(&self.frames).ok()
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a pin is plain data")
    }

    pub fn from_json(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }
}

/// The C++ or Swift that an input was compiled from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    pub syntax: Syntax,
    pub text: String,
    /// For clang.
    pub flags: String,
    #[serde(default)]
    pub provenance: Provenance,
    /// Whether the user has changed the input since clang made it.
    #[serde(default)]
    pub is_ir_edited: bool,
    /// `None` unless this very text was checked.
    #[serde(default)]
    pub findings: Option<Findings>,
}

/// What the input has to do with the source beside it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Provenance {
    /// Version 0.1 did not record it, and compiled with WASI's headers.
    #[default]
    Unknown,
    NotCompiled,
    /// The source or the flags have changed since.
    Outdated,
    Compiled {
        toolchain: String,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct View {
    pub subject: Subject,
    /// A [`crate::protocol::Step`]'s id; `None` for the one that splits the subject.
    pub stage: Option<String>,
    /// The pane that is shown when there is room for only one.
    pub pane: Pane,
    pub maximised: bool,
    pub face: Face,
    pub pass_tab: PassTab,
    /// The function whose control flow is drawn, of those that the subject has become.
    pub graph_function: Option<String>,
    pub frame_tab: FrameTab,
    pub machine_tab: MachineTab,
    pub shows_directives: bool,
    pub selection: Selection,
    /// Among a binary's or saved frames: what is searched for, and what is looked at.
    pub query: String,
    pub spot: Spot,
}

/// What the output panes are about.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Subject {
    /// The first coroutine, or the whole module if there is none.
    #[default]
    First,
    Module,
    Function(String),
}

/// Its name is that of its ARIA region.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Pane {
    Input,
    Source,
    Before,
    After,
    #[default]
    Frame,
    Assembly,
}

/// What stands beside the input where there is room, if it is C++.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Face {
    /// The Source pane.
    Source,
    /// Before, After, Frame and Assembly.
    #[default]
    Compiler,
}

/// The views of the Before and After panes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum PassTab {
    #[default]
    Diff,
    Graph,
}

/// The views of the Frame pane.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum FrameTab {
    #[default]
    Layout,
    Shrink,
    Run,
    Variables,
    States,
    Compare,
    Overview,
}

/// The views of the Assembly pane.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum MachineTab {
    #[default]
    Code,
    Calls,
}

impl View {
    pub fn choose(&mut self, subject: Subject) {
        (self.subject, self.selection) = (subject, Selection::Nothing);
    }

    /// While every pane is on show, notes which one a change was made in. A link opens on it where only one fits.
    pub fn follow_attention(&mut self, before: &Self) {
        if self.face != before.face {
            self.pane = self.face.first_pane();
        } else if self.stage != before.stage || self.pass_tab != before.pass_tab {
            self.pane = Pane::After;
        } else if self.frame_tab != before.frame_tab {
            self.pane = Pane::Frame;
        } else if self.machine_tab != before.machine_tab {
            self.pane = Pane::Assembly;
        }
    }

    pub fn turn_to_results(&mut self) {
        if self.pane == Pane::Input && !self.maximised {
            self.pane = self.face.first_pane();
        }
    }

    /// The face follows, so that it is the same when there is room again.
    pub fn turn_to(&mut self, pane: Pane) {
        self.pane = pane;
        match pane {
            Pane::Input => {}
            Pane::Source => self.face = Face::Source,
            _ => self.face = Face::Compiler,
        }
    }
}

impl Face {
    fn first_pane(self) -> Pane {
        if self == Self::Source { Pane::Source } else { Pane::Frame }
    }
}
