//! The rules of AAPCS64, and Apple's departures from them.

use smallvec::SmallVec;

use super::{ArgFlags, Bank, Convention, Piece, Platform, Register, Registers, Supported, Unsupported, pieces};
use crate::ir::{Type, TypeKind, Types};
use crate::prelude::*;

/// Each bank passes values in its first eight registers.
const ARGUMENT_REGISTERS: u8 = 8;
const MAX_STACK_BYTES: u64 = 1 << 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    Register(Register),
    /// Counted from the stack pointer at the call. `bytes` is what the slot has room for.
    Stack {
        offset: u64,
        bytes: u64,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub piece: Piece,
    pub location: Location,
}

/// A parameter, an argument or a result.
#[derive(Clone, Debug)]
pub struct Argument {
    pub ty: Type,
    /// Empty for a definition's own parameters.
    pub at_call: ArgFlags,
    pub declared: ArgFlags,
    /// Whether it matches the `...` of the signature.
    pub is_variadic: bool,
    /// The size of the object that `byval` copies. Its one slot is then the copy.
    pub copied_bytes: Option<u64>,
    /// Of the copy, or of an array that does not fit in registers.
    pub stack_align: u64,
    pub slots: SmallVec<[Slot; 2]>,
}

impl Argument {
    pub fn flags(&self) -> ArgFlags {
        self.at_call | self.declared
    }
}

/// Where everything goes, for one signature with one set of flags.
#[derive(Clone, Debug)]
pub struct CallLocations {
    pub convention: Convention,
    pub arguments: Vec<Argument>,
    pub result: Argument,
    /// Whether the result needs too many registers, so that the caller passes its address in x8.
    pub is_result_demoted: bool,
    pub is_variadic: bool,
    /// Where the last stack argument ends.
    pub stack_end: u64,
    /// How many argument registers of each [`Bank`] are taken.
    pub registers_taken: [u8; 2],
    pub preserved: Registers,
}

impl CallLocations {
    /// Fills in the slots of `arguments` and `result`.
    pub fn new(
        types: &Types,
        platform: Platform,
        convention: Convention,
        is_variadic: bool,
        mut arguments: Vec<Argument>,
        mut result: Argument,
    ) -> Supported<Self> {
        let is_result_demoted = !assign_result(types, &mut result)?;
        let mut assigner = Assigner { platform, taken: [0; 2], dedicated: Registers::NONE, stack_end: 0 };
        if is_result_demoted {
            assigner.dedicated.insert(Register::INDIRECT_RESULT);
        }
        for argument in &mut arguments {
            assigner.assign(types, argument)?;
            if assigner.stack_end > MAX_STACK_BYTES {
                return Err(Unsupported::new("more than a gigabyte of stack arguments"));
            }
        }
        let mut preserved = convention.preserved(platform);
        if assigner.dedicated.contains(Register::SWIFT_ERROR) {
            preserved = preserved - Register::SWIFT_ERROR;
        }
        let preserved = result.slots.iter().filter_map(Slot::register).fold(preserved, |rest, taken| rest - taken);
        let Assigner { stack_end, taken: registers_taken, .. } = assigner;
        Ok(Self {
            convention,
            arguments,
            result,
            is_result_demoted,
            is_variadic,
            stack_end,
            registers_taken,
            preserved,
        })
    }

    /// The size of the stack argument area.
    pub fn stack_bytes(&self) -> u64 {
        self.stack_end.next_multiple_of(16)
    }

    pub fn popped_bytes(&self) -> u64 {
        if self.convention.callee_pops() { self.stack_bytes() } else { 0 }
    }

    /// The index of the argument with this flag.
    pub fn find(&self, flag: ArgFlags) -> Option<usize> {
        self.arguments.iter().position(|argument| argument.flags().contains(flag))
    }
}

impl Slot {
    pub fn register(&self) -> Option<Register> {
        if let Location::Register(register) = self.location { Some(register) } else { None }
    }
}

/// Returns whether the result fits in registers.
fn assign_result(types: &Types, result: &mut Argument) -> Supported<bool> {
    let mut taken = [0; 2];
    for piece in pieces(types, result.ty)? {
        let next = &mut taken[piece.bank as usize];
        if *next == ARGUMENT_REGISTERS {
            result.slots.clear();
            return Ok(false);
        }
        result.slots.push(Slot { piece, location: Location::Register(Register::new(piece.bank, *next)) });
        *next += 1;
    }
    Ok(true)
}

struct Assigner {
    platform: Platform,
    taken: [u8; 2],
    dedicated: Registers,
    stack_end: u64,
}

impl Assigner {
    fn assign(&mut self, types: &Types, argument: &mut Argument) -> Supported<()> {
        let pieces = pieces(types, argument.ty)?;
        let stack_only = argument.is_variadic && self.platform == Platform::Apple;
        let dedicated = argument.flags().dedicated_register().map(|(register, _)| register);
        let dedicated = dedicated.filter(|&register| !self.dedicated.contains(register));
        let mut place = |piece, location| argument.slots.push(Slot { piece, location });

        if let Some(bytes) = argument.copied_bytes {
            place(Piece::WORD, self.stack(bytes.max(8).next_multiple_of(8), argument.stack_align.max(8)));
        } else if *pieces == [Piece::WORD]
            && !stack_only
            && let Some(register) = dedicated
        {
            self.dedicated.insert(register);
            place(Piece::WORD, Location::Register(register));
        } else if matches!(types[argument.ty], TypeKind::Array { .. }) && is_homogeneous(&pieces) {
            // All in registers or all in memory, laid out as an array.
            let bank = pieces[0].bank;
            let fits =
                !stack_only && usize::from(self.taken[bank as usize]) + pieces.len() <= ARGUMENT_REGISTERS.into();
            let smallest = if self.platform == Platform::Apple && !stack_only { 1 } else { 8 };
            let mut align = argument.stack_align.clamp(smallest, 16);
            if !fits && !stack_only {
                self.taken[bank as usize] = ARGUMENT_REGISTERS;
            }
            for piece in pieces {
                let register = if fits { self.register(bank) } else { None };
                place(piece, register.unwrap_or_else(|| self.stack(u64::from(piece.bits / 8), align)));
                align = 1;
            }
        } else {
            let is_whole = types.int_bits(argument.ty).is_some();
            for piece in pieces {
                let register = if stack_only { None } else { self.register_for(piece) };
                place(piece, register.unwrap_or_else(|| self.stack_for(piece, is_whole, stack_only)));
            }
        }
        Ok(())
    }

    fn register(&mut self, bank: Bank) -> Option<Location> {
        let next = &mut self.taken[bank as usize];
        (*next < ARGUMENT_REGISTERS).then(|| {
            *next += 1;
            Location::Register(Register::new(bank, *next - 1))
        })
    }

    fn register_for(&mut self, piece: Piece) -> Option<Location> {
        // An i128 starts at an even register; Apple asks only that it not straddle registers and stack.
        let next = &mut self.taken[Bank::General as usize];
        if piece.opens_wide_integer && (self.platform == Platform::Linux || *next == ARGUMENT_REGISTERS - 1) {
            *next = next.next_multiple_of(2);
        }
        self.register(piece.bank)
    }

    fn stack_for(&mut self, piece: Piece, is_whole_integer: bool, is_variadic: bool) -> Location {
        let natural = u64::from(piece.bits.div_ceil(8).next_power_of_two());
        let bytes = match self.platform {
            // Apple packs named arguments. Members of aggregates and odd widths are first promoted to 32 bits.
            Platform::Apple if !is_variadic => {
                let keeps_size = piece.bank == Bank::Vector || (is_whole_integer && matches!(piece.bits, 1 | 8 | 16));
                if keeps_size { natural } else { natural.max(4) }
            }
            _ => natural.max(8),
        };
        self.stack(bytes, if piece.opens_wide_integer { 16 } else { bytes })
    }

    fn stack(&mut self, bytes: u64, align: u64) -> Location {
        let offset = self.stack_end.next_multiple_of(align);
        self.stack_end = offset + bytes;
        Location::Stack { offset, bytes }
    }
}

/// Whether an array's pieces are all words, or all floats or vectors of one size.
fn is_homogeneous(pieces: &[Piece]) -> bool {
    pieces.first().is_some_and(|first| {
        (first.bank == Bank::Vector || first.bits == 64)
            && pieces.iter().all(|piece| (piece.bank, piece.bits) == (first.bank, first.bits))
    })
}
