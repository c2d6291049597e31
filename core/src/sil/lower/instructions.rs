//! The instructions that do not end a block. This match is the lowering subset.

use super::function::Lowerer;
use super::layout::{Field, Kind, LoweredType};
use super::literals::is_literal_initialiser;
use super::memory::Count;
use super::symbols;
use crate::ir::{ConstKind, Op, Type, Value};
use crate::prelude::*;
use crate::sil::function as sil;
use crate::sil::inst::InstData;
use crate::source::Result;

impl Lowerer<'_, '_> {
    pub fn instruction(&mut self, inst: &InstData) -> Result<()> {
        match &*inst.opcode {
            "end_borrow"
            | "end_access"
            | "end_lifetime"
            | "extend_lifetime"
            | "fix_lifetime"
            | "debug_value"
            | "debug_step"
            | "ignored_use"
            | "alloc_global"
            | "mark_dependence_addr"
            | "specify_test" => {}
            "destroy_value" | "release_value" | "strong_release" | "unmanaged_release_value" => {
                drop(self.count_operand(Count::Release, inst)?)
            }
            "retain_value" | "strong_retain" | "unmanaged_retain_value" => {
                drop(self.count_operand(Count::Retain, inst)?)
            }
            "store" | "copy_addr" | "explicit_copy_addr" => drop(self.lower_store(inst)?),
            "inject_enum_addr" => drop(self.retag(inst)?),
            "destroy_addr" | "release_value_addr" | "retain_value_addr" => {
                let address = self.pointer(inst, 0)?;
                let layout = self.object_layout(inst.operands[0])?;
                self.count_in_memory(
                    if inst.is("retain_value_addr") { Count::Retain } else { Count::Release },
                    address,
                    &layout,
                )?;
            }
            "dealloc_stack" => {
                let slot = self.pointer(inst, 0)?;
                self.mark_lifetime("end", slot);
            }
            "function_ref" if inst.symbol().is_some_and(is_literal_initialiser) => {}
            "begin_apply" => self.begin_apply(inst)?,
            "end_apply" | "abort_apply" => self.continue_accessor(inst)?,
            "cond_fail" => self.cond_fail(inst)?,
            "hop_to_executor" => self.hop_to_executor(inst)?,
            "destructure_struct" | "destructure_tuple" => self.destructure(inst)?,
            _ => {
                let scalars = self.value(inst)?;
                self.bind(self.result(inst)?, scalars)?;
            }
        }
        Ok(())
    }

    fn value(&mut self, inst: &InstData) -> Result<Vec<Value>> {
        Ok(match &*inst.opcode {
            "begin_borrow"
            | "borrowed"
            | "move_value"
            | "mark_dependence"
            | "begin_access"
            | "convert_function"
            | "unchecked_ownership_conversion"
            | "end_init_let_ref"
            | "address_to_pointer"
            | "pointer_to_address"
            | "unchecked_addr_cast"
            | "init_enum_data_addr"
            | "convert_escape_to_noescape" => self.scalars(self.operand(inst, 0)?)?,
            "upcast"
            | "unchecked_ref_cast"
            | "unchecked_trivial_bit_cast"
            | "unchecked_bitwise_cast"
            | "unchecked_value_cast"
            | "ref_to_raw_pointer"
            | "raw_pointer_to_ref"
            | "ref_to_unmanaged"
            | "unmanaged_to_ref"
            | "thin_to_thick_function"
            | "init_existential_ref" => self.reinterpret(inst)?,
            "copy_value" | "explicit_copy_value" => self.count_operand(Count::Retain, inst)?,
            "strong_copy_unmanaged_value" => {
                let values = self.reinterpret(inst)?;
                let layout = self.layout_of(self.result(inst)?)?;
                self.count(Count::Retain, &values, &layout).map(|()| values)?
            }
            "integer_literal" | "float_literal" => vec![self.number(inst)?],
            "string_literal" => vec![self.string(inst)?],
            "metatype" if self.layout_of(self.result(inst)?)?.size == 0 => Vec::new(),
            "function_ref" => vec![self.function_ref(inst)?],
            "global_addr" => {
                let layout = self.object_layout(self.result(inst)?)?;
                vec![self.unit.variable(self.b.module, inst.symbol().unwrap_or(""), &layout, inst.span)?.into()]
            }
            "struct" | "tuple" => self.record(inst)?,
            "struct_extract" | "tuple_extract" => {
                let layout = self.layout_of(inst.operands[0])?;
                self.scalars(inst.operands[0])?[self.field(&layout, inst)?.scalars.clone()].to_vec()
            }
            "enum" => {
                let layout = self.layout_of(self.result(inst)?)?;
                let case = self.case(&layout, inst)?;
                let payload =
                    inst.operands.first().map(|&payload| self.scalars_as(payload, &case.payload)).transpose()?;
                self.inject(&payload.unwrap_or_default(), case, &layout)
            }
            "unchecked_enum_data" => {
                let values = self.scalars(inst.operands[0])?;
                let layout = self.layout_of(inst.operands[0])?;
                self.project(&values, self.case(&layout, inst)?, &layout)
            }
            "select_enum" | "select_enum_addr" => self.select_enum(inst)?,
            "unchecked_take_enum_data_addr" => vec![self.retag(inst)?],
            "alloc_stack" => {
                let layout = self.object_layout(self.result(inst)?)?;
                let slot = self.stack_slot(&layout);
                self.mark_lifetime("start", slot);
                vec![slot]
            }
            "load" | "load_borrow" => self.lower_load(inst)?,
            "store_borrow" => vec![self.lower_store(inst)?],
            "struct_element_addr" | "tuple_element_addr" | "ref_element_addr" => vec![self.field_address(inst)?],
            "index_addr" | "index_raw_pointer" => vec![self.lower_index(inst)?],
            "apply" => self.apply(inst)?,
            "builtin" => self.builtin(inst)?,
            "get_async_continuation" | "get_async_continuation_addr" => vec![self.get_continuation(inst)?],
            other => return Err(self.unsupported(format!("the instruction `{other}`"))),
        })
    }

    fn count_operand(&mut self, count: Count, inst: &InstData) -> Result<Vec<Value>> {
        let operand = self.operand(inst, 0)?;
        let values = self.scalars(operand)?;
        let layout = self.layout_of(operand)?;
        self.count(count, &values, &layout).map(|()| values)
    }

    fn reinterpret(&mut self, inst: &InstData) -> Result<Vec<Value>> {
        let operand = self.operand(inst, 0)?;
        let values = self.scalars(operand)?;
        let from = self.layout_of(operand)?;
        let to = self.layout_of(self.result(inst)?)?;
        Ok(self.repack(&values, &from.scalars, &to.scalars))
    }

    /// An operand of any integer type.
    pub fn integer(&mut self, value: sil::Value) -> Result<Value> {
        match self.scalars(value)?[..] {
            [only] if self.b.module.types.int_bits(self.b.type_of(only)).is_some() => Ok(only),
            _ => Err(self.malformed(&format!("{} must be an integer here", self.function().describe(value)))),
        }
    }

    /// A float is written as its bits.
    pub fn written_number(&self, inst: &InstData) -> Result<i128> {
        let text = inst.words().nth(1).unwrap_or("").replace('_', "");
        let (sign, digits) = text.strip_prefix('-').map_or((1, &*text), |digits| (-1, digits));
        let magnitude = digits.strip_prefix("0x").map_or_else(|| digits.parse(), |hex| u128::from_str_radix(hex, 16));
        let bits = magnitude.map_err(|_| self.unsupported("a literal that is no number of at most 128 bits"))?;
        Ok((bits as i128).wrapping_mul(sign))
    }

    fn number(&mut self, inst: &InstData) -> Result<Value> {
        let bits = self.written_number(inst)?;
        match self.layout_of(self.result(inst)?)?.scalars.first().map(|scalar| scalar.kind) {
            Some(Kind::Int(width)) => {
                let ty = self.b.module.types.int(width);
                Ok(self.b.int(ty, bits))
            }
            Some(Kind::Float) => {
                Ok(self.b.module.constants.intern(Type::FLOAT, ConstKind::Float((bits as u32).into())).into())
            }
            Some(Kind::Double) => {
                Ok(self.b.module.constants.intern(Type::DOUBLE, ConstKind::Float((bits as u64).into())).into())
            }
            _ => Err(self.malformed("a literal needs a Builtin integer or float type")),
        }
    }

    fn string(&mut self, inst: &InstData) -> Result<Value> {
        let text = if inst.words().next() == Some("utf8") { inst.quoted().and_then(unescape) } else { None };
        let text = text.ok_or_else(|| self.unsupported("a string that is not plain `utf8`"))?;
        Ok(symbols::string(self.b.module, text.as_bytes(), inst.span).into())
    }

    fn record(&mut self, inst: &InstData) -> Result<Vec<Value>> {
        let layout = self.layout_of(self.result(inst)?)?;
        if layout.fields().len() != inst.operands.len() {
            return Err(self.malformed(&format!(
                "this gives {} values for {} fields",
                inst.operands.len(),
                layout.fields().len()
            )));
        }
        let fields =
            layout.fields().iter().zip(&inst.operands).map(|(field, &value)| self.scalars_as(value, &field.layout));
        Ok(fields.collect::<Result<Vec<_>>>()?.concat())
    }

    fn field<'l>(&self, layout: &'l LoweredType, inst: &InstData) -> Result<&'l Field> {
        let found = match inst.members().next() {
            Some(name) => layout.fields().iter().rfind(|field| field.name == name),
            None => inst.index().and_then(|index| layout.fields().get(index)),
        };
        found.ok_or_else(|| self.malformed("the operand's type has no such stored field"))
    }

    fn field_address(&mut self, inst: &InstData) -> Result<Value> {
        let base = self.pointer(inst, 0)?;
        let layout = if inst.is("ref_element_addr") {
            let class = self.type_of(inst.operands[0])?;
            self.unit.layouts.instance(class).map_err(|what| self.unsupported(what))?.into()
        } else {
            self.object_layout(inst.operands[0])?
        };
        Ok(self.offset(base, self.field(&layout, inst)?.offset))
    }

    fn destructure(&mut self, inst: &InstData) -> Result<()> {
        let values = self.scalars(inst.operands[0])?;
        let layout = self.layout_of(inst.operands[0])?;
        if layout.fields().len() != inst.results.len() {
            return Err(self.malformed(&format!(
                "this names {} results for {} fields",
                inst.results.len(),
                layout.fields().len()
            )));
        }
        layout
            .fields()
            .iter()
            .zip(&inst.results)
            .try_for_each(|(field, &result)| self.bind(result, values[field.scalars.clone()].to_vec()))
    }

    fn cond_fail(&mut self, inst: &InstData) -> Result<()> {
        let has_failed = self.scalar(inst, 0, "Int1")?;
        let passed = self.new_block("passed");
        let trap = self.on_new_block("trap", |this| {
            this.b.call_symbol("llvm.trap", Type::VOID, &[]);
            this.b.terminate(Op::Unreachable, &[], &[]);
            Ok(())
        })?;
        self.b.terminate(Op::Br, &[has_failed], &[trap, passed]);
        self.move_to(passed);
        Ok(())
    }
}

/// Swift's escapes in a string literal.
fn unescape(mut text: &str) -> Option<String> {
    let mut plain = String::new();
    while let Some((before, escape)) = text.split_once('\\') {
        let (character, rest) = match escape.split_at_checked(1)? {
            ("n", rest) => ('\n', rest),
            ("r", rest) => ('\r', rest),
            ("t", rest) => ('\t', rest),
            ("0", rest) => ('\0', rest),
            ("u", rest) => {
                let (digits, rest) = rest.strip_prefix('{')?.split_once('}')?;
                (char::from_u32(u32::from_str_radix(digits, 16).ok()?)?, rest)
            }
            (other, rest) => (other.chars().next()?, rest),
        };
        plain.push_str(before);
        plain.push(character);
        text = rest;
    }
    Some(plain + text)
}
