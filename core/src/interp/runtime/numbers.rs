//! Numbers from text: `strtol` and `strtod`.

use rustc_apfloat::ieee::{Double, Quad, Single, X87DoubleExtended};
use rustc_apfloat::{Float, Round, Status};

use super::strings::is_space;
use super::{Entry, void};
use crate::interp::{Flow, Machine, fault};
use crate::ir::FloatKind;
use crate::prelude::*;

pub const FUNCTIONS: &[Entry] = &[
    ("atoi atol atoll", |m, a| integer(m, &[a[0], 0, 10], i64::MAX as u64)),
    ("strtol strtoll __isoc23_strtol __isoc23_strtoll", |m, a| integer(m, a, i64::MAX as u64)),
    ("strtoul strtoull __isoc23_strtoul __isoc23_strtoull", |m, a| integer(m, a, u64::MAX)),
    ("atof", |m, a| real(m, a[0], 0, FloatKind::Double)),
    ("strtod", |m, a| real(m, a[0], a[1], FloatKind::Double)),
    ("strtof", |m, a| real(m, a[0], a[1], FloatKind::Float)),
    ("strtold", |m, a| real(m, a[0], a[1], m.long_double())),
];

const OUT_OF_RANGE: u64 = 34;

/// Converting takes time that grows with the square of this.
const LONGEST_REAL: usize = 20_000;

fn set_end(machine: &mut Machine<'_>, slot: u64, end: u64) -> Flow<u64> {
    if slot == 0 { Ok(0) } else { void(machine.memory.set(slot, 0, end)) }
}

/// The arguments are `strtol`'s.
fn integer(machine: &mut Machine<'_>, args: &[u64], largest: u64) -> Flow<u64> {
    let text = machine.memory.string(args[0])?;
    let mut start = text.iter().take_while(|byte| is_space(byte)).count();
    let is_negative = text.get(start) == Some(&b'-');
    start += usize::from(matches!(text.get(start), Some(b'-' | b'+')));
    let radix = match (args[2], &text[start..]) {
        (0 | 16, [b'0', b'x' | b'X', digit, ..]) if digit.is_ascii_hexdigit() => {
            start += 2;
            16
        }
        (0, [b'0', ..]) => 8,
        (0, _) => 10,
        (radix, _) => radix.clamp(2, 36),
    };
    let digits = text[start..].iter().map_while(|&byte| char::from(byte).to_digit(radix as u32));
    let end = Some(digits.clone().count()).filter(|&count| count > 0).map_or(0, |count| start + count);
    let bound = largest.saturating_add(is_negative.into());
    let value = digits.clone().try_fold(0u64, |value, digit| value.checked_mul(radix)?.checked_add(digit.into()));
    set_end(machine, args[1], args[0] + end as u64)?;
    match value.filter(|&value| value <= bound) {
        Some(value) => Ok(if is_negative { value.wrapping_neg() } else { value }),
        None => machine.memory.store(machine.image.library.errno, 4, OUT_OF_RANGE).map(|()| bound),
    }
}

fn real(machine: &mut Machine<'_>, address: u64, end_slot: u64, kind: FloatKind) -> Flow<u64> {
    let text = machine.memory.string(address)?;
    let spaces = text.iter().take_while(|byte| is_space(byte)).count();
    let number = read_real(&text[spaces..], kind)?;
    let length = if number.length == 0 { 0 } else { spaces + number.length };
    set_end(machine, end_slot, address + length as u64)?;
    if number.overflows || number.underflows {
        machine.memory.store(machine.image.library.errno, 4, OUT_OF_RANGE)?;
    }
    machine.runtime.second_result = (number.bits >> 64) as u64;
    Ok(number.bits as u64)
}

#[derive(Default)]
pub struct Real {
    pub bits: u128,
    /// How much of the text it took; 0 if there was no number.
    pub length: usize,
    pub overflows: bool,
    underflows: bool,
}

/// The longest start of the text that is a number, rounded once.
pub fn read_real(text: &[u8], kind: FloatKind) -> Flow<Real> {
    let sign = usize::from(matches!(text.first(), Some(b'+' | b'-')));
    let Some((length, mut spelled)) = special(&text[sign..]).or_else(|| finite(&text[sign..])) else {
        return Ok(Real::default());
    };
    if length > LONGEST_REAL {
        return fault(format!("unsupported: a number of more than {LONGEST_REAL} digits"));
    }
    if text[0] == b'-' {
        spelled.insert(0, '-');
    }
    let converted = match kind {
        FloatKind::Float => convert::<Single>(&spelled),
        FloatKind::X86Fp80 => convert::<X87DoubleExtended>(&spelled),
        FloatKind::Fp128 => convert::<Quad>(&spelled),
        _ => convert::<Double>(&spelled),
    };
    match converted {
        Some(real) => Ok(Real { length: sign + length, ..real }),
        None => fault(format!("unsupported: reading the number {spelled}")),
    }
}

pub fn largest_finite(kind: FloatKind, is_negative: bool) -> u128 {
    let magnitude = match kind {
        FloatKind::Float => Single::largest().to_bits(),
        FloatKind::X86Fp80 => X87DoubleExtended::largest().to_bits(),
        FloatKind::Fp128 => Quad::largest().to_bits(),
        _ => Double::largest().to_bits(),
    };
    magnitude | u128::from(is_negative) << (kind.bits() - 1)
}

fn convert<Format: Float>(spelled: &str) -> Option<Real> {
    let result = Format::from_str_r(spelled, Round::NearestTiesToEven).ok()?;
    Some(Real {
        bits: result.value.to_bits(),
        length: 0,
        overflows: result.status.contains(Status::OVERFLOW),
        underflows: result.status.contains(Status::UNDERFLOW),
    })
}

fn starts_with(text: &[u8], prefix: &str) -> bool {
    text.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix.as_bytes()))
}

/// Its length, and its spelling for [`convert`].
fn special(text: &[u8]) -> Option<(usize, String)> {
    let word = ["infinity", "inf", "nan"].into_iter().find(|word| starts_with(text, word))?;
    Some((word.len(), word[..3].to_owned()))
}

fn finite(text: &[u8]) -> Option<(usize, String)> {
    let hexadecimal = if starts_with(text, "0x") { mantissa_length(&text[2..], u8::is_ascii_hexdigit) } else { None };
    let (mantissa, letter) = match hexadecimal {
        Some(length) => (2 + length, "p"),
        None => (mantissa_length(text, u8::is_ascii_digit)?, "e"),
    };
    let rest = &text[mantissa..];
    let before_digits = 1 + usize::from(matches!(rest.get(1), Some(b'+' | b'-')));
    let digits = rest.iter().skip(before_digits).take_while(|byte| byte.is_ascii_digit()).count();
    let spelled = |length: usize| String::from_utf8_lossy(&text[..length]).into_owned();
    if starts_with(rest, letter) && digits > 0 {
        let length = mantissa + before_digits + digits;
        return Some((length, spelled(length)));
    }
    Some((mantissa, spelled(mantissa) + letter + "0"))
}

/// Digits, with a point among them or not. `None` if there is no digit.
fn mantissa_length(text: &[u8], is_digit: fn(&u8) -> bool) -> Option<usize> {
    let whole = text.iter().take_while(|byte| is_digit(byte)).count();
    if text.get(whole) != Some(&b'.') {
        return (whole > 0).then_some(whole);
    }
    let fraction = text[whole + 1..].iter().take_while(|byte| is_digit(byte)).count();
    (whole + fraction > 0).then_some(whole + 1 + fraction)
}
