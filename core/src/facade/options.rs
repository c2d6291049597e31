use serde::{Deserialize, Serialize};

use crate::coro::Layout;
use crate::prelude::*;
use crate::{pipeline, sil};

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
    /// Where to stop.
    pub goal: Goal,
    /// Keep only the last stage of the IR, so that passes change functions in place. If one fails, no stage is left.
    #[serde(skip)]
    pub only_last_stage: bool,
    /// Only the frames will be asked for. A continuation is then not told again of the variables that were set before its
    /// suspend, which takes a record for each variable and suspend.
    #[serde(skip)]
    pub only_frames: bool,
    /// Only the code will be asked for. No frame is kept to report on, and remarks may be left out.
    #[serde(skip)]
    pub only_code: bool,
}

/// How far to compile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Goal {
    /// Through all the passes, whatever the input's language.
    #[default]
    Everything,
    /// The input is SIL: run only the SIL passes.
    Sil,
    /// The input is SIL: run the SIL passes and lower it.
    LoweredSil,
}

impl Options {
    /// What is wrong with the list of passes, if anything.
    pub fn passes_error(&self) -> Option<String> {
        let list = self.passes.as_deref();
        match sil::split_passes(list).1 {
            rest if self.goal == Goal::Everything => {
                pipeline::parse(list).and(Ok(())).or_else(|_| pipeline::parse(rest).map(drop)).err()
            }
            rest => rest.filter(|rest| !rest.is_empty()).map(|rest| {
                let unknown = rest.split(',').next().unwrap_or(rest);
                format!("unknown SIL pass `{unknown}`; there are `update-borrowed-from`, `loop-rotate` and `verify`")
            }),
        }
    }
}
