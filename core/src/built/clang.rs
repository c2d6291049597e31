//! clang's frames. Its struct has a member for each slot, but an optimised build names those after their IR types, as in
//! `__int_32_2`. The variables in a slot are the ones whose locations lie at its offset from `__coro_frame`.

use super::CLANG_SUFFIX;
use super::function::{Function, Local};
use super::layout::{self, field, with_cpp_type};
use crate::debug::{Entry, Slot, Tag, TypeView};
use crate::explain::{class_key, written_name};
use crate::frame::{Compiler, Field, Frame, Role};
use crate::names::{as_written, split_suffix, without_template_arguments};
use crate::prelude::*;
use crate::report::{Suspend, SuspendKind};

/// Below this, a size says too little about which variable it is.
const SMALLEST_RECOGNISED: u64 = 16;

struct Variable<'f, 'a, E> {
    local: &'f Local<'a, E>,
    /// In the frame.
    offsets: Vec<u64>,
}

pub fn frame<'a, E: Entry<'a>>(ty: E, functions: &[Function<'a, E>]) -> Option<Frame> {
    let from_function = || functions.iter().find_map(|function| Some(split_suffix(function.symbol?).0));
    let symbol = ty.name()?.strip_suffix(CLANG_SUFFIX).or_else(from_function)?;
    let slots = ty.members();
    let variables = variables(functions);
    let promise = variables.iter().find(|variable| variable.local.name == "__promise").and_then(|it| it.local.ty);
    let promise_offset = promise_offset(&slots, promise);

    let mut fields = Vec::new();
    let mut unnamed = Vec::new();
    for slot in &slots {
        let plain = |role, label| field(role, label, slot.offset, slot.bytes.max(1));
        let first = fields.len();
        match slot.name.unwrap_or("") {
            "__resume_fn" => fields.push(plain(Role::Header, "resume function")),
            "__destroy_fn" => fields.push(plain(Role::Header, "destroy function")),
            "__coro_index" => fields.push(plain(Role::Index, "suspend index")),
            _ if Some(slot.offset) == promise_offset => {
                fields.push(with_cpp_type(plain(Role::Promise, "promise"), promise.unwrap_or(TypeView(slot.ty))));
            }
            _ => {
                fields.extend(named_contents(slot, &variables));
                if fields[first..].iter().all(|field| field.size < slot.bytes) {
                    unnamed.push(slot);
                }
            }
        }
        for field in &mut fields[first..] {
            field.align = slot.entry.align();
        }
    }
    let is_placed = |local: &Local<'a, E>| fields.iter().any(|it| it.name == local.name && it.source == local.place);
    let unplaced: Vec<&Local<'a, E>> = variables.iter().map(|it| it.local).filter(|it| !is_placed(it)).collect();
    for slot in &unnamed {
        fields.push(Field { align: slot.entry.align(), ..unnamed_field(slot, &unnamed, &unplaced) });
    }

    let mut frame = layout::frame(Compiler::Clang, symbol, ty.bytes()?, fields);
    frame.align = ty.align();
    frame.suspends = suspends(functions);
    let source = functions.iter().find_map(|function| function.place.clone()).or_else(|| ty.place());
    layout::name_cpp_frame(&mut frame, functions, source);
    Some(frame)
}

/// The ramp and each continuation declare them all again.
fn variables<'f, 'a, E: Entry<'a>>(functions: &'f [Function<'a, E>]) -> Vec<Variable<'f, 'a, E>> {
    let mut variables = IndexMap::default();
    for function in functions {
        let frame = function.locals.iter().find(|local| local.name == "__coro_frame");
        for local in function.locals.iter().filter(|local| local.name != "__coro_frame") {
            let key = (local.name, local.place.as_ref(), local.bytes());
            let variable = variables.entry(key).or_insert(Variable { local, offsets: Vec::new() });
            variable.offsets.extend(frame.iter().flat_map(|frame| local.offsets_from(frame)));
        }
    }
    variables.into_values().collect()
}

/// The ABI puts it right behind the two pointers, but small fields may fill the gap in front of an over-aligned one.
fn promise_offset<'a, E: Entry<'a>>(slots: &[Slot<'a, E>], promise: Option<TypeView<E>>) -> Option<u64> {
    if let Some(named) = slots.iter().find(|slot| slot.name == Some("__promise")) {
        return Some(named.offset);
    }
    let size = promise.and_then(TypeView::bytes);
    let fits = |slot: &&Slot<'a, E>| TypeView(slot.ty).is_class() && size.is_none_or(|size| size == slot.bytes);
    Some(slots.get(2..)?.iter().find(fits)?.offset)
}

/// Variables whose lives do not overlap may share a slot.
fn named_contents<'a, E: Entry<'a>>(slot: &Slot<'a, E>, variables: &[Variable<'_, 'a, E>]) -> Vec<Field> {
    let mut fields = Vec::new();
    for Variable { local, offsets } in variables {
        let fits = local.bytes().is_none_or(|bytes| bytes <= slot.bytes);
        if offsets.contains(&slot.offset) && fits && !only_refers_to(local, slot) {
            fields.push(variable_field(local, slot));
        }
    }
    if fields.is_empty()
        && !is_made_up(slot)
        && let Some(name) = slot.name
    {
        let mut namesakes = variables.iter().filter(|variable| variable.local.name == name);
        fields.push(match (namesakes.next(), namesakes.next()) {
            (Some(only), None) => variable_field(only.local, slot),
            _ => with_cpp_type(field(Role::Variable, written_name(name), slot.offset, slot.bytes), TypeView(slot.ty)),
        });
    }
    fields
}

/// An optimised build places a reference at the temporary that it is bound to, though it takes no bytes there.
fn only_refers_to<'a, E: Entry<'a>>(local: &Local<'a, E>, slot: &Slot<'a, E>) -> bool {
    let Some(reference) = local.ty.filter(|ty| ty.is_pointer()) else { return false };
    reference.underlying().base().and_then(TypeView::bytes) == Some(slot.bytes) && local.bytes() < Some(slot.bytes)
}

fn variable_field<'a, E: Entry<'a>>(local: &Local<'a, E>, slot: &Slot<'a, E>) -> Field {
    let role = if local.is_parameter { Role::Parameter } else { Role::Variable };
    let plain = field(role, written_name(local.name), slot.offset, local.bytes().unwrap_or(slot.bytes));
    let plain = Field { name: local.name.to_owned(), source: local.place.clone(), ..plain };
    match local.ty {
        Some(ty) => with_cpp_type(plain, ty),
        None => plain,
    }
}

/// Whether its name is just that of its IR type and a number. A pointer's type has lost its name in DWARF.
fn is_made_up<'a, E: Entry<'a>>(slot: &Slot<'a, E>) -> bool {
    let Some((stem, number)) = slot.name.and_then(|name| name.rsplit_once('_')) else {
        return slot.name.is_none_or(|name| name == "__coro_frame");
    };
    let is_pointer = stem == "PointerType" || stem.ends_with("_Ptr");
    let is_numbered = number.parse::<u32>().is_ok();
    slot.name == Some("__coro_frame") || is_numbered && (is_pointer || stem == slot.ty.name().unwrap_or(""))
}

/// `std::basic_string` of `class_std____cxx11__basic_string_0`.
fn class_name(spelling: &str) -> Option<String> {
    let mut rest = ["struct_", "class_", "union_"].iter().find_map(|kind| spelling.strip_prefix(kind))?;
    if let Some((stem, number)) = rest.rsplit_once('_')
        && number.parse::<u32>().is_ok()
    {
        rest = stem;
    }
    let mut name = String::new();
    // A name may itself begin with underscores.
    while let Some(at) = rest.find(|it| it != '_').and_then(|start| Some(start + rest[start..].find("__")?)) {
        name += &rest[..at];
        name += "::";
        rest = &rest[at + 2..];
    }
    Some(class_key(&as_written(&(name + rest))))
}

/// As much as an IR type tells.
fn slot_type<'a, E: Entry<'a>>(slot: &Slot<'a, E>) -> Option<String> {
    let name = slot.ty.name().unwrap_or("");
    if slot.ty.tag() == Tag::Pointer || name.ends_with("_Ptr") {
        return Some("pointer".to_owned());
    }
    match name {
        "__int_1" => Some("bool".to_owned()),
        "__float_" => Some("float".to_owned()),
        "__double_" => Some("double".to_owned()),
        _ => match name.strip_prefix("__int_") {
            Some(bits) => Some(format!("{bits}-bit integer")),
            None => class_name(name).map(|class| if class == "anon" { "lambda".to_owned() } else { class }),
        },
    }
}

fn could_hold<'a, E: Entry<'a>>(slot: &Slot<'a, E>, local: &Local<'a, E>) -> bool {
    let Some(ty) = local.ty.map(TypeView::underlying) else { return false };
    match slot.ty.name().and_then(class_name) {
        Some(class) => {
            ty.bytes().is_none_or(|bytes| bytes == slot.bytes)
                && class_key(&without_template_arguments(&ty.name())) == class
        }
        None => slot.ty.tag() == Tag::Array && ty.0.tag() == Tag::Array && ty.bytes() == Some(slot.bytes),
    }
}

/// The optimiser drops many locations. If just one such variable fits just one slot, the label offers it as likely.
fn unnamed_field<'a, E: Entry<'a>>(slot: &Slot<'a, E>, unnamed: &[&Slot<'a, E>], unplaced: &[&Local<'a, E>]) -> Field {
    let mut fitting = unplaced.iter().filter(|local| slot.bytes >= SMALLEST_RECOGNISED && could_hold(slot, local));
    if let (Some(local), None) = (fitting.next(), fitting.next())
        && unnamed.iter().filter(|other| could_hold(other, local)).count() == 1
    {
        let field = variable_field(local, slot);
        return Field { role: Role::Unknown, label: format!("probably {}", field.label), ..field };
    }
    let is_object = slot.ty.tag() == Tag::Array || TypeView(slot.ty).is_class();
    let (role, label) = if is_object { (Role::Unknown, "unnamed object") } else { (Role::SavedValue, "unnamed value") };
    Field { source_type: slot_type(slot), ..field(role, label, slot.offset, slot.bytes) }
}

/// Those whose labels the optimiser has left.
fn suspends<E>(functions: &[Function<'_, E>]) -> Vec<Suspend> {
    let mut suspends = Vec::new();
    for resume in functions.iter().flat_map(|function| &function.resumes) {
        suspends.push(Suspend {
            number: resume.number,
            is_final: false,
            kind: SuspendKind::Other,
            source: resume.place.clone(),
            place: None,
            source_line: resume.place.as_ref().map(|place| place.line),
            continuation: None,
        });
    }
    suspends.order_by_key(|suspend| suspend.number);
    suspends.dedup_by_key(|suspend| suspend.number);
    suspends
}

#[cfg(test)]
mod tests {
    use super::class_name;

    #[test]
    fn a_class_is_recognised_in_its_members_name() {
        assert_eq!(class_name("class_std____cxx11__basic_string_12").as_deref(), Some("std::basic_string"));
        assert_eq!(class_name("struct_Task__promise_type").as_deref(), Some("Task::promise_type"));
        assert_eq!(class_name("UnknownType"), None);
    }
}
