//! What IR metadata and a binary's DWARF have in common, so that types are read from both in one way.

use crate::prelude::*;
use crate::report::SourcePlace;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tag {
    Namespace,
    /// One that the source need not write.
    InlineNamespace,
    Struct,
    Class,
    Union,
    Enum,
    Typedef,
    Const,
    Volatile,
    Atomic,
    Pointer,
    Reference,
    RvalueReference,
    MemberPointer,
    Array,
    FunctionType,
    Other,
}

/// A type, or a scope that holds one. Damaged input can make any of its links circular.
pub trait Entry<'a>: Copy {
    /// Tells it from every other entry of its file.
    fn key(self) -> u64;
    fn tag(self) -> Tag;
    /// Without its scopes.
    fn name(self) -> Option<&'a str>;
    fn place(self) -> Option<SourcePlace>;
    fn scope(self) -> Option<Self>;
    /// What it points to, qualifies, renames or is an array of.
    fn base(self) -> Option<Self>;
    /// The class of a pointer to a member.
    fn owner(self) -> Option<Self>;
    /// Of a type that is no alias.
    fn bytes(self) -> Option<u64>;
    fn align(self) -> Option<u64>;
    fn dimensions(self) -> Vec<Option<u64>>;
    /// Those that take room in an object.
    fn members(self) -> Vec<Slot<'a, Self>>;
    /// Of a Rust enum or future.
    fn variants(self) -> Option<Variants<'a, Self>>;
    /// Whether the entry itself says that it is a Swift type.
    fn is_swift(self) -> bool {
        false
    }
}

/// A data member or a base class.
pub struct Slot<'a, E> {
    /// `None` for a base class, or a member without a name.
    pub name: Option<&'a str>,
    pub is_base: bool,
    pub entry: E,
    pub ty: E,
    pub offset: u64,
    pub bytes: u64,
}

pub struct Variants<'a, E> {
    pub discriminant: Option<Slot<'a, E>>,
    /// Each has a struct of the variant's fields as its type.
    pub cases: Vec<Slot<'a, E>>,
}
