//! What an edit does to the open document, and where it is saved.
//!
//! Nothing that the user wrote is ever saved over by something else. An example, a link or another tab's draft becomes
//! a new draft when it is first edited, and so does a draft over which another text is pasted.

use coroscope_engine::selection::Selection;
use coroscope_engine::view::Subject;
use js_sys::JsString;
use yew::platform::spawn_local;

use super::documents::error;
use super::{App, Message};
use crate::document::{Document, UNTITLED, Work};
use crate::drafts;
use crate::editors::Edit;
use crate::history::Origin;
use crate::page::{Activity, Notice};

impl App {
    pub(super) fn input_edited(&mut self, edit: Edit) {
        self.editors.mark_heard(&edit);
        match edit {
            Edit::Change => self.input_changed(),
            Edit::Replacement { old } => {
                self.input_replaced(old);
                if self.open_pasted_frames() {
                    return;
                }
            }
        }
        self.follow_breakpoints();
        self.become_draft();
        self.page.activity = Activity::Working("Compiling".to_owned());
        self.timers.hand_over = self.after(self.pause(), Message::HandOver);
    }

    fn input_changed(&mut self) {
        self.mark_typed();
        if let Some(source) = &mut self.page.source {
            source.is_ir_edited = self.editors.input.view.length() > 0;
            self.timers.clang = None;
            // What clang is making now must not replace the edit when it arrives.
            self.wants_ir = false;
        }
        // Lines move as the text changes, but a field keeps its name.
        if !matches!(self.page.view.selection, Selection::Field(_)) {
            self.page.view.selection = Selection::Nothing;
        }
    }

    fn input_replaced(&mut self, old: JsString) {
        let has_source = self.page.source.is_some();
        if has_source || self.work != Work::Pasted && old.length() > 0 {
            self.leave_behind(Document { input: old, ..self.snapshot() }, "This is a new draft.");
        }
        // The source does not belong to the new text.
        self.page.source = None;
        self.timers.clang = None;
        self.start_afresh();
    }

    pub(super) fn source_edited(&mut self, edit: Edit) {
        self.editors.mark_heard(&edit);
        match edit {
            Edit::Change => self.mark_typed(),
            Edit::Replacement { old } => {
                let mut previous = self.snapshot();
                if let Some(source) = &mut previous.page.source
                    && (source.is_ir_edited || self.work != Work::Pasted && old.length() > 0)
                {
                    source.text = old.into();
                    self.leave_behind(previous, "This is a new draft.");
                }
                if let Some(source) = &mut self.page.source {
                    source.is_ir_edited = false;
                }
                self.start_afresh();
            }
        }
        self.follow_breakpoints();
        self.source_changed();
    }

    pub(super) fn mark_typed(&mut self) {
        const EDITED: &str = " (edited)";
        self.work = Work::Typed;
        if self.page.example.is_some_and(|example| example.title == self.page.name) {
            self.page.name += EDITED;
        }
    }

    /// Forgets what was known of a text that another has been pasted over.
    fn start_afresh(&mut self) {
        self.work = Work::Pasted;
        self.page.name = UNTITLED.to_owned();
        self.page.example = None;
        self.page.run = Default::default();
        self.page.view.choose(Subject::First);
        self.page.view.stage = None;
    }

    /// Leaves the document, as it just was, in its draft. What is in the editors now goes into a new one.
    pub(super) fn leave_behind(&mut self, previous: Document, why: &'static str) {
        if self.timers.save.take().is_some() {
            self.save(&previous);
        }
        let Some(id) = self.draft.take() else { return };
        if self.page.is_embedded {
            return;
        }
        self.become_draft();
        if previous.work == Work::Typed || previous.page.source.is_some() {
            self.page.notice = Some(Notice::DraftKept { id, why });
        }
    }

    /// Makes sure that there is a draft to save to, and saves soon.
    pub(super) fn become_draft(&mut self) {
        self.is_edited = true;
        self.schedule_save();
        if self.page.is_embedded {
            return;
        }
        let is_anothers = self.draft.take_if(|id| !drafts::is_own(id)).is_some();
        if self.draft.is_none() {
            // Until it is stored once, there is nothing that a short note could restore a long text from.
            self.timers.save = self.after(0, Message::SaveDraft);
        }
        let origin = Origin::Draft(self.draft.get_or_insert_with(drafts::create).clone());
        if self.origin.as_ref() == Some(&origin) {
            return;
        }
        self.page.notice = None;
        if is_anothers && matches!(self.origin, Some(Origin::Draft(_))) {
            self.origin = Some(origin);
            self.remember_view();
        } else {
            self.move_to(origin);
        }
    }

    pub(super) fn schedule_save(&mut self) {
        const LONGEST_UNSAVED_MS: u32 = 900;
        self.timers.save = self.after((10 * self.pause()).min(LONGEST_UNSAVED_MS), Message::SaveDraft);
    }

    pub(super) fn save_if_due(&mut self) {
        if self.timers.save.take().is_none() {
            return;
        }
        if self.page.is_embedded {
            self.save_in_address();
        } else {
            self.save(&self.snapshot());
        }
    }

    pub(super) fn save(&self, document: &Document) {
        let Some(id) = self.draft.as_ref().filter(|id| drafts::is_own(id)) else { return };
        let saving = drafts::save(id, self.page.title(), document);
        let link = self.link.clone();
        spawn_local(async move {
            if saving.await.is_err() {
                let text = "The browser would not store this draft. Share or download it to keep it.";
                link.send_message(error(text.to_owned()));
            }
        });
    }

    /// An embed stores nothing, so its edits go into its own address, which is what "Open in full" opens.
    fn save_in_address(&mut self) {
        if self.origin.is_none() || !self.is_edited {
            return;
        }
        if let Some(fragment) = self.link_fragment() {
            let origin = Origin::Link(fragment);
            self.entry(&origin).replace_with_address(&origin);
            self.origin = Some(origin);
        }
    }
}
