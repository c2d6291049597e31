//! What holds for every function, with or without ownership: arguments match, and definitions come first.

use crate::prelude::*;
use crate::sil::function::Inst;
use crate::sil::graph::Graph;
use crate::source::Diagnostic;

pub fn is_well_formed(graph: &Graph<'_>) -> Result<(), Diagnostic> {
    let mut found = Vec::new();
    check(graph, &mut found);
    found.into_iter().next().map_or(Ok(()), Err)
}

pub fn check(graph: &Graph<'_>, found: &mut Vec<Diagnostic>) {
    let function = graph.function;
    let entry = &function[function.layout[0]];
    let wanted = function.signature.arguments().count();
    if ![wanted, function.signature.parameters.len()].contains(&entry.arguments.len()) {
        let message =
            format!("the entry block has {}, but the function's type has {wanted}", arguments(entry.arguments.len()));
        found.push(Diagnostic::error(entry.span, message));
    }
    for inst in function.all_insts() {
        check_edges(graph, inst, found);
        check_call(graph, inst, found);
        let point = graph.point(inst);
        for &value in function[inst]
            .operands
            .iter()
            .filter(|&&value| graph.cfg.is_reachable(point.0) && !graph.is_available(value, point))
        {
            let message = format!("{} is not defined on every path to this use", function.describe(value));
            found
                .push(Diagnostic::error(function[inst].span, message).with_label(function[value].span, "defined here"));
        }
    }
}

fn arguments(count: usize) -> String {
    format!("{count} argument{}", if count == 1 { "" } else { "s" })
}

fn check_edges(graph: &Graph<'_>, inst: Inst, found: &mut Vec<Diagnostic>) {
    let function = graph.function;
    let data = &function[inst];
    for (edge, &target) in data.targets.iter().enumerate() {
        let wanted = function[target].arguments.len();
        let message = if target == function.layout[0] {
            "nothing may branch to the entry block".into()
        } else if data.is_branch() && data.edge_operands(edge).len() != wanted {
            format!("this branch passes {} to a block that takes {wanted}", arguments(data.edge_operands(edge).len()))
        } else if !data.is_branch() && data.spec.is_modelled() && wanted > 1 {
            format!("`{}` gives a block at most one argument, but this one takes {wanted}", data.opcode)
        } else {
            continue;
        };
        found.push(Diagnostic::error(data.span, message).with_label(function[target].span, "the block"));
    }
}

fn check_call(graph: &Graph<'_>, inst: Inst, found: &mut Vec<Diagnostic>) {
    let data = &graph.function[inst];
    if data.is("partial_apply") {
        return;
    }
    let Some(callee) = data.signature.as_ref() else { return };
    let passed = data.operands.len() - 1;
    let wanted = callee.arguments().count();
    if passed != wanted && passed != callee.parameters.len() {
        found.push(Diagnostic::error(
            data.span,
            format!("this call passes {} to a function that takes {wanted}", arguments(passed)),
        ));
    }
}
