//! The page's WebAssembly module. It holds no compiler: that is web/worker.

#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    coroscope_app::run();
}
