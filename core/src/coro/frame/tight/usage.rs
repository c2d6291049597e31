//! How each field is accessed, and which allocas need no field after all.

use super::handover::Handover;
use crate::analysis::{Effect, Effects, PointerUses, Use};
use crate::coro::frame::points::{Points, Run, after, before};
use crate::coro::frame::{Content, Coroutine, Field, Reloads};
use crate::ir::operand::memory;
use crate::ir::{Inst, Intrinsic, Op, Value};
use crate::prelude::*;

pub enum Usage {
    /// Nothing is known, so it shares with nothing.
    Always,
    /// A value: written just after `store`, and read just before each of `loads`.
    Value { store: Inst, loads: Vec<Inst> },
    /// An alloca whose every access we see.
    Private(Accesses),
    /// An alloca that other code may reach at any moment between its lifetime markers.
    Exposed { accesses: Accesses, starts: Vec<Inst>, ends: Vec<Inst> },
}

#[derive(Default)]
pub struct Accesses {
    pub reads: Vec<Inst>,
    pub writes: Vec<Inst>,
    /// What makes all earlier contents irrelevant: a write of the whole, or the start of a lifetime.
    pub overwrites: Vec<Inst>,
}

pub fn of_value(coroutine: &Coroutine<'_>, handover: &Handover, reloads: &Reloads, content: Content) -> Usage {
    let Content::Value(value) = content else { return Usage::Always };
    let store = coroutine.store_point(value);
    let loads = reloads.loads[&value].clone();
    let is_racy = handover.is_during(coroutine, store) || loads.iter().any(|&load| handover.is_before(coroutine, load));
    if is_racy { Usage::Always } else { Usage::Value { store, loads } }
}

/// For a field of LLVM's frame: `None` if it is no alloca, or one that can stay on the stack.
pub fn of_alloca(
    coroutine: &Coroutine<'_>,
    effects: &Effects<'_>,
    handover: &Handover,
    field: &Field,
) -> Option<Usage> {
    let Content::Alloca(alloca) = field.content else { return None };
    let (found, effects) = effects.of_pointer(coroutine.body, &coroutine.uses, alloca.into());
    let accesses = list_accesses(coroutine, alloca, field, &found, &effects);
    let is_exposed = effects.iter().any(|(_, effect)| effect.contains(Effect::EXPOSES));
    // Swift's markers are not trusted, because a loop with no exit may have lost its ends.
    let has_markers =
        coroutine.shape.is_switch() && !found.lifetime_starts.is_empty() && !found.lifetime_ends.is_empty();
    let touches = || accesses.reads.iter().chain(&accesses.writes).copied();
    let is_read_when_leaving = touches().any(|inst| handover.is_leaving(coroutine, inst));
    let is_handed_over = touches().any(|inst| handover.is_during(coroutine, inst));

    let spans_suspend = |usage: &Usage| !coroutine.suspends_in(&live_points(coroutine, usage)).is_empty();
    let expose = |accesses| match has_markers {
        true => Usage::Exposed { accesses, starts: found.lifetime_starts.clone(), ends: found.lifetime_ends.clone() },
        false => Usage::Always,
    };
    let usage = if is_exposed { expose(accesses) } else { Usage::Private(accesses) };
    let is_only_compared = is_exposed && found.escapes.is_empty();
    let needs_fixed_address = is_only_compared
        || coroutine.restart_after_escape(&found).is_some()
        || (found.has_stored_alias && coroutine.suspend_between_uses(&found).is_some());
    if !needs_fixed_address && !spans_suspend(&usage) {
        return None;
    }
    Some(match usage {
        _ if is_read_when_leaving => Usage::Always,
        Usage::Private(accesses) if is_handed_over => expose(accesses),
        usage => usage,
    })
}

fn list_accesses(
    coroutine: &Coroutine<'_>,
    alloca: Inst,
    field: &Field,
    found: &PointerUses,
    effects: &[(Use, Effect)],
) -> Accesses {
    let Coroutine { module, body, shape, dominators, .. } = coroutine;
    let mut accesses = Accesses { overwrites: found.lifetime_starts.clone(), ..Accesses::default() };
    for &(at, effect) in effects {
        let data = &body[at.user];
        let written = match (data.op, module.intrinsic(data), at.operand) {
            (Op::Store { .. }, _, 1) => Some(module.types.store_size(body.type_of(module, data.args[0]))),
            (_, Some(Intrinsic::Memcpy | Intrinsic::Memset), 1) => module.as_uint(data.args[memory::LENGTH]),
            _ => None,
        };
        let is_whole =
            data.args[at.operand as usize] == Value::Inst(alloca) && written.is_some_and(|bytes| bytes >= field.size);
        if effect.contains(Effect::READS) {
            accesses.reads.push(at.user);
        }
        if effect.contains(Effect::WRITES) {
            accesses.writes.push(at.user);
        }
        if is_whole {
            accesses.overwrites.push(at.user);
        }
    }
    // What happened before the frame existed is copied into it.
    if found.writes.iter().chain(&found.escapes).any(|&inst| !dominators.precedes(body, shape.begin, inst)) {
        accesses.writes.push(shape.begin);
    }
    accesses
}

/// The points at which a field needs its bytes.
pub fn live_points(coroutine: &Coroutine<'_>, usage: &Usage) -> Points {
    match usage {
        Usage::Always => Points::everywhere(),
        Usage::Value { store, loads } => coroutine.live_before(loads, &[*store]),
        Usage::Private(accesses) => of_accesses(coroutine, accesses),
        Usage::Exposed { accesses, starts, ends } => {
            coroutine.lifetime_between(starts, ends).union(&of_accesses(coroutine, accesses))
        }
    }
}

/// Where something may have been written that may still be read, and at each access: a dead store needs room too.
fn of_accesses(coroutine: &Coroutine<'_>, accesses: &Accesses) -> Points {
    let order = &coroutine.dominators;
    let mut live = coroutine.live_before(&accesses.reads, &accesses.overwrites);
    // An object that is filled piece by piece is never wholly overwritten, and would seem live from the entry on.
    if live.contains(0) {
        live = live.intersection(&coroutine.points_after(&accesses.writes));
    }
    let mut touches = Vec::new();
    for &inst in accesses.reads.iter().chain(&accesses.writes) {
        touches.push(Run { first: before(order, inst), last: after(order, inst) });
    }
    // One that is never touched still gets a point, and so keeps clear of the fields that are always live.
    if touches.is_empty() {
        touches.push(Run { first: 0, last: 0 });
    }
    live.union(&Points::from_runs(touches))
}
