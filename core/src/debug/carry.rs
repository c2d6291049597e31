//! A value record holds until the next one, but a continuation starts in the middle and has seen none of them.
//! So what is known at a suspend is said again after it.

use cranelift_entity::SecondaryMap;

use super::{Expression, Operation};
use crate::ir::{Block, Body, DebugKind, Inst, InstData, Md, Module, Op, Position, Value};
use crate::prelude::*;

/// Each variable costs a walk of the function. Past this many steps in all, the rest are not carried.
const MAX_STEPS: usize = 1 << 22;

/// A variable, the call that it is inlined at, and the piece of it.
type Key = (Md, Option<Md>, Option<(u64, u64)>);

/// Repeats at each of `resumes` the records that hold there on every path, if `survives` accepts their values.
pub fn carry_value_records(module: &Module, body: &mut Body, resumes: &[Block], survives: impl Fn(Value) -> bool) {
    let mut variables: IndexMap<Key, Vec<Inst>> = IndexMap::default();
    for record in body.all_insts() {
        if let Some(key) = key_of(module, &body[record]) {
            variables.entry(key).or_default().push(record);
        }
    }
    let is_worth_carrying = |data: &InstData| {
        !data.debug_values().is_empty()
            && data.debug_values().iter().all(|&value| survives(value) && !module.is_undefined(value))
    };
    variables.retain(|_, records| records.iter().any(|&record| is_worth_carrying(&body[record])));
    let mut copies = Vec::new();
    for records in variables.values().take(MAX_STEPS / body.block_capacity()) {
        let on_entry = records_on_entry(body, records);
        let known = resumes.iter().filter_map(|&block| Some((block, &body[on_entry[block]??])));
        copies.extend(
            known.filter(|(_, data)| is_worth_carrying(data)).map(|(block, data)| (block, as_plain_value(data))),
        );
    }
    for (block, record) in copies {
        if let position @ Position::Before(_) = body.start_of(block) {
            body.insert(record, position);
        }
    }
}

fn key_of(module: &Module, data: &InstData) -> Option<Key> {
    let Op::Debug(record) = data.op else { return None };
    let expression =
        record.expression.filter(|_| matches!(record.kind, DebugKind::Value | DebugKind::Assign { .. }))?;
    let piece = match Expression::read(module, expression).0.last() {
        Some(&Operation::Fragment { offset, size }) => Some((offset, size)),
        _ => None,
    };
    Some((record.variable, module.md_node(data.location?, "inlinedAt"), piece))
}

fn as_plain_value(data: &InstData) -> InstData {
    let mut copy = InstData { args: data.debug_values().into(), ..data.clone() };
    if let Op::Debug(record) = &mut copy.op {
        record.kind = DebugKind::Value;
    }
    copy
}

/// For each block that has been reached: the one record that holds on entry, or `None` where paths disagree.
fn records_on_entry(body: &Body, records: &[Inst]) -> SecondaryMap<Block, Option<Option<Inst>>> {
    let last_in: HashMap<Block, Inst> = records.iter().map(|&record| (body.block_of(record), record)).collect();
    let mut on_entry: SecondaryMap<Block, Option<Option<Inst>>> = SecondaryMap::new();
    let mut pending = vec![(body.entry(), None)];
    while let Some((block, arriving)) = pending.pop() {
        let joined = Some(on_entry[block].map_or(arriving, |known| known.filter(|_| known == arriving)));
        if core::mem::replace(&mut on_entry[block], joined) != joined {
            let leaving = last_in.get(&block).copied().or(joined.flatten());
            pending.extend(body.successors(block).iter().map(|&next| (next, leaving)));
        }
    }
    on_entry
}
