//! Whether code and its debug info belong together. As in LLVM, a fault here costs only the debug info.

use super::{Check, require};
use crate::ir::{DebugKind, InstData, Md, MdValue, Module, Op};
use crate::prelude::*;
use crate::source::{Diagnostic, Result};

pub fn verify_debug_info(module: &Module) -> Result<()> {
    let mut checker = Checker { module, owners: HashMap::default(), outermost: HashMap::default() };
    let mut taken = HashSet::default();
    for (function, body) in module.globals.definitions() {
        let subprogram = module.subprogram(function);
        if subprogram.is_some_and(|md| module.md_kind(md) != "DISubprogram" || !taken.insert(md)) {
            return Err(Diagnostic::warning(
                module.globals[function].span,
                "a function's `!dbg` must be a DISubprogram of its own",
            ));
        }
        for data in body.all_insts().map(|inst| &body[inst]) {
            checker.instruction(subprogram, data).map_err(|message| Diagnostic::warning(data.span, message))?;
        }
    }
    Ok(())
}

struct Checker<'a> {
    module: &'a Module,
    /// The subprogram that each scope lies in.
    owners: HashMap<Md, Option<Md>>,
    /// For each call that was inlined, the last of the calls around it.
    outermost: HashMap<Md, Md>,
}

impl Checker<'_> {
    fn instruction(&mut self, subprogram: Option<Md>, data: &InstData) -> Check {
        let module = self.module;
        let loop_hints = module
            .attachment(data.attachments, "llvm.loop")
            .into_iter()
            .flat_map(|hints| module.metadata.children(hints));
        for location in data.location.into_iter().chain(loop_hints.filter(|&hint| module.md_kind(hint) == "DILocation"))
        {
            require(module.md_kind(location) == "DILocation", "`!dbg` must be a DILocation")?;
            let owner = self.outermost(location).and_then(|outermost| self.owner(outermost));
            require(
                owner.is_some() && (subprogram.is_none() || owner == subprogram),
                "this location lies in another function",
            )?;
        }
        let could_be_inlined = |callee| {
            module.subprogram(callee).is_some()
                && module.globals[callee].body().is_some()
                && !module.globals[callee].linkage.is_interposable()
        };
        require(
            data.location.is_some() || subprogram.is_none() || !module.callee(data).is_some_and(could_be_inlined),
            "this call needs a `!dbg` location",
        )?;

        let Op::Debug(record) = data.op else { return Ok(()) };
        let wanted = if record.kind == DebugKind::Label { "DILabel" } else { "DILocalVariable" };
        require(module.md_kind(record.variable) == wanted, "this record names no variable or label")?;
        require(
            record.expression.is_none_or(|expression| is_expression(module, expression)),
            "this record has no valid DIExpression",
        )?;
        let location = data.location.ok_or("this record needs a location")?;
        require(
            self.owner(record.variable) == self.owner(location),
            "this record's variable and location lie in different functions",
        )
    }

    /// `None` if the calls make a circle.
    fn outermost(&mut self, location: Md) -> Option<Md> {
        let mut calls = Vec::new();
        let mut last = location;
        while let Some(call) = self.module.md_node(last, "inlinedAt") {
            if calls.len() > self.module.metadata.count() {
                return None;
            }
            last = self.outermost.get(&call).copied().unwrap_or_else(|| {
                calls.push(call);
                call
            });
        }
        self.outermost.extend(calls.into_iter().map(|call| (call, last)));
        Some(last)
    }

    /// `None` if the scopes around `node` end without a subprogram, or make a circle.
    fn owner(&mut self, node: Md) -> Option<Md> {
        let module = self.module;
        let mut passed = Vec::new();
        let mut scope = module.md_node(node, "scope");
        let owner = loop {
            let Some(current) = scope else { break None };
            if let Some(&known) = self.owners.get(&current) {
                break known;
            }
            // A circle comes back to this entry.
            self.owners.insert(current, None);
            passed.push(current);
            if module.md_kind(current) == "DISubprogram" {
                break Some(current);
            }
            scope = module.md_node(current, "scope");
        };
        for scope in passed {
            self.owners.insert(scope, owner);
        }
        owner
    }
}

fn is_expression(module: &Module, md: Md) -> bool {
    let is_step = |value: MdValue| matches!(value, MdValue::Int(_) | MdValue::Word(_));
    module.md_kind(md) == "DIExpression"
        && module.metadata[md].fields.iter().all(|field| field.key.is_none() && is_step(field.value))
}
