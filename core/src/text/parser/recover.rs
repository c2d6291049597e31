//! Makes up for what a viewer left out of a module. Each guess becomes a warning, since it may change a frame.

use super::Parser;
use crate::analysis::Uses;
use crate::ir::{
    Align, Attachments, AttrList, Body, CallConv, ConstKind, Function, Global, GlobalId, GlobalKind, Inst, Intrinsic,
    Md, MdValue, Module, Op, StructBody, Type, TypeKind,
};
use crate::prelude::*;
use crate::source::{Diagnostic, Span};

const AARCH64_LAYOUT: &str = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128";

/// No struct that we make up has more fields.
const MAX_FIELDS: u64 = 1 << 12;

/// What the uses of a type whose definition is missing show of it.
#[derive(Default)]
struct Evidence {
    fields: Vec<Option<Type>>,
    size: u64,
}

impl Parser<'_> {
    pub(super) fn assume(&mut self, span: Span, assumption: impl Into<String>, filter: &str) {
        let help = format!("to be sure of the sizes, paste the whole module: in Compiler Explorer, {filter}");
        self.assumptions.push(Diagnostic::warning(span, assumption).with_help(help));
    }

    /// Whether this is visibly less than a whole module. In a whole one, an undefined name is a mistake.
    pub(super) fn is_fragment(&self) -> bool {
        let functions = || self.module.globals.ids().filter_map(|id| self.module.globals[id].function());
        let only_defines = functions().next().is_some()
            && functions().all(|function| function.body.is_some())
            && self.module.triple.is_none();
        self.is_cut_short || !self.long_names.is_empty() || only_defines
    }

    /// Gives each undefined global that `is_wanted` accepts the type of its first call, if it has one.
    pub(super) fn declare_missing(&mut self, is_wanted: impl Fn(&str) -> bool) -> Vec<GlobalId> {
        let undefined = self.globals.values().filter(|mention| !mention.is_defined).map(|mention| mention.handle);
        let mut missing: Vec<GlobalId> = undefined.filter(|&id| is_wanted(self.module.symbol(id))).collect();
        missing.order_by_key(|&id| self.module.symbol(id));
        let mut calls = HashMap::default();
        if !missing.is_empty() {
            for (_, body) in self.module.globals.definitions() {
                for data in body.all_insts().map(|inst| &body[inst]) {
                    if let (Some(callee), Some(call)) = (self.module.callee(data), data.call()) {
                        calls.entry(callee).or_insert((call.signature, call.conv));
                    }
                }
            }
        }
        for &id in &missing {
            let Global { name, span, pointer_type, .. } = self.module.globals[id];
            let (ty, conv) =
                calls.get(&id).copied().unwrap_or_else(|| (self.module.types.function(Type::VOID, &[]), CallConv::C));
            let function = Function {
                intrinsic: Intrinsic::from_symbol(&self.module.names[name]),
                ..Function::declaration(conv, AttrList::EMPTY)
            };
            self.module.globals[id] =
                Global { pointer_type, ..Global::new(name, ty, GlobalKind::Function(function), span) };
            self.module.globals.place(id, None);
            self.globals[&name].is_defined = true;
        }
        missing
    }

    pub(super) fn complete_fragment(&mut self) {
        if let [first, others @ ..] = &self.declare_missing(|_| true)[..] {
            let names = if others.is_empty() {
                format!("@{} is", self.module.symbol(*first))
            } else {
                format!("@{} and {} more are", self.module.symbol(*first), others.len())
            };
            let message =
                format!("{names} not declared; assuming that such functions keep any pointer that they are given");
            self.assume(self.module.globals[*first].span, message, "use the LLVM IR pane rather than the pipeline");
        }
        for id in self.module.globals.ids().collect::<Vec<_>>() {
            if self.module.globals[id].comdat.is_some_and(|comdat| !self.module.comdats.contains_key(&comdat)) {
                self.module.globals[id].comdat = None;
            }
        }
        self.forget_missing_metadata();
        self.guess_missing_types();
    }

    /// Compiler Explorer hides the target and the attribute groups, and leaves references to the groups behind.
    pub(super) fn assume_hidden_settings(&mut self) {
        let module = &self.module;
        let is_from_clang =
            || module.globals.ids().any(|id| module.globals[id].dso_local || module.symbol(id).starts_with("_Z"));
        let is_marked = || module.globals.ids().any(|id| module.function_has(id, "presplitcoroutine"));
        if !self.attribute_groups.is_empty() || !is_from_clang() || is_marked() {
            return;
        }
        let Some(span) = self.first_group_use else {
            return;
        };
        let message = "the attribute groups are missing; assuming an optimised build, in which any call may throw and no awaited frame is elided";
        self.assume(span, message, "switch off the filter for IR metadata and attributes");
        if self.module.triple.is_none() && self.module.data_layout.is_none() {
            self.module.data_layout = Some(self.module.names.intern(AARCH64_LAYOUT));
            self.assume(
                span,
                "the target is missing; assuming the sizes and alignments of 64-bit AArch64",
                "switch off the filter for IR metadata",
            );
        }
    }

    fn forget_missing_metadata(&mut self) {
        let undefined = self.nodes.undefined();
        let Some(first) = undefined.first() else { return };
        let missing: HashSet<Md> = undefined.iter().map(|mention| mention.handle).collect();
        self.assume(
            first.first_use,
            "some metadata is missing, so all of it is ignored and fields keep their IR names",
            "switch off the filters for IR metadata and debug info",
        );
        self.nodes = Default::default();
        self.module.metadata.named.clear();
        for id in self.module.globals.ids().collect::<Vec<_>>() {
            self.module.globals[id].attachments = Attachments::NONE;
            if self.module.globals[id].body().is_some() {
                self.module.edit_body(id, |module, body| forget_metadata(module, body, &missing));
            }
        }
    }

    fn guess_missing_types(&mut self) {
        let missing = self.structs.keys().filter(|ty| !self.module.types.named.contains_key(*ty));
        let mut evidence: IndexMap<Type, Evidence> = missing.map(|&ty| (ty, Evidence::default())).collect();
        let Some((&first, _)) = evidence.first() else { return };
        for (_, body) in self.module.globals.definitions() {
            let uses = Uses::new(body);
            for inst in body.all_insts() {
                self.gather(body, &uses, inst, &mut evidence);
            }
        }
        let message = format!(
            "{} and any other undefined type have sizes guessed from their uses, which may be too small",
            self.type_name(first)
        );
        self.assume(self.structs[&first], message, "use the LLVM IR pane rather than the pipeline");
        self.is_guesswork = true;
        for (ty, Evidence { fields, size }) in evidence {
            let mut fields: Vec<Type> = fields.into_iter().map(|field| field.unwrap_or(Type::I8)).collect();
            // The data layout is not yet known, and a guess needs no more than natural alignment.
            let bytes = |field: &Type| self.module.types.bits(*field).map_or(1, |bits| bits.div_ceil(8).max(1));
            let filled = fields.iter().map(bytes).fold(0, |end: u64, bytes| end.next_multiple_of(bytes) + bytes);
            if size.max(1) > filled {
                fields.push(self.module.types.array(size.max(1) - filled, Type::I8));
            }
            if let TypeKind::Named(name) = self.module.types[ty] {
                self.module.types.define_struct(name, Some(StructBody { fields: fields.into(), packed: false }));
            }
        }
    }

    fn gather(&self, body: &Body, uses: &Uses, inst: Inst, evidence: &mut IndexMap<Type, Evidence>) {
        let module = &self.module;
        let data = &body[inst];
        match data.op {
            Op::Alloca { allocated, align } if evidence.contains_key(&allocated) => {
                let claims =
                    uses.of(inst).iter().filter(|at| body[at.user].call().is_some() && at.operand > 0).filter_map(
                        |at| {
                            let call = &body[at.user];
                            let sets = module.argument_attrs(&body[at.user], at.operand as usize - 1);
                            let length = module
                                .intrinsic(call)
                                .and_then(|kind| call.args.get(if kind.is_memory_operation() { 3 } else { 1 }));
                            length
                                .and_then(|&length| module.as_uint(length))
                                .filter(|&bytes| bytes < 1 << 32)
                                .or(module.int_attr(sets[0], "dereferenceable"))
                        },
                    );
                let size = claims
                    .chain((align != Align::UNSTATED).then(|| align.bytes()))
                    .fold(evidence[&allocated].size, u64::max);
                evidence[&allocated].size = size;
            }
            Op::Gep { source } if evidence.contains_key(&source) => {
                let Some(index) =
                    data.args.get(2).and_then(|&index| module.as_uint(index)).filter(|&index| index < MAX_FIELDS)
                else {
                    return;
                };
                let accessed = uses.of(inst).iter().find_map(|at| match (body[at.user].op, at.operand) {
                    (Op::Load { .. }, _) => Some(body[at.user].ty),
                    (Op::Store { .. }, 1) => Some(body.type_of(module, body[at.user].args[0])),
                    _ => None,
                });
                let fields = &mut evidence[&source].fields;
                fields.resize(fields.len().max(index as usize + 1), None);
                fields[index as usize] =
                    fields[index as usize].or(accessed.filter(|&ty| module.types.bits(ty).is_some()));
            }
            _ => {}
        }
    }
}

fn forget_metadata(module: &mut Module, body: &mut Body, missing: &HashSet<Md>) {
    // This one decides a frame, and its node is always empty.
    const OUTSIDE: &str = "coro.outside.frame";
    for inst in body.all_insts().collect::<Vec<_>>() {
        let data = &mut body[inst];
        let stays_outside = module.attachment(data.attachments, OUTSIDE).map(|_| module.add_tuple([]));
        data.attachments = module.with_attachment(Attachments::NONE, OUTSIDE, stays_outside);
        data.location = None;

        let is_lost =
            |arg| matches!(module.constants[arg], ConstKind::Metadata(MdValue::Node(md)) if missing.contains(&md));
        let is_void_call = data.ty == Type::VOID && matches!(data.op, Op::Call(_));
        if data.is_debug() || (is_void_call && data.args.iter().filter_map(|arg| arg.as_const()).any(is_lost)) {
            body.remove(inst);
        }
    }
}
