//! Gets the IR of a C++ file from clang, with each coroutine as clang's optimiser hands it to its own splitter.
//!
//! Nothing here runs a program or touches a file, so the command line and the page share it. A [`Build`] names each
//! [`Job`] in turn; its owner runs the job and hands back what came of it:
//!
//! ```no_run
//! use coroscope::clang::{Build, Finished, Job, Request, Step};
//! # fn run(job: Job) -> Finished { unimplemented!() }
//!
//! let mut request = Request::new("task.cpp", "scratch");
//! request.flags = vec!["-O2".to_owned()];
//! let (mut build, mut job) = Build::start(request);
//! let built = loop {
//!     match build.advance(run(job))? {
//!         Step::Run(next) => job = next,
//!         Step::Done(built) => break built,
//!     }
//! };
//! let frames = coroscope::compile(&built.ir, &Default::default()).frames();
//! # Ok::<(), coroscope::clang::Failure>(())
//! ```
//!
//! | Job | Gives |
//! |---|---|
//! | The driver, with `-###` | The build's flags in the one spelling of `-cc1` (`command`) |
//! | The front end | Unoptimised IR, which `prepare` marks up |
//! | The optimiser | The size of each frame, and dumps (`dumps`), which `link` and `mend` make into one module |
//!
//! The sizes ride in the module's last line, a comment (`record`), so whatever holds the text keeps them.

mod command;
mod dumps;
mod lifetimes;
mod link;
mod mend;
mod prepare;
mod printed;
mod record;
mod trial;

pub(crate) use lifetimes::system_folders;
pub(crate) use link::CLANGS_OWN;
pub(crate) use mend::INLINED_CALL;
pub(crate) use record::{MeasuredFrame, Record};
pub(crate) use trial::Trials;

use crate::prelude::*;
use command::{Command, Dumping};

const FRONT_END_IR: &str = "unit.ll";
const FINISHED_IR: &str = "finished.ll";
const RULE: &str = "unit.d";
const DUMP_FILTER: &str = "dumps.rsp";

/// The name of the [`File`] that is a job's standard input or output, under [`Request::has_pipes`].
pub const STREAM: &str = "-";

/// The optimiser's messages may hold whole dumps, so only this many errors are picked from them.
const MAX_ERROR_LINES: usize = 10;

/// What to compile, and how.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Request {
    /// The path of the C++ file.
    pub source: String,
    /// The path of an existing folder. Every file of every job is directly in it.
    pub folder: String,
    /// As the user's build spells them. They come after `-std=c++20`, and so win.
    pub flags: Vec<String>,
    /// How much of the file the result holds.
    pub extent: Extent,
    /// Whether IR may go through standard input and output, which spares the disk.
    pub has_pipes: bool,
    /// Whether the flags are a build's whole command. Then no standard is implied, and [`Built::rule`] is filled in.
    pub is_from_build: bool,
}

impl Request {
    /// The whole program, with no flags.
    pub fn new(source: &str, folder: &str) -> Self {
        Self {
            source: source.to_owned(),
            folder: folder.to_owned(),
            flags: Vec::new(),
            extent: Extent::Program,
            has_pipes: false,
            is_from_build: false,
        }
    }

    fn path(&self, name: &str) -> String {
        if name == STREAM { name.to_owned() } else { format!("{}/{name}", self.folder) }
    }

    /// The name under which a job reads or writes IR.
    fn ir_file(&self, name: &'static str) -> &'static str {
        if self.has_pipes { STREAM } else { name }
    }
}

/// How much of an optimised file is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Extent {
    /// The coroutines and what they lead to, which is enough for their frames.
    Coroutines,
    /// Everything, so that it links and runs.
    Program,
    /// The front end's IR, with lifetime markers at any level of optimisation, for [`check`](crate::check()).
    Lifetimes,
}

/// A file in the request's folder.
#[derive(Clone, Debug)]
pub struct File {
    /// Without the folder.
    pub name: String,
    /// Its contents.
    pub text: String,
}

/// One run of clang, with the folder empty but for `inputs`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Job {
    /// `None` for the driver, `clang++`. Otherwise the path that the driver gave, and the first argument is `-cc1`.
    pub program: Option<String>,
    /// Without the program's own name.
    pub arguments: Vec<String>,
    /// To be written first.
    pub inputs: Vec<File>,
}

/// What came of a job.
#[derive(Clone, Debug)]
pub struct Finished {
    /// Whether its exit status was 0.
    pub succeeded: bool,
    /// Its standard error.
    pub messages: String,
    /// The files that it added to the folder, in any order.
    pub outputs: Vec<File>,
}

/// What to do next.
#[derive(Clone, Debug)]
pub enum Step {
    /// Run this, and call [`Build::advance`] again.
    Run(Job),
    /// Nothing.
    Done(Built),
}

/// The result of a build.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Built {
    /// One module, for [`compile`](crate::compile).
    pub ir: String,
    /// clang's warnings about the source, as it printed them.
    pub warnings: String,
    /// Whether the file defines any.
    pub has_coroutines: bool,
    /// The files that clang read, as a rule for `make`.
    pub rule: String,
}

/// Why there is no IR: clang's errors as it printed them, or one of ours in the same form.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{messages}")]
#[non_exhaustive]
pub struct Failure {
    /// One or more lines.
    pub messages: String,
}

impl Failure {
    fn ours(cause: impl core::fmt::Display) -> Self {
        Self { messages: format!("error: {cause}") }
    }
}

/// A C++ file on its way through clang.
pub struct Build {
    request: Request,
    awaited: Awaited,
}

/// The job that is running.
enum Awaited {
    Driver,
    FrontEnd(Command),
    Optimiser { command: Command, front_end: Built, dumping: Dumping },
}

impl Build {
    /// Gives the first job too.
    pub fn start(request: Request) -> (Self, Job) {
        let job = Job { program: None, arguments: command::driver_arguments(&request), inputs: Vec::new() };
        (Self { request, awaited: Awaited::Driver }, job)
    }

    /// Takes what came of the last job.
    pub fn advance(&mut self, finished: Finished) -> Result<Step, Failure> {
        match core::mem::replace(&mut self.awaited, Awaited::Driver) {
            Awaited::Driver => self.after_driver(&finished),
            Awaited::FrontEnd(command) => self.after_front_end(command, finished),
            // The disk may be full, or have a limit on the size of a file.
            Awaited::Optimiser { command, front_end, dumping: Dumping::ToFolder } if !finished.succeeded => {
                Ok(self.optimise(command, front_end, Dumping::ToMessages))
            }
            // Without dumps there are still clang's sizes.
            Awaited::Optimiser { command, front_end, dumping: Dumping::ToMessages } if !finished.succeeded => {
                Ok(self.optimise(command, front_end, Dumping::Nothing))
            }
            Awaited::Optimiser { command, front_end, .. } => self.after_optimiser(&command, front_end, finished),
        }
    }

    fn after_driver(&mut self, finished: &Finished) -> Result<Step, Failure> {
        // Older drivers exit with 0 under `-###`, whatever they complain of.
        if !finished.succeeded || !error_lines(&finished.messages).is_empty() {
            return Err(picked_errors(&finished.messages));
        }
        let command = Command::parse(&finished.messages, &self.request)?;
        let mut job = command.front_end(&self.request.path(self.request.ir_file(FRONT_END_IR)));
        if self.request.is_from_build {
            let rule = self.request.path(RULE);
            job.arguments.extend(["-dependency-file", &rule, "-MT", "unit", "-sys-header-deps"].map(str::to_owned));
        }
        if self.request.extent == Extent::Lifetimes {
            lifetimes::adjust(&mut job, &command);
        }
        self.awaited = Awaited::FrontEnd(command);
        Ok(Step::Run(job))
    }

    fn after_front_end(&mut self, command: Command, finished: Finished) -> Result<Step, Failure> {
        let Finished { succeeded, messages, outputs } = finished;
        if !succeeded && messages.trim().is_empty() {
            return Err(picked_errors(&messages));
        }
        if !succeeded {
            return Err(Failure { messages: messages.trim_end().to_owned() });
        }
        let rule = outputs.iter().find(|file| file.name == RULE).map(|file| file.text.clone()).unwrap_or_default();
        let Some(file) =
            outputs.into_iter().find(|file| file.name == self.request.ir_file(FRONT_END_IR) && !file.text.is_empty())
        else {
            return Err(Failure::ours("with these flags, clang wrote no IR"));
        };
        if self.request.extent == Extent::Lifetimes {
            let has_coroutines = prepare::has_coroutine(&file.text);
            let ir = lifetimes::with_system_folders(file.text, &command);
            return Ok(Step::Done(Built { has_coroutines, ir, warnings: messages, rule }));
        }
        let ir = prepare::without_global_use_lists(&file.text);
        let front_end = Built { has_coroutines: prepare::has_coroutine(&ir), ir, warnings: messages, rule };
        if !front_end.has_coroutines {
            return Ok(Step::Done(front_end));
        }
        let dumping = command.best_dumping();
        Ok(self.optimise(command, front_end, dumping))
    }

    fn optimise(&mut self, command: Command, front_end: Built, dumping: Dumping) -> Step {
        let request = &self.request;
        let input = request.ir_file(FRONT_END_IR);
        let mut job = command.optimiser(&request.path(input), &request.path(request.ir_file(FINISHED_IR)));
        let ir = if dumping == Dumping::Nothing {
            front_end.ir.clone()
        } else {
            let prepared = prepare::for_dumping(&front_end.ir);
            job.arguments.extend(command::dump_arguments(dumping, &request.folder));
            job.arguments.push(format!("@{}", request.path(DUMP_FILTER)));
            job.inputs.push(File { name: DUMP_FILTER.to_owned(), text: command::dump_filter(&prepared.watched) });
            prepared.ir
        };
        job.inputs.push(File { name: input.to_owned(), text: ir });
        self.awaited = Awaited::Optimiser { command, front_end, dumping };
        Step::Run(job)
    }

    fn after_optimiser(&self, command: &Command, front_end: Built, finished: Finished) -> Result<Step, Failure> {
        if !finished.succeeded {
            return Err(picked_errors(&finished.messages));
        }
        let mut record = Record::new(command, &finished.messages);
        for file in finished.outputs.iter().filter(|file| file.name == self.request.ir_file(FINISHED_IR)) {
            record.read_resume_functions(&file.text);
        }
        record.elidable = prepare::elidable_calls(&front_end.ir);
        let mut ir = front_end.ir;
        if command.is_optimised {
            let text = dumps::in_order(finished);
            match mend::module_from(&text, self.request.extent) {
                Ok(module) => {
                    ir = module.ir;
                    record.unoptimised = module.undumped;
                }
                // clang's sizes still answer the first question.
                Err(cause) => record.unreadable = Some(cause),
            }
        }
        record.append_to(&mut ir);
        Ok(Step::Done(Built { ir, ..front_end }))
    }
}

fn error_lines(messages: &str) -> Vec<&str> {
    let mut errors = Vec::new();
    for line in messages.lines() {
        let is_code_or_command = line.starts_with([' ', '@', '!', ';']);
        let is_error = line.contains("error: ") || line.contains("Unknown command line argument");
        if is_error && !is_code_or_command && errors.len() < MAX_ERROR_LINES {
            errors.push(line);
        }
    }
    errors
}

fn picked_errors(messages: &str) -> Failure {
    let errors = error_lines(messages);
    if errors.is_empty() && messages.contains("Stack dump:") {
        return Failure::ours("clang crashed; compile the file with the same flags to see whether it does so alone");
    }
    if errors.is_empty() {
        return Failure::ours("clang failed without saying why; it may have run out of memory");
    }
    Failure { messages: errors.join("\n") }
}
