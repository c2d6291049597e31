//! Removes blocks that only jump, unless they mark the end of a loop's body or tell two edges of a phi apart.

use cranelift_entity::EntityRef;

use super::dead_code::{keep_only_blocks, reachable_blocks};
use super::simplify_cfg::jump_target;
use crate::ir::{Attachments, Block, Body, DebugKind, Marks, Op, Value};
use crate::prelude::*;

/// Where a run of empty blocks leads.
#[derive(Clone, Copy)]
struct Exit {
    to: Block,
    /// The last block of the run, by which phis in `to` know it.
    last: Block,
}

/// Every block must be reachable. Says whether anything changed.
pub fn bypass_empty_blocks(body: &mut Body) -> bool {
    let Some(exits) = find_exits(body) else { return false };
    let mut new_edges = Vec::new();
    let mut changed = false;
    // For each block with phis: the latest block to have an edge to it, and the block that this edge stands for.
    let mut entered: Vec<Option<(Block, Block)>> = vec![None; body.block_capacity()];
    for from in body.blocks().collect::<Vec<_>>() {
        let terminator = body.terminator(from);
        if !matches!(body[terminator].op, Op::Br | Op::Switch | Op::Invoke(_))
            || body.successors(from).iter().all(|target| exits[target.index()].is_none())
        {
            continue;
        }
        for target in body.successors(from) {
            entered[target.index()] = Some((from, from));
        }
        for edge in 0..body.successors(from).len() {
            let Some(Exit { to, last }) = exits[body.successors(from)[edge].index()] else { continue };
            if body.phis(to).next().is_some() {
                if entered[to.index()].is_some_and(|(other, through)| other == from && through != last) {
                    continue;
                }
                entered[to.index()] = Some((from, last));
                new_edges.push((to, last, from));
            }
            (body[terminator].targets[edge], changed) = (to, true);
        }
    }
    if changed {
        add_phi_inputs(body, new_edges);
        remove_bypassed(body, &exits);
    }
    changed
}

/// For each block, if it is empty. `None` if none is.
fn find_exits(body: &Body) -> Option<Vec<Option<Exit>>> {
    let onward = |block: Block| {
        let next = jump_target(body, block)?;
        let jump = body.terminator(block);
        let is_empty = body.code(block).next() == Some(jump) && body[jump].attachments == Attachments::NONE;
        is_empty.then_some(next)
    };
    let empty: Vec<Block> = body.blocks().skip(1).filter(|&block| onward(block).is_some()).collect();
    empty.first()?;
    let mut exits = vec![None; body.block_capacity()];
    let mut seen = Marks::new(body.block_capacity());
    let mut run = Vec::new();
    for mut block in empty {
        while let Some(next) = onward(block)
            && seen.insert(block)
        {
            run.push(block);
            block = next;
        }
        // A run that meets itself is an endless loop, which keeps the block at which it does.
        let Some(&last) = run.last() else { continue };
        let exit = exits[block.index()].unwrap_or(Exit { to: block, last });
        for member in run.drain(..).filter(|&member| member != exit.to) {
            exits[member.index()] = Some(exit);
        }
    }
    Some(exits)
}

/// Each edge is `(to, last, from)`: `from` now gives the phis of `to` what `last` does.
fn add_phi_inputs(body: &mut Body, mut edges: Vec<(Block, Block, Block)>) {
    edges.order_by_key(|edge| edge.0);
    for edges in edges.chunk_by(|a, b| a.0 == b.0) {
        body.edit_phis(edges[0].0, |phi| {
            let inputs: HashMap<Block, Value> = phi.targets.iter().copied().zip(phi.args.iter().copied()).collect();
            phi.args.extend(edges.iter().map(|edge| inputs[&edge.1]));
            phi.targets.extend(edges.iter().map(|edge| edge.2));
        });
    }
}

fn remove_bypassed(body: &mut Body, exits: &[Option<Exit>]) {
    let reached = reachable_blocks(body);
    let mut moves = Vec::new();
    for block in body.blocks().filter(|&block| !reached.contains(block)) {
        let Some(exit) = exits[block.index()] else { continue };
        for inst in body.insts(block) {
            if let Op::Debug(record) = body[inst].op
                && matches!(record.kind, DebugKind::Declare | DebugKind::Label)
            {
                moves.push((inst, exit));
            }
        }
    }
    for (declaration, exit) in moves.into_iter().rev() {
        body.place(declaration, body.start_of(exit.to));
    }
    keep_only_blocks(body, &reached);
}
