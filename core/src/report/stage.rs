use serde::{Deserialize, Serialize};

use crate::prelude::*;

/// What a stage's text is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Language {
    /// Swift's intermediate language.
    Sil,
    /// LLVM IR.
    Llvm,
}

/// The program as one pass left it. The first stage is the input as it was read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stage {
    /// The pass as `-passes` spells it, or `input`.
    pub name: String,
    /// What the pass does, in a sentence.
    pub description: String,
    /// What the stage is written in.
    pub language: Language,
    /// The symbols of the functions that the pass changed, added or removed.
    pub changed: Vec<String>,
}
