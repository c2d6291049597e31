//! The variables that libc and libstdc++ would define: `type_info`s, virtual tables and the standard streams.

use super::system_errors::{FUTURE_ERROR, STREAM_FAILURE, SYSTEM_ERROR, add_categories};
use super::{address_of, iostream, libc};
use crate::interp::memory::{Memory, VARIABLES};
use crate::interp::{Flow, Machine};
use crate::prelude::*;
use crate::report::Stream;

/// A `FILE *` is only ever compared, so it need not point at anything.
pub const STDOUT: u64 = 1;
const STDERR: u64 = 2;

/// The class of a `type_info`. Its number is the first entry of its virtual table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TypeClass {
    Plain,
    SingleBase,
    ManyBases,
    Pointer,
}

/// Each standard exception, mangled, with its base.
const EXCEPTIONS: [(&str, &str); 19] = [
    ("St9exception", ""),
    ("St9bad_alloc", "St9exception"),
    ("St20bad_array_new_length", "St9bad_alloc"),
    ("St8bad_cast", "St9exception"),
    ("St10bad_typeid", "St9exception"),
    ("St17bad_function_call", "St9exception"),
    ("St12bad_weak_ptr", "St9exception"),
    ("St11logic_error", "St9exception"),
    ("St12domain_error", "St11logic_error"),
    ("St16invalid_argument", "St11logic_error"),
    ("St12length_error", "St11logic_error"),
    ("St12out_of_range", "St11logic_error"),
    ("St13runtime_error", "St9exception"),
    ("St11range_error", "St13runtime_error"),
    ("St14overflow_error", "St13runtime_error"),
    ("St15underflow_error", "St13runtime_error"),
    (FUTURE_ERROR, "St11logic_error"),
    (SYSTEM_ERROR, "St13runtime_error"),
    (STREAM_FAILURE, SYSTEM_ERROR),
];

/// A virtual table's functions follow the offset to the top and the `type_info`.
pub const VTABLE_HEADER: u64 = 16;

/// In an exception's virtual table, after its destructors.
const WHAT: u64 = 16;

#[derive(Default)]
pub struct Library {
    variables: HashMap<String, u64>,
    pub noop_frame: u64,
    pub errno: u64,
    /// Where `llvm.swift.async.context.addr` points.
    pub async_context: u64,
    /// The stream buffers of `cout`, `cerr` and `clog`.
    pub consoles: Vec<(u64, Stream)>,
    /// The C locale's `ctype<char>`.
    pub ctype: u64,
}

pub fn static_string(memory: &mut Memory, text: &[u8]) -> Flow<u64> {
    let address = memory.extend(VARIABLES, text.len() as u64 + 1, 1)?;
    memory.put(address, text).map(|()| address)
}

pub fn static_words(memory: &mut Memory, words: &[u64]) -> Flow<u64> {
    let address = memory.extend(VARIABLES, 8 * words.len() as u64, 8)?;
    (0..).zip(words).try_for_each(|(index, &word)| memory.set(address, 8 * index, word)).map(|()| address)
}

fn function(symbol: &str) -> u64 {
    address_of(symbol).unwrap_or(0)
}

impl Library {
    pub fn new(memory: &mut Memory) -> Flow<Self> {
        let mut library = Self {
            noop_frame: static_words(memory, &[function(libc::NOTHING); 2])?,
            errno: static_words(memory, &[0])?,
            async_context: static_words(memory, &[0])?,
            ..Self::default()
        };
        for (name, base) in EXCEPTIONS {
            library.add_exception(name, base, memory)?;
        }
        Ok(library)
    }

    /// What only a program that uses libstdc++'s streams or error codes needs.
    pub fn add_named(&mut self, memory: &mut Memory) -> Flow {
        iostream::add_streams(self, memory)?;
        add_categories(self, memory)
    }

    pub fn define(&mut self, prefix: &str, name: &str, address: u64) {
        self.variables.insert([prefix, name].concat(), address);
    }

    /// What an object of a class without virtual bases starts with.
    pub fn virtual_table(&self, class: &str) -> u64 {
        self.find("_ZTV", class) + VTABLE_HEADER
    }

    /// 0 if it has not been made.
    pub fn find(&self, prefix: &str, name: &str) -> u64 {
        self.variables.get(&[prefix, name].concat()).copied().unwrap_or(0)
    }

    fn add_exception(&mut self, name: &str, base: &str, memory: &mut Memory) -> Flow {
        let class = if base.is_empty() { TypeClass::Plain } else { TypeClass::SingleBase };
        let type_info = type_info(class, name, [self.find("_ZTI", base), 0], memory)?;
        let nested_name = name.strip_prefix('N').and_then(|name| name.strip_suffix('E')).unwrap_or(name);
        let [complete, deleting] = ["D1Ev", "D0Ev"].map(|suffix| function(&["_ZN", nested_name, suffix].concat()));
        let what = match address_of(&["_ZNK", nested_name, "4whatEv"].concat()) {
            Some(own) => own,
            None => memory.get(self.virtual_table(base), WHAT)?,
        };
        let vtable = static_words(memory, &[0, type_info, complete, deleting, what])?;
        self.variables.extend([(["_ZTI", name].concat(), type_info), (["_ZTV", name].concat(), vtable)]);
        Ok(())
    }

    /// Makes the variable, if it is one that we know.
    pub fn variable(&mut self, symbol: &str, memory: &mut Memory) -> Flow<Option<u64>> {
        if let Some(&known) = self.variables.get(symbol) {
            return Ok(Some(known));
        }
        let address = match symbol {
            "stdout" | "__stdoutp" => static_words(memory, &[STDOUT])?,
            "stderr" | "__stderrp" => static_words(memory, &[STDERR])?,
            "__dso_handle" | "_ZSt7nothrow" | "__stack_chk_guard" => static_words(memory, &[0])?,
            "__libc_single_threaded" => static_words(memory, &[1])?,
            "_ZSt11__once_call" | "_ZSt15__once_callable" => static_words(memory, &[0])?,
            "_ZTISt16nested_exception" => type_info(TypeClass::Plain, &symbol[4..], [0; 2], memory)?,
            "_ZTVSt16nested_exception" => {
                let [complete, deleting] =
                    ["D1Ev", "D0Ev"].map(|end| function(&["_ZNSt16nested_exception", end].concat()));
                static_words(memory, &[0, 0, complete, deleting])?
            }
            _ if let Some(class) = symbol.strip_prefix("_ZTVN10__cxxabiv1") => class_table(class_named(class), memory)?,
            _ if let Some(name) = symbol.strip_prefix("_ZTI").filter(|name| name.len() <= 4) => {
                self.fundamental(name, memory)?
            }
            _ => return Ok(None),
        };
        self.variables.insert(symbol.to_owned(), address);
        Ok(Some(address))
    }

    /// The `type_info` of a built-in type, or of a pointer to one.
    fn fundamental(&mut self, name: &str, memory: &mut Memory) -> Flow<u64> {
        let Some(qualified) = name.strip_prefix('P') else { return type_info(TypeClass::Plain, name, [0; 2], memory) };
        let pointee = self.variable(&["_ZTI", qualified.trim_start_matches('K')].concat(), memory)?;
        type_info(TypeClass::Pointer, name, [qualified.starts_with('K').into(), pointee.unwrap_or(0)], memory)
    }
}

fn class_named(name: &str) -> TypeClass {
    match name {
        "20__si_class_type_infoE" => TypeClass::SingleBase,
        "21__vmi_class_type_infoE" => TypeClass::ManyBases,
        "19__pointer_type_infoE" => TypeClass::Pointer,
        _ => TypeClass::Plain,
    }
}

fn class_table(class: TypeClass, memory: &mut Memory) -> Flow<u64> {
    static_words(memory, &[0, 0, class as u64])
}

fn type_info(class: TypeClass, name: &str, details: [u64; 2], memory: &mut Memory) -> Flow<u64> {
    let table = class_table(class, memory)?;
    let name = static_string(memory, name.as_bytes())?;
    static_words(memory, &[table + VTABLE_HEADER, name, details[0], details[1]])
}

impl Machine<'_> {
    pub(in crate::interp) fn type_class(&self, type_info: u64) -> TypeClass {
        let number = self.memory.get(type_info, 0).and_then(|table| self.memory.get(table, 0)).unwrap_or(0);
        let classes = [TypeClass::SingleBase, TypeClass::ManyBases, TypeClass::Pointer];
        classes.into_iter().find(|&class| class as u64 == number).unwrap_or(TypeClass::Plain)
    }

    /// Mangled.
    pub(in crate::interp) fn type_name(&self, type_info: u64) -> &[u8] {
        self.memory.get(type_info, 8).and_then(|name| self.memory.string(name)).unwrap_or_default()
    }
}
