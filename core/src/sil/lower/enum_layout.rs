//! Swift's three ways to lay out an enum.
//!
//! - No payloads: the case's number.
//! - One payload: the other cases are bit patterns that the payload never has, and beyond those, a tag after it.
//! - Several: they overlap, and the tag goes into bits that all of them leave clear, and beyond those, after them.
//!
//! Every instance of a generic enum has the layout that the runtime would give it. So a payload that depends on a
//! generic parameter counts as one even when it is empty, and with one of those no spare bits are used.

use alloc::rc::Rc;

use super::layout::{Kind, LoweredType, Niche, Scalar, Shape};
use crate::prelude::*;

/// Swift counts extra inhabitants in 31 bits.
const MAX_NICHE: u64 = (1 << 31) - 1;

/// Bits, by position, and their values.
#[derive(Clone, Debug, Default)]
pub struct Pattern(Vec<(usize, bool)>);

impl Pattern {
    /// Spreads a number over the positions, least significant bit first.
    fn with(mut self, positions: &[usize], number: u64) -> Self {
        self.0.extend(positions.iter().enumerate().map(|(index, &at)| (at, index < 64 && number >> index & 1 == 1)));
        self
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The mask and the value within one scalar.
    pub fn within(&self, scalar: Scalar) -> (u64, u64) {
        let inside = self.0.iter().filter(|(at, _)| (scalar.offset..scalar.end()).contains(&(at / 8)));
        inside.fold((0, 0), |(mask, value), &(at, is_set)| {
            let shift = at - scalar.offset * 8;
            (mask | 1 << shift, value | u64::from(is_set) << shift)
        })
    }
}

#[derive(Clone, Debug)]
pub struct Case {
    pub name: String,
    pub payload: Rc<LoweredType>,
    /// Empty for the one case that holds when no other matches.
    pub pattern: Pattern,
}

/// `is_generic` says of each member whether its layout depends on a generic parameter.
pub fn lay_out(members: Vec<(String, Rc<LoweredType>)>, is_generic: &[bool]) -> LoweredType {
    let mut cases: Vec<Case> =
        members.into_iter().map(|(name, payload)| Case { name, payload, pattern: Pattern::default() }).collect();
    let mut full: Vec<&mut Case> = Vec::new();
    let mut empty: Vec<&mut Case> = Vec::new();
    for (case, &is_generic) in cases.iter_mut().zip(is_generic) {
        if is_generic || case.payload.size > 0 { full.push(case) } else { empty.push(case) }
    }
    let layout = match &mut full[..] {
        [] => without_payload(&mut empty),
        [only] if empty.is_empty() => (*only.payload).clone(),
        [only] => single_payload(&only.payload, &mut empty),
        several => multi_payload(several, &mut empty, !is_generic.contains(&true)),
    };
    let references = cases.iter().map(|case| case.payload.references).sum();
    LoweredType { shape: Shape::Enum(cases), references, ..layout }
}

fn bits_for(count: u64) -> usize {
    count.next_power_of_two().trailing_zeros() as usize
}

/// A payload area followed by a tag. It also returns the tag's bits, the unused ones included.
fn storage(payload_size: usize, align: usize, tag_bits: usize) -> (LoweredType, Vec<usize>) {
    let mut scalars = Vec::new();
    let mut offset = 0;
    while offset < payload_size {
        let size = 1 << (payload_size - offset).min(8).ilog2();
        scalars.push(Scalar { offset, kind: Kind::Int(size as u32 * 8) });
        offset += size;
    }
    let tag_size = if tag_bits == 0 { 0 } else { tag_bits.div_ceil(8).next_power_of_two() };
    scalars.extend((tag_size > 0).then_some(Scalar { offset, kind: Kind::Int(tag_size as u32 * 8) }));
    let tag: Vec<usize> = (offset * 8..(offset + tag_size) * 8).collect();
    (
        LoweredType {
            size: offset + tag_size,
            align,
            scalars,
            spare_bits: tag[tag_bits..].to_vec(),
            ..LoweredType::default()
        },
        tag,
    )
}

fn without_payload(cases: &mut [&mut Case]) -> LoweredType {
    let count = cases.len() as u64;
    let (layout, tag) = storage(0, 1, bits_for(count));
    for (number, case) in (0..).zip(cases) {
        case.pattern = Pattern::default().with(&tag[..bits_for(count)], number);
    }
    let unused = if tag.is_empty() { 0 } else { ((1 << tag.len()) - count).min(MAX_NICHE) };
    LoweredType { align: layout.size.max(1), niche: Niche::ascending(tag.len(), count, unused), ..layout }
}

/// Cases without a payload are numbered in the payload's bits, and take as many tags as that needs.
struct Numbering<'a> {
    bits: &'a [usize],
    tag_count: u64,
}

impl<'a> Numbering<'a> {
    fn new(available: &'a [usize], count: u64) -> Self {
        let bits = &available[..available.len().min(bits_for(count))];
        Self { bits, tag_count: count.div_ceil(1 << bits.len()) }
    }

    fn assign(&self, cases: &mut [&mut Case], tag: &[usize], first_tag: u64) {
        for (number, case) in (0..).zip(cases) {
            case.pattern =
                Pattern::default().with(self.bits, number).with(tag, first_tag + (number >> self.bits.len()));
        }
    }
}

fn single_payload(payload: &LoweredType, empty: &mut [&mut Case]) -> LoweredType {
    let niche = &payload.niche;
    let (in_niche, tagged) = empty.split_at_mut(empty.len().min(niche.count as usize));
    let payload_bits: Vec<usize> = (0..payload.size * 8).collect();
    let numbering = Numbering::new(&payload_bits, tagged.len() as u64);
    let tag_bits = bits_for(1 + numbering.tag_count);
    let (layout, tag) = storage(payload.size, payload.align, tag_bits);
    numbering.assign(tagged, &tag[..tag_bits], 1);
    let taken = in_niche.len() as u64;
    for (index, case) in (0..).zip(in_niche) {
        case.pattern = Pattern::default().with(&niche.bits, niche.nth(index)).with(&tag[..tag_bits], 0);
    }
    LoweredType { niche: Niche { first: niche.nth(taken), count: niche.count - taken, ..niche.clone() }, ..layout }
}

fn multi_payload(full: &mut [&mut Case], empty: &mut [&mut Case], uses_spare_bits: bool) -> LoweredType {
    let size = full.iter().map(|case| case.payload.size).max().unwrap_or(0);
    let align = full.iter().map(|case| case.payload.align).max().unwrap_or(1);
    let is_spare = |bit: &usize| {
        uses_spare_bits
            && full
                .iter()
                .all(|case| *bit >= case.payload.size * 8 || case.payload.spare_bits.binary_search(bit).is_ok())
    };
    let (spare, occupied): (Vec<usize>, Vec<usize>) = (0..size * 8).partition(is_spare);
    let numbering = Numbering::new(&occupied, empty.len() as u64);
    let tag_count = full.len() as u64 + numbering.tag_count;
    let tag_bits = bits_for(tag_count);

    // The most significant spare bits are used first.
    let (unused, inside) = spare.split_at(spare.len().saturating_sub(tag_bits));
    let (layout, after) = storage(size, align, tag_bits - inside.len());
    let tag = [inside, &after[..tag_bits - inside.len()]].concat();
    numbering.assign(empty, &tag, full.len() as u64);
    for (number, case) in (0..).zip(full) {
        case.pattern = Pattern::default().with(&tag, number);
    }

    // Its own extra inhabitants are the unused tags, from all ones downwards.
    let bits = [inside, &after, unused].concat();
    let count = if bits.len() >= 32 { MAX_NICHE } else { (1 << bits.len()) - tag_count };
    let first = if bits.len() >= 32 { u32::MAX.into() } else { u64::MAX };
    LoweredType {
        spare_bits: [unused, &layout.spare_bits].concat(),
        niche: Niche { bits, first, step: -1, count },
        ..layout
    }
}
