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
    /// Each with its hash, so that growing need not read the text.
    table: HashTable<(Name, u32)>,
}

impl Default for Names {
    fn default() -> Self {
        let mut names = Self { text: String::new(), bounds: vec![0], table: HashTable::new() };
        CallConv::KEYWORDS.iter().for_each(|keyword| _ = names.intern(keyword));
        names
    }
}

fn hash(text: &str) -> u32 {
    FxBuildHasher.hash_one(text) as u32
}

/// The table looks at both ends of a hash.
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl Names {
    pub fn intern(&mut self, text: &str) -> Name {
        let hash = hash(text);
        self.find_hashed(text, hash).unwrap_or_else(|| {
            let name = Name::new(self.bounds.len() - 1);
            self.text.push_str(text);
            self.bounds.push(self.text.len() as u32);
            self.table.insert_unique(widen(hash), (name, hash), |entry| widen(entry.1));
            name
        })
    }

    pub fn find(&self, text: &str) -> Option<Name> {
        self.find_hashed(text, hash(text))
    }

    fn find_hashed(&self, text: &str, hash: u32) -> Option<Name> {
        self.table.find(widen(hash), |entry| entry.1 == hash && self.is(entry.0, text)).map(|entry| entry.0)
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
    fn escaping_keeps_utf8_and_round_trips_other_bytes() {
        let bytes = b"\x01caf\xC3\xA9 \"\\\xFF";
        assert_eq!(escape(bytes), r"\01café \22\5C\FF");
        assert_eq!(&*unescape(&escape(bytes)), bytes);
    }
}
