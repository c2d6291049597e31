//! The register code that functions are decoded into.
//!
//! A register is a 64-bit word. A number of at most 64 bits is zero-extended in one; anything larger lies in
//! consecutive words as it would in memory. A function's window holds its parameters, then its instructions' results,
//! then its constants.

use cranelift_entity::SecondaryMap;

use super::calc::Calc;
use super::runtime::Builtin;
use crate::ir::{BinaryOp, GlobalId, Inst, Md, Type};
use crate::prelude::*;
use crate::source::Span;

pub type Reg = u32;

/// An index into [`Code::labels`].
pub type Label = u32;

pub struct Code {
    pub function: GlobalId,
    pub steps: Vec<Step>,
    /// Where each step came from.
    pub origins: Vec<Origin>,
    pub labels: Vec<u32>,
    pub registers: SecondaryMap<Inst, Reg>,
    /// The register of each parameter, and then the end of the last.
    pub params: Vec<Reg>,
    /// The parameters whose pointees are copied on entry, with their sizes.
    pub by_value: Vec<(Reg, u64)>,
    pub is_variadic: bool,
    pub first_constant: Reg,
    pub constants: Vec<u64>,
    /// Of an unsplit coroutine.
    pub suspends: Vec<SuspendSite>,
}

impl Code {
    pub fn window(&self) -> usize {
        self.first_constant as usize + self.constants.len()
    }

    pub fn is_unsplit_coroutine(&self) -> bool {
        !self.suspends.is_empty()
    }
}

#[derive(Clone, Copy)]
pub struct Origin {
    pub inst: Inst,
    pub span: Span,
    pub location: Option<Md>,
    /// The location itself or a call that it was inlined at, if one of them is in the main source file.
    pub in_main_file: Option<Md>,
}

pub struct Step {
    pub op: Op,
    /// Only the first step of an instruction is counted, and only there can a run pause.
    pub begins_instruction: bool,
}

#[derive(Clone, Copy)]
pub struct Binary {
    pub to: Reg,
    pub left: Reg,
    pub right: Reg,
    /// 64 less the operands' width.
    pub unused: u8,
}

pub enum Op {
    Nothing,
    Move {
        to: Reg,
        from: Reg,
    },
    Copy {
        to: Reg,
        from: Reg,
        words: u32,
    },
    Add(Binary),
    Sub(Binary),
    Mul(Binary),
    And(Binary),
    Or(Binary),
    Xor(Binary),
    Shl(Binary),
    LShr(Binary),
    AShr(Binary),
    Divide(BinaryOp, Binary),
    Double(BinaryOp, Binary),
    Eq(Binary),
    Ne(Binary),
    Ult(Binary),
    Ule(Binary),
    Slt(Binary),
    Sle(Binary),
    Trunc {
        to: Reg,
        from: Reg,
        unused: u8,
    },
    SExt {
        to: Reg,
        from: Reg,
        unused_before: u8,
        unused: u8,
    },
    Select {
        to: Reg,
        condition: Reg,
        choices: [Reg; 2],
        words: u32,
    },
    Offset {
        to: Reg,
        base: Reg,
        bytes: u64,
    },
    /// Adds `left + right * scale`, where `right` is signed.
    Index(Binary, u32),
    Load {
        to: Reg,
        address: Reg,
        size: u8,
        unused: u8,
    },
    Store {
        from: Reg,
        address: Reg,
        size: u8,
    },
    LoadWide {
        to: Reg,
        address: Reg,
        size: u32,
    },
    StoreWide {
        from: Reg,
        address: Reg,
        size: u32,
    },
    Bits(Box<Bits>),
    Calc(Box<Calc>),
    Jump(Label),
    Branch {
        condition: Reg,
        targets: [Label; 2],
    },
    Switch(Box<Switch>),
    Control(Control),
}

/// The steps that need more of the machine than registers and memory.
pub enum Control {
    Alloca {
        to: Reg,
        count: Reg,
        size: u64,
    },
    Lifetime {
        slot: Reg,
        is_live: bool,
    },
    Call(Box<CallSite>),
    Return {
        from: Reg,
        words: u32,
    },
    /// Takes the exception and the selector that unwinding left.
    Land(Reg),
    Unwind(Reg),
    Coroutine(CoroutineOp),
    /// In split code, the register holds the frame of the coroutine with this index in the splits.
    Enter {
        frame: Reg,
        split: u32,
        role: Role,
    },
    Fail(Box<str>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Ramp,
    /// A ramp that was inlined, and so does not own its activation.
    InlinedRamp,
    Resume,
    Destroy,
}

/// The intrinsics of an unsplit coroutine. Suspends go by their index in [`Code::suspends`].
#[derive(Clone, Copy)]
pub enum CoroutineOp {
    BeginSwitch {
        frame: Reg,
        promise: Option<Promise>,
    },
    /// Under the other ABIs, `place` is the context or the buffer.
    Begin {
        place: Reg,
    },
    Continuation(Reg),
    IsInRamp(Reg),
    Save(u32),
    Suspend(u32),
    /// A switch coroutine's `coro.end`, which returns anywhere but in the ramp.
    End,
    EndByUnwinding,
}

#[derive(Clone, Copy)]
pub struct Promise {
    pub slot: Reg,
    pub offset: u32,
}

pub struct SuspendSite {
    pub resume_at: Label,
    pub is_final: bool,
    pub result: Reg,
    /// How many words of a continuation's arguments are not part of the result.
    pub skipped: u32,
    /// Where each further argument goes in the result, and its length, in bits.
    pub parts: Vec<(u32, u32)>,
}

/// Copies a field of an aggregate or a lane of a vector. Positions count bits from the start of a register.
pub struct Bits {
    pub to: (Reg, u32),
    pub from: (Reg, u32),
    pub length: u32,
    pub lane: Option<Lane>,
}

/// A lane that is chosen at run time.
pub struct Lane {
    pub index: Reg,
    pub count: u32,
    pub is_written: bool,
}

pub struct Switch {
    pub value: Reg,
    pub cases: Vec<(u64, Label)>,
    pub default: Label,
}

pub enum Target {
    Address(Reg),
    Builtin(Builtin),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tail {
    Never,
    Always,
    /// A symmetric transfer.
    OutsideRamp,
}

pub struct CallSite {
    pub target: Target,
    /// One for each word of each argument.
    pub args: Vec<Reg>,
    pub types: Vec<Type>,
    pub result: Reg,
    pub result_words: u32,
    /// The bits of the result's first word that its type lacks.
    pub unused: u8,
    pub tail: Tail,
    pub landing: Option<Landing>,
}

pub struct Landing {
    pub label: Label,
    pub is_cleanup: bool,
    pub clauses: Vec<Clause>,
}

pub enum Clause {
    /// The address of a `type_info`, or null for any type.
    Catch(u64),
    Filter(Vec<u64>),
}

pub fn words_for(bytes: u64) -> u64 {
    bytes.div_ceil(8).max(1)
}

/// Reads up to 128 bits.
pub fn get_bits(words: &[u64], start: usize, length: u32) -> u128 {
    let mut value = 0;
    let mut done = 0;
    while done < length {
        let at = start + done as usize;
        let count = (64 - at as u32 % 64).min(length - done);
        value |= u128::from(words[at / 64] >> (at % 64) & u64::MAX >> (64 - count)) << done;
        done += count;
    }
    value
}

pub fn set_bits(words: &mut [u64], start: usize, length: u32, value: u128) {
    let mut done = 0;
    while done < length {
        let at = start + done as usize;
        let count = (64 - at as u32 % 64).min(length - done);
        let mask = u64::MAX >> (64 - count) << (at % 64);
        words[at / 64] = words[at / 64] & !mask | ((value >> done) as u64) << (at % 64) & mask;
        done += count;
    }
}

pub fn word_of(bytes: &[u8]) -> u64 {
    match *bytes {
        [a, b, c, d, e, f, g, h] => u64::from_le_bytes([a, b, c, d, e, f, g, h]),
        [a, b, c, d] => u32::from_le_bytes([a, b, c, d]).into(),
        _ => bytes.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte)),
    }
}

pub fn write_word(bytes: &mut [u8], word: u64) {
    match bytes.len() {
        8 => bytes.copy_from_slice(&word.to_le_bytes()),
        4 => bytes.copy_from_slice(&(word as u32).to_le_bytes()),
        _ => bytes.iter_mut().zip(word.to_le_bytes()).for_each(|(byte, value)| *byte = value),
    }
}
