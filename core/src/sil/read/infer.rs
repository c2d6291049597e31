//! Fills in what the text leaves out: the types of values that no use annotates, and the ownership of results.

use alloc::rc::Rc;

use crate::prelude::*;
use crate::sil::declarations::{Declarations, Triviality};
use crate::sil::function::{Function, Inst, Module};
use crate::sil::graph::control_flow;
use crate::sil::ownership::Ownership;
use crate::sil::result_types::result_types;
use crate::sil::signature::Signature;
use crate::sil::table::Takes;

pub fn infer(module: &mut Module) {
    let declarations = module.declarations.clone();
    for function in module.functions().filter(|function| function.has_ownership() && function.has_body()) {
        observe_triviality(function, &declarations);
    }
    for function in module.functions_mut().filter(|function| function.has_body()) {
        let function = Rc::make_mut(function);
        let cfg = control_flow(function);
        let unreachable = function.layout.iter().filter(|&&block| !cfg.is_reachable(block));
        let order = cfg.reverse_postorder().iter().chain(unreachable);
        let insts: Vec<Inst> = order.flat_map(|&block| function[block].insts.iter().copied()).collect();
        let has_ownership = function.has_ownership();
        for inst in insts {
            infer_types(function, inst, &declarations);
            if has_ownership {
                function.infer_ownership(inst, &declarations);
            }
        }
    }
}

/// A parameter's convention shows whether an imported type is trivial.
fn observe_triviality(function: &Function, declarations: &Declarations) {
    for &argument in &function[function.layout[0]].arguments {
        let Some(ty) = function[argument].ty.as_ref().filter(|ty| !ty.is_function()) else { continue };
        let is_trivial = function[argument].ownership == Ownership::None;
        declarations.observe(ty, if is_trivial { Triviality::Trivial } else { Triviality::Managed });
    }
}

fn infer_types(function: &mut Function, inst: Inst, declarations: &Declarations) {
    let data = &mut function[inst];
    if data.spec.takes(0) == Takes::Argument {
        let callee_type = data.types().next_back().cloned();
        data.signature = callee_type.as_ref().and_then(|ty| Signature::new(ty, data.substitutions())).map(Rc::new);
        let callee = data.operands[0];
        function[callee].ty = function[callee].ty.take().or(callee_type);
    }
    if function[inst].results.iter().all(|&result| function[result].ty.is_some()) {
        return;
    }
    let types = result_types(function, &function[inst], declarations).unwrap_or_default();
    for (result, ty) in function[inst].results.clone().into_iter().zip(types) {
        function[result].ty.get_or_insert(ty);
    }
}
