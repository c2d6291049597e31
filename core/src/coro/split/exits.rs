//! What the ABIs have in common when a function is left.

use super::continuation::Template;
use crate::ir::{Body, Const, Inst, Intrinsic, Module, Op, Value};
use crate::prelude::*;
use crate::transform::cut_after;

/// An unwinding `coro.end` inside a Windows cleanup funclet unwinds straight to the resumer.
pub fn leave_funclet(module: &mut Module, body: &mut Body, end: Inst) {
    let Some((call, bundles)) = body[end].call().and_then(|call| Some((*call, call.bundles?))) else { return };
    if module.bundles[bundles].first().is_some_and(|&(tag, count)| module.names[tag] == *"funclet" && count == 1) {
        let pad = body[end].args[1 + call.arg_count as usize];
        cut_after(module, body, end).terminate(Op::CleanupRet, &[pad], &[]);
    }
}

/// Puts `frame` in place of an async or retcon ramp's `coro.begin`.
pub fn finish_ramp(module: &mut Module, body: &mut Body, template: &Template<'_>, frame: Value) {
    let shape = template.shape;
    template.declare_variables(body, frame, body.after(shape.begin));
    let queries = module.calls_of(body, Intrinsic::CoroIsInRamp).map(|query| (query, Const::TRUE.into()));
    let answers: Vec<(Inst, Value)> = queries.chain([(shape.begin, frame), (shape.id, Const::NONE.into())]).collect();
    body.replace_and_remove(&answers);

    // The optimiser saw no return in the unsplit body, and may have drawn conclusions.
    let mut signature = module.attrs[module.globals[shape.function].attrs()].clone();
    signature.function = module.without_attrs(signature.function, &["noreturn"]);
    signature.result = module.without_attrs(signature.result, &["noalias", "nonnull", "noundef"]);
    module.set_attrs(shape.function, signature);
}
