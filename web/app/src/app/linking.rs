//! Keeps the editors and the panes agreed on what is selected.

use std::collections::BTreeMap;
use std::rc::Rc;

use coroscope_engine::findings::Step;
use coroscope_engine::selection::{Lit, Selection};
use coroscope_engine::view::{Pane, Subject};

use super::{App, Message};

impl App {
    pub(super) fn select(&mut self, selection: Selection) {
        self.page.view.selection = selection;
        if let Some(source) = &mut self.page.source {
            source.lit_finding = None;
        }
        self.page.reveals += 1;
        self.relight();
        self.follow_selection();
        match self.page.view.selection {
            Selection::SourceLine(_) => self.reveal_in_input(),
            _ => self.reveal_in_source(),
        }
    }

    /// A held key moves the selection more often than browsers let the history change.
    pub(super) fn remember_view_soon(&mut self) {
        const QUIET_MS: u32 = 300;
        if self.timers.remember_view.is_none() {
            self.remember_view();
        }
        self.timers.remember_view = self.after(QUIET_MS, Message::RememberView);
    }

    pub(super) fn reveal(&mut self, selection: Selection) {
        self.select(selection);
        // A source line that gave no IR, as one with an error does, has no focus in the input.
        if self.page.lit.focus.is_some() || matches!(self.page.view.selection, Selection::SourceLine(_)) {
            self.reveal_in_editors();
        }
        self.remember_view_soon();
    }

    pub(super) fn jump(&mut self, selection: Selection) {
        if self.page.shows_one_pane() {
            self.page.view.pane = Pane::Input;
        }
        self.reveal(selection);
    }

    pub(super) fn visit(&mut self, line: u32) {
        Rc::make_mut(&mut self.page.lit).focus = Some(line);
        self.page.reveals += 1;
        if self.page.shows_one_pane() {
            self.page.view.pane = Pane::Input;
        }
        self.reveal_in_editors();
    }

    pub(super) fn relight(&mut self) {
        let results = &self.page.results;
        self.page.lit = Rc::new(Lit::new(&self.page.view.selection, results.frame.as_deref(), &results.source_map));
        self.editors.input.light(&self.page.lit.lines);
        if self.page.source.is_some() && !self.light_steps() {
            self.editors.source.light(&self.lit_source_lines());
        }
    }

    fn lit_source_lines(&self) -> BTreeMap<u32, &'static str> {
        if let Selection::SourceLine(line) = self.page.view.selection {
            return BTreeMap::from([(line, "")]);
        }
        let mut lines = BTreeMap::new();
        for (&input_line, &role) in &self.page.lit.lines {
            if let Some(line) = self.page.results.source_map.source_line(input_line) {
                let kept = lines.entry(line).or_insert(role);
                *kept = if kept.is_empty() { role } else { kept };
            }
        }
        lines
    }

    /// Turns to the coroutine in which the selection lies, unless the whole module is on show.
    fn follow_selection(&mut self) {
        let results = &self.page.results;
        let lit = &self.page.lit;
        if results.subject.is_none() {
            return;
        }
        let Some(contents) = results.contents.as_ref() else { return };
        let touched: Vec<_> =
            contents.coroutines.iter().filter(|it| lit.covers(it.lines)).map(|it| &it.symbol).collect();
        if !touched.iter().any(|&it| results.subject.as_ref() == Some(it))
            && let Some(&symbol) = touched.first()
        {
            self.page.view.subject = Subject::Function(symbol.clone());
        }
    }

    pub(super) fn reveal_in_editors(&self) {
        self.reveal_in_input();
        self.reveal_in_source();
    }

    /// With nothing selected, the editors turn to the coroutine itself.
    fn focus(&self) -> Option<u32> {
        let header = || self.page.results.frame.as_ref()?.frame.place;
        let is_unselected = self.page.view.selection == Selection::Nothing;
        self.page.lit.focus.or_else(|| if is_unselected { header().map(|it| it.line) } else { None })
    }

    pub(super) fn reveal_in_input(&self) {
        if let Some(line) = self.focus() {
            self.editors.input.view.reveal(line);
        }
    }

    fn reveal_in_source(&self) {
        if let Some(line) = self.lit_finding().and_then(|finding| finding.steps.iter().find_map(Step::line)) {
            return self.editors.source.view.reveal(line);
        }
        if let Selection::SourceLine(line) = self.page.view.selection {
            return self.editors.source.view.reveal(line);
        }
        let focus = self.focus().and_then(|line| self.page.results.source_map.source_line(line));
        if let Some(line) = focus.or_else(|| self.lit_source_lines().into_keys().next()) {
            self.editors.source.view.reveal(line);
        }
    }
}
