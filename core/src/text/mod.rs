//! LLVM IR as text. The dialects of LLVM 14 to 22 are read; LLVM 22's is printed.

mod float;
mod lexer;
mod parser;
mod paste;
mod printer;
mod read;
mod upgrade;

pub use lexer::Token;
pub use parser::Reading;
pub use paste::{
    BANNER, bare_name, function_symbol, is_unsplit_coroutine, parameter_names, settle_calls,
    {CLANG_COMMAND, RUSTC_COMMAND},
};
pub use printer::{print_functions, print_module};
pub use read::read;
