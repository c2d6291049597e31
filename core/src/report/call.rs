use serde::{Deserialize, Serialize};

use super::{Place, Remark};
use crate::prelude::*;

/// Where every parameter, argument and result goes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CallReport {
    /// The rules that were followed: `AAPCS64` or `Apple arm64`.
    pub standard: String,
    /// The function definitions, in order.
    pub functions: Vec<FunctionCalls>,
}

/// One function: what it receives, and the calls that it makes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FunctionCalls {
    /// The symbol, without `@` or quotes.
    pub name: String,
    /// Its name as the source spells it, or else the symbol.
    #[serde(default)]
    pub display_name: String,
    /// Its header.
    pub place: Option<Place>,
    /// Its own parameters and result.
    pub signature: Signature,
    /// In the order of the IR, without intrinsics and inline assembly.
    pub calls: Vec<Call>,
}

/// One `call` or `invoke`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Call {
    /// The callee's symbol; `None` for a call through a pointer.
    pub callee: Option<String>,
    /// The callee's name as the source spells it, or else its symbol.
    #[serde(default)]
    pub display_name: Option<String>,
    /// The instruction.
    pub place: Option<Place>,
    /// How control gets there.
    pub kind: CallKind,
    /// Its arguments and result.
    pub signature: Signature,
}

/// How control reaches a callee.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum CallKind {
    /// It returns here.
    Call,
    /// It returns here, or unwinds to a landing pad.
    Invoke,
    /// A jump, after this function's frame is gone.
    TailCall,
}

/// The values that cross one function boundary.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Signature {
    /// As IR spells it: `ccc`, `swifttailcc`.
    pub convention: String,
    /// Parameters or arguments, in order.
    pub arguments: Vec<Passed>,
    /// `None` for `void`.
    pub result: Option<Passed>,
    /// The size of the stack argument area, a multiple of 16.
    pub stack_bytes: u64,
    /// Whether the callee removes that area.
    pub callee_pops: bool,
    /// Flags that only the declaration has or that mean nothing here, and tail calls that were not made.
    pub remarks: Vec<Remark>,
}

/// One parameter, argument or result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Passed {
    /// The value as IR spells it, such as `%x`, `@g` or `7`, if it has a short spelling.
    pub value: Option<String>,
    /// Its IR type.
    #[serde(rename = "type")]
    pub ty: String,
    /// The attributes that bear on passing it.
    pub flags: Vec<Flag>,
    /// One for each register's worth, least significant or first member first.
    pub locations: Vec<Location>,
    /// Why it goes there, where that is not simply the next free register.
    pub reason: Option<String>,
}

/// An attribute of an argument or a result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Flag {
    /// As IR spells it: `zeroext`, `swiftself`.
    pub name: String,
    /// Who says so.
    pub origin: FlagOrigin,
    /// What it does on AArch64; `None` if nothing.
    pub effect: Option<String>,
}

/// Where a flag is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum FlagOrigin {
    /// On the call alone.
    CallSite,
    /// On the function alone.
    Declaration,
    /// On the call and on the function.
    Both,
}

/// A register or a stack slot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Location {
    /// A register.
    Register {
        /// Named for the size of the value: `w0`, `x20`, `d1`.
        name: String,
    },
    /// Part of the stack argument area.
    Stack {
        /// From the stack pointer at the call.
        offset: u64,
        /// The size of the slot.
        bytes: u64,
    },
}

impl core::fmt::Display for Location {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        match self {
            Self::Register { name } => f.write_str(name),
            Self::Stack { offset, .. } => write!(f, "[sp + {offset}]"),
        }
    }
}
