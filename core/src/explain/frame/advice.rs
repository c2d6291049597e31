//! Puts suggestions into words.

use super::Subject;
use super::origin::Origin;
use crate::coro::{Cause, Plan, Suggestion};
use crate::debug::SourceType;
use crate::ir::Value;
use crate::prelude::*;
use crate::report::{Advice, AdviceKind, Need};

impl Subject<'_> {
    /// `plan` is LLVM's.
    pub(super) fn advice(&self, plan: &Plan) -> Vec<Advice> {
        let mut advice = Vec::new();
        // swiftc makes the copies and chooses the lifetimes, whatever the source's blocks say.
        if self.is_swift() {
            return advice;
        }
        for suggestion in self.coroutine.advise(plan, self.split.sharing) {
            let origin = self.origin(&suggestion.field);
            if self.can_follow(&suggestion, &origin) {
                advice.push(self.describe_advice(&suggestion, &origin));
            }
        }
        advice
    }

    /// Only a local that the user declared can be given a block or left out, and a block does not help in a loop or
    /// where LLVM has stopped looking.
    fn can_follow(&self, suggestion: &Suggestion, origin: &Origin<'_>) -> bool {
        let is_own_local = match origin {
            Origin::Variable { variable, .. } => !variable.is_parameter() && !variable.is_artificial(),
            Origin::Bindings(_) | Origin::NamedLocal(_) => true,
            _ => false,
        };
        let is_hopeless =
            matches!(suggestion.field.cause, Cause::LifetimeTooLong { .. } | Cause::EscapesAndRestarts { .. });
        match suggestion.kind {
            AdviceKind::NarrowScope => {
                is_own_local
                    && !is_hopeless
                    && !self.ends_a_destructible(suggestion, origin)
                    && !matches!(self.history(&suggestion.field, &[]).need, Need::UsedLater | Need::Awaited)
            }
            AdviceKind::ParameterStoredTwice => is_own_local && self.has_parameter_of(suggestion.field.size),
            _ => true,
        }
    }

    /// Whether a block from the local's declaration to its last use could run a destructor earlier.
    fn ends_a_destructible(&self, suggestion: &Suggestion, origin: &Origin<'_>) -> bool {
        let (Some(subprogram), Some(first)) = (self.subprogram, self.place_of_origin(origin, None)) else {
            return false;
        };
        let last =
            suggestion.at.and_then(|at| self.place_of(at)).map_or(first.line, |place| place.line.max(first.line));
        subprogram.retained_variables().any(|variable| {
            !variable.is_parameter()
                && variable.place().is_some_and(|place| (first.line..=last).contains(&place.line))
                && variable.ty().is_some_and(SourceType::may_have_destructor)
        })
    }

    /// Two copies of what a reference refers to may have been taken at different times.
    fn has_parameter_of(&self, bytes: u64) -> bool {
        self.subprogram
            .is_none_or(|subprogram| subprogram.signature().any(|ty| !ty.is_pointer() && ty.bytes() == Some(bytes)))
    }

    fn describe_advice(&self, suggestion: &Suggestion, origin: &Origin<'_>) -> Advice {
        let Suggestion { kind, field, saves, at, alignment, escapes } = *suggestion;
        let body = &self.split.body;
        let name = self.label(origin, self.type_of(&field, origin).name.as_deref(), field.size);
        let message = match kind {
            AdviceKind::BoxFuture => unreachable!("only a Rust future gets this advice"),
            AdviceKind::NarrowScope => {
                let condition = if escapes { ", provided that nothing keeps its address" } else { "" };
                format!(
                    "`{name}` is not used across any suspend, but its scope takes one in. Give it a block that holds no suspend{condition}."
                )
            }
            AdviceKind::ParameterStoredTwice => {
                format!(
                    "`{name}` is a second copy of a parameter that the frame already holds. Use the parameter itself, or a reference to it."
                )
            }
            AdviceKind::OverAlignedField => {
                format!(
                    "`{name}` is aligned to {} bytes, which pads the whole frame. Align it to {alignment}, or keep it outside the coroutine.",
                    field.align
                )
            }
            AdviceKind::UnderAlignedAllocation => format!(
                "`{name}` makes the frame need an alignment of {}, but its allocator promises only {alignment}. \
             Compile with -fcoro-aligned-allocation, or give the promise an operator new that aligns.",
                field.align
            ),
        };
        let place = match at {
            Some(at) if kind != AdviceKind::UnderAlignedAllocation => Some(Value::from(at)),
            _ => field.content.value(),
        };
        let source = self.place_of_origin(origin, self.history(&field, &[]).definition);
        Advice {
            kind,
            field: self.names.name(self.module, body, field.content),
            message,
            // Of source, only what `shrink` could do is promised, and only a person knows what needs an alignment.
            saves: if kind == AdviceKind::OverAlignedField && self.explainer.provenance.build.is_some() {
                0
            } else {
                saves
            },
            place: place.and_then(|value| self.explainer.lines.known_place(body.span_of(value))),
            source_line: source.as_ref().map(|place| place.line),
            source,
        }
    }
}
