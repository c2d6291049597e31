//! Leads clang through a task. web/glue/workers/clang-worker.ts runs the jobs.

use coroscope::clang::{self, Extent, Failure, File, Finished, Job, Request};
use coroscope::shrink::{self, Shrink, Trust};
use coroscope_engine::cpp::{self, Task};
use coroscope_engine::edits::Proposals;
use coroscope_engine::findings::Findings;
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::{from_value, to_value};
use wasm_bindgen::prelude::*;

/// As web/glue/workers/tools-module.ts has it.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Next {
    Run { arguments: Vec<String>, inputs: Vec<Text> },
    Done { product: Option<Product>, messages: String },
}

/// As web/app/src/clang.rs has it.
#[derive(Serialize)]
enum Product {
    Ir(String),
    Findings(Findings),
    Edits(Proposals),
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

enum Work {
    Build(clang::Build),
    Check(clang::Build),
    Shrink(Box<Shrink>),
}

impl Work {
    fn start(task: Task, mut request: Request) -> (Self, Job) {
        match task {
            Task::Build => {
                let (build, job) = clang::Build::start(request);
                (Self::Build(build), job)
            }
            Task::Check => {
                request.extent = Extent::Lifetimes;
                let (build, job) = clang::Build::start(request);
                (Self::Check(build), job)
            }
            Task::Shrink => {
                let (shrink, job) = Shrink::start(request, Trust::Unproven);
                (Self::Shrink(Box::new(shrink)), job)
            }
        }
    }

    fn advance(&mut self, finished: Finished, source: &str) -> Result<Next, Failure> {
        let done = |product, messages| Next::Done { product: Some(product), messages };
        let mut read = |path: &str| match path {
            cpp::FILE => Ok(source.to_owned()),
            _ => Err("it is in a header".to_owned()),
        };
        Ok(match self {
            Self::Build(build) => match build.advance(finished)? {
                clang::Step::Run(job) => job.into(),
                clang::Step::Done(built) => done(Product::Ir(built.ir), built.warnings),
            },
            Self::Check(build) => match build.advance(finished)? {
                clang::Step::Run(job) => job.into(),
                clang::Step::Done(built) => done(Product::Findings(Findings::of(&built.ir, source)), built.warnings),
            },
            Self::Shrink(shrink) => match shrink.advance(finished, &mut read)? {
                shrink::Step::Run(job) => job.into(),
                shrink::Step::Done(report) => done(Product::Edits(report.into()), String::new()),
            },
        })
    }
}

#[wasm_bindgen]
pub struct Build {
    source: String,
    work: Option<Work>,
}

#[wasm_bindgen]
impl Build {
    #[wasm_bindgen(constructor)]
    pub fn new(source: String) -> Self {
        Self { source, work: None }
    }

    pub fn start(
        &mut self,
        task: JsValue,
        folder: &str,
        site_flags: Vec<String>,
        flags: &str,
    ) -> Result<JsValue, JsValue> {
        let next = match cpp::request(folder, site_flags, flags) {
            Ok(request) => {
                let (work, job) = Work::start(from_value(task)?, request);
                self.work = Some(work);
                job.into()
            }
            Err(messages) => Next::Done { product: None, messages },
        };
        Ok(to_value(&next)?)
    }

    /// Takes what came of the last job.
    pub fn advance(&mut self, outcome: JsValue) -> Result<JsValue, JsValue> {
        let work = self.work.as_mut().ok_or("the build has not started")?;
        let Outcome { succeeded, messages, outputs } = from_value(outcome)?;
        let outputs = outputs.into_iter().map(|Text { name, text }| File { name, text }).collect();
        let next = work
            .advance(Finished { succeeded, messages, outputs }, &self.source)
            .unwrap_or_else(|Failure { messages, .. }| Next::Done { product: None, messages });
        Ok(to_value(&next)?)
    }
}
