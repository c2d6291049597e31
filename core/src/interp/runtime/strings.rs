//! `<string.h>`, `<ctype.h>`, and numbers from text.

use super::{Entry, void};
use crate::interp::{Flow, Machine};

pub const FUNCTIONS: &[Entry] = &[
    ("llvm.memcpy llvm.memmove memcpy memmove __memcpy_chk __memmove_chk", |m, a| {
        m.memory.copy(a[0], a[1], a[2]).map(|()| a[0])
    }),
    ("llvm.memset memset __memset_chk", |m, a| fill(m, a[0], a[1], a[2])),
    ("bzero", |m, a| fill(m, a[0], 0, a[1])),
    ("memcmp bcmp", |m, a| match a[2] {
        0 => Ok(0),
        size => Ok(difference(m.memory.read(a[0], size)?, m.memory.read(a[1], size)?)),
    }),
    ("memchr", |m, a| {
        let before = m.memory.until(a[0], a[1] as u8, a[2])?.len() as u64;
        Ok(if before == a[2] { 0 } else { a[0] + before })
    }),
    ("strlen", |m, a| Ok(m.memory.string(a[0])?.len() as u64)),
    ("strnlen", |m, a| Ok(m.memory.until(a[0], 0, a[1])?.len() as u64)),
    ("strcmp strcoll", |m, a| Ok(difference(m.memory.string(a[0])?, m.memory.string(a[1])?))),
    ("strncmp", |m, a| Ok(difference(m.memory.until(a[0], 0, a[2])?, m.memory.until(a[1], 0, a[2])?))),
    ("strcpy __strcpy_chk", |m, a| copy_string(m, a[0], a[1], u64::MAX).map(|_| a[0])),
    ("stpcpy", |m, a| copy_string(m, a[0], a[1], u64::MAX)),
    ("strncpy", |m, a| {
        let length = m.memory.until(a[1], 0, a[2])?.len() as u64;
        m.memory.copy(a[0], a[1], length)?;
        fill(m, a[0].wrapping_add(length), 0, a[2] - length).map(|_| a[0])
    }),
    ("strcat", |m, a| copy_string(m, a[0] + m.memory.string(a[0])?.len() as u64, a[1], u64::MAX).map(|_| a[0])),
    ("strncat", |m, a| copy_string(m, a[0] + m.memory.string(a[0])?.len() as u64, a[1], a[2]).map(|_| a[0])),
    ("strdup", |m, a| m.allocate_string(&m.string(a[0])?)),
    ("strchr", |m, a| Ok(found(a[0], with_terminator(m, a[0])?.iter().position(|&byte| byte == a[1] as u8)))),
    ("strrchr", |m, a| Ok(found(a[0], with_terminator(m, a[0])?.iter().rposition(|&byte| byte == a[1] as u8)))),
    ("strstr", |m, a| {
        let (text, wanted) = (m.memory.string(a[0])?, m.memory.string(a[1])?);
        Ok(found(a[0], (0..=text.len()).find(|&start| text[start..].starts_with(wanted))))
    }),
    ("strspn", |m, a| span(m, a, |set, byte| set.contains(byte))),
    ("strcspn", |m, a| span(m, a, |set, byte| !set.contains(byte))),
    ("isalpha", |_, a| class(a, u8::is_ascii_alphabetic)),
    ("isdigit", |_, a| class(a, u8::is_ascii_digit)),
    ("isalnum", |_, a| class(a, u8::is_ascii_alphanumeric)),
    ("isxdigit", |_, a| class(a, u8::is_ascii_hexdigit)),
    ("isupper", |_, a| class(a, u8::is_ascii_uppercase)),
    ("islower", |_, a| class(a, u8::is_ascii_lowercase)),
    ("ispunct", |_, a| class(a, u8::is_ascii_punctuation)),
    ("iscntrl", |_, a| class(a, u8::is_ascii_control)),
    ("isgraph", |_, a| class(a, u8::is_ascii_graphic)),
    ("isprint", |_, a| class(a, |byte| (b' '..=b'~').contains(byte))),
    ("isblank", |_, a| class(a, |byte| b" \t".contains(byte))),
    ("isspace", |_, a| class(a, is_space)),
    ("toupper", |_, a| Ok(u8::try_from(a[0]).map_or(a[0], |byte| byte.to_ascii_uppercase().into()))),
    ("tolower", |_, a| Ok(u8::try_from(a[0]).map_or(a[0], |byte| byte.to_ascii_lowercase().into()))),
    ("atoi atol atoll", |m, a| integer(m, &[a[0], 0, 10], i64::MAX as u64)),
    ("strtol strtoll __isoc23_strtol __isoc23_strtoll", |m, a| integer(m, a, i64::MAX as u64)),
    ("strtoul strtoull __isoc23_strtoul __isoc23_strtoull", |m, a| integer(m, a, u64::MAX)),
    ("atof", |m, a| real(m, a[0], 0).map(f64::to_bits)),
    ("strtod", |m, a| real(m, a[0], a[1]).map(f64::to_bits)),
    ("strtof", |m, a| real(m, a[0], a[1]).map(|value| (value as f32).to_bits().into())),
];

const OUT_OF_RANGE: u64 = 34;

fn fill(machine: &mut Machine<'_>, address: u64, byte: u64, size: u64) -> Flow<u64> {
    if size > 0 {
        machine.memory.write(address, size)?.fill(byte as u8);
    }
    Ok(address)
}

/// Of the first bytes that differ. A string that ends first has a 0 there.
fn difference(left: &[u8], right: &[u8]) -> u64 {
    let common = left.iter().zip(right).take_while(|(left, right)| left == right).count();
    let [left, right] = [left, right].map(|bytes| u64::from(bytes.get(common).copied().unwrap_or(0)));
    left.wrapping_sub(right)
}

/// Gives the address of the terminator.
fn copy_string(machine: &mut Machine<'_>, to: u64, from: u64, limit: u64) -> Flow<u64> {
    let length = machine.memory.until(from, 0, limit)?.len() as u64;
    machine.memory.copy(to, from, length)?;
    fill(machine, to + length, 0, 1)
}

fn with_terminator<'m>(machine: &'m Machine<'_>, address: u64) -> Flow<&'m [u8]> {
    machine.memory.read(address, machine.memory.string(address)?.len() as u64 + 1)
}

fn found(start: u64, offset: Option<usize>) -> u64 {
    offset.map_or(0, |offset| start + offset as u64)
}

fn span(machine: &Machine<'_>, args: &[u64], accepts: fn(&[u8], &u8) -> bool) -> Flow<u64> {
    let set = machine.memory.string(args[1])?;
    Ok(machine.memory.string(args[0])?.iter().take_while(|byte| accepts(set, byte)).count() as u64)
}

fn class(args: &[u64], contains: fn(&u8) -> bool) -> Flow<u64> {
    Ok(u8::try_from(args[0]).is_ok_and(|byte| contains(&byte)).into())
}

fn is_space(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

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

fn real(machine: &mut Machine<'_>, address: u64, end_slot: u64) -> Flow<f64> {
    const LONGEST: usize = 400;
    let text = machine.memory.string(address)?;
    let start = text.iter().take_while(|byte| is_space(byte)).count();
    let length =
        text[start..].iter().take(LONGEST).take_while(|byte| byte.is_ascii_alphanumeric() || b"+-.".contains(byte));
    let parse = |end: usize| Some((str::from_utf8(&text[start..end]).ok()?.parse().ok()?, end));
    let (value, end) = (start..=start + length.count()).rev().find_map(parse).unwrap_or((0.0, 0));
    set_end(machine, end_slot, address + end as u64).map(|_| value)
}
