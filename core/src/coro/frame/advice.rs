//! Changes to the source that would shrink the frame that LLVM builds. Each saving is found by laying the frame out
//! again as it would then be.

use super::{Content, Coroutine, Field, Plan, Sharing, llvm};
use crate::analysis::{PointerUses, Use, strip_casts};
use crate::ir::operand::{coro_id, memory};
use crate::ir::{Inst, Intrinsic, Op, Type, Value};
use crate::prelude::*;
use crate::report::AdviceKind;

/// Smaller locals are not worth a change, and only the largest few are tried, since each try is a whole layout.
const LARGE: u64 = 16;
const MAX_TRIES: usize = 6;

#[derive(Clone, Copy)]
pub struct Suggestion {
    pub kind: AdviceKind,
    pub field: Field,
    pub saves: u64,
    /// A local's last use, a parameter's second copy, or the `coro.id`.
    pub at: Option<Inst>,
    /// The alignment that would do, or that the allocator promises.
    pub alignment: u64,
    /// Whether code that we cannot see has the field's address.
    pub escapes: bool,
}

/// A field that holds nothing but a parameter.
struct HeldParameter {
    parameter: Value,
    field: Field,
    /// The last copy on the way from the one to the other.
    copy: Option<Inst>,
}

/// A store or a `memcpy` into an alloca.
struct Filling {
    inst: Inst,
    source: Value,
    bytes: u64,
}

impl Coroutine<'_> {
    /// `plan` is LLVM's. The largest saving comes first.
    pub fn advise(&self, plan: &Plan, sharing: Sharing) -> Vec<Suggestion> {
        let mut fields: Vec<Field> =
            plan.fields.iter().copied().filter(|field| field.content.value().is_some()).collect();
        fields.order_by_key(|field| core::cmp::Reverse(field.size));
        let removals = fields
            .iter()
            .filter_map(|&field| self.idle_local(field))
            .take(MAX_TRIES)
            .chain(self.second_copies(&fields).into_iter().take(MAX_TRIES));
        let mut suggestions: Vec<Suggestion> =
            removals.chain(over_aligned(&fields, self.module.types.align(Type::PTR))).collect();
        suggestions.retain_mut(|suggestion| {
            let apply = |field: Field| match suggestion.kind {
                _ if field.content != suggestion.field.content => Some(field),
                AdviceKind::OverAlignedField => Some(field.aligned_to(suggestion.alignment)),
                _ => None,
            };
            suggestion.saves =
                llvm::plan(self, sharing, &apply).map_or(0, |smaller| plan.size.saturating_sub(smaller.size));
            suggestion.saves > 0
        });
        suggestions.order_by_key(|suggestion| core::cmp::Reverse(suggestion.saves));
        suggestions.extend(self.misaligned_allocation(plan, &fields));
        suggestions
    }

    /// A local that no suspend separates the uses of, but whose scope takes one in.
    fn idle_local(&self, field: Field) -> Option<Suggestion> {
        let (Content::Alloca(alloca), true) = (field.content, field.size >= LARGE && self.shape.is_switch()) else {
            return None;
        };
        let mut found = PointerUses::clone(&self.pointer_uses(alloca));
        found.uses.retain(|at| !self.module.intrinsic(&self.body[at.user]).is_some_and(Intrinsic::is_lifetime));
        let last_use = found.uses.iter().map(|at| at.user).max_by_key(|&user| self.dominators.position(user))?;
        // In a loop LLVM keeps whatever escapes, block or no block.
        let is_idle = !found.lifetime_starts.is_empty()
            && found.escapes.iter().all(|&escape| self.may_be_harmless(escape))
            && self.restart_after_escape(&found).is_none()
            && self.suspend_between_uses(&found).is_none();
        is_idle.then(|| Suggestion {
            at: Some(last_use),
            escapes: !found.escapes.is_empty(),
            ..suggest(AdviceKind::NarrowScope, field)
        })
    }

    /// Only a function that nothing is known of gets the benefit of the doubt, and only if it returns no pointer. LLVM
    /// marks those of the C library `nofree`, and would have marked their parameters too.
    fn may_be_harmless(&self, escape: Inst) -> bool {
        let module = self.module;
        let call = &self.body[escape];
        let returns_in_memory = module.argument_attrs(call, 0).iter().any(|&set| module.has_attr(set, "sret"));
        module.callee(call).is_some_and(|callee| module.globals[callee].is_declaration())
            && !module.call_has(call, "nofree")
            && !(returns_in_memory || module.types.is_pointer(call.ty) || module.types.is_aggregate(call.ty))
    }

    /// Fields that only ever hold a copy of a parameter which another field holds too.
    fn second_copies(&self, fields: &[Field]) -> Vec<Suggestion> {
        let mut held: Vec<HeldParameter> = fields.iter().filter_map(|&field| self.parameter_in(field)).collect();
        held.order_by_key(|it| (it.parameter, it.field.size, it.copy.map(|copy| self.dominators.position(copy))));
        let mut suggestions = Vec::new();
        for [earlier, later] in held.array_windows() {
            let is_same = earlier.parameter == later.parameter && earlier.field.size == later.field.size;
            if is_same && matches!(later.field.content, Content::Alloca(_)) {
                suggestions
                    .push(Suggestion { at: later.copy, ..suggest(AdviceKind::ParameterStoredTwice, later.field) });
            }
        }
        suggestions
    }

    /// Follows whole copies back to a parameter.
    fn parameter_in(&self, field: Field) -> Option<HeldParameter> {
        const MAX_COPIES: usize = 8;
        let body = self.body;
        let mut value = field.content.value()?;
        let mut copy = None;
        for _ in 0..MAX_COPIES {
            let Value::Inst(inst) = strip_casts(self.module, body, value) else {
                return value.as_const().is_none().then_some(HeldParameter { parameter: value, field, copy });
            };
            if let Op::Load { .. } = body[inst].op {
                value = body[inst].args[0];
                continue;
            }
            if !matches!(body[inst].op, Op::Alloca { .. }) || self.count_writes(inst) > 1 {
                return None;
            }
            let mut fillings = self.uses.of(inst).iter().filter_map(|&at| self.filling(at));
            let filling = fillings.next()?;
            if filling.bytes != field.size || fillings.next().is_some() {
                return None;
            }
            value = filling.source;
            copy.get_or_insert(filling.inst);
        }
        None
    }

    /// `None` unless the use is the destination of a store, or of a copy of known length.
    fn filling(&self, at: Use) -> Option<Filling> {
        let module = self.module;
        let inst = at.user;
        let args = &self.body[inst].args;
        match (self.body[inst].op, module.intrinsic(&self.body[inst]), at.operand) {
            (Op::Store { .. }, _, 1) => {
                Some(Filling { inst, source: args[0], bytes: module.types.size(self.body.type_of(module, args[0])) })
            }
            (_, Some(Intrinsic::Memcpy), 1) => {
                Some(Filling { inst, source: args[memory::SOURCE], bytes: module.as_uint(args[memory::LENGTH])? })
            }
            _ => None,
        }
    }

    /// Any call that is given its address counts.
    fn count_writes(&self, slot: Inst) -> usize {
        let mut writes = 0;
        for at in &self.pointer_uses(slot).uses {
            let data = &self.body[at.user];
            let is_write = match self.module.intrinsic(data) {
                Some(intrinsic) if intrinsic.is_lifetime() => false,
                Some(intrinsic) if intrinsic.is_memory_operation() => at.operand == 1,
                _ => data.call().is_some() || matches!(data.op, Op::Store { .. }),
            };
            writes += usize::from(is_write);
        }
        writes
    }

    /// `operator new` is not told the frame's alignment unless the coroutine asks `coro.align`.
    fn misaligned_allocation(&self, plan: &Plan, fields: &[Field]) -> Option<Suggestion> {
        if !self.shape.is_switch() {
            return None;
        }
        let stated = self.module.as_uint(self.body[self.shape.id].args[coro_id::ALIGN])?;
        let promised = if stated == 0 { 2 * self.module.types.size(Type::PTR) } else { stated };
        let asks = self.module.calls_of(self.body, Intrinsic::CoroAlign).next().is_some();
        let field = *fields.iter().find(|field| field.align == plan.align && plan.align > promised && !asks)?;
        Some(Suggestion {
            at: Some(self.shape.id),
            alignment: promised,
            ..suggest(AdviceKind::UnderAlignedAllocation, field)
        })
    }
}

fn suggest(kind: AdviceKind, field: Field) -> Suggestion {
    Suggestion { kind, field, saves: 0, at: None, alignment: field.align, escapes: false }
}

/// The one field that is aligned more than every other, and more than any built-in type needs.
fn over_aligned(fields: &[Field], pointer_align: u64) -> Option<Suggestion> {
    let field = *fields.iter().max_by_key(|field| field.align)?;
    let alignment = fields
        .iter()
        .filter(|other| other.content != field.content)
        .map(|other| other.align)
        .fold(pointer_align, u64::max);
    (field.align > alignment && field.align > 2 * pointer_align)
        .then(|| Suggestion { alignment, ..suggest(AdviceKind::OverAlignedField, field) })
}
