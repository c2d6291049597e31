//! Memory must not change while a `load_borrow` of it is open.
//!
//! Only writes that certainly overlap are found: those through an address with the same root.

use super::scope::Scopes;
use crate::prelude::*;
use crate::sil::function::{Function, Inst, Operand, Value};
use crate::sil::graph::{Graph, PhiOperand};
use crate::sil::signature::Convention;
use crate::source::Diagnostic;

/// The stored fields and elements that lead from a root address to another.
type Path<'a> = Vec<(Option<&'a str>, Option<usize>)>;

pub fn check(graph: &Graph<'_>, scopes: &Scopes<'_>, found: &mut Vec<Diagnostic>) {
    let function = graph.function;
    let mut writes: HashMap<Value, Vec<(Inst, Path<'_>)>> = HashMap::default();
    for operand in function.all_insts().flat_map(|inst| function.operands(inst)).filter(|&at| is_write(function, at)) {
        let (root, path) = access_path(function, function.used(operand));
        writes.entry(root).or_default().push((operand.user, path));
    }
    for load in function.all_insts().map(|inst| &function[inst]).filter(|inst| inst.is("load_borrow")) {
        let (root, path) = access_path(function, load.operands[0]);
        let overlaps = |(_, written): &&(Inst, Path<'_>)| written.iter().zip(&path).all(|(a, b)| a == b);
        let writers: Vec<Inst> =
            writes.get(&root).into_iter().flatten().filter(overlaps).map(|&(inst, _)| inst).collect();
        for writer in inside_scope(graph, scopes, load.results[0], &writers) {
            let name = function.describe(load.results[0]);
            let message = format!("`{}` changes the memory that {name} still borrows", function[writer].opcode);
            found.push(Diagnostic::error(function[writer].span, message).with_label(load.span, "borrowed here"));
        }
    }
}

/// Those of `insts` that run between a borrow and its end, through any reborrows.
fn inside_scope(graph: &Graph<'_>, scopes: &Scopes<'_>, borrow: Value, insts: &[Inst]) -> IndexSet<Inst> {
    let mut inside = IndexSet::default();
    let mut seen = HashSet::default();
    let mut pending = if insts.is_empty() { Vec::new() } else { vec![borrow] };
    while let Some(value) = pending.pop() {
        let lifetime = scopes.lifetime(value);
        let (home, start) = graph.definition_point(value);
        let live_in = scopes.live_in_blocks(value, &lifetime);
        let ends: HashMap<_, _> = lifetime.ends.iter().map(|end| graph.point(end.user)).collect();
        inside.extend(insts.iter().filter(|&&inst| {
            let (block, position) = graph.point(inst);
            let continues = || graph.function.successors(block).iter().any(|next| live_in.contains(next));
            (live_in.contains(&block) || block == home && position > start)
                && ends.get(&block).map_or_else(continues, |&end| position < end)
        }));
        let reborrows = lifetime.ends.iter().filter_map(|&end| PhiOperand::new(graph.function, end));
        pending.extend(reborrows.map(|input| input.phi.value).filter(|&phi| seen.insert(phi)));
    }
    inside
}

fn is_write(function: &Function, Operand { user, index }: Operand) -> bool {
    let inst = &function[user];
    match &*inst.opcode {
        "store" | "assign" => index == 1,
        "copy_addr" => index == 1 || inst.has_flag("take"),
        "load" => inst.has_flag("take"),
        "destroy_addr" | "inject_enum_addr" | "is_unique" | "dealloc_stack" => true,
        "apply" | "try_apply" | "begin_apply" => {
            let callee = inst.signature.as_ref().filter(|callee| callee.arguments().count() + 1 == inst.operands.len());
            let slot = callee.zip(index.checked_sub(1)).and_then(|(callee, index)| callee.arguments().nth(index));
            slot.is_some_and(|slot| matches!(slot.convention, Convention::In | Convention::InOut | Convention::Out))
        }
        _ => false,
    }
}

fn access_path(function: &Function, mut address: Value) -> (Value, Path<'_>) {
    let mut path = Vec::new();
    // Code that the entry does not reach may define a value in terms of itself.
    for _ in 0..function.insts.len() {
        let Some(inst) = function.defining_inst(address).filter(|inst| !inst.operands.is_empty()) else { break };
        match &*inst.opcode {
            "struct_element_addr" | "tuple_element_addr" => path.push((inst.members().next(), inst.index())),
            "begin_access" | "mark_uninitialized" => {}
            _ => break,
        }
        address = inst.operands[0];
    }
    path.reverse();
    (address, path)
}
