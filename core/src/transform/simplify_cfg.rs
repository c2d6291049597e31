//! Folds branches that can go only one way, and removes blocks that do nothing.

use cranelift_entity::EntityRef;

use super::bypass::bypass_empty_blocks;
use super::dead_code::remove_unreachable_blocks;
use super::edges::keep_only_edge;
use super::fold::{constant_successor, fold};
use super::propagate::propagate_constants;
use crate::ir::{Block, Body, GlobalId, Inst, Module, Op, Position, Value};
use crate::prelude::*;

/// Each round is linear, and real code settles in two or three.
const MAX_ROUNDS: usize = 8;

pub fn simplify_module(module: &mut Module) {
    let pinned = module.functions_with_block_addresses();
    let has_branches = |body: &Body| body.blocks().nth(1).is_some();
    let candidates = module.globals.definitions().filter(|(id, body)| has_branches(body) && !pinned.contains(id));
    for id in candidates.map(|(id, _)| id).collect::<Vec<GlobalId>>() {
        // A function that does not change stays shared with the stage before.
        let before = module.globals.is_shared(id).then(|| module.globals.shared(id));
        if let (false, Some(before)) = (module.edit_body(id, simplify_cfg), before) {
            module.globals.restore(id, before);
        }
    }
}

/// Says whether anything changed.
pub fn simplify_cfg(module: &mut Module, body: &mut Body) -> bool {
    let mut changed = propagate_constants(module, body) | remove_unreachable_blocks(module, body);
    let mut may_fold = true;
    for _ in 0..MAX_ROUNDS {
        let folded = if may_fold { fold_instructions(module, body) } else { Folded::Nothing };
        let lost_edges = (folded == Folded::Branches) | thread_constant_phis(module, body);
        if lost_edges {
            remove_unreachable_blocks(module, body);
        }
        let merged = merge_chains(body);
        let bypassed = bypass_empty_blocks(body);
        // Joining two blocks changes no operand and no branch, unless it does away with a phi.
        may_fold = lost_edges || folded == Folded::Values || merged == Merged::Phis || bypassed;
        if !may_fold && merged == Merged::Nothing {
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

#[derive(PartialEq)]
enum Folded {
    Nothing,
    Values,
    /// And perhaps values too.
    Branches,
}

fn fold_instructions(module: &mut Module, body: &mut Body) -> Folded {
    let mut folded: HashMap<Value, Value> = HashMap::default();
    let mut outcome = Folded::Nothing;
    let mut cursor = body.first_inst();
    while let Some(inst) = cursor {
        cursor = body.following(inst);
        let is_folded = |arg: &Value| arg.as_inst().is_some_and(|arg| !body.contains(arg));
        if !folded.is_empty() && body[inst].args.iter().any(is_folded) {
            for arg in &mut body[inst].args {
                *arg = folded.get(arg).copied().unwrap_or(*arg);
            }
        }
        if let Some(value) = fold(module, body, inst) {
            folded.insert(inst.into(), value);
            body.remove(inst);
        } else if let Some(condition) = body[inst].condition()
            && let Some(taken) = constant_successor(module, &body[inst], condition)
        {
            keep_only_edge(body, inst, taken);
            outcome = Folded::Branches;
        }
    }
    body.replace_values(&folded);
    if outcome == Folded::Nothing && !folded.is_empty() { Folded::Values } else { outcome }
}

/// A block that only branches on a phi is skipped by the predecessors that give it a constant.
fn thread_constant_phis(module: &Module, body: &mut Body) -> bool {
    let branching_phi = |block: Block| {
        let phi = body.phis(block).next()?;
        let terminator = body.code_after(phi).next()?;
        let branches = body[terminator].op.is_terminator() && body[terminator].args.first() == Some(&phi.into());
        let is_decided =
            |&input: &Value| input.as_const().and(constant_successor(module, &body[terminator], input)).is_some();
        (branches && body[phi].args.iter().any(is_decided)).then_some((phi, terminator))
    };
    let candidates: Vec<(Inst, Inst)> = body.blocks().filter_map(branching_phi).collect();
    if candidates.is_empty() {
        return false;
    }
    let mut uses = vec![0u8; body.inst_capacity()];
    let mut changed = false;
    for data in body.all_insts().map(|inst| &body[inst]).filter(|data| !data.is_debug()) {
        let operands = data.args.iter().filter_map(|arg| arg.as_inst());
        for operand in operands {
            uses[operand.index()] = uses[operand.index()].saturating_add(1);
        }
    }
    for (phi, terminator) in candidates.into_iter().filter(|&(phi, _)| uses[phi.index()] == 1) {
        let block = body.block_of(phi);
        let mut threaded = HashSet::default();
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
    for target in body[terminator].targets.iter_mut().filter(|target| **target == through) {
        *target = to;
    }
    body.edit_phis(to, |phi| {
        if let Some(value) = phi.incoming(through) {
            phi.args.extend(core::iter::repeat_n(value, edges));
            phi.targets.extend(core::iter::repeat_n(from, edges));
        }
    });
    true
}

#[inline]
pub fn jump_target(body: &Body, block: Block) -> Option<Block> {
    let terminator = &body[body.terminator(block)];
    (matches!(terminator.op, Op::Br) && terminator.args.is_empty()).then(|| terminator.targets[0])
}

#[derive(PartialEq)]
enum Merged {
    Nothing,
    Blocks,
    /// And their phis gave way to their inputs.
    Phis,
}

/// Joins each block to a successor that nothing else reaches. Every block must be reachable.
fn merge_chains(body: &mut Body) -> Merged {
    // Only a jump counts as one way in, so that 1 marks the blocks to be joined to the one before.
    let mut ways_in = vec![0u8; body.block_capacity()];
    for block in body.blocks() {
        let weight = if jump_target(body, block).is_some() { 1 } else { 2 };
        for next in body.successors(block) {
            ways_in[next.index()] = ways_in[next.index()].saturating_add(weight);
        }
    }
    let is_joined = |block: &Block| ways_in[block.index()] == 1;
    let heads =
        body.blocks().filter(|block| !is_joined(block) && jump_target(body, *block).is_some_and(|it| is_joined(&it)));
    let (heads, mut inputs): (Vec<Block>, _) = (heads.collect(), HashMap::default());
    for &block in &heads {
        let mut last = block;
        while let Some(next) = jump_target(body, block).filter(is_joined) {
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
            last = next;
        }
        for edge in 0..body.successors(block).len() {
            body.rename_predecessor(body.successors(block)[edge], last, block);
        }
    }
    body.replace_values(&inputs);
    if !inputs.is_empty() {
        Merged::Phis
    } else if !heads.is_empty() {
        Merged::Blocks
    } else {
        Merged::Nothing
    }
}
