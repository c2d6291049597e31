//! A recursive-descent reader. Whatever may be used before it is defined gets its handle at the first mention.
//! It checks what it needs to build the module; the verifier checks the rest.

mod attributes;
mod calls;
mod constants;
mod finish;
mod function;
mod globals;
mod instructions;
mod memory;
mod metadata;
mod recover;
mod types;

use core::str::FromStr;

use super::lexer::{Lexer, Token};
use super::paste::Part;
use crate::ir::{Align, AttrSet, GlobalId, MAX_NESTING, MdField, Module, Name, Type, escape, unescape};
use crate::prelude::*;
use crate::source::{Diagnostic, Result, Span};

/// A module, and what had to be assumed to get it.
pub struct Reading {
    pub module: Module,
    pub assumptions: Vec<Diagnostic>,
    /// Whether symbols or types are made up, so that its assembly would not be the program's.
    pub is_guesswork: bool,
    /// The coroutines that come from the dump of another.
    pub dumped_early: Vec<String>,
}

/// Reads the parts into one module, in which the first definition of a global wins. `long_names` gives the end of
/// each name that is not one token.
pub fn parse_parts(text: &str, parts: &[Part<'_>], long_names: &HashMap<u32, u32>) -> Result<Reading> {
    let mut parser = Parser::new(long_names);
    for part in parts {
        parser.start(text, part);
        while parser.token != Token::End {
            parser.top_level()?;
        }
    }
    let mut reading = parser.finish()?;
    super::upgrade::upgrade(&mut reading.module);
    for part in parts {
        reading.dumped_early.extend(part.dumped_early.iter().map(|&symbol| symbol.to_owned()));
        part.settle(&mut reading.module);
    }
    Ok(reading)
}

/// Something that may be mentioned before its definition.
#[derive(Clone, Copy)]
struct Mention<T> {
    handle: T,
    first_use: Span,
    is_defined: bool,
}

impl<T> Mention<T> {
    fn new(handle: T, first_use: Span) -> Self {
        Self { handle, first_use, is_defined: false }
    }
}

struct Parser<'a> {
    lexer: Lexer<'a>,
    token: Token,
    /// The text and place of `token`.
    text: &'a str,
    span: Span,
    previous_end: u32,
    depth: u32,
    module: Module,
    globals: IndexMap<Name, Mention<GlobalId>>,
    nodes: metadata::Numbered,
    structs: IndexMap<Type, Span>,
    attribute_groups: HashMap<u32, AttrSet>,
    attribute_lists: HashMap<&'a str, AttrSet>,
    data_layout_span: Span,
    function: function::Scope,
    /// The fields of the metadata nodes that are being read, innermost last.
    fields: Vec<MdField>,
    long_names: &'a HashMap<u32, u32>,
    /// Where the functions start that another part defines better.
    superseded: HashSet<usize>,
    is_further_part: bool,
    is_cut_short: bool,
    /// Each part numbers its metadata and its attribute groups from 0.
    node_base: u32,
    group_base: u32,
    first_group_use: Option<Span>,
    assumptions: Vec<Diagnostic>,
    is_guesswork: bool,
}

impl<'a> Parser<'a> {
    fn new(long_names: &'a HashMap<u32, u32>) -> Self {
        Self {
            lexer: Lexer::new(""),
            long_names,
            superseded: HashSet::default(),
            is_further_part: false,
            is_cut_short: false,
            node_base: 0,
            group_base: 0,
            first_group_use: None,
            assumptions: Vec::new(),
            is_guesswork: !long_names.is_empty(),
            token: Token::End,
            text: "",
            span: Span::default(),
            previous_end: 0,
            depth: 0,
            module: Module::default(),
            globals: IndexMap::default(),
            nodes: metadata::Numbered::default(),
            structs: IndexMap::default(),
            attribute_groups: HashMap::default(),
            attribute_lists: HashMap::default(),
            data_layout_span: Span::default(),
            function: function::Scope::default(),
            fields: Vec::new(),
        }
    }

    fn start(&mut self, text: &'a str, part: &Part<'_>) {
        self.is_further_part = !self.lexer.source().is_empty();
        self.node_base = self.nodes.end;
        self.group_base = self.attribute_groups.keys().max().map_or(0, |last| last + 1);
        (self.superseded, self.is_cut_short) = (part.superseded.clone(), part.is_cut_short);
        self.lexer = Lexer::new(&text[..part.range.end]);
        self.lexer.bump(part.range.start);
        self.advance();
    }

    /// Moves on, and gives the text of the token left behind.
    fn advance(&mut self) -> &'a str {
        self.previous_end = self.span.end;
        self.token = self.lexer.advance();
        if self.token != Token::End {
            if !self.long_names.is_empty() {
                self.extend_to_long_name();
            }
            self.span = Span::new(self.lexer.span());
        }
        core::mem::replace(&mut self.text, self.lexer.slice())
    }

    #[cold]
    fn extend_to_long_name(&mut self) {
        let token = self.lexer.span();
        if let Some(rest) =
            self.long_names.get(&(token.start as u32)).and_then(|&end| (end as usize).checked_sub(token.end))
        {
            self.lexer.bump(rest);
            self.token = match self.lexer.slice().as_bytes()[0] {
                b'@' => Token::Global,
                b'%' => Token::Local,
                b'$' => Token::Comdat,
                _ => Token::Label,
            };
        }
    }

    /// The token after the current one.
    fn peek(&self) -> (Token, &'a str) {
        let mut ahead = self.lexer.clone();
        (ahead.advance(), ahead.slice())
    }

    /// From `start` to the end of the last token taken.
    fn span_from(&self, start: Span) -> Span {
        Span { start: start.start, end: self.previous_end.max(start.end) }
    }

    fn is_on_new_line(&self) -> bool {
        let gap = self.lexer.source().get(self.previous_end as usize..self.span.start as usize);
        gap.is_none_or(|gap| gap.contains(['\n', '\r']))
    }

    #[cold]
    fn expected(&self, what: &str) -> Diagnostic {
        const LONGEST_QUOTE: usize = 40;
        if self.token == Token::End {
            return Diagnostic::error(self.span, format!("expected {what}, but the input ends here"));
        }
        let quoted = self.text[..self.text.floor_char_boundary(LONGEST_QUOTE)].lines().next().unwrap_or("");
        if self.token == Token::Invalid && quoted.starts_with('"') {
            return Diagnostic::error(self.span, "this string has no closing quote");
        }
        Diagnostic::error(
            self.span,
            format!("expected {what}, found `{}`", quoted.replace(char::is_control, "\u{FFFD}")),
        )
    }

    fn eat(&mut self, token: Token) -> bool {
        let is_there = self.token == token;
        if is_there {
            self.advance();
        }
        is_there
    }

    fn expect(&mut self, token: Token) -> Result<&'a str> {
        if self.token == token { Ok(self.advance()) } else { Err(self.expected(token.describe())) }
    }

    /// The current token's text if it is a word, or else nothing.
    fn word(&self) -> &'a str {
        if self.token == Token::Word { self.text } else { "" }
    }

    fn eat_word(&mut self, word: &str) -> bool {
        self.word() == word && self.eat(Token::Word)
    }

    fn expect_word(&mut self, word: &str) -> Result<()> {
        if self.eat_word(word) { Ok(()) } else { Err(self.expected(&format!("`{word}`"))) }
    }

    fn eat_keyword<T: FromStr>(&mut self) -> Option<T> {
        let keyword = (self.token == Token::Word).then(|| self.text.parse().ok())??;
        self.advance();
        Some(keyword)
    }

    fn keyword<T: FromStr>(&mut self, what: &str) -> Result<T> {
        self.eat_keyword().ok_or_else(|| self.expected(what))
    }

    /// Takes a comma, unless the instruction's metadata follows it.
    fn eat_operand_comma(&mut self) -> bool {
        self.token == Token::Comma && !self.is_before_metadata() && self.eat(Token::Comma)
    }

    /// A glance at the text settles it nearly always, and is quicker than lexing twice.
    fn is_before_metadata(&self) -> bool {
        !matches!(self.lexer.remainder().as_bytes(), [b' ', b'a'..=b'z' | b'0'..=b'9', ..])
            && self.peek().0 == Token::MetadataName
    }

    fn number<T: FromStr>(&mut self) -> Result<T> {
        let span = self.span;
        self.expect(Token::Integer)?.parse().map_err(|_| Diagnostic::error(span, "this number is out of range here"))
    }

    /// The number in `!12` or `#12`.
    fn marked_number(&mut self, token: Token) -> Result<u32> {
        let span = self.span;
        let base = if token == Token::AttributeGroup { self.group_base } else { self.node_base };
        let number = self.expect(token)?[1..]
            .parse()
            .ok()
            .and_then(|number| base.checked_add(number))
            .filter(|&number| number < u32::MAX / 2);
        number.ok_or_else(|| Diagnostic::error(span, "this number is too large"))
    }

    fn alignment(&mut self) -> Result<Align> {
        let span = self.span;
        match self.number::<u64>()? {
            bytes if bytes.is_power_of_two() && bytes <= 1 << 32 => Ok(Align::of(bytes)),
            _ => Err(Diagnostic::error(span, "an alignment must be a power of two, at most 2^32")),
        }
    }

    fn string(&mut self) -> Result<Name> {
        let text = self.expect(Token::String)?;
        Ok(self.intern_quoted(&text[1..text.len() - 1]))
    }

    fn intern_quoted(&mut self, text: &str) -> Name {
        // With no early exit, this runs on many bytes at a time.
        if text.bytes().fold(false, |found, byte| found | (byte == b'\\') | byte.is_ascii_control()) {
            return self.module.names.intern(&escape(&unescape(text)));
        }
        self.module.names.intern(text)
    }

    /// The name in `%x`, `@"x"`, `$x` or `x:`.
    fn name(&mut self, token: Token) -> Result<Name> {
        let span = self.span;
        let text = self.expect(token)?;
        let text = if token == Token::Label { &text[..text.len() - 1] } else { &text[1..] };
        Ok(match text.strip_prefix('"').map(|rest| &rest[..rest.len() - 1]) {
            None if self.long_names.is_empty() => self.module.names.intern(text),
            None => self.intern_quoted(&super::paste::with_plain_suffix(text).replace('"', "\\22")),
            Some("") => return Err(Diagnostic::error(span, "a name cannot be empty")),
            // A name that only looks like a number must not be taken for one.
            Some(quoted) if let Some(digits) = spelled_digits(quoted) => {
                self.module.names.intern(&format!("\\3{digits}"))
            }
            Some(quoted) => self.intern_quoted(quoted),
        })
    }

    /// Keeps the text from `start` to the last token taken, on one line.
    fn verbatim_from(&mut self, start: Span) -> Name {
        let text = self.lexer.source().get(start.start as usize..self.previous_end as usize).unwrap_or("");
        if text.bytes().fold(false, |found, byte| found | !(b' '..=b'~').contains(&byte))
            && text.contains(|c: char| c.is_whitespace() && c != ' ')
        {
            return self.module.names.intern(&text.split_whitespace().collect::<Vec<_>>().join(" "));
        }
        self.module.names.intern(text)
    }

    /// Items with commas between them, up to and including `close`.
    fn each(&mut self, close: Token, mut item: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        if self.eat(close) {
            return Ok(());
        }
        loop {
            item(self)?;
            if self.eat(close) {
                return Ok(());
            }
            if !self.eat(Token::Comma) {
                return Err(self.expected(&format!("`,` or {}", close.describe())));
            }
        }
    }

    fn list<T>(&mut self, close: Token, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = Vec::new();
        self.each(close, |parser| item(parser).map(|item| items.push(item)))?;
        Ok(items)
    }

    fn parenthesised<T>(&mut self, inner: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.expect(Token::OpenParen)?;
        let value = inner(self)?;
        self.expect(Token::CloseParen)?;
        Ok(value)
    }

    /// Every recursion goes through here, which keeps the stack small.
    fn nested<T>(&mut self, inner: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == MAX_NESTING {
            return Err(Diagnostic::error(self.span, format!("nested more than {MAX_NESTING} levels deep")));
        }
        self.depth += 1;
        let value = inner(self);
        self.depth -= 1;
        value
    }

    fn type_name(&self, ty: Type) -> String {
        self.module.describe_type(ty)
    }
}

/// What quoted text stands for, if that is nothing but digits.
fn spelled_digits(quoted: &str) -> Option<String> {
    if !quoted.starts_with(|c: char| c.is_ascii_digit() || c == '\\') {
        return None;
    }
    let bytes = unescape(quoted);
    bytes.iter().all(u8::is_ascii_digit).then(|| escape(&bytes))
}
