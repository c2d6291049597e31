//! Where each line of the main source file is entered.
//!
//! A line's code is scattered: calls return to it, coroutines resume in the middle of it, and clean-ups come back to it.
//! It is *entered* at an instruction that no other instruction of the line dominates within the same loop.
//!
//! That is decided on the input, because a continuation has lost what came before its suspend. The entry and the
//! instructions that follow it directly are the line's *opening*. Every stage knows them by their spans, and enters the
//! line at the first of them that the passes left.

use core::hash::Hash;

use cranelift_entity::SecondaryMap;
use smallvec::SmallVec;

use super::trace::is_made_up;
use super::{Machine, Program};
use crate::analysis::{Cfg, Dominators};
use crate::debug::{inline_chain, main_file_line, subprogram_of};
use crate::ir::{Block, Body, GlobalId, Inst, Intrinsic, Md, Module, Op};
use crate::prelude::*;
use crate::report::{Pause, Span};

/// Calls that are inlined deeper than this do not count as part of their callers' lines.
const DEEPEST_INLINING: usize = 256;

pub struct LineEntries(HashMap<(GlobalId, Inst), SmallVec<[u32; 1]>>);

/// A line, in one inlined copy of its function.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Line {
    number: u32,
    inlined_at: Option<Md>,
}

/// For the span and line of each instruction of an opening, the span of its entry.
type Openings = HashMap<(Span, u32), Span>;

impl LineEntries {
    fn new(program: Program<'_>) -> Self {
        let mut openings = Openings::default();
        for (_, body) in program.input.definitions() {
            if let Some(function) = Function::new(program.module, body) {
                function.add_openings(&mut openings);
            }
        }
        let mut entries: HashMap<_, SmallVec<_>> = HashMap::default();
        for (id, body) in program.globals.definitions() {
            let Some(function) = Function::new(program.module, body) else { continue };
            let opening_of = |inst: Inst, line: Line| Some((line, *openings.get(&(body[inst].span, line.number))?));
            for (inst, line) in function.firsts(opening_of) {
                entries.entry((id, inst)).or_default().push(line.number);
            }
        }
        Self(entries)
    }
}

struct Function<'a> {
    module: &'a Module,
    body: &'a Body,
    cfg: Cfg,
    /// Of the instructions that count. Code from a header has none.
    lines: HashMap<Inst, SmallVec<[Line; 1]>>,
}

impl<'a> Function<'a> {
    /// `None` if it has no code on a line of the main file.
    fn new(module: &'a Module, body: &'a Body) -> Option<Self> {
        let mut lines = HashMap::default();
        let has_body_scope = is_cpp_coroutine(module, body);
        for inst in body.all_insts().filter(|&inst| is_stoppable(module, body, inst)) {
            let Some(location) = body[inst].location else { continue };
            let mut own = SmallVec::new();
            for link in inline_chain(module, location).take(DEEPEST_INLINING) {
                let Some(number) = main_file_line(module, link) else { continue };
                let is_generated = subprogram_of(module, link).is_some_and(|function| is_made_up(module, function));
                if !(is_generated || has_body_scope && is_outside_body(module, link)) {
                    own.push(Line { number, inlined_at: module.md_node(link, "inlinedAt") });
                }
            }
            if !own.is_empty() {
                lines.insert(inst, own);
            }
        }
        (!lines.is_empty()).then(|| Self { module, body, cfg: Cfg::new(body), lines })
    }

    /// Each instruction and line whose key no dominating instruction in the same loop has too.
    fn firsts<Key: Hash + Eq>(&self, key_of: impl Fn(Inst, Line) -> Option<Key>) -> Vec<(Inst, Line)> {
        let dominators = Dominators::of_blocks(&self.cfg);
        let loops = innermost_loops(&self.cfg, &dominators);
        let mut entered_in: HashMap<Key, Vec<Block>> = HashMap::default();
        let mut firsts = Vec::new();
        for &block in self.cfg.reverse_postorder() {
            let covers = |&earlier: &Block| {
                dominators.dominates(earlier, block)
                    && loops[block].is_none_or(|header| dominators.dominates(header, earlier))
            };
            for inst in self.body.code(block) {
                for &line in self.lines.get(&inst).into_iter().flatten() {
                    let Some(key) = key_of(inst, line) else { continue };
                    let blocks = entered_in.entry(key).or_default();
                    if !blocks.iter().rev().any(covers) {
                        blocks.push(block);
                        firsts.push((inst, line));
                    }
                }
            }
        }
        firsts
    }

    fn add_openings(&self, openings: &mut Openings) {
        let entries = self.firsts(|_, line| Some(line));
        let entered: HashSet<(Block, Line)> =
            entries.iter().map(|&(inst, line)| (self.body.block_of(inst), line)).collect();
        for (entry, line) in entries {
            let opening = self.opening(entry, line);
            // The start of a `for` or `while` runs straight into its condition, which then stands for both.
            let starts_loop = opening.iter().any(|&inst| match self.body[inst].targets[..] {
                [next] => next != self.body.block_of(entry) && entered.contains(&(next, line)),
                _ => false,
            });
            if !starts_loop {
                openings
                    .extend(opening.iter().map(|&inst| ((self.body[inst].span, line.number), self.body[entry].span)));
            }
        }
    }

    /// Up to another line, a suspend, or a block that can be reached in another way.
    fn opening(&self, entry: Inst, line: Line) -> Vec<Inst> {
        let mut opening = Vec::new();
        let mut pending = vec![entry];
        while let Some(inst) = pending.pop() {
            match self.lines.get(&inst) {
                Some(lines) if lines.contains(&line) => opening.push(inst),
                Some(_) => continue,
                None => {}
            }
            let data = &self.body[inst];
            if self.module.intrinsic(data).is_some_and(Intrinsic::is_suspend) {
                continue;
            }
            if let Some(next) = self.body.next(inst) {
                pending.push(next);
                continue;
            }
            let followers = data.targets.iter().filter(|&&block| self.cfg.only_predecessor(block).is_some());
            pending.extend(followers.map(|&block| self.body.first_code(block)));
        }
        opening
    }
}

/// Markers and addresses do nothing that the source asked for, and the passes move them freely.
fn is_stoppable(module: &Module, body: &Body, inst: Inst) -> bool {
    let data = &body[inst];
    let is_marker = data.is_debug() || module.intrinsic(data).is_some_and(Intrinsic::is_lifetime);
    let is_bookkeeping = matches!(data.op, Op::Alloca { .. } | Op::Gep { .. } | Op::Unreachable) || data.is_phi();
    !is_marker && !is_bookkeeping
}

/// Whether this is an unsplit C++ coroutine with full debug info, whose body is a scope of its own.
fn is_cpp_coroutine(module: &Module, body: &Body) -> bool {
    let is_in_block = |location: Md| {
        let scope =
            if module.md_node(location, "inlinedAt").is_none() { module.md_node(location, "scope") } else { None };
        scope.is_some_and(|scope| module.md_kind(scope) == "DILexicalBlock")
    };
    module.calls_of(body, Intrinsic::CoroId).next().is_some()
        && body.all_insts().filter_map(|inst| body[inst].location).any(is_in_block)
}

/// clang puts the copying of a coroutine's parameters on the line of its first `co_await`, but outside its body's scope.
fn is_outside_body(module: &Module, location: Md) -> bool {
    let Some(scope) = module.md_node(location, "scope") else { return false };
    module.md_kind(scope) == "DISubprogram"
        && module.md_node(location, "inlinedAt").is_none()
        && module.md_int(location, "line") > module.md_int(scope, "scopeLine")
}

/// The header of the innermost natural loop that each block is in.
fn innermost_loops(cfg: &Cfg, dominators: &Dominators) -> SecondaryMap<Block, Option<Block>> {
    let mut loops: SecondaryMap<Block, Option<Block>> = SecondaryMap::new();
    // An outer loop's header comes first, so an inner loop has the last word.
    for &header in cfg.reverse_postorder() {
        let is_inside = |block: &Block| cfg.is_reachable(*block) && dominators.dominates(header, *block);
        let mut pending: Vec<Block> = cfg.predecessors(header).iter().copied().filter(is_inside).collect();
        if !pending.is_empty() {
            loops[header] = Some(header);
        }
        while let Some(block) = pending.pop() {
            if loops[block].replace(header) != Some(header) {
                pending.extend(cfg.predecessors(block).iter().copied().filter(is_inside));
            }
        }
    }
    loops
}

impl Machine<'_> {
    fn line_entries(&self) -> &LineEntries {
        self.line_entries.get_or_init(|| LineEntries::new(self.program))
    }

    pub fn stoppable_lines(&self) -> Vec<u32> {
        let mut lines: Vec<u32> = self.line_entries().0.values().flatten().copied().collect();
        lines.order();
        lines.dedup();
        lines
    }

    pub fn entered_lines(&self) -> &[u32] {
        if self.ending.is_some() {
            return &[];
        }
        let Some(top) = self.stack.last() else { return &[] };
        let inst = top.code.origins[top.next].inst;
        self.line_entries().0.get(&(top.code.function, inst)).map_or(&[], |lines| lines)
    }

    /// `advance` runs to a step, and says whether an event stopped it.
    pub fn run_to_line(&mut self, step: u64, lines: &[u32], advance: impl Fn(&mut Self, u64) -> bool) -> Pause {
        while self.steps < step && self.ending.is_none() {
            let goal = if lines.is_empty() { step } else { self.steps + 1 };
            let met_event = advance(self, goal);
            if let Some(&line) = lines.iter().find(|line| self.entered_lines().contains(line)) {
                return Pause::Line(line);
            }
            if met_event {
                return Pause::Event;
            }
        }
        Pause::Limit
    }
}
