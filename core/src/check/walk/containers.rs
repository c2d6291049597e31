//! The parts of the standard containers that are compiled into the library. Schedulers are made of them, and without
//! these the walk would forget every handle in a `std::list` or `std::map`.
//!
//! They need only keep the containers right, not fast: no tree is balanced, no table grows, and every hash is zero.

use super::Walker;
use crate::check::library::Container;
use crate::check::path::Path;
use crate::check::value::{Symbol, Val};

/// Words of a list's node.
const NEXT: i64 = 0;
const PREVIOUS: i64 = 1;

/// Words of a tree's node. The header's are the root, the first node and the last.
const COLOUR: i64 = 0;
const PARENT: i64 = 1;
const LEFT: i64 = 2;
const RIGHT: i64 = 3;

/// Only a header is red, which is how it is told from a node.
const BLACK: Val = Val::number(1);

/// Words of libc++'s control block. Each count is one less than the number of owners.
const SHARED: i64 = 1;
const WEAK: i64 = 2;

const DEEPEST_TREE: usize = 64;

/// Each method gives `None` where the path knows too little.
struct Nodes<'w, 'p, 'a> {
    walker: &'w mut Walker<'p, 'a>,
    path: &'w mut Path,
    word: u64,
}

impl Walker<'_, '_> {
    pub(super) fn container(&mut self, path: &mut Path, operation: Container, arguments: &[Val]) -> Option<Val> {
        let word = self.module.types.size(crate::ir::Type::PTR);
        let mut nodes = Nodes { walker: self, path, word };
        match (operation, arguments) {
            (Container::Hook, &[node, position]) => {
                let previous = nodes.get(position, PREVIOUS)?;
                nodes.chain(previous, node);
                nodes.chain(node, position);
            }
            (Container::Unhook, &[node]) => {
                let previous = nodes.get(node, PREVIOUS)?;
                let next = nodes.get(node, NEXT)?;
                nodes.chain(previous, next);
            }
            (Container::Transfer, &[position, first, end]) if position != end => {
                nodes.transfer(position, first, end)?
            }
            (Container::Insert, &[is_left, node, parent, header]) => {
                nodes.insert(node, parent, if is_left.as_number()? & 1 == 1 { LEFT } else { RIGHT }, header)?;
            }
            (Container::Erase, &[node, header]) => return nodes.erase(node, header),
            (Container::Increment, &[node]) => return nodes.neighbour(node, RIGHT),
            (Container::Decrement, &[node]) if nodes.is_header(node)? => return nodes.get(node, RIGHT),
            (Container::Decrement, &[node]) => return nodes.neighbour(node, LEFT),
            (Container::NeedsRehash, _) => {
                return Some(Val::of(self.symbols.add(Symbol::Aggregate([Val::NULL; 2].into()))));
            }
            (Container::BucketCount, _) => return Some(Val::number(1)),
            (Container::ReleaseWeak, &[block]) => match nodes.get(block, WEAK)? {
                Val::NULL => self.free(path, Val::of(block.base)),
                count => nodes.set(block, WEAK, count.plus(-1)),
            },
            (Container::LockWeak, &[block]) => {
                let owners = nodes.get(block, SHARED)?.plus(1);
                if owners != Val::NULL {
                    nodes.set(block, SHARED, owners);
                    return Some(block);
                }
            }
            _ => return None,
        }
        Some(Val::NULL)
    }
}

impl Nodes<'_, '_, '_> {
    fn get(&mut self, node: Val, field: i64) -> Option<Val> {
        let value = self.walker.read(self.path, node.plus(field * self.word as i64), self.word);
        (!self.walker.symbols.is_unknown(value.base) && value.offset().is_some()).then_some(value)
    }

    fn set(&mut self, node: Val, field: i64, value: Val) {
        self.walker.write(self.path, node.plus(field * self.word as i64), self.word, value);
    }

    fn chain(&mut self, first: Val, second: Val) {
        self.set(first, NEXT, second);
        self.set(second, PREVIOUS, first);
    }

    fn transfer(&mut self, position: Val, first: Val, end: Val) -> Option<()> {
        let last = self.get(end, PREVIOUS)?;
        let before_first = self.get(first, PREVIOUS)?;
        let before_position = self.get(position, PREVIOUS)?;
        self.chain(before_first, end);
        self.chain(before_position, first);
        self.chain(last, position);
        Some(())
    }

    fn is_header(&mut self, node: Val) -> Option<bool> {
        Some(self.walker.read(self.path, node, 1).as_number()? == 0)
    }

    fn outermost(&mut self, mut node: Val, side: i64) -> Option<Val> {
        for _ in 0..DEEPEST_TREE {
            match self.get(node, side)? {
                Val::NULL => return Some(node),
                child => node = child,
            }
        }
        None
    }

    fn neighbour(&mut self, mut node: Val, side: i64) -> Option<Val> {
        let child = self.get(node, side)?;
        if child != Val::NULL {
            return self.outermost(child, LEFT + RIGHT - side);
        }
        for _ in 0..DEEPEST_TREE {
            let parent = self.get(node, PARENT)?;
            if self.is_header(parent)? || self.get(parent, side)? != node {
                return Some(parent);
            }
            node = parent;
        }
        None
    }

    fn attach(&mut self, parent: Val, field: i64, child: Val) {
        self.set(parent, field, child);
        if child != Val::NULL {
            self.set(child, PARENT, parent);
        }
    }

    fn note_ends(&mut self, header: Val) -> Option<()> {
        let root = self.get(header, PARENT)?;
        for side in [LEFT, RIGHT] {
            let end = if root == Val::NULL { header } else { self.outermost(root, side)? };
            self.set(header, side, end);
        }
        Some(())
    }

    fn insert(&mut self, node: Val, parent: Val, side: i64, header: Val) -> Option<()> {
        self.get(header, PARENT)?;
        for (field, value) in [(COLOUR, BLACK), (LEFT, Val::NULL), (RIGHT, Val::NULL)] {
            self.set(node, field, value);
        }
        self.attach(parent, if parent == header { PARENT } else { side }, node);
        self.note_ends(header)
    }

    /// The left subtree goes below the first node of the right one.
    fn erase(&mut self, node: Val, header: Val) -> Option<Val> {
        let parent = self.get(node, PARENT)?;
        let left = self.get(node, LEFT)?;
        let right = self.get(node, RIGHT)?;
        let field = match parent == header {
            true => PARENT,
            false if self.get(parent, LEFT)? == node => LEFT,
            false => RIGHT,
        };
        if right != Val::NULL {
            let successor = self.outermost(right, LEFT)?;
            self.attach(successor, LEFT, left);
        }
        self.attach(parent, field, if right == Val::NULL { left } else { right });
        self.note_ends(header)?;
        Some(node)
    }
}
