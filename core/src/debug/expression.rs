use smallvec::SmallVec;

use crate::ir::{Md, MdField, MdNode, MdValue, Module};
use crate::prelude::*;

/// One step of a `DIExpression`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Operation {
    Deref,
    /// `DW_OP_plus_uconst`; a negative one is written as a subtraction.
    Offset(i64),
    /// Rounds up to a power of two.
    AlignUp(u64),
    /// The location's value when the function was entered.
    EntryValue,
    StackValue,
    /// Pushes one of a `!DIArgList`'s locations.
    Argument(u64),
    /// The bits of the variable that the expression describes.
    Fragment {
        offset: u64,
        size: u64,
    },
    /// Any other operator, followed by its operands.
    Other(SmallVec<[MdValue; 3]>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Expression(pub Vec<Operation>);

impl Expression {
    pub fn read(module: &Module, md: Md) -> Self {
        let operator = |field: &MdField| match field.value {
            MdValue::Word(word) => module.names[word].strip_prefix("DW_OP_"),
            _ => None,
        };
        let steps = module.metadata[md].fields.chunk_by(|_, next| operator(next).is_none()).map(|step| {
            let values: SmallVec<[MdValue; 3]> = step.iter().map(|field| field.value).collect();
            match (operator(&step[0]).unwrap_or(""), &values[1..]) {
                ("deref", []) => Operation::Deref,
                ("stack_value", []) => Operation::StackValue,
                ("plus_uconst", &[MdValue::Int(bytes @ 0..)]) => Operation::Offset(bytes),
                ("LLVM_entry_value", [MdValue::Int(1)]) => Operation::EntryValue,
                ("LLVM_arg", &[MdValue::Int(index)]) => Operation::Argument(index as u64),
                ("LLVM_fragment", &[MdValue::Int(offset), MdValue::Int(size)]) => {
                    Operation::Fragment { offset: offset as u64, size: size as u64 }
                }
                _ => Operation::Other(values),
            }
        });
        Self(steps.collect())
    }

    /// Adds a step, joining offsets that meet.
    pub fn push(&mut self, operation: Operation) {
        match (self.0.last_mut(), operation) {
            (_, Operation::Offset(0)) => {}
            (Some(Operation::Offset(sum)), Operation::Offset(bytes)) => *sum = sum.wrapping_add(bytes),
            (_, operation) => self.0.push(operation),
        }
    }

    /// Applies `steps` to location `index` before the rest of the expression sees it.
    pub fn with_prefix(&self, index: usize, steps: &[Operation]) -> Self {
        let is_list = self.0.iter().any(|operation| matches!(operation, Operation::Argument(_)));
        let mut joined = Self::default();
        if !is_list {
            for step in steps {
                joined.push(step.clone());
            }
        }
        for operation in &self.0 {
            joined.push(operation.clone());
            if *operation == Operation::Argument(index as u64) {
                for step in steps {
                    joined.push(step.clone());
                }
            }
        }
        joined
    }

    /// Says that the result is the variable's value, not its address.
    pub fn mark_as_value(&mut self) {
        if !self.0.contains(&Operation::StackValue) {
            let at = self.0.iter().position(|operation| matches!(operation, Operation::Fragment { .. }));
            self.0.insert(at.unwrap_or(self.0.len()), Operation::StackValue);
        }
    }

    pub fn write(&self, module: &mut Module) -> Md {
        let mut values = Vec::new();
        for operation in &self.0 {
            let mut put = |operator: &str, operands: &[u64]| {
                values.push(MdValue::Word(module.names.intern(&format!("DW_OP_{operator}"))));
                for &operand in operands {
                    values.push(
                        operand
                            .try_into()
                            .map_or_else(|_| MdValue::Word(module.names.intern(&operand.to_string())), MdValue::Int),
                    );
                }
            };
            match *operation {
                Operation::Deref => put("deref", &[]),
                Operation::Offset(bytes @ 0..) => put("plus_uconst", &[bytes.unsigned_abs()]),
                Operation::Offset(bytes) => {
                    put("constu", &[bytes.unsigned_abs()]);
                    put("minus", &[]);
                }
                Operation::AlignUp(align) => {
                    put("plus_uconst", &[align - 1]);
                    put("constu", &[!(align - 1)]);
                    put("and", &[]);
                }
                Operation::EntryValue => put("LLVM_entry_value", &[1]),
                Operation::StackValue => put("stack_value", &[]),
                Operation::Argument(index) => put("LLVM_arg", &[index]),
                Operation::Fragment { offset, size } => put("LLVM_fragment", &[offset, size]),
                Operation::Other(ref raw) => values.extend_from_slice(raw),
            }
        }
        let fields = values.into_iter().map(|value| MdField { key: None, value }).collect();
        let kind = Some(module.names.intern("DIExpression"));
        module.metadata.add_inline(MdNode { kind, distinct: false, fields })
    }
}
