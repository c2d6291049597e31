//! Asks for the edits that make the source's frames smaller, and makes them.

use std::rc::Rc;

use coroscope_engine::edits::Edits;

use super::App;
use crate::clang::{Finished, Product};
use crate::page::Search;

impl App {
    pub(super) fn find_edits(&mut self) {
        let Some(source) = &mut self.page.source else { return };
        source.search = Search::Asked;
        if source.is_ahead() && !source.is_ir_edited {
            self.compile_source();
        } else {
            self.keep_clang_busy();
        }
    }

    pub(super) fn take_in_edits(&mut self, finished: Finished, original: String) {
        let Some(source) = &mut self.page.source else { return };
        source.search = match finished.product {
            Some(Product::Edits(proposals)) => Search::Done(Rc::new(Edits::new(proposals, original))),
            _ => Search::Failed(finished.messages),
        };
    }

    pub(super) fn toggle_edit(&mut self, index: usize) {
        let Some(Search::Done(edits)) = self.page.source.as_mut().map(|source| &mut source.search) else { return };
        let text = Rc::make_mut(edits).toggle(index);
        self.editors.source.view.replace(&text.into());
        self.mark_typed();
        self.follow_breakpoints();
        self.source_changed();
        self.compile_source();
    }

    /// Edits are for one text, so they go once the user has written another.
    pub(super) fn follow_edits(&mut self) {
        let Some(source) = &mut self.page.source else { return };
        let still_hold = match &mut source.search {
            Search::Done(edits) => Rc::make_mut(edits).follow(&String::from(self.editors.source.view.text())),
            _ => false,
        };
        if !still_hold {
            source.search = Search::NotAsked;
        }
    }
}
