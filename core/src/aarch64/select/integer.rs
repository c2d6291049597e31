//! Arithmetic on integers of up to 64 bits.

use smallvec::{SmallVec, smallvec};

use super::Selector;
use super::emit::{Input, bits_imm, imm, modified, reg, src};
use crate::aarch64::code::{Part, Parts};
use crate::aarch64::immediates::{is_logical, mask, sign_extend};
use crate::aarch64::inst::View::{W, X};
use crate::aarch64::inst::{Modifier, View};
use crate::call::{Scalar, Supported};
use crate::ir::BinaryOp::{self, AShr, Add, And, LShr, Mul, Or, SDiv, SRem, Shl, Sub, UDiv, URem, Xor};
use crate::ir::{CastOp, Flags, InstData, Op, Sign, Value};

impl Selector<'_, '_> {
    pub(super) fn binary(&mut self, op: BinaryOp, data: &InstData) -> Supported<Parts> {
        let scalar = self.scalar(data.ty)?;
        if let Scalar::Int(bits @ ..=64) = scalar
            && let Some(result) = self.fold_operand(op, bits, data)?
        {
            return Ok(smallvec![result]);
        }
        let a = self.parts(data.args[0])?;
        let b = self.parts(data.args[1])?;
        self.arithmetic(op, scalar, &a, &b)
    }

    /// Any binary operation on numbers of any width.
    pub(super) fn arithmetic(&mut self, op: BinaryOp, scalar: Scalar, a: &[Part], b: &[Part]) -> Supported<Parts> {
        match scalar {
            Scalar::Int(bits @ ..=64) => Ok(smallvec![self.integer(op, bits, a[0], b[0])]),
            Scalar::Int(bits) => self.wide(op, bits, a, b),
            Scalar::Float(kind) => self.float_binary(op, kind, a[0], b[0]).map(|result| smallvec![result]),
        }
    }

    pub(super) fn integer(&mut self, op: BinaryOp, bits: u32, a: Part, b: Part) -> Part {
        let view = View::general(bits);
        let (a, b) = if matches!((op, a), (Add | Mul | And | Or | Xor, Part::Bits(_))) { (b, a) } else { (a, b) };
        if let Part::Bits(constant) = b
            && let Some(result) = self.with_constant(op, bits, a, constant & mask(bits))
        {
            return result;
        }
        let widths = [a, b].map(|part| self.significant_bits(part));
        match op {
            Add => self.simple("add", view, &[a, b]),
            Sub if a == Part::Bits(0) => self.simple("neg", view, &[b]),
            Sub => self.simple("sub", view, &[a, b]),
            Mul => self.simple("mul", view, &[a, b]),
            And => {
                let result = self.simple("and", view, &[a, b]);
                self.narrowed(result, widths[0].min(widths[1]))
            }
            Or | Xor => {
                let result = self.simple(if op == Or { "orr" } else { "eor" }, view, &[a, b]);
                self.narrowed(result, widths[0].max(widths[1]))
            }
            Shl | LShr | AShr => {
                let amount = if bits < 6 { self.extend(Sign::Unsigned, b, bits, W) } else { b };
                let (mnemonic, value) = match op {
                    Shl => ("lsl", a),
                    LShr => ("lsr", self.extend(Sign::Unsigned, a, bits, view)),
                    _ => ("asr", self.extend(Sign::Signed, a, bits, view)),
                };
                self.simple(mnemonic, view, &[value, amount])
            }
            _ => {
                let (mnemonic, sign) =
                    if matches!(op, SDiv | SRem) { ("sdiv", Sign::Signed) } else { ("udiv", Sign::Unsigned) };
                let [a, b] = [a, b].map(|part| self.extend(sign, part, bits, view));
                let quotient = self.simple(mnemonic, view, &[a, b]);
                if matches!(op, SDiv | UDiv) { quotient } else { self.simple("msub", view, &[quotient, b, a]) }
            }
        }
    }

    fn with_constant(&mut self, op: BinaryOp, bits: u32, a: Part, constant: u64) -> Option<Part> {
        let view = View::general(bits);
        let signed = sign_extend(constant, bits);
        let log = constant.trailing_zeros();
        let amount = constant.min(64) as u32;
        Some(match op {
            Add | Sub | Or | Xor | Shl | LShr | AShr if constant == 0 => a,
            And | Mul if constant == 0 => Part::Bits(0),
            And if constant == mask(bits) => a,
            Add => self.add_constant(a, signed, view),
            Sub => self.add_constant(a, signed.wrapping_neg(), view),
            Xor if constant == mask(bits) && bits > 1 => self.simple("mvn", view, &[a]),
            And | Or | Xor => {
                let pattern = [constant, signed as u64 & mask(view.bits())]
                    .into_iter()
                    .find(|&pattern| is_logical(pattern, view.bits()))?;
                let widths = [self.significant_bits(a), 64 - pattern.leading_zeros()];
                let mnemonic = if op == And {
                    "and"
                } else if op == Or {
                    "orr"
                } else {
                    "eor"
                };
                let result = self.op(mnemonic, view, &[src(a, view), bits_imm(pattern)]);
                self.narrowed(result, if op == And { widths[0].min(widths[1]) } else { widths[0].max(widths[1]) })
            }
            Shl | LShr | AShr if amount >= bits => Part::Undefined,
            Shl => self.op("lsl", view, &[src(a, view), imm(amount)]),
            LShr => {
                let result = if bits == view.bits() || self.significant_bits(a) <= bits {
                    self.op("lsr", view, &[src(a, view), imm(amount)])
                } else {
                    self.op("ubfx", view, &[src(a, view), imm(amount), imm(bits - amount)])
                };
                self.narrowed(result, bits - amount)
            }
            AShr if bits == view.bits() => self.op("asr", view, &[src(a, view), imm(amount)]),
            AShr => self.op("sbfx", view, &[src(a, view), imm(amount), imm(bits - amount)]),
            Mul if constant.is_power_of_two() => self.integer(Shl, bits, a, Part::Bits(log.into())),
            Mul if (constant - 1).is_power_of_two() => self.op(
                "add",
                view,
                &[src(a, view), src(a, view), modified(Modifier::Lsl, (constant - 1).trailing_zeros())],
            ),
            UDiv if constant.is_power_of_two() => self.integer(LShr, bits, a, Part::Bits(log.into())),
            URem if constant.is_power_of_two() => self.integer(And, bits, a, Part::Bits(constant - 1)),
            _ => return None,
        })
    }

    /// Fills `view` with the value of the low `bits` of `part`.
    pub(super) fn extend(&mut self, sign: Sign, part: Part, bits: u32, view: View) -> Part {
        match (part, sign) {
            _ if bits >= view.bits() => part,
            (Part::Undefined, _) => Part::Bits(0),
            (Part::Bits(value), Sign::Unsigned) => Part::Bits(value & mask(bits)),
            (Part::Bits(value), Sign::Signed) => Part::Bits(sign_extend(value, bits) as u64 & mask(view.bits())),
            _ if self.significant_bits(part) + u32::from(sign == Sign::Signed) <= bits => part,
            (_, Sign::Unsigned) => {
                let view = View::general(bits);
                let result = match bits {
                    32 => self.op("mov", W, &[reg(part, W)]),
                    _ => self.op("and", view, &[reg(part, view), bits_imm(mask(bits))]),
                };
                self.narrowed(result, bits)
            }
            (Part::Reg(register), Sign::Signed)
                if u32::from(self.known[register.vreg()].sign_from) <= bits
                    && u32::from(self.known[register.vreg()].sign_to) >= view.bits() =>
            {
                part
            }
            (_, Sign::Signed) => {
                let result = match bits {
                    8 => self.op("sxtb", view, &[reg(part, W)]),
                    16 => self.op("sxth", view, &[reg(part, W)]),
                    32 => self.op("sxtw", view, &[reg(part, W)]),
                    _ => self.op("sbfx", view, &[reg(part, view), imm(0), imm(bits)]),
                };
                self.sign_extended(result, bits, view)
            }
        }
    }

    /// Notes that a result is its low `bits`, sign-extended to fill `view`.
    pub(super) fn sign_extended(&mut self, part: Part, bits: u32, view: View) -> Part {
        if let Part::Reg(register) = part {
            let known = &mut self.known[register.vreg()];
            (known.sign_from, known.sign_to) = (bits as u8, view.bits() as u8);
        }
        part
    }

    /// One instruction for an operation together with the one that computes its operand.
    fn fold_operand(&mut self, op: BinaryOp, bits: u32, data: &InstData) -> Supported<Option<Part>> {
        let view = View::general(bits);
        let left = data.args[0];
        let right = data.args[1];
        if let Some(constant) = self.module.as_uint(right) {
            return self.fold_with_constant(op, bits, data, constant);
        }
        let orders = match op {
            Add | And | Or | Xor => &[(left, right), (right, left)][..],
            Sub if left.as_const().is_none() => &[(left, right)][..],
            _ => &[],
        };
        for &(plain, folded) in orders {
            let Some(inner) = self.foldable(folded) else { continue };
            let is_complement = inner.op == Op::Binary(Xor) && self.module.as_int(inner.args[1]) == Some(-1);
            let (mnemonic, inputs) = match op {
                Add | Sub if inner.op == Op::Binary(Mul) && !self.is_cheap_factor(inner.args[1]) => {
                    let parts = [self.part(inner.args[0])?, self.part(inner.args[1])?, self.part(plain)?];
                    return Ok(Some(self.simple(if op == Add { "madd" } else { "msub" }, view, &parts)));
                }
                And | Or if is_complement => {
                    (if op == And { "bic" } else { "orn" }, smallvec![src(self.part(inner.args[0])?, view)])
                }
                _ => {
                    let mnemonic = match op {
                        Or => "orr",
                        Xor => "eor",
                        _ => op.into(),
                    };
                    (mnemonic, self.modified_operand(inner, bits, matches!(op, Add | Sub))?)
                }
            };
            if !inputs.is_empty() {
                let mut inputs = inputs;
                inputs.insert(0, reg(self.part(plain)?, view));
                return Ok(Some(self.op(mnemonic, view, &inputs)));
            }
        }
        Ok(None)
    }

    fn is_cheap_factor(&self, factor: Value) -> bool {
        self.module.as_uint(factor).is_some_and(u64::is_power_of_two)
    }

    fn fold_with_constant(
        &mut self,
        op: BinaryOp,
        bits: u32,
        data: &InstData,
        constant: u64,
    ) -> Supported<Option<Part>> {
        let view = View::general(bits);
        if op == SDiv && data.flags.contains(Flags::EXACT) && constant.is_power_of_two() && constant < 1 << (bits - 1) {
            let value = self.part(data.args[0])?;
            return Ok(Some(self.integer(AShr, bits, value, Part::Bits(constant.trailing_zeros().into()))));
        }
        let width = constant.trailing_ones();
        if let Some(inner) = self.foldable(data.args[0])
            && (op, inner.op) == (And, Op::Binary(LShr))
            && width > 0
            && constant == mask(width)
            && let Some(shift) = self.module.as_uint(inner.args[1]).filter(|&shift| shift <= u64::from(bits - width))
        {
            let value = self.part(inner.args[0])?;
            let field = self.op("ubfx", view, &[src(value, view), imm(shift as i64), imm(width)]);
            return Ok(Some(self.narrowed(field, width)));
        }
        Ok(None)
    }

    /// A register with the shift or extension that `inner` applies to it; empty if it does something else.
    fn modified_operand(&mut self, inner: &InstData, bits: u32, may_extend: bool) -> Supported<SmallVec<[Input; 3]>> {
        let view = View::general(bits);
        let amount =
            inner.args.get(1).and_then(|&amount| self.module.as_uint(amount)).filter(|&amount| amount < bits.into());
        let (modifier, amount, view) = match (inner.op, amount) {
            (Op::Binary(Shl), Some(amount)) => (Modifier::Lsl, amount, view),
            (Op::Binary(LShr), Some(amount)) if bits == view.bits() => (Modifier::Lsr, amount, view),
            (Op::Binary(AShr), Some(amount)) if bits == view.bits() => (Modifier::Asr, amount, view),
            _ if !may_extend || inner.args.first().is_none_or(|input| input.as_const().is_some()) => {
                return Ok(SmallVec::new());
            }
            _ => match self.extension(inner) {
                Some(Modifier::Uxtw | Modifier::Sxtw) if view != X => return Ok(SmallVec::new()),
                Some(modifier) => (modifier, 0, W),
                None => return Ok(SmallVec::new()),
            },
        };
        Ok(smallvec![src(self.part(inner.args[0])?, view), modified(modifier, amount as u32)])
    }

    /// The operand modifier that does the work of a `zext` or `sext`.
    pub(super) fn extension(&self, cast: &InstData) -> Option<Modifier> {
        let Op::Cast(op @ (CastOp::ZExt | CastOp::SExt)) = cast.op else { return None };
        let [unsigned, signed] = match self.module.types.int_bits(self.type_of(cast.args[0]))? {
            8 => [Modifier::Uxtb, Modifier::Sxtb],
            16 => [Modifier::Uxth, Modifier::Sxth],
            32 => [Modifier::Uxtw, Modifier::Sxtw],
            _ => return None,
        };
        Some(if op == CastOp::ZExt { unsigned } else { signed })
    }
}
