use smallvec::SmallVec;

use super::{
    Attachments, AttrList, BinaryOp, Block, CastOp, Flags, FloatPredicate, IntPredicate, Md, Name, Ordering, RmwOp,
    TailKind, Type, Value, optional_handle,
};
use crate::source::Span;

pub type Operands = SmallVec<[Value; 3]>;

#[derive(Debug)]
pub struct InstData {
    pub op: Op,
    pub flags: Flags,
    /// The result's type.
    pub ty: Type,
    /// Each [`Op`] says what its operands are.
    pub args: Operands,
    /// A terminator's successors, or a phi's predecessors.
    pub targets: SmallVec<[Block; 4]>,
    /// A hint: the printer makes names unique.
    pub name: Option<Name>,
    /// The input that this came from, through any amount of cloning and rewriting.
    pub span: Span,
    /// The `!dbg` attachment.
    pub location: Option<Md>,
    /// The other attachments.
    pub attachments: Attachments,
    /// On the address of a coroutine frame's field: the field's name, for comments in the assembly.
    pub frame_field: Option<Name>,
}

impl Clone for InstData {
    #[inline]
    fn clone(&self) -> Self {
        Self { args: copy_list(&self.args), targets: copy_list(&self.targets), ..*self }
    }
}

/// A `SmallVec` clones item by item, or calls `memcpy`. Filling all of its room is quicker than either.
#[inline]
fn copy_list<T: Copy, const ROOM: usize>(items: &[T]) -> SmallVec<[T; ROOM]> {
    match *items {
        [] => SmallVec::new(),
        [.., last] if items.len() <= ROOM => {
            SmallVec::from_buf_and_len(core::array::from_fn(|at| items.get(at).copied().unwrap_or(last)), items.len())
        }
        _ => SmallVec::from_slice(items),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    /// `[value?]`
    Ret,
    /// `[]` and one target, or `[condition]` and two.
    Br,
    /// `[value, case...]`, with the targets `[default, case...]`.
    Switch,
    /// `[address]`
    IndirectBr,
    /// As `Call`, with the targets `[normal, unwind]`.
    Invoke(Call),
    /// As `Call`, with the targets `[fallthrough, indirect...]`.
    CallBr(Call),
    /// `[exception]`
    Resume,
    Unreachable,
    /// `[parent pad]`, with the targets `[handler..., unwind?]`.
    CatchSwitch {
        has_unwind: bool,
    },
    /// `[pad]` and one target.
    CatchRet,
    /// `[pad]` and one target, or none to unwind to the caller.
    CleanupRet,
    /// `[catchswitch, argument...]`
    CatchPad,
    /// `[parent pad, argument...]`
    CleanupPad,
    /// `[clause...]`: an array is a filter, anything else a catch.
    LandingPad {
        cleanup: bool,
    },
    FNeg,
    Binary(BinaryOp),
    Cast(CastOp),
    ICmp(IntPredicate),
    FCmp(FloatPredicate),
    /// `[condition, if true, if false]`
    Select,
    /// One operand for each target; a predecessor with several edges appears once for each.
    Phi,
    Freeze,
    /// `[count?]`
    Alloca {
        allocated: Type,
        align: Align,
    },
    /// `[address]`
    Load {
        align: Align,
        atomic: Option<Atomic>,
    },
    /// `[value, address]`
    Store {
        align: Align,
        atomic: Option<Atomic>,
    },
    Fence(Atomic),
    /// `[address, expected, new]`
    CmpXchg {
        align: Align,
        success: Atomic,
        failure: Ordering,
    },
    /// `[address, value]`
    AtomicRmw {
        op: RmwOp,
        align: Align,
        atomic: Atomic,
    },
    /// `[base, index...]`
    Gep {
        source: Type,
    },
    /// `[aggregate, index...]`, each index an i32 constant.
    ExtractValue,
    /// `[aggregate, value, index...]`, each index an i32 constant.
    InsertValue,
    /// `[vector, index]`
    ExtractElement,
    /// `[vector, value, index]`
    InsertElement,
    /// `[first, second, mask]`
    ShuffleVector,
    /// `[va_list]`
    VaArg,
    /// `[callee, argument..., bundle operand...]`
    Call(Call),
    /// `[location...]`, and for an assignment its address last. Not code: it must never change what a pass decides.
    Debug(DebugRecord),
}

optional_handle! {
    /// A call's operand bundles: each tag, with how many operands it takes.
    Bundles
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Call {
    /// The function type that the call is made with, which may differ from the callee's own.
    pub signature: Type,
    pub attrs: AttrList,
    pub conv: CallConv,
    pub tail: TailKind,
    pub arg_count: u32,
    pub bundles: Option<Bundles>,
}

/// A calling convention, as written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CallConv(pub Name);

impl CallConv {
    /// These are the first names of every module.
    pub(super) const KEYWORDS: [&str; 6] = ["ccc", "fastcc", "coldcc", "tailcc", "swiftcc", "swifttailcc"];
    pub const C: Self = Self(Name::at(0));
    pub const FAST: Self = Self(Name::at(1));
    pub const COLD: Self = Self(Name::at(2));
    pub const TAIL: Self = Self(Name::at(3));
    pub const SWIFT: Self = Self(Name::at(4));
    pub const SWIFT_TAIL: Self = Self(Name::at(5));

    pub fn keyword(self, names: &super::Names) -> &str {
        &names[self.0]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DebugRecord {
    pub kind: DebugKind,
    /// A `DILocalVariable`, or a `DILabel`.
    pub variable: Md,
    /// Absent only from a label.
    pub expression: Option<Md>,
    /// Whether the locations are a `!DIArgList`.
    pub is_list: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DebugKind {
    /// The location is the variable's address, for the whole function.
    Declare,
    /// The location is the variable's value, for the whole function.
    DeclareValue,
    /// The location is the variable's value, from here on.
    Value,
    Assign {
        id: Md,
        address_expression: Md,
    },
    Label,
}

/// A power of two, in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Align(u8);

impl Align {
    /// An alignment that the input left out; the reader replaces it once it knows the data layout.
    pub const UNSTATED: Self = Self(u8::MAX);

    /// The largest power of two that divides `bytes`.
    pub fn of(bytes: u64) -> Self {
        Self(bytes.trailing_zeros().min(32) as u8)
    }

    pub fn bytes(self) -> u64 {
        1 << self.0.min(32)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Atomic {
    pub ordering: Ordering,
    pub scope: Option<Name>,
}

impl Op {
    pub fn is_terminator(&self) -> bool {
        use Op::{Br, CallBr, CatchRet, CatchSwitch, CleanupRet, IndirectBr, Invoke, Resume, Ret, Switch, Unreachable};
        matches!(self, Ret | Br | Switch | IndirectBr | Invoke(_) | CallBr(_) | Resume | Unreachable)
            || matches!(self, CatchSwitch { .. } | CatchRet | CleanupRet)
    }

    /// Whether this is the first instruction of a block that exceptions enter.
    pub fn is_pad(&self) -> bool {
        matches!(self, Self::LandingPad { .. } | Self::CatchSwitch { .. } | Self::CatchPad | Self::CleanupPad)
    }

    /// Whether LLVM 22 allows this in a constant.
    pub fn is_constant_expression(&self) -> bool {
        use CastOp::{AddrSpaceCast, BitCast, IntToPtr, PtrToAddr, PtrToInt, Trunc};
        matches!(self, Self::Gep { .. } | Self::Binary(BinaryOp::Add | BinaryOp::Sub | BinaryOp::Xor))
            || matches!(self, Self::Cast(Trunc | PtrToInt | PtrToAddr | IntToPtr | BitCast | AddrSpaceCast))
    }

    pub fn align_mut(&mut self) -> Option<&mut Align> {
        match self {
            Self::Alloca { align, .. }
            | Self::Load { align, .. }
            | Self::Store { align, .. }
            | Self::CmpXchg { align, .. }
            | Self::AtomicRmw { align, .. } => Some(align),
            _ => None,
        }
    }

    pub fn mnemonic(&self) -> &'static str {
        match *self {
            Self::Ret => "ret",
            Self::Br => "br",
            Self::Switch => "switch",
            Self::IndirectBr => "indirectbr",
            Self::Invoke(_) => "invoke",
            Self::CallBr(_) => "callbr",
            Self::Resume => "resume",
            Self::Unreachable => "unreachable",
            Self::CatchSwitch { .. } => "catchswitch",
            Self::CatchRet => "catchret",
            Self::CleanupRet => "cleanupret",
            Self::CatchPad => "catchpad",
            Self::CleanupPad => "cleanuppad",
            Self::LandingPad { .. } => "landingpad",
            Self::FNeg => "fneg",
            Self::Binary(op) => op.into(),
            Self::Cast(op) => op.into(),
            Self::ICmp(_) => "icmp",
            Self::FCmp(_) => "fcmp",
            Self::Select => "select",
            Self::Phi => "phi",
            Self::Freeze => "freeze",
            Self::Alloca { .. } => "alloca",
            Self::Load { .. } => "load",
            Self::Store { .. } => "store",
            Self::Fence(_) => "fence",
            Self::CmpXchg { .. } => "cmpxchg",
            Self::AtomicRmw { .. } => "atomicrmw",
            Self::Gep { .. } => "getelementptr",
            Self::ExtractValue => "extractvalue",
            Self::InsertValue => "insertvalue",
            Self::ExtractElement => "extractelement",
            Self::InsertElement => "insertelement",
            Self::ShuffleVector => "shufflevector",
            Self::VaArg => "va_arg",
            Self::Call(_) => "call",
            Self::Debug(record) => match record.kind {
                DebugKind::Declare => "#dbg_declare",
                DebugKind::DeclareValue => "#dbg_declare_value",
                DebugKind::Value => "#dbg_value",
                DebugKind::Assign { .. } => "#dbg_assign",
                DebugKind::Label => "#dbg_label",
            },
        }
    }
}

impl InstData {
    pub fn new(op: Op, ty: Type, args: &[Value]) -> Self {
        Self {
            op,
            flags: Flags::empty(),
            ty,
            args: Operands::from_slice(args),
            targets: SmallVec::new(),
            name: None,
            span: Span::default(),
            location: None,
            attachments: Attachments::NONE,
            frame_field: None,
        }
    }

    /// The details of a `call`, `invoke` or `callbr`.
    pub fn call(&self) -> Option<&Call> {
        if let Op::Call(call) | Op::Invoke(call) | Op::CallBr(call) = &self.op { Some(call) } else { None }
    }

    pub fn call_mut(&mut self) -> Option<&mut Call> {
        if let Op::Call(call) | Op::Invoke(call) | Op::CallBr(call) = &mut self.op { Some(call) } else { None }
    }

    /// Empty for anything but a call.
    pub fn call_args(&self) -> &[Value] {
        self.call().map_or(&[], |call| &self.args[1..=call.arg_count as usize])
    }

    pub fn is_debug(&self) -> bool {
        matches!(self.op, Op::Debug(_))
    }

    /// A debug record's locations, without an assignment's address.
    pub fn debug_values(&self) -> &[Value] {
        match self.op {
            Op::Debug(DebugRecord { kind: DebugKind::Assign { .. }, .. }) => &self.args[..self.args.len() - 1],
            _ => &self.args,
        }
    }

    /// What a conditional branch or a switch looks at.
    pub fn condition(&self) -> Option<Value> {
        if matches!(self.op, Op::Br | Op::Switch) { self.args.first().copied() } else { None }
    }

    pub fn is_phi(&self) -> bool {
        matches!(self.op, Op::Phi)
    }

    /// A phi's value for one predecessor.
    pub fn incoming(&self, from: Block) -> Option<Value> {
        self.targets.iter().position(|&block| block == from).map(|at| self.args[at])
    }

    /// Keeps the inputs of a phi whose predecessors `keep` accepts.
    pub fn retain_incoming(&mut self, mut keep: impl FnMut(Block) -> bool) {
        let args = &mut self.args[..];
        let targets = &mut self.targets[..];
        let mut kept = 0;
        for at in 0..targets.len() {
            if keep(targets[at]) {
                (args[kept], targets[kept]) = (args[at], targets[at]);
                kept += 1;
            }
        }
        self.args.truncate(kept);
        self.targets.truncate(kept);
    }

    /// Turns this into another operation, keeping its name and where it came from.
    pub fn rewrite(&mut self, op: Op, args: &[Value], targets: &[Block]) {
        let name = self.name;
        let span = self.span;
        let location = self.location;
        *self = Self { targets: SmallVec::from_slice(targets), name, span, location, ..Self::new(op, self.ty, args) };
    }
}
