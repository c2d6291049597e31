use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::SourcePlace;
use crate::prelude::*;

/// The lifetime bugs of one unit, or of several.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CheckReport {
    /// By their first places.
    pub findings: Vec<Finding>,
    /// Those that a comment silences.
    pub silenced: Vec<Finding>,
    /// How many coroutines outside the system's headers were checked.
    pub coroutines: usize,
    /// The functions that were too costly to follow to their ends.
    pub cut_short: Vec<Step>,
}

/// One lifetime bug.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Finding {
    /// Its class.
    pub kind: FindingKind,
    /// One sentence.
    pub message: String,
    /// The steps that lead to it, in the order in which they happen. There is at least one.
    pub places: Vec<Step>,
    /// A cure.
    pub help: String,
}

/// A place, and what happens there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// Where.
    pub source: SourcePlace,
    /// What.
    pub label: String,
}

/// A class of lifetime bugs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum FindingKind {
    /// Something is used after a suspend, and its life can end first.
    Dangling,
    /// A thread's mutex is held at a suspend.
    LockAcrossSuspend,
    /// A thread-local's address is taken before a suspend and used after it.
    ThreadLocalAcrossSuspend,
    /// `await_suspend` touches its frame after it has let go of the handle.
    UseAfterHandoff,
}

impl FindingKind {
    /// Every kind.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// As in the JSON.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// When it is reported.
    pub fn description(self) -> &'static str {
        match self {
            Self::Dangling => "A coroutine uses something after a suspend, and its owner can end its life first",
            Self::LockAcrossSuspend => "A thread's mutex is held at a suspend",
            Self::ThreadLocalAcrossSuspend => {
                "The address of a thread-local is taken before a suspend and used after it"
            }
            Self::UseAfterHandoff => "await_suspend touches the frame after it has let go of the handle",
        }
    }
}
