use alloc::borrow::Cow;
use core::fmt::Write;
use core::hash::BuildHasher;
use core::ops::{Index, Range};

use cranelift_entity::EntityRef;
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::{CallConv, optional_handle};
use crate::prelude::*;

optional_handle! {
    /// An identifier or string, spelled as it stands between quotes: see [`escape`].
    /// A value or global whose name is all digits is one of LLVM's unnamed, numbered ones.
    Name
}

pub struct Names {
    text: String,
    /// Where each name starts in `text`, and where the last one ends.
    bounds: Vec<u32>,
    table: HashTable<Entry>,
}

impl Default for Names {
    fn default() -> Self {
        let mut names = Self { text: String::new(), bounds: vec![0], table: HashTable::new() };
        for keyword in &CallConv::KEYWORDS {
            names.intern(keyword);
        }
        names
    }
}

struct Entry {
    name: Name,
    key: Key,
}

/// Most names are short, and are their own key, so that finding one does not touch the text. A long one's is its hash.
#[derive(Clone, Copy, PartialEq)]
struct Key([u32; 2]);

impl Key {
    const LONGEST_EXACT: usize = 7;

    #[inline]
    fn of(text: &str) -> Self {
        let bytes = text.as_bytes();
        let length = bytes.len();
        let four = |at: usize| u32::from_le_bytes(bytes[at..at + 4].try_into().expect("four bytes"));
        // The top byte is the length, or all ones for a hash.
        Self(match length {
            0 => [0, 0],
            1..4 => [u32::from_le_bytes([bytes[0], bytes[length / 2], bytes[length - 1], 0]), (length as u32) << 24],
            4..=Self::LONGEST_EXACT => [four(0), four(length - 4) >> 8 | (length as u32) << 24],
            _ => {
                let hash = FxBuildHasher.hash_one(bytes);
                [hash as u32, (hash >> 32) as u32 | 0xFF << 24]
            }
        })
    }

    fn hash(self) -> u64 {
        FxBuildHasher.hash_one((self.0[0], self.0[1]))
    }
}

impl Names {
    pub fn intern(&mut self, text: &str) -> Name {
        let key = Key::of(text);
        self.find_by_key(text, key).unwrap_or_else(|| self.add(text, key))
    }

    #[inline(never)]
    fn add(&mut self, text: &str, key: Key) -> Name {
        let name = Name::new(self.bounds.len() - 1);
        self.text.push_str(text);
        self.bounds.push(self.text.len() as u32);
        self.table.insert_unique(key.hash(), Entry { name, key }, |entry| entry.key.hash());
        name
    }

    pub fn find(&self, text: &str) -> Option<Name> {
        self.find_by_key(text, Key::of(text))
    }

    #[inline]
    fn find_by_key(&self, text: &str, key: Key) -> Option<Name> {
        let is_it = |entry: &Entry| entry.key == key && (text.len() <= Key::LONGEST_EXACT || self.is(entry.name, text));
        self.table.find(key.hash(), is_it).map(|entry| entry.name)
    }

    /// Quicker than comparing `names[name]`: most names differ in length, and then the text is not touched.
    #[inline]
    pub fn is(&self, name: Name, text: &str) -> bool {
        let range = self.range(name);
        range.end - range.start == text.len() && self.text.as_bytes()[range] == *text.as_bytes()
    }

    #[inline]
    fn range(&self, name: Name) -> Range<usize> {
        let bounds = &self.bounds[name.index()..name.index() + 2];
        bounds[0] as usize..bounds[1] as usize
    }

    /// The number of an unnamed value.
    pub fn number(&self, name: Name) -> Option<u32> {
        let text = &self[name];
        text.as_bytes().first()?.is_ascii_digit().then(|| text.parse().ok())?
    }

    /// The name for a local value made from another: `x` gives `x.reload`, and `7` gives `v7.reload`.
    pub fn derive(&mut self, from: Option<Name>, suffix: &str) -> Name {
        let stem = from.map_or("v", |name| &self[name]);
        let prefix = if stem.starts_with(|c: char| c.is_ascii_digit()) { "v" } else { "" };
        self.intern(&[prefix, stem, suffix].concat())
    }
}

impl Index<Name> for Names {
    type Output = str;

    fn index(&self, name: Name) -> &str {
        &self.text[self.range(name)]
    }
}

/// Writes quotes, backslashes, control characters and bytes that are not UTF-8 as `\XX`.
pub fn escape(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        for c in chunk.valid().chars() {
            if c.is_ascii_control() || c == '"' || c == '\\' {
                let _ = write!(text, "\\{:02X}", c as u8);
            } else {
                text.push(c);
            }
        }
        for byte in chunk.invalid() {
            let _ = write!(text, "\\{byte:02X}");
        }
    }
    text
}

/// The bytes that the text between a pair of quotes stands for.
pub fn unescape(text: &str) -> Cow<'_, [u8]> {
    if !text.contains('\\') {
        return Cow::Borrowed(text.as_bytes());
    }
    let hex = |digit: u8| char::from(digit).to_digit(16).unwrap_or(0) as u8;
    let mut bytes = Vec::with_capacity(text.len());
    let mut rest = text.as_bytes();
    loop {
        let (byte, after) = match rest {
            [b'\\', b'\\', after @ ..] => (b'\\', after),
            [b'\\', high, low, after @ ..] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() => {
                (hex(*high) << 4 | hex(*low), after)
            }
            [byte, after @ ..] => (*byte, after),
            [] => return Cow::Owned(bytes),
        };
        bytes.push(byte);
        rest = after;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_differ_in_one_byte_or_in_length_stay_apart() {
        let mut names = Names::default();
        let mut texts = vec![String::new()];
        for length in 1..=10 {
            texts.extend((0..=length).map(|at| (0..length).map(|it| if it == at { 'b' } else { '\0' }).collect()));
        }
        let handles: Vec<Name> = texts.iter().map(|text| names.intern(text)).collect();
        for (text, handle) in texts.iter().zip(handles) {
            assert_eq!((&names[handle], names.find(text)), (text.as_str(), Some(handle)));
        }
    }

    #[test]
    fn escaping_keeps_utf8_and_round_trips_other_bytes() {
        let bytes = b"\x01caf\xC3\xA9 \"\\\xFF";
        assert_eq!(escape(bytes), r"\01café \22\5C\FF");
        assert_eq!(&*unescape(&escape(bytes)), bytes);
    }
}
