//! `std::error_category` and what is thrown with one: `std::system_error`, `std::future_error` and `std::ios::failure`.

use super::cpp_string::CppString;
use super::data::{Library, VTABLE_HEADER, static_string, static_words};
use super::{Entry, named_address};
use crate::interp::memory::Memory;
use crate::interp::{Flow, Machine, fault};
use crate::prelude::*;

pub const FUTURE_ERROR: &str = "St12future_error";
pub const SYSTEM_ERROR: &str = "St12system_error";
pub const STREAM_FAILURE: &str = "NSt8ios_base7failureB5cxx11E";

/// In a `system_error`, after its message: an error number and its category.
const CODE: u64 = 16;
const SYSTEM_ERROR_SIZE: u64 = 32;

/// Our categories keep their name after their virtual table.
const NAME: u64 = 8;

/// In a category's virtual table.
const DEFAULT_CONDITION: u64 = 40;

const STREAM_ERROR: u64 = 1;
const STREAM_MESSAGE: &str = "iostream error";

/// Counted from 1.
const FUTURE_MESSAGES: [&str; 4] =
    ["Future already retrieved", "Promise already satisfied", "No associated state", "Broken promise"];

/// Linux's, for the errors that programs commonly make up.
const MESSAGES: &[(u32, &str)] = &[
    (0, "Success"),
    (1, "Operation not permitted"),
    (2, "No such file or directory"),
    (3, "No such process"),
    (4, "Interrupted system call"),
    (5, "Input/output error"),
    (7, "Argument list too long"),
    (9, "Bad file descriptor"),
    (11, "Resource temporarily unavailable"),
    (12, "Cannot allocate memory"),
    (13, "Permission denied"),
    (14, "Bad address"),
    (16, "Device or resource busy"),
    (17, "File exists"),
    (19, "No such device"),
    (20, "Not a directory"),
    (21, "Is a directory"),
    (22, "Invalid argument"),
    (24, "Too many open files"),
    (27, "File too large"),
    (28, "No space left on device"),
    (29, "Illegal seek"),
    (30, "Read-only file system"),
    (32, "Broken pipe"),
    (33, "Numerical argument out of domain"),
    (34, "Numerical result out of range"),
    (35, "Resource deadlock avoided"),
    (36, "File name too long"),
    (38, "Function not implemented"),
    (39, "Directory not empty"),
    (61, "No data available"),
    (62, "Timer expired"),
    (71, "Protocol error"),
    (74, "Bad message"),
    (75, "Value too large for defined data type"),
    (84, "Invalid or incomplete multibyte or wide character"),
    (88, "Socket operation on non-socket"),
    (90, "Message too long"),
    (95, "Operation not supported"),
    (98, "Address already in use"),
    (99, "Cannot assign requested address"),
    (100, "Network is down"),
    (101, "Network is unreachable"),
    (103, "Software caused connection abort"),
    (104, "Connection reset by peer"),
    (105, "No buffer space available"),
    (106, "Transport endpoint is already connected"),
    (107, "Transport endpoint is not connected"),
    (110, "Connection timed out"),
    (111, "Connection refused"),
    (113, "No route to host"),
    (114, "Operation already in progress"),
    (115, "Operation now in progress"),
    (125, "Operation canceled"),
];

const METHODS: [&str; 8] = [
    "error_category::~error_category()",
    "error_category::~error_category()",
    "error_category::name() const",
    "error_category::_M_message(int) const",
    "error_category::message(int) const",
    "error_category::default_error_condition(int) const",
    "error_category::equivalent(int, error_condition const&) const",
    "error_category::equivalent(error_code const&, int) const",
];

/// By their short names. An `error_code` or `error_condition` is a number and then a category.
pub const FUNCTIONS: &[Entry] = &[
    ("generic_category()", |m, _| Ok(category(m, "generic"))),
    ("system_category()", |m, _| Ok(category(m, "system"))),
    ("iostream_category()", |m, _| Ok(category(m, "iostream"))),
    ("future_category()", |m, _| Ok(category(m, "future"))),
    (METHODS[0], |_, a| Ok(a[0])),
    (METHODS[2], |m, a| m.memory.get(a[0], NAME)),
    (METHODS[3], |_, _| fault("unsupported: the strings of libstdc++'s old ABI")),
    (METHODS[4], |m, a| CppString(a[0]).construct(m, message_in(m, a[1], a[2])?.as_bytes())),
    (METHODS[5], |m, a| {
        m.runtime.second_result = condition_category(m, a[0], a[1])?;
        Ok(a[1])
    }),
    (METHODS[6], |m, a| {
        if m.memory.get(m.memory.get(a[0], 0)?, DEFAULT_CONDITION)? != named_address(METHODS[5]) {
            return fault("unsupported: comparing with a category that has its own `default_error_condition`");
        }
        is_error(m, a[2], a[1], condition_category(m, a[0], a[1])?)
    }),
    (METHODS[7], |m, a| is_error(m, a[1], a[2], a[0])),
    ("error_code::default_error_condition() const", |m, a| {
        let number = m.memory.get_int(a[0], 0)?;
        let own = m.memory.get(a[0], 8)?;
        if m.memory.get(m.memory.get(own, 0)?, DEFAULT_CONDITION)? != named_address(METHODS[5]) {
            return fault("unsupported: a category that has its own `default_error_condition`");
        }
        m.runtime.second_result = condition_category(m, own, number)?;
        Ok(number)
    }),
    ("__throw_system_error(int)", |m, a| {
        m.throw_with_code(SYSTEM_ERROR, message(a[0])?.as_bytes(), a[0], category(m, "generic"))
    }),
    ("__throw_future_error(int)", |m, a| {
        let future = category(m, "future");
        let text = ["std::future_error: ", message_in(m, future, a[0])?].concat();
        m.throw_with_code(FUTURE_ERROR, text.as_bytes(), a[0], future)
    }),
    ("__throw_ios_failure(char const*)", |m, a| m.throw_stream_failure(&m.string(a[0])?)),
];

pub const C_FUNCTIONS: &[Entry] = &[("strerror", |m, a| static_string(&mut m.memory, message(a[0])?.as_bytes()))];

pub fn add_categories(library: &mut Library, memory: &mut Memory) -> Flow {
    let table = static_words(memory, &[&[0, 0], &METHODS.map(named_address)[..]].concat())?;
    library.define("_ZTV", "NSt3_V214error_categoryE", table);
    for name in ["generic", "system", "iostream", "future"] {
        let text = static_string(memory, name.as_bytes())?;
        library.define("category ", name, static_words(memory, &[table + VTABLE_HEADER, text])?);
    }
    Ok(())
}

fn category(machine: &Machine<'_>, name: &str) -> u64 {
    machine.image.library.find("category ", name)
}

fn message(number: u64) -> Flow<&'static str> {
    match MESSAGES.iter().find(|known| known.0 == number as u32) {
        Some(known) => Ok(known.1),
        None => fault(format!("unsupported: the message of error number {}", number as i32)),
    }
}

fn message_in(machine: &Machine<'_>, own: u64, number: u64) -> Flow<&'static str> {
    const UNKNOWN: &str = "Unknown error";
    if own == category(machine, "iostream") {
        return Ok(if number == STREAM_ERROR { STREAM_MESSAGE } else { UNKNOWN });
    }
    if own == category(machine, "future") {
        return Ok(FUTURE_MESSAGES.get((number as usize).wrapping_sub(1)).copied().unwrap_or(UNKNOWN));
    }
    message(number)
}

/// The system's errors that POSIX names are generic conditions, and we know only such ones.
fn condition_category(machine: &Machine<'_>, own: u64, number: u64) -> Flow<u64> {
    if own == category(machine, "system") { message(number).map(|_| category(machine, "generic")) } else { Ok(own) }
}

fn is_error(machine: &Machine<'_>, error: u64, number: u64, category: u64) -> Flow<u64> {
    Ok((machine.memory.get_int(error, 0)? == number && machine.memory.get(error, 8)? == category).into())
}

impl Machine<'_> {
    pub(super) fn throw_stream_failure(&mut self, what: &[u8]) -> Flow<u64> {
        let text = [what, b": ", STREAM_MESSAGE.as_bytes()].concat();
        self.throw_with_code(STREAM_FAILURE, &text, STREAM_ERROR, category(self, "iostream"))
    }

    fn throw_with_code(&mut self, class: &str, text: &[u8], number: u64, category: u64) -> Flow<u64> {
        let object = self.allocate(SYSTEM_ERROR_SIZE)?;
        self.construct_error(class, object, text)?;
        self.memory.set(object, CODE, number)?;
        self.memory.set(object, CODE + 8, category)?;
        self.throw_object(class, object)
    }
}
