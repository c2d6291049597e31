use crate::ir::{Block, Body, Flags, Inst, InstData, Marks, Module, Op, Type, Value};
use crate::prelude::*;

pub fn reachable_blocks(body: &Body) -> Marks<Block> {
    let mut reached = Marks::new(body.block_capacity());
    let mut pending = Vec::with_capacity(32);
    reached.insert(body.entry());
    pending.push(body.entry());
    while let Some(block) = pending.pop() {
        for &next in body.successors(block).iter().filter(|&&next| reached.insert(next)) {
            pending.push(next);
        }
    }
    reached
}

/// Says whether there were any. Values that they defined become poison in whatever still mentions them.
pub fn remove_unreachable_blocks(module: &mut Module, body: &mut Body) -> bool {
    let reached = reachable_blocks(body);
    if !keep_only_blocks(body, &reached) {
        return false;
    }
    let mut cursor = body.first_inst();
    while let Some(inst) = cursor {
        poison_lost_operands(module, body, inst);
        cursor = body.following(inst);
    }
    true
}

/// Replaces those of an instruction's operands that are no longer in the function.
pub fn poison_lost_operands(module: &mut Module, body: &mut Body, inst: Inst) {
    let lost = |arg: &Value| arg.as_inst().filter(|&arg| !body.contains(arg));
    if body[inst].args.iter().any(|arg| lost(arg).is_some()) {
        let mended = |arg: &Value| lost(arg).map_or(*arg, |gone| module.poison(body[gone].ty).into());
        body[inst].args = body[inst].args.iter().map(mended).collect();
    }
}

/// Removes the other blocks, and their inputs to phis. Says whether there were any.
pub fn keep_only_blocks(body: &mut Body, kept: &Marks<Block>) -> bool {
    let dead: Vec<Block> = body.blocks().filter(|&block| !kept.contains(block)).collect();
    if dead.is_empty() {
        return false;
    }
    for block in dead {
        body.remove_block(block);
    }
    let mut cursor = Some(body.entry());
    while let Some(block) = cursor {
        body.edit_phis(block, |phi| phi.retain_incoming(|from| kept.contains(from)));
        cursor = body.next_block(block);
    }
    true
}

fn is_pure(data: &InstData) -> bool {
    match data.op {
        Op::Load { atomic, .. } => atomic.is_none() && !data.flags.contains(Flags::VOLATILE),
        Op::Call(_) | Op::VaArg | Op::CmpXchg { .. } | Op::AtomicRmw { .. } => false,
        op => data.ty != Type::VOID && !op.is_terminator() && !op.is_pad(),
    }
}

/// The instructions without effect whose results no code needs. Debug records may still mention them.
pub fn dead_values(body: &Body) -> Vec<Inst> {
    let code = || body.all_insts().filter(|&inst| !body[inst].is_debug());
    let mut needed = Marks::new(body.inst_capacity());
    let mut pending = Vec::new();
    for root in code().filter(|&inst| !is_pure(&body[inst])) {
        pending.extend(needed.insert(root).then_some(root));
        while let Some(inst) = pending.pop() {
            let operands = body[inst].args.iter().filter_map(|arg| arg.as_inst());
            for operand in operands.filter(|&operand| needed.insert(operand)) {
                pending.push(operand);
            }
        }
    }
    code().filter(|&inst| !needed.contains(inst)).collect()
}
