use cranelift_entity::EntitySet;

use super::simplify_cfg::join_blocks;
use super::{inline_call, locate_calls, why_not_inlinable};
use crate::ir::{Body, GlobalId, Inst, Module};
use crate::prelude::*;
use crate::source::{Remark, RemarkKind};

/// Nested always-inline functions can double the code at every level, so a function stops growing here.
const MAX_INSTRUCTIONS: usize = 1 << 20;

/// Inlines every call of an `alwaysinline` function, and drops the functions that are then unused.
pub fn always_inline(module: &mut Module, remarks: &mut Vec<Remark>) {
    let is_marked =
        |id: GlobalId| module.function_has(id, "alwaysinline") && !module.globals[id].linkage.is_interposable();
    let pinned = module.functions_with_block_addresses();
    let marked: HashSet<GlobalId> =
        module.globals.definitions().map(|(id, _)| id).filter(|id| is_marked(*id) && !pinned.contains(id)).collect();
    if marked.is_empty() {
        return;
    }
    let mut inlined = HashSet::default();
    for caller in callees_first(module) {
        let calls = module.globals[caller].body().map(|body| marked_calls(module, body, &marked)).unwrap_or_default();
        if calls.is_empty() {
            continue;
        }
        module.edit_body(caller, |module, body| {
            // Last first: splitting a block moves only what follows the call.
            for &(call, callee) in calls.iter().rev() {
                let is_too_large = body.inst_capacity() > MAX_INSTRUCTIONS;
                match why_not_inlinable(module, caller, body, call)
                    .or(is_too_large.then_some("the caller has grown too large"))
                {
                    Some(obstacle) => {
                        let message = format!("@{} is not inlined: {obstacle}", module.symbol(callee));
                        remarks.push(Remark::new(
                            RemarkKind::Missed,
                            "always-inline",
                            module.symbol(caller),
                            body[call].span,
                            message,
                        ));
                    }
                    None => {
                        inline_call(module, caller, body, call);
                        inlined.insert(callee);
                    }
                }
            }
            locate_calls(module, caller, body);
            if !pinned.contains(&caller) {
                join_blocks(module, body);
            }
        });
    }
    remove_unused_functions(module, inlined);
}

fn marked_calls(module: &Module, body: &Body, marked: &HashSet<GlobalId>) -> Vec<(Inst, GlobalId)> {
    let calls = body.all_insts().filter_map(|inst| Some((inst, module.callee(&body[inst])?)));
    let is_vetoed = |call: Inst| {
        body[call].call().is_some_and(|call| module.has_attr(module.attrs[call.attrs].function, "noinline"))
    };
    calls.filter(|(call, callee)| marked.contains(callee) && !is_vetoed(*call)).collect()
}

/// The defined functions, each after those that it calls directly, except in a cycle.
pub fn callees_first(module: &Module) -> Vec<GlobalId> {
    let (mut order, mut seen) = (Vec::new(), EntitySet::new());
    let mut stack: Vec<(GlobalId, bool)> = module.globals.definitions().map(|(id, _)| (id, false)).collect();
    stack.reverse();
    while let Some((id, is_finished)) = stack.pop() {
        if is_finished {
            order.push(id);
        } else if let Some(body) = module.globals[id].body().filter(|_| seen.insert(id)) {
            stack.push((id, true));
            let callees = body.all_insts().filter_map(|inst| module.callee(&body[inst]));
            stack.extend(callees.filter(|&callee| !seen.contains(callee)).map(|callee| (callee, false)));
        }
    }
    order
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
    let mut pending: Vec<GlobalId> = globals.ids().filter(|id| !candidates.contains(id)).collect();
    while let Some(id) = pending.pop().filter(|_| !candidates.is_empty()) {
        let operands =
            globals[id].body().into_iter().flat_map(|body| body.all_insts().flat_map(|inst| &body[inst].args));
        for constant in operands.filter_map(|operand| operand.as_const()).chain(globals[id].constants()) {
            module.constants.for_each_global(constant, &mut |used| pending.extend(candidates.take(&used)));
        }
    }
    candidates.into_iter().for_each(|id| module.globals.remove(id));
}
