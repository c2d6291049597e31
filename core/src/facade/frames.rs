//! The frames of the coroutines that were split.

use super::Compilation;
use crate::coro::{Split, is_unsplit_id, ramp_symbol};
use crate::explain::Explainer;
use crate::frame;
use crate::prelude::*;
use crate::report::{Frame, FrameReport, FrameSummary};

impl Compilation<'_> {
    fn explainer(&self) -> Explainer<'_> {
        Explainer::new(&self.module, &self.findings.splits, &self.provenance, self.source)
    }

    fn split_of(&self, symbol: &str) -> Option<&Split> {
        self.findings.splits.iter().find(|split| self.module.symbol(split.shape.function) == symbol)
    }

    /// The frame of every coroutine that was split, in the words of both the source and the IR.
    pub fn report(&self) -> frame::Report {
        let explainer = self.explainer();
        frame::Report { coroutines: self.findings.splits.iter().map(|split| explainer.frame(split)).collect() }
    }

    /// The same for one coroutine, if it was split.
    pub fn report_on(&self, symbol: &str) -> Option<frame::Frame> {
        Some(self.explainer().frame(self.split_of(symbol)?))
    }

    /// [`Self::report`] with only the IR's words.
    pub fn frames(&self) -> FrameReport {
        FrameReport { coroutines: self.report().coroutines.into_iter().map(view).collect() }
    }

    /// [`Self::report_on`] with only the IR's words.
    pub fn frame(&self, symbol: &str) -> Option<Frame> {
        self.report_on(symbol).map(view)
    }

    /// As [`Self::frames`], but only what the split has worked out already, so it takes next to no time.
    pub fn frame_summaries(&self) -> Vec<FrameSummary> {
        let explainer = self.explainer();
        self.findings.splits.iter().map(|split| explainer.summary(split)).collect()
    }

    /// The symbols of the input's coroutines that have no frame in [`Self::frames`]: those that were split already,
    /// and those that the chosen passes left unsplit.
    pub fn unmeasured_coroutines(&self) -> Vec<String> {
        let module = &self.module;
        let mut found: IndexSet<&str> = IndexSet::default();
        if let Some(build) = &self.provenance.build {
            found.extend(build.frames.keys().map(String::as_str));
        }
        for (function, body) in module.globals.definitions() {
            let symbol = module.symbol(function);
            found.extend(ramp_symbol(symbol));
            let is_unsplit = module.intrinsic_calls(body).any(|(inst, _)| is_unsplit_id(module, &body[inst]));
            if is_unsplit && ramp_symbol(symbol).is_none() {
                found.insert(symbol);
            }
        }
        let mut measured = HashSet::default();
        for split in &self.findings.splits {
            measured.insert(module.symbol(split.shape.function));
        }
        found.into_iter().filter(|symbol| !measured.contains(symbol)).map(str::to_owned).collect()
    }
}

fn view(frame: frame::Frame) -> Frame {
    frame.into_view().expect("the splitter explains its frames")
}
