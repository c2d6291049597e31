//! `coro-elide`: a frame needs no heap when the function that starts the coroutine also destroys it.
//!
//! That can be seen only once the ramp is inlined into that function. `coro-inline-ramps` tries this for each call
//! of a ramp, and keeps the result only where the frame can then be elided.

use super::early::Entry;
use super::shape::continuation_table;
use super::{functions_calling, is_unsplit};
use crate::analysis::{Uses, strip_casts};
use crate::ir::{Align, Block, Body, Builder, Const, GlobalId, Inst, Intrinsic, Module, Op, Type, Value};
use crate::prelude::*;
use crate::source::{Remark, RemarkKind, Span};
use crate::transform::{
    forbid_tail_calls, inline_call, is_promotable, locate_calls, promote, simplify_cfg, why_not_inlinable,
};

/// Each try copies the caller, so a caller with more calls of ramps than this keeps the rest on the heap.
const MAX_TRIES: usize = 32;

/// An inlined ramp.
struct Instance {
    id: Inst,
    coroutine: GlobalId,
    /// Resume, destroy and cleanup.
    functions: [Const; 3],
    begins: Vec<Inst>,
    allocs: Vec<Inst>,
    frees: Vec<Inst>,
    /// The `coro.subfn.addr` calls on its handle.
    lookups: Vec<(Inst, Entry)>,
}

/// Why a frame stays on the heap, and where.
type Obstacle = (Span, &'static str);

fn instances(module: &Module, function: GlobalId, body: &Body) -> Vec<Instance> {
    let calls: Vec<(Inst, Intrinsic)> = module.intrinsic_calls(body).collect();
    let instance = |id: Inst| {
        let functions = continuation_table(module, &body[id])?.try_into().ok()?;
        let coroutine = module.as_global(body[id].args[3]).filter(|&coroutine| coroutine != function)?;
        let users = |kind| {
            calls
                .iter()
                .filter(|call| call.1 == kind && body[call.0].args[1] == id.into())
                .map(|call| call.0)
                .collect::<Vec<_>>()
        };
        let begins = users(Intrinsic::CoroBegin);
        let lookups = calls.iter().filter(|call| call.1 == Intrinsic::CoroSubfnAddr).filter_map(|&(lookup, _)| {
            strip_casts(module, body, body[lookup].args[1]).as_inst().filter(|handle| begins.contains(handle))?;
            Some((lookup, *[Entry::Resume, Entry::Destroy].get(module.as_uint(body[lookup].args[2])? as usize)?))
        });
        let lookups = lookups.collect();
        Some(Instance {
            id,
            coroutine,
            functions,
            begins,
            allocs: users(Intrinsic::CoroAlloc),
            frees: users(Intrinsic::CoroFree),
            lookups,
        })
    };
    calls.iter().filter(|call| call.1 == Intrinsic::CoroId).filter_map(|call| instance(call.0)).collect()
}

/// The size and alignment that a resume function claims for its frame.
pub fn claimed_frame(module: &Module, function: GlobalId, parameter: usize) -> Option<(u64, Align)> {
    let attrs = module.attrs[module.globals[function].attrs()].param(parameter);
    Some((module.int_attr(attrs, "dereferenceable")?, Align::of(module.int_attr(attrs, "align").unwrap_or(1))))
}

/// Makes room for a callee's frame among the caller's allocas.
pub fn add_frame_alloca(
    module: &mut Module,
    body: &mut Body,
    origin: Inst,
    (size, align): (u64, Align),
    coroutine: GlobalId,
) -> Value {
    let (position, bytes) = (body.start_of(body.entry()), module.types.array(size, Type::I8));
    let name = module.names.derive(Some(module.globals[coroutine].name), ".frame");
    let mut builder = Builder { position, location: None, ..Builder::before(module, body, origin) };
    let frame = builder.alloca(bytes, align);
    let frame = builder.with_name(frame, name);
    let frame = builder.reinterpret(frame, Type::PTR);
    forbid_tail_calls(body);
    frame
}

impl Instance {
    /// The frame's size and alignment, if it can live on the caller's stack.
    fn judge(&self, module: &Module, body: &Body, uses: &Uses) -> Result<(u64, Align), Obstacle> {
        let at_id = |why| (body[self.id].span, why);
        if self.allocs.is_empty() {
            return Err(at_id("the coroutine does not ask `llvm.coro.alloc` before it allocates"));
        }
        self.begins.iter().try_for_each(|&begin| self.check_destroyed(module, body, uses, begin))?;
        let frame = module.as_global(self.functions[0]).and_then(|resume| claimed_frame(module, resume, 0));
        frame.ok_or(at_id("its resume function does not state the frame's size"))
    }

    /// An exit by an exception is no obstacle unless the handle escapes, for then nobody is left who could use it.
    fn check_destroyed(&self, module: &Module, body: &Body, uses: &Uses, begin: Inst) -> Result<(), Obstacle> {
        let destroys: HashSet<Inst> =
            self.lookups.iter().filter(|lookup| lookup.1 == Entry::Destroy).map(|lookup| lookup.0).collect();
        let escape = self.escape(module, body, uses, begin);
        let mut seen: HashSet<Block> = HashSet::default();
        let mut pending: Vec<Inst> = body.next(begin).into_iter().collect();
        while let Some(first) = pending.pop() {
            let mut code = [first].into_iter().chain(body.code_after(first));
            let Some(stop) =
                code.find(|inst| destroys.contains(inst) || *inst == begin || body[*inst].op.is_terminator())
            else {
                continue;
            };
            let leaves = matches!(body[stop].op, Op::Ret) || (escape.is_some() && body[stop].op == Op::Resume);
            if leaves || stop == begin {
                let why = if leaves {
                    "the caller can return here without destroying it"
                } else {
                    "it can be started again before it is destroyed"
                };
                return Err(escape.map_or((body[stop].span, why), |user| (body[user].span, "the handle escapes here")));
            }
            // A caller that is itself a coroutine keeps its allocas while it is suspended.
            let is_suspend = body[stop]
                .args
                .first()
                .is_some_and(|&way| module.defined_by(body, way, Intrinsic::CoroSuspend).is_some());
            let successors = &body[stop].targets[usize::from(is_suspend && body[stop].op == Op::Switch)..];
            pending.extend(successors.iter().filter(|&&next| seen.insert(next)).map(|&next| body.first_code(next)));
        }
        Ok(())
    }

    /// A use that hands the handle to code that we cannot see, preferably one outside the ramp.
    fn escape(&self, module: &Module, body: &Body, uses: &Uses, begin: Inst) -> Option<Inst> {
        let is_own_call = |user: Inst| {
            body[user].args[0].as_inst().is_some_and(|callee| self.lookups.iter().any(|lookup| lookup.0 == callee))
        };
        let escapes = uses.of(begin).iter().rev().filter(|at| match body[at.user].op {
            Op::Load { .. } | Op::Gep { .. } | Op::ICmp(_) => false,
            Op::Store { .. } => at.operand == 0,
            _ => !module.intrinsic(&body[at.user]).is_some_and(Intrinsic::is_coroutine) && !is_own_call(at.user),
        });
        escapes.map(|at| at.user).next()
    }
}

fn remark(module: &Module, function: GlobalId, coroutine: GlobalId, outcome: Result<(Span, u64), Obstacle>) -> Remark {
    let name = module.symbol(coroutine);
    let (kind, span, message) = match outcome {
        Ok((span, size)) => {
            (RemarkKind::Applied, span, format!("frame of @{name} elided: its {size} bytes are on the caller's stack"))
        }
        Err((span, why)) => (RemarkKind::Missed, span, format!("frame of @{name} stays on the heap: {why}")),
    };
    Remark::new(kind, "coro-elide", module.symbol(function), span, message)
}

pub fn elide(module: &mut Module, remarks: &mut Vec<Remark>) {
    for function in functions_calling(module, |intrinsic| intrinsic == Intrinsic::CoroId) {
        let Some(body) = module.globals[function].body().cloned().filter(|_| !module.function_has(function, "optnone"))
        else {
            continue;
        };
        let found = instances(module, function, &body);
        if found.is_empty() {
            continue;
        }
        let uses = Uses::new(&body);
        let verdicts: Vec<_> = found.iter().map(|instance| instance.judge(module, &body, &uses)).collect();
        for (instance, verdict) in found.iter().zip(verdicts) {
            remarks.push(remark(
                module,
                function,
                instance.coroutine,
                verdict.map(|frame| (body[instance.id].span, frame.0)),
            ));
            module.edit_body(function, |module, body| apply(module, body, instance, verdict.ok()));
        }
    }
}

/// Resuming and destroying become direct calls whether or not the frame moves.
fn apply(module: &mut Module, body: &mut Body, instance: &Instance, frame: Option<(u64, Align)>) {
    let [resume, destroy, cleanup] = instance.functions;
    let target = |entry| {
        if entry == Entry::Resume {
            resume
        } else if frame.is_some() {
            cleanup
        } else {
            destroy
        }
    };
    let mut answers: Vec<(Inst, Value)> =
        instance.lookups.iter().map(|&(lookup, entry)| (lookup, target(entry).into())).collect();
    if let Some(frame) = frame {
        let frame = add_frame_alloca(module, body, instance.id, frame, instance.coroutine);
        answers.extend(instance.begins.iter().map(|&begin| (begin, frame)));
        answers.extend(instance.allocs.iter().map(|&alloc| (alloc, Value::from(Const::FALSE))));
        answers.extend(instance.frees.iter().map(|&free| (free, Value::from(Const::NULL))));
    }
    body.replace_and_remove(&answers);
}

pub fn inline_ramps(module: &mut Module, remarks: &mut Vec<Remark>) {
    let is_ramp = |&function: &GlobalId| {
        let is_own_id = |data: &crate::ir::InstData| {
            continuation_table(module, data).is_some() && module.as_global(data.args[3]) == Some(function)
        };
        let has_own_id = |body: &Body| {
            module.intrinsic_calls(body).any(|(id, kind)| kind == Intrinsic::CoroId && is_own_id(&body[id]))
        };
        module.globals[function].body().is_some_and(|body| has_own_id(body))
    };
    let ramps: HashSet<GlobalId> =
        functions_calling(module, |intrinsic| intrinsic == Intrinsic::CoroId).into_iter().filter(is_ramp).collect();
    let pinned = module.functions_with_block_addresses();
    let callers = module
        .globals
        .definitions()
        .filter(|(id, _)| !ramps.is_empty() && !is_unsplit(module, *id) && !pinned.contains(id));
    let calls = |body: &Body| {
        body.all_insts()
            .filter_map(|call| Some((call, module.callee(&body[call]).filter(|callee| ramps.contains(callee))?)))
            .collect::<Vec<_>>()
    };
    for (caller, calls) in callers.map(|(id, body)| (id, calls(body))).collect::<Vec<_>>() {
        for (tries, (call, ramp)) in calls.into_iter().enumerate() {
            if let Err(obstacle) = try_inlining(module, caller, call, ramp, tries) {
                remarks.push(remark(module, caller, ramp, Err(obstacle)));
            }
        }
    }
}

fn try_inlining(
    module: &mut Module,
    caller: GlobalId,
    call: Inst,
    ramp: GlobalId,
    tries: usize,
) -> Result<(), Obstacle> {
    let Some(original) = module.globals[caller].body().filter(|body| body.contains(call)) else { return Ok(()) };
    let obstacles = [
        (module.function_has(caller, "optnone"), "the caller is not optimised"),
        (
            module.call_has(&original[call], "noinline") || module.globals[ramp].linkage.is_interposable(),
            "its ramp may not be inlined",
        ),
        (tries >= MAX_TRIES, "the caller starts too many coroutines to try them all"),
        (
            !module.intrinsic_calls(original).any(|call| call.1 == Intrinsic::CoroSubfnAddr),
            "the caller does not destroy it",
        ),
    ];
    let obstacle = obstacles.into_iter().find(|obstacle| obstacle.0).map(|obstacle| obstacle.1);
    if let Some(why) = obstacle.or_else(|| why_not_inlinable(module, caller, original, call)) {
        return Err((original[call].span, why));
    }
    let (mut body, untouched) = (Body::clone(original), module.globals.shared(caller));
    let (span, first_new) = (body[call].span, body.inst_capacity());
    inline_call(module, caller, &mut body, call);
    expose_handles(module, &mut body);
    let instance =
        instances(module, caller, &body).into_iter().find(|instance| instance.id.as_u32() as usize >= first_new);
    let verdict = instance.map_or(Err((span, "its ramp never makes a frame")), |instance| {
        instance.judge(module, &body, &Uses::new(&body))
    });
    match verdict {
        Ok(_) => {
            locate_calls(module, caller, &mut body);
            module.set_body(caller, body);
        }
        Err(_) => module.globals.restore(caller, untouched),
    }
    verdict.map(drop)
}

/// A ramp returns its handle in a small object. Once that is a plain value, the handle can be followed.
fn expose_handles(module: &mut Module, body: &mut Body) {
    simplify_cfg(module, body);
    let uses = Uses::new(body);
    let allocas = body
        .insts(body.entry())
        .filter(|&inst| module.fixed_alloca(&body[inst]).is_some() && body[inst].flags.is_empty());
    let holders = allocas.filter(|&alloca| {
        uses.in_debug_records(alloca).is_empty() && is_promotable(module, body, &uses, alloca) == Some(Type::PTR)
    });
    let holders: Vec<_> = holders.map(|alloca| (alloca, Type::PTR)).collect();
    promote(module, body, &holders);
    simplify_cfg(module, body);
}
