//! Instruction selection: one pass over a function, definitions before uses.
//!
//! Each IR value becomes [`Parts`]. An integer narrower than its register leaves the upper bits unspecified, and
//! whoever cares extends it. Constants and simple addresses stay symbolic until an instruction needs a register.

mod address;
mod atomic;
mod authentication;
mod bits;
mod call;
mod cast;
mod compare;
mod control;
mod emit;
mod entry;
mod float;
mod inline_asm;
mod integer;
mod intrinsic;
mod lanes;
mod memory;
mod numeric;
mod overflow;
mod stack;
mod switch;
mod usage;
mod values;
mod vector;
mod wide;

use alloc::sync::Arc;
use core::ops::Range;

use cranelift_entity::SecondaryMap;
use regalloc2::VReg;
use smallvec::smallvec;

use self::control::{Edge, Label};
use self::emit::Known;
use self::usage::Usage;
use super::code::{Binding, Code, Part, Parts};
use super::inst::{Cond, View};
use super::order::Order;
use super::symbols::Symbols;
use crate::call::{CallLocations, Lowerer, Register, Supported, Unsupported};
use crate::ir::{Block, Body, GlobalId, Inst, InstData, Module, Op, side_table};
use crate::prelude::*;
use crate::source::Result;

struct Selector<'a, 'm> {
    module: &'m Module,
    symbols: &'a Symbols<'m>,
    lowerer: &'a mut Lowerer<'m>,
    function: GlobalId,
    body: &'a Body,
    own: Arc<CallLocations>,
    order: &'a Order,
    usage: Usage,
    code: &'a mut Code,

    /// The parts of each parameter and instruction, in `pool`.
    params: Vec<Range<u32>>,
    results: SecondaryMap<Inst, Range<u32>>,
    pool: Vec<Part>,
    /// By virtual register.
    known: Vec<Known>,
    /// Symbolic parts that are in a register, since the block began or the last call.
    materialized: Vec<(Part, View, VReg)>,
    /// The `swifterror` slot that this block last stored to, and what it stored.
    error: Option<(Part, Part)>,
    /// A boolean that the condition flags still hold.
    flags: Option<(Part, Cond)>,

    /// What is being selected.
    source: Option<Inst>,
    block: Block,
    following: Option<Block>,
    /// Whether the last machine block has no terminator yet.
    is_open: bool,
    labels: Vec<Label>,
    edges: Vec<Edge>,
    /// For a block with many predecessors, where each stands in its phis.
    phi_positions: HashMap<(Block, Block), usize>,

    /// Where a result that is too large for registers goes.
    result_address: Part,
    /// Argument registers that a variadic function did not name.
    unnamed: Vec<(Register, Part)>,
    /// The ends of the areas in which they are saved, for each bank.
    save_area_ends: [Part; 2],
}

/// Fills `code` with the instructions of one function.
pub fn select<'m>(
    symbols: &Symbols<'m>,
    lowerer: &mut Lowerer<'m>,
    function: GlobalId,
    body: &Body,
    own: Arc<CallLocations>,
    code: &mut Code,
) -> Result<()> {
    let module = symbols.module;
    let order = Order::new(body);
    code.clear();
    let mut selector = Selector {
        module,
        symbols,
        lowerer,
        function,
        body,
        own,
        order: &order,
        usage: Usage::new(body, &order),
        code,
        params: Vec::with_capacity(body.params.len()),
        results: side_table(body.inst_capacity()),
        pool: Vec::with_capacity(body.inst_capacity() + body.params.len()),
        known: Vec::with_capacity(2 * body.inst_capacity()),
        materialized: Vec::new(),
        error: None,
        flags: None,
        source: None,
        block: body.entry(),
        following: None,
        is_open: false,
        labels: vec![Label::default(); body.block_capacity()],
        edges: Vec::new(),
        phi_positions: HashMap::default(),
        result_address: Part::Undefined,
        unnamed: Vec::new(),
        save_area_ends: [Part::Bits(0); 2],
    };
    selector.run().map_err(|unsupported| {
        let span = selector.source.map(|inst| body[inst].span).filter(|span| !span.is_nowhere());
        unsupported.at(span.unwrap_or(module.globals[function].span))
    })
}

impl Selector<'_, '_> {
    fn run(&mut self) -> Supported<()> {
        self.enter_function()?;
        for (index, &block) in self.order.blocks.iter().enumerate() {
            (self.block, self.following) = (block, self.order.blocks.get(index + 1).copied());
            if !self.enter_block()? {
                continue;
            }
            for inst in self.body.insts(block) {
                self.source = Some(inst);
                self.select(inst)?;
                if !self.is_open {
                    break;
                }
            }
            if !self.is_open {
                self.place_edges()?;
            }
        }
        self.source = None;
        self.resolve_bindings();
        self.code.register_count = self.known.len();
        self.resolve_labels()
    }

    fn select(&mut self, inst: Inst) -> Supported<()> {
        let data = &self.body[inst];
        let parts = match data.op {
            Op::Phi | Op::LandingPad { .. } => return Ok(()),
            Op::Debug(_) => {
                let block = self.code.blocks.len() as u32 - 1;
                let position = self.code.insts.len() as u32;
                self.code.bindings.push(Binding { record: inst, block, position, operands: Vec::new() });
                return Ok(());
            }
            Op::Call(call) | Op::Invoke(call) => return self.call(inst, &call),
            op if op.is_terminator() => return self.terminator(data),
            // Each branch and select compares for itself.
            Op::ICmp(_) | Op::FCmp(_) if self.usage.is_only_tested(inst) => return Ok(()),
            Op::Gep { source } => self.element_address(inst, source)?,
            Op::Load { atomic: None, .. } => self.load_inst(inst)?,
            _ => self.operation(data)?,
        };
        self.define(inst, &parts);
        Ok(())
    }

    /// An instruction or a constant expression.
    fn operation(&mut self, data: &InstData) -> Supported<Parts> {
        match data.op {
            Op::ExtractValue => self.extract_value(data),
            Op::InsertValue => self.insert_value(data),
            Op::Freeze => Ok(self.parts(data.args[0])?.iter().map(|&part| values::frozen(part)).collect()),
            Op::Select => self.select_value(data),
            Op::Cast(op) => self.cast(op, data),
            Op::Binary(_) | Op::FNeg | Op::ICmp(_) | Op::FCmp(_) if self.is_vector(data.ty) => {
                self.vector_operation(data)
            }
            Op::Binary(op) => self.binary(op, data),
            Op::FNeg => {
                let kind = self.scalar(data.ty)?;
                let operand = self.part(data.args[0])?;
                Ok(smallvec![self.negate_float(kind.bits(), operand)])
            }
            Op::ICmp(_) | Op::FCmp(_) => {
                let cond = self.comparison(data)?;
                Ok(smallvec![self.boolean(cond)])
            }
            Op::Gep { source } => self.gep(source, data),
            Op::Alloca { allocated, align } => self.alloca(data, allocated, align.bytes()),
            Op::Store { atomic: None, .. } => self.store_inst(data).map(|()| Parts::new()),
            Op::Load { .. } | Op::Store { .. } | Op::Fence(_) | Op::CmpXchg { .. } | Op::AtomicRmw { .. } => {
                self.atomic(data)
            }
            Op::ExtractElement | Op::InsertElement | Op::ShuffleVector => self.rearrange(data),
            Op::VaArg => self.next_variadic(data),
            op => Err(Unsupported::new(format!("the instruction {}", op.mnemonic()))),
        }
    }
}
