//! Enough of Swift's runtime for lowered SIL: reference counts, task allocation, and continuations on one executor.

use super::{Entry, void};
use crate::interp::calls::Then;
use crate::interp::memory::Region;
use crate::interp::{Flow, Machine, Stop, fault};
use crate::prelude::*;

/// What an async function that is run by itself returns to.
pub const ASYNC_RETURN: &str = "coroscope.async.return";

const REFERENCES: u64 = 8;

/// Offsets in a continuation's context, and in its task.
const RESUME: u64 = 8;
const STATE: u64 = 24;
const ERROR: u64 = 32;
const TASK_RESUME: u64 = 56;
const TASK_CONTEXT: u64 = 64;
const TASK_SIZE: u64 = 72;

/// A continuation's states. The task's address is kept in the flags' place.
const TASK: u64 = 16;
const PENDING: u64 = 0;
const AWAITED: u64 = 1;
const RESUMED: u64 = 2;

pub const FUNCTIONS: &[Entry] = &[
    (ASYNC_RETURN, |m, a| {
        m.agenda.result = Some((a[1] as i64).to_string());
        Ok(0)
    }),
    ("llvm.swift.async.context.addr", |m, _| Ok(m.image.library.async_context)),
    ("swift_task_alloc swift_slowAlloc", |m, a| m.allocate(a[0])),
    ("swift_task_dealloc swift_slowDealloc swift_deallocObject swift_deallocClassInstance", |m, a| void(m.free(a[0]))),
    ("swift_beginAccess swift_endAccess swift_willThrow", |_, _| Ok(0)),
    ("swift_allocObject", |m, a| {
        let object = m.allocate(a[1])?;
        m.memory.set(object, 0, a[0])?;
        m.memory.set(object, REFERENCES, 1).map(|()| object)
    }),
    ("swift_retain swift_errorRetain swift_bridgeObjectRetain", |m, a| m.count_references(a[0], 1).map(|_| a[0])),
    ("swift_release swift_errorRelease swift_bridgeObjectRelease", |m, a| {
        match m.count_references(a[0], u64::MAX)? {
            Some(0) => m.destroy_object(a[0]),
            _ => Ok(0),
        }
    }),
    ("swift_isUniquelyReferenced_nonNull_native", |m, a| Ok((m.count_references(a[0], 0)? == Some(1)).into())),
    ("swift_task_switch", |_, a| Err(Stop::Call { function: a[1], argument: a[0], then: Then::Nothing })),
    ("swift_continuation_init", |m, a| {
        let task = m.allocate_zeroed(TASK_SIZE)?;
        m.memory.set(task, TASK_RESUME, m.memory.get(a[0], RESUME)?)?;
        m.memory.set(task, TASK_CONTEXT, a[0])?;
        let fields = [(TASK, task), (STATE, PENDING), (ERROR, 0)];
        fields.into_iter().try_for_each(|(offset, value)| m.memory.set(a[0], offset, value)).map(|()| task)
    }),
    ("swift_continuation_await", |m, a| m.advance_continuation(a[0], AWAITED)),
    ("swift_continuation_resume swift_continuation_throwingResume", |m, a| {
        m.advance_continuation(m.memory.get(a[0], TASK_CONTEXT)?, RESUMED)
    }),
    ("swift_continuation_throwingResumeWithError", |m, a| {
        let context = m.memory.get(a[0], TASK_CONTEXT)?;
        m.memory.set(context, ERROR, a[1])?;
        m.advance_continuation(context, RESUMED)
    }),
];

impl Machine<'_> {
    /// Gives the new count. Only objects on the heap have one.
    fn count_references(&mut self, object: u64, change: u64) -> Flow<Option<u64>> {
        if self.memory.allocation(object).is_none_or(|found| found.region != Region::Heap) {
            return Ok(None);
        }
        let count = self.memory.get(object, REFERENCES)?.wrapping_add(change);
        self.memory.set(object, REFERENCES, count).map(|()| Some(count))
    }

    /// A type's destructor lies two words before its metadata.
    fn destroy_object(&mut self, object: u64) -> Flow<u64> {
        match self.memory.get(object, 0)? {
            0 => void(self.free(object)),
            metadata => {
                let function = self.memory.get(metadata.wrapping_sub(16), 0)?;
                Err(Stop::Call { function, argument: object, then: Then::Nothing })
            }
        }
    }

    /// Its task is ready once it has been both awaited and resumed, in either order.
    fn advance_continuation(&mut self, context: u64, event: u64) -> Flow<u64> {
        match self.memory.get(context, STATE)? {
            PENDING => void(self.memory.set(context, STATE, event)),
            state if state == event => fault("a continuation is resumed twice"),
            _ => {
                self.free(self.memory.get(context, TASK)?)?;
                self.agenda.jobs.push_back((self.memory.get(context, RESUME)?, context));
                Ok(0)
            }
        }
    }
}
