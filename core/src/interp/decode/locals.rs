//! Keeps a local in its alloca's own register if it is only ever loaded and stored whole, as most are in unoptimised
//! code. Nothing can tell, because its address is never seen.

use super::{Decoder, Typed};
use crate::interp::code::Op;
use crate::interp::memory::UNWRITTEN;
use crate::ir::{self, Body, Inst, InstData, Md, Module, Type, Value};
use crate::prelude::*;

/// An alloca has no location. That of its declaration stands in, or else that of its first use.
pub fn slot_locations(module: &Module, body: &Body) -> HashMap<Inst, Md> {
    let mut locations = HashMap::default();
    for inst in body.all_insts() {
        let data = &body[inst];
        let Some(location) = data.location else { continue };
        let slots = data.args.iter().filter_map(|arg| arg.as_inst());
        for slot in slots.filter(|&slot| matches!(body[slot].op, ir::Op::Alloca { .. })) {
            let has_line = module.md_int(location, "line").is_some_and(|line| line > 0);
            if has_line && (data.is_debug() || !locations.contains_key(&slot)) {
                locations.insert(slot, location);
            }
        }
    }
    locations
}

impl Decoder<'_> {
    /// Each such alloca, with its type.
    pub(super) fn find_plain_locals(&self) -> HashMap<Value, Type> {
        let body = self.body;
        let scalar = |inst: Inst| match self.module.fixed_alloca(&body[inst])? {
            (ty, 1) if self.unused(ty).is_some() && !self.types.is_aggregate(ty) => Some((inst.into(), ty)),
            _ => None,
        };
        let mut locals: HashMap<Value, Type> = body.code(body.entry()).filter_map(scalar).collect();
        for inst in body.all_insts().filter(|&inst| !body[inst].is_debug() && !self.is_lifetime_marker(inst)) {
            let data = &body[inst];
            for (index, arg) in data.args.iter().enumerate() {
                let accessed = match (data.op, index) {
                    (ir::Op::Load { .. }, 0) => Some(data.ty),
                    (ir::Op::Store { .. }, 1) => Some(body.type_of(self.module, data.args[0])),
                    _ => None,
                };
                if locals.get(arg).copied() != accessed {
                    locals.remove(arg);
                }
            }
        }
        locals
    }

    fn is_lifetime_marker(&self, inst: Inst) -> bool {
        self.intrinsic_of(inst.into()).is_some_and(|(_, kind)| kind.is_lifetime())
    }

    /// False if the instruction has nothing to do with such a local.
    pub(super) fn access_plain_local(&mut self, to: Typed, args: &[Typed], data: &InstData) -> bool {
        let address = if matches!(data.op, ir::Op::Alloca { .. }) { None } else { data.args.last().copied() };
        let Some(&ty) = self.plain_locals.get(&address.unwrap_or(self.origin.inst.into())) else { return false };
        let (to, from) = match *args {
            [local] if address.is_some() => (to, local),
            [value, local] => (local, value),
            _ => (to, self.unwritten(ty)),
        };
        self.emit(Op::Move { to: to.register, from: from.register });
        true
    }

    fn unwritten(&mut self, ty: Type) -> Typed {
        self.literal(ty, u64::from_le_bytes([UNWRITTEN; 8]) >> self.unused(ty).unwrap_or(0))
    }
}
