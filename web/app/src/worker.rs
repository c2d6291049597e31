//! The worker's side: turns messages into calls on a [`Session`].

use coroscope_engine::Session;
use coroscope_engine::protocol::{Reply, Request};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use crate::glue::{from_js, lay_out, to_js};

#[derive(Serialize, Deserialize)]
pub struct Job {
    /// The input, or `undefined` if the worker has it already.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    pub text: JsValue,
    pub request: Request,
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn send(reply: Reply) {
    // Sizes and offsets come from the input, and may be too large for a JavaScript number.
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_large_number_types_as_bigints(true);
    scope().post_message(&reply.serialize(&serializer).unwrap_throw()).unwrap_throw();
}

/// The worker says that it is ready with a first [`Reply::Done`].
#[wasm_bindgen(js_name = runWorker)]
pub fn run_worker() {
    std::panic::set_hook(Box::new(|panic| send(Reply::Crashed(panic.to_string()))));
    let mut session = Session::new(|plan| from_js(lay_out(to_js(plan)).ok()?));
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let Job { text, request } = from_js(event.data()).expect("the page sends only jobs");
        session.answer(text.as_string(), request, &mut send);
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    send(Reply::Done);
}
