//! Folds branches that can go only one way, and removes blocks that do nothing.

use super::dead_code::remove_unreachable_blocks;
use super::edges::keep_only_edge;
use super::fold::{constant_successor, fold};
use crate::analysis::{Cfg, Uses};
use crate::ir::{Block, Body, DebugKind, GlobalId, Inst, Module, Op, Position, Value};
use crate::prelude::*;

/// Each round is linear, and real code settles in two or three.
const MAX_ROUNDS: usize = 8;
/// Redirecting an edge searches its switch, so doing it for every case of a wider one would be quadratic.
const WIDEST_REDIRECTED_SWITCH: usize = 256;

pub fn simplify_module(module: &mut Module) {
    let pinned = module.functions_with_block_addresses();
    let has_branches = |body: &Body| body.blocks().nth(1).is_some();
    let candidates = module.globals.definitions().filter(|(id, body)| has_branches(body) && !pinned.contains(id));
    for id in candidates.map(|(id, _)| id).collect::<Vec<GlobalId>>() {
        // On a copy, so that an unchanged function stays shared with the stage before.
        let mut body = module.globals[id].body().map(|body| Body::clone(body)).unwrap_or_default();
        if simplify_cfg(module, &mut body) {
            module.set_body(id, body);
        }
    }
}

/// Says whether anything changed.
pub fn simplify_cfg(module: &mut Module, body: &mut Body) -> bool {
    let mut changed = remove_unreachable_blocks(module, body);
    for _ in 0..MAX_ROUNDS {
        let mut progress = fold_instructions(module, body) | thread_constant_phis(module, body);
        if progress {
            remove_unreachable_blocks(module, body);
        }
        progress |= merge_chains(body) | bypass_empty_blocks(body);
        if !progress {
            break;
        }
        changed = true;
    }
    changed
}

/// Only removes the seams that inlining leaves.
pub fn join_blocks(module: &mut Module, body: &mut Body) {
    remove_unreachable_blocks(module, body);
    merge_chains(body);
}

fn fold_instructions(module: &mut Module, body: &mut Body) -> bool {
    let mut folded: HashMap<Value, Value> = HashMap::default();
    let mut changed = false;
    for inst in body.all_insts().collect::<Vec<_>>() {
        if !folded.is_empty() {
            body[inst].args.iter_mut().for_each(|arg| *arg = folded.get(arg).copied().unwrap_or(*arg));
        }
        if let Some(value) = fold(module, body, inst) {
            folded.insert(inst.into(), value);
            body.remove(inst);
        } else if let Some(taken) =
            body[inst].args.first().and_then(|&operand| constant_successor(module, &body[inst], operand))
        {
            keep_only_edge(body, inst, taken);
            changed = true;
        }
    }
    body.replace_values(&folded);
    changed || !folded.is_empty()
}

/// A block that only branches on a phi is skipped by the predecessors that give it a constant.
fn thread_constant_phis(module: &Module, body: &mut Body) -> bool {
    let branching_phi = |block: Block| {
        let phi = body.phis(block).next()?;
        let terminator = body.code_after(phi).next()?;
        (body[terminator].op.is_terminator() && body[terminator].args.first() == Some(&phi.into()))
            .then_some((phi, terminator))
    };
    let candidates: Vec<(Inst, Inst)> = body.blocks().filter_map(branching_phi).collect();
    if candidates.is_empty() {
        return false;
    }
    let (uses, mut changed) = (Uses::new(body), false);
    for (phi, terminator) in candidates.into_iter().filter(|&(phi, _)| uses.of(phi).len() == 1) {
        let (block, mut threaded) = (body.block_of(phi), HashSet::default());
        for (value, from) in body[phi].args.clone().into_iter().zip(body[phi].targets.clone()) {
            let target = value.as_const().and_then(|_| constant_successor(module, &body[terminator], value));
            if target.is_some_and(|target| target != block && redirect(body, from, block, target)) {
                threaded.insert(from);
            }
        }
        body[phi].retain_incoming(|from| !threaded.contains(&from));
        changed |= !threaded.is_empty();
    }
    changed
}

/// Sends the edges from `from` to `through` straight to its successor `to`, unless phis there could not tell them apart.
fn redirect(body: &mut Body, from: Block, through: Block, to: Block) -> bool {
    let terminator = body.terminator(from);
    let edges = body[terminator].targets.iter().filter(|&&target| target == through).count();
    let has_phis = body.phis(to).next().is_some();
    if edges == 0
        || !matches!(body[terminator].op, Op::Br | Op::Switch | Op::Invoke(_))
        || (has_phis && body[terminator].targets.contains(&to))
    {
        return false;
    }
    body[terminator].targets.iter_mut().filter(|target| **target == through).for_each(|target| *target = to);
    body.edit_phis(to, |phi| {
        if let Some(value) = phi.incoming(through) {
            phi.args.extend(core::iter::repeat_n(value, edges));
            phi.targets.extend(core::iter::repeat_n(from, edges));
        }
    });
    true
}

fn jump_target(body: &Body, block: Block) -> Option<Block> {
    let terminator = &body[body.terminator(block)];
    (terminator.op == Op::Br && terminator.args.is_empty()).then(|| terminator.targets[0])
}

/// Joins each block to a successor that nothing else reaches.
fn merge_chains(body: &mut Body) -> bool {
    let (cfg, mut inputs, mut changed) = (Cfg::new(body), HashMap::default(), false);
    for &block in cfg.reverse_postorder() {
        if !body.contains_block(block) {
            continue;
        }
        let mut last = block;
        while let Some(next) = jump_target(body, block).filter(|&next| cfg.only_predecessor(next) == Some(last)) {
            body.remove(body.terminator(block));
            while let Some(inst) = body.insts(next).next() {
                if body[inst].is_phi() {
                    inputs.insert(inst.into(), body[inst].args[0]);
                    body.remove(inst);
                } else {
                    body.place(inst, Position::End(block));
                }
            }
            body.remove_block(next);
            (last, changed) = (next, true);
        }
        if last != block {
            body.successors(block)
                .to_vec()
                .into_iter()
                .for_each(|successor| body.rename_predecessor(successor, last, block));
        }
    }
    body.replace_values(&inputs);
    changed
}

/// Removes blocks that only jump, unless they mark the end of a loop's body or tell two edges of a phi apart.
fn bypass_empty_blocks(body: &mut Body) -> bool {
    let (cfg, mut changed) = (Cfg::new(body), false);
    // The graph knows nothing of the edges that a bypass adds, so their targets wait for the next round.
    let mut has_new_edges = HashSet::default();
    for &block in cfg.reverse_postorder()[1..].iter().rev() {
        let jump = body.terminator(block);
        let is_empty = body.code(block).next() == Some(jump) && body[jump].attachments == crate::ir::Attachments::NONE;
        let Some(target) =
            jump_target(body, block).filter(|&target| is_empty && target != block && !has_new_edges.contains(&block))
        else {
            continue;
        };
        if cfg.predecessors(block).iter().any(|&from| body.successors(from).len() > WIDEST_REDIRECTED_SWITCH) {
            continue;
        }
        for &from in cfg.predecessors(block) {
            if body.contains_block(from) && redirect(body, from, block, target) {
                has_new_edges.insert(target);
                changed = true;
            }
        }
        if cfg.predecessors(block).iter().all(|&from| !body.successors(from).contains(&block)) {
            let is_declaration =
                |inst: &Inst| matches!(body[*inst].op, Op::Debug(record) if record.kind == DebugKind::Declare);
            let (declarations, position) =
                (body.insts(block).filter(is_declaration).collect::<Vec<_>>(), body.start_of(target));
            declarations.into_iter().for_each(|declaration| body.place(declaration, position));
            body.forget_edge(block, target);
            body.remove_block(block);
        }
    }
    changed
}
