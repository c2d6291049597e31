//! The places where split code shows which frame it works on.

use super::Decoder;
use crate::coro::{Piece, Split};
use crate::interp::Flow;
use crate::interp::code::{Control, Role};
use crate::ir::{self, Flags, GlobalId, Inst, Value};
use crate::prelude::*;
use crate::report::Storage;

pub struct Context {
    /// The instruction that finds the frame, with its split and this function's role.
    frame: Option<(Inst, u32, Role)>,
    /// The split that each switch resume function belongs to.
    resume_functions: HashMap<GlobalId, u32>,
    /// Whether this function only goes on to a resume function.
    pub is_forwarder: bool,
}

impl Context {
    pub fn new(splits: &[Split]) -> Self {
        let mut resume_functions = HashMap::default();
        for (index, split) in (0..).zip(splits) {
            if let Some(function) = split.resume_function() {
                resume_functions.insert(function, index);
            }
        }
        Self { frame: None, is_forwarder: false, resume_functions }
    }
}

impl Decoder<'_> {
    /// A switch continuation's frame is its parameter, and so is a frame in a caller's buffer. The splitter flags
    /// any other.
    pub(super) fn survey_split(&mut self) -> Flow {
        let function = self.code.function;
        let body = self.body;
        for (index, split) in (0..).zip(self.program.splits) {
            let role = match split.piece(function) {
                Some(Piece::Resume) => Role::Resume,
                Some(Piece::Destroy) => Role::Destroy,
                Some(Piece::Forwarder) => {
                    self.frames.is_forwarder = true;
                    continue;
                }
                // A switch ramp is left to `watch_for_frame`.
                Some(Piece::Ramp) if !split.shape.is_switch() => Role::Ramp,
                Some(Piece::Ramp) | None => continue,
            };
            let is_frame = |&inst: &Inst| body[inst].flags.contains(Flags::OWN_FRAME);
            let frame = match split.storage {
                Storage::CallerBuffer { .. } if role == Role::Ramp => {
                    split.body[split.shape.id].call_args().get(2).copied().filter(|buffer| buffer.as_inst().is_none())
                }
                Storage::CallerBuffer { .. } => Some(Value::Param(0)),
                _ if split.shape.is_switch() => Some(Value::Param(0)),
                _ => body.all_insts().find(is_frame).map(Value::from),
            };
            match frame {
                Some(Value::Inst(inst)) => self.frames.frame = Some((inst, index, role)),
                Some(frame) => {
                    let frame = self.value(frame)?.register;
                    self.origin.span = self.program.globals[function].span;
                    self.control(Control::Enter { frame, split: index, role });
                }
                None => {}
            }
        }
        Ok(())
    }

    /// A switch frame comes to life when its resume function is stored, even in a ramp that was inlined.
    pub(super) fn watch_for_frame(&mut self, inst: Inst) {
        let data = &self.body[inst];
        let found = match data.op {
            ir::Op::Store { .. } => self.module.as_global(data.args[0]).and_then(|stored| {
                let split = *self.frames.resume_functions.get(&stored).filter(|&&it| self.fills_header(inst, it))?;
                let is_own = self.program.splits[split as usize].shape.function == self.code.function;
                Some((data.args[1], split, if is_own { Role::Ramp } else { Role::InlinedRamp }))
            }),
            _ => self.frames.frame.filter(|frame| frame.0 == inst).map(|(_, split, role)| (inst.into(), split, role)),
        };
        if let Some((frame, split, role)) = found
            && let Ok(frame) = self.value(frame)
        {
            self.control(Control::Enter { frame: frame.register, split, role });
        }
    }

    /// The tight layout also stores the resume function to mark a suspend, but then the destroy function does not follow.
    fn fills_header(&self, store: Inst, split: u32) -> bool {
        let body = self.body;
        let split = &self.program.splits[split as usize];
        let is_destroyer =
            |&value: &Value| self.module.as_global(value).and_then(|id| split.piece(id)) == Some(Piece::Destroy);
        let next = body.code_after(store).find(|&inst| matches!(body[inst].op, ir::Op::Store { .. }));
        next.map(|next| body[next].args[0]).is_some_and(|stored| match stored.as_inst() {
            Some(choice) => body[choice].op == ir::Op::Select && body[choice].args.iter().any(is_destroyer),
            None => is_destroyer(&stored),
        })
    }
}
