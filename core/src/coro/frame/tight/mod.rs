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

use super::{Content, Coroutine, Field, Plan, Sharing, llvm};
use crate::analysis::Effects;
use crate::coro::crossing::{Barriers, Crossing};
use crate::prelude::*;
use crate::source::{Diagnostic, Result};
use handover::Handover;
use usage::Usage;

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

    let (mut floor, mut is_own) = (best.size, false);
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
        let (mut fields, usages): (Vec<Field>, Vec<&Usage>) =
            settled.iter().chain(&values).map(|(field, usage)| (*field, usage)).unzip();
        let peak = offsets::most_bytes_live(&fields, &live);
        floor = floor.min(peak);
        if peak > best.size || offsets::assign(&mut fields, &live, peak).is_none() {
            continue;
        }
        let candidate = Plan { ranges: live, ..coroutine.finish(fields, reloads) };
        if candidate.size < best.size || (candidate.size == best.size && !is_own) {
            check::no_live_fields_overlap(coroutine, &candidate.fields, &usages)
                .map_err(|clash| internal_error(coroutine, clash))?;
            (best, is_own) = (candidate, true);
        }
    }
    Ok(Plan { floor: Some(floor), ..best })
}

fn internal_error(coroutine: &Coroutine<'_>, clash: [Content; 2]) -> Diagnostic {
    let [first, second] =
        clash.map(|content| content.value().map(|value| coroutine.body.span_of(value)).unwrap_or_default());
    Diagnostic::error(first, "the tight layout failed its own check: this would be overwritten while it is live")
        .with_label(second, "by this")
        .with_help("this is a fault in Coroscope; the `llvm` layout is not affected")
}
