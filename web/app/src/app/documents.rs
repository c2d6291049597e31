//! Opening, saving and sharing. An example or a link becomes a draft of its own when it is first edited, so opening
//! one never touches the user's earlier work.

use coroscope_engine::examples::{self, EXAMPLES};
use coroscope_engine::highlight::Syntax;
use coroscope_engine::selection::Selection;
use coroscope_engine::view::{FrameTab, PageState, Pane, Source, Subject};
use web_sys::File;
use yew::platform::spawn_local;

use super::{App, Message};
use crate::document::{Document, drafts};
use crate::glue;
use crate::history::{self, Entry, Origin};
use crate::page::{Action, Activity, Notice, Results, SourcePane};

const UNTITLED: &str = "Untitled";

fn error(text: String) -> Message {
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
        Origin::Draft(id) => {
            Document::of_draft(id).await.ok_or("This draft is no longer stored in the browser.".to_owned())
        }
    }
}

/// What a plain visit opens: the latest draft, or else the first example.
async fn load_default(is_embedded: bool) -> Message {
    let latest = if is_embedded { None } else { drafts().await.into_iter().next() };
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
        self.save_if_due();
        let (link, is_embedded) = (self.link.clone(), self.page.is_embedded);
        spawn_local(async move {
            let Some(origin) = history::origin() else { return link.send_message(load_default(is_embedded).await) };
            match load(&origin).await {
                Ok(document) => link.send_message(Message::Loaded(origin, Box::new(document))),
                Err(cause) => link.send_message_batch(vec![load_default(is_embedded).await, error(cause)]),
            }
        });
    }

    pub(super) fn loaded(&mut self, origin: Origin, mut document: Document) {
        if let Some(entry) = Entry::current() {
            (document.page.view, document.options) = (entry.view, entry.options);
        }
        if matches!(origin, Origin::Link(_)) && !self.page.is_embedded {
            let send = self.page.send.clone();
            spawn_local(async move {
                if let Some(latest) = drafts().await.into_iter().next() {
                    send.emit(Action::Notify(Some(Notice::DraftKept(latest.id))));
                }
            });
        }
        self.show(origin, document);
        // A link that could not be opened keeps its entry, so that a reload explains it again.
        if history::origin().is_none() {
            self.remember_view();
        }
    }

    fn show(&mut self, origin: Origin, Document { name, input, options, page: PageState { view, source } }: Document) {
        let page = &mut self.page;
        gloo_utils::document().set_title(&format!("{name} · Coroscope"));
        (page.name, page.options, page.view) = (name, options, view);
        (page.results, page.lit, page.notice) = (Results::default(), Default::default(), None);
        page.document += 1;
        page.run = Default::default();
        page.example = if let Origin::Example(slug) = &origin { examples::find(slug) } else { None };
        page.source = source.map(|Source { syntax, text, flags }| {
            self.editors.source.set_syntax(syntax);
            self.editors.source.view.load(&text.into());
            SourcePane { syntax, flags, problems: Default::default(), is_ahead: input.length() == 0 }
        });
        self.draft = if let Origin::Draft(id) = &origin { Some(id.clone()) } else { None };
        self.origin = Some(origin);
        (self.timers.clang, self.is_edited) = (None, false);
        self.editors.input.view.load(&input);
        self.hand_over();
    }

    fn snapshot(&self) -> Document {
        let source = self.page.source.as_ref().map(|pane| Source {
            syntax: pane.syntax,
            text: self.editors.source.view.text().into(),
            flags: pane.flags.clone(),
        });
        let page = PageState { view: self.page.view.clone(), source };
        Document {
            name: self.page.name.clone(),
            input: self.editors.input.view.text(),
            options: self.page.options.clone(),
            page,
        }
    }

    pub(super) fn remember_view(&self) {
        if let Some(origin) = &self.origin {
            Entry::new(origin, &self.page.view, &self.page.options).replace_current();
        }
    }

    /// Adds an entry for the same document under another origin.
    fn move_to(&mut self, origin: Origin) {
        self.remember_view();
        Entry::new(&origin, &self.page.view, &self.page.options).push(&origin);
        self.origin = Some(origin);
    }

    pub(super) fn go_to(&mut self, origin: Origin) {
        self.save_if_due();
        self.remember_view();
        let link = self.link.clone();
        spawn_local(async move {
            link.send_message(load(&origin).await.map_or_else(error, |document| {
                Entry::new(&origin, &document.page.view, &document.options).push(&origin);
                Message::Loaded(origin, Box::new(document))
            }));
        });
    }

    pub(super) fn open_file(&self, file: File) {
        self.link.send_future(async {
            Document::of_file(file).await.map_or_else(error, |document| Message::FileRead(Box::new(document)))
        });
    }

    pub(super) fn open_new(&mut self, syntax: Syntax) {
        let mut document = match syntax {
            Syntax::Cpp => Document::of_cpp(UNTITLED, examples::CPP_TEMPLATE.to_owned()),
            _ => Document::of_input(UNTITLED, "".into()),
        };
        document.page.view.pane = Pane::Input;
        self.open_as_draft(document);
    }

    pub(super) fn open_as_draft(&mut self, mut document: Document) {
        // Whoever opens another build in the middle of comparing means to compare it.
        if self.page.view.frame_tab == FrameTab::Compare {
            document.page.view.frame_tab = FrameTab::Compare;
        }
        self.save_if_due();
        self.remember_view();
        let origin = Origin::Draft(new_draft_id());
        Entry::new(&origin, &document.page.view, &document.options).push(&origin);
        self.show(origin, document);
        self.schedule_save();
    }

    pub(super) fn input_edited(&mut self, replaces_all: bool) {
        if replaces_all {
            // The source does not belong to the new text. It stays behind in its own draft.
            if self.page.source.take().is_some() {
                (self.draft, self.timers.clang) = (None, None);
            }
            (self.page.name, self.page.example) = (UNTITLED.to_owned(), None);
        }
        self.become_draft();
        // Lines move as the text changes, but a field keeps its name.
        if replaces_all || !matches!(self.page.view.selection, Selection::Field(_)) {
            self.page.view.selection = Selection::Nothing;
        }
        if replaces_all {
            (self.page.view.subject, self.page.view.stage) = (Subject::First, None);
        }
        self.page.activity = Activity::Working("Compiling".to_owned());
        self.timers.hand_over = self.after(self.pause(), Message::HandOver);
    }

    pub(super) fn become_draft(&mut self) {
        self.is_edited = true;
        let origin = Origin::Draft(self.draft.get_or_insert_with(new_draft_id).clone());
        if self.origin.as_ref() != Some(&origin) && !self.page.is_embedded {
            self.move_to(origin);
            self.page.notice = None;
        }
        self.schedule_save();
    }

    /// What was typed here carries on as a new draft, so that neither tab's text replaces the other's.
    pub(super) fn draft_taken(&mut self, id: &str) {
        if self.draft.take_if(|own| own == id).is_some() && self.is_edited {
            self.become_draft();
        }
    }

    pub(super) fn schedule_save(&mut self) {
        const LONGEST_UNSAVED_MS: u32 = 900;
        self.timers.save = self.after((10 * self.pause()).min(LONGEST_UNSAVED_MS), Message::SaveDraft);
    }

    pub(super) fn save_if_due(&mut self) {
        let is_due = self.timers.save.take().is_some() && !self.page.is_embedded;
        let Some(id) = self.draft.clone().filter(|_| is_due) else { return };
        let first = self.page.results.contents.as_ref().and_then(|contents| contents.coroutines.first());
        let title = first.filter(|_| self.page.name == UNTITLED).map_or(&self.page.name, |it| &it.name).clone();
        let (document, link) = (self.snapshot(), self.link.clone());
        self.other_tabs.take_draft(&id);
        spawn_local(async move {
            if !document.save_as_draft(&id, &title).await {
                link.send_message(error(
                    "The browser would not store this draft. Share or download it to keep it.".to_owned(),
                ));
            }
        });
    }

    pub(super) fn share(&mut self) {
        let fragment = match self.snapshot().fragment() {
            Ok(fragment) => fragment,
            Err(cause) => {
                let text = format!("No link can be made: {cause}. Download the input and share the file instead.");
                return self.page.notice = Some(Notice::Error(text));
            }
        };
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

fn new_draft_id() -> String {
    format!("{:x}-{:x}", js_sys::Date::now() as u64, (js_sys::Math::random() * f64::from(u32::MAX)) as u32)
}
