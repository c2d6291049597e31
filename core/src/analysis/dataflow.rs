//! The one work list. A [`Problem`] says what flows out of a node and how it joins what the next one knows.
//!
//! Nodes are blocks for a problem in one function, forwards or backwards, and functions for one on the call graph.

use alloc::collections::BinaryHeap;
use core::cmp::Reverse;
use core::hash::Hash;
use core::marker::PhantomData;

use crate::prelude::*;

pub trait Problem {
    type Node: Copy + Ord + Hash;
    /// What is known at a node. The default is that nothing has arrived.
    type Fact: Default;
    /// What travels along one edge.
    type Change;

    /// Of the nodes that wait, the lowest goes first. An order in which most edges lead upwards saves visits.
    fn rank(&self, _node: Self::Node) -> u32 {
        0
    }

    /// Says whether the node must be visited again. For the solver to end, that must stop being so.
    fn join(&mut self, node: Self::Node, fact: &mut Self::Fact, change: Self::Change) -> bool;

    /// May take from the fact what it has dealt with.
    fn flow(&mut self, node: Self::Node, fact: &mut Self::Fact, edges: &mut Vec<(Self::Node, Self::Change)>);
}

#[derive(Default)]
struct Entry<Fact> {
    fact: Fact,
    is_waiting: bool,
}

pub struct Solution<Node, Fact>(HashMap<Node, Entry<Fact>>);

impl<Node: Eq + Hash, Fact> Solution<Node, Fact> {
    /// `None` if nothing arrived there.
    pub fn at(&self, node: Node) -> Option<&Fact> {
        self.0.get(&node).map(|entry| &entry.fact)
    }
}

/// Joins each seed at its node, and goes on until nothing changes.
pub fn solve<P: Problem>(problem: &mut P, seeds: Vec<(P::Node, P::Change)>) -> Solution<P::Node, P::Fact> {
    let mut entries: HashMap<P::Node, Entry<P::Fact>> = HashMap::default();
    let mut waiting = BinaryHeap::new();
    let mut edges = seeds;
    loop {
        for (node, change) in edges.drain(..) {
            let entry = entries.entry(node).or_default();
            if problem.join(node, &mut entry.fact, change) && !entry.is_waiting {
                entry.is_waiting = true;
                waiting.push(Reverse((problem.rank(node), node)));
            }
        }
        let Some(Reverse((_, node))) = waiting.pop() else { return Solution(entries) };
        let entry = entries.get_mut(&node).expect("a node waits only after a join");
        entry.is_waiting = false;
        problem.flow(node, &mut entry.fact, &mut edges);
    }
}

/// The simplest problem: the nodes that `starts` lead to, themselves included.
pub fn reach<Node: Copy + Ord + Hash, Next: IntoIterator<Item = Node>>(
    starts: impl IntoIterator<Item = Node>,
    next: impl FnMut(Node) -> Next,
) -> HashSet<Node> {
    let seeds = starts.into_iter().map(|start| (start, ())).collect();
    solve(&mut Reach(next, PhantomData), seeds).0.into_keys().collect()
}

struct Reach<Node, F>(F, PhantomData<Node>);

impl<Node: Copy + Ord + Hash, Next: IntoIterator<Item = Node>, F: FnMut(Node) -> Next> Problem for Reach<Node, F> {
    type Node = Node;
    type Fact = bool;
    type Change = ();

    fn join(&mut self, _: Node, is_reached: &mut bool, (): ()) -> bool {
        !core::mem::replace(is_reached, true)
    }

    fn flow(&mut self, node: Node, _: &mut bool, edges: &mut Vec<(Node, ())>) {
        edges.extend(self.0(node).into_iter().map(|next| (next, ())));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Distances {
        roads: &'static [(u8, u8, u32)],
        visits: Vec<u8>,
    }

    impl Problem for Distances {
        type Node = u8;
        type Fact = Option<u32>;
        type Change = u32;

        fn rank(&self, town: u8) -> u32 {
            town.into()
        }

        fn join(&mut self, _: u8, best: &mut Option<u32>, distance: u32) -> bool {
            let is_shorter = best.is_none_or(|best| distance < best);
            if is_shorter {
                *best = Some(distance);
            }
            is_shorter
        }

        fn flow(&mut self, town: u8, best: &mut Option<u32>, edges: &mut Vec<(u8, u32)>) {
            self.visits.push(town);
            for &(_, to, length) in self.roads.iter().filter(|road| road.0 == town) {
                edges.push((to, best.unwrap() + length));
            }
        }
    }

    #[test]
    fn a_cycle_settles_and_low_ranks_go_first() {
        let roads = &[(0, 1, 9), (0, 2, 1), (2, 1, 1), (1, 3, 1), (3, 0, 1), (4, 0, 1)];
        let mut problem = Distances { roads, visits: Vec::new() };
        let solution = solve(&mut problem, vec![(0, 0)]);
        assert_eq!((solution.at(3), solution.at(4)), (Some(&Some(3)), None));
        assert_eq!(problem.visits, [0, 1, 2, 1, 3]);
    }
}
