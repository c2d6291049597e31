use alloc::borrow::Cow;
use core::fmt::Write;
use core::hash::BuildHasher;
use core::ops::Index;

use cranelift_entity::EntityRef;
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::handle;
use crate::prelude::*;

handle! {
    /// An identifier or string, spelled as it stands between quotes: see [`escape`].
    /// A value or global whose name is all digits is one of LLVM's unnamed, numbered ones.
    Name
}

#[derive(Default)]
pub struct Names {
    text: String,
    ends: Vec<u32>,
    table: HashTable<Name>,
}

impl Names {
    pub fn intern(&mut self, text: &str) -> Name {
        let hash = FxBuildHasher.hash_one(text);
        if let Some(&name) = self.table.find(hash, |&name| self[name] == *text) {
            return name;
        }
        let name = Name::new(self.ends.len());
        self.text.push_str(text);
        self.ends.push(self.text.len() as u32);
        self.table.insert_unique(hash, name, |&name| FxBuildHasher.hash_one(slice(&self.text, &self.ends, name)));
        name
    }

    pub fn find(&self, text: &str) -> Option<Name> {
        self.table.find(FxBuildHasher.hash_one(text), |&name| self[name] == *text).copied()
    }

    /// The number of an unnamed value.
    pub fn number(&self, name: Name) -> Option<u32> {
        let text = &self[name];
        text.starts_with(|c: char| c.is_ascii_digit()).then(|| text.parse().ok()).flatten()
    }

    /// The name for a local value made from another: `x` gives `x.reload`, and `7` gives `v7.reload`.
    pub fn derive(&mut self, from: Option<Name>, suffix: &str) -> Name {
        let stem = from.map_or("v", |name| &self[name]);
        let prefix = if stem.starts_with(|c: char| c.is_ascii_digit()) { "v" } else { "" };
        self.intern(&[prefix, stem, suffix].concat())
    }
}

fn slice<'a>(text: &'a str, ends: &[u32], name: Name) -> &'a str {
    let start = name.index().checked_sub(1).map_or(0, |previous| ends[previous]);
    &text[start as usize..ends[name.index()] as usize]
}

impl Index<Name> for Names {
    type Output = str;

    fn index(&self, name: Name) -> &str {
        slice(&self.text, &self.ends, name)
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
