//! What web/glue/main.ts offers, and the conversions across that boundary.

use js_sys::JsString;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, Worker};

#[wasm_bindgen(js_namespace = coroscope)]
extern "C" {
    pub type Editor;

    #[wasm_bindgen(constructor)]
    pub fn new(label: &str, hint: &str, highlighter: JsValue, listeners: JsValue) -> Editor;
    #[wasm_bindgen(method, getter)]
    pub fn element(this: &Editor) -> HtmlElement;
    #[wasm_bindgen(method, getter)]
    pub fn length(this: &Editor) -> u32;
    /// It stays a JavaScript string: a large input need not be copied into the page's own memory.
    #[wasm_bindgen(method)]
    pub fn text(this: &Editor) -> JsString;
    #[wasm_bindgen(method)]
    pub fn load(this: &Editor, text: &JsString);
    #[wasm_bindgen(method)]
    pub fn replace(this: &Editor, text: &JsString);
    #[wasm_bindgen(method)]
    pub fn breakpoints(this: &Editor) -> Vec<u32>;
    #[wasm_bindgen(method, js_name = showBreakpoints)]
    pub fn show_breakpoints(this: &Editor, lines: Vec<u32>);
    #[wasm_bindgen(method)]
    pub fn rehighlight(this: &Editor, is_cpp: bool);
    #[wasm_bindgen(method)]
    pub fn light(this: &Editor, lines: JsValue);
    #[wasm_bindgen(method, js_name = showScopes)]
    pub fn show_scopes(this: &Editor, scopes: JsValue);
    #[wasm_bindgen(method, js_name = showProblems)]
    pub fn show_problems(this: &Editor, problems: JsValue);
    #[wasm_bindgen(method)]
    pub fn reveal(this: &Editor, line: u32);

    #[wasm_bindgen(js_name = startCompilerWorker)]
    pub fn start_compiler_worker() -> Worker;
    #[wasm_bindgen(js_name = startClangWorker)]
    pub fn start_clang_worker() -> Worker;
    #[wasm_bindgen(js_name = startFramesWorker)]
    pub fn start_frames_worker() -> Worker;
    /// `examples` are the files that are fetched only when they are opened.
    #[wasm_bindgen(js_name = keepForOffline)]
    pub fn keep_for_offline(examples: Vec<String>);
    #[wasm_bindgen(catch, js_name = fetchExample)]
    pub async fn fetch_example(file: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = keepFocus)]
    pub fn keep_focus();
    pub fn demangle(symbol: &str) -> Option<String>;
    pub fn download(name: &str, text: &str);
    #[wasm_bindgen(js_name = download)]
    pub fn download_string(name: &str, text: &JsString);
    #[wasm_bindgen(js_name = measureUntilPainted)]
    pub fn measure_until_painted(start: f64);
}

pub fn to_js(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).expect("the page's numbers fit JavaScript's")
}

pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Option<T> {
    serde_wasm_bindgen::from_value(value).ok()
}

/// Milliseconds since the page opened.
pub fn now() -> f64 {
    gloo_utils::window().performance().map_or(0.0, |performance| performance.now())
}

/// Whether the browser let the text onto the clipboard.
pub async fn copy(text: &str) -> bool {
    let clipboard = gloo_utils::window().navigator().clipboard();
    // There is no clipboard outside a secure context.
    !clipboard.is_undefined() && wasm_bindgen_futures::JsFuture::from(clipboard.write_text(text)).await.is_ok()
}
