//! Leads clang through a build. web/glue/workers/clang-worker.ts runs the jobs.

use coroscope::clang::{self, Failure, File, Finished, Job, Step};
use coroscope_engine::cpp;
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::{from_value, to_value};
use wasm_bindgen::prelude::*;

/// As web/glue/workers/tools-module.ts has it.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Next {
    Run { arguments: Vec<String>, inputs: Vec<Text> },
    Done { ir: String, messages: String },
    Failed { messages: String },
}

#[derive(Serialize, Deserialize)]
struct Text {
    name: String,
    text: String,
}

#[derive(Deserialize)]
struct Outcome {
    succeeded: bool,
    messages: String,
    outputs: Vec<Text>,
}

impl From<Job> for Next {
    /// One module holds all of LLVM's programs, and its first argument names one.
    fn from(job: Job) -> Self {
        let mut arguments = vec![job.program.unwrap_or_else(|| "clang++".to_owned())];
        arguments.extend(job.arguments);
        let inputs = job.inputs.into_iter().map(|File { name, text }| Text { name, text }).collect();
        Self::Run { arguments, inputs }
    }
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Build(Option<clang::Build>);

#[wasm_bindgen]
impl Build {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn start(
        &mut self,
        source: &str,
        folder: &str,
        site_flags: Vec<String>,
        flags: &str,
    ) -> Result<JsValue, JsValue> {
        let next = match cpp::request(source, folder, site_flags, flags) {
            Ok(request) => {
                let (build, job) = clang::Build::start(request);
                self.0 = Some(build);
                job.into()
            }
            Err(messages) => Next::Failed { messages },
        };
        Ok(to_value(&next)?)
    }

    /// Takes what came of the last job.
    pub fn advance(&mut self, outcome: JsValue) -> Result<JsValue, JsValue> {
        let build = self.0.as_mut().ok_or("the build has not started")?;
        let Outcome { succeeded, messages, outputs } = from_value(outcome)?;
        let outputs = outputs.into_iter().map(|Text { name, text }| File { name, text }).collect();
        let next = match build.advance(Finished { succeeded, messages, outputs }) {
            Ok(Step::Run(job)) => job.into(),
            Ok(Step::Done(built)) => Next::Done { ir: built.ir, messages: built.warnings },
            Err(Failure { messages, .. }) => Next::Failed { messages },
        };
        Ok(to_value(&next)?)
    }
}
