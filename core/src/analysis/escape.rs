//! Where an alloca's address goes.

use cranelift_entity::EntityRef;

use super::{Use, Uses};
use crate::ir::{AttrValue, Body, CastOp, Inst, InstData, Intrinsic, Module, Op, Value};
use crate::prelude::*;

/// Sees through the casts between pointers that older dialects are full of.
pub fn strip_casts(module: &Module, body: &Body, mut value: Value) -> Value {
    for _ in 0..body.inst_capacity() {
        let Some(data) = value.as_inst().map(|inst| &body[inst]) else { break };
        let changes_nothing = match data.op {
            Op::Cast(CastOp::BitCast | CastOp::AddrSpaceCast) => module.types.is_pointer(data.ty),
            Op::Gep { .. } => data.args[1..].iter().all(|&index| module.as_uint(index) == Some(0)),
            _ => false,
        };
        if !changes_nothing {
            break;
        }
        value = data.args[0];
    }
    value
}

/// A pointer that is derived from another.
#[derive(Clone, Copy)]
pub struct Alias {
    pub pointer: Inst,
    /// `None` if it is not known.
    pub offset: Option<i64>,
}

/// Everything that touches an alloca, through any pointer derived from it.
#[derive(Clone, Default)]
pub struct PointerUses {
    /// Lifetime markers included.
    pub uses: Vec<Use>,
    /// The instructions through which the address may be kept where we cannot follow it.
    pub escapes: Vec<Inst>,
    /// The instructions that may write to it.
    pub writes: Vec<Inst>,
    /// Whether a pointer to it comes from more than GEPs and casts, and so cannot be computed again after a suspend.
    pub has_stored_alias: bool,
    pub lifetime_starts: Vec<Inst>,
    pub lifetime_ends: Vec<Inst>,
}

/// The aliases stand apart because few ask for them, and where many pointers meet they take most of the memory.
pub struct Traced {
    pub found: PointerUses,
    pub aliases: Vec<Alias>,
}

impl PointerUses {
    /// Goes by attributes alone, as LLVM does.
    pub fn of(module: &Module, body: &Body, uses: &Uses, pointer: Value) -> Self {
        Self::trusting(module, body, uses, pointer, &|_, _| false)
    }

    /// `keeps_nothing` may vouch for an argument of a call that its attributes say nothing about.
    pub fn trusting(
        module: &Module,
        body: &Body,
        uses: &Uses,
        pointer: Value,
        keeps_nothing: &dyn Fn(&InstData, usize) -> bool,
    ) -> Self {
        Walk::new(module, body, uses, keeps_nothing, &|_| true).run(pointer).found
    }

    /// As `of`, but a phi or a select is followed only if `is_wanted` says so. Many pointers may meet in those.
    pub fn through_some_merges(
        module: &Module,
        body: &Body,
        uses: &Uses,
        pointer: Value,
        is_wanted: &dyn Fn(Inst) -> bool,
    ) -> Traced {
        Walk::new(module, body, uses, &|_, _| false, is_wanted).run(pointer)
    }
}

struct Walk<'a> {
    module: &'a Module,
    body: &'a Body,
    uses: &'a Uses,
    keeps_nothing: &'a dyn Fn(&InstData, usize) -> bool,
    follows_merge: &'a dyn Fn(Inst) -> bool,
    found: PointerUses,
    aliases: Vec<Alias>,
    /// For each alias, its index in `aliases`. The other entries are left over from earlier walks.
    positions: Vec<u32>,
    pending: Vec<(Value, Option<i64>)>,
}

impl<'a> Walk<'a> {
    fn new(
        module: &'a Module,
        body: &'a Body,
        uses: &'a Uses,
        keeps_nothing: &'a dyn Fn(&InstData, usize) -> bool,
        follows_merge: &'a dyn Fn(Inst) -> bool,
    ) -> Self {
        let mut positions = uses.scratch.take();
        positions.resize(body.inst_capacity(), 0);
        Self {
            module,
            body,
            uses,
            keeps_nothing,
            follows_merge,
            found: PointerUses::default(),
            aliases: Vec::new(),
            positions,
            pending: Vec::new(),
        }
    }

    fn run(mut self, pointer: Value) -> Traced {
        self.pending.push((pointer, Some(0)));
        while let Some((pointer, offset)) = self.pending.pop() {
            for &at in self.uses.of(pointer) {
                self.visit(at, offset);
            }
        }
        self.uses.scratch.set(self.positions);
        Traced { found: self.found, aliases: self.aliases }
    }

    fn visit(&mut self, at: Use, offset: Option<i64>) {
        let user = at.user;
        let data = &self.body[at.user];
        self.found.uses.push(at);
        match data.op {
            Op::Gep { source } => {
                let step = self.module.constant_offset(source, data.args[1..].iter().copied());
                self.follow(user, offset.zip(step).map(|(offset, step)| offset.wrapping_add(step)));
            }
            Op::Phi | Op::Select if !(self.follows_merge)(user) => {}
            Op::Cast(CastOp::BitCast | CastOp::AddrSpaceCast) | Op::Phi | Op::Select | Op::Freeze => {
                self.follow(user, offset)
            }
            Op::InsertValue | Op::InsertElement | Op::ShuffleVector => self.follow(user, None),
            Op::ExtractValue | Op::ExtractElement => self.follow(user, None),
            Op::Cast(_) | Op::Ret | Op::Resume => self.found.escapes.push(user),
            Op::Store { .. } => {
                self.found.writes.push(user);
                if at.operand == 0 && !self.follow_through_slot(data.args[1], offset) {
                    self.found.escapes.push(user);
                }
            }
            Op::CmpXchg { .. } | Op::AtomicRmw { .. } | Op::VaArg => {
                self.found.writes.push(user);
                self.found.escapes.extend((at.operand > 0).then_some(user));
            }
            Op::Call(_) | Op::Invoke(_) | Op::CallBr(_) => self.visit_call(at, offset),
            _ => {}
        }
    }

    fn visit_call(&mut self, at: Use, offset: Option<i64>) {
        let user = at.user;
        let data = &self.body[at.user];
        match self.module.intrinsic(data) {
            Some(Intrinsic::LifetimeStart) => self.found.lifetime_starts.extend((offset == Some(0)).then_some(user)),
            Some(Intrinsic::LifetimeEnd) => self.found.lifetime_ends.extend((offset == Some(0)).then_some(user)),
            Some(intrinsic) if intrinsic.is_memory_operation() => self.found.writes.push(user),
            _ => {
                self.found.writes.push(user);
                let argument = (at.operand as usize).checked_sub(1).filter(|&index| index < data.call_args().len());
                if argument.is_some_and(|index| self.may_capture(data, index)) {
                    self.found.escapes.push(user);
                }
            }
        }
    }

    fn may_capture(&self, call: &InstData, index: usize) -> bool {
        let module = self.module;
        let says_none =
            |set| matches!(module.attr(set, "captures"), Some(AttrValue::Text(text)) if module.names[text] == *"none");
        let is_safe =
            module.argument_attrs(call, index).into_iter().any(|set| says_none(set) || module.has_attr(set, "byval"));
        !is_safe && !(self.keeps_nothing)(call, index)
    }

    fn follow(&mut self, alias: Inst, offset: Option<i64>) {
        let position = &mut self.positions[alias.index()];
        match self.aliases.get_mut(*position as usize) {
            Some(known) if known.pointer == alias => {
                if known.offset != offset {
                    known.offset = None;
                }
            }
            _ => {
                *position = self.aliases.len() as u32;
                self.aliases.push(Alias { pointer: alias, offset });
                self.found.has_stored_alias |=
                    !matches!(self.body[alias].op, Op::Gep { .. } | Op::Cast(CastOp::BitCast | CastOp::AddrSpaceCast));
                self.pending.push((alias.into(), offset));
            }
        }
    }

    /// Unoptimised code parks pointers in allocas. If one is only loaded and overwritten, its loads are aliases.
    fn follow_through_slot(&mut self, slot: Value, offset: Option<i64>) -> bool {
        if !slot.as_inst().is_some_and(|slot| matches!(self.body[slot].op, Op::Alloca { .. })) {
            return false;
        }
        let mut views = vec![slot];
        while let Some(view) = views.pop() {
            for at in self.uses.of(view) {
                match self.body[at.user].op {
                    Op::Load { .. } => self.follow(at.user, offset),
                    Op::Store { .. } if at.operand == 1 => {}
                    Op::Cast(CastOp::BitCast) => views.push(at.user.into()),
                    _ if self.module.intrinsic(&self.body[at.user]).is_some_and(Intrinsic::is_lifetime) => {}
                    _ => return false,
                }
            }
        }
        true
    }
}
