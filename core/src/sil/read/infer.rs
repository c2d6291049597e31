//! Fills in what the text leaves out: the types of values that no use annotates, and the ownership of results.

use alloc::rc::Rc;

use crate::prelude::*;
use crate::sil::declarations::{Declarations, Triviality};
use crate::sil::function::{Function, Inst, Module};
use crate::sil::graph::control_flow;
use crate::sil::inst::InstData;
use crate::sil::ownership::Ownership;
use crate::sil::signature::{Convention, Signature};
use crate::sil::table::{ResultType, Takes};
use crate::sil::types::{Type, attribute, group, list};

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

fn result_types(function: &Function, inst: &InstData, declarations: &Declarations) -> Option<Vec<Type>> {
    let operand = |index: usize| function[*inst.operands.get(index)?].ty.clone();
    let only = match inst.spec.result {
        ResultType::NoResult | ResultType::Terminator | ResultType::Annotated => return None,
        ResultType::Fixed(text) => Type::new(text),
        ResultType::First => inst.types().next()?.clone(),
        ResultType::Last => inst.types().next_back()?.clone(),
        ResultType::AddressOfFirst => inst.types().next()?.address(),
        ResultType::AddressOfLast => inst.types().next_back()?.address(),
        ResultType::Operand(index) => operand(index)?,
        ResultType::Pointee => operand(0)?.object(),
        ResultType::Member => member_type(inst, &operand(0)?, declarations)?,
        ResultType::MemberAddress => member_type(inst, &operand(0)?, declarations)?.address(),
        ResultType::Parts => return declarations.parts(&operand(0)?),
        ResultType::Tuple => match inst.types().next() {
            Some(labelled) => labelled.clone(),
            None => Type::tuple(&(0..inst.operands.len()).map(operand).collect::<Option<Vec<_>>>()?),
        },
        ResultType::Call => call_type(inst.signature.as_ref()?, inst.operands.len() - 1),
        ResultType::Yields => {
            let yields = inst.signature.as_ref()?.yields.iter().map(|slot| slot.passed_type());
            return Some(yields.chain(["Builtin.SILToken", "*Builtin.SILToken"].map(Type::new)).collect());
        }
        ResultType::Closure => closure_type(inst)?,
    };
    Some(vec![only])
}

fn call_type(callee: &Signature, argument_count: usize) -> Type {
    // With opaque values nothing is passed for an `@out` result.
    let is_opaque = argument_count == callee.parameters.len();
    let returned = callee.results.iter().filter(|slot| is_opaque || slot.convention != Convention::Out);
    let types =
        returned.map(|slot| if slot.convention == Convention::Out { slot.ty.clone() } else { slot.passed_type() });
    Type::tuple(&types.collect::<Vec<_>>())
}

fn member_type(inst: &InstData, owner: &Type, declarations: &Declarations) -> Option<Type> {
    match inst.members().next() {
        Some(name) => Some(declarations.instantiate(owner)?.members.into_iter().find(|member| member.name == name)?.ty),
        None => owner.box_fields().or_else(|| declarations.parts(owner))?.into_iter().nth(inst.index()?),
    }
}

/// Known only for a callee that is not generic.
fn closure_type(inst: &InstData) -> Option<Type> {
    let mut text = String::from(if inst.has_flag("on_stack") { "@noescape " } else { "" });
    let context = if inst.has_flag("callee_guaranteed") { "guaranteed" } else { "owned" };
    let mut pattern = String::new();
    let mut rest = inst.types().next_back()?.text();
    while let Some((name, after)) = attribute(rest) {
        if !name.starts_with("convention")
            && !name.starts_with("callee_")
            && !matches!(name, "noescape" | "substituted")
        {
            text.extend(["@", name, " "]);
        }
        rest = after;
        if name == "substituted" {
            let (names, after) = group(rest, '<')?;
            pattern = format!("@substituted <{names}> ");
            rest = after;
        }
    }
    let (parameters, results) = group(rest, '(')?;
    let parameters: Vec<&str> = list(parameters).collect();
    let kept = parameters[..(parameters.len() + 1).checked_sub(inst.operands.len())?].join(", ");
    Some(Type::new(&format!("{text}@callee_{context} {pattern}({kept}) {results}")))
}
