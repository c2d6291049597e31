//! Why a built file gives no frames, or not all.

use crate::names::demangle_for_people;
use crate::prelude::*;

pub const NOTHING_DESCRIBED: &str = "its debug info describes no coroutine; if it has some, build with full debug \
    info: -g, or `debug = true` in Cargo's profile";

/// Why a built file cannot be read. Its text is a sentence that follows the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// It was built without any, or stripped.
    #[error("it has no debug info; build it with -g, or `debug = true` in Cargo's profile, and do not strip it")]
    NoDebugInfo,
    /// Its debug info is in these files, which could not be opened or belong to another build.
    #[error("its debug info is in {}, which is missing or from another build", some_of(.0))]
    MissingFiles(Vec<String>),
    /// What kind of file it is.
    #[error("{0} is not supported")]
    Unsupported(&'static str),
    /// Where and how.
    #[error("it is damaged: {0}")]
    Damaged(String),
}

impl From<object::Error> for Error {
    fn from(cause: object::Error) -> Self {
        Self::Damaged(cause.to_string())
    }
}

impl From<gimli::Error> for Error {
    fn from(cause: gimli::Error) -> Self {
        Self::Damaged(format!("in its debug info, {cause}"))
    }
}

fn some_of(names: &[String]) -> String {
    let first = names.first().map_or("", String::as_str).replace(char::is_control, "\u{FFFD}");
    if names.len() > 1 { format!("{first} and {} more", names.len() - 1) } else { first }
}

pub fn undescribed(symbols: &[String]) -> String {
    let mut names = symbols.to_vec();
    names[0] = demangle_for_people(&symbols[0]).unwrap_or_else(|| symbols[0].clone());
    format!("no frame is described for {}; build with full debug info (-g)", some_of(&names))
}
