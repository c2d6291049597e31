//! Whether a module belongs to an optimised build. LLVM shares slots and elides frames by the level of the whole
//! build, whatever a single function's `optnone` says.

use crate::ir::Module;

pub fn is_optimised_build(module: &Module) -> bool {
    // "true" proves nothing, since clang says it under -flto at any level.
    if let Some(unit) = module.named_metadata("llvm.dbg.cu").next()
        && module.md_text(unit, "language").is_some_and(|language| language.contains("C_plus_plus"))
        && module.md_text(unit, "isOptimized") == Some("false")
    {
        return false;
    }
    // Type-based alias information is emitted only for an optimiser.
    if module.names.find("tbaa").is_some() {
        return true;
    }
    // At -O0, clang keeps every function from being inlined unless it must be, and marks most `optnone`.
    let mut has_optnone = false;
    for (function, _) in module.globals.definitions() {
        if !module.function_has(function, "noinline") && !module.function_has(function, "alwaysinline") {
            return true;
        }
        has_optnone |= module.function_has(function, "optnone");
    }
    !has_optnone
}
