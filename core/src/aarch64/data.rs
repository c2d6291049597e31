//! Constants, as bytes and relocations.

use smallvec::{SmallVec, smallvec};

use super::immediates::{mask, sign_extend};
use super::signing::{SignedPointer, is_signing_record};
use super::symbols::{Symbols, push_string};
use super::writer::Writer;
use crate::call::{Supported, Unsupported};
use crate::ir::{BinaryOp, CastOp, Const, ConstKind, GlobalId, Module, Name, Op, Type};
use crate::prelude::*;

/// A splat is written out lane by lane.
const LONGEST_VECTOR_BITS: u64 = 1 << 24;

#[derive(Clone, Copy, PartialEq)]
pub enum Base {
    Global(GlobalId),
    Block(GlobalId, Name),
}

/// A number plus and minus addresses, which is all that a linker can compute.
#[derive(Default)]
pub struct Sum {
    pub added: SmallVec<[Base; 1]>,
    pub subtracted: SmallVec<[Base; 1]>,
    pub offset: i64,
}

impl Sum {
    pub fn of(module: &Module, constant: Const) -> Supported<Self> {
        let address = |base| Ok(Self { added: smallvec![base], ..Self::default() });
        match &module.constants[constant] {
            ConstKind::Int(value) => {
                let bits = module.types.int_bits(module.constants.ty(constant)).unwrap_or(64).min(64);
                Ok(Self { offset: sign_extend(*value as u64, bits), ..Self::default() })
            }
            ConstKind::Zero | ConstKind::Undef | ConstKind::Poison => Ok(Self::default()),
            ConstKind::Global(id) if is_signing_record(module, *id) => Err(signed_in_expression()),
            ConstKind::Global(id) | ConstKind::DsoLocalEquivalent(id) | ConstKind::NoCfi(id) => {
                address(Base::Global(*id))
            }
            ConstKind::BlockAddress { function, block } => address(Base::Block(*function, *block)),
            ConstKind::Expr { op, args, .. } => Self::of_expression(module, *op, args),
            ConstKind::SignedPointer(_) => Err(signed_in_expression()),
            _ => Err(Unsupported::new("a constant expression on floats or vectors")),
        }
    }

    fn of_expression(module: &Module, op: Op, args: &[Const]) -> Supported<Self> {
        let unsupported =
            || Unsupported::new(format!("{} in an initializer, which no relocation can express", op.mnemonic()));
        let mut sum = Self::of(module, args[0])?;
        match op {
            Op::Cast(CastOp::ZExt | CastOp::IntToPtr) if sum.is_number() => {
                sum.offset &= mask(module.types.int_bits(module.constants.ty(args[0])).unwrap_or(64)) as i64;
            }
            Op::Cast(
                CastOp::Trunc
                | CastOp::PtrToInt
                | CastOp::PtrToAddr
                | CastOp::IntToPtr
                | CastOp::BitCast
                | CastOp::AddrSpaceCast,
            ) => {}
            Op::Gep { source } => {
                let offset = module
                    .constant_offset(source, args[1..].iter().map(|&index| index.into()))
                    .ok_or_else(unsupported)?;
                sum.offset = sum.offset.wrapping_add(offset);
            }
            Op::Binary(op @ (BinaryOp::Add | BinaryOp::Sub)) => {
                let mut other = Self::of(module, args[1])?;
                if op == BinaryOp::Sub {
                    other =
                        Self { added: other.subtracted, subtracted: other.added, offset: other.offset.wrapping_neg() };
                }
                sum.add(other);
            }
            Op::Binary(op @ (BinaryOp::Mul | BinaryOp::Xor)) => {
                let other = Some(Self::of(module, args[1])?)
                    .filter(|other| other.is_number() && sum.is_number())
                    .ok_or_else(unsupported)?;
                sum.offset =
                    if op == BinaryOp::Mul { sum.offset.wrapping_mul(other.offset) } else { sum.offset ^ other.offset };
            }
            _ => return Err(unsupported()),
        }
        Ok(sum)
    }

    fn add(&mut self, other: Self) {
        self.offset = self.offset.wrapping_add(other.offset);
        self.added.extend(other.added);
        self.subtracted.extend(other.subtracted);
        self.added.retain(|base| {
            self.subtracted.iter().position(|other| other == base).map(|at| self.subtracted.remove(at)).is_none()
        });
    }

    fn is_number(&self) -> bool {
        self.added.is_empty() && self.subtracted.is_empty()
    }

    pub fn write(&self, out: &mut Writer, symbols: &Symbols<'_>) -> Supported<()> {
        if self.added.len() > 1 || self.subtracted.len() > self.added.len() {
            return Err(Unsupported::new("arithmetic on addresses that no relocation can express"));
        }
        for (sign, base) in
            self.added.iter().map(|base| ("", base)).chain(self.subtracted.iter().map(|base| ("-", base)))
        {
            match *base {
                Base::Global(id) => out.push(sign).push(symbols.name(id)),
                Base::Block(function, block) => out.push(sign).push(&symbols.block_label(function, block)),
            };
        }
        if self.offset != 0 || self.is_number() {
            out.push(if self.offset > 0 && !self.is_number() { "+" } else { "" }).number(self.offset);
        }
        Ok(())
    }
}

fn signed_in_expression() -> Unsupported {
    Unsupported::new("a ptrauth constant inside an expression, or with such a key or discriminator")
}

pub fn is_zero(module: &Module, constant: Const) -> bool {
    match &module.constants[constant] {
        ConstKind::Zero | ConstKind::Undef | ConstKind::Poison | ConstKind::Int(0) | ConstKind::Float(0) => true,
        ConstKind::Aggregate(members) => members.iter().all(|&member| is_zero(module, member)),
        _ => false,
    }
}

/// Whether the constant holds an address that is known only once the program is loaded.
pub fn needs_relocation(module: &Module, constant: Const) -> bool {
    match &module.constants[constant] {
        ConstKind::Aggregate(_) | ConstKind::Splat(_) => {
            module.constants.parts(constant).iter().any(|&part| needs_relocation(module, part))
        }
        _ if SignedPointer::of(module, constant).is_some() => true,
        _ => Sum::of(module, constant).is_ok_and(|sum| sum.added.len() != sum.subtracted.len()),
    }
}

pub fn write_zeros(out: &mut Writer, bytes: u64) {
    if bytes > 0 {
        out.op(".zero").number(bytes).end();
    }
}

/// Writes as many bytes as the constant's type takes, padding included.
pub fn write_constant(out: &mut Writer, symbols: &Symbols<'_>, constant: Const) -> Supported<()> {
    let (module, types) = (symbols.module, &symbols.module.types);
    let ty = module.constants.ty(constant);
    let written = match &module.constants[constant] {
        ConstKind::Zero if types.is_pointer(ty) => write_words(out, &[0], types.store_size(ty)),
        ConstKind::Zero | ConstKind::Undef | ConstKind::Poison => 0,
        ConstKind::Int(value) | ConstKind::Float(value) => {
            write_words(out, &[*value as u64, (value >> 64) as u64], types.store_size(ty))
        }
        ConstKind::WideInt(words) => write_words(out, words, types.store_size(ty)),
        ConstKind::Bytes(bytes) => {
            let (directive, shown) = bytes.strip_suffix(&[0]).map_or((".ascii", &**bytes), |text| (".asciz", text));
            push_string(out.op(directive).listing.text(), shown);
            out.end();
            bytes.len() as u64
        }
        ConstKind::Aggregate(_) | ConstKind::Splat(_) => {
            write_members(out, symbols, ty, module.constants.parts(constant))?
        }
        _ if let Some(SignedPointer { pointer, key, discriminator, address }) = SignedPointer::of(module, constant) => {
            Sum::of(module, pointer)?.write(out.op(".quad").push("("), symbols)?;
            out.push(")@AUTH(").push(key).push(",").number(discriminator);
            out.push(if address.is_some() { ",addr)" } else { ")" }).end();
            8
        }
        _ => {
            let (mut sum, bytes) = (Sum::of(module, constant)?, types.store_size(ty));
            if !matches!(bytes, 1 | 2 | 4 | 8) || types.lanes(ty).is_some() {
                return Err(Unsupported::new("a constant expression that is not of 1, 2, 4 or 8 bytes"));
            }
            sum.offset = sign_extend(sum.offset as u64, 8 * bytes as u32);
            sum.write(out.op(directive(bytes)), symbols)?;
            out.end();
            bytes
        }
    };
    write_zeros(out, types.size(ty).saturating_sub(written));
    Ok(())
}

fn write_members(out: &mut Writer, symbols: &Symbols<'_>, ty: Type, members: &[Const]) -> Supported<u64> {
    let (module, types) = (symbols.module, &symbols.module.types);
    let count = types.lanes(ty).map_or(members.len(), |lanes| lanes as usize);
    if types.bits(ty).is_some_and(|bits| bits > LONGEST_VECTOR_BITS) {
        return Err(Unsupported::new("a vector constant of more than two megabytes"));
    }
    let element = types.scalar(ty);
    if let Some(bits) =
        types.int_bits(element).map(|bits| bits as usize).filter(|&bits| bits as u64 != 8 * types.size(element))
    {
        // Lanes are packed bit against bit.
        let mut words = vec![0; (count * bits).div_ceil(64)];
        for (lane, &member) in members.iter().cycle().take(count).enumerate() {
            let value = if let ConstKind::Int(value) = module.constants[member] { value } else { 0 };
            for at in (0..bits.min(128)).filter(|bit| value >> bit & 1 != 0).map(|bit| lane * bits + bit) {
                words[at / 64] |= 1 << (at % 64);
            }
        }
        return Ok(write_words(out, &words, types.store_size(ty)));
    }
    let mut written = 0;
    for (index, &member) in (0..).zip(members.iter().cycle().take(count)) {
        let offset = types.member_offset(ty, index);
        write_zeros(out, offset - written);
        write_constant(out, symbols, member)?;
        written = offset + types.size(module.constants.ty(member));
    }
    Ok(written)
}

pub fn directive(bytes: u64) -> &'static str {
    [".byte", ".short", ".long", ".quad"][bytes.ilog2() as usize]
}

/// Writes the low `bytes` of an integer, and returns that count.
fn write_words(out: &mut Writer, words: &[u64], bytes: u64) -> u64 {
    let mut at = 0;
    while at < bytes {
        let size = 1 << (bytes - at).min(8).ilog2();
        let word = words.get((at / 8) as usize).copied().unwrap_or(0) >> (at % 8 * 8);
        out.op(directive(size)).number(word & mask(8 * size as u32)).end();
        at += size;
    }
    bytes
}
