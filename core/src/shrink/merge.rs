//! One report from those of a build's units.

use super::{Report, Resized, edited};
use crate::prelude::*;

impl Report {
    /// Respells every path, so that each file has one name in all the units' reports.
    pub fn rename_files(&mut self, rename: impl Fn(&str) -> String) {
        let mut files: Vec<&mut String> = self.originals.iter_mut().map(|original| &mut original.file).collect();
        for edit in &mut self.edits {
            files.extend([&mut edit.file, &mut edit.source.file]);
            files.extend(edit.changes.iter_mut().map(|change| &mut change.source.file));
        }
        for note in self.withheld.iter_mut().chain(&mut self.left_alone).chain(&mut self.hints) {
            files.extend(note.source.as_mut().map(|source| &mut source.file));
        }
        for file in files {
            *file = rename(file);
        }
    }

    /// The text of each file that was read, with all the edits made.
    pub fn edited_files(&self) -> impl Iterator<Item = (&super::Original, String)> {
        self.originals.iter().map(|original| {
            (original, edited(&original.text, self.edits.iter().filter(|edit| edit.file == original.file)))
        })
    }

    /// The files that two reports would leave with different texts.
    pub fn disputed_files(reports: &[&Self]) -> Vec<String> {
        let mut results: HashMap<&str, String> = HashMap::default();
        let mut disputed = IndexSet::default();
        for (original, text) in reports.iter().flat_map(|report| report.edited_files()) {
            if *results.entry(&original.file).or_insert_with(|| text.clone()) != text {
                disputed.insert(original.file.clone());
            }
        }
        disputed.into_iter().collect()
    }

    /// No file may be disputed. A frame that several units have is counted once.
    pub fn merged(reports: &[&Self]) -> Self {
        let mut all = Self::default();
        let mut saves = 0;
        let saving = |frame: &Resized| frame.before as i64 - frame.after as i64;
        for report in reports {
            saves += report.saves as i64;
            for edit in &report.edits {
                let same = all.edits.iter_mut().find(|it| it.file == edit.file && it.replacements == edit.replacements);
                let Some(same) = same else {
                    all.edits.push(edit.clone());
                    continue;
                };
                add_new(&mut same.assumptions, &edit.assumptions);
                for frame in &edit.frames {
                    if same.frames.contains(frame) {
                        saves -= saving(frame);
                    } else {
                        same.saves = same.saves.saturating_add_signed(saving(frame));
                        same.frames.push(frame.clone());
                    }
                }
            }
            saves -= report.other_frames.iter().filter(|it| all.other_frames.contains(it)).map(saving).sum::<i64>();
            add_new(&mut all.other_frames, &report.other_frames);
            add_new(&mut all.withheld, &report.withheld);
            add_new(&mut all.left_alone, &report.left_alone);
            add_new(&mut all.hints, &report.hints);
            add_new(&mut all.originals, &report.originals);
            all.clang.clone_from(&report.clang);
            all.compiles += report.compiles;
            all.is_estimate |= report.is_estimate;
        }
        all.saves = saves.max(0) as u64;
        all.edits.sort_by_key(|edit| core::cmp::Reverse(edit.saves));
        all
    }
}

fn add_new<T: Clone + PartialEq>(known: &mut Vec<T>, more: &[T]) {
    for item in more {
        if !known.contains(item) {
            known.push(item.clone());
        }
    }
}
