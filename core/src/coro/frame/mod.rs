//! Decides what a coroutine's frame holds, why, and where. Nothing here changes the IR.
//!
//! ```text
//! switch:  | resume | destroy | promise | everything else, and the suspend index ... |
//! async:   | context header | everything ... |
//! retcon:  | everything ... |          in the caller's buffer if it fits
//! ```

mod advice;
mod allocas;
mod liveness;
mod llvm;
mod pack;
mod points;
mod tight;
mod unstable_sort;
mod values;
mod walks;

use alloc::rc::Rc;
use core::cell::{OnceCell, RefCell};

pub use advice::Suggestion;
pub use points::{Points, Run, after, before};
pub use values::Reloads;

use super::crossing::Crossing;
use super::flow::Flow;
use super::shape::{Lowering, Prelude, Shape};
use crate::analysis::{Cfg, Cycles, Dominators, PointerUses, Uses};
use crate::ir::{Block, Body, Inst, Module, Op, Type, Value};
use crate::prelude::*;
use crate::source::{Diagnostic, Result};

/// Which rules lay out a frame.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize, strum::EnumString, strum::Display,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Layout {
    /// The frame that LLVM 22 builds.
    #[default]
    Llvm,
    /// Things that are never live together share bytes.
    Tight,
}

/// Whether LLVM's layout lets allocas share a slot: its `reuse-storage`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sharing {
    None,
    Allocas,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Content {
    ResumeFunction,
    DestroyFunction,
    Index,
    Promise(Inst),
    Alloca(Inst),
    /// What a `byval` parameter points to.
    Pointee(Value),
    Value(Value),
}

/// Why a field is in the frame.
#[derive(Clone, Copy, Debug)]
pub enum Cause {
    Abi,
    /// `user` needs it in block `to`, and a suspend lies between `from` and there. If the value is only an input
    /// for recomputing another, `for_recomputing` is that other.
    Crosses {
        from: Block,
        to: Block,
        user: Inst,
        for_recomputing: Option<Inst>,
    },
    LifetimeNeverEnds {
        start: Inst,
    },
    LifetimeSpans {
        start: Inst,
        suspend: u32,
    },
    /// LLVM gave up looking for a suspend inside the lifetime, and assumed one.
    LifetimeTooLong {
        start: Inst,
    },
    /// It has no lifetime markers that would limit the damage.
    Escapes {
        through: Inst,
    },
    /// Its lifetime starts again after a suspend, and the escaped address must still be right.
    EscapesAndRestarts {
        through: Inst,
        suspend: u32,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub content: Content,
    pub cause: Cause,
    pub ty: Type,
    pub offset: u64,
    /// With any slack for `realign`.
    pub size: u64,
    pub align: u64,
    /// An alignment above the async context's, which is made up for at run time.
    pub realign: Option<u64>,
}

impl Field {
    fn wanted_align(&self) -> u64 {
        self.realign.unwrap_or(self.align)
    }

    /// Without the slack for aligning it at run time.
    pub fn own_size(&self) -> u64 {
        self.size - (self.wanted_align() - self.align)
    }

    /// As it would be if it asked for less alignment, which may also need less slack.
    fn aligned_to(self, wanted: u64) -> Self {
        let align = wanted.min(self.align);
        Self { align, size: self.own_size() + (wanted - align), realign: (wanted > align).then_some(wanted), ..self }
    }
}

#[derive(Clone)]
pub struct Plan {
    pub fields: Vec<Field>,
    pub size: u64,
    pub align: u64,
    pub reloads: Reloads,
    /// Where each field is live, if the layout was made from that.
    pub ranges: Vec<Points>,
    /// The most bytes that are live at one moment. Only the tight layout works it out.
    pub floor: Option<u64>,
}

impl Content {
    /// The IR value that the field stands for.
    pub fn value(self) -> Option<Value> {
        match self {
            Self::Promise(alloca) | Self::Alloca(alloca) => Some(alloca.into()),
            Self::Pointee(value) | Self::Value(value) => Some(value),
            Self::ResumeFunction | Self::DestroyFunction | Self::Index => None,
        }
    }

    /// Whether the ABI says where it goes.
    pub fn is_fixed(self) -> bool {
        matches!(self, Self::ResumeFunction | Self::DestroyFunction | Self::Promise(_))
    }
}

impl Plan {
    pub fn field(&self, content: Content) -> Option<&Field> {
        self.fields.iter().find(|field| field.content == content)
    }
}

/// The fields that overlap another.
pub fn shared_fields(fields: &[Field]) -> HashSet<Content> {
    let end = |field: &Field| field.offset + field.size;
    let mut sorted: Vec<&Field> = fields.iter().filter(|field| field.size > 0).collect();
    sorted.order_by_key(|field| field.offset);
    let mut shared = HashSet::default();
    let mut furthest: Option<&Field> = None;
    for field in sorted {
        if let Some(earlier) = furthest.filter(|&earlier| end(earlier) > field.offset) {
            shared.extend([earlier.content, field.content]);
        }
        if furthest.is_none_or(|earlier| end(field) >= end(earlier)) {
            furthest = Some(field);
        }
    }
    shared
}

/// A prepared coroutine with its analyses.
pub struct Coroutine<'a> {
    pub module: &'a Module,
    pub body: &'a Body,
    pub shape: &'a Shape,
    pub cfg: Cfg,
    pub dominators: Dominators,
    pub uses: Uses,
    /// The point just before each suspend, in order, and the numbers of those suspends.
    suspend_points: Vec<u32>,
    suspend_numbers: Vec<u32>,
    cycles: Cycles,
    /// By LLVM's rule.
    pub crossing: Crossing,
    prelude: Prelude,
    walks: OnceCell<walks::Walks>,
    llvm_contents: OnceCell<Result<llvm::Contents>>,
    pointer_uses: RefCell<HashMap<Inst, Rc<PointerUses>>>,
}

impl<'a> Coroutine<'a> {
    pub fn new(module: &'a Module, body: &'a Body, shape: &'a Shape) -> Self {
        Self::with_flow(module, body, shape, Flow::new(body, shape))
    }

    pub(super) fn with_flow(module: &'a Module, body: &'a Body, shape: &'a Shape, flow: Flow) -> Self {
        let Flow { cfg, dominators, uses, crossing } = flow;
        let point_of = |number: u32| points::before(&dominators, shape.suspends[number as usize].inst);
        let mut suspend_numbers: Vec<u32> = (0..shape.suspends.len() as u32).collect();
        suspend_numbers.order_by_key(|&number| point_of(number));
        Self {
            module,
            body,
            shape,
            suspend_points: suspend_numbers.iter().map(|&number| point_of(number)).collect(),
            suspend_numbers,
            cycles: Cycles::new(&cfg),
            cfg,
            dominators,
            uses,
            crossing,
            prelude: shape.prelude(body),
            walks: OnceCell::new(),
            llvm_contents: OnceCell::new(),
            pointer_uses: RefCell::default(),
        }
    }

    pub(super) fn into_cfg(self) -> Cfg {
        self.cfg
    }

    pub fn pointer_uses(&self, alloca: Inst) -> Rc<PointerUses> {
        let find = || Rc::new(PointerUses::of(self.module, self.body, &self.uses, alloca.into()));
        Rc::clone(self.pointer_uses.borrow_mut().entry(alloca).or_insert_with(find))
    }

    pub fn plan(&self, layout: Layout, sharing: Sharing) -> Result<Plan> {
        match layout {
            Layout::Llvm => llvm::plan(self, sharing, &Some),
            Layout::Tight => tight::plan(self),
        }
    }

    /// A field that is not yet placed.
    fn field(&self, content: Content, cause: Cause) -> Result<Field> {
        let module = self.module;
        let types = &self.module.types;
        // Where the caller allocates, no more alignment can be asked of it.
        let cap = match self.shape.lowering {
            Lowering::Async(context) => context.align,
            Lowering::Retcon(retcon) if retcon.dynamic.is_some() => retcon.align,
            _ => u64::MAX,
        };
        let (ty, count, align) = match content {
            Content::ResumeFunction | Content::DestroyFunction => (Type::PTR, 1, types.align(Type::PTR)),
            Content::Index => {
                let ty = index_type(self.shape.suspends.len());
                (ty, 1, types.align(ty))
            }
            Content::Promise(alloca) | Content::Alloca(alloca) => {
                let (Some((ty, count)), Op::Alloca { align, .. }) =
                    (module.fixed_alloca(&self.body[alloca]), self.body[alloca].op)
                else {
                    let help = "give it a constant size, or keep its uses between two suspends";
                    return Err(Diagnostic::error(
                        self.body[alloca].span,
                        "an alloca of variable size cannot live in the frame",
                    )
                    .with_help(help));
                };
                (ty, count, align.bytes())
            }
            Content::Pointee(parameter) => {
                let (ty, align) = self.pointee(parameter).unwrap_or((Type::I8, None));
                (ty, 1, align.unwrap_or(types.align(ty)))
            }
            Content::Value(value) => {
                let ty = self.body.type_of(module, value);
                (ty, 1, types.align(ty).min(cap))
            }
        };
        let bytes =
            types.size(ty).checked_mul(count).filter(|&bytes| bytes < MAX_FIELD_SIZE && types.layout(ty).is_ok());
        let span = content.value().map(|value| self.body.span_of(value)).unwrap_or_default();
        let bytes = bytes.ok_or_else(|| Diagnostic::error(span, "this is too large for a frame, or has no size"))?;
        let realign = (align > cap && bytes > 0).then_some(align);
        Ok(Field {
            content,
            cause,
            ty,
            offset: 0,
            size: bytes + realign.map_or(0, |align| align - cap),
            align: align.min(cap),
            realign,
        })
    }

    /// The type and stated alignment of what a `byval` parameter points to.
    fn pointee(&self, value: Value) -> Option<(Type, Option<u64>)> {
        let Value::Param(index) = value else { return None };
        let attrs = self.module.attrs[self.module.globals[self.shape.function].attrs()].param(index as usize);
        Some((self.module.type_attr(attrs, "byval")?, self.module.int_attr(attrs, "align")))
    }

    /// The fields that the ABI demands.
    fn abi_fields(&self) -> Result<Vec<Field>> {
        let Lowering::Switch { promise } = self.shape.lowering else { return Ok(Vec::new()) };
        let contents =
            [Content::ResumeFunction, Content::DestroyFunction].into_iter().chain(promise.map(Content::Promise));
        contents.chain([Content::Index]).map(|content| self.field(content, Cause::Abi)).collect()
    }

    /// A plan from fields that all have their offsets.
    fn finish(&self, fields: Vec<Field>, reloads: Reloads) -> Plan {
        let placed = || fields.iter().filter(|field| field.size > 0);
        let align = placed().map(|field| field.align).max().unwrap_or(1);
        let end = placed().map(|field| field.offset + field.size).max().unwrap_or(0);
        let size = if self.shape.is_switch() { end.next_multiple_of(align) } else { end };
        Plan { fields, size, align, reloads, ranges: Vec::new(), floor: None }
    }
}

/// Small enough that the sum of all fields cannot overflow.
const MAX_FIELD_SIZE: u64 = 1 << 40;

/// LLVM's index has just the bits that it needs; we store the bytes that those take. For no suspend at all, its
/// logarithm comes out as 64.
fn index_type(suspends: usize) -> Type {
    match suspends {
        0 => Type::I64,
        1..=0x100 => Type::I8,
        0x101..=0x1_0000 => Type::I16,
        _ => Type::I32,
    }
}
