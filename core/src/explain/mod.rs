//! Puts what the compiler decided into words and places. Nothing below this layer words a report.

mod calls;
mod frame;
mod ownership;
mod variables;

pub use calls::describe_calls;
pub use frame::{Explainer, Provenance};
pub use ownership::describe_ownership;
pub use variables::describe_variables;
