//! Counting, reversing and rotating bits, at any width.

use smallvec::smallvec;

use super::Selector;
use super::emit::{imm, reg, src};
use super::values::constant_words;
use crate::aarch64::code::{Part, Parts};
use crate::aarch64::inst::Cond;
use crate::aarch64::inst::View::{self, X};
use crate::call::{Piece, Scalar, Supported};
use crate::ir::BinaryOp::{self, Add, LShr, Or, Shl, Sub, URem};
use crate::ir::Sign;

/// The width of the registers that hold an integer.
fn padded(bits: u32) -> u32 {
    if bits <= 32 { 32 } else { bits.next_multiple_of(64) }
}

fn as_wide_as(count: Part, bits: u32) -> Parts {
    let mut parts = constant_words(0, bits);
    parts[0] = count;
    parts
}

impl Selector<'_, '_> {
    pub(super) fn population(&mut self, bits: u32, value: &[Part]) -> Parts {
        let bytes = View::lanes(8, 64);
        let mut total = Part::Bits(0);
        for word in self.resize(Sign::Unsigned, value, bits, bits.next_multiple_of(64)) {
            let counts = self.simple("cnt", bytes, &[word]);
            let sum = self.op("addv", View::B, &[reg(counts, bytes)]);
            let sum = self.op("fmov", View::W, &[reg(sum, View::S)]);
            total = self.integer(Add, 64, total, sum);
        }
        as_wide_as(total, bits)
    }

    pub(super) fn leading_zeros(&mut self, bits: u32, value: &[Part]) -> Parts {
        let view = View::general(bits);
        let words = self.resize(Sign::Unsigned, value, bits, padded(bits));
        let mut count = self.simple("clz", view, &words[..1]);
        for &word in &words[1..] {
            let own = self.simple("clz", X, &[word]);
            let beyond = self.add_constant(count, 64, X);
            self.set_flags("cmp", &[reg(word, X), imm(0)]);
            count = self.choose(Cond::Ne, Piece::WORD, own, beyond);
        }
        as_wide_as(self.add_constant(count, i64::from(bits) - i64::from(padded(bits)), view), bits)
    }

    pub(super) fn trailing_zeros(&mut self, bits: u32, value: &[Part]) -> Parts {
        let reversed = self.reverse("rbit", bits, value);
        self.leading_zeros(bits, &reversed)
    }

    /// `mnemonic` reverses the bits or the bytes of one register.
    pub(super) fn reverse(&mut self, mnemonic: &'static str, bits: u32, value: &[Part]) -> Parts {
        let words: Parts =
            value.iter().rev().map(|&word| self.simple(mnemonic, View::general(bits), &[word])).collect();
        match *words {
            [only] => smallvec![self.integer(LShr, padded(bits), only, Part::Bits((padded(bits) - bits).into()))],
            _ => self.shift_words(LShr, &words, padded(bits) - bits),
        }
    }

    /// `llvm.fshl` for `Shl`, and `llvm.fshr` for `LShr`.
    pub(super) fn funnel(
        &mut self,
        direction: BinaryOp,
        bits: u32,
        [high, low, amount]: [&[Part]; 3],
    ) -> Supported<Parts> {
        let scalar = Scalar::Int(bits);
        let view = View::general(bits);
        match amount[0] {
            _ if bits == 1 => return Ok(if direction == Shl { high } else { low }.into()),
            Part::Bits(amount) if bits == view.bits() && amount % u64::from(bits) != 0 => {
                let amount = (amount % u64::from(bits)) as u32;
                let rightwards = if direction == Shl { bits - amount } else { amount };
                return Ok(smallvec![self.op("extr", view, &[src(high[0], view), src(low[0], view), imm(rightwards)])]);
            }
            amount if bits == view.bits() && high == low => {
                let rightwards = if direction == Shl { self.simple("neg", view, &[amount]) } else { amount };
                return Ok(smallvec![self.simple("ror", view, &[high[0], rightwards])]);
            }
            _ => {}
        }
        let number = |value: u32| constant_words(value.into(), bits);
        let amount = match bits.is_power_of_two() {
            true => self.arithmetic(BinaryOp::And, scalar, amount, &number(bits - 1))?,
            false => self.arithmetic(URem, scalar, amount, &number(bits))?,
        };
        let rest = self.arithmetic(Sub, scalar, &number(bits - 1), &amount)?;
        let (main, other, backwards) = if direction == Shl { (high, low, LShr) } else { (low, high, Shl) };
        let kept = self.arithmetic(direction, scalar, main, &amount)?;
        // In two steps, because a shift by the whole width has no result.
        let nudged = self.arithmetic(backwards, scalar, other, &number(1))?;
        let entering = self.arithmetic(backwards, scalar, &nudged, &rest)?;
        self.arithmetic(Or, scalar, &kept, &entering)
    }
}
