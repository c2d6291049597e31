//! Finds a coroutine's intrinsics, and refuses the ones that make no sense.

use super::allocator::Allocator;
use super::ramp_symbol;
use crate::analysis::strip_casts;
use crate::ir::operand::{coro_end, coro_frame, coro_id, coro_suspend};
use crate::ir::{
    Block, Body, Const, ConstKind, FunctionType, GlobalId, GlobalKind, Inst, InstData, Intrinsic, Marks, Module, Op,
    Type, Value,
};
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
        let calls: Vec<(Inst, Intrinsic)> = module.intrinsic_calls(body).collect();
        let own_id =
            |begin: Inst| body[begin].args[coro_frame::ID].as_inst().filter(|&id| is_unsplit_id(module, &body[id]));
        let mut begins = calls
            .iter()
            .filter(|call| call.1 == Intrinsic::CoroBegin)
            .filter_map(|call| Some((call.0, own_id(call.0)?)));
        let Some((begin, id)) = begins.next() else { return Ok(None) };
        if let Some((second, _)) = begins.next() {
            return Err(Diagnostic::error(body[second].span, "a coroutine has only one `llvm.coro.begin`")
                .with_label(body[begin].span, "the first"));
        }
        let suspends = calls.iter().filter(|call| call.1.is_suspend()).map(|&(inst, kind)| {
            let is_switch = kind == Intrinsic::CoroSuspend;
            let save = is_switch
                .then(|| module.defined_by(body, body[inst].args[coro_suspend::SAVE], Intrinsic::CoroSave))
                .flatten();
            SuspendPoint {
                inst,
                save,
                is_final: is_switch && body[inst].args[coro_suspend::IS_FINAL] == Const::TRUE.into(),
            }
        });
        let mut shape = Self {
            function,
            id,
            begin,
            lowering: lowering(module, body, id)?,
            suspends: suspends.collect(),
            ends: calls.iter().filter(|call| call.1.is_coro_end()).map(|call| call.0).collect(),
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

fn lowering(module: &Module, body: &Body, id: Inst) -> Result<Lowering> {
    let args = body[id].call_args();
    let wrong =
        |index: usize, what: &str| Diagnostic::error(body[id].span, format!("operand {} must be {what}", index + 1));
    let number = |index: usize| module.as_uint(args[index]).ok_or_else(|| wrong(index, "a constant"));
    let alignment =
        |index: usize| number(index)?.checked_next_power_of_two().ok_or_else(|| wrong(index, "an alignment"));
    let function = |index: usize, what: &str, fits: &dyn Fn(Type, &[Type]) -> bool| {
        let callee = module.as_global(args[index]).filter(|&callee| module.globals[callee].function().is_some());
        let has_type = |&callee: &GlobalId| {
            let FunctionType { result, params, .. } = module.types.signature(module.globals[callee].value_type);
            fits(result, params)
        };
        callee.filter(has_type).ok_or_else(|| wrong(index, what))
    };
    let record = |index: usize| {
        let record = module.as_global(args[index]).filter(|&record| record_fields(module, record).is_some());
        record.ok_or_else(|| wrong(index, "a global that holds a function pointer and a context size"))
    };
    let allocator = |index: usize, most_pointers: usize, type_id: Option<&Value>| {
        let type_id = type_id.and_then(|&type_id| module.as_uint(type_id));
        let allocate = function(index, "a function from a size to a pointer", &|result, params| {
            let pointers = params.iter().take_while(|&&param| param == Type::PTR).count();
            let numbers = &params[pointers..];
            result == Type::PTR
                && pointers <= most_pointers
                && (1..=1 + usize::from(type_id.is_some())).contains(&numbers.len())
                && numbers.iter().all(|&number| module.types.int_bits(number).is_some())
        })?;
        let release = function(index + 1, "a function that takes a pointer", &|_, params| {
            (1..=1 + most_pointers).contains(&params.len()) && params.iter().all(|&param| param == Type::PTR)
        })?;
        Ok(Allocator { allocate, release, type_id })
    };
    Ok(match module.intrinsic(&body[id]) {
        Some(Intrinsic::CoroId) => Lowering::Switch {
            promise: match strip_casts(module, body, args[1]) {
                Value::Const(_) => None,
                Value::Inst(promise) if matches!(body[promise].op, Op::Alloca { .. }) => Some(promise),
                _ => return Err(wrong(1, "the promise's alloca, or null")),
            },
        },
        Some(Intrinsic::CoroIdAsync) => {
            let is_pointer = |&index: &u64| body.params.get(index as usize).is_some_and(|param| param.ty == Type::PTR);
            let parameter = Some(number(2)?)
                .filter(is_pointer)
                .ok_or_else(|| wrong(2, "the index of the context parameter"))? as u32;
            let record = record(3)?;
            Lowering::Async(AsyncContext { header_size: number(0)?, align: alignment(1)?, parameter, record })
        }
        Some(Intrinsic::CoroIdRetconOnceDynamic) => {
            let has_frame_allocator = args.get(9).is_some_and(|&release| module.as_global(release).is_some());
            let type_id = if has_frame_allocator { args.get(10) } else { args.get(8) };
            Lowering::Retcon(Retcon {
                is_once: true,
                capacity: 0,
                align: alignment(1)?,
                buffer: strip_casts(module, body, args[4]),
                prototype: function(5, "a function of the buffer and the allocator", &|_, params| {
                    params == [Type::PTR, Type::PTR]
                })?,
                allocator: allocator(6, 2, type_id)?,
                dynamic: Some(DynamicBuffer {
                    record: record(2)?,
                    frame_allocator: allocator(if has_frame_allocator { 8 } else { 6 }, 2, type_id)?,
                    policy: args[3],
                }),
            })
        }
        kind => Lowering::Retcon(Retcon {
            is_once: kind == Some(Intrinsic::CoroIdRetconOnce),
            capacity: number(0)?,
            align: alignment(1)?,
            buffer: strip_casts(module, body, args[2]),
            prototype: function(3, "a function whose first parameter is the buffer", &|_, params| {
                params.first() == Some(&Type::PTR)
            })?,
            allocator: allocator(4, 0, args.get(6))?,
            dynamic: None,
        }),
    })
}
