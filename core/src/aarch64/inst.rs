//! Machine instructions over virtual registers.
//!
//! Most are just a mnemonic with its operands in written order. Only what later steps must understand (memory,
//! control, calls) has a structure of its own.

use core::ops::Range;

use regalloc2::{Operand, PReg, RegClass};

use crate::call::{Bank, Piece, Register};
use crate::ir::{self, GlobalId, Name};

/// How a register is written in one operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    W,
    X,
    B,
    H,
    S,
    D,
    Q,
    /// `v0.4s`
    Lanes {
        bits: u8,
        count: u8,
    },
    /// `v0.s[1]`
    Lane {
        bits: u8,
        index: u8,
    },
    /// The allocator must know of it, but it is not written.
    Hidden,
}

impl View {
    pub fn general(bits: u32) -> Self {
        if bits <= 32 { Self::W } else { Self::X }
    }

    pub fn vector(bits: u32) -> Self {
        match bits {
            ..=8 => Self::B,
            9..=16 => Self::H,
            17..=32 => Self::S,
            33..=64 => Self::D,
            _ => Self::Q,
        }
    }

    pub fn of(piece: Piece) -> Self {
        if piece.bank == Bank::General { Self::general(piece.bits) } else { Self::vector(piece.bits) }
    }

    pub fn lanes(lane_bits: u32, register_bits: u32) -> Self {
        Self::Lanes { bits: lane_bits as u8, count: (register_bits / lane_bits) as u8 }
    }

    pub fn bank(self) -> Bank {
        if matches!(self, Self::W | Self::X) { Bank::General } else { Bank::Vector }
    }

    /// How much of the register it reaches, counted from the bottom.
    pub fn bits(self) -> u32 {
        match self {
            Self::B => 8,
            Self::H => 16,
            Self::W | Self::S => 32,
            Self::X | Self::D | Self::Hidden => 64,
            Self::Q => 128,
            Self::Lanes { bits, count } => u32::from(bits) * u32::from(count),
            Self::Lane { bits, index } => u32::from(bits) * (u32::from(index) + 1),
        }
    }
}

/// In the architecture's order, where neighbours are opposites.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::FromRepr)]
#[strum(serialize_all = "lowercase")]
#[repr(u8)]
pub enum Cond {
    Eq,
    Ne,
    Hs,
    Lo,
    Mi,
    Pl,
    Vs,
    Vc,
    Hi,
    Ls,
    Ge,
    Lt,
    Gt,
    Le,
}

impl Cond {
    pub fn inverse(self) -> Self {
        Self::from_repr(self as u8 ^ 1).unwrap_or(self)
    }

    /// A value of the flags NZCV under which the condition holds.
    pub fn satisfying_flags(self) -> i64 {
        match self {
            Self::Eq | Self::Le => 0b0100,
            Self::Hs | Self::Hi => 0b0010,
            Self::Mi | Self::Lt => 0b1000,
            Self::Vs => 0b0001,
            Self::Ne | Self::Lo | Self::Pl | Self::Vc | Self::Ls | Self::Ge | Self::Gt => 0,
        }
    }
}

/// What is done to the last register operand before it is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Modifier {
    Lsl,
    Lsr,
    Asr,
    Uxtb,
    Uxth,
    Uxtw,
    Sxtb,
    Sxth,
    Sxtw,
}

/// Which part of a symbol's address an operand stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relocation {
    Page,
    PageOffset,
    GotPage,
    GotOffset,
}

#[derive(Clone, Copy, Debug)]
pub enum Arg {
    Reg(Operand, View),
    /// `[x0]`
    Indirect(Operand),
    Zero(View),
    Imm(i64),
    /// An immediate that reads better in hexadecimal.
    Mask(u64),
    Float(f64),
    Modifier(Modifier, u8),
    Cond(Cond),
    Symbol(Relocation, GlobalId, i32),
    Word(&'static str),
}

impl Arg {
    pub fn operand(&self) -> Option<Operand> {
        if let Self::Reg(operand, _) | Self::Indirect(operand) = *self { Some(operand) } else { None }
    }
}

/// A part of the stack whose distance from `sp` is known only once registers are allocated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Area {
    Slot(u32),
    /// The arguments that this function received.
    Incoming,
    /// The arguments of the next call, at the stack pointer.
    Outgoing,
    /// The memory of the latest dynamic `alloca`, just above the outgoing arguments.
    Dynamic,
    /// The saved x29 and x30.
    Record,
}

/// Registers that an address mentions are the instruction's last operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Offset(i64),
    Indexed(Modifier, u8),
    Symbol(Relocation, GlobalId, i32),
    Stack(Area, i64),
}

/// A load or a store of one register or two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Access {
    pub direction: Direction,
    /// For each register.
    pub bytes: u8,
    pub is_pair: bool,
    pub is_volatile: bool,
    pub mode: Mode,
    /// The coroutine frame's field behind each register.
    pub fields: [Option<Name>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Load,
    LoadSigned,
    Store,
}

/// What a two-way branch looks at. It takes its first successor if that holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test {
    Flags(Cond),
    Zero,
    NonZero,
    BitClear(u8),
    BitSet(u8),
}

impl Test {
    pub fn inverse(self) -> Self {
        match self {
            Self::Flags(cond) => Self::Flags(cond.inverse()),
            Self::Zero => Self::NonZero,
            Self::NonZero => Self::Zero,
            Self::BitClear(bit) => Self::BitSet(bit),
            Self::BitSet(bit) => Self::BitClear(bit),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Plain(&'static str),
    /// `mov`, and as many `movk` as it takes.
    Constant(u64),
    /// `mov`, unless both values get the same register.
    Copy,
    Access(Access),
    StackAddress(Area, i64),
    /// Defines its operands without any code: parameters, and undefined values.
    Define,
    /// Indexes `Code::asm_blocks`.
    AsmBlock(u32),
    /// Indexes `Code::calls`. An invoke ends its block, with the successors `[normal, unwind]`.
    Call(u32),
    Return,
    /// Ends a block that nothing follows.
    Unreachable,
    Jump,
    Branch(Test),
    /// Indexes `Code::tables`.
    Table(u32),
    /// `br`, to the address of one of the successors.
    IndirectJump,
    /// Left behind by an instruction that was removed.
    Removed,
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Effects: u8 {
        /// It stays even if nothing uses its results, and memory accesses do not move past it.
        const KEEP = 1 << 0;
        const SETS_FLAGS = 1 << 1;
        const READS_FLAGS = 1 << 2;
    }
}

#[derive(Clone, Debug)]
pub struct Inst {
    pub kind: Kind,
    pub effects: Effects,
    /// In `Code::args`.
    pub args: Range<u32>,
    /// The IR that it was selected for; `None` for the function's entry.
    pub source: Option<ir::Inst>,
}

pub fn class_of(bank: Bank) -> RegClass {
    if bank == Bank::General { RegClass::Int } else { RegClass::Float }
}

pub fn bank_of(class: RegClass) -> Bank {
    if class == RegClass::Int { Bank::General } else { Bank::Vector }
}

pub fn physical(register: Register) -> PReg {
    PReg::new(register.number().into(), class_of(register.bank()))
}

pub fn register_of(physical: PReg) -> Register {
    Register::new(bank_of(physical.class()), physical.hw_enc() as u8)
}
