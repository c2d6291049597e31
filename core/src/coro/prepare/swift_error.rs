//! A `swifterror` slot is really a register, so it cannot move into the frame. Its contents become ordinary SSA
//! values, which are copied to and from a stand-in slot around each call that takes it. Each function made from
//! the coroutine then puts its own `swifterror` parameter or alloca in place of the stand-in.

use crate::analysis::{Cfg, Uses};
use crate::coro::shape::Shape;
use crate::ir::{Body, Builder, Const, Flags, GlobalId, Inst, Module, Op, Type, Value};
use crate::prelude::*;
use crate::transform::{is_promotable, position_after, promote};

pub fn error_parameter(module: &Module, function: GlobalId) -> Option<Value> {
    let params = &module.attrs[module.globals[function].attrs()].params;
    params.iter().position(|&set| module.has_attr(set, "swifterror")).map(|index| Value::Param(index as u32))
}

pub fn make_ordinary(module: &mut Module, body: &mut Body, shape: &mut Shape) {
    let is_slot =
        |inst: &Inst| matches!(body[*inst].op, Op::Alloca { .. }) && body[*inst].flags.contains(Flags::SWIFTERROR);
    let mut variables: Vec<Inst> = body.all_insts().filter(is_slot).collect();
    let parameter = error_parameter(module, shape.function);
    if variables.is_empty() && parameter.is_none() {
        return;
    }
    let stand_in = add_slot(module, body, "error.slot");
    body[stand_in].flags = Flags::SWIFTERROR;
    shape.error_slot = Some(stand_in);
    shape.scratch.insert(stand_in);

    // The parameter's contents also pass to the caller and back at each suspend, and to the caller at the end.
    let mut exchanges: IndexSet<(Inst, Inst)> = IndexSet::default();
    if let Some(parameter) = parameter {
        let variable = add_slot(module, body, "error");
        body.replace_value(parameter, variable.into());
        let position = body.after(variable);
        Builder { position, ..Builder::before(module, body, variable) }.store(Const::NULL.into(), variable.into());
        exchanges.extend(
            shape
                .suspends
                .iter()
                .map(|suspend| suspend.inst)
                .chain(shape.ends.iter().copied())
                .map(|inst| (variable, inst)),
        );
        variables.push(variable);
    }
    let uses = Uses::new(body);
    let cfg = Cfg::new(body);
    for &variable in &variables {
        body[variable].flags = Flags::empty();
        let is_call = |user: Inst| {
            body[user].call().is_some() && !module.intrinsic(&body[user]).is_some_and(|kind| kind.is_lifetime())
        };
        for at in uses.of(variable).iter().filter(|at| is_call(at.user)).collect::<Vec<_>>() {
            at.set(body, stand_in.into());
            exchanges.insert((variable, at.user));
        }
    }
    for (variable, call) in exchanges {
        copy(&mut Builder::before(module, body, call), variable, stand_in);
        if !shape.ends.contains(&call) {
            let position = position_after(module, body, &cfg, call);
            copy(&mut Builder { position, ..Builder::before(module, body, call) }, stand_in, variable);
        }
    }
    let uses = Uses::new(body);
    let promotable: Vec<_> = variables
        .into_iter()
        .filter_map(|variable| Some((variable, is_promotable(module, body, &uses, variable)?)))
        .collect();
    promote(module, body, &promotable);
}

fn add_slot(module: &mut Module, body: &mut Body, name: &str) -> Inst {
    let first = body.first_code(body.entry());
    let mut builder = Builder { location: None, ..Builder::before(module, body, first) };
    let op = Op::Alloca { allocated: Type::PTR, align: builder.align_of(Type::PTR) };
    let slot = builder.insert(crate::ir::InstData::new(op, Type::PTR, &[]));
    builder.named(slot, name);
    slot
}

fn copy(builder: &mut Builder<'_>, from: Inst, to: Inst) {
    let error = builder.load(Type::PTR, from.into());
    builder.named(error, "error");
    builder.store(error, to.into());
}
