//! Locks, for the only thread there is. Waiting for another thread would be for ever, so it is a fault.

use super::waiting::time_out;
use super::{Entry, address_of, void};
use crate::interp::calls::Then;
use crate::interp::{Finding, Flow, Machine, Stop, fault};

/// Offsets in a mutex or a read-write lock. The first is zero in every C library's static initialiser.
const HOLDS: u64 = 8;
const KIND: u64 = 16;

/// As glibc numbers the kinds of mutex.
const RECURSIVE: u64 = 1;
const ERROR_CHECKING: u64 = 2;

/// In place of a count of readers.
const WRITER: u64 = u32::MAX as u64;

const NOT_PERMITTED: u64 = 1;
const BUSY: u64 = 16;
const WOULD_DEADLOCK: u64 = 35;

pub const FUNCTIONS: &[Entry] = &[
    ("pthread_self", |_, _| Ok(1)),
    ("pthread_mutexattr_init", |m, a| void(m.memory.set_int(a[0], 0, 0))),
    ("pthread_mutexattr_settype", |m, a| void(m.memory.set_int(a[0], 0, a[1]))),
    ("pthread_mutex_init", |m, a| {
        let kind = if a[1] == 0 { 0 } else { m.memory.get_int(a[1], 0)? };
        m.memory.set_int(a[0], HOLDS, 0)?;
        void(m.memory.set_int(a[0], KIND, kind))
    }),
    ("pthread_mutex_trylock", |m, a| Ok(if try_lock(m, a[0])? { 0 } else { BUSY })),
    ("pthread_mutex_lock", |m, a| match try_lock(m, a[0])? {
        true => Ok(0),
        false if m.memory.get_int(a[0], KIND)? == ERROR_CHECKING => Ok(WOULD_DEADLOCK),
        false => deadlock(m, a[0]),
    }),
    ("pthread_mutex_unlock", |m, a| match m.memory.get_int(a[0], KIND)? {
        RECURSIVE | ERROR_CHECKING if m.memory.get_int(a[0], HOLDS)? == 0 => Ok(NOT_PERMITTED),
        _ => unlock(m, a[0]),
    }),
    ("pthread_rwlock_init", |m, a| void(m.memory.set_int(a[0], HOLDS, 0))),
    ("pthread_rwlock_tryrdlock", |m, a| Ok(if try_reading(m, a[0])? { 0 } else { BUSY })),
    ("pthread_rwlock_trywrlock", |m, a| Ok(if try_writing(m, a[0])? { 0 } else { BUSY })),
    ("pthread_rwlock_rdlock", |m, a| if try_reading(m, a[0])? { Ok(0) } else { Ok(WOULD_DEADLOCK) }),
    ("pthread_rwlock_wrlock", |m, a| match m.memory.get_int(a[0], HOLDS)? {
        0 => hold(m, a[0], WRITER).map(|_| 0),
        WRITER => Ok(WOULD_DEADLOCK),
        _ => deadlock(m, a[0]),
    }),
    ("pthread_rwlock_unlock", |m, a| unlock(m, a[0])),
    ("pthread_mutex_timedlock", |m, a| lock_before(m, a[0], a[1], try_lock)),
    ("pthread_mutex_clocklock", |m, a| lock_before(m, a[0], a[2], try_lock)),
    ("pthread_rwlock_timedrdlock", |m, a| share_before(m, a[0], a[1], try_reading)),
    ("pthread_rwlock_clockrdlock", |m, a| share_before(m, a[0], a[2], try_reading)),
    ("pthread_rwlock_timedwrlock", |m, a| share_before(m, a[0], a[1], try_writing)),
    ("pthread_rwlock_clockwrlock", |m, a| share_before(m, a[0], a[2], try_writing)),
    ("pthread_mutex_destroy pthread_mutexattr_destroy pthread_rwlock_destroy", |_, _| Ok(0)),
    ("pthread_once", |m, a| once(m, a[0], a[1])),
    (ONCE_PROXY, |_, _| fault("unsupported: calling `__once_proxy` outside `std::call_once`")),
];

/// `std::call_once` hands this to `pthread_once`, and leaves what it is to call in a variable.
const ONCE_PROXY: &str = "__once_proxy";

/// The states of a `pthread_once_t`.
pub const NOT_CALLED: u64 = 0;
const CALLING: u64 = 1;
pub const CALLED: u64 = 2;

fn once(machine: &mut Machine<'_>, flag: u64, mut function: u64) -> Flow<u64> {
    match machine.memory.get_int(flag, 0)? {
        CALLED => return Ok(0),
        CALLING => return fault("deadlock: a function that is called once waits for itself"),
        _ => machine.memory.set_int(flag, 0, CALLING)?,
    }
    if Some(function) == address_of(ONCE_PROXY) {
        function = machine.memory.get(machine.image.library.find("_ZSt", "11__once_call"), 0)?;
    }
    Err(Stop::Call { function, argument: 0, then: Then::FinishOnce(flag) })
}

fn hold(machine: &mut Machine<'_>, lock: u64, holds: u64) -> Flow<bool> {
    let site = machine.site();
    machine.runtime.locked_at.insert(lock, site);
    machine.memory.set_int(lock, HOLDS, holds).map(|()| true)
}

fn try_lock(machine: &mut Machine<'_>, mutex: u64) -> Flow<bool> {
    let holds = machine.memory.get_int(mutex, HOLDS)?;
    let is_available = holds == 0 || machine.memory.get_int(mutex, KIND)? == RECURSIVE;
    if is_available { hold(machine, mutex, holds + 1) } else { Ok(false) }
}

fn try_reading(machine: &mut Machine<'_>, lock: u64) -> Flow<bool> {
    match machine.memory.get_int(lock, HOLDS)? {
        WRITER => Ok(false),
        readers => hold(machine, lock, readers + 1),
    }
}

fn try_writing(machine: &mut Machine<'_>, lock: u64) -> Flow<bool> {
    if machine.memory.get_int(lock, HOLDS)? == 0 { hold(machine, lock, WRITER) } else { Ok(false) }
}

type Attempt = fn(&mut Machine<'_>, u64) -> Flow<bool>;

fn lock_before(machine: &mut Machine<'_>, lock: u64, deadline: u64, attempt: Attempt) -> Flow<u64> {
    if attempt(machine, lock)? { Ok(0) } else { time_out(machine, deadline) }
}

/// A read-write lock knows its writer, and refuses it at once.
fn share_before(machine: &mut Machine<'_>, lock: u64, deadline: u64, attempt: Attempt) -> Flow<u64> {
    if machine.memory.get_int(lock, HOLDS)? == WRITER {
        return Ok(WOULD_DEADLOCK);
    }
    lock_before(machine, lock, deadline, attempt)
}

fn unlock(machine: &mut Machine<'_>, lock: u64) -> Flow<u64> {
    let left = match machine.memory.get_int(lock, HOLDS)? {
        0 => return fault("unlocking a mutex that is not locked"),
        WRITER => 0,
        holds => holds - 1,
    };
    if left == 0 {
        machine.runtime.locked_at.remove(&lock);
    }
    void(machine.memory.set_int(lock, HOLDS, left))
}

fn deadlock(machine: &Machine<'_>, lock: u64) -> Flow<u64> {
    let locked_at = machine.runtime.locked_at.get(&lock).copied().unwrap_or_default();
    let finding = Finding::new("deadlock: locking a mutex that this thread already holds");
    Err(finding.with_label(locked_at, "locked here").into())
}
