//! What changed in the frames between two builds.

use serde::{Deserialize, Serialize};

use super::{Field, Frame, FrameReport};
use crate::prelude::*;

/// The coroutines whose frames differ between two builds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FrameDiff {
    /// The one that grew most comes first.
    pub coroutines: Vec<FrameChange>,
    /// How many frames are the same in both.
    pub unchanged: usize,
}

/// One coroutine in both builds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FrameChange {
    /// The symbol, in the new build if it is there.
    pub name: String,
    /// The demangled name, or else the symbol.
    pub display_name: String,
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
}

fn growth(old: Option<u64>, new: Option<u64>) -> i64 {
    new.unwrap_or(0) as i64 - old.unwrap_or(0) as i64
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

impl FrameReport {
    /// Compares this build's frames with a newer one's.
    pub fn diff(&self, newer: &Self) -> FrameDiff {
        // A coroutine whose parameters changed has another symbol, but the same name in front of them.
        let stem = |frame: &Frame| frame.display_name.split('(').next().unwrap_or("").to_owned();
        let changes = pair(&self.coroutines, &newer.coroutines, &[&|frame| frame.name.clone(), &stem])
            .into_iter()
            .filter_map(|(old, new)| compare(old, new));
        let (mut coroutines, same): (Vec<_>, Vec<_>) =
            changes.partition(|change| change.old_size != change.new_size || !change.fields.is_empty());
        coroutines.sort_by_key(|change| -change.growth());
        FrameDiff { coroutines, unchanged: same.len() }
    }
}

fn compare(old: Option<&Frame>, new: Option<&Frame>) -> Option<FrameChange> {
    let named = new.or(old)?;
    let (old_size, new_size) = (old.map(|frame| frame.size), new.map(|frame| frame.size));
    let (mut fields, mut padding, mut shared) = (Vec::new(), 0, 0);
    if let (Some(old), Some(new)) = (old, new) {
        // Compilers number their temporaries, so those are told apart by what they hold instead.
        let stem = |field: &Field| field.name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.').to_owned();
        let keys: [&dyn Fn(&Field) -> String; 3] = [
            &|field| format!("{} {}", field.name, field.size),
            &|field| format!("{} {} {}", stem(field), field.kind, field.size),
            &|field| {
                field
                    .variable
                    .as_ref()
                    .map_or_else(|| format!("{} {}", field.name, field.kind), |variable| variable.name.clone())
            },
        ];
        let pairs = pair(&old.fields, &new.fields, &keys).into_iter();
        fields.extend(
            pairs
                .map(|(old, new)| FieldChange { old: old.cloned(), new: new.cloned() })
                .filter(|change| change.growth() != 0),
        );
        fields.sort_by_key(|change| -change.growth());
        padding = growth(Some(old.padding), Some(new.padding));
        shared = fields.iter().map(FieldChange::growth).sum::<i64>() + padding - growth(old_size, new_size);
    }
    Some(FrameChange {
        name: named.name.clone(),
        display_name: named.display_name.clone(),
        old_size,
        new_size,
        fields,
        padding,
        shared,
    })
}

/// Pairs items by each key in turn, in order among equals. What is left over is paired with nothing.
fn pair<'a, T>(old: &'a [T], new: &'a [T], keys: &[&dyn Fn(&T) -> String]) -> Vec<(Option<&'a T>, Option<&'a T>)> {
    let (mut old, mut new): (Vec<&T>, Vec<&T>) = (old.iter().collect(), new.iter().collect());
    let mut pairs = Vec::new();
    for key in keys {
        let mut waiting: IndexMap<String, Vec<&T>> = IndexMap::default();
        old.drain(..).rev().for_each(|item| waiting.entry(key(item)).or_default().push(item));
        new.retain(|&item| {
            let partner = waiting.get_mut(&key(item)).and_then(Vec::pop);
            pairs.extend(partner.map(|partner| (Some(partner), Some(item))));
            partner.is_none()
        });
        old.extend(waiting.into_values().flatten().rev());
    }
    pairs.extend(old.into_iter().map(|item| (Some(item), None)).chain(new.into_iter().map(|item| (None, Some(item)))));
    pairs
}
