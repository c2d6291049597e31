//! The frames of the coroutines that were split.

use super::Compilation;
use crate::prelude::*;
use crate::report::{self, Frame, FrameReport, FrameSummary};
use crate::source::LineIndex;

impl Compilation<'_> {
    /// The frame of every coroutine that was split.
    pub fn frames(&self) -> FrameReport {
        let lines = LineIndex::new(self.source);
        let describe = |split| report::describe_frame(&self.module, split, &lines);
        FrameReport { coroutines: self.findings.splits.iter().map(describe).collect() }
    }

    /// The frame of one coroutine, if it was split.
    pub fn frame(&self, symbol: &str) -> Option<Frame> {
        let split = self.findings.splits.iter().find(|split| self.module.symbol(split.shape.function) == symbol)?;
        Some(report::describe_frame(&self.module, split, &LineIndex::new(self.source)))
    }

    /// As [`Self::frames`], but only what the split has worked out already, so it takes next to no time.
    pub fn frame_summaries(&self) -> Vec<FrameSummary> {
        let lines = LineIndex::new(self.source);
        self.findings.splits.iter().map(|split| report::summarise_frame(&self.module, split, &lines)).collect()
    }
}
