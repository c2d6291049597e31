//! Marks up the front end's IR, so that a dump of a single function can be understood.
//!
//! A dump of the whole module for each coroutine would cost coroutines times module size. A dump of one function is
//! cheap, but it names debug info by numbers that it does not define, and that differ from dump to dump. So each
//! coroutine gets its debug nodes attached to its header:
//!
//! ```text
//! define ptr @f() #0 "no-inline-line-tables" !dbg !10 !pin !11 !pin !12 {
//! ```
//!
//! Every dump prints that list in its own numbers, which makes it a table from one dump to another. The attribute
//! gives inlined code the place of its call, so that the list stays complete. Neither changes the optimiser's work.

use alloc::collections::{BTreeMap, BTreeSet};
use core::fmt::Write;

use super::printed::{Printed, first_line, node_numbers, words};
use super::record::{call_site, number_after};
use crate::coro::AWAIT_SUSPEND_WRAPPER;
use crate::prelude::*;
use crate::text::{Token, bare_name, function_symbol};

pub const PIN: &str = "!pin";
pub const FLAT_LOCATIONS: &str = "no-inline-line-tables";

pub struct Prepared {
    pub ir: String,
    /// The functions to dump.
    pub watched: Vec<String>,
}

pub fn has_coroutine(ir: &str) -> bool {
    ir.contains("call token @llvm.coro.id(")
}

/// LLVM prints some orders of uses outside functions that it cannot read again.
pub fn without_global_use_lists(ir: &str) -> String {
    ir.split_inclusive('\n').filter(|line| !line.starts_with("uselistorder")).collect()
}

/// The promise is in an attribute group, which the dump of a function does not show.
pub fn elidable_calls(ir: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut calls: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    if !ir.contains("coro_elide_safe") {
        return calls;
    }
    let module = Printed::new(ir);
    let mut groups = HashSet::default();
    for group in module.attribute_groups.iter().filter(|group| group.contains("coro_elide_safe")) {
        groups.extend(group.split(' ').nth(1));
    }
    for (&caller, definition) in module.globals.iter().filter(|(_, definition)| has_coroutine(definition)) {
        let lines: Vec<&str> = definition.lines().collect();
        for (index, line) in lines.iter().enumerate().skip(1) {
            if words(line).any(|word| groups.contains(word.text))
                && let Some(callee) = function_symbol(line)
            {
                // An `invoke` ends on the next line.
                let location = lines[index..].iter().take(2).find_map(|line| location_of(line));
                let node = location.and_then(|number| module.nodes.get(number as usize)).copied().unwrap_or("");
                let site = call_site(callee, number_after(node, "line: "), number_after(node, "column: "));
                calls.entry(caller.to_owned()).or_default().insert(site);
            }
        }
    }
    calls
}

pub fn for_dumping(ir: &str) -> Prepared {
    let module = Printed::new(ir);
    let mut marked = String::with_capacity(ir.len() + ir.len() / 8);
    let mut copied = 0;
    let mut coroutines = Vec::new();
    for (&symbol, &definition) in &module.globals {
        if definition.starts_with("define ") && has_coroutine(definition) {
            let start = definition.as_ptr().addr() - ir.as_ptr().addr();
            marked += &ir[copied..start];
            write_marked_header(&mut marked, &module, definition);
            copied = start + first_line(definition).len();
            coroutines.push(symbol);
        }
    }
    marked += &ir[copied..];

    let mut watched = without_copies(&module, local_functions_reached(&module, &coroutines));
    for symbol in coroutines {
        watched.push(symbol.to_owned());
        watched.push(format!("{symbol}.noalloc"));
    }
    Prepared { ir: marked, watched }
}

fn write_marked_header(out: &mut String, module: &Printed<'_>, definition: &str) {
    let header = first_line(definition).trim_end().trim_end_matches('{');
    match words(header).find(|word| word.token == Token::AttributeGroup) {
        Some(group) => {
            let (before, after) = header.split_at(group.range.end);
            _ = write!(out, "{before} \"{FLAT_LOCATIONS}\"{after}");
        }
        None => *out += header,
    }
    for number in debug_nodes(definition) {
        // A trap has a made-up inlined function. LLVM allows no location inside an attachment.
        if module.nodes.get(number as usize).is_some_and(|node| !node.contains("inlinedAt:")) {
            _ = write!(out, "{PIN} !{number} ");
        }
    }
    out.push('{');
}

/// The locations, variables and labels of a function's code.
fn debug_nodes(definition: &str) -> IndexSet<u32> {
    let mut nodes = IndexSet::default();
    for line in definition.lines().skip(1).map(str::trim_start) {
        if line.starts_with("#dbg_") || line.contains("call void @llvm.dbg.") {
            nodes.extend(node_numbers(line));
        } else {
            nodes.extend(location_of(line));
        }
    }
    nodes
}

fn location_of(instruction: &str) -> Option<u32> {
    node_numbers(instruction.rsplit_once(", !dbg ")?.1).next()
}

/// What the optimiser learns about these can decide a frame, and it deletes them once it has inlined them.
fn local_functions_reached<'a>(module: &Printed<'a>, coroutines: &[&'a str]) -> Vec<&'a str> {
    let mut reached: IndexSet<&str> = coroutines.iter().copied().collect();
    let mut local = Vec::new();
    let mut next = 0;
    while let Some(&symbol) = reached.get_index(next) {
        next += 1;
        let Some(&definition) = module.globals.get(symbol) else { continue };
        if definition.starts_with("define internal ") || definition.starts_with("define private ") {
            local.push(symbol);
        }
        for word in words(definition) {
            if word.token == Token::Global {
                reached.insert(bare_name(word.text));
            }
        }
    }
    local
}

/// Each dump costs LLVM a look at every function, and most local functions are wrappers of which there are many
/// copies. The first and the last of a kind stand for the rest; two, in case one is never used.
fn without_copies(module: &Printed<'_>, symbols: Vec<&str>) -> Vec<String> {
    let mut kept = Vec::new();
    let mut kinds: IndexMap<String, Vec<&str>> = IndexMap::default();
    for symbol in symbols {
        match wrapper_kind(symbol, module.globals[symbol]) {
            Some(kind) => kinds.entry(kind).or_default().push(symbol),
            None => kept.push(symbol.to_owned()),
        }
    }
    for copies in kinds.values() {
        kept.extend([copies[0], copies[copies.len() - 1]].map(str::to_owned));
    }
    kept
}

/// The code of a function through which clang calls an `await_suspend`, without its name and debug info.
pub fn wrapper_kind(symbol: &str, definition: &str) -> Option<String> {
    if !symbol.contains(AWAIT_SUSPEND_WRAPPER) {
        return None;
    }
    let mut kind = String::new();
    for word in words(definition) {
        let is_own_name = word.token == Token::Global && bare_name(word.text) == symbol;
        if word.token != Token::MetadataNumber && !is_own_name {
            kind += word.text;
            kind.push(' ');
        }
    }
    Some(kind)
}
