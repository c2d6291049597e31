//! Pointer arithmetic, and the addressing modes that it folds into.

use smallvec::{SmallVec, smallvec};

use super::Selector;
use super::emit::{Input, modified, reg, src};
use crate::aarch64::code::{Part, Parts};
use crate::aarch64::inst::View::{W, X};
use crate::aarch64::inst::{Modifier, bank_of};
use crate::call::{Bank, Supported};
use crate::ir::{Flags, Inst, InstData, Name, Op, Sign, Type, Value};

/// How many `getelementptr`s to look through for the name of a frame field.
const FIELD_SEARCH_DEPTH: usize = 4;

#[derive(Clone, Copy)]
pub struct Address {
    pub base: Part,
    pub index: Option<(Input, Modifier, u8)>,
    pub is_volatile: bool,
    pub field: Option<Name>,
}

impl From<Part> for Address {
    fn from(base: Part) -> Self {
        Self { base, index: None, is_volatile: false, field: None }
    }
}

impl Selector<'_, '_> {
    pub(super) fn offset(&mut self, pointer: Part, by: i64) -> Part {
        let sum = |offset: i32| i32::try_from(by).ok().and_then(|by| offset.checked_add(by));
        let folded = match pointer {
            _ if by == 0 => Some(pointer),
            Part::Reg(base) if bank_of(base.class()) == Bank::General => sum(0).map(|sum| Part::Offset(base, sum)),
            Part::Offset(base, offset) => {
                sum(offset).map(|sum| if sum == 0 { Part::Reg(base) } else { Part::Offset(base, sum) })
            }
            Part::Stack(area, offset) => sum(offset).map(|sum| Part::Stack(area, sum)),
            Part::Global(global, offset) => sum(offset).map(|sum| Part::Global(global, sum)),
            Part::Bits(value) => Some(Part::Bits(value.wrapping_add(by as u64))),
            _ => None,
        };
        folded.unwrap_or_else(|| self.add_constant(pointer, by, X))
    }

    pub(super) fn element_address(&mut self, inst: Inst, source: Type) -> Supported<Parts> {
        let mut parts = self.gep(source, &self.body[inst])?;
        // Left symbolic, a loop's next pointer would keep the previous one alive beside it.
        if let [pointer @ Part::Offset(..)] = &mut *parts
            && self.usage.feeds_phi(inst)
        {
            *pointer = Part::Reg(self.register(*pointer, X));
        }
        Ok(parts)
    }

    /// The constant that a `getelementptr` adds, and its other indices with their strides.
    pub(super) fn gep_terms(&self, source: Type, indices: &[Value]) -> (i64, SmallVec<[(Value, u64); 2]>) {
        let module = self.module;
        let types = &self.module.types;
        let mut constant = 0i64;
        let mut scaled = SmallVec::new();
        let mut within = None;
        for &index in indices {
            let known = module.as_int(index).or_else(|| self.splat(index).and_then(|element| module.as_int(element)));
            if let Some(structure) = within.filter(|&ty| types.element(ty).is_none()) {
                let field = module.field_number(index).expect("the verifier wants a constant for a field");
                constant = constant.wrapping_add(types.member_offset(structure, field) as i64);
                within = types.member(structure, field);
                continue;
            }
            let element = within.and_then(|ty| types.element(ty)).unwrap_or(source);
            match known {
                Some(count) => constant = constant.wrapping_add(count.wrapping_mul(types.size(element) as i64)),
                None => scaled.push((index, types.size(element))),
            }
            within = Some(element);
        }
        (constant, scaled)
    }

    pub(super) fn gep(&mut self, source: Type, data: &InstData) -> Supported<Parts> {
        if self.is_vector(source) {
            self.scalar(source)?;
        }
        if self.is_vector(data.ty) {
            return self.vector_gep(source, data);
        }
        let (mut constant, scaled) = self.gep_terms(source, &data.args[1..]);
        let mut pointer = self.part(data.args[0])?;
        if let Part::Offset(base, offset) = pointer {
            (pointer, constant) = (Part::Reg(base), constant.wrapping_add(offset.into()));
        }
        for (index, stride) in scaled {
            let shift = stride.trailing_zeros();
            pointer = if stride.is_power_of_two() && shift <= 4 {
                let (index, modifier) = self.index_operand(index)?;
                self.op("add", X, &[reg(pointer, X), index, modified(modifier, shift)])
            } else {
                let index = self.index(index)?;
                self.add_scaled(pointer, index, stride)
            };
        }
        Ok(smallvec![self.offset(pointer, constant)])
    }

    pub(super) fn add_scaled(&mut self, pointer: Part, index: Part, stride: u64) -> Part {
        if stride.is_power_of_two() {
            return self.op(
                "add",
                X,
                &[src(pointer, X), src(index, X), modified(Modifier::Lsl, stride.trailing_zeros())],
            );
        }
        self.simple("madd", X, &[index, Part::Bits(stride), pointer])
    }

    fn index(&mut self, index: Value) -> Supported<Part> {
        let parts = self.parts(index)?;
        let bits = self.scalar_of(index)?.bits();
        Ok(self.resize(Sign::Signed, &parts, bits, 64)[0])
    }

    /// An index as a register that the instruction itself may extend from 32 bits.
    fn index_operand(&mut self, index: Value) -> Supported<(Input, Modifier)> {
        if self.type_of(index) == Type::I32 {
            return Ok((src(self.part(index)?, W), Modifier::Sxtw));
        }
        if let Some(cast) = self.foldable(index).filter(|cast| cast.ty == Type::I64)
            && let Some(modifier @ (Modifier::Uxtw | Modifier::Sxtw)) = self.extension(cast)
        {
            return Ok((src(self.part(cast.args[0])?, W), modifier));
        }
        Ok((src(self.index(index)?, X), Modifier::Lsl))
    }

    pub(super) fn frame_field(&self, pointer: Value) -> Option<Name> {
        let is_gep = |data: &&InstData| matches!(data.op, Op::Gep { .. });
        let steps = core::iter::successors(self.definition(pointer), |data| {
            self.definition(Some(*data).filter(is_gep)?.args[0])
        });
        steps.take(FIELD_SEARCH_DEPTH).find_map(|data| data.frame_field)
    }

    /// Where an instruction finds a value of type `ty`.
    pub(super) fn address(&mut self, user: &InstData, pointer: Value, ty: Type) -> Supported<Address> {
        let is_volatile = user.flags.contains(Flags::VOLATILE);
        let mut address =
            Address { base: self.part(pointer)?, index: None, is_volatile, field: self.frame_field(pointer) };
        let bits = if self.is_vector(ty) { None } else { self.module.types.bits(ty) };
        if let Some(inst) = pointer.as_inst()
            && let gep @ InstData { op: Op::Gep { source }, .. } = &self.body[inst]
            && matches!(address.base, Part::Reg(_))
            && let Some(bits @ (8 | 16 | 32 | 64)) = bits
            && self.usage.is_only_tested(inst)
            && self.body.block_of(inst) == self.block
            && let (0, scaled) = self.gep_terms(*source, &gep.args[1..])
            && let [(index, stride)] = *scaled
            && (stride == 1 || stride == bits / 8)
        {
            let (index, modifier) = self.index_operand(index)?;
            (address.base, address.index) =
                (self.part(gep.args[0])?, Some((index, modifier, stride.trailing_zeros() as u8)));
        }
        Ok(address)
    }

    /// The address in an operand of a memory intrinsic.
    pub(super) fn block_address(&mut self, pointer: Value, is_volatile: bool) -> Supported<Address> {
        Ok(Address { base: self.part(pointer)?, index: None, is_volatile, field: self.frame_field(pointer) })
    }
}
