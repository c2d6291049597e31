//! The types that an instruction gives its results.

use super::declarations::Declarations;
use super::function::Function;
use super::inst::InstData;
use super::signature::{Convention, Signature};
use super::table::ResultType;
use super::types::{Type, attribute, group, list};
use crate::prelude::*;

/// One for each result. `None` where only the annotations on their uses can tell.
pub fn result_types(function: &Function, inst: &InstData, declarations: &Declarations) -> Option<Vec<Type>> {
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

pub fn member_type(inst: &InstData, owner: &Type, declarations: &Declarations) -> Option<Type> {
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
