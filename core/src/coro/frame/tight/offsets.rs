//! Gives each field the lowest offset at which it meets no field that is live at the same time.

use core::cmp::Reverse;

use crate::coro::frame::Field;
use crate::coro::frame::pack::place_fixed;
use crate::coro::frame::points::Points;
use crate::prelude::*;

/// A frame with more pairs of fields live together than this keeps LLVM's layout.
const MAX_CONFLICTS: usize = 1 << 22;

/// Retries stop after visiting about this many conflicts in all.
const RETRY_BUDGET: usize = 1 << 16;
const MAX_RETRIES: usize = 24;

/// Each start and end of a run with its field, in order. Starts come first at a point, since both ends count.
fn events(fields: &[Field], live: &[Points]) -> Vec<(u32, bool, usize)> {
    let runs = live
        .iter()
        .enumerate()
        .filter(|(index, _)| fields[*index].size > 0)
        .flat_map(|(index, points)| points.runs().iter().map(move |run| (index, run)));
    let mut events: Vec<_> = runs.flat_map(|(index, run)| [(run.0, false, index), (run.1, true, index)]).collect();
    events.sort_unstable();
    events
}

/// The floor: no layout of these fields can be smaller.
pub fn most_bytes_live(fields: &[Field], live: &[Points]) -> u64 {
    let totals = events(fields, live).into_iter().scan(0, |bytes, (_, is_end, index)| {
        *bytes = if is_end { *bytes - fields[index].size } else { *bytes + fields[index].size };
        Some(*bytes)
    });
    totals.max().unwrap_or(0)
}

fn conflicts(fields: &[Field], live: &[Points]) -> Option<Vec<Vec<u32>>> {
    let (mut conflicts, mut active, mut count) = (vec![Vec::new(); fields.len()], IndexSet::<usize>::default(), 0);
    for (_, is_end, index) in events(fields, live) {
        if is_end {
            active.swap_remove(&index);
            continue;
        }
        count += active.len();
        if count > MAX_CONFLICTS {
            return None;
        }
        for &other in &active {
            conflicts[other].push(index as u32);
            conflicts[index].push(other as u32);
        }
        active.insert(index);
    }
    for others in &mut conflicts {
        others.sort_unstable();
        others.dedup();
    }
    Some(conflicts)
}

/// Tries a few orders, and from each moves whatever ended highest to the front until that stops helping.
pub fn assign(fields: &mut [Field], live: &[Points], floor: u64) -> Option<()> {
    place_fixed(fields);
    let conflicts = conflicts(fields, live)?;
    let movable: Vec<usize> =
        (0..fields.len()).filter(|&index| !fields[index].content.is_fixed() && fields[index].size > 0).collect();
    let keys: [&dyn Fn(usize) -> (u64, u64); 3] = [
        &|index| (fields[index].align, fields[index].size),
        &|index| (fields[index].size, fields[index].align),
        &|index| (conflicts[index].len() as u64, fields[index].align),
    ];
    let retries = MAX_RETRIES.min(RETRY_BUDGET / conflicts.iter().map(Vec::len).sum::<usize>().max(1));
    let mut best: Option<(u64, Vec<Option<u64>>)> = None;
    'search: for key in keys {
        let mut order = movable.clone();
        order.order_by_key(|&index| Reverse(key(index)));
        for _ in 0..=retries {
            let offsets = first_fit(fields, &conflicts, &order);
            let end_of = |index: usize| offsets[index].unwrap_or(0) + fields[index].size;
            let (end, highest) = (
                (0..fields.len()).map(end_of).max().unwrap_or(0),
                (0..order.len()).max_by_key(|&at| end_of(order[at])),
            );
            if best.as_ref().is_none_or(|best| end < best.0) {
                best = Some((end, offsets));
            }
            match highest {
                Some(at) if end > floor => order[..=at].rotate_right(1),
                _ => break 'search,
            }
        }
    }
    fields.iter_mut().zip(best?.1).for_each(|(field, offset)| field.offset = offset.unwrap_or(0));
    Some(())
}

fn first_fit(fields: &[Field], conflicts: &[Vec<u32>], order: &[usize]) -> Vec<Option<u64>> {
    let mut offsets: Vec<Option<u64>> =
        fields.iter().map(|field| field.content.is_fixed().then_some(field.offset)).collect();
    let mut taken = Vec::new();
    for &index in order {
        taken.clear();
        taken.extend(
            conflicts[index].iter().filter_map(|&other| Some((offsets[other as usize]?, fields[other as usize].size))),
        );
        taken.sort_unstable();
        let Field { size, align, .. } = fields[index];
        let mut offset = 0;
        for &(start, length) in &taken {
            if offset + size <= start {
                break;
            }
            offset = offset.max((start + length).next_multiple_of(align));
        }
        offsets[index] = Some(offset);
    }
    offsets
}
