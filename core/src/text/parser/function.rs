//! Function bodies: blocks, and the names of local values.

use cranelift_entity::SecondaryMap;

use super::{Parser, Token};
use crate::ir::{Block, Body, ConstKind, InstData, Name, Op, Param, Position, Type, Value};
use crate::prelude::*;
use crate::source::{Diagnostic, Result, Span};

#[derive(Clone, Copy)]
enum Local {
    Value(Value),
    Block(Block),
}

/// The function that is being read.
#[derive(Default)]
pub struct Scope {
    body: Body,
    locals: SecondaryMap<Name, Option<Local>>,
    /// The names that `locals` has.
    named: Vec<Name>,
    /// Names that are used but not yet defined, with their first uses.
    pending: HashMap<Name, Span>,
    next_number: u32,
}

impl Scope {
    fn bind(&mut self, name: Name, local: Local) {
        self.locals[name] = Some(local);
        self.named.push(name);
    }
}

impl Parser<'_> {
    pub(super) fn body(&mut self, params: Vec<Param>) -> Result<Body> {
        for name in self.function.named.drain(..) {
            self.function.locals[name] = None;
        }
        self.function.next_number = 0;
        for (index, param) in (0..).zip(params) {
            let (name, _) = self.claim_name(param.name, param.span)?;
            self.function.bind(name, Local::Value(Value::Param(index)));
            self.function.body.params.push(Param { name: Some(name), ..param });
        }
        self.expect(Token::OpenBrace)?;
        loop {
            self.block()?;
            while self.word() == "uselistorder" {
                self.skip_use_list_order();
            }
            if self.eat(Token::CloseBrace) {
                break;
            }
        }
        if let Some((&name, &span)) = self.function.pending.iter().min_by_key(|entry| entry.1) {
            return Err(Diagnostic::error(
                span,
                format!("%{} is not defined in this function", &self.module.names[name]),
            ));
        }
        Ok(self.function.body.take())
    }

    fn block(&mut self) -> Result<()> {
        let span = self.span;
        let label = (self.token == Token::Label).then(|| self.name(Token::Label)).transpose()?;
        let block = match self.claim_name(label, span)? {
            (_, Some(Local::Block(block))) => block,
            (name, Some(Local::Value(_))) => return Err(self.wrong_kind(name, span, "a block", "a value")),
            (name, None) => self.new_block(name, span),
        };
        self.function.body[block].span = span;
        self.function.body.place_block(block, None);
        loop {
            if matches!(self.token, Token::Label | Token::CloseBrace) {
                let help = "every block ends with a terminator such as `br`, `ret` or `unreachable`";
                return Err(self.expected("an instruction").with_help(help));
            }
            if self.statement(block)? {
                return Ok(());
            }
        }
    }

    /// Reads one instruction, and says whether it ends the block.
    fn statement(&mut self, block: Block) -> Result<bool> {
        let start = self.span;
        let name = (self.token == Token::Local).then(|| self.name(Token::Local)).transpose()?;
        if name.is_some() {
            self.expect(Token::Equals)?;
        }
        let mut data = if self.token == Token::DebugRecord { self.debug_record()? } else { self.instruction()? };
        self.instruction_attachments(&mut data)?;
        data.span = self.span_from(start);
        let is_terminator = data.op.is_terminator();
        let inst = if data.ty != Type::VOID {
            self.define_value(name, data)?
        } else if name.is_none() {
            self.function.body.create(data)
        } else {
            return Err(Diagnostic::error(start, "this instruction has no result to name"));
        };
        self.function.body.place(inst, Position::End(block));
        Ok(is_terminator)
    }

    fn define_value(&mut self, name: Option<Name>, mut data: InstData) -> Result<crate::ir::Inst> {
        let (name, mentioned) = self.claim_name(name, data.span)?;
        data.name = Some(name);
        match mentioned {
            None => {
                let inst = self.function.body.create(data);
                self.function.bind(name, Local::Value(inst.into()));
                Ok(inst)
            }
            Some(Local::Value(Value::Inst(inst))) => {
                let placeholder = core::mem::replace(&mut self.function.body[inst], data);
                self.check_type(inst.into(), placeholder.ty, placeholder.span)?;
                Ok(inst)
            }
            Some(_) => Err(self.wrong_kind(name, data.span, "a value", "a block")),
        }
    }

    /// Takes a name for a definition, or the next number. Gives what earlier uses made of it.
    fn claim_name(&mut self, name: Option<Name>, span: Span) -> Result<(Name, Option<Local>)> {
        let name =
            name.unwrap_or_else(|| self.module.names.intern(itoa::Buffer::new().format(self.function.next_number)));
        let earlier = self.function.locals[name];
        if let Some(earlier) = earlier
            && self.function.pending.remove(&name).is_none()
        {
            let first = match earlier {
                Local::Value(value) => self.function.body.span_of(value),
                Local::Block(block) => self.function.body[block].span,
            };
            let message = format!("%{} is defined twice", &self.module.names[name]);
            return Err(Diagnostic::error(span, message).with_label(first, "first defined here"));
        }
        if let Some(number) = self.module.names.number(name) {
            if number < self.function.next_number {
                let next = self.function.next_number;
                return Err(Diagnostic::error(span, format!("numbers must increase: expected %{next} or higher")));
            }
            self.function.next_number = number.saturating_add(1);
        }
        Ok((name, earlier))
    }

    fn new_block(&mut self, name: Name, span: Span) -> Block {
        let block = self.function.body.create_block(Some(name), span);
        self.function.bind(name, Local::Block(block));
        block
    }

    fn wrong_kind(&self, name: Name, span: Span, here: &str, elsewhere: &str) -> Diagnostic {
        Diagnostic::error(span, format!("%{} is {here} here, but {elsewhere} earlier", &self.module.names[name]))
    }

    fn check_type(&self, value: Value, wanted: Type, at: Span) -> Result<()> {
        let body = &self.function.body;
        let found = self.type_of(value);
        if found == wanted {
            return Ok(());
        }
        let name = body.name_of(value).map_or("", |name| &self.module.names[name]);
        let message = format!("%{name} has type {}, but is used as {}", self.type_name(found), self.type_name(wanted));
        Err(Diagnostic::error(at, message).with_label(body.span_of(value), "defined here"))
    }

    pub(super) fn type_of(&self, value: Value) -> Type {
        self.function.body.type_of(&self.module, value)
    }

    pub(super) fn typed_value(&mut self) -> Result<Value> {
        let ty = self.value_type()?;
        self.value(ty)
    }

    /// `, type value`
    pub(super) fn next_typed_value(&mut self) -> Result<Value> {
        self.expect(Token::Comma)?;
        self.typed_value()
    }

    pub(super) fn value(&mut self, ty: Type) -> Result<Value> {
        if ty == Type::METADATA {
            let metadata = ConstKind::Metadata(self.metadata_value()?);
            return Ok(self.module.constants.intern(ty, metadata).into());
        }
        if self.token != Token::Local {
            return Ok(self.constant(ty)?.into());
        }
        let span = self.span;
        let name = self.name(Token::Local)?;
        match self.function.locals[name] {
            Some(Local::Value(value)) => self.check_type(value, ty, span).map(|()| value),
            Some(Local::Block(_)) => Err(self.wrong_kind(name, span, "a value", "a block")),
            None => {
                let placeholder = InstData { span, name: Some(name), ..InstData::new(Op::Unreachable, ty, &[]) };
                let value = self.function.body.create(placeholder).into();
                self.function.bind(name, Local::Value(value));
                self.function.pending.insert(name, span);
                Ok(value)
            }
        }
    }

    /// `label %name`
    pub(super) fn label(&mut self) -> Result<Block> {
        self.expect_word("label")?;
        self.block_reference()
    }

    pub(super) fn block_reference(&mut self) -> Result<Block> {
        let span = self.span;
        let name = self.name(Token::Local)?;
        match self.function.locals[name] {
            Some(Local::Block(block)) => Ok(block),
            Some(Local::Value(_)) => Err(self.wrong_kind(name, span, "a block", "a value")),
            None => {
                self.function.pending.insert(name, span);
                Ok(self.new_block(name, span))
            }
        }
    }
}
