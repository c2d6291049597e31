//! Collects stored properties and cases from the Swift declarations in a SIL file. All else in them is skipped.

use super::cursor::Cursor;
use super::lexer::{Kind, Token, spell};
use crate::prelude::*;
use crate::sil::declarations::{Declaration, DeclarationKind, Declarations, LayoutRules, Member};
use crate::sil::types::{MAX_TYPE_DEPTH, Type, generic_parameters};
use crate::source::Result;

/// After these, `class` is a modifier and declares no type.
const AFTER_CLASS_MODIFIER: &[&str] = &["func", "var", "let", "subscript", "override", "final", "dynamic", "public"];

/// A declaration that cannot be understood is left out, and its type then counts as imported.
pub fn collect(tokens: &[Token<'_>], declarations: &mut Declarations) {
    let mut scope = Scope { declarations, path: String::new(), depth: 0 };
    let mut cursor = Cursor::new(tokens);
    while scope.read(&mut cursor, &mut empty(DeclarationKind::Struct, Vec::new())).is_err() {}
}

fn empty(kind: DeclarationKind, generics: Vec<String>) -> Declaration {
    Declaration {
        kind,
        generics,
        inherited: Vec::new(),
        members: Vec::new(),
        is_opaque: false,
        has_known_members: true,
        layout: LayoutRules::default(),
    }
}

struct Scope<'d> {
    declarations: &'d mut Declarations,
    /// Empty, or ends with a dot.
    path: String,
    depth: usize,
}

impl Scope<'_> {
    fn read(&mut self, cursor: &mut Cursor<'_, '_>, owner: &mut Declaration) -> Result<()> {
        let mut modifiers = Vec::new();
        while let Some(token) = cursor.peek() {
            if token.nesting() > 0 {
                let inside = cursor.group()?;
                if modifiers.last().is_some_and(|last| matches!(*last, "@_alignment" | "@_semantics")) {
                    modifiers.extend(inside.first().map(|argument| argument.text));
                }
                continue;
            }
            cursor.bump();
            let is_named = cursor.is_at(Kind::Word) && !AFTER_CLASS_MODIFIER.contains(&cursor.text());
            match token.text {
                "struct" if is_named => self.nominal(cursor, DeclarationKind::Struct, owner, &modifiers)?,
                "enum" if is_named => self.nominal(cursor, DeclarationKind::Enum, owner, &modifiers)?,
                "class" if is_named => self.nominal(cursor, DeclarationKind::Class, owner, &modifiers)?,
                "actor" if is_named => {
                    modifiers.push("actor");
                    self.nominal(cursor, DeclarationKind::Class, owner, &modifiers)?
                }
                "protocol" if is_named => self.nominal(cursor, DeclarationKind::Protocol, owner, &modifiers)?,
                "typealias" if is_named => self.nominal(cursor, DeclarationKind::Alias, owner, &modifiers)?,
                "extension" if is_named => self.extension(cursor)?,
                "var" | "let" if is_named => properties(cursor, owner, &modifiers)?,
                // The storage of a lazy property, whose name starts with `$`.
                "var" | "let" => {
                    owner.has_known_members = false;
                    owner.layout.has_unread_storage = true;
                }
                "case" => {
                    owner.is_opaque |= modifiers.contains(&"indirect");
                    cases(cursor, owner)?;
                }
                "func" | "init" | "subscript" | "deinit" | "import" | "associatedtype" => {}
                other => {
                    modifiers.push(other);
                    continue;
                }
            }
            modifiers.clear();
        }
        Ok(())
    }

    fn nominal(
        &mut self,
        cursor: &mut Cursor<'_, '_>,
        kind: DeclarationKind,
        owner: &Declaration,
        modifiers: &[&str],
    ) -> Result<()> {
        let path = format!("{}{}", self.path, name(cursor)?);
        let mut declaration = empty(kind, owner.generics.clone());
        if cursor.text() == "<" {
            declaration.generics.extend(generic_parameters(&spell(cursor.group()?)));
        }
        while cursor.eat(":") || cursor.eat(",") {
            declaration.inherited.push(cursor.formal_type()?);
        }
        declaration.is_opaque = modifiers.iter().any(|modifier| matches!(*modifier, "indirect" | "@_moveOnly"))
            || declaration
                .inherited
                .iter()
                .any(|ty| ty.text().contains("~Copyable") || ty.text().contains("~Escapable"));
        let alignment = modifiers.iter().skip_while(|modifier| **modifier != "@_alignment").nth(1);
        declaration.layout = LayoutRules {
            alignment: alignment
                .and_then(|it| it.parse::<u8>().ok())
                .filter(|it| it.is_power_of_two())
                .map(usize::from),
            is_c_enum: kind == DeclarationKind::Enum && modifiers.contains(&"@objc"),
            is_default_actor: modifiers.contains(&"actor"),
            has_unread_storage: modifiers.contains(&"distributed"),
        };
        if kind != DeclarationKind::Alias {
            self.body(cursor, &path, &mut declaration)?;
        } else if cursor.eat("=") {
            declaration.members.push(Member { name: String::new(), ty: cursor.formal_type()? });
        }
        self.declarations.declare(path, declaration);
        Ok(())
    }

    fn extension(&mut self, cursor: &mut Cursor<'_, '_>) -> Result<()> {
        let extended = cursor.formal_type()?;
        let generics = self.declarations.instantiate(&extended).map(|found| found.generics).unwrap_or_default();
        self.body(cursor, extended.text(), &mut empty(DeclarationKind::Struct, generics))
    }

    fn body(&mut self, cursor: &mut Cursor<'_, '_>, path: &str, declaration: &mut Declaration) -> Result<()> {
        while cursor.text() != "{" {
            cursor.bump().ok_or_else(|| cursor.expected("`{`"))?;
        }
        if self.depth == MAX_TYPE_DEPTH {
            return Err(cursor.expected(&format!("at most {MAX_TYPE_DEPTH} levels of nested types")));
        }
        let mut inner = Scope { declarations: self.declarations, path: format!("{path}."), depth: self.depth + 1 };
        inner.read(&mut Cursor::new(cursor.group()?), declaration)
    }
}

fn name(cursor: &mut Cursor<'_, '_>) -> Result<String> {
    Ok(cursor.expect_kind(Kind::Word, "a name")?.text.trim_matches('`').into())
}

fn properties(cursor: &mut Cursor<'_, '_>, owner: &mut Declaration, modifiers: &[&str]) -> Result<()> {
    let mut members = Vec::new();
    let mut untyped = vec![name(cursor)?];
    if untyped[0] == "unownedExecutor" && !modifiers.contains(&"\"defaultActor\"") {
        owner.layout.is_default_actor = false;
    }
    loop {
        if cursor.eat(":") {
            let ty = cursor.formal_type()?.without_sugar();
            members.extend(untyped.drain(..).map(|name| Member { name, ty: ty.clone() }));
        }
        if !cursor.eat(",") {
            break;
        }
        untyped.push(name(cursor)?);
    }
    let is_computed = cursor.text() == "{" && !matches!(cursor.ahead(1), "didSet" | "willSet");
    let has = |words: &[&str]| modifiers.iter().any(|modifier| words.contains(modifier));
    let is_wrapper = |modifier: &&str| modifier.strip_prefix('@').is_some_and(|it| it.starts_with(char::is_uppercase));
    owner.has_known_members &= !has(&["lazy"]) && !modifiers.iter().any(is_wrapper);
    if (!is_computed || has(&["@_hasStorage", "@sil_stored"])) && !has(&["static", "class"]) {
        owner.is_opaque |= has(&["weak", "unowned"]);
        members.extend(untyped.into_iter().map(|name| Member { name, ty: Type::new("_") }));
        owner.members.extend(members);
    }
    Ok(())
}

fn cases(cursor: &mut Cursor<'_, '_>, owner: &mut Declaration) -> Result<()> {
    loop {
        let name = name(cursor)?;
        let payload = if cursor.text() == "(" { cursor.formal_type()? } else { Type::new("()") };
        let is_plain = |only: &Type| payload.text().len() == only.text().len() + 2;
        let ty = match payload.elements().as_deref() {
            Some([only]) if is_plain(only) => only.clone(),
            _ => payload.clone(),
        };
        owner.members.push(Member { name, ty });
        if cursor.eat("=") {
            cursor.bump();
        }
        if !cursor.eat(",") {
            return Ok(());
        }
    }
}
