//! A `std::string` in the program's memory, for the library functions that take or fill one.

use crate::interp::{Flow, Machine};
use crate::prelude::*;

const DATA: u64 = 0;
const LENGTH: u64 = 8;

/// A short string's characters are here, and a long one's capacity.
const INSIDE: u64 = 16;
const INSIDE_CAPACITY: u64 = 15;

#[derive(Clone, Copy)]
pub struct CppString(pub u64);

impl CppString {
    pub fn construct(self, machine: &mut Machine<'_>, text: &[u8]) -> Flow<u64> {
        machine.memory.set(self.0, DATA, self.inside())?;
        self.assign(machine, text).map(|()| self.0)
    }

    pub fn destroy(self, machine: &mut Machine<'_>) -> Flow {
        let data = self.data(machine)?;
        if data == self.inside() { Ok(()) } else { machine.free(data) }
    }

    fn inside(self) -> u64 {
        self.0.wrapping_add(INSIDE)
    }

    pub fn data(self, machine: &Machine<'_>) -> Flow<u64> {
        machine.memory.get(self.0, DATA)
    }

    pub fn length(self, machine: &Machine<'_>) -> Flow<u64> {
        machine.memory.get(self.0, LENGTH)
    }

    pub fn capacity(self, machine: &Machine<'_>) -> Flow<u64> {
        if self.data(machine)? == self.inside() { Ok(INSIDE_CAPACITY) } else { machine.memory.get(self.0, INSIDE) }
    }

    pub fn text(self, machine: &Machine<'_>) -> Flow<Vec<u8>> {
        machine.bytes(self.data(machine)?, self.length(machine)?)
    }

    pub fn assign(self, machine: &mut Machine<'_>, text: &[u8]) -> Flow {
        self.assign_with_room(machine, text, text.len() as u64)
    }

    pub fn assign_with_room(self, machine: &mut Machine<'_>, text: &[u8], room: u64) -> Flow {
        if room > self.capacity(machine)? {
            let data = machine.allocate(room.saturating_add(1))?;
            self.destroy(machine)?;
            machine.memory.set(self.0, DATA, data)?;
            machine.memory.set(self.0, INSIDE, room)?;
        }
        machine.memory.put(self.data(machine)?, &[text, b"\0"].concat())?;
        machine.memory.set(self.0, LENGTH, text.len() as u64)
    }

    /// Its text, which it is left without, as when it is moved from.
    pub fn take(self, machine: &mut Machine<'_>) -> Flow<Vec<u8>> {
        let text = self.text(machine)?;
        self.assign(machine, b"").map(|()| text)
    }
}
