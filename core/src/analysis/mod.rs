//! Facts about IR, computed on demand and thrown away when it changes.

mod cfg;
mod cycles;
mod dataflow;
mod dominators;
mod effects;
mod escape;
mod flood;
mod frequency;
mod groups;
mod uses;
mod verify;

pub use cfg::Cfg;
pub use cycles::Cycles;
pub use dataflow::{Problem, Solution, reach, solve};
pub use dominators::Dominators;
pub use effects::{Effect, Effects};
pub use escape::{Alias, PointerUses, Traced, strip_casts};
pub use flood::Flood;
pub use frequency::block_frequencies;
pub use uses::{Use, Uses};
pub use verify::{verify, verify_alias_targets, verify_debug_info};
