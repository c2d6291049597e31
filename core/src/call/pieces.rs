//! How a value of any type is cut into registers. Selection keeps values in the same pieces that calls pass.

use smallvec::SmallVec;

use super::{Supported, Unsupported};
use crate::ir::{FloatKind, Type, TypeKind, Types};
use crate::prelude::*;

/// A first-class value is held in registers, so its size must be sensible.
const MAX_PIECES: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bank {
    General,
    /// Floating point and NEON.
    Vector,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub bank: Bank,
    /// The low bits of the register that have meaning. The rest hold anything.
    pub bits: u32,
    /// Whether this is the low word of an integer that takes several registers.
    pub opens_wide_integer: bool,
}

pub type Pieces = SmallVec<[Piece; 2]>;

impl Piece {
    pub const WORD: Self = Self::general(64);

    pub const fn general(bits: u32) -> Self {
        Self { bank: Bank::General, bits, opens_wide_integer: false }
    }

    pub const fn vector(bits: u32) -> Self {
        Self { bank: Bank::Vector, bits, opens_wide_integer: false }
    }
}

/// A number. Pointers are 64-bit integers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {
    Int(u32),
    Float(FloatKind),
}

impl Scalar {
    /// Of a number, a pointer, or a vector's element.
    pub fn of(types: &Types, ty: Type) -> Supported<Self> {
        match types[ty] {
            TypeKind::Int(bits) => Ok(Self::Int(bits)),
            TypeKind::Ptr(_) if types.bits(ty) == Some(64) => Ok(Self::Int(64)),
            TypeKind::Ptr(_) => Err(Unsupported::new("a pointer that is not 64 bits wide")),
            TypeKind::Float(kind @ (FloatKind::X86Fp80 | FloatKind::PpcFp128)) => {
                Err(Unsupported::new(format!("the type {} on AArch64", <&str>::from(kind))))
            }
            TypeKind::Float(kind) => Ok(Self::Float(kind)),
            TypeKind::Vector { scalable: true, .. } => Err(Unsupported::new("a scalable vector")),
            TypeKind::Vector { element, .. } => Self::of(types, element),
            TypeKind::Target(_) => Err(Unsupported::new("a target extension type")),
            _ => Err(Unsupported::new("an operand that is not a number, a pointer or a vector")),
        }
    }

    pub fn bits(self) -> u32 {
        match self {
            Self::Int(bits) => bits,
            Self::Float(kind) => kind.bits(),
        }
    }

    /// Least significant first.
    pub fn pieces(self) -> impl ExactSizeIterator<Item = Piece> {
        let count = if let Self::Int(bits) = self { bits.div_ceil(64) } else { 1 };
        (0..count).map(move |index| match self {
            Self::Int(bits) => {
                Piece { opens_wide_integer: index == 0 && count > 1, ..Piece::general((bits - 64 * index).min(64)) }
            }
            Self::Float(kind) => Piece::vector(kind.bits()),
        })
    }
}

/// How a vector lies in NEON registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VectorShape {
    /// Wider than the element where a short vector of integers is stretched to fill 64 bits.
    pub lane_bits: u32,
    /// 64 or 128. Lanes past the vector's length hold anything.
    pub register_bits: u32,
    pub registers: u32,
}

impl VectorShape {
    /// `None` for a vector whose elements each get registers of their own.
    pub fn of(element: Scalar, length: u32) -> Option<Self> {
        let mut lane_bits = element.bits().next_power_of_two().max(8);
        let is_exact = lane_bits == element.bits();
        let bits = u64::from(length).next_power_of_two() * u64::from(lane_bits);
        let fits = match length {
            _ if lane_bits > 64 => false,
            1 => is_exact && (matches!(element, Scalar::Int(_)) || lane_bits > 16),
            _ => length.is_power_of_two() || (is_exact && matches!(bits, 64 | 128)),
        };
        if bits < 64 && length > 1 && matches!(element, Scalar::Int(_)) {
            lane_bits = 64 / length;
        }
        let register_bits = bits.clamp(64, 128) as u32;
        let registers = bits.div_ceil(128) as u32;
        fits.then_some(Self { lane_bits, register_bits, registers })
    }

    pub fn lanes_per_register(self) -> u32 {
        self.register_bits / self.lane_bits
    }
}

pub fn pieces(types: &Types, ty: Type) -> Supported<Pieces> {
    let mut found = Pieces::new();
    append(types, ty, &mut found)?;
    Ok(found)
}

/// The type of an aggregate's member, and how many pieces come before it.
pub fn member_pieces(types: &Types, aggregate: Type, index: u64) -> Supported<(Type, usize)> {
    let member = types.member(aggregate, index).ok_or_else(|| Unsupported::new("an index outside its aggregate"))?;
    let Some(body) = types.struct_body(aggregate) else {
        return Ok((member, pieces(types, member)?.len() * index as usize));
    };
    let mut before = Pieces::new();
    body.fields[..index as usize].iter().try_for_each(|&field| append(types, field, &mut before))?;
    Ok((member, before.len()))
}

fn append(types: &Types, ty: Type, found: &mut Pieces) -> Supported<()> {
    match types[ty] {
        TypeKind::Void | TypeKind::Token | TypeKind::Metadata | TypeKind::Label => Ok(()),
        TypeKind::Array { .. } | TypeKind::Struct(_) | TypeKind::Named(_) if is_empty(types, ty) => Ok(()),
        TypeKind::Array { length, element } => (0..length).try_for_each(|_| append(types, element, found)),
        TypeKind::Struct(_) | TypeKind::Named(_) => {
            let body = types.struct_body(ty).ok_or_else(|| Unsupported::new("a value of an opaque type"))?;
            body.fields.iter().try_for_each(|&field| append(types, field, found))
        }
        TypeKind::Vector { length, element, .. } => match VectorShape::of(Scalar::of(types, ty)?, length) {
            Some(shape) => extend(found, (0..shape.registers).map(|_| Piece::vector(shape.register_bits))),
            None => (0..length).try_for_each(|_| append(types, element, found)),
        },
        _ => extend(found, Scalar::of(types, ty)?.pieces()),
    }
}

fn is_empty(types: &Types, ty: Type) -> bool {
    types.layout(ty).is_ok_and(|layout| layout.size == 0)
}

fn extend(found: &mut Pieces, more: impl ExactSizeIterator<Item = Piece>) -> Supported<()> {
    if found.len() + more.len() > MAX_PIECES {
        return Err(Unsupported::new(format!("a value that needs more than {MAX_PIECES} registers")));
    }
    found.extend(more);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn vectors_are_stretched_padded_split_or_taken_apart() {
        let shape =
            |element, length| VectorShape::of(element, length).map(|s| (s.lane_bits, s.register_bits, s.registers));
        assert_eq!(shape(Scalar::Int(32), 4), Some((32, 128, 1)));
        assert_eq!(shape(Scalar::Int(8), 4), Some((16, 64, 1)));
        assert_eq!(shape(Scalar::Int(1), 2), Some((32, 64, 1)));
        assert_eq!(shape(Scalar::Float(FloatKind::Float), 3), Some((32, 128, 1)));
        assert_eq!(shape(Scalar::Float(FloatKind::Half), 16), Some((16, 128, 2)));
        assert_eq!(shape(Scalar::Int(8), 3), None);
        assert_eq!(shape(Scalar::Int(128), 2), None);
    }
}
