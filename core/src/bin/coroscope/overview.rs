//! What stands around the tables of several frames: a ranking above, and the tree of awaits below.

use std::collections::HashSet;

use coroscope::frame::{Allocation, Branch, Chains, Frame, Instances};

use crate::words::{bytes, counted, grouped};

/// Places line up after titles of at most this width.
const WIDEST_ALIGNED: usize = 48;

/// `groups` are in order, out of `total` coroutines.
pub fn ranking(groups: &[Instances<'_>], total: usize) -> String {
    let all = counted(total as u64, "coroutine");
    let shown: usize = groups.iter().map(|group| group.frames.len()).sum();
    let mut text = if shown < total { format!("{shown} of {all}") } else { all };
    text += ", largest first, in bytes\n";
    let frames = || groups.iter().map(Instances::largest);
    let sizes = frames().map(|frame| grouped(frame.total_size()).len()).max().unwrap_or(0);
    let widths = frames().map(|frame| frame.title.chars().count());
    let titles = widths.filter(|&width| width <= WIDEST_ALIGNED).max().unwrap_or(0);
    for group in groups {
        let frame = group.largest();
        let place = frame.source.as_ref().map(|place| format!("{}:{}", place.file_name(), place.line));
        let mark = if frame.is_estimate { "  (estimate)" } else { "" };
        let size = grouped(frame.total_size());
        let others = match (group.frames.len(), grouped(group.smallest().total_size())) {
            (1, _) => String::new(),
            (count, smallest) if smallest == size => format!("  ({count} instances of this size)"),
            (count, smallest) => format!("  ({count} instances, from {smallest} to {size})"),
        };
        text += format!("  {size:>sizes$}  {:titles$}  {}{mark}{others}", frame.title, place.unwrap_or_default())
            .trim_end();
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
    // A future's own table shows what is nested in it.
    roots.retain(|frame| {
        frame.awaits.iter().any(|call| call.allocation != Allocation::Inline && chains.callee(call).is_some())
    });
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
        Some(Allocation::Inline) => ", inside".to_owned(),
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
