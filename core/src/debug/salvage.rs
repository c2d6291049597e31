//! Rewrites debug records so that they still find their variables after a split.
//!
//! ```text
//! #dbg_declare(ptr %buffer, ...)   becomes   #dbg_declare(ptr %frame, ..., DW_OP_plus_uconst, 24)
//! #dbg_value(i32 %count, ...)      becomes   #dbg_value(ptr %frame, ..., DW_OP_plus_uconst, 48, DW_OP_deref)
//! ```
//!
//! One routine, `trace`, follows a location back through loads, GEPs and casts. It runs first to reach the frame
//! pointer, and again in each resulting function to get from the frame pointer to something that lasts.

use super::source::is_pointer_variable;
use super::{Expression, Operation};
use crate::ir::{Align, Body, Builder, CastOp, DebugKind, Inst, Module, Op, Type, Value};
use crate::prelude::*;
use crate::source::Span;
use crate::transform::poison_lost_operands;

/// The alloca that keeps a frame pointer for debuggers after its register is reused.
pub const FRAME_POINTER_COPY: &str = "frame.debug";

/// Longer chains of address arithmetic are given up on.
const MAX_STEPS: usize = 64;

/// Where the frame keeps a value.
#[derive(Clone, Copy)]
pub enum FramePlace {
    /// The value is this address in the frame, rounded up to `realign` if that is given.
    Address { offset: u64, realign: Option<u64> },
    /// The value is stored here.
    Slot { offset: u64 },
}

/// What a function's records describe the frame pointer by.
#[derive(Clone, Copy, PartialEq)]
pub enum Base {
    /// The parameter itself, for as long as its register lasts.
    Parameter,
    /// A copy of the parameter in one alloca.
    StackCopy,
    /// The parameter's register as it was on entry, which Swift's ABI lets a debugger recover.
    EntryValue,
}

/// The steps that lead to `value` from the first value on its way back for which `root` gives steps.
fn trace<T>(
    module: &Module,
    body: &Body,
    mut value: Value,
    root: impl Fn(Value) -> Option<(T, Vec<Operation>)>,
) -> Option<(T, Vec<Operation>)> {
    let mut backwards = Vec::new();
    for _ in 0..MAX_STEPS {
        if let Some((found, mut steps)) = root(value) {
            steps.extend(backwards.into_iter().rev());
            return Some((found, steps));
        }
        let data = &body[value.as_inst()?];
        match data.op {
            Op::Load { .. } => backwards.push(Operation::Deref),
            Op::Gep { source } => {
                backwards.push(Operation::Offset(module.constant_offset(source, data.args[1..].iter().copied())?))
            }
            Op::Cast(CastOp::BitCast | CastOp::AddrSpaceCast | CastOp::PtrToInt | CastOp::IntToPtr) => {}
            _ => return None,
        }
        value = data.args[0];
    }
    None
}

fn records(body: &Body) -> Vec<Inst> {
    body.all_insts().filter(|&inst| body[inst].is_debug()).collect()
}

fn set_location(
    module: &mut Module,
    body: &mut Body,
    record: Inst,
    index: usize,
    base: Value,
    steps: &[Operation],
) -> Option<Expression> {
    let Op::Debug(details) = body[record].op else { return None };
    body[record].args[index] = base;
    Some(Expression::read(module, details.expression?).with_prefix(index, steps))
}

fn set_expression(module: &mut Module, body: &mut Body, record: Inst, expression: &Expression) {
    if let Op::Debug(details) = &mut body[record].op {
        details.expression = Some(expression.write(module));
    }
}

/// Describes by `frame` each location that the frame holds, and takes the declarations among them out of the body:
/// they hold for the whole coroutine, so every function made from it gets them.
///
/// `is_at_hand` says whether a value itself is still there at a record. `declares_values` is for Swift, whose
/// declarations name a variable's value rather than its address.
pub fn salvage_into_frame(
    module: &mut Module,
    body: &mut Body,
    frame: Value,
    places: &HashMap<Value, FramePlace>,
    is_at_hand: impl Fn(&Body, Value, Inst) -> bool,
    declares_values: impl Fn(&Module, Type) -> bool,
) -> Vec<Inst> {
    let from_frame = |value: Value| match places.get(&value) {
        Some(&FramePlace::Address { offset, realign }) => {
            Some(((), [Operation::Offset(offset as i64)].into_iter().chain(realign.map(Operation::AlignUp)).collect()))
        }
        Some(&FramePlace::Slot { offset }) => Some(((), vec![Operation::Offset(offset as i64), Operation::Deref])),
        None => (value == frame).then_some(((), Vec::new())),
    };
    let mut declarations = Vec::new();
    for record in records(body) {
        untrack_assignment(module, body, record, places);
        let Op::Debug(mut details) = body[record].op else { continue };
        let is_declaration = matches!(details.kind, DebugKind::Declare | DebugKind::DeclareValue);
        for index in 0..body[record].debug_values().len() {
            let value = body[record].args[index];
            let Some(((), mut steps)) = trace(module, body, value, from_frame) else { continue };
            let is_loaded = steps.last() == Some(&Operation::Deref);
            if !is_declaration && is_loaded && is_at_hand(body, value, record) {
                continue;
            }
            if is_declaration
                && is_loaded
                && (details.kind == DebugKind::DeclareValue || declares_values(module, body.type_of(module, value)))
            {
                steps.pop();
                details.kind = DebugKind::Declare;
                body[record].op = Op::Debug(details);
            }
            let Some(mut expression) = set_location(module, body, record, index, frame, &steps) else { continue };
            if !is_declaration
                && !is_loaded
                && is_pointer_variable(module, details.variable)
                && !expression.0.contains(&Operation::Deref)
            {
                expression.mark_as_value();
            }
            set_expression(module, body, record, &expression);
        }
        if is_declaration && body[record].args[..] == [frame] {
            body.remove(record);
            declarations.push(record);
        }
    }
    declarations
}

/// Assignment tracking works only on allocas. A variable that moved to the frame is simply there.
fn untrack_assignment(module: &Module, body: &mut Body, record: Inst, places: &HashMap<Value, FramePlace>) {
    let Op::Debug(mut details) = body[record].op else { return };
    let (DebugKind::Assign { .. }, Some(&address)) = (details.kind, body[record].args.last()) else { return };
    let moves =
        |value: Value| matches!(places.get(&value), Some(FramePlace::Address { .. })).then_some(((), Vec::new()));
    if trace(module, body, address, moves).is_none() {
        return;
    }
    // The record that follows the alloca itself has no value yet, and speaks for the whole variable.
    if body[record].debug_values().iter().all(|&value| module.is_undefined(value))
        && !details.is_list
        && moves(address).is_some()
    {
        (details.kind, body[record].args) = (DebugKind::Declare, [address].as_slice().into());
    } else {
        details.kind = DebugKind::Value;
        body[record].args.pop();
    }
    body[record].op = Op::Debug(details);
}

/// Describes `frame` by the parameter that it is computed from, if it is.
pub fn rebase_on_parameter(module: &mut Module, body: &mut Body, frame: Value, base: Base) {
    let uses: Vec<Inst> =
        records(body).into_iter().filter(|&record| body[record].debug_values().contains(&frame)).collect();
    let traced = trace(module, body, frame, |value| matches!(value, Value::Param(_)).then_some((value, Vec::new())));
    if uses.is_empty() {
        return;
    }
    let Some((mut root, mut steps)) = traced else { return };
    match base {
        Base::Parameter => {}
        Base::EntryValue => steps.insert(0, Operation::EntryValue),
        Base::StackCopy => {
            let position = body.start_of(body.entry());
            let ty = body.type_of(module, root);
            let mut builder = Builder::new(module, body, position, Span::default());
            let copy = builder.alloca(ty, Align::of(builder.module.types.align(ty)));
            builder.store(root, copy);
            root = builder.named(copy, FRAME_POINTER_COPY);
            steps.insert(0, Operation::Deref);
        }
    }
    for record in uses {
        // An entry value can only start an expression with one location.
        let is_list = matches!(body[record].op, Op::Debug(details) if details.is_list);
        let steps = &steps[usize::from(is_list && base == Base::EntryValue)..];
        for index in 0..body[record].debug_values().len() {
            if body[record].args[index] == frame
                && let Some(expression) = set_location(module, body, record, index, root, steps)
            {
                set_expression(module, body, record, &expression);
            }
        }
    }
}

/// A value record whose value is gone says so; a declaration whose address is gone goes too.
pub fn drop_lost_records(module: &mut Module, body: &mut Body) {
    for record in records(body) {
        poison_lost_operands(module, body, record);
        let Op::Debug(details) = body[record].op else { unreachable!("it is a record") };
        let is_declaration = matches!(details.kind, DebugKind::Declare | DebugKind::DeclareValue);
        if is_declaration && body[record].args.iter().all(|&value| module.is_undefined(value)) {
            body.remove(record);
        }
    }
}
