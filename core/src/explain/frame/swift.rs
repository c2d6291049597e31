//! What swiftc keeps in a context for its own purposes. It names none of that, so each is known by how it is used.

use super::Subject;
use super::origin::{Origin, Saved};
use super::records::Relation;
use crate::analysis::strip_casts;
use crate::coro::{Content, Field, Lowering};
use crate::frame::{Compiler, Role};
use crate::ir::{GlobalId, Inst, Intrinsic, Module, Op, Type, TypeKind, Value};
use crate::names::demangle;
use crate::prelude::*;

/// Counted with the callee as operand 0.
const ASYNC_LET_BUFFER: usize = 1;
const ASYNC_LET_RESULT: usize = 6;
const SUSPEND_TARGET: usize = 5;

const STRING_OBJECT: &str = "Ts13_StringObjectV";

pub enum SwiftPart {
    OwnContext,
    AsyncLet,
    AsyncLetResult,
    /// The context of a runtime function that suspends, which the caller lends it.
    RuntimeContext,
    CalleeContext(Option<GlobalId>),
    TaskMemory,
    HeapObject,
    /// With its offset in the `String`.
    StringWord(u64),
}

impl SwiftPart {
    pub fn role(&self) -> Role {
        match self {
            Self::AsyncLet | Self::AsyncLetResult | Self::RuntimeContext => Role::Temporary,
            Self::OwnContext | Self::CalleeContext(_) | Self::TaskMemory | Self::HeapObject | Self::StringWord(_) => {
                Role::SavedValue
            }
        }
    }

    /// Where the general account of a field's life would only confuse.
    pub fn why(&self) -> Option<&'static str> {
        Some(match self {
            Self::OwnContext => "unoptimised code keeps it in a variable",
            Self::AsyncLet => "the child task lives here until the scope ends, which spares it an allocation",
            Self::AsyncLetResult => "the child task leaves its result here",
            Self::RuntimeContext => "the runtime keeps its own state here while it waits",
            Self::CalleeContext(_) => "the context is freed when the call returns",
            Self::TaskMemory | Self::HeapObject | Self::StringWord(_) => return None,
        })
    }
}

pub fn string_word(offset: u64) -> &'static str {
    if offset == 0 { "count and flags" } else { "storage" }
}

/// `Profile` of `%T4main7ProfileV`.
pub fn swift_type_name(module: &Module, ty: Type) -> Option<String> {
    let mangled = struct_name(module, ty)?.strip_prefix('T')?.split('.').next()?;
    demangle(&format!("$s{mangled}D"))
}

fn struct_name(module: &Module, ty: Type) -> Option<&str> {
    let TypeKind::Named(name) = module.types[ty] else { return None };
    Some(&module.names[name])
}

/// Whether a suspend only moves to another executor. It leaves through a function that holds just that call.
pub fn is_hop(module: &Module, dispatcher: Value) -> bool {
    let Some(body) = module.as_global(dispatcher).and_then(|dispatcher| module.globals[dispatcher].body()) else {
        return false;
    };
    body.all_insts().filter_map(|inst| module.callee(&body[inst])).any(|it| module.symbol(it) == "swift_task_switch")
}

impl<'a> Subject<'a> {
    pub(super) fn is_swift(&self) -> bool {
        self.explainer.provenance.compiler == Some(Compiler::Swiftc)
    }

    /// `None` for a variable, and for what is the same in every language.
    pub(super) fn swift_origin(&self, field: &Field) -> Option<Origin<'a>> {
        match field.content {
            Content::Alloca(slot) if self.records.own(slot.into(), Relation::Address).is_none() => {
                self.part_in_slot(slot).map(Origin::Swift)
            }
            Content::Value(value) if self.records.own(value, Relation::Contents).is_none() => {
                // In an async function swiftc declares a variable at its value, and adds a dereference for an address.
                if let Some(record) = self.records.own(value, Relation::Address) {
                    return Some(Origin::Variable { variable: record.variable, part: record.part });
                }
                if value.as_inst().is_some_and(|call| self.calls(call, "swift_allocObject")) {
                    return Some(Origin::Swift(SwiftPart::HeapObject));
                }
                if let Some(part) = self.context_in(value) {
                    return Some(Origin::Swift(part));
                }
                if let Some(copy) = self.copy_of_variable(value) {
                    return Some(Origin::Saved(copy));
                }
                self.string_word_in(value).map(SwiftPart::StringWord).map(Origin::Swift)
            }
            _ => None,
        }
    }

    fn calls(&self, inst: Inst, symbol: &str) -> bool {
        self.module.callee(&self.split.body[inst]).is_some_and(|callee| self.module.symbol(callee) == symbol)
    }

    fn is_own_context(&self, value: Value) -> bool {
        matches!(self.split.shape.lowering, Lowering::Async(context) if value == Value::Param(context.parameter))
    }

    fn part_in_slot(&self, slot: Inst) -> Option<SwiftPart> {
        let body = &self.split.body;
        for at in self.coroutine.uses.of(slot) {
            let data = &body[at.user];
            let operand = at.operand as usize;
            if matches!(data.op, Op::Store { .. }) && self.is_own_context(data.args[0]) {
                return Some(SwiftPart::OwnContext);
            }
            if self.calls(at.user, "swift_asyncLet_begin") && operand == ASYNC_LET_BUFFER {
                return Some(SwiftPart::AsyncLet);
            }
            if self.calls(at.user, "swift_asyncLet_begin") && operand == ASYNC_LET_RESULT {
                return Some(SwiftPart::AsyncLetResult);
            }
            let waits_for_async_let = self.suspend_target(at.user).is_some_and(|target| {
                self.module.symbol(target).starts_with("swift_asyncLet_") && operand == data.call_args().len()
            });
            if waits_for_async_let {
                return Some(SwiftPart::RuntimeContext);
            }
        }
        None
    }

    fn is_suspend(&self, inst: Inst) -> bool {
        self.module.intrinsic(&self.split.body[inst]) == Some(Intrinsic::CoroSuspendAsync)
    }

    fn suspend_target(&self, inst: Inst) -> Option<GlobalId> {
        if !self.is_suspend(inst) {
            return None;
        }
        let target = *self.split.body[inst].args.get(SUSPEND_TARGET)?;
        self.module.as_global(target)
    }

    fn context_in(&self, value: Value) -> Option<SwiftPart> {
        if self.is_own_context(value) {
            return Some(SwiftPart::OwnContext);
        }
        let allocation = value.as_inst().filter(|&inst| self.calls(inst, "swift_task_alloc"))?;
        // A callee's context starts with where to come back to. Other memory may be passed to a call too.
        let has_header = |gep: Inst| {
            self.coroutine.uses.users(gep).any(|store| {
                let stored = self.split.body[store].args.first().copied();
                stored.is_some_and(|it| {
                    self.module.defined_by(&self.split.body, it, Intrinsic::CoroAsyncResume).is_some()
                })
            })
        };
        let users = || self.coroutine.uses.users(allocation);
        Some(match users().find(|&user| self.is_suspend(user)) {
            Some(suspend) if users().any(has_header) => SwiftPart::CalleeContext(self.suspend_target(suspend)),
            _ => SwiftPart::TaskMemory,
        })
    }

    /// Unoptimised code works on values, and stores each in a slot that only the debugger reads.
    fn copy_of_variable(&self, value: Value) -> Option<Saved<'a>> {
        let body = &self.split.body;
        for at in self.coroutine.uses.of(value).iter().filter(|at| at.operand == 0) {
            if !matches!(body[at.user].op, Op::Store { .. }) {
                continue;
            }
            let mut address = body[at.user].args[1];
            let mut offset = 0;
            while let Some(step) = address.as_inst()
                && let Op::Gep { source } = body[step].op
            {
                offset += self.module.constant_offset(source, body[step].args[1..].iter().copied())?;
                address = body[step].args[0];
            }
            if let Some(record) = self.records.own(address, Relation::Address)
                && self.is_debug_copy(address)
            {
                return Some(Saved::CopyOf(record.variable, u64::try_from(offset).ok()?));
            }
        }
        None
    }

    /// Whether nothing but the debugger reads a slot. An empty `asm` keeps such a slot alive.
    pub(super) fn is_debug_copy(&self, slot: Value) -> bool {
        let name = self.split.body.name_of(slot).map_or("", |name| &self.module.names[name]);
        self.is_swift() && name.trim_end_matches(|c: char| c.is_ascii_digit()).ends_with(".debug")
    }

    fn string_word_in(&self, value: Value) -> Option<u64> {
        let body = &self.split.body;
        let load = value.as_inst().filter(|&inst| matches!(body[inst].op, Op::Load { .. }))?;
        let mut address = body[load].args[0].as_inst()?;
        while let Op::Gep { source } = body[address].op {
            if struct_name(self.module, source) == Some(STRING_OBJECT) {
                let offset = self.module.constant_offset(source, body[address].args[1..].iter().copied())?;
                return u64::try_from(offset).ok();
            }
            let is_same_place = strip_casts(self.module, body, address.into()) != address.into();
            if !is_same_place {
                return None;
            }
            address = body[address].args[0].as_inst()?;
        }
        None
    }

    pub(super) fn swift_label(&self, part: &SwiftPart) -> String {
        match part {
            SwiftPart::OwnContext => "address of this context".to_owned(),
            SwiftPart::AsyncLet => "buffer of an async let".to_owned(),
            SwiftPart::AsyncLetResult => "result of an async let".to_owned(),
            SwiftPart::RuntimeContext => "context for waiting on an async let".to_owned(),
            SwiftPart::CalleeContext(Some(callee)) => {
                format!("address of the context of {}", self.function_words(*callee))
            }
            SwiftPart::CalleeContext(None) => "address of a callee's context".to_owned(),
            SwiftPart::TaskMemory => "address of memory from the task's allocator".to_owned(),
            SwiftPart::HeapObject => "reference to a new object, box or closure context".to_owned(),
            SwiftPart::StringWord(offset) => format!("{} of a String", string_word(*offset)),
        }
    }
}
