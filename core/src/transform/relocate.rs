//! Moves copied code's debug info into the function that now holds it. Only the nodes that name a place in the old
//! function are copied; types, files and the rest stay shared.

use crate::ir::{Body, DebugKind, GlobalId, InstData, Md, MdNode, MdValue, Module, Op};
use crate::prelude::*;

pub struct Relocator {
    destination: Destination,
    moved: HashMap<Md, Md>,
}

#[derive(Clone, Copy)]
enum Destination {
    /// The code is inlined at this location.
    CallSite(Md),
    /// The code's scopes hang from another subprogram, which `moved` has from the start.
    Subprogram,
}

impl Relocator {
    pub fn for_inlining(module: &mut Module, call_site: Md) -> Self {
        // Distinct, so that two calls on one line stay two inlined frames.
        let call_site = module.metadata.add(MdNode { distinct: true, ..module.metadata[call_site].clone() });
        Self { destination: Destination::CallSite(call_site), moved: HashMap::default() }
    }

    pub fn between_subprograms(old: Md, new: Md) -> Self {
        Self { destination: Destination::Subprogram, moved: [(old, new)].into_iter().collect() }
    }

    pub fn instruction(&mut self, module: &mut Module, data: &mut InstData) {
        data.location = data.location.map(|location| self.node(module, location));
        if let Op::Debug(record) = &mut data.op {
            record.variable = self.node(module, record.variable);
            if let DebugKind::Assign { id, .. } = &mut record.kind {
                *id = self.assignment_id(module, *id);
            }
        }
        if let Some(id) = module.attachment(data.attachments, "DIAssignID") {
            let id = self.assignment_id(module, id);
            data.attachments = module.with_attachment(data.attachments, "DIAssignID", Some(id));
        }
        if let Some(hints) = module.attachment(data.attachments, "llvm.loop") {
            let hints = self.loop_hints(module, hints);
            data.attachments = module.with_attachment(data.attachments, "llvm.loop", Some(hints));
        }
    }

    /// Moves a location, a scope, a variable or a label.
    pub fn node(&mut self, module: &mut Module, root: Md) -> Md {
        if let Some(&moved) = self.moved.get(&root) {
            return moved;
        }
        // A chain of scopes can be as long as the input, so it is climbed with a stack of our own.
        let mut stack = vec![root];
        while let Some(&md) = stack.last() {
            if self.moved.contains_key(&md) {
                stack.pop();
                continue;
            }
            let links = self.links(module, md);
            let unmoved = links.iter().flatten().map(|link| link.1).find(|parent| !self.moved.contains_key(parent));
            match unmoved {
                Some(parent) if stack.len() <= module.metadata.count() => stack.push(parent),
                _ => {
                    let copy = self.copy(module, md, links);
                    self.moved.insert(md, copy);
                }
            }
        }
        self.moved[&root]
    }

    /// The fields through which a node can depend on the function that it is in.
    fn links(&self, module: &Module, md: Md) -> [Option<(&'static str, Md)>; 2] {
        let link = |key: &'static str| module.md_node(md, key).map(|parent| (key, parent));
        match (self.destination, module.md_kind(md)) {
            (Destination::CallSite(_), "DILocation") => [link("inlinedAt"), None],
            (Destination::Subprogram, "DILocation") => [link("inlinedAt"), link("scope")],
            (Destination::Subprogram, "DILexicalBlock" | "DILexicalBlockFile" | "DILocalVariable" | "DILabel") => {
                [link("scope"), None]
            }
            _ => [None, None],
        }
    }

    fn copy(&self, module: &mut Module, md: Md, links: [Option<(&'static str, Md)>; 2]) -> Md {
        let moved = |(key, parent): (&'static str, Md)| {
            self.moved.get(&parent).filter(|&&new| new != parent).map(|&new| (key, MdValue::Node(new)))
        };
        let mut changes: Vec<_> = links.into_iter().flatten().filter_map(moved).collect();
        if let (Destination::CallSite(call_site), [None, _], "DILocation") =
            (self.destination, links, module.md_kind(md))
        {
            changes.push(("inlinedAt", MdValue::Node(call_site)));
        }
        if changes.is_empty() {
            return md;
        }
        let node = module.edited_node(md, &changes);
        module.metadata.add(node)
    }

    fn assignment_id(&mut self, module: &mut Module, id: Md) -> Md {
        *self
            .moved
            .entry(id)
            .or_insert_with(|| module.metadata.add(MdNode { distinct: true, ..module.metadata[id].clone() }))
    }

    /// A loop's node lists itself, the loop's locations and hints.
    fn loop_hints(&mut self, module: &mut Module, hints: Md) -> Md {
        if let Some(&moved) = self.moved.get(&hints) {
            return moved;
        }
        let copy = module.metadata.reserve_next();
        let mut node = module.metadata[hints].clone();
        self.moved.insert(hints, copy);
        for field in &mut node.fields {
            if let MdValue::Node(md) = &mut field.value {
                *md = self.node(module, *md);
            }
        }
        module.metadata.define(copy, node);
        copy
    }
}

/// In a function with debug info LLVM wants a location on every call that could be inlined. Line 0 means "none".
pub fn locate_calls(module: &mut Module, function: GlobalId, body: &mut Body) {
    let Some(subprogram) = module.subprogram(function) else { return };
    let needs_one = |data: &InstData| {
        data.location.is_none() && module.callee(data).is_some_and(|callee| module.subprogram(callee).is_some())
    };
    for call in body.all_insts().filter(|&inst| needs_one(&body[inst])).collect::<Vec<_>>() {
        let nowhere =
            module.make_node("DILocation", &[("line", MdValue::Int(0)), ("scope", MdValue::Node(subprogram))]);
        body[call].location = Some(module.metadata.add(nowhere));
    }
}
