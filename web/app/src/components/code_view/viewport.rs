//! What two panes that face each other share: which folds are open, and how far they are scrolled.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::rc::Rc;

use coroscope_engine::selection::Lit;
use coroscope_engine::sheet::{Sheet, Shown, Side};
use web_sys::Element;
use yew::prelude::*;

use crate::page::{Action, Shared, use_page};

/// In pixels. Must agree with `--row` in the styles.
pub const ROW_HEIGHT: i32 = 18;

#[derive(Default, PartialEq)]
struct Scrollers {
    elements: [NodeRef; 2],
    /// Where each was last put by the other, so that its echo does not interrupt a smooth scroll.
    expected: [Cell<Option<i32>>; 2],
    /// Whether the latest selection was made here, so that the rows must not move under the pointer.
    made_selection: Cell<bool>,
}

#[derive(Clone, PartialEq)]
pub struct Viewport {
    pub sheet: Shared<Sheet>,
    pub shown: Shared<Vec<Shown>>,
    pub open_fold: Callback<u32>,
    /// These two are the page's. With them here, a listing is not redrawn for the page's other changes.
    pub lit: Rc<Lit>,
    pub send: Callback<Action>,
    scrollers: Rc<Scrollers>,
}

/// Starts again from the top, with every fold closed, when `topic`, the subject or the document changes.
#[hook]
pub fn use_viewport(sheet: Option<Shared<Sheet>>, topic: Option<String>) -> Option<Viewport> {
    let page = use_page();
    let scrollers = use_memo((), |()| Scrollers::default());
    let topic = (topic, page.results.subject.clone(), page.document);
    let opened = use_state(|| (topic.clone(), BTreeSet::<u32>::new()));
    let open = if opened.0 == topic { opened.1.clone() } else { BTreeSet::new() };
    let shown = use_memo((sheet.clone(), open.clone()), |(sheet, open)| {
        sheet.as_ref().map(|sheet| sheet.shown(|fold| open.contains(&fold))).unwrap_or_default()
    });
    let open_count = open.len();
    let open_fold = use_callback((topic.clone(), open), move |fold, (topic, open)| {
        opened.set((topic.clone(), open.iter().copied().chain([fold]).collect()))
    });
    let lit = page.lit.clone();
    let send = page.send.clone();
    let viewport = sheet.map(|sheet| Viewport { sheet, shown: Shared(shown), open_fold, lit, send, scrollers });

    let to_reset = viewport.clone();
    use_effect_with(topic, move |_| to_reset.iter().for_each(|viewport| viewport.scroll_to(0)));
    // Revealing may take two steps: opening a fold, then scrolling to the row in it.
    let revealed = use_mut_ref(|| None);
    let to_reveal = viewport.clone();
    use_effect_with((page.reveals, open_count), move |&(reveals, _)| {
        if *revealed.borrow() != Some(reveals) && to_reveal.is_some_and(|viewport| viewport.reveal()) {
            revealed.replace(Some(reveals));
        }
    });
    viewport
}

impl Viewport {
    pub fn scroller(&self, side: Side) -> &NodeRef {
        &self.scrollers.elements[side as usize]
    }

    pub fn stay_for_next_selection(&self) {
        self.scrollers.made_selection.set(true);
    }

    fn elements(&self) -> impl Iterator<Item = Element> {
        self.scrollers
            .elements
            .iter()
            .filter_map(NodeRef::cast::<Element>)
            .filter(|element| element.client_height() > 0)
    }

    /// Makes the other pane follow one that has scrolled.
    pub fn scrolled(&self, side: Side, top: i32) {
        let other = 1 - side as usize;
        if self.scrollers.expected[side as usize].take() != Some(top)
            && let Some(element) = self.scrollers.elements[other].cast::<Element>().filter(|it| it.scroll_top() != top)
        {
            element.set_scroll_top(top);
            self.scrollers.expected[other].set(Some(element.scroll_top()));
        }
    }

    fn scroll_to(&self, index: usize) {
        for element in self.elements() {
            element.set_scroll_top(index as i32 * ROW_HEIGHT);
        }
    }

    pub fn scroll_to_row(&self, row: u32) {
        self.scroll_to(self.shown.iter().position(|&shown| shown == Shown::Row(row)).unwrap_or(0));
    }

    /// Scrolls no further than it must.
    pub fn keep_in_sight(&self, index: usize) {
        let top = index as i32 * ROW_HEIGHT;
        for element in self.elements() {
            let lowest = (top + ROW_HEIGHT - element.client_height()).min(top);
            element.set_scroll_top(element.scroll_top().clamp(lowest, top));
        }
    }

    /// Brings a lit row into sight unless one is there already. False if it had to open a fold first.
    fn reveal(&self) -> bool {
        let lit = &self.lit;
        let stays = self.scrollers.made_selection.take();
        if stays {
            return true;
        }
        let Some(focus) = lit.focus else { return true };
        let Some(element) = self.elements().next() else { return true };
        let first = (element.scroll_top() / ROW_HEIGHT) as usize;
        let in_sight = first..first + (element.client_height() / ROW_HEIGHT) as usize;
        // Best is the line facing what it became, and worst the place where it went missing.
        let wishes: [&dyn Fn(u32) -> bool; 4] = [
            &|row| [Side::Before, Side::After].iter().all(|&side| self.sheet.origin(row, side).contains(focus)),
            &|row| self.sheet.origin(row, Side::After).contains(focus),
            &|row| lit.covers(self.sheet.origin(row, Side::After)),
            &|row| lit.covers(self.sheet.origin(row, Side::Before)),
        ];
        for wish in wishes {
            let is_wished = |index: &usize| matches!(self.shown.get(*index), Some(&Shown::Row(row)) if wish(row));
            if let Some(index) = in_sight.clone().chain(0..self.shown.len()).find(is_wished) {
                if !in_sight.contains(&index) {
                    self.scroll_to(index.saturating_sub(in_sight.len() / 3));
                }
                return true;
            }
            if let Some(fold) = self.sheet.folds.iter().position(|fold| fold.rows.clone().any(wish)) {
                self.open_fold.emit(fold as u32);
                return false;
            }
        }
        true
    }
}
