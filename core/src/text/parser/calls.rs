//! `call`, `invoke` and `callbr`.

use super::attributes::Site;
use super::{Parser, Token};
use crate::ir::{
    Bundles, Call, ConstKind, Flags, InlineAsm, InstData, Op, Operands, Signature, TailKind, Type, TypeKind, Value,
};
use crate::prelude::*;
use crate::source::Result;

impl Parser<'_> {
    pub(super) fn call(&mut self) -> Result<InstData> {
        let start = self.span;
        let tail = self.eat_keyword().unwrap_or(TailKind::Unmarked);
        let opcode =
            if tail == TailKind::Unmarked { self.advance() } else { self.expect_word("call").map(|()| "call")? };
        let flags = self.flags(Flags::FAST_MATH);
        let conv = self.convention()?;
        let result_attrs = self.attributes(Site::Value)?;
        let space = self.address_space()?.unwrap_or(0);
        let written_type = self.ty()?;
        if opcode == "call"
            && let Some(kind) = self.text.strip_prefix("@llvm.dbg.")
        {
            self.advance();
            let record = self.parenthesised(|parser| parser.debug_operands(kind))?;
            self.attributes(Site::Function)?;
            return Ok(record);
        }

        let pointer_type = self.module.types.intern(TypeKind::Ptr(space));
        let callee = if self.eat_word("asm") { self.inline_asm()? } else { self.value(pointer_type)? };
        let mut args = Operands::from_slice(&[callee]);
        self.expect(Token::OpenParen)?;
        let (param_attrs, _) = self.parameters(|parser| {
            let ty = parser.value_type()?;
            let attrs = parser.argument_attributes()?;
            args.push(parser.value(ty)?);
            Ok(attrs)
        })?;
        let signature = if let TypeKind::Function { .. } = self.module.types[written_type] {
            written_type
        } else {
            self.make_function_type(
                written_type,
                args[1..].iter().map(|&arg| self.type_of(arg)).collect(),
                false,
                start,
            )?
        };
        let arg_count = param_attrs.len() as u32;
        let function = self.attributes(Site::Function)?;
        let attrs = self.module.attrs.list(Signature { function, result: result_attrs, params: param_attrs });
        let call = Call { signature, attrs, conv, tail, arg_count, bundles: self.bundles(&mut args)? };

        let mut data = InstData {
            flags,
            args,
            ..InstData::new(Op::Call(call), self.module.types.signature(signature).result, &[])
        };
        if opcode != "call" {
            self.expect_word("to")?;
            data.targets.push(self.label()?);
        }
        if opcode == "invoke" {
            self.expect_word("unwind")?;
            data.op = Op::Invoke(call);
            data.targets.push(self.label()?);
        } else if opcode == "callbr" {
            data.op = Op::CallBr(call);
            data.targets.extend(self.label_list()?);
        }
        Ok(data)
    }

    fn inline_asm(&mut self) -> Result<Value> {
        let mut keywords = String::new();
        while matches!(self.word(), "sideeffect" | "alignstack" | "inteldialect" | "unwind") {
            keywords.extend([self.advance(), " "]);
        }
        let text = self.string()?;
        self.expect(Token::Comma)?;
        let asm = InlineAsm { text, constraints: self.string()?, keywords: self.module.names.intern(&keywords) };
        Ok(self.module.constants.intern(Type::PTR, ConstKind::InlineAsm(asm)).into())
    }

    /// `[ "tag"(operands), ... ]`
    fn bundles(&mut self, args: &mut Operands) -> Result<Option<Bundles>> {
        if !self.eat(Token::OpenBracket) {
            return Ok(None);
        }
        let tags = self.list(Token::CloseBracket, |parser| {
            let tag = parser.string()?;
            parser.expect(Token::OpenParen)?;
            let operands = parser.list(Token::CloseParen, Self::typed_value)?;
            args.extend_from_slice(&operands);
            Ok((tag, operands.len() as u32))
        })?;
        Ok((!tags.is_empty()).then(|| self.module.bundles.intern(tags.into())))
    }
}
