//! Whether a module belongs to an optimised build. LLVM shares slots and elides frames by the level of the whole
//! build, whatever a single function's `optnone` says.

use crate::ir::{ConstKind, GlobalId, MdValue, Module};

/// swiftc links this library to every module that it does not optimise, and to no other.
const ONONE_LIBRARY: &str = "-lswiftSwiftOnoneSupport";

pub fn is_optimised_build(module: &Module) -> bool {
    if is_from_swiftc(module) {
        return is_optimised_swift(module);
    }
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

pub fn is_from_swiftc(module: &Module) -> bool {
    module.named_metadata("swift.module.flags").next().is_some()
}

/// swiftc marks the lifetime of each callee's context. Its LLVM then trusts no marker in the function, and shares nothing.
pub fn has_unknown_lifetimes(module: &Module, function: GlobalId) -> bool {
    module.had_stray_lifetimes.contains(&function) && is_from_swiftc(module)
}

fn is_optimised_swift(module: &Module) -> bool {
    for unit in module.named_metadata("llvm.dbg.cu") {
        if module.md_text(unit, "language") == Some("DW_LANG_Swift") {
            return module.md_text(unit, "isOptimized") == Some("true");
        }
    }
    // Apple's linker gets its libraries from metadata, and the others from a section.
    for field in module.named_metadata("llvm.linker.options").flat_map(|option| &module.metadata[option].fields) {
        if matches!(field.value, MdValue::String(text) if &module.names[text] == ONONE_LIBRARY) {
            return false;
        }
    }
    let entries = module.find_global("_swift1_autolink_entries");
    let entries = entries.and_then(|entries| module.globals[entries].variable()?.initializer);
    match entries.map(|entries| &module.constants[entries]) {
        Some(ConstKind::Bytes(bytes)) => !bytes.split(|&byte| byte == 0).any(|it| it == ONONE_LIBRARY.as_bytes()),
        _ => true,
    }
}
