use super::{Check, Verifier, require};
use crate::ir::{AttrList, AttrRule, AttrSet, AttrValue, Needs, Type};
use crate::prelude::*;

/// At most one attribute of each group may stand on a value.
const EXCLUSIVE: [&[&str]; 4] = [
    &["signext", "zeroext"],
    &["readnone", "readonly", "writeonly"],
    &["byval", "byref", "sret", "inalloca", "nest"],
    &["writable", "readonly"],
];

/// At most one parameter may have each of these.
const UNIQUE: [&str; 6] = ["sret", "nest", "returned", "swiftself", "swiftasync", "swifterror"];

impl Verifier<'_> {
    /// The result is remembered under `signature`, so a variadic call must not pass its own.
    pub(super) fn attributes(&mut self, list: AttrList, signature: Type, result: Type, params: &[Type]) -> Check {
        let module = self.module;
        let attrs = &self.module.attrs[list];
        if list == AttrList::EMPTY
            || (!module.types.signature(signature).is_variadic && !self.attrs.insert((list, signature)))
        {
            return Ok(());
        }
        if self.function_attrs.insert(attrs.function) {
            self.attribute_set(attrs.function, "a function", None, |rule| rule.on_function)?;
        }
        self.attribute_set(attrs.result, "a result", Some(result), |rule| rule.on_result)?;
        for (index, (&set, &ty)) in attrs.params.iter().zip(params).enumerate() {
            if set != AttrSet::EMPTY && self.parameter_attrs.insert((set, ty)) {
                self.attribute_set(set, "a parameter", Some(ty), |rule| rule.on_parameter)?;
            }
            require(index < 2 || !module.has_attr(set, "sret"), "`sret` belongs on the first or second parameter")?;
            require(
                ty == result || !module.has_attr(set, "returned"),
                "a `returned` parameter must have the result's type",
            )?;
        }
        require(
            result == Type::VOID || !attrs.params.iter().any(|&set| module.has_attr(set, "sret")),
            "a function with `sret` returns `void`",
        )?;
        match UNIQUE.iter().find(|key| attrs.params.iter().filter(|&&set| module.has_attr(set, key)).count() > 1) {
            Some(key) => Err(format!("only one parameter can be `{key}`")),
            None => Ok(()),
        }
    }

    fn attribute_set(&self, set: AttrSet, place: &str, ty: Option<Type>, belongs: impl Fn(AttrRule) -> bool) -> Check {
        let module = self.module;
        let types = &self.module.types;
        for attr in module.attrs[set].iter().filter(|attr| !matches!(attr.value, AttrValue::String(_))) {
            let key = &module.names[attr.key];
            let Some(rule) = AttrRule::of(key) else { continue };
            if !belongs(rule) {
                return Err(format!("`{key}` cannot stand on {place}"));
            }
            let Some(ty) = ty else { continue };
            let lane = types.scalar(ty);
            let fits = match (rule.needs, attr.value) {
                (Needs::AnyValue, _) => ty != Type::VOID || key != "noundef",
                (Needs::Pointer, _) => types.is_pointer(lane),
                (Needs::Integer, AttrValue::Text(range)) => {
                    module.names[range].split(' ').next() == Some(&module.type_text(lane))
                }
                (Needs::Integer, _) => types.int_bits(lane).is_some(),
                (Needs::Float, _) => types.is_float(lane) || types.is_aggregate(ty),
            };
            if !fits {
                return Err(format!("`{key}` does not apply to {}", module.describe_type(ty)));
            }
            require(attr.value != AttrValue::Int(0), "this attribute's number cannot be 0")?;
            if let (AttrValue::Type(pointee), false) = (attr.value, matches!(key, "elementtype" | "sret")) {
                self.sized(pointee)?;
            }
        }
        match EXCLUSIVE
            .iter()
            .find(|group| ty.is_some() && group.iter().filter(|key| module.has_attr(set, key)).count() > 1)
        {
            Some(group) => Err(format!("a value can have only one of {}", group.join(", "))),
            None => Ok(()),
        }
    }
}
