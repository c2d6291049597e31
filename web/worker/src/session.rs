//! Carries the messages of [`coroscope_engine::protocol`]. web/app/src/compiler.rs is the other side.

use coroscope_engine::protocol::Reply;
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

    /// `text` is `None` if the input is the same as before.
    pub fn answer(&mut self, text: Option<String>, request: JsValue) {
        let request = from_value(request).expect("the page sends only requests");
        self.0.answer(text, request, &mut send);
    }
}
