//! Loads, stores, stack slots and reference counts.

use super::abi::llvm_type;
use super::function::Lowerer;
use super::layout::{Kind, LoweredType, Scalar, Shape};
use crate::ir::{Align, CallConv, Flags, InstData, Op, Position, Type, Value};
use crate::prelude::*;
use crate::sil::inst::InstData as SilInst;
use crate::source::Result;

#[derive(Clone, Copy)]
pub enum Count {
    Retain,
    Release,
}

impl Lowerer<'_, '_> {
    pub fn offset(&mut self, base: Value, bytes: usize) -> Value {
        if bytes == 0 { base } else { self.b.offset(base, bytes as i64).into() }
    }

    /// An integer of an odd width fills its bytes with zeros, since enums use those bits.
    fn stored_type(&mut self, kind: Kind) -> Type {
        if let Kind::Int(_) = kind { self.storage_type(kind) } else { llvm_type(self.b.module, kind) }
    }

    pub fn load(&mut self, address: Value, layout: &LoweredType) -> Vec<Value> {
        let load = |&scalar: &Scalar| {
            let at = self.offset(address, scalar.offset);
            let stored = self.stored_type(scalar.kind);
            let value = self.b.load_aligned(stored, at, alignment(layout, scalar));
            let ty = llvm_type(self.b.module, scalar.kind);
            self.b.resize(value, ty)
        };
        layout.scalars.iter().map(load).collect()
    }

    pub fn store(&mut self, values: &[Value], address: Value, layout: &LoweredType) {
        for (&value, &scalar) in values.iter().zip(&layout.scalars) {
            let at = self.offset(address, scalar.offset);
            let stored = self.stored_type(scalar.kind);
            let value = self.resize(value, stored);
            self.b.store_aligned(value, at, alignment(layout, scalar));
        }
    }

    pub fn load_pointer(&mut self, base: Value, offset: usize) -> Value {
        let address = self.offset(base, offset);
        self.b.load(Type::PTR, address)
    }

    pub fn store_pointer(&mut self, pointer: Value, base: Value, offset: usize) {
        let address = self.offset(base, offset);
        self.b.store(pointer, address);
    }

    /// Memory in the entry block, so that a loop reuses it.
    pub fn alloca(&mut self, allocated: Type, align: usize, flags: Flags) -> Value {
        let entry = self.b.body.entry();
        let first = self.b.body.insts(entry).find(|&inst| !matches!(self.b.body[inst].op, Op::Alloca { .. }));
        let data = InstData::new(Op::Alloca { allocated, align: Align::of(align as u64) }, Type::PTR, &[]);
        let position = first.map_or(Position::End(entry), Position::Before);
        self.b.body.insert(InstData { span: self.b.span, flags, ..data }, position).into()
    }

    pub fn stack_slot(&mut self, layout: &LoweredType) -> Value {
        let ty = match layout.scalars[..] {
            [only] => self.stored_type(only.kind),
            _ => self.b.module.types.array(layout.size.max(1) as u64, Type::I8),
        };
        self.alloca(ty, layout.align, Flags::empty())
    }

    /// `start` or `end`. The markers let slots share a frame field.
    pub fn mark_lifetime(&mut self, which: &str, slot: Value) {
        if slot.as_inst().is_some_and(|inst| matches!(self.b.body[inst].op, Op::Alloca { .. })) {
            self.b.call_symbol(&format!("llvm.lifetime.{which}.p0"), Type::VOID, &[slot]);
        }
    }

    /// Retains or releases every reference in a value.
    pub fn count(&mut self, count: Count, values: &[Value], layout: &LoweredType) -> Result<()> {
        match (&layout.shape, count) {
            _ if layout.references == 0 => {}
            (Shape::Reference([retain, _]), Count::Retain) => {
                self.call_runtime(retain, CallConv::C, Type::PTR, values);
            }
            (Shape::Reference([_, release]), Count::Release) => {
                self.call_runtime(release, CallConv::C, Type::VOID, values);
            }
            (Shape::Enum(_), _) => self.count_payload(count, values, layout)?,
            (Shape::Record(_) | Shape::Plain, _) => {
                layout
                    .fields()
                    .iter()
                    .try_for_each(|field| self.count(count, &values[field.scalars.clone()], &field.layout))?;
            }
        }
        Ok(())
    }

    pub fn count_in_memory(&mut self, count: Count, address: Value, layout: &LoweredType) -> Result<()> {
        let values = if layout.references > 0 { self.load(address, layout) } else { Vec::new() };
        self.count(count, &values, layout)
    }

    /// The old value is released last, since that may run code that reads the new one.
    fn assign(&mut self, values: &[Value], address: Value, layout: &LoweredType) -> Result<()> {
        let old = if layout.references > 0 { self.load(address, layout) } else { Vec::new() };
        self.store(values, address, layout);
        self.count(Count::Release, &old, layout)
    }

    pub fn lower_load(&mut self, inst: &SilInst) -> Result<Vec<Value>> {
        let address = self.pointer(inst, 0)?;
        let layout = self.object_layout(inst.operands[0])?;
        let values = self.load(address, &layout);
        if inst.has_flag("copy") {
            self.count(Count::Retain, &values, &layout)?;
        }
        Ok(values)
    }

    /// `store`, `store_borrow` and `copy_addr`. Returns the destination.
    pub fn lower_store(&mut self, inst: &SilInst) -> Result<Value> {
        let address = self.pointer(inst, 1)?;
        let layout = self.object_layout(inst.operands[1])?;
        let is_copy = inst.opcode.ends_with("copy_addr");
        let values = if is_copy {
            let source = self.pointer(inst, 0)?;
            self.load(source, &layout)
        } else {
            self.scalars_as(inst.operands[0], &layout)?
        };
        if is_copy && !inst.has_flag("take") {
            self.count(Count::Retain, &values, &layout)?;
        }
        if inst.has_flag("assign") || is_copy && !inst.has_flag("init") && !inst.has_flag("initialization") {
            self.assign(&values, address, &layout)?;
        } else {
            self.store(&values, address, &layout);
        }
        Ok(address)
    }

    /// `index_addr` and `index_raw_pointer`.
    pub fn lower_index(&mut self, inst: &SilInst) -> Result<Value> {
        let base = self.pointer(inst, 0)?;
        let stride = if inst.is("index_addr") { self.object_layout(inst.operands[0])?.stride() } else { 1 };
        let index = self.integer(self.operand(inst, 1)?)?;
        let element = self.b.module.types.array(stride as u64, Type::I8);
        Ok(self.b.gep(element, base, &[index]).into())
    }
}

fn alignment(layout: &LoweredType, scalar: Scalar) -> Align {
    Align::of((layout.align | scalar.offset | scalar.kind.size()) as u64)
}
