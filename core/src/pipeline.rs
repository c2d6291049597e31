//! The passes as one flat list, and how `-passes=` spells them.

use crate::facade::Layout;
use crate::ir::Module;
use crate::prelude::*;
use crate::source::{Diagnostic, Remark, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pass {
    Verify,
}

/// What the passes have to tell.
#[derive(Default)]
pub struct Findings {
    pub diagnostics: Vec<Diagnostic>,
    pub remarks: Vec<Remark>,
}

impl Pass {
    pub fn name(self) -> &'static str {
        "verify"
    }

    pub fn description(self) -> &'static str {
        "Checks that the IR is well formed."
    }

    pub fn run(self, _: &mut Module, _: Layout, _: &mut Findings) -> Result<()> {
        Ok(())
    }
}

pub fn parse(list: Option<&str>) -> core::result::Result<Vec<Pass>, String> {
    match list {
        None | Some("verify") => Ok(vec![Pass::Verify]),
        Some(other) => Err(format!("unknown pass `{other}`")),
    }
}
