//! Frames that come from a file, which may hold anything.

use super::{Frame, Member};
use crate::prelude::*;
use crate::report::SourcePlace;

/// Sums of sizes below this cannot overflow.
const LARGEST_FRAME: u64 = 1 << 40;

impl Frame {
    /// Whether its numbers fit together.
    pub(crate) fn is_sound(&self) -> bool {
        let is_alignment = |align: Option<u64>| align.is_none_or(|it| it.is_power_of_two() && it <= LARGEST_FRAME);
        let mut members: Vec<&Member> = Vec::new();
        for field in &self.fields {
            if field.offset.max(field.size) > LARGEST_FRAME || !is_alignment(field.align) {
                return false;
            }
            // Only an estimate's fields come from another layout than its size.
            if !self.is_estimate && field.offset + field.size > self.size {
                return false;
            }
            members.extend(&field.members);
        }
        while let Some(member) = members.pop() {
            if member.offset.max(member.size) > LARGEST_FRAME {
                return false;
            }
            members.extend(&member.members);
        }
        self.size.max(self.total_size()).max(self.padding) <= LARGEST_FRAME && is_alignment(self.align)
    }

    /// Replaces the characters that a terminal would obey.
    pub(crate) fn make_printable(&mut self) {
        let mut texts = vec![&mut self.name, &mut self.display_name, &mut self.title];
        texts.extend(self.estimate.iter_mut().chain(&mut self.on_stack_of));
        let mut members: Vec<&mut Member> = Vec::new();
        for field in &mut self.fields {
            texts.extend([&mut field.name, &mut field.label]);
            texts.extend(field.source_type.iter_mut().chain(&mut field.holds));
            if let Some(known) = &mut field.explanation {
                texts.extend([&mut known.reason.why, &mut known.reason.summary, &mut known.ty]);
            }
            members.extend(&mut field.members);
        }
        while let Some(member) = members.pop() {
            texts.extend([&mut member.name, &mut member.source_type]);
            members.extend(&mut member.members);
        }
        for call in &mut self.awaits {
            texts.extend(call.callee.iter_mut().chain(&mut call.symbol).chain([&mut call.why]));
        }
        for advice in &mut self.advice {
            texts.extend([&mut advice.field, &mut advice.message]);
        }
        texts.into_iter().for_each(replace_controls);
        for place in self.places_mut() {
            replace_controls(&mut place.file);
        }
    }

    fn places_mut(&mut self) -> Vec<&mut SourcePlace> {
        let mut places: Vec<&mut SourcePlace> = self.source.iter_mut().collect();
        for field in &mut self.fields {
            places.extend(field.source.iter_mut().chain(&mut field.inlined_from));
            if let Some(known) = &mut field.explanation {
                places.extend(known.reason.defined_at.iter_mut().chain(&mut known.reason.used_at));
            }
        }
        places.extend(self.suspends.iter_mut().filter_map(|suspend| suspend.source.as_mut()));
        places.extend(self.awaits.iter_mut().filter_map(|call| call.source.as_mut()));
        places.extend(self.advice.iter_mut().filter_map(|advice| advice.source.as_mut()));
        places
    }

    /// Rewrites the path of every source file that it mentions.
    pub fn rename_files(&mut self, mut rename: impl FnMut(&str) -> String) {
        for place in self.places_mut() {
            place.file = rename(&place.file);
        }
        for field in &mut self.fields {
            let variable = field.explanation.as_mut().and_then(|known| known.variable.as_mut());
            if let Some(file) = variable.and_then(|variable| variable.file.as_mut()) {
                *file = rename(file);
            }
        }
    }
}

fn replace_controls(text: &mut String) {
    if text.contains(char::is_control) {
        *text = text.replace(char::is_control, "\u{FFFD}");
    }
}
