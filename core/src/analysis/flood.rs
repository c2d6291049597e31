//! Many walks over one graph, each of which stops at a few nodes.
//!
//! A walk that goes node by node makes n lifetimes over n blocks quadratic. So the nodes are cut into stretches of 16, of
//! 256 and so on. What a walk reaches within a stretch from one node is worked out once, and every walk that has no stop
//! in that stretch takes it in one step.

use alloc::rc::Rc;
use core::cell::{Cell, RefCell};
use core::ops::Range;

use smallvec::{SmallVec, smallvec};

use super::groups::Groups;
use crate::prelude::*;

/// Longest first.
const STRETCHES: [u32; 4] = [1 << 16, 1 << 12, 1 << 8, 1 << 4];
/// In a smaller graph, looking for a shortcut costs more than it saves.
const FEWEST_NODES: u32 = 128;
/// Beyond this many numbers in all, what is worked out is not kept.
const MOST_REMEMBERED: usize = 1 << 22;

/// Nodes are numbered from 0. It is quick if neighbours mostly have near numbers, and right in any case.
pub struct Flood {
    edges: Groups<u32>,
    /// By the length of the stretch and the node at which it is entered.
    known: RefCell<HashMap<(u32, u32), Rc<Reach>>>,
    remembered: Cell<usize>,
}

pub struct Flooded {
    /// The nodes that the walk passed through, in order. These neither overlap nor touch.
    pub passed: Vec<Range<u32>>,
    /// Those that it came to and did not pass.
    pub shore: Vec<u32>,
}

/// [`Flooded`], in a form that is quick to add to another.
struct Reach {
    passed: NodeSet,
    shore: Vec<u32>,
}

impl Flood {
    pub fn new(nodes: usize, edges: &[(u32, u32)]) -> Self {
        Self { edges: Groups::new(nodes, edges), known: RefCell::default(), remembered: Cell::new(0) }
    }

    pub fn neighbours(&self, node: u32) -> &[u32] {
        self.edges.get(node as usize)
    }

    /// `stops` is sorted.
    pub fn walk(&self, starts: Vec<u32>, stops: &[u32]) -> Flooded {
        let Reach { passed, shore } = self.walk_within(0..self.edges.keys() as u32, starts, stops);
        Flooded { passed: passed.runs(), shore }
    }

    fn walk_within(&self, window: Range<u32>, mut pending: Vec<u32>, stops: &[u32]) -> Reach {
        let mut passed = NodeSet::new(&window);
        let mut shore = Vec::new();
        while let Some(node) = pending.pop() {
            if window.contains(&node) && passed.contains(node) {
                continue;
            }
            if !window.contains(&node) || stops.binary_search(&node).is_ok() {
                shore.push(node);
            } else if let Some(length) = self.longest_clear_stretch(node, &window, stops) {
                let shortcut = self.shortcut(length, node);
                passed.add_all(&shortcut.passed);
                pending.extend(&shortcut.shore);
            } else {
                passed.add(node);
                pending.extend(self.neighbours(node));
            }
        }
        shore.order();
        shore.dedup();
        Reach { passed, shore }
    }

    /// The length of the longest stretch around `node` that has no stop, and is shorter than the window.
    fn longest_clear_stretch(&self, node: u32, window: &Range<u32>, stops: &[u32]) -> Option<u32> {
        if (self.edges.keys() as u32) < FEWEST_NODES {
            return None;
        }
        let next_stop = stops.partition_point(|&stop| stop < node);
        let nearest = &stops[next_stop.saturating_sub(1)..stops.len().min(next_stop + 1)];
        let is_clear = |length: u32| nearest.iter().all(|stop| stop / length != node / length);
        STRETCHES.into_iter().find(|&length| (length as usize) < window.len() && is_clear(length))
    }

    fn shortcut(&self, length: u32, entry: u32) -> Rc<Reach> {
        if let Some(known) = self.known.borrow().get(&(length, entry)) {
            return Rc::clone(known);
        }
        let start = entry - entry % length;
        let flooded = Rc::new(self.walk_within(start..start + length, vec![entry], &[]));
        self.remembered.set(self.remembered.get() + 2 * flooded.passed.words.len() + flooded.shore.len());
        if self.remembered.get() <= MOST_REMEMBERED {
            self.known.borrow_mut().insert((length, entry), Rc::clone(&flooded));
        }
        flooded
    }
}

/// A bit for each node of a window. Its words line up with those of any other window.
struct NodeSet {
    first_word: usize,
    words: SmallVec<[u64; 4]>,
}

impl NodeSet {
    fn new(window: &Range<u32>) -> Self {
        let first_word = window.start as usize / 64;
        Self { first_word, words: smallvec![0; (window.end as usize).div_ceil(64) - first_word] }
    }

    fn contains(&self, node: u32) -> bool {
        self.words[node as usize / 64 - self.first_word] >> (node % 64) & 1 == 1
    }

    fn add(&mut self, node: u32) {
        self.words[node as usize / 64 - self.first_word] |= 1 << (node % 64);
    }

    /// `inner` starts within this window. Past the end of the graph it has no nodes.
    fn add_all(&mut self, inner: &Self) {
        for (word, more) in self.words[inner.first_word - self.first_word..].iter_mut().zip(&inner.words) {
            *word |= more;
        }
    }

    fn runs(&self) -> Vec<Range<u32>> {
        let mut runs: Vec<Range<u32>> = Vec::new();
        for (index, &word) in self.words.iter().enumerate() {
            let base = 64 * (self.first_word + index) as u32;
            let mut rest = word;
            while rest != 0 {
                let start = rest.trailing_zeros();
                let end = start + (rest >> start).trailing_ones();
                rest &= u64::MAX.unbounded_shl(end);
                match runs.last_mut() {
                    Some(last) if last.end == base + start => last.end = base + end,
                    _ => runs.push(base + start..base + end),
                }
            }
        }
        runs
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::reach;

    #[test]
    fn shortcuts_reach_what_a_plain_walk_does() {
        const NODES: u32 = 700;
        let mut state = 1u32;
        let mut random = move |below: u32| {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            (state >> 8) % below
        };
        for _ in 0..20 {
            let mut edges = Vec::new();
            for from in 0..NODES {
                edges.push((from, (from + 1 + random(3)) % NODES));
                if random(4) == 0 {
                    edges.push((from, if random(8) == 0 { random(NODES) } else { from.saturating_sub(random(9)) }));
                }
            }
            let flood = Flood::new(NODES as usize, &edges);
            for _ in 0..20 {
                let start = random(NODES);
                let mut stops: Vec<u32> = (0..random(6)).map(|_| random(NODES)).collect();
                stops.order();
                let onward = |node: u32| if stops.contains(&node) { &[] } else { flood.neighbours(node) };
                let mut plain: Vec<u32> = reach([start], |node| onward(node).iter().copied()).into_iter().collect();
                plain.order();

                let Flooded { passed, shore } = flood.walk(vec![start], &stops);
                assert!(shore.iter().all(|node| stops.contains(node)));
                let mut found: Vec<u32> = passed.into_iter().flatten().chain(shore).collect();
                found.order();
                assert_eq!(found, plain);
            }
        }
    }
}
