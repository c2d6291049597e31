//! LLVM IR as text. The dialects of LLVM 14 to 22 are read; LLVM 22's is printed.

mod float;
mod lexer;
mod parser;
mod printer;
mod upgrade;

pub use parser::parse;
pub use printer::{print_functions, print_module};
