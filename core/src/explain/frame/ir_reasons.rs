//! Why a field is in the frame by LLVM's rules, for someone who reads the IR.

use super::Subject;
use crate::coro::{self, Cause, Content};
use crate::debug::source_line;
use crate::ir::{Inst, Value};
use crate::prelude::*;
use crate::report::{Need, Reason, ReasonKind};
use crate::source::Span;

impl Subject<'_> {
    /// "line 12", with the line of the C++ or Swift source where that is known.
    fn line(&self, inst: Inst) -> String {
        let data = &self.coroutine.body[inst];
        let in_source = source_line(self.coroutine.module, data).map(|line| format!(" (source line {line})"));
        format!("line {}{}", self.explainer.lines.place(data.span).line, in_source.unwrap_or_default())
    }

    /// The keys that speak of the source are left empty.
    pub(super) fn ir_reason(&self, field: &coro::Field) -> Reason {
        let body = self.coroutine.body;
        let mut definition = field.content.value().map_or(Span::default(), |value| body.span_of(value));
        let mut lifetime = |start: Inst| {
            definition = body[start].span;
            format!("Its lifetime starts on {}", self.line(start))
        };
        let (kind, suspend, needed_by, summary) = match field.cause {
            Cause::Abi => (ReasonKind::Abi, None, None, self.abi_reason(field.content).to_owned()),
            Cause::Crosses { from, to, user, for_recomputing } => {
                let suspend = self.coroutine.crossing.suspend_before(&self.coroutine.cfg, from, to);
                (
                    ReasonKind::UsedAfterSuspend,
                    suspend,
                    Some(user),
                    self.crossing_reason(field.content, suspend, user, for_recomputing),
                )
            }
            Cause::LifetimeNeverEnds { start } => {
                (ReasonKind::LifetimeSpansSuspend, None, None, lifetime(start) + " and never ends.")
            }
            Cause::LifetimeSpans { start, suspend } => (
                ReasonKind::LifetimeSpansSuspend,
                Some(suspend),
                None,
                format!("{} and has not ended at suspend {suspend}.", lifetime(start)),
            ),
            Cause::LifetimeTooLong { start } => {
                let summary =
                    lifetime(start) + " and spans 32 blocks or more, where LLVM stops looking and assumes a suspend.";
                (ReasonKind::LifetimeSpansSuspend, None, None, summary)
            }
            Cause::Escapes { through } => (
                ReasonKind::Escapes,
                None,
                Some(through),
                format!("Its address escapes on {}, so anything may use it after a suspend.", self.line(through)),
            ),
            Cause::EscapesAndRestarts { through, suspend } => {
                let summary = format!(
                    "Its address escapes on {}, and must be the same when its lifetime starts again after suspend {suspend}.",
                    self.line(through)
                );
                (ReasonKind::Escapes, Some(suspend), Some(through), summary)
            }
        };
        let needed_by = needed_by.and_then(|inst| self.explainer.lines.known_place(body[inst].span));
        Reason {
            kind,
            summary,
            definition: self.explainer.lines.known_place(definition),
            suspend,
            needed_by,
            need: Need::Abi,
            why: String::new(),
            defined_at: None,
            crosses: None,
            used_at: None,
        }
    }

    fn crossing_reason(
        &self,
        content: Content,
        suspend: Option<u32>,
        user: Inst,
        for_recomputing: Option<Inst>,
    ) -> String {
        let origin = match content {
            Content::Value(Value::Inst(inst)) => format!("Defined on {}", self.line(inst)),
            Content::Value(_) | Content::Pointee(_) => "Passed in".to_owned(),
            _ => "In use earlier".to_owned(),
        };
        let purpose = for_recomputing.map_or("used".to_owned(), |inst| {
            format!("needed to recompute {}", self.value_name(inst.into()).unwrap_or_default())
        });
        let suspend = suspend.map_or("a suspend".to_owned(), |number| format!("suspend {number}"));
        format!("{origin}, and {purpose} on {}, after {suspend}.", self.line(user))
    }

    fn abi_reason(&self, content: Content) -> &'static str {
        match content {
            Content::ResumeFunction if self.split.plan.field(Content::Index).is_none() => {
                "Resuming a handle calls this function. Each suspend stores another, so no index is needed; it is null once the coroutine is done."
            }
            Content::ResumeFunction => "Resuming a handle calls this function. It is null once the coroutine is done.",
            Content::DestroyFunction => "Destroying a handle calls this function.",
            Content::Index => "Says at which suspend the coroutine is paused.",
            _ => "The promise is found from the handle, so it always follows the header.",
        }
    }
}
