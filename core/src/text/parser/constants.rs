use super::{Mention, Parser, Token};
use crate::ir::{
    BinaryOp, CastOp, Const, ConstKind, Flags, Global, GlobalId, GlobalKind, Name, Op, Type, TypeKind, Variable,
    unescape,
};
use crate::prelude::*;
use crate::source::{Diagnostic, Result, Span};
use crate::text::float;

pub fn is_constant_keyword(word: &str) -> bool {
    matches!(word, "true" | "false" | "null" | "none" | "undef" | "poison" | "zeroinitializer" | "c" | "splat")
        || matches!(word, "blockaddress" | "dso_local_equivalent" | "no_cfi" | "ptrauth" | "asm")
        || hex_integer(word).is_some()
}

fn hex_integer(word: &str) -> Option<&str> {
    word.strip_prefix("u0x").or_else(|| word.strip_prefix("s0x"))
}

impl Parser<'_> {
    pub(super) fn typed_constant(&mut self) -> Result<Const> {
        let ty = self.value_type()?;
        self.constant(ty)
    }

    pub(super) fn constant(&mut self, ty: Type) -> Result<Const> {
        let start = self.span;
        let constant = self.nested(|parser| parser.untyped_constant(ty))?;
        let found = self.module.constants.ty(constant);
        if found != ty {
            let found = self.type_name(found);
            let wanted = self.type_name(ty);
            return Err(Diagnostic::error(
                self.span_from(start),
                format!("this constant has type {found}, not {wanted}"),
            ));
        }
        Ok(constant)
    }

    fn untyped_constant(&mut self, ty: Type) -> Result<Const> {
        let kind = match (self.token, &self.module.types[ty]) {
            (Token::Integer, TypeKind::Int(_)) => {
                let digits = self.advance();
                return Ok(self.integer(ty, digits, 10));
            }
            (Token::Float, &TypeKind::Float(kind)) => {
                let inexact =
                    Diagnostic::error(self.span, format!("{} cannot hold this number exactly", self.type_name(ty)));
                ConstKind::Float(float::parse(self.advance(), kind).ok_or(inexact)?)
            }
            (Token::Global, TypeKind::Ptr(_)) => ConstKind::Global(self.global_reference(ty)?),
            (Token::OpenBrace | Token::OpenBracket | Token::Less, _) => self.aggregate(ty)?,
            (Token::Word, _) => return self.keyword_constant(ty),
            _ => return Err(self.expected_value(ty)),
        };
        Ok(self.module.constants.intern(ty, kind))
    }

    fn expected_value(&self, ty: Type) -> Diagnostic {
        self.expected(&format!("a value of type {}", self.type_name(ty)))
    }

    /// Wraps to the type's width, as LLVM does.
    fn integer(&mut self, ty: Type, text: &str, radix: u32) -> Const {
        let (is_negative, digits) = text.strip_prefix('-').map_or((false, text), |digits| (true, digits));
        let digits = digits.chars().filter_map(|digit| digit.to_digit(radix));
        let bits = self.module.types.int_bits(ty).unwrap_or(0);
        if bits <= 128 {
            let value = digits.fold(0i128, |value, digit| value.wrapping_mul(radix.into()).wrapping_add(digit.into()));
            return self.module.int(ty, if is_negative { value.wrapping_neg() } else { value });
        }
        let mut words = vec![0u64; bits.div_ceil(64) as usize];
        let mut multiply_add = |factor: u32, addend: u32, invert: u64| {
            words.iter_mut().fold(u128::from(addend), |carry, word| {
                let sum = u128::from(*word ^ invert) * u128::from(factor) + carry;
                *word = sum as u64;
                sum >> 64
            });
        };
        for digit in digits {
            multiply_add(radix, digit, 0);
        }
        if is_negative {
            multiply_add(1, 1, u64::MAX);
        }
        self.module.wide_int(ty, words)
    }

    fn keyword_constant(&mut self, ty: Type) -> Result<Const> {
        let types = &self.module.types;
        let is_data = !matches!(ty, Type::TOKEN | Type::METADATA);
        let simple = match self.text {
            "true" => Some(Const::TRUE),
            "false" => Some(Const::FALSE),
            "none" => Some(Const::NONE),
            "null" if types.is_pointer(ty) => Some(self.module.zero(ty)),
            "zeroinitializer" if is_data => Some(self.module.zero(ty)),
            "undef" if ty != Type::METADATA => Some(self.module.constants.intern(ty, ConstKind::Undef)),
            "poison" if ty != Type::METADATA => Some(self.module.constants.intern(ty, ConstKind::Poison)),
            word if types.int_bits(ty).is_some() => hex_integer(word).map(|hex| self.integer(ty, hex, 16)),
            _ => None,
        };
        if let Some(constant) = simple {
            self.advance();
            return Ok(constant);
        }
        let is_pointer = self.module.types.is_pointer(ty);
        let lane = self.module.types.scalar(ty);
        let kind = match self.text {
            "c" => return self.bytes(),
            "splat" if lane != ty => {
                self.advance();
                ConstKind::Splat(self.parenthesised(|parser| parser.member(lane))?)
            }
            "blockaddress" | "dso_local_equivalent" | "no_cfi" | "ptrauth" if is_pointer => self.special_pointer(ty)?,
            _ => return self.expression(ty),
        };
        Ok(self.module.constants.intern(ty, kind))
    }

    fn bytes(&mut self) -> Result<Const> {
        self.expect_word("c")?;
        let quoted = self.expect(Token::String)?;
        let bytes = unescape(&quoted[1..quoted.len() - 1]);
        let ty = self.module.types.array(bytes.len() as u64, Type::I8);
        Ok(self.module.constants.intern(ty, ConstKind::Bytes(bytes.into())))
    }

    fn special_pointer(&mut self, ty: Type) -> Result<ConstKind> {
        Ok(match self.advance() {
            "dso_local_equivalent" => ConstKind::DsoLocalEquivalent(self.global_reference(ty)?),
            "no_cfi" => ConstKind::NoCfi(self.global_reference(ty)?),
            "blockaddress" => self.parenthesised(|parser| {
                let function = parser.global_reference(ty)?;
                parser.expect(Token::Comma)?;
                Ok(ConstKind::BlockAddress { function, block: parser.name(Token::Local)? })
            })?,
            _ => {
                self.expect(Token::OpenParen)?;
                ConstKind::SignedPointer(self.list(Token::CloseParen, Self::typed_constant)?.into())
            }
        })
    }

    /// A typed constant whose type must be `ty`.
    fn member(&mut self, ty: Type) -> Result<Const> {
        let start = self.span;
        if self.value_type()? != ty {
            return Err(Diagnostic::error(self.span_from(start), format!("expected type {} here", self.type_name(ty))));
        }
        self.constant(ty)
    }

    fn aggregate(&mut self, ty: Type) -> Result<ConstKind> {
        let start = self.span;
        let (brackets, count): (&[(Token, Token)], u64) =
            match (&self.module.types[ty], self.module.types.struct_body(ty)) {
                (&TypeKind::Array { length, .. }, _) => (&[(Token::OpenBracket, Token::CloseBracket)], length),
                (&TypeKind::Vector { length, .. }, _) => (&[(Token::Less, Token::Greater)], length.into()),
                (_, Some(body)) => {
                    let packed = &[(Token::Less, Token::Greater), (Token::OpenBrace, Token::CloseBrace)];
                    (&packed[usize::from(!body.packed)..], body.fields.len() as u64)
                }
                _ => return Err(self.expected_value(ty)),
            };
        for &(open, _) in brackets {
            self.expect(open)?;
        }
        let wrong_count =
            |parser: &Self| Diagnostic::error(start, format!("{} has {count} elements", parser.type_name(ty)));
        let mut indices = 0..;
        let members = self.list(brackets[brackets.len() - 1].1, |parser| {
            let member = indices.next().and_then(|index| parser.module.types.member(ty, index));
            parser.member(member.ok_or_else(|| wrong_count(parser))?)
        })?;
        if let [(_, outer), _] = *brackets {
            self.expect(outer)?;
        }
        if members.len() as u64 == count { Ok(ConstKind::Aggregate(members.into())) } else { Err(wrong_count(self)) }
    }

    /// The verifier checks the operands, as it does an instruction's.
    fn expression(&mut self, wanted: Type) -> Result<Const> {
        let (mut in_range, flags, op, ty, args);
        in_range = None;
        if let Some(cast) = self.eat_keyword::<CastOp>() {
            self.expect(Token::OpenParen)?;
            let value = self.typed_constant()?;
            self.expect_word("to")?;
            (op, flags, ty, args) = (Op::Cast(cast), Flags::empty(), self.value_type()?, vec![value]);
            self.expect(Token::CloseParen)?;
            if cast == CastOp::BitCast && self.module.constants.ty(value) == ty {
                return Ok(value);
            }
        } else if self.eat_word("getelementptr") {
            flags = self.flags(Flags::INBOUNDS | Flags::NUSW | Flags::NUW);
            if self.eat_word("inrange") {
                in_range = Some(self.parenthesised(|parser| {
                    let start = parser.number()?;
                    parser.expect(Token::Comma)?;
                    Ok((start, parser.number()?))
                })?);
            }
            self.expect(Token::OpenParen)?;
            (op, ty) = (Op::Gep { source: self.value_type()? }, wanted);
            self.expect(Token::Comma)?;
            args = self.list(Token::CloseParen, |parser| {
                // Before LLVM 19 `inrange` marked an index. It is only a hint, so that form is dropped.
                parser.eat_word("inrange");
                parser.typed_constant()
            })?;
        } else {
            (op, flags) = self.arithmetic_operator(wanted)?;
            self.expect(Token::OpenParen)?;
            (ty, args) = (wanted, self.list(Token::CloseParen, Self::typed_constant)?);
        }
        Ok(self.module.constants.intern(ty, ConstKind::Expr { op, flags, args: args.into(), in_range }))
    }

    /// All but `add`, `sub` and `xor` are from older dialects, and become instructions in the upgrade.
    fn arithmetic_operator(&mut self, wanted: Type) -> Result<(Op, Flags)> {
        if let Some(op) = self.eat_keyword::<BinaryOp>() {
            Ok((Op::Binary(op), self.flags(Flags::NUW | Flags::NSW | Flags::EXACT)))
        } else if self.eat_word("icmp") {
            Ok((Op::ICmp(self.keyword("a comparison")?), Flags::empty()))
        } else if self.eat_word("select") {
            Ok((Op::Select, Flags::empty()))
        } else {
            Err(self.expected_value(wanted))
        }
    }

    pub(super) fn global_reference(&mut self, pointer_type: Type) -> Result<GlobalId> {
        let span = self.span;
        let name = self.name(Token::Global)?;
        let id = self.mention_global(name, pointer_type, span).handle;
        if self.module.globals[id].pointer_type != pointer_type {
            return Err(Diagnostic::error(span, "this global is in another address space"));
        }
        Ok(id)
    }

    pub(super) fn mention_global(&mut self, name: Name, pointer_type: Type, span: Span) -> &mut Mention<GlobalId> {
        self.globals.entry(name).or_insert_with(|| {
            let placeholder = Global::new(name, Type::VOID, GlobalKind::Variable(Variable::new(None)), span);
            Mention::new(self.module.globals.create(Global { pointer_type, ..placeholder }), span)
        })
    }

    pub(super) fn flags(&mut self, allowed: Flags) -> Flags {
        let mut flags = Flags::empty();
        while let Some(flag) = flag_named(self.word()).filter(|&flag| allowed.contains(flag)) {
            flags |= flag;
            self.advance();
        }
        flags
    }
}

pub fn flag_named(word: &str) -> Option<Flags> {
    Flags::KEYWORDS.iter().find(|entry| entry.1 == word).map(|entry| entry.0)
}
