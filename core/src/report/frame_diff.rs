//! What changed in the frames between two builds.

use serde::{Deserialize, Serialize};

use super::Field;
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

pub(crate) fn growth(old: Option<u64>, new: Option<u64>) -> i64 {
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
