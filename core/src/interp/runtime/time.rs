//! Clocks. They start at zero, and a step takes a nanosecond, so that every run is the same. Sleeping takes no steps.

use super::{Entry, void};
use crate::interp::{Flow, Machine};

const SECOND: u64 = 1_000_000_000;
const MICROSECOND: u64 = 1000;

pub const FUNCTIONS: &[Entry] = &[
    ("_ZNSt6chrono3_V212steady_clock3nowEv _ZNSt6chrono3_V212system_clock3nowEv", |m, _| Ok(now(m))),
    ("clock", |m, _| Ok(m.steps / MICROSECOND)),
    ("time", |m, a| {
        let seconds = now(m) / SECOND;
        if a[0] != 0 {
            m.memory.set(a[0], 0, seconds)?;
        }
        Ok(seconds)
    }),
    ("clock_gettime", |m, a| store_time(m, a[1], 1)),
    ("gettimeofday", |m, a| store_time(m, a[0], MICROSECOND)),
    ("sleep", |m, a| sleep(m, a[0].saturating_mul(SECOND))),
    ("usleep", |m, a| sleep(m, a[0].saturating_mul(MICROSECOND))),
    ("nanosleep", |m, a| sleep(m, read_time(m, a[0])?)),
];

fn now(machine: &Machine<'_>) -> u64 {
    machine.steps.saturating_add(machine.runtime.slept)
}

/// As seconds, and then the rest in a smaller unit.
fn store_time(machine: &mut Machine<'_>, address: u64, unit: u64) -> Flow<u64> {
    let now = now(machine);
    machine.memory.set(address, 0, now / SECOND)?;
    void(machine.memory.set(address, 8, now % SECOND / unit))
}

fn sleep(machine: &mut Machine<'_>, nanoseconds: u64) -> Flow<u64> {
    machine.runtime.slept = machine.runtime.slept.saturating_add(nanoseconds);
    Ok(0)
}

pub fn sleep_until(machine: &mut Machine<'_>, deadline: u64) {
    machine.runtime.slept = machine.runtime.slept.max(deadline.saturating_sub(machine.steps));
}

/// A time before the clocks started counts as their start.
pub fn nanoseconds(seconds: u64, rest: u64) -> u64 {
    let [seconds, rest] = [seconds, rest].map(|signed| (signed as i64).max(0) as u64);
    seconds.saturating_mul(SECOND).saturating_add(rest)
}

/// From a `timespec`.
pub fn read_time(machine: &Machine<'_>, address: u64) -> Flow<u64> {
    Ok(nanoseconds(machine.memory.get(address, 0)?, machine.memory.get(address, 8)?))
}
