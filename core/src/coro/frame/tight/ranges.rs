//! The points at which a field needs its bytes.

use super::usage::{Accesses, Usage};
use crate::coro::frame::Coroutine;
use crate::coro::frame::points::{Points, Run, after, before};
use crate::prelude::*;

pub fn of(coroutine: &Coroutine<'_>, usage: &Usage) -> Points {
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
