//! Integers of more than 64 bits, a word at a time.

use smallvec::smallvec;

use super::Selector;
use super::emit::{bits_imm, imm, src};
use crate::aarch64::code::{Part, Parts};
use crate::aarch64::inst::View::X;
use crate::aarch64::inst::{Cond, Effects, View};
use crate::call::{Piece, Supported, Unsupported};
use crate::ir::BinaryOp::{self, AShr, Add, And, LShr, Mul, Or, SDiv, SRem, Shl, Sub, UDiv, URem, Xor};
use crate::ir::Sign;
use crate::prelude::*;

/// The code for a product grows with the square of the width.
const WIDEST_PRODUCT: u32 = 2048;

impl Selector<'_, '_> {
    pub(super) fn wide(&mut self, op: BinaryOp, bits: u32, a: &[Part], b: &[Part]) -> Supported<Parts> {
        Ok(match op {
            Add | Sub => self.carry_chain(op, a, b),
            And | Or | Xor => a.iter().zip(b).map(|(&a, &b)| self.integer(op, 64, a, b)).collect(),
            Mul if bits <= WIDEST_PRODUCT => self.wide_product(a, b),
            Shl | LShr | AShr => {
                let sign = if op == AShr { Sign::Signed } else { Sign::Unsigned };
                let words = if op == Shl { a.into() } else { self.resize(sign, a, bits, bits.next_multiple_of(64)) };
                match b[0] {
                    Part::Bits(amount) => self.shift_words(op, &words, amount.min(bits.into()) as u32),
                    amount => self.shift_words_by(op, words, amount),
                }
            }
            UDiv | URem | SDiv | SRem if bits <= 128 => {
                let sign = if matches!(op, SDiv | SRem) { Sign::Signed } else { Sign::Unsigned };
                let name = match op {
                    UDiv => "__udivti3",
                    URem => "__umodti3",
                    SDiv => "__divti3",
                    _ => "__modti3",
                };
                let [a, b] = [a, b].map(|operand| self.resize(sign, operand, bits, 128));
                self.call_runtime(name, &[a[0], a[1], b[0], b[1]].map(|part| (part, Piece::WORD)), &[Piece::WORD; 2])
            }
            _ => return Err(Unsupported::new(format!("{} on i{bits}", <&str>::from(op)))),
        })
    }

    /// Truncates or extends an integer of any width.
    pub(super) fn resize(&mut self, sign: Sign, parts: &[Part], from: u32, to: u32) -> Parts {
        let words = to.div_ceil(64) as usize;
        if to <= from {
            return parts[..words].into();
        }
        let mut parts = Parts::from_slice(parts);
        let last = parts.len() - 1;
        let below = 64 * last as u32;
        parts[last] = self.extend(sign, parts[last], from - below, View::general(to - below));
        if words > parts.len() {
            let filler = self.filler(sign, parts[last]);
            parts.resize(words, filler);
        }
        parts
    }

    /// The word that lies above `top` in an extension.
    fn filler(&mut self, sign: Sign, top: Part) -> Part {
        match (sign, top) {
            (Sign::Unsigned, _) => Part::Bits(0),
            (Sign::Signed, Part::Bits(value)) => Part::Bits((value as i64 >> 63) as u64),
            (Sign::Signed, _) => self.integer(AShr, 64, top, Part::Bits(63)),
        }
    }

    /// Leaves the flags of the top word.
    pub(super) fn carry_chain(&mut self, op: BinaryOp, a: &[Part], b: &[Part]) -> Parts {
        let [first, later] = if op == Add { ["adds", "adcs"] } else { ["subs", "sbcs"] };
        let steps = core::iter::once((first, Effects::SETS_FLAGS))
            .chain(core::iter::repeat((later, Effects::SETS_FLAGS | Effects::READS_FLAGS)));
        a.iter()
            .zip(b)
            .zip(steps)
            .map(|((&a, &b), (mnemonic, effects))| self.op_with(mnemonic, effects, X, &[src(a, X), src(b, X)]))
            .collect()
    }

    fn wide_product(&mut self, a: &[Part], b: &[Part]) -> Parts {
        if let (&[a0, a1], &[b0, b1]) = (a, b) {
            let mut high = self.simple("umulh", X, &[a0, b0]);
            for (x, y) in
                [(a0, b1), (a1, b0)].into_iter().filter(|pair| pair.0 != Part::Bits(0) && pair.1 != Part::Bits(0))
            {
                high = self.simple("madd", X, &[x, y, high]);
            }
            return smallvec![self.simple("mul", X, &[a0, b0]), high];
        }
        let mut sum: Parts = smallvec![Part::Bits(0); a.len()];
        for (row, &factor) in b.iter().enumerate().filter(|(_, factor)| **factor != Part::Bits(0)) {
            for (mnemonic, start) in [("mul", row), ("umulh", row + 1)] {
                let terms: Parts =
                    a[..a.len() - start].iter().map(|&word| self.simple(mnemonic, X, &[word, factor])).collect();
                let upper = self.carry_chain(Add, &sum[start..], &terms);
                sum[start..].copy_from_slice(&upper);
            }
        }
        sum
    }

    pub(super) fn shift_words(&mut self, op: BinaryOp, words: &[Part], amount: u32) -> Parts {
        let top = words.len() as i64 - 1;
        let above = self.filler(if op == AShr { Sign::Signed } else { Sign::Unsigned }, words[top as usize]);
        let word = |index: i64| {
            usize::try_from(index).map_or(Part::Bits(0), |index| words.get(index).copied().unwrap_or(above))
        };
        let start = if op == Shl { -i64::from(amount) } else { amount.into() };
        let skipped = start.div_euclid(64);
        let within = start.rem_euclid(64) as u64;
        let shifted = |index: i64| match (word(index + 1), word(index)) {
            (_, low) if within == 0 || index > top => low,
            (Part::Bits(0), Part::Bits(0)) => Part::Bits(0),
            (_, low) if index == top && op != Shl => self.integer(op, 64, low, Part::Bits(within)),
            (high, Part::Bits(0)) => self.integer(Shl, 64, high, Part::Bits(64 - within)),
            (high, low) => self.op("extr", X, &[src(high, X), src(low, X), imm(within as i64)]),
        };
        (skipped..=skipped + top).map(shifted).collect()
    }

    /// First by the amount's low six bits, then by whole words for each higher bit.
    fn shift_words_by(&mut self, op: BinaryOp, words: Parts, amount: Part) -> Parts {
        let complement = self.simple("mvn", X, &[amount]);
        let (forwards, backwards) = if op == Shl { (Shl, LShr) } else { (LShr, Shl) };
        let shifted = |index: usize| {
            let neighbour = if op == Shl { index.checked_sub(1) } else { Some(index + 1) }.and_then(|at| words.get(at));
            let Some(&neighbour) = neighbour else { return self.integer(op, 64, words[index], amount) };
            let own = self.integer(forwards, 64, words[index], amount);
            // In two steps, because a shift by 64 would be a shift by 0.
            let nudged = self.integer(backwards, 64, neighbour, Part::Bits(1));
            let carried = self.integer(backwards, 64, nudged, complement);
            self.integer(Or, 64, own, carried)
        };
        let mut words: Parts = (0..words.len()).map(shifted).collect();
        let width = 64 * words.len() as u32;
        for step in (6..32).map(|bit| 1 << bit).take_while(|&step| step < width) {
            let moved = self.shift_words(op, &words, step);
            self.set_flags("tst", &[src(amount, X), bits_imm(step.into())]);
            words = moved
                .iter()
                .zip(&words)
                .map(|(&moved, &kept)| self.choose(Cond::Ne, Piece::WORD, moved, kept))
                .collect();
        }
        words
    }
}
