//! Floating point on raw bits. `fp128` is done in software and the rest in `double`, which is wide enough that rounding
//! a narrower sum, product or quotient twice gives the right answer.

use core::cmp::Ordering;

use rustc_apfloat::ieee::{BFloat, Double, Half, Quad, X87DoubleExtended};
use rustc_apfloat::{Float, FloatConvert, Round};

use crate::ir::{BinaryOp, FloatKind, FloatPredicate};

/// One that takes a single operand ignores the second.
pub type Function = fn(f64, f64) -> f64;

/// Those of libm's that are not intrinsics too.
pub fn library_function(name: &str) -> Option<Function> {
    Some(match name {
        "cbrt" => |x, _| libm::cbrt(x),
        "expm1" => |x, _| libm::expm1(x),
        "log1p" => |x, _| libm::log1p(x),
        "hypot" => libm::hypot,
        "fmod" => libm::fmod,
        "remainder" => libm::remainder,
        "fdim" => libm::fdim,
        _ => return None,
    })
}

fn converted<From: FloatConvert<To>, To: Float>(bits: u128) -> u128 {
    From::from_bits(bits).convert(&mut false).value.to_bits()
}

pub fn to_double(kind: FloatKind, bits: u128) -> f64 {
    f64::from_bits(match kind {
        FloatKind::Float => return f32::from_bits(bits as u32).into(),
        FloatKind::Bfloat => return f32::from_bits((bits as u32) << 16).into(),
        FloatKind::Half => converted::<Half, Double>(bits),
        FloatKind::X86Fp80 => converted::<X87DoubleExtended, Double>(bits & ((1 << 80) - 1)),
        FloatKind::Fp128 => converted::<Quad, Double>(bits),
        _ => bits,
    } as u64)
}

/// The doubles on either side of a number, which are the same if it is one itself.
pub fn enclosing_doubles(kind: FloatKind, bits: u128) -> [f64; 2] {
    fn enclosing<Wide: FloatConvert<Double>>(wide: Wide) -> [f64; 2] {
        let rounded = |round| f64::from_bits(wide.convert_r(round, &mut false).value.to_bits() as u64);
        [rounded(Round::TowardNegative), rounded(Round::TowardPositive)]
    }
    match kind {
        FloatKind::X86Fp80 => enclosing(X87DoubleExtended::from_bits(bits & ((1 << 80) - 1))),
        FloatKind::Fp128 => enclosing(Quad::from_bits(bits)),
        _ => [to_double(kind, bits); 2],
    }
}

pub fn from_double(kind: FloatKind, value: f64) -> u128 {
    let bits = value.to_bits().into();
    match kind {
        FloatKind::Float => (value as f32).to_bits().into(),
        FloatKind::Bfloat => converted::<Double, BFloat>(bits),
        FloatKind::Half => converted::<Double, Half>(bits),
        FloatKind::Fp128 => converted::<Double, Quad>(bits),
        _ => bits,
    }
}

pub fn convert(from: FloatKind, to: FloatKind, bits: u128) -> u128 {
    from_double(to, to_double(from, bits))
}

#[inline]
pub fn arithmetic(op: BinaryOp, a: f64, b: f64) -> f64 {
    let result = match op {
        BinaryOp::FAdd => a + b,
        BinaryOp::FSub => a - b,
        BinaryOp::FMul => a * b,
        BinaryOp::FDiv => a / b,
        _ => libm::fmod(a, b),
    };
    // Hosts disagree on the sign of a new NaN, and `printf` shows it.
    if result.is_nan() { f64::NAN } else { result }
}

pub fn binary(op: BinaryOp, kind: FloatKind, a: u128, b: u128) -> u128 {
    let quads = || (Quad::from_bits(a), Quad::from_bits(b));
    let result = match (kind == FloatKind::Fp128).then(quads).map(|(a, b)| (op, a, b)) {
        Some((BinaryOp::FAdd, a, b)) => a + b,
        Some((BinaryOp::FSub, a, b)) => a - b,
        Some((BinaryOp::FMul, a, b)) => a * b,
        Some((BinaryOp::FDiv, a, b)) => a / b,
        _ => return from_double(kind, arithmetic(op, to_double(kind, a), to_double(kind, b))),
    };
    result.value.to_bits()
}

/// Rounds once where AArch64 has an instruction for it.
pub fn multiply_add(kind: FloatKind, operands: [u128; 3]) -> u128 {
    let [a, b, c] = operands.map(|bits| to_double(kind, bits));
    match kind {
        FloatKind::Fp128 => {
            binary(BinaryOp::FAdd, kind, binary(BinaryOp::FMul, kind, operands[0], operands[1]), operands[2])
        }
        FloatKind::Float => libm::fmaf(a as f32, b as f32, c as f32).to_bits().into(),
        _ => from_double(kind, libm::fma(a, b, c)),
    }
}

pub fn compare(predicate: FloatPredicate, kind: FloatKind, a: u128, b: u128) -> bool {
    use FloatPredicate::{Oeq, Oge, Ogt, Ole, Olt, One, Ord, True, Ueq, Uge, Ugt, Ule, Ult, Une, Uno};
    let order = match kind {
        FloatKind::Fp128 => Quad::from_bits(a).partial_cmp(&Quad::from_bits(b)),
        _ => to_double(kind, a).partial_cmp(&to_double(kind, b)),
    };
    match order {
        Some(Ordering::Less) => matches!(predicate, Olt | Ole | One | Ord | Ult | Ule | Une | True),
        Some(Ordering::Equal) => matches!(predicate, Oeq | Oge | Ole | Ord | Ueq | Uge | Ule | True),
        Some(Ordering::Greater) => matches!(predicate, Ogt | Oge | One | Ord | Ugt | Uge | Une | True),
        None => matches!(predicate, Ueq | Ugt | Uge | Ult | Ule | Une | Uno | True),
    }
}

pub fn to_unsigned(kind: FloatKind, bits: u128) -> u128 {
    if kind == FloatKind::Fp128 { Quad::from_bits(bits).to_u128(128).value } else { to_double(kind, bits) as u128 }
}

pub fn to_signed(kind: FloatKind, bits: u128) -> i128 {
    if kind == FloatKind::Fp128 { Quad::from_bits(bits).to_i128(128).value } else { to_double(kind, bits) as i128 }
}

pub fn from_unsigned(kind: FloatKind, value: u128) -> u128 {
    match kind {
        FloatKind::Fp128 => Quad::from_u128(value).value.to_bits(),
        FloatKind::Float => (value as f32).to_bits().into(),
        _ => from_double(kind, value as f64),
    }
}

/// The bit of `llvm.is.fpclass`'s mask that a value answers to.
pub fn class(kind: FloatKind, bits: u128) -> u32 {
    let fraction_bits = match kind {
        FloatKind::Half => 10,
        FloatKind::Bfloat => 7,
        FloatKind::Float => 23,
        FloatKind::Double => 52,
        _ => 112,
    };
    let sign = 1 << (kind.bits() - 1);
    let magnitude = bits & !sign;
    let smallest_normal = 1 << fraction_bits;
    let infinity = sign - smallest_normal;
    let from_zero = match magnitude {
        0 => 0,
        _ if magnitude < smallest_normal => 1,
        _ if magnitude < infinity => 2,
        _ if magnitude == infinity => 3,
        _ => return (magnitude >> (fraction_bits - 1) & 1) as u32,
    };
    if bits & sign == 0 { 6 + from_zero } else { 5 - from_zero }
}
