//! What debug info says about the C++ or Swift source.

use super::{SourceType, Variable};
use crate::analysis::strip_casts;
use crate::ir::{Body, DebugKind, InstData, Md, Module, Op, Value};
use crate::prelude::*;
use crate::report::SourceVariable;

/// For each value that a record describes a variable by, the first such variable. Declarations come first.
pub fn variables_by_location(module: &Module, body: &Body) -> HashMap<Value, Md> {
    let mut declared = HashMap::default();
    let mut valued = HashMap::default();
    for data in body.all_insts().map(|inst| &body[inst]) {
        let Op::Debug(record) = data.op else { continue };
        let table = if record.kind == DebugKind::Value { &mut valued } else { &mut declared };
        if !record.is_list
            && let Some(&location) = data.args.last()
        {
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
        ty: module.md_node(variable, "type").map(|ty| SourceType::new(module, ty).plain_name()),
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

pub fn is_pointer_variable(module: &Module, variable: Md) -> bool {
    Variable::new(module, variable).and_then(Variable::ty).is_some_and(SourceType::is_pointer)
}

/// A `const` global with a constructor is not a constant to the IR.
pub fn is_declared_const(module: &Module, global: crate::ir::GlobalId) -> bool {
    let described = module.attachment(module.globals[global].attachments, "dbg");
    let ty = described.and_then(|described| module.md_node(module.md_node(described, "var")?, "type"));
    ty.is_some_and(|ty| super::SourceType::new(module, ty).is_const())
}
