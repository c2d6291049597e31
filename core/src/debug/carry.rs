//! A value record holds until the next one, but a continuation starts in the middle and has seen none of them.
//! So what is known at a suspend is said again after it.

use super::scopes::blocks_by_scope;
use super::{Expression, Operation};
use crate::analysis::{Cfg, Problem, solve};
use crate::ir::{Block, Body, DebugKind, Inst, InstData, Marks, Md, Module, Op, Position, Value};
use crate::prelude::*;

/// Each variable costs a walk of the function. Past this many steps in all, the rest are not carried.
const MAX_STEPS: usize = 1 << 22;

/// A variable, the call that it is inlined at, and the piece of it.
type Key = (Md, Option<Md>, Option<(u64, u64)>);

/// Repeats at each of `resumes` the records that hold there on every path, if `survives` accepts their values and
/// the variable is in scope there or later.
pub fn carry_value_records(
    module: &Module,
    body: &mut Body,
    cfg: &Cfg,
    resumes: &[Block],
    survives: impl Fn(Value) -> bool,
) {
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
    if variables.is_empty() {
        return;
    }
    let in_scope = blocks_by_scope(module, body);
    let mut copies = Vec::new();
    for (&(variable, inlined_at, _), records) in variables.iter().take(MAX_STEPS / body.block_capacity()) {
        let Some(scope) = declaring_scope(module, variable) else { continue };
        let last_in: HashMap<Block, Inst> = records.iter().map(|&record| (body.block_of(record), record)).collect();
        let is_outermost = inlined_at.is_none() && module.md_kind(scope) == "DISubprogram";
        let visible = in_scope.get(&(scope, inlined_at)).map_or(&[][..], |blocks| blocks);
        let matters = (!is_outermost).then(|| blocks_leading_to(body, cfg, visible, &last_in));
        let on_entry = solve(&mut RecordsOnEntry { body, cfg, last_in: &last_in }, vec![(body.entry(), None)]);
        let known = resumes.iter().filter(|&&block| matters.as_ref().is_none_or(|matters| matters.contains(block)));
        let known = known.filter_map(|&block| Some((block, &body[(*on_entry.at(block)?)??])));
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
    if !matches!(record.kind, DebugKind::Value | DebugKind::Assign { .. }) {
        return None;
    }
    let expression = record.expression?;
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

/// A change of file is no scope of its own to a debugger.
fn declaring_scope(module: &Module, variable: Md) -> Option<Md> {
    let scopes = core::iter::successors(module.md_node(variable, "scope"), |&scope| module.md_node(scope, "scope"));
    scopes.take(module.metadata.count()).find(|&scope| module.md_kind(scope) != "DILexicalBlockFile")
}

/// The blocks from whose start one of `visible` can be reached without passing through a block that has a record.
fn blocks_leading_to(body: &Body, cfg: &Cfg, visible: &[Block], last_in: &HashMap<Block, Inst>) -> Marks<Block> {
    let mut leading = Marks::new(body.block_capacity());
    let mut pending = visible.to_vec();
    for &block in visible {
        leading.insert(block);
    }
    while let Some(block) = pending.pop() {
        pending.extend(
            cfg.predecessors(block).iter().filter(|&&from| !last_in.contains_key(&from) && leading.insert(from)),
        );
    }
    leading
}

struct RecordsOnEntry<'a> {
    body: &'a Body,
    cfg: &'a Cfg,
    last_in: &'a HashMap<Block, Inst>,
}

impl Problem for RecordsOnEntry<'_> {
    type Node = Block;
    /// Once the block has been reached: the one record that holds on entry, or `None` where paths disagree.
    type Fact = Option<Option<Inst>>;
    type Change = Option<Inst>;

    fn rank(&self, block: Block) -> u32 {
        self.cfg.rank(block).expect("it was reached")
    }

    fn join(&mut self, _: Block, fact: &mut Self::Fact, arriving: Option<Inst>) -> bool {
        let joined = Some(if fact.is_none_or(|known| known == arriving) { arriving } else { None });
        core::mem::replace(fact, joined) != joined
    }

    fn flow(&mut self, block: Block, fact: &mut Self::Fact, edges: &mut Vec<(Block, Option<Inst>)>) {
        let leaving = self.last_in.get(&block).copied().or(fact.flatten());
        edges.extend(self.body.successors(block).iter().map(|&next| (next, leaving)));
    }
}
