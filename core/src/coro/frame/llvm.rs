//! The frame that LLVM 22 builds.

use alloc::collections::BTreeMap;

use super::pack::pack;
use super::points::Points;
use super::unstable_sort::sort_as_llvm_does;
use super::values::is_recomputable;
use super::{Content, Coroutine, Field, Plan, Sharing};
use crate::analysis::PointerUses;
use crate::prelude::*;
use crate::source::Result;

/// `adjust` may change or drop each field first, to ask what the frame would then be.
pub fn plan(coroutine: &Coroutine<'_>, sharing: Sharing, adjust: &dyn Fn(Field) -> Option<Field>) -> Result<Plan> {
    let Coroutine { module, body, shape, uses, crossing, .. } = coroutine;
    let mut allocas = Vec::new();
    for alloca in coroutine.movable_allocas() {
        let found = PointerUses::of(module, body, uses, alloca.into());
        if let Some(cause) = coroutine.why_llvm_moves(&found) {
            let lifetime =
                if sharing == Sharing::Allocas { coroutine.marked_lifetime(&found) } else { Points::default() };
            allocas.extend(adjust(coroutine.field(Content::Alloca(alloca), cause)?).map(|field| (field, lifetime)));
        }
    }
    let may_recompute = !module.function_has(shape.function, "optnone");
    let (values, reloads) = coroutine
        .stored_values(crossing, coroutine.demands(crossing)?, |inst| may_recompute && is_recomputable(&body[inst]))?;
    let groups = match sharing {
        Sharing::None => allocas.into_iter().map(|(field, _)| vec![field]).collect(),
        Sharing::Allocas => share(allocas),
    };

    let mut fields: Vec<Field> = coroutine.abi_fields()?.into_iter().filter_map(adjust).collect();
    let first_group = fields.len();
    fields.extend(groups.iter().map(|group| group[0]).chain(values.into_iter().filter_map(adjust)));
    pack(&mut fields);
    for (leader, group) in (first_group..).zip(groups) {
        let offset = fields[leader].offset;
        fields.extend(group[1..].iter().map(|&member| Field { offset, ..member }));
    }
    Ok(coroutine.finish(fields, reloads))
}

/// Allocas that start at one offset. The first is the largest.
struct Group {
    members: Vec<Field>,
    /// The members' runs of points, by their starts.
    taken: BTreeMap<u32, u32>,
}

/// Largest first, each alloca joins the first group that has room in time and enough alignment.
fn share(mut allocas: Vec<(Field, Points)>) -> Vec<Vec<Field>> {
    let wanted_align = |field: &Field| field.realign.unwrap_or(field.align);
    let own_size = |field: &Field| field.size - (wanted_align(field) - field.align);
    sort_as_llvm_does(&mut allocas, |a, b| own_size(&a.0) > own_size(&b.0));
    let mut groups: Vec<Group> = Vec::new();
    // A group with a member that is always alive can take no other, and need not be asked. Where most allocas are
    // alive at one point, asking only the groups that are free there keeps the search linear.
    let (mut open, mut free_when_busy): (Vec<usize>, Vec<usize>) = Default::default();
    let busiest = busiest_point(allocas.iter().map(|(_, lifetime)| lifetime));
    for (field, lifetime) in allocas {
        let has_room = |&index: &usize| {
            let Group { members, taken } = &groups[index];
            let is_free =
                |&(first, last): &(u32, u32)| taken.range(..=last).next_back().is_none_or(|(_, &end)| end < first);
            wanted_align(&members[0]) >= wanted_align(&field) && lifetime.runs().iter().all(is_free)
        };
        let (is_always_alive, is_busy) = (lifetime == Points::everywhere(), lifetime.contains(busiest));
        let candidates = if is_busy { &free_when_busy } else { &open };
        let index = candidates.iter().copied().filter(|_| !is_always_alive).find(has_room).unwrap_or_else(|| {
            open.extend((!is_always_alive).then_some(groups.len()));
            free_when_busy.push(groups.len());
            groups.push(Group { members: Vec::new(), taken: BTreeMap::new() });
            groups.len() - 1
        });
        if is_busy {
            free_when_busy.retain(|&other| other != index);
        }
        groups[index].members.push(field);
        groups[index].taken.extend(lifetime.runs().iter().copied());
    }
    groups.into_iter().map(|group| group.members).collect()
}

/// A point at which as many lifetimes meet as anywhere.
fn busiest_point<'a>(lifetimes: impl Iterator<Item = &'a Points>) -> u32 {
    let mut changes: Vec<(u32, i32)> =
        lifetimes.flat_map(Points::runs).flat_map(|&(first, last)| [(first, 1), (last + 1, -1)]).collect();
    changes.sort_unstable();
    let alive = changes.into_iter().scan(0, |count, (point, change)| {
        *count += change;
        Some((*count, point))
    });
    alive.max().map_or(0, |(_, point)| point)
}
