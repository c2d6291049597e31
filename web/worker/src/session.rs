//! Carries the messages of [`coroscope_engine::protocol`]. web/app/src/compiler.rs is the other side.

use coroscope_engine::protocol::{Reply, Request, Want};
use serde::Serialize;
use serde_wasm_bindgen::{Serializer, from_value, to_value};
use wasm_bindgen::prelude::*;

// From web/glue/workers/compiler-worker.ts.
#[wasm_bindgen(js_namespace = coroscope)]
extern "C" {
    #[wasm_bindgen(catch, js_name = layOut)]
    fn lay_out(plan: JsValue) -> Result<JsValue, JsValue>;
    fn post(reply: JsValue);
}

fn send(reply: Reply) {
    // Sizes and offsets come from the input, and may be too large for a JavaScript number.
    let serializer = Serializer::new().serialize_large_number_types_as_bigints(true);
    post(reply.serialize(&serializer).unwrap_throw());
}

fn read_request(request: JsValue) -> Request {
    from_value(request).expect("the page sends only requests")
}

#[wasm_bindgen]
pub struct Session(coroscope_engine::Session);

#[wasm_bindgen]
impl Session {
    /// Tells the page that it is ready, with a first [`Reply::Done`].
    pub fn start() -> Self {
        std::panic::set_hook(Box::new(|panic| send(Reply::Crashed(panic.to_string()))));
        send(Reply::Done);
        Self(coroscope_engine::Session::new(|plan| from_value(lay_out(to_value(plan).ok()?).ok()?).ok()))
    }

    /// Whether `layOut` must be there first. Its library is no part of the first load.
    #[wasm_bindgen(js_name = drawsGraphs)]
    pub fn draws_graphs(&self, request: JsValue) -> bool {
        read_request(request).wants.iter().any(|want| matches!(want, Want::Flow { .. } | Want::States))
    }

    /// `text` is `None` if the input is the same as before.
    pub fn answer(&mut self, text: Option<String>, request: JsValue) {
        self.0.answer(text, read_request(request), &mut send);
    }
}
