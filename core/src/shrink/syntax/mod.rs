//! Enough of C++'s syntax to find statements and calls. Where it is wrong, the edit does not compile and is dropped.

mod expressions;
mod macros;
mod statements;
mod tokens;

pub use expressions::Declaration;
pub use macros::Macros;
pub use statements::{Form, Tree};
pub use tokens::{Kind, Tokens};
