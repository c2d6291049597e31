//! Operations on values, for instructions and constant expressions alike.

use super::Walker;
use crate::check::path::Path;
use crate::check::value::{Formula, Symbol, Val, sign_extend, zero_extend};
use crate::ir::{BinaryOp, CastOp, IntPredicate, Op, Type};
use crate::prelude::*;

/// Objects are taken to be aligned to this, so that a tag in a pointer's low bits can be followed.
const TAG_LIMIT: u64 = 16;

/// A larger struct in registers is unknown.
pub(super) const MOST_MEMBERS: u64 = 8;

impl Walker<'_, '_> {
    pub(super) fn compute(&mut self, path: &mut Path, op: Op, ty: Type, operands: &[Val], types: &[Type]) -> Val {
        match (op, operands) {
            (Op::Gep { source }, [base, indices @ ..]) => self.element(source, *base, indices, &types[1..]),
            (Op::Binary(op), &[left, right]) if !op.is_float() => self.binary(op, ty, left, right),
            (Op::ICmp(predicate), &[left, right]) => self.compare(predicate, types[0], left, right),
            (Op::Cast(cast), &[value]) => self.cast(cast, types[0], ty, value),
            (Op::Freeze, &[value]) => value,
            (Op::Select, &[condition, yes, no]) => match condition.as_number() {
                Some(bits) if bits & 1 == 0 => no,
                Some(_) => yes,
                None if yes == no => yes,
                None => {
                    self.expose(path, yes);
                    self.expose(path, no);
                    self.symbols.unknown()
                }
            },
            (Op::ExtractValue, &[whole, index]) => self.member(whole, index.as_number().unwrap_or(u64::MAX)),
            (Op::InsertValue, &[whole, value, index]) => {
                let mut members = Vec::new();
                for number in (0..MOST_MEMBERS).take_while(|&number| self.module.types.member(ty, number).is_some()) {
                    members.push(if index == Val::number(number) { value } else { self.member(whole, number) });
                }
                Val::of(self.symbols.add(Symbol::Aggregate(members.into())))
            }
            _ => self.symbols.unknown(),
        }
    }

    pub(super) fn member(&mut self, whole: Val, index: u64) -> Val {
        match &self.symbols[whole.base] {
            Symbol::Aggregate(members) if index < members.len() as u64 => members[index as usize],
            _ if whole == Val::NULL => Val::NULL,
            _ => self.symbols.derive(Formula::Bytes { whole, start: index, size: 0 }),
        }
    }

    fn width(&self, ty: Type) -> Option<u32> {
        let types = &self.module.types;
        (types.is_pointer(ty) || types.int_bits(ty).is_some())
            .then(|| types.int_bits(ty).unwrap_or(8 * types.size(ty) as u32))
            .filter(|&width| width <= 64)
    }

    fn element(&mut self, source: Type, base: Val, indices: &[Val], index_types: &[Type]) -> Val {
        let types = &self.module.types;
        let mut address = base;
        let mut ty = source;
        for (position, (index, &index_type)) in indices.iter().zip(index_types).enumerate() {
            let Some(bits) = index.as_number() else {
                return if base.as_number().is_some() { self.symbols.unknown() } else { base.vague() };
            };
            let index = sign_extend(bits, self.width(index_type).unwrap_or(64));
            if position == 0 {
                address = address.plus(index.wrapping_mul(types.size(source) as i64));
                continue;
            }
            let Some(member) = types.element(ty).or_else(|| types.member(ty, index as u64)) else { break };
            address = address.plus(types.member_offset(ty, index as u64) as i64);
            ty = member;
        }
        address
    }

    fn cast(&mut self, cast: CastOp, from: Type, to: Type, value: Val) -> Val {
        let (Some(from), Some(to)) = (self.width(from), self.width(to)) else { return self.symbols.unknown() };
        match (value.as_number(), cast) {
            (Some(bits), CastOp::SExt) => Val::number(zero_extend(sign_extend(bits, from) as u64, to)),
            (Some(bits), _) => Val::number(zero_extend(bits, from.min(to))),
            (None, CastOp::Trunc) if to > 1 && !self.symbols.is_condition(value) => {
                self.symbols.derive(Formula::Bytes { whole: value, start: 0, size: u64::from(to / 8) })
            }
            (None, CastOp::SExt) if from == 1 => self.symbols.unknown(),
            (None, _) => value,
        }
    }

    pub(super) fn binary(&mut self, op: BinaryOp, ty: Type, left: Val, right: Val) -> Val {
        let Some(width) = self.width(ty) else { return self.symbols.unknown() };
        let is_object = self.symbols.is_made_here(left.base);
        match (op, left.as_number(), right.as_number()) {
            (_, Some(left), Some(right)) => match fold(op, width, left, right) {
                Some(bits) => Val::number(zero_extend(bits, width)),
                None => self.symbols.unknown(),
            },
            (BinaryOp::Add, None, Some(bits)) => left.plus(sign_extend(bits, width)),
            (BinaryOp::Add, Some(bits), None) => right.plus(sign_extend(bits, width)),
            (BinaryOp::Sub, None, Some(bits)) => left.plus(sign_extend(bits, width).wrapping_neg()),
            (BinaryOp::Xor, None, Some(1)) if width == 1 => self.symbols.not(left),
            (BinaryOp::And, None, Some(1)) if self.symbols.is_condition(left) => left,
            (BinaryOp::And | BinaryOp::Or, None, Some(mask)) if is_object => match (left.offset(), op) {
                (Some(offset), BinaryOp::And) if mask < TAG_LIMIT => Val::number(offset as u64 & mask),
                (Some(offset), BinaryOp::And) if !mask < TAG_LIMIT => Val::of(left.base).plus(offset & mask as i64),
                (Some(offset), BinaryOp::Or) if mask < TAG_LIMIT => Val::of(left.base).plus(offset | mask as i64),
                _ => self.symbols.unknown(),
            },
            _ => match (left.offset(), right.offset()) {
                (Some(one), Some(other)) if op == BinaryOp::Sub && left.base == right.base => {
                    Val::number(zero_extend(one.wrapping_sub(other) as u64, width))
                }
                _ if op == BinaryOp::Add && is_object => left.vague(),
                (Some(_), Some(_)) => self.symbols.derive(Formula::Binary(op, left, right)),
                _ => self.symbols.unknown(),
            },
        }
    }

    pub(super) fn compare(&mut self, predicate: IntPredicate, ty: Type, left: Val, right: Val) -> Val {
        use IntPredicate::{Eq, Ne, Sge, Sgt, Sle, Slt, Uge, Ugt, Ule, Ult};
        let Some(width) = self.width(ty) else { return self.symbols.unknown() };
        let is_signed = predicate.is_signed();
        if let (Some(left), Some(right)) = (left.as_number(), right.as_number()) {
            let order = match is_signed {
                true => sign_extend(left, width).cmp(&sign_extend(right, width)),
                false => zero_extend(left, width).cmp(&zero_extend(right, width)),
            };
            return Val::number(predicate.holds(order).into());
        }
        let is_address = |value: Val| !self.symbols.is_unknown(value.base);
        if matches!(predicate, Eq | Ne) && left.base != right.base && is_address(left) && is_address(right) {
            let is_thread_local = |value: Val| matches!(self.symbols[value.base], Symbol::ThreadLocal(_));
            if !(is_thread_local(left) && is_thread_local(right)) {
                return Val::number((predicate == Ne).into());
            }
        }
        let (Some(one), Some(other)) = (left.offset(), right.offset()) else { return self.symbols.unknown() };
        if left.base == right.base {
            return Val::number(predicate.holds(one.cmp(&other)).into());
        }
        let canonical =
            |value: Val| value.as_number().map_or(value, |bits| Val::number(sign_extend(bits, width) as u64));
        let left = canonical(left);
        let right = canonical(right);
        let holds = match predicate {
            Eq | Ne if left.as_number().is_some() => self.equal(ty, right, left),
            Eq | Ne => self.equal(ty, left, right),
            Ult | Slt | Uge | Sge => self.symbols.derive(Formula::Less { left, right, is_signed }),
            Ugt | Sgt | Ule | Sle => self.symbols.derive(Formula::Less { left: right, right: left, is_signed }),
        };
        if matches!(predicate, Ne | Uge | Sge | Ule | Sle) { self.symbols.not(holds) } else { holds }
    }

    fn equal(&mut self, ty: Type, left: Val, right: Val) -> Val {
        if right == Val::NULL && self.symbols.is_condition(left) {
            return self.symbols.not(left);
        }
        self.symbols.derive(Formula::Equal { left, right, of_pointers: self.module.types.is_pointer(ty) })
    }
}

fn fold(op: BinaryOp, width: u32, left: u64, right: u64) -> Option<u64> {
    let signed_left = sign_extend(left, width);
    let signed_right = sign_extend(right, width);
    let left = zero_extend(left, width);
    let right = zero_extend(right, width);
    match op {
        BinaryOp::Add => Some(left.wrapping_add(right)),
        BinaryOp::Sub => Some(left.wrapping_sub(right)),
        BinaryOp::Mul => Some(left.wrapping_mul(right)),
        BinaryOp::UDiv => left.checked_div(right),
        BinaryOp::URem => left.checked_rem(right),
        BinaryOp::SDiv => signed_left.checked_div(signed_right).map(i64::cast_unsigned),
        BinaryOp::SRem => signed_left.checked_rem(signed_right).map(i64::cast_unsigned),
        BinaryOp::Shl => left.checked_shl(right.try_into().ok()?),
        BinaryOp::LShr => left.checked_shr(right.try_into().ok()?),
        BinaryOp::AShr => signed_left.checked_shr(right.try_into().ok()?).map(i64::cast_unsigned),
        BinaryOp::And => Some(left & right),
        BinaryOp::Or => Some(left | right),
        BinaryOp::Xor => Some(left ^ right),
        _ => None,
    }
}
