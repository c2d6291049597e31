//! Source variables: where they live, what they are called, and keeping track of them when code moves.

mod carry;
mod expression;
mod frame_type;
mod location;
mod names;
mod salvage;
mod scopes;
mod source;
mod strip;
mod subprogram;

pub use carry::carry_value_records;
pub use expression::{Expression, Operation};
pub use frame_type::{Member, declare_frame_variable};
pub use location::{inline_chain, location_in_main_file, main_file_line, own_place, source_place, subprogram_of};
pub use names::qualified_name;
pub use salvage::{Base, FRAME_POINTER_COPY, Home, drop_lost_records, rebase_on_parameter, salvage_into_frame};
pub use scopes::{ScopeKey, enclosing_scope, scope_of_location};
pub use source::{source_line, source_variable, variables_by_location};
pub use strip::strip;
pub use subprogram::give_subprogram;
