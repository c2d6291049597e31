//! The tokens of LLVM IR. Written out, because this is the hottest loop of all, and a generated one was slower.

use core::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// A block's label or a metadata field's name, with its colon.
    Label,
    Word,
    /// `%x` or `%"x"`
    Local,
    /// `@x`
    Global,
    /// `$x`
    Comdat,
    /// `!x`
    MetadataName,
    /// `!0`
    MetadataNumber,
    /// `#0`
    AttributeGroup,
    /// `#dbg_value`
    DebugRecord,
    String,
    Integer,
    Float,
    Ellipsis,
    Bang,
    Equals,
    Comma,
    Star,
    Bar,
    OpenParen,
    CloseParen,
    OpenBracket,
    CloseBracket,
    OpenBrace,
    CloseBrace,
    Less,
    Greater,
    /// One character that starts no token.
    Invalid,
    End,
}

impl Token {
    /// How an error names a token that should have been there.
    pub fn describe(self) -> &'static str {
        match self {
            Self::Label => "a label",
            Self::Word => "a keyword",
            Self::Local => "a `%` name",
            Self::Global => "an `@` name",
            Self::Comdat => "a `$` name",
            Self::MetadataName | Self::MetadataNumber | Self::Bang => "metadata",
            Self::AttributeGroup => "an attribute group",
            Self::DebugRecord => "a debug record",
            Self::String => "a string",
            Self::Integer => "an integer",
            Self::Float => "a floating-point number",
            Self::Ellipsis => "`...`",
            Self::Equals => "`=`",
            Self::Comma => "`,`",
            Self::Star => "`*`",
            Self::Bar => "`|`",
            Self::OpenParen => "`(`",
            Self::CloseParen => "`)`",
            Self::OpenBracket => "`[`",
            Self::CloseBracket => "`]`",
            Self::OpenBrace => "`{`",
            Self::CloseBrace => "`}`",
            Self::Less => "`<`",
            Self::Greater => "`>`",
            Self::Invalid => "valid text",
            Self::End => "the end of the input",
        }
    }
}

// The classes of a byte, as bits.
const DIGIT: u8 = 1;
const HEX_DIGIT: u8 = 2;
const IN_WORD: u8 = 4;
const IN_NAME: u8 = 8;
const IN_METADATA_NAME: u8 = 16;
const IN_RECORD_NAME: u8 = 32;
const BLANK: u8 = 64;

const CLASSES: [u8; 256] = {
    const WORDLIKE: u8 = IN_WORD | IN_NAME | IN_METADATA_NAME;
    let mut classes = [0; 256];
    let mut byte = 0;
    while byte < 128u8 {
        classes[byte as usize] = match byte {
            b'0'..=b'9' => WORDLIKE | HEX_DIGIT | DIGIT,
            b'a'..=b'f' => WORDLIKE | HEX_DIGIT | IN_RECORD_NAME,
            b'g'..=b'z' | b'_' => WORDLIKE | IN_RECORD_NAME,
            b'A'..=b'F' => WORDLIKE | HEX_DIGIT,
            b'G'..=b'Z' => WORDLIKE,
            b'-' | b'$' | b'.' => IN_NAME | IN_METADATA_NAME,
            b'\\' => IN_METADATA_NAME,
            b' ' | b'\t' | b'\r' | b'\n' | b'\x0C' => BLANK,
            _ => 0,
        };
        byte += 1;
    }
    classes
};

/// These slip into pasted text: no-break spaces, a zero-width one and the byte-order mark.
const ODD_BLANKS: [char; 4] = ['\u{A0}', '\u{202F}', '\u{200B}', '\u{FEFF}'];

#[derive(Clone)]
pub struct Lexer<'a> {
    source: &'a str,
    /// Of the latest token.
    start: usize,
    end: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { source, start: 0, end: 0 }
    }

    pub fn source(&self) -> &'a str {
        self.source
    }

    pub fn span(&self) -> Range<usize> {
        self.start..self.end
    }

    #[inline]
    pub fn slice(&self) -> &'a str {
        &self.source[self.span()]
    }

    pub fn remainder(&self) -> &'a str {
        &self.source[self.end..]
    }

    /// Makes the latest token so many bytes longer.
    pub fn bump(&mut self, bytes: usize) {
        self.end += bytes;
    }

    /// The longest token that comes next.
    pub fn advance(&mut self) -> Token {
        let mut at = self.end + usize::from(self.byte(self.end) == b' ');
        loop {
            self.start = at;
            self.end = at + 1;
            return match self.byte(at) {
                b'a'..=b'z' | b'A'..=b'Z' | b'_' => self.word(),
                b'0'..=b'9' => self.number(),
                b'%' => self.name(Token::Local),
                b'@' => self.name(Token::Global),
                b'!' => self.metadata(),
                b',' => Token::Comma,
                b'=' => Token::Equals,
                b'*' => Token::Star,
                b'|' => Token::Bar,
                b'(' => Token::OpenParen,
                b')' => Token::CloseParen,
                b'[' => Token::OpenBracket,
                b']' => Token::CloseBracket,
                b'{' => Token::OpenBrace,
                b'}' => Token::CloseBrace,
                b'<' => Token::Less,
                b'>' => Token::Greater,
                b' ' | b'\t' | b'\r' | b'\n' | b'\x0C' => {
                    at = self.run(at + 1, BLANK);
                    continue;
                }
                _ => self.rare_token(),
            };
        }
    }

    /// Kept apart, so that the common tokens need no stack frame.
    #[inline(never)]
    fn rare_token(&mut self) -> Token {
        let mut at = self.start;
        while let Some(end) = self.end_of_skipped(at) {
            at = self.run(end, BLANK);
        }
        if at > self.start {
            // What comes next is no comment, so this recurses once.
            self.end = at;
            return self.advance();
        }
        match self.source.as_bytes().get(at) {
            None => self.take(Token::End, at),
            Some(b'-' | b'+') => self.other_number(),
            Some(b'$') => self.label().unwrap_or_else(|| self.name(Token::Comdat)),
            Some(b'.') => self.label().unwrap_or_else(|| self.ellipsis()),
            Some(b'#') => self.group_or_record(),
            Some(b'"') => self.string(),
            Some(_) => self.take(Token::Invalid, self.source.ceil_char_boundary(at + 1)),
        }
    }

    /// 0 past the end.
    fn byte(&self, at: usize) -> u8 {
        self.source.as_bytes().get(at).copied().unwrap_or(0)
    }

    fn is(&self, at: usize, class: u8) -> bool {
        CLASSES[usize::from(self.byte(at))] & class != 0
    }

    /// The end of the bytes of a class that start at `at`.
    #[inline(always)]
    fn run(&self, mut at: usize, class: u8) -> usize {
        // Eight at a time need only one test of the bounds.
        while let Some(chunk) = self.source.as_bytes().get(at..).and_then(<[u8]>::first_chunk::<8>) {
            if let Some(length) = chunk.iter().position(|&byte| CLASSES[usize::from(byte)] & class == 0) {
                return at + length;
            }
            at += 8;
        }
        while self.is(at, class) {
            at += 1;
        }
        at
    }

    fn take(&mut self, token: Token, end: usize) -> Token {
        self.end = end;
        token
    }

    /// Of a comment, a line of a summary, a terminal's colour code or an odd blank.
    fn end_of_skipped(&self, at: usize) -> Option<usize> {
        let rest = &self.source[at..];
        let line_end = || at + memchr::memchr2(b'\r', b'\n', rest.as_bytes()).unwrap_or(rest.len());
        let after = match rest.as_bytes() {
            [b';', ..] => return Some(line_end()),
            [b'^', b'0'..=b'9', ..] => return self.source[self.run(at + 1, DIGIT)..].starts_with(" = ").then(line_end),
            [b'/', b'*', ..] => rest[2..].split_once("*/")?.1,
            [b'\x1B', b'[', ..] => {
                rest[2..].trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').strip_prefix('m')?
            }
            _ => rest.strip_prefix(ODD_BLANKS)?,
        };
        Some(self.source.len() - after.len())
    }

    /// Any name is a label if a colon follows it.
    #[inline(never)]
    fn label(&mut self) -> Option<Token> {
        let end = self.run(self.end, IN_NAME);
        (self.byte(end) == b':').then(|| self.take(Token::Label, end + 1))
    }

    #[inline]
    fn word(&mut self) -> Token {
        self.end = self.run(self.end, IN_WORD);
        match self.byte(self.end) {
            b':' => self.take(Token::Label, self.end + 1),
            b'.' | b'-' | b'$' => self.label_or_word(),
            _ => Token::Word,
        }
    }

    #[inline(never)]
    fn label_or_word(&mut self) -> Token {
        self.label().unwrap_or(Token::Word)
    }

    #[inline]
    fn number(&mut self) -> Token {
        let end = self.run(self.end, DIGIT);
        if self.is(end, IN_NAME) || self.byte(end) == b':' {
            self.other_number()
        } else {
            self.take(Token::Integer, end)
        }
    }

    #[inline(never)]
    fn other_number(&mut self) -> Token {
        let first = self.byte(self.start);
        let digits = self.start + usize::from(!first.is_ascii_digit());
        let whole_end = self.run(digits, DIGIT);
        if first != b'+' {
            self.end = whole_end;
            if let Some(label) = self.label() {
                return label;
            }
        }
        if whole_end == digits {
            return Token::Invalid;
        }
        match self.byte(whole_end) {
            b'.' => self.take(Token::Float, self.end_of_exponent(self.run(whole_end + 1, DIGIT))),
            b'x' if self.slice() == "0" => self.hexadecimal_float().unwrap_or(Token::Integer),
            _ if first == b'+' => Token::Invalid,
            _ => Token::Integer,
        }
    }

    /// `at` itself if no exponent starts there.
    fn end_of_exponent(&self, at: usize) -> usize {
        let digits = at + 1 + usize::from(matches!(self.byte(at + 1), b'+' | b'-'));
        if matches!(self.byte(at), b'e' | b'E') && self.is(digits, DIGIT) { self.run(digits, DIGIT) } else { at }
    }

    /// A letter after the `0x` names a format other than `double`.
    fn hexadecimal_float(&mut self) -> Option<Token> {
        let after_x = self.start + 2;
        let digits = after_x + usize::from(matches!(self.byte(after_x), b'K' | b'L' | b'M' | b'H' | b'R'));
        self.is(digits, HEX_DIGIT).then(|| self.take(Token::Float, self.run(digits, HEX_DIGIT)))
    }

    /// After its sigil.
    #[inline]
    fn name(&mut self, token: Token) -> Token {
        if self.is(self.end, IN_NAME) {
            return self.take(token, self.run(self.end + 1, IN_NAME));
        }
        self.quoted_name(token)
    }

    #[inline(never)]
    fn quoted_name(&mut self, token: Token) -> Token {
        self.end_of_quoted(self.end).map_or(Token::Invalid, |end| self.take(token, end))
    }

    fn end_of_quoted(&self, at: usize) -> Option<usize> {
        let inside = self.source.as_bytes()[at..].strip_prefix(b"\"")?;
        Some(at + memchr::memchr(b'"', inside)? + 2)
    }

    fn string(&mut self) -> Token {
        match self.end_of_quoted(self.start) {
            Some(end) if self.byte(end) == b':' => self.take(Token::Label, end + 1),
            Some(end) => self.take(Token::String, end),
            None => Token::Invalid,
        }
    }

    fn metadata(&mut self) -> Token {
        if self.is(self.end, DIGIT) {
            self.take(Token::MetadataNumber, self.run(self.end + 1, DIGIT))
        } else if self.is(self.end, IN_METADATA_NAME) {
            self.take(Token::MetadataName, self.run(self.end + 1, IN_METADATA_NAME))
        } else {
            Token::Bang
        }
    }

    fn group_or_record(&mut self) -> Token {
        let kind = self.start + "#dbg_".len();
        if self.is(self.end, DIGIT) {
            self.take(Token::AttributeGroup, self.run(self.end, DIGIT))
        } else if self.remainder().starts_with("dbg_") && self.is(kind, IN_RECORD_NAME) {
            self.take(Token::DebugRecord, self.run(kind, IN_RECORD_NAME))
        } else {
            Token::Invalid
        }
    }

    fn ellipsis(&mut self) -> Token {
        if self.remainder().starts_with("..") { self.take(Token::Ellipsis, self.end + 2) } else { Token::Invalid }
    }
}

impl Iterator for Lexer<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        Some(self.advance()).filter(|&token| token != Token::End)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::prelude::*;

    fn tokens(text: &str) -> String {
        let mut lexer = Lexer::new(text);
        let mut shown = Vec::new();
        while let Some(token) = lexer.next() {
            shown.push(format!("{token:?} {}", lexer.slice()));
        }
        shown.join(" | ")
    }

    #[test]
    fn a_colon_makes_a_label_of_any_name() {
        assert_eq!(
            tokens(r#"a.b: -1: $c: .d: "e f": a.5"#),
            r#"Label a.b: | Label -1: | Label $c: | Label .d: | Label "e f": | Word a | Invalid . | Integer 5"#
        );
    }

    #[test]
    fn a_number_ends_where_it_stops_making_sense() {
        assert_eq!(
            tokens("-12 +1.5e-3 2.e 0xK1F 0xK 10x1 +1"),
            "Integer -12 | Float +1.5e-3 | Float 2. | Word e | Float 0xK1F | Integer 0 | Word xK | Integer 10 | Word x1 \
             | Invalid + | Integer 1"
        );
    }

    #[test]
    fn sigils_need_something_after_them() {
        assert_eq!(
            tokens(r#"%"a b" @1 $x !0a !a\5C !{ #7 #dbg_value ... % # é "open"#),
            "Local %\"a b\" | Global @1 | Comdat $x | MetadataNumber !0 | Word a | MetadataName !a\\5C | Bang ! \
             | OpenBrace { | AttributeGroup #7 | DebugRecord #dbg_value | Ellipsis ... | Invalid % | Invalid # \
             | Invalid é | Invalid \" | Word open"
        );
    }

    #[test]
    fn comments_and_what_a_paste_brings_are_skipped() {
        assert_eq!(
            tokens("\u{FEFF}a ; b\rc\u{A0}/* d\n**/\x1B[1;32me\n^0 = f\ng /*"),
            "Word a | Word c | Word e | Word g | Invalid / | Star *"
        );
    }
}
