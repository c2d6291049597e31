//! Shows what a compiler does to a coroutine, and why.
//!
//! [`compile`] reads LLVM IR or Swift SIL and runs the passes. The [`Compilation`] then answers questions about every stage.
//!
//! ```
//! use coroscope::{Options, Scope};
//!
//! let compilation = coroscope::compile("define void @f() { ret void }", &Options::default());
//! assert!(compilation.error().is_none());
//! assert!(compilation.listing(0, Scope::Module).text.contains("ret void"));
//! ```

#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

extern crate alloc;

mod aarch64;
mod analysis;
#[doc(hidden)] // for the page and the command line, and free to change with them
pub mod atlas;
pub mod binary;
mod built;
mod call;
mod check;
pub mod clang;
mod coro;
mod debug;
mod explain;
mod facade;
pub mod frame;
mod interp;
mod ir;
mod names;
mod outline;
pub mod permalink;
mod pipeline;
mod prelude;
pub mod report;
pub mod shrink;
mod sil;
mod source;
mod text;
mod transform;

pub use facade::{Compilation, Goal, Layout, MAX_INPUT_BYTES, Options, Run, Scope, Threads, check, compile};
pub use names::{demangle, normal_path, shortened};
#[doc(hidden)]
pub use prelude::Order;
