//! Doubly linked lists of handles, with the links in a side table.

use cranelift_entity::EntityRef;
use cranelift_entity::packed_option::{PackedOption, ReservedValue};

use crate::prelude::*;

/// The first and last item of one list.
#[derive(Clone, Copy)]
pub struct Ends<T: ReservedValue> {
    first: PackedOption<T>,
    last: PackedOption<T>,
}

impl<T: ReservedValue> Default for Ends<T> {
    fn default() -> Self {
        Self { first: None.into(), last: None.into() }
    }
}

impl<T: ReservedValue + Copy> Ends<T> {
    pub fn first(&self) -> Option<T> {
        self.first.expand()
    }

    pub fn last(&self) -> Option<T> {
        self.last.expand()
    }
}

/// The neighbours of every item, for any number of disjoint lists.
#[derive(Clone)]
pub struct Links<T: ReservedValue> {
    /// The previous item and the next.
    neighbours: Vec<[PackedOption<T>; 2]>,
}

impl<T: ReservedValue> Default for Links<T> {
    fn default() -> Self {
        Self { neighbours: Vec::new() }
    }
}

impl<T: EntityRef + ReservedValue> Links<T> {
    /// Makes room for the next handle, which is in no list yet.
    pub fn add(&mut self) {
        self.neighbours.push([None.into(); 2]);
    }

    pub fn reserve(&mut self, more: usize) {
        self.neighbours.reserve(more);
    }

    pub fn clear(&mut self) {
        self.neighbours.clear();
    }

    pub fn next(&self, item: T) -> Option<T> {
        self.neighbours[item.index()][1].expand()
    }

    pub fn previous(&self, item: T) -> Option<T> {
        self.neighbours[item.index()][0].expand()
    }

    /// Puts `item` in front of `before`, or at the end.
    pub fn insert(&mut self, ends: &mut Ends<T>, item: T, before: Option<T>) {
        let after = before.map_or(ends.last(), |before| self.previous(before));
        self.join(ends, after, Some(item));
        self.join(ends, Some(item), before);
    }

    pub fn remove(&mut self, ends: &mut Ends<T>, item: T) {
        self.join(ends, self.previous(item), self.next(item));
    }

    fn join(&mut self, ends: &mut Ends<T>, left: Option<T>, right: Option<T>) {
        *left.map_or(&mut ends.first, |left| &mut self.neighbours[left.index()][1]) = right.into();
        *right.map_or(&mut ends.last, |right| &mut self.neighbours[right.index()][0]) = left.into();
    }

    pub fn iter(&self, ends: Ends<T>) -> Iter<'_, T> {
        Iter { links: self, remaining: ends.first().zip(ends.last()) }
    }
}

#[derive(Clone)]
pub struct Iter<'a, T: EntityRef + ReservedValue> {
    links: &'a Links<T>,
    remaining: Option<(T, T)>,
}

impl<T: EntityRef + ReservedValue> Iterator for Iter<'_, T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        let (first, last) = self.remaining?;
        self.remaining = if first == last { None } else { self.links.next(first).map(|next| (next, last)) };
        Some(first)
    }
}

impl<T: EntityRef + ReservedValue> DoubleEndedIterator for Iter<'_, T> {
    fn next_back(&mut self) -> Option<T> {
        let (first, last) = self.remaining?;
        self.remaining = if first == last { None } else { self.links.previous(last).map(|before| (first, before)) };
        Some(last)
    }
}
