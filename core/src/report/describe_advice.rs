//! Puts suggestions into words.

use super::{Advice, AdviceKind};
use crate::coro::{Coroutine, FieldNames, Suggestion};
use crate::debug::{source_line, source_variable};
use crate::ir::Value;
use crate::prelude::*;
use crate::source::LineIndex;

pub fn describe_advice(
    coroutine: &Coroutine<'_>,
    names: &FieldNames,
    lines: &LineIndex<'_>,
    suggestion: &Suggestion,
) -> Advice {
    let (Coroutine { module, body, .. }, Suggestion { kind, field, saves, at, alignment, escapes }) =
        (coroutine, *suggestion);
    let name = names.name(module, body, field.content);
    let message = match kind {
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
    let place = at.filter(|_| kind != AdviceKind::UnderAlignedAllocation).map(Value::from).or(field.content.value());
    let declared = names.variable(field.content).and_then(|variable| source_variable(module, variable)?.line);
    let source_line = declared.or_else(|| source_line(module, &body[at?]));
    Advice {
        kind,
        field: name,
        message,
        saves,
        place: place.and_then(|value| lines.known_place(body.span_of(value))),
        source_line,
    }
}
