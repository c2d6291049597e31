//! What changed in the frames between two builds.

use serde::{Deserialize, Serialize};

use super::pairing::{self, Pair};
use super::{Field, Frame, Member, Report};
use crate::prelude::*;
use crate::report::{SourcePlace, growth};

/// The coroutines whose frames differ between two builds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Diff {
    /// The one that grew most comes first.
    pub coroutines: Vec<FrameChange>,
    /// How many frames are the same in both.
    pub unchanged: usize,
}

/// One coroutine in both builds. Its names and place are the new build's, if that has it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FrameChange {
    /// The symbol.
    pub name: String,
    /// The whole name as the source spells it.
    pub display_name: String,
    /// A name that fits a line.
    pub title: String,
    /// Where it is defined.
    pub source: Option<SourcePlace>,
    /// Whether either size is an estimate.
    pub is_estimate: bool,
    /// `None` if only the new build has the coroutine.
    pub old_size: Option<u64>,
    /// `None` if only the old build has it.
    pub new_size: Option<u64>,
    /// The fields that came, went or changed size; the one that grew most comes first.
    pub fields: Vec<FieldChange>,
    /// The change in the bytes that no field covers.
    pub padding: i64,
    /// The change in the bytes saved by fields sharing a slot. The size changes by the fields' growth, plus
    /// `padding`, minus this.
    pub shared: i64,
}

/// One field in both builds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FieldChange {
    /// `None` if the field is new.
    pub old: Option<Field>,
    /// `None` if the field is gone.
    pub new: Option<Field>,
    /// The innermost members that came, went or changed size; the one that grew most comes first.
    pub members: Vec<MemberChange>,
}

/// One member in both builds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MemberChange {
    /// From the field inwards: `header.route`.
    pub path: String,
    /// `None` if the member is new.
    pub old_type: Option<String>,
    /// `None` if the member is gone.
    pub new_type: Option<String>,
    /// In bytes; negative if it shrank or went.
    pub growth: i64,
}

impl FrameChange {
    /// In bytes; negative if the frame shrank.
    pub fn growth(&self) -> i64 {
        growth(self.old_size, self.new_size)
    }
}

impl FieldChange {
    /// In bytes; negative if the field shrank or went.
    pub fn growth(&self) -> i64 {
        growth(self.old.as_ref().map(|field| field.size), self.new.as_ref().map(|field| field.size))
    }
}

impl Report {
    /// Compares this build's frames with a newer one's.
    pub fn diff(&self, newer: &Self) -> Diff {
        let mut diff = Diff::default();
        for pair in pairing::frames(&self.coroutines, &newer.coroutines) {
            let change = compare_frames(&pair);
            if change.old_size == change.new_size && change.fields.is_empty() {
                diff.unchanged += 1;
            } else {
                diff.coroutines.push(change);
            }
        }
        diff.coroutines.order_by_key(|change| -change.growth());
        diff
    }
}

fn compare_frames(pair: &Pair<'_, Frame>) -> FrameChange {
    let named = pair.new.or(pair.old).expect("a pair has a side");
    let mut change = FrameChange {
        name: named.name.clone(),
        display_name: named.display_name.clone(),
        title: named.title.clone(),
        source: named.source.clone(),
        is_estimate: named.is_estimate || pair.old.is_some_and(|old| old.is_estimate),
        old_size: pair.old.map(|frame| frame.size),
        new_size: pair.new.map(|frame| frame.size),
        fields: Vec::new(),
        padding: 0,
        shared: 0,
    };
    let (Some(old), Some(new)) = (pair.old, pair.new) else { return change };
    for Pair { old, new } in pairing::fields(&old.fields, &new.fields) {
        if growth(old.map(|field| field.size), new.map(|field| field.size)) != 0 {
            let members = old.zip(new).map(|(old, new)| changed_members(&old.members, &new.members));
            change.fields.push(FieldChange {
                old: old.cloned(),
                new: new.cloned(),
                members: members.unwrap_or_default(),
            });
        }
    }
    change.fields.order_by_key(|field| -field.growth());
    change.padding = growth(Some(old.padding), Some(new.padding));
    change.shared = change.fields.iter().map(FieldChange::growth).sum::<i64>() + change.padding - change.growth();
    change
}

/// None, unless both builds show the members.
fn changed_members(old: &[Member], new: &[Member]) -> Vec<MemberChange> {
    let mut changes = Vec::new();
    let mut pending = Vec::new();
    if !old.is_empty() && !new.is_empty() {
        pending.push((String::new(), old, new));
    }
    while let Some((prefix, old, new)) = pending.pop() {
        for Pair { old, new } in pairing::members(old, new) {
            let growth = growth(old.map(|member| member.size), new.map(|member| member.size));
            let path = format!("{prefix}{}", new.or(old).expect("a pair has a side").name);
            match old.zip(new) {
                _ if growth == 0 => {}
                Some((old, new))
                    if old.source_type == new.source_type && !old.members.is_empty() && !new.members.is_empty() =>
                {
                    pending.push((path + ".", &old.members, &new.members));
                }
                _ => {
                    let type_of = |member: Option<&Member>| member.map(|member| member.source_type.clone());
                    changes.push(MemberChange { path, old_type: type_of(old), new_type: type_of(new), growth });
                }
            }
        }
    }
    changes.order_by_key(|change| -change.growth);
    changes
}
