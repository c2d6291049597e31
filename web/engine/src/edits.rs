//! The edits that make the source pane's frames smaller, and which of them have been made.

use std::collections::BTreeSet;

use coroscope::shrink::{self, Note, Report};
use serde::{Deserialize, Serialize};

/// What the page shows of a search.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proposals {
    pub edits: Vec<Proposal>,
    /// What stays and why, and then the hints.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proposal {
    pub function: String,
    /// Summed over the instances of a template.
    pub before: u32,
    pub after: u32,
    /// What it does, and what else its saving rests on.
    pub sentences: Vec<String>,
    pub assumptions: Vec<String>,
    pub diff: String,
    replacements: Vec<Replacement>,
}

/// In bytes of the original.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Replacement {
    start: u32,
    end: u32,
    text: String,
}

impl From<Report> for Proposals {
    fn from(report: Report) -> Self {
        let note = |note: &Note| format!("{}: {}", note.function, note.message);
        let notes = report.left_alone.iter().chain(&report.hints).map(note).collect();
        Self { edits: report.edits.into_iter().map(Proposal::from).collect(), notes }
    }
}

impl From<shrink::Edit> for Proposal {
    fn from(edit: shrink::Edit) -> Self {
        let mut sentences: Vec<String> = edit.changes.into_iter().map(|change| change.message).collect();
        if edit.frames.len() > 1 {
            sentences.push(format!("The sizes are summed over {} instances.", edit.frames.len()));
        }
        if !edit.includes.is_empty() {
            sentences.push(format!("The new size needs the edit of {} too.", edit.includes.join(" and ")));
        }
        let mut replacements = Vec::new();
        for shrink::Replacement { start, end, text, .. } in edit.replacements {
            replacements.push(Replacement { start: start as u32, end: end as u32, text });
        }
        Self {
            function: edit.function,
            before: edit.frames.iter().map(|frame| frame.before as u32).sum(),
            after: edit.frames.iter().map(|frame| frame.after as u32).sum(),
            sentences,
            assumptions: edit.assumptions,
            diff: edit.diff,
            replacements,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edits {
    pub proposals: Proposals,
    original: String,
    /// The indices of the edits that are in the editor.
    applied: BTreeSet<usize>,
    /// Each value that `applied` has had, to which the editor's own undo may return.
    earlier: BTreeSet<BTreeSet<usize>>,
}

impl Edits {
    pub fn new(proposals: Proposals, original: String) -> Self {
        Self { proposals, original, applied: BTreeSet::new(), earlier: BTreeSet::from([BTreeSet::new()]) }
    }

    pub fn is_applied(&self, index: usize) -> bool {
        self.applied.contains(&index)
    }

    /// Gives the new text.
    pub fn toggle(&mut self, index: usize) -> String {
        if !self.applied.remove(&index) {
            self.applied.insert(index);
        }
        self.earlier.insert(self.applied.clone());
        self.text_with(&self.applied)
    }

    /// Whether the edits still hold, now that the editor has this text.
    pub fn follow(&mut self, text: &str) -> bool {
        let Some(applied) = self.earlier.iter().find(|applied| self.text_with(applied) == text) else { return false };
        self.applied = applied.clone();
        true
    }

    fn text_with(&self, applied: &BTreeSet<usize>) -> String {
        let mut replacements = BTreeSet::new();
        for &index in applied {
            replacements.extend(&self.proposals.edits[index].replacements);
        }
        let mut text = self.original.clone();
        for replacement in replacements.into_iter().rev() {
            text.replace_range(replacement.start as usize..replacement.end as usize, &replacement.text);
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn proposal(start: u32, end: u32, text: &str) -> Proposal {
        Proposal {
            function: String::new(),
            before: 0,
            after: 0,
            sentences: Vec::new(),
            assumptions: Vec::new(),
            diff: String::new(),
            replacements: vec![Replacement { start, end, text: text.to_owned() }],
        }
    }

    #[test]
    fn edits_are_made_and_taken_back_in_any_order_until_something_else_is_typed() {
        let proposals = Proposals { edits: vec![proposal(0, 2, "{é}"), proposal(3, 4, "{b}")], notes: Vec::new() };
        let mut edits = Edits::new(proposals, "é b".to_owned());
        assert_eq!(edits.toggle(0), "{é} b");
        assert_eq!(edits.toggle(1), "{é} {b}");
        assert_eq!(edits.toggle(0), "é {b}");
        assert!(edits.follow("{é} b") && edits.is_applied(0) && !edits.is_applied(1));
        assert!(!edits.follow("{é} c"));
    }
}
