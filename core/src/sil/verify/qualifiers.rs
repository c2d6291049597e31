//! What `[ossa]` forbids or must be told: no counting of references by hand, and a word on each load, store and parameter.

use super::calls::slots;
use super::type_identity::Judge;
use crate::prelude::*;
use crate::sil::declarations::Triviality;
use crate::sil::inst::InstData;
use crate::sil::ownership::Ownership;
use crate::sil::signature::Convention;
use crate::source::Diagnostic;

pub fn check(judge: &Judge<'_>, found: &mut Vec<Diagnostic>) {
    let function = judge.function;
    let arguments = &function[function.layout[0]].arguments;
    for (&argument, slot) in arguments.iter().zip(slots(&function.signature, arguments.len())) {
        let is_counted = matches!(slot.convention, Convention::Owned | Convention::Guaranteed)
            && judge.declarations.triviality(&slot.ty) == Triviality::Managed;
        if is_counted && function[argument].ownership == Ownership::None {
            let name = function.describe(argument);
            let wanted = Ownership::of_convention(slot.convention);
            let message = format!("{name} has no ownership, but the function's type gives it as {wanted}");
            found.push(Diagnostic::error(function[argument].span, message).with_help(format!("mark it `@{wanted}`")));
        }
    }
    found.extend(function.all_insts().filter_map(|inst| check_inst(judge, &function[inst])));
}

fn check_inst(judge: &Judge<'_>, inst: &InstData) -> Option<Diagnostic> {
    let forbidden = |help: &str| {
        Some(Diagnostic::error(inst.span, format!("`{}` has no place in `[ossa]`", inst.opcode)).with_help(help))
    };
    let qualifiers = match &*inst.opcode {
        "strong_retain" | "retain_value" | "unowned_retain" | "strong_retain_unowned" => {
            return forbidden("use `copy_value`");
        }
        "strong_release" | "release_value" | "unowned_release" => return forbidden("use `destroy_value`"),
        "load" => ["copy", "take"],
        "store" => ["init", "assign"],
        _ => return None,
    };
    let value = &judge.function[inst.operands[0]];
    let ty = value.ty.as_ref()?.object();
    let is_qualified = qualifiers.iter().any(|qualifier| inst.has_flag(qualifier));
    let choices = format!("`[{}]` or `[{}]`", qualifiers[0], qualifiers[1]);
    let message = match judge.declarations.triviality(&ty) {
        Triviality::Trivial if is_qualified => {
            format!("`${ty}` is trivial, so this `{}` must be `[trivial]`", inst.opcode)
        }
        // A case without a payload may be stored as trivial.
        Triviality::Managed if !is_qualified && (inst.is("load") || value.ownership != Ownership::None) => {
            format!("`${ty}` is not trivial, so this `{}` must be {choices}", inst.opcode)
        }
        _ if !is_qualified && !inst.has_flag("trivial") => {
            format!("in `[ossa]`, a `{}` must be `[trivial]`, {choices}", inst.opcode)
        }
        _ => return None,
    };
    Some(Diagnostic::error(inst.span, message))
}
