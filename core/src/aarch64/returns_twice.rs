//! Keeps values safe across `setjmp`.
//!
//! The allocator hands a spill slot on once its value is dead, but a second return brings the value back to life. So
//! whatever may be live at such a call gets a stack slot of its own.

use crate::analysis::{Cfg, Dominators, Use, Uses};
use crate::ir::{Align, Body, Flags, Inst, InstData, Module, Op, Position, Type, Value};
use crate::prelude::*;

/// `None` if the function makes no such call.
pub fn with_values_in_slots(module: &Module, body: &Body) -> Option<Body> {
    module.names.find("returns_twice")?;
    let is_twice = |inst: &Inst| body[*inst].call().is_some() && module.call_has(&body[*inst], "returns_twice");
    let calls: Vec<Inst> = body.all_insts().filter(is_twice).collect();
    calls.first()?;

    let cfg = Cfg::new(body);
    let dominators = Dominators::new(body, &cfg);
    let uses = Uses::new(body);
    let mut edited = body.clone();
    let parameters = (0..body.params.len() as u32).map(Value::Param);
    for value in parameters.chain(body.all_insts().map(Value::from)) {
        let precedes =
            |call: Inst| value.as_inst().is_none_or(|inst| inst != call && dominators.precedes(body, inst, call));
        if !uses.of(value).is_empty()
            && calls.iter().any(|&call| precedes(call))
            && let Some(position) = place_to_store(module, body, &cfg, value)
        {
            move_to_slot(module, &mut edited, value, position, uses.of(value));
        }
    }
    Some(edited)
}

/// `None` for a value that needs no register, or that cannot be stored.
fn place_to_store(module: &Module, body: &Body, cfg: &Cfg, value: Value) -> Option<Position> {
    module.types.layout(body.type_of(module, value)).ok()?;
    let Some(inst) = value.as_inst() else { return Some(body.start_of(body.entry())) };
    let data = &body[inst];
    if module.fixed_alloca(data).is_some() || data.flags.contains(Flags::SWIFTERROR) {
        return None;
    }
    match data.op {
        Op::Invoke(_) => {
            let normal = data.targets[0];
            (cfg.predecessors(normal).len() == 1 && body.phis(normal).next().is_none()).then(|| body.start_of(normal))
        }
        Op::Phi => Some(body.start_of(body.block_of(inst))),
        _ => Some(body.after(inst)),
    }
}

fn move_to_slot(module: &Module, body: &mut Body, value: Value, position: Position, uses: &[Use]) {
    let ty = body.type_of(module, value);
    let align = Align::of(module.types.align(ty));
    let span = body.span_of(value);
    let slot = body.create(InstData::new(Op::Alloca { allocated: ty, align }, Type::PTR, &[]));
    let store = InstData::new(Op::Store { align, atomic: None }, Type::VOID, &[value, slot.into()]);
    body.insert(InstData { span, ..store }, position);
    body.place(slot, body.start_of(body.entry()));
    for at in uses {
        let operand = at.operand as usize;
        let takes_slot = body[at.user].call().is_some()
            && operand > 0
            && module.argument_attrs(&body[at.user], operand - 1).iter().any(|&set| module.has_attr(set, "swifterror"));
        if takes_slot {
            continue;
        }
        let before = if body[at.user].is_phi() { body.terminator(body[at.user].targets[operand]) } else { at.user };
        let load = InstData::new(Op::Load { align, atomic: None }, ty, &[slot.into()]);
        let load = InstData { span: body[before].span, location: body[before].location, ..load };
        body[at.user].args[operand] = body.insert(load, Position::Before(before)).into();
    }
}
