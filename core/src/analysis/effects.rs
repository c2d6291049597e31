//! What a use of a pointer does to the object behind it, looking into the bodies of the module's own functions.

use core::cell::RefCell;

use super::{PointerUses, Use, Uses};
use crate::ir::{Body, CastOp, GlobalId, InstData, Intrinsic, Module, Op, Value};
use crate::prelude::*;

/// How many calls deep we look before we assume the worst.
const MAX_CALL_DEPTH: usize = 12;

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Effect: u8 {
        const READS = 1;
        const WRITES = 2;
        /// The address is kept, or compared, so the object's identity matters from here on.
        const EXPOSES = 4;
    }
}

pub struct Effects<'a> {
    module: &'a Module,
    /// By function and parameter.
    known: RefCell<HashMap<(GlobalId, usize), Effect>>,
    depth: core::cell::Cell<usize>,
}

impl<'a> Effects<'a> {
    pub fn new(module: &'a Module) -> Self {
        Self { module, known: RefCell::default(), depth: 0.into() }
    }

    /// Every use of a pointer and of the pointers derived from it, with its effect.
    pub fn of_pointer(&self, body: &Body, uses: &Uses, pointer: Value) -> (PointerUses, Vec<(Use, Effect)>) {
        let keeps_nothing = |call: &InstData, index| !self.of_argument(call, index).contains(Effect::EXPOSES);
        let found = PointerUses::trusting(self.module, body, uses, pointer, &keeps_nothing);
        let escapes: HashSet<_> = found.escapes.iter().copied().collect();
        let effect = |&at: &Use| {
            (
                at,
                if escapes.contains(&at.user) {
                    Effect::all()
                } else {
                    self.of_use(&body[at.user], at.operand as usize)
                },
            )
        };
        let effects = found.uses.iter().map(effect).collect();
        (found, effects)
    }

    /// For a use through which the address does not escape.
    fn of_use(&self, user: &InstData, operand: usize) -> Effect {
        match user.op {
            Op::Load { .. } => Effect::READS,
            Op::Store { .. } if operand == 1 => Effect::WRITES,
            Op::CmpXchg { .. } | Op::AtomicRmw { .. } | Op::VaArg => Effect::READS | Effect::WRITES,
            Op::Gep { .. } if operand > 0 => Effect::all(),
            Op::Store { .. }
            | Op::Gep { .. }
            | Op::Cast(CastOp::BitCast | CastOp::AddrSpaceCast)
            | Op::Phi
            | Op::Select
            | Op::Freeze => Effect::empty(),
            Op::InsertValue | Op::InsertElement | Op::ShuffleVector | Op::ExtractValue | Op::ExtractElement => {
                Effect::empty()
            }
            Op::ICmp(_) if user.args.contains(&crate::ir::Const::NULL.into()) => Effect::empty(),
            _ if (1..=user.call_args().len()).contains(&operand) => self.of_argument(user, operand - 1),
            _ => Effect::all(),
        }
    }

    fn of_argument(&self, call: &InstData, index: usize) -> Effect {
        let module = self.module;
        match module.intrinsic(call) {
            Some(Intrinsic::LifetimeStart | Intrinsic::LifetimeEnd) => return Effect::empty(),
            Some(intrinsic) if intrinsic.is_memory_operation() => {
                return [Effect::WRITES, Effect::READS].get(index).copied().unwrap_or(Effect::all());
            }
            _ => {}
        }
        let mut effect = Effect::all();
        for set in module.argument_attrs(call, index) {
            let has = |key| module.has_attr(set, key);
            if has("byval") {
                return Effect::READS;
            }
            let ruled_out = [
                (Effect::EXPOSES, module.text_attr(set, "captures") == Some("none")),
                (Effect::WRITES, has("readonly") || has("readnone")),
                (Effect::READS, has("writeonly") || has("readnone")),
            ];
            for rule in ruled_out.into_iter().filter(|rule| rule.1) {
                effect.remove(rule.0);
            }
        }
        let callee = module
            .callee(call)
            .filter(|&callee| call.call().is_some_and(|call| call.signature == module.globals[callee].value_type));
        let effect = effect & callee.map_or(Effect::all(), |callee| self.of_parameter(callee, index));
        // Through a copy of the address anything can happen.
        if effect.contains(Effect::EXPOSES) { Effect::all() } else { effect }
    }

    fn of_parameter(&self, function: GlobalId, index: usize) -> Effect {
        let module = self.module;
        let global = &self.module.globals[function];
        // A coroutine goes on using its parameters after it has returned.
        let is_what_runs = !global.linkage.is_interposable()
            && !module.function_has(function, "presplitcoroutine")
            && !module.function_has(function, "naked");
        let Some(body) =
            global.body().filter(|body| is_what_runs && index < body.params.len() && self.depth.get() < MAX_CALL_DEPTH)
        else {
            return Effect::all();
        };
        if let Some(&known) = self.known.borrow().get(&(function, index)) {
            return known;
        }
        // The worst case is what a recursive call finds.
        self.known.borrow_mut().insert((function, index), Effect::all());
        self.depth.update(|depth| depth + 1);
        let (_, effects) = self.of_pointer(body, &Uses::new(body), Value::Param(index as u32));
        self.depth.update(|depth| depth - 1);
        let effect = effects.into_iter().fold(Effect::empty(), |all, (_, effect)| all | effect);
        self.known.borrow_mut().insert((function, index), effect);
        effect
    }
}
