//! `coro-elide`: a frame needs no heap when the function that starts the coroutine also destroys it.
//! That can be seen only once the ramp is inlined into that function.

use super::early::Entry;
use super::shape::continuation_table;
use super::{SuspendEdges, functions_calling};
use crate::analysis::{Uses, strip_casts};
use crate::ir::operand::{coro_frame, coro_handle, coro_id};
use crate::ir::{Align, Block, Body, Builder, Const, GlobalId, Inst, Intrinsic, Module, Op, Type, Value};
use crate::prelude::*;
use crate::source::{Remark, RemarkKind, Span};
use crate::transform::forbid_tail_calls;

/// An inlined ramp.
pub struct Instance {
    pub id: Inst,
    coroutine: GlobalId,
    /// Resume, destroy and cleanup.
    functions: [Const; 3],
    begins: Vec<Inst>,
    allocs: Vec<Inst>,
    frees: Vec<Inst>,
    lookups: Vec<Lookup>,
}

/// A `coro.subfn.addr` on an instance's handle.
struct Lookup {
    inst: Inst,
    entry: Entry,
}

/// Why a frame stays on the heap, and where.
pub type Obstacle = (Span, &'static str);

pub fn instances(module: &Module, function: GlobalId, body: &Body) -> Vec<Instance> {
    let mut found: IndexMap<Value, Instance> = IndexMap::default();
    for id in module.calls_of(body, Intrinsic::CoroId) {
        if let Some(instance) = Instance::new(module, body, id)
            && instance.coroutine != function
        {
            found.insert(id.into(), instance);
        }
    }
    for (inst, intrinsic) in module.intrinsic_calls(body) {
        let owner = match intrinsic {
            Intrinsic::CoroBegin | Intrinsic::CoroAlloc | Intrinsic::CoroFree => Some(inst),
            Intrinsic::CoroSubfnAddr => {
                let handle = strip_casts(module, body, body[inst].args[coro_handle::HANDLE]);
                module.defined_by(body, handle, Intrinsic::CoroBegin)
            }
            _ => None,
        };
        let Some(instance) = owner.and_then(|owner| found.get_mut(&body[owner].args[coro_frame::ID])) else { continue };
        match intrinsic {
            Intrinsic::CoroBegin => instance.begins.push(inst),
            Intrinsic::CoroAlloc => instance.allocs.push(inst),
            Intrinsic::CoroFree => instance.frees.push(inst),
            _ => match module.as_uint(body[inst].args[coro_handle::INDEX]) {
                Some(0) => instance.lookups.push(Lookup { inst, entry: Entry::Resume }),
                Some(1) => instance.lookups.push(Lookup { inst, entry: Entry::Destroy }),
                _ => {}
            },
        }
    }
    found.into_values().collect()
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
    let position = body.start_of(body.entry());
    let bytes = module.types.array(size, Type::I8);
    let name = module.names.derive(Some(module.globals[coroutine].name), ".frame");
    let mut builder = Builder { position, location: None, ..Builder::before(module, body, origin) };
    let frame = builder.alloca(bytes, align);
    let frame = builder.with_name(frame, name);
    let frame = builder.reinterpret(frame, Type::PTR);
    forbid_tail_calls(body);
    frame
}

impl Instance {
    /// `None` unless the `coro.id` belongs to a ramp that is split.
    fn new(module: &Module, body: &Body, id: Inst) -> Option<Self> {
        Some(Self {
            id,
            functions: continuation_table(module, &body[id])?.try_into().ok()?,
            coroutine: module.as_global(body[id].args[coro_id::COROUTINE])?,
            begins: Vec::new(),
            allocs: Vec::new(),
            frees: Vec::new(),
            lookups: Vec::new(),
        })
    }

    /// The frame's size and alignment, if it can live on the caller's stack.
    pub fn judge(&self, module: &Module, body: &Body, uses: &Uses) -> Result<(u64, Align), Obstacle> {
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
            self.lookups.iter().filter(|lookup| lookup.entry == Entry::Destroy).map(|lookup| lookup.inst).collect();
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
            let successors = match SuspendEdges::leaving(module, body, body.block_of(stop)) {
                _ if destroys.contains(&stop) => &[],
                Some(edges) => edges.onward(),
                None => &body[stop].targets[..],
            };
            pending.extend(successors.iter().filter(|&&next| seen.insert(next)).map(|&next| body.first_code(next)));
        }
        Ok(())
    }

    /// A use that hands the handle to code that we cannot see, preferably one outside the ramp.
    fn escape(&self, module: &Module, body: &Body, uses: &Uses, begin: Inst) -> Option<Inst> {
        let is_own_call = |user: Inst| {
            body[user].args[0].as_inst().is_some_and(|callee| self.lookups.iter().any(|lookup| lookup.inst == callee))
        };
        let escapes = uses.of(begin).iter().rev().filter(|at| match body[at.user].op {
            Op::Load { .. } | Op::Gep { .. } | Op::ICmp(_) => false,
            Op::Store { .. } => at.operand == 0,
            _ => !module.intrinsic(&body[at.user]).is_some_and(Intrinsic::is_coroutine) && !is_own_call(at.user),
        });
        escapes.map(|at| at.user).next()
    }
}

pub fn remark(
    module: &Module,
    function: GlobalId,
    coroutine: GlobalId,
    outcome: Result<(Span, u64), Obstacle>,
) -> Remark {
    let name = module.symbol(coroutine);
    let (kind, span, message) = match outcome {
        Ok((span, size)) => {
            (RemarkKind::Applied, span, format!("frame of @{name} elided: its {size} bytes are on the caller's stack"))
        }
        Err((span, why)) => (RemarkKind::Missed, span, format!("frame of @{name} stays on the heap: {why}")),
    };
    Remark::new(kind, "coro-elide", module.symbol(function), span, message).about_call_of(name)
}

pub fn elide(module: &mut Module, remarks: &mut Vec<Remark>) {
    for function in functions_calling(module, |intrinsic| intrinsic == Intrinsic::CoroId) {
        if module.function_has(function, "optnone") {
            continue;
        }
        let body = module.globals[function].body().cloned().expect("it calls an intrinsic");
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
        instance.lookups.iter().map(|lookup| (lookup.inst, target(lookup.entry).into())).collect();
    if let Some(frame) = frame {
        let frame = add_frame_alloca(module, body, instance.id, frame, instance.coroutine);
        answers.extend(instance.begins.iter().map(|&begin| (begin, frame)));
        answers.extend(instance.allocs.iter().map(|&alloc| (alloc, Value::from(Const::FALSE))));
        answers.extend(instance.frees.iter().map(|&free| (free, Value::from(Const::NULL))));
    }
    body.replace_and_remove(&answers);
}
