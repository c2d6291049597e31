//! The page's side of web/glue/workers/clang-worker.ts, which is loaded only when someone asks for it.

use coroscope_engine::cpp::Task;
use coroscope_engine::edits::Proposals;
use coroscope_engine::findings::Findings;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;
use yew::Callback;

use crate::compiler::Thread;
use crate::glue::{self, from_js, to_js};

#[derive(PartialEq, Eq, Serialize)]
pub struct Job {
    pub task: Task,
    pub source: String,
    pub flags: String,
}

#[derive(Deserialize)]
pub struct Finished {
    /// `None` if clang failed.
    pub product: Option<Product>,
    pub messages: String,
    pub toolchain: String,
}

/// As web/tools/src/build.rs has it.
#[derive(Deserialize)]
pub enum Product {
    /// A string, which is not copied into the page's own memory.
    Ir(#[serde(with = "serde_wasm_bindgen::preserve")] JsValue),
    Findings(Findings),
    Edits(Proposals),
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reply {
    /// In percent.
    Loading(u8),
    Loaded,
    Finished(Finished),
    Unavailable(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Status {
    #[default]
    Unloaded,
    Loading(u8),
    Compiling,
    Ready,
    /// By the user, so it runs again only when asked.
    Stopped,
    Unavailable(String),
}

impl Status {
    pub fn is_busy(&self) -> bool {
        matches!(self, Self::Loading(_) | Self::Compiling)
    }
}

pub struct Clang {
    thread: Thread,
}

impl Clang {
    pub fn start(on_reply: &Callback<Reply>) -> Self {
        let unreadable = || Reply::Unavailable("its reply could not be read".to_owned());
        let on_message = on_reply.reform(move |data| from_js(data).unwrap_or_else(unreadable));
        Self { thread: Thread::new(glue::start_clang_worker(), on_message, on_reply.reform(Reply::Unavailable)) }
    }

    pub fn compile(&self, job: &Job) {
        self.thread.post(&to_js(job));
    }
}
