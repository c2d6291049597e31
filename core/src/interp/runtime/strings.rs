//! `<string.h>` and `<ctype.h>`.

use super::Entry;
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
        let text = m.memory.string(a[0])?;
        let wanted = m.memory.string(a[1])?;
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
    ("strpbrk", |m, a| {
        let before = span(m, a, |set, byte| !set.contains(byte))?;
        Ok(if m.memory.load(a[0] + before, 1)? == 0 { 0 } else { a[0] + before })
    }),
    ("strcasecmp", |m, a| Ok(difference(&m.string(a[0])?.to_ascii_lowercase(), &m.string(a[1])?.to_ascii_lowercase()))),
];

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

pub fn is_space(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}
