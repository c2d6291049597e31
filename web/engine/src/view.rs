//! What the page shows of an input. Permalinks hold these types, so their serialised names never change.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::highlight::Syntax;
use crate::selection::Selection;

/// What a permalink holds beside the input and the options.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PageState {
    pub view: View,
    pub source: Option<Source>,
}

/// The C++ or Swift that an input was compiled from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    pub syntax: Syntax,
    pub text: String,
    /// For clang.
    pub flags: String,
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
    pub pass_tab: PassTab,
    /// The function whose control flow is drawn, of those that the subject has become.
    pub graph_function: Option<String>,
    pub frame_tab: FrameTab,
    pub machine_tab: MachineTab,
    pub shows_directives: bool,
    pub selection: Selection,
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
    Before,
    After,
    #[default]
    Frame,
    Assembly,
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
}
