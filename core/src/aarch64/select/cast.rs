use smallvec::smallvec;

use super::Selector;
use super::emit::{reg, src};
use super::float::{by_kind, piece_of, working_kind};
use super::values::constant_words;
use crate::aarch64::code::{Part, Parts};
use crate::aarch64::immediates::mask;
use crate::aarch64::inst::View;
use crate::call::{Piece, Scalar, Supported, Unsupported};
use crate::ir::{CastOp, FloatKind, InstData, IntPredicate, Sign};
use crate::prelude::*;

impl Selector<'_, '_> {
    pub(super) fn cast(&mut self, op: CastOp, data: &InstData) -> Supported<Parts> {
        let from = self.type_of(data.args[0]);
        let parts = self.parts(data.args[0])?;
        if op == CastOp::BitCast {
            return self.reinterpret(&parts, from, data.ty);
        }
        if self.is_vector(data.ty) {
            return self.vector_operation(data);
        }
        self.convert(op, self.scalar(from)?, self.scalar(data.ty)?, &parts)
    }

    pub(super) fn convert(&mut self, op: CastOp, from: Scalar, to: Scalar, parts: &[Part]) -> Supported<Parts> {
        let sign =
            if matches!(op, CastOp::SExt | CastOp::FpToSi | CastOp::SiToFp) { Sign::Signed } else { Sign::Unsigned };
        match (from, to) {
            (Scalar::Int(from), Scalar::Int(to)) => {
                if from == 1
                    && let Some(all) = self.extended_boolean(op, parts[0], to)
                {
                    return Ok(smallvec![all]);
                }
                let mut resized = self.resize(sign, parts, from, to);
                if let Some(Part::Bits(top)) = resized.last_mut() {
                    *top &= mask((to - 1) % 64 + 1);
                }
                Ok(resized)
            }
            (Scalar::Float(from), Scalar::Float(to)) => Ok(smallvec![self.convert_float(parts[0], from, to)]),
            (Scalar::Float(from), Scalar::Int(to @ ..=128)) => Ok(self.float_to_int(sign, from, to, parts[0])),
            (Scalar::Int(from @ ..=128), Scalar::Float(to)) => Ok(smallvec![self.int_to_float(sign, from, to, parts)]),
            _ => Err(Unsupported::new(format!("{} with an integer of more than 128 bits", <&str>::from(op)))),
        }
    }

    fn float_to_int(&mut self, sign: Sign, from: FloatKind, bits: u32, part: Part) -> Parts {
        let working = working_kind(from);
        let part = self.convert_float(part, from, working);
        let function = match (sign, bits > 64) {
            (_, false) if from != FloatKind::Fp128 => {
                let mnemonic = if sign == Sign::Signed { "fcvtzs" } else { "fcvtzu" };
                return smallvec![self.op(mnemonic, View::general(bits), &[reg(part, View::vector(working.bits()))])];
            }
            (Sign::Signed, false) => "__fixtfdi",
            (Sign::Unsigned, false) => "__fixunstfdi",
            (Sign::Signed, true) => by_kind(["__fixsfti", "__fixdfti", "__fixtfti"], working),
            (Sign::Unsigned, true) => by_kind(["__fixunssfti", "__fixunsdfti", "__fixunstfti"], working),
        };
        self.call_runtime(function, &[(part, piece_of(working))], &[Piece::WORD; 2][..bits.div_ceil(64) as usize])
    }

    fn int_to_float(&mut self, sign: Sign, bits: u32, to: FloatKind, parts: &[Part]) -> Part {
        // By way of double, so that a 16-bit result is rounded only once.
        let working = if to.bits() == 16 { FloatKind::Double } else { to };
        let result = if bits <= 64 && to != FloatKind::Fp128 {
            let view = View::general(bits);
            let value = self.extend(sign, parts[0], bits, view);
            self.op(
                if sign == Sign::Signed { "scvtf" } else { "ucvtf" },
                View::vector(working.bits()),
                &[src(value, view)],
            )
        } else {
            let function = match (sign, bits > 64) {
                (Sign::Signed, false) => "__floatditf",
                (Sign::Unsigned, false) => "__floatunditf",
                (Sign::Signed, true) => by_kind(["__floattisf", "__floattidf", "__floattitf"], working),
                (Sign::Unsigned, true) => by_kind(["__floatuntisf", "__floatuntidf", "__floatuntitf"], working),
            };
            let words = self.resize(sign, parts, bits, bits.next_multiple_of(64));
            let args: Vec<_> = words.iter().map(|&word| (word, Piece::WORD)).collect();
            self.call_runtime(function, &args, &[piece_of(working)])[0]
        };
        self.convert_float(result, working, to)
    }

    /// `llvm.fptosi.sat` and `llvm.fptoui.sat`. The instructions saturate to the size of their register.
    pub(super) fn saturating_to_int(&mut self, sign: Sign, from: FloatKind, bits: u32, part: Part) -> Supported<Parts> {
        if bits > 64 || from == FloatKind::Fp128 {
            return Err(Unsupported::new("a saturating conversion from fp128 or to more than 64 bits"));
        }
        let width = View::general(bits).bits();
        let mut result = self.float_to_int(sign, from, width, part);
        let bounds = match sign {
            _ if bits == width => &[][..],
            Sign::Unsigned => &[(IntPredicate::Ult, mask(bits))],
            Sign::Signed => &[(IntPredicate::Slt, mask(bits - 1)), (IntPredicate::Sgt, !mask(bits - 1))],
        };
        for &(predicate, bound) in bounds {
            result = self.extreme(predicate, width, &result, &constant_words(bound.into(), width));
        }
        Ok(result)
    }
}
