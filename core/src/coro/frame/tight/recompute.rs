//! Which values to compute again after a suspend rather than store. No one rule is always best, because recomputing
//! keeps the operands live for longer, so a few are tried.

use crate::coro::frame::Coroutine;
use crate::coro::frame::values::{Demand, is_recomputable};
use crate::ir::{CastOp, Inst, Op, Value};
use crate::prelude::*;

#[derive(Clone, Copy)]
enum Rule {
    /// What needs nothing from the frame.
    Free,
    /// What needs fewer new bytes than its own.
    Smaller,
    /// Everything, as LLVM does.
    All,
}

/// The distinct choices, the most modest first.
pub fn choices(coroutine: &Coroutine<'_>, demands: &[Demand]) -> Vec<HashSet<Inst>> {
    let demanded: HashSet<Value> = demands.iter().map(|demand| demand.value).collect();
    let mut choices: Vec<HashSet<Inst>> =
        [Rule::Free, Rule::Smaller, Rule::All].map(|rule| choose(coroutine, &demanded, rule)).into();
    choices.dedup();
    choices
}

fn choose(coroutine: &Coroutine<'_>, demanded: &HashSet<Value>, rule: Rule) -> HashSet<Inst> {
    let Coroutine { module, body, cfg, .. } = coroutine;
    let size = |value| module.types.size(body.type_of(module, value));
    // For each recomputed value, the bytes that its operands add to the frame.
    let mut costs: HashMap<Inst, u64> = HashMap::default();
    let mut points_to_alloca: HashSet<Value> = HashSet::default();
    for inst in cfg.reverse_postorder().iter().flat_map(|&block| body.code(block)) {
        let data = &body[inst];
        let is_address = matches!(data.op, Op::Gep { .. } | Op::Cast(CastOp::BitCast | CastOp::AddrSpaceCast));
        if matches!(data.op, Op::Alloca { .. }) || (is_address && points_to_alloca.contains(&data.args[0])) {
            points_to_alloca.insert(inst.into());
        }
        if !is_recomputable(data) {
            continue;
        }
        let cost_of = |&operand: &Value| match (operand.as_inst().and_then(|inst| costs.get(&inst)), rule) {
            (Some(&cost), _) => cost,
            _ if coroutine.needs_no_field(operand) => 0,
            (_, Rule::Smaller) if demanded.contains(&operand) => 0,
            _ => size(operand),
        };
        let cost = data.args.iter().map(cost_of).fold(0, u64::saturating_add);
        let pays = match rule {
            Rule::Free => cost == 0,
            Rule::Smaller => cost < size(inst.into()),
            Rule::All => true,
        };
        // An alloca that stays on the stack has another address after each suspend.
        if pays || points_to_alloca.contains(&Value::Inst(inst)) {
            costs.insert(inst, cost);
        }
    }
    costs.into_keys().collect()
}
