//! Frees what a body no longer needs.

use cranelift_entity::EntityRef;

use crate::ir::{Block, Body, Inst, InstData, Module, Op, Position, Type, Value};
use crate::prelude::*;

/// The same code without what was removed from it, numbered in order. The old handles mean nothing in it.
pub fn compact(module: &mut Module, mut old: Body) -> Body {
    let mut insts = vec![None; old.inst_capacity()];
    let mut count = 0;
    for inst in old.all_insts() {
        insts[inst.index()] = Some(Inst::new(count));
        count += 1;
    }
    let mut new = Body::with_params(core::mem::take(&mut old.params));
    new.reserve(count, old.blocks().count());
    let mut blocks = vec![Block::new(0); old.block_capacity()];
    for block in old.blocks() {
        blocks[block.index()] = new.add_block(old[block].name, old[block].span, None);
    }

    let mut cursor = old.first_inst();
    while let Some(inst) = cursor {
        let mut data = core::mem::replace(&mut old[inst], InstData::new(Op::Unreachable, Type::VOID, &[]));
        for arg in &mut data.args {
            if let Value::Inst(operand) = *arg {
                *arg = insts[operand.index()].map_or_else(|| module.poison(old[operand].ty).into(), Value::Inst);
            }
        }
        for target in &mut data.targets {
            *target = blocks[target.index()];
        }
        new.insert(data, Position::End(blocks[old.block_of(inst).index()]));
        cursor = old.following(inst);
    }
    new
}
