//! `loop-rotate`: turns a loop that tests at the top into a guarded loop that tests at the bottom.
//!
//! ```text
//! preheader: br header                preheader: TEST; cond_br body, exit
//! header:    TEST; cond_br body, exit     =>
//! body:      WORK; br header          body:      WORK; TEST; cond_br body, exit
//! ```
//!
//! The header's values now have two definitions, so `body` and `exit` take them as phis of the same ownership.

use super::borrowed_from;
use super::declarations::Declarations;
use super::function::{Block, BlockData, Definition, Function, Inst, Value, ValueData};
use super::graph::{Graph, control_flow};
use super::inst::InstData;
use super::ownership::Ownership;
use super::ssa::{self, Twins};
use super::verify::verify;
use crate::prelude::*;
use crate::source::{Remark, RemarkKind, Severity};

/// The most instructions that are worth duplicating, not counting those that cost nothing at run time.
const BUDGET: usize = 20;
/// Each rotation analyses the whole function again, so loops times instructions is bounded.
const MAX_WORK: usize = 200_000;
/// Hoisted in front of the loop rather than duplicated.
const CONSTANTS: &[&str] =
    &["integer_literal", "float_literal", "string_literal", "function_ref", "metatype", "global_addr"];
const FREE: &[&str] = &[
    "begin_borrow",
    "end_borrow",
    "borrowed",
    "debug_value",
    "struct",
    "tuple",
    "struct_extract",
    "tuple_extract",
    "move_value",
];
/// Their users must be able to see the instruction itself, which a phi would hide.
const SCOPED: &[&str] = &[
    "alloc_stack",
    "alloc_pack",
    "begin_access",
    "begin_apply",
    "store_borrow",
    "objc_method",
    "objc_super_method",
    "get_async_continuation",
    "get_async_continuation_addr",
    "mark_uninitialized",
];

/// The function with its loops rotated, if any was.
pub fn rotate_loops(function: &Function, declarations: &Declarations, remarks: &mut Vec<Remark>) -> Option<Function> {
    let graph = Graph::new(function);
    let is_header = |&&block: &&Block| !latches(&graph, block).is_empty();
    // Inner loops first.
    let headers: Vec<Block> = graph.cfg.reverse_postorder().iter().rev().filter(is_header).copied().collect();
    if headers.is_empty() {
        return None;
    }
    let mut rotated = borrowed_from::update(function).unwrap_or_else(|| function.clone());
    // Errors are easier to understand in the code as it was written.
    let is_valid = verify(&rotated, declarations).iter().all(|found| found.severity != Severity::Error);
    borrowed_from::remove(&mut rotated);
    let mut is_changed = false;
    let affordable = (MAX_WORK / function.insts.len()).max(1);
    for (index, header) in headers.into_iter().enumerate() {
        let checked = match index {
            _ if !is_valid => Err("its function has errors".into()),
            _ if index >= affordable => Err(format!("only {affordable} loops are examined in a function of this size")),
            _ => check(&Graph::new(&rotated), header),
        };
        let span = rotated[header].span;
        let (kind, message) = match checked {
            Ok(latches) => {
                is_changed = true;
                (RemarkKind::Applied, rotate(&mut rotated, header, &latches))
            }
            Err(reason) => (RemarkKind::Missed, format!("the loop is not rotated: {reason}")),
        };
        remarks.push(Remark {
            callee: None,
            kind,
            pass: "loop-rotate".into(),
            function: function.name.clone(),
            message,
            span,
        });
    }
    is_changed.then(|| borrowed_from::update(&rotated).unwrap_or(rotated))
}

fn latches(graph: &Graph<'_>, header: Block) -> Vec<Block> {
    let is_latch = |&from: &Block| graph.cfg.is_reachable(from) && graph.dominators.dominates(header, from);
    graph.cfg.predecessors(header).iter().copied().filter(is_latch).collect()
}

/// The loop's latches, or why it is left alone.
fn check(graph: &Graph<'_>, header: Block) -> Result<Vec<Block>, String> {
    let function = graph.function;
    let latches = latches(graph, header);
    let mut inside = HashSet::from_iter([header]);
    let mut pending = latches.clone();
    while let Some(block) = pending.pop() {
        if graph.cfg.is_reachable(block) && inside.insert(block) {
            pending.extend(graph.cfg.predecessors(block));
        }
    }
    let exits = |block| function.successors(block).iter().any(|next| !inside.contains(next));
    if !function[function.terminator(header)].is("cond_br") || !exits(header) {
        return Err("its header does not end with a `cond_br` that leaves the loop".into());
    }
    let is_edge =
        |latch: Block| function[latch].insts.len() == 1 && graph.cfg.only_predecessor(latch).is_some_and(exits);
    if latches.iter().all(|&latch| exits(latch) || is_edge(latch)) {
        return Err("it already tests at the bottom".into());
    }
    let insts = || function[header].insts.iter().map(|&inst| &function[inst]);
    if let Some(inst) = insts().find(|inst| !inst.spec.is_modelled() || inst.opcode.starts_with("open_")) {
        return Err(format!("`{}` cannot be duplicated", inst.opcode));
    }
    let cost = insts().filter(|inst| !CONSTANTS.contains(&&*inst.opcode) && !FREE.contains(&&*inst.opcode)).count();
    if cost > BUDGET {
        return Err(format!("its header has {cost} instructions to duplicate, and the limit is {BUDGET}"));
    }
    for ssa::Escape { value, .. } in ssa::escapes(graph, header) {
        let is_scoped =
            |inst: &InstData| SCOPED.contains(&&*inst.opcode) || inst.has_flag("on_stack") || inst.has_flag("stack");
        if function.defining_inst(value).is_some_and(is_scoped) {
            return Err(format!("{} cannot be passed through a phi", function.describe(value)));
        }
        if function[value].ty.is_none() || function[value].ownership == Ownership::Unknown {
            return Err(format!("the type or ownership of {} is not known", function.describe(value)));
        }
    }
    Ok(latches)
}

/// Returns the remark.
fn rotate(function: &mut Function, header: Block, latches: &[Block]) -> String {
    let preheader = preheader(function, header, latches);
    for inst in function[header].insts.clone() {
        if CONSTANTS.contains(&&*function[inst].opcode) && function[inst].operands.is_empty() {
            function[header].insts.retain(|&other| other != inst);
            function.insert_before_terminator(preheader, inst);
        }
    }
    // Both copies of the test then lead to two blocks of their own, where the phis go.
    for edge in 0..2 {
        let target = function.successors(header)[edge];
        if !function[target].arguments.is_empty() || control_flow(function).only_predecessor(target).is_none() {
            function.split_edge(header, edge);
        }
    }
    let copies = copy_into_preheader(function, header, preheader);
    for (block, edge) in [(preheader, 1), (preheader, 0), (header, 1), (header, 0)] {
        function.split_edge(block, edge);
    }
    let twins = Twins { original: header, copy: preheader };
    ssa::prepare_joins(function, twins);
    let escapes = ssa::escapes(&Graph::new(function), header);
    ssa::repair(function, twins, &escapes, &copies);
    sink_header(function, header);
    let mut remark = String::from("the loop is rotated: its test is copied in front and moved to the bottom");
    for escape in escapes.iter().filter(|escape| function[escape.value].is_address()) {
        remark.push_str(&format!("; the address {} travels as a raw pointer", function.describe(escape.value)));
    }
    remark
}

/// The one block outside the loop that branches to the header, made if need be.
fn preheader(function: &mut Function, header: Block, latches: &[Block]) -> Block {
    let mut entries: Vec<Block> = control_flow(function).predecessors(header).to_vec();
    entries.retain(|from| !latches.contains(from));
    if let [only] = entries[..]
        && function[function.terminator(only)].is("br")
    {
        return only;
    }
    let span = function[header].span;
    let preheader = function.blocks.push(BlockData { span, ..BlockData::default() });
    let originals = function[header].arguments.clone();
    let passed =
        originals.into_iter().map(|argument| function.add_argument(preheader, function[argument].clone())).collect();
    let jump = function.insts.push(InstData::branch(header, passed, span));
    function[preheader].insts.push(jump);
    let position = function.layout.iter().position(|&block| block == header).unwrap_or(function.layout.len());
    function.layout.insert(position, preheader);
    for from in entries {
        let terminator = function.terminator(from);
        for target in function[terminator].targets.iter_mut().filter(|target| **target == header) {
            *target = preheader;
        }
    }
    preheader
}

/// Removes the `br` that ends a block, and maps its target's arguments to what it passed.
fn take_branch(function: &mut Function, block: Block) -> HashMap<Value, Value> {
    let jump = function.terminator(block);
    function[block].insts.pop();
    function[function[jump].targets[0]].arguments.iter().copied().zip(function[jump].operands.iter().copied()).collect()
}

fn copy_into_preheader(function: &mut Function, header: Block, preheader: Block) -> HashMap<Value, Value> {
    let mut copies = take_branch(function, preheader);
    for original in function[header].insts.clone() {
        let mut data = function[original].clone();
        let copy: Inst = function.insts.next_key();
        for operand in &mut data.operands {
            *operand = copies.get(operand).copied().unwrap_or(*operand);
        }
        for result in &mut data.results {
            let twin =
                function.values.push(ValueData { definition: Definition::Result(copy), ..function[*result].clone() });
            copies.insert(core::mem::replace(result, twin), twin);
        }
        function.insts.push(data);
        function[preheader].insts.push(copy);
    }
    copies
}

/// Moves the old header and its two edges below the last latch, and into it if that is the only one.
fn sink_header(function: &mut Function, header: Block) {
    let latches = control_flow(function).predecessors(header).to_vec();
    let mut moved = [&[header], function.successors(header)].concat();
    function.layout.retain(|block| !moved.contains(block));
    if let [latch] = latches[..]
        && function[function.terminator(latch)].is("br")
    {
        let arguments = take_branch(function, latch);
        let insts = core::mem::take(&mut function[header].insts);
        function[latch].insts.extend(insts);
        function.replace_uses(&arguments);
        moved.remove(0);
    }
    let position =
        function.layout.iter().rposition(|block| latches.contains(block)).map_or(function.layout.len(), |at| at + 1);
    function.layout.splice(position..position, moved);
}
