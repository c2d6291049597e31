//! One function's machine code, from selection until it is printed.

use alloc::sync::Arc;
use core::ops::Range;

use regalloc2::VReg;

use super::inst::{Area, Arg, Inst, Kind};
use crate::call::{Bank, CallLocations, Registers};
use crate::ir::{self, GlobalId, Name};
use crate::prelude::*;

/// One register's worth of a value. All but `Reg` cost nothing until something needs them in a register.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Reg(VReg),
    /// A constant, in either bank. Bits above the value's width are clear.
    Bits(u64),
    Undefined,
    /// A pointer plus a constant.
    Offset(VReg, i32),
    Stack(Area, i32),
    Global(GlobalId, i32),
}

/// Least significant, or first member, first.
pub type Parts = smallvec::SmallVec<[Part; 2]>;

#[derive(Clone, Debug, Default)]
pub struct Block {
    pub insts: Range<u32>,
    /// In `Code::successors`.
    pub successors: Range<u32>,
    /// In `Code::block_values`: what the block receives, and what its jump passes on.
    pub params: Range<u32>,
    pub jump_args: Range<u32>,
    /// The IR block that starts here, or that an edge of an `indirectbr` leads to.
    pub name: Option<Name>,
    pub is_address_taken: bool,
    pub is_cold: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Callee {
    Global(GlobalId),
    /// A function of the C library or the compiler's runtime.
    Runtime(&'static str),
    /// The first operand.
    Register,
    /// The first operand, once it is authenticated with the second.
    Signed {
        has_key_b: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Continuation {
    Returns,
    /// With the action of its landing pad, in `Code::handlers`.
    Unwinds(u32),
    /// With how far above its value on entry the stack pointer is left.
    Tail(i64),
}

#[derive(Clone, Debug)]
pub struct CallSite {
    pub callee: Callee,
    pub continuation: Continuation,
    pub clobbers: Registers,
    /// `None` for a runtime function.
    pub lowering: Option<Arc<CallLocations>>,
}

/// Several lines of assembly that the allocator must not come between: inline assembly, or an atomic loop.
#[derive(Clone, Debug)]
pub struct AsmBlock {
    /// With `$0`, `${1:w}` and the like for the instruction's operands.
    pub text: String,
    pub clobbers: Registers,
}

#[derive(Clone, Copy, Debug)]
pub struct StackSlot {
    pub bytes: u64,
    pub align: u64,
    pub label: SlotLabel,
}

#[derive(Clone, Copy, Debug)]
pub enum SlotLabel {
    Alloca(Option<Name>),
    /// Only loads and stores reach it, so its address never escapes.
    SwiftError,
    Purpose(&'static str),
}

/// What a function's landing pads catch.
#[derive(Clone, Debug, Default)]
pub struct Handlers {
    /// Type information, numbered from 1; `None` catches everything.
    pub types: IndexSet<Option<GlobalId>>,
    /// Each list of clauses that some landing pad has.
    pub actions: IndexSet<Vec<Clause>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Clause {
    Catch(u32),
    Filter(Vec<u32>),
    Cleanup,
}

/// A debug record, with its operands as selection left them.
#[derive(Clone, Debug)]
pub struct Binding {
    pub record: ir::Inst,
    pub block: u32,
    /// The index of the instruction that follows it.
    pub position: u32,
    /// For each operand; empty where the value has no parts.
    pub operands: Vec<Parts>,
}

/// What the prologue must provide.
#[derive(Clone, Debug, Default)]
pub struct FrameNeeds {
    pub slots: Vec<StackSlot>,
    pub outgoing_bytes: u64,
    /// Room below the incoming arguments, for a tail call that passes more.
    pub tail_call_bytes: u64,
    /// Whether the function calls, or looks at its own frame.
    pub needs_record: bool,
    pub moves_stack_pointer: bool,
    /// Whether the function asks where its async context is saved.
    pub needs_async_context: bool,
}

impl FrameNeeds {
    pub fn is_error_slot(&self, area: Area) -> bool {
        matches!(area, Area::Slot(slot) if matches!(self.slots[slot as usize].label, SlotLabel::SwiftError))
    }
}

/// Blocks are in an order where definitions come before uses, and own consecutive instructions.
#[derive(Clone, Default)]
pub struct Code {
    pub blocks: Vec<Block>,
    pub insts: Vec<Inst>,
    pub args: Vec<Arg>,
    pub successors: Vec<regalloc2::Block>,
    pub block_values: Vec<VReg>,
    pub calls: Vec<CallSite>,
    pub asm_blocks: Vec<AsmBlock>,
    /// For each entry, which successor of the block it goes to.
    pub tables: Vec<Vec<u32>>,
    pub handlers: Handlers,
    /// In the order of their positions.
    pub bindings: Vec<Binding>,
    pub frame: FrameNeeds,
    pub register_count: usize,
    /// Whether any value fills a whole vector register. Calls preserve only the low halves.
    pub has_wide_vectors: bool,
    /// Whether a whole vector register is used briefly, to copy memory.
    pub has_wide_temporaries: bool,
}

/// The items that a range stands for in one of the pools.
pub fn slice<'a, T>(pool: &'a [T], range: &Range<u32>) -> &'a [T] {
    &pool[range.start as usize..range.end as usize]
}

/// Adds items to a pool.
pub fn append<T>(pool: &mut Vec<T>, items: impl IntoIterator<Item = T>) -> Range<u32> {
    let start = pool.len() as u32;
    pool.extend(items);
    start..pool.len() as u32
}

impl Code {
    /// Empties the code but keeps its memory, for the next function.
    pub fn clear(&mut self) {
        self.blocks.clear();
        self.insts.clear();
        self.args.clear();
        self.successors.clear();
        self.block_values.clear();
        self.calls.clear();
        self.asm_blocks.clear();
        self.tables.clear();
        self.bindings.clear();
        (self.handlers, self.frame, self.register_count) = Default::default();
        (self.has_wide_vectors, self.has_wide_temporaries) = (false, false);
    }

    /// The size of a spill slot.
    pub fn spill_bytes(&self, bank: Bank) -> u8 {
        if bank == Bank::Vector && (self.has_wide_vectors || self.has_wide_temporaries) { 16 } else { 8 }
    }

    pub fn args(&self, inst: &Inst) -> &[Arg] {
        slice(&self.args, &inst.args)
    }

    pub fn successors(&self, block: usize) -> &[regalloc2::Block] {
        slice(&self.successors, &self.blocks[block].successors)
    }

    pub fn terminator(&self, block: usize) -> &Inst {
        &self.insts[self.blocks[block].insts.end as usize - 1]
    }

    pub fn call(&self, inst: &Inst) -> Option<&CallSite> {
        if let Kind::Call(index) = inst.kind { Some(&self.calls[index as usize]) } else { None }
    }

    /// The registers that an instruction destroys besides its results. Nothing is live after a tail call.
    pub fn clobbers(&self, inst: &Inst) -> Registers {
        match inst.kind {
            Kind::Call(index) => self.calls[index as usize].clobbers,
            Kind::AsmBlock(index) => self.asm_blocks[index as usize].clobbers,
            _ => Registers::NONE,
        }
    }
}
