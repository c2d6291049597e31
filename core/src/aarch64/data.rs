//! Constants, as bytes and relocations.

use super::immediates::mask;
use super::signing::{SignedPointer, is_signing_record};
use super::symbols::{Symbols, push_string};
use super::writer::Writer;
use crate::call::{Supported, Unsupported};
use crate::ir::{Base, Const, ConstKind, Module, NoSum, Sum, Type};
use crate::prelude::*;

/// A splat is written out lane by lane.
const LONGEST_VECTOR_BITS: u64 = 1 << 24;

pub fn sum_of(module: &Module, constant: Const) -> Supported<Sum> {
    module.evaluate(constant).map_err(|cause| match cause {
        NoSum::NotScalar => Unsupported::new("a constant expression on vectors or very wide integers"),
        NoSum::Operation(op) => {
            Unsupported::new(format!("{} in an initializer, which no relocation can express", op.mnemonic()))
        }
    })
}

pub fn write_sum(out: &mut Writer, symbols: &Symbols<'_>, sum: &Sum) -> Supported<()> {
    if sum.added.len() > 1 || sum.subtracted.len() > sum.added.len() {
        return Err(Unsupported::new("arithmetic on addresses that no relocation can express"));
    }
    for &base in &sum.added {
        write_base(out, symbols, base)?;
    }
    for &base in &sum.subtracted {
        write_base(out.push("-"), symbols, base)?;
    }
    if sum.number > 0 && !sum.is_number() {
        out.push("+");
    }
    if sum.number != 0 || sum.is_number() {
        out.number(sum.number as i64);
    }
    Ok(())
}

fn write_base(out: &mut Writer, symbols: &Symbols<'_>, base: Base) -> Supported<()> {
    match base {
        Base::Global(id) if !is_signing_record(symbols.module, id) => out.push(symbols.name(id)),
        Base::Block(function, block) => out.push(&symbols.block_label(function, block)),
        Base::Global(_) | Base::Signed(_) => {
            return Err(Unsupported::new(
                "a ptrauth constant inside an expression, or with such a key or discriminator",
            ));
        }
    };
    Ok(())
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
        _ => module.evaluate(constant).is_ok_and(|sum| sum.added.len() != sum.subtracted.len()),
    }
}

pub fn write_zeros(out: &mut Writer, bytes: u64) {
    if bytes > 0 {
        out.op(".zero").number(bytes).end();
    }
}

/// Writes as many bytes as the constant's type takes, padding included.
pub fn write_constant(out: &mut Writer, symbols: &Symbols<'_>, constant: Const) -> Supported<()> {
    let module = symbols.module;
    let types = &symbols.module.types;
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
            write_sum(out.op(".quad").push("("), symbols, &sum_of(module, pointer)?)?;
            out.push(")@AUTH(").push(key).push(",").number(discriminator);
            out.push(if address.is_some() { ",addr)" } else { ")" }).end();
            8
        }
        _ => {
            let bytes = types.store_size(ty);
            if !matches!(bytes, 1 | 2 | 4 | 8) || types.lanes(ty).is_some() {
                return Err(Unsupported::new("a constant expression that is not of 1, 2, 4 or 8 bytes"));
            }
            let mut sum = sum_of(module, constant)?;
            // The bits above an odd width are zeros.
            if sum.is_number()
                && let Some(bits) = types.int_bits(ty).filter(|bits| bits % 8 != 0)
            {
                sum.number &= i128::from(mask(bits));
            }
            write_sum(out.op(directive(bytes)), symbols, &sum)?;
            out.end();
            bytes
        }
    };
    write_zeros(out, types.size(ty).saturating_sub(written));
    Ok(())
}

fn write_members(out: &mut Writer, symbols: &Symbols<'_>, ty: Type, members: &[Const]) -> Supported<u64> {
    let module = symbols.module;
    let types = &symbols.module.types;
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
