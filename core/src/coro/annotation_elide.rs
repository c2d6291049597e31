//! `coro-annotation-elide`: where the front end promises, with `coro_elide_safe`, that a coroutine is awaited at
//! once, its frame becomes an alloca of the awaiting coroutine, and so part of that one's frame.
//!
//! The call then goes to `callee.noalloc`, a copy of the ramp that is handed its frame. The callee must be split
//! and the caller not yet, so the splitter runs this between the two.

use super::elide::{add_frame_alloca, claimed_frame};
use super::is_unsplit;
use super::split::{Split, frame_pointer_attrs};
use crate::analysis::{Uses, block_frequencies};
use crate::debug::give_subprogram;
use crate::ir::operand::coro_frame;
use crate::ir::{
    AttrSet, Body, Const, FunctionType, Global, GlobalId, Inst, InstData, Intrinsic, Linkage, Module, Param, Type,
    TypeKind, Value,
};
use crate::prelude::*;
use crate::source::{Remark, RemarkKind};
use crate::transform::{call_cycles, is_promotable, promote, remove_unreachable_blocks, simplify_cfg};

const NAME: &str = "coro-annotation-elide";

/// LLVM 22 makes room only for a call that it expects to run this often, for each call of the caller.
const LEAST_FREQUENCY: f64 = 0.55;

fn is_marked(module: &Module, call: &InstData) -> bool {
    call.call().is_some_and(|call| module.has_attr(module.attrs[call.attrs].function, "coro_elide_safe"))
}

fn marked_calls(module: &Module, body: &Body) -> Vec<(Inst, GlobalId)> {
    body.all_insts()
        .filter(|&call| is_marked(module, &body[call]))
        .filter_map(|call| Some((call, module.callee(&body[call])?)))
        .collect()
}

/// The coroutines that some unsplit coroutine calls with the promise.
pub fn awaited_coroutines(module: &Module) -> HashSet<GlobalId> {
    let callers =
        module.globals.definitions().filter(|(id, _)| is_unsplit(module, *id) && !module.function_has(*id, "optnone"));
    callers.flat_map(|(_, body)| marked_calls(module, body)).map(|(_, callee)| callee).collect()
}

/// Adds `name.noalloc`, unless the ramp always allocates.
pub fn add_noalloc_ramp(module: &mut Module, split: &Split) {
    let ramp = module.globals[split.shape.function].clone();
    let shape = &split.shape;
    let FunctionType { result, params, is_variadic } = module.types.signature(ramp.value_type);
    let (Some(original), Some(last), false) = (ramp.body(), split.continuations.all().last(), is_variadic) else {
        return;
    };
    if !shape.is_switch() || module.function_has(shape.function, "noinline") {
        return;
    }
    let mut body = Body::clone(original);
    let frame = Value::Param(params.len() as u32);
    let params = [params, &[Type::PTR]].concat();
    body.params.push(Param { ty: Type::PTR, name: Some(module.names.intern("frame")), span: ramp.span });
    let answer = |(inst, intrinsic): (Inst, Intrinsic)| match intrinsic {
        _ if inst == shape.id => Some((inst, Const::NONE.into())),
        _ if body[inst].args.get(coro_frame::ID) != Some(&shape.id.into()) => None,
        Intrinsic::CoroAlloc => Some((inst, Const::FALSE.into())),
        Intrinsic::CoroFree => Some((inst, Const::NULL.into())),
        _ => Some((inst, frame)),
    };
    let answers: Vec<(Inst, Value)> = module.intrinsic_calls(&body).filter_map(answer).collect();
    if !answers.iter().any(|answer| answer.1 == Const::FALSE.into()) {
        return;
    }
    body.replace_and_remove(&answers);
    simplify_cfg(module, &mut body);

    let mut attrs = module.attrs[ramp.attrs()].clone();
    attrs.params.resize(params.len() - 1, AttrSet::EMPTY);
    attrs.params.push(frame_pointer_attrs(module, AttrSet::EMPTY, split.plan.size, split.plan.align));
    let value_type = module.types.intern(TypeKind::Function { result, params: params.into(), is_variadic });
    let name = module.names.derive(Some(ramp.name), ".noalloc");
    let copy = Global {
        linkage: Linkage::Internal,
        section: ramp.section,
        ..Global::new(name, value_type, ramp.kind, ramp.span)
    };
    let copy = module.add_global(copy, Some(last));
    give_subprogram(module, shape.function, copy, &mut body, None);
    module.set_attrs(copy, attrs);
    module.set_body(copy, body);
}

/// Runs on every coroutine that is still unsplit.
pub fn annotation_elide(module: &mut Module, remarks: &mut Vec<Remark>) {
    let definitions: Vec<GlobalId> = module.globals.definitions().map(|(id, _)| id).collect();
    let callers: Vec<GlobalId> = definitions.iter().copied().filter(|&id| is_unsplit(module, id)).collect();
    if callers.is_empty() {
        return;
    }
    let elision = Elision::new(module, definitions.into_iter().collect());
    for caller in callers {
        elision.take_in_awaited_frames(module, caller, remarks);
    }
}

pub struct Elision {
    /// The callees that LLVM has yet to decide about.
    undecided: HashSet<GlobalId>,
    cycles: HashMap<GlobalId, GlobalId>,
}

impl Elision {
    pub fn new(module: &Module, undecided: HashSet<GlobalId>) -> Self {
        Self { undecided, cycles: call_cycles(module) }
    }

    /// Says whether the outcome rests on a guess of how often a call runs.
    pub fn take_in_awaited_frames(&self, module: &mut Module, caller: GlobalId, remarks: &mut Vec<Remark>) -> bool {
        let calls = marked_calls(module, module.globals[caller].body().expect("a coroutine has a body"));
        if calls.is_empty() {
            return false;
        }
        let frequent = frequent_calls(module, caller, &calls);
        let mut has_guessed = false;
        for (call, callee) in calls {
            let obstacle = self.obstacle(module, caller, callee);
            has_guessed |= obstacle.is_none();
            let outcome = match obstacle {
                Some(why) => Err(why),
                None if !frequent.contains(&call) => Err("LLVM expects the call to run too seldom"),
                None => module.edit_body(caller, |module, body| redirect(module, body, call, callee)),
            };
            let name = module.symbol(callee);
            let (kind, message) = match outcome {
                Ok(size) => (
                    RemarkKind::Applied,
                    format!("frame of @{name} elided: its {size} bytes are part of the caller's frame"),
                ),
                Err(why) => (RemarkKind::Missed, format!("frame of @{name} stays on the heap: {why}")),
            };
            let span = module.globals[caller].body().expect("it makes the call")[call].span;
            remarks.push(Remark::new(kind, NAME, module.symbol(caller), span, message).about_call_of(name));
        }
        has_guessed
    }

    fn obstacle(&self, module: &Module, caller: GlobalId, callee: GlobalId) -> Option<&'static str> {
        if module.function_has(caller, "optnone") {
            Some("the caller is not optimised")
        } else if module.globals[callee].body().is_none() {
            Some("it is defined in another file")
        } else if !self.undecided.contains(&callee) {
            Some("it was split before this IR was printed, and LLVM left the call as it is")
        } else if is_unsplit(module, callee) || self.cycles.get(&caller) == self.cycles.get(&callee) {
            Some("the two coroutines call each other, so its size is not yet known")
        } else {
            None
        }
    }
}

/// LLVM judges a caller in which nothing is inlined yet, but whose locals are in registers and whose clean-up
/// switches are folded.
fn frequent_calls(module: &mut Module, caller: GlobalId, calls: &[(Inst, GlobalId)]) -> HashSet<Inst> {
    let mut body = module.globals[caller].body().expect("it makes the calls").copy_to_edit();
    remove_unreachable_blocks(module, &mut body);
    let uses = Uses::new(&body);
    let mut locals = Vec::new();
    for inst in body.insts(body.entry()) {
        if module.fixed_alloca(&body[inst]).is_some()
            && let Some(ty) = is_promotable(module, &body, &uses, inst)
        {
            locals.push((inst, ty));
        }
    }
    promote(module, &mut body, &locals);
    simplify_cfg(module, &mut body);

    let frequencies = block_frequencies(module, &body);
    let is_frequent = |&call: &Inst| body.contains(call) && frequencies[body.block_of(call)] >= LEAST_FREQUENCY;
    calls.iter().map(|&(call, _)| call).filter(is_frequent).collect()
}

/// Gives the size of the frame that it made room for.
fn redirect(module: &mut Module, body: &mut Body, call: Inst, callee: GlobalId) -> Result<u64, &'static str> {
    let count = body[call].call_args().len();
    let takes_frame = |&noalloc: &GlobalId| {
        let FunctionType { result, params, .. } = module.types.signature(module.globals[noalloc].value_type);
        let passed = body[call].call_args().iter().map(|&arg| body.type_of(module, arg));
        result == body[call].ty && passed.chain([Type::PTR]).eq(params.iter().copied())
    };
    let noalloc = module.find_global(&format!("{}.noalloc", module.symbol(callee))).filter(takes_frame);
    let (noalloc, claimed) = noalloc
        .and_then(|noalloc| Some((noalloc, claimed_frame(module, noalloc, count)?)))
        .ok_or("it has no ramp that takes a frame from its caller")?;

    let frame = add_frame_alloca(module, body, call, claimed, callee);
    let data = &mut body[call];
    data.args[0] = module.address_of(noalloc).into();
    data.args.insert(1 + count, frame);
    if let Some(call) = data.call_mut() {
        let function = module.without_attrs(module.attrs[call.attrs].function, &["coro_elide_safe"]);
        call.attrs = module.attrs.with_function(call.attrs, function);
        (call.signature, call.arg_count) = (module.globals[noalloc].value_type, call.arg_count + 1);
    }
    Ok(claimed.0)
}
