//! The drafts that the browser stores. web/glue/drafts/drafts.ts is the other side.

use js_sys::Promise;
use serde::Deserialize;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::document::{Document, Work};
use crate::glue::{from_js, to_js};

#[wasm_bindgen(js_namespace = ["coroscope", "drafts"])]
extern "C" {
    /// The id of a new draft, which is this tab's own.
    pub fn create() -> String;
    /// Only the tab that made a draft may save to it.
    #[wasm_bindgen(js_name = isOwn)]
    pub fn is_own(id: &str) -> bool;
    /// For a page that is leaving. Whether all that it has saved will be there for the next.
    pub fn secure() -> bool;
    #[wasm_bindgen(catch)]
    pub async fn remove(id: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    pub async fn restore(id: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = list)]
    async fn list_entries() -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = load)]
    async fn load_document(id: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = save)]
    fn start_saving(id: &str, title: &str, is_copy: bool, document: JsValue) -> Promise;
}

#[derive(Clone, PartialEq, Deserialize)]
pub struct Entry {
    pub id: String,
    pub title: String,
    /// Milliseconds since 1970.
    pub saved: f64,
}

/// Newest first. Empty where the browser allows no storage.
pub async fn list() -> Vec<Entry> {
    list_entries().await.ok().and_then(from_js).unwrap_or_default()
}

pub async fn load(id: &str) -> Option<Document> {
    from_js(load_document(id).await.ok()?)
}

/// It starts at once, because the page may be leaving.
pub fn save(id: &str, title: &str, document: &Document) -> JsFuture {
    start_saving(id, title, document.work == Work::Opened, to_js(document)).into()
}
