//! A coroutine as a state machine: each suspend is a state, and the code between them is a transition.

use super::flow::Flow;
use crate::analysis::{Cfg, Dominators};
use crate::coro::SuspendPoint;
use crate::ir::{Inst, Intrinsic, Op};
use crate::prelude::*;
use crate::report::{Edge, EdgeKind, Graph, Node, NodeKind};
use crate::source::Span;

/// Where a transition ends: at the suspend of a segment, or at the coroutine's end.
type Stop = Option<usize>;

/// A phi whose value is known on the path being walked. clang sends resumed and destroyed coroutines through the
/// same clean-up blocks and tells them apart by such a phi; without it, every state would seem to lead to the end.
type Known = Option<(Inst, i64)>;

/// The nodes are the start, each suspend, and the end.
pub fn state_machine(flow: &Flow<'_>) -> Graph {
    let mut paused = Vec::new();
    let mut nodes = vec![node(NodeKind::Terminal, "start", Vec::new())];
    for (index, segment) in flow.segments.iter().enumerate() {
        if let Some(suspend) = segment.suspend {
            paused.push(index);
            nodes.push(node(NodeKind::Suspend, "suspend", vec![flow.body[suspend].span]));
        }
    }
    let end = nodes.len();
    nodes.push(node(NodeKind::Terminal, "end", Vec::new()));

    let walker = Walker { flow, bypasses: bypasses(flow, &paused) };
    let state_of = |segment: usize| 1 + paused.binary_search(&segment).expect("a transition stops at a suspend");
    let mut edges = Vec::new();
    for from in 0..end {
        let source = from.checked_sub(1).map(|suspend| paused[suspend]);
        for (stop, kind) in walker.transitions(source) {
            edges.push(Edge { from, to: stop.map_or(end, state_of), kind, condition: String::new() });
        }
        if source.is_some_and(|at| flow.edges_from(at).iter().any(|edge| edge.kind == EdgeKind::Destroy)) {
            edges.push(Edge { from, to: end, kind: EdgeKind::Destroy, condition: String::new() });
        }
    }
    Graph { nodes, edges }
}

fn node(kind: NodeKind, label: &str, origins: Vec<Span>) -> Node {
    Node { kind, label: label.to_owned(), callees: Vec::new(), origins }
}

/// The branches that go round a suspend, straight to where it would resume.
fn bypasses(flow: &Flow<'_>, paused: &[usize]) -> HashSet<(usize, usize)> {
    let dominators = Dominators::new(flow.body, &Cfg::new(flow.body));
    let resumes = paused.iter().flat_map(|&at| flow.edges_from(at)).filter(|edge| edge.kind == EdgeKind::Resume);
    let suspend_before: HashMap<usize, usize> = resumes.map(|edge| (edge.to, edge.from)).collect();
    let block = |segment: usize| flow.segments[segment].block;
    let is_bypass = |edge: &&Edge| {
        let goes_round = |&suspend: &usize| {
            dominators.dominates(block(edge.from), block(suspend))
                && !dominators.dominates(block(edge.to), block(suspend))
        };
        edge.kind == EdgeKind::Branch && suspend_before.get(&edge.to).is_some_and(goes_round)
    };
    (0..flow.segments.len())
        .flat_map(|at| flow.edges_from(at))
        .filter(is_bypass)
        .map(|edge| (edge.from, edge.to))
        .collect()
}

struct Walker<'a> {
    flow: &'a Flow<'a>,
    bypasses: HashSet<(usize, usize)>,
}

impl Walker<'_> {
    /// Where the coroutine stops next, after starting or after being resumed from a segment's suspend.
    /// Each stop is named for the most ordinary way to it, so the unusual edges are only followed afterwards.
    fn transitions(&self, source: Option<usize>) -> IndexMap<Stop, EdgeKind> {
        let (ordinary, mut pending) = match source {
            None => (EdgeKind::Branch, vec![(0, None)]),
            Some(at) if self.is_final(at) => return IndexMap::default(),
            Some(at) => {
                let resumes = self.flow.edges_from(at).iter().filter(|edge| edge.kind == EdgeKind::Resume);
                (EdgeKind::Resume, resumes.map(|edge| (edge.to, self.known_after(edge, None))).collect())
            }
        };
        let mut stops = IndexMap::default();
        let mut seen = HashSet::default();
        let mut put_off = Vec::new();
        for kind in [ordinary, EdgeKind::Bypass, EdgeKind::Unwind] {
            let is_allowed = |needed| needed == EdgeKind::Branch || needed == kind || kind == EdgeKind::Unwind;
            pending.extend(put_off.extract_if(.., |&mut (needed, _)| is_allowed(needed)).map(|(_, next)| next));
            while let Some((at, known)) = pending.pop() {
                if let Some(stop) = self.stop(at) {
                    stops.entry(stop).or_insert(kind);
                } else if seen.insert((at, known)) {
                    for edge in self.possible_edges(at, known) {
                        let needed = if self.bypasses.contains(&(at, edge.to)) { EdgeKind::Bypass } else { edge.kind };
                        let next = (edge.to, self.known_after(edge, known));
                        if is_allowed(needed) { pending.push(next) } else { put_off.push((needed, next)) }
                    }
                }
            }
        }
        stops
    }

    fn is_final(&self, at: usize) -> bool {
        let Flow { module, body, segments, .. } = self.flow;
        segments[at].suspend.is_some_and(|suspend| SuspendPoint::new(module, body, suspend).is_final)
    }

    fn stop(&self, at: usize) -> Option<Stop> {
        let Flow { module, body, segments, .. } = self.flow;
        let ends = |&inst: &Inst| {
            matches!(body[inst].op, Op::Ret | Op::Resume)
                || matches!(module.intrinsic(&body[inst]), Some(Intrinsic::CoroEnd | Intrinsic::CoroEndAsync))
        };
        if segments[at].suspend.is_some() {
            Some(Some(at))
        } else {
            segments[at].insts.iter().any(ends).then_some(None)
        }
    }

    fn possible_edges(&self, at: usize, known: Known) -> &[Edge] {
        let Flow { module, body, segments, .. } = self.flow;
        let terminator = &body[body.terminator(segments[at].block)];
        let edges = self.flow.edges_from(at);
        match known {
            Some((phi, value)) if terminator.op == Op::Switch && terminator.args[0] == phi.into() => {
                let case = terminator.args.iter().position(|&case| module.as_int(case) == Some(value));
                core::slice::from_ref(&edges[case.unwrap_or(0)])
            }
            _ => edges,
        }
    }

    fn known_after(&self, edge: &Edge, known: Known) -> Known {
        let Flow { module, body, segments, .. } = self.flow;
        let from = segments[edge.from].block;
        let to = segments[edge.to].block;
        let value_of = |phi: Inst| {
            let input = body[phi].incoming(from)?;
            module.as_int(input).or(known.filter(|&(earlier, _)| input == earlier.into()).map(|(_, value)| value))
        };
        let still_known = known.filter(|&(phi, _)| body.block_of(phi) != to);
        body.phis(to).find_map(|phi| Some((phi, value_of(phi)?))).or(still_known)
    }
}
