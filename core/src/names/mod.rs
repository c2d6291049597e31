//! Symbols and C++ names as text: demangling, taking apart and shortening.

mod demangle;
mod paths;
mod shorten;
mod standard_names;
mod swift;

pub use demangle::{demangle, demangle_for_people, plain_microsoft_name, split_suffix};
pub use paths::normal_path;
pub use shorten::{components, lambda_owner, shortened, without_parameters, without_template_arguments};
pub use standard_names::as_written;
