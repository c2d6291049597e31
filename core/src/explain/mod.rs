//! Puts what the compiler decided into words and places. Nothing below this layer words a report.

mod calls;
mod findings;
mod frame;
mod hints;
mod members;
mod ownership;
mod variables;

pub use calls::describe_calls;
pub use findings::{describe_cut_short, describe_hazard};
pub use frame::{Explainer, Provenance, class_key, title, written_name};
pub use hints::{Hint, hints, idle_field};
pub use members::{Cpp, Dialect, members};
pub use ownership::describe_ownership;
pub use variables::describe_variables;
