//! A module as LLVM printed it, cut into its definitions without being parsed. The text stays in the dialect of the
//! clang that wrote it, which must be able to read it again.

use core::ops::Range;

use crate::prelude::*;
use crate::text::{Lexer, Token, bare_name, function_symbol};

#[derive(Default)]
pub struct Printed<'a> {
    /// The source file's name, the target and any `module asm`.
    pub preamble: Vec<&'a str>,
    /// Types and comdats, by their names with the sigil.
    pub types: IndexMap<&'a str, &'a str>,
    /// Functions, variables and aliases, by symbol.
    pub globals: IndexMap<&'a str, &'a str>,
    pub attribute_groups: Vec<&'a str>,
    /// By name with its `!`.
    pub named_metadata: IndexMap<&'a str, &'a str>,
    /// By number, which LLVM gives in order.
    pub nodes: Vec<&'a str>,
}

impl<'a> Printed<'a> {
    /// Lines of any other kind, such as a compiler's remarks, are passed over.
    pub fn new(text: &'a str) -> Self {
        let mut printed = Self::default();
        let mut rest = text;
        while !rest.is_empty() {
            let end = if rest.starts_with("define ") { rest.find("\n}").map(|at| at + 2) } else { rest.find('\n') };
            let (definition, following) = rest.split_at(end.unwrap_or(rest.len()));
            printed.add(definition);
            rest = following.strip_prefix('\n').unwrap_or(following);
        }
        printed
    }

    fn add(&mut self, definition: &'a str) {
        let mut lexer = Lexer::new(definition);
        match (lexer.advance(), lexer.slice()) {
            (Token::MetadataNumber, _) => self.nodes.push(definition),
            (Token::MetadataName, name) => _ = self.named_metadata.insert(name, definition),
            (Token::Local | Token::Comdat, name) => _ = self.types.insert(name, definition),
            (Token::Global, name) => _ = self.globals.insert(bare_name(name), definition),
            (Token::Word, "define" | "declare") => {
                if let Some(symbol) = function_symbol(definition) {
                    self.globals.insert(symbol, definition);
                }
            }
            (Token::Word, "attributes") => self.attribute_groups.push(definition),
            (Token::Word, "source_filename" | "target" | "module") => self.preamble.push(definition),
            _ => {}
        }
    }
}

pub struct Word<'a> {
    pub token: Token,
    pub text: &'a str,
    pub range: Range<usize>,
}

impl Word<'_> {
    /// The number in `!12` or `#12`.
    pub fn number(&self) -> Option<u32> {
        self.text.get(1..)?.parse().ok()
    }
}

pub fn words(text: &str) -> impl Iterator<Item = Word<'_>> {
    let mut lexer = Lexer::new(text);
    core::iter::from_fn(move || Some(Word { token: lexer.next()?, text: lexer.slice(), range: lexer.span() }))
}

/// A function's header, or the whole of anything else.
pub fn first_line(definition: &str) -> &str {
    definition.lines().next().unwrap_or("")
}

/// The metadata that a text names by number, in order.
pub fn node_numbers(text: &str) -> impl Iterator<Item = u32> {
    words(text).filter(|word| word.token == Token::MetadataNumber).filter_map(|word| word.number())
}
