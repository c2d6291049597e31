use core::ops::Index;

use super::intern::Interner;
use super::{Module, Name, Type, handle};
use crate::prelude::*;

handle! {
    /// The attributes of a function, a result or a parameter.
    AttrSet
}
handle! {
    /// All the attributes of a function or a call.
    AttrList
}

impl AttrSet {
    pub const EMPTY: Self = Self(0);
}

impl AttrList {
    pub const EMPTY: Self = Self(0);
}

/// Attributes are kept by name, so that ones we have never heard of pass through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Attr {
    pub key: Name,
    pub value: AttrValue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AttrValue {
    /// `nounwind`
    Flag,
    /// `align 8`, `dereferenceable(24)`
    Int(u64),
    /// `byval(%T)`
    Type(Type),
    /// `memory(argmem: read)`: the text between the parentheses.
    Text(Name),
    /// `"key"="value"`, or `"key"` alone.
    String(Option<Name>),
    /// `#3`, until the reader has seen the group's definition.
    Group(u32),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Signature {
    pub function: AttrSet,
    pub result: AttrSet,
    pub params: Vec<AttrSet>,
}

impl Signature {
    pub const EMPTY: Self = Self { function: AttrSet::EMPTY, result: AttrSet::EMPTY, params: Vec::new() };

    pub fn param(&self, index: usize) -> AttrSet {
        self.params.get(index).copied().unwrap_or(AttrSet::EMPTY)
    }
}

pub struct Attributes {
    sets: Interner<AttrSet, Box<[Attr]>>,
    lists: Interner<AttrList, Signature>,
    /// The `#n` that the input gave a set, so that it keeps its number in every stage.
    pub group_numbers: HashMap<AttrSet, u32>,
}

impl Default for Attributes {
    fn default() -> Self {
        Self {
            sets: Interner::starting_with([[].into()]),
            lists: Interner::starting_with([Signature::EMPTY]),
            group_numbers: HashMap::default(),
        }
    }
}

impl Attributes {
    pub fn set(&mut self, attrs: &[Attr]) -> AttrSet {
        if attrs.is_empty() { AttrSet::EMPTY } else { self.sets.intern_slice(attrs) }
    }

    pub fn list(&mut self, mut signature: Signature) -> AttrList {
        while signature.params.pop_if(|set| *set == AttrSet::EMPTY).is_some() {}
        self.lists.intern(signature)
    }

    pub fn with_function(&mut self, list: AttrList, function: AttrSet) -> AttrList {
        self.list(Signature { function, ..self[list].clone() })
    }
}

impl Index<AttrSet> for Attributes {
    type Output = [Attr];

    fn index(&self, set: AttrSet) -> &[Attr] {
        &self.sets[set]
    }
}

impl Index<AttrList> for Attributes {
    type Output = Signature;

    fn index(&self, list: AttrList) -> &Signature {
        &self.lists[list]
    }
}

impl Module {
    pub fn attr(&self, set: AttrSet, key: &str) -> Option<AttrValue> {
        self.attrs[set].iter().find(|attr| self.names.is(attr.key, key)).map(|attr| attr.value)
    }

    pub fn has_attr(&self, set: AttrSet, key: &str) -> bool {
        self.attr(set, key).is_some()
    }

    pub fn int_attr(&self, set: AttrSet, key: &str) -> Option<u64> {
        if let AttrValue::Int(value) = self.attr(set, key)? { Some(value) } else { None }
    }

    pub fn type_attr(&self, set: AttrSet, key: &str) -> Option<Type> {
        if let AttrValue::Type(ty) = self.attr(set, key)? { Some(ty) } else { None }
    }

    /// The text of `key(text)` or `"key"="text"`.
    pub fn text_attr(&self, set: AttrSet, key: &str) -> Option<&str> {
        match self.attr(set, key)? {
            AttrValue::Text(text) | AttrValue::String(Some(text)) => Some(&self.names[text]),
            _ => None,
        }
    }

    /// Adds an attribute, or replaces the one with the same key.
    pub fn with_attr(&mut self, set: AttrSet, key: &str, value: AttrValue) -> AttrSet {
        let key = self.names.intern(key);
        let mut attrs: Vec<Attr> = self.attrs[set].iter().filter(|attr| attr.key != key).copied().collect();
        let before_strings = attrs.partition_point(|attr| !matches!(attr.value, AttrValue::String(_)));
        attrs.insert(before_strings, Attr { key, value });
        self.attrs.set(&attrs)
    }

    pub fn without_attrs(&mut self, set: AttrSet, keys: &[&str]) -> AttrSet {
        let kept = self.attrs[set].iter().filter(|attr| !keys.contains(&&self.names[attr.key]));
        let attrs: Vec<Attr> = kept.copied().collect();
        self.attrs.set(&attrs)
    }

    /// A set of attributes that take no value.
    pub fn flag_attrs(&mut self, keys: &[&str]) -> AttrSet {
        keys.iter().fold(AttrSet::EMPTY, |set, key| self.with_attr(set, key, AttrValue::Flag))
    }
}
