//! Reads the linked dumps, and makes up for what a dump of one function leaves unsaid.

use super::Extent;
use super::dumps::Dumps;
use super::link::{CLANGS_OWN, UNKNOWN_NODE, link};
use super::prepare::FLAT_LOCATIONS;
use super::printed::words;
use crate::ir::{Attachments, Body, DebugKind, GlobalId, Md, MdValue, Module, Op};
use crate::prelude::*;
use crate::text::{self, Token, bare_name, is_unsplit_coroutine};

/// The kind of attachment on a call that came into a coroutine with an inlined function.
pub const INLINED_CALL: &str = "inlined";

pub struct Mended {
    pub ir: String,
    /// The coroutines in it that the optimiser never dumped.
    pub undumped: Vec<String>,
}

/// The error says what could not be read.
pub fn module_from(printed: &str, extent: Extent) -> Result<Mended, String> {
    let dumps = Dumps::new(printed).ok_or("it printed no module")?;
    let mut module = text::read(&link(&dumps, extent)).map_err(|error| error.message)?.module;
    let name = module.names.intern(UNKNOWN_NODE);
    let unknown = module.metadata.named.shift_remove(&name).expect("the linker names the unknown node")[0];

    let mut undumped = Vec::new();
    for global in module.globals.ids().collect::<Vec<_>>() {
        let attachments = module.globals[global].attachments;
        module.globals[global].attachments = without_unknown(&mut module, attachments, unknown);
        if module.globals[global].body().is_none() {
            continue;
        }
        module.edit_body(global, |module, body| mend_body(module, global, body, unknown));
        let attrs = module.without_attrs(module.function_attrs(global), &[FLAT_LOCATIONS]);
        module.set_function_attrs(global, attrs);

        let symbol = &module.symbol(global).to_owned();
        if let Some(dump) = dumps.unsplit(symbol) {
            mark_inlined_calls(
                &mut module,
                global,
                dumps.before.globals.get(symbol.as_str()).copied().unwrap_or(""),
                unknown,
            );
            text::settle_calls(&mut module, global, &|callee| dumps.ramp_at(callee, dump.moment));
        } else if dumps.before.globals.get(symbol.as_str()).is_some_and(|text| is_unsplit_coroutine(text)) {
            undumped.push(symbol.to_owned());
        }
    }
    Ok(Mended { ir: text::print_module(&module, &module.globals).text, undumped })
}

fn mend_body(module: &mut Module, function: GlobalId, body: &mut Body, unknown: Md) {
    let subprogram = module.subprogram(function);
    for inst in body.all_insts().collect::<Vec<_>>() {
        let data = &mut body[inst];
        data.attachments = without_unknown(module, data.attachments, unknown);
        let mut scope = subprogram;
        let is_useless = match data.op {
            Op::Debug(record) => {
                scope = module.md_node(record.variable, "scope");
                record.variable == unknown || matches!(record.kind, DebugKind::Assign { id, .. } if id == unknown)
            }
            _ => {
                let declares_scope = |callee| module.symbol(callee) == "llvm.experimental.noalias.scope.decl";
                module.callee(data).is_some_and(declares_scope)
            }
        };
        if is_useless {
            body.remove(inst);
        } else if data.location == Some(unknown) {
            // The optimiser makes a location where it merges code from several lines.
            data.location = scope.map(|scope| no_line(module, scope));
        }
    }
}

/// Inlined code has the place of its call, so only the coroutine as it was before tells which calls are its own.
fn mark_inlined_calls(module: &mut Module, coroutine: GlobalId, before: &str, empty: Md) {
    let mentions = words(before).filter(|word| word.token == Token::Global);
    let own: HashSet<&str> = mentions.map(|word| bare_name(word.text)).collect();
    module.edit_body(coroutine, |module, body| {
        for inst in body.all_insts().collect::<Vec<_>>() {
            let symbol = module.callee(&body[inst]).map(|callee| module.symbol(callee));
            let symbol = symbol.map(|symbol| symbol.strip_suffix(CLANGS_OWN).unwrap_or(symbol));
            if symbol.is_some_and(|symbol| !symbol.starts_with("llvm.") && !own.contains(symbol)) {
                body[inst].attachments = module.with_attachment(body[inst].attachments, INLINED_CALL, Some(empty));
            }
        }
    });
}

fn no_line(module: &mut Module, scope: Md) -> Md {
    let location = module.make_node("DILocation", &[("line", MdValue::Int(0)), ("scope", MdValue::Node(scope))]);
    module.metadata.add(location)
}

/// All that we lose are hints. `coro.outside.frame` is an order, and its node is empty as the unknown one is.
fn without_unknown(module: &mut Module, attachments: Attachments, unknown: Md) -> Attachments {
    let mut kept = module.metadata[attachments].to_vec();
    kept.retain(|&(kind, node)| node != unknown || module.names.is(kind, "coro.outside.frame"));
    module.metadata.attachments(&kept)
}
