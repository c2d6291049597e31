//! Waiting for another thread, of which there is none: a wait with a deadline times out, and any other is a deadlock.

use super::time::{nanoseconds, read_time, sleep_until};
use super::{Entry, void};
use crate::interp::{Flow, Machine, fault};

pub const TIMED_OUT: u64 = 110;
const TRY_AGAIN: u64 = 11;

/// In a future's `_Result_base`: an `exception_ptr`.
const ERROR: u64 = 8;

pub const FUNCTIONS: &[Entry] = &[
    (
        "pthread_cond_init pthread_cond_destroy pthread_cond_signal pthread_cond_broadcast \
         _ZNSt18condition_variableC* _ZNSt18condition_variableD* _ZNSt18condition_variable10notify_* \
         _ZNSt28__atomic_futex_unsigned_base19_M_futex_notify_allEPj",
        |_, _| Ok(0),
    ),
    ("pthread_cond_wait _ZNSt18condition_variable4waitERSt11unique_lockISt5mutexE", |_, _| for_ever()),
    ("pthread_cond_timedwait", |m, a| time_out(m, a[2])),
    ("pthread_cond_clockwait", |m, a| time_out(m, a[3])),
    // After the object come the word, its expected value, whether there is a deadline, and the deadline.
    (
        "_ZNSt28__atomic_futex_unsigned_base19_M_futex_wait_until* \
         _ZNSt28__atomic_futex_unsigned_base26_M_futex_wait_until_steady*",
        |m, a| {
            if m.memory.get_int(a[1], 0)? != a[2] {
                return Ok(true.into());
            }
            if a[3] == 0 {
                return for_ever();
            }
            sleep_until(m, nanoseconds(a[4], a[5]));
            Ok(false.into())
        },
    ),
    ("syscall", futex),
    ("_ZNSt13__future_base12_Result_baseC*", |m, a| void(m.memory.set(a[0], ERROR, 0))),
    ("_ZNSt13__future_base12_Result_baseD2Ev", |m, a| m.release_exception(m.memory.get(a[0], ERROR)?)),
];

fn for_ever() -> Flow<u64> {
    fault("deadlock: waiting for another thread, and there is none")
}

/// The deadline is the address of a `timespec`.
pub fn time_out(machine: &mut Machine<'_>, deadline: u64) -> Flow<u64> {
    sleep_until(machine, read_time(machine, deadline)?);
    Ok(TIMED_OUT)
}

/// The one system call that the headers make, for latches, semaphores and `atomic::wait`.
fn futex(machine: &mut Machine<'_>, args: &[u64]) -> Flow<u64> {
    const ON_AARCH64: u64 = 98;
    const ON_X86_64: u64 = 202;
    const WAIT: u64 = 0;
    const WAKE: u64 = 1;
    const WAIT_UNTIL: u64 = 9;
    const OPERATION: u64 = 0x7F;
    let number = if machine.program.module.target().is_x86_64() { ON_X86_64 } else { ON_AARCH64 };
    let word = args[1];
    let expected = args[3];
    let deadline = args[4];
    let error = match args[2] & OPERATION {
        _ if args[0] != number => return fault("unsupported: a system call"),
        WAKE => return Ok(0),
        WAIT | WAIT_UNTIL if machine.memory.get_int(word, 0)? != expected => TRY_AGAIN,
        WAIT | WAIT_UNTIL if deadline == 0 => return for_ever(),
        WAIT_UNTIL => time_out(machine, deadline)?,
        _ => return fault("unsupported: this operation on a futex"),
    };
    machine.memory.set_int(machine.image.library.errno, 0, error).map(|()| u64::MAX)
}
