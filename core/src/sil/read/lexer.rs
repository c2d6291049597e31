//! Tokens of SIL, and of the Swift declarations around it.

use core::ops::Range;

use logos::Logos;

use crate::prelude::*;
use crate::source::{Diagnostic, Result, Span};

/// Attributes that take no argument, so that a parenthesis after one belongs to the type.
#[rustfmt::skip]
pub const BARE_ATTRIBUTES: &[&str] = &[
    "@owned", "@guaranteed", "@in", "@in_guaranteed", "@inout", "@out", "@error", "@yields", "@async", "@yield_once",
    "@callee_owned", "@callee_guaranteed", "@noescape", "@escaping", "@Sendable", "@thin", "@thick",
];

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(skip r"[ \t\r\n\f\u{a0}\u{feff}\u{200b}]+")]
#[logos(skip r"\x1b\[[0-9;]*m")]
#[logos(skip(r"//[^\r\n]*", allow_greedy = true))]
pub enum Kind {
    #[token("/*", block_comment)]
    Comment,
    #[regex(r"[A-Za-z_\u{a1}-\u{200a}\u{200c}-\u{fefe}\u{ff00}-\u{10ffff}][A-Za-z0-9_$\u{a1}-\u{200a}\u{200c}-\u{fefe}\u{ff00}-\u{10ffff}]*")]
    #[regex(r"`[^`\n]+`")]
    Word,
    #[regex(r"%[A-Za-z0-9_][A-Za-z0-9_$]*")]
    Value,
    /// An attribute or a symbol.
    #[regex(r"@[A-Za-z0-9_$\u{a1}-\u{fefe}]+")]
    #[regex(r#"@"[^"\n]*""#)]
    At,
    #[regex(r"-?[0-9][0-9A-Za-z_]*")]
    Number,
    #[regex(r#""([^"\\\n]|\\[^\n])*""#)]
    #[token(r#"""""#, long_string)]
    String,
    #[token("->")]
    #[regex(r#"[!#$%&'()*+,\-./:;<=>?@\[\\\]^{|}~]"#)]
    Mark,
}

fn block_comment(lexer: &mut logos::Lexer<'_, Kind>) -> bool {
    lexer.remainder().find("*/").map(|end| lexer.bump(end + 2)).is_some()
}

fn long_string(lexer: &mut logos::Lexer<'_, Kind>) -> bool {
    lexer.remainder().find(r#"""""#).map(|end| lexer.bump(end + 3)).is_some()
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub span: Span,
    pub follows_space: bool,
    pub starts_line: bool,
}

impl Token<'_> {
    /// How it changes the number of open brackets, not counting angle brackets.
    pub fn nesting(&self) -> isize {
        match self.text {
            "(" | "[" | "{" => 1,
            ")" | "]" | "}" => -1,
            _ => 0,
        }
    }
}

pub fn first_token(line: &str) -> Option<&str> {
    Kind::lexer(line).spanned().next().map(|(_, range)| &line[range])
}

pub fn tokenize(source: &str, part: Range<usize>) -> Result<Vec<Token<'_>>> {
    let mut tokens: Vec<Token<'_>> = Vec::new();
    for (kind, range) in Kind::lexer(&source[part.clone()]).spanned() {
        let range = part.start + range.start..part.start + range.end;
        let text = &source[range.clone()];
        let span = Span::new(range.clone());
        let kind = kind.map_err(|()| match text.as_bytes()[0] {
            b'"' => Diagnostic::error(span, "this string is never closed"),
            b'/' => Diagnostic::error(span, "this comment is never closed"),
            _ => Diagnostic::error(span, format!("unexpected character {:?}", text.chars().next().unwrap_or(' '))),
        })?;
        if kind != Kind::Comment {
            let gap = tokens.last().map_or("\n", |last| &source[last.span.end as usize..range.start]);
            let is_only_colour = gap.starts_with('\x1b') && !gap.contains(char::is_whitespace);
            let follows_space = !gap.is_empty() && !is_only_colour;
            tokens.push(Token { kind, text, span, follows_space, starts_line: gap.contains(['\n', '\r']) });
        }
    }
    Ok(tokens)
}

/// Whether the normal spelling has a space between two tokens.
pub fn is_spaced(previous: &Token<'_>, token: &Token<'_>) -> bool {
    match (previous.text, token.text) {
        ("(" | "[" | "$" | "<", _) | (_, "," | ")" | "]" | ">") | ("@convention", "(") => false,
        (attribute, "(") if BARE_ATTRIBUTES.contains(&attribute) => true,
        ("," | "->", _) | (_, "->") => true,
        _ => token.follows_space,
    }
}

/// Tokens on one line, in their normal spelling.
pub fn spell(tokens: &[Token<'_>]) -> String {
    join(tokens, is_spaced)
}

/// Tokens on one line, with a space wherever the input had any.
pub fn quote(tokens: &[Token<'_>]) -> String {
    join(tokens, |_, token| token.follows_space)
}

fn join(tokens: &[Token<'_>], is_spaced: impl Fn(&Token<'_>, &Token<'_>) -> bool) -> String {
    let mut text = String::from(tokens.first().map_or("", |first| first.text));
    for pair in tokens.windows(2) {
        text.push_str(if is_spaced(&pair[0], &pair[1]) { " " } else { "" });
        text.push_str(pair[1].text);
    }
    text
}

pub fn span_of(tokens: &[Token<'_>]) -> Span {
    tokens.first().zip(tokens.last()).map_or_else(Span::default, |(first, last)| first.span.to(last.span))
}
