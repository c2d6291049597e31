//! Ties instructions to the values that they use and to the source lines that they came from.

use crate::ir::{Body, Globals, Md, Module, Op, Value};
use crate::prelude::*;
use crate::report::{Mention, SourceLine};

pub fn mentions(module: &Module, body: &Body) -> Vec<Mention> {
    let mut mentions = Vec::new();
    for inst in body.all_insts() {
        let values = core::iter::once(Value::Inst(inst)).chain(body[inst].args.iter().copied());
        let names = values.filter_map(|value| body.name_of(value));
        mentions.extend(names.map(|name| Mention { value: module.names[name].to_owned(), span: body[inst].span }));
    }
    mentions
}

pub fn source_lines(module: &Module, globals: &Globals) -> Vec<SourceLine> {
    let mut lines = Vec::new();
    for (id, body) in globals.definitions() {
        let Some(subprogram) = module.attachment(globals[id].attachments, "dbg") else { continue };
        let main_file = module.md_node(subprogram, "unit").and_then(|unit| file_name(module, unit));
        if file_name(module, subprogram) != main_file {
            continue;
        }
        let header = (globals[id].span, Some(subprogram));
        let insts = body.all_insts().flat_map(|inst| {
            let location = body[inst].location.map(|location| outermost(module, location));
            // A stack slot has no location of its own, but the record that declares its variable has.
            let slot = body[inst].args.first().and_then(|arg| arg.as_inst());
            let declared = slot.filter(|&slot| body[inst].is_debug() && matches!(body[slot].op, Op::Alloca { .. }));
            core::iter::once(inst).chain(declared).map(move |inst| (body[inst].span, location))
        });
        lines.extend(core::iter::once(header).chain(insts).filter_map(|(span, location)| {
            let line = u32::try_from(module.md_int(location?, "line")?).ok().filter(|&line| line > 0)?;
            Some(SourceLine { span, line })
        }));
    }
    lines
}

/// Without its folders, which clang spells differently for a compile unit and for the functions in it.
fn file_name(module: &Module, scope: Md) -> Option<&str> {
    module.md_text(module.md_node(scope, "file")?, "filename")?.rsplit('/').next()
}

/// The call that inlined code stands for. Bounded, because damaged metadata can form a circle.
fn outermost(module: &Module, location: Md) -> Md {
    const DEEPEST_INLINING: usize = 1000;
    let chain = core::iter::successors(Some(location), |&location| module.md_node(location, "inlinedAt"));
    chain.take(DEEPEST_INLINING).last().unwrap_or(location)
}
