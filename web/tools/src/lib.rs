//! What a first result never needs. A worker fetches this module when it does, so none of it counts towards the first
//! load. web/glue/workers/tools-module.ts declares its exports for TypeScript.

mod build;
mod frames;

#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
