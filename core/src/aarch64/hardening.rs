//! The protections that a function may ask for and the emitter does not add.

use crate::ir::{GlobalId, Module};
use crate::prelude::*;
use crate::source::Diagnostic;

struct Protection {
    attributes: &'static [&'static str],
    name: &'static str,
}

const MISSING: [Protection; 5] = [
    Protection { attributes: &["ssp", "sspstrong", "sspreq"], name: "stack protector" },
    Protection { attributes: &["probe-stack"], name: "stack probes" },
    Protection { attributes: &["branch-target-enforcement"], name: "branch target identification" },
    Protection { attributes: &["shadowcallstack", "safestack"], name: "shadow stack" },
    Protection { attributes: &["zero-call-used-regs"], name: "zeroing of registers on return" },
];

/// One warning for each kind, at the first function that asks for it.
pub fn missing_protections(module: &Module) -> Vec<Diagnostic> {
    let mut warnings = Vec::new();
    for Protection { attributes, name } in MISSING {
        let asks = |&id: &GlobalId| {
            let is_on = |key| module.text_attr(module.function_attrs(id), key) != Some("false");
            attributes.iter().any(|key| module.function_has(id, key) && is_on(key))
        };
        if let Some(function) = module.globals.definitions().map(|(id, _)| id).find(asks) {
            let message = format!("the assembly has no {name}, which @{} asks for", module.symbol(function));
            warnings.push(Diagnostic::warning(module.globals[function].span, message));
        }
    }
    warnings
}
