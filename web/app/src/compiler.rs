//! The page's side of the worker: one job at a time, of which only the newest is worth waiting for.

use coroscope_engine::protocol::{Part, Reply, Request};
use gloo_events::EventListener;
use js_sys::{Array, JsString};
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{ErrorEvent, MessageEvent, Worker};
use yew::Callback;

use crate::glue::{self, from_js, now, to_js};

/// A run that has taken this long is stopped when its input changes. A shorter one costs less to wait for than a
/// new worker does.
const PATIENCE_MS: f64 = 250.0;

/// A worker that ends when it is dropped.
pub struct Thread {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Thread {
    pub fn new(worker: Worker, on_message: Callback<JsValue>, on_error: Callback<String>) -> Self {
        let messages = EventListener::new(&worker, "message", move |event| {
            on_message.emit(event.unchecked_ref::<MessageEvent>().data())
        });
        let errors = EventListener::new(&worker, "error", move |event| {
            on_error.emit(event.dyn_ref().map_or_else(|| "its script did not load".to_owned(), ErrorEvent::message));
        });
        Self { worker, _listeners: [messages, errors] }
    }

    pub fn post(&self, message: &JsValue) {
        self.worker.post_message(message).unwrap_throw();
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Starting,
    Idle,
    Running { since: f64 },
}

/// What a reply means for the page.
pub enum Event {
    Working(String),
    /// `asked_at` is when the page asked, and `is_current` whether it has not asked again since.
    Answered {
        parts: Vec<Part>,
        asked_at: f64,
        is_current: bool,
    },
    /// The worker died twice on the same input. `parts` are those that it finished first.
    Crashed {
        parts: Vec<Part>,
        cause: String,
    },
}

#[derive(Default)]
pub struct Compiler {
    thread: Option<(Thread, State)>,
    on_reply: Callback<Reply>,
    text: Option<JsString>,
    worker_has_text: bool,
    request: Request,
    /// When the request was made, if the worker has yet to be given it.
    waiting_since: Option<f64>,
    running_asked_at: f64,
    parts: Vec<Part>,
    has_retried: bool,
}

impl Compiler {
    pub fn new(on_reply: Callback<Reply>) -> Self {
        Self { on_reply, ..Self::default() }
    }

    /// Asks unless nothing has changed, and says whether it did. `text` is `None` if the input is the same.
    pub fn ask(&mut self, text: Option<JsString>, request: Request) -> bool {
        if text.is_none() && request == self.request {
            return false;
        }
        let is_outdated = text.is_some() || request.options != self.request.options;
        if is_outdated && self.is_slow() || request.document != self.request.document && self.is_running() {
            self.stop();
        }
        if let Some(text) = text {
            (self.text, self.worker_has_text) = (Some(text), false);
        }
        (self.request, self.has_retried) = (request, false);
        self.run();
        true
    }

    pub fn is_slow(&self) -> bool {
        matches!(self.thread, Some((_, State::Running { since })) if now() - since > PATIENCE_MS)
    }

    fn is_running(&self) -> bool {
        matches!(self.thread, Some((_, State::Running { .. })))
    }

    /// Runs the latest request, again if need be.
    pub fn run(&mut self) {
        self.waiting_since = Some(now());
        self.dispatch();
    }

    pub fn stop(&mut self) {
        (self.thread, self.worker_has_text, self.waiting_since) = (None, false, None);
        self.parts.clear();
    }

    fn dispatch(&mut self) {
        let (thread, state) = self.thread.get_or_insert_with(|| {
            let unreadable = || Reply::Crashed("its reply could not be read".to_owned());
            let on_message = self.on_reply.reform(move |data| from_js(data).unwrap_or_else(unreadable));
            (
                Thread::new(glue::start_compiler_worker(), on_message, self.on_reply.reform(Reply::Crashed)),
                State::Starting,
            )
        });
        if let Some(asked_at) = self.waiting_since.take_if(|_| *state == State::Idle) {
            let text = if self.worker_has_text { None } else { self.text.clone() };
            thread.post(&Array::of2(&text.into(), &to_js(&self.request)));
            (*state, self.worker_has_text, self.running_asked_at) = (State::Running { since: now() }, true, asked_at);
        }
    }

    pub fn receive(&mut self, reply: Reply) -> Option<Event> {
        match reply {
            Reply::Working(activity) => Some(Event::Working(activity)),
            Reply::Part(part) => {
                self.parts.push(part);
                None
            }
            Reply::Done => self.finish(),
            Reply::Crashed(cause) => {
                let parts = std::mem::take(&mut self.parts);
                self.stop();
                if std::mem::replace(&mut self.has_retried, true) {
                    return Some(Event::Crashed { parts, cause });
                }
                self.run();
                Some(Event::Working("Restarting the compiler".to_owned()))
            }
        }
    }

    fn finish(&mut self) -> Option<Event> {
        let was = std::mem::replace(&mut self.thread.as_mut()?.1, State::Idle);
        let parts = std::mem::take(&mut self.parts);
        let asked_at = self.running_asked_at;
        let answer = Event::Answered { parts, asked_at, is_current: self.waiting_since.is_none() };
        self.dispatch();
        (was != State::Starting).then_some(answer)
    }
}
