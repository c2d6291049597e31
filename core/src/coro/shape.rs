//! Finds a coroutine's intrinsics, and refuses the ones that make no sense.

use crate::analysis::{Cfg, Dominators, strip_casts};
use crate::ir::{
    Body, Builder, Const, ConstKind, GlobalId, GlobalKind, Inst, InstData, Intrinsic, Module, Op, Type, Value,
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
    pub allocate: GlobalId,
    pub release: GlobalId,
}

/// A `coro.id` that names a table of continuations belongs to a ramp that is already split.
pub fn is_unsplit_id(module: &Module, inst: &InstData) -> bool {
    match module.intrinsic(inst) {
        Some(Intrinsic::CoroId) => continuation_table(module, inst).is_none(),
        other => other.is_some_and(Intrinsic::is_coro_id),
    }
}

/// The resume, destroy and cleanup functions that a split ramp's `coro.id` names.
pub fn continuation_table<'a>(module: &'a Module, id: &InstData) -> Option<&'a [Const]> {
    let table = module.globals[module.as_global(id.args[4])?].variable()?.initializer?;
    Some(module.constants.parts(table)).filter(|_| module.types.element(module.constants.ty(table)).is_some())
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

pub fn is_unwind_end(end: &InstData) -> bool {
    end.args[2] == Const::TRUE.into()
}

/// Whether LLVM 22 asks this target to guarantee an indirect tail call. It also asks Thumb-1 and MIPS, which may refuse.
pub fn has_tail_calls(module: &Module, function: GlobalId) -> bool {
    let triple = module.triple.map_or("", |triple| &module.names[triple]);
    let features = module.text_attr(module.function_attrs(function), "target-features").unwrap_or("");
    let has = |feature: &str| features.split(',').any(|enabled| enabled == feature);
    match triple {
        _ if triple.starts_with("wasm") => has("+tail-call"),
        _ if triple.starts_with("powerpc") || triple.starts_with("ppc") => {
            has("+pcrelative-memops") && !has("+longcall") && !triple.contains("aix")
        }
        _ => true,
    }
}

impl Retcon {
    pub fn build_allocation(&self, builder: &mut Builder<'_>, size: Value) -> Value {
        let (_, params, _) = builder.module.types.signature(builder.module.globals[self.allocate].value_type);
        let size_type = params[0];
        let size = match builder.module.as_uint(size) {
            Some(bytes) => builder.int(size_type, bytes.into()),
            None => builder.resize(size, size_type),
        };
        builder.call(self.allocate, &[size]).into()
    }
}

impl Shape {
    /// `None` if the function has no `coro.begin` of its own. Every block must be reachable.
    pub fn find(module: &Module, function: GlobalId, body: &Body) -> Result<Option<Self>> {
        let calls: Vec<(Inst, Intrinsic)> = module.intrinsic_calls(body).collect();
        let own_id = |begin: Inst| body[begin].args[1].as_inst().filter(|&id| is_unsplit_id(module, &body[id]));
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
            let save = is_switch.then(|| module.defined_by(body, body[inst].args[1], Intrinsic::CoroSave)).flatten();
            SuspendPoint { inst, save, is_final: is_switch && body[inst].args[2] == Const::TRUE.into() }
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
        let dominators = Dominators::new(body, &Cfg::new(body));
        let mut saves = HashSet::default();
        for suspend in &self.suspends {
            let (data, first) = (&body[suspend.inst], suspend.save.unwrap_or(suspend.inst));
            let fault = if module.intrinsic(data) != Some(wanted) {
                format!("a {} coroutine suspends with `llvm.{}`", self.abi(), wanted.name())
            } else if !dominators.precedes(body, self.begin, first) {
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

    /// The instruction after which a stored value is written to its field.
    pub fn store_point(&self, body: &Body, dominators: &Dominators, value: Value) -> Inst {
        value.as_inst().filter(|&inst| dominators.precedes(body, self.begin, inst)).unwrap_or(self.begin)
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
            let (result, params, _) = module.types.signature(module.globals[callee].value_type);
            fits(result, params)
        };
        callee.filter(has_type).ok_or_else(|| wrong(index, what))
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
            let record = module.as_global(args[3]).filter(|&record| record_fields(module, record).is_some());
            let record = record.ok_or_else(|| wrong(3, "a global that holds a function pointer and a context size"))?;
            Lowering::Async(AsyncContext { header_size: number(0)?, align: alignment(1)?, parameter, record })
        }
        kind => Lowering::Retcon(Retcon {
            is_once: kind == Some(Intrinsic::CoroIdRetconOnce),
            capacity: number(0)?,
            align: alignment(1)?,
            buffer: strip_casts(module, body, args[2]),
            prototype: function(3, "a function whose first parameter is the buffer", &|_, params| {
                params.first() == Some(&Type::PTR)
            })?,
            allocate: function(4, "a function from a size to a pointer", &|result, params| {
                result == Type::PTR && matches!(params, [size] if module.types.int_bits(*size).is_some())
            })?,
            release: function(5, "a function that takes a pointer", &|_, params| params == [Type::PTR])?,
        }),
    })
}
