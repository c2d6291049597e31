//! Which SSA values are needed across a suspend, and whether each is stored or recomputed.

use super::{Cause, Content, Coroutine, Field};
use crate::coro::crossing::Crossing;
use crate::ir::{Block, Inst, InstData, Intrinsic, Op, Type, Value};
use crate::prelude::*;
use crate::source::{Diagnostic, Result};

/// One operand whose value was made before a suspend.
#[derive(Clone, Copy)]
pub struct Demand {
    pub value: Value,
    pub at: crate::analysis::Use,
    /// The value must be there in front of this instruction.
    pub point: Inst,
}

/// What must be brought back after a suspend.
#[derive(Clone, Default)]
pub struct Reloads {
    /// In the function's order.
    pub demands: Vec<Demand>,
    /// These are computed again from their operands. Every other value is loaded from its field.
    pub recomputed: HashSet<Inst>,
    /// For each stored value, the points at which it is loaded.
    pub loads: IndexMap<Value, Vec<Inst>>,
}

/// LLVM recomputes these whatever it costs.
pub fn is_recomputable(inst: &InstData) -> bool {
    matches!(inst.op, Op::Cast(_) | Op::Gep { .. } | Op::Binary(_) | Op::ICmp(_) | Op::FCmp(_) | Op::Select)
}

impl Coroutine<'_> {
    /// Whether a value is the same in every function made from the coroutine, or is made anew in each.
    pub fn needs_no_field(&self, value: Value) -> bool {
        let Value::Inst(inst) = value else { return value.as_const().is_some() };
        let is_marker = |kind: Intrinsic| kind.is_coro_id() || kind == Intrinsic::CoroSave;
        let data = &self.body[inst];
        inst == self.shape.begin
            || matches!(data.op, Op::Alloca { .. })
            || self.module.intrinsic(data).is_some_and(is_marker)
    }

    pub(super) fn demands(&self, crossing: &Crossing) -> Result<Vec<Demand>> {
        let body = self.body;
        let mut demands = Vec::new();
        for value in (0..body.params.len() as u32).map(Value::Param).chain(body.all_insts().map(Value::from)) {
            if self.uses.of(value).is_empty() || self.needs_no_field(value) {
                continue;
            }
            let defined_in = crossing.definition_block(body, value);
            for &at in self.uses.of(value) {
                let point = crossing.point_of(self.module, body, &self.cfg, at);
                if !crossing.separates(defined_in, body.block_of(point)) {
                    continue;
                }
                if body.type_of(self.module, value) == Type::TOKEN {
                    let error = Diagnostic::error(body[at.user].span, "a token cannot be kept across a suspend");
                    return Err(error.with_label(body.span_of(value), "defined before the suspend"));
                }
                demands.push(Demand { value, at, point });
            }
        }
        demands.order_by_key(|demand| self.dominators.position(demand.point));
        Ok(demands)
    }

    /// The fields for the values that are stored, parameters first and then in the function's order.
    pub(super) fn stored_values(
        &self,
        crossing: &Crossing,
        demands: Vec<Demand>,
        recomputes: impl Fn(Inst) -> bool,
    ) -> Result<(Vec<Field>, Reloads)> {
        let body = self.body;
        let mut reloads = Reloads::default();
        let mut causes: IndexMap<Value, Cause> = IndexMap::default();
        let mut seen: HashSet<(Value, Block)> = HashSet::default();
        let mut pending = Vec::new();
        for demand in &demands {
            let to = body.block_of(demand.point);
            pending.push(demand.value);
            while let Some(value) = pending.pop() {
                let from = || crossing.definition_block(body, value);
                if self.needs_no_field(value) || !crossing.separates(from(), to) || !seen.insert((value, to)) {
                    continue;
                }
                if let Some(inst) = value.as_inst().filter(|&inst| recomputes(inst)) {
                    reloads.recomputed.insert(inst);
                    pending.extend(&body[inst].args);
                    continue;
                }
                reloads.loads.entry(value).or_default().push(demand.point);
                let for_recomputing = if value == demand.value { None } else { demand.value.as_inst() };
                let cause = Cause::Crosses { from: from(), to, user: demand.at.user, for_recomputing };
                let known = causes.entry(value).or_insert(cause);
                if for_recomputing.is_none() && matches!(known, Cause::Crosses { for_recomputing: Some(_), .. }) {
                    *known = cause;
                }
            }
        }
        let mut causes: Vec<(Value, Cause)> = causes.into_iter().collect();
        causes.order_by_key(|&(value, _)| (value.as_inst().map(|inst| self.dominators.position(inst)), value));
        let content =
            |value| if self.pointee(value).is_some() { Content::Pointee(value) } else { Content::Value(value) };
        let fields =
            causes.into_iter().map(|(value, cause)| self.field(content(value), cause)).collect::<Result<_>>()?;
        Ok((fields, Reloads { demands, ..reloads }))
    }
}
