//! Source variables: where they live, what they are called, and keeping track of them when code moves.

mod carry;
mod display_name;
mod entry;
mod expression;
mod frame_type;
mod location;
mod metadata_entry;
mod names;
mod salvage;
mod scopes;
mod source;
mod source_type;
mod strip;
mod subprogram;
mod variable;

pub use carry::carry_value_records;
pub use display_name::{display_name, subprogram_display_name};
pub use entry::{Entry, Slot, Tag, Variants};
pub use expression::{Expression, Operation};
pub use frame_type::{Member, declare_frame_variable, resume_label};
pub use location::{inline_chain, location_in_main_file, main_file_line, own_place, source_place, subprogram_of};
pub use metadata_entry::Node;
pub use salvage::{Base, FRAME_POINTER_COPY, FramePlace, drop_lost_records, rebase_on_parameter, salvage_into_frame};
pub use scopes::{ScopeKey, enclosing_scope, scope_of_location};
pub use source::{is_declared_const, source_line, source_variable, variables_by_location};
pub use source_type::{SourceType, TypeView};
pub use strip::strip;
pub use subprogram::give_subprogram;
pub use variable::{Subprogram, Variable};
