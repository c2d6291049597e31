//! The SIL passes, and how `-passes=` spells them.

use alloc::rc::Rc;

use super::function::Module;
use super::{borrowed_from, loop_rotate, verify};
use crate::prelude::*;
use crate::source::{Diagnostic, Remark};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Pass {
    UpdateBorrowedFrom,
    LoopRotate,
    Verify,
}

impl Pass {
    pub fn description(self) -> &'static str {
        match self {
            Self::UpdateBorrowedFrom => "Marks reborrows, and lists the values that enclose each guaranteed phi.",
            Self::LoopRotate => "Copies each loop's test in front of it, and moves the original to the bottom.",
            Self::Verify => "Checks types, memory and nesting, and that every value is ended once, after all its uses.",
        }
    }

    pub fn run(self, module: &mut Module, diagnostics: &mut Vec<Diagnostic>, remarks: &mut Vec<Remark>) {
        let declarations = module.declarations.clone();
        for function in module.functions_mut().filter(|function| function.has_body()) {
            let changed = match self {
                Self::UpdateBorrowedFrom => borrowed_from::update(function),
                Self::LoopRotate => loop_rotate::rotate_loops(function, &declarations, remarks),
                Self::Verify => {
                    diagnostics.extend(verify::verify(function, &declarations));
                    None
                }
            };
            if let Some(changed) = changed {
                *function = Rc::new(changed);
            }
        }
    }
}

/// The SIL passes at the front of a list, and the rest of it. `None` stands for the default passes.
pub fn split_passes(list: Option<&str>) -> (Vec<Pass>, Option<&str>) {
    let Some(mut rest) = list else { return (vec![Pass::UpdateBorrowedFrom, Pass::LoopRotate, Pass::Verify], None) };
    let mut passes = Vec::new();
    loop {
        let (first, others) = rest.split_once(',').unwrap_or((rest, ""));
        let name = first.trim().trim_start_matches("module(").trim_start_matches("function(").trim_end_matches(')');
        let Ok(pass) = name.parse() else { break };
        passes.push(pass);
        rest = others;
    }
    let names_only_sil = !passes.is_empty() && rest.trim().is_empty();
    (passes, (!names_only_sil).then_some(rest))
}
