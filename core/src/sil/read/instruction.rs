//! Reads one instruction. One grammar serves them all: the table only says where types and labels may stand.

use super::body::Names;
use super::cursor::Cursor;
use super::lexer::{Kind, Token, is_spaced, span_of, spell};
use crate::prelude::*;
use crate::sil::function::{Annotation, Definition, Inst, ValueData};
use crate::sil::inst::{InstData, Piece};
use crate::sil::table::{ResultType, Takes, Typed, UNMODELLED};
use crate::sil::types::{Type, list};
use crate::source::{Diagnostic, Result};

pub fn read<'a>(tokens: &[Token<'a>], names: &mut Names<'_, 'a>) -> Result<Inst> {
    let mut cursor = Cursor::new(tokens);
    let result_names = match cursor.text() {
        "(" => cursor.group()?,
        _ if cursor.is_at(Kind::Value) => cursor.bump().map_or(&[][..], core::slice::from_ref),
        _ => &[],
    };
    if cursor.at > 0 {
        cursor.expect("=")?;
    }
    let opcode = cursor.expect_kind(Kind::Word, "an instruction")?.text;
    let builtin = (opcode == "builtin").then(|| format!("builtin:{}", cursor.text().trim_matches('"')));
    let spec =
        builtin.and_then(|name| names.table.get(&name)).or_else(|| names.table.get(opcode)).unwrap_or(&UNMODELLED);
    let data = InstData::with_spec(opcode, spec, Vec::new(), Vec::new(), span_of(tokens));
    let data = Reader { cursor, names, data }.read()?;
    check_shape(&data, result_names)?;

    // In Swift 6.0, `end_apply` has neither a type nor a result.
    let is_bare = data.is("end_apply") && data.types().next().is_none();
    let inst = names.function.insts.push(data);
    for name in result_names.iter().filter(|token| token.kind == Kind::Value) {
        let result = names.define(name, Definition::Result(inst))?;
        names.function[inst].results.push(result);
    }
    let has_one_result =
        spec.is_modelled() && !matches!(spec.result, ResultType::NoResult | ResultType::Terminator | ResultType::Parts);
    if has_one_result && !is_bare && result_names.is_empty() {
        let result = names.function.values.push(ValueData::new(Definition::Result(inst), None, span_of(tokens)));
        names.function[inst].results.push(result);
    }
    Ok(inst)
}

/// What every later step may rely on.
fn check_shape(data: &InstData, result_names: &[Token<'_>]) -> Result<()> {
    let needs_operand =
        !matches!(&*data.opcode, "br" | "yield" | "keypath" | "tuple" | "struct" | "enum" | "object" | "builtin")
            && (data.spec.takes(0) != Takes::Read
                || matches!(data.spec.result, ResultType::Operand(_) | ResultType::Pointee));
    let problem = match &*data.opcode {
        _ if needs_operand && data.operands.is_empty() => "needs an operand",
        "br" if data.targets.len() != 1 || data.edge_operands(0).start != 0 => {
            "needs one block, with any arguments in parentheses"
        }
        "cond_br" if data.targets.len() != 2 || data.edge_operands(0).start != 1 => "needs a condition and two blocks",
        "try_apply" | "yield" | "checked_cast_br" if data.targets.len() != 2 => "needs two blocks",
        _ if data.spec.takes(0) == Takes::Argument && !data.types().next_back().is_some_and(Type::is_function) => {
            "needs the callee's type after `:`"
        }
        _ if !result_names.is_empty() && data.is_terminator() => "has no result",
        _ => return Ok(()),
    };
    Err(Diagnostic::error(data.span, format!("`{}` {problem}", data.opcode)))
}

struct Reader<'r, 'f, 't, 'a> {
    cursor: Cursor<'t, 'a>,
    names: &'r mut Names<'f, 'a>,
    data: InstData,
}

impl Reader<'_, '_, '_, '_> {
    fn read(mut self) -> Result<InstData> {
        while let Some((previous, token)) = self.cursor.previous().zip(self.cursor.peek()) {
            let opens_elements = token.text == "(" && matches!(&*self.data.opcode, "struct" | "tuple" | "borrowed");
            if self.data.pieces.is_empty() && token.text != "," || opens_elements || is_spaced(previous, token) {
                self.data.pieces.push(Piece::Space);
            }
            let piece = self.piece(previous, token)?;
            self.data.pieces.push(piece);
        }
        Ok(self.data)
    }

    fn piece(&mut self, previous: &Token<'_>, token: &Token<'_>) -> Result<Piece> {
        if token.kind == Kind::Value || token.text == "undef" {
            return self.operand();
        }
        if token.text == "$" {
            return Ok(Piece::Type(self.cursor.sil_type()?));
        }
        if token.text == "["
            && let Some(flag) = self.flag()?
        {
            return Ok(flag);
        }
        if token.text == "<" && (self.data.spec.takes(0) == Takes::Argument || self.data.is("builtin")) {
            return Ok(Piece::Substitutions(list(&spell(self.cursor.group()?)).map(Type::new).collect()));
        }
        if self.is_at_formal_type(previous) {
            return Ok(Piece::Formal(self.cursor.formal_type()?));
        }
        if token.kind == Kind::Word && self.is_at_label(previous) {
            return self.target();
        }
        let start = self.cursor.at;
        self.cursor.bump();
        if token.text != "#" {
            return Ok(Piece::Word(token.text.replace('\r', "").into()));
        }
        while self.cursor.peek().is_some_and(|next| !next.follows_space && !matches!(next.text, "," | ":" | ")")) {
            self.cursor.bump();
        }
        Ok(Piece::Member(spell(self.cursor.since(start)).into()))
    }

    /// A bracket that holds operands is read piece by piece instead.
    fn flag(&mut self) -> Result<Option<Piece>> {
        let mut after = self.cursor;
        let inside = after.group()?;
        if inside.iter().any(|token| token.kind == Kind::Value) {
            return Ok(None);
        }
        self.cursor = after;
        Ok(Some(Piece::Flag(spell(inside).into())))
    }

    fn is_at_formal_type(&self, previous: &Token<'_>) -> bool {
        match &*self.data.opcode {
            "get_async_continuation" | "get_async_continuation_addr" => self.data.types().next().is_none(),
            "checked_cast_br" if self.data.types().next().is_none() && self.data.operands.is_empty() => true,
            "checked_cast_addr_br"
                if matches!(previous.text, "take_always" | "take_on_success" | "copy_on_success") =>
            {
                true
            }
            "unconditional_checked_cast" | "checked_cast_br" | "checked_cast_addr_br" => previous.text == "to",
            _ => false,
        }
    }

    fn is_at_label(&self, previous: &Token<'_>) -> bool {
        let is_known = self.names.blocks.contains_key(self.cursor.text());
        let may_branch = self.data.is_terminator() || !self.data.spec.is_modelled() && is_known;
        let is_introduced =
            matches!(previous.text, "," | ":" | "br" | "normal" | "error" | "resume" | "unwind" | "default");
        may_branch && is_introduced && matches!(self.cursor.ahead(1), "" | "," | "(" | "!")
    }

    fn target(&mut self) -> Result<Piece> {
        let label = self.cursor.expect_kind(Kind::Word, "a block")?;
        let missing = || Diagnostic::error(label.span, format!("there is no block `{}`", label.text));
        self.data.targets.push(*self.names.blocks.get(label.text).ok_or_else(missing)?);
        let before = self.data.operands.len();
        if self.data.is_branch() && self.cursor.eat("(") {
            while !self.cursor.eat(")") {
                if self.data.operands.len() > before {
                    self.cursor.expect(",")?;
                }
                self.operand()?;
            }
        }
        Ok(Piece::Target(self.data.operands.len() - before))
    }

    fn operand(&mut self) -> Result<Piece> {
        let token = self.cursor.peek().filter(|token| token.kind == Kind::Value || token.text == "undef");
        let value = self.names.value(token.ok_or_else(|| self.cursor.expected("a value"))?);
        self.cursor.bump();
        let is_first = self.data.operands.is_empty();
        self.data.operands.push(value);
        let is_annotated = self.cursor.text() == ":" && self.cursor.ahead(1) == "$";
        let is_typed = match self.data.spec.typed {
            // A tuple with labels gives its whole type in front.
            Typed::All => !(self.data.is("tuple") && self.data.types().next().is_some()),
            Typed::BeforeColon => true,
            Typed::None => false,
            Typed::First => is_first,
            Typed::AfterFirst => !is_first,
            Typed::AsWritten => is_annotated,
        };
        if is_annotated && (is_typed || self.data.spec.typed != Typed::First) {
            let mut after = self.cursor;
            after.bump();
            let ty = after.sil_type()?;
            if self.data.spec.typed != Typed::BeforeColon || after.text() == ":" {
                let span = span_of(after.since(self.cursor.at - 1));
                self.cursor = after;
                let function = &mut *self.names.function;
                if function[value].ty.as_ref() != Some(&ty) {
                    function[value].ty.get_or_insert_with(|| ty.clone());
                    function.annotations.push(Annotation { value, ty, span });
                }
            }
        }
        Ok(if is_typed { Piece::TypedOperand } else { Piece::Operand })
    }
}
