use serde::{Deserialize, Serialize};

use crate::pipeline;
use crate::prelude::*;

/// How to compile. Start from the default and set fields.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Options {
    /// A list as LLVM's `opt -passes=` takes it; `None` for the default pipeline.
    pub passes: Option<String>,
    /// Which rules lay out frames.
    pub layout: Layout,
    /// The triple to emit assembly for, in place of the module's own.
    pub target: Option<String>,
}

/// Which rules lay out a frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::EnumString, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Layout {
    /// The frame that LLVM 22 builds.
    #[default]
    Llvm,
    /// Things that are never live together share bytes.
    Tight,
}

impl Options {
    /// What is wrong with the list of passes, if anything.
    pub fn passes_error(&self) -> Option<String> {
        pipeline::parse(self.passes.as_deref()).err()
    }
}
