//! The playground. One WebAssembly module runs twice: as the page, and as the worker that compiles for it.
//!
//! [`app::App`] owns all state and side effects. Components read a [`page::Page`] and send [`page::Action`]s.

mod app;
mod clang;
mod compiler;
pub mod components;
mod document;
mod editors;
mod glue;
mod history;
pub mod page;
mod results;
mod worker;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_name = runPage)]
pub fn run_page() {
    yew::Renderer::<app::App>::new().render();
}
