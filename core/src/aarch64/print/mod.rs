//! Prints one allocated function.

mod branches;
mod comments;
mod layout;
mod operands;
mod prologue;

use regalloc2::{Allocation, Edit, Output, ProgPoint};

pub use self::layout::BlockOrder;
use self::prologue::Way;
use super::code::{Callee, Code, Continuation};
use super::dwarf::{FunctionNotes, Line};
use super::exceptions::Region;
use super::frame::Frame;
use super::inst::{Inst, Kind};
use super::symbols::Symbols;
use super::writer::Writer;
use crate::call::CallLocations;
use crate::ir::{Body, GlobalId};
use crate::prelude::*;

/// A function with all its decisions made.
#[derive(Clone, Copy)]
pub struct Compiled<'a> {
    pub id: GlobalId,
    pub body: &'a Body,
    pub own: &'a CallLocations,
    pub code: &'a Code,
    pub output: &'a Output,
    pub frame: &'a Frame,
    pub layout: &'a BlockOrder,
}

struct Printer<'a> {
    out: &'a mut Writer,
    symbols: &'a Symbols<'a>,
    function: Compiled<'a>,
    is_for_debugger: bool,
    /// The registers of the current instruction's operands that are not yet printed.
    places: core::slice::Iter<'a, Allocation>,
    /// How many instructions came before, in the order of printing.
    position: u32,
    /// The labels and lines for debuggers that are still to come.
    marks: &'a [u32],
    lines: &'a [(u32, Line)],
    regions: Vec<Region>,
    /// The landing pad and the action of the latest region.
    handler: Option<(u32, u32)>,
    /// Each jump table, with the block that it ends.
    tables: Vec<(u32, u32)>,
}

/// What is left to write once the function has ended.
pub struct Leftovers {
    pub regions: Vec<Region>,
    /// Each jump table's label, then its entries.
    pub tables: Vec<(String, Vec<String>)>,
}

/// A label that belongs to one function.
pub fn local_label(symbols: &Symbols<'_>, kind: &str, function: GlobalId, number: u32) -> String {
    let mut first = itoa::Buffer::new();
    let mut second = itoa::Buffer::new();
    [symbols.label_prefix(), kind, first.format(function.as_u32()), "_", second.format(number)].concat()
}

/// Writes from the prologue to the last instruction.
pub fn print_code(
    out: &mut Writer,
    symbols: &Symbols<'_>,
    function: Compiled<'_>,
    notes: Option<&FunctionNotes>,
) -> Leftovers {
    let (marks, lines) = notes.map_or((&[][..], &[][..]), |notes| (&notes.marks, &notes.lines));
    if let Some(notes) = notes {
        notes.header.write(out);
    }
    let places = [].iter();
    let regions = Vec::new();
    let tables = Vec::new();
    let mut printer = Printer {
        out,
        symbols,
        function,
        is_for_debugger: notes.is_some(),
        places,
        position: 0,
        marks,
        lines,
        regions,
        handler: None,
        tables,
    };
    printer.describe_parameters();
    if !function.code.handlers.actions.is_empty() {
        printer.start_region(None);
    }
    printer.mark(0);
    printer.prologue();
    for &block in &function.layout.order {
        printer.block(block);
    }
    printer.mark(u32::MAX);
    let tables = printer.tables.iter().map(|&(table, block)| printer.table_entries(table, block)).collect();
    Leftovers { regions: printer.regions, tables }
}

impl Printer<'_> {
    fn label(&mut self, kind: &str, number: u32) -> &mut Writer {
        self.out.push(self.symbols.label_prefix()).push(kind).number(self.function.id.as_u32()).push("_").number(number)
    }

    /// Writes the labels that debug info wants up to `point`.
    fn mark(&mut self, point: u32) {
        while let Some((&mark, rest)) = self.marks.split_first().filter(|(mark, _)| **mark <= point) {
            self.label("p", mark).push(":").end();
            self.marks = rest;
        }
    }

    fn block(&mut self, index: u32) {
        let Compiled { code, output, layout, body, id, .. } = self.function;
        let block = &code.blocks[index as usize];
        if !layout.is_printed(index) {
            self.position += block.insts.len() as u32;
            return;
        }
        let start = ProgPoint::before(regalloc2::Inst(block.insts.start));
        let mut edits = output.edits[output.edits.partition_point(|(point, _)| *point < start)..].iter().peekable();
        for at in block.insts.clone() {
            let inst = &code.insts[at as usize];
            let before = ProgPoint::before(regalloc2::Inst(at));
            let span = inst.source.map(|source| body[source].span).filter(|span| !span.is_nowhere());
            self.out.origin = span.unwrap_or(self.symbols.module.globals[id].span);
            if at == block.insts.start {
                self.block_label(index);
            }
            self.mark(2 * self.position);
            if let Some(((_, line), rest)) = self.lines.split_first().filter(|(first, _)| first.0 == self.position) {
                line.write(self.out);
                self.lines = rest;
            }
            while let Some((_, Edit::Move { from, to })) = edits.next_if(|(point, _)| *point <= before) {
                self.transfer(*from, *to);
            }
            self.mark(2 * self.position + 1);
            self.places = output.inst_allocs(before.inst()).iter();
            self.instruction(inst, index);
            self.position += 1;
        }
    }

    fn block_label(&mut self, index: u32) {
        let block = &self.function.code.blocks[index as usize];
        if block.is_address_taken
            && let Some(name) = block.name
        {
            self.out.label(&self.symbols.block_label(self.function.id, name));
        }
        if self.function.layout.is_named[index as usize] {
            self.label("BB", index).push(":");
            if let Some(name) = block.name {
                self.out.comment().push("%").push(&self.symbols.module.names[name]);
            }
            self.out.end();
        }
    }

    fn instruction(&mut self, inst: &Inst, block: u32) {
        let code = self.function.code;
        let args = code.args(inst);
        match inst.kind {
            Kind::Plain(mnemonic) => {
                self.out.op(mnemonic);
                self.args(args);
                self.out.end();
            }
            Kind::Copy => {
                if let &[to, from] = self.places.as_slice()
                    && to != from
                {
                    self.transfer(from, to);
                }
            }
            Kind::Constant(value) => self.constant(args[0], value),
            Kind::Access(access) => self.access(access, args),
            Kind::StackAddress(area, offset) => self.stack_address(area, offset),
            Kind::AsmBlock(index) => self.asm_block(&code.asm_blocks[index as usize].text, args),
            Kind::Call(_) => self.call(inst, block),
            Kind::Return => {
                let shift = self.function.own.popped_bytes() as i64;
                self.leave(shift, Way::Return, |printer| printer.out.push("\tret").end())
            }
            Kind::Jump => self.go_to(block, self.successor(block, 0)),
            Kind::Branch(test) => self.branch(test, args, block),
            Kind::Table(table) => self.dispatch(table, args[0], block),
            Kind::IndirectJump => {
                self.out.op("br");
                self.args(args);
                self.out.end();
            }
            Kind::Define | Kind::Unreachable | Kind::Removed => {}
        }
    }

    fn call(&mut self, inst: &Inst, block: u32) {
        let code = self.function.code;
        let Some(site) = code.call(inst) else { return };
        let transfer = |printer: &mut Self, [direct, indirect]: [&str; 2]| {
            match site.callee {
                Callee::Global(id) => _ = printer.out.op(direct).push(printer.symbols.name(id)),
                Callee::Runtime(name) => _ = printer.out.op(direct).push(printer.symbols.c_prefix()).push(name),
                Callee::Register => {
                    printer.out.op(indirect);
                    printer.args(&code.args(inst)[..1]);
                }
                Callee::Signed { has_key_b } => {
                    printer.out.op(&[indirect, if has_key_b { "ab" } else { "aa" }].concat());
                    printer.args(&code.args(inst)[..2]);
                }
            }
            printer.describe_call(site);
            printer.out.end();
        };
        let handler = match site.continuation {
            Continuation::Tail(shift) => {
                return self.leave(shift, Way::TailCall, |printer| transfer(printer, ["b", "br"]));
            }
            Continuation::Unwinds(action) => Some((self.successor(block, 1), action)),
            Continuation::Returns => None,
        };
        if handler != self.handler {
            self.start_region(handler);
        }
        transfer(self, ["bl", "blr"]);
        let popped = site.lowering.as_ref().map_or(0, |lowering| lowering.popped_bytes());
        self.move_stack_pointer(-(popped as i64));
        if handler.is_some() {
            self.go_to(block, self.successor(block, 0));
        }
    }

    fn start_region(&mut self, handler: Option<(u32, u32)>) {
        let label = |kind, number| local_label(self.symbols, kind, self.function.id, number);
        let region = Region {
            start: label("region", self.regions.len() as u32),
            handler: handler.map(|(pad, action)| (label("BB", pad), action)),
        };
        self.out.label(&region.start);
        self.regions.push(region);
        self.handler = handler;
    }
}
