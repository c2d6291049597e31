//! `coro-split`: turns each coroutine into a ramp and its continuations.
//!
//! The prepared body first becomes a template, in which whatever crosses a suspend goes through the frame. Each
//! continuation is a copy of the part of the template that it can reach, and the ramp is what the entry reaches.

mod async_abi;
mod continuation;
mod exits;
mod move_allocas;
mod names;
mod pieces;
mod position;
mod retcon;
mod rewrite;
mod shared_slots;
mod switch;

use super::annotation_elide::{Elision, add_noalloc_ramp, awaited_coroutines};
use super::frame::{Coroutine, Layout, Plan, Sharing};
use super::level::has_unknown_lifetimes;
use super::prepare::{error_parameter, prepare};
use super::shape::{Lowering, Shape, landing_of};
use super::{functions_calling, is_optimised_build, is_unsplit};
use crate::analysis::{Cfg, verify};
use crate::debug::{Base, carry_value_records};
use crate::ir::operand::coro_prepare;
use crate::ir::{Block, Body, GlobalId, Intrinsic, Module, Op, Value};
use crate::prelude::*;
use crate::report::Storage;
use crate::source::{Diagnostic, Remark, RemarkKind, Result};
use crate::transform::{
    callees_first, compact, cut_after, prune, remove_unreachable_blocks, simplify_cfg, unused_among,
};
pub use continuation::frame_pointer_attrs;
pub use names::FieldNames;
pub use pieces::{Continuations, Piece};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SplitOptions {
    /// `None` shares if the module belongs to an optimised build, as clang does.
    pub sharing: Option<Sharing>,
    /// Whether a caller takes in the frames of the callees that it awaits, before it is split itself.
    pub elides_awaited_frames: bool,
    /// LLVM walks the call graph, and so never meets a local function that nothing refers to.
    pub skips_unused: bool,
}

/// What the caller asks of every split, whatever the list of passes.
#[derive(Clone, Copy)]
pub struct SplitRequest {
    pub layout: Layout,
    /// Whether a debugger is to find, after a suspend, the variables that were set before it.
    pub carries_variables: bool,
    /// Whether anyone will ask why a frame or a suspend is as it is.
    pub explains: bool,
}

/// What became of one coroutine.
pub struct Split {
    /// The prepared body, which `shape` and `plan` speak of.
    pub body: Body,
    pub shape: Shape,
    pub plan: Plan,
    pub layout: Layout,
    pub sharing: Sharing,
    pub storage: Storage,
    /// Whether it awaits a frame that LLVM elides or not by how often it expects the call to run.
    pub has_guessed_elision: bool,
    pub continuations: Continuations,
}

impl Split {
    /// `None` for a function that is no piece of this coroutine.
    pub fn piece(&self, function: GlobalId) -> Option<Piece> {
        if function == self.shape.function { Some(Piece::Ramp) } else { self.continuations.piece(function) }
    }

    /// The function that a switch frame's header names first. `None` if it never suspends, or has another ABI.
    pub fn resume_function(&self) -> Option<GlobalId> {
        match &self.continuations {
            Continuations::Switch(functions) => Some(functions.resume),
            Continuations::PerSuspend(_) => None,
        }
    }

    /// What runs after a suspend. After a final one that can only be the destroy function.
    pub fn continuation_after(&self, suspend: usize) -> GlobalId {
        match &self.continuations {
            Continuations::Switch(functions) if self.shape.suspends[suspend].is_final => functions.destroy,
            Continuations::Switch(functions) => functions.resume,
            Continuations::PerSuspend(functions) => functions[suspend],
        }
    }
}

/// The frames, in the module's order; none unless they are to be explained.
pub fn split_all(
    module: &mut Module,
    options: SplitOptions,
    request: SplitRequest,
    remarks: &mut Vec<Remark>,
) -> Result<Vec<Split>> {
    let coroutines: IndexSet<GlobalId> =
        module.globals.definitions().map(|(id, _)| id).filter(|&id| is_unsplit(module, id)).collect();
    let is_optimised = is_optimised_build(module);
    let elides = options.elides_awaited_frames && is_optimised;
    let awaited = if elides { awaited_coroutines(module) } else { HashSet::default() };
    let elision = (!awaited.is_empty()).then(|| Elision::new(module, coroutines.iter().copied().collect()));
    let order = if !awaited.is_empty() { callees_first(module) } else { coroutines.iter().copied().collect() };
    let pinned = module.functions_with_block_addresses();
    let locals = module
        .globals
        .definitions()
        .map(|(id, _)| id)
        .filter(|&id| options.skips_unused && module.globals[id].linkage.is_local());
    let unused = unused_among(module, locals.collect());
    let mut splits = Vec::new();
    for function in order.into_iter().filter(|function| coroutines.contains(function)) {
        if unused.contains(&function) {
            let message = "not split: it is local and nothing refers to it, so LLVM's coro-split never sees it";
            remarks.push(Remark::new(
                RemarkKind::Missed,
                "coro-split",
                module.symbol(function),
                module.globals[function].span,
                message,
            ));
            continue;
        }
        if pinned.contains(&function) {
            return Err(Diagnostic::unsupported(
                module.globals[function].span,
                "a coroutine whose blocks have their addresses taken",
            ));
        }
        let has_guessed_elision =
            elision.as_ref().is_some_and(|elision| elision.take_in_awaited_frames(module, function, remarks));
        let shares = is_optimised && !has_unknown_lifetimes(module, function);
        let sharing = options.sharing.unwrap_or(if shares { Sharing::Allocas } else { Sharing::None });
        let split = module.edit_body(function, |module, body| split_one(module, function, body, request, sharing))?;
        let attrs = module.without_attrs(module.function_attrs(function), &["presplitcoroutine"]);
        module.set_function_attrs(function, attrs);
        let Some(mut split) = split else { continue };
        split.has_guessed_elision = has_guessed_elision;
        // The input was valid, but a coroutine can be malformed in ways that show only once it is cut up.
        let made = [function].into_iter().chain(split.continuations.distinct());
        verify(module, made).map_err(|error| error.with_help("this shows only once the coroutine is split"))?;
        if awaited.contains(&function) {
            add_noalloc_ramp(module, &split);
        }
        // Most of the template is dead in the ramp.
        module.edit_body(function, |module, ramp| *ramp = compact(module, core::mem::take(ramp)));
        if request.explains {
            remarks.push(summary(module, &split));
            splits.push(split);
        }
    }
    remove_inlining_barriers(module);
    splits.order_by_key(|split| coroutines.get_index_of(&split.shape.function));
    Ok(splits)
}

fn split_one(
    module: &mut Module,
    function: GlobalId,
    body: &mut Body,
    request: SplitRequest,
    sharing: Sharing,
) -> Result<Option<Split>> {
    let layout = request.layout;
    prune(module, function, body);
    let Some(mut shape) = Shape::find(module, function, body)? else {
        remove_stray_intrinsics(module, body);
        return Ok(None);
    };
    let flow = prepare(module, body, &mut shape)?;
    let coroutine = Coroutine::with_flow(module, body, &shape, flow);
    let plan = coroutine.plan(layout, sharing)?;
    let cfg = coroutine.into_cfg();
    let prepared = if request.explains { body.clone() } else { Body::default() };

    if request.carries_variables && module.subprogram(function).is_some() {
        carry_variables(module, body, &cfg, &shape, &plan);
        shared_slots::limit_debug_records(module, body, &cfg, &plan);
    }
    let mut template = rewrite::through_frame(module, body, cfg, &shape, &plan)?;
    template.debug_base = if sharing == Sharing::None { Base::StackCopy } else { Base::Parameter };
    let (storage, continuations) = match shape.lowering {
        Lowering::Switch { .. } => switch::split(module, body, &template)?,
        Lowering::Async(context) => async_abi::split(module, body, &template, context)?,
        Lowering::Retcon(retcon) => retcon::split(module, body, &template, retcon)?,
    };
    if let (Some(slot), Some(parameter)) = (shape.error_slot, error_parameter(module, function)) {
        body.replace_value(slot, parameter);
        body.remove(slot);
    }
    simplify_cfg(module, body);
    continuation::remove_unneeded(module, function, body);
    Ok(Some(Split { body: prepared, shape, plan, layout, sharing, storage, has_guessed_elision: false, continuations }))
}

/// To the block after each suspend and to those that it branches to, since the first often holds nothing else.
fn carry_variables(module: &Module, body: &mut Body, cfg: &Cfg, shape: &Shape, plan: &Plan) {
    let mut resumes: IndexSet<Block> = IndexSet::default();
    for suspend in &shape.suspends {
        let landing = landing_of(body, suspend.inst);
        resumes.insert(landing);
        if shape.is_switch() {
            resumes.extend(body.successors(landing).iter().skip(1));
        }
    }
    let stored: HashSet<Value> = plan.fields.iter().filter_map(|field| field.content.value()).collect();
    carry_value_records(module, body, cfg, &Vec::from_iter(resumes), |value| {
        value.as_const().is_some() || stored.contains(&value)
    });
}

fn summary(module: &Module, split: &Split) -> Remark {
    let function = split.shape.function;
    let Plan { size, align, .. } = &split.plan;
    let (kind, message) = match split.storage {
        Storage::Stack => {
            (RemarkKind::Applied, format!("no suspend is left, so the frame of {size} bytes leaves the heap"))
        }
        _ => (RemarkKind::Note, format!("split, with a frame of {size} bytes aligned to {align}")),
    };
    Remark::new(kind, "coro-split", module.symbol(function), module.globals[function].span, message)
}

/// Without a `coro.begin`, which the optimiser may have found unreachable, nothing here can run.
fn remove_stray_intrinsics(module: &mut Module, body: &mut Body) {
    let mut replacements = Vec::new();
    for (inst, intrinsic) in module.intrinsic_calls(body).collect::<Vec<_>>() {
        if intrinsic.is_coro_end() {
            cut_after(module, body, inst).terminate(Op::Unreachable, &[], &[]);
        } else if !(intrinsic.is_suspend() || matches!(intrinsic, Intrinsic::CoroFrame | Intrinsic::CoroSave)) {
            continue;
        }
        replacements.push((inst, module.poison(body[inst].ty).into()));
    }
    body.replace_and_remove(&replacements);
    remove_unreachable_blocks(module, body);
}

/// `coro.prepare.*` hid a coroutine from the inliner until it was split.
fn remove_inlining_barriers(module: &mut Module) {
    let is_barrier = |intrinsic| matches!(intrinsic, Intrinsic::CoroPrepareAsync | Intrinsic::CoroPrepareRetcon);
    for function in functions_calling(module, is_barrier) {
        module.edit_body(function, |module, body| {
            let mut coroutines = Vec::new();
            for (call, intrinsic) in module.intrinsic_calls(body) {
                if is_barrier(intrinsic) {
                    coroutines.push((call, body[call].args[coro_prepare::COROUTINE]));
                }
            }
            body.replace_and_remove(&coroutines);
        });
    }
}
