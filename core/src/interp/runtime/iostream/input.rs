//! `std::istream`.

use super::buffers::{Buffer, count};
use super::classes::READ_COUNT;
use super::ios::{Format, Ios, State};
use super::output::{seek, tell};
use super::parse::{self, Integer, Parsed};
use super::string_buffer::{Mode, Whence};
use super::{END_OF_FILE, character_or_end};
use crate::interp::runtime::Entry;
use crate::interp::runtime::cpp_string::CppString;
use crate::interp::runtime::strings::is_space;
use crate::interp::{Flow, Machine};
use crate::ir::FloatKind;
use crate::prelude::*;

pub const FUNCTIONS: &[Entry] = &[
    ("istream::operator>>(short&)", |m, a| extract_integer(m, a, Integer::Signed(2))),
    ("istream::operator>>(int&)", |m, a| extract_integer(m, a, Integer::Signed(4))),
    (
        "istream::operator>>(long&) | istream::operator>>(long long&) | istream::_M_extract(long&) | \
         istream::_M_extract(long long&)",
        |m, a| extract_integer(m, a, Integer::Signed(8)),
    ),
    ("istream::operator>>(unsigned short&) | istream::_M_extract(unsigned short&)", |m, a| {
        extract_integer(m, a, Integer::Unsigned(2))
    }),
    ("istream::operator>>(unsigned int&) | istream::_M_extract(unsigned int&)", |m, a| {
        extract_integer(m, a, Integer::Unsigned(4))
    }),
    (
        "istream::operator>>(unsigned long&) | istream::operator>>(unsigned long long&) | \
         istream::_M_extract(unsigned long&) | istream::_M_extract(unsigned long long&)",
        |m, a| extract_integer(m, a, Integer::Unsigned(8)),
    ),
    ("istream::operator>>(bool&) | istream::_M_extract(bool&)", |m, a| extract(m, a, parse::boolean)),
    ("istream::operator>>(float&) | istream::_M_extract(float&)", |m, a| extract_real(m, a, FloatKind::Float)),
    ("istream::operator>>(double&) | istream::_M_extract(double&)", |m, a| extract_real(m, a, FloatKind::Double)),
    ("istream::operator>>(long double&) | istream::_M_extract(long double&)", |m, a| {
        extract_real(m, a, m.long_double())
    }),
    (
        "operator>>(istream&, char&) | operator>>(istream&, signed char&) | operator>>(istream&, unsigned char&)",
        |m, a| {
            if let Some(reader) = Reader::formatted(m, a[0])? {
                let character = reader.character(m)?;
                m.memory.put(a[1], character.as_slice())?;
            }
            Ok(a[0])
        },
    ),
    ("operator>>(istream&, string&)", |m, a| {
        let Some(reader) = Reader::formatted(m, a[0])? else { return Ok(a[0]) };
        let (word, state) = reader.word(m, u64::MAX, 0)?;
        CppString(a[1]).assign(m, &word)?;
        reader.ios.add_state(m, state).map(|()| a[0])
    }),
    ("__istream_extract(istream&, char*, long)", |m, a| {
        let Some(reader) = Reader::formatted(m, a[0])? else { return Ok(a[0]) };
        let (word, state) = reader.word(m, count(a[2]), 1)?;
        m.memory.put(a[1], &[&word[..], b"\0"].concat())?;
        reader.ios.add_state(m, state).map(|()| a[0])
    }),
    ("getline(istream&, string&)", |m, a| read_line(m, a[0], CppString(a[1]), b'\n')),
    ("getline(istream&, string&, char)", |m, a| read_line(m, a[0], CppString(a[1]), a[2] as u8)),
    ("istream::getline(char*, long)", |m, a| read_into_array(m, a, b'\n', Delimiter::Taken)),
    ("istream::getline(char*, long, char)", |m, a| read_into_array(m, a, a[3] as u8, Delimiter::Taken)),
    ("istream::get(char*, long)", |m, a| read_into_array(m, a, b'\n', Delimiter::Left)),
    ("istream::get(char*, long, char)", |m, a| read_into_array(m, a, a[3] as u8, Delimiter::Left)),
    ("istream::get()", |m, a| Ok(character_or_end(read_character(m, a[0])?))),
    ("istream::get(char&)", |m, a| {
        let character = read_character(m, a[0])?;
        m.memory.put(a[1], character.as_slice()).map(|()| a[0])
    }),
    ("istream::peek()", |m, a| {
        let Some(reader) = Reader::counting(m, a[0])? else { return Ok(END_OF_FILE) };
        let state = reader.end_state(m)?;
        reader.ios.add_state(m, state)?;
        Ok(character_or_end(reader.buffer.peek(m)?))
    }),
    ("istream::read(char*, long)", |m, a| {
        let Some(reader) = Reader::counting(m, a[0])? else { return Ok(a[0]) };
        let text = reader.buffer.read_while(m, count(a[2]), |_| true)?;
        m.memory.put(a[1], &text)?;
        m.memory.set(a[0], READ_COUNT, text.len() as u64)?;
        let state = if text.len() as u64 == a[2] { State::empty() } else { State::END | State::FAILED };
        reader.ios.add_state(m, state).map(|()| a[0])
    }),
    ("istream::ignore()", |m, a| ignore(m, a[0], 1, END_OF_FILE)),
    ("istream::ignore(long)", |m, a| ignore(m, a[0], count(a[1]), END_OF_FILE)),
    ("istream::ignore(long, int)", |m, a| ignore(m, a[0], count(a[1]), a[2])),
    ("istream::unget()", |m, a| put_back(m, a[0], None)),
    ("istream::putback(char)", |m, a| put_back(m, a[0], Some(a[1] as u8))),
    ("istream::gcount() const", |m, a| m.memory.get(a[0], READ_COUNT)),
    ("ws(istream&)", |m, a| {
        let Some(reader) = Reader::unformatted(m, a[0])? else { return Ok(a[0]) };
        reader.buffer.read_while(m, u64::MAX, |it| is_space(&it))?;
        let state = reader.end_state(m)?;
        reader.ios.add_state(m, state).map(|()| a[0])
    }),
    ("istream::sentry::sentry(istream&, bool)", |m, a| {
        let reader = if a[2] == 0 { Reader::formatted(m, a[1])? } else { Reader::unformatted(m, a[1])? };
        m.memory.put(a[0], &[reader.is_some().into()]).map(|()| a[0])
    }),
    ("istream::tellg()", |m, a| {
        Reader::unformatted(m, a[0])?;
        tell(m, Ios::of(m, a[0])?, Mode::IN)
    }),
    ("istream::seekg(fpos)", |m, a| seek_reading(m, a[0], a[1], Whence::Start)),
    ("istream::seekg(long, _Ios_Seekdir)", |m, a| seek_reading(m, a[0], a[1], Whence::of(a[2]))),
];

/// A stream that has passed its sentry.
#[derive(Clone, Copy)]
struct Reader {
    ios: Ios,
    buffer: Buffer,
}

impl Reader {
    /// `None`, and the stream fails, unless it is good.
    fn unformatted(machine: &mut Machine<'_>, stream: u64) -> Flow<Option<Self>> {
        let ios = Ios::of(machine, stream)?;
        if !ios.state(machine)?.is_empty() {
            return ios.add_state(machine, State::FAILED).map(|()| None);
        }
        Ok(Some(Self { ios, buffer: ios.buffer(machine)? }))
    }

    /// For the functions that `gcount` speaks of.
    fn counting(machine: &mut Machine<'_>, stream: u64) -> Flow<Option<Self>> {
        machine.memory.set(stream, READ_COUNT, 0)?;
        Self::unformatted(machine, stream)
    }

    /// Also skips white space, if the format says so.
    fn formatted(machine: &mut Machine<'_>, stream: u64) -> Flow<Option<Self>> {
        let Some(reader) = Self::unformatted(machine, stream)? else { return Ok(None) };
        if reader.ios.format(machine)?.contains(Format::SKIP_SPACE) {
            reader.buffer.read_while(machine, u64::MAX, |it| is_space(&it))?;
            if reader.buffer.peek(machine)?.is_none() {
                return reader.ios.add_state(machine, State::END | State::FAILED).map(|()| None);
            }
        }
        Ok(Some(reader))
    }

    fn end_state(self, machine: &mut Machine<'_>) -> Flow<State> {
        Ok(if self.buffer.peek(machine)?.is_none() { State::END } else { State::empty() })
    }

    fn character(self, machine: &mut Machine<'_>) -> Flow<Option<u8>> {
        let character = self.buffer.next(machine)?;
        if character.is_none() {
            self.ios.add_state(machine, State::END | State::FAILED)?;
        }
        Ok(character)
    }

    /// With the state that it leaves. The room and the stream's width both include any terminator.
    fn word(self, machine: &mut Machine<'_>, room: u64, terminator: u64) -> Flow<(Vec<u8>, State)> {
        let limit = match self.ios.take_width(machine)? {
            0 => room,
            width => room.min(width),
        }
        .saturating_sub(terminator);
        let word = self.buffer.read_while(machine, limit, |it| !is_space(&it))?;
        let mut state = if (word.len() as u64) < limit { self.end_state(machine)? } else { State::empty() };
        state.set(State::FAILED, word.is_empty());
        Ok((word, state))
    }
}

/// The arguments are the stream and where the value goes.
fn extract(
    machine: &mut Machine<'_>,
    args: &[u64],
    parse: impl FnOnce(&mut Machine<'_>, Buffer, Format) -> Flow<Parsed>,
) -> Flow<u64> {
    let Some(reader) = Reader::formatted(machine, args[0])? else { return Ok(args[0]) };
    let format = reader.ios.format(machine)?;
    let parsed = parse(machine, reader.buffer, format)?;
    machine.memory.put(args[1], &parsed.bits.to_le_bytes()[..parsed.size])?;
    let mut state = if parsed.looked_ahead { reader.end_state(machine)? } else { State::empty() };
    state.set(State::FAILED, !parsed.is_valid);
    reader.ios.add_state(machine, state).map(|()| args[0])
}

fn extract_integer(machine: &mut Machine<'_>, args: &[u64], ty: Integer) -> Flow<u64> {
    extract(machine, args, |machine, buffer, format| parse::integer(machine, buffer, format, ty))
}

fn extract_real(machine: &mut Machine<'_>, args: &[u64], kind: FloatKind) -> Flow<u64> {
    extract(machine, args, |machine, buffer, _| parse::real(machine, buffer, kind))
}

fn read_character(machine: &mut Machine<'_>, stream: u64) -> Flow<Option<u8>> {
    let Some(reader) = Reader::counting(machine, stream)? else { return Ok(None) };
    let character = reader.character(machine)?;
    machine.memory.set(stream, READ_COUNT, character.is_some().into()).map(|()| character)
}

fn read_line(machine: &mut Machine<'_>, stream: u64, string: CppString, delimiter: u8) -> Flow<u64> {
    let Some(reader) = Reader::unformatted(machine, stream)? else { return Ok(stream) };
    let line = reader.buffer.read_while(machine, u64::MAX, |it| it != delimiter)?;
    string.assign(machine, &line)?;
    let state = match reader.buffer.next(machine)? {
        Some(_) => State::empty(),
        None if line.is_empty() => State::END | State::FAILED,
        None => State::END,
    };
    reader.ios.add_state(machine, state).map(|()| stream)
}

#[derive(PartialEq, Eq)]
enum Delimiter {
    Taken,
    Left,
}

/// The arguments are the stream, the array and its size.
fn read_into_array(machine: &mut Machine<'_>, args: &[u64], delimiter: u8, treatment: Delimiter) -> Flow<u64> {
    let stream = args[0];
    let array = args[1];
    let size = count(args[2]);
    let terminator = &b"\0"[..size.min(1) as usize];
    machine.memory.put(array, terminator)?;
    let Some(reader) = Reader::counting(machine, stream)? else { return Ok(stream) };
    let line = reader.buffer.read_while(machine, size.saturating_sub(1), |it| it != delimiter)?;
    machine.memory.put(array, &[&line, terminator].concat())?;
    let mut taken = line.len() as u64;
    let mut state = reader.end_state(machine)?;
    if treatment == Delimiter::Taken && state.is_empty() {
        match reader.buffer.next_if(machine, |it| it == delimiter)? {
            Some(_) => taken += 1,
            None => state |= State::FAILED,
        }
    }
    if taken == 0 {
        state |= State::FAILED;
    }
    machine.memory.set(stream, READ_COUNT, taken)?;
    reader.ios.add_state(machine, state).map(|()| stream)
}

fn ignore(machine: &mut Machine<'_>, stream: u64, limit: u64, delimiter: u64) -> Flow<u64> {
    let Some(reader) = Reader::counting(machine, stream)? else { return Ok(stream) };
    let mut taken = reader.buffer.read_while(machine, limit, |it| u64::from(it) != delimiter)?.len() as u64;
    let mut state = State::empty();
    if taken < limit {
        match reader.buffer.next(machine)? {
            Some(_) => taken += 1,
            None => state = State::END,
        }
    }
    machine.memory.set(stream, READ_COUNT, taken)?;
    reader.ios.add_state(machine, state).map(|()| stream)
}

/// Moving away from the end makes a stream good again.
fn forget_end(machine: &mut Machine<'_>, stream: u64) -> Flow {
    let ios = Ios::of(machine, stream)?;
    ios.set_state(machine, ios.state(machine)? - State::END)
}

fn put_back(machine: &mut Machine<'_>, stream: u64, character: Option<u8>) -> Flow<u64> {
    forget_end(machine, stream)?;
    if let Some(reader) = Reader::counting(machine, stream)?
        && reader.buffer.put_back(machine, character)?.is_none()
    {
        reader.ios.add_state(machine, State::BAD)?;
    }
    Ok(stream)
}

fn seek_reading(machine: &mut Machine<'_>, stream: u64, offset: u64, whence: Whence) -> Flow<u64> {
    forget_end(machine, stream)?;
    Reader::unformatted(machine, stream)?;
    seek(machine, stream, offset, whence, Mode::IN)
}
