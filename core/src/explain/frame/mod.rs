//! Makes the [`Frame`] of a coroutine that was split.
//!
//! | Step | Finds, as data | Worded by |
//! |---|---|---|
//! | `origin`, `swift` | What a field is to the source | `labels` |
//! | `history` | Where it is set, which suspend it crosses, and what needs it afterwards | `reasons`, and `ir_reasons` for a reader of IR |
//! | `awaits` | The coroutines that it starts, and where their frames go | `allocations` |
//! | `estimate` | Whether the build's frame may differ | `doubt` |

mod advice;
mod allocations;
mod awaits;
mod doubt;
mod estimate;
mod history;
mod ir_reasons;
mod labels;
mod origin;
mod reasons;
mod records;
mod suspends;
mod swift;
mod types;

pub(super) use types::class_name;

use core::cell::OnceCell;

pub use estimate::Provenance;
pub use labels::{title, written_name};
pub use types::class_key;

use self::awaits::Start;
use self::origin::Origin;
use self::records::Records;
use self::suspends::Pause;
use self::types::Classes;
use super::members::{Cpp, members};
use crate::coro::{self, Content, Coroutine, FieldNames, Layout, Split};
use crate::debug::{self, Subprogram, source_line, source_variable};
use crate::frame::{Explanation, Field, FieldExplanation, Frame, Role};
use crate::ir::{GlobalId, Inst, Module, Value, write_name};
use crate::prelude::*;
use crate::report::{FieldKind, FrameSummary, SourcePlace, Suspend};
use crate::source::LineIndex;

/// What the frames of one module have in common.
pub struct Explainer<'a> {
    module: &'a Module,
    provenance: &'a Provenance,
    lines: LineIndex<'a>,
    /// By symbol.
    splits: HashMap<&'a str, &'a Split>,
    classes: OnceCell<Classes>,
    /// The types that the coroutines return in memory.
    task_types: OnceCell<HashSet<String>>,
    /// For each coroutine, one that stands for all those with which it shares a cycle of calls.
    cycles: OnceCell<HashMap<GlobalId, GlobalId>>,
}

impl<'a> Explainer<'a> {
    pub fn new(module: &'a Module, splits: &'a [Split], provenance: &'a Provenance, input: &'a str) -> Self {
        Self {
            module,
            provenance,
            lines: LineIndex::new(input),
            splits: splits.iter().map(|split| (module.symbol(split.shape.function), split)).collect(),
            classes: OnceCell::new(),
            task_types: OnceCell::new(),
            cycles: OnceCell::new(),
        }
    }

    pub fn summary(&self, split: &Split) -> FrameSummary {
        let Split { shape, plan, continuations, .. } = split;
        let module = self.module;
        let name = module.symbol(shape.function);
        let measured = if split.layout == Layout::Llvm { self.provenance.measured_frame(name, split) } else { None };
        let size = measured.map_or(plan.size, |measured| measured.size);
        FrameSummary {
            name: name.to_owned(),
            abi: shape.abi(),
            size,
            padding: size.saturating_sub(covered_bytes(&plan.fields)),
            place: self.lines.known_place(module.globals[shape.function].span),
            is_estimate: self.is_estimate(name, split),
            suspend_count: shape.suspends.len(),
            continuations: continuations.all().map(|function| module.symbol(function).to_owned()).collect(),
        }
    }

    /// Only a tight frame that clang has measured needs another plan to tell.
    fn is_estimate(&self, name: &str, split: &Split) -> bool {
        let mut by_llvm = None;
        if split.layout == Layout::Tight && self.provenance.measured_frame(name, split).is_some() {
            by_llvm = Coroutine::new(self.module, &split.body, &split.shape).plan(Layout::Llvm, split.sharing).ok();
        }
        self.provenance.doubt(name, split, by_llvm.as_ref().unwrap_or(&split.plan)).is_some()
    }

    pub fn frame(&self, split: &Split) -> Frame {
        let module = self.module;
        let coroutine = Coroutine::new(module, &split.body, &split.shape);
        let subprogram = Subprogram::of(module, split.shape.function);
        let source = subprogram.and_then(Subprogram::place);
        let mut subject = Subject {
            explainer: self,
            module,
            split,
            names: FieldNames::new(module, &split.body),
            records: Records::new(module, &split.body),
            pauses: suspends::find(&coroutine, source.as_ref()),
            coroutine,
            subprogram,
            source,
            starts: Vec::new(),
        };
        subject.starts = subject.find_starts();
        subject.frame()
    }
}

/// One coroutine, with what is known of it.
struct Subject<'a> {
    explainer: &'a Explainer<'a>,
    module: &'a Module,
    split: &'a Split,
    coroutine: Coroutine<'a>,
    names: FieldNames,
    records: Records<'a>,
    /// By suspend.
    pauses: Vec<Pause>,
    starts: Vec<Start<'a>>,
    subprogram: Option<Subprogram<'a>>,
    source: Option<SourcePlace>,
}

impl Subject<'_> {
    fn frame(&self) -> Frame {
        let Self { module, split, explainer, .. } = *self;
        let FrameSummary { name, abi, size, padding, place, continuations, .. } = explainer.summary(split);
        let origins: Vec<Origin<'_>> = split.plan.fields.iter().map(|field| self.origin(field)).collect();
        let mut fields: Vec<Field> =
            origins.iter().enumerate().map(|(index, origin)| self.field(index, origin)).collect();
        fields.order_by_key(|field| (field.offset, core::cmp::Reverse(field.size)));

        let is_tight = split.layout == Layout::Tight;
        let other = self.coroutine.plan(if is_tight { Layout::Llvm } else { Layout::Tight }, split.sharing);
        let failure = other.as_ref().err().cloned();
        let other = other.as_ref().unwrap_or(&split.plan);
        let by_llvm = if is_tight { other } else { &split.plan };
        let tight = if is_tight { &split.plan } else { other };

        let measured = explainer.provenance.measured_frame(&name, split);
        let doubt = explainer.provenance.doubt(&name, split, by_llvm);
        let display_name = debug::display_name(module, split.shape.function);
        Frame {
            title: labels::title(&display_name, self.source.as_ref()),
            display_name,
            source: self.source.clone(),
            compiler: explainer.provenance.compiler,
            abi,
            size,
            align: Some(match measured {
                Some(measured) if !is_tight => measured.align,
                _ => split.plan.align,
            }),
            is_estimate: doubt.is_some(),
            estimate: doubt.map(|doubt| doubt.to_string()),
            fields,
            padding,
            storage: split.storage,
            on_stack_of: self.stack_hosts(),
            suspends: self.suspends(),
            awaits: self.starts.iter().map(|start| self.describe_start(start)).collect(),
            advice: self.advice(by_llvm),
            explanation: Some(Explanation {
                place,
                continuations,
                llvm_size: measured.map_or(by_llvm.size, |measured| measured.size),
                tight_size: tight.size,
                floor: tight.floor.unwrap_or(tight.size),
                failure,
            }),
            name,
        }
    }

    fn suspends(&self) -> Vec<Suspend> {
        let Split { body, shape, .. } = self.split;
        let mut suspends = Vec::new();
        for (number, (suspend, pause)) in shape.suspends.iter().zip(&self.pauses).enumerate() {
            suspends.push(Suspend {
                number: number as u32,
                is_final: suspend.is_final,
                kind: pause.kind,
                source: pause.source.clone(),
                place: self.explainer.lines.known_place(body[suspend.inst].span),
                source_line: source_line(self.module, &body[suspend.inst]),
                continuation: Some(self.module.symbol(self.split.continuation_after(number)).to_owned()),
            });
        }
        suspends
    }

    fn field(&self, index: usize, origin: &Origin<'_>) -> Field {
        let Self { module, split, .. } = *self;
        let field = &split.plan.fields[index];
        let live_at = self.coroutine.live_suspends(&split.plan, index);
        let history = self.history(field, &live_at);
        let ty = self.type_of(field, origin);
        let role = origin.role();
        let made_at =
            if matches!(role, Role::Header | Role::Index | Role::Promise) { None } else { history.definition };
        Field {
            name: self.names.name(module, &split.body, field.content),
            offset: if field.size == 0 { 0 } else { field.offset },
            size: field.size,
            align: Some(field.align),
            role,
            label: self.label(origin, ty.name.as_deref(), field.size),
            source: self.place_of_origin(origin, made_at),
            inlined_from: made_at.map(|inst| self.inlined_places(inst)).unwrap_or_default(),
            members: ty.described.map(members::<Cpp, _>).unwrap_or_default(),
            source_type: ty.name,
            live_at: Some(live_at),
            holds: Vec::new(),
            explanation: Some(FieldExplanation {
                kind: kind_of(field.content),
                value: field.content.value().and_then(|value| self.value_name(value)),
                ty: self.ir_type(field),
                variable: self.names.variable(field.content).and_then(|variable| source_variable(module, variable)),
                reason: self.reason(field, origin, &history),
            }),
        }
    }

    fn ir_type(&self, field: &coro::Field) -> String {
        let ty = self.module.type_text(field.ty);
        let alloca =
            field.content.value().and_then(|value| self.module.fixed_alloca(&self.split.body[value.as_inst()?]));
        match alloca {
            Some((_, count)) if count != 1 => format!("[{count} x {ty}]"),
            _ => ty,
        }
    }

    fn value_name(&self, value: Value) -> Option<String> {
        let mut text = String::new();
        write_name(&mut text, "%", &self.module.names[self.split.body.name_of(value)?]);
        Some(text)
    }

    fn place_of(&self, inst: Inst) -> Option<SourcePlace> {
        debug::own_place(self.module, self.split.body[inst].location?)
    }

    /// Where nothing more is known, the coroutine's own line.
    fn place_of_origin(&self, origin: &Origin<'_>, made_at: Option<Inst>) -> Option<SourcePlace> {
        let stated = match origin {
            Origin::Variable { variable, .. } => variable.place(),
            Origin::Bindings(variables) => variables[0].place(),
            Origin::Awaiter(suspend) => self.pauses[*suspend].source.clone(),
            _ => None,
        };
        let made = if origin.role() == Role::Parameter { None } else { made_at.and_then(|inst| self.place_of(inst)) };
        stated.or(made).or_else(|| self.source.clone())
    }

    fn inlined_places(&self, inst: Inst) -> Vec<SourcePlace> {
        let Some(location) = self.split.body[inst].location else { return Vec::new() };
        let own = self.place_of(inst);
        let places =
            debug::inline_chain(self.module, location).filter_map(|link| debug::source_place(self.module, link));
        places.take_while(|place| own.as_ref().is_some_and(|own| own != place)).collect()
    }
}

fn kind_of(content: Content) -> FieldKind {
    match content {
        Content::ResumeFunction | Content::DestroyFunction => FieldKind::Header,
        Content::Index => FieldKind::Index,
        Content::Promise(_) => FieldKind::Promise,
        Content::Alloca(_) => FieldKind::Alloca,
        Content::Pointee(_) | Content::Value(Value::Param(_)) => FieldKind::Argument,
        Content::Value(_) => FieldKind::Spill,
    }
}

fn covered_bytes(fields: &[coro::Field]) -> u64 {
    let mut fields: Vec<&coro::Field> = fields.iter().filter(|field| field.size > 0).collect();
    fields.order_by_key(|field| field.offset);
    let mut covered = 0;
    let mut reached = 0;
    for field in fields {
        let end = field.offset + field.size;
        covered += end.saturating_sub(field.offset.max(reached));
        reached = reached.max(end);
    }
    covered
}
