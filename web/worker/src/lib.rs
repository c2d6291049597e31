//! The module that the compiler's worker runs. web/glue/worker-module.ts declares its exports for TypeScript.

mod session;

use wasm_bindgen::prelude::*;

#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// For the page, whose own module would otherwise need a second copy of the demanglers.
#[wasm_bindgen]
pub fn demangle(symbol: &str) -> Option<String> {
    coroscope::demangle(symbol)
}

/// Does what `coroscope asm` does, so that the benchmark can compare the two.
#[wasm_bindgen]
pub fn assemble(input: &str) -> Result<String, String> {
    let mut options = coroscope::Options::default();
    options.only_last_stage = true;
    options.only_code = true;
    let assembly = coroscope::compile(input, &options).assembly(coroscope::Scope::Module);
    assembly.map(|listing| listing.text).map_err(|error| error.message)
}
