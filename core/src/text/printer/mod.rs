//! Prints a stage. Metadata, attribute groups and unnamed values keep the numbers that the input gave them, so that
//! one function can be printed alone and two stages differ only where a pass changed something.

mod constants;
mod globals;
mod instructions;
mod locals;
mod metadata;

use cranelift_entity::{EntityRef, EntitySet};

use crate::ir::{AttrSet, AttrValue, GlobalId, Globals, Md, Module, Name, Type, write_name};
use crate::prelude::*;
use crate::source::{Listing, ListingWriter, Span};

/// `globals` is the module's own, or an earlier stage's.
pub fn print_module(module: &Module, globals: &Globals) -> Listing {
    let mut printer = Printer::new(module, globals);
    printer.header();
    printer.globals(globals.ids());
    printer.attribute_groups();
    printer.metadata_definitions();
    printer.out.finish()
}

/// Just these functions, without what they refer to.
pub fn print_functions(module: &Module, globals: &Globals, functions: impl Iterator<Item = GlobalId>) -> Listing {
    let mut printer = Printer::new(module, globals);
    printer.globals(functions);
    printer.out.finish()
}

struct Printer<'a> {
    module: &'a Module,
    globals: &'a Globals,
    out: ListingWriter,
    locals: locals::Locals,
    first_new_group: u32,
    /// What the text so far refers to, and so must be defined at its end.
    groups: IndexMap<u32, AttrSet>,
    nodes: Vec<Md>,
    seen_nodes: EntitySet<Md>,
}

impl<'a> Printer<'a> {
    fn new(module: &'a Module, globals: &'a Globals) -> Self {
        Self {
            module,
            globals,
            out: ListingWriter::default(),
            locals: locals::Locals::default(),
            first_new_group: module.attrs.group_numbers.values().max().map_or(0, |last| last + 1),
            groups: IndexMap::default(),
            nodes: Vec::new(),
            seen_nodes: EntitySet::new(),
        }
    }

    fn push(&mut self, text: &str) {
        self.out.push(text);
    }

    /// A word and the space after it; nothing for an empty word.
    fn word(&mut self, word: &str) {
        if !word.is_empty() {
            self.out.text().extend([word, " "]);
        }
    }

    fn ty(&mut self, ty: Type) {
        self.module.write_type(self.out.text(), ty);
    }

    fn name(&mut self, sigil: &str, name: Name) {
        write_name(self.out.text(), sigil, &self.module.names[name]);
    }

    fn quoted(&mut self, prefix: &str, text: Name) {
        self.out.text().extend([prefix, "\"", &self.module.names[text], "\""]);
    }

    fn separated<T>(&mut self, items: impl IntoIterator<Item = T>, mut print: impl FnMut(&mut Self, T)) {
        for (index, item) in items.into_iter().enumerate() {
            self.push(if index == 0 { "" } else { ", " });
            print(self, item);
        }
    }

    /// Leaves an empty line, except at the very top.
    fn paragraph(&mut self) {
        if self.out.line_count() > 0 && !self.out.text().ends_with("\n\n") {
            self.out.blank_line();
        }
    }

    fn header(&mut self) {
        let module = self.module;
        let properties = [
            ("source_filename = ", module.source_filename),
            ("target datalayout = ", module.data_layout),
            ("target triple = ", module.triple),
        ];
        let assembly = module.assembly.iter().map(|&line| ("module asm ", line));
        for (prefix, text) in properties.into_iter().filter_map(|(prefix, text)| Some((prefix, text?))).chain(assembly)
        {
            self.quoted(prefix, text);
            self.out.blank_line();
        }
        self.paragraph();
        for (&ty, body) in &module.types.named {
            self.ty(ty);
            self.push(" = type ");
            match body {
                Some(body) => module.write_struct_body(self.out.text(), body),
                None => self.push("opaque"),
            }
            self.out.blank_line();
        }
        self.paragraph();
        let used: IndexSet<Name> = self.globals.ids().filter_map(|id| self.globals[id].comdat).collect();
        for name in used {
            self.name("$", name);
            write!(self.out, " = comdat {}", module.comdats.get(&name).map_or("any", |&kind| &module.names[kind]));
            self.out.blank_line();
        }
        self.paragraph();
    }

    /// Each attribute, followed by a space.
    fn attributes(&mut self, set: AttrSet) {
        self.attributes_with(set, " ");
    }

    /// `align` takes its number after a space, or after `=` in a group.
    fn attributes_with(&mut self, set: AttrSet, joiner: &str) {
        let module = self.module;
        for attr in &module.attrs[set] {
            let key = &module.names[attr.key];
            match attr.value {
                AttrValue::Flag | AttrValue::Group(_) => self.push(key),
                AttrValue::Int(value) if key == "align" || (key == "alignstack" && joiner == "=") => {
                    write!(self.out, "{key}{joiner}{value}")
                }
                AttrValue::Int(value) => write!(self.out, "{key}({value})"),
                AttrValue::Type(ty) => write!(self.out, "{key}({})", module.type_text(ty)),
                AttrValue::Text(text) => write!(self.out, "{key}({})", &module.names[text]),
                AttrValue::String(None) => write!(self.out, "\"{key}\""),
                AttrValue::String(Some(value)) => write!(self.out, "\"{key}\"=\"{}\"", &module.names[value]),
            }
            self.push(" ");
        }
    }

    fn group_reference(&mut self, set: AttrSet) {
        if set != AttrSet::EMPTY {
            let given = self.module.attrs.group_numbers.get(&set).copied();
            let number = given.unwrap_or(self.first_new_group + set.index() as u32);
            self.groups.insert(number, set);
            write!(self.out, " #{number}");
        }
    }

    fn attribute_groups(&mut self) {
        if !self.groups.is_empty() {
            self.paragraph();
        }
        for (number, set) in core::mem::take(&mut self.groups).sorted_by(|a, _, b, _| a.cmp(b)) {
            write!(self.out, "attributes #{number} = {{ ");
            self.attributes_with(set, "=");
            self.push("}");
            self.out.end_line(Span::default());
        }
    }
}
