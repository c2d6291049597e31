//! Ties each suspend to its `co_await`, `co_yield` or `await`.

use super::swift::is_hop;
use crate::analysis::strip_casts;
use crate::coro::{AWAIT_SUSPEND_WRAPPER, Coroutine};
use crate::debug::own_place;
use crate::ir::operand::{coro_await_suspend, coro_suspend_async};
use crate::ir::{Inst, Intrinsic, Value};
use crate::prelude::*;
use crate::report::{SourcePlace, SuspendKind};

/// Between a save and its suspend there is only that call, unless the clang is an old one.
const MAX_BLOCKS_SEARCHED: usize = 4;

pub struct Pause {
    pub kind: SuspendKind,
    pub source: Option<SourcePlace>,
    /// The object whose `await_suspend` is called.
    pub awaiter: Option<Value>,
    /// Where that object is made, if it is the temporary that a `co_await` is given.
    pub operand: Option<SourcePlace>,
}

/// By number. A suspend that has lost its line gets the coroutine's.
pub fn find(coroutine: &Coroutine<'_>, own_line: Option<&SourcePlace>) -> Vec<Pause> {
    let Coroutine { module, body, shape, .. } = *coroutine;
    let mut pauses = Vec::new();
    for suspend in &shape.suspends {
        let call = suspend.save.and_then(|save| wrapper_call(coroutine, save));
        let kind = match call.and_then(|call| wrapper_kind(coroutine, call)) {
            _ if suspend.is_final => SuspendKind::Final,
            Some(kind) if kind.starts_with("init") => SuspendKind::Initial,
            Some(kind) if kind.starts_with("yield") => SuspendKind::Yield,
            Some(_) => SuspendKind::Await,
            None => swift_kind(coroutine, suspend.inst),
        };
        let mut places = [Some(suspend.inst), call, suspend.save].into_iter().flatten();
        let source = places.find_map(|inst| own_place(module, body[inst].location?)).or_else(|| own_line.cloned());
        let awaiter = call
            .and_then(|call| body[call].args.get(coro_await_suspend::AWAITER))
            .map(|&it| strip_casts(module, body, it));
        let operand = if kind == SuspendKind::Await {
            awaiter.and_then(|awaiter| start_of_life(coroutine, awaiter))
        } else {
            None
        };
        pauses.push(Pause { kind, source, awaiter, operand });
    }
    pauses
}

fn swift_kind(coroutine: &Coroutine<'_>, suspend: Inst) -> SuspendKind {
    let Coroutine { module, body, .. } = *coroutine;
    match (module.intrinsic(&body[suspend]), body[suspend].args.get(coro_suspend_async::TAIL_CALLEE)) {
        (Some(Intrinsic::CoroSuspendAsync), Some(&dispatcher)) if is_hop(module, dispatcher) => SuspendKind::Hop,
        (Some(Intrinsic::CoroSuspendAsync), _) => SuspendKind::Await,
        (Some(Intrinsic::CoroSuspendRetcon), _) => SuspendKind::Yield,
        _ => SuspendKind::Other,
    }
}

fn start_of_life(coroutine: &Coroutine<'_>, slot: Value) -> Option<SourcePlace> {
    let Coroutine { module, body, .. } = *coroutine;
    let mut users = coroutine.uses.users(slot.as_inst()?);
    let start = users.find(|&user| module.intrinsic(&body[user]) == Some(Intrinsic::LifetimeStart))?;
    own_place(module, body[start].location?)
}

pub fn is_wrapper(symbol: &str) -> bool {
    symbol.contains(AWAIT_SUSPEND_WRAPPER)
}

fn wrapper_kind<'a>(coroutine: &Coroutine<'a>, call: Inst) -> Option<&'a str> {
    let module = coroutine.module;
    Some(module.symbol(module.callee(&coroutine.body[call])?).rsplit_once(AWAIT_SUSPEND_WRAPPER)?.1)
}

fn wrapper_call(coroutine: &Coroutine<'_>, save: Inst) -> Option<Inst> {
    let body = coroutine.body;
    let mut block = body.block_of(save);
    for _ in 0..MAX_BLOCKS_SEARCHED {
        if let Some(call) = body.code(block).find(|&inst| wrapper_kind(coroutine, inst).is_some()) {
            return Some(call);
        }
        block = *body.successors(block).first()?;
    }
    None
}
