//! Why a function has no record of a variable.

use crate::coro::{Lowering, Split};
use crate::debug::source_line;
use crate::ir::{GlobalId, Module};
use crate::prelude::*;

/// What the unsplit function said about a variable.
#[derive(Clone, Copy, Default)]
pub struct Original {
    pub had_value: bool,
    pub is_in_frame: bool,
}

impl Original {
    /// `line` is that of the variable's declaration.
    pub fn why_absent(self, module: &Module, split: Option<&Split>, function: GlobalId, line: Option<u32>) -> String {
        const UNREACHED: &str = "this function does not reach the code that sets it";
        let Some(split) = split.filter(|_| self.had_value) else {
            return if self.had_value {
                UNREACHED
            } else {
                "the input gives it no value: it was optimised away earlier"
            }
            .to_owned();
        };
        let Some(number) = split.continuations.iter().position(|&id| id == function).filter(|_| !self.is_in_frame)
        else {
            return UNREACHED.to_owned();
        };
        if matches!(split.shape.lowering, Lowering::Switch { .. }) {
            return "not used after a suspend, so it was not kept".to_owned();
        }
        let suspend_line =
            split.shape.suspends.get(number).and_then(|suspend| source_line(module, &split.body[suspend.inst]));
        if line.zip(suspend_line).is_some_and(|(declared, suspended)| declared > suspended) {
            return UNREACHED.to_owned();
        }
        format!("not used after suspend {number}, so it was not kept")
    }
}
