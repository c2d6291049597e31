//! Swift's intermediate language: its own IR, ownership rules and passes, and its lowering to LLVM IR.

mod borrowed_from;
mod borrows;
mod declarations;
mod function;
mod graph;
mod inst;
mod loop_rotate;
mod lower;
mod ownership;
mod passes;
mod print;
mod read;
mod signature;
mod ssa;
mod table;
mod types;
mod verify;

pub use borrows::Borrows;
pub use function::{Block, Module, Value};
pub use graph::{ArgumentKind, Graph, Point};
pub use lower::lower;
pub use passes::{Pass, split_passes};
pub use print::{Numbering, print, print_with};
pub use read::{is_sil, read};
pub use verify::{Scopes, is_well_formed};
