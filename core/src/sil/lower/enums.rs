//! Builds, tests and takes apart enum values by their cases' bit patterns.

use super::enum_layout::Case;
use super::function::Lowerer;
use super::layout::LoweredType;
use super::memory::Count;
use crate::ir::{BinaryOp, Const, IntPredicate, Op, Type, Value};
use crate::prelude::*;
use crate::sil::inst::InstData;
use crate::source::Result;

impl Lowerer<'_, '_> {
    fn case_named(&self, layout: &LoweredType, name: Option<&str>) -> Result<usize> {
        if layout.cases().is_empty() && layout.size > 0 {
            return Err(self.unsupported("a case of an `@objc` enum, whose raw values SIL does not give"));
        }
        let found = layout.cases().iter().position(|case| Some(case.name.as_str()) == name);
        found.ok_or_else(|| self.malformed(&format!("the enum has no case `{}`", name.unwrap_or(""))))
    }

    /// The first case that an instruction names.
    pub fn case<'l>(&self, layout: &'l LoweredType, inst: &InstData) -> Result<&'l Case> {
        Ok(&layout.cases()[self.case_named(layout, inst.members().next())?])
    }

    pub fn inject(&mut self, payload: &[Value], case: &Case, layout: &LoweredType) -> Vec<Value> {
        let mut values = self.repack(payload, &case.payload.scalars, &layout.scalars);
        if !case.pattern.is_empty() {
            for (value, &scalar) in values.iter_mut().zip(&layout.scalars) {
                *value = self.with_constant(BinaryOp::Or, *value, case.pattern.within(scalar).1);
            }
        }
        values
    }

    pub fn project(&mut self, values: &[Value], case: &Case, layout: &LoweredType) -> Vec<Value> {
        let mut untagged = values.to_vec();
        for (value, &scalar) in untagged.iter_mut().zip(&layout.scalars) {
            let (_, tag) = case.pattern.within(scalar);
            if tag != 0 && scalar.offset < case.payload.size {
                *value = self.with_constant(BinaryOp::And, *value, !tag);
            }
        }
        self.repack(&untagged, &layout.scalars, &case.payload.scalars)
    }

    fn matches(&mut self, values: &[Value], case: &Case, layout: &LoweredType) -> Value {
        let mut all = None;
        for (&value, &scalar) in values.iter().zip(&layout.scalars) {
            let (mask, wanted) = case.pattern.within(scalar);
            if mask != 0 {
                let is_whole = mask.count_ones() as usize == scalar.kind.size() * 8;
                let masked = if is_whole { value } else { self.with_constant(BinaryOp::And, value, mask) };
                let wanted = self.b.int(self.b.type_of(value), wanted.into());
                let equal = self.b.icmp(IntPredicate::Eq, masked, wanted);
                all = Some(all.map_or(equal, |before| self.binary(BinaryOp::And, before, equal)));
            }
        }
        all.unwrap_or(Const::TRUE.into())
    }

    /// The position of the value's case in the declaration.
    fn case_index(&mut self, values: &[Value], layout: &LoweredType) -> Value {
        let cases = layout.cases();
        if let [tag] = values
            && cases.iter().all(|case| case.payload.size == 0)
        {
            return self.resize(*tag, Type::I32);
        }
        let fallback = cases.iter().position(|case| case.pattern.is_empty()).unwrap_or(0);
        let start = self.b.int(Type::I32, fallback as i128);
        cases.iter().enumerate().filter(|&(index, _)| index != fallback).fold(start, |otherwise, (index, case)| {
            let is_match = self.matches(values, case, layout);
            let index = self.b.int(Type::I32, index as i128);
            self.select(is_match, index, otherwise)
        })
    }

    pub fn count_payload(&mut self, count: Count, values: &[Value], layout: &LoweredType) -> Result<()> {
        let index = self.case_index(values, layout);
        let done = self.new_block("counted");
        let mut args = vec![index];
        let mut targets = vec![done];
        for (number, case) in (0..).zip(layout.cases()).filter(|(_, case)| case.payload.references > 0) {
            args.push(self.b.int(Type::I32, number));
            targets.push(self.on_new_block(&case.name, |this| {
                let payload = this.project(values, case, layout);
                this.count(count, &payload, &case.payload)?;
                this.b.jump(done);
                Ok(())
            })?);
        }
        self.b.terminate(Op::Switch, &args, &targets);
        self.move_to(done);
        Ok(())
    }

    /// The enum that an instruction examines, loaded if its operand is an address.
    fn subject(&mut self, inst: &InstData, layout: &LoweredType) -> Result<Vec<Value>> {
        if !inst.opcode.ends_with("_addr") {
            return self.scalars_as(inst.operands[0], layout);
        }
        let address = self.pointer(inst, 0)?;
        Ok(self.load(address, layout))
    }

    pub fn switch_enum(&mut self, inst: &InstData) -> Result<()> {
        let layout = self.object_layout(self.operand(inst, 0)?)?;
        let values = self.subject(inst, &layout)?;
        let mut args = vec![self.case_index(&values, &layout)];
        let mut targets = Vec::new();
        for (name, &target) in inst.members().zip(&inst.targets) {
            let number = self.case_named(&layout, Some(name))?;
            args.push(self.b.int(Type::I32, number as i128));
            targets.push(self.edge(target, |this| Ok(vec![this.project(&values, &layout.cases()[number], &layout)]))?);
        }
        if let Some(&default) = inst.targets.get(targets.len()) {
            // A default that stands for a single case may take that case's payload.
            let mut others = layout.cases().iter().filter(|case| inst.members().all(|name| name != case.name));
            let whole = self.type_of(inst.operands[0])?;
            let taken = self.function()[default].arguments.first();
            let takes_payload = taken.is_some_and(|&taken| self.function()[taken].ty.as_ref() != Some(whole));
            let only = match (others.next(), others.next()) {
                (Some(only), None) if takes_payload => Some(only),
                _ => None,
            };
            targets.push(self.edge(default, |this| {
                Ok(vec![only.map_or_else(|| values.clone(), |case| this.project(&values, case, &layout))])
            })?);
        }
        self.switch(args, targets)
    }

    /// `select_enum` and `select_enum_addr`.
    pub fn select_enum(&mut self, inst: &InstData) -> Result<Vec<Value>> {
        let layout = self.object_layout(self.operand(inst, 0)?)?;
        let result = self.layout_of(self.result(inst)?)?;
        let values = self.subject(inst, &layout)?;
        let index = self.case_index(&values, &layout);
        let last = inst.operands.len() - 1;
        let mut chosen = self.scalars_as(inst.operands[last], &result)?;
        for (name, &operand) in inst.members().zip(inst.operands[..last].iter().skip(1)) {
            let number = self.case_named(&layout, Some(name))?;
            let number = self.b.int(Type::I32, number as i128);
            let is_match = self.b.icmp(IntPredicate::Eq, index, number);
            for (chosen, value) in chosen.iter_mut().zip(self.scalars_as(operand, &result)?) {
                *chosen = self.select(is_match, value, *chosen);
            }
        }
        Ok(chosen)
    }

    /// `inject_enum_addr` puts the tag around a payload in memory; `unchecked_take_enum_data_addr` takes it away.
    pub fn retag(&mut self, inst: &InstData) -> Result<Value> {
        let address = self.pointer(inst, 0)?;
        let layout = self.object_layout(inst.operands[0])?;
        let case = self.case(&layout, inst)?;
        if inst.is("inject_enum_addr") {
            let payload = self.load(address, &case.payload);
            let values = self.inject(&payload, case, &layout);
            self.store(&values, address, &layout);
        } else if case
            .payload
            .scalars
            .iter()
            .any(|&scalar| scalar.kind.size() > 8 || case.pattern.within(scalar).1 != 0)
        {
            let values = self.load(address, &layout);
            let payload = self.project(&values, case, &layout);
            self.store(&payload, address, &case.payload);
        }
        Ok(address)
    }
}
