//! Where a guaranteed value's lifetime comes from.
//!
//! Its *introducers* are the values that open the borrow scopes it lives in. Its *enclosing values* are what must
//! outlive it: the introducers, or for an introducer itself, whatever it borrows. Both are found by walking up through
//! forwarding instructions. The walk stops at phis, whose enclosing values are listed once, in `borrowed … from`.

use super::function::{Definition, Function, Inst, Value};
use super::graph::{ArgumentKind, Graph, Phi, PhiOperand};
use super::ownership::{Ownership, Use};
use super::table::Produces;
use crate::prelude::*;

pub struct Borrows<'a> {
    graph: &'a Graph<'a>,
    by_phi: HashMap<Value, Vec<Value>>,
}

impl Function {
    /// Whether a value opens a borrow scope that the function itself must end.
    pub fn opens_local_scope(&self, value: Value) -> bool {
        let opens = self.defining_inst(value).is_some_and(|inst| match &inst.signature {
            Some(callee) => inst.is("begin_apply") && inst.results.get(callee.yields.len()) == Some(&value),
            None => matches!(inst.spec.produces, Produces::Scope | Produces::Stated),
        });
        self[value].ownership == Ownership::Guaranteed && (opens || self[value].is_reborrow)
    }
}

/// By a branch and a value whose lifetime it ends, the phi that receives the value.
pub type Handovers = HashMap<(Inst, Value), Value>;

pub fn handovers(function: &Function) -> Handovers {
    let mut handovers = Handovers::default();
    for branch in function.all_insts().filter(|&inst| function[inst].is_branch()) {
        for operand in function.operands(branch).filter(|&operand| function.use_kind(operand).ends_lifetime()) {
            if let Some(input) = PhiOperand::new(function, operand) {
                let value = function.through_borrowed(function.used(operand));
                handovers.entry((branch, value)).or_insert(input.phi.value);
            }
        }
    }
    handovers
}

impl<'a> Borrows<'a> {
    /// Trusts the function's `borrowed … from` instructions.
    pub fn recorded(graph: &'a Graph<'a>) -> Self {
        let function = graph.function;
        let insts = function.all_insts().map(|inst| &function[inst]).filter(|inst| inst.is("borrowed"));
        let listed = |values: &[Value]| values.iter().map(|&value| function.through_borrowed(value)).collect();
        Self { graph, by_phi: insts.map(|inst| (inst.operands[0], listed(&inst.operands[1..]))).collect() }
    }

    /// Works out every guaranteed phi's enclosing values from its inputs.
    pub fn computed(graph: &'a Graph<'a>) -> Self {
        let mut phis: Vec<Phi> =
            graph.phis().filter(|phi| graph.function[phi.value].ownership == Ownership::Guaranteed).collect();
        phis.order_by_key(|phi| graph.cfg.rank(phi.block));
        let mut borrows = Self { graph, by_phi: phis.iter().map(|phi| (phi.value, Vec::new())).collect() };
        let handovers = if phis.is_empty() { HashMap::default() } else { handovers(graph.function) };
        // The lists only grow, so this ends.
        while phis.iter().filter(|&&phi| borrows.gather(phi, &handovers)).count() > 0 {}
        borrows
    }

    fn gather(&mut self, phi: Phi, handovers: &Handovers) -> bool {
        let function = self.graph.function;
        let mut known: IndexSet<Value> = self.of_phi(phi.value).iter().copied().collect();
        let count = known.len();
        for input in self.graph.inputs(phi) {
            let value = function.used(input.operand);
            let outer =
                if function[phi.value].is_reborrow { self.enclosing_values(value) } else { self.introducers(value) };
            // An enclosing value whose lifetime ends at the same branch goes on as the phi that receives it.
            let carried = outer.map(|outer| handovers.get(&(input.operand.user, outer)).copied().unwrap_or(outer));
            known.extend(carried.filter(|&outer| outer != phi.value && self.graph.is_available(outer, (phi.block, 1))));
        }
        let grew = known.len() > count;
        self.by_phi.insert(phi.value, known.into_iter().collect());
        grew
    }

    pub fn of_phi(&self, phi: Value) -> &[Value] {
        self.by_phi.get(&phi).map_or(&[], Vec::as_slice)
    }

    pub fn is_listed(&self, phi: Value) -> bool {
        self.by_phi.contains_key(&phi)
    }

    pub fn introducers(&self, value: Value) -> Walk<'_> {
        let is_guaranteed = self.graph.function[value].ownership == Ownership::Guaranteed;
        self.walk(is_guaranteed.then_some(value))
    }

    pub fn enclosing_values(&self, value: Value) -> Walk<'_> {
        let function = self.graph.function;
        let value = function.through_borrowed(value);
        match function[value].definition {
            _ if !self.is_introducer(value) => self.introducers(value),
            Definition::Result(inst) => {
                let borrowed = function.operands(inst).filter(|&operand| function.use_kind(operand) == Use::Borrow);
                self.walk(borrowed.map(|operand| function.used(operand)))
            }
            _ => self.walk(self.of_phi(value).iter().rev().copied()),
        }
    }

    fn is_introducer(&self, value: Value) -> bool {
        let function = self.graph.function;
        function.opens_local_scope(value)
            || function[value].ownership == Ownership::Guaranteed
                && self.graph.argument_kind(value) == Some(ArgumentKind::Function)
    }

    fn walk(&self, from: impl IntoIterator<Item = Value>) -> Walk<'_> {
        Walk { borrows: self, pending: from.into_iter().collect(), seen: HashSet::default() }
    }

    /// Adds the values that a guaranteed value is forwarded from.
    fn push_sources(&self, value: Value, pending: &mut Vec<Value>) {
        let function = self.graph.function;
        let inst = match (function[value].definition, self.graph.argument_kind(value)) {
            (Definition::Result(inst), _) => inst,
            (_, Some(ArgumentKind::TerminatorResult(result))) => match result.forwarded_operand(function) {
                Some(operand) => operand.user,
                None => result.terminator,
            },
            _ => return pending.extend(self.of_phi(value).iter().rev()),
        };
        match &function[inst].signature {
            Some(callee) if function[inst].is("begin_apply") => {
                pending.extend(function[inst].results.get(callee.yields.len()))
            }
            _ => {
                let forwarded = function.operands(inst).filter(|&operand| function.use_kind(operand) == Use::Project);
                pending.extend(
                    forwarded
                        .map(|at| function.used(at))
                        .filter(|&source| function[source].ownership == Ownership::Guaranteed),
                );
            }
        }
    }
}

/// Yields each owned value and introducer that its starting values come from, once.
pub struct Walk<'a> {
    borrows: &'a Borrows<'a>,
    pending: Vec<Value>,
    seen: HashSet<Value>,
}

impl Iterator for Walk<'_> {
    type Item = Value;

    fn next(&mut self) -> Option<Value> {
        while let Some(value) = self.pending.pop() {
            match self.borrows.graph.function[value].ownership {
                _ if !self.seen.insert(value) => {}
                Ownership::Owned => return Some(value),
                Ownership::Guaranteed if self.borrows.is_introducer(value) => return Some(value),
                Ownership::Guaranteed => self.borrows.push_sources(value, &mut self.pending),
                _ => {}
            }
        }
        None
    }
}
