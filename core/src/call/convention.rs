use core::fmt;
use core::ops::{BitAnd, BitOr, Sub};

use super::{Bank, Supported, Unsupported};
use crate::ir::{CallConv, Module, Triple};
use crate::prelude::*;

/// The variant of the procedure call standard, and with it the object format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    /// AAPCS64 and ELF.
    Linux,
    /// Apple's variant and Mach-O.
    Apple,
}

impl Platform {
    /// The platform of `wanted`, else of the module's triple if that is AArch64, else Linux.
    pub fn choose(wanted: Option<&str>, module: &Module) -> Supported<Self> {
        match wanted {
            Some(triple) => Self::of_triple(triple),
            None if module.target().is_aarch64() => Self::of_triple(module.target().0),
            None => Ok(Self::Linux),
        }
    }

    pub fn of_triple(triple: &str) -> Supported<Self> {
        let target = Triple(triple);
        let is_lp64 = matches!(target.architecture(), "aarch64" | "arm64" | "arm64e") && !triple.contains("ilp32");
        if !is_lp64 || target.is_windows() {
            return Err(Unsupported::new(format!("the target {triple}; assembly is for AArch64 with ELF or Mach-O")));
        }
        Ok(if target.is_apple() { Self::Apple } else { Self::Linux })
    }
}

/// x0 to x30, then v0 to v31.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Register(u8);

impl Register {
    pub const INDIRECT_RESULT: Self = Self(8);
    pub const STATIC_CHAIN: Self = Self(15);
    pub const SWIFT_SELF: Self = Self(20);
    pub const SWIFT_ERROR: Self = Self(21);
    pub const SWIFT_ASYNC: Self = Self(22);

    pub const fn new(bank: Bank, number: u8) -> Self {
        Self(number + 32 * bank as u8)
    }

    pub const fn x(number: u8) -> Self {
        Self(number)
    }

    pub fn bank(self) -> Bank {
        if self.0 < 32 { Bank::General } else { Bank::Vector }
    }

    pub fn number(self) -> u8 {
        self.0 % 32
    }
}

impl fmt::Display for Register {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.bank() == Bank::General { 'x' } else { 'v' }, self.number())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Registers(u64);

impl Registers {
    pub const NONE: Self = Self(0);
    /// x16 to x18, the frame pointer and the link register never hold values.
    pub const ALLOCATABLE: Self = Self(Self::general(0, 15).0 | Self::general(19, 28).0 | Self::vector(0, 31).0);
    pub const CALLEE_SAVED: Self = Self(Self::general(19, 28).0 | Self::vector(8, 15).0);

    pub const fn general(first: u8, last: u8) -> Self {
        Self((2 << last) - (1 << first))
    }

    pub const fn vector(first: u8, last: u8) -> Self {
        Self(Self::general(first, last).0 << 32)
    }

    pub fn contains(self, register: Register) -> bool {
        self.0 >> register.0 & 1 != 0
    }

    pub fn insert(&mut self, register: Register) {
        self.0 |= 1 << register.0;
    }

    pub fn iter(self) -> impl Iterator<Item = Register> {
        let rests = core::iter::successors(Some(self.0), |rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).map(|rest| Register(rest.trailing_zeros() as u8))
    }
}

impl From<Register> for Registers {
    fn from(register: Register) -> Self {
        Self(1 << register.0)
    }
}

impl BitOr for Registers {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Registers {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl<T: Into<Registers>> Sub<T> for Registers {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}

/// The calling conventions, as far as they differ on AArch64. All assign arguments alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Convention {
    /// `ccc`, `fastcc`, `coldcc` and `swiftcc`.
    Standard,
    Tail,
    SwiftTail,
    PreserveMost,
    /// The access functions of C++ thread-locals on Apple's platforms.
    FastTls,
    /// `preserve_allcc` and `aarch64_vector_pcs` keep whole vector registers. A caller need not rely on that.
    PreserveVectors,
}

impl Convention {
    pub fn of(module: &Module, conv: CallConv) -> Supported<Self> {
        Ok(match conv {
            CallConv::C | CallConv::FAST | CallConv::COLD | CallConv::SWIFT => Self::Standard,
            CallConv::TAIL => Self::Tail,
            CallConv::SWIFT_TAIL => Self::SwiftTail,
            CallConv(name) => match &module.names[name] {
                "preserve_mostcc" => Self::PreserveMost,
                "cxx_fast_tlscc" => Self::FastTls,
                "preserve_allcc" | "aarch64_vector_pcs" => Self::PreserveVectors,
                other => return Err(Unsupported::new(format!("the calling convention {other}"))),
            },
        })
    }

    /// Whether the callee removes its stack arguments, which lets any call in tail position be a jump.
    pub fn callee_pops(self) -> bool {
        matches!(self, Self::Tail | Self::SwiftTail)
    }

    /// Of a vector register, only the low 64 bits.
    pub fn preserved(self, platform: Platform) -> Registers {
        let usual = Registers::CALLEE_SAVED;
        match self {
            Self::SwiftTail => usual - Register::SWIFT_SELF - Register::SWIFT_ASYNC,
            Self::PreserveMost => usual | Registers::general(9, 15),
            Self::FastTls if platform == Platform::Apple => {
                usual | Registers::general(1, 8) | Registers::general(10, 14) | Registers::vector(0, 31)
            }
            _ => usual,
        }
    }
}
