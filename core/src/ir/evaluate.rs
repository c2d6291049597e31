//! What constants come to.

use smallvec::{SmallVec, smallvec};

use super::{BinaryOp, Const, ConstKind, GlobalId, Module, Name, Op};
use crate::prelude::*;

/// An address that only a linker or a loader knows.
#[derive(Clone, Copy, PartialEq)]
pub enum Base {
    Global(GlobalId),
    Block(GlobalId, Name),
    /// `ptrauth` of this pointer.
    Signed(Const),
}

/// A number plus and minus addresses, which is all that a linker can compute.
#[derive(Default)]
pub struct Sum {
    pub added: SmallVec<[Base; 1]>,
    pub subtracted: SmallVec<[Base; 1]>,
    /// Sign-extended from the constant's width.
    pub number: i128,
}

/// Why a constant is no [`Sum`].
pub enum NoSum {
    /// An aggregate, a vector, or an integer of more than 128 bits.
    NotScalar,
    /// It would need to know an address.
    Operation(Op),
}

/// A part of a constant that has no members with addresses of their own.
pub struct Leaf {
    /// In bytes.
    pub offset: u64,
    pub constant: Const,
}

impl Sum {
    pub fn is_number(&self) -> bool {
        self.added.is_empty() && self.subtracted.is_empty()
    }

    fn of_number(number: i128) -> Self {
        Self { number, ..Self::default() }
    }

    fn negated(self) -> Self {
        Self { added: self.subtracted, subtracted: self.added, number: self.number.wrapping_neg() }
    }

    fn add(&mut self, other: Self) {
        self.number = self.number.wrapping_add(other.number);
        self.added.extend(other.added);
        self.subtracted.extend(other.subtracted);
        for base in core::mem::take(&mut self.added) {
            match self.subtracted.iter().position(|&other| other == base) {
                Some(cancelled) => _ = self.subtracted.remove(cancelled),
                None => self.added.push(base),
            }
        }
    }
}

impl Module {
    /// With every address left open.
    pub fn evaluate(&self, constant: Const) -> Result<Sum, NoSum> {
        self.evaluate_at(constant, &|_| None)
    }

    /// An address that `address_of` knows becomes a number. Recurses only as deep as the reader lets constants nest.
    pub fn evaluate_at(&self, constant: Const, address_of: &dyn Fn(Base) -> Option<u64>) -> Result<Sum, NoSum> {
        let bits = self.scalar_bits(constant)?;
        let place = |base| match address_of(base) {
            Some(address) => Sum::of_number(address.into()),
            None => Sum { added: smallvec![base], ..Sum::default() },
        };
        let mut sum = match &self.constants[constant] {
            ConstKind::Int(value) | ConstKind::Float(value) => Sum::of_number(*value as i128),
            ConstKind::Zero | ConstKind::Undef | ConstKind::Poison => Sum::default(),
            ConstKind::Global(id) | ConstKind::DsoLocalEquivalent(id) | ConstKind::NoCfi(id) => {
                place(Base::Global(*id))
            }
            ConstKind::BlockAddress { function, block } => place(Base::Block(*function, *block)),
            ConstKind::SignedPointer(parts) => place(Base::Signed(parts[0])),
            ConstKind::Expr { op, args, .. } => self.evaluate_operation(*op, args, bits, address_of)?,
            _ => return Err(NoSum::NotScalar),
        };
        sum.number = sum.number << (128 - bits) >> (128 - bits);
        Ok(sum)
    }

    fn scalar_bits(&self, constant: Const) -> Result<u32, NoSum> {
        let ty = self.constants.ty(constant);
        match self.types.bits(ty) {
            Some(bits @ 1..=128) if self.types.lanes(ty).is_none() => Ok(bits as u32),
            _ => Err(NoSum::NotScalar),
        }
    }

    fn evaluate_operation(
        &self,
        op: Op,
        args: &[Const],
        bits: u32,
        address_of: &dyn Fn(Base) -> Option<u64>,
    ) -> Result<Sum, NoSum> {
        let mut sum = self.evaluate_at(args[0], address_of)?;
        match op {
            // Of the casts that a constant may have, those that widen fill with zeros.
            Op::Cast(_) => {
                let narrow = self.scalar_bits(args[0])?;
                if narrow < bits {
                    if !sum.is_number() {
                        return Err(NoSum::Operation(op));
                    }
                    sum.number &= i128::MAX >> (127 - narrow);
                }
            }
            Op::Gep { source } => {
                let offset = self.constant_offset(source, args[1..].iter().map(|&index| index.into()));
                sum.add(Sum::of_number(offset.ok_or(NoSum::Operation(op))?.into()));
            }
            Op::Binary(BinaryOp::Add) => sum.add(self.evaluate_at(args[1], address_of)?),
            Op::Binary(BinaryOp::Sub) => sum.add(self.evaluate_at(args[1], address_of)?.negated()),
            Op::Binary(BinaryOp::Xor) => {
                let other = self.evaluate_at(args[1], address_of)?;
                if !sum.is_number() || !other.is_number() {
                    return Err(NoSum::Operation(op));
                }
                sum.number ^= other.number;
            }
            _ => return Err(NoSum::Operation(op)),
        }
        Ok(sum)
    }

    /// In the order of their addresses. A vector whose lanes are packed bit against bit is one leaf, as is a splat.
    pub fn leaves(&self, constant: Const) -> impl Iterator<Item = Leaf> {
        let mut pending = vec![Leaf { offset: 0, constant }];
        core::iter::from_fn(move || {
            loop {
                let next = pending.pop()?;
                let ty = self.constants.ty(next.constant);
                let ConstKind::Aggregate(members) = &self.constants[next.constant] else { return Some(next) };
                let lane = self.types.scalar(ty);
                if self.types.bits(lane).is_some_and(|bits| bits != 8 * self.types.size(lane)) {
                    return Some(next);
                }
                for (index, &constant) in members.iter().enumerate().rev() {
                    pending.push(Leaf { offset: next.offset + self.types.member_offset(ty, index as u64), constant });
                }
            }
        })
    }
}
