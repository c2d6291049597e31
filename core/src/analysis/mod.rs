//! Facts about IR, computed on demand and thrown away when it changes.

mod cfg;
mod dominators;
mod groups;
mod uses;

pub use cfg::Cfg;
pub use dominators::Dominators;
pub use uses::{Use, Uses};
