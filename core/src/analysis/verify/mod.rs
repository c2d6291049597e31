//! Checks that IR is well formed, so that the passes and the emitter may assume it.
//!
//! It refuses nothing that LLVM accepts, and everything that would make a pass panic or print invalid IR.

mod attachments;
mod attributes;
mod calls;
mod control_flow;
mod debug_info;
mod globals;
mod operands;
mod overloads;

pub use debug_info::verify_debug_info;
pub use globals::verify_alias_targets;

use cranelift_entity::EntitySet;

use crate::ir::{AttrList, AttrSet, Body, Const, GlobalId, Md, Module, Name, Type};
use crate::prelude::*;
use crate::source::{Diagnostic, Result};

/// What is wrong, for a caller that knows where.
type Check = core::result::Result<(), String>;

fn require(holds: bool, message: &str) -> Check {
    if holds { Ok(()) } else { Err(message.to_owned()) }
}

/// Checks some of a module's globals.
pub fn verify(module: &Module, globals: impl Iterator<Item = GlobalId>) -> Result<()> {
    let mut verifier = Verifier {
        module,
        constants: EntitySet::new(),
        grounded_aliases: HashSet::default(),
        attrs: HashSet::default(),
        function_attrs: HashSet::default(),
        parameter_attrs: HashSet::default(),
        attachments: HashSet::default(),
        has_error_attribute: module.names.find("swifterror").is_some(),
        operand_types: Vec::new(),
    };
    for id in globals {
        let global = &module.globals[id];
        verifier.global(id).map_err(|message| Diagnostic::error(global.span, message))?;
        if let Some(body) = global.body() {
            verifier.body(id, body)?;
        }
    }
    Ok(())
}

/// Remembers the shared things that it has already found good.
struct Verifier<'a> {
    module: &'a Module,
    constants: EntitySet<Const>,
    /// Those that are known to lead to something other than an alias.
    grounded_aliases: HashSet<GlobalId>,
    attrs: HashSet<(AttrList, Type)>,
    function_attrs: HashSet<AttrSet>,
    parameter_attrs: HashSet<(AttrSet, Type)>,
    attachments: HashSet<(Name, Md)>,
    /// Whether anything in the module could be marked `swifterror`. C++ is spared the search.
    has_error_attribute: bool,
    /// Kept for its memory.
    operand_types: Vec<Type>,
}

impl Verifier<'_> {
    fn body(&mut self, function: GlobalId, body: &Body) -> Result<()> {
        let mut types = core::mem::take(&mut self.operand_types);
        for inst in body.all_insts() {
            let data = &body[inst];
            types.clear();
            for &arg in &data.args {
                types.push(body.type_of(self.module, arg));
            }
            let check = |verifier: &mut Self| {
                verifier.operands(function, data, &types)?;
                verifier.call(function, body, inst, &types)?;
                verifier.attachments(data)
            };
            check(self).map_err(|message| Diagnostic::error(data.span, message))?;
        }
        self.operand_types = types;
        control_flow::verify(self.module, function, body)
    }
}
