//! The futures inside a value, such as those that `join!`, a timeout or an `Option` wraps.

use super::names::{is_future, reference};
use crate::debug::{Entry, Tag};
use crate::prelude::*;

/// No more types than this are looked into for one field.
const MOST_TYPES: usize = 512;

/// The outermost only, and each once.
pub fn futures_in<'a, E: Entry<'a>>(ty: E) -> Vec<String> {
    let mut futures = Vec::new();
    let mut seen = HashSet::default();
    let mut pending = vec![ty];
    while let Some(ty) = pending.pop() {
        if seen.len() >= MOST_TYPES || !seen.insert(ty.key()) {
            continue;
        }
        match ty.tag() {
            Tag::Struct if ty.name().is_some_and(is_future) => futures.push(reference(ty)),
            Tag::Struct | Tag::Union => {
                let slots = ty.variants().map_or_else(|| ty.members(), |variants| variants.cases);
                pending.extend(slots.iter().rev().filter(|slot| slot.bytes > 0).map(|slot| slot.ty));
            }
            Tag::Array => pending.extend(ty.base()),
            _ => {}
        }
    }
    futures
}

/// What a `Pin<Box<_>>` or a `Box<_>` holds. For a `dyn Future`, that is the box itself.
pub fn boxed<'a, E: Entry<'a>>(mut ty: E) -> Option<E> {
    if ty.name()?.starts_with("Pin<") {
        ty = ty.members().first()?.ty;
    }
    let name = ty.name()?;
    (name.starts_with("alloc::boxed::Box<") || name.starts_with("Box<")).then(|| ty.base().unwrap_or(ty))
}
