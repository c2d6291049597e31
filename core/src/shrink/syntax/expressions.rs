//! Parts of a simple statement: a declaration's pieces, and chains such as `a.b(c)[d]`.

use core::ops::Range;

use super::{Kind, Tokens};

/// Words that stand before an operand without being part of it.
const PREFIXES: [&str; 12] =
    ["co_await", "co_yield", "co_return", "if", "while", "for", "switch", "else", "do", "throw", "new", "constexpr"];

/// `const T* name = value;` with a single name.
pub struct Declaration {
    /// All that stands before the name.
    pub ty: Range<usize>,
    pub name: usize,
    /// What follows `=`.
    pub value: Option<Range<usize>>,
}

impl Tokens<'_> {
    /// `None` for a reference, an array, or a declarator in brackets.
    pub fn declaration(&self, statement: &Range<usize>, name: usize) -> Option<Declaration> {
        let semicolon = statement.end - 1;
        let is_plain = name > statement.start
            && self.text(semicolon) == ";"
            && self.outermost(statement.clone()).any(|token| token == name)
            && matches!(self.text(name + 1), "=" | "(" | "{" | ";")
            && !self
                .has_any(statement.start..name, &["&", "&&", "alignas", "volatile", "decltype", "[", "__attribute__"]);
        let value = (self.text(name + 1) == "=").then(|| name + 2..semicolon);
        is_plain.then_some(Declaration { ty: statement.start..name, name, value })
    }

    /// The start of the chain of names, members, calls and subscripts that `token` is a link of.
    pub fn chain_start(&self, token: usize) -> Option<usize> {
        let mut start = token;
        loop {
            let previous = start.checked_sub(1)?;
            let wants_operand = matches!(self.text(start), "." | "->" | "::" | "(" | "[" | "{" | "<");
            start = match self.text(previous) {
                "." | "->" | "::" => previous,
                ")" | "]" | "}" if wants_operand => self.partner(previous)?,
                ">" if wants_operand => self.template_start(previous)?,
                word if wants_operand && self.is(previous, Kind::Word) && !PREFIXES.contains(&word) => previous,
                _ => return Some(start),
            };
        }
    }

    fn template_start(&self, closing: usize) -> Option<usize> {
        let mut depth = 0;
        for token in (0..=closing).rev() {
            match self.text(token) {
                ">" => depth += 1,
                "<" if depth == 1 => return Some(token),
                "<" => depth -= 1,
                ";" | "{" | "}" | "&&" | "||" => break,
                _ => {}
            }
        }
        None
    }

    /// The token after the arguments of the call whose function is named by `name`.
    pub fn call_end(&self, name: usize) -> Option<usize> {
        let mut next = name + 1;
        if self.text(next) == "<" {
            let mut ends = self.outermost(next..self.all().end).take_while(|&token| self.text(token) != ";");
            next = 1 + ends.find(|&token| self.text(token) == ">" && self.template_start(token) == Some(name + 1))?;
        }
        (self.text(next) == "(").then(|| self.skip(next))
    }

    /// The whole argument, or the whole operand of a `co_yield` or `co_return`, that holds a range.
    pub fn argument_around(&self, inner: &Range<usize>) -> Option<Range<usize>> {
        let mut start = inner.start;
        loop {
            if matches!(self.before(start), "(" | "{" | "," | "co_yield" | "co_return") {
                let mut rest = self.outermost(start..self.all().end);
                let end = rest.find(|&token| matches!(self.text(token), ")" | "}" | "," | ";"))?;
                if end >= inner.end {
                    return Some(start..end);
                }
            }
            start = match self.before(start) {
                "" | ";" | "}" | "=" | "co_await" => return None,
                ")" | "]" => self.partner(start - 1)?,
                _ => start - 1,
            };
        }
    }

    /// The token after the chain that `token` is a link of.
    pub fn chain_end(&self, token: usize) -> usize {
        let mut end = self.call_end(token).unwrap_or(self.skip(token));
        loop {
            match self.text(end) {
                "." | "->" | "::" => end = self.call_end(end + 1).unwrap_or(end + 2),
                "(" | "[" | "{" => end = self.skip(end),
                _ => return end,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chain_is_found_from_any_link() {
        let tokens = Tokens::new("x = 1 + co_await ns::Map<int>(a, b).rows[2]->sum<long>(3) * 2;");
        for link in ["ns", "rows", "sum"] {
            let token = tokens.all().find(|&token| tokens.text(token) == link).unwrap();
            let chain = tokens.chain_start(token).unwrap()..tokens.chain_end(token);
            assert_eq!(tokens.spelling(&chain), "ns::Map<int>(a, b).rows[2]->sum<long>(3)", "{link}");
        }
    }
}
