//! What changed between two builds, in words.

use coroscope::atlas::words::{bytes, grouped, short_place};
use coroscope::frame::{Diff, FieldChange, FrameChange, Report};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

const MOST_MEMBERS_NAMED: usize = 4;

#[derive(Debug, Serialize, Deserialize)]
pub struct Comparison {
    pub changed: usize,
    pub unchanged: usize,
    /// The first of them. The one that grew most comes first.
    pub changes: Vec<Change>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Change {
    /// Its position in the newer build, unless it is gone.
    pub frame: Option<usize>,
    pub title: String,
    pub sizes: String,
    pub is_estimate: bool,
    /// They add up to the frame's growth.
    pub causes: Vec<Cause>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Cause {
    pub growth: i64,
    pub label: String,
    pub facts: String,
    /// With code between backticks.
    pub why: String,
}

impl Comparison {
    pub(super) fn new(diff: &Diff, newer: &Report, most: usize) -> Self {
        let mut positions = FxHashMap::default();
        for (index, frame) in newer.coroutines.iter().enumerate() {
            positions.insert((frame.name.as_str(), Some(frame.size)), index);
        }
        let mut changes = Vec::new();
        for change in diff.coroutines.iter().take(most) {
            changes.push(Change {
                frame: positions.get(&(change.name.as_str(), change.new_size)).copied(),
                title: change.title.clone(),
                sizes: sizes(change.old_size, change.new_size),
                is_estimate: change.is_estimate,
                causes: causes(change),
            });
        }
        Self { changed: diff.coroutines.len(), unchanged: diff.unchanged, changes }
    }
}

fn sizes(old: Option<u64>, new: Option<u64>) -> String {
    match (old, new) {
        (Some(old), Some(new)) => format!("{} → {}", grouped(old), bytes(new)),
        (None, new) => format!("new, {}", bytes(new.unwrap_or(0))),
        (Some(old), None) => format!("gone, was {}", bytes(old)),
    }
}

fn causes(change: &FrameChange) -> Vec<Cause> {
    let mut causes: Vec<Cause> = change.fields.iter().map(field_cause).collect();
    for (growth, label) in [(change.padding, "padding"), (-change.shared, "sharing of bytes")] {
        if growth != 0 {
            causes.push(Cause { growth, label: label.to_owned(), ..Cause::default() });
        }
    }
    causes
}

fn field_cause(change: &FieldChange) -> Cause {
    let field = change.new.as_ref().or(change.old.as_ref()).expect("a change has a side");
    let mut facts = vec![sizes(change.old.as_ref().map(|it| it.size), change.new.as_ref().map(|it| it.size))];
    facts.extend(field.source.as_ref().map(|place| short_place(Some(place))));
    for member in change.members.iter().take(MOST_MEMBERS_NAMED) {
        facts.push(format!("{} {:+}", member.path, member.growth));
    }
    let why = change.new.as_ref().and_then(|field| Some(field.explanation.as_ref()?.reason.why.clone()));
    Cause {
        growth: change.growth(),
        label: field.label.clone(),
        facts: facts.join(" · "),
        why: why.unwrap_or_default(),
    }
}
