//! Shows what a compiler does to a coroutine, and why.

#![no_std]
#![warn(missing_docs)]

extern crate alloc;

mod analysis;
mod ir;
mod prelude;
pub mod report;
mod source;
