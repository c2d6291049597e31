//! `coro-inline-ramps`: tries inlining each call of a ramp, and keeps the result only where `coro-elide` can then
//! move the frame to the stack.

use super::elide::{Obstacle, instances, remark};
use super::shape::continuation_table;
use super::{functions_calling, is_unsplit};
use crate::analysis::{Uses, strip_casts};
use crate::ir::operand::coro_id;
use crate::ir::{Body, GlobalId, Inst, Intrinsic, Module, Op, Type};
use crate::prelude::*;
use crate::source::Remark;
use crate::transform::{inline_call, is_promotable, locate_calls, promote, simplify_cfg, why_not_inlinable};

/// Each try copies the caller, so a caller with more calls of ramps than this keeps the rest on the heap.
const MAX_TRIES: usize = 32;

pub fn inline_ramps(module: &mut Module, remarks: &mut Vec<Remark>) {
    // With what keeps each frame on the heap, whoever calls.
    let mut ramps: HashMap<GlobalId, Option<Obstacle>> = HashMap::default();
    for function in functions_calling(module, |intrinsic| intrinsic == Intrinsic::CoroId) {
        if is_ramp(module, function) {
            ramps.insert(function, hidden_handle(module, function));
        }
    }
    if ramps.is_empty() {
        return;
    }
    let pinned = module.functions_with_block_addresses();
    let mut callers: Vec<GlobalId> = module.globals.definitions().map(|(id, _)| id).collect();
    callers.retain(|id| !is_unsplit(module, *id) && !pinned.contains(id));
    callers.retain(|&id| module.callees(id).iter().any(|callee| ramps.contains_key(callee)));
    for caller in callers {
        for (tries, start) in find_starts(module, caller, &ramps).into_iter().enumerate() {
            if let Err(obstacle) = try_inlining(module, caller, &start, tries) {
                remarks.push(remark(module, caller, start.ramp, Err(obstacle)));
            }
        }
    }
}

/// Another function has such a `coro.id` only where a ramp was inlined into it.
fn is_ramp(module: &Module, function: GlobalId) -> bool {
    let body = module.globals[function].body().expect("it calls an intrinsic");
    module.intrinsic_calls(body).any(|(id, intrinsic)| {
        intrinsic == Intrinsic::CoroId
            && continuation_table(module, &body[id]).is_some()
            && module.as_global(body[id].args[coro_id::COROUTINE]) == Some(function)
    })
}

/// A destroy is matched with its frame only through the result of `coro.begin` itself. A ramp that neither returns nor
/// stores that value, but works the handle out from the promise's address, is not worth a try.
fn hidden_handle(module: &Module, ramp: GlobalId) -> Option<Obstacle> {
    let body = module.globals[ramp].body().expect("it calls an intrinsic");
    let begins = module.calls_of(body, Intrinsic::CoroBegin);
    let mut copies: IndexSet<Inst> = begins.collect();
    let uses = Uses::new(body);
    let mut next = 0;
    while let Some(&copy) = copies.get_index(next) {
        next += 1;
        for at in uses.of(copy) {
            let user = &body[at.user];
            match user.op {
                Op::Ret => return None,
                Op::Store { .. } if at.operand == 0 => return None,
                Op::Call(_) if module.intrinsic(user) == Some(Intrinsic::CoroSubfnAddr) => return None,
                Op::Gep { .. } if strip_casts(module, body, at.user.into()) == at.user.into() => {}
                Op::Load { .. } | Op::Store { .. } | Op::Call(_) | Op::Invoke(_) | Op::ICmp(_) => {}
                _ => _ = copies.insert(at.user),
            }
        }
    }
    Some((
        body[*copies.first()?].span,
        "its ramp does not hand out the handle as a plain value, so we cannot follow it",
    ))
}

/// A call of a ramp.
struct Start {
    call: Inst,
    ramp: GlobalId,
    /// What rules elision out even before the ramp is inlined.
    obstacle: Option<Obstacle>,
}

fn find_starts(module: &Module, caller: GlobalId, ramps: &HashMap<GlobalId, Option<Obstacle>>) -> Vec<Start> {
    let body = module.globals[caller].body().expect("it is a definition");
    let mut starts = Vec::new();
    let mut uses = None;
    for call in body.all_insts() {
        if let Some(ramp) = module.callee(&body[call])
            && let Some(&in_ramp) = ramps.get(&ramp)
        {
            let obstacle = loss_of_handle(module, body, uses.get_or_insert_with(|| Uses::new(body)), call);
            starts.push(Start { call, ramp, obstacle: obstacle.or(in_ramp) });
        }
    }
    starts
}

/// A handle that is returned in memory can be followed only if that memory becomes a plain value.
fn loss_of_handle(module: &Module, body: &Body, uses: &Uses, call: Inst) -> Option<Obstacle> {
    const ESCAPES: &str = "the handle escapes here";
    if !module.argument_attrs(&body[call], 0).iter().any(|&set| module.has_attr(set, "sret")) {
        return None;
    }
    let holder = strip_casts(module, body, body[call].call_args()[0]);
    if holder.as_inst().is_none_or(|holder| module.fixed_alloca(&body[holder]).is_none()) {
        return Some((body[call].span, ESCAPES));
    }
    let is_plain = |user: Inst| match body[user].op {
        // What a cast leads to shows only after inlining.
        Op::Load { .. } | Op::Cast(_) | Op::Gep { .. } => true,
        Op::Store { .. } => body[user].args[0] != holder,
        _ => user == call || module.intrinsic(&body[user]).is_some_and(Intrinsic::is_lifetime),
    };
    uses.users(holder).find(|&user| !is_plain(user)).map(|user| (body[user].span, ESCAPES))
}

fn try_inlining(module: &mut Module, caller: GlobalId, start: &Start, tries: usize) -> Result<(), Obstacle> {
    let Start { call, ramp, .. } = *start;
    let Some(original) = module.globals[caller].body().filter(|body| body.contains(call)) else { return Ok(()) };
    let is_lookup = |&callee: &GlobalId| {
        module.globals[callee].function().is_some_and(|it| it.intrinsic == Some(Intrinsic::CoroSubfnAddr))
    };
    let obstacle = if module.function_has(caller, "optnone") {
        Some("the caller is not optimised")
    } else if module.call_has(&original[call], "noinline") || module.globals[ramp].linkage.is_interposable() {
        Some("its ramp may not be inlined")
    } else if tries >= MAX_TRIES {
        Some("the caller starts too many coroutines to try them all")
    } else if !module.callees(caller).iter().any(is_lookup) {
        Some("the caller does not destroy it")
    } else {
        why_not_inlinable(module, caller, original, call)
    };
    if let Some(why) = obstacle {
        return Err((original[call].span, why));
    }
    if let Some(obstacle) = start.obstacle {
        return Err(obstacle);
    }

    let untouched = module.globals.shared(caller);
    let mut body = original.copy_to_edit();
    let span = body[call].span;
    let first_new = body.inst_capacity();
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
    // Old IR reaches the object through casts, and a constant argument may rule out a path on which it escapes.
    simplify_cfg(module, body);
    let uses = Uses::new(body);
    let mut holders = Vec::new();
    for alloca in body.insts(body.entry()) {
        if module.fixed_alloca(&body[alloca]).is_some()
            && body[alloca].flags.is_empty()
            && uses.in_debug_records(alloca).is_empty()
            && is_promotable(module, body, &uses, alloca) == Some(Type::PTR)
        {
            holders.push((alloca, Type::PTR));
        }
    }
    if !holders.is_empty() {
        promote(module, body, &holders);
        simplify_cfg(module, body);
    }
}
