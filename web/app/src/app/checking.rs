//! Shows the source's lifetime bugs in its editor.

use std::collections::BTreeMap;
use std::rc::Rc;

use coroscope_engine::findings::{Finding, Findings};
use coroscope_engine::run::{Motion, RunRequest};
use coroscope_engine::view::{FrameTab, Pane};

use super::App;
use crate::clang::{Finished, Product};
use crate::glue::to_js;

impl App {
    pub(super) fn take_in_findings(&mut self, finished: Finished) {
        let Some(source) = &mut self.page.source else { return };
        source.findings = Rc::new(match finished.product {
            Some(Product::Findings(findings)) => findings,
            _ => Findings::failed(&finished.messages),
        });
        source.is_checked = true;
        source.lit_finding = None;
        self.underline_source();
        self.schedule_save();
    }

    pub(super) fn underline_source(&self) {
        let Some(source) = &self.page.source else { return };
        let mut problems = (*source.problems).clone();
        if source.is_checked {
            problems.extend(source.findings.underlines());
        }
        self.editors.source.view.show_problems(to_js(&problems));
    }

    pub(super) fn show_finding(&mut self, index: usize) {
        if let Some(source) = &mut self.page.source {
            source.lit_finding = Some(index);
        }
        self.relight();
        self.reveal_in_editors();
    }

    pub(super) fn lit_finding(&self) -> Option<&Finding> {
        let source = self.page.source.as_ref()?;
        source.findings.found.get(source.lit_finding?)
    }

    /// Whether there is a finding to light. static/styles/findings.css brings the steps in one after another.
    pub(super) fn light_steps(&self) -> bool {
        let Some(finding) = self.lit_finding() else { return false };
        let mut roles: BTreeMap<u32, String> = BTreeMap::new();
        for (number, step) in (1..).zip(&finding.steps) {
            let Some(line) = step.line() else { continue };
            let role = roles.entry(line).or_default();
            *role += &format!("{} {number}", if role.is_empty() { "step" } else { "," });
        }
        self.editors.source.light(&roles.iter().map(|(&line, role)| (line, role.as_str())).collect());
        true
    }

    pub(super) fn run_to_fault(&mut self) {
        self.page.run = RunRequest::default();
        self.page.run.go(0, Motion::ToEnd);
        self.follow_breakpoints();
        self.page.view.frame_tab = FrameTab::Run;
        self.page.view.turn_to(Pane::Frame);
        self.remember_view();
    }
}
