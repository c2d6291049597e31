//! Floating-point literals. LLVM writes `float` constants as the `double` of the same value.

use rustc_apfloat::ieee::{BFloat, Double, Half, Single};
use rustc_apfloat::{Float, FloatConvert};

use crate::ir::FloatKind;
use crate::prelude::*;

/// The bits of a literal, if the type can hold it exactly.
pub fn parse(text: &str, kind: FloatKind) -> Option<u128> {
    let Some(hex) = text.strip_prefix("0x") else { return narrow(text.parse::<f64>().ok()?.to_bits(), kind) };
    let written_kind = match hex.as_bytes()[0] {
        b'H' => FloatKind::Half,
        b'R' => FloatKind::Bfloat,
        b'K' => FloatKind::X86Fp80,
        b'L' => FloatKind::Fp128,
        b'M' => FloatKind::PpcFp128,
        _ => return narrow(u64::from_str_radix(hex, 16).ok()?, kind),
    };
    if written_kind != kind {
        return None;
    }
    let bits = u128::from_str_radix(&hex[1..], 16).ok()?;
    if kind.bits() == 128 { Some(bits.rotate_left(64)) } else { (bits >> kind.bits() == 0).then_some(bits) }
}

fn narrow(double: u64, kind: FloatKind) -> Option<u128> {
    fn exactly<T: Float>(double: u64) -> Option<u128>
    where
        Double: FloatConvert<T>,
    {
        let mut is_inexact = false;
        let narrowed: T = Double::from_bits(double.into()).convert(&mut is_inexact).value;
        (!is_inexact).then(|| narrowed.to_bits())
    }
    match kind {
        FloatKind::Double => Some(double.into()),
        // By hand, because converting would quieten a signalling NaN.
        FloatKind::Float if f64::from_bits(double).is_nan() => {
            Some(u128::from(double >> 63 << 31 | 0xFF << 23 | (double >> 29) & 0x7F_FFFF))
        }
        FloatKind::Float => exactly::<Single>(double),
        FloatKind::Half => exactly::<Half>(double),
        FloatKind::Bfloat => exactly::<BFloat>(double),
        _ => None,
    }
}

pub fn print(bits: u128, kind: FloatKind) -> String {
    let double = match kind {
        FloatKind::Half => return format!("0xH{bits:04X}"),
        FloatKind::Bfloat => return format!("0xR{bits:04X}"),
        FloatKind::X86Fp80 => return format!("0xK{bits:020X}"),
        FloatKind::Fp128 => return format!("0xL{:032X}", bits.rotate_left(64)),
        FloatKind::PpcFp128 => return format!("0xM{:032X}", bits.rotate_left(64)),
        FloatKind::Float if f32::from_bits(bits as u32).is_nan() => {
            return format!("0x{:016X}", bits >> 31 << 63 | 0x7FF << 52 | (bits & 0x7F_FFFF) << 29);
        }
        FloatKind::Float => f64::from(f32::from_bits(bits as u32)),
        FloatKind::Double => f64::from_bits(bits as u64),
    };
    let short = format!("{double:.6e}");
    match short.split_once('e') {
        Some((digits, exponent)) if short.parse::<f64>() == Ok(double) => {
            format!("{digits}e{:+03}", exponent.parse::<i32>().unwrap_or(0))
        }
        _ => format!("0x{:016X}", double.to_bits()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn literals_print_as_they_were_written() {
        for (text, kind) in [
            ("-1.250000e+02", FloatKind::Double),
            ("0x3FB99999A0000000", FloatKind::Float),
            ("0x7FF4000000000000", FloatKind::Float),
            ("0xH3C00", FloatKind::Half),
            ("0xL00000000000000003FFF000000000000", FloatKind::Fp128),
        ] {
            assert_eq!(print(parse(text, kind).unwrap(), kind), text);
        }
    }

    #[test]
    fn fp128_is_written_low_half_first() {
        assert_eq!(parse("0xL00000000000000003FFF000000000000", FloatKind::Fp128), Some(0x3FFF << 112));
    }

    #[test]
    fn a_value_that_float_cannot_hold_is_refused() {
        assert_eq!(parse("0.1", FloatKind::Float), None);
    }
}
