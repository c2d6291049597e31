//! Compiles the source pane's C++ into the input.

use std::rc::Rc;

use coroscope_engine::cpp;
use coroscope_engine::highlight::Syntax;

use super::{App, Message};
use crate::clang::{Clang, Reply, Status};
use crate::document::Document;
use crate::glue::to_js;
use crate::page::Action;

/// clang takes seconds, so it waits for a real pause in typing.
const PAUSE_MS: u32 = 700;

impl App {
    pub(super) fn source_edited(&mut self) {
        self.become_draft();
        if let Some(source) = &mut self.page.source {
            source.is_ahead = true;
        }
        if self.clang.is_some() {
            self.timers.clang = self.after(PAUSE_MS, Message::User(Action::CompileSource));
        }
    }

    pub(super) fn set_flags(&mut self, flags: String) {
        if let Some(source) = &mut self.page.source {
            source.flags = flags;
        }
        self.source_edited();
    }

    pub(super) fn treat_as_cpp(&mut self) {
        self.open_as_draft(Document::of_cpp(&self.page.name.clone(), self.editors.input.view.text().into()));
        self.compile_source();
    }

    /// What clang should be compiling now.
    fn wanted_job(&self) -> Option<(String, String, u32)> {
        let source = self.page.source.as_ref().filter(|source| source.syntax == Syntax::Cpp)?;
        Some((self.editors.source.view.text().into(), source.flags.clone(), self.page.document))
    }

    /// A job that is under way is left to finish, and the newest one starts after it.
    pub(super) fn compile_source(&mut self) {
        let Some(job) = self.wanted_job().filter(|_| self.clang_job.is_none()) else { return };
        self.page.clang = if self.clang.is_some() { Status::Compiling } else { Status::Loading(0) };
        let clang = self.clang.get_or_insert_with(|| Clang::start(&self.link.callback(Message::Clang)));
        clang.compile(&job.0, &job.1);
        self.clang_job = Some(job);
    }

    pub(super) fn stop_clang(&mut self, status: Status) {
        (self.clang, self.clang_job, self.timers.clang, self.page.clang) = (None, None, None, status);
    }

    pub(super) fn heard_from_clang(&mut self, reply: Reply) {
        match reply {
            Reply::Loading(percent) => self.page.clang = Status::Loading(percent),
            Reply::Compiling => self.page.clang = Status::Compiling,
            Reply::Unavailable(cause) => self.stop_clang(Status::Unavailable(cause)),
            Reply::Finished { ir, messages } => {
                self.page.clang = Status::Ready;
                match self.clang_job.take().filter(|job| Some(job) == self.wanted_job().as_ref()) {
                    Some((text, ..)) => self.take_in_ir(ir, &messages, &text),
                    None if self.page.source.as_ref().is_some_and(|source| source.is_ahead) => self.compile_source(),
                    None => {}
                }
            }
        }
    }

    fn take_in_ir(&mut self, ir: Option<String>, messages: &str, text: &str) {
        let Some(source) = &mut self.page.source else { return };
        (source.problems, source.is_ahead) = (Rc::new(cpp::problems(messages, text)), ir.is_none());
        self.editors.source.view.show_problems(to_js(&source.problems));
        if let Some(ir) = ir {
            self.editors.input.view.load(&ir.into());
            self.has_fresh_ir = true;
            self.become_draft();
            self.hand_over();
        }
    }
}
