//! A view of a type in debug info.

use super::entry::{Entry, Tag};
use super::metadata_entry::Node;
use crate::ir::{Md, Module};
use crate::names::demangle;
use crate::prelude::*;

/// Types and scopes can be circular in damaged input.
const MAX_DEPTH: usize = 16;

#[derive(Clone, Copy)]
pub struct TypeView<E>(pub E);

/// A type in IR metadata.
pub type SourceType<'a> = TypeView<Node<'a>>;

/// A data member or a base class.
pub struct DataMember<'a, E> {
    /// `None` for a base class, or a member without a name.
    pub name: Option<&'a str>,
    pub is_base: bool,
    pub ty: TypeView<E>,
    pub offset: u64,
    pub bytes: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Spelling {
    Plain,
    Qualified,
}

impl<'a> SourceType<'a> {
    pub fn new(module: &'a Module, node: Md) -> Self {
        Self(Node { module, node })
    }

    pub fn is_reference(self) -> bool {
        matches!(self.underlying().0.tag(), Tag::Reference | Tag::RvalueReference)
    }

    pub fn is_array(self) -> bool {
        self.underlying().0.tag() == Tag::Array
    }

    pub fn is_number(self) -> bool {
        self.0.module.md_kind(self.underlying().0.node) == "DIBasicType"
    }

    fn layers(self) -> impl Iterator<Item = Node<'a>> {
        core::iter::successors(Some(self.0), |layer| layer.base()).take(MAX_DEPTH)
    }

    /// An array is, if its elements are.
    pub fn is_const(self) -> bool {
        self.layers().map(Entry::tag).find(|tag| !matches!(tag, Tag::Typedef | Tag::Array)) == Some(Tag::Const)
    }

    /// A pointer or a reference to something that is not `const`.
    pub fn points_to_mutable(self) -> bool {
        self.is_pointer() && !self.underlying().base().is_some_and(Self::is_const)
    }

    /// Also behind a reference, which may keep a temporary alive. A class that can be passed in registers has none.
    pub fn may_have_destructor(self) -> bool {
        self.layers().take_while(|layer| layer.tag() != Tag::Pointer).any(|layer| {
            let flags = layer.module.md_text(layer.node, "flags").unwrap_or("");
            flags.contains("DIFlagTypePassByReference") || flags.contains("DIFlagFwdDecl")
        })
    }

    pub fn has_virtual_table(self) -> bool {
        self.0.module.md_node(self.underlying().0.node, "vtableHolder").is_some()
    }
}

impl<'a, E: Entry<'a>> TypeView<E> {
    /// What it points to, qualifies, renames or is an array of.
    pub fn base(self) -> Option<Self> {
        self.0.base().map(Self)
    }

    /// Without typedefs, `const` and `volatile`.
    pub fn underlying(self) -> Self {
        let mut ty = self;
        for _ in 0..MAX_DEPTH {
            let is_alias = matches!(ty.0.tag(), Tag::Typedef | Tag::Const | Tag::Volatile);
            match ty.base() {
                Some(base) if is_alias => ty = base,
                _ => break,
            }
        }
        ty
    }

    /// A reference counts as one.
    pub fn is_pointer(self) -> bool {
        matches!(self.underlying().0.tag(), Tag::Pointer | Tag::Reference | Tag::RvalueReference)
    }

    pub fn is_class(self) -> bool {
        matches!(self.underlying().0.tag(), Tag::Struct | Tag::Class | Tag::Union)
    }

    /// `None` for a class that is only declared here.
    pub fn bytes(self) -> Option<u64> {
        self.underlying().0.bytes()
    }

    /// With its namespaces and classes.
    pub fn name(self) -> String {
        self.spell(Spelling::Qualified, 0)
    }

    pub fn plain_name(self) -> String {
        self.spell(Spelling::Plain, 0)
    }

    fn spell(self, spelling: Spelling, depth: usize) -> String {
        if self.underlying().0.is_swift()
            && let Some(name) = self.swift_name()
        {
            return name;
        }
        if let Some(name) = self.0.name() {
            return if spelling == Spelling::Qualified { self.scopes() + name } else { name.to_owned() };
        }
        let base = match self.base() {
            Some(base) if depth < MAX_DEPTH => base.spell(spelling, depth + 1),
            _ => "void".to_owned(),
        };
        if spelling == Spelling::Qualified
            && let Some(name) = self.rare_form(&base)
        {
            return name;
        }
        match self.0.tag() {
            Tag::Pointer => base + " *",
            Tag::Reference => base + " &",
            Tag::RvalueReference => base + " &&",
            Tag::Const => qualified("const", base),
            Tag::Volatile => qualified("volatile", base),
            Tag::Array => base + &self.dimensions(),
            // Debug info has no mark for a closure, but clang makes it a class, where an unnamed type is a struct.
            Tag::Class if spelling == Spelling::Qualified => "lambda".to_owned(),
            Tag::FunctionType => "function".to_owned(),
            _ if self.base().is_some() => base,
            _ => "(unnamed)".to_owned(),
        }
    }

    fn rare_form(self, base: &str) -> Option<String> {
        let target = self.0.base()?.tag();
        let is_function = target == Tag::FunctionType;
        match self.0.tag() {
            Tag::MemberPointer => {
                let class = self.0.owner()?.name()?;
                Some(if is_function { format!("pointer to a method of {class}") } else { format!("{base} {class}::*") })
            }
            Tag::Atomic => Some(format!("_Atomic({base})")),
            Tag::Pointer if is_function => Some("pointer to a function".to_owned()),
            tag @ (Tag::Pointer | Tag::Reference) if target == Tag::Array => {
                let (element, dimensions) = base.split_at(base.find('[')?);
                Some(format!("{element} ({}){dimensions}", if tag == Tag::Pointer { '*' } else { '&' }))
            }
            _ => None,
        }
    }

    /// As in `std::chrono::`. Inline and unnamed namespaces are not written in the source.
    pub fn scopes(self) -> String {
        let mut prefix = String::new();
        let mut inner = self.0;
        for _ in 0..MAX_DEPTH * 2 {
            let Some(scope) = inner.scope() else { break };
            match (scope.tag(), scope.name()) {
                (Tag::Namespace | Tag::Struct | Tag::Class | Tag::Union | Tag::Enum, Some(name)) => {
                    prefix = format!("{name}::{prefix}");
                }
                (Tag::Other, _) => break,
                _ => {}
            }
            inner = scope;
        }
        prefix
    }

    fn dimensions(self) -> String {
        let mut text = String::new();
        for count in self.0.dimensions() {
            text += &count.map_or("[]".to_owned(), |count| format!("[{count}]"));
        }
        text
    }

    /// Those that take room in an object.
    pub fn members(self) -> Vec<DataMember<'a, E>> {
        let mut members = Vec::new();
        for slot in self.underlying().0.members() {
            let ty = Self(slot.ty);
            members.push(DataMember {
                name: slot.name,
                is_base: slot.is_base,
                ty,
                offset: slot.offset,
                bytes: slot.bytes,
            });
        }
        members
    }
}

fn qualified(qualifier: &str, base: String) -> String {
    if base.ends_with('*') { format!("{base}{qualifier}") } else { format!("{qualifier} {base}") }
}

const MOST_WRAPPERS: usize = 8;

impl<'a, E: Entry<'a>> TypeView<E> {
    /// A `let` is wrapped in `const`, and a generic type in an unnamed struct that has its size. Most names are mangled.
    pub fn swift_name(self) -> Option<String> {
        let mut entry = self.0;
        for _ in 0..MOST_WRAPPERS {
            entry = match (entry.name(), entry.tag()) {
                (Some(name), _) if name.starts_with('$') => return demangle(name),
                (Some(name), _) => return Some(name.to_owned()),
                (None, Tag::Struct) => entry.members().first()?.ty,
                (None, _) => entry.base()?,
            };
        }
        None
    }
}
