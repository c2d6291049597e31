use serde::{Deserialize, Serialize};

use super::{Place, SourceVariable};
use crate::prelude::*;

/// Where a debugger finds each source variable, or why it does not.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct VariableReport {
    /// Whether any of the functions has debug info. Without it there is nothing to show.
    pub has_debug_info: bool,
    /// One for each coroutine, and for each other function that has variables.
    pub tables: Vec<VariableTable>,
}

/// The variables of one source function, against the functions that it became.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct VariableTable {
    /// The symbol of the function, or of a coroutine's ramp.
    pub name: String,
    /// Its name as the source spells it, or else the symbol.
    #[serde(default)]
    pub display_name: String,
    /// The columns: the symbols of the ramp and its continuations, as far as they were asked for.
    pub functions: Vec<String>,
    /// The rows, by line.
    pub variables: Vec<VariableRow>,
}

/// One source variable.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct VariableRow {
    /// Its name, type and line.
    pub variable: SourceVariable,
    /// The function that it belongs to, if that was inlined here.
    pub inlined_from: Option<String>,
    /// Whether the compiler made it up, as it does `__promise`.
    pub is_artificial: bool,
    /// Its first debug record in the input.
    pub place: Option<Place>,
    /// One for each of the table's functions.
    pub whereabouts: Vec<Whereabouts>,
}

/// One variable in one function.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Whereabouts {
    /// In how much of the function a debugger can read it.
    pub availability: Availability,
    /// Where it lives ("frame + 24", "x0, then x19", "stack"), or why it is unavailable.
    pub summary: String,
    /// Where it is in the coroutine's frame, if it is there.
    pub frame_offset: Option<u64>,
}

/// In how much of a function a debugger can read a variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Availability {
    /// From its entry to its exits.
    Everywhere,
    /// Only while its value, or the pointer to it, is live.
    Partly,
    /// It is "optimized out", or out of scope.
    Nowhere,
}
