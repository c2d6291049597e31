//! Comparisons, and the branches and selects that they steer.

use super::Selector;
use super::emit::{Input, bits_imm, imm, reg, src, when};
use crate::aarch64::code::{Part, Parts};
use crate::aarch64::immediates::{is_arithmetic, is_logical, mask, sign_extend};
use crate::aarch64::inst::View::{D, W, X};
use crate::aarch64::inst::{Cond, Test, View};
use crate::call::{Bank, Piece, Scalar, Supported, pieces};
use crate::ir::IntPredicate::{self, Eq, Ne, Sge, Sgt, Sle, Slt, Uge, Ugt, Ule, Ult};
use crate::ir::{BinaryOp, CastOp, Const, InstData, Op, Sign, Type, Value};

/// How many `and`s and `or`s of comparisons one chain of `ccmp` takes in.
const LONGEST_CHAIN: u32 = 4;

fn cond_of(predicate: IntPredicate) -> Cond {
    match predicate {
        Eq => Cond::Eq,
        Ne => Cond::Ne,
        Ugt => Cond::Hi,
        Uge => Cond::Hs,
        Ult => Cond::Lo,
        Ule => Cond::Ls,
        Sgt => Cond::Gt,
        Sge => Cond::Ge,
        Slt => Cond::Lt,
        Sle => Cond::Le,
    }
}

pub fn swapped(predicate: IntPredicate) -> IntPredicate {
    let mirrors = [(Ugt, Ult), (Uge, Ule), (Sgt, Slt), (Sge, Sle)];
    let mirror = |(a, b)| if predicate == a { Some(b) } else { (predicate == b).then_some(a) };
    mirrors.into_iter().find_map(mirror).unwrap_or(predicate)
}

fn sign_of(predicate: IntPredicate) -> Sign {
    if predicate.is_signed() { Sign::Signed } else { Sign::Unsigned }
}

impl<'a> Selector<'a, '_> {
    /// Sets the flags for an `icmp` or `fcmp`.
    pub(super) fn comparison(&mut self, data: &InstData) -> Supported<Cond> {
        let scalar = self.scalar_of(data.args[0])?;
        if let Some((predicate, value, pattern)) = self.masked_test(data)
            && is_logical(pattern, View::general(scalar.bits()).bits())
        {
            let value = self.part(value)?;
            self.set_flags("tst", &[src(value, View::general(scalar.bits())), bits_imm(pattern)]);
            return Ok(cond_of(predicate));
        }
        let a = self.parts(data.args[0])?;
        let b = self.parts(data.args[1])?;
        Ok(self.compare_scalars(data.op, scalar, &a, &b))
    }

    pub(super) fn compare_scalars(&mut self, op: Op, scalar: Scalar, a: &[Part], b: &[Part]) -> Cond {
        match (op, scalar) {
            (Op::FCmp(predicate), Scalar::Float(kind)) => self.compare_floats(predicate, kind, a[0], b[0]),
            (Op::ICmp(predicate), _) => self.compare(predicate, scalar.bits(), a, b),
            _ => self.constant_condition(false),
        }
    }

    pub(super) fn constant_condition(&mut self, holds: bool) -> Cond {
        self.set_flags("cmp", &[src(Part::Bits(0), W), src(Part::Bits(0), W)]);
        if holds { Cond::Eq } else { Cond::Ne }
    }

    pub(super) fn compare(&mut self, predicate: IntPredicate, bits: u32, a: &[Part], b: &[Part]) -> Cond {
        if bits > 64 {
            return self.compare_wide(predicate, bits, a, b);
        }
        let (predicate, a, b) =
            if let Part::Bits(_) = a[0] { (swapped(predicate), b[0], a[0]) } else { (predicate, a[0], b[0]) };
        let view = View::general(bits);
        let [a, b] = [a, b].map(|part| self.extend(sign_of(predicate), part, bits, view));
        match if let Part::Bits(value) = b { Some(sign_extend(value, view.bits())) } else { None } {
            Some(value) if is_arithmetic(value.unsigned_abs()) => {
                self.set_flags(if value < 0 { "cmn" } else { "cmp" }, &[reg(a, view), imm(value.abs())]);
            }
            _ => self.set_flags("cmp", &[src(a, view), src(b, view)]),
        }
        cond_of(predicate)
    }

    fn compare_wide(&mut self, predicate: IntPredicate, bits: u32, a: &[Part], b: &[Part]) -> Cond {
        let [a, b] = [a, b].map(|parts| self.resize(sign_of(predicate), parts, bits, bits.next_multiple_of(64)));
        if let Eq | Ne = predicate {
            self.set_flags("cmp", &[src(a[0], X), src(b[0], X)]);
            for (&a, &b) in a.iter().zip(&b).skip(1) {
                self.set_flags("ccmp", &[src(a, X), src(b, X), imm(0), when(Cond::Eq)]);
            }
            return cond_of(predicate);
        }
        // A chain of subtractions leaves a meaningful carry and sign, but not a meaningful zero flag.
        let (predicate, a, b) =
            if matches!(predicate, Ugt | Ule | Sgt | Sle) { (swapped(predicate), b, a) } else { (predicate, a, b) };
        self.carry_chain(BinaryOp::Sub, &a, &b);
        cond_of(predicate)
    }

    /// `(value & pattern) == 0`, or `!= 0`.
    fn masked_test(&self, data: &InstData) -> Option<(IntPredicate, Value, u64)> {
        let Op::ICmp(predicate @ (Eq | Ne)) = data.op else { return None };
        let and = self.foldable(data.args[0]).filter(|and| and.op == Op::Binary(BinaryOp::And))?;
        let is_test = self.module.as_uint(data.args[1]) == Some(0) && self.module.types.int_bits(and.ty)? <= 64;
        is_test.then_some((predicate, and.args[0], self.module.as_uint(and.args[1])?))
    }

    pub(super) fn boolean(&mut self, cond: Cond) -> Part {
        let result = self.op("cset", W, &[when(cond)]);
        self.flags = Some((result, cond));
        self.narrowed(result, 1)
    }

    /// A comparison that is best made again where it is used.
    fn local_comparison(&self, value: Value) -> Option<&'a InstData> {
        let inst = value.as_inst()?;
        let data = &self.body[inst];
        let is_cheap = || self.scalar_of(data.args[0]).is_ok_and(|scalar| scalar.bits() <= 64);
        let is_local = || self.usage.is_only_tested(inst) || (self.foldable(value).is_some() && is_cheap());
        (matches!(data.op, Op::ICmp(_) | Op::FCmp(_)) && is_local()).then_some(data)
    }

    /// The boolean that `value` negates or passes on, and whether it negates it.
    fn wrapped_boolean(&self, value: Value) -> Option<(Value, bool)> {
        let data = self.foldable(value)?;
        match (data.op, &*data.args) {
            (Op::Binary(BinaryOp::Xor), &[inner, Value::Const(Const::TRUE)]) => Some((inner, true)),
            (Op::Freeze, &[inner @ Value::Inst(_)]) => Some((inner, false)),
            _ => None,
        }
    }

    /// The operands of an `and` or `or` whose second is an integer comparison, and whether it is an `or`.
    fn chain(&self, value: Value) -> Option<(Value, &'a InstData, bool)> {
        let data = self.foldable(value)?;
        let (first, second, is_or) = match (data.op, &*data.args) {
            (Op::Binary(BinaryOp::And), &[a, b]) | (Op::Select, &[a, b, Value::Const(Const::FALSE)]) => (a, b, false),
            (Op::Binary(BinaryOp::Or), &[a, b]) | (Op::Select, &[a, Value::Const(Const::TRUE), b]) => (a, b, true),
            _ => return None,
        };
        let second = self.local_comparison(second).filter(|second| matches!(second.op, Op::ICmp(_)))?;
        self.scalar_of(second.args[0]).is_ok_and(|scalar| scalar.bits() <= 64).then_some((first, second, is_or))
    }

    /// Sets the flags so that the result holds just when the boolean is true.
    pub(super) fn condition(&mut self, value: Value) -> Supported<Cond> {
        self.chained_condition(value, LONGEST_CHAIN)
    }

    fn chained_condition(&mut self, value: Value, depth: u32) -> Supported<Cond> {
        if let Some(data) = self.local_comparison(value) {
            return self.comparison(data);
        }
        if depth > 0
            && let Some((inner, is_negated)) = self.wrapped_boolean(value)
        {
            return self.chained_condition(inner, depth - 1).map(|cond| if is_negated { cond.inverse() } else { cond });
        }
        if depth > 0
            && let Some((first, second, is_or)) = self.chain(value)
            && let Op::ICmp(predicate) = second.op
        {
            let bits = self.scalar_of(second.args[0])?.bits();
            let view = View::general(bits);
            let [a, b] = [self.part(second.args[0])?, self.part(second.args[1])?]
                .map(|part| self.extend(sign_of(predicate), part, bits, view));
            let first = self.chained_condition(first, depth - 1)?;
            let second = cond_of(predicate);
            let (otherwise, gate) = if is_or { (second, first.inverse()) } else { (second.inverse(), first) };
            let b = if let Part::Bits(small @ ..32) = b { imm(small as i64) } else { src(b, view) };
            self.set_flags("ccmp", &[src(a, view), b, imm(otherwise.satisfying_flags()), when(gate)]);
            return Ok(second);
        }
        let part = self.part(value)?;
        Ok(self.test_boolean(part))
    }

    pub(super) fn test_boolean(&mut self, part: Part) -> Cond {
        if let Some((_, cond)) = self.flags.filter(|flags| flags.0 == part) {
            return cond;
        }
        self.set_flags("tst", &[src(part, W), bits_imm(1)]);
        self.flags = Some((part, Cond::Ne));
        Cond::Ne
    }

    /// How to branch on a boolean, with the register that the branch itself looks at.
    pub(super) fn branch_test(&mut self, value: Value) -> Supported<(Test, Option<Input>)> {
        let (value, is_negated) = self.wrapped_boolean(value).unwrap_or((value, false));
        let (test, input) = if let Some(data) = self.local_comparison(value) {
            match self.register_test(data)? {
                Some((test, input)) => (test, Some(input)),
                None => (Test::Flags(self.comparison(data)?), None),
            }
        } else if self.chain(value).is_some() {
            (Test::Flags(self.condition(value)?), None)
        } else {
            let part = self.part(value)?;
            match self.flags.filter(|flags| flags.0 == part) {
                Some((_, cond)) => (Test::Flags(cond), None),
                None => (Test::BitSet(0), Some(src(part, W))),
            }
        };
        Ok((if is_negated { test.inverse() } else { test }, input))
    }

    /// A comparison that `cbz` or `tbz` makes without the flags.
    fn register_test(&mut self, data: &InstData) -> Supported<Option<(Test, Input)>> {
        let (Op::ICmp(predicate), Scalar::Int(bits @ ..=64)) = (data.op, self.scalar_of(data.args[0])?) else {
            return Ok(None);
        };
        let bit_of = |part, bit: u32| src(part, View::general(bit + 1));
        if let Some((predicate, value, pattern)) = self.masked_test(data) {
            let bit = pattern.trailing_zeros();
            let part = self.part(value)?;
            let test = if predicate == Eq { Test::BitClear(bit as u8) } else { Test::BitSet(bit as u8) };
            return Ok(pattern.is_power_of_two().then(|| (test, bit_of(part, bit))));
        }
        let constant = if data.args[1] == Const::NULL.into() { Some(0) } else { self.module.as_int(data.args[1]) };
        let test = match (predicate, constant) {
            (Eq, Some(0)) => Test::Zero,
            (Ne | Ugt, Some(0)) => Test::NonZero,
            (Slt, Some(0)) => Test::BitSet(bits as u8 - 1),
            (Sgt, Some(-1)) | (Sge, Some(0)) => Test::BitClear(bits as u8 - 1),
            _ => return Ok(None),
        };
        let part = self.part(data.args[0])?;
        let view = View::general(bits);
        Ok(Some(match test {
            Test::Zero | Test::NonZero => (test, src(self.extend(Sign::Unsigned, part, bits, view), view)),
            _ => (test, bit_of(part, bits - 1)),
        }))
    }

    pub(super) fn select_value(&mut self, data: &InstData) -> Supported<Parts> {
        if self.type_of(data.args[0]) != Type::I1 {
            return self.vector_operation(data);
        }
        let yes = self.parts(data.args[1])?;
        let no = self.parts(data.args[2])?;
        let cond = self.condition(data.args[0])?;
        Ok(self.choose_all(cond, pieces(&self.module.types, data.ty)?, &yes, &no))
    }

    pub(super) fn choose_all(
        &mut self,
        cond: Cond,
        pieces: impl IntoIterator<Item = Piece>,
        yes: &[Part],
        no: &[Part],
    ) -> Parts {
        pieces
            .into_iter()
            .zip(yes.iter().zip(no))
            .map(|(piece, (&yes, &no))| self.choose(cond, piece, yes, no))
            .collect()
    }

    pub(super) fn choose(&mut self, cond: Cond, piece: Piece, yes: Part, no: Part) -> Part {
        if yes == no {
            return yes;
        }
        if piece.bank == Bank::Vector && piece.bits > 64 {
            let all = self.op("csetm", X, &[when(cond)]);
            let bytes = View::lanes(8, 128);
            let selector = self.join_halves(all, all);
            return self.update("bsl", bytes, reg(selector, bytes), &[reg(yes, bytes), reg(no, bytes)]);
        }
        if piece.bank == Bank::Vector {
            let view = if piece.bits == 64 { D } else { View::S };
            return self.op("fcsel", view, &[reg(yes, view), reg(no, view), when(cond)]);
        }
        let view = View::of(piece);
        let ones = Part::Bits(mask(piece.bits));
        let (cond, yes, no) =
            if yes == Part::Bits(1) || yes == ones { (cond.inverse(), no, yes) } else { (cond, yes, no) };
        let width = self.significant_bits(yes).max(self.significant_bits(no));
        let zero = src(Part::Bits(0), view);
        let result = match no {
            Part::Bits(1) if yes == Part::Bits(0) => self.op("cset", view, &[when(cond.inverse())]),
            Part::Bits(1) => self.op("csinc", view, &[src(yes, view), zero, when(cond)]),
            _ if no == ones => return self.op("csinv", view, &[src(yes, view), zero, when(cond)]),
            _ => self.op("csel", view, &[src(yes, view), src(no, view), when(cond)]),
        };
        self.narrowed(result, width)
    }

    /// `sext` of a comparison that is still in the flags.
    pub(super) fn extended_boolean(&mut self, op: CastOp, part: Part, bits: u32) -> Option<Part> {
        let (_, cond) = self.flags.filter(|flags| flags.0 == part && op == CastOp::SExt && bits <= 64)?;
        Some(self.op("csetm", View::general(bits), &[when(cond)]))
    }
}
