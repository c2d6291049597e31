//! Binaries, saved frames, and the frames of IR that is already split: all that the Frame pane shows as an atlas.

use std::rc::Rc;

use coroscope_engine::explore::Question;
use coroscope_engine::view::{FrameTab, PinnedFrames};
use js_sys::JsString;
use web_sys::File;

use super::{App, Message};
use crate::document::{self, Document};
use crate::explorer::{self, Reading, Reply};
use crate::page::{AtlasAction, AtlasPane, Notice};

impl App {
    pub(super) fn read_binary(&mut self, file: &File) {
        self.page.reading = Some(file.name());
        self.page.notice = None;
        self.reader = Some(explorer::read_binary(file, &self.link.callback(Message::BinaryRead)));
    }

    pub(super) fn stop_reading(&mut self) -> Option<String> {
        self.reader = None;
        self.page.reading.take()
    }

    pub(super) fn binary_read(&mut self, reply: Reply) {
        let Some(name) = self.stop_reading() else { return };
        match reply.and_then(explorer::reading) {
            Ok(Reading { frames, gaps }) => {
                let mut document = Document::of_input(&name, frames);
                document.page.gaps = gaps;
                self.file_read(document);
            }
            Err(cause) => self.page.notice = Some(Notice::Error(format!("{name}: {}.", cause.trim_end_matches('.')))),
        }
    }

    /// Whether the editor holds saved frames, which then take its place.
    pub(super) fn open_pasted_frames(&mut self) -> bool {
        let text = self.editors.input.view.text();
        if !document::is_saved_frames(&text) {
            return false;
        }
        let Some(origin) = self.origin.clone() else { return false };
        let mut pasted = Document::of_input("Saved frames", text);
        pasted.work = self.work;
        pasted.page.view.frame_tab = self.page.view.frame_tab;
        self.show(origin, pasted);
        self.become_draft();
        true
    }

    /// Until the next answer comes, the pane keeps the last.
    pub(super) fn explore(&mut self, frames: JsString, gaps: Vec<String>) {
        self.page.atlas.get_or_insert_with(AtlasPane::default).gaps = gaps;
        self.explorer.open(Some(frames));
    }

    pub(super) fn stop_exploring(&mut self) {
        self.page.atlas = None;
        self.explorer.open(None);
    }

    pub(super) fn ask_explorer(&mut self) {
        if let Some(atlas) = &self.page.atlas {
            let view = &self.page.view;
            self.explorer.ask(Question {
                query: view.query.clone(),
                spot: view.spot.clone(),
                treemap: self.treemap,
                most_listed: atlas.most_listed,
                is_comparing: view.frame_tab == FrameTab::Compare,
            });
        }
        self.page.is_exploring = self.explorer.is_waiting();
    }

    pub(super) fn heard_from_explorer(&mut self, reply: Reply) {
        let answer = self.explorer.receive(reply);
        if let Some(atlas) = &mut self.page.atlas {
            atlas.answer = Some(answer.map(Rc::new));
        }
    }

    pub(super) fn act_on_atlas(&mut self, action: AtlasAction) {
        match action {
            AtlasAction::Resize(size) => self.treemap = size,
            AtlasAction::Search(query) => {
                self.page.view.query = query;
                self.page.view.spot = Default::default();
                self.remember_view_soon();
            }
            AtlasAction::Go(spot) => {
                self.page.view.spot = spot;
                self.page.view.frame_tab = FrameTab::Layout;
                self.remember_view_soon();
            }
            AtlasAction::ListMore => {
                if let Some(atlas) = &mut self.page.atlas {
                    atlas.most_listed *= 3;
                }
            }
            AtlasAction::Pin => {
                self.pin_frames();
                self.schedule_save();
            }
            AtlasAction::Unpin => {
                self.page.pinned_name = None;
                self.explorer.pin(None);
                self.schedule_save();
            }
            AtlasAction::StopReading => _ = self.stop_reading(),
            AtlasAction::Download => {
                if let Some(frames) = self.explorer.current() {
                    crate::glue::download_string("frames.json", frames);
                }
            }
        }
    }

    pub(super) fn pin_frames(&mut self) {
        self.page.pinned_name = Some(self.page.title().to_owned());
        self.explorer.pin(self.explorer.current().cloned());
    }

    /// Only a document that shows it carries it along.
    pub(super) fn pinned_frames(&self) -> Option<PinnedFrames> {
        self.page.atlas.as_ref()?;
        Some(PinnedFrames { name: self.page.pinned_name.clone()?, frames: self.explorer.pinned()?.into() })
    }

    pub(super) fn adopt_pinned_frames(&mut self, pinned: PinnedFrames) {
        self.page.pinned_name = Some(pinned.name);
        self.explorer.pin(Some(pinned.frames.into()));
    }
}
