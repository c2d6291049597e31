//! `va_list`. Every variable argument is on the stack, so each target's list is just a pointer and some counts that
//! say its registers are used up.

use super::{Entry, void};
use crate::interp::{Flow, Machine};
use crate::ir::FloatKind;

pub const FUNCTIONS: &[Entry] = &[
    ("llvm.va_start", |m, a| {
        let style = m.list_style();
        let area = m.top().extra_arguments;
        m.memory.write(a[0], style.size)?.fill(0);
        m.memory.set(a[0], 0, style.first_word)?;
        void(m.memory.set(a[0], style.pointer_offset, area))
    }),
    ("llvm.va_copy", |m, a| void(m.memory.copy(a[0], a[1], m.list_style().size))),
];

struct ListStyle {
    size: u64,
    pointer_offset: u64,
    first_word: u64,
}

const POINTER: ListStyle = ListStyle { size: 8, pointer_offset: 0, first_word: 0 };
const AAPCS: ListStyle = ListStyle { size: 32, ..POINTER };
const X86_64: ListStyle = ListStyle { size: 24, pointer_offset: 8, first_word: 176 << 32 | 48 };

/// What is left of a call's variable arguments.
pub enum Arguments<'a> {
    Words(&'a [u64]),
    At(u64),
}

impl Arguments<'_> {
    pub fn word(&mut self, machine: &Machine<'_>) -> Flow<u64> {
        match self {
            Self::Words(words) => Ok(words.split_off_first().copied().unwrap_or(0)),
            Self::At(address) => machine.memory.get(*address, 0).inspect(|_| *address += 8),
        }
    }

    pub fn two_words(&mut self, machine: &Machine<'_>) -> Flow<u128> {
        if let Self::At(address) = self {
            *address = address.wrapping_add(*address & 8);
        }
        Ok(u128::from(self.word(machine)?) | u128::from(self.word(machine)?) << 64)
    }
}

impl Machine<'_> {
    /// The target's `long double`.
    pub(in crate::interp) fn long_double(&self) -> FloatKind {
        match self.program.module.target() {
            target if target.has("msvc") => FloatKind::Double,
            target if target.is_x86_64() && !target.has("android") => FloatKind::X86Fp80,
            target if target.is_apple() || target.is_windows() => FloatKind::Double,
            _ => FloatKind::Fp128,
        }
    }

    fn list_style(&self) -> ListStyle {
        match self.program.module.target() {
            target if target.is_windows() => POINTER,
            target if target.is_x86_64() => X86_64,
            target if target.is_aarch64() && !target.is_apple() => AAPCS,
            _ => POINTER,
        }
    }

    /// The arguments of a `va_list` that was passed to a function.
    pub(super) fn listed(&self, list: u64) -> Flow<Arguments<'static>> {
        let style = self.list_style();
        Ok(Arguments::At(if style.size == POINTER.size {
            list
        } else {
            self.memory.get(list, style.pointer_offset)?
        }))
    }
}

/// `va_arg`: from the list and a size, the argument's address.
pub fn next_argument(machine: &mut Machine<'_>, args: &[u64]) -> Flow<u64> {
    let offset = machine.list_style().pointer_offset;
    let next = machine.memory.get(args[0], offset)?;
    let address = if args[1] == 16 { next.wrapping_add(next & 8) } else { next };
    machine.memory.set(args[0], offset, address.wrapping_add(args[1].next_multiple_of(8))).map(|()| address)
}
