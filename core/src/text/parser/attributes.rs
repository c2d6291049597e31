use smallvec::SmallVec;

use super::constants::{flag_named, is_constant_keyword};
use super::types::is_type_keyword;
use super::{Parser, Token};
use crate::ir::{
    Attr, AttrRule, AttrSet, AttrValue, BinaryOp, CallConv, CastOp, FloatPredicate, IntPredicate, Linkage, Ordering,
    RmwOp, UnnamedAddr, Visibility,
};
use crate::prelude::*;
use crate::source::{Diagnostic, Result};

/// Where an attribute list stands, which decides what may end it.
#[derive(Clone, Copy, PartialEq)]
pub enum Site {
    Value,
    /// After a function's or a call's parameters, where `align` is not an attribute and `#0` is.
    Function,
    /// Inside `attributes #0 = { }`.
    Group,
}

#[rustfmt::skip]
const KEYWORDS: &[&str] = &[
    "ret", "br", "switch", "indirectbr", "invoke", "callbr", "resume", "unreachable", "catchswitch", "catchret",
    "cleanupret", "catchpad", "cleanuppad", "landingpad", "fneg", "icmp", "fcmp", "select", "phi", "freeze", "alloca",
    "load", "store", "fence", "cmpxchg", "atomicrmw", "getelementptr", "extractvalue", "insertvalue",
    "extractelement", "insertelement", "shufflevector", "va_arg", "call", "tail", "musttail", "notail", "to", "unwind",
    "within", "from", "caller", "cleanup", "catch", "filter", "atomic", "syncscope", "addrspace", "inrange", "x",
    "vscale", "define", "declare", "attributes", "source_filename", "module", "uselistorder", "uselistorder_bb",
    "section", "partition", "comdat", "gc", "prefix", "prologue", "personality", "global", "constant", "alias",
    "ifunc", "type", "opaque", "distinct", "dso_local", "dso_preemptable", "thread_local", "sideeffect", "cc",
];

/// Whether a word already means something, and so is not an attribute from a newer LLVM.
fn is_reserved(word: &str) -> bool {
    is_type_keyword(word)
        || is_constant_keyword(word)
        || KEYWORDS.contains(&word)
        || is_convention(word)
        || flag_named(word).is_some()
        || word.starts_with("DW_")
        || word.parse::<BinaryOp>().is_ok()
        || word.parse::<CastOp>().is_ok()
        || word.parse::<IntPredicate>().is_ok()
        || word.parse::<FloatPredicate>().is_ok()
        || word.parse::<Ordering>().is_ok()
        || word.parse::<RmwOp>().is_ok()
        || word.parse::<Linkage>().is_ok()
        || word.parse::<Visibility>().is_ok()
        || word.parse::<UnnamedAddr>().is_ok()
}

fn is_convention(word: &str) -> bool {
    const TARGET_PREFIXES: [&str; 9] =
        ["aarch64_", "amdgpu_", "ptx_", "spir_", "riscv_", "intel_", "cc", "ghc", "hhvm"];
    word.ends_with("cc") || (word.len() > 2 && TARGET_PREFIXES.iter().any(|prefix| word.starts_with(prefix)))
}

impl Parser<'_> {
    pub(super) fn convention(&mut self) -> Result<CallConv> {
        let start = self.span;
        if !is_convention(self.word()) || AttrRule::of(self.text).is_some() {
            return Ok(CallConv::C);
        }
        if self.advance() == "cc" {
            self.number::<u16>()?;
        }
        Ok(CallConv(self.verbatim_from(start)))
    }

    pub(super) fn attributes(&mut self, site: Site) -> Result<AttrSet> {
        let mut attrs = SmallVec::<[Attr; 8]>::new();
        loop {
            attrs.push(match self.token {
                Token::String => {
                    let key = self.string()?;
                    Attr { key, value: AttrValue::String(self.eat(Token::Equals).then(|| self.string()).transpose()?) }
                }
                Token::AttributeGroup if site == Site::Function => {
                    self.first_group_use.get_or_insert(self.span);
                    let number = self.marked_number(Token::AttributeGroup)?;
                    Attr { key: self.module.names.intern("#"), value: AttrValue::Group(number) }
                }
                Token::Word if self.is_attribute(site) => self.keyword_attribute()?,
                _ => return Ok(self.module.attrs.set(&attrs)),
            });
        }
    }

    /// A few lists stand on nearly all arguments, and are a quarter of the tokens of C++. One that reaches up to the
    /// name of its value is read once, and then known by its text.
    pub(super) fn argument_attributes(&mut self) -> Result<AttrSet> {
        const LONGEST_LIST: usize = 96;
        if self.token != Token::Word {
            return self.attributes(Site::Value);
        }
        let start = self.span.start as usize;
        let first = self.text;
        let rest = &self.lexer.source()[start..];
        let Some(length) = memchr::memchr2(b'%', b'@', &rest.as_bytes()[..rest.len().min(LONGEST_LIST)]) else {
            return self.attributes(Site::Value);
        };
        let text = rest[..length].trim_ascii_end();
        if let Some(&set) = self.attribute_lists.get(text) {
            self.lexer.bump(length - first.len());
            self.span.end = (start + text.len()) as u32;
            self.advance();
            return Ok(set);
        }
        let set = self.attributes(Site::Value)?;
        // Whether an unknown word is an attribute depends on what precedes it.
        if self.previous_end as usize == start + text.len() && AttrRule::of(first).is_some() {
            self.attribute_lists.insert(text, set);
        }
        Ok(set)
    }

    fn is_attribute(&self, site: Site) -> bool {
        match self.text {
            "align" => site != Site::Function,
            "ptr" | "void" | "i32" | "i64" | "to" => false,
            word if AttrRule::of(word).is_some() => true,
            // On a new line, an unknown word is more likely a misspelt instruction.
            word => (site == Site::Group || !self.is_on_new_line()) && !is_reserved(word),
        }
    }

    fn keyword_attribute(&mut self) -> Result<Attr> {
        let word = self.advance();
        let value = match word {
            "nocapture" => {
                let none = self.module.names.intern("none");
                return Ok(Attr { key: self.module.names.intern("captures"), value: AttrValue::Text(none) });
            }
            "align" | "alignstack" if self.token != Token::OpenParen => {
                self.eat(Token::Equals);
                AttrValue::Int(self.alignment()?.bytes())
            }
            "align" | "alignstack" => AttrValue::Int(self.parenthesised(Self::alignment)?.bytes()),
            "dereferenceable" | "dereferenceable_or_null" => AttrValue::Int(self.parenthesised(Self::number)?),
            "byval" | "byref" | "sret" | "inalloca" | "preallocated" | "elementtype" => {
                AttrValue::Type(self.parenthesised(Self::ty)?)
            }
            "range" | "initializes" | "captures" | "memory" => self.attribute_text(word)?,
            _ if self.token == Token::OpenParen => self.attribute_text(word)?,
            _ => AttrValue::Flag,
        };
        Ok(Attr { key: self.module.names.intern(word), value })
    }

    fn attribute_text(&mut self, attribute: &str) -> Result<AttrValue> {
        self.expect(Token::OpenParen)?;
        let start = self.span;
        match attribute {
            "range" => self.range_bounds()?,
            "initializes" => self.initialized_ranges()?,
            "captures" => self.words_from(&["none", "address", "address_is_null", "provenance", "read_provenance"])?,
            "memory" => self.words_from(&["none", "read", "write", "readwrite"])?,
            _ => self.balanced_tokens()?,
        }
        let text = self.verbatim_from(start);
        self.expect(Token::CloseParen)?;
        Ok(AttrValue::Text(text))
    }

    fn range_bounds(&mut self) -> Result<()> {
        let start = self.span;
        let ty = self.ty()?;
        let low = self.constant(ty)?;
        self.expect(Token::Comma)?;
        if self.constant(ty)? == low && self.module.as_uint(low) != Some(0) {
            return Err(Diagnostic::error(self.span_from(start), "a range's bounds must differ"));
        }
        Ok(())
    }

    fn initialized_ranges(&mut self) -> Result<()> {
        let mut reached = i64::MIN;
        loop {
            let start = self.span;
            self.expect(Token::OpenParen)?;
            match self.list(Token::CloseParen, Self::number::<i64>)?[..] {
                [low, high] if reached < low && low < high => reached = high,
                _ => return Err(Diagnostic::error(self.span_from(start), "expected byte ranges in increasing order")),
            }
            if !self.eat(Token::Comma) {
                return Ok(());
            }
        }
    }

    /// `a, place: b`
    fn words_from(&mut self, vocabulary: &[&str]) -> Result<()> {
        loop {
            self.eat(Token::Label);
            if !vocabulary.contains(&self.word()) {
                return Err(self.expected(&format!("one of {}", vocabulary.join(", "))));
            }
            self.advance();
            if !self.eat(Token::Comma) {
                return Ok(());
            }
        }
    }

    /// Skips to the `)` that closes the current list.
    fn balanced_tokens(&mut self) -> Result<()> {
        let mut depth = 0u32;
        loop {
            match self.token {
                Token::CloseParen if depth == 0 => return Ok(()),
                Token::CloseParen => depth -= 1,
                Token::OpenParen => depth += 1,
                Token::End | Token::Invalid | Token::Local | Token::Global => return Err(self.expected("`)`")),
                _ => {}
            }
            self.advance();
        }
    }

    /// `attributes #0 = { ... }`
    pub(super) fn attribute_group(&mut self) -> Result<()> {
        self.expect_word("attributes")?;
        let number = self.marked_number(Token::AttributeGroup)?;
        self.expect(Token::Equals)?;
        self.expect(Token::OpenBrace)?;
        let set = self.attributes(Site::Group)?;
        self.expect(Token::CloseBrace)?;
        self.attribute_groups.insert(number, set);
        Ok(())
    }
}
