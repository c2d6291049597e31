//! What a symbol says about where a function came from.

use super::is_unsplit;
use crate::ir::{GlobalId, Module};
use crate::prelude::*;
use crate::transform::remove_unused_functions;

/// clang calls `await_suspend` through a function with this in its name, and the kind of suspend after it.
pub const AWAIT_SUSPEND_WRAPPER: &str = ".__await_suspend_wrapper__";

/// The coroutine that a symbol was split from, if it looks like a continuation's or a table of them.
pub fn ramp_symbol(symbol: &str) -> Option<&str> {
    fn unnumbered(symbol: &str) -> &str {
        symbol.trim_end_matches(|c: char| c.is_ascii_digit())
    }
    let from_llvm = [".resume", ".destroy", ".cleanup", ".resumers", ".noalloc", ".resume.", ".resumers."]
        .iter()
        .find_map(|suffix| unnumbered(symbol).strip_suffix(suffix));
    let from_swift =
        || ["TQ", "TY"].iter().find_map(|marker| unnumbered(symbol.strip_suffix('_')?).strip_suffix(marker));
    from_llvm.or_else(from_swift)
}

/// A module put together from several dumps can hold a coroutine beside what a later dump had split from it.
pub fn remove_stale_continuations(module: &mut Module) {
    let is_stale = |id: &GlobalId| {
        ramp_symbol(module.symbol(*id))
            .and_then(|ramp| module.find_global(ramp))
            .is_some_and(|ramp| is_unsplit(module, ramp))
    };
    let stale: HashSet<GlobalId> =
        module.globals.ids().filter(|id| !module.globals[*id].is_declaration()).filter(is_stale).collect();
    if !stale.is_empty() {
        remove_unused_functions(module, stale);
    }
}
