use cpp_demangle::DemangleOptions;

use super::standard_names::as_written;
use crate::prelude::*;

/// A symbol as its source language spells it, or `None` if it is not mangled in a way that we know.
pub fn demangle(symbol: &str) -> Option<String> {
    demangle_with(symbol, &DemangleOptions::new())
}

/// Without the return type, and with the standard library's names as people write them.
pub fn demangle_for_people(symbol: &str) -> Option<String> {
    let name = demangle_with(symbol, &DemangleOptions::new().no_return_type())?;
    Some(if symbol.starts_with("_Z") { as_written(&name) } else { name })
}

/// The splitter's suffixes, such as `.resume`, are not part of the mangling.
pub fn split_suffix(symbol: &str) -> (&str, &str) {
    symbol.split_at(symbol.find('.').unwrap_or(symbol.len()))
}

fn demangle_with(symbol: &str, options: &DemangleOptions) -> Option<String> {
    let (mangled, suffix) = split_suffix(symbol);
    if let Some(name) = super::swift::demangle(mangled) {
        return Some(name + suffix);
    }
    if !mangled.starts_with("_Z") {
        return None;
    }
    let name = cpp_demangle::Symbol::new(mangled).ok()?;
    Some(name.demangle_with_options(options).ok()? + suffix)
}

/// `svc::serve` from `?serve@svc@@YA?AUTask@@H@Z`. The libraries that read all of Microsoft's scheme need `std`, so
/// templates, operators and parameters are left to debug info.
pub fn plain_microsoft_name(symbol: &str) -> Option<String> {
    let (path, _) = symbol.strip_prefix('?')?.split_once("@@")?;
    let mut parts = Vec::new();
    for part in path.rsplit('@') {
        if part.starts_with("?A0x") {
            parts.push("(anonymous namespace)");
        } else if part.starts_with(|first: char| first.is_alphabetic() || first == '_') {
            parts.push(part);
        } else {
            return None;
        }
    }
    Some(parts.join("::"))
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
