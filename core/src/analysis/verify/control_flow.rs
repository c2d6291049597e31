//! Phis, exception pads, and that every definition comes before its uses.

use super::{Check, require};
use crate::analysis::{Cfg, Dominators, Use};
use crate::ir::{Block, Body, GlobalId, Inst, Module, Op, Type, Value};
use crate::prelude::*;
use crate::source::{Diagnostic, Result};

pub fn verify(module: &Module, function: GlobalId, body: &Body) -> Result<()> {
    let cfg = Cfg::new(body);
    let dominators = Dominators::new(body, &cfg);
    let mut exception_type = None;
    for block in body.blocks() {
        let mut is_at_top = true;
        for inst in body.insts(block) {
            let data = &body[inst];
            let check = |exception_type: &mut Option<Type>| match data.op {
                Op::Phi => {
                    require(is_at_top, "phis must come first in their block")?;
                    check_phi(module, body, &cfg, block, inst)
                }
                op if op.is_pad() || matches!(op, Op::Resume) => {
                    check_exception_handling(module, function, body, inst, exception_type)?;
                    check_edges(body, inst)
                }
                _ if data.targets.is_empty() => Ok(()),
                _ => check_edges(body, inst),
            };
            check(&mut exception_type).map_err(|message| Diagnostic::error(data.span, message))?;
            check_definitions(module, body, &cfg, &dominators, inst)?;
            is_at_top &= data.is_phi();
        }
    }
    Ok(())
}

/// `exception_type` is that of the function's earlier exceptions.
fn check_exception_handling(
    module: &Module,
    function: GlobalId,
    body: &Body,
    inst: Inst,
    exception_type: &mut Option<Type>,
) -> Check {
    let data = &body[inst];
    let is_first = body.first_code(body.block_of(inst)) == inst;
    require(is_first || !data.op.is_pad(), "only phis may come before an exception pad")?;
    let has_personality = module.globals[function].function().is_some_and(|function| function.personality.is_some());
    require(has_personality, "exceptions need the function to have a `personality`")?;
    let ty = match data.op {
        Op::LandingPad { .. } => data.ty,
        Op::Resume => body.type_of(module, data.args[0]),
        _ => return Ok(()),
    };
    require(*exception_type.get_or_insert(ty) == ty, "all of a function's exceptions have one type")
}

fn check_edges(body: &Body, inst: Inst) -> Check {
    let data = &body[inst];
    for (index, &target) in data.targets.iter().enumerate() {
        require(target != body.entry(), "nothing may branch to the entry block")?;
        let unwinds = matches!((data.op, index), (Op::Invoke(_), 1) | (Op::CatchSwitch { .. } | Op::CleanupRet, _));
        let is_pad = body[body.first_code(target)].op.is_pad();
        require(!unwinds || is_pad, "an exception must arrive at a block that starts with a pad such as `landingpad`")?;
        require(unwinds || !is_pad, "only an exception may enter a block that starts with a pad")?;
    }
    require(!(data.op.is_pad() && body.block_of(inst) == body.entry()), "the entry block cannot start with a pad")
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct PhiInput {
    from: Block,
    value: Value,
}

fn check_phi(module: &Module, body: &Body, cfg: &Cfg, block: Block, phi: Inst) -> Check {
    let listed = body[phi].targets.iter().zip(&body[phi].args);
    let mut inputs: Vec<PhiInput> = listed.map(|(&from, &value)| PhiInput { from, value }).collect();
    let mut predecessors = cfg.predecessors(block).to_vec();
    inputs.order();
    predecessors.order();
    if !inputs.iter().map(|input| input.from).eq(predecessors.iter().copied()) {
        return Err(describe_mismatch(module, body, &inputs, &predecessors));
    }
    require(
        inputs.array_windows().all(|[one, next]| one.from != next.from || one.value == next.value),
        "this phi has two values for one predecessor",
    )
}

/// Both lists are sorted.
fn describe_mismatch(module: &Module, body: &Body, inputs: &[PhiInput], predecessors: &[Block]) -> String {
    let name = |block: Block| body[block].name.map_or("", |name| &module.names[name]);
    for &predecessor in predecessors {
        if inputs.binary_search_by_key(&predecessor, |input| input.from).is_err() {
            return format!("this phi has no value for its predecessor %{}", name(predecessor));
        }
    }
    for input in inputs {
        if predecessors.binary_search(&input.from).is_err() {
            return format!("%{} does not branch to this phi's block", name(input.from));
        }
    }
    "a phi lists a predecessor once for each of its edges".to_owned()
}

fn check_definitions(module: &Module, body: &Body, cfg: &Cfg, dominators: &Dominators, user: Inst) -> Result<()> {
    if body[user].is_debug() {
        return Ok(());
    }
    for (operand, value) in (0..).zip(body[user].args.iter()) {
        let Some(definition) = value.as_inst() else { continue };
        if !body.contains(definition) || !dominators.reaches(body, cfg, definition, Use { user, operand }) {
            let name = body[definition].name.map_or("", |name| &module.names[name]);
            let error = Diagnostic::error(body[user].span, format!("%{name} is not defined on every path to this use"));
            return Err(error.with_label(body[definition].span, "defined here"));
        }
    }
    Ok(())
}
