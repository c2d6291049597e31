//! What a coroutine's debug records say of each value.

use crate::analysis::strip_casts;
use crate::debug::{Expression, Operation, Variable};
use crate::ir::{Body, DebugKind, Inst, Md, Module, Op, Value};
use crate::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Relation {
    /// The value is the address at which the variable lives.
    Address,
    /// The value is the variable's own.
    Contents,
}

#[derive(Clone, Copy)]
pub struct Record<'a> {
    pub at: Inst,
    pub variable: Variable<'a>,
    pub relation: Relation,
    /// Where in the variable the value's bytes start, if they are only a part of it.
    pub part: Option<u64>,
    /// Whether the variable belongs to a function that was inlined.
    pub is_inlined: bool,
}

pub struct Records<'a> {
    by_value: HashMap<Value, Vec<Record<'a>>>,
    /// By variable and part.
    by_variable: HashMap<(Md, Option<u64>), Vec<Inst>>,
}

impl<'a> Records<'a> {
    /// A record that computes its variable from the value is passed over.
    pub fn new(module: &'a Module, body: &Body) -> Self {
        let mut records: HashMap<Value, Vec<Record<'_>>> = HashMap::default();
        let mut by_variable: HashMap<_, Vec<Inst>> = HashMap::default();
        for at in body.all_insts() {
            let data = &body[at];
            let Op::Debug(debug) = data.op else { continue };
            let (Some(variable), Some(expression)) = (Variable::new(module, debug.variable), debug.expression) else {
                continue;
            };
            let mut steps = Expression::read(module, expression).0;
            let part = match steps.pop_if(|step| matches!(step, Operation::Fragment { .. })) {
                Some(Operation::Fragment { offset, .. }) => Some(offset / 8),
                _ => None,
            };
            by_variable.entry((variable.node, part)).or_default().push(at);
            let is_inlined = data.location.is_some_and(|location| module.md_node(location, "inlinedAt").is_some());
            let mut add = |value: Option<&Value>, relation| {
                if let Some(&value) = value.filter(|value| value.as_const().is_none() && !debug.is_list) {
                    let list = records.entry(strip_casts(module, body, value)).or_default();
                    list.push(Record { at, variable, relation, part, is_inlined });
                }
            };
            match (debug.kind, &steps[..]) {
                (DebugKind::Declare, [] | [Operation::Offset(_)]) | (DebugKind::Value, [Operation::Deref]) => {
                    add(data.args.first(), Relation::Address);
                }
                (DebugKind::Value | DebugKind::DeclareValue, []) => add(data.args.first(), Relation::Contents),
                (DebugKind::Assign { .. }, _) => {
                    add(data.args.first(), Relation::Contents);
                    add(data.args.last(), Relation::Address);
                }
                _ => {}
            }
        }
        Self { by_value: records, by_variable }
    }

    /// In the order of the code.
    pub fn of(&self, value: Value, relation: Relation) -> impl Iterator<Item = Record<'a>> {
        self.by_value.get(&value).into_iter().flatten().copied().filter(move |record| record.relation == relation)
    }

    /// Every record of the same part of the same variable.
    pub fn about(&self, record: &Record<'_>) -> impl Iterator<Item = Inst> {
        self.by_variable[&(record.variable.node, record.part)].iter().copied()
    }

    /// The first variable of the coroutine's own.
    pub fn own(&self, value: Value, relation: Relation) -> Option<Record<'a>> {
        self.of(value, relation).find(|record| !record.is_inlined && record.variable.name().is_some())
    }
}
