//! Whether a call can leave by a jump.

use super::{ArgFlags, CallLocations, Location, Register, Registers, direct_callee};
use crate::ir::{Body, CastOp, GlobalId, Inst, Intrinsic, Linkage, Module, Op, TailKind, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transfer {
    Call,
    /// Marked `tail` or `musttail` and in tail position, but it must return here, for this reason.
    Refused(&'static str),
    Jump,
}

impl Transfer {
    /// `own` is the lowering of `function`, and `callee` that of the call `inst` in it.
    pub fn of(
        module: &Module,
        function: GlobalId,
        body: &Body,
        inst: Inst,
        own: &CallLocations,
        callee: &CallLocations,
    ) -> Self {
        let Op::Call(call) = body[inst].op else { return Self::Call };
        if !matches!(call.tail, TailKind::Tail | TailKind::MustTail) || !is_in_tail_position(module, body, inst) {
            return Self::Call;
        }
        let is_guaranteed =
            call.tail == TailKind::MustTail || (own.convention.callee_pops() && own.convention == callee.convention);
        let reason = obstacle(body[inst].call_args(), own, callee).or_else(|| {
            if is_guaranteed { None } else { objection(module, function, body[inst].args[0], own, callee) }
        });
        reason.map_or(Self::Jump, Self::Refused)
    }
}

/// What would make a jump wrong.
fn obstacle(args: &[Value], own: &CallLocations, callee: &CallLocations) -> Option<&'static str> {
    let extension = own.result.flags() & ArgFlags::EXTENSIONS;
    let own_argument_in = |register: Register| {
        let is_there = |argument: &super::Argument| argument.slots.iter().any(|slot| slot.register() == Some(register));
        own.arguments.iter().position(is_there).map(|index| Value::Param(index as u32))
    };
    // The epilogue puts back what such a register held on entry.
    let is_overwritten = callee.arguments.iter().zip(args).any(|(argument, &value)| {
        let mut registers = argument.slots.iter().filter_map(|slot| slot.register());
        registers.any(|register| own.preserved.contains(register) && own_argument_in(register) != Some(value))
    });
    if own.preserved - callee.preserved != Registers::NONE {
        Some("the callee may change a register that this function must preserve")
    } else if is_overwritten {
        Some("an argument goes in a register that this function must restore")
    } else if own.is_result_demoted != callee.is_result_demoted || !callee.result.flags().contains(extension) {
        Some("the callee returns its result in another form")
    } else if own.convention.callee_pops() && callee.convention.callee_pops() {
        None
    } else if own.popped_bytes() != callee.popped_bytes() {
        Some("only one of the two conventions pops its stack arguments")
    } else if callee.stack_end > own.stack_end {
        Some("the callee takes more stack arguments than this function received")
    } else {
        None
    }
}

/// What speaks against a jump that nobody was promised.
fn objection(
    module: &Module,
    function: GlobalId,
    target: Value,
    own: &CallLocations,
    callee: &CallLocations,
) -> Option<&'static str> {
    let is_weak = direct_callee(module, target).is_some_and(|id| module.globals[id].linkage == Linkage::ExternWeak);
    let slots = callee.arguments.iter().flat_map(|argument| &argument.slots);
    let uses_stack = slots.map(|slot| slot.location).any(|location| matches!(location, Location::Stack { .. }));
    if module.text_attr(module.function_attrs(function), "disable-tail-calls") == Some("true") {
        Some("the function disables tail calls")
    } else if is_weak {
        Some("the callee is a weak symbol that may be missing")
    } else if own.find(ArgFlags::SWIFTERROR).is_some() || callee.find(ArgFlags::SWIFTERROR).is_some() {
        Some("x21 must hold the error when this function returns")
    } else if uses_stack && (own.find(ArgFlags::BYVAL).is_some() || callee.find(ArgFlags::BYVAL).is_some()) {
        Some("an argument is copied by value")
    } else {
        None
    }
}

/// Whether nothing but a return of its result follows the call, here or in the block that it branches to.
fn is_in_tail_position(module: &Module, body: &Body, call: Inst) -> bool {
    // With typed pointers, a bitcast of the result stood before the return.
    let is_idle_cast = |inst: Inst| {
        body[inst].op == Op::Cast(CastOp::BitCast)
            && body[inst].args[0] == call.into()
            && body[inst].ty == body[call].ty
    };
    let is_code =
        |inst: &Inst| !module.intrinsic(&body[*inst]).is_some_and(Intrinsic::is_lifetime) && !is_idle_cast(*inst);
    let Some(next) = body.code_after(call).find(is_code) else { return false };
    let exit = match (body[next].op, &*body[next].targets) {
        (Op::Br, &[target]) => body.code(target).find(|inst| !body[*inst].is_phi() && is_code(inst)),
        _ => Some(next),
    };
    let Some(exit) = exit.filter(|&exit| body[exit].op == Op::Ret) else { return false };
    let Some(&returned) = body[exit].args.first() else { return true };
    let merged = returned
        .as_inst()
        .filter(|&phi| exit != next && body[phi].is_phi() && body.block_of(phi) == body.block_of(exit));
    let returned = merged.map_or(Some(returned), |phi| body[phi].incoming(body.block_of(call)));
    returned.and_then(Value::as_inst).is_some_and(|inst| inst == call || is_idle_cast(inst))
}
