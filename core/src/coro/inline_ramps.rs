//! `coro-inline-ramps`: tries inlining each call of a ramp, and keeps the result only where `coro-elide` can then
//! move the frame to the stack.

use super::elide::{Obstacle, instances, remark};
use super::shape::continuation_table;
use super::{functions_calling, is_unsplit};
use crate::analysis::Uses;
use crate::ir::{Body, GlobalId, Inst, InstData, Intrinsic, Module, Type};
use crate::prelude::*;
use crate::source::Remark;
use crate::transform::{inline_call, is_promotable, locate_calls, promote, simplify_cfg, why_not_inlinable};

/// Each try copies the caller, so a caller with more calls of ramps than this keeps the rest on the heap.
const MAX_TRIES: usize = 32;

pub fn inline_ramps(module: &mut Module, remarks: &mut Vec<Remark>) {
    let is_ramp = |&function: &GlobalId| {
        let is_own_id = |data: &InstData| {
            continuation_table(module, data).is_some() && module.as_global(data.args[3]) == Some(function)
        };
        let has_own_id = |body: &Body| {
            module.intrinsic_calls(body).any(|(id, kind)| kind == Intrinsic::CoroId && is_own_id(&body[id]))
        };
        module.globals[function].body().is_some_and(|body| has_own_id(body))
    };
    let ramps: HashSet<GlobalId> =
        functions_calling(module, |intrinsic| intrinsic == Intrinsic::CoroId).into_iter().filter(is_ramp).collect();
    let pinned = module.functions_with_block_addresses();
    let callers = module
        .globals
        .definitions()
        .filter(|(id, _)| !ramps.is_empty() && !is_unsplit(module, *id) && !pinned.contains(id));
    let calls = |body: &Body| {
        body.all_insts()
            .filter_map(|call| Some((call, module.callee(&body[call]).filter(|callee| ramps.contains(callee))?)))
            .collect::<Vec<_>>()
    };
    for (caller, calls) in callers.map(|(id, body)| (id, calls(body))).collect::<Vec<_>>() {
        for (tries, (call, ramp)) in calls.into_iter().enumerate() {
            if let Err(obstacle) = try_inlining(module, caller, call, ramp, tries) {
                remarks.push(remark(module, caller, ramp, Err(obstacle)));
            }
        }
    }
}

fn try_inlining(
    module: &mut Module,
    caller: GlobalId,
    call: Inst,
    ramp: GlobalId,
    tries: usize,
) -> Result<(), Obstacle> {
    let Some(original) = module.globals[caller].body().filter(|body| body.contains(call)) else { return Ok(()) };
    let obstacles = [
        (module.function_has(caller, "optnone"), "the caller is not optimised"),
        (
            module.call_has(&original[call], "noinline") || module.globals[ramp].linkage.is_interposable(),
            "its ramp may not be inlined",
        ),
        (tries >= MAX_TRIES, "the caller starts too many coroutines to try them all"),
        (
            !module.intrinsic_calls(original).any(|call| call.1 == Intrinsic::CoroSubfnAddr),
            "the caller does not destroy it",
        ),
    ];
    let obstacle = obstacles.into_iter().find(|obstacle| obstacle.0).map(|obstacle| obstacle.1);
    if let Some(why) = obstacle.or_else(|| why_not_inlinable(module, caller, original, call)) {
        return Err((original[call].span, why));
    }
    let (mut body, untouched) = (original.copy_to_edit(), module.globals.shared(caller));
    let (span, first_new) = (body[call].span, body.inst_capacity());
    inline_call(module, caller, &mut body, call);
    expose_handles(module, &mut body);
    let instance =
        instances(module, caller, &body).into_iter().find(|instance| instance.id.as_u32() as usize >= first_new);
    let verdict = instance.map_or(Err((span, "its ramp never makes a frame")), |instance| {
        instance.judge(module, &body, &Uses::new(&body))
    });
    match verdict {
        Ok(_) => {
            locate_calls(module, caller, &mut body);
            module.set_body(caller, body);
        }
        Err(_) => module.globals.restore(caller, untouched),
    }
    verdict.map(drop)
}

/// A ramp returns its handle in a small object. Once that is a plain value, the handle can be followed.
fn expose_handles(module: &mut Module, body: &mut Body) {
    simplify_cfg(module, body);
    let uses = Uses::new(body);
    let allocas = body
        .insts(body.entry())
        .filter(|&inst| module.fixed_alloca(&body[inst]).is_some() && body[inst].flags.is_empty());
    let holders = allocas.filter(|&alloca| {
        uses.in_debug_records(alloca).is_empty() && is_promotable(module, body, &uses, alloca) == Some(Type::PTR)
    });
    let holders: Vec<_> = holders.map(|alloca| (alloca, Type::PTR)).collect();
    if !holders.is_empty() {
        promote(module, body, &holders);
        simplify_cfg(module, body);
    }
}
