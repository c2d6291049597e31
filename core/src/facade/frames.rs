//! The frames of the coroutines that were split.

use super::Compilation;
use crate::coro::{Sharing, Split, awaits_split, ramp_symbol};
use crate::explain::Explainer;
use crate::prelude::*;
use crate::report::{Frame, FrameReport, FrameSummary};
use crate::{built, frame};

impl Compilation<'_> {
    fn explainer(&self) -> Explainer<'_> {
        Explainer::new(&self.module, &self.findings.splits, &self.provenance, self.source)
    }

    fn split_of(&self, symbol: &str) -> Option<&Split> {
        self.findings.splits.iter().find(|split| self.module.symbol(split.shape.function) == symbol)
    }

    fn split_frames(&self) -> Vec<frame::Frame> {
        let explainer = self.explainer();
        self.findings.splits.iter().map(|split| explainer.frame(split)).collect()
    }

    /// The frame of every coroutine that was split, in the words of both the source and the IR. After them come those
    /// that the input itself describes, because it is rustc's or was split already. These have no explanation.
    pub fn report(&self) -> frame::Report {
        let mut frames = self.split_frames();
        // What clang made for us holds nothing that we have not split.
        if self.provenance.build.is_none() && self.error().is_none() {
            let split_here = self.findings.splits.iter().map(|split| self.module.symbol(split.shape.function));
            frames.extend(built::read_module(&self.module, &split_here.collect()));
        }
        frames.into()
    }

    /// Whether rustc made the input. Its futures are no coroutines to LLVM, and show only in debug info.
    pub fn is_from_rustc(&self) -> bool {
        self.provenance.compiler == Some(frame::Compiler::Rustc)
    }

    /// Whether variables whose lives do not overlap were given one slot, as in an optimised build.
    pub fn shares_slots(&self) -> bool {
        self.findings.splits.iter().any(|split| split.sharing == Sharing::Allocas)
    }

    /// [`Self::report`] for one coroutine, if it was split.
    pub fn report_on(&self, symbol: &str) -> Option<frame::Frame> {
        Some(self.explainer().frame(self.split_of(symbol)?))
    }

    /// The frames that were split, with only the IR's words.
    pub fn frames(&self) -> FrameReport {
        FrameReport { coroutines: self.split_frames().into_iter().map(view).collect() }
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
        let mut found: IndexSet<&str> = self.unlowered_coroutines.iter().map(String::as_str).collect();
        if let Some(build) = &self.provenance.build {
            found.extend(build.frames.keys().map(String::as_str));
        }
        for (function, body) in module.globals.definitions() {
            let symbol = module.symbol(function);
            found.extend(ramp_symbol(symbol));
            if awaits_split(module, function, body) && ramp_symbol(symbol).is_none() {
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
