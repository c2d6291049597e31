//! Opening and sharing documents, and their entries in the browser's history.

use std::rc::Rc;

use coroscope_engine::examples::{self, EXAMPLES};
use coroscope_engine::view::{FrameTab, PageState, Provenance, Source};
use web_sys::File;
use yew::platform::spawn_local;

use super::{App, Message};
use crate::document::{self, Document, Work};
use crate::history::{self, Entry, Origin};
use crate::page::{Action, Notice, Results, Search, SourcePane};
use crate::{drafts, glue};

pub(super) fn error(text: String) -> Message {
    Message::User(Action::Notify(Some(Notice::Error(text))))
}

async fn load(origin: &Origin) -> Result<Document, String> {
    match origin {
        Origin::Example(slug) => {
            Document::of_example(examples::find(slug).ok_or(format!("There is no example “{slug}”."))?).await
        }
        Origin::Link(fragment) => {
            Document::of_link(fragment).map_err(|cause| format!("This link cannot be opened: {cause}."))
        }
        Origin::Draft(id) => drafts::load(id).await.ok_or("This draft is no longer stored in the browser.".to_owned()),
        Origin::New(syntax) => Ok(Document::new(*syntax)),
    }
}

/// What a plain visit opens: the latest draft, or else the first example.
async fn load_default(is_embedded: bool) -> Message {
    let latest = if is_embedded { None } else { drafts::list().await.into_iter().next() };
    if let Some(origin) = latest.map(|entry| Origin::Draft(entry.id))
        && let Ok(document) = load(&origin).await
    {
        return Message::Loaded(origin, Box::new(document));
    }
    let origin = Origin::Example(EXAMPLES[0].slug.to_owned());
    load(&origin).await.map_or_else(error, |document| Message::Loaded(origin, Box::new(document)))
}

impl App {
    pub(super) fn navigated(&mut self) {
        // The current entry is already another document's.
        self.timers.remember_view = None;
        self.origin = None;
        self.save_if_due();
        let link = self.link.clone();
        let is_embedded = self.page.is_embedded;
        spawn_local(async move {
            let Some(origin) = history::origin() else { return link.send_message(load_default(is_embedded).await) };
            match load(&origin).await {
                Ok(document) => link.send_message(Message::Loaded(origin, Box::new(document))),
                Err(cause) => {
                    let fallback = load_default(is_embedded).await;
                    link.send_message_batch(vec![fallback, error(cause)]);
                }
            }
        });
    }

    pub(super) fn loaded(&mut self, origin: Origin, mut document: Document) {
        // Anything typed while it was loading belongs to the document that is still open.
        self.save_if_due();
        let entry = Entry::current();
        let is_first_look = entry.is_none();
        if let Some(entry) = entry {
            document.page.view = entry.view;
            document.options = entry.options;
        } else if self.page.is_embedded && document.input.length() > 0 {
            document.page.view.turn_to_results();
        }
        // Coming back to a link must not undo what the user has pinned since.
        let pin = document.page.pin.take();
        let pin = if is_first_look || self.page.is_embedded { pin } else { None };
        if matches!(origin, Origin::Link(_)) && !self.page.is_embedded {
            self.offer_latest_draft();
        }
        let pinned_frames = document.page.pinned_frames.take();
        if (is_first_look || self.page.pinned_name.is_none())
            && let Some(pinned) = pinned_frames
        {
            self.adopt_pinned_frames(pinned);
        }
        let is_in_history = history::origin().as_ref() == Some(&origin);
        self.show(origin, document);
        if let Some(pin) = pin {
            self.adopt_pin(&pin);
        }
        // A link that could not be opened keeps its entry, so that a reload explains it again.
        if is_in_history || history::origin().is_none() {
            self.remember_view();
        }
    }

    fn offer_latest_draft(&self) {
        let send = self.page.send.clone();
        spawn_local(async move {
            if let Some(latest) = drafts::list().await.into_iter().next() {
                send.emit(Action::Notify(Some(Notice::DraftKept { id: latest.id, why: "This is a shared link." })));
            }
        });
    }

    pub(super) fn show(&mut self, origin: Origin, document: Document) {
        let Document { name, input, options, page: PageState { view, source, gaps, .. }, lesson, work } = document;
        self.page.name = name;
        self.page.options = options;
        self.page.view = view;
        self.page.example = lesson.and_then(|slug| examples::find(&slug));
        self.page.results = Results::default();
        self.page.lit = Default::default();
        self.page.run = Default::default();
        self.page.refused_breakpoint = None;
        self.page.notice = None;
        self.page.document += 1;
        self.page.source = source.map(|Source { syntax, text, flags, provenance, is_ir_edited, findings }| {
            self.editors.source.set_syntax(syntax);
            self.editors.source.view.load(&text.into());
            let provenance = if input.length() == 0 { Provenance::NotCompiled } else { provenance };
            SourcePane {
                syntax,
                flags,
                problems: Default::default(),
                provenance,
                is_ir_edited,
                is_checked: findings.is_some(),
                lit_finding: findings.as_ref().filter(|findings| !findings.found.is_empty()).map(|_| 0),
                findings: Rc::new(findings.unwrap_or_default()),
                search: Search::NotAsked,
            }
        });
        self.underline_source();
        self.draft = if let Origin::Draft(id) = &origin { Some(id.clone()) } else { None };
        self.origin = Some(origin);
        self.work = work;
        self.is_edited = false;
        self.timers.clang = None;
        self.stop_reading();
        self.stop_exploring();
        self.page.is_saved_frames = document::is_saved_frames(&input);
        if self.page.is_saved_frames {
            self.explore(input, gaps);
            self.editors.input.view.load(&"".into());
        } else {
            self.editors.input.view.load(&input);
        }
        self.hand_over();
        self.compile_if_behind();
    }

    pub(super) fn snapshot(&self) -> Document {
        let source = self.page.source.as_ref().map(|pane| Source {
            syntax: pane.syntax,
            text: self.editors.source.view.text().into(),
            flags: pane.flags.clone(),
            provenance: pane.provenance.clone(),
            is_ir_edited: pane.is_ir_edited,
            findings: pane.is_checked.then(|| (*pane.findings).clone()),
        });
        let gaps = self.page.atlas.as_ref().map(|atlas| atlas.gaps.clone()).unwrap_or_default();
        let saved_frames = if self.page.is_saved_frames { self.explorer.current().cloned() } else { None };
        Document {
            name: self.page.name.clone(),
            input: saved_frames.unwrap_or_else(|| self.editors.input.view.text()),
            options: self.page.options.clone(),
            page: PageState {
                view: self.page.view.clone(),
                source,
                pin: None,
                pinned_frames: self.pinned_frames(),
                gaps,
            },
            lesson: self.page.example.map(|example| example.slug.to_owned()),
            work: self.work,
        }
    }

    pub(super) fn entry(&self, origin: &Origin) -> Entry {
        Entry::new(origin, &self.page.view, &self.page.options)
    }

    pub(super) fn remember_view(&mut self) {
        self.timers.remember_view = None;
        if let Some(origin) = &self.origin {
            self.entry(origin).replace_current();
        }
    }

    /// Adds an entry for the same document under another origin.
    pub(super) fn move_to(&mut self, origin: Origin) {
        self.remember_view();
        self.entry(&origin).push(&origin);
        self.origin = Some(origin);
    }

    pub(super) fn go_to(&mut self, origin: Origin) {
        self.save_if_due();
        self.remember_view();
        let is_comparing = self.page.view.frame_tab == FrameTab::Compare;
        self.link.send_future(async move {
            let mut document = match load(&origin).await {
                Ok(document) => document,
                Err(cause) => return error(cause),
            };
            if is_comparing && matches!(origin, Origin::New(_)) {
                document.page.view.frame_tab = FrameTab::Compare;
            }
            Entry::new(&origin, &document.page.view, &document.options).push(&origin);
            Message::Loaded(origin, Box::new(document))
        });
    }

    pub(super) fn open_file(&self, file: File) {
        self.link.send_future(async {
            match document::is_binary(&file).await {
                Ok(true) => Message::BinaryChosen(file),
                Ok(false) => Document::of_file(file).await.map_or_else(error, |it| Message::FileRead(Box::new(it))),
                Err(cause) => error(cause),
            }
        });
    }

    pub(super) fn file_read(&mut self, mut document: Document) {
        // Whoever opens another build in the middle of comparing means to compare it.
        if self.page.view.frame_tab == FrameTab::Compare {
            document.page.view.frame_tab = FrameTab::Compare;
            if self.page.atlas.is_some() && self.page.pinned_name.is_none() {
                self.pin_frames();
            }
        }
        self.save_if_due();
        self.remember_view();
        let origin = Origin::Draft(drafts::create());
        Entry::new(&origin, &document.page.view, &document.options).push(&origin);
        self.show(origin, document);
        self.schedule_save();
    }

    pub(super) fn treat_as_cpp(&mut self) {
        let Some(origin) = self.origin.clone() else { return };
        let mut document = Document::of_cpp(&self.page.name, self.editors.input.view.text().into());
        document.work = self.work.max(Work::Pasted);
        self.show(origin, document);
        self.become_draft();
        self.compile_source();
    }

    /// A link to the document as it is now. If none can be made, the page says why.
    pub(super) fn link_fragment(&mut self) -> Option<String> {
        let mut document = self.snapshot();
        document.page.pin = self.pin();
        // With every pane on show, the Input pane is not what the user has chosen to show.
        if !self.page.shows_one_pane() && document.input.length() > 0 {
            document.page.view.turn_to_results();
        }
        let fragment = document.fragment();
        if let Err(cause) = &fragment {
            let what = if self.page.is_saved_frames { "frames" } else { "input" };
            let text = format!("No link can be made: {cause}. Download the {what} and share the file instead.");
            self.page.notice = Some(Notice::Error(text));
        }
        fragment.ok()
    }

    pub(super) fn share(&mut self) {
        self.save_if_due();
        let Some(fragment) = self.link_fragment() else { return };
        let origin = Origin::Link(fragment.clone());
        if self.origin.as_ref() != Some(&origin) {
            self.move_to(origin);
        }
        let site = history::site_url();
        self.link.send_future(async move {
            let is_copied = glue::copy(&format!("{site}#{fragment}")).await;
            Message::User(Action::Notify(Some(Notice::Shared { site, fragment, is_copied })))
        });
    }
}
