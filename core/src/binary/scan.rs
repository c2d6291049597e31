//! Finds the frames in one unit, each with the functions that know more about it.

use gimli::{AttributeValue, Unit};

use super::die::Die;
use super::function::{self, is_variable};
use super::sections::Slice;
use super::units::{Tree, Units};
use super::{Error, Share};
use crate::built::{FRAME_VARIABLES, Findings, Function, frame_behind, is_cpp_frame, is_future, poll_function_name};
use crate::debug::Entry;
use crate::prelude::*;

pub fn scan<'a>(units: &Units<'a>, number: usize, unit: Unit<Slice<'a>>) -> Result<Share, Error> {
    let offset = unit.header.offset().0;
    let tree = Tree::new(number, unit)?;
    let mut share = Share { has_debug_info: true, ..Share::default() };
    if tree.nodes.is_empty() {
        return Ok(share);
    }
    let root = Die { units, tree: &tree, index: 0 };
    match root.own_attribute(gimli::DW_AT_language) {
        Some(AttributeValue::Language(gimli::DW_LANG_Rust)) => {
            share.has_rust = true;
            scan_rust(root, &mut share.findings);
        }
        Some(AttributeValue::Language(gimli::DW_LANG_Swift)) => {
            for die in
                tagged(root, gimli::DW_TAG_subprogram).filter(|die| die.own_attribute(gimli::DW_AT_low_pc).is_some())
            {
                share.findings.add_swift_function(&function::read(die));
            }
        }
        _ => scan_cpp(root, &mut share.findings),
    }
    if units.is_damaged() {
        return Err(Error::Damaged(format!("an entry of its debug info cannot be read, near offset {offset:#x}")));
    }
    Ok(share)
}

fn all<'t, 'a>(root: Die<'t, 'a>) -> impl Iterator<Item = Die<'t, 'a>> {
    (0..root.tree.nodes.len() as u32).map(move |index| root.at(index))
}

fn tagged<'t, 'a>(root: Die<'t, 'a>, tag: gimli::DwTag) -> impl Iterator<Item = Die<'t, 'a>> {
    all(root).filter(move |die| die.dwarf_tag() == tag)
}

fn scan_rust(root: Die<'_, '_>, findings: &mut Findings) {
    let mut futures = Vec::new();
    for ty in tagged(root, gimli::DW_TAG_structure_type) {
        // Reading a name takes as long as the name is, and only a struct with variants can be a future.
        if ty.children().next().is_some_and(|first| first.dwarf_tag() == gimli::DW_TAG_variant_part)
            && let Some(name) = ty.own_text(gimli::DW_AT_name).filter(|name| is_future(name))
        {
            futures.push((ty, name));
        }
    }
    let mut namespaces = HashMap::default();
    let mut unpolled = HashSet::default();
    for (future, name) in futures {
        let Some(namespace) = future.parent() else { continue };
        let functions = namespaces.entry(namespace.index).or_insert_with(|| functions_by_name(namespace));
        let polling = functions.get(poll_function_name(name).as_str()).into_iter().flatten();
        let polling: Vec<_> = polling.map(|&die| function::read(die)).collect();
        findings.add_rust(future, &polling);
        if polling.is_empty() && name.starts_with("{async_fn") {
            unpolled.insert(future.key());
        }
    }
    // A library may leave the polling to its users. The `async fn`'s own symbol then says whose method it is.
    for die in tagged(root, gimli::DW_TAG_subprogram).take_while(|_| !unpolled.is_empty()) {
        if let Some(future) = die.own_link(gimli::DW_AT_type).filter(|ty| unpolled.contains(&ty.key()))
            && die.name().and_then(|name| name.split('<').next()) == future.parent().and_then(Entry::name)
        {
            findings.add_rust_maker(future, function::symbol(die));
        }
    }
}

fn functions_by_name<'t, 'a>(namespace: Die<'t, 'a>) -> HashMap<&'a str, Vec<Die<'t, 'a>>> {
    let mut functions: HashMap<&str, Vec<Die<'t, 'a>>> = HashMap::default();
    for die in namespace.children().filter(|child| child.dwarf_tag() == gimli::DW_TAG_subprogram) {
        if let Some(name) = die.name() {
            functions.entry(name).or_default().push(die);
        }
    }
    functions
}

struct CppFrame<'t, 'a> {
    ty: Die<'t, 'a>,
    functions: Vec<Function<'a, Die<'t, 'a>>>,
}

fn scan_cpp(root: Die<'_, '_>, findings: &mut Findings) {
    let mut frames: IndexMap<u64, CppFrame<'_, '_>> = IndexMap::default();
    let mut has_frames = root.units.has_type_units();
    for ty in tagged(root, gimli::DW_TAG_structure_type).filter(|ty| ty.children().next().is_some()) {
        let name = ty.text(gimli::DW_AT_name).unwrap_or("");
        has_frames |= name.ends_with("coro_frame_ty");
        // With type units, the compile unit that has the functions finds its way here.
        if is_cpp_frame(name) && root.dwarf_tag() != gimli::DW_TAG_type_unit {
            frames.insert(ty.key(), CppFrame { ty, functions: Vec::new() });
        }
    }
    if frames.is_empty() && !has_frames {
        return;
    }
    let mut owners = HashSet::default();
    for variable in all(root).filter(|&die| is_variable(die)) {
        if variable.name().is_some_and(|name| FRAME_VARIABLES.contains(&name))
            && let Some(ty) = variable.base().and_then(frame_behind)
            && let Some(owner) = enclosing_function(variable).filter(|owner| owners.insert(owner.index))
        {
            let function = Function { qualified_name: function::qualified_name(owner), ..function::read(owner) };
            frames.entry(ty.key()).or_insert(CppFrame { ty, functions: Vec::new() }).functions.push(function);
        }
    }
    for frame in frames.values() {
        findings.add_cpp(frame.ty, &frame.functions);
    }
}

fn enclosing_function<'t, 'a>(variable: Die<'t, 'a>) -> Option<Die<'t, 'a>> {
    let mut scope = variable.parent()?;
    while scope.dwarf_tag() == gimli::DW_TAG_lexical_block {
        scope = scope.parent()?;
    }
    (scope.dwarf_tag() == gimli::DW_TAG_subprogram).then_some(scope)
}
