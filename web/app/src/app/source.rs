//! Compiles the source pane's C++ into the input.

use std::rc::Rc;

use coroscope_engine::cpp;
use coroscope_engine::highlight::Syntax;
use coroscope_engine::view::Provenance;
use js_sys::JsString;
use wasm_bindgen::JsCast;

use super::{App, Message};
use crate::clang::{Clang, Finished, Job, Reply, Status};
use crate::glue::to_js;
use crate::page::Action;
use crate::storage::Setting;

/// clang takes seconds, so it waits for a real pause in typing.
const PAUSE_MS: u32 = 700;

impl App {
    pub(super) fn source_changed(&mut self) {
        if let Some(source) = &mut self.page.source
            && source.provenance != Provenance::NotCompiled
        {
            source.provenance = Provenance::Outdated;
        }
        self.become_draft();
        if self.may_compile_unasked() {
            self.timers.clang = self.after(PAUSE_MS, Message::User(Action::CompileSource));
        }
    }

    pub(super) fn set_flags(&mut self, flags: String) {
        if let Some(source) = &mut self.page.source {
            source.flags = flags;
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

    /// What clang should be compiling now.
    fn wanted_job(&self) -> Option<Job> {
        let source = self.page.source.as_ref().filter(|source| source.syntax == Syntax::Cpp)?;
        Some(Job { source: self.editors.source.view.text().into(), flags: source.flags.clone() })
    }

    /// A job that is under way is left to finish, and the newest one starts after it.
    pub(super) fn compile_source(&mut self) {
        let Some(job) = self.wanted_job() else { return };
        self.timers.clang = None;
        self.wants_ir = true;
        if self.clang_job.is_some() {
            return;
        }
        self.page.clang = if self.clang.is_some() { Status::Compiling } else { Status::Loading(0) };
        let clang = self.clang.get_or_insert_with(|| Clang::start(&self.link.callback(Message::Clang)));
        clang.compile(&job);
        self.clang_job = Some(job);
    }

    pub(super) fn stop_clang(&mut self, status: Status) {
        self.clang = None;
        self.clang_job = None;
        self.timers.clang = None;
        self.page.clang = status;
    }

    pub(super) fn heard_from_clang(&mut self, reply: Reply) {
        match reply {
            Reply::Loading(percent) => self.page.clang = Status::Loading(percent),
            Reply::Compiling => {
                self.page.clang = Status::Compiling;
                if !self.page.is_embedded {
                    Setting::HasClang.set("yes");
                }
            }
            Reply::Unavailable(cause) => self.stop_clang(Status::Unavailable(cause)),
            Reply::Finished(finished) => {
                self.page.clang = Status::Ready;
                let Some(job) = self.clang_job.take().filter(|_| self.wants_ir) else { return };
                if self.wanted_job().as_ref() == Some(&job) {
                    self.take_in_ir(finished, &job);
                } else {
                    self.compile_source();
                }
            }
        }
    }

    fn take_in_ir(&mut self, Finished { ir, messages, toolchain }: Finished, job: &Job) {
        let Some(source) = &mut self.page.source else { return };
        source.problems = Rc::new(cpp::problems(&messages, &job.source));
        self.editors.source.view.show_problems(to_js(&source.problems));
        let Ok(ir) = ir.dyn_into::<JsString>() else { return };

        if source.is_ir_edited {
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
