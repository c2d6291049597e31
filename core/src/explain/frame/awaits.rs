//! Finds where a coroutine starts another one, and what became of that one's frame.
//!
//! After the optimiser a start takes one of three forms: a call of the ramp; an inlined ramp, which still has its
//! `coro.id`; or a stack slot into which an inlined ramp stores its resume function.

use super::Subject;
use super::suspends::Pause;
use super::types::{class_key, class_name};
use crate::analysis::strip_casts;
use crate::coro::{Split, ramp_symbol};
use crate::debug::Subprogram;
use crate::ir::operand::{coro_frame, coro_id};
use crate::ir::{GlobalId, Inst, Intrinsic, Module, Op, Type};
use crate::prelude::*;
use crate::report::{SourcePlace, Storage};

pub struct Start<'a> {
    pub place: Option<SourcePlace>,
    /// `None` for a call through a pointer.
    pub callee: Option<&'a str>,
    pub fate: Fate,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fate {
    InThisFrame,
    /// The callee has ended by the caller's next suspend.
    OnStack,
    NeverSuspends,
    /// Some calls of it are elided after the split, and clang does not say which.
    PerhapsOnStack,
    DefinedElsewhere,
    Indirect,
    /// An ordinary function returns the task.
    Wrapped,
    Heap(Obstacle),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Obstacle {
    NotOptimised,
    Recursive,
    Cold,
    NoInline,
    /// Its type does not promise that the frame may be elided, and its ramp is not inlined, or is.
    NotElidable,
    MayOutlive,
}

/// The coroutine whose continuation, or frameless ramp, a global is.
fn owner(module: &Module, global: GlobalId) -> Option<&str> {
    let symbol = module.symbol(global);
    ramp_symbol(symbol.strip_suffix(crate::clang::CLANGS_OWN).unwrap_or(symbol))
}

/// What the compiler calls on a task's behalf. These start nothing.
const PROTOCOL: [&str; 4] = ["get_return_object", "await_ready", "await_resume", "await_transform"];

fn returned_class(module: &Module, function: GlobalId) -> Option<String> {
    let attrs = module.attrs[module.globals[function].attrs()].param(0);
    if let Some(ty) = module.type_attr(attrs, "sret") {
        return class_name(module, ty).map(class_key);
    }
    let result = Subprogram::of(module, function)?.signature().next()?.underlying();
    result.is_class().then(|| class_key(&result.name()))
}

impl<'a> Subject<'a> {
    /// In the order of the source. Copies of one call that fared alike count once.
    pub(super) fn find_starts(&self) -> Vec<Start<'a>> {
        let mut starts = Vec::new();
        if !self.split.shape.is_switch() {
            return starts;
        }
        let mut seen = HashSet::default();
        for inst in self.split.body.all_insts() {
            let Some(start) = self.start_at(inst) else { continue };
            if start.place.is_none()
                || seen.insert((start.place.clone(), start.callee, start.fate == Fate::InThisFrame))
            {
                starts.push(start);
            }
        }
        // An inlined ramp's own calls, of its allocator say, have the place of its call.
        let is_guess =
            |start: &Start<'_>| matches!(start.fate, Fate::DefinedElsewhere | Fate::Indirect | Fate::Wrapped);
        let known: HashSet<SourcePlace> =
            starts.iter().filter(|start| !is_guess(start)).filter_map(|start| start.place.clone()).collect();
        starts.retain(|start| !is_guess(start) || start.place.as_ref().is_none_or(|place| !known.contains(place)));
        starts.order_by(|one, other| one.place.cmp(&other.place));
        starts
    }

    fn start_at(&self, inst: Inst) -> Option<Start<'a>> {
        let module = self.module;
        let data = &self.split.body[inst];
        if let Op::Alloca { .. } = data.op {
            let (at, callee) = self.start_in_slot(inst)?;
            let is_kept = self.split.plan.fields.iter().any(|field| field.content.value() == Some(inst.into()));
            return Some(Start {
                place: self.place_of(at),
                callee: Some(callee),
                fate: if is_kept { Fate::InThisFrame } else { Fate::OnStack },
            });
        }
        if let Some(callee) = self.inlined_ramp(inst) {
            let asks = |user| module.intrinsic(&self.split.body[user]) == Some(Intrinsic::CoroBegin);
            // Elision replaces the `coro.begin` with a slot, which is found above.
            let is_live = self.coroutine.uses.users(inst).any(asks);
            return is_live.then(|| Start {
                place: self.place_of(inst),
                callee: Some(callee),
                fate: self.fate(inst, callee, Obstacle::MayOutlive),
            });
        }
        data.call()?;
        let function = module.callee(data);
        let callee = function.map(|function| module.symbol(function));
        let fate = match callee.and_then(|callee| Some((callee, self.explainer.splits.get(callee)?))) {
            Some((_, split)) if split.storage == Storage::Stack => Fate::NeverSuspends,
            Some((callee, _)) => self.fate(inst, callee, Obstacle::NotElidable),
            None if !self.makes_task(inst) => return None,
            None => match function {
                None => Fate::Indirect,
                Some(function) if module.globals[function].is_declaration() => Fate::DefinedElsewhere,
                Some(_) => Fate::Wrapped,
            },
        };
        Some(Start { place: self.place_of(inst), callee, fate })
    }

    /// Whether a call gives the kind of object that the coroutines here give. One that comes back in a register is
    /// known only if it is awaited at once.
    fn makes_task(&self, call: Inst) -> bool {
        let Self { module, explainer, split, .. } = *self;
        let data = &split.body[call];
        let symbol = module.callee(data).map_or("", |callee| module.symbol(callee));
        if symbol.starts_with("llvm.") || PROTOCOL.iter().any(|name| symbol.contains(name)) {
            return false;
        }
        let task_types = explainer.task_types.get_or_init(|| {
            explainer.splits.values().filter_map(|split| returned_class(module, split.shape.function)).collect()
        });
        let is_task = |ty| class_name(module, ty).is_some_and(|class| task_types.contains(&class_key(class)));
        if let Some(ty) = module.argument_attrs(data, 0).into_iter().find_map(|set| module.type_attr(set, "sret")) {
            return is_task(ty);
        }
        let is_awaited = |pause: &Pause| {
            let slot = pause.awaiter.and_then(|awaiter| module.fixed_alloca(&split.body[awaiter.as_inst()?]));
            slot.is_some_and(|(ty, _)| is_task(ty)) && pause.operand.is_some() && pause.operand == self.place_of(call)
        };
        data.ty != Type::VOID && !self.is_inlined(call) && self.pauses.iter().any(is_awaited)
    }

    /// The coroutine whose `coro.id` this is, unless that is the subject's own.
    fn inlined_ramp(&self, id: Inst) -> Option<&'a str> {
        let data = &self.split.body[id];
        if self.module.intrinsic(data) != Some(Intrinsic::CoroId) || id == self.split.shape.id {
            return None;
        }
        owner(self.module, self.module.as_global(data.args[coro_id::TABLE])?)
    }

    pub(super) fn coroutine_behind_handle(&self, inst: Inst) -> Option<&'a str> {
        let body = &self.split.body;
        let begin = self.module.defined_by(body, inst.into(), Intrinsic::CoroBegin)?;
        self.inlined_ramp(body[begin].args[coro_frame::ID].as_inst()?)
    }

    pub(super) fn coroutine_in_slot(&self, alloca: Inst) -> Option<&'a str> {
        Some(self.start_in_slot(alloca)?.1)
    }

    fn start_in_slot(&self, alloca: Inst) -> Option<(Inst, &'a str)> {
        let module = self.module;
        let body = &self.split.body;
        // Typed pointers put casts and addresses of members in between.
        for user in self.coroutine.pointer_uses(alloca).uses.iter().map(|at| at.user) {
            let data = &body[user];
            let named = match data.op {
                Op::Store { .. } if strip_casts(module, body, data.args[1]) == alloca.into() => {
                    module.as_global(data.args[0])
                }
                _ => module.callee(data).filter(|&callee| module.symbol(callee).contains(".noalloc")),
            };
            if let Some(callee) = named.and_then(|global| owner(module, global)) {
                return Some((user, callee));
            }
        }
        None
    }

    /// `otherwise` is the obstacle for a call that promises nothing.
    fn fate(&self, at: Inst, callee: &str, otherwise: Obstacle) -> Fate {
        let Self { module, explainer, split, .. } = *self;
        let caller = module.symbol(split.shape.function);
        let build = explainer.provenance.build.as_ref();
        if build.is_some_and(|build| build.elides_after_split(callee, caller)) {
            return Fate::PerhapsOnStack;
        }
        let is_promised = module.call_has(&split.body[at], "coro_elide_safe")
            || build
                .is_some_and(|build| self.place_of(at).is_some_and(|place| build.is_elidable(callee, caller, &place)));
        let is_pinned = module.find_global(callee).is_some_and(|function| module.function_has(function, "noinline"));
        Fate::Heap(if !explainer.provenance.is_optimised || module.function_has(split.shape.function, "optnone") {
            Obstacle::NotOptimised
        } else if self.leads_back(callee) {
            Obstacle::Recursive
        } else if !is_promised {
            otherwise
        } else if is_pinned {
            Obstacle::NoInline
        } else {
            Obstacle::Cold
        })
    }

    /// A ramp on a cycle is never inlined, so the calls are all there to follow.
    fn leads_back(&self, callee: &str) -> bool {
        let Self { module, explainer, split, .. } = *self;
        let cycles = explainer.cycles.get_or_init(|| {
            let callees = |split: &Split| {
                let called = split.body.all_insts().filter_map(|inst| module.callee(&split.body[inst]));
                called.filter(|&callee| explainer.splits.contains_key(module.symbol(callee))).collect()
            };
            let graph = explainer.splits.values().map(|split| (split.shape.function, callees(split))).collect();
            crate::transform::cycles_of(&graph)
        });
        module.find_global(callee).is_some_and(|callee| cycles.get(&callee) == cycles.get(&split.shape.function))
    }

    /// The ordinary functions into which clang elided the subject's frame.
    pub(super) fn stack_hosts(&self) -> Vec<String> {
        let Some(build) = &self.explainer.provenance.build else { return Vec::new() };
        let mut hosts = Vec::new();
        for host in build.elided_in.get(self.module.symbol(self.split.shape.function)).into_iter().flatten() {
            if !build.frames.contains_key(host) && ramp_symbol(host).is_none() {
                hosts.push(self.coroutine_name(host));
            }
        }
        hosts
    }
}
