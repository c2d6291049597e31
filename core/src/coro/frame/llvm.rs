//! The frame that LLVM 22 builds.

use alloc::collections::BTreeMap;
use core::cell::OnceCell;

use super::pack::pack;
use super::points::Points;
use super::unstable_sort::sort_as_llvm_does;
use super::values::is_recomputable;
use super::{Content, Coroutine, Field, Plan, Reloads, Sharing};
use crate::ir::Inst;
use crate::prelude::*;
use crate::source::Result;

/// What LLVM puts in the frame. It is the same for every way of placing it, so it is worked out once.
pub struct Contents {
    allocas: Vec<MovedAlloca>,
    values: Vec<Field>,
    reloads: Reloads,
}

struct MovedAlloca {
    inst: Inst,
    field: Field,
    /// Only sharing asks for it.
    lifetime: OnceCell<Points>,
}

impl Contents {
    pub(super) fn of(coroutine: &Coroutine<'_>) -> Result<Self> {
        let Coroutine { module, body, shape, crossing, .. } = coroutine;
        let mut allocas = Vec::new();
        for inst in coroutine.movable_allocas() {
            if let Some(cause) = coroutine.why_llvm_moves(&coroutine.pointer_uses(inst)) {
                let field = coroutine.field(Content::Alloca(inst), cause)?;
                allocas.push(MovedAlloca { inst, field, lifetime: OnceCell::new() });
            }
        }
        let may_recompute = !module.function_has(shape.function, "optnone");
        let recomputes = |inst| may_recompute && is_recomputable(&body[inst]);
        let (values, reloads) = coroutine.stored_values(crossing, coroutine.demands(crossing)?, recomputes)?;
        Ok(Self { allocas, values, reloads })
    }
}

/// `adjust` may change or drop each field first, to ask what the frame would then be.
pub fn plan(coroutine: &Coroutine<'_>, sharing: Sharing, adjust: &dyn Fn(Field) -> Option<Field>) -> Result<Plan> {
    let contents = coroutine.llvm_contents.get_or_init(|| Contents::of(coroutine)).as_ref().map_err(Clone::clone)?;
    let mut slots: Vec<Vec<Field>> = Vec::new();
    let mut tenants = Vec::new();
    for alloca in &contents.allocas {
        let Some(field) = adjust(alloca.field) else { continue };
        if sharing == Sharing::Allocas {
            let lifetime =
                alloca.lifetime.get_or_init(|| coroutine.marked_lifetime(&coroutine.pointer_uses(alloca.inst)));
            tenants.push(Tenant { field, lifetime });
        } else {
            slots.push(vec![field]);
        }
    }
    slots.extend(share(tenants));

    let mut fields: Vec<Field> = coroutine.abi_fields()?.into_iter().filter_map(adjust).collect();
    let first_slot = fields.len();
    fields.extend(slots.iter().map(|slot| slot[0]));
    fields.extend(contents.values.iter().copied().filter_map(adjust));
    pack(&mut fields);
    for (largest, slot) in (first_slot..).zip(slots) {
        let offset = fields[largest].offset;
        fields.extend(slot[1..].iter().map(|&member| Field { offset, ..member }));
    }
    Ok(coroutine.finish(fields, contents.reloads.clone()))
}

#[derive(Clone, Copy)]
struct Tenant<'a> {
    field: Field,
    lifetime: &'a Points,
}

/// Allocas that start at one offset. The first is the largest.
#[derive(Default)]
struct Slot {
    members: Vec<Field>,
    /// The last point of each of the members' runs, by its first.
    taken: BTreeMap<u32, u32>,
}

impl Slot {
    fn has_room_for(&self, tenant: Tenant<'_>) -> bool {
        if self.members[0].wanted_align() < tenant.field.wanted_align() {
            return false;
        }
        tenant.lifetime.runs().iter().all(|run| {
            let previous = self.taken.range(..=run.last).next_back();
            previous.is_none_or(|(_, &last)| last < run.first)
        })
    }
}

/// Largest first, each alloca joins the first slot that has room in time and enough alignment.
fn share(mut tenants: Vec<Tenant<'_>>) -> Vec<Vec<Field>> {
    sort_as_llvm_does(&mut tenants, |one, other| one.field.own_size() > other.field.own_size());
    let mut slots: Vec<Slot> = Vec::new();
    // A slot with a member that is always alive can take no other, and need not be asked.
    let mut open: Vec<usize> = Vec::new();
    // Where most allocas are alive at one point, asking only the slots that are free there keeps the search linear.
    let busiest = busiest_point(&tenants);
    let mut free_when_busy: Vec<usize> = Vec::new();
    for tenant in tenants {
        let is_always_alive = *tenant.lifetime == Points::everywhere();
        let is_busy = tenant.lifetime.contains(busiest);
        let candidates = match (is_always_alive, is_busy) {
            (true, _) => &[][..],
            (false, true) => &free_when_busy,
            (false, false) => &open,
        };
        let index = match candidates.iter().find(|&&index| slots[index].has_room_for(tenant)) {
            Some(&index) => index,
            None => {
                if !is_always_alive {
                    open.push(slots.len());
                }
                free_when_busy.push(slots.len());
                slots.push(Slot::default());
                slots.len() - 1
            }
        };
        if is_busy {
            free_when_busy.retain(|&other| other != index);
        }
        slots[index].members.push(tenant.field);
        slots[index].taken.extend(tenant.lifetime.runs().iter().map(|run| (run.first, run.last)));
    }
    slots.into_iter().map(|slot| slot.members).collect()
}

/// A point at which as many lifetimes meet as anywhere.
fn busiest_point(tenants: &[Tenant<'_>]) -> u32 {
    let mut changes: Vec<(u32, i32)> = Vec::new();
    for run in tenants.iter().flat_map(|tenant| tenant.lifetime.runs()) {
        changes.extend([(run.first, 1), (run.last + 1, -1)]);
    }
    changes.order();
    let mut alive = 0;
    let mut most = 0;
    let mut busiest = 0;
    for (point, change) in changes {
        alive += change;
        if alive >= most {
            most = alive;
            busiest = point;
        }
    }
    busiest
}
