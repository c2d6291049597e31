//! Under the tight layout a variable's slot may hold something else while the variable is still in scope. Its debug
//! records must then hold only over its own range, or a debugger would show another's bytes under its name.

use crate::analysis::{Cfg, Dominators, Uses};
use crate::coro::frame::{Content, Plan, Points, Run, after, before, shared_fields};
use crate::debug::{Expression, Operation};
use crate::ir::{Body, DebugKind, Inst, InstData, Module, Op, Position};
use crate::prelude::*;

pub fn limit_debug_records(module: &mut Module, body: &mut Body, cfg: &Cfg, plan: &Plan) {
    if plan.ranges.is_empty() {
        return;
    }
    let shared = shared_fields(&plan.fields);
    let uses = Uses::new(body);
    let order = Dominators::new(body, cfg);
    let insts: Vec<Inst> = body.all_insts().collect();
    let mut additions: Vec<(Position, InstData)> = Vec::new();
    for (field, range) in plan.fields.iter().zip(&plan.ranges).filter(|(field, _)| shared.contains(&field.content)) {
        let Some(value) = field.content.value() else { continue };
        let mut described = HashSet::default();
        for record in uses.in_debug_records(value).iter().map(|at| at.user) {
            let Op::Debug(details) = body[record].op else { continue };
            let mut known = body[record].clone();
            let is_declaration = matches!(details.kind, DebugKind::Declare | DebugKind::DeclareValue);
            if is_declaration {
                as_value_record(module, &mut known, field.content);
            }
            let mut unknown = known.clone();
            for arg in &mut unknown.args {
                *arg = module.poison(body.type_of(module, *arg)).into();
            }
            if described.insert(details.variable) {
                let (entries, exits) = borders(body, &order, &insts, range);
                if is_declaration {
                    additions.extend(entries.into_iter().map(|position| (position, known.clone())));
                }
                additions.extend(exits.into_iter().map(|position| (position, unknown.clone())));
            }
            if is_declaration || !range.contains(after(&order, record)) {
                body[record] = if range.contains(after(&order, record)) { known } else { unknown };
            }
        }
    }
    for (position, record) in additions {
        body.insert(record, position);
    }
}

/// A declaration holds for the whole function, and a value record only until the next.
fn as_value_record(module: &mut Module, record: &mut InstData, content: Content) {
    let Op::Debug(details) = &mut record.op else { return };
    if let (Some(expression), Content::Alloca(_)) = (details.expression, content) {
        let mut steps = Expression::read(module, expression);
        let fragment = steps.0.pop_if(|last| matches!(last, Operation::Fragment { .. }));
        steps.0.extend([Operation::Deref].into_iter().chain(fragment));
        details.expression = Some(steps.write(module));
    }
    details.kind = DebugKind::Value;
}

/// Where control enters a range, counting each block in it, since a continuation may start there; and where it leaves.
fn borders(body: &Body, order: &Dominators, insts: &[Inst], range: &Points) -> (Vec<Position>, Vec<Position>) {
    let mut entries = Vec::new();
    let mut exits = Vec::new();
    let has_room = |position: &Position| matches!(position, Position::Before(_));
    for &Run { first, last } in range.runs() {
        for &inst in &insts[first as usize / 2..=(last as usize / 2).min(insts.len() - 1)] {
            let is_first = after(order, inst) <= first + 1;
            let is_last = before(order, inst) + 1 >= last;
            if body.previous(inst).is_none() && before(order, inst) >= first {
                entries.push(body.start_of(body.block_of(inst)));
            } else if is_first && !body[inst].op.is_terminator() {
                entries.push(body.after(inst));
            }
            if body[inst].op.is_terminator() {
                let is_outside =
                    |next: &&_| body.insts(**next).next().is_some_and(|top| !range.contains(before(order, top)));
                exits.extend(body[inst].targets.iter().filter(is_outside).map(|&next| body.start_of(next)));
            } else if is_last {
                exits.push(body.after(inst));
            }
        }
    }
    entries.retain(has_room);
    exits.retain(has_room);
    (entries, exits)
}
