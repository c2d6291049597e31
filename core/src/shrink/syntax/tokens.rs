//! C++ tokens, as far as finding statements needs them. Nothing is preprocessed.

use core::ops::Range;

use logos::{Lexer, Logos};

use crate::prelude::*;

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(skip r"([ \t\r\n\f\v\u{feff}]|\\\r?\n)+")]
#[logos(skip(r"//([^\n\\]|\\\r?\n|\\)*", allow_greedy = true))]
#[logos(skip r"/\*([^*]|\*+[^*/])*\*+/")]
pub enum Kind {
    #[regex(r"[A-Za-z_$\u{80}-\u{fefe}\u{10000}-\u{10ffff}][A-Za-z0-9_$\u{80}-\u{fefe}\u{10000}-\u{10ffff}]*")]
    Word,
    #[regex(r"[0-9]([0-9A-Za-z_.]|'[0-9A-Za-z])*")]
    #[regex(r#""([^"\\\n]|\\\r?\n|\\.)*""#)]
    #[regex(r"'([^'\\\n]|\\.)+'")]
    #[regex(r#"(u8|u|U|L)?R"[^()\\ \n]*\("#, raw_string)]
    Literal,
    /// A whole line that starts with `#`.
    #[regex(r"#([^\n\\]|\\\r?\n|\\)*", allow_greedy = true)]
    Directive,
    #[regex(r"::|->|&&|\|\||<<|\+\+|--|[-+*/%^&|=!<>]=|[-+*/%^&|~=!<>?:;,.(){}\[\]]")]
    Punctuation,
}

fn raw_string(lexer: &mut Lexer<'_, Kind>) {
    let (_, opening) = lexer.slice().split_once('"').expect("the pattern has a quote");
    let closing = format!("){}\"", opening.trim_end_matches('('));
    let rest = lexer.remainder();
    lexer.bump(rest.find(&closing).map_or(rest.len(), |at| at + closing.len()));
}

struct Token {
    kind: Kind,
    bytes: Range<usize>,
    /// For a bracket, the other one.
    partner: Option<usize>,
}

/// A file's tokens, which are known by their numbers.
pub struct Tokens<'a> {
    pub source: &'a str,
    tokens: Vec<Token>,
    line_starts: Vec<usize>,
}

impl<'a> Tokens<'a> {
    pub fn new(source: &'a str) -> Self {
        let mut tokens: Vec<Token> = Vec::new();
        let mut open: Vec<usize> = Vec::new();
        for (kind, bytes) in Kind::lexer(source).spanned() {
            let mut partner = None;
            match &source[bytes.clone()] {
                "(" | "[" | "{" => open.push(tokens.len()),
                ")" | "]" | "}" => partner = open.pop(),
                _ => {}
            }
            if let Some(opening) = partner {
                tokens[opening].partner = Some(tokens.len());
            }
            tokens.push(Token { kind: kind.unwrap_or(Kind::Punctuation), bytes, partner });
        }
        let mut line_starts = vec![0];
        line_starts.extend(source.match_indices('\n').map(|(at, _)| at + 1));
        Self { source, tokens, line_starts }
    }

    pub fn all(&self) -> Range<usize> {
        0..self.tokens.len()
    }

    /// Empty past the end.
    pub fn text(&self, token: usize) -> &'a str {
        self.tokens.get(token).map_or("", |token| &self.source[token.bytes.clone()])
    }

    pub fn before(&self, token: usize) -> &'a str {
        token.checked_sub(1).map_or("", |previous| self.text(previous))
    }

    pub fn is(&self, token: usize, kind: Kind) -> bool {
        self.tokens.get(token).is_some_and(|token| token.kind == kind)
    }

    pub fn partner(&self, bracket: usize) -> Option<usize> {
        self.tokens.get(bracket)?.partner
    }

    /// The next token, or the one after the closing bracket if this one opens.
    pub fn skip(&self, token: usize) -> usize {
        self.partner(token).unwrap_or(token).max(token) + 1
    }

    /// Those of a range that are in no brackets, and the opening brackets.
    pub fn outermost(&self, range: Range<usize>) -> impl Iterator<Item = usize> {
        let all = core::iter::successors(Some(range.start), |&token| Some(self.skip(token)));
        all.take_while(move |&token| token < range.end)
    }

    pub fn bytes(&self, range: &Range<usize>) -> Range<usize> {
        self.tokens[range.start].bytes.start..self.tokens[range.end - 1].bytes.end
    }

    /// With the spaces and comments between the tokens.
    pub fn spelling(&self, range: &Range<usize>) -> &'a str {
        if range.is_empty() { "" } else { &self.source[self.bytes(range)] }
    }

    pub fn has_any(&self, mut range: Range<usize>, words: &[&str]) -> bool {
        range.any(|token| words.contains(&self.text(token)))
    }

    /// Whether the token is the operand of one of these keywords, or lies in the parentheses after one.
    pub fn is_operand_of(&self, token: usize, keywords: &[&str]) -> bool {
        let mut earlier = (0..token).rev().take_while(|&earlier| self.text(earlier) != ";");
        keywords.contains(&self.before(token))
            || earlier.any(|bracket| self.skip(bracket) > token && keywords.contains(&self.before(bracket)))
    }

    /// Whether the token could name a local variable of this name.
    pub fn names(&self, token: usize, name: &str) -> bool {
        self.text(token) == name && !matches!(self.before(token), "." | "->" | "::")
    }

    /// The token at a line and a column in bytes, both counted from 1.
    pub fn at(&self, line: u32, column: u32) -> Option<usize> {
        let byte = self.line_starts.get(line as usize - 1)? + column as usize - 1;
        let token = self.tokens.partition_point(|token| token.bytes.end <= byte);
        self.tokens.get(token).filter(|found| found.bytes.start <= byte).map(|_| token)
    }

    pub fn on_line(&self, line: u32) -> Range<usize> {
        let first_from = |line: usize| {
            let start = self.line_starts.get(line).copied().unwrap_or(self.source.len());
            self.tokens.partition_point(|token| token.bytes.start < start)
        };
        first_from(line as usize - 1)..first_from(line as usize)
    }

    pub fn line(&self, token: usize) -> u32 {
        self.line_starts.partition_point(|&start| start <= self.tokens[token].bytes.start) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_in_literals_and_comments_do_not_count() {
        let tokens = Tokens::new("{ f(1'000, '}', \"\\\"}\", R\"x(})\")x\"); /* } **/ // }\\\n }\n#define A }\n}");
        let texts: Vec<&str> = tokens.all().map(|token| tokens.text(token)).collect();
        let wanted =
            ["{", "f", "(", "1'000", ",", "'}'", ",", "\"\\\"}\"", ",", "R\"x(})\")x\"", ")", ";", "#define A }", "}"];
        assert_eq!(texts, wanted);
        assert_eq!(tokens.partner(0), Some(13));
        assert_eq!((tokens.at(1, 3), tokens.at(1, 2), tokens.line(13)), (Some(1), None, 4));
    }
}
