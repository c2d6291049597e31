//! Where each source variable is, at each point of the allocated code.
//!
//! The instruction at position `n`, counted in the order of printing, has two points: `2n` before the allocator's
//! moves for it, and `2n + 1` at the instruction itself.

use core::ops::Range;

use smallvec::{SmallVec, smallvec};

use super::code::{Binding, Part, Parts};
use super::frame::STACK_ALIGN;
use super::inst::{Area, register_of};
use super::live_ranges::{LiveRange, LiveRanges};
use super::positions::Positions;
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

/// Sorted ranges of points, in the order of printing.
pub type Region = SmallVec<[Range<u32>; 1]>;

/// `region_of` says where anyone will ask for a variable, or `None` for everywhere. Ranges outside it may be left out.
pub fn locate_variables(
    module: &Module,
    function: Compiled<'_>,
    mut region_of: impl FnMut(&Variable) -> Option<Region>,
) -> Vec<Variable> {
    let mut variables = IndexMap::default();
    for binding in &function.code.bindings {
        let data = &function.body[binding.record];
        let Op::Debug(record) = data.op else { continue };
        if record.kind != DebugKind::Label {
            let variable = record.variable;
            let inlined_at = data.location.and_then(|location| module.md_node(location, "inlinedAt"));
            let new = || Variable { variable, inlined_at, claims: Vec::new(), ranges: Vec::new(), events: Vec::new() };
            variables.entry((variable, inlined_at)).or_insert_with(new).note(module, binding, &data.args, record);
        }
    }
    let mut locator = Locator::new(function, variables.len());
    variables.into_values().map(|variable| locator.locate(region_of(&variable), variable)).collect()
}

impl Variable {
    fn note(&mut self, module: &Module, binding: &Binding, args: &[Value], record: ir::DebugRecord) {
        let read = |expression: Option<Md>| expression.map_or_else(Vec::new, |md| Expression::read(module, md).0);
        let mut steps = read(record.expression);
        let mut operands = &binding.operands[..];
        let mut base = args.first();
        let mut kind = record.kind;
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

/// Where one fragment is, in the order of printing.
type Track = Vec<(Range<u32>, Placed)>;

struct Locator<'a> {
    function: Compiled<'a>,
    positions: Positions,
    live_ranges: LiveRanges,
    reaching: Reaching<'a>,
    /// Where some operands are throughout the function. Every variable in a coroutine's frame has the same ones.
    lasting: HashMap<Parts, Track>,
}

impl<'a> Locator<'a> {
    fn new(function: Compiled<'a>, variables: usize) -> Self {
        let positions = Positions::new(function);
        let reaching = Reaching::new(function.code, variables);
        Self {
            function,
            positions,
            live_ranges: LiveRanges::new(function.code, function.output),
            reaching,
            lasting: HashMap::default(),
        }
    }

    fn locate(&mut self, region: Option<Region>, mut variable: Variable) -> Variable {
        let mut fragments: SmallVec<[Fragment; 2]> = variable.claims.iter().map(|claim| claim.fragment).collect();
        fragments.order();
        fragments.dedup();
        let mut tracks = SmallVec::<[_; 1]>::new();
        for &fragment in fragments.iter().take(MAX_FRAGMENTS) {
            let claims = variable.claims.iter().enumerate();
            let mut lasting = claims.filter(|(_, claim)| claim.holds_throughout && claim.fragment == fragment);
            let track = lasting.find_map(|(index, claim)| self.throughout(index, claim, region.as_deref()));
            tracks.push(track.unwrap_or_else(|| self.between_records(&variable, fragment)));
        }
        variable.ranges = merge(&tracks);
        variable
    }

    /// `None` if the claim's operands are nowhere.
    fn throughout(&mut self, index: usize, claim: &Claim, region: Option<&[Range<u32>]>) -> Option<Track> {
        let everywhere = [(0..self.function.code.insts.len() as u32, claim, index)];
        // Only a register's whereabouts take long to work out.
        let is_in_register = |part: &Part| matches!(part, Part::Reg(_) | Part::Offset(..));
        if claim.steps.contains(&Operation::EntryValue) || !claim.operands.iter().any(is_in_register) {
            return Some(self.track(everywhere)).filter(|track| !track.is_empty());
        }
        if !self.lasting.contains_key(&claim.operands) {
            self.lasting.insert(claim.operands.clone(), self.track(everywhere));
        }
        let whole = Some(&self.lasting[&claim.operands]).filter(|whole| !whole.is_empty())?;
        let mut track = region.map_or_else(|| whole.clone(), |region| parts_within(whole, region));
        for (_, placed) in &mut track {
            placed.claim = index;
        }
        Some(track)
    }

    /// Each claim about the fragment stands from its record until the next.
    fn between_records(&mut self, variable: &Variable, fragment: Fragment) -> Track {
        let claims = &variable.claims;
        let relevant = variable
            .events
            .iter()
            .filter(|event| event.claim.is_some_and(|claim| overlap(claims[claim].fragment, fragment)));
        let events = relevant
            .map(|event| Event { claim: event.claim.filter(|&claim| claims[claim].fragment == fragment), ..*event });
        let extents = self.reaching.extents(&events.collect::<Vec<_>>());
        self.track(extents.into_iter().map(|(insts, index)| (insts, &claims[index], index)))
    }

    /// From the instructions over which each claim stands, the claim, and its index.
    fn track<'c>(&self, extents: impl IntoIterator<Item = (Range<u32>, &'c Claim, usize)>) -> Track {
        let mut track = Track::new();
        for (insts, claim, index) in extents {
            for (points, holders) in self.place(claim, 2 * insts.start..2 * insts.end) {
                let printed = self.positions.printed(&points).into_iter().filter(|range| !range.is_empty());
                track.extend(printed.map(|range| (range, Placed { claim: index, holders: holders.clone() })));
            }
        }
        track.order_by_key(|(range, _)| range.start);
        track.dedup_by(|(next, placed), (kept, before)| {
            let continues = placed == before && self.positions.touch(kept.end, next.start);
            if continues {
                kept.end = kept.end.max(next.end);
            }
            continues
        });
        track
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
        let Compiled { code, frame, .. } = self.function;
        let (register, offset) = match part {
            Part::Reg(register) => (register, 0),
            Part::Offset(register, offset) => (register, offset),
            Part::Bits(value) => return smallvec![(points, Holder::Constant(value))],
            Part::Global(global, offset) => return smallvec![(points, Holder::Global(global, offset))],
            Part::Stack(area, offset) if frame.has(area) => {
                let align = if let Area::Slot(slot) = area { code.frame.slots[slot as usize].align } else { 1 };
                let start = frame.above_entry(frame.locate(area));
                let align = if align > STACK_ALIGN { align } else { 1 };
                return smallvec![(points, Holder::Stack { start, align, offset })];
            }
            Part::Stack(..) | Part::Undefined => return SmallVec::new(),
        };
        let held = self.live_ranges.overlapping(register, points.clone()).filter_map(
            |&LiveRange { points: ref held, place, .. }| {
                let holder = match place.as_reg() {
                    Some(register) => Holder::Register(register_of(register), offset),
                    None => Holder::Spilled(frame.above_entry(frame.locate_spill(place.as_stack()?)), offset),
                };
                Some((held.start.max(points.start)..held.end.min(points.end), holder))
            },
        );
        held.filter(|(points, _)| !points.is_empty()).collect()
    }
}

/// The entries that meet a region.
fn parts_within(mut rest: &[(Range<u32>, Placed)], region: &[Range<u32>]) -> Track {
    let mut track = Track::new();
    for points in region {
        rest = &rest[rest.partition_point(|(range, _)| range.end <= points.start)..];
        let (inside, after) = rest.split_at(rest.partition_point(|(range, _)| range.start < points.end));
        track.extend_from_slice(inside);
        rest = after;
    }
    track
}

/// Overlays the ranges of each fragment.
fn merge(tracks: &[Track]) -> Vec<(Range<u32>, SmallVec<[Placed; 1]>)> {
    let mut bounds: Vec<u32> = tracks.iter().flatten().flat_map(|(range, _)| [range.start, range.end]).collect();
    bounds.order();
    bounds.dedup();
    let mut merged: Vec<(Range<u32>, SmallVec<[Placed; 1]>)> = Vec::new();
    for pair in bounds.windows(2) {
        let at = |track: &Track| {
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
