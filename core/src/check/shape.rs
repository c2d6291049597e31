//! One function, made ready to be walked.

use core::cell::OnceCell;

use fixedbitset::FixedBitSet;

use super::program::Program;
use super::summary::Deeds;
use crate::analysis::{Cfg, Problem, Solution, Uses, solve, strip_casts};
use crate::ir::operand::{coro_id, coro_suspend};
use crate::ir::{Block, Body, GlobalId, Inst, Intrinsic, Marks, Module, Op, Value};
use crate::prelude::*;
use crate::transform::is_promotable;

pub struct Shape<'a> {
    pub function: GlobalId,
    pub body: &'a Body,
    pub is_users: bool,
    pub cfg: Cfg,
    /// The allocas that are only loaded and stored. They are kept in registers.
    slots: Marks<Inst>,
    /// The slots that say where to go after a clean-up, or what to return.
    pub selectors: Vec<Inst>,
    /// The other allocas.
    pub objects: Vec<Inst>,
    /// Those of them that have lifetime markers.
    marked: Marks<Inst>,
    pub coroutine: Option<CoroutineShape>,
    /// For each block, the blocks ahead of it in which a suspended coroutine may go on, by number.
    chances: OnceCell<Solution<Block, FixedBitSet>>,
}

pub struct CoroutineShape {
    pub promise: Option<Inst>,
    /// The `coro.suspend` of each `coro.save`.
    pub suspends: HashMap<Inst, Inst>,
    pub initial_suspend: Option<Inst>,
}

impl<'a> Shape<'a> {
    pub fn new(module: &'a Module, function: GlobalId, is_users: bool) -> Self {
        let body: &Body = module.globals[function].body().expect("only a definition is walked");
        let uses = Uses::new(body);
        let mut shape = Self {
            function,
            body,
            is_users,
            cfg: Cfg::new(body),
            slots: Marks::new(body.inst_capacity()),
            selectors: Vec::new(),
            objects: Vec::new(),
            marked: Marks::new(body.inst_capacity()),
            coroutine: CoroutineShape::of(module, body),
            chances: OnceCell::new(),
        };
        for alloca in body.all_insts().filter(|&inst| matches!(body[inst].op, Op::Alloca { .. })) {
            if is_promotable(module, body, &uses, alloca).is_some() {
                shape.slots.insert(alloca);
                let decides = |load| uses.users(load).any(|user| matches!(body[user].op, Op::Switch | Op::Ret));
                if uses.users(alloca).any(decides) {
                    shape.selectors.push(alloca);
                }
            } else {
                shape.objects.push(alloca);
            }
        }
        for (marker, _) in module.intrinsic_calls(body).filter(|(_, intrinsic)| intrinsic.is_lifetime()) {
            if let Some(alloca) = shape.marked_by(module, marker) {
                shape.marked.insert(alloca);
            }
        }
        shape
    }

    pub fn slot(&self, address: Value) -> Option<Inst> {
        address.as_inst().filter(|&inst| self.slots.contains(inst))
    }

    /// The alloca of a lifetime marker.
    pub fn marked_by(&self, module: &Module, marker: Inst) -> Option<Inst> {
        let alloca = strip_casts(module, self.body, *self.body[marker].call_args().last()?).as_inst()?;
        matches!(self.body[alloca].op, Op::Alloca { .. }).then_some(alloca)
    }

    pub fn has_markers(&self, alloca: Inst) -> bool {
        self.marked.contains(alloca)
    }

    pub fn rank(&self, block: Block) -> u32 {
        self.cfg.rank(block).unwrap_or(u32::MAX)
    }

    /// Without the edges of exceptions, which no walk takes.
    pub fn successors(&self, block: Block) -> &'a [Block] {
        let terminator = &self.body[self.body.terminator(block)];
        if terminator.call().is_some() { &terminator.targets[..1] } else { &terminator.targets }
    }

    /// The instructions of the loop that the edge from `latch` to `header` closes.
    pub fn loop_insts(&self, header: Block, latch: Block) -> impl Iterator<Item = Inst> {
        let blocks = &self.cfg.reverse_postorder()[self.rank(header) as usize..=self.rank(latch) as usize];
        blocks.iter().flat_map(|&block| self.body.code(block))
    }

    /// Whether another way out of `from` would give suspended coroutines a chance to run that the way to `to` does not.
    pub fn skips_a_chance(&self, program: &Program<'_>, from: Block, to: Block) -> bool {
        let chances = self.chances.get_or_init(|| self.find_chances(program));
        let nothing = FixedBitSet::new();
        let ahead = |block| chances.at(block).unwrap_or(&nothing);
        self.successors(from).iter().any(|&other| !ahead(other).is_subset(ahead(to)))
    }

    fn find_chances(&self, program: &Program<'_>) -> Solution<Block, FixedBitSet> {
        let mut seeds = Vec::new();
        for &block in self.cfg.reverse_postorder() {
            if self.body.code(block).any(|inst| program.deeds_of(self.body, inst).intersects(Deeds::LETS_RUN)) {
                let mut own = FixedBitSet::new();
                own.grow_and_insert(seeds.len());
                seeds.push((block, own));
            }
        }
        solve(&mut Chances(self), seeds)
    }
}

/// Flows backwards, but not round a loop: its exit must not seem to lead to its body.
struct Chances<'s, 'a>(&'s Shape<'a>);

impl Problem for Chances<'_, '_> {
    type Node = Block;
    type Fact = FixedBitSet;
    type Change = FixedBitSet;

    fn rank(&self, block: Block) -> u32 {
        u32::MAX - self.0.rank(block)
    }

    fn join(&mut self, _: Block, ahead: &mut FixedBitSet, more: FixedBitSet) -> bool {
        let is_news = !more.is_subset(ahead);
        ahead.union_with(&more);
        is_news
    }

    fn flow(&mut self, block: Block, ahead: &mut FixedBitSet, edges: &mut Vec<(Block, FixedBitSet)>) {
        for &from in self.0.cfg.predecessors(block) {
            if self.0.rank(from) < self.0.rank(block) && self.0.successors(from).contains(&block) {
                edges.push((from, ahead.clone()));
            }
        }
    }
}

impl CoroutineShape {
    fn of(module: &Module, body: &Body) -> Option<Self> {
        let id = module.calls_of(body, Intrinsic::CoroId).next()?;
        let promise = strip_casts(module, body, body[id].args[coro_id::PROMISE]).as_inst();
        let mut shape = Self { promise, suspends: HashMap::default(), initial_suspend: None };
        for suspend in module.calls_of(body, Intrinsic::CoroSuspend) {
            shape.initial_suspend.get_or_insert(suspend);
            if let Some(save) = body[suspend].args[coro_suspend::SAVE].as_inst() {
                shape.suspends.insert(save, suspend);
            }
        }
        Some(shape)
    }
}
