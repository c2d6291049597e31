//! Lowers SIL to unsplit LLVM IR with Swift's ABI for 64-bit Arm Linux.
//!
//! A SIL value becomes a list of scalars, so structs and tuples cost nothing and each field that crosses a suspension
//! gets a frame field of its own. Every LLVM instruction keeps the span of the SIL that it came from.

mod abi;
mod builtins;
mod calls;
mod concurrency;
mod enum_layout;
mod enums;
mod function;
mod instructions;
mod layout;
mod literals;
mod memory;
mod scalars;
mod symbols;
mod terminators;
mod yields;

use self::layout::Layouts;
use super::function::{Function, Module};
use crate::ir;
use crate::prelude::*;
use crate::source::{Diagnostic, Result};

const TRIPLE: &str = "aarch64-unknown-linux-gnu";
const DATA_LAYOUT: &str = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128";

/// What the functions of one module share.
struct Unit<'s> {
    sil: &'s Module,
    /// A definition where there is one, else a declaration.
    functions: HashMap<&'s str, &'s Function>,
    /// Those that get a body.
    emitted: HashSet<&'s str>,
    layouts: Layouts<'s>,
    /// The function that makes a tail call, for each type and attributes of callee.
    tail_callers: HashMap<(ir::Type, ir::AttrList), ir::GlobalId>,
}

pub struct Lowered {
    pub module: ir::Module,
    /// These are only declared.
    pub left_out: Vec<LeftOut>,
}

/// A function that is outside the subset.
pub struct LeftOut {
    pub symbol: String,
    pub is_coroutine: bool,
    pub cause: Diagnostic,
}

/// Fails on malformed SIL, and if no function can be lowered.
pub fn lower(sil: &Module) -> Result<Lowered> {
    let mut wanted: Vec<&Function> = Vec::new();
    for function in sil.functions().filter(|function| symbols::has_own_body(function)) {
        wanted.push(function);
    }
    let Lowered { module, mut left_out } = lower_functions(sil, &wanted)?;
    if left_out.is_empty() {
        return Ok(Lowered { module, left_out });
    }
    if left_out.len() == wanted.len() {
        return Err(left_out.swap_remove(0).cause);
    }
    // The first attempt has left linkage and records behind for functions that now belong to someone else.
    let refused: HashSet<String> = left_out.iter().map(|function| function.symbol.clone()).collect();
    wanted.retain(|function| !refused.contains(function.name.as_str()));
    let second = lower_functions(sil, &wanted)?;
    assert!(second.left_out.is_empty(), "whether a function can be lowered does not depend on the others' bodies");
    Ok(Lowered { module: second.module, left_out })
}

fn lower_functions<'s>(sil: &'s Module, wanted: &[&'s Function]) -> Result<Lowered> {
    let mut module = ir::Module::for_target(TRIPLE, DATA_LAYOUT);
    let mut unit = Unit {
        sil,
        functions: sil.functions().map(|function| (function.name.as_str(), &**function)).collect(),
        emitted: wanted.iter().map(|function| function.name.as_str()).collect(),
        layouts: Layouts::new(&sil.declarations),
        tail_callers: HashMap::default(),
    };
    unit.functions.extend(wanted.iter().map(|&function| (function.name.as_str(), function)));
    // Declaring them first keeps them in the order of the text.
    let ids: Vec<_> = wanted.iter().map(|function| unit.declare(&mut module, function, function.span)).collect();
    let mut left_out = Vec::new();
    for (function, id) in wanted.iter().zip(ids) {
        match id.and_then(|id| Ok((id, function::lower(&mut unit, &mut module, function)?))) {
            Ok((id, body)) => module.set_body(id, body),
            Err(cause) if cause.is_unsupported() => {
                let is_coroutine = function.signature.has("async") || !function.signature.yields.is_empty();
                left_out.push(LeftOut { symbol: function.name.clone(), is_coroutine, cause });
            }
            Err(error) => return Err(error),
        }
    }
    Ok(Lowered { module, left_out })
}
