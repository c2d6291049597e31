//! Calls agree with their callees' types, and a function's entry and exits with its own.

use super::type_identity::Judge;
use crate::prelude::*;
use crate::sil::function::Block;
use crate::sil::inst::InstData;
use crate::sil::signature::{Signature, Slot};
use crate::sil::types::Type;
use crate::source::Diagnostic;

pub fn check(judge: &Judge<'_>, found: &mut Vec<Diagnostic>) {
    let function = judge.function;
    check_entry(judge, found);
    for inst in function.all_insts().map(|inst| &function[inst]) {
        if let Some(callee) = &inst.signature {
            found.extend(check_callee(judge, inst));
            found.extend(check_manner(&function.signature, inst, callee));
            check_arguments(judge, inst, callee, found);
            if inst.is("try_apply") {
                check_outcomes(judge, inst, callee, found);
            }
        } else if inst.is_terminator() {
            check_exit(judge, inst, found);
        }
    }
}

/// What `count` arguments are passed for. A closure's are its last parameters.
pub fn slots(signature: &Signature, count: usize) -> Vec<&Slot> {
    let all: Vec<&Slot> = signature.arguments().collect();
    all[all.len().saturating_sub(count)..].to_vec()
}

fn check_entry(judge: &Judge<'_>, found: &mut Vec<Diagnostic>) {
    let function = judge.function;
    let arguments = &function[function.layout[0]].arguments;
    for (&argument, slot) in arguments.iter().zip(slots(&function.signature, arguments.len())) {
        let Some(ty) = function[argument].ty.as_ref().filter(|ty| judge.differ(&ty.object(), &slot.ty)) else {
            continue;
        };
        let name = function.describe(argument);
        let wanted = slot.passed_type();
        let message = format!("{name} is a `${ty}`, but the function's type has a `${wanted}` there");
        found.push(Diagnostic::error(function[argument].span, message));
    }
}

/// The type after the call's `:` must be that of the function which it calls.
fn check_callee(judge: &Judge<'_>, inst: &InstData) -> Option<Diagnostic> {
    let reference = judge.function.defining_inst(inst.operands[0]).filter(|it| it.is("function_ref"))?;
    let actual_type = reference.types().next_back()?;
    let written_type = inst.types().next_back()?;
    let plain = |ty: &Type| Signature::new(ty, &[]).filter(|it| it.generics.is_empty() && !it.has("substituted"));
    let actual = plain(actual_type)?;
    let written = plain(written_type)?;
    let differ = |ones: &[Slot], others: &[Slot]| {
        let is_other =
            |(one, other): (&Slot, &Slot)| one.convention != other.convention || judge.differ(&one.ty, &other.ty);
        ones.len() == others.len() && ones.iter().zip(others).any(is_other)
    };
    let is_other = actual.parameters.len() != written.parameters.len()
        || actual.has("async") != written.has("async")
        || actual.error.is_some() != written.error.is_some()
        || differ(&actual.parameters, &written.parameters)
        || differ(&actual.results, &written.results);
    let message = format!("the callee is written as a `${written_type}`, but it is a `${actual_type}`");
    is_other.then(|| Diagnostic::error(inst.span, message).with_label(reference.span, "defined here"))
}

fn is_coroutine(signature: &Signature) -> bool {
    ["yield_once", "yield_once_2", "yield_many"].iter().any(|kind| signature.has(kind))
}

fn check_manner(caller: &Signature, inst: &InstData, callee: &Signature) -> Option<Diagnostic> {
    let (message, help) = match &*inst.opcode {
        "partial_apply" => return None,
        "apply" if callee.error.is_some() && !inst.has_flag("nothrow") => {
            ("`apply` calls a function that may throw", "use `try_apply`, or `apply [nothrow]` if it cannot")
        }
        "try_apply" if callee.error.is_none() => ("`try_apply` calls a function that cannot throw", "use `apply`"),
        "apply" | "try_apply" if is_coroutine(callee) => ("this calls a coroutine", "use `begin_apply`"),
        "begin_apply" if !is_coroutine(callee) => ("`begin_apply` calls a function that does not yield", "use `apply`"),
        _ if callee.has("async") && !caller.has("async") && !inst.has_flag("noasync") => {
            ("this calls an `@async` function from one that is not", "mark the caller `@async`")
        }
        _ => return None,
    };
    Some(Diagnostic::error(inst.span, message).with_help(help))
}

fn check_arguments(judge: &Judge<'_>, inst: &InstData, callee: &Signature, found: &mut Vec<Diagnostic>) {
    if callee.generics.len() != inst.substitutions().len() {
        return;
    }
    let arguments = &inst.operands[1..];
    for (index, (&argument, slot)) in arguments.iter().zip(slots(callee, arguments.len())).enumerate() {
        let receiver = format!("argument {} of the callee is a", index + 1);
        found.extend(judge.expect_passed(inst, argument, &slot.passed_type(), &receiver));
    }
}

fn check_outcomes(judge: &Judge<'_>, inst: &InstData, callee: &Signature, found: &mut Vec<Diagnostic>) {
    let is_opaque = callee.arguments().count() + 1 != inst.operands.len();
    if is_opaque || callee.generics.len() != inst.substitutions().len() {
        return;
    }
    found.extend(check_received(judge, inst, inst.targets[0], &callee.direct_result_type(), "the callee returns"));
    if let Some(error) = &callee.error {
        found.extend(check_received(judge, inst, inst.targets[1], &error.ty, "the callee throws"));
    }
}

/// For the argument that a terminator gives to `block`.
pub fn check_received(
    judge: &Judge<'_>,
    inst: &InstData,
    block: Block,
    given: &Type,
    giver: &str,
) -> Option<Diagnostic> {
    let function = judge.function;
    let &argument = function[block].arguments.first()?;
    let ty = function[argument].ty.as_ref().filter(|ty| judge.differ(ty, given))?;
    let message = format!("{} is a `${ty}`, but {giver} a `${given}`", function.describe(argument));
    Some(Diagnostic::error(function[argument].span, message).with_label(inst.span, "it comes from here"))
}

fn check_exit(judge: &Judge<'_>, inst: &InstData, found: &mut Vec<Diagnostic>) {
    let function = judge.function;
    let own = &function.signature;
    let error = |message: String| Diagnostic::error(inst.span, message).with_label(function.span, "the function");
    match (&*inst.opcode, &own.error) {
        ("return", _) => {
            let is_plain = own.results.iter().all(|slot| !slot.convention.is_indirect());
            if is_plain || !function.has_opaque_results() {
                found.extend(judge.expect(inst, inst.operands[0], &own.direct_result_type(), "the function returns a"));
            }
        }
        ("throw" | "throw_addr", None) => {
            found.push(error("this throws, but the function has no `@error` result".into()))
        }
        ("throw", Some(slot)) => found.extend(judge.expect(inst, inst.operands[0], &slot.ty, "the function throws a")),
        ("yield" | "unwind", _) if !is_coroutine(own) => {
            found.push(error(format!("`{}` is only for a coroutine", inst.opcode)));
        }
        ("yield", _) if inst.operands.len() != own.yields.len() => {
            found.push(error(format!(
                "this yields {}, but the function's type {}",
                inst.operands.len(),
                own.yields.len()
            )));
        }
        ("yield", _) => {
            for (&value, slot) in inst.operands.iter().zip(&own.yields) {
                found.extend(judge.expect_passed(inst, value, &slot.passed_type(), "the function yields a"));
            }
        }
        _ => {}
    }
}
