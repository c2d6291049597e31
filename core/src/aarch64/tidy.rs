//! Clean-up between selection and allocation.
//!
//! Selection folds an operand's definition into its user without asking whether others need it, so that some
//! instructions end up unused.

use fixedbitset::FixedBitSet;
use regalloc2::{OperandKind, VReg};

use super::code::{Code, SlotLabel, append, slice};
use super::immediates::is_pair_offset;
use super::inst::{Access, Area, Arg, Direction, Effects, Kind, Mode, View};
use crate::prelude::*;

/// How far apart two accesses may be to become a pair.
const PAIRING_WINDOW: usize = 6;

pub fn remove_unused(code: &mut Code) {
    release_unread_errors(code);
    let mut used = FixedBitSet::with_capacity(code.register_count);
    for block in code.blocks.iter().rev() {
        used.extend(slice(&code.block_values, &block.jump_args).iter().map(|value| value.vreg()));
        let mut are_flags_used = false;
        for inst in code.insts[block.insts.start as usize..block.insts.end as usize].iter_mut().rev() {
            let operands = || slice(&code.args, &inst.args).iter().filter_map(Arg::operand);
            let sets_flags = inst.effects.contains(Effects::SETS_FLAGS);
            let is_needed = inst.effects.contains(Effects::KEEP)
                || (sets_flags && are_flags_used)
                || operands().any(|operand| operand.kind() == OperandKind::Def && used[operand.vreg().vreg()]);
            if is_needed {
                for operand in operands() {
                    used.insert(operand.vreg().vreg());
                }
                are_flags_used = (are_flags_used && !sets_flags) || inst.effects.contains(Effects::READS_FLAGS);
            } else {
                inst.kind = Kind::Removed;
            }
        }
    }
    compact(code);
}

/// Lets the stores to a `swifterror` slot go if selection answered every load from a register.
fn release_unread_errors(code: &mut Code) {
    let slot_of = |kind: Kind| match kind {
        Kind::Access(Access { mode: Mode::Stack(area, _), direction, .. }) => {
            Some((area, direction == Direction::Store))
        }
        Kind::StackAddress(area, _) => Some((area, false)),
        _ => None,
    };
    let error_slot_of = |kind| slot_of(kind).filter(|&(area, _)| code.frame.is_error_slot(area));
    if !code.frame.slots.iter().any(|slot| matches!(slot.label, SlotLabel::SwiftError)) {
        return;
    }
    let accesses: HashSet<(Area, bool)> = code.insts.iter().filter_map(|inst| error_slot_of(inst.kind)).collect();
    for inst in &mut code.insts {
        if error_slot_of(inst.kind).is_some_and(|(area, _)| !accesses.contains(&(area, false))) {
            inst.effects = Effects::empty();
        }
    }
}

/// Joins neighbouring loads into `ldp`, and stores into `stp`.
pub fn pair_accesses(code: &mut Code) {
    for block in 0..code.blocks.len() {
        let insts = code.blocks[block].insts.clone();
        for first in insts.start as usize..insts.end as usize {
            if let Some(second) = partner(code, first, insts.end as usize) {
                join(code, first, second);
            }
        }
    }
    compact(code);
}

#[derive(Clone, Copy, PartialEq)]
enum Base {
    Register(VReg),
    Stack(Area),
}

/// An access at a constant distance from a base.
struct Reach {
    access: Access,
    base: Base,
    offset: i64,
    view: View,
}

impl Reach {
    fn of(code: &Code, index: usize) -> Option<Self> {
        let Kind::Access(access) = code.insts[index].kind else { return None };
        let args = code.args(&code.insts[index]);
        let (base, offset) = match access.mode {
            Mode::Offset(offset) => (Base::Register(args.last()?.operand()?.vreg()), offset),
            Mode::Stack(area, offset) => (Base::Stack(area), offset),
            _ => return None,
        };
        let (Arg::Reg(_, view) | Arg::Zero(view)) = args[0] else { return None };
        (!access.is_volatile).then_some(Self { access, base, offset, view })
    }

    fn bytes(&self) -> i64 {
        i64::from(self.access.bytes) << u8::from(self.access.is_pair)
    }

    fn is_store(&self) -> bool {
        self.access.direction == Direction::Store
    }

    fn may_overlap(&self, other: &Self, margin: i64) -> bool {
        match (self.base, other.base) {
            (a, b) if a == b => {
                other.offset < self.offset + self.bytes() + margin
                    && self.offset - margin < other.offset + other.bytes()
            }
            (Base::Stack(Area::Slot(_)), Base::Stack(Area::Slot(_))) => false,
            _ => true,
        }
    }

    fn pairs_with(&self, other: &Self) -> bool {
        let shape =
            |reach: &Self| (reach.base, reach.view, reach.access.direction, reach.bytes(), reach.access.is_pair);
        shape(self) == shape(other)
            && (self.offset - other.offset).abs() == self.bytes()
            && is_pair_offset(self.offset.min(other.offset), self.access.bytes)
    }
}

fn partner(code: &Code, first: usize, end: usize) -> Option<usize> {
    let reach = Reach::of(code, first)?;
    if reach.access.is_pair || reach.access.bytes < 4 || reach.view.bits() != 8 * u32::from(reach.access.bytes) {
        return None;
    }
    for index in first + 1..end.min(first + 1 + PAIRING_WINDOW) {
        let inst = &code.insts[index];
        match Reach::of(code, index) {
            Some(other) if reach.pairs_with(&other) => return Some(index),
            // The first store moves down past this. The second load moves up, from either side of the first.
            Some(other) if reach.is_store() && reach.may_overlap(&other, 0) => return None,
            Some(other) if !reach.is_store() && other.is_store() && reach.may_overlap(&other, reach.bytes()) => {
                return None;
            }
            Some(_) => {}
            None if matches!(inst.kind, Kind::Removed) => {}
            None if inst.effects.contains(Effects::KEEP) => return None,
            None if reach.is_store() && matches!(inst.kind, Kind::Access(_)) => return None,
            None => {}
        }
    }
    None
}

fn join(code: &mut Code, first: usize, second: usize) {
    let (Some(a), Some(b)) = (Reach::of(code, first), Reach::of(code, second)) else { return };
    let (kept, removed) = if a.is_store() { (second, first) } else { (first, second) };
    let ((low, low_index), (high, high_index)) =
        if a.offset < b.offset { ((a, first), (b, second)) } else { ((b, second), (a, first)) };
    let low_args = code.args(&code.insts[low_index]);
    let args = [Some(low_args[0]), Some(code.args(&code.insts[high_index])[0]), low_args.get(1).copied()];
    let fields = [low.access.fields[0], high.access.fields[0]];
    code.insts[kept].args = append(&mut code.args, args.into_iter().flatten());
    code.insts[kept].kind = Kind::Access(Access { is_pair: true, fields, ..low.access });
    code.insts[removed].kind = Kind::Removed;
}

/// Drops what was removed, and renumbers what refers to instructions.
fn compact(code: &mut Code) {
    let is_kept = |inst: &super::inst::Inst| !matches!(inst.kind, Kind::Removed);
    let mut bindings = code.bindings.iter_mut().peekable();
    let mut kept = 0;
    for block in &mut code.blocks {
        let start = kept;
        for index in block.insts.clone() {
            while let Some(binding) = bindings.next_if(|binding| binding.position == index) {
                binding.position = kept;
            }
            kept += u32::from(is_kept(&code.insts[index as usize]));
        }
        block.insts = start..kept;
    }
    if kept as usize != code.insts.len() {
        code.insts.retain(is_kept);
    }
}
