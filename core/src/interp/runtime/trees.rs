//! The red-black trees behind `std::map` and `std::set`. A tree's header has the root as its parent, and the first and
//! last nodes as its children.

use super::{Entry, void};
use crate::interp::memory::Memory;
use crate::interp::{Flow, Machine, fault};

pub const FUNCTIONS: &[Entry] = &[
    ("_ZSt18_Rb_tree_increment*", |m, a| Tree::new(m, 0).neighbour(a[0], RIGHT)),
    ("_ZSt18_Rb_tree_decrement*", |m, a| Tree::new(m, 0).previous(a[0])),
    ("_ZSt29_Rb_tree_insert_and_rebalance*", |m, a| {
        void(Tree::new(m, a[3]).insert(a[1], a[2], if a[0] == 0 { RIGHT } else { LEFT }))
    }),
    ("_ZSt28_Rb_tree_rebalance_for_erase*", |m, a| Tree::new(m, a[1]).erase(a[0]).map(|()| a[0])),
];

/// No walk through a sound container is longer.
pub const MAX_NODES: u32 = 1 << 24;

/// A node's colour comes first, and then these.
const PARENT: u64 = 8;
const LEFT: u64 = 16;
const RIGHT: u64 = 24;

const RED: u64 = 0;
const BLACK: u64 = 1;

fn opposite(side: u64) -> u64 {
    LEFT + RIGHT - side
}

struct Tree<'m> {
    memory: &'m mut Memory,
    header: u64,
    /// Ends a walk round a tree that the program has damaged.
    links_left: u32,
}

impl<'m> Tree<'m> {
    fn new(machine: &'m mut Machine<'_>, header: u64) -> Self {
        Self { memory: &mut machine.memory, header, links_left: MAX_NODES }
    }

    fn link(&mut self, node: u64, link: u64) -> Flow<u64> {
        self.links_left -= 1;
        if self.links_left == 0 { fault("the links of this tree run in a circle") } else { self.memory.get(node, link) }
    }

    fn colour(&self, node: u64) -> Flow<u64> {
        if node == 0 { Ok(BLACK) } else { self.memory.load(node, 4) }
    }

    fn paint(&mut self, node: u64, colour: u64) -> Flow {
        if node == 0 { Ok(()) } else { self.memory.store(node, 4, colour) }
    }

    /// Which of its parent's links leads to a child.
    fn side_of(&mut self, child: u64, parent: u64) -> Flow<u64> {
        Ok(match self.link(parent, LEFT)? {
            _ if parent == self.header => PARENT,
            left if left == child => LEFT,
            _ => RIGHT,
        })
    }

    fn attach(&mut self, parent: u64, side: u64, child: u64) -> Flow {
        self.memory.set(parent, side, child)?;
        if child == 0 { Ok(()) } else { self.memory.set(child, PARENT, parent) }
    }

    /// Gives `old`'s place under its parent to `new`.
    fn replace(&mut self, old: u64, new: u64) -> Flow {
        let parent = self.link(old, PARENT)?;
        let side = self.side_of(old, parent)?;
        self.attach(parent, side, new)
    }

    /// Moves a node down to one side, and its child on the other side up.
    fn rotate(&mut self, node: u64, side: u64) -> Flow {
        let rising = self.link(node, opposite(side))?;
        let middle = self.link(rising, side)?;
        self.replace(node, rising)?;
        self.attach(node, opposite(side), middle)?;
        self.attach(rising, side, node)
    }

    fn furthest(&mut self, mut node: u64, side: u64) -> Flow<u64> {
        while let child @ 1.. = self.link(node, side)? {
            node = child;
        }
        Ok(node)
    }

    /// The header is the one red node that is its own grandparent.
    fn is_header(&mut self, node: u64) -> Flow<bool> {
        let parent = self.link(node, PARENT)?;
        Ok(self.colour(node)? == RED && (parent == 0 || self.link(parent, PARENT)? == node))
    }

    /// The next node in order towards one side, or the header.
    fn neighbour(&mut self, mut node: u64, side: u64) -> Flow<u64> {
        if let child @ 1.. = self.link(node, side)? {
            return self.furthest(child, opposite(side));
        }
        loop {
            let parent = self.link(node, PARENT)?;
            if self.link(parent, side)? != node || self.is_header(parent)? {
                return Ok(parent);
            }
            node = parent;
        }
    }

    fn previous(&mut self, node: u64) -> Flow<u64> {
        if self.is_header(node)? { self.link(node, RIGHT) } else { self.neighbour(node, LEFT) }
    }

    fn insert(&mut self, node: u64, parent: u64, side: u64) -> Flow {
        self.paint(node, RED)?;
        for end in [LEFT, RIGHT] {
            self.memory.set(node, end, 0)?;
            if parent == self.header || (end == side && self.link(self.header, end)? == parent) {
                self.memory.set(self.header, end, node)?;
            }
        }
        self.attach(parent, if parent == self.header { PARENT } else { side }, node)?;
        self.separate_reds(node)?;
        let root = self.link(self.header, PARENT)?;
        self.paint(root, BLACK)
    }

    fn separate_reds(&mut self, mut node: u64) -> Flow {
        loop {
            let mut parent = self.link(node, PARENT)?;
            if parent == self.header || self.colour(parent)? == BLACK {
                return Ok(());
            }
            let grandparent = self.link(parent, PARENT)?;
            let side = if self.link(grandparent, LEFT)? == parent { LEFT } else { RIGHT };
            let uncle = self.link(grandparent, opposite(side))?;
            self.paint(grandparent, RED)?;
            if self.colour(uncle)? == BLACK {
                if self.link(parent, side)? != node {
                    self.rotate(parent, side)?;
                    parent = node;
                }
                self.paint(parent, BLACK)?;
                return self.rotate(grandparent, opposite(side));
            }
            self.paint(parent, BLACK)?;
            self.paint(uncle, BLACK)?;
            node = grandparent;
        }
    }

    fn erase(&mut self, node: u64) -> Flow {
        for end in [LEFT, RIGHT] {
            if self.link(self.header, end)? == node {
                let inward = self.neighbour(node, opposite(end))?;
                self.memory.set(self.header, end, inward)?;
            }
        }
        // A node with two children gives its place to its successor, which is unlinked instead.
        let left = self.link(node, LEFT)?;
        let right = self.link(node, RIGHT)?;
        let unlinked = if left == 0 || right == 0 { node } else { self.furthest(right, LEFT)? };
        let (orphan, lost) = (self.link(unlinked, LEFT)? | self.link(unlinked, RIGHT)?, self.colour(unlinked)?);
        let mut parent = self.link(unlinked, PARENT)?;
        self.replace(unlinked, orphan)?;
        if unlinked != node {
            self.replace(node, unlinked)?;
            self.paint(unlinked, self.colour(node)?)?;
            for side in [LEFT, RIGHT] {
                let child = self.link(node, side)?;
                self.attach(unlinked, side, child)?;
            }
            parent = if parent == node { unlinked } else { parent };
        }
        if lost == BLACK { self.add_black(orphan, parent) } else { Ok(()) }
    }

    /// The paths through `node`, which may be null, have one black node too few.
    fn add_black(&mut self, mut node: u64, mut parent: u64) -> Flow {
        while parent != self.header && self.colour(node)? == BLACK {
            let side = self.side_of(node, parent)?;
            let sibling = self.link(parent, opposite(side))?;
            let near = self.link(sibling, side)?;
            let far = self.link(sibling, opposite(side))?;
            if self.colour(sibling)? == RED {
                self.paint(sibling, BLACK)?;
                self.paint(parent, RED)?;
                self.rotate(parent, side)?;
            } else if self.colour(far)? == RED {
                self.paint(sibling, self.colour(parent)?)?;
                self.paint(parent, BLACK)?;
                self.paint(far, BLACK)?;
                return self.rotate(parent, side);
            } else if self.colour(near)? == RED {
                self.paint(near, BLACK)?;
                self.paint(sibling, RED)?;
                self.rotate(sibling, opposite(side))?;
            } else {
                self.paint(sibling, RED)?;
                (node, parent) = (parent, self.link(parent, PARENT)?);
            }
        }
        self.paint(node, BLACK)
    }
}
