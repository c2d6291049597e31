//! `update-borrowed-from`: sets the reborrow flags, and gives each guaranteed phi its `borrowed … from`.
//!
//! ```text
//! bb1(%2 : @guaranteed $C):        bb1(%2 : @reborrow $C):
//!   end_borrow %2            =>      %3 = borrowed %2 from (%0)
//!                                    end_borrow %3
//! ```

use super::borrows::{Borrows, Handovers, handovers};
use super::function::{Function, Value, ValueData};
use super::graph::{Graph, Phi};
use super::inst::{InstData, Piece};
use super::ownership::{Ownership, Use};
use crate::prelude::*;

/// The updated function, if anything was out of date.
pub fn update(function: &Function) -> Option<Function> {
    let graph = Graph::new(function);
    let phis: Vec<Phi> = graph.phis().filter(|phi| function[phi.value].ownership == Ownership::Guaranteed).collect();
    let flags = missing_reborrow_flags(&graph, &phis);
    if flags.is_empty() && is_up_to_date(&graph, &phis) {
        return None;
    }
    let mut updated = function.clone();
    for phi in flags {
        updated[phi].is_reborrow = true;
    }
    remove(&mut updated);
    insert(&mut updated, &phis);
    Some(updated)
}

fn is_up_to_date(graph: &Graph<'_>, phis: &[Phi]) -> bool {
    let recorded = Borrows::recorded(graph);
    let computed = Borrows::computed(graph);
    phis.iter().all(|&Phi { value, .. }| {
        let listed = recorded.of_phi(value);
        let needed = computed.of_phi(value);
        let is_bypassed = graph.uses(value).iter().any(|operand| !graph.function[operand.user].is("borrowed"));
        recorded.is_listed(value)
            && !is_bypassed
            && listed.len() == needed.len()
            && needed.iter().all(|outer| listed.contains(outer))
    })
}

/// A phi is a reborrow if its scope is ended, or handed to a reborrow. A flag is never cleared, since a scope that
/// runs into a dead end needs no `end_borrow`.
fn missing_reborrow_flags(graph: &Graph<'_>, phis: &[Phi]) -> IndexSet<Value> {
    let function = graph.function;
    let is_ended = |phi: &Phi| {
        graph.uses_through_borrowed(phi.value).any(|at| matches!(function.use_kind(at), Use::EndBorrow | Use::Reborrow))
    };
    let handovers = if phis.is_empty() { Handovers::default() } else { handovers(function) };
    let mut pending: Vec<Phi> =
        phis.iter().copied().filter(|phi| is_ended(phi) || outlives_base_of_input(graph, &handovers, *phi)).collect();
    let mut missing = IndexSet::default();
    while let Some(phi) = pending.pop() {
        let data = &function[phi.value];
        if data.ownership == Ownership::Guaranteed && !data.is_reborrow && missing.insert(phi.value) {
            pending.extend(
                graph
                    .inputs(phi)
                    .filter_map(|input| graph.phi(function.through_borrowed(function.used(input.operand)))),
            );
        }
    }
    missing
}

/// A borrow that is passed beside the value that it borrows can only go on as a reborrow, even if it is never ended.
fn outlives_base_of_input(graph: &Graph<'_>, handovers: &Handovers, phi: Phi) -> bool {
    let function = graph.function;
    graph.inputs(phi).any(|input| {
        let borrow = function.defining_inst(function.used(input.operand)).filter(|inst| inst.is("begin_borrow"));
        let base = borrow.map(|borrow| function.through_borrowed(borrow.operands[0]));
        base.is_some_and(|base| handovers.contains_key(&(input.operand.user, base)))
    })
}

/// Takes out every `borrowed … from`, for a pass that rearranges phis.
pub fn remove(function: &mut Function) {
    let mut replacements = HashMap::default();
    for block in function.layout.clone() {
        let mut insts = core::mem::take(&mut function[block].insts);
        insts.retain(|&inst| {
            let data = &function[inst];
            let stands_for_argument = data.is("borrowed") && function.defining_inst(data.operands[0]).is_none();
            if stands_for_argument {
                replacements.extend(data.results.iter().map(|&result| (result, data.operands[0])));
            }
            !stands_for_argument
        });
        function[block].insts = insts;
    }
    function.replace_uses(&replacements);
}

fn insert(function: &mut Function, phis: &[Phi]) {
    let graph = Graph::new(function);
    let borrows = Borrows::computed(&graph);
    let lists: Vec<Vec<Value>> = phis.iter().map(|phi| [&[phi.value], borrows.of_phi(phi.value)].concat()).collect();
    let pieces = [Piece::Space, Piece::TypedOperand, Piece::word(" from "), Piece::OperandList];
    let mut replacements = HashMap::default();
    let mut added = Vec::new();
    for phi in phis {
        let like = ValueData { attributes: String::new(), ..function[phi.value].clone() };
        let data = InstData::new("borrowed", pieces.to_vec(), Vec::new(), like.span);
        let (inst, result) = function.define(InstData { forwarding: Ownership::Guaranteed, ..data }, like);
        function[phi.block].insts.insert(0, inst);
        replacements.insert(phi.value, result);
        added.push(inst);
    }
    // The new instructions get their operands last, because these name the phis themselves.
    function.replace_uses(&replacements);
    for (inst, operands) in added.into_iter().zip(lists) {
        function[inst].operands = operands;
    }
}
