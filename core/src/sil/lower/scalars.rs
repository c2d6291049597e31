//! Arithmetic on lists of scalars, and calls into the runtime.

use super::abi::llvm_type;
use super::function::Lowerer;
use super::layout::{Kind, Scalar};
use super::symbols;
use crate::ir::{AttrList, BinaryOp, CallConv, Op, Type, Value};
use crate::prelude::*;
use crate::source::Span;

impl Lowerer<'_, '_> {
    /// Reads the same bytes as other scalars. Bytes that `from` does not cover are zero.
    pub fn repack(&mut self, values: &[Value], from: &[Scalar], to: &[Scalar]) -> Vec<Value> {
        to.iter().map(|&target| self.gather(values, from, target)).collect()
    }

    fn gather(&mut self, values: &[Value], from: &[Scalar], target: Scalar) -> Value {
        let storage = self.storage_type(target.kind);
        let mut gathered = self.b.int(storage, 0);
        for (&value, &source) in
            values.iter().zip(from).filter(|(_, source)| source.offset < target.end() && target.offset < source.end())
        {
            if source == target {
                return value;
            }
            let bits = self.storage_bits(value, source.kind);
            let lowered =
                self.with_constant(BinaryOp::LShr, bits, target.offset.saturating_sub(source.offset) as u64 * 8);
            let resized = self.resize(lowered, storage);
            let raised =
                self.with_constant(BinaryOp::Shl, resized, source.offset.saturating_sub(target.offset) as u64 * 8);
            gathered = self.binary(BinaryOp::Or, gathered, raised);
        }
        let ty = llvm_type(self.b.module, target.kind);
        if let Kind::Int(_) = target.kind { self.resize(gathered, ty) } else { self.b.reinterpret(gathered, ty) }
    }

    /// The integer that fills the bytes of a scalar.
    pub fn storage_type(&mut self, kind: Kind) -> Type {
        self.b.module.types.int(kind.size() as u32 * 8)
    }

    pub fn storage_bits(&mut self, value: Value, kind: Kind) -> Value {
        let storage = self.storage_type(kind);
        if let Kind::Int(_) = kind { self.resize(value, storage) } else { self.b.reinterpret(value, storage) }
    }

    pub fn resize(&mut self, value: Value, ty: Type) -> Value {
        match self.b.module.as_uint(value) {
            Some(constant) => self.b.int(ty, constant.into()),
            None => self.b.resize(value, ty),
        }
    }

    /// Leaves out what packing makes trivial: shifts by nothing, and `or` with zero.
    pub fn binary(&mut self, op: BinaryOp, left: Value, right: Value) -> Value {
        match (op, self.b.module.as_uint(left), self.b.module.as_uint(right)) {
            (BinaryOp::Or | BinaryOp::Shl | BinaryOp::LShr, _, Some(0))
            | (BinaryOp::Shl | BinaryOp::LShr, Some(0), _) => left,
            (BinaryOp::Or, Some(0), _) => right,
            _ => self.b.op(Op::Binary(op), self.b.type_of(left), &[left, right]),
        }
    }

    pub fn with_constant(&mut self, op: BinaryOp, value: Value, constant: u64) -> Value {
        let constant = self.b.int(self.b.type_of(value), constant.into());
        self.binary(op, value, constant)
    }

    pub fn select(&mut self, condition: Value, if_true: Value, if_false: Value) -> Value {
        self.b.op(Op::Select, self.b.type_of(if_true), &[condition, if_true, if_false])
    }

    /// The call has its own type, in case the file declares the same symbol with another.
    pub fn call_runtime(&mut self, symbol: &str, conv: CallConv, result: Type, args: &[Value]) -> Value {
        let params: Vec<Type> = args.iter().map(|&arg| self.b.type_of(arg)).collect();
        let ty = self.b.module.types.function(result, &params);
        let id = symbols::declare(self.b.module, symbol, ty, conv, AttrList::EMPTY, Span::default());
        let callee = self.b.module.address_of(id).into();
        self.b.call_indirect(callee, ty, conv, AttrList::EMPTY, args).into()
    }

    /// How a scalar type is spelled in an intrinsic's name.
    pub fn mangle(&self, ty: Type) -> String {
        match ty {
            Type::PTR => "p0".into(),
            Type::FLOAT => "f32".into(),
            Type::DOUBLE => "f64".into(),
            _ => format!("i{}", self.b.module.types.int_bits(ty).unwrap_or(0)),
        }
    }
}
