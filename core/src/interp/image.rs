//! The addresses and first contents of the globals, and the values of constants.

use cranelift_entity::{EntityRef, SecondaryMap};

use super::code::{set_bits, word_of, words_for, write_word};
use super::memory::{CONSTANTS, FUNCTIONS, Memory, VARIABLES, offset_of, start_of};
use super::runtime::{self, Library};
use super::{Flow, Program, Stop, fault};
use crate::ir::{Base, Const, ConstKind, GlobalId, GlobalKind, Leaf, Linkage, NoSum, Type};
use crate::prelude::*;

/// The distance between functions. An unknown variable has an address among them, so that a use of it is named.
const STRIDE: u64 = 256;

/// The runtime's functions have the first numbers, and the module's globals the rest.
pub const FIRST_GLOBAL: usize = 1024;

/// The widest vector or integer that a constant may be, in bytes.
const LARGEST_NUMBER: u64 = 1 << 16;

pub struct Image {
    addresses: SecondaryMap<GlobalId, u64>,
    pub library: Library,
}

pub enum Function {
    Runtime(usize),
    Global(GlobalId),
}

pub fn function_address(number: usize) -> u64 {
    FUNCTIONS + number as u64 * STRIDE
}

pub fn function_number(address: u64) -> Option<usize> {
    (start_of(address) == FUNCTIONS && address.is_multiple_of(STRIDE)).then(|| (offset_of(address) / STRIDE) as usize)
}

impl Program<'_> {
    pub(super) fn function_count(&self) -> usize {
        FIRST_GLOBAL + self.globals.capacity()
    }

    /// The function, or unknown variable, that an address points into.
    pub(super) fn function_at(&self, address: u64) -> Option<Function> {
        let number = function_number(address - address % STRIDE)?;
        match number.checked_sub(FIRST_GLOBAL).map(GlobalId::new) {
            Some(id) => self.globals.contains(id).then_some(Function::Global(id)),
            None => Some(Function::Runtime(number)),
        }
    }
}

impl Image {
    pub fn load(program: Program<'_>, memory: &mut Memory) -> Flow<Self> {
        let types = &program.module.types;
        let globals = program.globals;
        if types.size(Type::PTR) != 8 || types.data_layout().is_big_endian {
            return fault("unsupported: running code for a target that is not 64-bit and little-endian");
        }
        let mut image = Self { addresses: SecondaryMap::new(), library: Library::new(memory)? };
        if globals.ids().any(|id| program.symbol(id).starts_with("_Z")) {
            image.library.add_named(memory)?;
        }
        for id in globals.ids() {
            let global = &globals[id];
            let stand_in = function_address(FIRST_GLOBAL + id.index());
            image.addresses[id] = match global.variable() {
                // The optimiser is shown copies of libstdc++'s virtual tables. Objects must have the one that we know.
                Some(_) if let Some(known) = image.known_copy(program, id) => known,
                Some(variable) if variable.initializer.is_some() => {
                    let region = if variable.is_constant { CONSTANTS } else { VARIABLES };
                    let align = global.align.map_or(types.preferred_align(global.value_type), |align| align.bytes());
                    memory.extend(region, types.size(global.value_type).max(1), align)?
                }
                _ if !global.is_declaration() => stand_in,
                _ => {
                    let known = match global.variable() {
                        Some(_) => image.library.variable(program.symbol(id), memory)?,
                        None => runtime::address_of(program.symbol(id)),
                    };
                    known.unwrap_or(if global.linkage == Linkage::ExternWeak { 0 } else { stand_in })
                }
            };
        }
        image.resolve_aliases(program)?;
        for id in globals.ids() {
            if let Some(initializer) = globals[id].variable().and_then(|variable| variable.initializer)
                && image.known_copy(program, id).is_none()
            {
                let bytes = memory.initialise(image.addresses[id], types.size(globals[id].value_type))?;
                image.write(program, initializer, bytes).map_err(|stop| match stop {
                    Stop::Fault(error) => error.at_span(globals[id].span).into(),
                    other => other,
                })?;
            }
        }
        Ok(image)
    }

    fn known_copy(&self, program: Program<'_>, id: GlobalId) -> Option<u64> {
        let is_copy = program.globals[id].linkage == Linkage::AvailableExternally;
        is_copy.then(|| self.library.find("", program.symbol(id))).filter(|&address| address != 0)
    }

    /// An alias may name another, which must have its address first.
    fn resolve_aliases(&mut self, program: Program<'_>) -> Flow {
        let mut entered = HashSet::default();
        let mut pending: Vec<GlobalId> = program.globals.ids().collect();
        while let Some(id) = pending.pop() {
            let GlobalKind::Alias(target) = program.globals[id].kind else { continue };
            if entered.insert(id) {
                pending.push(id);
                program.module.constants.for_each_global(target, &mut |named| pending.push(named));
            } else {
                self.addresses[id] = self.number(program, target)? as u64;
            }
        }
        Ok(())
    }

    pub fn address(&self, id: GlobalId) -> u64 {
        self.addresses[id]
    }

    /// The global variable that an address points into, and how far.
    pub fn variable_at(&self, program: Program<'_>, address: u64) -> Option<(GlobalId, u64)> {
        let variables = program.globals.ids().filter(|&id| program.globals[id].variable().is_some());
        let mut offsets = variables.map(|id| (id, address.wrapping_sub(self.addresses[id])));
        offsets.find(|&(id, offset)| offset < program.module.types.size(program.globals[id].value_type))
    }

    /// A constant as registers hold it.
    pub fn words(&self, program: Program<'_>, constant: Const) -> Flow<Vec<u64>> {
        let size = program.module.types.size(program.module.constants.ty(constant));
        let mut bytes = vec![0; words_for(size) as usize * 8];
        self.write(program, constant, &mut bytes)?;
        Ok(bytes.chunks(8).map(word_of).collect())
    }

    /// The bytes must be zero to begin with.
    fn write(&self, program: Program<'_>, whole: Const, bytes: &mut [u8]) -> Flow {
        for Leaf { offset, constant } in program.module.leaves(whole) {
            self.write_leaf(program, constant, &mut bytes[offset as usize..])?;
        }
        Ok(())
    }

    fn write_leaf(&self, program: Program<'_>, constant: Const, bytes: &mut [u8]) -> Flow {
        let types = &program.module.types;
        let constants = &program.module.constants;
        let ty = constants.ty(constant);
        let parts = constants.parts(constant);
        let size = types.store_size(ty);
        let words = match (&constants[constant], types.lanes(ty)) {
            (ConstKind::Zero | ConstKind::Undef | ConstKind::Poison | ConstKind::Metadata(_), _) => return Ok(()),
            (ConstKind::Bytes(text), _) => {
                for (byte, value) in bytes.iter_mut().zip(text) {
                    *byte = *value;
                }
                return Ok(());
            }
            (ConstKind::WideInt(words), _) => words.to_vec(),
            (ConstKind::Aggregate(_) | ConstKind::Splat(_), Some(lanes)) if size <= LARGEST_NUMBER => {
                let mut words = vec![0; words_for(size) as usize];
                let bits = types.bits(types.scalar(ty)).unwrap_or(0);
                for (lane, &part) in parts.iter().cycle().take(lanes as usize).enumerate() {
                    set_bits(&mut words, lane * bits as usize, bits.min(128) as u32, self.number(program, part)?);
                }
                words
            }
            (_, Some(_)) => return fault("unsupported: running this vector constant"),
            _ => {
                let number = self.number(program, constant)?;
                vec![number as u64, (number >> 64) as u64]
            }
        };
        for (chunk, word) in bytes[..size as usize].chunks_mut(8).zip(words) {
            write_word(chunk, word);
        }
        Ok(())
    }

    /// A pointer, or a number of up to 128 bits.
    pub fn number(&self, program: Program<'_>, constant: Const) -> Flow<u128> {
        let module = program.module;
        let address_of = |base| match base {
            Base::Global(id) => Some(self.addresses[id]),
            Base::Block(_, block) => Some(block.index() as u64 + 1),
            Base::Signed(pointer) => self.number(program, pointer).ok().map(|address| address as u64),
        };
        match module.evaluate_at(constant, &address_of) {
            Ok(sum) if sum.is_number() => {
                let bits = module.types.bits(module.constants.ty(constant)).expect("a sum has a width");
                Ok(sum.number as u128 & u128::MAX >> (128 - bits))
            }
            Err(NoSum::Operation(_)) => fault("unsupported: running a constant address whose indices are not numbers"),
            _ => fault("unsupported: running this kind of constant"),
        }
    }
}
