//! Why a field is in the frame, for someone who knows only the source.

use super::Subject;
use super::history::History;
use super::origin::{Origin, Purpose};
use crate::analysis::Use;
use crate::coro::{Cause, Content, Field};
use crate::frame::Role;
use crate::ir::{GlobalId, Inst, Op};
use crate::prelude::*;
use crate::report::{Need, Reason};

impl Subject<'_> {
    pub(super) fn reason(&self, field: &Field, origin: &Origin<'_>, history: &History) -> Reason {
        Reason {
            need: history.need,
            why: self.why(field, origin, history),
            defined_at: history.definition.and_then(|inst| self.place_of(inst)),
            crosses: history.suspend,
            used_at: history.deciding_use.and_then(|at| self.place_of(at.user)),
            ..self.ir_reason(field)
        }
    }

    fn why(&self, field: &Field, origin: &Origin<'_>, history: &History) -> String {
        let has_no_end = matches!(field.cause, Cause::Escapes { .. } | Cause::LifetimeNeverEnds { .. });
        match origin {
            Origin::ResumePointer => return "resuming the handle calls it".to_owned(),
            Origin::DestroyPointer => return "destroying the handle calls it".to_owned(),
            Origin::Index => return "says where the coroutine is paused".to_owned(),
            Origin::Promise => return "lives as long as the coroutine".to_owned(),
            Origin::AwaitedFrame(_) => return "kept inside this frame, which spares it an allocation".to_owned(),
            Origin::Temporary(Purpose::Argument { is_by_value: true, .. }) if has_no_end => {
                return "clang never ends the life of a by-value argument, so it is kept at every suspend".to_owned();
            }
            Origin::Swift(part) if let Some(why) = part.why() => return why.to_owned(),
            _ if field.content.value().is_some_and(|slot| self.is_debug_copy(slot)) => {
                return "a copy for the debugger, which only an unoptimised build with -g makes".to_owned();
            }
            _ => {}
        }
        let pause = history.suspend.map_or("a suspend".to_owned(), |suspend| self.pause_words(suspend));
        let place = history.deciding_use.map(|at| self.on(at.user)).unwrap_or_default();
        // Every scope of the body has closed by then.
        let is_final = history.suspend.is_some_and(|suspend| self.split.shape.suspends[suspend as usize].is_final);
        let extent = match origin {
            _ if has_no_end && !self.split.shape.is_switch() => "LLVM then keeps it at every suspend".to_owned(),
            _ if has_no_end => "clang gives its life no end, so it is kept at every suspend".to_owned(),
            _ if matches!(field.cause, Cause::EscapesAndRestarts { .. }) => {
                format!("LLVM keeps that address valid for the next turn of the loop, across {pause}")
            }
            _ if origin.role() == Role::Parameter => "a parameter lives as long as the coroutine".to_owned(),
            _ if is_final => "on some path, such as an exception's, clang does not end its life".to_owned(),
            Origin::Temporary(Purpose::BoundTo(_)) => format!("it lives as long as the reference, across {pause}"),
            Origin::Temporary(_) => format!("it lives to the end of its statement, across {pause}"),
            _ => format!("it is still in scope at {pause}"),
        };
        match (history.need, history.deciding_use) {
            (Need::UsedLater, Some(at)) => {
                format!(
                    "{}, kept across {pause}, {}{place}",
                    self.start_words(field, origin, history),
                    self.use_words(field, at)
                )
            }
            (Need::AddressEscapes, Some(at)) => {
                format!("its address is {}{place}, and {extent}", self.escape_words(at))
            }
            (Need::Awaited, _) => format!("{pause} waits on it"),
            (Need::Destructor, _) => format!("not used again until its destructor{place}, and {extent}"),
            (Need::Assumed, _) => {
                format!(
                    "last used{place}, but its scope has so many branches that LLVM stops looking and assumes a suspend"
                )
            }
            _ if history.starts_late => format!("first used{place}, but it is already in scope at {pause}"),
            (_, Some(_)) => format!("last used{place}, but {extent}"),
            (_, None) => format!("never used, but {extent}"),
        }
    }

    /// " on line 8", or nothing.
    fn on(&self, inst: Inst) -> String {
        self.place_of(inst).map(|place| format!(" on {}", self.line_words(&place))).unwrap_or_default()
    }

    fn start_words(&self, field: &Field, origin: &Origin<'_>, history: &History) -> String {
        let verb = match (origin.role(), field.content) {
            (Role::Parameter, _) => return "passed in".to_owned(),
            (Role::Temporary, _) => "made",
            (Role::SavedValue, Content::Value(_)) => "worked out",
            _ => "set",
        };
        match history.definition.map(|inst| self.on(inst)).filter(|place| !place.is_empty()) {
            Some(place) => format!("{verb}{place}"),
            None => format!("{verb} earlier"),
        }
    }

    fn use_words(&self, field: &Field, at: Use) -> String {
        let data = &self.split.body[at.user];
        let is_slot = matches!(field.content, Content::Alloca(_));
        let is_copy = self.module.intrinsic(data).is_some_and(|intrinsic| intrinsic.is_memory_operation());
        match (self.users_callee(at.user), data.op) {
            (Some(callee), _) => self.passing_words(at, callee),
            (_, Op::Load { .. }) if is_slot => "read".to_owned(),
            (_, Op::Store { .. }) if is_slot && at.operand == 1 => "written".to_owned(),
            _ if is_slot && is_copy => if at.operand == 1 { "written" } else { "read" }.to_owned(),
            _ => "used".to_owned(),
        }
    }

    fn passing_words(&self, at: Use, callee: GlobalId) -> String {
        let verb = if self.is_inlined(at.user) { "passed indirectly" } else { "passed" };
        format!("{verb} to {}", self.function_words(callee))
    }

    fn escape_words(&self, at: Use) -> String {
        match self.users_callee(at.user) {
            Some(callee) => self.passing_words(at, callee),
            None if self.split.body[at.user].call().is_some() => "passed to a call".to_owned(),
            None => "stored".to_owned(),
        }
    }
}
