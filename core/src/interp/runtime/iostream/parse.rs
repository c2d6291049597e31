//! Numbers from a stream. Unlike `strtol`, it cannot go back: what might have begun a number is gone even if it did not.

use super::buffers::Buffer;
use super::ios::Format;
use crate::interp::runtime::numbers::{largest_finite, read_real};
use crate::interp::{Flow, Machine};
use crate::ir::FloatKind;
use crate::prelude::*;

/// What goes into the variable, which is written even on a failure.
pub struct Parsed {
    pub bits: u128,
    pub size: usize,
    pub is_valid: bool,
    /// Whether it had to see the character after the value, and so would have met the end.
    pub looked_ahead: bool,
}

/// With its size in bytes.
#[derive(Clone, Copy)]
pub enum Integer {
    Signed(usize),
    Unsigned(usize),
}

fn is_sign(character: u8) -> bool {
    matches!(character, b'+' | b'-')
}

pub fn integer(machine: &mut Machine<'_>, buffer: Buffer, format: Format, ty: Integer) -> Flow<Parsed> {
    let is_negative = buffer.next_if(machine, is_sign)? == Some(b'-');
    let base = format & Format::BASE;
    let mut radix = match base {
        Format::OCTAL => 8,
        Format::HEXADECIMAL => 16,
        _ => 10,
    };
    let mut has_digits = buffer.next_if(machine, |it| it == b'0')?.is_some();
    if has_digits && (base.is_empty() || radix == 16) {
        if buffer.next_if(machine, |it| it.eq_ignore_ascii_case(&b'x'))?.is_some() {
            radix = 16;
            has_digits = false;
        } else if base.is_empty() {
            radix = 8;
        }
    }
    let mut magnitude = 0u128;
    for digit in buffer.read_while(machine, u64::MAX, |it| char::from(it).is_digit(radix))? {
        let value = char::from(digit).to_digit(radix).expect("only digits were read");
        magnitude = magnitude.saturating_mul(radix.into()).saturating_add(value.into());
        has_digits = true;
    }
    let (size, largest) = match ty {
        Integer::Signed(size) => (size, (1u128 << (8 * size - 1)) - u128::from(!is_negative)),
        Integer::Unsigned(size) => (size, (1u128 << (8 * size)) - 1),
    };
    let bits = match ty {
        Integer::Unsigned(_) if magnitude > largest => largest,
        _ if is_negative => magnitude.min(largest).wrapping_neg(),
        _ => magnitude.min(largest),
    };
    Ok(Parsed { bits, size, is_valid: has_digits && magnitude <= largest, looked_ahead: true })
}

pub fn boolean(machine: &mut Machine<'_>, buffer: Buffer, format: Format) -> Flow<Parsed> {
    if !format.contains(Format::BOOL_ALPHA) {
        let number = integer(machine, buffer, format, Integer::Signed(8))?;
        let is_valid = number.is_valid && number.bits <= 1;
        return Ok(Parsed { bits: (number.bits != 0).into(), size: 1, is_valid, looked_ahead: true });
    }
    let value = buffer.peek(machine)? == Some(b't');
    for expected in value.to_string().bytes() {
        if buffer.next_if(machine, |it| it == expected)?.is_none() {
            return Ok(Parsed { bits: 0, size: 1, is_valid: false, looked_ahead: true });
        }
    }
    Ok(Parsed { bits: value.into(), size: 1, is_valid: true, looked_ahead: false })
}

pub fn real(machine: &mut Machine<'_>, buffer: Buffer, kind: FloatKind) -> Flow<Parsed> {
    let mut text = Vec::from_iter(buffer.next_if(machine, is_sign)?);
    let digits = |machine: &mut Machine<'_>| buffer.read_while(machine, u64::MAX, |it| it.is_ascii_digit());
    text.extend(digits(machine)?);
    if let Some(point) = buffer.next_if(machine, |it| it == b'.')? {
        text.push(point);
        text.extend(digits(machine)?);
    }
    if text.iter().any(u8::is_ascii_digit)
        && let Some(letter) = buffer.next_if(machine, |it| it.eq_ignore_ascii_case(&b'e'))?
    {
        text.push(letter);
        text.extend(buffer.next_if(machine, is_sign)?);
        text.extend(digits(machine)?);
    }
    let number = read_real(&text, kind)?;
    let (bits, is_valid) = match number.length {
        length if length == 0 || length < text.len() => (0, false),
        _ if number.overflows => (largest_finite(kind, text[0] == b'-'), false),
        _ => (number.bits, true),
    };
    Ok(Parsed { bits, size: kind.bits() as usize / 8, is_valid, looked_ahead: true })
}
