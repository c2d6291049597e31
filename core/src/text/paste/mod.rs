//! Text as people really have it: compiler dumps, Markdown, and what Compiler Explorer leaves of a module.
//!
//! The text is never edited. These modules tell the parser which parts to read and where names end, so every span
//! still points into what the user sees.

mod demangled;
mod dumps;
mod glance;
mod settle;
mod wrong_thing;

pub use demangled::{find_demangled_names, with_plain_suffix};
pub use dumps::{BANNER, Part, find_parts};
pub use glance::{bare_name, function_symbol, is_unsplit_coroutine, parameter_names};
pub use settle::settle_calls;
pub use wrong_thing::{CLANG_COMMAND, RUSTC_COMMAND, recognise_other_language};
