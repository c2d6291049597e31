//! Brings a coroutine into the form that the frame analyses expect.

mod await_suspend;
mod blocks;
mod dynamic_alloca;
mod passed_again;
mod sink_lifetimes;
mod swift_error;

pub use swift_error::error_parameter;

use super::flow::Flow;
use super::shape::{Lowering, Shape};
use crate::ir::operand::{coro_frame, coro_id, coro_suspend};
use crate::ir::{Body, Builder, Const, Inst, Intrinsic, Module, Op, Position, Type, Value};
use crate::prelude::*;
use crate::source::Result;

pub fn prepare(module: &mut Module, body: &mut Body, shape: &mut Shape) -> Result<Flow> {
    resolve_frame_queries(module, body, shape);
    await_suspend::lower(module, body, shape);
    if shape.is_switch() {
        add_missing_saves(module, body, shape);
    } else {
        begin_at_entry(body, shape);
    }
    if !shape.suspends.is_empty() {
        swift_error::make_ordinary(module, body, shape);
    }
    dynamic_alloca::lower(module, body, shape)?;
    passed_again::reload_policy(module, body, shape)?;
    blocks::isolate(module, body, shape);
    let mut flow = Flow::new(body, shape);
    if shape.is_switch() && !module.function_has(shape.function, "optnone") {
        sink_lifetimes::sink(module, body, shape, &mut flow);
    }
    Ok(flow)
}

fn resolve_frame_queries(module: &Module, body: &mut Body, shape: &Shape) {
    let saves: HashSet<Inst> = shape.suspends.iter().filter_map(|suspend| suspend.save).collect();
    let answer = |(inst, intrinsic)| match intrinsic {
        Intrinsic::CoroFrame => Some((inst, Value::from(shape.begin))),
        Intrinsic::CoroSave if !saves.contains(&inst) => Some((inst, Const::NONE.into())),
        _ => None,
    };
    body.replace_and_remove(&module.intrinsic_calls(body).filter_map(answer).collect::<Vec<_>>());
    if shape.is_switch() {
        // The promise is about to move into the frame, which does not yet exist at the `coro.id`.
        body[shape.id].args[coro_id::PROMISE] = Const::NULL.into();
        if let Some(call) = body[shape.id].call_mut() {
            call.attrs = crate::ir::AttrList::EMPTY;
        }
    }
}

fn add_missing_saves(module: &mut Module, body: &mut Body, shape: &mut Shape) {
    for suspend in shape.suspends.iter_mut().filter(|suspend| suspend.save.is_none()) {
        let save = Builder::before(module, body, suspend.inst).call_symbol(
            "llvm.coro.save",
            Type::TOKEN,
            &[shape.begin.into()],
        );
        (body[suspend.inst].args[coro_suspend::SAVE], suspend.save) = (save.into(), Some(save));
    }
}

/// An async or retcon frame exists from the start, so no code need use an alloca before it has moved.
fn begin_at_entry(body: &mut Body, shape: &Shape) {
    match shape.lowering {
        Lowering::Retcon(retcon) if retcon.buffer.as_inst().is_some() => return,
        Lowering::Retcon(retcon) => body[shape.id].args[if retcon.dynamic.is_some() { 5 } else { 3 }] = retcon.buffer,
        _ => {}
    }
    body[shape.begin].args[coro_frame::MEMORY] = Const::NULL.into();
    let stays = |inst: Inst| {
        inst == shape.id
            || inst == shape.begin
            || matches!(body[inst].op, Op::Alloca { .. }) && body[inst].args.is_empty()
    };
    let first = body.insts(body.entry()).find(|&inst| !stays(inst)).unwrap_or_else(|| body.terminator(body.entry()));
    body.place(shape.id, Position::Before(first));
    body.place(shape.begin, Position::Before(first));
}
