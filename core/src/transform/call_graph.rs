//! Which functions lead to which.

use cranelift_entity::EntitySet;

use crate::ir::{GlobalId, Module};
use crate::prelude::*;

/// The defined functions, each after those that it calls directly, except in a cycle.
pub fn callees_first(module: &Module) -> Vec<GlobalId> {
    let callees_of = |function| module.globals[function].body().map(|_| module.callees(function).iter().copied());
    postorder(module.globals.definitions().map(|(id, _)| id).collect(), callees_of)
}

/// `callees_of` gives `None` for a function that is to be left out.
fn postorder<Callees: Iterator<Item = GlobalId>>(
    roots: Vec<GlobalId>,
    callees_of: impl Fn(GlobalId) -> Option<Callees>,
) -> Vec<GlobalId> {
    let mut order = Vec::new();
    let mut seen = EntitySet::new();
    let mut stack: Vec<(GlobalId, bool)> = roots.into_iter().rev().map(|id| (id, false)).collect();
    while let Some((id, is_finished)) = stack.pop() {
        if is_finished {
            order.push(id);
        } else if seen.insert(id)
            && let Some(callees) = callees_of(id)
        {
            stack.push((id, true));
            stack.extend(callees.filter(|&callee| !seen.contains(callee)).map(|callee| (callee, false)));
        }
    }
    order
}

/// For each defined function, one that stands for all those with which it shares a cycle of direct calls.
pub fn call_cycles(module: &Module) -> HashMap<GlobalId, GlobalId> {
    let mut graph = IndexMap::default();
    for (caller, _) in module.globals.definitions() {
        graph.insert(caller, module.callees(caller).to_vec());
    }
    cycles_of(&graph)
}

/// The same for any graph from callers to callees, by Kosaraju's two walks.
pub fn cycles_of(graph: &IndexMap<GlobalId, Vec<GlobalId>>) -> HashMap<GlobalId, GlobalId> {
    let mut callers: HashMap<GlobalId, Vec<GlobalId>> = HashMap::default();
    for (&caller, callees) in graph {
        for &callee in callees {
            callers.entry(callee).or_default().push(caller);
        }
    }
    let mut leaders = HashMap::default();
    let callees_of = |function| graph.get(&function).map(|callees| callees.iter().copied());
    for leader in postorder(graph.keys().copied().collect(), callees_of).into_iter().rev() {
        let mut pending = vec![leader];
        while let Some(function) = pending.pop() {
            if leaders.try_insert(function, leader).is_ok() {
                pending.extend(callers.get(&function).into_iter().flatten());
            }
        }
    }
    leaders
}

/// Removes those of the candidates that nothing else mentions and that no other module can need.
pub fn remove_unused_functions(module: &mut Module, mut candidates: HashSet<GlobalId>) {
    let globals = &module.globals;
    // A comdat is kept or dropped as a whole.
    let kept_comdats: HashSet<_> =
        globals.ids().filter(|id| !candidates.contains(id)).filter_map(|id| globals[id].comdat).collect();
    candidates.retain(|&id| {
        (globals[id].linkage.is_discardable() || globals[id].is_declaration())
            && globals[id].comdat.is_none_or(|comdat| !kept_comdats.contains(&comdat))
    });
    for id in unused_among(module, candidates) {
        module.globals.remove(id);
    }
}

/// The candidates that no other global leads to.
pub fn unused_among(module: &Module, mut candidates: HashSet<GlobalId>) -> HashSet<GlobalId> {
    let globals = &module.globals;
    let mut pending: Vec<GlobalId> = globals.ids().filter(|id| !candidates.contains(id)).collect();
    while !candidates.is_empty()
        && let Some(id) = pending.pop()
    {
        let mut visit = |constant| {
            module.constants.for_each_global(constant, &mut |used| pending.extend(candidates.take(&used)));
        };
        if let Some(body) = globals[id].body() {
            for inst in body.all_insts() {
                body[inst].args.iter().filter_map(|arg| arg.as_const()).for_each(&mut visit);
            }
        }
        globals[id].constants().for_each(visit);
    }
    candidates
}
