//! Finds a coroutine's intrinsics, and refuses the ones that make no sense.

use super::allocator::Allocator;
use super::id::lowering;
use super::ramp_symbol;
use crate::ir::operand::{coro_end, coro_frame, coro_id, coro_suspend};
use crate::ir::{Block, Body, Const, ConstKind, GlobalId, GlobalKind, Inst, InstData, Intrinsic, Marks, Module, Value};
use crate::prelude::*;
use crate::report::Abi;
use crate::source::{Diagnostic, Result};

/// What `llvm.coro.suspend` returns when the coroutine really suspends: -1, as an i8.
pub const SUSPENDED: u64 = 0xFF;

#[derive(Clone)]
pub struct Shape {
    pub function: GlobalId,
    pub id: Inst,
    /// Its result is the frame's address.
    pub begin: Inst,
    pub lowering: Lowering,
    /// By number. A final suspend is last.
    pub suspends: Vec<SuspendPoint>,
    pub ends: Vec<Inst>,
    /// The calls that resume another coroutine on the way to a suspend, which must not grow the stack.
    pub transfers: Vec<Inst>,
    /// The stand-in for a function's own `swifterror` slot.
    pub error_slot: Option<Inst>,
    /// Allocas that the splitter made, which never belong in the frame.
    pub scratch: HashSet<Inst>,
}

#[derive(Clone, Copy)]
pub struct SuspendPoint {
    pub inst: Inst,
    /// From here on someone else may resume the coroutine. Only the switch ABI has saves.
    pub save: Option<Inst>,
    pub is_final: bool,
}

impl SuspendPoint {
    pub fn new(module: &Module, body: &Body, inst: Inst) -> Self {
        let data = &body[inst];
        if module.intrinsic(data) != Some(Intrinsic::CoroSuspend) {
            return Self { inst, save: None, is_final: false };
        }
        Self {
            inst,
            save: module.defined_by(body, data.args[coro_suspend::SAVE], Intrinsic::CoroSave),
            is_final: data.args[coro_suspend::IS_FINAL] == Const::TRUE.into(),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Lowering {
    Switch { promise: Option<Inst> },
    Async(AsyncContext),
    Retcon(Retcon),
}

#[derive(Clone, Copy)]
pub struct AsyncContext {
    pub header_size: u64,
    pub align: u64,
    pub parameter: u32,
    /// The `{ relative function pointer, context size }` that callers read.
    pub record: GlobalId,
}

#[derive(Clone, Copy)]
pub struct Retcon {
    pub is_once: bool,
    pub buffer: Value,
    pub capacity: u64,
    pub align: u64,
    /// Gives the continuations their type, convention and attributes.
    pub prototype: GlobalId,
    pub allocator: Allocator,
    pub dynamic: Option<DynamicBuffer>,
}

/// Under `retcon.once.dynamic` the buffer always fits, because the caller reads its size from a record.
#[derive(Clone, Copy)]
pub struct DynamicBuffer {
    pub record: GlobalId,
    /// For the buffers of the coroutines that this one calls.
    pub frame_allocator: Allocator,
    /// Says how to allocate. It is passed again to the continuation, so the frame does not keep it.
    pub policy: Value,
}

/// The instructions that can run before the frame exists, `coro.begin` among them.
pub struct Prelude {
    begin: Inst,
    insts: Marks<Inst>,
}

impl Prelude {
    pub fn contains(&self, inst: Inst) -> bool {
        self.insts.contains(inst)
    }

    /// The instruction after which a stored value is written to its field.
    pub fn store_point(&self, value: Value) -> Inst {
        value.as_inst().filter(|&inst| !self.contains(inst)).unwrap_or(self.begin)
    }
}

/// A `coro.id` that names a table of continuations belongs to a ramp that is already split.
pub fn is_unsplit_id(module: &Module, inst: &InstData) -> bool {
    match module.intrinsic(inst) {
        Some(Intrinsic::CoroId) => continuation_table(module, inst).is_none(),
        other => other.is_some_and(Intrinsic::is_coro_id),
    }
}

/// The `coro.id` of a `coro.begin`, unless that came with the inlined ramp of another coroutine.
pub fn own_id(module: &Module, body: &Body, begin: Inst) -> Option<Inst> {
    body[begin].args[coro_frame::ID].as_inst().filter(|&id| is_unsplit_id(module, &body[id]))
}

/// Whether a function is a coroutine that has yet to be split. An async or retcon ramp keeps its `coro.id` when it is
/// split, but no suspend and no end. Swift 6.0 does not mark its coroutines.
pub fn awaits_split(module: &Module, function: GlobalId, body: &Body) -> bool {
    let mut has_id = false;
    let mut is_whole = module.function_has(function, "presplitcoroutine");
    // LLVM leaves a copy of the ramp's start in a continuation, where nothing reaches it.
    if !is_whole && ramp_symbol(module.symbol(function)).is_some_and(|ramp| module.find_global(ramp).is_some()) {
        return false;
    }
    for (inst, intrinsic) in module.intrinsic_calls(body) {
        if is_unsplit_id(module, &body[inst]) {
            has_id = true;
            is_whole |= intrinsic == Intrinsic::CoroId;
        }
        is_whole |= intrinsic.is_suspend() || intrinsic.is_coro_end();
    }
    has_id && is_whole
}

/// The resume, destroy and cleanup functions that a split ramp's `coro.id` names.
pub fn continuation_table<'a>(module: &'a Module, id: &InstData) -> Option<&'a [Const]> {
    let table = module.globals[module.as_global(id.args[coro_id::TABLE])?].variable()?.initializer?;
    if module.types.element(module.constants.ty(table)).is_some() { Some(module.constants.parts(table)) } else { None }
}

pub fn record_fields(module: &Module, record: GlobalId) -> Option<&[Const]> {
    let fields = module.constants.parts(module.globals[record].variable()?.initializer?);
    (fields.len() >= 2 && module.types.int_bits(module.constants.ty(fields[1])).is_some()).then_some(fields)
}

pub fn set_context_size(module: &mut Module, record: GlobalId, size: Const) -> Option<()> {
    let mut fields = record_fields(module, record)?.to_vec();
    fields[1] = module.int(module.constants.ty(fields[1]), module.as_uint(size)?.into());
    let initializer = module.constants.intern(module.globals[record].value_type, ConstKind::Aggregate(fields.into()));
    if let GlobalKind::Variable(variable) = &mut module.globals[record].kind {
        variable.initializer = Some(initializer);
    }
    Some(())
}

/// Where a prepared suspend goes on: `prepare` leaves each alone in a block with one way out.
pub fn landing_of(body: &Body, suspend: Inst) -> Block {
    let [landing] = *body.successors(body.block_of(suspend)) else { unreachable!("the suspend is not prepared") };
    landing
}

pub fn is_unwind_end(end: &InstData) -> bool {
    end.args[coro_end::IS_UNWINDING] == Const::TRUE.into()
}

/// Whether LLVM 22 asks this target to guarantee an indirect tail call. It also asks Thumb-1 and MIPS, which may refuse.
pub fn has_tail_calls(module: &Module, function: GlobalId) -> bool {
    let target = module.target();
    let features = module.text_attr(module.function_attrs(function), "target-features").unwrap_or("");
    let has = |feature: &str| features.split(',').any(|enabled| enabled == feature);
    if target.is_powerpc() {
        return has("+pcrelative-memops") && !has("+longcall") && !target.has("aix");
    }
    !target.is_wasm() || has("+tail-call")
}

impl Shape {
    /// `None` if the function has no `coro.begin` of its own. Every block must be reachable.
    pub fn find(module: &Module, function: GlobalId, body: &Body) -> Result<Option<Self>> {
        let mut begun: Option<(Inst, Inst)> = None;
        let mut suspends = Vec::new();
        let mut ends = Vec::new();
        for (inst, intrinsic) in module.intrinsic_calls(body) {
            if intrinsic.is_suspend() {
                suspends.push(SuspendPoint::new(module, body, inst));
            } else if intrinsic.is_coro_end() {
                ends.push(inst);
            } else if intrinsic == Intrinsic::CoroBegin
                && let Some(id) = own_id(module, body, inst)
            {
                if let Some((first, _)) = begun {
                    return Err(Diagnostic::error(body[inst].span, "a coroutine has only one `llvm.coro.begin`")
                        .with_label(body[first].span, "the first"));
                }
                begun = Some((inst, id));
            }
        }
        let Some((begin, id)) = begun else { return Ok(None) };
        let mut shape = Self {
            function,
            id,
            begin,
            lowering: lowering(module, body, id)?,
            suspends,
            ends,
            transfers: Vec::new(),
            error_slot: None,
            scratch: HashSet::default(),
        };
        shape.check_suspends(module, body)?;
        if let Some(last) = shape.suspends.iter().position(|suspend| suspend.is_final) {
            let end = shape.suspends.len() - 1;
            shape.suspends.swap(last, end);
        }
        Ok(Some(shape))
    }

    fn check_suspends(&self, module: &Module, body: &Body) -> Result<()> {
        let mut finals = self.suspends.iter().filter(|suspend| suspend.is_final).map(|suspend| body[suspend.inst].span);
        if let (Some(first), Some(second)) = (finals.next(), finals.next()) {
            return Err(
                Diagnostic::error(second, "a coroutine has only one final suspend").with_label(first, "the first")
            );
        }
        let wanted = match self.lowering {
            Lowering::Switch { .. } => Intrinsic::CoroSuspend,
            Lowering::Async(_) => Intrinsic::CoroSuspendAsync,
            Lowering::Retcon(_) => Intrinsic::CoroSuspendRetcon,
        };
        let prelude = self.prelude(body);
        let mut saves = HashSet::default();
        for suspend in &self.suspends {
            let data = &body[suspend.inst];
            let first = suspend.save.unwrap_or(suspend.inst);
            let fault = if module.intrinsic(data) != Some(wanted) {
                format!("a {} coroutine suspends with `llvm.{}`", self.abi(), wanted.name())
            } else if prelude.contains(first) {
                "the coroutine can suspend here before `llvm.coro.begin` has made its frame".to_owned()
            } else if !saves.insert(first) {
                "two suspends share one `llvm.coro.save`".to_owned()
            } else {
                continue;
            };
            return Err(Diagnostic::error(data.span, fault));
        }
        Ok(())
    }

    pub fn abi(&self) -> Abi {
        match self.lowering {
            Lowering::Switch { .. } => Abi::Switch,
            Lowering::Async(_) => Abi::Async,
            Lowering::Retcon(Retcon { is_once: true, .. }) => Abi::RetconOnce,
            Lowering::Retcon(_) => Abi::Retcon,
        }
    }

    pub fn prelude(&self, body: &Body) -> Prelude {
        let mut insts = Marks::new(body.inst_capacity());
        let mut pending = vec![body.entry()];
        while let Some(block) = pending.pop() {
            let is_passed = body.insts(block).all(|inst| insts.insert(inst) && inst != self.begin);
            if is_passed {
                pending.extend(body.successors(block));
            }
        }
        Prelude { begin: self.begin, insts }
    }

    pub fn is_switch(&self) -> bool {
        matches!(self.lowering, Lowering::Switch { .. })
    }

    pub fn promise(&self) -> Option<Inst> {
        if let Lowering::Switch { promise } = self.lowering { promise } else { None }
    }
}
