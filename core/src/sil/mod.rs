//! Swift's intermediate language: its own IR, ownership rules and passes, and its lowering to LLVM IR.

mod borrowed_from;
mod borrows;
mod declarations;
mod explain;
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

pub use explain::explain;
pub use function::Module;
pub use lower::lower;
pub use passes::{Pass, split_passes};
pub use print::print;
pub use read::{is_sil, read};
