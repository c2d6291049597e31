//! Control flow and computation.

use super::{Parser, Token};
use crate::ir::{BinaryOp, Block, CastOp, Flags, InstData, Op, Operands, Type, TypeKind, Value};
use crate::prelude::*;
use crate::source::{Diagnostic, Result};

pub(super) fn terminator(op: Op, args: &[Value], targets: &[Block]) -> InstData {
    InstData { targets: targets.into(), ..InstData::new(op, Type::VOID, args) }
}

fn allowed_flags(opcode: &str) -> Flags {
    match opcode {
        "add" | "sub" | "mul" | "shl" | "trunc" => Flags::NUW | Flags::NSW,
        "udiv" | "sdiv" | "lshr" | "ashr" => Flags::EXACT,
        "or" => Flags::DISJOINT,
        "zext" | "uitofp" => Flags::NNEG,
        "icmp" => Flags::SAMESIGN,
        "getelementptr" => Flags::INBOUNDS | Flags::NUSW | Flags::NUW,
        "alloca" => Flags::INALLOCA | Flags::SWIFTERROR,
        "cmpxchg" => Flags::WEAK | Flags::VOLATILE,
        "atomicrmw" => Flags::VOLATILE,
        "fadd" | "fsub" | "fmul" | "fdiv" | "frem" | "fneg" | "fcmp" | "fptrunc" | "fpext" | "phi" | "select" => {
            Flags::FAST_MATH
        }
        _ => Flags::empty(),
    }
}

impl Parser<'_> {
    pub(super) fn instruction(&mut self) -> Result<InstData> {
        let opcode = self.word();
        if matches!(opcode, "call" | "tail" | "musttail" | "notail" | "invoke" | "callbr") {
            return self.call();
        }
        if opcode.is_empty() {
            return Err(self.expected("an instruction"));
        }
        let start = self.span;
        self.advance();
        let allowed = allowed_flags(opcode);
        let flags = if allowed.is_empty() { allowed } else { self.flags(allowed) };
        let mut data = match opcode {
            "load" => self.load()?,
            "store" => self.store()?,
            "alloca" => self.alloca()?,
            "getelementptr" => self.gep()?,
            "fence" | "cmpxchg" | "atomicrmw" => self.atomic_instruction(opcode)?,
            "br" => self.branch()?,
            "ret" => match self.ty()? {
                Type::VOID => terminator(Op::Ret, &[], &[]),
                ty => terminator(Op::Ret, &[self.value(ty)?], &[]),
            },
            "switch" => self.switch()?,
            "indirectbr" => {
                let address = self.typed_value()?;
                self.expect(Token::Comma)?;
                terminator(Op::IndirectBr, &[address], &self.label_list()?)
            }
            "resume" => terminator(Op::Resume, &[self.typed_value()?], &[]),
            "unreachable" => terminator(Op::Unreachable, &[], &[]),
            "phi" => self.phi()?,
            "landingpad" => self.landing_pad()?,
            "catchswitch" | "catchpad" | "cleanuppad" | "catchret" | "cleanupret" => {
                self.funclet_instruction(opcode)?
            }
            "extractvalue" | "insertvalue" => self.aggregate_instruction(opcode)?,
            _ => self
                .computation(opcode)?
                .ok_or_else(|| Diagnostic::error(start, format!("unknown instruction `{opcode}`")))?,
        };
        data.flags |= flags;
        Ok(data)
    }

    fn computation(&mut self, opcode: &str) -> Result<Option<InstData>> {
        if let Ok(op) = opcode.parse::<CastOp>() {
            let value = self.typed_value()?;
            self.expect_word("to")?;
            return Ok(Some(InstData::new(Op::Cast(op), self.value_type()?, &[value])));
        }
        let (op, count) = match opcode {
            "icmp" => (Op::ICmp(self.keyword("a comparison such as `eq`")?), 2),
            "fcmp" => (Op::FCmp(self.keyword("a comparison such as `oeq`")?), 2),
            "fneg" => (Op::FNeg, 1),
            "freeze" => (Op::Freeze, 1),
            "va_arg" => (Op::VaArg, 1),
            "select" => (Op::Select, 3),
            "extractelement" => (Op::ExtractElement, 2),
            "insertelement" => (Op::InsertElement, 3),
            "shufflevector" => (Op::ShuffleVector, 3),
            _ => match opcode.parse::<BinaryOp>() {
                Ok(op) => (Op::Binary(op), 2),
                Err(_) => return Ok(None),
            },
        };
        let first = self.value_type()?;
        let mut args = Operands::from_slice(&[self.value(first)?]);
        for _ in 1..count {
            self.expect(Token::Comma)?;
            let shares_type = matches!(op, Op::Binary(_) | Op::ICmp(_) | Op::FCmp(_));
            args.push(if shares_type { self.value(first)? } else { self.typed_value()? });
        }
        let last = self.type_of(args[count - 1]);
        let lane = self.module.types.scalar(first);
        let ty = match op {
            Op::ICmp(_) | Op::FCmp(_) => self.module.types.with_shape_of(first, Type::I1),
            Op::Select => last,
            Op::ExtractElement => lane,
            Op::ShuffleVector => self.module.types.with_shape_of(last, lane),
            Op::VaArg => self.expect(Token::Comma).and_then(|_| self.value_type())?,
            _ => first,
        };
        Ok(Some(InstData::new(op, ty, &args)))
    }

    fn aggregate_instruction(&mut self, opcode: &str) -> Result<InstData> {
        let mut args = Operands::from_slice(&[self.typed_value()?]);
        let is_insert = opcode == "insertvalue";
        if is_insert {
            args.push(self.next_typed_value()?);
        }
        let whole = self.type_of(args[0]);
        let mut member = whole;
        self.expect(Token::Comma)?;
        loop {
            let span = self.span;
            let index = self.number::<u32>()?;
            let inner = if self.module.types.is_aggregate(member) {
                self.module.types.member(member, index.into())
            } else {
                None
            };
            member = inner
                .ok_or_else(|| Diagnostic::error(span, format!("{} has no member {index}", self.type_name(member))))?;
            args.push(self.module.int(Type::I32, index.into()).into());
            if !self.eat_operand_comma() {
                break;
            }
        }
        Ok(if is_insert {
            InstData::new(Op::InsertValue, whole, &args)
        } else {
            InstData::new(Op::ExtractValue, member, &args)
        })
    }

    fn branch(&mut self) -> Result<InstData> {
        if self.word() == "label" {
            return Ok(terminator(Op::Br, &[], &[self.label()?]));
        }
        let condition = self.typed_value()?;
        Ok(terminator(Op::Br, &[condition], &[self.next_label()?, self.next_label()?]))
    }

    fn next_label(&mut self) -> Result<Block> {
        self.expect(Token::Comma)?;
        self.label()
    }

    pub(super) fn label_list(&mut self) -> Result<Vec<Block>> {
        self.expect(Token::OpenBracket)?;
        self.list(Token::CloseBracket, Self::label)
    }

    fn switch(&mut self) -> Result<InstData> {
        let value = self.typed_value()?;
        let mut data = terminator(Op::Switch, &[value], &[self.next_label()?]);
        self.expect(Token::OpenBracket)?;
        while !self.eat(Token::CloseBracket) {
            data.args.push(self.typed_constant()?.into());
            data.targets.push(self.next_label()?);
        }
        Ok(data)
    }

    fn phi(&mut self) -> Result<InstData> {
        let mut data = InstData::new(Op::Phi, self.value_type()?, &[]);
        let mut has_more = self.token == Token::OpenBracket;
        while has_more {
            self.expect(Token::OpenBracket)?;
            data.args.push(self.value(data.ty)?);
            self.expect(Token::Comma)?;
            data.targets.push(self.block_reference()?);
            self.expect(Token::CloseBracket)?;
            has_more = self.eat_operand_comma();
        }
        Ok(data)
    }

    fn landing_pad(&mut self) -> Result<InstData> {
        let ty = self.value_type()?;
        let mut data = InstData::new(Op::LandingPad { cleanup: self.eat_word("cleanup") }, ty, &[]);
        while let keyword @ ("catch" | "filter") = self.word() {
            let start = self.span;
            self.advance();
            let clause = self.typed_constant()?;
            if matches!(self.module.types[self.type_of(clause.into())], TypeKind::Array { .. }) != (keyword == "filter")
            {
                return Err(Diagnostic::error(self.span_from(start), "a filter is an array, and a catch is not"));
            }
            data.args.push(clause.into());
        }
        Ok(data)
    }

    fn funclet_instruction(&mut self, opcode: &str) -> Result<InstData> {
        self.expect_word(if opcode.ends_with("ret") { "from" } else { "within" })?;
        let mut data = InstData::new(Op::CleanupPad, Type::TOKEN, &[self.value(Type::TOKEN)?]);
        match opcode {
            "catchswitch" => {
                data.targets.extend(self.label_list()?);
                let unwind = self.unwind_target()?;
                data.op = Op::CatchSwitch { has_unwind: unwind.is_some() };
                data.targets.extend(unwind);
            }
            "catchret" => {
                self.expect_word("to")?;
                data = terminator(Op::CatchRet, &data.args, &[self.label()?]);
            }
            "cleanupret" => data = terminator(Op::CleanupRet, &data.args, self.unwind_target()?.as_slice()),
            _ => {
                data.op = if opcode == "catchpad" { Op::CatchPad } else { Op::CleanupPad };
                self.expect(Token::OpenBracket)?;
                data.args.extend(self.list(Token::CloseBracket, Self::typed_value)?);
            }
        }
        Ok(data)
    }

    /// `None` for `unwind to caller`.
    fn unwind_target(&mut self) -> Result<Option<Block>> {
        self.expect_word("unwind")?;
        if self.eat_word("to") { self.expect_word("caller").map(|()| None) } else { self.label().map(Some) }
    }
}
