//! Facts about handles below a known limit.

use core::marker::PhantomData;

use cranelift_entity::{EntityRef, SecondaryMap};

use crate::prelude::*;

/// Filled with defaults at once: a `SecondaryMap` otherwise grows by one entry at a time.
pub fn side_table<T: EntityRef, V: Clone + Default>(capacity: usize) -> SecondaryMap<T, V> {
    let mut table = SecondaryMap::new();
    table.resize(capacity);
    table
}

/// A set. With a byte for each handle, it is several times quicker than a set of bits.
pub struct Marks<T> {
    flags: Vec<bool>,
    handles: PhantomData<T>,
}

impl<T: EntityRef> Marks<T> {
    pub fn new(capacity: usize) -> Self {
        Self { flags: vec![false; capacity], handles: PhantomData }
    }

    /// Says whether it is new.
    pub fn insert(&mut self, handle: T) -> bool {
        !core::mem::replace(&mut self.flags[handle.index()], true)
    }

    pub fn contains(&self, handle: T) -> bool {
        self.flags[handle.index()]
    }
}
