//! The coroutine passes.
//!
//! Splitting one coroutine takes four steps, joined by named results:
//!
//! | Step | Result |
//! |---|---|
//! | `shape` finds the intrinsics and checks them | [`shape::Shape`] |
//! | `prepare` gives each suspend a block of its own and lowers what the frame must see through | the prepared body, and its [`flow::Flow`] |
//! | `frame` decides what the frame holds, why, and where, and changes nothing | [`frame::Plan`] |
//! | `split` moves values into the frame and cuts the body into a ramp and continuations | [`Split`] |

mod allocator;
mod annotation_elide;
mod cleanup;
mod crossing;
mod early;
mod elide;
mod flow;
mod frame;
mod id;
mod inline_ramps;
mod level;
mod prepare;
mod shape;
mod simplify_suspends;
mod split;
mod suspend_edges;
mod symbols;

pub use annotation_elide::annotation_elide;
pub use cleanup::cleanup;
pub use early::{early, precedes_coro_early};
pub use elide::elide;
pub use frame::{Cause, Content, Coroutine, Field, Layout, Plan, Sharing, Suggestion};
pub use inline_ramps::inline_ramps;
pub use level::{is_from_swiftc, is_optimised_build};
pub use shape::{Lowering, SuspendPoint, awaits_split};
pub use simplify_suspends::simplify_suspends;
pub use split::{Continuations, FieldNames, Piece, Split, SplitOptions, SplitRequest, split_all};
pub use suspend_edges::{Outcome, SuspendEdges};
pub use symbols::{AWAIT_SUSPEND_WRAPPER, ramp_symbol, remove_stale_continuations};

use crate::ir::{GlobalId, Intrinsic, Marks, Module};
use crate::prelude::*;

/// The functions that call an intrinsic which `is_wanted` accepts.
fn functions_calling(module: &Module, is_wanted: impl Fn(Intrinsic) -> bool) -> Vec<GlobalId> {
    let mut wanted = Marks::new(module.globals.capacity());
    let mut is_any_declared = false;
    for id in module.globals.ids() {
        if module.globals[id].function().and_then(|function| function.intrinsic).is_some_and(&is_wanted) {
            is_any_declared |= wanted.insert(id);
        }
    }
    if !is_any_declared {
        return Vec::new();
    }
    module.globals.ids().filter(|&id| module.callees(id).iter().any(|&callee| wanted.contains(callee))).collect()
}

fn is_unsplit(module: &Module, function: GlobalId) -> bool {
    module.function_has(function, "presplitcoroutine")
}
