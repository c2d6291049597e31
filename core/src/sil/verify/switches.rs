//! A switch on an enum has each case once, or a default, and gives each block its case's payload.

use super::calls::check_received;
use super::type_identity::Judge;
use super::types::check_member_of;
use crate::prelude::*;
use crate::sil::declarations::DeclarationKind;
use crate::sil::inst::InstData;
use crate::source::Diagnostic;

pub fn check(judge: &Judge<'_>, found: &mut Vec<Diagnostic>) {
    for inst in judge.function.all_insts().map(|inst| &judge.function[inst]) {
        if matches!(&*inst.opcode, "switch_enum" | "switch_enum_addr" | "select_enum" | "select_enum_addr") {
            check_switch(judge, inst, found);
        }
    }
}

fn check_switch(judge: &Judge<'_>, inst: &InstData, found: &mut Vec<Diagnostic>) {
    let Some(ty) = inst.operands.first().and_then(|&value| judge.function[value].ty.as_ref()) else { return };
    let ty = ty.object();
    let mut listed = HashSet::default();
    if let Some(twice) = inst.members().find(|&name| !listed.insert(name)) {
        return found.push(Diagnostic::error(inst.span, format!("the case `{twice}` is listed twice")));
    }
    let Some(declaration) = judge.declarations.instantiate(&ty) else { return };
    if declaration.kind != DeclarationKind::Enum {
        return found
            .push(Diagnostic::error(inst.span, format!("`{}` needs an enum, but `{ty}` is none", inst.opcode)));
    }
    if let Some(error) = check_member_of(judge, inst, &ty) {
        return found.push(error);
    }
    let missing = declaration.members.iter().find(|case| !listed.contains(case.name.as_str()));
    if inst.words().all(|word| word != "default")
        && let Some(case) = missing
    {
        let error =
            Diagnostic::error(inst.span, format!("`{}` leaves out the case `{}` of `{ty}`", inst.opcode, case.name));
        found.push(error.with_help("add that case, or a `default`"));
    }
    // An indirect case passes a box.
    if inst.is("switch_enum") && !declaration.is_opaque {
        for (name, &block) in inst.members().zip(&inst.targets) {
            let Some(case) = declaration.members.iter().find(|case| case.name == name) else { continue };
            found.extend(check_received(judge, inst, block, &case.ty, &format!("the case `{name}` holds")));
        }
    }
}
