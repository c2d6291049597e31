//! Instructions that touch memory or compute addresses. There is one thread, so an atomic one is a load and a store.

use super::{Decoder, Typed, unsupported};
use crate::interp::Flow;
use crate::interp::calc::Operation;
use crate::interp::code::{Binary, Control, Op, Target};
use crate::interp::runtime;
use crate::ir::{self, BinaryOp, FloatFunction, InstData, IntPredicate, RmwOp, Sign, Type};

impl Decoder<'_> {
    pub(super) fn memory_instruction(&mut self, to: Typed, args: &[Typed], data: &InstData) -> Flow {
        match (data.op, args) {
            (ir::Op::Alloca { allocated, .. }, _) => {
                let count = args.first().copied().unwrap_or_else(|| self.one()).register;
                self.control(Control::Alloca { to: to.register, count, size: self.types.size(allocated) });
            }
            (ir::Op::Load { .. }, &[address]) => self.load(to, address),
            (ir::Op::Store { .. }, &[value, address]) => self.store(value, address),
            (ir::Op::Gep { source }, _) if self.types.lanes(to.ty).is_none() => self.address(to, source, args, data)?,
            (ir::Op::CmpXchg { .. }, &[address, expected, new]) => {
                let [old, chosen] = [self.temporary(new.ty)?, self.temporary(new.ty)?];
                let is_equal = self.temporary(Type::I1)?;
                self.load(old, address);
                self.compare(IntPredicate::Eq, is_equal, old, expected)?;
                self.select(chosen, is_equal, [new, old]);
                self.store(chosen, address);
                self.assemble(to, &[old, is_equal])?;
            }
            (ir::Op::AtomicRmw { op, .. }, &[address, value]) => {
                let new = self.temporary(to.ty)?;
                self.load(to, address);
                self.calc(update(op), new, &[to, value])?;
                self.store(new, address);
            }
            (ir::Op::VaArg, &[list]) => {
                let address = self.temporary(Type::PTR)?;
                let size = self.literal(Type::I64, self.types.size(to.ty));
                let site = self.site(Target::Builtin(runtime::next_argument), address, &[list, size]);
                self.emit_call(site);
                self.load(to, address);
            }
            _ => return self.pure_instruction(to, args, data),
        }
        Ok(())
    }

    fn one(&mut self) -> Typed {
        self.value(ir::Const::TRUE.into()).unwrap_or_else(|_| self.literal(Type::I1, 1))
    }

    pub(super) fn load(&mut self, to: Typed, address: Typed) {
        let size = self.types.store_size(to.ty) as u32;
        let address = address.register;
        match self.unused(to.ty) {
            Some(unused) => self.emit(Op::Load { to: to.register, address, size: size as u8, unused }),
            None if size > 0 => self.emit(Op::LoadWide { to: to.register, address, size }),
            None => {}
        }
    }

    fn store(&mut self, value: Typed, address: Typed) {
        let from = value.register;
        let address = address.register;
        match self.types.store_size(value.ty) as u32 {
            0 => {}
            size @ ..=8 => self.emit(Op::Store { from, address, size: size as u8 }),
            size => self.emit(Op::StoreWide { from, address, size }),
        }
    }

    fn address(&mut self, to: Typed, source: Type, args: &[Typed], data: &InstData) -> Flow {
        let mut base = args[0].register;
        let mut bytes = 0u64;
        let mut within = None;
        for (&index, &value) in args.iter().zip(&data.args).skip(1) {
            let constant = self.module.as_int(value).map(|index| index as u64);
            let Some(element) = within.map_or(Some(source), |outer| self.types.element(outer)) else {
                let outer = within.unwrap_or(source);
                let field = self.module.field_number(value).expect("the verifier wants a constant for a field");
                bytes = bytes.wrapping_add(self.types.member_offset(outer, field));
                within = self.types.member(outer, field);
                continue;
            };
            within = Some(element);
            match (constant, u32::try_from(self.types.size(element))) {
                (Some(index), _) => bytes = bytes.wrapping_add(index.wrapping_mul(self.types.size(element))),
                (None, Ok(scale)) => {
                    let unused = self.unused(index.ty).unwrap_or(0);
                    self.emit(Op::Index(Binary { to: to.register, left: base, right: index.register, unused }, scale));
                    base = to.register;
                }
                (None, Err(_)) => return unsupported("an index into elements of 4 GiB or more"),
            }
        }
        if bytes != 0 || base != to.register {
            self.emit(Op::Offset { to: to.register, base, bytes });
        }
        Ok(())
    }
}

fn update(op: RmwOp) -> Operation {
    match op {
        RmwOp::Add => Operation::Binary(BinaryOp::Add),
        RmwOp::Sub => Operation::Binary(BinaryOp::Sub),
        RmwOp::And => Operation::Binary(BinaryOp::And),
        RmwOp::Or => Operation::Binary(BinaryOp::Or),
        RmwOp::Xor => Operation::Binary(BinaryOp::Xor),
        RmwOp::FAdd => Operation::Binary(BinaryOp::FAdd),
        RmwOp::FSub => Operation::Binary(BinaryOp::FSub),
        RmwOp::Xchg => Operation::Bits(|x| x.b),
        RmwOp::Nand => Operation::Bits(|x| !(x.a & x.b)),
        RmwOp::UIncWrap => Operation::Bits(|x| if x.a >= x.b { 0 } else { x.a + 1 }),
        RmwOp::UDecWrap => Operation::Bits(|x| if x.a == 0 || x.a > x.b { x.b } else { x.a - 1 }),
        RmwOp::USubCond => Operation::Bits(|x| x.a.checked_sub(x.b).unwrap_or(x.a)),
        RmwOp::USubSat => Operation::Saturating(Sign::Unsigned, BinaryOp::Sub),
        RmwOp::Max => Operation::Extreme(IntPredicate::Sgt),
        RmwOp::Min => Operation::Extreme(IntPredicate::Slt),
        RmwOp::UMax => Operation::Extreme(IntPredicate::Ugt),
        RmwOp::UMin => Operation::Extreme(IntPredicate::Ult),
        RmwOp::FMax => Operation::of_floats(FloatFunction::MaxNum),
        RmwOp::FMin => Operation::of_floats(FloatFunction::MinNum),
        RmwOp::FMaximum => Operation::of_floats(FloatFunction::Maximum),
        RmwOp::FMinimum => Operation::of_floats(FloatFunction::Minimum),
    }
}
