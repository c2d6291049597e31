//! LLVM IR in memory.
//!
//! Names, types, constants, attributes and metadata are interned in tables that only grow, so a handle stays valid
//! in every stage. A stage is just a [`Globals`], whose functions are shared until a pass changes them.

mod arithmetic;
mod attribute;
mod attribute_rule;
mod body;
mod builder;
mod constant;
mod data_layout;
mod evaluate;
mod global;
mod inst;
mod intern;
mod intrinsic;
mod keywords;
mod list;
mod metadata;
mod module;
mod name;
pub mod operand;
mod replace;
mod side_table;
mod spelling;
mod system;
mod triple;
mod types;

pub use arithmetic::{Arithmetic, FloatFunction, IntegerFunction, Reducer, Sign};
pub use attribute::{Attr, AttrList, AttrSet, AttrValue, Attributes, Signature};
pub use attribute_rule::{AttrRule, Needs};
pub use body::{Block, Body, Inst, Param, Position, Value};
pub use builder::Builder;
pub use constant::{Const, ConstKind, Constants, InlineAsm};
pub use data_layout::{DataLayout, TypeLayout};
pub use evaluate::{Base, Leaf, NoSum, Sum};
pub use global::{Function, Global, GlobalId, GlobalKind, Globals, Linkage, UnnamedAddr, Variable, Visibility};
pub use inst::{Align, Atomic, Bundles, Call, CallConv, DebugKind, DebugRecord, InstData, Op, Operands};
pub use intrinsic::{Hint, Intrinsic};
pub use keywords::{BinaryOp, CastOp, Flags, FloatPredicate, IntPredicate, Ordering, RmwOp, TailKind};
pub use metadata::{Attachments, Md, MdField, MdNode, MdValue, Metadata};
pub use module::Module;
pub use name::{Name, Names, escape, unescape};
pub use side_table::{Marks, side_table};
pub use spelling::write_name;
pub use system::System;
pub use triple::Triple;
pub use types::{FloatKind, FunctionType, MAX_NESTING, StructBody, Type, TypeFault, TypeKind, Types};

/// Declares a 32-bit index into one of the tables.
macro_rules! handle {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $name(u32);
        cranelift_entity::entity_impl!($name);
    };
}
pub(crate) use handle;

/// Like `handle`, for one that is often optional: it counts from 1, so that an `Option` of it is 32 bits too.
macro_rules! optional_handle {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $name(core::num::NonZeroU32);

        impl $name {
            pub(super) const fn at(index: usize) -> Self {
                Self(core::num::NonZeroU32::MIN.saturating_add(index as u32))
            }
        }

        impl cranelift_entity::EntityRef for $name {
            fn new(index: usize) -> Self {
                Self::at(index)
            }

            fn index(self) -> usize {
                self.0.get() as usize - 1
            }
        }
    };
}
use optional_handle;
