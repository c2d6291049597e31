//! What would make a future smaller, and by how much.
//!
//! rustc lays out first what several states hold, and then each state's own fields behind that, all from the same
//! offset. A saving is the fall in size under that rule when one field changes.

use crate::frame::{Field, Frame, Role};
use crate::prelude::*;
use crate::report::{Advice, AdviceKind};

const SMALLEST_SAVING: u64 = 64;
/// A saving must also be this fraction of the future.
const SMALLEST_SHARE: u64 = 8;
const MOST_ADVICE: usize = 3;

/// On a 64-bit target; on others the saving is a few bytes more.
const BOX: Shape = Shape { size: 8, align: 8 };
const GONE: Shape = Shape { size: 0, align: 1 };

#[derive(Clone, Copy)]
struct Shape {
    size: u64,
    align: u64,
}

struct States<'a> {
    frame: &'a Frame,
    /// Where the states' own fields start.
    shared_end: u64,
}

pub fn advise(frame: &Frame) -> Vec<Advice> {
    if !frame.is_sound() {
        return Vec::new();
    }
    let layout = States { frame, shared_end: first_overlap(frame) };
    let least = SMALLEST_SAVING.max(frame.size / SMALLEST_SHARE);
    let mut advice = Vec::new();
    let mut covered = Vec::new();
    let mut large: Vec<usize> =
        (0..frame.fields.len()).filter(|&index| frame.fields[index].size >= least / 2).collect();
    large.order_by_key(|&index| frame.fields[index].role != Role::Parameter);
    for &index in &large {
        let field = &frame.fields[index];
        let mut offer = |kind, message, changed: &[usize], shape| {
            let saves = layout.size_with(&[], shape).saturating_sub(layout.size_with(changed, shape));
            if saves >= least {
                let source = field.source.clone().or_else(|| frame.source.clone());
                let source_line = source.as_ref().map(|place| place.line);
                advice.push(Advice {
                    kind,
                    field: field.name.clone(),
                    message,
                    saves,
                    place: None,
                    source_line,
                    source,
                });
            }
        };
        let name = &field.name;
        match field.role {
            _ if covered.contains(&index) => {}
            Role::Parameter => {
                let Some(&copy) = large.iter().find(|&&other| is_copy(&frame.fields[other], field)) else { continue };
                covered.push(copy);
                offer(AdviceKind::ParameterStoredTwice, stored_twice(field, &frame.fields[copy]), &[index, copy], BOX);
            }
            Role::AwaitedFrame | Role::Awaiter if frame.suspends.len() > 1 => {
                let message = "This await sets the size. Write it as `Box::pin(…).await`, so that those bytes are \
                    allocated only while it runs.";
                offer(AdviceKind::BoxFuture, message.to_owned(), &[index], BOX);
            }
            Role::Variable if !field.holds.is_empty() => {
                let message = format!("`{name}` holds a future in place. Put that future in `Box::pin(…)`.");
                offer(AdviceKind::BoxFuture, message, &[index], BOX);
            }
            Role::Variable => {
                let message = format!(
                    "If `{name}` is not needed after {}, end it in a block before that await. If it is, keep it on the \
                    heap.",
                    first_await(frame, field)
                );
                offer(AdviceKind::NarrowScope, message, &[index], GONE);
            }
            _ => {}
        }
    }
    advice.order_by_key(|advice| core::cmp::Reverse(advice.saves));
    advice.truncate(MOST_ADVICE);
    advice
}

/// rustc moves an argument into a local or into the awaited value, and never reuses the argument's bytes.
fn is_copy(field: &Field, argument: &Field) -> bool {
    let is_moved_there = match field.role {
        Role::Variable => field.name == argument.name || !field.holds.is_empty(),
        Role::AwaitedFrame | Role::Awaiter => true,
        _ => false,
    };
    is_moved_there && field.size == argument.size && field.source_type == argument.source_type
}

fn stored_twice(argument: &Field, copy: &Field) -> String {
    let second = if copy.role == Role::Variable { "a local" } else { "the thing awaited" };
    let cure = if argument.holds.is_empty() && copy.role == Role::Variable {
        "Pass it by reference or in a Box"
    } else {
        "Pass it as `Box::pin(…)`"
    };
    format!("`{}` is stored twice: as it was passed in, and again as {second}. {cure}.", argument.name)
}

fn first_await(frame: &Frame, field: &Field) -> String {
    let suspend = frame.suspends.iter().find(|suspend| field.is_live_at(suspend.number));
    match suspend.and_then(|suspend| suspend.source_line) {
        Some(line) => format!("the await on line {line}"),
        None => "its first await".to_owned(),
    }
}

/// Only the fields of different states overlap.
fn first_overlap(frame: &Frame) -> u64 {
    let mut fields = frame.fields.iter().filter(|field| field.size > 0).peekable();
    while let Some(field) = fields.next() {
        if fields.peek().is_some_and(|next| next.offset < field.offset + field.size) {
            return field.offset;
        }
    }
    frame.size
}

impl States<'_> {
    fn size_with(&self, changed: &[usize], shape: Shape) -> u64 {
        let mut shared = GONE;
        let mut align = 1;
        let mut states = vec![Vec::new(); self.frame.suspends.len()];
        for (index, field) in self.frame.fields.iter().enumerate() {
            let own = Shape { size: field.size, align: field.align.unwrap_or(1) };
            let shape = if changed.contains(&index) { shape } else { own };
            align = align.max(shape.align);
            if field.offset < self.shared_end || matches!(field.role, Role::Parameter | Role::Index) {
                // They are sorted so as to need no padding between them.
                shared = Shape { size: shared.size + shape.size, align: shared.align.max(shape.align) };
            } else {
                for &suspend in field.live_at.iter().flatten() {
                    states[suspend as usize].push(shape);
                }
            }
        }
        let start = shared.size.next_multiple_of(shared.align);
        let mut size = start;
        for mut state in states {
            state.order_by_key(|shape| shape.align);
            let mut end = start;
            for shape in state {
                end = end.next_multiple_of(shape.align) + shape.size;
            }
            size = size.max(end);
        }
        size.next_multiple_of(align)
    }
}
