//! Keeps what the Run view asks for in step with the editors and the program.

use coroscope_engine::protocol::Contents;
use coroscope_engine::run::{Breakpoint, Motion, Progress, RunView, Setup};
use coroscope_engine::view::FrameTab;

use super::App;

impl App {
    pub(super) fn toggle_breakpoint(&mut self, breakpoint: Breakpoint) {
        if self.page.view.frame_tab != FrameTab::Run {
            return;
        }
        let run = &mut self.page.run;
        let was_set = run.breakpoints.remove(&breakpoint);
        if !was_set {
            run.breakpoints.insert(breakpoint);
        }
        self.new_breakpoint = (!was_set).then_some(breakpoint);
        self.page.refused_breakpoint = None;
        // The request may still name the motion that brought the run here.
        if let Some(Ok(moment)) = self.page.results.run.as_ref().map(|view| &view.moment)
            && moment.progress == Progress::Paused
        {
            run.go(moment.steps, Motion::Stay);
        }
        self.show_breakpoints();
    }

    fn show_breakpoints(&self) {
        self.editors.input.view.show_breakpoints(self.page.run.input_breakpoints());
        self.editors.source.view.show_breakpoints(self.page.run.source_breakpoints());
    }

    /// The editors know where an edit has moved the lines.
    pub(super) fn follow_breakpoints(&mut self) {
        if self.page.run.breakpoints.is_empty() {
            return self.show_breakpoints();
        }
        let in_input = self.editors.input.view.breakpoints().into_iter().map(Breakpoint::Input);
        let in_source = self.editors.source.view.breakpoints().into_iter().map(Breakpoint::Source);
        self.page.run.breakpoints = in_input.chain(in_source).collect();
        self.page.refused_breakpoint = None;
    }

    /// A new breakpoint that cannot stop is refused. An older one stays, since another stage or edit may revive it.
    pub(super) fn follow_run(&mut self, view: &RunView) {
        self.page.run.follow(view);
        let Some(breakpoint) = self.new_breakpoint.take() else { return };
        if view.moment.as_ref().is_ok_and(|moment| moment.idle_breakpoints.contains(&breakpoint)) {
            self.page.run.breakpoints.remove(&breakpoint);
            self.page.refused_breakpoint = Some(breakpoint);
            self.show_breakpoints();
        }
    }

    pub(super) fn forget_missing_function(&mut self, contents: &Contents) {
        let setup = &mut self.page.run.setup;
        if setup.function.as_ref().is_some_and(|symbol| !contents.lists(symbol)) {
            *setup = Setup { function: None, arguments: String::new(), ..setup.clone() };
        }
    }
}
