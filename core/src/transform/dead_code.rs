use cranelift_entity::SecondaryMap;

use crate::analysis::Cfg;
use crate::ir::{Block, Body, Flags, Inst, InstData, Module, Op, Type, Value};
use crate::prelude::*;

/// Says whether there were any. Values that they defined become poison in whatever still mentions them.
pub fn remove_unreachable_blocks(module: &mut Module, body: &mut Body) -> bool {
    let cfg = Cfg::new(body);
    let dead: Vec<Block> = body.blocks().filter(|&block| !cfg.is_reachable(block)).collect();
    if dead.is_empty() {
        return false;
    }
    for &block in &dead {
        body.remove_block(block);
    }
    for &block in cfg.reverse_postorder() {
        body.edit_phis(block, |phi| phi.retain_incoming(|from| cfg.is_reachable(from)));
    }
    for inst in body.all_insts().collect::<Vec<_>>() {
        for operand in 0..body[inst].args.len() {
            if let Some(gone) = body[inst].args[operand].as_inst().filter(|&arg| !body.contains(arg)) {
                body[inst].args[operand] = module.poison(body[gone].ty).into();
            }
        }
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
    let mut is_needed = SecondaryMap::with_capacity(body.inst_capacity());
    let mut pending: Vec<Inst> = code().filter(|&inst| !is_pure(&body[inst])).collect();
    while let Some(inst) = pending.pop() {
        if !core::mem::replace(&mut is_needed[inst], true) {
            pending.extend(body[inst].args.iter().copied().filter_map(Value::as_inst));
        }
    }
    code().filter(|&inst| !is_needed[inst]).collect()
}
