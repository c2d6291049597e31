//! What debug info says about the C++ or Swift source.

use crate::analysis::strip_casts;
use crate::ir::{Body, DebugKind, InstData, Md, Module, Op, Value};
use crate::prelude::*;
use crate::report::SourceVariable;

/// Debug types can be circular in damaged input.
const MAX_TYPE_DEPTH: usize = 16;

/// For each value that a record describes a variable by, the first such variable. Declarations come first.
pub fn variables_by_location(module: &Module, body: &Body) -> HashMap<Value, Md> {
    let (mut declared, mut valued) = (HashMap::default(), HashMap::default());
    for data in body.all_insts().map(|inst| &body[inst]) {
        let Op::Debug(record) = data.op else { continue };
        let table = if record.kind == DebugKind::Value { &mut valued } else { &mut declared };
        if let Some(&location) = data.args.last().filter(|_| !record.is_list) {
            table.entry(strip_casts(module, body, location)).or_insert(record.variable);
        }
    }
    valued.extend(declared);
    valued
}

/// `None` for a variable without a name.
pub fn source_variable(module: &Module, variable: Md) -> Option<SourceVariable> {
    Some(SourceVariable {
        name: module.md_text(variable, "name")?.to_owned(),
        ty: module.md_node(variable, "type").map(|ty| type_name(module, Some(ty), 0)),
        file: module.md_node(variable, "file").and_then(|file| module.md_text(file, "filename")).map(str::to_owned),
        line: line_of(module, variable),
    })
}

/// The line in the function's own source: for inlined code, that of the outermost call.
pub fn source_line(module: &Module, inst: &InstData) -> Option<u32> {
    let callers = core::iter::successors(inst.location, |&location| module.md_node(location, "inlinedAt"));
    line_of(module, callers.take(module.metadata.count()).last()?)
}

fn line_of(module: &Module, md: Md) -> Option<u32> {
    module.md_int(md, "line").and_then(|line| line.try_into().ok()).filter(|&line| line > 0)
}

fn type_name(module: &Module, ty: Option<Md>, depth: usize) -> String {
    let Some(ty) = ty.filter(|_| depth < MAX_TYPE_DEPTH) else { return "void".to_owned() };
    if let Some(name) = module.md_text(ty, "name") {
        return name.to_owned();
    }
    let base = || type_name(module, module.md_node(ty, "baseType"), depth + 1);
    match module.md_text(ty, "tag").unwrap_or("") {
        "DW_TAG_pointer_type" => base() + " *",
        "DW_TAG_reference_type" => base() + " &",
        "DW_TAG_rvalue_reference_type" => base() + " &&",
        "DW_TAG_const_type" => qualified("const", base()),
        "DW_TAG_volatile_type" => qualified("volatile", base()),
        "DW_TAG_array_type" => {
            let ranges =
                module.md_node(ty, "elements").into_iter().flat_map(|elements| module.metadata.children(elements));
            ranges.fold(base(), |name, range| match module.md_int(range, "count") {
                Some(count) => format!("{name}[{count}]"),
                None => name + "[]",
            })
        }
        _ if module.md_kind(ty) == "DISubroutineType" => "function".to_owned(),
        _ if module.md_node(ty, "baseType").is_some() => base(),
        _ => "(unnamed)".to_owned(),
    }
}

fn qualified(qualifier: &str, base: String) -> String {
    if base.ends_with('*') { format!("{base}{qualifier}") } else { format!("{qualifier} {base}") }
}

pub fn is_pointer_variable(module: &Module, variable: Md) -> bool {
    let types = core::iter::successors(module.md_node(variable, "type"), |&ty| module.md_node(ty, "baseType"));
    let mut tags = types.take(MAX_TYPE_DEPTH).map(|ty| module.md_text(ty, "tag").unwrap_or(""));
    let tag = tags.find(|tag| !matches!(*tag, "DW_TAG_typedef" | "DW_TAG_const_type" | "DW_TAG_volatile_type"));
    matches!(tag, Some("DW_TAG_pointer_type" | "DW_TAG_reference_type" | "DW_TAG_rvalue_reference_type"))
}
