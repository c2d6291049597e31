//! Saves what is unsaved as the page is closed or reloaded.
//!
//! A busy Yew puts messages off to a later task, which may never run. So this reads the state without one, and allows
//! for edits whose messages are still waiting.

use coroscope_engine::view::Provenance;
use gloo_events::{EventListener, EventListenerOptions};
use gloo_utils::window;
use yew::html::Scope;

use super::App;
use crate::document::Work;
use crate::drafts;

pub(super) fn listen(link: &Scope<App>, event: &'static str) -> EventListener {
    let link = link.clone();
    EventListener::new_with_options(&window(), event, EventListenerOptions::enable_prevent_default(), move |event| {
        if link.get_component().is_some_and(|app| !app.secure()) {
            event.prevent_default();
        }
    })
}

impl App {
    /// Whether the next visit will find all that was typed.
    fn secure(&self) -> bool {
        if self.page.is_embedded {
            return true;
        }
        if let Some(origin) = &self.origin {
            self.entry(origin).replace_current();
        }
        let unheard = self.editors.unheard.get();
        let has_own_draft = self.draft.as_deref().is_some_and(drafts::is_own);
        if unheard.replacements > 0 || unheard.changes > 0 && !has_own_draft {
            return false;
        }
        if unheard.changes > 0 {
            let mut document = self.snapshot();
            document.work = Work::Typed;
            if let Some(source) = &mut document.page.source {
                source.provenance = Provenance::Outdated;
            }
            self.save(&document);
        } else if self.timers.save.is_some() {
            self.save(&self.snapshot());
        }
        drafts::secure()
    }
}
