//! The worker's side: turns messages into calls on a [`Session`]. web/app/src/compiler.rs is the other side.

use coroscope_engine::Session;
use coroscope_engine::protocol::Reply;
use js_sys::Array;
use serde::Serialize;
use serde_wasm_bindgen::{Serializer, from_value, to_value};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

#[wasm_bindgen(js_namespace = coroscope)]
extern "C" {
    /// From web/glue/workers/lay-out.ts.
    #[wasm_bindgen(catch, js_name = layOut)]
    fn lay_out(plan: JsValue) -> Result<JsValue, JsValue>;
    /// From web/glue/workers/compiler-worker.ts.
    fn post(reply: JsValue);
}

fn send(reply: Reply) {
    // Sizes and offsets come from the input, and may be too large for a JavaScript number.
    let serializer = Serializer::new().serialize_large_number_types_as_bigints(true);
    post(reply.serialize(&serializer).unwrap_throw());
}

/// The worker says that it is ready with a first [`Reply::Done`]. A job is the input, or `undefined` if the worker has
/// it already, and then the request.
#[wasm_bindgen(js_name = runWorker)]
pub fn run_worker() {
    std::panic::set_hook(Box::new(|panic| send(Reply::Crashed(panic.to_string()))));
    let mut session = Session::new(|plan| from_value(lay_out(to_value(plan).ok()?).ok()?).ok());
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let job: Array = event.data().unchecked_into();
        let request = from_value(job.get(1)).expect("the page sends only jobs");
        session.answer(job.get(0).as_string(), request, &mut send);
    });
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    scope.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    send(Reply::Done);
}
