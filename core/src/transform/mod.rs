//! Small general passes, which know nothing of coroutines beyond leaving unsplit ones uninlined.

mod always_inline;
mod bypass;
mod call_graph;
mod compact;
mod copy;
mod dead_code;
mod edges;
mod fold;
mod inline;
mod inline_unwind;
mod promote;
mod propagate;
mod prune;
mod relocate;
mod simplify_cfg;

pub use always_inline::always_inline;
pub use call_graph::{call_cycles, callees_first, cycles_of, remove_unused_functions, unused_among};
pub use compact::compact;
pub use copy::Copier;
pub use dead_code::{dead_values, poison_lost_operands, remove_unreachable_blocks};
pub use edges::{cut_after, position_after};
pub use fold::{constant_successor, successor_given};
pub use inline::{forbid_tail_calls, inline_call, why_not_inlinable};
pub use promote::{is_promotable, promote};
pub use prune::prune;
pub use relocate::{Relocator, locate_calls};
pub use simplify_cfg::{simplify_cfg, simplify_module};
