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

/// The start or the end of one of a field's runs. At one point starts come first, since both ends of a run count.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Event {
    point: u32,
    is_end: bool,
    field: usize,
}

fn events(fields: &[Field], live: &[Points]) -> Vec<Event> {
    let mut events = Vec::new();
    for (field, points) in live.iter().enumerate() {
        if fields[field].size == 0 {
            continue;
        }
        for run in points.runs() {
            events.push(Event { point: run.first, is_end: false, field });
            events.push(Event { point: run.last, is_end: true, field });
        }
    }
    events.order();
    events
}

/// The floor: no layout of these fields can be smaller.
pub fn most_bytes_live(fields: &[Field], live: &[Points]) -> u64 {
    let mut bytes = 0;
    let mut most = 0;
    for Event { is_end, field, .. } in events(fields, live) {
        if is_end {
            bytes -= fields[field].size;
        } else {
            bytes += fields[field].size;
            most = most.max(bytes);
        }
    }
    most
}

/// For each field, those that are live together with it. `None` if there are too many.
fn find_conflicts(fields: &[Field], live: &[Points]) -> Option<Vec<Vec<u32>>> {
    let mut conflicts = vec![Vec::new(); fields.len()];
    let mut active: IndexSet<usize> = IndexSet::default();
    let mut count = 0;
    for Event { is_end, field, .. } in events(fields, live) {
        if is_end {
            active.swap_remove(&field);
            continue;
        }
        count += active.len();
        if count > MAX_CONFLICTS {
            return None;
        }
        for &other in &active {
            conflicts[other].push(field as u32);
            conflicts[field].push(other as u32);
        }
        active.insert(field);
    }
    Some(sorted_without_repeats(conflicts))
}

/// Conflicts are mutual, so listing each from its other end sorts them all in linear time.
fn sorted_without_repeats(conflicts: Vec<Vec<u32>>) -> Vec<Vec<u32>> {
    let mut sorted: Vec<Vec<u32>> = conflicts.iter().map(|others| Vec::with_capacity(others.len())).collect();
    for (field, others) in (0..).zip(conflicts) {
        for other in others {
            let list = &mut sorted[other as usize];
            if list.last() != Some(&field) {
                list.push(field);
            }
        }
    }
    sorted
}

/// Which fields are placed first.
#[derive(Clone, Copy)]
enum Priority {
    Alignment,
    Size,
    Conflicts,
}

struct Placement {
    /// `None` for a field without bytes.
    offsets: Vec<Option<u64>>,
    end: u64,
}

/// Tries a few orders, and from each moves whatever ended highest to the front until that stops helping.
pub fn assign(fields: &mut [Field], live: &[Points], floor: u64) -> Option<()> {
    place_fixed(fields);
    let conflicts = find_conflicts(fields, live)?;
    let conflict_count: usize = conflicts.iter().map(Vec::len).sum();
    let retries = MAX_RETRIES.min(RETRY_BUDGET / conflict_count.max(1));

    let mut best: Option<Placement> = None;
    'search: for priority in [Priority::Alignment, Priority::Size, Priority::Conflicts] {
        let mut order = movable_fields(fields, &conflicts, priority);
        for _ in 0..=retries {
            let placement = first_fit(fields, &conflicts, &order);
            let end_of = |field: usize| placement.offsets[field].expect("it was placed") + fields[field].size;
            let highest = (0..order.len()).max_by_key(|&position| end_of(order[position]));
            let is_perfect = placement.end <= floor;
            if best.as_ref().is_none_or(|best| placement.end < best.end) {
                best = Some(placement);
            }
            match highest {
                Some(position) if !is_perfect => order[..=position].rotate_right(1),
                _ => break 'search,
            }
        }
    }
    for (field, offset) in fields.iter_mut().zip(best.expect("every order is tried at least once").offsets) {
        assert!(offset.is_some() || field.size == 0, "a field with bytes was not placed");
        field.offset = offset.unwrap_or_default();
    }
    Some(())
}

fn movable_fields(fields: &[Field], conflicts: &[Vec<u32>], priority: Priority) -> Vec<usize> {
    let mut order: Vec<usize> = (0..fields.len()).collect();
    order.retain(|&index| !fields[index].content.is_fixed() && fields[index].size > 0);
    order.order_by_key(|&index| {
        let Field { size, align, .. } = fields[index];
        Reverse(match priority {
            Priority::Alignment => (align, size),
            Priority::Size => (size, align),
            Priority::Conflicts => (conflicts[index].len() as u64, align),
        })
    });
    order
}

fn first_fit(fields: &[Field], conflicts: &[Vec<u32>], order: &[usize]) -> Placement {
    let mut placement = Placement { offsets: vec![None; fields.len()], end: 0 };
    for (index, field) in fields.iter().enumerate().filter(|(_, field)| field.content.is_fixed()) {
        placement.offsets[index] = Some(field.offset);
        placement.end = placement.end.max(field.offset + field.size);
    }
    // The starts and ends of the bytes that the field in hand must keep clear of.
    let mut taken: Vec<(u64, u64)> = Vec::new();
    for &index in order {
        taken.clear();
        for &other in &conflicts[index] {
            if let Some(start) = placement.offsets[other as usize] {
                taken.push((start, start + fields[other as usize].size));
            }
        }
        // This sort makes use of the long stretches that are already in order.
        taken.order_by_key(|&(start, _)| start);

        let Field { size, align, .. } = fields[index];
        let mut offset = 0;
        for &(start, end) in &taken {
            if offset + size <= start {
                break;
            }
            offset = offset.max(end.next_multiple_of(align));
        }
        placement.offsets[index] = Some(offset);
        placement.end = placement.end.max(offset + size);
    }
    placement
}
