//! Floating point. 16-bit formats are computed as floats, and fp128 by the runtime.

use smallvec::SmallVec;

use super::Selector;
use super::emit::{bits_imm, imm, reg, src, when, word};
use crate::aarch64::code::Part;
use crate::aarch64::immediates::mask;
use crate::aarch64::inst::View::{S, W, X};
use crate::aarch64::inst::{Cond, View};
use crate::call::{Piece, Supported, Unsupported};
use crate::ir::FloatKind::{self, Bfloat, Double, Float, Fp128, Half};
use crate::ir::{BinaryOp, FloatFunction, FloatPredicate, IntPredicate};
use crate::prelude::*;

/// An operation on floats of one type.
#[derive(Clone, Copy)]
pub struct FloatOp {
    pub instruction: Option<&'static str>,
    /// For float, double and fp128.
    pub functions: [&'static str; 3],
}

/// The three spellings of a function of the C library.
macro_rules! libm {
    ($name:literal) => {
        [concat!($name, "f"), $name, concat!($name, "l")]
    };
}
pub(super) use libm;

impl FloatOp {
    pub fn of_binary(op: BinaryOp) -> Option<Self> {
        let (instruction, functions) = match op {
            BinaryOp::FAdd => (Some("fadd"), ["__addtf3"; 3]),
            BinaryOp::FSub => (Some("fsub"), ["__subtf3"; 3]),
            BinaryOp::FMul => (Some("fmul"), ["__multf3"; 3]),
            BinaryOp::FDiv => (Some("fdiv"), ["__divtf3"; 3]),
            BinaryOp::FRem => (None, libm!("fmod")),
            _ => return None,
        };
        Some(Self { instruction, functions })
    }

    pub fn of(function: FloatFunction) -> Self {
        let (instruction, functions) = match function {
            FloatFunction::Sqrt => (Some("fsqrt"), libm!("sqrt")),
            FloatFunction::Fabs => (Some("fabs"), libm!("fabs")),
            FloatFunction::Floor => (Some("frintm"), libm!("floor")),
            FloatFunction::Ceil => (Some("frintp"), libm!("ceil")),
            FloatFunction::Trunc => (Some("frintz"), libm!("trunc")),
            FloatFunction::Rint => (Some("frintx"), libm!("rint")),
            FloatFunction::NearbyInt => (Some("frinti"), libm!("nearbyint")),
            FloatFunction::Round => (Some("frinta"), libm!("round")),
            FloatFunction::RoundEven => (Some("frintn"), libm!("roundeven")),
            FloatFunction::MinNum => (Some("fminnm"), libm!("fmin")),
            FloatFunction::MaxNum => (Some("fmaxnm"), libm!("fmax")),
            FloatFunction::Minimum => (Some("fmin"), libm!("fminimum")),
            FloatFunction::Maximum => (Some("fmax"), libm!("fmaximum")),
            FloatFunction::Fma | FloatFunction::FMulAdd => (Some("fmadd"), libm!("fma")),
            FloatFunction::Sin => (None, libm!("sin")),
            FloatFunction::Cos => (None, libm!("cos")),
            FloatFunction::Tan => (None, libm!("tan")),
            FloatFunction::Asin => (None, libm!("asin")),
            FloatFunction::Acos => (None, libm!("acos")),
            FloatFunction::Atan => (None, libm!("atan")),
            FloatFunction::Sinh => (None, libm!("sinh")),
            FloatFunction::Cosh => (None, libm!("cosh")),
            FloatFunction::Tanh => (None, libm!("tanh")),
            FloatFunction::Exp => (None, libm!("exp")),
            FloatFunction::Exp2 => (None, libm!("exp2")),
            FloatFunction::Exp10 => (None, libm!("exp10")),
            FloatFunction::Log => (None, libm!("log")),
            FloatFunction::Log2 => (None, libm!("log2")),
            FloatFunction::Log10 => (None, libm!("log10")),
            FloatFunction::Pow => (None, libm!("pow")),
            FloatFunction::Atan2 => (None, libm!("atan2")),
        };
        Self { instruction, functions }
    }
}

/// The format in which a kind is computed.
pub fn working_kind(kind: FloatKind) -> FloatKind {
    if matches!(kind, Half | Bfloat) { Float } else { kind }
}

/// Picks from names for float, double and fp128.
pub fn by_kind(names: [&'static str; 3], kind: FloatKind) -> &'static str {
    names[(kind.bits() / 64) as usize]
}

pub fn piece_of(kind: FloatKind) -> Piece {
    Piece::vector(kind.bits())
}

impl Selector<'_, '_> {
    pub(super) fn float_binary(&mut self, op: BinaryOp, kind: FloatKind, a: Part, b: Part) -> Supported<Part> {
        let operation =
            FloatOp::of_binary(op).ok_or_else(|| Unsupported::new(format!("{} on floats", <&str>::from(op))))?;
        Ok(self.float_operation(operation, kind, &[a, b]))
    }

    pub(super) fn float_operation(&mut self, operation: FloatOp, kind: FloatKind, operands: &[Part]) -> Part {
        let working = working_kind(kind);
        let operands: SmallVec<[Part; 3]> =
            operands.iter().map(|&part| self.convert_float(part, kind, working)).collect();
        let result = match operation.instruction {
            Some(mnemonic) if kind != Fp128 => self.simple(mnemonic, View::vector(working.bits()), &operands),
            _ => {
                let args: SmallVec<[_; 3]> = operands.iter().map(|&part| (part, piece_of(working))).collect();
                self.call_runtime(by_kind(operation.functions, working), &args, &[piece_of(working)])[0]
            }
        };
        self.convert_float(result, working, kind)
    }

    pub(super) fn convert_float(&mut self, part: Part, from: FloatKind, to: FloatKind) -> Part {
        let function = match (from, to) {
            _ if from == to => return part,
            (Bfloat, _) => {
                let single = self.op("lsl", W, &[src(part, W), imm(16)]);
                return self.convert_float(single, Float, to);
            }
            (Half, Fp128 | Bfloat) => {
                let single = self.convert_float(part, Half, Float);
                return self.convert_float(single, Float, to);
            }
            (Float, Fp128) => "__extendsftf2",
            (Double, Fp128) => "__extenddftf2",
            (_, Bfloat) => by_kind(["__truncsfbf2", "__truncdfbf2", "__trunctfbf2"], from),
            (Fp128, Half) => "__trunctfhf2",
            (Fp128, Float) => "__trunctfsf2",
            (Fp128, _) => "__trunctfdf2",
            _ => return self.op("fcvt", View::vector(to.bits()), &[reg(part, View::vector(from.bits()))]),
        };
        self.call_runtime(function, &[(part, piece_of(from))], &[piece_of(to)])[0]
    }

    /// Changes the word that holds the sign bit, given with the mask of that bit.
    fn edit_sign(&mut self, bits: u32, part: Part, edit: impl FnOnce(&mut Self, Part, u64) -> Part) -> Part {
        if bits <= 64 {
            return edit(self, part, 1 << (bits - 1));
        }
        let [low, high] = self.split_halves(part);
        let high = edit(self, high, 1 << 63);
        self.join_halves(low, high)
    }

    pub(super) fn negate_float(&mut self, bits: u32, part: Part) -> Part {
        if let 32 | 64 = bits {
            return self.simple("fneg", View::vector(bits), &[part]);
        }
        self.edit_sign(bits, part, |this, top, sign| this.integer(BinaryOp::Xor, 64, top, Part::Bits(sign)))
    }

    pub(super) fn copy_sign(&mut self, bits: u32, magnitude: Part, source: Part) -> Part {
        let source = if bits > 64 { self.split_halves(source)[1] } else { source };
        self.edit_sign(bits, magnitude, |this, top, sign| {
            this.update("bfxil", X, reg(source, X), &[src(top, X), imm(0), imm(sign.trailing_zeros())])
        })
    }

    pub(super) fn compare_floats(&mut self, predicate: FloatPredicate, kind: FloatKind, a: Part, b: Part) -> Cond {
        use FloatPredicate::{False, Oeq, Oge, Ogt, Ole, Olt, One, Ord, True, Ueq, Uge, Ugt, Ule, Ult, Une, Uno};
        let cond = match predicate {
            False | True => return self.constant_condition(predicate == True),
            Oeq => Cond::Eq,
            Une => Cond::Ne,
            Ogt => Cond::Gt,
            Ule => Cond::Le,
            Oge => Cond::Ge,
            Ult => Cond::Lt,
            Olt => Cond::Mi,
            Uge => Cond::Pl,
            Ole => Cond::Ls,
            Ugt => Cond::Hi,
            Ord | One => Cond::Vc,
            Uno | Ueq => Cond::Vs,
        };
        if kind == Fp128 {
            return self.compare_quads(predicate, a, b);
        }
        let view = if kind == Double { View::D } else { S };
        let [a, b] = [a, b].map(|part| self.convert_float(part, kind, working_kind(kind)));
        self.set_flags("fcmp", &[reg(a, view), if b == Part::Bits(0) { word("#0.0") } else { reg(b, view) }]);
        if let One | Ueq = predicate {
            // Makes equal operands look unordered.
            self.set_flags("fccmp", &[reg(a, view), reg(b, view), imm(Cond::Vs.satisfying_flags()), when(Cond::Ne)]);
        }
        cond
    }

    /// Each runtime function answers like `strcmp`, with an answer for NaN that makes its own test fail.
    fn compare_quads(&mut self, predicate: FloatPredicate, a: Part, b: Part) -> Cond {
        use FloatPredicate as F;
        let mut ask =
            |name| self.call_runtime(name, &[a, b].map(|part| (part, piece_of(Fp128))), &[Piece::general(32)])[0];
        let (answer, cond) = match predicate {
            F::Oeq | F::Une => (ask("__eqtf2"), Cond::Eq),
            F::Ogt | F::Ule => (ask("__gttf2"), Cond::Gt),
            F::Oge | F::Ult => (ask("__getf2"), Cond::Ge),
            F::Olt | F::Uge => (ask("__lttf2"), Cond::Lt),
            F::Ole | F::Ugt => (ask("__letf2"), Cond::Le),
            F::One | F::Ueq => {
                let differs = ask("__eqtf2");
                let unordered = ask("__unordtf2");
                self.set_flags("cmp", &[reg(unordered, W), imm(0)]);
                (self.choose(Cond::Eq, Piece::general(32), differs, Part::Bits(0)), Cond::Ne)
            }
            _ => (ask("__unordtf2"), Cond::Eq),
        };
        self.set_flags("cmp", &[reg(answer, W), imm(0)]);
        let is_ordered = matches!(predicate, F::Oeq | F::Ogt | F::Oge | F::Olt | F::Ole | F::One | F::Ord);
        if is_ordered { cond } else { cond.inverse() }
    }

    /// `llvm.is.fpclass`. Without its sign, each class is a range of bit patterns.
    pub(super) fn is_float_class(&mut self, kind: FloatKind, part: Part, classes: u64) -> Part {
        let bits = kind.bits();
        let fraction = match kind {
            Half => 10,
            Bfloat => 7,
            Float => 23,
            Double => 52,
            _ => 112,
        };
        let mut magnitude: SmallVec<[Part; 2]> =
            if bits > 64 { self.split_halves(part).into() } else { [part][..].into() };
        let top = magnitude.len() - 1;
        let signed_top = magnitude[top];
        let sign_bit = (bits - 1) % 64;
        magnitude[top] = self.integer(BinaryOp::And, 64, signed_top, Part::Bits(mask(sign_bit)));
        let smallest_normal = 1u128 << fraction;
        let infinity = (1u128 << (bits - 1)) - (1 << fraction);
        // Where each class starts, with its bits in the mask for a positive and a negative number.
        let ranges = [
            (0, 6, 5),
            (1, 7, 4),
            (smallest_normal, 8, 3),
            (infinity, 9, 2),
            (infinity + 1, 0, 0),
            (infinity + smallest_normal / 2, 1, 1),
        ];
        let answers =
            |(_, positive, negative): (u128, u64, u64)| classes >> positive & 1 | (classes >> negative & 1) << 1;
        let mut answer = Part::Bits(answers(ranges[0]));
        for pair in ranges.windows(2).filter(|pair| answers(pair[0]) != answers(pair[1])) {
            let cond =
                self.compare(IntPredicate::Uge, bits, &magnitude, &super::values::constant_words(pair[1].0, bits));
            answer = self.choose(cond, Piece::general(32), Part::Bits(answers(pair[1])), answer);
        }
        if ranges.into_iter().all(|range| matches!(answers(range), 0 | 3)) {
            return answer;
        }
        let for_negative = self.integer(BinaryOp::LShr, 32, answer, Part::Bits(1));
        self.set_flags("tst", &[src(signed_top, X), bits_imm(1 << sign_bit)]);
        self.choose(Cond::Ne, Piece::general(32), for_negative, answer)
    }
}
