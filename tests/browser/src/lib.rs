//! Run by `make test-wasm`.

#![cfg(test)]

mod compiler;
mod components;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
