//! Between `get_async_continuation` and its await, the task may neither suspend nor leave the function.

use crate::prelude::*;
use crate::sil::function::Inst;
use crate::sil::graph::Graph;
use crate::sil::inst::InstData;
use crate::source::Diagnostic;

pub fn check(graph: &Graph<'_>, found: &mut Vec<Diagnostic>) {
    let function = graph.function;
    for inst in function.all_insts() {
        if !function[inst].is("get_async_continuation") && !function[inst].is("get_async_continuation_addr") {
            continue;
        }
        if !function.signature.has("async") {
            found.push(Diagnostic::error(function[inst].span, "only an `@async` function has a continuation to get"));
        }
        check_until_awaited(graph, inst, found);
    }
}

fn check_until_awaited(graph: &Graph<'_>, get: Inst, found: &mut Vec<Diagnostic>) {
    let function = graph.function;
    let continuation = function[get].results[0];
    let is_await =
        |inst: &InstData| inst.is("await_async_continuation") && inst.operands.first() == Some(&continuation);
    let awaited_at = graph.uses(continuation).iter().map(|at| &function[at.user]).find(|inst| is_await(inst));
    let mut pending = vec![graph.point(get)];
    let mut seen = HashSet::default();
    while let Some((block, start)) = pending.pop() {
        let mut rest = function[block].insts[start..].iter().map(|&inst| &function[inst]);
        let Some(stop) =
            rest.find(|inst| inst.may_suspend() || inst.is("yield") || inst.is_terminator() && inst.targets.is_empty())
        else {
            pending.extend(function.successors(block).iter().filter(|&&next| seen.insert(next)).map(|&next| (next, 0)));
            continue;
        };
        if is_await(stop) || stop.is("unreachable") {
            continue;
        }
        let action = if stop.may_suspend() { "may suspend the task" } else { "leaves the function" };
        let message = format!(
            "`{}` {action} before the continuation {} is awaited",
            stop.opcode,
            function.describe(continuation)
        );
        let error =
            Diagnostic::error(stop.span, message).with_label(function[get].span, "the continuation is taken here");
        found.push(awaited_at.into_iter().fold(error, |error, wait| error.with_label(wait.span, "and awaited here")));
    }
}
