//! Each operand has the type that its instruction takes, and the type that is written beside it.

use super::type_identity::Judge;
use crate::prelude::*;
use crate::sil::declarations::DeclarationKind;
use crate::sil::function::{Annotation, Definition};
use crate::sil::inst::{InstData, Piece};
use crate::sil::result_types::{member_type, result_types};
use crate::sil::types::Type;
use crate::source::Diagnostic;

pub fn check(judge: &Judge<'_>, found: &mut Vec<Diagnostic>) {
    let function = judge.function;
    found.extend(function.annotations.iter().filter_map(|annotation| check_annotation(judge, annotation)));
    for inst in function.all_insts().map(|inst| &function[inst]) {
        found.extend(check_addresses(judge, inst));
        match &*inst.opcode {
            "br" | "cond_br" => check_branch(judge, inst, found),
            "store" | "assign" | "store_borrow" | "copy_addr" => found.extend(check_store(judge, inst)),
            "struct" => check_struct(judge, inst, found),
            "enum" => found.extend(check_enum(judge, inst)),
            "struct_extract"
            | "struct_element_addr"
            | "unchecked_enum_data"
            | "unchecked_take_enum_data_addr"
            | "init_enum_data_addr"
            | "inject_enum_addr" => found.extend(check_member(judge, inst)),
            "tuple_extract" | "tuple_element_addr" => found.extend(check_element(judge, inst)),
            _ => {}
        }
    }
}

fn check_annotation(judge: &Judge<'_>, Annotation { value, ty, span }: &Annotation) -> Option<Diagnostic> {
    let function = judge.function;
    let data = &function[*value];
    let mut defined = None;
    if let Definition::Result(inst) = data.definition {
        let index = function[inst].results.iter().position(|result| result == value)?;
        defined =
            result_types(function, &function[inst], judge.declarations).and_then(|all| all.into_iter().nth(index));
    }
    let actual = defined.iter().chain(&data.ty).find(|actual| judge.differ(actual, ty))?;
    let message = format!("{} is written as a `${ty}`, but it is a `${actual}`", function.describe(*value));
    Some(Diagnostic::error(*span, message).with_label(data.span, "defined here"))
}

fn check_addresses(judge: &Judge<'_>, inst: &InstData) -> Option<Diagnostic> {
    let (index, wants_address) = match &*inst.opcode {
        "load"
        | "load_borrow"
        | "destroy_addr"
        | "copy_addr"
        | "begin_access"
        | "struct_element_addr"
        | "tuple_element_addr"
        | "switch_enum_addr"
        | "inject_enum_addr" => (0, true),
        "store" | "assign" | "store_borrow" => (1, true),
        "copy_value" | "destroy_value" | "begin_borrow" | "move_value" | "struct_extract" | "tuple_extract"
        | "switch_enum" | "destructure_struct" | "destructure_tuple" => (0, false),
        _ => return None,
    };
    let value = *inst.operands.get(index)?;
    let ty = judge.function[value].ty.as_ref().filter(|ty| ty.is_address() != wants_address)?;
    let wanted = if wants_address { "an address" } else { "a value, not an address" };
    let message = format!("`{}` needs {wanted}, but {} is a `${ty}`", inst.opcode, judge.function.describe(value));
    Some(Diagnostic::error(inst.span, message).with_label(judge.function[value].span, "defined here"))
}

fn check_branch(judge: &Judge<'_>, inst: &InstData, found: &mut Vec<Diagnostic>) {
    let function = judge.function;
    if inst.is("cond_br") {
        found.extend(judge.expect(inst, inst.operands[0], &Type::new("Builtin.Int1"), "a condition is a"));
    }
    for (edge, &target) in inst.targets.iter().enumerate() {
        for (&value, &phi) in inst.operands[inst.edge_operands(edge)].iter().zip(&function[target].arguments) {
            let Some(wanted) = &function[phi].ty else { continue };
            let receiver = format!("the block argument {} is a", function.describe(phi));
            let error = judge.expect(inst, value, wanted, &receiver);
            found.extend(error.map(|error| error.with_label(function[phi].span, "received here")));
        }
    }
}

fn check_store(judge: &Judge<'_>, inst: &InstData) -> Option<Diagnostic> {
    let [source, destination] = inst.operands[..] else { return None };
    let address = judge.function[destination].ty.as_ref()?;
    let name = judge.function.describe(destination);
    if inst.is("copy_addr") {
        judge.expect(inst, source, address, &format!("the destination {name} is a"))
    } else {
        judge.expect(inst, source, &address.object(), &format!("{name} holds a"))
    }
}

fn check_struct(judge: &Judge<'_>, inst: &InstData, found: &mut Vec<Diagnostic>) {
    let Some(ty) = inst.types().next() else { return };
    let Some(declaration) = judge.declarations.instantiate(ty).filter(|it| it.has_known_members) else { return };
    if declaration.members.len() != inst.operands.len() {
        let fields = declaration.members.len();
        let given = inst.operands.len();
        let message = format!("`{ty}` has {fields} stored properties, but this gives {given}");
        return found.push(Diagnostic::error(inst.span, message));
    }
    for (&value, field) in inst.operands.iter().zip(&declaration.members) {
        found.extend(judge.expect(inst, value, &field.ty, &format!("the property `{}` is a", field.name)));
    }
}

fn check_enum(judge: &Judge<'_>, inst: &InstData) -> Option<Diagnostic> {
    let ty = inst.types().next()?;
    if let Some(error) = check_member_of(judge, inst, ty) {
        return Some(error);
    }
    judge.declarations.instantiate(ty).filter(|declaration| !declaration.is_opaque)?;
    let payload = member_type(inst, ty, judge.declarations)?;
    judge.expect(inst, *inst.operands.first()?, &payload, &format!("the case `{}` holds a", inst.members().next()?))
}

fn check_member(judge: &Judge<'_>, inst: &InstData) -> Option<Diagnostic> {
    check_member_of(judge, inst, &judge.function[*inst.operands.first()?].ty.as_ref()?.object())
}

/// Every member that the instruction names must be one of this type's.
pub fn check_member_of(judge: &Judge<'_>, inst: &InstData, ty: &Type) -> Option<Diagnostic> {
    let declaration = judge.declarations.instantiate(ty)?;
    let (path, _) = judge.declarations.resolve(ty).nominal()?;
    let paths = inst.pieces.iter().filter_map(|piece| if let Piece::Member(path) = piece { Some(path) } else { None });
    for (written, name) in paths.zip(inst.members()) {
        let owner = written.trim_start_matches('#').split('!').next()?.rsplit('.').nth(1)?.trim_matches('`');
        let is_foreign = path.rsplit('.').next() != Some(owner)
            && judge.declarations.kind_of(owner).is_some_and(|kind| kind != DeclarationKind::Alias);
        let is_missing = declaration.has_known_members && declaration.members.iter().all(|it| it.name != name);
        if is_foreign || is_missing {
            let what = if declaration.kind == DeclarationKind::Enum { "case" } else { "stored property" };
            return Some(Diagnostic::error(inst.span, format!("`{written}` is not a {what} of `{ty}`")));
        }
    }
    None
}

fn check_element(judge: &Judge<'_>, inst: &InstData) -> Option<Diagnostic> {
    let ty = judge.function[*inst.operands.first()?].ty.as_ref()?.object();
    let count = ty.elements().filter(|elements| elements.len() != 1)?.len();
    let index = inst.index().filter(|&index| index >= count)?;
    Some(Diagnostic::error(inst.span, format!("`{ty}` has no element {index}")))
}
