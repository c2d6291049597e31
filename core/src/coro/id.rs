//! Reads a `coro.id*`: which ABI the coroutine has, and what that ABI is told.

use super::allocator::Allocator;
use super::shape::{AsyncContext, DynamicBuffer, Lowering, Retcon, record_fields};
use crate::analysis::strip_casts;
use crate::ir::operand::{coro_id, coro_id_async, coro_id_dynamic, coro_id_retcon};
use crate::ir::{Body, FunctionType, GlobalId, Inst, InstData, Intrinsic, Module, Op, Type, Value};
use crate::prelude::*;
use crate::source::{Diagnostic, Result};

pub fn lowering(module: &Module, body: &Body, id: Inst) -> Result<Lowering> {
    let reader = Reader { module, body, id: &body[id] };
    Ok(match module.intrinsic(reader.id) {
        Some(Intrinsic::CoroId) => Lowering::Switch { promise: reader.promise()? },
        Some(Intrinsic::CoroIdAsync) => Lowering::Async(reader.async_context()?),
        Some(Intrinsic::CoroIdRetcon) => Lowering::Retcon(Retcon { is_once: false, ..reader.retcon_once()? }),
        Some(Intrinsic::CoroIdRetconOnce) => Lowering::Retcon(reader.retcon_once()?),
        Some(Intrinsic::CoroIdRetconOnceDynamic) => Lowering::Retcon(reader.retcon_once_dynamic()?),
        _ => unreachable!("it is no coro.id"),
    })
}

struct Reader<'a> {
    module: &'a Module,
    body: &'a Body,
    id: &'a InstData,
}

impl Reader<'_> {
    fn promise(&self) -> Result<Option<Inst>> {
        match self.pointer(coro_id::PROMISE) {
            Value::Const(_) => Ok(None),
            Value::Inst(promise) if matches!(self.body[promise].op, Op::Alloca { .. }) => Ok(Some(promise)),
            _ => Err(self.wrong(coro_id::PROMISE, "the promise's alloca, or null")),
        }
    }

    fn async_context(&self) -> Result<AsyncContext> {
        let parameter = self.number(coro_id_async::CONTEXT)?;
        let declared = usize::try_from(parameter).ok().and_then(|index| self.body.params.get(index));
        if declared.is_none_or(|declared| declared.ty != Type::PTR) {
            return Err(self.wrong(coro_id_async::CONTEXT, "the index of the context parameter"));
        }
        Ok(AsyncContext {
            parameter: parameter as u32,
            record: self.record(coro_id_async::RECORD)?,
            header_size: self.number(coro_id_async::HEADER_SIZE)?,
            align: self.alignment(coro_id_async::ALIGN)?,
        })
    }

    fn retcon_once(&self) -> Result<Retcon> {
        let takes_buffer = |signature: FunctionType<'_>| signature.params.first() == Some(&Type::PTR);
        let prototype = "a function whose first parameter is the buffer";
        Ok(Retcon {
            is_once: true,
            capacity: self.number(coro_id_retcon::CAPACITY)?,
            align: self.alignment(coro_id_retcon::ALIGN)?,
            buffer: self.pointer(coro_id_retcon::BUFFER),
            prototype: self.function(coro_id_retcon::PROTOTYPE, prototype, takes_buffer)?,
            allocator: self.allocator(coro_id_retcon::ALLOCATE, 0, coro_id_retcon::TYPE_ID)?,
            dynamic: None,
        })
    }

    fn retcon_once_dynamic(&self) -> Result<Retcon> {
        // Before the size, its allocators may take the context and the policy.
        const MOST_POINTERS: usize = 2;
        let release_frame = self.optional(coro_id_dynamic::ALLOCATE_FRAME + 1);
        let has_second_pair = release_frame.is_some_and(|release| self.module.as_global(release).is_some());
        let last_pair = if has_second_pair { coro_id_dynamic::ALLOCATE_FRAME } else { coro_id_dynamic::ALLOCATE };
        let type_id = last_pair + 2;

        let takes_both = |signature: FunctionType<'_>| signature.params == [Type::PTR, Type::PTR];
        let prototype = "a function of the buffer and the allocator";
        Ok(Retcon {
            is_once: true,
            capacity: 0,
            align: self.alignment(coro_id_dynamic::ALIGN)?,
            buffer: self.pointer(coro_id_dynamic::BUFFER),
            prototype: self.function(coro_id_dynamic::PROTOTYPE, prototype, takes_both)?,
            allocator: self.allocator(coro_id_dynamic::ALLOCATE, MOST_POINTERS, type_id)?,
            dynamic: Some(DynamicBuffer {
                record: self.record(coro_id_dynamic::RECORD)?,
                frame_allocator: self.allocator(last_pair, MOST_POINTERS, type_id)?,
                policy: self.id.args[coro_id_dynamic::POLICY],
            }),
        })
    }

    /// The pair of functions that starts at `operand`. Each may take `most_pointers` pointers before all else.
    fn allocator(&self, operand: usize, most_pointers: usize, type_id_operand: usize) -> Result<Allocator> {
        let type_id = self.optional(type_id_operand).and_then(|type_id| self.module.as_uint(type_id));
        let allocates = |signature: FunctionType<'_>| {
            let pointers = signature.params.iter().take_while(|&&param| param == Type::PTR).count();
            let numbers = &signature.params[pointers..];
            signature.result == Type::PTR
                && pointers <= most_pointers
                && (numbers.len() == 1 || numbers.len() == 2 && type_id.is_some())
                && numbers.iter().all(|&number| self.module.types.int_bits(number).is_some())
        };
        let releases = |signature: FunctionType<'_>| {
            (1..=1 + most_pointers).contains(&signature.params.len())
                && signature.params.iter().all(|&param| param == Type::PTR)
        };
        Ok(Allocator {
            allocate: self.function(operand, "a function from a size to a pointer", allocates)?,
            release: self.function(operand + 1, "a function that takes a pointer", releases)?,
            type_id,
        })
    }

    fn function(&self, operand: usize, what: &str, fits: impl Fn(FunctionType<'_>) -> bool) -> Result<GlobalId> {
        let module = self.module;
        if let Some(callee) = module.as_global(self.id.args[operand])
            && module.globals[callee].function().is_some()
            && fits(module.types.signature(module.globals[callee].value_type))
        {
            return Ok(callee);
        }
        Err(self.wrong(operand, what))
    }

    fn record(&self, operand: usize) -> Result<GlobalId> {
        match self.module.as_global(self.id.args[operand]) {
            Some(record) if record_fields(self.module, record).is_some() => Ok(record),
            _ => Err(self.wrong(operand, "a global that holds a function pointer and a context size")),
        }
    }

    fn alignment(&self, operand: usize) -> Result<u64> {
        self.number(operand)?.checked_next_power_of_two().ok_or_else(|| self.wrong(operand, "an alignment"))
    }

    fn number(&self, operand: usize) -> Result<u64> {
        self.module.as_uint(self.id.args[operand]).ok_or_else(|| self.wrong(operand, "a constant"))
    }

    fn pointer(&self, operand: usize) -> Value {
        strip_casts(self.module, self.body, self.id.args[operand])
    }

    fn optional(&self, operand: usize) -> Option<Value> {
        (operand <= self.id.call_args().len()).then(|| self.id.args[operand])
    }

    fn wrong(&self, operand: usize, what: &str) -> Diagnostic {
        Diagnostic::error(self.id.span, format!("operand {operand} must be {what}"))
    }
}
