//! Control flow in which a suspend is an edge.

use core::ops::Range;

use crate::coro::{Outcome, SuspendEdges};
use crate::ir::{Block, Body, Inst, Intrinsic, Module, Op};
use crate::prelude::*;
use crate::report::{Edge, EdgeKind, Graph, Node, NodeKind};

/// A block, or the part of one that ends at a suspend.
pub struct Segment {
    pub block: Block,
    pub insts: Vec<Inst>,
    pub suspend: Option<Inst>,
    edges: Range<usize>,
}

pub struct Flow<'a> {
    pub module: &'a Module,
    pub body: &'a Body,
    pub segments: Vec<Segment>,
    edges: Vec<Edge>,
}

impl<'a> Flow<'a> {
    pub fn new(module: &'a Module, body: &'a Body) -> Self {
        let mut flow = Self { module, body, segments: Vec::new(), edges: Vec::new() };
        let mut firsts = HashMap::default();
        for block in body.blocks() {
            firsts.insert(block, flow.segments.len());
            flow.cut(block);
        }
        for from in 0..flow.segments.len() {
            let start = flow.edges.len();
            flow.connect(from, &firsts);
            flow.segments[from].edges = start..flow.edges.len();
        }
        flow
    }

    /// In the order of the terminator's targets.
    pub fn edges_from(&self, segment: usize) -> &[Edge] {
        &self.edges[self.segments[segment].edges.clone()]
    }

    fn cut(&mut self, block: Block) {
        let switched_on = SuspendEdges::leaving(self.module, self.body, block).map(|edges| edges.suspend);
        let empty = || Segment { block, insts: Vec::new(), suspend: None, edges: 0..0 };
        let mut segment = empty();
        for inst in self.body.code(block) {
            segment.insts.push(inst);
            if self.module.intrinsic(&self.body[inst]).is_some_and(Intrinsic::is_suspend) {
                segment.suspend = Some(inst);
                // A switch on the result says where each outcome goes, so its edges are the suspend's.
                if switched_on != Some(inst) {
                    self.segments.push(core::mem::replace(&mut segment, empty()));
                }
            }
        }
        self.segments.push(segment);
    }

    fn connect(&mut self, from: usize, firsts: &HashMap<Block, usize>) {
        let segment = &self.segments[from];
        if self.segments.get(from + 1).is_some_and(|next| next.block == segment.block) {
            return self.edges.push(Edge { from, to: from + 1, kind: EdgeKind::Resume, condition: String::new() });
        }
        let terminator = &self.body[self.body.terminator(segment.block)];
        let suspend_edges = segment.suspend.and_then(|_| SuspendEdges::leaving(self.module, self.body, segment.block));
        for (index, &target) in terminator.targets.iter().enumerate() {
            let case =
                if index > 0 { terminator.args.get(index).and_then(|&case| self.module.as_int(case)) } else { None };
            let (kind, condition) = match (terminator.op, case) {
                _ if let Some(edges) = &suspend_edges => (kind_of(edges.outcome(index)), String::new()),
                (Op::Switch, case) => (EdgeKind::Branch, case.map_or("default".to_owned(), |case| case.to_string())),
                (Op::Br, _) if terminator.targets.len() == 2 => (EdgeKind::Branch, (index == 0).to_string()),
                _ if self.body[self.body.first_code(target)].op.is_pad() => (EdgeKind::Unwind, String::new()),
                _ => (EdgeKind::Branch, String::new()),
            };
            self.edges.push(Edge { from, to: firsts[&target], kind, condition });
        }
    }

    pub fn graph(self) -> Graph {
        Graph { nodes: (0..self.segments.len()).map(|index| self.node(index)).collect(), edges: self.edges }
    }

    fn node(&self, index: usize) -> Node {
        let Segment { block, insts, suspend, .. } = &self.segments[index];
        let unnamed = if *block == self.body.entry() { "entry" } else { "unnamed" };
        let name = self.body[*block].name.map_or(unnamed, |name| &self.module.names[name]);
        let continues = index > 0 && self.segments[index - 1].block == *block;
        let calls = insts.iter().map(|&inst| &self.body[inst]).filter(|inst| self.module.intrinsic(inst).is_none());
        let others = insts.iter().filter(|&inst| Some(inst) != suspend.as_ref());
        Node {
            kind: if suspend.is_some() { NodeKind::Suspend } else { NodeKind::Code },
            label: if continues { format!("{name}, continued") } else { name.to_owned() },
            callees: calls.filter_map(|call| Some(self.module.symbol(self.module.callee(call)?).to_owned())).collect(),
            origins: others.chain(suspend).map(|&inst| self.body[inst].span).collect(),
        }
    }
}

fn kind_of(outcome: Outcome) -> EdgeKind {
    match outcome {
        Outcome::Suspended => EdgeKind::Suspend,
        Outcome::Resumed => EdgeKind::Resume,
        Outcome::Destroyed => EdgeKind::Destroy,
    }
}
