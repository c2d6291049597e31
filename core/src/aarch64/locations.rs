//! Where each source variable is, at each point of the allocated code.
//!
//! The instruction at position `n`, counted in the order of printing, has two points: `2n` before the allocator's
//! moves for it, and `2n + 1` at the instruction itself.

use core::ops::Range;

use regalloc2::{Allocation, ProgPoint};
use smallvec::{SmallVec, smallvec};

use super::code::{Binding, Part, Parts};
use super::frame::STACK_ALIGN;
use super::inst::{Area, register_of};
use super::print::Compiled;
use super::reaching::{Event, Reaching};
use crate::call::Register;
use crate::debug::{Expression, Operation};
use crate::ir::{self, DebugKind, GlobalId, Md, Module, Op, Value};
use crate::prelude::*;

/// A variable in more fragments than this keeps only the first ones.
const MAX_FRAGMENTS: usize = 32;

/// How to compute one operand of an expression. Stack offsets count from the stack pointer on entry.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Holder {
    Register(Register, i32),
    /// The word in a spill slot, plus a constant.
    Spilled(i64, i32),
    /// An address in the stack, rounded up to `align` before `offset` is added.
    Stack {
        start: i64,
        align: u64,
        offset: i32,
    },
    Constant(u64),
    Global(GlobalId, i32),
    /// What the register held when the function was entered.
    OnEntry(Register),
}

/// A variable's bits from `.0`, `.1` of them.
pub type Fragment = Option<(u64, u64)>;

/// What one debug record says about one fragment.
#[derive(Clone, Debug)]
pub struct Claim {
    pub fragment: Fragment,
    /// Without the fragment, `DW_OP_stack_value`, or a final `DW_OP_deref` that only says "in memory".
    pub steps: Vec<Operation>,
    /// Whether the steps give the variable's address rather than its value.
    pub is_address: bool,
    /// The IR value behind the first operand.
    pub base: Option<Value>,
    holds_throughout: bool,
    /// Empty if the value is unknown.
    operands: Parts,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Placed {
    /// Indexes `Variable::claims`.
    pub claim: usize,
    pub holders: SmallVec<[Holder; 1]>,
}

pub struct Variable {
    /// The `DILocalVariable`.
    pub variable: Md,
    pub inlined_at: Option<Md>,
    pub claims: Vec<Claim>,
    /// Disjoint ranges of points in order, each with the fragments known there, lowest first.
    pub ranges: Vec<(Range<u32>, SmallVec<[Placed; 1]>)>,
    events: Vec<Event>,
}

pub fn locate_variables(module: &Module, function: Compiled<'_>) -> Vec<Variable> {
    let mut variables = IndexMap::default();
    for binding in &function.code.bindings {
        let data = &function.body[binding.record];
        let Op::Debug(record) = data.op else { continue };
        if record.kind != DebugKind::Label {
            let (variable, inlined_at) =
                (record.variable, data.location.and_then(|location| module.md_node(location, "inlinedAt")));
            let new = || Variable { variable, inlined_at, claims: Vec::new(), ranges: Vec::new(), events: Vec::new() };
            variables.entry((variable, inlined_at)).or_insert_with(new).note(module, binding, &data.args, record);
        }
    }
    let mut locator = Locator::new(function, variables.len());
    variables.into_values().map(|variable| locator.locate(variable)).collect()
}

impl Variable {
    fn note(&mut self, module: &Module, binding: &Binding, args: &[Value], record: ir::DebugRecord) {
        let read = |expression: Option<Md>| expression.map_or_else(Vec::new, |md| Expression::read(module, md).0);
        let (mut steps, mut operands, mut base, mut kind) =
            (read(record.expression), &binding.operands[..], args.first(), record.kind);
        let fragment = steps.iter().find_map(|step| {
            if let Operation::Fragment { offset, size } = *step { Some((offset, size)) } else { None }
        });
        if let (DebugKind::Assign { address_expression, .. }, [values @ .., address]) = (kind, operands) {
            // Memory that is still there knows best.
            if matches!(**address, [] | [Part::Bits(_)]) {
                operands = values;
            } else {
                (steps, operands, base, kind) =
                    (read(Some(address_expression)), core::slice::from_ref(address), args.last(), DebugKind::Declare);
            }
        }
        let is_computed = steps.contains(&Operation::StackValue);
        steps.retain(|step| !matches!(step, Operation::Fragment { .. } | Operation::StackValue));
        let is_bare = matches!(*steps, [] | [Operation::EntryValue | Operation::Argument(0)]);
        let is_address = !is_computed && (kind == DebugKind::Declare || !is_bare);
        steps.pop_if(|last| is_address && kind != DebugKind::Declare && *last == Operation::Deref);
        let holds_throughout = matches!(kind, DebugKind::Declare | DebugKind::DeclareValue);
        let claim =
            Claim { fragment, steps, is_address, base: base.copied(), holds_throughout, operands: Parts::new() };
        match operands {
            // A wide integer's words are fragments.
            [words] if words.len() > 1 && is_bare && !is_address => {
                let (start, size) = fragment.unwrap_or((0, 64 * words.len() as u64));
                for (offset, &word) in (0..size).step_by(64).zip(words) {
                    let fragment = Some((start.saturating_add(offset), (size - offset).min(64)));
                    self.add(binding, Claim { fragment, operands: smallvec![word], ..claim.clone() });
                }
            }
            _ => {
                let single = |parts: &Parts| if let [part] = **parts { Some(part) } else { None };
                self.add(
                    binding,
                    Claim { operands: operands.iter().map(single).collect::<Option<_>>().unwrap_or_default(), ..claim },
                );
            }
        }
    }

    fn add(&mut self, binding: &Binding, claim: Claim) {
        // Paths that say the same thing must agree where they join.
        const COMPARED_CLAIMS: usize = 8;
        let says = |claim: &Claim| (claim.fragment, claim.is_address, claim.holds_throughout);
        let mut recent = self.claims.iter().enumerate().rev().take(COMPARED_CLAIMS);
        let same = recent.find(|(_, other)| {
            says(other) == says(&claim) && other.operands == claim.operands && other.steps == claim.steps
        });
        let index = same.map_or(self.claims.len(), |(index, _)| index);
        if index == self.claims.len() {
            self.claims.push(claim);
        }
        self.events.push(Event { block: binding.block, position: binding.position, claim: Some(index) });
    }
}

fn overlap(a: Fragment, b: Fragment) -> bool {
    a.zip(b).is_none_or(|(a, b)| a.0 < b.0.saturating_add(b.1) && b.0 < a.0.saturating_add(a.1))
}

/// Turns an instruction's index into its position in the order of printing.
struct Positions {
    /// For each instruction, and for the end: how many warm instructions come before it.
    warm_before: Vec<u32>,
}

impl Positions {
    /// Warm blocks are printed before cold ones, so a range of points falls in two.
    fn printed(&self, points: &Range<u32>) -> [Range<u32>; 2] {
        let all_warm = self.warm_before[self.warm_before.len() - 1];
        let warm = |point: u32| self.warm_before[point as usize / 2] + self.warm_before[point.div_ceil(2) as usize];
        let cold = |point: u32| 2 * all_warm + point - warm(point);
        [warm(points.start)..warm(points.end), cold(points.start)..cold(points.end)]
    }
}

struct Locator<'a> {
    function: Compiled<'a>,
    positions: Positions,
    reaching: Reaching<'a>,
}

impl<'a> Locator<'a> {
    fn new(function: Compiled<'a>, variables: usize) -> Self {
        let mut warm_before = vec![0];
        for block in &function.code.blocks {
            for _ in block.insts.clone() {
                warm_before.push(warm_before[warm_before.len() - 1] + u32::from(!block.is_cold));
            }
        }
        Self { function, positions: Positions { warm_before }, reaching: Reaching::new(function.code, variables) }
    }

    fn locate(&mut self, mut variable: Variable) -> Variable {
        let mut fragments: SmallVec<[Fragment; 2]> = variable.claims.iter().map(|claim| claim.fragment).collect();
        fragments.sort_unstable();
        fragments.dedup();
        let mut tracks = SmallVec::<[_; 1]>::new();
        for &fragment in fragments.iter().take(MAX_FRAGMENTS) {
            let mut track = Vec::new();
            for (insts, claim) in self.extents(&variable, fragment) {
                for (points, holders) in self.place(&variable.claims[claim], 2 * insts.start..2 * insts.end) {
                    let printed = self.positions.printed(&points).into_iter().filter(|range| !range.is_empty());
                    track.extend(printed.map(|range| (range, Placed { claim, holders: holders.clone() })));
                }
            }
            track.sort_by_key(|(range, _)| range.start);
            tracks.push(track);
        }
        variable.ranges = merge(&tracks);
        variable
    }

    /// The instructions over which each claim about one fragment stands.
    fn extents(&mut self, variable: &Variable, fragment: Fragment) -> Vec<(Range<u32>, usize)> {
        let claims = &variable.claims;
        let everywhere = 0..self.function.code.insts.len() as u32;
        let is_lasting = |claim: &Claim| {
            claim.holds_throughout && claim.fragment == fragment && !self.place(claim, 0..2 * everywhere.end).is_empty()
        };
        if let Some(claim) = claims.iter().position(is_lasting) {
            return vec![(everywhere, claim)];
        }
        let relevant = variable
            .events
            .iter()
            .filter(|event| event.claim.is_some_and(|claim| overlap(claims[claim].fragment, fragment)));
        let events = relevant
            .map(|event| Event { claim: event.claim.filter(|&claim| claims[claim].fragment == fragment), ..*event });
        self.reaching.extents(&events.collect::<Vec<_>>())
    }

    /// The parts of `points` where all of a claim's operands are somewhere.
    fn place(&self, claim: &Claim, points: Range<u32>) -> Vec<(Range<u32>, SmallVec<[Holder; 1]>)> {
        if claim.steps.contains(&Operation::EntryValue) {
            let argument = if let Some(Value::Param(index)) = claim.base {
                self.function.own.arguments.get(index as usize)
            } else {
                None
            };
            let register = argument.and_then(|argument| argument.slots.first()?.register());
            return register.map(|register| (points, smallvec![Holder::OnEntry(register)])).into_iter().collect();
        }
        let start = if claim.operands.is_empty() { Vec::new() } else { vec![(points, SmallVec::new())] };
        claim.operands.iter().fold(start, |placed, &part| {
            let extended = placed.into_iter().flat_map(|(points, holders): (_, SmallVec<[Holder; 1]>)| {
                self.holders(part, points)
                    .into_iter()
                    .map(move |(points, holder)| (points, holders.iter().copied().chain([holder]).collect()))
            });
            extended.collect()
        })
    }

    fn holders(&self, part: Part, points: Range<u32>) -> SmallVec<[(Range<u32>, Holder); 2]> {
        let Compiled { code, frame, output, .. } = self.function;
        let (register, offset) = match part {
            Part::Reg(register) => (register, 0),
            Part::Offset(register, offset) => (register, offset),
            Part::Bits(value) => return smallvec![(points, Holder::Constant(value))],
            Part::Global(global, offset) => return smallvec![(points, Holder::Global(global, offset))],
            Part::Stack(area, offset) if frame.has(area) => {
                let align = if let Area::Slot(slot) = area { code.frame.slots[slot as usize].align } else { 1 };
                let (start, align) =
                    (frame.above_entry(frame.locate(area)), if align > STACK_ALIGN { align } else { 1 });
                return smallvec![(points, Holder::Stack { start, align, offset })];
            }
            Part::Stack(..) | Part::Undefined => return SmallVec::new(),
        };
        let label = register.vreg() as u32;
        let all = &output.debug_locations;
        let first = all.partition_point(|entry| (entry.0, entry.2.to_index() + 1) <= (label, points.start));
        let overlapping =
            all[first..].iter().take_while(|entry| entry.0 == label && entry.1.to_index() + 1 < points.end);
        let held = overlapping.filter_map(|&(_, from, to, place)| {
            let holder = match place.as_reg() {
                Some(register) => Holder::Register(register_of(register), offset),
                None => Holder::Spilled(frame.above_entry(frame.locate_spill(place.as_stack()?)), offset),
            };
            Some(((from.to_index() + 1).max(points.start)..self.end_point(to, place).min(points.end), holder))
        });
        held.filter(|(points, _)| !points.is_empty()).collect()
    }

    /// A debugger looks at a call from inside the callee, when an argument's register is already gone.
    fn end_point(&self, to: ProgPoint, place: Allocation) -> u32 {
        let code = self.function.code;
        let last = code.insts.get(to.inst().index()).filter(|_| to == ProgPoint::after(to.inst()));
        let is_lost = last
            .zip(place.as_reg())
            .is_some_and(|(inst, register)| code.clobbers(inst).contains(register_of(register)));
        to.to_index() + u32::from(!is_lost)
    }
}

/// Overlays the ranges of each fragment.
fn merge(tracks: &[Vec<(Range<u32>, Placed)>]) -> Vec<(Range<u32>, SmallVec<[Placed; 1]>)> {
    let mut bounds: Vec<u32> = tracks.iter().flatten().flat_map(|(range, _)| [range.start, range.end]).collect();
    bounds.sort_unstable();
    bounds.dedup();
    let mut merged: Vec<(Range<u32>, SmallVec<[Placed; 1]>)> = Vec::new();
    for pair in bounds.windows(2) {
        let at = |track: &Vec<(Range<u32>, Placed)>| {
            track
                .get(track.partition_point(|(range, _)| range.end <= pair[0]))
                .filter(|(range, _)| range.start <= pair[0])
                .map(|(_, placed)| placed.clone())
        };
        let placed: SmallVec<[Placed; 1]> = tracks.iter().filter_map(at).collect();
        match merged.last_mut() {
            Some((range, previous)) if range.end == pair[0] && *previous == placed => range.end = pair[1],
            _ if placed.is_empty() => {}
            _ => merged.push((pair[0]..pair[1], placed)),
        }
    }
    merged
}
