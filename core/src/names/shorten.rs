//! The parts of a C++ name, and shorter forms of it.

use crate::prelude::*;

/// Brackets that are part of an operator's name, longest first.
const OPERATORS: [&str; 14] = ["<<=", ">>=", "<=>", "->*", "<<", ">>", "<=", ">=", "->", "()", "[]", "<", ">", ","];

const ANONYMOUS: &str = "(anonymous namespace)";

/// One character of a name, or an operator's whole symbol, with the number of brackets around it. A bracket is
/// outside itself.
struct Piece<'a> {
    start: usize,
    text: &'a str,
    depth: usize,
}

fn pieces(name: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let mut depth = 0usize;
    let mut start = 0;
    while let Some(character) = name[start..].chars().next() {
        let rest = &name[start..];
        let word_length = if rest.starts_with(ANONYMOUS) {
            Some(ANONYMOUS.len())
        } else if rest.starts_with("->") {
            Some("->".len())
        } else {
            let symbol =
                rest.strip_prefix("operator").and_then(|rest| OPERATORS.iter().find(|it| rest.starts_with(**it)));
            symbol.map(|symbol| "operator".len() + symbol.len())
        };
        let text = &rest[..word_length.unwrap_or(character.len_utf8())];
        if matches!(text, ">" | ")" | "]" | "}") {
            depth = depth.saturating_sub(1);
        }
        pieces.push(Piece { start, text, depth });
        if matches!(text, "<" | "(" | "[" | "{") {
            depth += 1;
        }
        start += text.len();
    }
    pieces
}

/// `Session::send` of `Session::send(int) const`.
pub fn without_parameters(name: &str) -> &str {
    let list = pieces(name).into_iter().rfind(|piece| piece.depth == 0 && piece.text == "(");
    list.map_or(name, |list| &name[..list.start])
}

/// `std::vector::push_back` of `std::vector<int>::push_back`.
pub fn without_template_arguments(name: &str) -> String {
    let mut text = String::new();
    let mut list_depth = None;
    for piece in pieces(name) {
        match (list_depth, piece.text) {
            (None, "<") => list_depth = Some(piece.depth),
            (None, _) => text += piece.text,
            (Some(depth), _) if piece.depth == depth => list_depth = None,
            _ => {}
        }
    }
    text
}

/// The scopes of a name, and then the name itself.
pub fn components(name: &str) -> Vec<&str> {
    let mut components = Vec::new();
    let mut start = 0;
    for piece in pieces(name) {
        if piece.depth == 0 && piece.start >= start && name[piece.start..].starts_with("::") {
            components.push(&name[start..piece.start]);
            start = piece.start + 2;
        }
    }
    components.push(&name[start..]);
    components
}

/// For a lambda's call operator or a Rust async block, the name of what it is written in, which is empty at file scope.
pub fn lambda_owner(name: &str) -> Option<&str> {
    let is_closure =
        |part: &str| ["$_", "{lambda", "'lambda", "(lambda", "<lambda"].iter().any(|it| part.starts_with(it));
    let components = components(name);
    let [.., closure, call] = components[..] else { return None };
    let is_block = |part: &str| part.starts_with("{async ") || part.starts_with("{closure#");
    if !(is_closure(closure) && call.starts_with("operator()") || is_block(call)) {
        return None;
    }
    let outermost = components.iter().position(|part| is_closure(part) || is_block(part))?;
    let length: usize = components[..outermost].iter().map(|part| part.len() + 2).sum();
    Some(&name[..length.saturating_sub(2)])
}

/// Leaves out the middle of argument lists, innermost first, until the name has at most `longest` characters or no
/// list is left. A name is never cut off.
pub fn shortened(name: &str, longest: usize) -> String {
    let name = name.replace(&format!("{ANONYMOUS}::"), "");
    if name.chars().count() <= longest {
        return name;
    }
    let pieces = pieces(&name);
    let deepest = pieces.iter().map(|piece| piece.depth).max().unwrap_or(0).min(MAX_DEPTH_SHOWN);
    for depth in (1..=deepest).rev() {
        for lists in [Lists::Whole, Lists::EndsOnly] {
            let text = to_depth(&pieces, depth, lists);
            if text.chars().count() <= longest {
                return text;
            }
        }
    }
    to_depth(&pieces, 0, Lists::Whole)
}

const MAX_DEPTH_SHOWN: usize = 6;

/// How much is shown of the innermost lists that are shown at all.
#[derive(Clone, Copy, PartialEq)]
enum Lists {
    Whole,
    EndsOnly,
}

fn to_depth(pieces: &[Piece<'_>], deepest: usize, lists: Lists) -> String {
    let mut text = String::new();
    // Where the commas of the current innermost list are in `text`.
    let mut commas = Vec::new();
    for piece in pieces {
        if piece.depth > deepest {
            if !text.ends_with('…') {
                text.push('…');
            }
            continue;
        }
        if piece.depth < deepest {
            if let ([first, .., last], Lists::EndsOnly) = (&commas[..], lists) {
                text.replace_range(first..last, ", …");
            }
            commas.clear();
        } else if piece.text == "," {
            commas.push(text.len());
        }
        text += piece.text;
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parameters_are_the_last_list() {
        assert_eq!(without_parameters("(anonymous namespace)::flush(long)"), "(anonymous namespace)::flush");
        assert_eq!(without_parameters("f(int)::$_0::operator()(void (*)()) const"), "f(int)::$_0::operator()");
        assert_eq!(without_parameters("A<B>::operator<(A<B>)"), "A<B>::operator<");
        assert_eq!(without_template_arguments("A<B<C>>::operator<<"), "A::operator<<");
    }

    #[test]
    fn a_lambda_belongs_to_the_outermost_function() {
        assert_eq!(
            lambda_owner("ns::f(a::b)::$_1::operator()()::{lambda()#1}::operator()() const"),
            Some("ns::f(a::b)")
        );
        assert_eq!(lambda_owner("$_0::operator()() const"), Some(""));
        assert_eq!(lambda_owner("run<f()::$_0>(f()::$_0)"), None);
        assert_eq!(lambda_owner("Functor::operator()()"), None);
    }

    #[test]
    fn a_long_name_loses_the_middle_of_its_arguments() {
        let name = "when_all<Task<std::string>, Task<int>, Task<long>, Timer>(Queue&)";
        assert_eq!(shortened(name, 99), name);
        assert_eq!(shortened(name, 55), "when_all<Task<…>, Task<…>, Task<…>, Timer>(Queue&)");
        assert_eq!(shortened(name, 40), "when_all<Task<…>, …, Timer>(Queue&)");
        assert_eq!(shortened(name, 5), "when_all<…>(…)");
    }
}
