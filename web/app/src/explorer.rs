//! The page's side of web/glue/workers/frames-worker.ts, which is started only when there are saved frames or a binary.

use coroscope_engine::explore::{self, Answer, Question};
use js_sys::{Array, JsString, Uint8Array};
use serde::Deserialize;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::File;
use yew::Callback;

use crate::compiler::Thread;
use crate::glue;

const UNREADABLE: &str = "the reader’s reply could not be read";

/// What the worker made, or why it could not.
pub type Reply = Result<JsValue, String>;

fn start(on_reply: &Callback<Reply>) -> Thread {
    let on_message = on_reply.reform(|data: JsValue| match data.dyn_ref::<Array>() {
        Some(failure) => Err(failure.get(0).as_string().unwrap_or_default()),
        None => Ok(data),
    });
    Thread::new(glue::start_frames_worker(), on_message, on_reply.reform(Err))
}

/// As web/tools/src/frames.rs has it.
#[derive(Deserialize)]
pub struct Reading {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    pub frames: JsString,
    pub gaps: Vec<String>,
}

pub fn reading(reply: JsValue) -> Result<Reading, String> {
    glue::from_js(reply).ok_or_else(|| UNREADABLE.to_owned())
}

/// The reply is a [`Reading`]. A binary gets a worker of its own, whose memory goes with it.
pub fn read_binary(file: &File, on_reply: &Callback<Reply>) -> Thread {
    let thread = start(on_reply);
    thread.post(file);
    thread
}

/// Saved frames stay JavaScript strings: they may be far larger than the page's own memory should become.
#[derive(Default)]
pub struct Explorer {
    thread: Option<Thread>,
    on_reply: Callback<Reply>,
    current: Option<JsString>,
    pinned: Option<JsString>,
    worker_has_current: bool,
    worker_has_pinned: bool,
    asked: Option<Question>,
    is_waiting: bool,
}

impl Explorer {
    pub fn new(on_reply: Callback<Reply>) -> Self {
        Self { on_reply, ..Self::default() }
    }

    pub fn current(&self) -> Option<&JsString> {
        self.current.as_ref()
    }

    pub fn pinned(&self) -> Option<&JsString> {
        self.pinned.as_ref()
    }

    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    pub fn open(&mut self, frames: Option<JsString>) {
        if frames.is_none() || self.is_waiting {
            self.stop();
        }
        self.current = frames;
        self.worker_has_current = false;
        self.asked = None;
    }

    pub fn pin(&mut self, frames: Option<JsString>) {
        self.pinned = frames;
        self.worker_has_pinned = false;
        self.asked = None;
    }

    fn stop(&mut self) {
        self.thread = None;
        self.worker_has_current = false;
        self.worker_has_pinned = false;
        self.is_waiting = false;
    }

    /// One question at a time: whoever gets an answer asks again, in case the page has moved on.
    pub fn ask(&mut self, question: Question) {
        if self.current.is_none() || self.is_waiting || self.asked.as_ref() == Some(&question) {
            return;
        }
        let current = if self.worker_has_current { JsValue::UNDEFINED } else { self.current.clone().into() };
        let pinned = match &self.pinned {
            _ if self.worker_has_pinned => JsValue::UNDEFINED,
            Some(frames) => frames.into(),
            None => JsValue::NULL,
        };
        let bytes = Uint8Array::from(&explore::encode(&question)[..]);
        self.thread.get_or_insert_with(|| start(&self.on_reply)).post(&Array::of3(&bytes, &current, &pinned));
        self.worker_has_current = true;
        self.worker_has_pinned = true;
        self.asked = Some(question);
        self.is_waiting = true;
    }

    pub fn receive(&mut self, reply: Reply) -> Result<Answer, String> {
        self.is_waiting = false;
        let bytes = reply.inspect_err(|_| self.stop())?.unchecked_into::<Uint8Array>();
        explore::decode(&bytes.to_vec()).ok_or_else(|| UNREADABLE.to_owned())
    }
}
