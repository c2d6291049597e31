//! The subject's frame: beside the input, beside its source, and under both layouts.

use std::collections::HashMap;

use coroscope::Layout;
use coroscope::report::{Frame, Remark, RemarkKind};

use super::Inspector;
use crate::annotated::Annotated;
use crate::positions::Lines;
use crate::protocol::{FrameView, ShrinkView};
use crate::selection::field_key;

impl Inspector<'_> {
    pub(super) fn frame_view(&self, frame: &Frame) -> FrameView {
        let input = &self.compiled.input;
        let mut lines_of: HashMap<String, Vec<Lines>> = HashMap::new();
        for mention in self.compiled.compilation().mentions(self.first_ir_stage(), &frame.name) {
            lines_of.entry(mention.value).or_default().push(input.lines(mention.span));
        }
        let mentions = frame.fields.iter().map(|field| {
            let name = field.value.as_deref().map(|value| value.trim_start_matches('%').trim_matches('"'));
            name.and_then(|name| lines_of.get(name).cloned()).unwrap_or_default()
        });
        let reasons = frame.fields.iter().flat_map(|field| [field.reason.definition, field.reason.needed_by]);
        let places = reasons.chain(frame.suspends.iter().map(|suspend| suspend.place)).flatten();
        let excerpts = places.map(|place| (place.line, input.excerpt(place.line))).collect();
        let tight_size = self.tight_size(frame);
        FrameView { frame: with_distinct_keys(frame.clone()), tight_size, mentions: mentions.collect(), excerpts }
    }

    /// Only a frame that holds others is worth a second compile.
    fn tight_size(&self, frame: &Frame) -> u64 {
        let takes_in_a_frame = |remark: &Remark| {
            remark.kind == RemarkKind::Applied && remark.callee.is_some() && remark.function == frame.name
        };
        if self.compiled.compilation().remarks().iter().any(takes_in_a_frame)
            && let Some(both) = self.shrink()
        {
            return both.tight.size;
        }
        frame.tight_size
    }

    pub(super) fn annotated(&self) -> Option<Annotated> {
        let report = self.compiled.report();
        let symbol = self.symbol()?;
        let frame = report.coroutines.iter().find(|frame| frame.name == symbol)?;
        let code = self.compiled.input.function_lines(frame.explanation.as_ref()?.place?.line);
        let mut last_line = 0;
        for (input_line, source_line) in self.source_map().0 {
            if (code.first..=code.last).contains(&input_line) {
                last_line = last_line.max(source_line);
            }
        }
        Annotated::new(report, frame, last_line)
    }

    pub(super) fn shrink(&self) -> Option<ShrinkView> {
        let shown = self.frame()?.clone();
        let other = self.compiled.other_frame(&shown.name)?;
        let is_tight = self.compiled.options.layout == Layout::Tight;
        let (llvm, tight) = if is_tight { (other, shown) } else { (shown, other) };
        Some(ShrinkView { llvm: with_distinct_keys(llvm), tight: with_distinct_keys(tight) })
    }
}

/// Values that lowering or inlining made may have one name, but a selection tells fields apart by it.
fn with_distinct_keys(mut frame: Frame) -> Frame {
    let mut counts: HashMap<String, usize> = HashMap::new();
    for field in &mut frame.fields {
        let count = *counts.entry(field_key(field).to_owned()).and_modify(|count| *count += 1).or_insert(1);
        if count > 1 {
            field.value = Some(format!("{} ({count})", field_key(field)));
        }
    }
    frame
}
