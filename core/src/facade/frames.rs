//! The frames of the coroutines that were split.

use super::Compilation;
use crate::coro::{Split, is_unsplit_id, ramp_symbol};
use crate::prelude::*;
use crate::report::{self, Frame, FrameReport, FrameSummary};
use crate::source::LineIndex;

impl Compilation<'_> {
    /// The frame of every coroutine that was split.
    pub fn frames(&self) -> FrameReport {
        let lines = LineIndex::new(self.source);
        FrameReport { coroutines: self.findings.splits.iter().map(|split| self.describe(split, &lines)).collect() }
    }

    /// The frame of one coroutine, if it was split.
    pub fn frame(&self, symbol: &str) -> Option<Frame> {
        let split = self.findings.splits.iter().find(|split| self.module.symbol(split.shape.function) == symbol)?;
        Some(self.describe(split, &LineIndex::new(self.source)))
    }

    fn describe(&self, split: &Split, lines: &LineIndex<'_>) -> Frame {
        let mut frame = report::describe_frame(&self.module, split, lines);
        self.check_against_build(split, &mut frame);
        frame
    }

    /// As [`Self::frames`], but only what the split has worked out already, so it takes next to no time.
    pub fn frame_summaries(&self) -> Vec<FrameSummary> {
        let lines = LineIndex::new(self.source);
        let mut summaries = Vec::new();
        for split in &self.findings.splits {
            let mut summary = report::summarise_frame(&self.module, split, &lines);
            if let Some(measured) = self.measured_frame(split).filter(|_| split.layout == crate::Layout::Llvm) {
                summary.padding = (summary.padding + measured.size).saturating_sub(summary.size);
                summary.size = measured.size;
            }
            summaries.push(summary);
        }
        summaries
    }

    /// The symbols of the input's coroutines that have no frame in [`Self::frames`]: those that were split already,
    /// and those that the chosen passes left unsplit.
    pub fn unmeasured_coroutines(&self) -> Vec<String> {
        let module = &self.module;
        let mut found: IndexSet<&str> = IndexSet::default();
        if let Some(build) = &self.build {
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
