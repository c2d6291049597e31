//! Swift's intermediate language: its own IR, ownership rules and passes, and its lowering to LLVM IR.

mod borrowed_from;
mod borrows;
mod declarations;
mod dumps;
mod function;
mod graph;
mod inst;
mod loop_rotate;
mod lower;
mod ownership;
mod passes;
mod print;
mod read;
mod result_types;
mod signature;
mod ssa;
mod table;
mod types;
mod verify;

pub use borrows::Borrows;
pub use dumps::{Dump, read_dumps, verify_dumps};
pub use function::{Block, Function, Module, Value};
pub use graph::{ArgumentKind, Graph, Point};
pub use inst::InstData;
pub use lower::{LeftOut, lower};
pub use passes::split_passes;
pub use print::{Numbering, print, print_with};
pub use read::is_sil;
pub use verify::{Scopes, is_well_formed};
