//! Turns an alloca that is only loaded and stored into SSA values.

use super::fold::fold;
use crate::analysis::{Cfg, Uses};
use crate::ir::{Block, Body, Flags, Inst, InstData, Intrinsic, Module, Op, Position, Type, Value};
use crate::prelude::*;

/// The one type that an alloca is read and written with, if nothing else uses its address.
pub fn is_promotable(module: &Module, body: &Body, uses: &Uses, alloca: Inst) -> Option<Type> {
    let mut accessed = None;
    for at in uses.of(alloca) {
        let data = &body[at.user];
        let ty = match data.op {
            Op::Load { atomic: None, .. } => data.ty,
            Op::Store { atomic: None, .. } if at.operand == 1 => body.type_of(module, data.args[0]),
            _ if module.intrinsic(data).is_some_and(Intrinsic::is_lifetime) => continue,
            _ => return None,
        };
        if data.flags.contains(Flags::VOLATILE) || *accessed.get_or_insert(ty) != ty {
            return None;
        }
    }
    accessed
}

/// Every block must be reachable, and each alloca promotable with the given type.
pub fn promote(module: &mut Module, body: &mut Body, allocas: &[(Inst, Type)]) {
    let cfg = Cfg::new(body);
    for &(alloca, ty) in allocas {
        let mut replacements = HashMap::default();
        let Accesses { last_stores, first_loads } = remove_accesses(module, body, alloca, &mut replacements);
        let unwritten = module.poison(ty).into();

        // Every block that the value is live into gets a phi; the needless ones then fold away.
        let mut phis: IndexMap<Block, Inst> = IndexMap::default();
        let mut pending: Vec<Block> = first_loads.iter().map(|&(_, block)| block).collect();
        while let Some(block) = pending.pop() {
            phis.entry(block).or_insert_with(|| {
                pending.extend(cfg.predecessors(block).iter().filter(|from| !last_stores.contains_key(*from)));
                let phi =
                    InstData { name: body[alloca].name, span: body[alloca].span, ..InstData::new(Op::Phi, ty, &[]) };
                body.insert(phi, Position::Before(body.insts(block).next().unwrap_or_else(|| body.terminator(block))))
            });
        }
        for (&block, &phi) in &phis {
            let at_end = |from: &Block| last_stores.get(from).copied().unwrap_or_else(|| phis[from].into());
            body[phi].targets = cfg.predecessors(block).into();
            body[phi].args = cfg.predecessors(block).iter().map(at_end).collect();
        }
        replacements.extend(first_loads.iter().map(|&(load, block)| (Value::from(load), Value::from(phis[&block]))));
        replacements.insert(alloca.into(), module.poison(body[alloca].ty).into());
        body.remove(alloca);
        body.replace_values(&replacements);

        let mut phis: Vec<Inst> = phis.into_values().collect();
        phis.order_by_key(|&phi| cfg.rank(body.block_of(phi)));
        remove_needless_phis(module, body, phis, unwritten);
    }
}

struct Accesses {
    last_stores: HashMap<Block, Value>,
    /// The loads that see what their block was entered with.
    first_loads: Vec<(Inst, Block)>,
}

fn remove_accesses(
    module: &Module,
    body: &mut Body,
    alloca: Inst,
    replacements: &mut HashMap<Value, Value>,
) -> Accesses {
    let mut accesses = Accesses { last_stores: HashMap::default(), first_loads: Vec::new() };
    let is_access = |inst: &Inst| !body[*inst].is_debug() && body[*inst].args.contains(&alloca.into());
    for inst in body.all_insts().filter(is_access).collect::<Vec<_>>() {
        let block = body.block_of(inst);
        match (body[inst].op, accesses.last_stores.get(&block)) {
            (Op::Store { .. }, _) => _ = accesses.last_stores.insert(block, body[inst].args[0]),
            (Op::Load { .. }, Some(&stored)) => _ = replacements.insert(inst.into(), stored),
            (Op::Load { .. }, None) => accesses.first_loads.push((inst, block)),
            _ => debug_assert!(module.intrinsic(&body[inst]).is_some_and(Intrinsic::is_lifetime)),
        }
        body.remove(inst);
    }
    accesses
}

fn remove_needless_phis(module: &mut Module, body: &mut Body, mut phis: Vec<Inst>, unwritten: Value) {
    loop {
        let mut folded: HashMap<Value, Value> = HashMap::default();
        phis.retain(|&phi| {
            for arg in &mut body[phi].args {
                *arg = folded.get(arg).copied().unwrap_or(*arg);
            }
            let simpler = if body[phi].args.is_empty() { Some(unwritten) } else { fold(module, body, phi) };
            if let Some(value) = simpler {
                folded.insert(phi.into(), value);
                body.remove(phi);
            }
            simpler.is_none()
        });
        if folded.is_empty() {
            return;
        }
        body.replace_values(&folded);
    }
}
