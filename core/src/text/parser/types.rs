use super::{Parser, Token};
use crate::ir::{StructBody, Type, TypeKind};
use crate::prelude::*;
use crate::source::{Diagnostic, Result, Span};

const MAX_INT_BITS: u32 = 1 << 16;

pub fn is_type_keyword(word: &str) -> bool {
    matches!(word, "void" | "label" | "token" | "metadata" | "ptr" | "x86_amx" | "x86_mmx" | "target")
        || int_width(word).is_some()
        || word.parse::<crate::ir::FloatKind>().is_ok()
}

fn int_width(word: &str) -> Option<u32> {
    word.strip_prefix('i')?.parse().ok()
}

impl Parser<'_> {
    /// Any type. A typed pointer such as `i8*` is read as `ptr`.
    pub(super) fn ty(&mut self) -> Result<Type> {
        let mut ty = self.nested(Self::unsuffixed_type)?;
        loop {
            ty = match self.token {
                Token::Star => self.pointer_suffix(0)?,
                Token::Word if self.text == "addrspace" => {
                    let space = self.address_space()?.unwrap_or(0);
                    self.pointer_suffix(space)?
                }
                Token::OpenParen => self.nested(|parser| parser.function_type(ty))?,
                _ => return Ok(ty),
            };
        }
    }

    /// A type that a value can have.
    pub(super) fn value_type(&mut self) -> Result<Type> {
        let start = self.span;
        let ty = self.ty()?;
        if matches!(self.module.types[ty], TypeKind::Void | TypeKind::Label | TypeKind::Function { .. }) {
            return Err(Diagnostic::error(self.span_from(start), format!("no value has type {}", self.type_name(ty))));
        }
        Ok(ty)
    }

    fn member_type(&mut self) -> Result<Type> {
        let start = self.span;
        match self.value_type()? {
            Type::TOKEN | Type::METADATA => Err(Diagnostic::error(start, "this type cannot be part of another")),
            ty => Ok(ty),
        }
    }

    fn pointer_suffix(&mut self, space: u32) -> Result<Type> {
        self.expect(Token::Star)?;
        Ok(self.module.types.intern(TypeKind::Ptr(space)))
    }

    pub(super) fn address_space(&mut self) -> Result<Option<u32>> {
        self.eat_word("addrspace").then(|| self.parenthesised(Self::number)).transpose()
    }

    fn unsuffixed_type(&mut self) -> Result<Type> {
        let start = self.span;
        let kind = match self.token {
            Token::Word => return self.keyword_type(),
            Token::Local => {
                let name = self.name(Token::Local)?;
                let ty = self.module.types.intern(TypeKind::Named(name));
                self.structs.entry(ty).or_insert(start);
                return Ok(ty);
            }
            Token::OpenBracket => {
                self.advance();
                let length = self.number()?;
                self.expect_word("x")?;
                let element = self.member_type()?;
                self.expect(Token::CloseBracket)?;
                TypeKind::Array { length, element }
            }
            Token::Less if self.peek().0 != Token::OpenBrace => self.vector_type()?,
            Token::Less | Token::OpenBrace => TypeKind::Struct(self.struct_body()?),
            _ => return Err(self.expected("a type")),
        };
        Ok(self.module.types.intern(kind))
    }

    fn keyword_type(&mut self) -> Result<Type> {
        let start = self.span;
        let ty = match self.text {
            "ptr" => {
                self.advance();
                return Ok(self
                    .address_space()?
                    .map_or(Type::PTR, |space| self.module.types.intern(TypeKind::Ptr(space))));
            }
            "i64" => Type::I64,
            "i32" => Type::I32,
            "i8" => Type::I8,
            "i1" => Type::I1,
            "void" => Type::VOID,
            "label" => Type::LABEL,
            "token" => Type::TOKEN,
            "metadata" => Type::METADATA,
            "target" | "x86_amx" | "x86_mmx" => return self.target_type(),
            word => match (int_width(word), word.parse()) {
                (Some(bits @ 1..=MAX_INT_BITS), _) => self.module.types.int(bits),
                (Some(_), _) => {
                    return Err(Diagnostic::error(start, format!("integers have 1 to {MAX_INT_BITS} bits")));
                }
                (_, Ok(kind)) => self.module.types.intern(TypeKind::Float(kind)),
                _ => return Err(self.expected("a type")),
            },
        };
        self.advance();
        Ok(ty)
    }

    fn target_type(&mut self) -> Result<Type> {
        let start = self.span;
        if self.advance() == "target" {
            self.expect(Token::OpenParen)?;
            self.each(Token::CloseParen, |parser| match parser.token {
                Token::String | Token::Integer => Ok(_ = parser.advance()),
                _ => parser.ty().map(drop),
            })?;
        }
        let text = self.verbatim_from(start);
        Ok(self.module.types.intern(TypeKind::Target(text)))
    }

    fn vector_type(&mut self) -> Result<TypeKind> {
        let start = self.span;
        self.expect(Token::Less)?;
        let scalable = self.eat_word("vscale");
        if scalable {
            self.expect_word("x")?;
        }
        let length = self.number()?;
        self.expect_word("x")?;
        let element = self.ty()?;
        self.expect(Token::Greater)?;
        if length == 0
            || !matches!(self.module.types[element], TypeKind::Int(_) | TypeKind::Float(_) | TypeKind::Ptr(_))
        {
            return Err(Diagnostic::error(self.span_from(start), "a vector holds one or more numbers or pointers"));
        }
        Ok(TypeKind::Vector { length, element, scalable })
    }

    fn struct_body(&mut self) -> Result<StructBody> {
        let packed = self.eat(Token::Less);
        self.expect(Token::OpenBrace)?;
        let fields = self.list(Token::CloseBrace, Self::member_type)?.into();
        if packed {
            self.expect(Token::Greater)?;
        }
        Ok(StructBody { fields, packed })
    }

    fn function_type(&mut self, result: Type) -> Result<Type> {
        let start = self.span;
        self.expect(Token::OpenParen)?;
        let (params, is_variadic) = self.parameters(Self::value_type)?;
        self.make_function_type(result, params, is_variadic, start)
    }

    pub(super) fn make_function_type(
        &mut self,
        result: Type,
        params: Vec<Type>,
        is_variadic: bool,
        at: Span,
    ) -> Result<Type> {
        if matches!(self.module.types[result], TypeKind::Function { .. } | TypeKind::Label | TypeKind::Metadata) {
            return Err(Diagnostic::error(at, format!("a function cannot return {}", self.type_name(result))));
        }
        Ok(self.module.types.intern(TypeKind::Function { result, params: params.into(), is_variadic }))
    }

    /// A list up to `)`, and whether it ends in `...`.
    pub(super) fn parameters<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<(Vec<T>, bool)> {
        let mut items = Vec::new();
        let mut is_variadic = false;
        self.each(Token::CloseParen, |parser| {
            if is_variadic {
                return Err(Diagnostic::error(parser.span, "nothing may follow `...`"));
            }
            is_variadic = parser.eat(Token::Ellipsis);
            if !is_variadic {
                items.push(item(parser)?);
            }
            Ok(())
        })?;
        Ok((items, is_variadic))
    }

    /// `%name = type ...`
    pub(super) fn type_definition(&mut self) -> Result<()> {
        let start = self.span;
        let name = self.name(Token::Local)?;
        self.expect(Token::Equals)?;
        if !self.eat_word("type") {
            return Err(self.expected("`type`").with_help("instructions belong inside a `define`"));
        }
        let body = if self.eat_word("opaque") { None } else { Some(self.struct_body()?) };
        match self.module.types.define_struct(name, body) {
            Some(ty) => _ = self.structs.insert(ty, start),
            None if self.is_further_part => {}
            None => return Err(Diagnostic::error(start, "this type is already defined")),
        }
        Ok(())
    }
}
