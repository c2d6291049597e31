//! Async functions as LLVM async coroutines: calls, returns, continuations and executor hops.
//!
//! Each suspension names a function that makes its tail call, and one that finds our context from whatever context
//! we are resumed with.

use super::abi::Abi;
use super::calls::Outcome;
use super::function::Lowerer;
use super::symbols::{self, ASYNC_HEADER_SIZE};
use crate::ir::{
    self, AttrList, Builder, CallConv, CastOp, Const, Flags, GlobalId, Op, TailKind, Type, TypeKind, Value,
};
use crate::prelude::*;
use crate::sil::inst::InstData;
use crate::sil::types::Type as SilType;
use crate::source::{Result, Span};

/// Offsets in the runtime's records. A continuation's context starts like any other.
const CONTEXT_PARENT: usize = 0;
const CONTEXT_RESUME: usize = 8;
const CONTINUATION_ERROR: usize = 32;
const CONTINUATION_RESULT: usize = 40;
const CONTINUATION_SIZE: u64 = 64;
const TASK_RESUME: usize = 56;
const TASK_RESUME_CONTEXT: usize = 64;
const CONTEXT_ALIGN: usize = 16;
const CONTINUATION_CAN_THROW: i128 = 1;

/// A continuation between its `get` and its await.
#[derive(Clone, Copy)]
pub struct Continuation {
    context: Value,
    result: Value,
    /// `None` if there are several awaits, each with its own.
    resume: Option<Value>,
}

/// The context that a suspension is resumed with.
#[derive(Clone, Copy)]
enum ResumedWith {
    /// One whose parent is ours.
    Child,
    Own,
}

impl Lowerer<'_, '_> {
    pub fn begin_coroutine(&mut self, context_index: u32) -> Result<()> {
        let id = self.unit.declare(self.b.module, self.graph.function, self.b.span)?;
        let record = self.unit.async_pointer(self.b.module, id).into();
        let [size, align, index] =
            [ASYNC_HEADER_SIZE, CONTEXT_ALIGN as i128, context_index.into()].map(|n| self.b.int(Type::I32, n));
        let token = self.b.call_symbol("llvm.coro.id.async", Type::TOKEN, &[size, align, index, record]);
        let handle = self.b.call_symbol("llvm.coro.begin", Type::PTR, &[token.into(), Const::NULL.into()]);
        self.exit.task = Some((Value::Param(context_index), self.b.named(handle, "frame")));
        Ok(())
    }

    fn context(&self) -> Result<Value> {
        self.exit
            .task
            .map(|(context, _)| context)
            .ok_or_else(|| self.malformed("only an `@async` function can suspend"))
    }

    fn resume_point(&mut self) -> Value {
        let resume = self.b.call_symbol("llvm.coro.async.resume", Type::PTR, &[]);
        self.b.named(resume, "resume")
    }

    pub fn call_variadic(&mut self, symbol: &str, result: Type, fixed: usize, args: &[Value]) -> Value {
        let params = args[..fixed].iter().map(|&arg| self.b.type_of(arg)).collect();
        let ty = self.b.module.types.intern(TypeKind::Function { result, params, is_variadic: true });
        let id = symbols::declare(self.b.module, symbol, ty, CallConv::C, AttrList::EMPTY, Span::default());
        self.b.call(id, args).into()
    }

    /// A function that tail-calls its first argument, of type `ty`, with the others.
    fn tail_caller(&mut self, ty: Type, attrs: AttrList) -> Value {
        let module = &mut *self.b.module;
        let callers = &mut self.unit.tail_callers;
        let symbol = format!("__swift_tail_call.{}", callers.len());
        let id = *callers.entry((ty, attrs)).or_insert_with(|| {
            let params = [&[Type::PTR], module.types.signature(ty).params].concat();
            let own = module.types.function(Type::VOID, &params);
            symbols::helper(module, &symbol, CallConv::SWIFT_TAIL, own, |b, params| {
                let call = b.call_indirect(params[0], ty, CallConv::SWIFT_TAIL, attrs, &params[1..]);
                if let Some(call) = b.body[call].call_mut() {
                    call.tail = TailKind::MustTail;
                }
                b.ret(None);
            })
        });
        module.address_of(id).into()
    }

    /// The tail caller, the callee and the arguments for a runtime function. `first` are its first parameter's attributes.
    fn runtime_tail_call(&mut self, symbol: &str, first: &[&str], args: &[Value]) -> Vec<Value> {
        let params: Vec<Type> = args.iter().map(|&arg| self.b.type_of(arg)).collect();
        let module = &mut *self.b.module;
        let ty = module.types.function(Type::VOID, &params);
        let context = module.flag_attrs(first);
        let attrs = module.attrs.list(ir::Signature { params: vec![context], ..ir::Signature::EMPTY });
        let id = symbols::declare(module, symbol, ty, CallConv::SWIFT_TAIL, attrs, Span::default());
        let callee = module.address_of(id).into();
        [&[self.tail_caller(ty, attrs), callee], args].concat()
    }

    /// Returns what the resumption receives, which has the types `received`.
    fn suspend(
        &mut self,
        resume: Value,
        with: ResumedWith,
        received: &[Type],
        error_index: usize,
        call: &[Value],
    ) -> Value {
        let (symbol, project): (_, fn(&mut Builder<'_>, Value) -> Value) = match with {
            ResumedWith::Child => ("__swift_async_resume_project_context", |b, child| b.load(Type::PTR, child)),
            ResumedWith::Own => ("__swift_async_resume_get_context", |_, own| own),
        };
        let ty = self.b.module.types.function(Type::PTR, &[Type::PTR]);
        let projection = symbols::helper(self.b.module, symbol, CallConv::C, ty, |b, params| {
            let context = project(b, params[0]);
            b.ret(Some(context));
        });
        // The low byte is the position of the context among what is received; the next, that of the error.
        let positions = self.b.int(Type::I32, (error_index as i128) << 8);
        let args = [&[positions, resume, self.b.module.address_of(projection).into()], call].concat();
        let mangled: String = received.iter().map(|&ty| self.mangle(ty)).collect();
        let result = self.b.module.types.structure(received);
        self.call_variadic(&format!("llvm.coro.suspend.async.sl_{mangled}s"), result, 3, &args)
    }

    /// `record` is the callee's `…Tu`, and its new context goes into `args` at `context_index`.
    pub fn await_call(
        &mut self,
        abi: &Abi,
        record: Value,
        direct: Option<GlobalId>,
        mut args: Vec<Value>,
        context_index: usize,
    ) -> Result<Outcome> {
        let parent = self.context()?;
        let callee = match direct {
            Some(id) => self.b.module.address_of(id).into(),
            None => {
                let distance = self.b.load(Type::I32, record);
                let distance = self.b.cast(CastOp::SExt, distance, Type::I64);
                self.b.op(Op::Gep { source: Type::I8 }, Type::PTR, &[record, distance])
            }
        };
        let size = self.offset(record, 4);
        let size = self.b.load(Type::I32, size);
        let size = self.b.resize(size, Type::I64);
        let child = self.call_runtime("swift_task_alloc", CallConv::SWIFT, Type::PTR, &[size]);
        self.name(child, "callee.context");
        let resume = self.resume_point();
        self.store_pointer(parent, child, CONTEXT_PARENT);
        self.store_pointer(resume, child, CONTEXT_RESUME);
        args.insert(context_index, child);

        let (received, _) = abi.resumption(self.b.module);
        let call = [&[self.tail_caller(abi.ty, abi.attrs), callee], &args[..]].concat();
        let results =
            self.suspend(resume, ResumedWith::Child, &received, if abi.throws { received.len() - 1 } else { 0 }, &call);
        let mut registers: Vec<Value> = (1..received.len()).map(|index| self.b.extract_value(results, index)).collect();
        self.call_runtime("swift_task_dealloc", CallConv::SWIFT, Type::VOID, &[child]);
        Ok(Outcome { error: registers.pop_if(|_| abi.throws), registers })
    }

    pub fn resume_caller(&mut self, (context, handle): (Value, Value), results: &[Value]) {
        let (types, attrs) = self.abi.resumption(self.b.module);
        let ty = self.b.module.types.function(Type::VOID, &types);
        let tail_caller = self.tail_caller(ty, attrs);
        let caller = self.load_pointer(context, CONTEXT_RESUME);
        let args = [&[handle, Const::FALSE.into(), tail_caller, caller, context], results].concat();
        self.call_variadic("llvm.coro.end.async", Type::VOID, 2, &args);
        self.b.terminate(Op::Unreachable, &[], &[]);
    }

    pub fn hop_to_executor(&mut self, inst: &InstData) -> Result<()> {
        let operand = self.operand(inst, 0)?;
        if !self.type_of(operand)?.text().contains("Builtin.Executor") {
            return Err(self.unsupported("`hop_to_executor` to an actor rather than a `Builtin.Executor`"));
        }
        let layout = self.layout(&SilType::new("Builtin.Executor"))?;
        let executor = self.scalars_as(operand, &layout)?;
        let context = self.context()?;
        let resume = self.resume_point();
        let call =
            self.runtime_tail_call("swift_task_switch", &["swiftasync"], &[context, resume, executor[0], executor[1]]);
        self.suspend(resume, ResumedWith::Own, &[Type::PTR], 0, &call);
        Ok(())
    }

    pub fn get_continuation(&mut self, inst: &InstData) -> Result<Value> {
        let value = self.result(inst)?;
        let parent = self.context()?;
        let awaits =
            self.graph.uses(value).iter().filter(|at| self.function()[at.user].is("await_async_continuation")).count();
        let result = match inst.types().next() {
            Some(ty) if inst.operands.is_empty() => {
                let layout = self.layout(ty)?;
                let slot = self.stack_slot(&layout);
                self.name(slot, "continuation.result")
            }
            _ => self.pointer(inst, 0)?,
        };
        let storage = self.b.module.types.array(CONTINUATION_SIZE, Type::I8);
        let context = self.alloca(storage, CONTEXT_ALIGN, Flags::empty());
        self.name(context, "continuation.context");
        let resume = (awaits == 1).then(|| self.resume_point());
        self.store_pointer(parent, context, CONTEXT_PARENT);
        self.store_pointer(resume.unwrap_or(Const::NULL.into()), context, CONTEXT_RESUME);
        self.store_pointer(result, context, CONTINUATION_RESULT);
        self.continuations.insert(value, Continuation { context, result, resume });
        let flags = self.b.int(Type::I64, if inst.has_flag("throws") { CONTINUATION_CAN_THROW } else { 0 });
        Ok(self.call_runtime("swift_continuation_init", CallConv::SWIFT, Type::PTR, &[context, flags]))
    }

    pub fn await_continuation(&mut self, inst: &InstData) -> Result<()> {
        let taken = self.continuations.get(&self.operand(inst, 0)?).copied().zip(inst.targets.first());
        let missing = || self.malformed("this needs the result of a `get_async_continuation`, and a block to resume");
        let (Continuation { context, result, resume }, &resumed) = taken.ok_or_else(missing)?;
        let task = self.pointer(inst, 0)?;
        // The runtime copied the resume function into the task, but calls neither copy before we have awaited.
        let resume = resume.unwrap_or_else(|| {
            let resume = self.resume_point();
            self.store_pointer(resume, context, CONTEXT_RESUME);
            self.store_pointer(resume, task, TASK_RESUME);
            resume
        });
        let call = self.runtime_tail_call("swift_continuation_await", &[], &[context]);
        self.suspend(resume, ResumedWith::Child, &[Type::PTR], 0, &call);
        let normal = self.edge(resumed, |this| {
            let layout = this.layout_of(this.function()[resumed].arguments[0])?;
            Ok(vec![this.load(result, &layout)])
        })?;
        if let Some(&handler) = inst.targets.get(1) {
            let error = self.load_pointer(context, CONTINUATION_ERROR);
            return self.branch_on_error(error, handler, normal);
        }
        self.b.jump(normal);
        Ok(())
    }

    /// The builtins that resume a continuation with a value, through the runtime function `symbol`.
    pub fn resume_returning(&mut self, inst: &InstData, symbol: &str) -> Result<()> {
        let task = self.pointer(inst, 0)?;
        let value = self.operand(inst, 1)?;
        let layout = self.object_layout(value)?;
        let mut values = self.scalars(value)?;
        if self.function()[value].is_address() {
            values = self.load(values[0], &layout);
        }
        let context = self.load_pointer(task, TASK_RESUME_CONTEXT);
        let result = self.load_pointer(context, CONTINUATION_RESULT);
        self.store(&values, result, &layout);
        self.call_runtime(symbol, CallConv::SWIFT, Type::VOID, &[task]);
        Ok(())
    }
}
