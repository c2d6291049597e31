//! What people call a function: its demangled symbol, or else what its debug info says.

use super::names::qualified_name;
use crate::ir::{GlobalId, Md, Module};
use crate::names::{as_written, demangle_for_people, plain_microsoft_name, split_suffix};
use crate::prelude::*;

/// What people call a function. It has no return type, and is the symbol itself only if nothing better is known.
pub fn display_name(module: &Module, function: GlobalId) -> String {
    name_from(module, module.symbol(function), module.subprogram(function))
}

/// The same for a function that may only be left as debug info. The parts of a coroutine have the coroutine's name.
pub fn subprogram_display_name(module: &Module, subprogram: Md) -> Option<String> {
    let symbol = module.md_text(subprogram, "linkageName").or_else(|| module.md_text(subprogram, "name"))?;
    Some(name_from(module, split_suffix(symbol).0, Some(subprogram)))
}

fn name_from(module: &Module, symbol: &str, subprogram: Option<Md>) -> String {
    if let Some(name) = demangle_for_people(symbol) {
        return name;
    }
    // `\01` in front tells LLVM to add no prefix of its own.
    let (mangled, suffix) = split_suffix(symbol.trim_start_matches("\\01"));
    let is_cpp = mangled.starts_with("_Z") || mangled.starts_with('?');
    let from_debug_info =
        if is_cpp { subprogram.and_then(|subprogram| qualified_name(module, subprogram)) } else { None };
    match from_debug_info.or_else(|| plain_microsoft_name(mangled)) {
        Some(name) => as_written(&name) + suffix,
        None => symbol.to_owned(),
    }
}
