//! Text as people really have it: compiler dumps, Markdown, and what Compiler Explorer leaves of a module.
//!
//! The text is never edited. These modules tell the parser which parts to read and where names end, so every span
//! still points into what the user sees.

mod demangled;
mod dumps;
mod wrong_thing;

pub use demangled::find_demangled_names;
pub use dumps::{Part, find_parts};
pub use wrong_thing::{CLANG_COMMAND, recognise_other_language};
