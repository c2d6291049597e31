//! The tight layout: a field takes its bytes only while it is live.
//!
//! ```text
//!              suspend 0   suspend 1            LLVM                 tight
//!   a  8 bytes   live                           | header | a | b |   | header | a, b |
//!   b  8 bytes               live
//! ```
//!
//! `usage` says how each field is accessed, `ranges` turns that into points, `offsets` colours the interference
//! graph with bytes, and `check` then proves the result from the accesses alone.

mod check;
mod handover;
mod offsets;
mod recompute;
mod usage;

use super::{Content, Coroutine, Field, Plan, Points, Reloads, Sharing, llvm};
use crate::analysis::Effects;
use crate::coro::crossing::{Barriers, Crossing};
use crate::coro::shape::{has_tail_calls, is_unwind_end};
use crate::prelude::*;
use crate::source::{Diagnostic, Result};
use handover::Handover;
use usage::Usage;

/// Without an index, each resume compares the resume pointer with one address for each suspend.
const MAX_SUSPENDS_WITHOUT_INDEX: usize = 16;

/// With more fields than this, a search is made only if it can win bytes. It takes time with the square of their number.
const MANY_FIELDS: usize = 256;

/// A field that has yet to be placed.
struct Item {
    field: Field,
    usage: Usage,
    live: Points,
}

impl Item {
    fn new(coroutine: &Coroutine<'_>, field: Field, usage: Usage) -> Self {
        Self { field, live: usage::live_points(coroutine, &usage), usage }
    }
}

struct Search<'a> {
    coroutine: &'a Coroutine<'a>,
    best: Plan,
    floor: u64,
}

/// The smallest frame found, which is LLVM's best if nothing beats that.
pub fn plan(coroutine: &Coroutine<'_>) -> Result<Plan> {
    let shared = llvm::plan(coroutine, Sharing::Allocas, &Some)?;
    let unshared = llvm::plan(coroutine, Sharing::None, &Some)?;
    let best = if unshared.size < shared.size { unshared } else { shared };
    let Some(handover) = Handover::find(coroutine) else { return Ok(Plan { floor: Some(best.size), ..best }) };
    let crossing = Crossing::new(coroutine.body, coroutine.shape, Barriers::Suspends);
    let demands = coroutine.demands(&crossing)?;

    // These are the same whichever values are recomputed.
    let mut settled = Vec::new();
    for field in coroutine.abi_fields()? {
        settled.push(Item::new(coroutine, field, Usage::Always));
    }
    let effects = Effects::new(coroutine.module);
    for &field in &best.fields {
        if let Some(usage) = usage::of_alloca(coroutine, &effects, &handover, &field) {
            settled.push(Item::new(coroutine, field, usage));
        }
    }

    let mut search = Search { coroutine, floor: best.size, best };
    for recomputed in recompute::choices(coroutine, &demands) {
        let (fields, reloads) =
            coroutine.stored_values(&crossing, demands.clone(), |inst| recomputed.contains(&inst))?;
        let mut values = Vec::new();
        for field in fields {
            values.push(Item::new(coroutine, field, usage::of_value(coroutine, &handover, &reloads, field.content)));
        }
        let mut items: Vec<&Item> = settled.iter().chain(&values).collect();
        search.consider(&items, &reloads)?;
        if can_drop_index(coroutine) {
            items.retain(|item| item.field.content != Content::Index);
            search.consider(&items, &reloads)?;
        }
    }
    Ok(Plan { floor: Some(search.floor), ..search.best })
}

impl Search<'_> {
    fn consider(&mut self, items: &[&Item], reloads: &Reloads) -> Result<()> {
        let mut fields: Vec<Field> = items.iter().map(|item| item.field).collect();
        let live: Vec<Points> = items.iter().map(|item| item.live.clone()).collect();
        let peak = offsets::most_bytes_live(&fields, &live);
        self.floor = self.floor.min(peak);
        let can_only_tie = peak.next_multiple_of(self.best.align) >= self.best.size;
        if peak > self.best.size || (can_only_tie && fields.len() > MANY_FIELDS) {
            return Ok(());
        }
        if offsets::assign(&mut fields, &live, peak).is_none() {
            return Ok(());
        }

        let candidate = Plan { ranges: live, ..self.coroutine.finish(fields, reloads.clone()) };
        // Of equal sizes, one with an index is simpler, and one of ours has exact ranges to show.
        let cost = |plan: &Plan| (plan.size, plan.field(Content::Index).is_none(), plan.ranges.is_empty());
        if cost(&candidate) < cost(&self.best) {
            let usages: Vec<&Usage> = items.iter().map(|item| &item.usage).collect();
            check::no_live_fields_overlap(self.coroutine, &candidate.fields, &usages)
                .map_err(|clash| internal_error(self.coroutine, clash))?;
            self.best = candidate;
        }
        Ok(())
    }
}

/// Whether the resume pointer can do the index's work.
fn can_drop_index(coroutine: &Coroutine<'_>) -> bool {
    let Coroutine { module, body, shape, .. } = coroutine;
    // An exception clears the resume pointer, which must then stand for a final suspend.
    let survives_exceptions = shape.suspends.iter().any(|suspend| suspend.is_final)
        || !shape.ends.iter().any(|&end| is_unwind_end(&body[end]));
    shape.is_switch()
        && shape.suspends.len() <= MAX_SUSPENDS_WITHOUT_INDEX
        && survives_exceptions
        && (shape.transfers.is_empty() || has_tail_calls(module, shape.function))
        && module.types.data_layout().program_space == 0
}

fn internal_error(coroutine: &Coroutine<'_>, clash: [Content; 2]) -> Diagnostic {
    let [first, second] =
        clash.map(|content| content.value().map(|value| coroutine.body.span_of(value)).unwrap_or_default());
    Diagnostic::error(first, "the tight layout failed its own check: this would be overwritten while it is live")
        .with_label(second, "by this")
        .with_help("this is a fault in Coroscope; the `llvm` layout is not affected")
}
