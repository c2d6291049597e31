//! The build that frames are compared with. It belongs to the tab, and goes into links.

use std::rc::Rc;

use coroscope_engine::view::Pin;

use super::App;
use crate::page::{Baseline, Notice, Shared};
use crate::storage::Setting;

impl App {
    pub(super) fn pin(&self) -> Option<Pin> {
        self.page.baseline.as_ref().map(|baseline| Pin::new(&baseline.name, &baseline.frames))
    }

    pub(super) fn set_baseline(&mut self, baseline: Option<Baseline>) {
        self.page.baseline = baseline;
        if self.page.is_embedded {
            return;
        }
        Setting::Pin.clear();
        if let Some(pin) = self.pin()
            && !Setting::Pin.set(&pin.to_json())
        {
            let text = "The browser would not store this pin, so it lasts only until a reload.";
            self.page.notice = Some(Notice::Error(text.to_owned()));
        }
    }

    pub(super) fn adopt_pin(&mut self, pin: &Pin) {
        match baseline_of(pin) {
            Some(baseline) => self.set_baseline(Some(baseline)),
            None => self.page.notice = Some(Notice::Error("This link’s pinned build cannot be read.".to_owned())),
        }
    }
}

fn baseline_of(pin: &Pin) -> Option<Baseline> {
    Some(Baseline { name: pin.name.clone(), frames: Shared(Rc::new(pin.frames()?)) })
}

/// What the tab had pinned before it was reloaded.
pub(super) fn stored_baseline() -> Option<Baseline> {
    baseline_of(&Pin::from_json(&Setting::Pin.get()?)?)
}
