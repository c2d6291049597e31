//! The switch ABI, which C++ uses.
//!
//! ```text
//! f:          allocate; store f.resume and f.destroy in the header; run to the first suspend
//! f.resume:   switch on the frame's index to the code after that suspend, which then returned 0
//! f.destroy:  the same, but the suspend returned 1
//! f.cleanup:  f.destroy for a frame that is not on the heap: it frees nothing
//! ```

use super::continuation::{Draft, Header, Template, frame_pointer_attrs};
use super::exits::leave_funclet;
use super::pieces::{Continuations, SwitchFunctions};
use super::position::{Marker, store_resume_pointer};
use crate::analysis::Uses;
use crate::coro::early::Entry;
use crate::coro::frame::Content;
use crate::coro::shape::{SUSPENDED, has_tail_calls, is_unwind_end, landing_of};
use crate::debug;
use crate::ir::operand::{coro_frame, coro_id, coro_suspend};
use crate::ir::{
    Align, AttrSet, Block, Body, Builder, CallConv, Const, ConstKind, Global, GlobalId, GlobalKind, Inst, Intrinsic,
    Linkage, Module, Op, Position, Signature, TailKind, Type, Value, Variable,
};
use crate::prelude::*;
use crate::report::Storage;
use crate::source::Result;
use crate::transform::{constant_successor, cut_after, forbid_tail_calls};

/// The calls whose answers differ between the ramp and the continuations.
#[derive(Default)]
struct Queries {
    allocs: Vec<Inst>,
    frees: Vec<Inst>,
    in_ramp: Vec<Inst>,
}

impl Queries {
    fn find(module: &Module, body: &Body, id: Inst) -> Self {
        let mut queries = Self::default();
        for (call, intrinsic) in module.intrinsic_calls(body) {
            // Inlined ramps have their own.
            let is_own = || body[call].args[coro_frame::ID] == id.into();
            match intrinsic {
                Intrinsic::CoroAlloc if is_own() => queries.allocs.push(call),
                Intrinsic::CoroFree if is_own() => queries.frees.push(call),
                Intrinsic::CoroIsInRamp => queries.in_ramp.push(call),
                _ => {}
            }
        }
        queries
    }
}

pub fn split(module: &mut Module, body: &mut Body, template: &Template<'_>) -> Result<(Storage, Continuations)> {
    let shape = template.shape;
    let queries = Queries::find(module, body, shape.id);
    template.declare_variables(body, shape.begin.into(), body.after(shape.begin));
    let outcome = if shape.suspends.is_empty() {
        (keep_frame_local(module, body, template, &queries), Continuations::PerSuspend(Vec::new()))
    } else {
        (Storage::Heap, Continuations::Switch(build_continuations(module, body, template, &queries)))
    };
    for &end in &shape.ends {
        body.remove(end);
    }
    let answers: Vec<(Inst, Value)> = queries.in_ramp.iter().map(|&query| (query, Const::TRUE.into())).collect();
    body.replace_and_remove(&answers);
    Ok(outcome)
}

fn build_continuations(
    module: &mut Module,
    body: &mut Body,
    template: &Template<'_>,
    queries: &Queries,
) -> SwitchFunctions {
    let shape = template.shape;
    let resume = declare(module, template, ".resume", shape.function);
    let destroy = declare(module, template, ".destroy", resume);
    let cleanup = declare(module, template, ".cleanup", destroy);
    let mut functions = SwitchFunctions { resume, destroy, cleanup, forwarders: Vec::new() };
    let marker = Marker::new(module, template, &mut functions);
    let entries = add_resume_points(module, body, template, &marker);
    let mut resumable = body.copy_to_edit();
    end_continuations(module, &mut resumable, template, &marker);

    let frame = Value::Param(0);
    for function in [resume, destroy, cleanup] {
        let entry = if function == resume { Entry::Resume } else { Entry::Destroy };
        let way = module.int(Type::I8, entry as i128).into();
        let freed = if function == cleanup { Const::NULL.into() } else { frame };
        let mut draft = Draft::new(module, function, &resumable, |_| "frame".to_owned());
        let known = &mut draft.copier.values;
        known.extend(queries.frees.iter().map(|&free| (Value::from(free), freed)));
        known.extend(queries.in_ramp.iter().map(|&query| (Value::from(query), Value::from(Const::FALSE))));
        known.extend(shape.suspends.iter().map(|suspend| (Value::from(suspend.inst), way)));
        dispatch(module, &mut draft, template, &marker, &entries, entry);
        template.complete(module, &resumable, draft, frame, template.debug_base, None);
    }
    fill_header(module, body, template, &functions, queries.allocs.first().copied());
    functions
}

/// With no suspend the frame dies with the call, so it goes on the stack if the coroutine lets us choose.
fn keep_frame_local(module: &mut Module, body: &mut Body, template: &Template<'_>, queries: &Queries) -> Storage {
    let Queries { allocs, frees, .. } = queries;
    let Template { shape, plan, .. } = *template;
    let mut memory = body[shape.begin].args[coro_frame::MEMORY];
    let mut storage = Storage::Heap;
    if !allocs.is_empty() {
        let position = body.start_of(body.entry());
        let bytes = module.types.array(plan.size, Type::I8);
        let mut builder = Builder { position, ..Builder::before(module, body, shape.begin) };
        let frame = builder.alloca(bytes, Align::of(plan.align));
        (memory, storage) = (builder.named(frame, "frame"), Storage::Stack);
        forbid_tail_calls(body);
    }
    let freed = if storage == Storage::Stack { Const::NULL.into() } else { memory };
    let answers =
        allocs.iter().map(|&alloc| (alloc, Const::FALSE.into())).chain(frees.iter().map(|&free| (free, freed)));
    let answers: Vec<(Inst, Value)> = answers.chain([(shape.begin, memory), (shape.id, Const::NONE.into())]).collect();
    body.replace_and_remove(&answers);
    storage
}

/// Turns each save into a store of its number, and gives each suspend two ways on: one for suspending, and one,
/// which nothing reaches yet, for being resumed. Gives the blocks at which the second ones start.
fn add_resume_points(module: &mut Module, body: &mut Body, template: &Template<'_>, marker: &Marker) -> Vec<Block> {
    let uses = Uses::new(body);
    let suspended = Value::from(module.int(Type::I8, SUSPENDED.into()));
    let mut entries = Vec::new();
    for (number, suspend) in template.shape.suspends.iter().enumerate() {
        let save = suspend.save.unwrap_or(suspend.inst);
        marker.store(&mut Builder::before(module, body, save), template, number);
        body[suspend.inst].args[coro_suspend::SAVE] = Const::NONE.into();
        body.remove(save);

        let block = body.block_of(suspend.inst);
        let landing = landing_of(body, suspend.inst);
        let resumed = body.split_block(suspend.inst, Some(module.names.intern(&format!("resume.{number}"))));
        if let (Some(subprogram), Some(location)) =
            (module.subprogram(template.shape.function), body[suspend.inst].location)
            && let Some(label) = debug::resume_label(module, subprogram, location, number)
        {
            body.insert(label, Position::Before(suspend.inst));
        }
        let jump = body.terminator(block);
        let branch = body.first_code(landing);
        let only_branches = uses.users(suspend.inst).eq([branch]);
        match constant_successor(module, &body[branch], suspended)
            .filter(|&exit| only_branches && body.phis(exit).next().is_none())
        {
            Some(exit) => body[jump].targets[0] = exit,
            None => {
                body[jump].targets[0] = landing;
                let position = body.insts(landing).next().map_or(Position::End(landing), Position::Before);
                let mut builder = Builder { position, ..Builder::before(module, body, suspend.inst) };
                let way = builder.phi(Type::I8, &[(suspended, block), (suspend.inst.into(), resumed)]);
                let way = builder.named(way, "way");
                uses.replace(body, suspend.inst, way);
            }
        }
        entries.push(resumed);
    }
    entries
}

/// Outside the ramp, an end returns, an exception leaves the coroutine finished, and a transfer is a tail call.
fn end_continuations(module: &mut Module, body: &mut Body, template: &Template<'_>, marker: &Marker) {
    let shape = template.shape;
    for ret in
        body.blocks().map(|block| body.terminator(block)).filter(|&inst| body[inst].op == Op::Ret).collect::<Vec<_>>()
    {
        body[ret].rewrite(Op::Unreachable, &[], &[]);
    }
    let is_tail_call = has_tail_calls(module, shape.function);
    for &transfer in &shape.transfers {
        cut_after(module, body, transfer).ret(None);
        if is_tail_call && let Some(call) = body[transfer].call_mut() {
            call.tail = TailKind::MustTail;
        }
    }
    for &end in &shape.ends {
        if is_unwind_end(&body[end]) {
            let mut builder = Builder::before(module, body, end);
            match shape.suspends.iter().rposition(|suspend| suspend.is_final) {
                Some(last) => marker.store(&mut builder, template, last),
                None => store_resume_pointer(&mut builder, template, Const::NULL),
            }
            leave_funclet(module, body, end);
        } else {
            cut_after(module, body, end).ret(None);
        }
        body.remove(end);
    }
}

pub fn declare(module: &mut Module, template: &Template<'_>, suffix: &str, after: GlobalId) -> GlobalId {
    let frame = frame_pointer_attrs(module, AttrSet::EMPTY, template.plan.size, template.plan.align);
    let attrs = Signature { function: template.inherited_attrs(module), result: AttrSet::EMPTY, params: vec![frame] };
    let header = Header {
        suffix: suffix.to_owned(),
        ty: module.types.function(Type::VOID, &[Type::PTR]),
        conv: CallConv::FAST,
        attrs,
    };
    template.declare(module, header, after)
}

fn dispatch(
    module: &mut Module,
    draft: &mut Draft<'_>,
    template: &Template<'_>,
    marker: &Marker,
    entries: &[Block],
    entry: Entry,
) {
    let shape = template.shape;
    let only_when_done = entry == Entry::Destroy
        && module.function_has(shape.function, "coro_only_destroy_when_complete")
        && shape.suspends.iter().any(|suspend| suspend.is_final);
    let is_possible =
        |number: &usize| if shape.suspends[*number].is_final { entry == Entry::Destroy } else { !only_when_done };
    let mut cases: Vec<(usize, Block)> = (0..entries.len())
        .filter(is_possible)
        .map(|number| (number, draft.copier.block(&mut draft.body, entries[number])))
        .collect();
    let span = module.globals[shape.function].span;
    let position = Position::End(draft.body.entry());
    let mut builder = Builder::new(module, &mut draft.body, position, span);
    // No other index can occur, so the last case serves as the default.
    let Some((_, last)) = cases.pop() else {
        builder.terminate(Op::Unreachable, &[], &[]);
        return;
    };
    let mut args = vec![marker.load(&mut builder, template)];
    let ty = builder.type_of(args[0]);
    let mut targets = vec![last];
    for (number, target) in cases {
        args.push(builder.int(ty, number as i128));
        targets.push(target);
    }
    builder.terminate(Op::Switch, &args, &targets);
}

/// Also names the continuations in the `coro.id`, where elision finds them.
fn fill_header(
    module: &mut Module,
    body: &mut Body,
    template: &Template<'_>,
    continuations: &SwitchFunctions,
    alloc: Option<Inst>,
) {
    let Template { shape, .. } = *template;
    let functions =
        [continuations.resume, continuations.destroy, continuations.cleanup].map(|it| module.address_of(it));
    let [resume, mut destroy, cleanup] = functions.map(Value::from);
    let position = body.after(shape.begin);
    let mut builder = Builder { position, ..Builder::before(module, body, shape.begin) };
    if let Some(alloc) = alloc {
        let choice = builder.op(Op::Select, builder.type_of(destroy), &[alloc.into(), destroy, cleanup]);
        destroy = builder.named(choice, "destroy.fn");
    }
    for (content, name, function) in
        [(Content::ResumeFunction, "resume.slot", resume), (Content::DestroyFunction, "destroy.slot", destroy)]
    {
        let slot = template.abi_address(&mut builder, shape.begin.into(), content, name);
        builder.store(function, slot);
    }

    let ty = module.types.array(3, module.constants.ty(functions[0]));
    let table = Variable {
        is_constant: true,
        ..Variable::new(Some(module.constants.intern(ty, ConstKind::Aggregate(functions.into()))))
    };
    let name = module.names.derive(Some(module.globals[shape.function].name), ".resumers");
    let span = body[shape.id].span;
    let table = Global { linkage: Linkage::Private, ..Global::new(name, ty, GlobalKind::Variable(table), span) };
    let table = module.add_global(table, Some(continuations.cleanup));
    body[shape.id].args[coro_id::TABLE] = module.address_of(table).into();
}
