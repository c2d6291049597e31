//! Reads SIL text. Functions are parsed; everything between them passes through.

mod body;
mod cursor;
mod infer;
mod instruction;
mod lexer;
mod swift;

use alloc::rc::Rc;
use core::ops::Range;

use cranelift_entity::PrimaryMap;

use self::cursor::Cursor;
use self::lexer::{Kind, Token, first_token, quote, span_of, spell, tokenize};
use super::declarations::{Declarations, STANDARD_TYPES};
use super::function::{Function, Global, Item, Module};
use super::signature::Signature;
use super::table::Table;
use super::types::Type;
use crate::prelude::*;
use crate::source::{Diagnostic, Result, Span};

/// Whether a text is SIL rather than LLVM IR, by the first line that only one of them could have.
pub fn is_sil(source: &str) -> bool {
    let mut first_words = source.split(['\n', '\r']).filter_map(first_token);
    first_words.find_map(|word| match word {
        "sil" | "sil_stage" | "sil_global" | "sil_vtable" | "sil_witness_table" | "import" => Some(true),
        "define" | "declare" | "target" | "source_filename" => Some(false),
        _ => None,
    }) == Some(true)
}

/// Reads one part of `source`.
pub fn read(source: &str, part: Range<usize>) -> Result<Module> {
    let tokens = tokenize(source, part)?;
    let table = Table::new();
    let mut cursor = Cursor::new(&tokens);
    let mut items = Vec::new();
    let mut globals = Vec::new();
    let mut swift_tokens = Vec::new();
    let mut defined: HashMap<String, Span> = HashMap::default();
    while let Some(first) = cursor.peek() {
        if first.text == "sil" {
            let function = read_function(&mut cursor, &table)?;
            if function.has_body()
                && let Some(earlier) = defined.insert(function.name.clone(), function.span)
            {
                let message = format!("`@{}` is defined twice", function.name);
                return Err(Diagnostic::error(function.span, message).with_label(earlier, "first defined here"));
            }
            items.push(Item::Function(Rc::new(function)));
            continue;
        }
        let declaration = pass_declaration(&mut cursor)?;
        if first.text == "sil_global" {
            globals.extend(global(declaration));
        } else if !first.text.starts_with("sil_") {
            swift_tokens.extend_from_slice(declaration);
        }
        push_lines(declaration, &mut items);
    }
    let mut declarations = Declarations::default();
    swift::collect(&tokenize(STANDARD_TYPES, 0..STANDARD_TYPES.len())?, &mut declarations);
    declarations.doubt_structs();
    swift::collect(&swift_tokens, &mut declarations);
    declarations.qualify_members();
    let mut module = Module { items, declarations: Rc::new(declarations), globals };
    infer::infer(&mut module);
    Ok(module)
}

/// Passes one line, and any further lines that its brackets hold.
fn pass_declaration<'t, 'a>(cursor: &mut Cursor<'t, 'a>) -> Result<&'t [Token<'a>]> {
    let start = cursor.at;
    while let Some(token) = cursor.peek().filter(|token| cursor.at == start || !token.starts_line || token.text == "{")
    {
        match token.nesting() {
            0 | 1 if token.kind != Kind::Value => cursor.skip()?,
            _ => return Err(cursor.expected("a declaration or a `sil` function")),
        }
    }
    Ok(cursor.since(start))
}

fn push_lines(declaration: &[Token<'_>], items: &mut Vec<Item>) {
    let mut depth = 0;
    for line in declaration.chunk_by(|_, next| !next.starts_line) {
        let indent = (depth + line[0].nesting().min(0)).clamp(0, 16) as usize;
        items.push(Item::Line(format!("{}{}", "  ".repeat(indent), quote(line)).into(), span_of(line)));
        depth += line.iter().map(Token::nesting).sum::<isize>();
    }
}

fn symbol_name(token: &Token<'_>) -> String {
    token.text[1..].trim_matches('"').into()
}

fn global(declaration: &[Token<'_>]) -> Option<Global> {
    let at = declaration.iter().position(|token| token.kind == Kind::At)?;
    let has_initializer = declaration.iter().any(|token| token.text == "=");
    Some(Global { name: symbol_name(&declaration[at]), attributes: spell(&declaration[1..at]), has_initializer })
}

fn read_function(cursor: &mut Cursor<'_, '_>, table: &Table) -> Result<Function> {
    let start = cursor.at;
    cursor.bump();
    while cursor.text() == "[" || cursor.is_at(Kind::Word) {
        cursor.skip()?;
    }
    let attributes = spell(cursor.since(start + 1));
    let symbol = cursor.expect_kind(Kind::At, "the function's `@name`")?;
    cursor.expect(":")?;
    let type_start = cursor.at;
    let ty = with_representation(&cursor.sil_type()?);
    let not_a_function = || Diagnostic::error(span_of(cursor.since(type_start)), "expected a function type");
    let mut function = Function {
        name: symbol_name(symbol),
        attributes,
        signature: Signature::new(&ty, &[]).ok_or_else(not_a_function)?,
        ty,
        effects: Vec::new(),
        layout: Vec::new(),
        blocks: PrimaryMap::new(),
        insts: PrimaryMap::new(),
        values: PrimaryMap::new(),
        annotations: Vec::new(),
        span: span_of(cursor.since(start)),
    };
    if cursor.text() == "{" {
        body::read(cursor.group()?, &mut function, table)?;
    }
    Ok(function)
}

/// A function without a convention of its own is thin.
fn with_representation(ty: &Type) -> Type {
    if Signature::new(ty, &[]).is_none_or(|signature| signature.representation().is_some()) {
        return ty.clone();
    }
    let coroutine = ty.text().split_inclusive(' ').next().filter(|first| first.starts_with("@yield_")).unwrap_or("");
    Type::new(&format!("{coroutine}@convention(thin) {}", &ty.text()[coroutine.len()..]))
}
