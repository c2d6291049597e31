//! What the playground computes, free of any browser, so that `cargo test` covers it.
//!
//! The page sends a [`protocol::Request`] naming the parts that are on screen, and a [`Session`] in the worker answers
//! with those that the page lacks. Here the compiler's byte ranges become line numbers, which link the panes.

pub mod annotated;
pub mod byte_map;
pub mod cpp;
mod diff;
pub mod drawing;
pub mod edits;
pub mod examples;
pub mod explore;
pub mod findings;
pub mod highlight;
mod inspect;
mod packed;
pub mod positions;
pub mod protocol;
pub mod run;
pub mod selection;
mod session;
pub mod sheet;
mod subject;
pub mod view;
pub mod words;

pub use session::Session;
