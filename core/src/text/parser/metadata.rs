use smallvec::SmallVec;

use super::{Mention, Parser, Token};
use crate::ir::{
    Attachments, DebugKind, DebugRecord, InstData, Md, MdField, MdNode, MdValue, Name, Op, Operands, Type,
};
use crate::prelude::*;
use crate::source::{Diagnostic, Result};

const PAGE: usize = 8;

/// The nodes by their `!number`. Numbers that are close are mentioned close together, so they share a page.
#[derive(Default)]
pub struct Numbered {
    pages: IndexMap<u32, [Option<Mention<Md>>; PAGE]>,
    /// One more than the largest number.
    pub end: u32,
}

impl Numbered {
    fn slot(&mut self, number: u32) -> &mut Option<Mention<Md>> {
        self.end = self.end.max(number + 1);
        &mut self.pages.entry(number / PAGE as u32).or_insert_with(|| [None; PAGE])[number as usize % PAGE]
    }

    /// In the order of their first uses.
    pub(super) fn undefined(&self) -> Vec<Mention<Md>> {
        let mut undefined: Vec<_> =
            self.pages.values().flatten().flatten().filter(|it| !it.is_defined).copied().collect();
        undefined.order_by_key(|mention| mention.handle);
        undefined
    }
}

impl Parser<'_> {
    /// `!0 = ...`
    pub(super) fn metadata_definition(&mut self) -> Result<()> {
        let span = self.span;
        let mention = self.mention_node()?;
        let md = mention.handle;
        if core::mem::replace(&mut mention.is_defined, true) {
            return Err(Diagnostic::error(span, "this metadata node is already defined"));
        }
        self.expect(Token::Equals)?;
        let distinct = self.eat_word("distinct");
        let node = self.node_contents()?;
        self.module.metadata.define(md, MdNode { distinct, ..node });
        Ok(())
    }

    /// `!name = !{!0, !1}`
    pub(super) fn named_metadata(&mut self) -> Result<()> {
        let name = self.metadata_name()?;
        for token in [Token::Equals, Token::Bang, Token::OpenBrace] {
            self.expect(token)?;
        }
        let nodes = self.list(Token::CloseBrace, Self::node)?;
        if !self.is_further_part || self.module.names[name] == *"llvm.dbg.cu" {
            self.module.metadata.named.entry(name).or_default().extend(nodes);
        }
        Ok(())
    }

    fn metadata_name(&mut self) -> Result<Name> {
        let text = self.expect(Token::MetadataName)?;
        Ok(self.module.names.intern(&text[1..]))
    }

    fn mention_node(&mut self) -> Result<&mut Mention<Md>> {
        let span = self.span;
        let number = self.marked_number(Token::MetadataNumber)?;
        Ok(self.nodes.slot(number).get_or_insert_with(|| Mention::new(self.module.metadata.reserve(number), span)))
    }

    /// `!0`, or a node written out in place.
    fn node(&mut self) -> Result<Md> {
        if self.token == Token::MetadataNumber {
            return Ok(self.mention_node()?.handle);
        }
        let node = self.nested(Self::node_contents)?;
        Ok(self.module.metadata.add_inline(node))
    }

    fn node_contents(&mut self) -> Result<MdNode> {
        let kind = (!self.eat(Token::Bang)).then(|| self.metadata_name()).transpose()?;
        let (open, close) =
            if kind.is_some() { (Token::OpenParen, Token::CloseParen) } else { (Token::OpenBrace, Token::CloseBrace) };
        self.expect(open)?;
        let first = self.fields.len();
        self.each(close, |parser| {
            let key =
                (kind.is_some() && parser.token == Token::Label).then(|| parser.name(Token::Label)).transpose()?;
            let value = if kind.is_some() { parser.field_value()? } else { parser.metadata_value()? };
            parser.fields.push(MdField { key, value });
            Ok(())
        })?;
        let fields = self.fields[first..].into();
        self.fields.truncate(first);
        Ok(MdNode { kind, distinct: false, fields })
    }

    /// An element of a tuple, or an intrinsic's `metadata` argument.
    pub(super) fn metadata_value(&mut self) -> Result<MdValue> {
        match self.token {
            Token::Word if self.text == "null" => self.expect(Token::Word).map(|_| MdValue::Null),
            Token::Bang if self.peek().0 == Token::String => {
                self.advance();
                Ok(MdValue::String(self.string()?))
            }
            Token::Bang | Token::MetadataNumber | Token::MetadataName => Ok(MdValue::Node(self.node()?)),
            _ => Ok(MdValue::Const(self.typed_constant()?)),
        }
    }

    fn field_value(&mut self) -> Result<MdValue> {
        let start = self.span;
        match self.token {
            Token::String => return Ok(MdValue::String(self.string()?)),
            Token::Integer => {
                if let (Ok(value), false) = (self.advance().parse(), self.token == Token::Bar) {
                    return Ok(MdValue::Int(value));
                }
            }
            Token::Word if self.text != "null" && !super::types::is_type_keyword(self.text) => _ = self.advance(),
            // The operands of a GenericDINode.
            Token::OpenBrace => return Err(Diagnostic::unsupported(start, "a generic debug info node")),
            _ => return self.metadata_value(),
        }
        while self.eat(Token::Bar) {
            if !self.eat(Token::Integer) {
                self.expect(Token::Word)?;
            }
        }
        Ok(MdValue::Word(self.verbatim_from(start)))
    }

    /// `!kind !0`
    pub(super) fn attachment(&mut self) -> Result<(Name, Md)> {
        Ok((self.metadata_name()?, self.node()?))
    }

    /// A function's attachments, which have no commas.
    pub(super) fn function_attachments(&mut self) -> Result<Attachments> {
        let mut pairs = Vec::new();
        while self.token == Token::MetadataName {
            pairs.push(self.attachment()?);
        }
        Ok(self.module.metadata.attachments(&pairs))
    }

    pub(super) fn instruction_attachments(&mut self, inst: &mut InstData) -> Result<()> {
        let mut pairs = SmallVec::<[_; 4]>::new();
        while self.eat(Token::Comma) {
            if self.text == "!dbg" {
                self.advance();
                inst.location = Some(self.node()?);
            } else {
                pairs.push(self.attachment()?);
            }
        }
        inst.attachments = self.module.metadata.attachments(&pairs);
        Ok(())
    }

    /// `#dbg_value(...)`
    pub(super) fn debug_record(&mut self) -> Result<InstData> {
        let kind = &self.expect(Token::DebugRecord)?["#dbg_".len()..];
        self.parenthesised(|parser| {
            let mut record = parser.debug_operands(kind)?;
            parser.expect(Token::Comma)?;
            record.location = Some(parser.node()?);
            Ok(record)
        })
    }

    /// What a debug record and a call of `llvm.dbg.*` have in common.
    pub(super) fn debug_operands(&mut self, kind_name: &str) -> Result<InstData> {
        let start = self.span;
        let mut args = Operands::new();
        let record = if kind_name == "label" {
            self.eat_word("metadata");
            DebugRecord { kind: DebugKind::Label, variable: self.node()?, expression: None, is_list: false }
        } else {
            let is_list = self.debug_location(&mut args)?;
            let variable = self.next_debug_node()?;
            let mut expression = self.next_debug_node()?;
            let kind = match kind_name {
                "declare" => DebugKind::Declare,
                "declare_value" => DebugKind::DeclareValue,
                "value" => DebugKind::Value,
                "addr" => {
                    expression = self.with_deref(expression);
                    DebugKind::Value
                }
                "assign" => self.assignment_operands(&mut args)?,
                _ => return Err(Diagnostic::unsupported(start, format!("the debug record `{kind_name}`"))),
            };
            DebugRecord { kind, variable, expression: Some(expression), is_list }
        };
        Ok(InstData::new(Op::Debug(record), Type::VOID, &args))
    }

    fn assignment_operands(&mut self, args: &mut Operands) -> Result<DebugKind> {
        let id = self.next_debug_node()?;
        let value_count = args.len();
        self.expect(Token::Comma)?;
        self.debug_location(args)?;
        args.resize(value_count + 1, self.module.poison(Type::PTR).into());
        Ok(DebugKind::Assign { id, address_expression: self.next_debug_node()? })
    }

    fn next_debug_node(&mut self) -> Result<Md> {
        self.expect(Token::Comma)?;
        self.eat_word("metadata");
        self.node()
    }

    /// Adds a value, a list of values or, for `!{}`, none. Says whether it was a list.
    fn debug_location(&mut self, args: &mut Operands) -> Result<bool> {
        self.eat_word("metadata");
        let is_list = self.text == "!DIArgList";
        if is_list {
            self.advance();
            self.expect(Token::OpenParen)?;
            args.extend(self.list(Token::CloseParen, Self::typed_value)?);
        } else if matches!(self.token, Token::Bang | Token::MetadataNumber) {
            self.node()?;
        } else {
            args.push(self.typed_value()?);
        }
        Ok(is_list)
    }

    /// The old `llvm.dbg.addr` is a value record that loads from its location.
    fn with_deref(&mut self, expression: Md) -> Md {
        let [deref, fragment] =
            ["DW_OP_deref", "DW_OP_LLVM_fragment"].map(|op| MdValue::Word(self.module.names.intern(op)));
        let mut fields = self.module.metadata[expression].fields.to_vec();
        let at = fields.iter().position(|field| field.value == fragment).unwrap_or(fields.len());
        fields.insert(at, MdField { key: None, value: deref });
        let kind = Some(self.module.names.intern("DIExpression"));
        self.module.metadata.add_inline(MdNode { kind, distinct: false, fields: fields.into() })
    }
}
