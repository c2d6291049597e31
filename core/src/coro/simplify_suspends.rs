//! Removes the suspends at which a coroutine only resumes or destroys itself.
//!
//! ```text
//! %save = call token @llvm.coro.save(ptr %self)
//! call void @llvm.coro.resume(ptr %self)
//! %way = call i8 @llvm.coro.suspend(token %save, i1 false)     becomes     %way = 0
//! ```

use super::early::Entry;
use super::shape::{Shape, SuspendPoint};
use super::{SplitRequest, functions_calling, is_unsplit};
use crate::analysis::{Cfg, Uses, strip_casts};
use crate::ir::operand::coro_handle;
use crate::ir::{Block, Body, Inst, Intrinsic, Module, Op, Type};
use crate::prelude::*;
use crate::source::{Remark, RemarkKind, Result};
use crate::transform::{prune, remove_unreachable_blocks};

pub const NAME: &str = "coro-simplify-suspends";

enum Verdict {
    Remove { save: Inst, call: Inst, entry: Entry },
    Keep { culprit: Inst, why: &'static str },
}

pub fn simplify_suspends(module: &mut Module, request: SplitRequest, remarks: &mut Vec<Remark>) -> Result<()> {
    for function in functions_calling(module, |intrinsic| intrinsic == Intrinsic::CoroSuspend) {
        if !is_unsplit(module, function) {
            continue;
        }
        let original = module.globals[function].body().expect("it calls an intrinsic");
        if !request.explains && !resumes_itself(module, original) {
            continue;
        }
        let mut body = original.copy_to_edit();
        prune(module, function, &mut body);
        let Some(shape) = Shape::find(module, function, &body)? else { continue };
        let cfg = Cfg::new(&body);
        let mut removals = Vec::new();
        for (number, suspend) in shape.suspends.iter().enumerate().filter(|(_, suspend)| !suspend.is_final) {
            let (kind, place, message) = match judge(module, &body, &cfg, &shape, suspend) {
                Verdict::Keep { culprit, why } => {
                    (RemarkKind::Missed, culprit, format!("suspend {number} kept: {why}"))
                }
                Verdict::Remove { save, call, entry } => {
                    removals.push((suspend.inst, save, call, entry));
                    let verb = if entry == Entry::Resume { "resumes" } else { "destroys" };
                    (RemarkKind::Applied, call, format!("suspend {number} removed: the coroutine {verb} itself here"))
                }
            };
            remarks.push(Remark::new(kind, NAME, module.symbol(function), body[place].span, message));
        }
        if !removals.is_empty() {
            remove(module, &mut body, &removals);
            module.set_body(function, body);
        }
    }
    Ok(())
}

/// Anywhere. If it does not, all that is left to do is to say why each suspend is kept.
fn resumes_itself(module: &Module, body: &Body) -> bool {
    module.intrinsic_calls(body).any(|(call, intrinsic)| {
        let handle = || strip_casts(module, body, body[call].args[coro_handle::HANDLE]);
        matches!(intrinsic, Intrinsic::CoroResume | Intrinsic::CoroDestroy | Intrinsic::CoroSubfnAddr)
            && module.defined_by(body, handle(), Intrinsic::CoroBegin).is_some()
    })
}

fn judge(module: &Module, body: &Body, cfg: &Cfg, shape: &Shape, suspend: &SuspendPoint) -> Verdict {
    let keep = |culprit, why| Verdict::Keep { culprit, why };
    let Some(save) = suspend.save else {
        return keep(suspend.inst, "it has no `llvm.coro.save`, so nothing can resume the coroutine before it");
    };
    let from_predecessor = || cfg.only_predecessor(body.block_of(suspend.inst)).map(|block| body.terminator(block));
    let previous = body.code_before(suspend.inst).next().or_else(from_predecessor).unwrap_or(suspend.inst);
    let Some((handle, entry)) = resumed_handle(module, body, previous) else {
        let between = first_between(body, cfg, save, suspend.inst, |inst| runs_other_code(module, body, inst));
        return match between {
            Some(call) if resumed_handle(module, body, call).is_some() => {
                keep(call, "this resume or destroy is not directly before the suspend")
            }
            Some(call) => keep(call, "this call may resume the coroutine"),
            None => keep(suspend.inst, "the coroutine does not resume or destroy itself directly before it"),
        };
    };
    if strip_casts(module, body, handle) != shape.begin.into() {
        return keep(previous, "this handle may belong to another coroutine");
    }
    match first_between(body, cfg, save, previous, |inst| runs_other_code(module, body, inst)) {
        Some(call) => keep(call, "this call may resume the coroutine"),
        None => Verdict::Remove { save, call: previous, entry },
    }
}

/// The handle that a call resumes or destroys, before or after `coro-early`.
fn resumed_handle(module: &Module, body: &Body, call: Inst) -> Option<(crate::ir::Value, Entry)> {
    body[call].call()?;
    match module.intrinsic(&body[call]) {
        Some(Intrinsic::CoroResume) => Some((body[call].args[coro_handle::HANDLE], Entry::Resume)),
        Some(Intrinsic::CoroDestroy) => Some((body[call].args[coro_handle::HANDLE], Entry::Destroy)),
        _ => {
            let lookup = &body
                [module.defined_by(body, strip_casts(module, body, body[call].args[0]), Intrinsic::CoroSubfnAddr)?];
            let entry =
                [Entry::Resume, Entry::Destroy].get(module.as_uint(lookup.args[coro_handle::INDEX])? as usize)?;
            if body[call].ty == Type::VOID { Some((lookup.args[coro_handle::HANDLE], *entry)) } else { None }
        }
    }
}

fn runs_other_code(module: &Module, body: &Body, inst: Inst) -> bool {
    body[inst].call().is_some() && module.intrinsic(&body[inst]).is_none_or(Intrinsic::may_be_invoked)
}

/// An instruction that `is_wanted` accepts on some path from `start` to `end`, which `start` dominates.
fn first_between(body: &Body, cfg: &Cfg, start: Inst, end: Inst, is_wanted: impl Fn(Inst) -> bool) -> Option<Inst> {
    let mut seen: HashSet<Block> = HashSet::default();
    let mut pending = vec![(body.block_of(end), body.code_before(end).next())];
    while let Some((block, last)) = pending.pop() {
        let backwards = last.into_iter().flat_map(|last| [last].into_iter().chain(body.code_before(last)));
        if let Some(found) = backwards.take_while(|&inst| inst != start).find(|&inst| is_wanted(inst)) {
            return Some(found);
        }
        if block != body.block_of(start) {
            let unseen = cfg.predecessors(block).iter().filter(|&&from| seen.insert(from));
            pending.extend(unseen.map(|&from| (from, Some(body.terminator(from)))));
        }
    }
    None
}

fn remove(module: &mut Module, body: &mut Body, removals: &[(Inst, Inst, Inst, Entry)]) {
    let uses = Uses::new(body);
    for &(suspend, save, call, entry) in removals {
        uses.replace(body, suspend, module.int(Type::I8, entry as i128).into());
        uses.replace(body, save, module.poison(Type::TOKEN).into());
        let mut callee = body[call].args[0].as_inst();
        while let Some(unused) = callee.filter(|&inst| uses.of(inst).len() == 1) {
            callee = body[unused].args[0].as_inst();
            body.remove(unused);
        }
        if let [normal, unwind] = body[call].targets[..] {
            body.forget_edge(body.block_of(call), unwind);
            body[call].rewrite(Op::Br, &[], &[normal]);
        } else {
            body.remove(call);
        }
        body.remove(save);
        body.remove(suspend);
    }
    remove_unreachable_blocks(module, body);
}
