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
mod ranges;
mod recompute;
mod usage;

use super::{Content, Coroutine, Field, Plan, Points, Sharing, llvm};
use crate::analysis::Effects;
use crate::coro::crossing::{Barriers, Crossing};
use crate::coro::shape::{has_tail_calls, is_unwind_end};
use crate::prelude::*;
use crate::source::{Diagnostic, Result};
use handover::Handover;
use usage::Usage;

/// Without an index, each resume compares the resume pointer with one address for each suspend.
const MAX_SUSPENDS_WITHOUT_INDEX: usize = 16;

/// The smallest frame found, which is LLVM's best if nothing beats that.
pub fn plan(coroutine: &Coroutine<'_>) -> Result<Plan> {
    let mut best = llvm::plan(coroutine, Sharing::Allocas, &Some)?;
    let unshared = llvm::plan(coroutine, Sharing::None, &Some)?;
    if unshared.size < best.size {
        best = unshared;
    }
    let Some(handover) = Handover::find(coroutine) else { return Ok(Plan { floor: Some(best.size), ..best }) };
    let crossing = Crossing::new(coroutine.body, coroutine.shape, Barriers::Suspends);
    let demands = coroutine.demands(&crossing)?;

    let effects = Effects::new(coroutine.module);
    let mut settled: Vec<(Field, Usage)> =
        coroutine.abi_fields()?.into_iter().map(|field| (field, Usage::Always)).collect();
    settled.extend(best.fields.iter().filter_map(|&field| usage::of_alloca(coroutine, &effects, &handover, field)));
    let settled_ranges: Vec<_> = settled.iter().map(|(_, usage)| ranges::of(coroutine, usage)).collect();

    let mut floor = best.size;
    for recomputed in recompute::choices(coroutine, &demands) {
        let (values, reloads) =
            coroutine.stored_values(&crossing, demands.clone(), |inst| recomputed.contains(&inst))?;
        let values: Vec<_> = values
            .into_iter()
            .map(|field| (field, usage::of_value(coroutine, &handover, &reloads, field.content)))
            .collect();
        let live: Vec<_> = settled_ranges
            .iter()
            .cloned()
            .chain(values.iter().map(|(_, usage)| ranges::of(coroutine, usage)))
            .collect();
        let items: Vec<_> = settled.iter().chain(&values).zip(&live).collect();
        for &keeps_index in index_choices(coroutine) {
            let items = items.iter().filter(|((field, _), _)| keeps_index || field.content != Content::Index);
            let (mut fields, (usages, live)): (Vec<Field>, (Vec<&Usage>, Vec<Points>)) =
                items.map(|((field, usage), live)| (*field, (usage, Points::clone(live)))).unzip();
            let peak = offsets::most_bytes_live(&fields, &live);
            floor = floor.min(peak);
            if peak > best.size || offsets::assign(&mut fields, &live, peak).is_none() {
                continue;
            }
            let candidate = Plan { ranges: live, ..coroutine.finish(fields, reloads.clone()) };
            // Of equal sizes, one with an index is simpler, and one of ours has exact ranges to show.
            let merit = |plan: &Plan| (plan.size, plan.field(Content::Index).is_none(), plan.ranges.is_empty());
            if merit(&candidate) < merit(&best) {
                check::no_live_fields_overlap(coroutine, &candidate.fields, &usages)
                    .map_err(|clash| internal_error(coroutine, clash))?;
                best = candidate;
            }
        }
    }
    Ok(Plan { floor: Some(floor), ..best })
}

/// Whether to keep the index field, and where the resume pointer can do its work, whether not to.
fn index_choices(coroutine: &Coroutine<'_>) -> &'static [bool] {
    let Coroutine { module, body, shape, .. } = coroutine;
    // An exception clears the resume pointer, which must then stand for a final suspend.
    let survives_exceptions = shape.suspends.iter().any(|suspend| suspend.is_final)
        || !shape.ends.iter().any(|&end| is_unwind_end(&body[end]));
    let is_optional = shape.is_switch()
        && shape.suspends.len() <= MAX_SUSPENDS_WITHOUT_INDEX
        && survives_exceptions
        && (shape.transfers.is_empty() || has_tail_calls(module, shape.function))
        && module.types.data_layout().program_space == 0;
    if is_optional { &[true, false] } else { &[true] }
}

fn internal_error(coroutine: &Coroutine<'_>, clash: [Content; 2]) -> Diagnostic {
    let [first, second] =
        clash.map(|content| content.value().map(|value| coroutine.body.span_of(value)).unwrap_or_default());
    Diagnostic::error(first, "the tight layout failed its own check: this would be overwritten while it is live")
        .with_label(second, "by this")
        .with_help("this is a fault in Coroscope; the `llvm` layout is not affected")
}
