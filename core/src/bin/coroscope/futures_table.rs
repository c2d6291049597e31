//! What a Rust future's table adds: the bytes at each await, and the nested futures down to what is to blame.

use std::cmp::Reverse;
use std::collections::HashSet;

use coroscope::frame::{Chains, Field, Frame};

use crate::source_table::{near, what};
use crate::words::{bytes, grouped};

const MOST_AWAITS: usize = 6;
const DEEPEST: usize = 16;

/// A field is shown in the tree if it takes at least this fraction of the tree's root.
const SMALLEST_SHARE: u64 = 8;

fn bytes_at(frame: &Frame, suspend: u32) -> u64 {
    frame.fields.iter().filter(|field| field.is_live_at(suspend)).map(|field| field.size).sum()
}

pub fn await_lines(frame: &Frame) -> Vec<String> {
    if frame.suspends.len() < 2 {
        return Vec::new();
    }
    let mut suspends: Vec<_> = frame.suspends.iter().collect();
    suspends.sort_by_key(|suspend| Reverse(bytes_at(frame, suspend.number)));
    let most = bytes_at(frame, suspends[0].number);
    let mut lines = vec!["  kept at each await".to_owned()];
    for suspend in suspends.iter().take(MOST_AWAITS) {
        let kept = bytes_at(frame, suspend.number);
        let mark = if kept == most { ", which sets the size" } else { "" };
        lines.push(format!("    {}  {}{mark}", near(frame, suspend.source.as_ref()), bytes(kept)));
    }
    if suspends.len() > MOST_AWAITS {
        lines.push(format!("    and {} more", suspends.len() - MOST_AWAITS));
    }
    lines
}

/// The largest field of the largest future in `field`, and so on down, for as long as that explains much of it.
pub fn nested_lines(field: &Field, chains: &Chains<'_>) -> Vec<String> {
    let mut lines = Vec::new();
    let mut outer = field;
    for depth in 0..DEEPEST {
        let held = outer.holds.iter().filter_map(|name| chains.named(name));
        let Some(future) = held.max_by_key(|future| future.size) else { break };
        // Of equals, one that holds futures leads further.
        let largest = future.fields.iter().max_by_key(|inner| (inner.size, !inner.holds.is_empty()));
        let Some(inner) = largest.filter(|it| !it.is_routine() && it.size * SMALLEST_SHARE >= field.size) else {
            break;
        };
        let place = inner.source.as_ref().or(future.source.as_ref());
        let place = place.map(|place| format!("  {}:{}", place.file_name(), place.line)).unwrap_or_default();
        let twins = future.fields.iter().filter(|it| it.size == inner.size && it.source_type == inner.source_type);
        let count = twins.map(|twin| twin.offset).collect::<HashSet<u64>>().len();
        let times = if count > 1 { format!(", one of {count} in {}", future.title) } else { String::new() };
        lines.push(format!("{}└ {}  {}{place}{times}", "  ".repeat(depth), grouped(inner.size), what(inner)));
        outer = inner;
    }
    lines
}
