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
mod memory;
mod scalars;
mod symbols;
mod terminators;

use self::layout::Layouts;
use super::function::{Function, Module};
use crate::ir;
use crate::prelude::*;
use crate::source::Result;

const TRIPLE: &str = "aarch64-unknown-linux-gnu";
const DATA_LAYOUT: &str = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128";

/// What the functions of one module share.
struct Unit<'s> {
    sil: &'s Module,
    /// A definition where there is one, else a declaration.
    functions: HashMap<&'s str, &'s Function>,
    layouts: Layouts<'s>,
    /// The function that makes a tail call, for each type and attributes of callee.
    tail_callers: HashMap<(ir::Type, ir::AttrList), ir::GlobalId>,
}

pub fn lower(sil: &Module) -> Result<ir::Module> {
    let mut module = ir::Module::for_target(TRIPLE, DATA_LAYOUT);
    let definitions = || sil.functions().filter(|function| symbols::is_emitted(function));
    let functions =
        sil.functions().chain(definitions()).map(|function| (function.name.as_str(), &**function)).collect();
    let mut unit = Unit { sil, functions, layouts: Layouts::new(&sil.declarations), tail_callers: HashMap::default() };
    // Declaring them first keeps them in the order of the text.
    let ids: Vec<_> =
        definitions().map(|function| unit.declare(&mut module, function, function.span)).collect::<Result<_>>()?;
    for (function, id) in definitions().zip(ids) {
        let body = function::lower(&mut unit, &mut module, function)?;
        module.set_body(id, body);
    }
    Ok(module)
}
