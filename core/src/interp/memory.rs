//! Checked memory. An address says which allocation it belongs to, so a stale or stray one never reaches another:
//!
//! ```text
//! | 0 | generation: 11 bits | allocation: 24 bits | offset: 28 bits |
//! ```
//!
//! Functions, constants and variables take the first allocations, which keeps Swift's 32-bit relative pointers in range.

use alloc::collections::VecDeque;
use core::ops::Range;

use super::code::{word_of, write_word};
use super::trace::Site;
use super::{Flow, Stop, fault};
use crate::ir::GlobalId;
use crate::prelude::*;

const OFFSET_BITS: u32 = 28;
const INDEX_BITS: u32 = 24;
const GENERATIONS: u64 = 1 << 11;
pub const LARGEST_ALLOCATION: u64 = (1 << OFFSET_BITS) - 1;

pub const FUNCTIONS: u64 = 1 << OFFSET_BITS;
pub const CONSTANTS: u64 = 2 << OFFSET_BITS;
pub const VARIABLES: u64 = 3 << OFFSET_BITS;

/// Fills new memory, so that reading what was never written stands out.
pub const UNWRITTEN: u8 = 0xAA;

/// How many freed allocations of each kind keep their history.
const REMEMBERED: usize = 512;

/// What an allocation costs beyond its bytes.
const OVERHEAD: u64 = 128;

/// A freed allocation keeps a buffer up to this size for its next use.
const REUSED_BUFFER: usize = 512;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Region {
    Static,
    Heap,
    Stack,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Life {
    Live,
    /// After `lifetime.end`. Unless scopes are checked, that is followed only in an unsplit coroutine, and the slot is
    /// still usable.
    OutOfScope,
    /// Out of scope when its coroutine suspended.
    Lost,
    Freed,
}

#[derive(Clone)]
pub struct Allocation {
    /// Empty while it must not be used.
    pub bytes: Vec<u8>,
    /// The bytes of frames and their fields that nothing has written. It is empty for other memory, which nobody is shown.
    unwritten: Vec<bool>,
    /// The bits of its addresses above the offset.
    key: u64,
    pub size: u32,
    pub region: Region,
    pub life: Life,
    pub made: Site,
    pub ended: Site,
    /// The function that has this stack slot, or the coroutine whose frame is on the heap here.
    pub owner: Option<GlobalId>,
    /// Where that frame starts.
    pub frame_offset: u32,
}

#[derive(Clone)]
pub struct Memory {
    allocations: Vec<Allocation>,
    /// Oldest first; the heap's apart from the stack's, which come and go much faster.
    freed: [VecDeque<u32>; 2],
    used: u64,
    limit: u64,
}

pub fn offset_of(address: u64) -> u64 {
    address & LARGEST_ALLOCATION
}

pub fn start_of(address: u64) -> u64 {
    address & !LARGEST_ALLOCATION
}

fn index_of(address: u64) -> usize {
    (address >> OFFSET_BITS) as usize & ((1 << INDEX_BITS) - 1)
}

impl Allocation {
    fn new(index: usize, region: Region) -> Self {
        Self {
            bytes: Vec::new(),
            unwritten: Vec::new(),
            key: index as u64,
            size: 0,
            region,
            life: Life::Live,
            made: Site::default(),
            ended: Site::default(),
            owner: None,
            frame_offset: 0,
        }
    }

    pub fn is_usable(&self) -> bool {
        self.life == Life::Live || self.life == Life::OutOfScope && !self.bytes.is_empty()
    }

    /// The offsets in a range that are known to be unwritten.
    fn unwritten_in(&self, range: Range<usize>) -> impl Iterator<Item = usize> {
        (range.start..range.end.min(self.unwritten.len())).filter(|&offset| self.unwritten[offset])
    }
}

impl Memory {
    pub fn new(limit: u64) -> Self {
        let allocations = (0..=index_of(VARIABLES)).map(|index| Allocation::new(index, Region::Static)).collect();
        Self { allocations, freed: Default::default(), used: 0, limit }
    }

    /// `None` if the address was never valid, or its allocation is long forgotten.
    #[inline]
    pub fn allocation(&self, address: u64) -> Option<&Allocation> {
        self.allocations.get(index_of(address)).filter(|found| found.key == address >> OFFSET_BITS)
    }

    #[inline]
    pub fn allocation_mut(&mut self, address: u64) -> Option<&mut Allocation> {
        self.allocations.get_mut(index_of(address)).filter(|found| found.key == address >> OFFSET_BITS)
    }

    pub fn is_live(&self, address: u64) -> bool {
        self.allocation(address).is_some_and(|allocation| allocation.life != Life::Freed)
    }

    pub fn charge(&mut self, bytes: u64) -> Flow {
        if bytes > self.limit.saturating_sub(self.used) {
            return fault(format!("the program needs more than the limit of {} MiB of memory", self.limit >> 20));
        }
        self.used += bytes;
        Ok(())
    }

    pub fn refund(&mut self, bytes: u64) {
        self.used -= bytes;
    }

    pub fn allocate(&mut self, size: u64, region: Region, made: Site, owner: Option<GlobalId>) -> Flow<u64> {
        if size > LARGEST_ALLOCATION || self.allocations.len() >> INDEX_BITS != 0 {
            return fault(format!("cannot allocate {size} bytes: one allocation holds less than 256 MiB"));
        }
        self.charge(size + OVERHEAD)?;
        let freed = &mut self.freed[usize::from(region == Region::Stack)];
        let index = match (freed.len() > REMEMBERED).then(|| freed.pop_front()).flatten() {
            Some(index) => index as usize,
            None => {
                self.allocations.push(Allocation::new(self.allocations.len(), region));
                self.allocations.len() - 1
            }
        };
        let allocation = &mut self.allocations[index];
        allocation.key = (allocation.key + (1 << INDEX_BITS)) % (GENERATIONS << INDEX_BITS);
        allocation.bytes.resize(size as usize, UNWRITTEN);
        (allocation.size, allocation.life, allocation.made, allocation.owner) = (size as u32, Life::Live, made, owner);
        Ok(allocation.key << OFFSET_BITS)
    }

    /// The address must be that of an allocation which is not yet freed.
    pub fn release(&mut self, address: u64, at: Site) {
        let allocation = &mut self.allocations[index_of(address)];
        allocation.bytes.clear();
        allocation.unwritten.clear();
        if allocation.bytes.capacity() > REUSED_BUFFER {
            allocation.bytes = Vec::new();
            allocation.unwritten = Vec::new();
        }
        (allocation.life, allocation.ended) = (Life::Freed, at);
        self.used -= u64::from(allocation.size) + OVERHEAD;
        self.freed[usize::from(allocation.region == Region::Stack)].push_back(index_of(address) as u32);
    }

    /// Adds zeros to [`CONSTANTS`] or [`VARIABLES`].
    pub fn extend(&mut self, region: u64, size: u64, align: u64) -> Flow<u64> {
        let length = self.allocations[index_of(region)].bytes.len() as u64;
        let start = length.next_multiple_of(align);
        if start + size > LARGEST_ALLOCATION {
            return fault("the globals take more than 256 MiB");
        }
        self.charge(start + size - length)?;
        let allocation = &mut self.allocations[index_of(region)];
        allocation.bytes.resize((start + size) as usize, 0);
        allocation.size = allocation.bytes.len() as u32;
        Ok(region + start)
    }

    #[inline]
    pub fn read(&self, address: u64, size: u64) -> Flow<&[u8]> {
        let bytes = self.allocation(address).and_then(|allocation| allocation.bytes.get(range(address, size)));
        bytes.ok_or(Stop::Access { address, size, is_write: false })
    }

    #[inline]
    pub fn write(&mut self, address: u64, size: u64) -> Flow<&mut [u8]> {
        if start_of(address) == CONSTANTS {
            return Err(Stop::Access { address, size, is_write: true });
        }
        self.initialise(address, size)
    }

    /// Like `write`, but also for constants.
    #[inline]
    pub fn initialise(&mut self, address: u64, size: u64) -> Flow<&mut [u8]> {
        let range = range(address, size);
        let Some(found) = self.allocation_mut(address).filter(|found| range.end <= found.bytes.len()) else {
            return Err(Stop::Access { address, size, is_write: true });
        };
        if range.start < found.unwritten.len() {
            let end = range.end.min(found.unwritten.len());
            found.unwritten[range.start..end].fill(false);
        }
        Ok(&mut found.bytes[range])
    }

    /// From now on, tells which of these bytes are written.
    pub fn mark_unwritten(&mut self, address: u64, size: u64) {
        let Some(found) = self.allocation_mut(address) else { return };
        let range = range(address, size);
        let end = range.end.min(found.bytes.len());
        if range.start < end {
            found.unwritten.resize(end.max(found.unwritten.len()), false);
            found.unwritten[range.start..end].fill(true);
        }
    }

    /// For each byte, whether something was written there since [`Memory::mark_unwritten`].
    pub fn written(&self, address: u64, size: u64) -> Vec<bool> {
        let mut written = vec![true; size as usize];
        for offset in self.allocation(address).into_iter().flat_map(|found| found.unwritten_in(range(address, size))) {
            written[offset - offset_of(address) as usize] = false;
        }
        written
    }

    #[inline]
    pub fn load(&self, address: u64, size: u64) -> Flow<u64> {
        self.read(address, size).map(word_of)
    }

    #[inline]
    pub fn store(&mut self, address: u64, size: u64, value: u64) -> Flow {
        self.write(address, size).map(|bytes| write_word(bytes, value))
    }

    /// The word at an offset from an address.
    pub fn get(&self, address: u64, offset: u64) -> Flow<u64> {
        self.load(address.wrapping_add(offset), 8)
    }

    pub fn set(&mut self, address: u64, offset: u64, value: u64) -> Flow {
        self.store(address.wrapping_add(offset), 8, value)
    }

    /// The same for a C `int`.
    pub fn get_int(&self, address: u64, offset: u64) -> Flow<u64> {
        self.load(address.wrapping_add(offset), 4)
    }

    pub fn set_int(&mut self, address: u64, offset: u64, value: u64) -> Flow {
        self.store(address.wrapping_add(offset), 4, value)
    }

    pub fn put(&mut self, address: u64, bytes: &[u8]) -> Flow {
        if !bytes.is_empty() {
            self.write(address, bytes.len() as u64)?.copy_from_slice(bytes);
        }
        Ok(())
    }

    /// The two ranges may overlap.
    pub fn copy(&mut self, to: u64, from: u64, size: u64) -> Flow {
        if size == 0 {
            return Ok(());
        }
        self.read(from, size)?;
        let unwritten: Vec<usize> = self.allocations[index_of(from)].unwritten_in(range(from, size)).collect();
        self.write(to, size)?;
        let target = &mut self.allocations[index_of(to)].unwritten;
        for offset in unwritten {
            let copied_to = offset - offset_of(from) as usize + offset_of(to) as usize;
            if copied_to < target.len() {
                target[copied_to] = true;
            }
        }
        match self.allocations.get_disjoint_mut([index_of(to), index_of(from)]) {
            Ok([target, source]) => target.bytes[range(to, size)].copy_from_slice(&source.bytes[range(from, size)]),
            Err(_) => self.allocations[index_of(to)].bytes.copy_within(range(from, size), offset_of(to) as usize),
        }
        Ok(())
    }

    /// The bytes before the first that is `stop`, or `limit` of them.
    pub fn until(&self, address: u64, stop: u8, limit: u64) -> Flow<&[u8]> {
        let rest = self.allocation(address).and_then(|found| found.bytes.get(offset_of(address) as usize..));
        let rest = rest.unwrap_or_default();
        let rest = &rest[..limit.min(rest.len() as u64) as usize];
        match rest.iter().position(|&byte| byte == stop) {
            Some(length) => Ok(&rest[..length]),
            None if rest.len() as u64 == limit => Ok(rest),
            None => Err(Stop::Access { address: address.wrapping_add(rest.len() as u64), size: 1, is_write: false }),
        }
    }

    /// A C string, without its terminator.
    pub fn string(&self, address: u64) -> Flow<&[u8]> {
        self.until(address, 0, u64::MAX)
    }
}

#[inline]
fn range(address: u64, size: u64) -> Range<usize> {
    let start = offset_of(address) as usize;
    start..start + size.min(1 << OFFSET_BITS) as usize
}
