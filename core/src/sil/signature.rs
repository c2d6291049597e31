//! Function types: how each parameter, result and yield is passed.

use super::types::{Type, attribute, generic_parameters, group, list, split};
use crate::prelude::*;

/// Who is responsible for a value that crosses a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Convention {
    /// No attribute: trivial, or valid for the instant only.
    Unowned,
    Owned,
    Guaranteed,
    /// The address of a value that the receiver owns.
    In,
    /// The address of a value that the sender keeps.
    InGuaranteed,
    /// The same, but the receiver may change it.
    InOut,
    /// The address at which the callee leaves a result.
    Out,
}

impl Convention {
    pub fn is_indirect(self) -> bool {
        matches!(self, Self::In | Self::InGuaranteed | Self::InOut | Self::Out)
    }
}

/// A parameter, result or yield.
#[derive(Clone, Debug)]
pub struct Slot {
    pub convention: Convention,
    pub ty: Type,
}

impl Slot {
    /// The type of the value that is passed.
    pub fn passed_type(&self) -> Type {
        if self.convention.is_indirect() { self.ty.address() } else { self.ty.clone() }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Signature {
    /// Without their `@`.
    attributes: Vec<String>,
    pub generics: Vec<String>,
    pub parameters: Vec<Slot>,
    pub results: Vec<Slot>,
    pub yields: Vec<Slot>,
    pub error: Option<Slot>,
}

impl Signature {
    /// Reads a function type, with `arguments` in place of its generic parameters.
    pub fn new(ty: &Type, arguments: &[Type]) -> Option<Self> {
        let mut signature = Self::default();
        let mut pattern = Vec::new();
        let mut rest = ty.text();
        loop {
            if let Some((name, after)) = attribute(rest) {
                signature.attributes.push(name.into());
                rest = after;
            } else if let Some((clause, after)) = group(rest, '<') {
                let names = if signature.has("substituted") { &mut pattern } else { &mut signature.generics };
                names.extend(generic_parameters(clause));
                rest = after;
            } else {
                break;
            }
        }
        let (parameters, rest) = group(rest, '(')?;
        let mut results = rest.strip_prefix("->")?.trim_start();
        let mut pattern_arguments = Vec::new();
        if !pattern.is_empty() {
            let clause = split(results, " for ").last()?;
            pattern_arguments.extend(list(group(clause, '<')?.0).map(Type::new));
            results = results.strip_suffix(clause)?.trim_end().strip_suffix(" for")?;
        }
        let generics = signature.generics.clone();
        let read = |text| {
            let (role, slot) = read_slot(text);
            let ty = slot.ty.substitute(&pattern, &pattern_arguments)?.substitute(&generics, arguments)?;
            Some((role, Slot { ty, ..slot }))
        };
        signature.parameters = list(parameters).map(|text| Some(read(text)?.1)).collect::<Option<_>>()?;
        for text in list(group(results, '(').filter(|(_, rest)| rest.is_empty()).map_or(results, |(all, _)| all)) {
            match read(text)? {
                (Role::Plain, slot) => signature.results.push(slot),
                (Role::Yield, slot) => signature.yields.push(slot),
                (Role::Error, slot) => signature.error = Some(slot),
            }
        }
        Some(signature)
    }

    pub fn has(&self, attribute: &str) -> bool {
        self.attributes.iter().any(|own| own == attribute)
    }

    /// What stands in `@convention(..)`.
    pub fn representation(&self) -> Option<&str> {
        self.attributes.iter().find_map(|own| own.strip_prefix("convention(")?.split([')', ':', ',']).next())
    }

    /// Whether a value of this type carries a context beside the code's address.
    pub fn is_thick(&self) -> bool {
        matches!(self.representation(), None | Some("thick" | "swift"))
    }

    pub fn direct_results(&self) -> impl Iterator<Item = &Slot> {
        self.results.iter().filter(|slot| slot.convention != Convention::Out)
    }

    pub fn direct_result_type(&self) -> Type {
        Type::tuple(&self.direct_results().map(|slot| slot.ty.clone()).collect::<Vec<_>>())
    }

    /// What a call passes: addresses for the indirect results, then the parameters.
    pub fn arguments(&self) -> impl Iterator<Item = &Slot> {
        let outputs = self.results.iter().chain(&self.error).filter(|slot| slot.convention == Convention::Out);
        outputs.chain(&self.parameters)
    }

    /// The parameter for one of `count` arguments. They are matched from the end, since a partial application passes
    /// only the last ones and opaque values leave out the indirect results.
    pub fn parameter(&self, index: usize, count: usize) -> Option<&Slot> {
        self.parameters.get((self.parameters.len() + index).checked_sub(count)?)
    }
}

enum Role {
    Plain,
    Yield,
    Error,
}

fn read_slot(mut text: &str) -> (Role, Slot) {
    let mut role = Role::Plain;
    let mut convention = Convention::Unowned;
    while let Some((name, rest)) = attribute(text) {
        match name.split('(').next().unwrap_or(name) {
            "owned" | "autoreleased" => convention = Convention::Owned,
            "guaranteed" => convention = Convention::Guaranteed,
            "in" | "in_constant" | "pack_owned" => convention = Convention::In,
            "in_guaranteed" | "in_cxx" | "inout_aliasable" | "pack_guaranteed" | "guaranteed_address"
            | "guaranteed_addr" => convention = Convention::InGuaranteed,
            "inout" | "pack_inout" => convention = Convention::InOut,
            "out" | "pack_out" => convention = Convention::Out,
            "yields" => role = Role::Yield,
            "error" => (role, convention) = (Role::Error, Convention::Owned),
            "error_indirect" => (role, convention) = (Role::Error, Convention::Out),
            "error_unowned" => role = Role::Error,
            "sil_isolated"
            | "sil_sending"
            | "sil_implicit_leading_param"
            | "unowned_inner_pointer"
            | "noDerivative"
            | "lifetime"
            | "_lifetime"
            | "_addressable" => {}
            _ => break,
        }
        text = rest;
    }
    (role, Slot { convention, ty: Type::new(text) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn applies_pattern_and_call_substitutions() {
        let text =
            "@convention(thin) <T> @substituted <U> (@in U, Int) -> (@owned Array<U>, @error any Error) for <T?>";
        let signature = Signature::new(&Type::new(text), &[Type::new("Bool")]).unwrap();
        assert_eq!(signature.parameters[0].passed_type().text(), "*Bool?");
        assert_eq!(signature.direct_result_type().text(), "Array<Bool?>");
        assert_eq!(signature.error.unwrap().ty.text(), "any Error");
    }
}
