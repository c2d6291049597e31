use crate::prelude::*;

/// A symbol as its source language spells it, or `None` if it is not mangled in a way that we know.
pub fn demangle(symbol: &str) -> Option<String> {
    // The splitter's suffixes, such as `.resume`, are not part of the mangling.
    let (mangled, suffix) = symbol.split_at(symbol.find('.').unwrap_or(symbol.len()));
    if let Some(name) = super::swift_names::demangle(mangled) {
        return Some(name + suffix);
    }
    let name = cpp_demangle::Symbol::new(mangled).ok().filter(|_| mangled.starts_with("_Z"))?;
    Some(name.demangle().ok()? + suffix)
}

#[cfg(test)]
mod tests {
    use super::demangle;

    #[test]
    fn a_continuation_keeps_its_suffix() {
        assert_eq!(demangle("_Z5counti.resume").as_deref(), Some("count(int).resume"));
    }

    #[test]
    fn a_plain_name_is_not_taken_for_a_mangled_type() {
        assert_eq!(demangle("f"), None);
    }
}
