//! Reading, writing and exposing the objects of a path.

use super::Walker;
use super::arithmetic::MOST_MEMBERS;
use crate::check::memory::{Cell, CellList, Cells};
use crate::check::path::{Object, Path};
use crate::check::value::{Id, Symbol, Val};
use crate::ir::Type;
use crate::prelude::*;

/// A copy this small gives the unknown words of its source names first, so that the two stay equal.
const SMALL_COPY: u64 = 64;

impl Walker<'_, '_> {
    pub(super) fn make(&mut self, path: &mut Path, symbol: Symbol) -> Val {
        let id = self.symbols.add(symbol);
        path.objects.insert_mut(id, Object::default());
        Val::of(id)
    }

    pub(super) fn allocate(&mut self, path: &mut Path) -> Val {
        self.make(path, Symbol::Heap)
    }

    /// Up to date, or `None` if it is dead or no object at all.
    fn object<'p>(&mut self, path: &'p mut Path, id: Id) -> Option<&'p Object> {
        let replacement = match (path.objects.get(&id), &self.symbols[id]) {
            (Some(object), _) if object.is_exposed && !object.is_constant && object.refreshed < path.disturbed => {
                Some(Object { cells: Cells::default(), refreshed: path.now, ..object.clone() })
            }
            (Some(_), _) => None,
            (None, Symbol::Number | Symbol::Local(..) | Symbol::Heap | Symbol::Frame(_)) => return None,
            (None, &Symbol::Global(global)) => Some(self.global_object(path, global)),
            (None, _) => Some(Object { is_exposed: true, refreshed: path.now, ..Object::default() }),
        };
        if let Some(object) = replacement {
            path.objects.insert_mut(id, object);
        }
        path.objects.get(&id).filter(|object| object.death.is_none())
    }

    fn object_mut<'p>(&mut self, path: &'p mut Path, id: Id) -> Option<&'p mut Object> {
        self.object(path, id)?;
        path.objects.get_mut(&id)
    }

    fn members(&self, ty: Type) -> impl Iterator<Item = (u64, Type)> + use<'_> {
        let types = &self.module.types;
        (0..MOST_MEMBERS)
            .map_while(move |index| types.member(ty, index).map(|member| (types.member_offset(ty, index), member)))
    }

    pub(super) fn load(&mut self, path: &mut Path, address: Val, ty: Type) -> Val {
        let types = &self.module.types;
        if !types.is_aggregate(ty) {
            return self.read(path, address, types.store_size(ty));
        }
        let mut members = Vec::new();
        for (offset, member) in self.members(ty).collect::<Vec<_>>() {
            members.push(self.read(path, address.plus(offset as i64), types.store_size(member)));
        }
        Val::of(self.symbols.add(Symbol::Aggregate(members.into())))
    }

    pub(super) fn store(&mut self, path: &mut Path, address: Val, ty: Type, value: Val) {
        let types = &self.module.types;
        if !types.is_aggregate(ty) {
            return self.write(path, address, types.store_size(ty), value);
        }
        self.erase(path, address, types.store_size(ty));
        for (index, (offset, member)) in (0..).zip(self.members(ty).collect::<Vec<_>>()) {
            let part = self.member(value, index);
            self.write(path, address.plus(offset as i64), types.store_size(member), part);
        }
    }

    pub(super) fn read(&mut self, path: &mut Path, address: Val, size: u64) -> Val {
        let Some(object) = self.object(path, address.base) else { return self.symbols.unknown() };
        let Some(offset) = address.offset() else {
            // Any of its pointers may now be in use under another name.
            for cell in object.cells.0.clone() {
                self.expose(path, cell.value);
            }
            return self.symbols.unknown();
        };
        if let Some(value) = object.cells.read(&mut self.symbols, offset, size) {
            return value;
        }
        let known = object.cells.slice(&mut self.symbols, offset, size);
        if !known.is_empty() {
            return self.symbols.pieced(&known, offset);
        }
        let value = self.symbols.unknown();
        let object = path.objects.get_mut(&address.base).expect("it was just read");
        object.cells.write(&mut self.symbols, Cell { offset, size, value });
        value
    }

    pub(super) fn write(&mut self, path: &mut Path, address: Val, size: u64, value: Val) {
        self.notice_store(path, address, value);
        let mut is_private = false;
        match (self.object_mut(path, address.base), address.offset()) {
            (Some(object), Some(offset)) => {
                is_private = object.cells.write(&mut self.symbols, Cell { offset, size, value }) && !object.is_exposed;
            }
            (Some(_), None) => self.forget(path, address, None),
            (None, _) => {}
        }
        self.lend(path, value);
        if !is_private {
            self.expose(path, value);
        }
    }

    pub(super) fn lend(&mut self, path: &mut Path, value: Val) {
        if value.as_number().is_none() && path.objects.get(&value.base).is_some_and(|object| !object.is_lent) {
            path.objects.get_mut(&value.base).expect("it was just seen").is_lent = true;
        }
    }

    fn erase(&mut self, path: &mut Path, address: Val, size: u64) -> CellList {
        let Some(object) = self.object_mut(path, address.base).filter(|object| !object.is_constant) else {
            return CellList::new();
        };
        match address.offset() {
            Some(offset) => object.cells.erase(&mut self.symbols, offset, size),
            None => core::mem::take(&mut object.cells.0),
        }
    }

    /// So many bytes, or all the rest, may have changed. The pointers that were there may still be.
    pub(super) fn forget(&mut self, path: &mut Path, address: Val, size: Option<u64>) {
        for cell in self.erase(path, address, size.unwrap_or(u64::MAX)) {
            if cell.offset >= address.offset().unwrap_or(i64::MIN) {
                self.expose(path, cell.value);
            }
        }
    }

    pub(super) fn copy(&mut self, path: &mut Path, to: Val, from: Val, size: Option<u64>) {
        let (Some(size), Some(start)) = (size, from.offset()) else {
            self.read(path, from.vague(), 1);
            return self.forget(path, to, size);
        };
        if size <= SMALL_COPY && size % 8 == 0 && self.symbols.is_unknown(from.base) {
            for word in (0..size).step_by(8) {
                self.read(path, from.plus(word as i64), 8);
            }
        }
        let cells = match self.object(path, from.base) {
            Some(object) => object.cells.slice(&mut self.symbols, start, size),
            None => CellList::new(),
        };
        match to.offset() {
            Some(_) => _ = self.erase(path, to, size),
            None => self.forget(path, to, None),
        }
        self.steps += cells.len() as u64;
        for cell in cells {
            self.write(path, to.plus(cell.offset - start), cell.size, cell.value);
        }
    }

    /// Unseen code can reach it from now on, and all that it leads to.
    pub fn expose(&mut self, path: &mut Path, value: Val) {
        if value.as_number().is_some() {
            return;
        }
        let mut pending = vec![value.base];
        while let Some(id) = pending.pop() {
            if let Symbol::Aggregate(members) = &self.symbols[id] {
                pending.extend(members.iter().map(|member| member.base));
            }
            if path.objects.get(&id).is_none_or(|object| object.is_exposed) {
                continue;
            }
            let object = path.objects.get_mut(&id).expect("it was just seen");
            object.is_exposed = true;
            object.exposed_before = Some(self.symbols.next());
            object.is_lent = true;
            object.refreshed = path.now;
            pending.extend(object.cells.0.iter().map(|cell| cell.value.base));
            pending.extend(object.coroutine.as_ref().and_then(|coroutine| coroutine.promise));
            // A handle can be made from a promise, but from no other part of the frame.
            if let Some(frame) = self.symbols.frame_of(id)
                && path.coroutine(frame).is_some_and(|coroutine| coroutine.promise == Some(id))
            {
                pending.push(frame);
            }
        }
    }
}
