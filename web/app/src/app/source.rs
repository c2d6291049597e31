//! Compiles the source pane's C++ into the input, and gives clang its other tasks, one at a time.

use std::rc::Rc;

use coroscope_engine::cpp::{self, Task};
use coroscope_engine::highlight::Syntax;
use coroscope_engine::view::Provenance;
use js_sys::JsString;
use wasm_bindgen::JsCast;

use super::{App, Message};
use crate::clang::{Clang, Finished, Job, Product, Reply, Status};
use crate::page::{Action, Search};
use crate::storage::Setting;

/// clang takes seconds, so it waits for a real pause in typing.
const PAUSE_MS: u32 = 700;

impl App {
    pub(super) fn source_changed(&mut self) {
        if let Some(source) = &mut self.page.source {
            if source.provenance != Provenance::NotCompiled {
                source.provenance = Provenance::Outdated;
            }
            source.is_checked = false;
            source.lit_finding = None;
        }
        self.relight();
        self.follow_edits();
        self.become_draft();
        if self.may_compile_unasked() {
            self.timers.clang = self.after(PAUSE_MS, Message::User(Action::CompileSource));
        }
    }

    pub(super) fn set_flags(&mut self, flags: String) {
        if let Some(source) = &mut self.page.source {
            source.flags = flags;
            source.search = Search::NotAsked;
        }
        self.mark_typed();
        self.source_changed();
    }

    /// Never at the cost of a download that the user has not agreed to, or of what they wrote in the IR.
    fn may_compile_unasked(&self) -> bool {
        let has_clang =
            self.clang.is_some() || self.page.clang == Status::Unloaded && Setting::HasClang.get().is_some();
        has_clang && self.page.source.as_ref().is_some_and(|source| !source.is_ir_edited)
    }

    pub(super) fn compile_if_behind(&mut self) {
        self.wants_ir = false;
        let provenance = self.page.source.as_ref().map(|source| &source.provenance);
        if matches!(provenance, Some(Provenance::NotCompiled | Provenance::Outdated)) && self.may_compile_unasked() {
            self.compile_source();
        }
    }

    /// For the source as it is now.
    fn job_for(&self, task: Task) -> Option<Job> {
        let source = self.page.source.as_ref().filter(|source| source.syntax == Syntax::Cpp)?;
        Some(Job { task, source: self.editors.source.view.text().into(), flags: source.flags.clone() })
    }

    pub(super) fn compile_source(&mut self) {
        self.timers.clang = None;
        self.wants_ir = true;
        self.is_build_due = true;
        self.keep_clang_busy();
    }

    fn next_task(&self) -> Option<Task> {
        let source = self.page.source.as_ref().filter(|source| source.syntax == Syntax::Cpp)?;
        if self.is_build_due && self.wants_ir {
            Some(Task::Build)
        } else if source.search == Search::Asked {
            Some(Task::Shrink)
        } else if !source.is_checked && !source.is_ahead() && self.clang.is_some() {
            Some(Task::Check)
        } else {
            None
        }
    }

    /// A job that is under way is left to finish, and the most pressing one starts after it.
    pub(super) fn keep_clang_busy(&mut self) {
        let Some(job) = self.next_task().and_then(|task| self.job_for(task)) else { return };
        // Nobody waits for a check.
        if job.task != Task::Check && !self.page.clang.is_busy() {
            self.page.clang = if self.clang.is_some() { Status::Compiling } else { Status::Loading(0) };
        }
        if self.clang_job.is_none() {
            self.is_build_due = false;
            self.clang.get_or_insert_with(|| Clang::start(&self.link.callback(Message::Clang))).compile(&job);
            self.clang_job = Some(job);
        }
    }

    pub(super) fn stop_clang(&mut self, status: Status) {
        self.clang = None;
        self.clang_job = None;
        self.is_build_due = false;
        self.timers.clang = None;
        self.page.clang = status;
        if let Some(source) = self.page.source.as_mut().filter(|source| source.search == Search::Asked) {
            source.search = Search::NotAsked;
        }
    }

    pub(super) fn heard_from_clang(&mut self, reply: Reply) {
        match reply {
            Reply::Loading(percent) => self.page.clang = Status::Loading(percent),
            Reply::Loaded => {
                self.page.clang = Status::Compiling;
                if !self.page.is_embedded {
                    Setting::HasClang.set("yes");
                }
            }
            Reply::Unavailable(cause) => self.stop_clang(Status::Unavailable(cause)),
            Reply::Finished(finished) => {
                self.page.clang = Status::Ready;
                let Some(job) = self.clang_job.take() else { return };
                let is_current = self.job_for(job.task).as_ref() == Some(&job);
                match job.task {
                    Task::Build if !self.wants_ir => {}
                    Task::Build if !is_current => self.is_build_due = true,
                    Task::Build => self.take_in_ir(finished, &job),
                    _ if !is_current => {}
                    Task::Check => self.take_in_findings(finished),
                    Task::Shrink => self.take_in_edits(finished, job.source),
                }
                self.keep_clang_busy();
            }
        }
    }

    fn take_in_ir(&mut self, Finished { product, messages, toolchain }: Finished, job: &Job) {
        let Some(source) = &mut self.page.source else { return };
        source.problems = Rc::new(cpp::problems(&messages, &job.source));
        source.is_checked = false;
        let is_ir_edited = source.is_ir_edited;
        self.is_build_due = false;
        self.underline_source();
        let Some(Product::Ir(ir)) = product else { return };
        let ir: JsString = ir.unchecked_into();

        if is_ir_edited {
            self.leave_behind(self.snapshot(), "clang has replaced the IR that you edited.");
            self.editors.input.view.replace(&ir);
        } else {
            self.editors.input.view.load(&ir);
        }
        if let Some(source) = &mut self.page.source {
            source.provenance = Provenance::Compiled { toolchain };
            source.is_ir_edited = false;
        }
        self.timers.clang = None;
        self.has_fresh_ir = true;
        self.follow_breakpoints();
        self.schedule_save();
        self.hand_over();
    }
}
