//! A position in a run of tokens, and the extent of brackets and types.

use super::lexer::{BARE_ATTRIBUTES, Kind, Token, span_of, spell};
use crate::ir::MAX_NESTING;
use crate::prelude::*;
use crate::sil::types::Type;
use crate::source::{Diagnostic, Result};

/// Words that stand in front of a type.
const TYPE_PREFIXES: &[&str] = &[
    "*",
    "~",
    "any",
    "some",
    "each",
    "repeat",
    "inout",
    "isolated",
    "sending",
    "__owned",
    "__shared",
    "borrowing",
    "consuming",
];

#[derive(Clone, Copy)]
pub struct Cursor<'t, 'a> {
    /// Never empty.
    tokens: &'t [Token<'a>],
    pub at: usize,
}

impl<'t, 'a> Cursor<'t, 'a> {
    pub fn new(tokens: &'t [Token<'a>]) -> Self {
        Self { tokens, at: 0 }
    }

    pub fn peek(&self) -> Option<&'t Token<'a>> {
        self.tokens.get(self.at)
    }

    pub fn previous(&self) -> Option<&'t Token<'a>> {
        self.tokens.get(self.at.checked_sub(1)?)
    }

    /// The text of a token further on; empty past the end.
    pub fn ahead(&self, distance: usize) -> &'a str {
        self.tokens.get(self.at + distance).map_or("", |token| token.text)
    }

    pub fn text(&self) -> &'a str {
        self.ahead(0)
    }

    pub fn is_at(&self, kind: Kind) -> bool {
        self.peek().is_some_and(|token| token.kind == kind)
    }

    /// Whether the next token is `text`, with no space in front.
    pub fn touches(&self, text: &str) -> bool {
        self.peek().is_some_and(|token| token.text == text && !token.follows_space)
    }

    pub fn bump(&mut self) -> Option<&'t Token<'a>> {
        self.peek().inspect(|_| self.at += 1)
    }

    pub fn eat(&mut self, text: &str) -> bool {
        (self.text() == text).then(|| self.bump()).is_some()
    }

    pub fn since(&self, start: usize) -> &'t [Token<'a>] {
        &self.tokens[start..self.at]
    }

    pub fn expected(&self, what: &str) -> Diagnostic {
        match (self.peek(), self.previous()) {
            (Some(token), _) => Diagnostic::error(token.span, format!("expected {what}, found `{}`", token.text)),
            (None, last) => {
                Diagnostic::error(last.map(|last| last.span).unwrap_or_default(), format!("expected {what} after this"))
            }
        }
    }

    pub fn expect(&mut self, text: &str) -> Result<()> {
        if self.eat(text) { Ok(()) } else { Err(self.expected(&format!("`{text}`"))) }
    }

    pub fn expect_kind(&mut self, kind: Kind, what: &str) -> Result<&'t Token<'a>> {
        self.is_at(kind).then(|| self.bump()).flatten().ok_or_else(|| self.expected(what))
    }

    /// Passes the bracket at the cursor, and returns what is inside it.
    pub fn group(&mut self) -> Result<&'t [Token<'a>]> {
        let open = self.bump().ok_or_else(|| self.expected("a bracket"))?;
        let close = match open.text {
            "(" => ")",
            "[" => "]",
            "{" => "}",
            _ => ">",
        };
        let start = self.at;
        let mut depth = 1;
        while let Some(token) = self.bump() {
            depth += isize::from(token.text == open.text) - isize::from(token.text == close);
            if depth == 0 {
                return Ok(&self.tokens[start..self.at - 1]);
            }
        }
        Err(Diagnostic::error(open.span, format!("this `{}` is never closed", open.text)))
    }

    /// Passes one token, or a whole bracket.
    pub fn skip(&mut self) -> Result<()> {
        if self.peek().is_some_and(|token| token.nesting() > 0) {
            self.group()?;
        } else {
            self.bump();
        }
        Ok(())
    }

    /// `$Type`.
    pub fn sil_type(&mut self) -> Result<Type> {
        self.expect("$")?;
        self.formal_type()
    }

    pub fn formal_type(&mut self) -> Result<Type> {
        let start = self.at;
        loop {
            self.type_head()?;
            self.type_suffixes()?;
            if !(self.eat("->") || self.eat("&")) {
                let ty = Type::new(&spell(self.since(start)));
                let too_deep = || {
                    Diagnostic::error(
                        span_of(self.since(start)),
                        format!("this type nests more than {MAX_NESTING} deep"),
                    )
                };
                return if ty.nesting() > MAX_NESTING as usize { Err(too_deep()) } else { Ok(ty) };
            }
        }
    }

    /// Attributes and generic clauses, then a name or a bracket.
    fn type_head(&mut self) -> Result<()> {
        loop {
            let text = self.text();
            if self.is_at(Kind::At) {
                self.bump();
                if self.touches("(") && !BARE_ATTRIBUTES.contains(&text) || text == "@convention" {
                    self.group()?;
                }
            } else if text == "<" {
                self.group()?;
            } else if TYPE_PREFIXES.contains(&text) {
                self.bump();
            } else if matches!(text, "(" | "[" | "{") {
                return self.group().map(drop);
            } else if self.is_at(Kind::Word) || self.is_at(Kind::Number) {
                self.bump();
                return if text == "Pack" && self.touches("{") { self.group().map(drop) } else { Ok(()) };
            } else {
                return Err(self.expected("a type"));
            }
        }
    }

    fn type_suffixes(&mut self) -> Result<()> {
        loop {
            match self.text() {
                "." if self.touches(".") => self.at = (self.at + 2).min(self.tokens.len()),
                "?" | "!" if self.touches(self.text()) => self.at += 1,
                "<" => drop(self.group()?),
                "for" if self.ahead(1) == "<" => self.at += 1,
                "async" | "throws" | "rethrows" => {
                    self.at += 1;
                    if self.touches("(") {
                        self.group()?;
                    }
                }
                _ => return Ok(()),
            }
        }
    }
}
