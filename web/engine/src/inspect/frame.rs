//! A frame, with what links its fields to the input.

use std::collections::HashMap;

use coroscope::report::{Frame, Remark, RemarkKind};

use super::Inspector;
use crate::positions::Lines;
use crate::protocol::FrameView;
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
}

/// Values that lowering or inlining made may have one name, but a selection tells fields apart by it.
pub fn with_distinct_keys(mut frame: Frame) -> Frame {
    let mut counts: HashMap<String, usize> = HashMap::new();
    for field in &mut frame.fields {
        let count = *counts.entry(field_key(field).to_owned()).and_modify(|count| *count += 1).or_insert(1);
        if count > 1 {
            field.value = Some(format!("{} ({count})", field_key(field)));
        }
    }
    frame
}
