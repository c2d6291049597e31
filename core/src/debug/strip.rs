use crate::ir::{GlobalId, MdValue, Module};
use crate::prelude::*;

/// Removes all debug info, which is what LLVM does with a module whose debug info is invalid.
pub fn strip(module: &mut Module) {
    let names = &module.names;
    module.metadata.named.retain(|&name, _| !names[name].starts_with("llvm.dbg."));
    for id in module.globals.ids().collect::<Vec<GlobalId>>() {
        module.globals[id].attachments = module.without_attachments(module.globals[id].attachments, &["dbg"]);
        if module.globals[id].body().is_none() {
            continue;
        }
        module.edit_body(id, |module, body| {
            for inst in body.all_insts().collect::<Vec<_>>() {
                let data = &mut body[inst];
                let is_location = |value| matches!(value, MdValue::Node(md) if module.md_kind(md) == "DILocation");
                let loop_hints = module.attachment(data.attachments, "llvm.loop");
                let locates_loop = loop_hints
                    .is_some_and(|hints| module.metadata[hints].fields.iter().any(|field| is_location(field.value)));
                let kinds = ["DIAssignID", "heapallocsite", if locates_loop { "llvm.loop" } else { "" }];
                (data.location, data.attachments) = (None, module.without_attachments(data.attachments, &kinds));
                if data.is_debug() {
                    body.remove(inst);
                }
            }
        });
    }
}
