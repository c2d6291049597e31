//! Rewrites each path in a Rust type's name. One name can be many kilobytes long, so this takes a single pass.

use crate::prelude::*;

/// One path, as in `app::{impl#0}::load`, without its generic arguments.
pub struct Path<'a> {
    pub text: &'a str,
}

impl<'a> Path<'a> {
    pub fn segments(&self) -> impl DoubleEndedIterator<Item = &'a str> + use<'a> {
        self.text.split(':').filter(|segment| !segment.is_empty())
    }
}

/// The arguments that are nested deeper than `deepest` become `…`.
pub fn rewrite(name: &str, deepest: usize, mut write: impl FnMut(Path<'_>, &mut String)) -> String {
    let mut text = String::new();
    let mut depth = 0usize;
    let mut rest = name;
    while !rest.is_empty() {
        let length = path_length(rest);
        if length > 0 {
            if depth <= deepest {
                write(Path { text: &rest[..length] }, &mut text);
            }
            rest = &rest[length..];
            continue;
        }
        // What is not in a path is ASCII.
        let (piece, after) = rest.split_at(if rest.starts_with("->") { 2 } else { 1 });
        rest = after;
        if piece == ">" {
            depth = depth.saturating_sub(1);
        }
        if depth <= deepest {
            text += piece;
        }
        if piece == "<" {
            if depth == deepest {
                text.push('…');
            }
            depth += 1;
        }
    }
    text
}

fn path_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let mut is_in_braces = false;
    let mut at = 0;
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b'{' => is_in_braces = true,
            b'}' => is_in_braces = false,
            b':' if at > 0 && bytes.get(at + 1) == Some(&b':') => at += 1,
            _ if is_in_braces || byte == b'_' || byte.is_ascii_alphanumeric() || !byte.is_ascii() => {}
            _ => break,
        }
        at += 1;
    }
    at
}

#[cfg(test)]
mod tests {
    use super::rewrite;

    #[test]
    fn deep_arguments_are_left_out() {
        let name = "a::Map<b::Vec<c::Box<u8>>, fn(é::X) -> <T as a::B>::C>";
        let last = |deepest| rewrite(name, deepest, |path, text| *text += path.segments().next_back().unwrap());
        assert_eq!(last(9), "Map<Vec<Box<u8>>, fn(X) -> <T as B>::C>");
        assert_eq!(last(1), "Map<Vec<…>, fn(X) -> <…>::C>");
    }
}
