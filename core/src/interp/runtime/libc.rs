//! Allocation, exit, guards, and the rest of libc that is not text.

use super::{Entry, void};
use crate::interp::memory::{LARGEST_ALLOCATION, offset_of};
use crate::interp::unwind::selector_of;
use crate::interp::{Flow, Machine, Stop, fault};
use crate::prelude::*;

/// Does nothing, and says that it succeeded.
pub const NOTHING: &str = "fflush";

/// Every allocation is aligned beyond anything that a program can ask for.
pub const FUNCTIONS: &[Entry] = &[
    (
        "fflush setvbuf setbuf __cxa_guard_abort sched_yield \
         _ZNSaIcEC* _ZNSaIcED* _ZNSt8ios_base4Init* _ZNSt8ios_base15sync_with_stdioEb _ZSt21ios_base_library_initv \
         _ZNSt19_Sp_make_shared_tag5_S_eqERKSt9type_info",
        |_, _| Ok(0),
    ),
    ("malloc _ZnwmRKSt9nothrow_t _ZnamRKSt9nothrow_t _ZnwmSt11align_val_tRKSt9nothrow_t", |m, a| try_allocate(m, a[0])),
    ("_Znw* _Zna*", |m, a| match try_allocate(m, a[0])? {
        0 => m.throw_standard("St9bad_alloc", None),
        address => Ok(address),
    }),
    ("aligned_alloc memalign", |m, a| try_allocate(m, a[1])),
    ("posix_memalign", |m, a| m.allocate(a[2]).and_then(|address| void(m.memory.set(a[0], 0, address)))),
    ("calloc", |m, a| match a[0].saturating_mul(a[1]) {
        size if is_absurd(size) => Ok(0),
        size => m.allocate_zeroed(size),
    }),
    ("realloc", |m, a| {
        if a[0] != 0 && a[1] == 0 {
            return void(m.free(a[0]));
        }
        let new = try_allocate(m, a[1])?;
        if new != 0 {
            m.memory.copy(new, a[0], usable_size(m, a[0]).min(a[1]))?;
            m.free(a[0])?;
        }
        Ok(new)
    }),
    ("malloc_usable_size malloc_size", |m, a| Ok(usable_size(m, a[0]))),
    ("free _ZdlPv* _ZdaPv*", |m, a| void(m.free(a[0]))),
    ("exit", |_, a| Err(Stop::Exit(a[0] as i32))),
    ("_exit _Exit quick_exit", |m, a| {
        m.agenda.at_exit.clear();
        m.agenda.at_thread_exit.clear();
        Err(Stop::Exit(a[0] as i32))
    }),
    ("abort", |_, _| fault("the program called `abort`")),
    ("__assert_fail", |m, a| fault(format!("assertion failed: {}", m.text(a[0])))),
    ("_ZSt21__glibcxx_assert_failPKciS0_S0_", |m, a| fault(format!("assertion failed: {}", m.text(a[3])))),
    ("__cxa_pure_virtual __cxa_deleted_virtual", |_, _| fault("call of a pure virtual or deleted function")),
    ("atexit __cxa_atexit", |m, a| {
        m.agenda.at_exit.push((a[0], a[1]));
        void(m.memory.charge(16))
    }),
    ("__cxa_thread_atexit _tlv_atexit", |m, a| {
        m.agenda.at_thread_exit.push((a[0], a[1]));
        void(m.memory.charge(16))
    }),
    ("__cxa_guard_acquire", |m, a| Ok((m.memory.load(a[0], 1)? == 0).into())),
    ("__cxa_guard_release", |m, a| void(m.memory.store(a[0], 1, 1))),
    ("__errno_location __error", |m, _| Ok(m.image.library.errno)),
    ("abs", |_, a| Ok((a[0] as i32).unsigned_abs().into())),
    ("labs llabs", |_, a| Ok((a[0] as i64).unsigned_abs())),
    ("frexp", |m, a| {
        let (fraction, exponent) = libm::frexp(f64::from_bits(a[0]));
        m.memory.store(a[1], 4, exponent as u64).map(|()| fraction.to_bits())
    }),
    ("nextafter", |_, a| Ok(libm::nextafter(f64::from_bits(a[0]), f64::from_bits(a[1])).to_bits())),
    ("nextafterf", |_, a| {
        Ok(libm::nextafterf(f32::from_bits(a[0] as u32), f32::from_bits(a[1] as u32)).to_bits().into())
    }),
    ("modf", |m, a| {
        let (fraction, whole) = libm::modf(f64::from_bits(a[0]));
        m.memory.set(a[1], 0, whole.to_bits()).map(|()| fraction.to_bits())
    }),
    ("srand srandom", |m, a| {
        seed(m, a[0] as u32);
        Ok(0)
    }),
    ("rand random", |m, _| {
        if m.runtime.random.is_empty() {
            seed(m, 1);
        }
        Ok(next_random(m).into())
    }),
    ("llvm.eh.typeid.for", |_, a| Ok(selector_of(a[0]))),
    ("llvm.load.relative", |m, a| {
        let distance = m.memory.get_int(a[0], a[1] as i32 as u64)?;
        Ok(a[0].wrapping_add(distance as i32 as u64))
    }),
    ("llvm.stacksave", |m, _| Ok((m.slots.len() - m.top().first_slot) as u64)),
    ("llvm.stackrestore", |m, a| {
        // An unsplit coroutine's slots change hands at each suspend, and are all kept until it ends.
        if m.top().turn.is_none() {
            m.release_slots(m.top().first_slot.saturating_add(a[0] as usize));
        }
        Ok(0)
    }),
];

/// A size that no machine has gives null, as it would anywhere. One that is only beyond our limits is an error.
fn try_allocate(machine: &mut Machine<'_>, size: u64) -> Flow<u64> {
    if is_absurd(size) { Ok(0) } else { machine.allocate(size) }
}

fn is_absurd(size: u64) -> bool {
    size > LARGEST_ALLOCATION << 12
}

fn usable_size(machine: &Machine<'_>, address: u64) -> u64 {
    machine.memory.allocation(address).map_or(0, |found| u64::from(found.size).saturating_sub(offset_of(address)))
}

/// glibc's sequence: each number is the sum of those 31 and 3 before it.
fn seed(machine: &mut Machine<'_>, seed: u32) {
    let next = |&word: &u32| Some((i64::from(word as i32) * 16807).rem_euclid(i32::MAX.into()) as u32);
    machine.runtime.random = core::iter::successors(Some(seed.max(1)), next).take(31).collect();
    machine.runtime.random.rotate_left(3);
    for _ in 0..310 {
        next_random(machine);
    }
}

fn next_random(machine: &mut Machine<'_>) -> u32 {
    let history = &mut machine.runtime.random;
    let sum = history[0].wrapping_add(history[28]);
    history.pop_front();
    history.push_back(sum);
    sum >> 1
}
