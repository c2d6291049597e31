//! The root component, which owns the state and does whatever has a side effect.

mod checking;
mod documents;
mod editing;
mod exploring;
mod leaving;
mod linking;
mod pin;
mod running;
mod shrinking;
mod source;

use std::rc::Rc;

use coroscope::atlas::Size;
use coroscope_engine::protocol::{Measured, Part, Reply, Request};
use coroscope_engine::run::{Breakpoint, Motion};
use coroscope_engine::view::Pane;
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use gloo_utils::{document, window};
use js_sys::JsString;
use yew::html::Scope;
use yew::prelude::*;

use crate::clang::{self, Clang};
use crate::compiler::{self, Compiler, Thread};
use crate::components::Workspace;
use crate::document::{Document, Work};
use crate::editors::Editors;
use crate::explorer::{self, Explorer};
use crate::glue::{self, to_js};
use crate::history::{self, Origin};
use crate::page::{Action, Activity, Page, Shared};

/// Must agree with static/styles/layout.css.
const NARROW: &str = "(max-width: 900px)";
const COMPACT: &str = "(max-width: 1450px), (max-height: 880px)";

pub enum Message {
    User(Action),
    Navigated,
    Loaded(Origin, Box<Document>),
    FileRead(Box<Document>),
    BinaryChosen(web_sys::File),
    BinaryRead(explorer::Reply),
    Explorer(explorer::Reply),
    Resized,
    /// Typing has paused for long enough to compile.
    HandOver,
    SaveDraft,
    RememberView,
    Compiler(Reply),
    Clang(clang::Reply),
}

/// Each is cancelled when it is replaced.
#[derive(Default)]
struct Timers {
    hand_over: Option<Timeout>,
    save: Option<Timeout>,
    clang: Option<Timeout>,
    remember_view: Option<Timeout>,
}

pub struct App {
    link: Scope<Self>,
    page: Page,
    editors: Rc<Editors>,
    compiler: Compiler,
    explorer: Explorer,
    /// The worker that is reading a binary.
    reader: Option<Thread>,
    /// A guess, until it has been drawn.
    treemap: Size,
    clang: Option<Clang>,
    /// What clang is working on.
    clang_job: Option<clang::Job>,
    /// Whether the open document is waiting for clang.
    wants_ir: bool,
    /// Whether it must be built once clang is free.
    is_build_due: bool,
    /// `None` until the first document is open.
    origin: Option<Origin>,
    /// Where edits are saved. It outlasts sharing, so that carrying on afterwards starts no second draft.
    draft: Option<String>,
    work: Work,
    /// As the browser's tab shows it.
    title: String,
    /// Until the worker has said whether it can stop.
    new_breakpoint: Option<Breakpoint>,
    /// Whether the user has typed since the document was opened.
    is_edited: bool,
    /// Whether clang has just replaced the input.
    has_fresh_ir: bool,
    /// When the page asked for the results that it is now drawing.
    drawing_since: Option<f64>,
    timers: Timers,
    _listeners: [EventListener; 5],
}

fn screen_is(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|query| query.matches())
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        let listen = |target: &web_sys::EventTarget, event: &'static str, message: fn() -> Message| {
            let link = link.clone();
            EventListener::new(target, event, move |_| link.send_message(message()))
        };
        let _listeners = [
            listen(&window(), "popstate", || Message::Navigated),
            listen(&window(), "resize", || Message::Resized),
            listen(&document(), "visibilitychange", || Message::SaveDraft),
            // Only the first can ask the user to stay, and only the second is sure to come on a phone.
            leaving::listen(&link, "beforeunload"),
            leaving::listen(&link, "pagehide"),
        ];
        let is_embedded = history::is_embedded();
        let send = link.callback(Message::User);
        link.send_message(Message::Navigated);
        Self {
            editors: Rc::new(Editors::new(&send)),
            page: Page {
                send,
                activity: Activity::Working("Starting".to_owned()),
                is_narrow: screen_is(NARROW),
                is_compact: screen_is(COMPACT),
                is_embedded,
                baseline: if is_embedded { None } else { pin::stored_baseline() },
                ..Page::default()
            },
            compiler: Compiler::new(link.callback(Message::Compiler)),
            explorer: Explorer::new(link.callback(Message::Explorer)),
            reader: None,
            treemap: Size { width: 900, height: 280 },
            clang: None,
            clang_job: None,
            origin: None,
            draft: None,
            wants_ir: false,
            is_build_due: false,
            work: Work::Opened,
            title: String::new(),
            new_breakpoint: None,
            is_edited: false,
            has_fresh_ir: false,
            drawing_since: None,
            timers: Timers::default(),
            link,
            _listeners,
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::User(action) => self.act(action),
            Message::Navigated => self.navigated(),
            Message::Loaded(origin, document) => self.loaded(origin, *document),
            Message::FileRead(document) => self.file_read(*document),
            Message::BinaryChosen(file) => self.read_binary(&file),
            Message::BinaryRead(reply) => self.binary_read(reply),
            Message::Explorer(reply) => self.heard_from_explorer(reply),
            Message::Resized => {
                let was = (self.page.is_narrow, self.page.is_compact);
                self.page.is_narrow = screen_is(NARROW);
                self.page.is_compact = screen_is(COMPACT);
                if was == (self.page.is_narrow, self.page.is_compact) {
                    return false;
                }
            }
            Message::HandOver => {
                let showed_work = matches!(self.page.activity, Activity::Working(_));
                self.hand_over();
                return !showed_work;
            }
            Message::SaveDraft => {
                self.save_if_due();
                return self.page.is_embedded;
            }
            Message::RememberView => {
                self.remember_view();
                return false;
            }
            Message::Compiler(reply) => return self.compiler.receive(reply).is_some_and(|event| self.heard(event)),
            Message::Clang(reply) => self.heard_from_clang(reply),
        }
        self.ask(None);
        self.ask_explorer();
        true
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if let Some(start) = self.drawing_since.take() {
            glue::measure_until_painted(start);
        }
        glue::keep_focus();
        if self.title != self.page.title() {
            self.title = self.page.title().to_owned();
            document().set_title(&format!("{} · Coroscope", self.title));
            // The draft is listed under it too.
            if self.is_edited {
                self.schedule_save();
            }
        }
    }

    fn view(&self, _: &Context<Self>) -> Html {
        html! {
            <ContextProvider<Shared<Page>> context={Shared(Rc::new(self.page.clone()))}>
                <ContextProvider<Shared<Editors>> context={Shared(self.editors.clone())}>
                    <Workspace />
                </ContextProvider<Shared<Editors>>>
            </ContextProvider<Shared<Page>>>
        }
    }
}

impl App {
    fn act(&mut self, action: Action) {
        match action {
            Action::ChangeView(change) => {
                let showed_input = self.page.shows(Pane::Input);
                let before = self.page.view.clone();
                change(&mut self.page.view);
                if !self.page.shows_one_pane() {
                    self.page.view.follow_attention(&before);
                }
                self.page.reveals += 1;
                self.relight();
                if !showed_input && !self.is_edited {
                    self.reveal_in_editors();
                }
                self.remember_view();
            }
            Action::Select(selection) => {
                self.select(selection);
                self.remember_view_soon();
            }
            Action::Reveal(selection) => self.reveal(selection),
            Action::Jump(selection) => self.jump(selection),
            Action::Visit(line) => self.visit(line),
            Action::SetOptions(options) => {
                self.page.options = options;
                self.page.run.go(0, Motion::Stay);
                self.remember_view();
                self.schedule_save();
            }
            Action::InputEdited(edit) => self.input_edited(edit),
            Action::SourceEdited(edit) => self.source_edited(edit),
            Action::SetFlags(flags) => self.set_flags(flags),
            Action::CompileSource => self.compile_source(),
            Action::StopClang => self.stop_clang(clang::Status::Stopped),
            Action::ShowFinding(index) => self.show_finding(index),
            Action::RunToFault => self.run_to_fault(),
            Action::FindEdits => self.find_edits(),
            Action::ToggleEdit(index) => self.toggle_edit(index),
            Action::TreatAsCpp => self.treat_as_cpp(),
            Action::Open(origin) => self.go_to(origin),
            Action::OpenFile(file) => self.open_file(file),
            Action::Pin(baseline) => self.set_baseline(baseline),
            Action::Atlas(action) => self.act_on_atlas(action),
            Action::Run(change) => change(&mut self.page.run),
            Action::ToggleBreakpoint(breakpoint) => self.toggle_breakpoint(breakpoint),
            Action::Save => self.save_if_due(),
            Action::Share => self.share(),
            Action::Notify(notice) => self.page.notice = notice,
            Action::Cancel => {
                if self.timers.hand_over.is_some() {
                    self.hand_over();
                }
                self.compiler.stop();
                self.page.activity = Activity::Cancelled;
            }
            Action::Retry => {
                self.compiler.run();
                self.page.activity = Activity::Working("Compiling".to_owned());
            }
        }
    }

    fn after(&self, milliseconds: u32, message: Message) -> Option<Timeout> {
        let link = self.link.clone();
        Some(Timeout::new(milliseconds, move || link.send_message(message)))
    }

    /// Handing a text over takes time in proportion to it, so a longer one waits for a longer pause in typing.
    fn pause(&self) -> u32 {
        (self.editors.input.view.length() / 20_000).min(300)
    }

    fn hand_over(&mut self) {
        self.timers.hand_over = None;
        self.page.run.go(0, Motion::Stay);
        self.ask(Some(self.editors.input.view.text()));
    }

    /// Whether there was anything new to ask.
    fn ask(&mut self, text: Option<JsString>) -> bool {
        if self.origin.is_none() {
            return false;
        }
        let Page { document, options, view, .. } = &self.page;
        let request = Request {
            document: *document,
            options: options.clone(),
            subject: view.subject.clone(),
            wants: self.page.wants(),
        };
        let has_asked = self.compiler.ask(text, request);
        if has_asked {
            self.page.activity = Activity::Working("Compiling".to_owned());
        }
        has_asked
    }

    /// Whether the page has changed.
    fn heard(&mut self, event: compiler::Event) -> bool {
        match event {
            compiler::Event::Working(activity) => return self.show_progress(activity),
            compiler::Event::Answered { parts, asked_at, is_current } => {
                let is_current = is_current && self.timers.hand_over.is_none();
                if is_current && let Some(Part::Run(view)) = parts.iter().find(|part| matches!(part, Part::Run(_))) {
                    self.follow_run(view);
                }
                self.take_in(parts, is_current);
                let is_current = is_current && !self.ask(None);
                if is_current {
                    self.page.activity = Activity::Idle;
                }
                self.drawing_since = Some(asked_at);
            }
            compiler::Event::Crashed { parts, cause } => {
                self.take_in(parts, true);
                self.page.activity = Activity::Crashed(cause);
            }
        }
        true
    }

    /// A quick run is over before anyone could read what it is doing, so it is not worth a redraw.
    fn show_progress(&mut self, activity: String) -> bool {
        self.page.activity = Activity::Working(activity);
        self.compiler.is_slow()
    }

    /// Positions are only marked in the editor if they belong to the text that is in it.
    fn take_in(&mut self, parts: Vec<Part>, fits_editor: bool) {
        let is_first = self.page.results.contents.is_none();
        let has_new_code = parts.iter().any(|part| matches!(part, Part::Diff(_) | Part::Assembly(_) | Part::Calls(_)));
        let is_recompiled = parts.iter().any(|part| matches!(part, Part::Verdict(_)));
        let subject = self.page.results.subject.clone();
        for part in parts {
            match part {
                Part::Measured(measured) if !self.page.is_saved_frames => {
                    match measured {
                        Some(Measured { frames, gaps }) => self.explore(frames.into(), gaps),
                        None => self.stop_exploring(),
                    }
                    self.ask_explorer();
                }
                _ => self.page.results.take_in(part),
            }
        }

        if is_recompiled && let Some(contents) = self.page.results.contents.clone() {
            self.forget_missing_function(&contents);
        }

        let results = &self.page.results;
        let editor = &self.editors.input;
        if let Some(contents) = &results.contents {
            editor.set_syntax(contents.syntax);
        }
        if fits_editor {
            editor.view.show_problems(to_js(&results.verdict.problems));
            editor.view.show_scopes(to_js(&results.ownership.scopes));
        }
        self.relight();
        // The cursor is never moved under someone who is typing, or who has just put it there.
        let has_turned = subject != self.page.results.subject && self.page.lit.focus.is_none() && !is_recompiled;
        if is_first && !self.is_edited || has_turned {
            self.reveal_in_editors();
        } else if std::mem::take(&mut self.has_fresh_ir) {
            self.reveal_in_input();
        }
        // While someone types, the panes stay where they are.
        self.page.reveals += u32::from(is_first || has_new_code && !is_recompiled);
    }
}
