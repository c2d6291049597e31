//! Why a function has no record of a variable.

use crate::analysis::Uses;
use crate::coro::{Content, Continuations, Piece, Split};
use crate::debug::source_line;
use crate::ir::{GlobalId, Inst, Module, Op, Value};
use crate::prelude::*;
use crate::report::{Availability, Whereabouts};

/// What the unsplit function said about a variable.
#[derive(Clone, Copy, Default)]
pub struct Original {
    pub had_value: bool,
    pub is_in_frame: bool,
    /// The offset of a field that holds its value under another name.
    pub copy_in_frame: Option<u64>,
}

/// For each stack slot that is set once, the field that holds the same value: the one stored, or one loaded.
/// Unoptimised code keeps `this` that way.
pub fn copies_in_frame(split: &Split) -> HashMap<Value, u64> {
    let body = &split.body;
    let uses = Uses::new(body);
    let mut copies = HashMap::default();
    for field in &split.plan.fields {
        let Content::Value(value) = field.content else { continue };
        let is_store = |user: Inst| matches!(body[user].op, Op::Store { .. });
        let loaded_from =
            value.as_inst().filter(|&load| matches!(body[load].op, Op::Load { .. })).map(|load| body[load].args[0]);
        let stored_to =
            uses.of(value).iter().filter(|at| at.operand == 0 && is_store(at.user)).map(|at| body[at.user].args[1]);
        for slot in stored_to.chain(loaded_from).filter_map(Value::as_inst) {
            let others = uses.users(slot).filter(|&user| !matches!(body[user].op, Op::Load { .. }));
            if matches!(body[slot].op, Op::Alloca { .. }) && others.count() == 1 {
                copies.insert(slot.into(), field.offset);
            }
        }
    }
    copies
}

impl Original {
    /// `line` is that of the variable's declaration.
    pub fn whereabouts(
        self,
        module: &Module,
        split: Option<&Split>,
        function: GlobalId,
        line: Option<u32>,
    ) -> Whereabouts {
        let frame_offset = if self.is_in_frame { None } else { self.copy_in_frame };
        let summary = match frame_offset {
            Some(offset) => format!("its value is at frame + {offset}, but the debug info does not say so"),
            None => self.why_absent(module, split, function, line),
        };
        Whereabouts { availability: Availability::Nowhere, summary, frame_offset }
    }

    fn why_absent(self, module: &Module, split: Option<&Split>, function: GlobalId, line: Option<u32>) -> String {
        const UNREACHED: &str = "this function does not reach the code that sets it";
        if !self.had_value {
            return "the input gives it no value: it was optimised away earlier".to_owned();
        }
        let Some(split) = split else { return UNREACHED.to_owned() };
        if self.is_in_frame {
            return UNREACHED.to_owned();
        }
        if split.piece(function).is_none_or(|piece| piece == Piece::Ramp) {
            return UNREACHED.to_owned();
        }
        let Continuations::PerSuspend(continuations) = &split.continuations else {
            return "not used after a suspend, so it was not kept".to_owned();
        };
        let number = continuations.iter().position(|&id| id == function).expect("it is a piece, and not the ramp");
        let suspend_line = source_line(module, &split.body[split.shape.suspends[number].inst]);
        if line.zip(suspend_line).is_some_and(|(declared, suspended)| declared > suspended) {
            return UNREACHED.to_owned();
        }
        format!("not used after suspend {number}, so it was not kept")
    }
}
