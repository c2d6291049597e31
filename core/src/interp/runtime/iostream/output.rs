//! `std::ostream`.

use super::buffers::{Buffer, count, position};
use super::ios::{Format, Ios, State};
use super::string_buffer::{Mode, Whence};
use crate::interp::execute::signed;
use crate::interp::runtime::Entry;
use crate::interp::runtime::cpp_string::CppString;
use crate::interp::runtime::printf::{Spec, WIDEST};
use crate::interp::{Flow, Machine, fault};
use crate::ir::FloatKind;
use crate::prelude::*;

pub const FUNCTIONS: &[Entry] = &[
    ("__ostream_insert(ostream&, char const*, long)", |m, a| insert_text(m, a[0], &m.bytes(a[1], count(a[2]))?)),
    (
        "operator<<(ostream&, char const*) | operator<<(ostream&, signed char const*) | \
         operator<<(ostream&, unsigned char const*)",
        |m, a| match a[1] {
            0 => Ios::of(m, a[0])?.add_state(m, State::BAD).map(|()| a[0]),
            text => insert_text(m, a[0], &m.string(text)?),
        },
    ),
    ("operator<<(ostream&, char) | operator<<(ostream&, signed char) | operator<<(ostream&, unsigned char)", |m, a| {
        insert_text(m, a[0], &[a[1] as u8])
    }),
    ("operator<<(ostream&, string const&)", |m, a| insert_text(m, a[0], &CppString(a[1]).text(m)?)),
    ("ostream::operator<<(nullptr_t)", |m, a| insert_text(m, a[0], b"nullptr")),
    ("ostream::operator<<(short)", |m, a| insert_integer(m, a[0], a[1], Some(48))),
    ("ostream::operator<<(int)", |m, a| insert_integer(m, a[0], a[1], Some(32))),
    (
        "ostream::operator<<(long) | ostream::operator<<(long long) | ostream::_M_insert(long) | \
         ostream::_M_insert(long long)",
        |m, a| insert_integer(m, a[0], a[1], Some(0)),
    ),
    (
        "ostream::operator<<(unsigned short) | ostream::operator<<(unsigned int) | ostream::operator<<(unsigned long) | \
         ostream::operator<<(unsigned long long) | ostream::_M_insert(unsigned long) | \
         ostream::_M_insert(unsigned long long)",
        |m, a| insert_integer(m, a[0], a[1], None),
    ),
    ("ostream::operator<<(bool) | ostream::_M_insert(bool)", |m, a| {
        if !Ios::of(m, a[0])?.format(m)?.contains(Format::BOOL_ALPHA) {
            return insert_integer(m, a[0], a[1], Some(0));
        }
        insert_text(m, a[0], if a[1] == 0 { b"false" } else { b"true" })
    }),
    ("ostream::operator<<(float)", |m, a| insert_real(m, a[0], FloatKind::Float, a[1].into())),
    ("ostream::operator<<(double) | ostream::_M_insert(double)", |m, a| {
        insert_real(m, a[0], FloatKind::Double, a[1].into())
    }),
    ("ostream::operator<<(long double) | ostream::_M_insert(long double)", |m, a| {
        insert_real(m, a[0], m.long_double(), u128::from(a[2]) << 64 | u128::from(a[1]))
    }),
    ("ostream::operator<<(void const*) | ostream::_M_insert(void const*)", |m, a| {
        insert_number(m, a[0], &Spec { is_alternate: true, letter: b'x', ..Spec::default() }.integer(a[1]))
    }),
    ("ostream::operator<<(streambuf*)", |m, a| insert_buffer(m, a[0], a[1])),
    ("ostream::put(char)", |m, a| write(m, a[0], &[a[1] as u8])),
    ("ostream::write(char const*, long)", |m, a| write(m, a[0], &m.bytes(a[1], count(a[2]))?)),
    ("endl(ostream&)", |m, a| write(m, a[0], b"\n")),
    ("ends(ostream&)", |m, a| write(m, a[0], b"\0")),
    ("ostream::flush() | flush(ostream&)", |_, a| Ok(a[0])),
    ("ostream::sentry::sentry(ostream&)", |m, a| {
        let is_ready = is_ready(m, Ios::of(m, a[1])?)?;
        m.memory.put(a[0], &[is_ready.into()])?;
        m.memory.set(a[0], 8, a[1]).map(|()| a[0])
    }),
    ("ostream::sentry::~sentry()", |_, a| Ok(a[0])),
    ("ostream::sentry::operator bool() const | istream::sentry::operator bool() const", |m, a| m.memory.load(a[0], 1)),
    ("ostream::tellp()", |m, a| tell(m, Ios::of(m, a[0])?, Mode::OUT)),
    ("ostream::seekp(fpos)", |m, a| seek(m, a[0], a[1], Whence::Start, Mode::OUT)),
    ("ostream::seekp(long, _Ios_Seekdir)", |m, a| seek(m, a[0], a[1], Whence::of(a[2]), Mode::OUT)),
];

pub fn tell(machine: &mut Machine<'_>, ios: Ios, side: Mode) -> Flow<u64> {
    let mut here = None;
    if !ios.has_failed(machine)? {
        here = ios.buffer(machine)?.seekable()?.seek(machine, 0, Whence::Here, side)?;
    }
    Ok(position(machine, here))
}

pub fn seek(machine: &mut Machine<'_>, stream: u64, offset: u64, whence: Whence, side: Mode) -> Flow<u64> {
    let ios = Ios::of(machine, stream)?;
    if !ios.has_failed(machine)?
        && ios.buffer(machine)?.seekable()?.seek(machine, offset as i64, whence, side)?.is_none()
    {
        ios.add_state(machine, State::FAILED)?;
    }
    Ok(stream)
}

/// What a sentry finds.
fn is_ready(machine: &mut Machine<'_>, ios: Ios) -> Flow<bool> {
    let state = ios.state(machine)?;
    if state.contains(State::BAD) {
        ios.add_state(machine, State::FAILED)?;
    }
    Ok(state.is_empty())
}

fn write(machine: &mut Machine<'_>, stream: u64, text: &[u8]) -> Flow<u64> {
    let ios = Ios::of(machine, stream)?;
    if is_ready(machine, ios)? && !ios.buffer(machine)?.write(machine, text)? {
        ios.add_state(machine, State::BAD)?;
    }
    Ok(stream)
}

fn insert_text(machine: &mut Machine<'_>, stream: u64, text: &[u8]) -> Flow<u64> {
    insert(machine, stream, text, 0)
}

/// `std::internal` pads after its sign, or else after its `0x`.
fn insert_number(machine: &mut Machine<'_>, stream: u64, text: &[u8]) -> Flow<u64> {
    let prefix = match text {
        [b'+' | b'-', ..] => 1,
        [b'0', b'x' | b'X', ..] => 2,
        _ => 0,
    };
    insert(machine, stream, text, prefix)
}

fn insert(machine: &mut Machine<'_>, stream: u64, text: &[u8], prefix: usize) -> Flow<u64> {
    let ios = Ios::of(machine, stream)?;
    if !is_ready(machine, ios)? {
        return Ok(stream);
    }
    let width = supported_size(ios.take_width(machine)?)?;
    let padding = vec![ios.fill(machine)?; width.saturating_sub(text.len())];
    let padded_at = match ios.format(machine)? & Format::ADJUSTMENT {
        Format::LEFT => text.len(),
        Format::INTERNAL => prefix,
        _ => 0,
    };
    write(machine, stream, &[&text[..padded_at], &padding, &text[padded_at..]].concat())
}

fn supported_size(size: u64) -> Flow<usize> {
    if size > WIDEST as u64 {
        return fault(format!("unsupported: a width or precision above {WIDEST}"));
    }
    Ok(size as usize)
}

/// A signed integer comes with the number of bits that it lacks.
fn insert_integer(machine: &mut Machine<'_>, stream: u64, value: u64, unused: Option<u8>) -> Flow<u64> {
    let format = Ios::of(machine, stream)?.format(machine)?;
    let (letter, value) = match (format & Format::BASE, unused) {
        (Format::HEXADECIMAL, _) if format.contains(Format::UPPERCASE) => (b'X', value),
        (Format::HEXADECIMAL, _) => (b'x', value),
        (Format::OCTAL, _) => (b'o', value),
        (_, Some(unused)) => (b'd', signed(value, unused) as u64),
        (_, None) => (b'u', value),
    };
    let spec = Spec { is_alternate: format.contains(Format::SHOW_BASE), sign: sign(format), letter, ..Spec::default() };
    insert_number(machine, stream, &spec.integer(value))
}

fn insert_real(machine: &mut Machine<'_>, stream: u64, kind: FloatKind, bits: u128) -> Flow<u64> {
    insert_number(machine, stream, &real_text(machine, stream, kind, bits)?)
}

pub fn insert_complex(machine: &mut Machine<'_>, stream: u64, kind: FloatKind, address: u64) -> Flow<u64> {
    let size = u64::from(kind.bits() / 8);
    let part =
        |offset| real_text(machine, stream, kind, machine.memory.load(address.wrapping_add(offset), size)?.into());
    let text = [b"(", &part(0)?[..], b",", &part(size)?[..], b")"].concat();
    insert_text(machine, stream, &text)
}

fn real_text(machine: &Machine<'_>, stream: u64, kind: FloatKind, bits: u128) -> Flow<Vec<u8>> {
    let ios = Ios::of(machine, stream)?;
    let format = ios.format(machine)?;
    let mut letter = match format & Format::NOTATION {
        Format::FIXED => b'f',
        Format::SCIENTIFIC => b'e',
        Format::NOTATION => b'a',
        _ => b'g',
    };
    let precision = match u64::try_from(ios.precision(machine)?) {
        Ok(precision) if letter != b'a' => Some(supported_size(precision)?),
        _ => None,
    };
    if format.contains(Format::UPPERCASE) && letter != b'f' {
        letter.make_ascii_uppercase();
    }
    let is_alternate = format.contains(Format::SHOW_POINT);
    let spec = Spec { is_alternate, sign: sign(format), precision, letter, ..Spec::default() };
    spec.any_real(kind, bits)
}

fn sign(format: Format) -> &'static str {
    if format.contains(Format::SHOW_PLUS) { "+" } else { "" }
}

fn insert_buffer(machine: &mut Machine<'_>, stream: u64, source: u64) -> Flow<u64> {
    let ios = Ios::of(machine, stream)?;
    let is_ready = is_ready(machine, ios)?;
    if source == 0 {
        ios.add_state(machine, State::BAD)?;
    } else if is_ready {
        let text = Buffer::at(machine, source)?.read_while(machine, u64::MAX, |_| true)?;
        if text.is_empty() || !ios.buffer(machine)?.write(machine, &text)? {
            ios.add_state(machine, State::FAILED)?;
        }
    }
    Ok(stream)
}
