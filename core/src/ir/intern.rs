use core::hash::Hash;
use core::marker::PhantomData;
use core::ops::Index;

use cranelift_entity::EntityRef;

use crate::prelude::*;

/// Gives equal values the same handle.
pub struct Interner<Handle, T> {
    values: IndexSet<T>,
    handles: PhantomData<Handle>,
}

impl<Handle: EntityRef, T: Hash + Eq> Interner<Handle, T> {
    /// `first` get the handles 0, 1, ..., which constants can then name.
    pub fn starting_with(first: impl IntoIterator<Item = T>) -> Self {
        Self { values: first.into_iter().collect(), handles: PhantomData }
    }

    pub fn intern(&mut self, value: T) -> Handle {
        Handle::new(self.values.insert_full(value).0)
    }

    pub fn len(&self) -> usize {
        self.values.len()
    }
}

impl<Handle: EntityRef, T: Hash + Eq + Copy> Interner<Handle, Box<[T]>> {
    /// Allocates only for a value that is new.
    pub fn intern_slice(&mut self, value: &[T]) -> Handle {
        self.values.get_index_of(value).map_or_else(|| self.intern(value.into()), Handle::new)
    }
}

impl<Handle: EntityRef, T> Index<Handle> for Interner<Handle, T> {
    type Output = T;

    fn index(&self, handle: Handle) -> &T {
        &self.values[handle.index()]
    }
}
