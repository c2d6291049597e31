//! LLVM IR as text. The dialects of LLVM 14 to 22 are read; LLVM 22's is printed.

mod float;
mod lexer;
mod parser;
mod paste;
mod printer;
mod upgrade;

pub use lexer::{Lexer, Token};
pub use parser::Reading;
pub use paste::{
    BANNER, bare_name, function_symbol, is_unsplit_coroutine, parameter_names, settle_calls,
    {CLANG_COMMAND, RUSTC_COMMAND},
};
pub use printer::{print_functions, print_module};

use self::parser::parse_parts;
use self::paste::{find_demangled_names, find_parts, recognise_other_language};
use crate::prelude::*;
use crate::source::Result;

/// Reads a module from whatever surrounds it or was done to it. The error is that of the likeliest reading.
pub fn read(text: &str) -> Result<Reading> {
    let parts = find_parts(text);
    parse_parts(text, &parts, &HashMap::default()).or_else(|error| {
        if let Some(other) = recognise_other_language(text) {
            return Err(other);
        }
        // Only C++ names look like this, so a mistake in hand-written IR keeps its own error.
        let names: HashMap<u32, u32> =
            parts.iter().flat_map(|part| find_demangled_names(text, part.range.clone())).collect();
        let is_in_definition = |(&start, &end): (&u32, &u32)| {
            text[..start as usize].rsplit('\n').next().is_some_and(|before| !before.starts_with(char::is_whitespace))
                && text[start as usize..end as usize].contains(['(', ':'])
        };
        if !names.iter().any(is_in_definition) {
            return Err(error);
        }
        parse_parts(text, &parts, &names)
            .map_err(|second| if second.span.start > error.span.start { second } else { error })
    })
}
