//! `std::streambuf`, of which there are two kinds: the console's and a string's.

use super::string_buffer::{Mode, StringBuffer, Whence};
use super::{END_OF_FILE, character_or_end, tables};
use crate::interp::runtime::cpp_string::CppString;
use crate::interp::runtime::{Entry, void};
use crate::interp::{Flow, Machine, fault};
use crate::prelude::*;
use crate::report::Stream;

pub const FUNCTIONS: &[Entry] = &[
    ("streambuf::streambuf()", |m, a| StringBuffer(a[0]).clear_areas(m).map(|()| a[0])),
    ("streambuf::streambuf(streambuf const&) | streambuf::operator=(streambuf const&)", |m, a| {
        StringBuffer(a[0]).copy_areas(m, StringBuffer(a[1])).map(|()| a[0])
    }),
    ("streambuf::swap(streambuf&)", |m, a| void(StringBuffer(a[0]).swap_areas(m, StringBuffer(a[1])))),
    ("streambuf::~streambuf()", |_, a| Ok(a[0])),
    ("stringbuf::stringbuf()", |m, a| StringBuffer(a[0]).construct(m, b"", Mode::IN | Mode::OUT).map(|()| a[0])),
    ("stringbuf::stringbuf(_Ios_Openmode)", |m, a| StringBuffer(a[0]).construct(m, b"", Mode::of(a[1])).map(|()| a[0])),
    ("stringbuf::stringbuf(string const&, _Ios_Openmode)", |m, a| {
        StringBuffer(a[0]).construct(m, &CppString(a[1]).text(m)?, Mode::of(a[2])).map(|()| a[0])
    }),
    ("stringbuf::stringbuf(string&&, _Ios_Openmode)", |m, a| {
        let text = CppString(a[1]).take(m)?;
        StringBuffer(a[0]).construct(m, &text, Mode::of(a[2])).map(|()| a[0])
    }),
    ("stringbuf::~stringbuf()", |m, a| StringBuffer(a[0]).string().destroy(m).map(|()| a[0])),
    ("stringbuf::~stringbuf() [deleting]", |m, a| {
        StringBuffer(a[0]).string().destroy(m)?;
        void(m.free(a[0]))
    }),
    ("stringbuf::_M_stringbuf_init(_Ios_Openmode)", |m, a| void(StringBuffer(a[0]).start(m, Mode::of(a[1])))),
    ("stringbuf::_M_sync(char*, unsigned long, unsigned long)", |m, a| {
        void(StringBuffer(a[0]).point_into_string(m, a[2], a[3]))
    }),
    ("stringbuf::_M_pbump(char*, char*, long)", |m, a| void(StringBuffer(a[0]).set_writing_area(m, a[1], a[2], a[3]))),
    ("stringbuf::str() const | stringbuf::str() const &", |m, a| copy_text(m, a[0], StringBuffer(a[1]))),
    ("stringbuf::str() &&", |m, a| move_text(m, a[0], StringBuffer(a[1]))),
    ("stringbuf::str(string const&)", |m, a| void(StringBuffer(a[0]).set_text(m, &CppString(a[1]).text(m)?))),
    ("stringbuf::str(string&&)", |m, a| take_text(m, StringBuffer(a[0]), a[1])),
    ("stringbuf::view() const", |m, a| view(m, StringBuffer(a[0]))),
    ("streambuf::pubsync() | streambuf::sync()", |m, a| Buffer::at(m, a[0]).map(|_| 0)),
    ("streambuf::sputc(char)", |m, a| put_character(m, a[0], a[1] & 0xFF)),
    ("stringbuf::overflow(int)", |m, a| if a[1] == END_OF_FILE { Ok(0) } else { put_character(m, a[0], a[1]) }),
    ("streambuf::sputn(char const*, long) | streambuf::xsputn(char const*, long)", |m, a| {
        let text = m.bytes(a[1], count(a[2]))?;
        Ok(if Buffer::at(m, a[0])?.write(m, &text)? { count(a[2]) } else { 0 })
    }),
    ("streambuf::sgetc() | stringbuf::underflow()", |m, a| Ok(character_or_end(Buffer::at(m, a[0])?.peek(m)?))),
    ("streambuf::sbumpc() | streambuf::uflow()", |m, a| Ok(character_or_end(Buffer::at(m, a[0])?.next(m)?))),
    ("streambuf::snextc()", |m, a| {
        let buffer = Buffer::at(m, a[0])?;
        buffer.next(m)?;
        Ok(character_or_end(buffer.peek(m)?))
    }),
    ("streambuf::sgetn(char*, long) | streambuf::xsgetn(char*, long)", |m, a| {
        let text = Buffer::at(m, a[0])?.read_while(m, count(a[2]), |_| true)?;
        m.memory.put(a[1], &text).map(|()| text.len() as u64)
    }),
    ("streambuf::sungetc()", |m, a| Ok(character_or_end(Buffer::at(m, a[0])?.put_back(m, None)?))),
    ("streambuf::sputbackc(char) | stringbuf::pbackfail(int)", |m, a| {
        let wanted = (a[1] != END_OF_FILE).then_some(a[1] as u8);
        Ok(character_or_end(Buffer::at(m, a[0])?.put_back(m, wanted)?))
    }),
    ("streambuf::in_avail() | stringbuf::showmanyc()", |m, a| match Buffer::at(m, a[0])? {
        Buffer::Console(_) => Ok(0),
        Buffer::String(buffer) => buffer.available(m),
    }),
    (
        "streambuf::pubseekoff(long, _Ios_Seekdir, _Ios_Openmode) | stringbuf::seekoff(long, _Ios_Seekdir, _Ios_Openmode)",
        |m, a| {
            let reached = Buffer::at(m, a[0])?.seekable()?.seek(m, a[1] as i64, Whence::of(a[2]), Mode::of(a[3]))?;
            Ok(position(m, reached))
        },
    ),
    ("streambuf::pubseekpos(fpos, _Ios_Openmode) | stringbuf::seekpos(fpos, _Ios_Openmode)", |m, a| {
        let buffer = Buffer::at(m, a[0])?.seekable()?;
        let reached = buffer.seek(m, a[1] as i64, Whence::Start, Mode::of(a[3]) & buffer.mode(m)?)?;
        Ok(position(m, reached))
    }),
    ("streambuf::imbue(locale const&)", |_, _| Ok(0)),
    ("stringbuf::setbuf(char*, long)", |_, _| fault("unsupported: giving a stream buffer storage")),
];

/// A `std::streamsize`, which may be negative.
pub fn count(argument: u64) -> u64 {
    (argument as i64).max(0) as u64
}

/// Returns a `std::streampos`.
pub fn position(machine: &mut Machine<'_>, position: Option<u64>) -> u64 {
    machine.runtime.second_result = 0;
    position.unwrap_or(u64::MAX)
}

/// Returns a `std::string_view`.
pub fn view(machine: &mut Machine<'_>, buffer: StringBuffer) -> Flow<u64> {
    let (address, length) = buffer.view(machine)?;
    machine.runtime.second_result = address;
    Ok(length)
}

pub fn copy_text(machine: &mut Machine<'_>, result: u64, buffer: StringBuffer) -> Flow<u64> {
    CppString(result).construct(machine, &buffer.text(machine)?)
}

pub fn move_text(machine: &mut Machine<'_>, result: u64, buffer: StringBuffer) -> Flow<u64> {
    copy_text(machine, result, buffer)?;
    buffer.set_text(machine, b"").map(|()| result)
}

pub fn take_text(machine: &mut Machine<'_>, buffer: StringBuffer, string: u64) -> Flow<u64> {
    let text = CppString(string).take(machine)?;
    void(buffer.set_text(machine, &text))
}

fn put_character(machine: &mut Machine<'_>, buffer: u64, character: u64) -> Flow<u64> {
    Ok(if Buffer::at(machine, buffer)?.write(machine, &[character as u8])? { character } else { END_OF_FILE })
}

#[derive(Clone, Copy)]
pub enum Buffer {
    Console(Stream),
    String(StringBuffer),
}

impl Buffer {
    pub fn at(machine: &Machine<'_>, address: u64) -> Flow<Self> {
        let library = &machine.image.library;
        if let Some(&(_, stream)) = library.consoles.iter().find(|console| console.0 == address) {
            return Ok(Self::Console(stream));
        }
        if machine.memory.get(address, 0)? != library.virtual_table(tables::STRING_BUFFER) {
            return fault("unsupported: a stream buffer of the program's own class");
        }
        Ok(Self::String(StringBuffer(address)))
    }

    /// Whether a real console can seek depends on where it is redirected to.
    pub fn seekable(self) -> Flow<StringBuffer> {
        match self {
            Self::Console(_) => fault("unsupported: a position in standard output or error"),
            Self::String(buffer) => Ok(buffer),
        }
    }

    /// False if it takes no text.
    pub fn write(self, machine: &mut Machine<'_>, text: &[u8]) -> Flow<bool> {
        match self {
            Self::Console(stream) => machine.print(stream, text).map(|_| true),
            Self::String(buffer) => buffer.write(machine, text),
        }
    }

    pub fn peek(self, machine: &mut Machine<'_>) -> Flow<Option<u8>> {
        match self {
            Self::Console(_) => Ok(None),
            Self::String(buffer) => buffer.peek(machine),
        }
    }

    pub fn read_while(self, machine: &mut Machine<'_>, limit: u64, is_wanted: impl Fn(u8) -> bool) -> Flow<Vec<u8>> {
        match self {
            Self::Console(_) => Ok(Vec::new()),
            Self::String(buffer) => buffer.read_while(machine, limit, is_wanted),
        }
    }

    pub fn next_if(self, machine: &mut Machine<'_>, is_wanted: impl Fn(u8) -> bool) -> Flow<Option<u8>> {
        Ok(self.read_while(machine, 1, is_wanted)?.pop())
    }

    pub fn next(self, machine: &mut Machine<'_>) -> Flow<Option<u8>> {
        self.next_if(machine, |_| true)
    }

    pub fn put_back(self, machine: &mut Machine<'_>, wanted: Option<u8>) -> Flow<Option<u8>> {
        match self {
            Self::Console(_) => Ok(None),
            Self::String(buffer) => buffer.put_back(machine, wanted),
        }
    }
}
