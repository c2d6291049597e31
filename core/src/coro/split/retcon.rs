//! The returned-continuation ABIs, which Swift's accessors use. Each suspend returns the continuation to call next,
//! with the values that it yields.

use super::Continuations;
use super::continuation::{Draft, Header, Template, frame_pointer_attrs};
use super::exits::{finish_ramp, leave_funclet};
use crate::coro::allocator::Allocator;
use crate::coro::shape::{Retcon, is_unwind_end, set_context_size};
use crate::debug;
use crate::ir::{AttrValue, Body, Builder, CallConv, Const, GlobalId, Inst, Intrinsic, Module, Op, Type, Value};
use crate::prelude::*;
use crate::report::Storage;
use crate::source::{Diagnostic, Result};
use crate::transform::cut_after;

pub fn split(
    module: &mut Module,
    body: &mut Body,
    template: &Template<'_>,
    mut retcon: Retcon,
) -> Result<(Storage, Continuations)> {
    let Template { shape, plan, .. } = *template;
    if let Some(dynamic) = retcon.dynamic {
        retcon.capacity = plan.size.next_multiple_of(retcon.align);
        let size = module.int(Type::I64, retcon.capacity.into());
        set_context_size(module, dynamic.record, size);
    }
    let fits = retcon.dynamic.is_some() || plan.size <= retcon.capacity && plan.align <= retcon.align;
    let result_of =
        |module: &Module, function: GlobalId| module.types.signature(module.globals[function].value_type).result;
    let ramp_result = result_of(module, shape.function);
    let continuation_result = result_of(module, retcon.prototype);
    if !retcon.is_once && ramp_result != continuation_result {
        return Err(Diagnostic::error(body[shape.id].span, "the prototype must return what the coroutine returns"));
    }
    let mut continuations = Vec::new();
    for (number, suspend) in shape.suspends.iter().enumerate() {
        let header = header(module, retcon, number);
        let function = template.declare(module, header, continuations.last().copied().unwrap_or(shape.function));
        let yielded: Vec<Value> = [module.address_of(function).into()]
            .into_iter()
            .chain(body[suspend.inst].call_args().iter().copied())
            .collect();
        let mut builder = Builder::before(module, body, suspend.inst);
        let result = assemble(&mut builder, ramp_result, &yielded)?;
        let ret = builder.ret(result);
        let block = body.block_of(ret);
        body.split_block(suspend.inst, None);
        body.remove(body.terminator(block));
        continuations.push(function);
    }

    let mut resumable = body.clone();
    let release = (!fits).then_some(retcon.allocator);
    end_with(module, &mut resumable, template, release, |builder, end| match retcon.is_once {
        true => {
            let results = builder.body[end]
                .call_args()
                .get(2)
                .and_then(|&token| builder.module.defined_by(builder.body, token, Intrinsic::CoroEndResults));
            let values = results.map(|results| builder.body[results].call_args().to_vec()).unwrap_or_default();
            assemble(builder, continuation_result, &values)
        }
        false => Ok(finished(builder, continuation_result)),
    })?;
    if retcon.is_once && ramp_result != continuation_result {
        let is_foreign = |&ret: &Inst| {
            resumable[ret].op == Op::Ret
                && resumable[ret].args.first().map_or(Type::VOID, |&value| resumable.type_of(module, value))
                    != continuation_result
        };
        for ret in resumable.blocks().map(|block| resumable.terminator(block)).filter(is_foreign).collect::<Vec<_>>() {
            resumable[ret].rewrite(Op::Unreachable, &[], &[]);
        }
    }
    for (suspend, &function) in shape.suspends.iter().zip(&continuations) {
        build_continuation(module, &resumable, template, suspend.inst, function, fits)?;
    }

    end_with(module, body, template, release, |builder, _| Ok(finished(builder, ramp_result)))?;
    let mut frame = retcon.buffer;
    if !fits {
        let mut builder = Builder::before(module, body, shape.begin);
        let size = builder.int(Type::I64, plan.size.next_multiple_of(plan.align).into());
        let memory = retcon.allocator.build_allocation(&mut builder, &[], size);
        frame = builder.own_frame(memory);
        builder.store(frame, retcon.buffer);
    }
    finish_ramp(module, body, template, frame);
    Ok((
        if fits { Storage::CallerBuffer { capacity: retcon.capacity } } else { Storage::Heap },
        Continuations::PerSuspend(continuations),
    ))
}

fn header(module: &mut Module, retcon: Retcon, number: usize) -> Header {
    let prototype = &module.globals[retcon.prototype];
    let ty = prototype.value_type;
    let conv = prototype.function().map_or(CallConv::C, |function| function.conv);
    let mut attrs = module.attrs[prototype.attrs()].clone();
    let unaliased = module.with_attr(attrs.param(0), "noalias", AttrValue::Flag);
    attrs.params.resize(attrs.params.len().max(1), unaliased);
    attrs.params[0] = frame_pointer_attrs(module, unaliased, retcon.capacity, retcon.align);
    Header { suffix: format!(".resume.{number}"), ty, conv, attrs }
}

/// Makes a value of type `ty` from none, one or several values.
fn assemble(builder: &mut Builder<'_>, ty: Type, values: &[Value]) -> Result<Option<Value>> {
    let types = &builder.module.types;
    let is_whole = matches!(values, &[only] if builder.type_of(only) == ty);
    let members = if is_whole { None } else { types.struct_body(ty).map(|body| body.fields.to_vec()) };
    let wanted = members.clone().unwrap_or_else(|| if ty == Type::VOID { Vec::new() } else { vec![ty] });
    let can_stand_for = |(&value, &ty): (&Value, &Type)| {
        builder.type_of(value) == ty
            || types.bits(ty).is_some_and(|bits| types.bits(builder.type_of(value)) == Some(bits))
    };
    if wanted.len() != values.len() || !values.iter().zip(&wanted).all(can_stand_for) {
        return Err(Diagnostic::error(
            builder.span,
            format!("the values passed here do not make up {}", builder.module.describe_type(ty)),
        ));
    }
    let values: Vec<Value> = values.iter().zip(wanted).map(|(&value, ty)| builder.reinterpret(value, ty)).collect();
    Ok(if members.is_some() { Some(builder.aggregate(ty, &values)) } else { values.first().copied() })
}

/// A null continuation says that the coroutine has finished.
fn finished(builder: &mut Builder<'_>, ty: Type) -> Option<Value> {
    match builder.module.types.member(ty, 0) {
        Some(first) => {
            let null = builder.module.zero(first).into();
            Some(builder.aggregate(ty, &[null]))
        }
        None => (ty != Type::VOID).then(|| builder.module.zero(ty).into()),
    }
}

fn end_with(
    module: &mut Module,
    body: &mut Body,
    template: &Template<'_>,
    release: Option<Allocator>,
    mut result: impl FnMut(&mut Builder<'_>, Inst) -> Result<Option<Value>>,
) -> Result<()> {
    for &end in &template.shape.ends {
        if let Some(allocator) = release {
            allocator.build_release(&mut Builder::before(module, body, end), &[], template.shape.begin.into());
        }
        if is_unwind_end(&body[end]) {
            leave_funclet(module, body, end);
        } else {
            let mut builder = cut_after(module, body, end);
            let value = result(&mut builder, end)?;
            builder.ret(value);
        }
        body.remove(end);
    }
    let results: Vec<Inst> = module.calls_of(body, Intrinsic::CoroEndResults).collect();
    body.replace_and_remove(&results.iter().map(|&token| (token, Const::NONE.into())).collect::<Vec<_>>());
    Ok(())
}

fn build_continuation(
    module: &mut Module,
    source: &Body,
    template: &Template<'_>,
    suspend: Inst,
    function: GlobalId,
    is_in_buffer: bool,
) -> Result<()> {
    let origin = &source[suspend];
    let mut draft =
        Draft::new(
            module,
            function,
            source,
            |index| if index == 0 { "buffer".to_owned() } else { format!("sent.{index}") },
        );
    let sent: Vec<Value> = (1..draft.body.params.len() as u32).map(Value::Param).collect();
    let mut builder = draft.builder(module, origin);
    let frame = if is_in_buffer { Value::Param(0) } else { builder.load(Type::PTR, Value::Param(0)) };
    let frame = builder.own_frame(frame);
    let result = assemble(&mut builder, origin.ty, &sent)?;
    draft.copier.values.insert(suspend.into(), result.unwrap_or(Const::NONE.into()));
    draft.continue_after(module, source, suspend);
    template.complete(module, source, draft, frame, template.debug_base, debug::source_line(module, origin));
    Ok(())
}
