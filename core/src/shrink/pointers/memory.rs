//! Objects, and the pointers that they hold.

use core::cell::Cell;

use smallvec::SmallVec;

use super::Objects;
use crate::ir::{GlobalId, Inst};
use crate::prelude::*;

/// With more offsets into one object than this, a set forgets them all. That ends loops which step a pointer.
const MAX_OFFSETS: usize = 6;
const MAX_WORK: usize = 20_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Object(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Everything that the coroutine was given, or found through a global.
    World,
    Global(GlobalId),
    /// A function, or a global that cannot be written.
    Constant(GlobalId),
    /// An alloca of the coroutine.
    Local(Inst),
    /// An alloca of a function that it calls.
    Scratch,
    /// An alloca of a coroutine that one of its instructions starts, which may outlive the call.
    Frame {
        coroutine: GlobalId,
        site: Inst,
    },
    Heap,
    /// Whatever unseen code hung on the objects that it was given.
    Foreign,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pointer {
    pub object: Object,
    /// `None` if it is unknown. All the elements of an array have the first one's offset.
    pub offset: Option<u64>,
}

impl Pointer {
    pub const WORLD: Self = Self { object: Object(0), offset: None };

    pub fn to(object: Object) -> Self {
        Self { object, offset: Some(0) }
    }

    pub fn moved(self, step: Option<i64>) -> Self {
        Self { offset: self.offset.zip(step).and_then(|(offset, step)| offset.checked_add_signed(step)), ..self }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Pointers(SmallVec<[Pointer; 1]>);

impl Pointers {
    pub fn one(pointer: Pointer) -> Self {
        Self([pointer].into())
    }

    pub fn iter(&self) -> impl Iterator<Item = Pointer> {
        self.0.iter().copied()
    }

    pub fn objects(&self) -> impl Iterator<Item = Object> {
        self.iter().map(|pointer| pointer.object)
    }

    /// Gives whether the set grew.
    pub fn add(&mut self, mut pointer: Pointer) -> bool {
        let mut offsets = 0;
        for known in self.0.iter().filter(|known| known.object == pointer.object) {
            if known.offset.is_none() || known.offset == pointer.offset {
                return false;
            }
            offsets += 1;
        }
        if offsets >= MAX_OFFSETS || pointer.offset.is_none() {
            self.0.retain(|known| known.object != pointer.object);
            pointer.offset = None;
        }
        self.0.push(pointer);
        true
    }

    pub fn add_all(&mut self, others: &Self) -> bool {
        let mut grew = false;
        for pointer in others.iter() {
            grew |= self.add(pointer);
        }
        grew
    }

    pub fn moved(&self, step: Option<i64>) -> Self {
        self.iter().map(|pointer| pointer.moved(step)).collect()
    }
}

impl FromIterator<Pointer> for Pointers {
    fn from_iter<Source: IntoIterator<Item = Pointer>>(pointers: Source) -> Self {
        let mut set = Self::default();
        for pointer in pointers {
            set.add(pointer);
        }
        set
    }
}

struct Contents {
    origin: Origin,
    /// By offset.
    cells: Vec<(Option<u64>, Pointers)>,
}

pub struct Memory {
    objects: Vec<Contents>,
    /// Whether a cell has grown since this was last cleared.
    pub(super) grew: bool,
    /// About how many pointers have been compared.
    work: Cell<usize>,
}

impl Memory {
    /// An object with more cells keeps the rest at no offset, which ends copies that shift them for ever.
    const MAX_CELLS: usize = 256;

    pub(super) fn new() -> Self {
        Self { objects: vec![Contents { origin: Origin::World, cells: Vec::new() }], grew: false, work: Cell::new(0) }
    }

    /// Counts the cost of merging a set into another like it.
    pub(super) fn charge(&self, merged: &Pointers) {
        self.work.update(|work| work.saturating_add(1 + merged.0.len().pow(2)));
    }

    pub(super) fn is_exhausted(&self) -> bool {
        self.work.get() > MAX_WORK
    }

    pub(super) fn add(&mut self, origin: Origin) -> Object {
        self.objects.push(Contents { origin, cells: Vec::new() });
        Object(self.objects.len() as u32 - 1)
    }

    pub fn origin(&self, object: Object) -> Origin {
        self.objects[object.0 as usize].origin
    }

    pub fn objects(&self) -> impl Iterator<Item = Object> {
        (0..self.objects.len() as u32).map(Object)
    }

    pub fn is_outside(&self, object: Object) -> bool {
        matches!(self.origin(object), Origin::World | Origin::Global(_))
    }

    pub(super) fn store(&mut self, at: Pointer, value: &Pointers) {
        if value.0.is_empty() || self.is_exhausted() {
            return;
        }
        self.charge(value);
        let cells = &mut self.objects[at.object.0 as usize].cells;
        let offset = if cells.len() < Self::MAX_CELLS { at.offset } else { None };
        match cells.iter_mut().find(|(known, _)| *known == offset) {
            Some((_, held)) => self.grew |= held.add_all(value),
            None => {
                cells.push((offset, value.clone()));
                self.grew = true;
            }
        }
    }

    /// What `bytes` from `at` hold, each with its distance from `at`. What was stored outside is not read back, since
    /// being there is already the worst that can be said of it.
    pub(super) fn cells(&self, at: Pointer, bytes: u64) -> Vec<(Option<i64>, Pointers)> {
        if self.is_outside(at.object) {
            return vec![(None, Pointers::one(Pointer::WORLD))];
        }
        let mut found = Vec::new();
        for (offset, held) in &self.objects[at.object.0 as usize].cells {
            match offset.zip(at.offset) {
                None => found.push((None, held.clone())),
                Some((offset, start)) if offset >= start && offset - start < bytes => {
                    found.push((Some((offset - start) as i64), held.clone()));
                }
                Some(_) => {}
            }
        }
        found
    }

    pub(super) fn load(&self, from: &Pointers, bytes: u64) -> Pointers {
        let mut value = Pointers::default();
        for at in from.iter() {
            for (_, held) in self.cells(at, bytes) {
                self.charge(&held);
                value.add_all(&held);
            }
        }
        value
    }

    pub fn held_by(&self, object: Object) -> impl Iterator<Item = Object> {
        self.objects[object.0 as usize].cells.iter().flat_map(|(_, held)| held.objects())
    }

    /// The objects, and all that they point to. It does not look into what is outside or constant.
    pub fn reach(&self, start: impl IntoIterator<Item = Object>) -> Objects {
        let mut reached: Objects = start.into_iter().collect();
        let mut next = 0;
        while let Some(&object) = reached.get_index(next) {
            if !self.is_outside(object) && !matches!(self.origin(object), Origin::Constant(_)) {
                reached.extend(self.held_by(object));
            }
            next += 1;
        }
        self.work.update(|work| work.saturating_add(reached.len()));
        reached
    }
}
