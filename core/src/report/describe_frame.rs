//! Puts a frame's plan into words and places.

use super::describe_advice::describe_advice;
use super::{Field, FieldKind, Frame, FrameSummary, Reason, ReasonKind, Suspend};
use crate::coro::{self, Cause, Content, Coroutine, FieldNames, Layout, Split};
use crate::debug::{source_line, source_variable};
use crate::ir::{Inst, Module, Value, write_name};
use crate::prelude::*;
use crate::source::{LineIndex, Span};

pub fn summarise_frame(module: &Module, split: &Split, lines: &LineIndex<'_>) -> FrameSummary {
    let Split { shape, plan, continuations, .. } = split;
    FrameSummary {
        name: module.symbol(shape.function).to_owned(),
        abi: shape.abi(),
        size: plan.size,
        padding: plan.size - covered_bytes(&plan.fields),
        place: lines.known_place(module.globals[shape.function].span),
        suspend_count: shape.suspends.len(),
        continuations: continuations.iter().map(|&function| module.symbol(function).to_owned()).collect(),
    }
}

pub fn describe_frame(module: &Module, split: &Split, lines: &LineIndex<'_>) -> Frame {
    let Split { body, shape, .. } = split;
    Describer { split, coroutine: Coroutine::new(module, body, shape), names: FieldNames::new(module, body), lines }
        .frame()
}

struct Describer<'a> {
    split: &'a Split,
    coroutine: Coroutine<'a>,
    names: FieldNames,
    lines: &'a LineIndex<'a>,
}

impl Describer<'_> {
    fn frame(&self) -> Frame {
        let (Split { shape, plan, body, .. }, module) = (self.split, self.coroutine.module);
        let FrameSummary { name, abi, size, padding, place, continuations, .. } =
            summarise_frame(module, self.split, self.lines);
        let suspends = shape.suspends.iter().enumerate().map(|(number, suspend)| Suspend {
            number: number as u32,
            is_final: suspend.is_final,
            place: self.lines.known_place(body[suspend.inst].span),
            source_line: source_line(module, &body[suspend.inst]),
            continuation: continuations.get(if shape.is_switch() { suspend.is_final.into() } else { number }).cloned(),
        });
        let mut fields: Vec<Field> = (0..plan.fields.len()).map(|index| self.field(index)).collect();
        fields.sort_by_key(|field| (field.offset, core::cmp::Reverse(field.size)));
        let is_tight = self.split.layout == Layout::Tight;
        let other = self.coroutine.plan(if is_tight { Layout::Llvm } else { Layout::Tight }, self.split.sharing);
        let failure = other.as_ref().err().cloned();
        let other = other.as_ref().unwrap_or(plan);
        let (by_llvm, tight) = if is_tight { (other, plan) } else { (plan, other) };
        let suggestions = self.coroutine.advise(by_llvm, self.split.sharing);
        Frame {
            display_name: super::display_name(module, shape.function),
            name,
            abi,
            size,
            align: plan.align,
            padding,
            fields,
            storage: self.split.storage,
            place,
            suspends: suspends.collect(),
            continuations,
            llvm_size: by_llvm.size,
            tight_size: tight.size,
            floor: tight.floor.unwrap_or(tight.size),
            advice: suggestions
                .iter()
                .map(|suggestion| describe_advice(&self.coroutine, &self.names, self.lines, suggestion))
                .collect(),
            is_estimate: false,
            estimate: None,
            failure,
        }
    }

    fn field(&self, index: usize) -> Field {
        let (Coroutine { module, body, .. }, field) = (&self.coroutine, &self.split.plan.fields[index]);
        let kind = match field.content {
            Content::ResumeFunction | Content::DestroyFunction => FieldKind::Header,
            Content::Index => FieldKind::Index,
            Content::Promise(_) => FieldKind::Promise,
            Content::Alloca(_) => FieldKind::Alloca,
            Content::Pointee(_) | Content::Value(Value::Param(_)) => FieldKind::Argument,
            Content::Value(_) => FieldKind::Spill,
        };
        let count = field
            .content
            .value()
            .and_then(|value| module.fixed_alloca(&body[value.as_inst()?]))
            .map_or(1, |alloca| alloca.1);
        let ty = module.type_text(field.ty);
        Field {
            name: self.names.name(module, body, field.content),
            offset: if field.size == 0 { 0 } else { field.offset },
            size: field.size,
            align: field.align,
            kind,
            value: field.content.value().and_then(|value| self.value_name(value)),
            ty: if count == 1 { ty } else { format!("[{count} x {ty}]") },
            variable: self.names.variable(field.content).and_then(|variable| source_variable(module, variable)),
            reason: self.reason(field),
            live_at: self.coroutine.live_suspends(&self.split.plan, index),
        }
    }

    fn value_name(&self, value: Value) -> Option<String> {
        let mut text = String::new();
        write_name(&mut text, "%", &self.coroutine.module.names[self.coroutine.body.name_of(value)?]);
        Some(text)
    }

    /// "line 12", with the line of the C++ or Swift source where that is known.
    fn line(&self, inst: Inst) -> String {
        let data = &self.coroutine.body[inst];
        let in_source = source_line(self.coroutine.module, data).map(|line| format!(" (source line {line})"));
        format!("line {}{}", self.lines.place(data.span).line, in_source.unwrap_or_default())
    }

    fn reason(&self, field: &coro::Field) -> Reason {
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
        let needed_by = needed_by.and_then(|inst| self.lines.known_place(body[inst].span));
        Reason { kind, summary, definition: self.lines.known_place(definition), suspend, needed_by }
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

fn covered_bytes(fields: &[coro::Field]) -> u64 {
    let filled = fields.iter().filter(|field| field.size > 0);
    let mut extents: Vec<_> = filled.map(|field| (field.offset, field.offset + field.size)).collect();
    extents.sort_unstable();
    let step = |(covered, reached): (u64, u64), (start, end): (u64, u64)| {
        (covered + end.saturating_sub(start.max(reached)), reached.max(end))
    };
    extents.into_iter().fold((0, 0), step).0
}
