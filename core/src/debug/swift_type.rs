//! The name of a Swift type in debug info.

use super::entry::{Entry, Tag};
use super::source_type::TypeView;
use crate::names::demangle;
use crate::prelude::*;

const MOST_WRAPPERS: usize = 8;

impl<'a, E: Entry<'a>> TypeView<E> {
    /// A `let` is wrapped in `const`, and a generic type in an unnamed struct that has its size. Most names are mangled.
    pub fn swift_name(self) -> Option<String> {
        let mut entry = self.0;
        for _ in 0..MOST_WRAPPERS {
            entry = match (entry.name(), entry.tag()) {
                (Some(name), _) if name.starts_with('$') => return demangle(name),
                (Some(name), _) => return Some(name.to_owned()),
                (None, Tag::Struct) => entry.members().first()?.ty,
                (None, _) => entry.base()?,
            };
        }
        None
    }
}
