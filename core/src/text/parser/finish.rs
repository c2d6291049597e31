//! What can be settled only once the whole module is read.

use super::{Parser, Reading};
use crate::ir::{
    Align, Attr, AttrList, AttrSet, AttrValue, Body, DataLayout, GlobalId, GlobalKind, Inst, MAX_NESTING, Module, Op,
    TypeFault,
};
use crate::prelude::*;
use crate::source::{Diagnostic, Result, Span};
use crate::text::upgrade::merge_memory_attributes;

impl Parser<'_> {
    pub(super) fn finish(mut self) -> Result<Reading> {
        self.make_assumptions();
        self.check_everything_is_defined()?;
        self.measure_types()?;
        let mut groups = Groups { definitions: &self.attribute_groups, resolved: HashMap::default() };
        let module = &mut self.module;
        let mut numbered: Vec<_> = self.attribute_groups.iter().collect();
        numbered.order();
        for (&number, &set) in numbered {
            let set = groups.resolve_set(module, set);
            module.attrs.group_numbers.entry(set).or_insert(number);
        }
        for id in module.globals.ids().collect::<Vec<_>>() {
            groups.resolve_global(module, id);
            if module.globals[id].body().is_some() {
                module.edit_body(id, |module, body| complete_body(module, body, &mut groups));
            }
        }
        Ok(Reading {
            module: self.module,
            assumptions: self.assumptions,
            is_guesswork: self.is_guesswork,
            dumped_early: Vec::new(),
        })
    }

    fn make_assumptions(&mut self) {
        if let Some((&start, &end)) = self.long_names.iter().min() {
            self.assume(
                Span { start, end },
                "names are demangled; assuming that functions with one name are alike",
                "switch off \"Demangle Symbols\"",
            );
        }
        if self.is_cut_short {
            self.assume(
                self.span,
                "the text is cut off after this, so later functions are missing",
                "download the IR, which it shows only 5,000 lines of",
            );
        }
        let is_fragment = self.is_fragment();
        // An intrinsic needs no declaration.
        self.declare_missing(|symbol| symbol.starts_with("llvm."));
        if is_fragment {
            self.complete_fragment();
        }
        self.assume_hidden_settings();
    }

    fn check_everything_is_defined(&self) -> Result<()> {
        let module = &self.module;
        let names = &self.module.names;
        let structs = self.structs.iter().filter(|(ty, _)| !module.types.named.contains_key(*ty));
        let globals = self.globals.iter().filter(|(_, mention)| !mention.is_defined);
        let node_number = |md| module.metadata.number(md).expect("it was mentioned by number");
        let comdats = module.globals.ids().filter_map(|id| Some((module.globals[id].span, module.globals[id].comdat?)));
        let first_of_each = [
            structs.map(|(&ty, &span)| (span, format!("the type {}", self.type_name(ty)))).next(),
            globals.map(|(&name, mention)| (mention.first_use, format!("@{}", &names[name]))).next(),
            self.nodes.undefined().first().map(|node| (node.first_use, format!("!{}", node_number(node.handle)))),
            comdats
                .filter(|(_, name)| !module.comdats.contains_key(name))
                .map(|(span, name)| (span, format!("the comdat ${}", &names[name])))
                .next(),
        ];
        match first_of_each.into_iter().flatten().min() {
            Some((span, what)) => Err(Diagnostic::error(span, format!("{what} is used but never defined"))),
            None => Ok(()),
        }
    }

    fn measure_types(&mut self) -> Result<()> {
        let names = &self.module.names;
        let data_layout = match self.module.data_layout.map(|text| &names[text]).filter(|text| !text.is_empty()) {
            Some(text) => DataLayout::parse(text).map_err(|part| {
                Diagnostic::error(self.data_layout_span, format!("`{part}` is not valid in a data layout"))
            })?,
            None => DataLayout::implied_by(self.module.triple.map_or("", |triple| &names[triple])),
        };
        self.module.types.measure(data_layout).map_err(|(ty, fault)| {
            let span = self.structs.get(&ty).or(self.structs.values().next()).copied().unwrap_or(Span::default());
            match fault {
                TypeFault::ContainsItself => Diagnostic::error(span, "this type contains itself"),
                _ => Diagnostic::error(span, format!("this type is nested more than {MAX_NESTING} levels deep")),
            }
        })
    }
}

/// Replaces each `#n` with the attributes that it stands for. As in LLVM, a group that is never defined is empty.
struct Groups<'a> {
    definitions: &'a HashMap<u32, AttrSet>,
    resolved: HashMap<AttrList, AttrList>,
}

impl Groups<'_> {
    fn resolve_set(&self, module: &mut Module, set: AttrSet) -> AttrSet {
        let mut attrs: Vec<Attr> = Vec::new();
        for attr in &module.attrs[set] {
            match attr.value {
                AttrValue::Group(number) => {
                    attrs.extend(self.definitions.get(&number).map_or(&[][..], |&set| &module.attrs[set]))
                }
                _ => attrs.push(*attr),
            }
        }
        let set = module.attrs.set(&attrs);
        merge_memory_attributes(module, set)
    }

    fn resolve_list(&mut self, module: &mut Module, list: AttrList) -> AttrList {
        if let Some(&resolved) = self.resolved.get(&list) {
            return resolved;
        }
        let function = self.resolve_set(module, module.attrs[list].function);
        *self.resolved.entry(list).or_insert(module.attrs.with_function(list, function))
    }

    fn resolve_global(&mut self, module: &mut Module, id: GlobalId) {
        let list = self.resolve_list(module, module.globals[id].attrs());
        let set = module.globals[id].variable().map(|variable| variable.attrs).map(|set| self.resolve_set(module, set));
        match (&mut module.globals[id].kind, set) {
            (GlobalKind::Function(function), _) => function.attrs = list,
            (GlobalKind::Variable(variable), Some(set)) => variable.attrs = set,
            _ => {}
        }
    }
}

fn complete_body(module: &mut Module, body: &mut Body, groups: &mut Groups<'_>) {
    for inst in (0..body.inst_capacity() as u32).map(Inst::from_u32) {
        if let Some(call) = body[inst].call_mut() {
            call.attrs = groups.resolve_list(module, call.attrs);
        }
        let data = &body[inst];
        let types = &module.types;
        let operand = |index: usize| body.type_of(module, data.args[index]);
        let default = match data.op {
            Op::Alloca { allocated, align: Align::UNSTATED } => types.preferred_align(allocated),
            Op::Load { align: Align::UNSTATED, .. } => types.align(data.ty),
            Op::Store { align: Align::UNSTATED, .. } => types.align(operand(0)),
            Op::CmpXchg { align: Align::UNSTATED, .. } | Op::AtomicRmw { align: Align::UNSTATED, .. } => {
                types.store_size(operand(1)).next_power_of_two()
            }
            _ => continue,
        };
        if let Some(align) = body[inst].op.align_mut() {
            *align = Align::of(default);
        }
    }
}
