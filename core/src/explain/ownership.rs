//! Ownership as plain data, for people.

use crate::prelude::*;
use crate::report::{BorrowScope, FunctionOwnership, Ownership, SilLine, SilValue, ValueKind};
use crate::sil::{
    ArgumentKind, Block, Borrows, Graph, Module, Numbering, Point, Scopes, Value, is_well_formed, print_with,
};

pub fn describe_ownership(module: &Module) -> Vec<FunctionOwnership> {
    let mut functions = Vec::new();
    print_with(module, |graph, numbering| functions.push(Explainer { graph, numbering }.function()));
    functions
}

struct Explainer<'a> {
    graph: &'a Graph<'a>,
    numbering: &'a Numbering,
}

impl Explainer<'_> {
    fn function(&self) -> FunctionOwnership {
        let graph = self.graph;
        let function = self.graph.function;
        let values: IndexSet<Value> = function.all_values().collect();
        let recorded = Borrows::recorded(graph);
        let is_complete = graph
            .phis()
            .all(|phi| function[phi.value].ownership != Ownership::Guaranteed || recorded.is_listed(phi.value));
        let borrows = if is_complete { recorded } else { Borrows::computed(graph) };
        let scopes = is_well_formed(graph).is_ok().then(|| Scopes::new(graph));
        let openers = (0..).zip(&values).filter(|&(_, &value)| function.opens_local_scope(value));
        FunctionOwnership {
            name: function.name.clone(),
            values: values.iter().map(|&value| self.value(value, &borrows, &values)).collect(),
            scopes: openers.filter_map(|(index, &value)| Some(self.scope(index, value, scopes.as_ref()?))).collect(),
        }
    }

    fn line(&self, (block, position): Point) -> SilLine {
        let function = self.graph.function;
        match position.checked_sub(1).map(|index| function[block].insts[index]) {
            Some(inst) => SilLine { line: self.numbering.inst_lines[inst], span: function[inst].span },
            None => SilLine { line: self.numbering.block_lines[block], span: function[block].span },
        }
    }

    fn value(&self, value: Value, borrows: &Borrows<'_>, all: &IndexSet<Value>) -> SilValue {
        let graph = self.graph;
        let function = self.graph.function;
        let data = &function[value];
        let index = |value| Some(all.get_index_of(&value)? as u32);
        let has_lifetime = matches!(data.ownership, Ownership::Owned | Ownership::Guaranteed);
        let ends =
            graph.uses_through_borrowed(value).filter(|&at| has_lifetime && function.use_kind(at).ends_lifetime());
        SilValue {
            name: format!("%{}", self.numbering.values[value]),
            source_name: data.name.as_deref().map(String::from),
            ty: data.ty.as_ref().map(ToString::to_string),
            kind: match graph.argument_kind(value) {
                None => ValueKind::Result,
                Some(ArgumentKind::Function) => ValueKind::FunctionArgument,
                Some(ArgumentKind::Phi(_)) if data.is_reborrow => ValueKind::Reborrow,
                Some(ArgumentKind::Phi(_)) => ValueKind::Phi,
                Some(ArgumentKind::TerminatorResult(_)) => ValueKind::TerminatorResult,
            },
            ownership: data.ownership,
            definition: SilLine { span: data.span, ..self.line(graph.definition_point(value)) },
            ends: ends.map(|end| self.line(graph.point(end.user))).collect(),
            introducers: borrows.introducers(value).filter_map(index).collect(),
            enclosing_values: borrows.enclosing_values(value).filter_map(index).collect(),
        }
    }

    fn scope(&self, index: u32, value: Value, scopes: &Scopes<'_>) -> BorrowScope {
        let graph = self.graph;
        let lifetime = scopes.lifetime(value);
        let (home, defined_at) = graph.definition_point(value);
        let ends: HashMap<Block, usize> = lifetime.ends.iter().rev().map(|end| graph.point(end.user)).collect();
        let run = |block: Block| {
            let last = ends.get(&block).copied().unwrap_or(graph.function[block].insts.len());
            (self.line((block, if block == home { defined_at } else { 0 })), self.line((block, last)))
        };
        let mut runs: Vec<_> = scopes.live_in_blocks(value, &lifetime).into_iter().chain([home]).map(run).collect();
        runs.order_by_key(|(first, _)| first.line);
        let lines = runs.iter().map(|(first, last)| first.line..last.line + 1).collect();
        BorrowScope { value: index, lines, spans: runs.iter().map(|(first, last)| first.span.to(last.span)).collect() }
    }
}
