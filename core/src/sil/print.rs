//! Prints SIL as `sil-opt -sil-print-types` does: renumbered, with operand types and a comment on each line's users.

use core::fmt::Write;

use cranelift_entity::SecondaryMap;

use super::function::{Block, Definition, Function, Inst, Item, Module, Value};
use super::graph::Graph;
use super::inst::Piece;
use super::ownership::Ownership;
use crate::prelude::*;
use crate::source::{Listing, ListingWriter, Span};

const COMMENT_COLUMN: usize = 50;

/// Where a function's parts were printed, and under which numbers.
#[derive(Default)]
pub struct Numbering {
    pub values: SecondaryMap<Value, u32>,
    insts: SecondaryMap<Inst, u32>,
    blocks: SecondaryMap<Block, u32>,
    pub inst_lines: SecondaryMap<Inst, u32>,
    pub block_lines: SecondaryMap<Block, u32>,
}

pub fn print(module: &Module) -> Listing {
    print_with(module, |_, _| {})
}

/// Prints a module, and hands over each body's numbering once it is complete.
pub fn print_with(module: &Module, mut on_function: impl FnMut(&Graph<'_>, &Numbering)) -> Listing {
    let mut out = ListingWriter::default();
    let mut previous = "";
    for item in &module.items {
        let text = if let Item::Line(text, _) = item { &**text } else { "sil" };
        let continues = text.starts_with([' ', '{', '}', ')', ']'])
            || [text, previous].iter().all(|line| line.starts_with("import "));
        if !previous.is_empty() && !continues {
            out.blank_line();
        }
        previous = text;
        match item {
            Item::Line(text, span) => lines(&mut out, text, *span),
            Item::Function(function) => print_function(&mut out, function, &mut on_function),
        }
    }
    out.finish()
}

/// Only a multi-line string holds a newline.
fn lines(out: &mut ListingWriter, text: &str, span: Span) {
    for line in text.lines() {
        out.push(line);
        out.end_line(span);
    }
}

fn print_function(out: &mut ListingWriter, function: &Function, on_function: &mut impl FnMut(&Graph<'_>, &Numbering)) {
    let first_line = out.line_count();
    let Function { attributes, name, ty, span, .. } = function;
    let space = if attributes.is_empty() { "" } else { " " };
    let quote = if name.chars().all(|c| c.is_alphanumeric() || "_$".contains(c)) { "" } else { "\"" };
    let has_braces = function.has_body() || !function.effects.is_empty();
    let header = format!("sil {attributes}{space}@{quote}{name}{quote} : ${ty}{}", if has_braces { " {" } else { "" });
    lines(out, &header, *span);
    for (effect, span) in &function.effects {
        lines(out, effect, *span);
    }
    if function.has_body() {
        let graph = Graph::new(function);
        let mut printer = Printer { numbering: number(function), graph: &graph, out };
        for &block in &function.layout {
            printer.block(block);
        }
        on_function(&graph, &printer.numbering);
    }
    if has_braces {
        lines(out, &format!("}} // end sil function '{name}'"), *span);
    }
    out.end_section(name, first_line);
}

/// An instruction without results takes a number too.
fn number(function: &Function) -> Numbering {
    let mut numbering = Numbering::default();
    let mut next = 0;
    for (index, &block) in (0..).zip(&function.layout) {
        numbering.blocks[block] = index;
        for &argument in &function[block].arguments {
            numbering.values[argument] = next;
            next += 1;
        }
        for &inst in &function[block].insts {
            numbering.insts[inst] = next;
            for (number, &result) in (next..).zip(&function[inst].results) {
                numbering.values[result] = number;
            }
            next += function[inst].results.len().max(1) as u32;
        }
    }
    numbering
}

struct Printer<'a> {
    graph: &'a Graph<'a>,
    numbering: Numbering,
    out: &'a mut ListingWriter,
}

impl Printer<'_> {
    fn line(&mut self, text: &str, comment: &str, span: Span) {
        let padded =
            if comment.is_empty() { text.into() } else { format!("{text:0$} // {comment}", COMMENT_COLUMN - 1) };
        lines(self.out, &padded, span);
    }

    fn name(&self, value: Value) -> String {
        match self.graph.function[value].definition {
            Definition::Undef => "undef".into(),
            _ => format!("%{}", self.numbering.values[value]),
        }
    }

    fn typed(&self, value: Value) -> String {
        let name = self.name(value);
        self.graph.function[value].ty.as_ref().map_or_else(|| name.clone(), |ty| format!("{name} : ${ty}"))
    }

    fn typed_list(&self, values: impl Iterator<Item = Value>) -> String {
        format!("({})", join(values.map(|value| self.typed(value)), ", "))
    }

    fn users(&self, values: &[Value]) -> String {
        let uses = values.iter().flat_map(|&value| self.graph.uses(value).iter().rev());
        let users: Vec<String> = uses.map(|operand| format!("%{}", self.numbering.insts[operand.user])).collect();
        match users.len() {
            0 => String::new(),
            1 => format!("user: {}", users[0]),
            _ => format!("users: {}", users.join(", ")),
        }
    }

    fn predecessors(&self, block: Block) -> String {
        let mut numbers: Vec<u32> =
            self.graph.cfg.predecessors(block).iter().map(|&from| self.numbering.blocks[from]).collect();
        if numbers.is_empty() {
            return String::new();
        }
        // Swift lists the latest edge first, which for a function that was read is the last in its text.
        numbers.order();
        format!("Preds: {}", join(numbers.iter().rev().map(|number| format!("bb{number}")), " "))
    }

    fn block(&mut self, block: Block) {
        let function = self.graph.function;
        let data = &function[block];
        if block != function.layout[0] {
            self.out.blank_line();
        }
        for &argument in data.arguments.iter().filter(|&&argument| !self.graph.uses(argument).is_empty()) {
            self.line(&format!("// {}", self.name(argument)), &self.users(&[argument]), function[argument].span);
        }
        let arguments = join(data.arguments.iter().map(|&argument| self.argument(argument)), ", ");
        let arguments = if arguments.is_empty() { arguments } else { format!("({arguments})") };
        self.numbering.block_lines[block] = self.out.line_count();
        self.line(&format!("bb{}{arguments}:", self.numbering.blocks[block]), &self.predecessors(block), data.span);
        for &inst in &data.insts {
            self.inst(inst);
        }
    }

    fn argument(&self, argument: Value) -> String {
        let data = &self.graph.function[argument];
        let ownership = match data.ownership {
            _ if data.is_reborrow => "@reborrow ".into(),
            Ownership::None | Ownership::Unknown => String::new(),
            other => format!("@{other} "),
        };
        format!(
            "{} : {}{ownership}${}",
            self.name(argument),
            data.attributes,
            data.ty.as_ref().map_or("", |ty| ty.text())
        )
    }

    fn inst(&mut self, inst: Inst) {
        let data = &self.graph.function[inst];
        let mut text = match data.results[..] {
            [] if !data.opcode.starts_with("destructure_") => format!("  {}", data.opcode),
            [only] => format!("  {} = {}", self.name(only), data.opcode),
            _ => format!("  ({}) = {}", join(data.results.iter().map(|&result| self.name(result)), ", "), data.opcode),
        };
        let mut operands = data.operands.iter().copied();
        let mut targets = data.targets.iter();
        for piece in &data.pieces {
            let _ = match piece {
                Piece::Space => text.write_char(' '),
                Piece::Word(word) | Piece::Member(word) => text.write_str(word),
                Piece::Flag(flag) => write!(text, "[{flag}]"),
                Piece::Type(ty) => write!(text, "${ty}"),
                Piece::Formal(ty) => write!(text, "{ty}"),
                Piece::Substitutions(types) => write!(text, "<{}>", join(types.iter().map(ToString::to_string), ", ")),
                Piece::Operand => text.write_str(&operands.next().map(|value| self.name(value)).unwrap_or_default()),
                Piece::TypedOperand => {
                    text.write_str(&operands.next().map(|value| self.typed(value)).unwrap_or_default())
                }
                Piece::OperandList => text.write_str(&self.typed_list(operands.by_ref())),
                Piece::Target(count) => {
                    let arguments =
                        if *count == 0 { String::new() } else { self.typed_list(operands.by_ref().take(*count)) };
                    write!(text, "bb{}{arguments}", targets.next().map_or(0, |&target| self.numbering.blocks[target]))
                }
            };
        }
        let comment = if data.results.is_empty() {
            format!("id: %{}", self.numbering.insts[inst])
        } else {
            self.users(&data.results)
        };
        self.numbering.inst_lines[inst] = self.out.line_count();
        self.line(&text, &comment, data.span);
    }
}

fn join(parts: impl Iterator<Item = String>, separator: &str) -> String {
    parts.collect::<Vec<_>>().join(separator)
}
