use core::ops::Index;

use super::intern::Interner;
use super::{Flags, GlobalId, MdValue, Name, Op, Type, handle};
use crate::prelude::*;

handle!(Const);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum ConstKind {
    /// At most 128 bits wide, zero-extended.
    Int(u128),
    /// Wider than 128 bits, zero-extended, least significant word first.
    WideInt(Box<[u64]>),
    /// The bits in the type's own format.
    Float(u128),
    /// `null`, `none` or `zeroinitializer`. A number's zero is an `Int` or a `Float`.
    Zero,
    Undef,
    Poison,
    /// A struct, array or vector.
    Aggregate(Box<[Const]>),
    /// `c"..."`.
    Bytes(Box<[u8]>),
    Splat(Const),
    Global(GlobalId),
    /// A cast, a `getelementptr` or arithmetic, with operands as for the instruction.
    Expr {
        op: Op,
        flags: Flags,
        args: Box<[Const]>,
        in_range: Option<(i64, i64)>,
    },
    BlockAddress {
        function: GlobalId,
        block: Name,
    },
    DsoLocalEquivalent(GlobalId),
    NoCfi(GlobalId),
    /// `ptrauth (pointer, key, ...)`.
    SignedPointer(Box<[Const]>),
    /// Only ever a callee.
    InlineAsm(InlineAsm),
    /// Only ever an intrinsic's argument.
    Metadata(MdValue),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct InlineAsm {
    pub text: Name,
    pub constraints: Name,
    /// `sideeffect`, `alignstack` and the like, each followed by a space.
    pub keywords: Name,
}

pub struct Constants(Interner<Const, (Type, ConstKind)>);

impl Const {
    pub const NULL: Self = Self(0);
    pub const FALSE: Self = Self(1);
    pub const TRUE: Self = Self(2);
    pub const NONE: Self = Self(3);
}

impl Default for Constants {
    fn default() -> Self {
        use ConstKind::{Int, Zero};
        Self(Interner::starting_with([(Type::PTR, Zero), (Type::I1, Int(0)), (Type::I1, Int(1)), (Type::TOKEN, Zero)]))
    }
}

impl Constants {
    pub fn intern(&mut self, ty: Type, kind: ConstKind) -> Const {
        self.0.intern((ty, kind))
    }

    pub fn ty(&self, constant: Const) -> Type {
        self.0[constant].0
    }

    pub fn ids(&self) -> impl Iterator<Item = Const> {
        (0..self.0.len() as u32).map(Const)
    }

    /// The constants that this one is made of.
    pub fn parts(&self, constant: Const) -> &[Const] {
        match &self[constant] {
            ConstKind::Aggregate(parts) | ConstKind::SignedPointer(parts) | ConstKind::Expr { args: parts, .. } => {
                parts
            }
            ConstKind::Splat(part) => core::slice::from_ref(part),
            _ => &[],
        }
    }

    /// Calls `visit` for each global that the constant mentions.
    pub fn for_each_global(&self, constant: Const, visit: &mut impl FnMut(GlobalId)) {
        match self[constant] {
            ConstKind::Global(global)
            | ConstKind::DsoLocalEquivalent(global)
            | ConstKind::NoCfi(global)
            | ConstKind::BlockAddress { function: global, .. } => visit(global),
            _ => self.parts(constant).iter().for_each(|&part| self.for_each_global(part, visit)),
        }
    }
}

impl Index<Const> for Constants {
    type Output = ConstKind;

    fn index(&self, constant: Const) -> &ConstKind {
        &self.0[constant].1
    }
}
