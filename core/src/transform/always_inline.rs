use super::simplify_cfg::join_blocks;
use super::{callees_first, inline_call, locate_calls, remove_unused_functions, why_not_inlinable};
use crate::ir::{Body, GlobalId, Inst, Module};
use crate::prelude::*;
use crate::source::{Remark, RemarkKind};

/// Nested always-inline functions can double the code at every level, so a function stops growing here.
const MAX_INSTRUCTIONS: usize = 1 << 20;
/// Many functions may each call the largest, so this bounds what is copied in all.
const MAX_COPIED: usize = 1 << 22;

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
    let mut copied = 0;
    for caller in callees_first(module) {
        if !module.callees(caller).iter().any(|callee| marked.contains(callee)) {
            continue;
        }
        let calls = marked_calls(module, module.globals[caller].body().expect("it makes calls"), &marked);
        if calls.is_empty() {
            continue;
        }
        module.edit_body(caller, |module, body| {
            // Last first: splitting a block moves only what follows the call.
            for &(call, callee) in calls.iter().rev() {
                let is_too_large = body.inst_capacity() > MAX_INSTRUCTIONS;
                match why_not_inlinable(module, caller, body, call)
                    .or(is_too_large.then_some("the caller has grown too large"))
                    .or((copied > MAX_COPIED).then_some("the module has grown too large"))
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
                        copied += module.globals[callee].body().expect("only definitions are marked").inst_capacity();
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
