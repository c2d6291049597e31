//! What stands around the tables of several frames: a ranking above, and the tree of awaits below.

use std::collections::HashSet;

use coroscope::frame::{Allocation, Branch, Chains, Frame};

use crate::words::{bytes, counted, grouped};

/// Places line up after titles of at most this width.
const WIDEST_ALIGNED: usize = 48;

/// `shown` is in order, out of `total` coroutines.
pub fn ranking(shown: &[&Frame], total: usize) -> String {
    let all = counted(total as u64, "coroutine");
    let mut text = if shown.len() < total { format!("{} of {all}", shown.len()) } else { all };
    text += ", largest first, in bytes\n";
    let sizes = shown.iter().map(|frame| grouped(frame.total_size()).len()).max().unwrap_or(0);
    let widths = shown.iter().map(|frame| frame.title.chars().count());
    let titles = widths.filter(|&width| width <= WIDEST_ALIGNED).max().unwrap_or(0);
    for frame in shown {
        let place = frame.source.as_ref().map(|place| format!("{}:{}", place.file_name(), place.line));
        let mark = if frame.is_estimate { "  (estimate)" } else { "" };
        let size = grouped(frame.total_size());
        text += format!("  {size:>sizes$}  {:titles$}  {}{mark}", frame.title, place.unwrap_or_default()).trim_end();
        text.push('\n');
    }
    text
}

/// From each of `shown` that no other of them starts. A coroutine's own awaits are listed once.
pub fn await_trees<'a>(chains: &Chains<'a>, shown: &[&'a Frame]) -> Option<String> {
    let mut started = HashSet::new();
    for frame in shown {
        started.extend(frame.awaits.iter().filter_map(|call| call.symbol.as_deref()));
    }
    let mut roots: Vec<&Frame> = shown.iter().copied().filter(|frame| chains.has_callees(frame)).collect();
    roots.sort_by_key(|frame| (started.contains(frame.name.as_str()), std::cmp::Reverse(chain_bytes(chains, frame))));

    let text: String = chains.trees(&roots).iter().map(|branch| line(chains, branch)).collect();
    (!text.is_empty()).then(|| format!("Awaits; * marks the heaviest chain of frames that are alive together\n{text}"))
}

fn chain_bytes(chains: &Chains<'_>, frame: &Frame) -> u64 {
    chains.of(frame).expect("the frame is the report's").bytes
}

fn line(chains: &Chains<'_>, branch: &Branch<'_>) -> String {
    const DEEPEST_INDENT: usize = 24;
    let Branch { frame, depth, allocation, is_heaviest, is_repeated, .. } = *branch;
    let detail = match allocation {
        Some(Allocation::Heap) => " on the heap".to_owned(),
        Some(Allocation::Elided) => ", elided".to_owned(),
        Some(_) => String::new(),
        None => {
            let is_open = chains.of(frame).is_some_and(|chain| chain.is_open);
            let more = if is_open { ", or more through recursion or calls that are not followed" } else { "" };
            format!("; its chain holds {}{more}", grouped(chain_bytes(chains, frame)))
        }
    };
    let mark = if is_heaviest && depth > 0 { "* " } else { "  " };
    let indent = "  ".repeat(depth.min(DEEPEST_INDENT));
    let repeated = if is_repeated { " (its awaits are above)" } else { "" };
    format!("{indent}{mark}{}  {}{detail}{repeated}\n", frame.title, bytes(frame.total_size()))
}
