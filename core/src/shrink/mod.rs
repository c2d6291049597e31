//! Edits to C++ source that make its frames smaller and keep its behaviour, each measured with the user's clang.
//!
//! As with a [`clang::Build`](crate::clang::Build), the owner of a [`Shrink`] runs the jobs:
//!
//! ```no_run
//! use coroscope::clang::{Finished, Job, Request};
//! use coroscope::shrink::{Shrink, Step, Trust};
//! # fn run(job: Job) -> Finished { unimplemented!() }
//!
//! let (mut shrink, mut job) = Shrink::start(Request::new("task.cpp", "scratch"), Trust::Proven);
//! let report = loop {
//!     match shrink.advance(run(job), &mut |path| std::fs::read_to_string(path).map_err(|it| it.to_string()))? {
//!         Step::Run(next) => job = next,
//!         Step::Done(report) => break report,
//!     }
//! };
//! # Ok::<(), coroscope::clang::Failure>(())
//! ```
//!
//! | Step | Gives |
//! |---|---|
//! | A build | The frames, and the front end's IR |
//! | `syntax`, `pointers`, `instance` | The statements of each coroutine, and what each may read, write and keep |
//! | `edits`, held to `evidence` | Candidates, each with one or two ways to write it |
//! | `search` | Which of them compile and save, trying every coroutine's at once |
//! | `words` | The [`Report`] |

mod edits;
mod evidence;
mod instance;
mod merge;
mod pointers;
mod search;
mod session;
mod survey;
mod syntax;
mod text;
mod words;

use serde::{Deserialize, Serialize};
pub use session::{Shrink, Step};

pub use crate::explain::{Hint, hints, idle_field};
use crate::prelude::*;
use crate::report::SourcePlace;

/// Less is not worth a change to the source.
const SMALLEST_SAVING: u64 = 16;

/// Which edits may be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Trust {
    /// Those that the code we can see shows to be safe.
    Proven,
    /// Those that rest on assumptions about other code, too.
    Unproven,
}

/// The edits for one file that was compiled.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// The fall in the sum of the frames' sizes, with all the edits made.
    pub saves: u64,
    /// One for each coroutine, the largest saving first. No two change the same text.
    pub edits: Vec<Edit>,
    /// The frames that change with no edit of their own, such as those that hold an edited one.
    pub other_frames: Vec<Resized>,
    /// The edits that [`Trust::Proven`] ruled out, with what they would assume.
    pub withheld: Vec<Note>,
    /// The large fields that no edit removes, and why.
    pub left_alone: Vec<Note>,
    /// What a person might do. Nothing is promised.
    pub hints: Vec<Note>,
    /// The version of clang that measured.
    pub clang: String,
    /// How often it compiled the file.
    pub compiles: u32,
    /// Whether the real build's frames may differ, as under ThinLTO.
    pub is_estimate: bool,
    /// The texts that the edits were made for.
    #[serde(skip)]
    pub originals: Vec<Original>,
}

/// A file as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Original {
    /// As [`Edit::file`] has it.
    pub file: String,
    /// Its contents.
    pub text: String,
}

/// The changes to one coroutine, which were measured together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Edit {
    /// A name for the coroutine that fits a line.
    pub function: String,
    /// The path of the file that it changes, from the folder in which clang runs.
    pub file: String,
    /// Where the coroutine is defined.
    pub source: SourcePlace,
    /// The fall in the sum of `frames`.
    pub saves: u64,
    /// Its frame, or one for each instance of a template.
    pub frames: Vec<Resized>,
    /// The edited coroutines whose frames are inside this one, and whose savings `saves` includes.
    pub includes: Vec<String>,
    /// In the order of the source.
    pub changes: Vec<Change>,
    /// What must be true of code that we cannot see, a sentence for each. Empty if the edit is proven.
    pub assumptions: Vec<String>,
    /// In the file as it was read.
    pub replacements: Vec<Replacement>,
    /// The hunks of a unified diff, for this edit alone.
    pub diff: String,
}

/// A frame's size before and after, in bytes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Resized {
    /// The symbol before the edits.
    pub name: String,
    /// A name that fits a line.
    pub title: String,
    /// As clang gave it for the file as it is.
    pub before: u64,
    /// As clang gave it with all the edits made.
    pub after: u64,
}

/// One part of an [`Edit`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Change {
    /// What is done.
    pub kind: ChangeKind,
    /// The first field that it is done for.
    pub source: SourcePlace,
    /// Both, in a sentence.
    pub message: String,
}

/// A way to take a field out of a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ChangeKind {
    /// A block ends a variable's life before the suspend.
    Block,
    /// A block ends it before a later variable's begins.
    SharedSlot,
    /// Code moves into a lambda that is called at once and never inlined.
    Lambda,
    /// Part of a statement that suspends becomes a statement of its own.
    Hoist,
    /// A reference takes the place of a copy.
    Reference,
}

/// New text for a range of bytes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Replacement {
    /// The first byte.
    pub start: usize,
    /// The byte after the last.
    pub end: usize,
    /// What stands there instead.
    pub text: String,
}

/// Something said of one coroutine.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Note {
    /// A name for the coroutine that fits a line.
    pub function: String,
    /// What it is about.
    pub source: Option<SourcePlace>,
    /// A sentence or two.
    pub message: String,
}

/// `original` with some edits made, which must all be for that text and from one report.
pub fn edited<'a>(original: &str, edits: impl IntoIterator<Item = &'a Edit>) -> String {
    text::apply(original, edits.into_iter().flat_map(|edit| &edit.replacements))
}

/// The hunks of a unified diff, without the lines that name the files.
pub fn hunks(old: &str, new: &str) -> String {
    let patch = diffy::create_patch(old, new).to_string();
    patch.splitn(3, '\n').nth(2).unwrap_or("").to_owned()
}
