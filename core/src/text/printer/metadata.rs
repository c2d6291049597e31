use super::Printer;
use crate::ir::{Attachments, Md, MdValue};
use crate::prelude::*;
use crate::source::Span;

impl Printer<'_> {
    pub(super) fn node(&mut self, md: Md) {
        let Some(number) = self.module.metadata.number(md) else { return self.node_contents(md) };
        write!(self.out, "!{number}");
        if self.seen_nodes.insert(md) {
            self.nodes.push(md);
        }
    }

    pub(super) fn metadata_value(&mut self, value: MdValue) {
        match value {
            MdValue::Null => self.push("null"),
            MdValue::Node(md) => self.node(md),
            MdValue::String(text) => self.quoted("!", text),
            MdValue::Const(constant) if self.mentions_removed_global(constant) => self.push("null"),
            MdValue::Const(constant) => self.typed_constant(constant),
            MdValue::Int(value) => write!(self.out, "{value}"),
            MdValue::Word(word) => self.out.push(&self.module.names[word]),
        }
    }

    /// Metadata does not keep a function alive.
    fn mentions_removed_global(&self, constant: crate::ir::Const) -> bool {
        let mut is_removed = false;
        self.module.constants.for_each_global(constant, &mut |id| is_removed |= !self.globals.contains(id));
        is_removed
    }

    fn node_contents(&mut self, md: Md) {
        let module = self.module;
        let node = &module.metadata[md];
        self.word(if node.distinct { "distinct" } else { "" });
        let Some(kind) = node.kind else {
            self.push("!{");
            self.separated(&node.fields, |printer, field| printer.metadata_value(field.value));
            return self.push("}");
        };
        self.out.text().extend(["!", &module.names[kind], "("]);
        self.separated(&node.fields, |printer, field| {
            if let Some(key) = field.key {
                printer.out.text().extend([&module.names[key], ": "]);
            }
            match field.value {
                MdValue::String(text) => printer.quoted("", text),
                value => printer.metadata_value(value),
            }
        });
        self.push(")");
    }

    pub(super) fn attachments(&mut self, separator: &str, attachments: Attachments) {
        let module = self.module;
        for &(kind, md) in &module.metadata[attachments] {
            self.out.text().extend([separator, "!", &module.names[kind], " "]);
            self.node(md);
        }
    }

    /// The named metadata, then every numbered node that something reaches.
    pub(super) fn metadata_definitions(&mut self) {
        let module = self.module;
        if !module.metadata.named.is_empty() {
            self.paragraph();
        }
        for (&name, nodes) in &module.metadata.named {
            write!(self.out, "!{} = !{{", &module.names[name]);
            self.separated(nodes, |printer, &md| printer.node(md));
            self.push("}");
            self.out.end_line(Span::default());
        }
        let mut visited = 0;
        while let Some(&md) = self.nodes.get(visited) {
            self.nodes.extend(module.metadata.children(md).filter(|&child| self.seen_nodes.insert(child)));
            visited += 1;
        }
        let mut nodes = core::mem::take(&mut self.nodes);
        nodes.retain(|&md| module.metadata.number(md).is_some());
        nodes.order_by_key(|&md| module.metadata.number(md));
        if !nodes.is_empty() {
            self.paragraph();
        }
        for md in nodes {
            self.node(md);
            self.push(" = ");
            self.node_contents(md);
            self.out.end_line(Span::default());
        }
    }
}
