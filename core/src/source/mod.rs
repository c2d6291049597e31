//! Places in the user's text, and the errors, remarks and printed lines that point at them.

mod diagnostic;
mod listing;
mod span;

pub use diagnostic::{Diagnostic, Label, Remark, RemarkKind, Result, Severity};
pub use listing::{Listing, ListingWriter, Section};
pub use span::{LineIndex, Place, Span};
