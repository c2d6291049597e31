//! Integer arithmetic that notices overflow, or saturates.

use smallvec::smallvec;

use super::Selector;
use super::emit::{imm, modified, reg, src};
use crate::aarch64::code::{Part, Parts};
use crate::aarch64::immediates::{is_arithmetic, mask};
use crate::aarch64::inst::View::X;
use crate::aarch64::inst::{Cond, Effects, Modifier, View};
use crate::call::{Scalar, Supported};
use crate::ir::{BinaryOp, IntPredicate, Sign};

/// An integer of `bits` whose low `ones` bits are set.
fn low_ones(bits: u32, ones: u32) -> Parts {
    (0..bits.div_ceil(64)).map(|word| Part::Bits(mask(ones.saturating_sub(64 * word)))).collect()
}

pub fn zero(bits: u32) -> Parts {
    low_ones(bits, 0)
}

impl Selector<'_, '_> {
    /// The wrapped result of `op`, and a condition that holds if it overflowed.
    pub(super) fn checked(
        &mut self,
        op: BinaryOp,
        sign: Sign,
        bits: u32,
        a: &[Part],
        b: &[Part],
    ) -> Supported<(Parts, Cond)> {
        let by_flags = match (sign, op) {
            (Sign::Signed, _) => Cond::Vs,
            (_, BinaryOp::Add) => Cond::Hs,
            _ => Cond::Lo,
        };
        match op {
            BinaryOp::Add | BinaryOp::Sub if matches!(bits, 32 | 64) => {
                let view = View::general(bits);
                let mnemonic = if op == BinaryOp::Add { "adds" } else { "subs" };
                let inputs = match b[0] {
                    Part::Bits(small) if is_arithmetic(small) => [reg(a[0], view), imm(small as i64)],
                    other => [src(a[0], view), src(other, view)],
                };
                Ok((smallvec![self.op_with(mnemonic, Effects::SETS_FLAGS, view, &inputs)], by_flags))
            }
            BinaryOp::Add | BinaryOp::Sub if bits.is_multiple_of(64) => Ok((self.carry_chain(op, a, b), by_flags)),
            BinaryOp::Mul if bits == 64 => {
                let low = self.simple("mul", X, &[a[0], b[0]]);
                let high = self.simple(if sign == Sign::Signed { "smulh" } else { "umulh" }, X, &[a[0], b[0]]);
                match sign {
                    Sign::Signed => self.set_flags("cmp", &[reg(high, X), reg(low, X), modified(Modifier::Asr, 63)]),
                    Sign::Unsigned => self.set_flags("cmp", &[reg(high, X), imm(0)]),
                }
                Ok((smallvec![low], Cond::Ne))
            }
            BinaryOp::Shl => {
                let result = self.arithmetic(op, Scalar::Int(bits), a, b)?;
                let back = if sign == Sign::Signed { BinaryOp::AShr } else { BinaryOp::LShr };
                let restored = self.arithmetic(back, Scalar::Int(bits), &result, b)?;
                Ok((result, self.compare(IntPredicate::Ne, bits, &restored, a)))
            }
            _ => {
                let wider = (2 * bits).next_multiple_of(if bits <= 16 { 32 } else { 64 });
                let [a, b] = [a, b].map(|parts| self.resize(sign, parts, bits, wider));
                let exact = self.arithmetic(op, Scalar::Int(wider), &a, &b)?;
                let result = self.resize(sign, &exact, wider, bits);
                let restored = self.resize(sign, &result, bits, wider);
                Ok((result, self.compare(IntPredicate::Ne, wider, &exact, &restored)))
            }
        }
    }

    pub(super) fn saturating(
        &mut self,
        op: BinaryOp,
        sign: Sign,
        bits: u32,
        a: &[Part],
        b: &[Part],
    ) -> Supported<Parts> {
        let scalar = Scalar::Int(bits);
        let limit = match sign {
            // A signed result overflows in the direction of the first operand's sign.
            Sign::Signed => {
                let mut top = zero(bits);
                top[0] = Part::Bits((bits - 1).into());
                let signs = self.arithmetic(BinaryOp::AShr, scalar, a, &top)?;
                self.arithmetic(BinaryOp::Xor, scalar, &signs, &low_ones(bits, bits - 1))?
            }
            Sign::Unsigned => low_ones(bits, if op == BinaryOp::Sub { 0 } else { bits }),
        };
        let (result, overflowed) = self.checked(op, sign, bits, a, b)?;
        Ok(self.choose_all(overflowed, scalar.pieces(), &limit, &result))
    }

    /// `a` if it compares with `b` as `predicate` says, else `b`.
    pub(super) fn extreme(&mut self, predicate: IntPredicate, bits: u32, a: &[Part], b: &[Part]) -> Parts {
        let cond = self.compare(predicate, bits, a, b);
        self.choose_all(cond, Scalar::Int(bits).pieces(), a, b)
    }

    pub(super) fn absolute(&mut self, bits: u32, value: &[Part]) -> Supported<Parts> {
        let negated = self.arithmetic(BinaryOp::Sub, Scalar::Int(bits), &zero(bits), value)?;
        let cond = self.compare(IntPredicate::Slt, bits, value, &zero(bits));
        Ok(self.choose_all(cond, Scalar::Int(bits).pieces(), &negated, value))
    }

    /// -1, 0 or 1, as an i32.
    pub(super) fn three_way(&mut self, sign: Sign, bits: u32, a: &[Part], b: &[Part]) -> Part {
        let predicate = if sign == Sign::Signed { IntPredicate::Slt } else { IntPredicate::Ult };
        let [above, below] = [(b, a), (a, b)].map(|(x, y)| {
            let cond = self.compare(predicate, bits, x, y);
            self.boolean(cond)
        });
        self.integer(BinaryOp::Sub, 32, above, below)
    }
}
