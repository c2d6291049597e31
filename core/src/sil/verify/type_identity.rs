//! Whether two types surely differ.
//!
//! One type has many spellings: through an alias, an associated type, or another abstraction of a function. So two types
//! differ only where both are known, and whatever is imported agrees with anything.

use crate::prelude::*;
use crate::sil::declarations::{DeclarationKind, Declarations};
use crate::sil::function::{Function, Value};
use crate::sil::inst::InstData;
use crate::sil::types::{MAX_TYPE_DEPTH, Type, attribute};
use crate::source::Diagnostic;

pub struct Judge<'a> {
    pub function: &'a Function,
    pub declarations: &'a Declarations,
    /// Whether no requirement makes a generic parameter the same as another type.
    has_free_generics: bool,
}

enum Shape {
    Named(String, Vec<Type>),
    Tuple(Vec<Type>),
    Function,
    Metatype,
    Existential,
    Unknown,
}

impl<'a> Judge<'a> {
    pub fn new(function: &'a Function, declarations: &'a Declarations) -> Self {
        Self { function, declarations, has_free_generics: !function.ty.text().contains("==") }
    }

    pub fn is_generic_parameter(&self, ty: &Type) -> bool {
        self.has_free_generics && self.function.signature.generics.iter().any(|name| name == ty.text())
    }

    fn shape(&self, ty: &Type) -> Shape {
        if self.function.signature.generics.iter().any(|name| name == ty.text()) {
            // A callee's own parameters are spelled like this too, if the call leaves them open.
            let is_own = self.has_free_generics && !ty.text().starts_with('τ');
            return if is_own { Shape::Named(ty.text().into(), Vec::new()) } else { Shape::Unknown };
        }
        let ty = self.declarations.resolve(ty).without_sugar();
        let text = ty.text();
        if text.contains("repeat ") {
            return Shape::Unknown;
        }
        if let Some(elements) = ty.elements() {
            return Shape::Tuple(elements);
        }
        match attribute(text).map(|(name, _)| name) {
            Some("thin" | "thick" | "objc_metatype") => return Shape::Metatype,
            Some(name) if name.starts_with("callee_") || name.starts_with("convention") => return Shape::Function,
            Some(_) => return Shape::Unknown,
            None if text.starts_with("any ") && !text.ends_with(".Type") => return Shape::Existential,
            None => {}
        }
        let Some((path, arguments)) = ty.nominal() else { return Shape::Unknown };
        match self.declarations.kind_of(&path) {
            Some(DeclarationKind::Protocol) => Shape::Existential,
            Some(DeclarationKind::Alias) | None => Shape::Unknown,
            Some(_) => Shape::Named(path, arguments),
        }
    }

    pub fn differ(&self, one: &Type, other: &Type) -> bool {
        one.is_address() != other.is_address() || self.differ_within(&one.object(), &other.object(), MAX_TYPE_DEPTH)
    }

    fn differ_within(&self, one: &Type, other: &Type, depth: usize) -> bool {
        if one == other || depth == 0 {
            return false;
        }
        let any_differ = |ones: &[Type], others: &[Type]| {
            ones.iter().zip(others).any(|(one, other)| self.differ_within(one, other, depth - 1))
        };
        match (self.shape(one), self.shape(other)) {
            (Shape::Unknown, _) | (_, Shape::Unknown) => false,
            (Shape::Named(name, ones), Shape::Named(other_name, others)) => {
                name != other_name || ones.len() == others.len() && any_differ(&ones, &others)
            }
            (Shape::Tuple(ones), Shape::Tuple(others)) => ones.len() != others.len() || any_differ(&ones, &others),
            (one, other) => core::mem::discriminant(&one) != core::mem::discriminant(&other),
        }
    }

    /// The error if `value` is not of the type `wanted`. `receiver` completes "…, but _ `$Type`".
    pub fn expect(&self, user: &InstData, value: Value, wanted: &Type, receiver: &str) -> Option<Diagnostic> {
        let data = &self.function[value];
        let actual = data.ty.as_ref().filter(|actual| self.differ(actual, wanted))?;
        let message = format!("{} is a `${actual}`, but {receiver} `${wanted}`", self.function.describe(value));
        Some(Diagnostic::error(user.span, message).with_label(data.span, "defined here"))
    }

    /// The same for a value that a convention passes by address, unless the SIL has opaque values.
    pub fn expect_passed(&self, user: &InstData, value: Value, wanted: &Type, receiver: &str) -> Option<Diagnostic> {
        let wanted = if self.function[value].is_address() { wanted.clone() } else { wanted.object() };
        self.expect(user, value, &wanted, receiver)
    }
}
