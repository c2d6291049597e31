//! Keeps the allocation policy of `retcon.once.dynamic` out of the frame: a continuation is passed it again.

use crate::analysis::Uses;
use crate::coro::shape::{Lowering, Retcon, Shape};
use crate::ir::{Body, Builder, Module, Type, Value};
use crate::source::{Diagnostic, Result};

pub fn reload_policy(module: &mut Module, body: &mut Body, shape: &mut Shape) -> Result<()> {
    let Lowering::Retcon(Retcon { dynamic: Some(dynamic), .. }) = shape.lowering else { return Ok(()) };
    if !matches!(dynamic.policy, Value::Param(_)) {
        return Ok(());
    }
    let mut readers = Uses::new(body).of(dynamic.policy).to_vec();
    readers.retain(|at| at.user != shape.id);
    if readers.is_empty() {
        return Ok(());
    }

    let first = body.first_code(body.entry());
    let mut builder = Builder::before(module, body, first);
    let slot = builder.alloca(Type::PTR, builder.align_of(Type::PTR));
    builder.named(slot, "allocator.slot");
    builder.store(dynamic.policy, slot);
    shape.scratch.extend(slot.as_inst());
    for suspend in &shape.suspends {
        if body[suspend.inst].ty != Type::PTR {
            return Err(Diagnostic::error(body[suspend.inst].span, "this suspend must return the allocator"));
        }
        let position = body.after(suspend.inst);
        Builder { position, ..Builder::before(module, body, suspend.inst) }.store(suspend.inst.into(), slot);
    }
    for at in readers {
        let operand = at.operand as usize;
        let before = if body[at.user].is_phi() { body.terminator(body[at.user].targets[operand]) } else { at.user };
        body[at.user].args[operand] = Builder::before(module, body, before).load(Type::PTR, slot);
    }
    Ok(())
}
