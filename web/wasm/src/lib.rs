//! What the site's two WebAssembly modules export.
//!
//! The first is built for size, and runs twice: as the page, and as the worker that compiles for it. The second is
//! built for speed and lacks the page. Its worker takes over once the input is long enough for that to matter.

mod worker;

use wasm_bindgen::prelude::*;

#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[cfg(feature = "page")]
#[wasm_bindgen(js_name = runPage)]
pub fn run_page() {
    coroscope_app::run();
}

/// The examples that the page fetches when they are opened.
#[cfg(feature = "page")]
#[wasm_bindgen(js_name = servedExamples)]
pub fn served_examples() -> Vec<String> {
    use coroscope_engine::examples::{EXAMPLES, Text};
    EXAMPLES.iter().filter_map(|it| if let Text::Served(file) = it.input { Some(file.into()) } else { None }).collect()
}

/// Does what `coroscope asm` does, so that the benchmark can compare the two.
#[cfg(not(feature = "page"))]
#[wasm_bindgen]
pub fn assemble(input: &str) -> Result<String, String> {
    let mut options = coroscope::Options::default();
    options.only_last_stage = true;
    let assembly = coroscope::compile(input, &options).assembly(coroscope::Scope::Module);
    assembly.map(|listing| listing.text).map_err(|error| error.message)
}
