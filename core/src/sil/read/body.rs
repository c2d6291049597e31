//! Reads a function's body: cuts it into labels and instructions, and resolves their names.

use super::cursor::Cursor;
use super::instruction;
use super::lexer::{Kind, Token, span_of, spell};
use crate::prelude::*;
use crate::sil::function::{Block, BlockData, Definition, Function, Value, ValueData};
use crate::sil::ownership::Ownership;
use crate::sil::table::{ResultType, Table};
use crate::source::{Diagnostic, Result, Span};

/// Words that go on with the instruction of the line before.
const CONTINUING_WORDS: &[&str] = &[
    "case",
    "default",
    "to",
    "normal",
    "error",
    "resume",
    "on",
    "from",
    "as",
    "in",
    "for",
    "loc",
    "scope",
    "forwarding",
];

enum Statement<'t, 'a> {
    Label(&'t [Token<'a>]),
    Instruction(&'t [Token<'a>]),
}

pub struct Names<'f, 'a> {
    pub function: &'f mut Function,
    pub table: &'f Table,
    pub blocks: HashMap<&'a str, Block>,
    values: HashMap<&'a str, Value>,
}

pub fn read(tokens: &[Token<'_>], function: &mut Function, table: &Table) -> Result<()> {
    let mut cursor = Cursor::new(tokens);
    while cursor.text() == "[" {
        let start = cursor.at;
        cursor.group()?;
        function.effects.push((spell(cursor.since(start)), span_of(cursor.since(start))));
    }
    let statements = statements(cursor)?;
    let mut names = Names { function, table, blocks: HashMap::default(), values: HashMap::default() };
    if let Some(Statement::Instruction(first)) = statements.first() {
        names.add_block(span_of(first));
    }
    let mut current = names.function.layout.first().copied();
    for statement in &statements {
        if let Statement::Label(label) = statement {
            let block = names.add_block(span_of(label));
            if names.blocks.insert(label[0].text, block).is_some() {
                return Err(Diagnostic::error(
                    label[0].span,
                    format!("the block `{}` is defined twice", label[0].text),
                ));
            }
        }
    }
    for (index, statement) in statements.iter().enumerate() {
        match (statement, current) {
            (Statement::Label(label), _) => current = Some(names.read_label(label)?),
            (Statement::Instruction(tokens), Some(block)) => {
                let is_last = !matches!(statements.get(index + 1), Some(Statement::Instruction(_)));
                let inst = instruction::read(tokens, &mut names)?;
                names.function[block].insts.push(inst);
                let data = &names.function[inst];
                if data.is_terminator() && !is_last {
                    return Err(Diagnostic::error(
                        data.span,
                        format!("`{}` ends its block, but more instructions follow", data.opcode),
                    ));
                }
            }
            (Statement::Instruction(_), None) => unreachable!("a body that starts without a label was given a block"),
        }
    }
    names.check_complete()
}

fn statements<'t, 'a>(mut cursor: Cursor<'t, 'a>) -> Result<Vec<Statement<'t, 'a>>> {
    let mut statements = Vec::new();
    while cursor.peek().is_some() {
        let start = cursor.at;
        if let Some(after) = after_label(cursor) {
            cursor = after;
            statements.push(Statement::Label(cursor.since(start)));
            continue;
        }
        while cursor.peek().is_some() && (cursor.at == start || !starts_statement(cursor)) {
            cursor.skip()?;
        }
        statements.push(Statement::Instruction(cursor.since(start)));
    }
    Ok(statements)
}

/// The position after `name:` or `name(arguments):`.
fn after_label<'t, 'a>(mut cursor: Cursor<'t, 'a>) -> Option<Cursor<'t, 'a>> {
    cursor.is_at(Kind::Word).then(|| cursor.bump())?;
    if cursor.text() == "(" {
        cursor.group().ok()?;
    }
    (cursor.eat(":") && !matches!(cursor.text(), "$" | "@owned" | "@guaranteed")).then_some(cursor)
}

fn starts_statement(mut cursor: Cursor<'_, '_>) -> bool {
    let Some(token) = cursor.peek().filter(|token| token.starts_line) else { return false };
    let is_awaited = cursor.previous().is_some_and(|previous| matches!(previous.text, "," | ":" | "=" | "->"));
    match token.kind {
        Kind::Value => cursor.ahead(1) == "=",
        Kind::Word => !is_awaited && (after_label(cursor).is_some() || !CONTINUING_WORDS.contains(&token.text)),
        _ => token.text == "(" && cursor.group().is_ok() && cursor.text() == "=",
    }
}

impl<'a> Names<'_, 'a> {
    fn add_block(&mut self, span: Span) -> Block {
        let block = self.function.blocks.push(BlockData { span, ..BlockData::default() });
        self.function.layout.push(block);
        block
    }

    /// A value that is used before its definition stays `Undef`, with the span of its first use, until then.
    pub fn value(&mut self, token: &Token<'a>) -> Value {
        let name = (token.kind == Kind::Value).then(|| token.text.into());
        let create =
            || self.function.values.push(ValueData { name, ..ValueData::new(Definition::Undef, None, token.span) });
        if token.kind == Kind::Value { *self.values.entry(token.text).or_insert_with(create) } else { create() }
    }

    pub fn define(&mut self, token: &Token<'a>, definition: Definition) -> Result<Value> {
        let value = self.value(token);
        let data = &mut self.function[value];
        if data.definition != Definition::Undef {
            let message = format!("`{}` is defined twice", token.text);
            return Err(Diagnostic::error(token.span, message).with_label(data.span, "first defined here"));
        }
        (data.definition, data.span) = (definition, token.span);
        Ok(value)
    }

    fn read_label(&mut self, label: &[Token<'a>]) -> Result<Block> {
        let block = self.blocks[label[0].text];
        let mut cursor = Cursor::new(label);
        cursor.bump();
        if cursor.eat("(") && !cursor.eat(")") {
            loop {
                self.read_argument(&mut cursor, block)?;
                if !cursor.eat(",") {
                    break cursor.expect(")")?;
                }
            }
        }
        Ok(block)
    }

    fn read_argument(&mut self, cursor: &mut Cursor<'_, 'a>, block: Block) -> Result<()> {
        let argument =
            self.define(cursor.expect_kind(Kind::Value, "an argument's `%name`")?, Definition::Argument(block))?;
        self.function[block].arguments.push(argument);
        cursor.expect(":")?;
        let has_ownership = self.function.has_ownership();
        let data = &mut self.function[argument];
        while cursor.is_at(Kind::At) {
            match (cursor.text(), Ownership::from_attribute(cursor.text())) {
                ("@reborrow", _) if has_ownership => (data.ownership, data.is_reborrow) = (Ownership::Guaranteed, true),
                (_, Some(ownership)) if has_ownership => data.ownership = ownership,
                ("@reborrow", _) | (_, Some(_)) => {}
                (other, None) => data.attributes.extend([other, " "]),
            }
            cursor.bump();
        }
        data.is_reborrow &= data.ownership == Ownership::Guaranteed;
        data.ty = Some(cursor.sil_type()?);
        Ok(())
    }

    fn check_complete(&self) -> Result<()> {
        let function = &*self.function;
        for &block in &function.layout {
            // An instruction that is not modelled may well be a terminator.
            let last = function[block].insts.last().map(|&inst| &function[inst]);
            if !last.is_some_and(|last| last.spec.result == ResultType::Terminator || !last.spec.is_modelled()) {
                let span = last.map_or(function[block].span, |last| last.span);
                return Err(Diagnostic::error(
                    span,
                    "this block does not end with a terminator such as `br` or `return`",
                ));
            }
        }
        let mut undefined = function.values.values().filter(|value| value.definition == Definition::Undef);
        match undefined.find_map(|value| Some((value.name.as_ref()?, value.span))) {
            Some((name, span)) => Err(Diagnostic::error(span, format!("`{name}` is never defined"))),
            None => Ok(()),
        }
    }
}
