//! The async ABI, which Swift's async functions use. Every suspend is a tail call that passes on the address of a
//! continuation, and the frame is the tail of the async context that the caller allocated.

use super::Continuations;
use super::continuation::{Draft, Header, Template};
use super::exits::{finish_ramp, leave_funclet};
use crate::analysis::strip_casts;
use crate::coro::shape::{AsyncContext, has_tail_calls, is_unwind_end, set_context_size};
use crate::debug::{self, Base};
use crate::ir::operand::{coro_end, coro_suspend_async};
use crate::ir::{
    AttrSet, Body, Builder, CallConv, FunctionType, GlobalId, Inst, Intrinsic, Module, Signature, TailKind, Type, Value,
};
use crate::prelude::*;
use crate::report::Storage;
use crate::source::{Diagnostic, Result};
use crate::transform::{cut_after, inline_call, why_not_inlinable};

/// The operands of one `llvm.coro.suspend.async`.
struct Suspension {
    inst: Inst,
    /// The continuation's parameters.
    params: Vec<Type>,
    context_index: usize,
    self_index: Option<usize>,
    /// Gets this function's context back from the one that the continuation is called with.
    projection: GlobalId,
}

pub fn split(
    module: &mut Module,
    body: &mut Body,
    template: &Template<'_>,
    context: AsyncContext,
) -> Result<(Storage, Continuations)> {
    let Template { shape, plan, .. } = *template;
    let offset = context.header_size.next_multiple_of(plan.align);
    let total = (offset + plan.size).next_multiple_of(context.align);
    let size = module.int(Type::I64, total.into());
    set_context_size(module, context.record, size);

    let suspensions =
        shape.suspends.iter().map(|suspend| read_suspension(module, body, suspend.inst)).collect::<Result<Vec<_>>>()?;
    let mut continuations = Vec::new();
    let mut addresses: HashMap<Value, Value> = HashMap::default();
    for (number, suspension) in suspensions.iter().enumerate() {
        let header = header(module, template, context, suspension, number);
        let function = template.declare(module, header, continuations.last().copied().unwrap_or(shape.function));
        if let Some(resume) = module.defined_by(
            body,
            strip_casts(module, body, body[suspension.inst].args[coro_suspend_async::RESUME_FUNCTION]),
            Intrinsic::CoroAsyncResume,
        ) {
            addresses.insert(resume.into(), module.address_of(function).into());
            body.remove(resume);
        }
        continuations.push(function);
    }
    body.replace_values(&addresses);
    for suspension in &suspensions {
        leave_by_tail_call(module, body, shape.function, suspension.inst, coro_suspend_async::TAIL_CALLEE)?;
    }
    for &end in &shape.ends {
        if is_unwind_end(&body[end]) {
            leave_funclet(module, body, end);
        } else if module.intrinsic(&body[end]) == Some(Intrinsic::CoroEndAsync)
            && body[end].call_args().len() >= coro_end::TAIL_CALLEE
        {
            leave_by_tail_call(module, body, shape.function, end, coro_end::TAIL_CALLEE)?;
        } else {
            cut_after(module, body, end).ret(None);
        }
        body.remove(end);
    }
    for (suspension, &function) in suspensions.iter().zip(&continuations) {
        build_continuation(module, body, template, suspension, function, offset);
    }

    let mut builder = Builder::before(module, body, shape.begin);
    let frame = builder.offset(Value::Param(context.parameter), offset as i64);
    let frame = builder.own_frame(frame);
    finish_ramp(module, body, template, frame);
    debug::rebase_on_parameter(module, body, frame, Base::Parameter);
    Ok((Storage::AsyncContext { offset, total }, Continuations::PerSuspend(continuations)))
}

fn read_suspension(module: &Module, body: &Body, inst: Inst) -> Result<Suspension> {
    let args = &body[inst].args;
    let wrong = |message: String| Diagnostic::error(body[inst].span, message);
    let params = module
        .types
        .struct_body(body[inst].ty)
        .ok_or_else(|| wrong("an async suspend returns a struct of its continuation's parameters".into()))?;
    let packed = module
        .as_uint(args[coro_suspend_async::PARAMETERS])
        .ok_or_else(|| wrong("the first operand must be a constant".into()))? as usize;
    let context_index = packed & 0xFF;
    let self_index = Some(packed >> 8).filter(|&index| index != 0);
    let count = params.fields.len();
    for (role, index) in [("the context", Some(context_index)), ("`swiftself`", self_index)] {
        if let Some(index) = index.filter(|&index| index >= count) {
            return Err(wrong(format!(
                "{role} is said to be parameter {index}, but the continuation's parameters are numbered below {count}"
            )));
        }
    }
    if let Some(index) = self_index.filter(|&index| index <= context_index) {
        return Err(wrong(format!(
            "`swiftself` is parameter {index}, but must follow the context, which is parameter {context_index}"
        )));
    }
    let projects = |&function: &GlobalId| {
        let signature = module.types.signature(module.globals[function].value_type);
        matches!(signature, FunctionType { result: Type::PTR, params: [Type::PTR], is_variadic: false })
            && params.fields[context_index] == Type::PTR
    };
    let projection = module.as_global(strip_casts(module, body, args[coro_suspend_async::PROJECTION])).filter(projects);
    let projection = projection
        .ok_or_else(|| wrong("the third operand must be a function from the context pointer to a pointer".into()))?;
    Ok(Suspension { inst, params: params.fields.to_vec(), context_index, self_index, projection })
}

fn header(
    module: &mut Module,
    template: &Template<'_>,
    context: AsyncContext,
    suspension: &Suspension,
    number: usize,
) -> Header {
    let original = &module.globals[template.shape.function];
    let conv = original.function().map_or(CallConv::C, |function| function.conv);
    let mut params = vec![AttrSet::EMPTY; suspension.params.len()];
    if module.has_attr(module.attrs[original.attrs()].param(context.parameter as usize), "swiftasync") {
        params[suspension.context_index] = module.flag_attrs(&["swiftasync"]);
        if let Some(index) = suspension.self_index {
            params[index] = module.flag_attrs(&["swiftself"]);
        }
    }
    // Swift's mangling tells a continuation that awaited a call from one that only changed executors.
    let suffix = match module.symbol(suspension.projection) {
        "__swift_async_resume_project_context" => format!("TQ{number}_"),
        "__swift_async_resume_get_context" => format!("TY{number}_"),
        _ => format!(".resume.{number}"),
    };
    let attrs = Signature { function: template.inherited_attrs(module), result: AttrSet::EMPTY, params };
    Header { suffix, ty: module.types.function(Type::VOID, &suspension.params), conv, attrs }
}

/// Leaves in front of `inst` by calling its operand `first` with the ones that follow. That function only
/// holds the real tail call, so it is inlined.
fn leave_by_tail_call(
    module: &mut Module,
    body: &mut Body,
    function: GlobalId,
    inst: Inst,
    first: usize,
) -> Result<()> {
    let args = body[inst].call_args().get(first - 1..).unwrap_or_default().to_vec();
    let span = body[inst].span;
    let callee = args
        .first()
        .and_then(|&callee| module.as_global(strip_casts(module, body, callee)))
        .filter(|&callee| module.globals[callee].function().is_some());
    let callee =
        callee.ok_or_else(|| Diagnostic::error(span, format!("operand {first} must be the function to tail-call")))?;
    let params = module.types.signature(module.globals[callee].value_type).params.to_vec();
    if params.len() != args.len() - 1 {
        return Err(Diagnostic::error(
            span,
            format!(
                "@{} takes {} arguments, but {} follow it here",
                module.symbol(callee),
                params.len(),
                args.len() - 1
            ),
        ));
    }
    let mut builder = Builder::before(module, body, inst);
    let args: Vec<Value> = args[1..].iter().zip(params).map(|(&arg, ty)| builder.reinterpret(arg, ty)).collect();
    let call = builder.call(callee, &args);
    cut_after(module, body, call).ret(None);
    let tail = if has_tail_calls(module, function) { TailKind::MustTail } else { TailKind::Unmarked };
    if let Some(call) = body[call].call_mut() {
        call.tail = tail;
    }
    inline_if_possible(module, function, body, call);
    Ok(())
}

fn inline_if_possible(module: &mut Module, function: GlobalId, body: &mut Body, call: Inst) {
    if why_not_inlinable(module, function, body, call).is_none() {
        inline_call(module, function, body, call);
    }
}

fn build_continuation(
    module: &mut Module,
    source: &Body,
    template: &Template<'_>,
    suspension: &Suspension,
    function: GlobalId,
    offset: u64,
) {
    let origin = &source[suspension.inst];
    let name_of =
        |index| if index == suspension.context_index { "context".to_owned() } else { format!("result.{index}") };
    let mut draft = Draft::new(module, function, source, name_of);
    let mut builder = draft.builder(module, origin);
    let projected = builder.call(suspension.projection, &[Value::Param(suspension.context_index as u32)]);
    let own_context = builder.named(projected, "own.context");
    let frame = builder.offset(own_context, offset as i64);
    let frame = builder.own_frame(frame);
    let results =
        builder.aggregate(origin.ty, &(0..suspension.params.len() as u32).map(Value::Param).collect::<Vec<_>>());
    draft.copier.values.insert(suspension.inst.into(), results);
    draft.continue_after(module, source, suspension.inst);
    inline_if_possible(module, function, &mut draft.body, projected);

    let is_swift =
        module.has_attr(module.attrs[module.globals[function].attrs()].param(suspension.context_index), "swiftasync");
    let base = if is_swift { Base::EntryValue } else { template.debug_base };
    template.complete(module, source, draft, frame, base, debug::source_line(module, origin));
}
