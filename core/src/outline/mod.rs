//! The shape of a function, for drawing it and for linking its lines.

mod flow;
mod links;
mod sil_flow;
mod states;

pub use flow::Flow;
pub use links::{mentions, source_lines};
pub use sil_flow::sil_flow;
pub use states::state_machine;
