//! The control flow of a SIL function.

use crate::prelude::*;
use crate::report::{Edge, EdgeKind, Graph, Node, NodeKind};
use crate::sil::{Function, InstData};

/// Blocks have the numbers under which they are printed.
pub fn sil_flow(function: &Function) -> Graph {
    let numbers: HashMap<_, usize> = function.layout.iter().copied().zip(0..).collect();
    let mut graph = Graph::default();
    for (from, &block) in function.layout.iter().enumerate() {
        let insts: Vec<&InstData> = function[block].insts.iter().map(|&inst| &function[inst]).collect();
        let pauses = insts.iter().any(|inst| inst.may_suspend() || inst.is("yield"));
        graph.nodes.push(Node {
            kind: if pauses { NodeKind::Suspend } else { NodeKind::Code },
            label: format!("bb{from}"),
            callees: insts.iter().filter_map(|inst| callee(function, inst)).map(str::to_owned).collect(),
            origins: insts.iter().map(|inst| inst.span).collect(),
        });
        let Some(terminator) = insts.last() else { continue };
        for (index, target) in terminator.targets.iter().enumerate() {
            let (kind, condition) = way(terminator, index);
            graph.edges.push(Edge { from, to: numbers[target], kind, condition: condition.to_owned() });
        }
    }
    graph
}

fn callee<'a>(function: &'a Function, call: &InstData) -> Option<&'a str> {
    let is_call = call.is("apply") || call.is("try_apply") || call.is("begin_apply");
    if !is_call {
        return None;
    }
    let source = function.defining_inst(*call.operands.first()?)?;
    if source.is("function_ref") { source.symbol() } else { None }
}

fn way(terminator: &InstData, index: usize) -> (EdgeKind, &str) {
    match (&*terminator.opcode, index) {
        ("cond_br", _) => (EdgeKind::Branch, if index == 0 { "true" } else { "false" }),
        ("yield" | "await_async_continuation", 0) => (EdgeKind::Resume, ""),
        ("yield" | "await_async_continuation" | "try_apply", 1) => (EdgeKind::Unwind, ""),
        ("switch_enum" | "switch_enum_addr", _) => {
            (EdgeKind::Branch, terminator.members().nth(index).unwrap_or("default"))
        }
        _ => (EdgeKind::Branch, ""),
    }
}
