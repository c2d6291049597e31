//! Entries for types, namespaces, declarations and global variables, made when something first refers to them.

use gimli::write::{AttributeValue, Expression, UnitEntryId};
use gimli::{DwAt, DwAte, DwLang, DwOp, DwTag, constants as dw};
use smallvec::SmallVec;

use super::{DebugInfo, compile_units, string};
use crate::aarch64::locations::Holder;
use crate::debug;
use crate::ir::{Linkage, Md, MdField, MdValue};
use crate::prelude::*;

/// gimli recurses on nesting. What is nested deeper moves to the top level.
const MAX_NESTING: usize = 64;

/// What a function's entry has beyond the fields of its node: two bounds and a frame base.
const CODE_ATTRIBUTES: usize = 3;

/// The value of a word such as `DW_TAG_member`.
fn value_of(word: &str) -> Option<u16> {
    let name_of: fn(u16) -> Option<&'static str> = match word.get(..6)? {
        "DW_TAG" => |value| DwTag(value).static_string(),
        "DW_LAN" => |value| DwLang(value).static_string(),
        "DW_ATE" => |value| DwAte(value.try_into().ok()?).static_string(),
        _ => |value| DwOp(value.try_into().ok()?).static_string(),
    };
    (0..=u16::MAX).find(|&value| name_of(value) == Some(word))
}

/// Whether an entry belongs to the list that names it, and has no children of its own.
fn is_leaf(tag: DwTag) -> bool {
    matches!(tag, dw::DW_TAG_member | dw::DW_TAG_inheritance | dw::DW_TAG_enumerator | dw::DW_TAG_subrange_type)
        || matches!(tag, dw::DW_TAG_template_type_parameter | dw::DW_TAG_template_value_parameter)
}

impl DebugInfo<'_> {
    pub(super) fn word(&mut self, value: MdValue) -> Option<u16> {
        match value {
            MdValue::Word(word) => *self.words.entry(word).or_insert_with(|| value_of(&self.module.names[word])),
            MdValue::Int(number) => number.try_into().ok(),
            _ => None,
        }
    }

    pub(super) fn set(&mut self, entry: UnitEntryId, name: DwAt, value: AttributeValue) {
        self.unit.get_mut(entry).set(name, value);
    }

    fn refer(&mut self, entry: UnitEntryId, name: DwAt, target: Md) {
        let target = self.entry(target);
        self.set(entry, name, AttributeValue::UnitRef(target));
    }

    fn tag(&mut self, md: Md) -> DwTag {
        let stated = self.module.md_field(md, "tag").and_then(|tag| self.word(tag)).filter(|&tag| tag != 0);
        stated.map(DwTag).unwrap_or_else(|| match self.module.md_kind(md) {
            "DIBasicType" => dw::DW_TAG_base_type,
            "DISubroutineType" => dw::DW_TAG_subroutine_type,
            "DISubprogram" => dw::DW_TAG_subprogram,
            "DINamespace" => dw::DW_TAG_namespace,
            "DIModule" => dw::DW_TAG_module,
            "DIEnumerator" => dw::DW_TAG_enumerator,
            "DISubrange" => dw::DW_TAG_subrange_type,
            "DITemplateTypeParameter" => dw::DW_TAG_template_type_parameter,
            "DITemplateValueParameter" => dw::DW_TAG_template_value_parameter,
            _ => dw::DW_TAG_unspecified_type,
        })
    }

    /// The type, namespace or module that a node is a member of. A definition stands apart from its declaration.
    fn container(&self, md: Md) -> Option<Md> {
        let module = self.module;
        if module.md_node(md, "declaration").is_some() {
            return None;
        }
        module
            .md_node(md, "scope")
            .filter(|&scope| matches!(module.md_kind(scope), "DICompositeType" | "DINamespace" | "DIModule"))
    }

    /// For the definition of a function, the entry that its inlined copies refer to.
    pub(super) fn entry(&mut self, md: Md) -> UnitEntryId {
        if let Some(entry) = self.entries[md] {
            return entry;
        }
        let chain: SmallVec<[Md; 8]> =
            core::iter::successors(Some(md), |&inner| self.container(inner)).take(MAX_NESTING).collect();
        let chain = if chain.len() == MAX_NESTING { &chain[..1] } else { &chain };
        chain.iter().rev().fold(self.unit.root(), |parent, &md| {
            self.entries[md].unwrap_or_else(|| {
                let tag = self.tag(md);
                let entry = self.unit.add(parent, tag);
                if tag == dw::DW_TAG_subprogram && self.module.metadata[md].distinct {
                    self.set(entry, dw::DW_AT_inline, AttributeValue::Inline(dw::DW_INL_inlined));
                }
                self.entries[md] = Some(entry);
                self.unfilled.push((md, entry));
                entry
            })
        })
    }

    /// An entry that nothing refers to: a function with its code, or a global with its address.
    pub(super) fn definition_entry(&mut self, md: Md, tag: DwTag) -> UnitEntryId {
        let parent = self.container(md).map_or(self.unit.root(), |container| self.entry(container));
        let entry = self.unit.add(parent, tag);
        self.fill(md, entry);
        entry
    }

    /// Gives an entry the attributes and children that a node's fields call for.
    pub(super) fn fill(&mut self, md: Md, entry: UnitEntryId) {
        let module = self.module;
        let tag = self.unit.get(entry).tag();
        let node = &module.metadata[md];
        // A debugger takes from the declaration whatever the definition leaves out.
        let declared = module.md_node(md, "declaration").map_or(&[][..], |it| &module.metadata[it].fields);
        let is_line = |field: &MdField| field.key.is_some_and(|key| module.names.is(key, "line"));
        let is_new = |field: &&MdField| !declared.contains(field) || is_line(field);
        // Entries are most of the back end's memory, and growing would double them. The scope makes no attribute.
        let wanted = node.fields.iter().filter(is_new).count().saturating_sub(1);
        self.unit
            .get_mut(entry)
            .reserve(wanted + if node.distinct && tag == dw::DW_TAG_subprogram { CODE_ATTRIBUTES } else { 0 });
        let is_member = matches!(tag, dw::DW_TAG_member | dw::DW_TAG_inheritance);
        for field in node.fields.iter().filter(is_new) {
            let Some(key) = field.key else { continue };
            match (&module.names[key], field.value) {
                ("name", MdValue::String(name)) if !module.names[name].is_empty() => {
                    self.set(entry, dw::DW_AT_name, string(&module.names[name]))
                }
                ("linkageName", MdValue::String(name)) => {
                    self.set(entry, dw::DW_AT_linkage_name, string(&module.names[name]))
                }
                ("line", MdValue::Int(line @ 1..)) => {
                    let file = self.file_number(module.md_node(md, "file"));
                    self.set(entry, dw::DW_AT_decl_file, AttributeValue::Udata(file.into()));
                    self.set(entry, dw::DW_AT_decl_line, AttributeValue::Udata(line as u64));
                }
                ("type", MdValue::Node(signature)) if tag == dw::DW_TAG_subprogram => {
                    if let Some(types) = module.md_node(signature, "types") {
                        self.signature(entry, types, !node.distinct);
                    }
                }
                ("types", MdValue::Node(types)) => self.signature(entry, types, true),
                ("type" | "baseType", MdValue::Node(ty)) => self.refer(entry, dw::DW_AT_type, ty),
                ("declaration", MdValue::Node(declaration)) => self.refer(entry, dw::DW_AT_specification, declaration),
                ("extraData", MdValue::Node(class)) if tag == dw::DW_TAG_ptr_to_member_type => {
                    self.refer(entry, dw::DW_AT_containing_type, class)
                }
                ("size", MdValue::Int(bits)) if !is_member => {
                    self.set(entry, dw::DW_AT_byte_size, AttributeValue::Udata((bits as u64).div_ceil(8)))
                }
                ("count", MdValue::Int(count @ 0..)) => {
                    self.set(entry, dw::DW_AT_count, AttributeValue::Udata(count as u64))
                }
                ("encoding", encoding) => {
                    let encoding = self.word(encoding).unwrap_or(dw::DW_ATE_unsigned.0.into());
                    self.set(entry, dw::DW_AT_encoding, AttributeValue::Encoding(DwAte(encoding as u8)));
                }
                ("value" | "extraData", value) if !is_member => self.constant(entry, value),
                ("flags" | "spFlags", MdValue::Word(flags)) => {
                    module.names[flags].split('|').for_each(|flag| self.flag(entry, flag.trim()))
                }
                ("exportSymbols", MdValue::Word(word)) if module.names[word] == *"true" => {
                    self.set(entry, dw::DW_AT_export_symbols, AttributeValue::FlagPresent)
                }
                ("elements" | "templateParams", MdValue::Node(list)) if !is_leaf(tag) => {
                    module.metadata.children(list).for_each(|child| self.child(entry, child))
                }
                _ => {}
            }
        }
        match tag {
            _ if is_member => self.place_member(md, entry),
            dw::DW_TAG_subprogram => {
                if !node.distinct {
                    self.set(entry, dw::DW_AT_declaration, AttributeValue::FlagPresent);
                }
                if !module.md_text(md, "spFlags").is_some_and(|flags| flags.contains("LocalToUnit")) {
                    self.set(entry, dw::DW_AT_external, AttributeValue::FlagPresent);
                }
            }
            _ => {}
        }
    }

    fn constant(&mut self, entry: UnitEntryId, value: MdValue) {
        let value = match value {
            MdValue::Int(number) => Some(AttributeValue::Sdata(number)),
            MdValue::Const(constant) => self.module.as_int(constant).map(AttributeValue::Sdata),
            MdValue::Word(digits) => self.module.names[digits].parse().ok().map(AttributeValue::Udata),
            _ => None,
        };
        if let Some(value) = value {
            self.set(entry, dw::DW_AT_const_value, value);
        }
    }

    fn flag(&mut self, entry: UnitEntryId, flag: &str) {
        let present = AttributeValue::FlagPresent;
        let (name, value) = match flag.strip_prefix("DIFlag").unwrap_or(flag) {
            "Artificial" => (dw::DW_AT_artificial, present),
            "FwdDecl" | "StaticMember" => (dw::DW_AT_declaration, present),
            "Prototyped" => (dw::DW_AT_prototyped, present),
            "EnumClass" => (dw::DW_AT_enum_class, present),
            "Vector" => (dw::DW_AT_GNU_vector, present),
            "NoReturn" => (dw::DW_AT_noreturn, present),
            "Public" => (dw::DW_AT_accessibility, AttributeValue::Accessibility(dw::DW_ACCESS_public)),
            "Protected" => (dw::DW_AT_accessibility, AttributeValue::Accessibility(dw::DW_ACCESS_protected)),
            "Private" => (dw::DW_AT_accessibility, AttributeValue::Accessibility(dw::DW_ACCESS_private)),
            "Virtual" | "DISPFlagVirtual" | "DISPFlagPureVirtual" => {
                (dw::DW_AT_virtuality, AttributeValue::Virtuality(dw::DW_VIRTUALITY_virtual))
            }
            "TypePassByValue" => {
                (dw::DW_AT_calling_convention, AttributeValue::CallingConvention(dw::DW_CC_pass_by_value))
            }
            "TypePassByReference" => {
                (dw::DW_AT_calling_convention, AttributeValue::CallingConvention(dw::DW_CC_pass_by_reference))
            }
            _ => return,
        };
        self.set(entry, name, value);
    }

    /// A definition's parameters are its variables, so it takes only the result from here.
    fn signature(&mut self, entry: UnitEntryId, types: Md, has_parameters: bool) {
        let module = self.module;
        let Some((result, params)) = module.metadata[types].fields.split_first() else { return };
        if let MdValue::Node(result) = result.value {
            self.refer(entry, dw::DW_AT_type, result);
        }
        if has_parameters {
            for param in params {
                let MdValue::Node(ty) = param.value else {
                    self.unit.add(entry, dw::DW_TAG_unspecified_parameters);
                    continue;
                };
                let param = self.unit.add(entry, dw::DW_TAG_formal_parameter);
                self.refer(param, dw::DW_AT_type, ty);
                if module.md_text(ty, "flags").is_some_and(|flags| flags.contains("Artificial")) {
                    self.set(param, dw::DW_AT_artificial, AttributeValue::FlagPresent);
                }
            }
        }
    }

    fn child(&mut self, parent: UnitEntryId, child: Md) {
        match self.tag(child) {
            dw::DW_TAG_subprogram | dw::DW_TAG_variable => _ = self.entry(child),
            tag if is_leaf(tag) => {
                let entry = self.unit.add(parent, tag);
                self.entries[child].get_or_insert(entry);
                self.unfilled.push((child, entry));
            }
            _ => {}
        }
    }

    fn place_member(&mut self, md: Md, entry: UnitEntryId) {
        let module = self.module;
        let [offset, size] = ["offset", "size"].map(|key| module.md_int(md, key).unwrap_or(0) as u64);
        let flags = module.md_text(md, "flags").unwrap_or("");
        if flags.contains("BitField") {
            self.set(entry, dw::DW_AT_bit_size, AttributeValue::Udata(size));
            self.set(entry, dw::DW_AT_data_bit_offset, AttributeValue::Udata(offset));
        } else if flags.contains("Virtual") {
            // The distance to a virtual base is in the vtable, `offset` bytes below its address.
            let mut distance = Expression::new();
            distance.op_pick(0);
            distance.op_deref();
            distance.op_constu(offset);
            distance.op(dw::DW_OP_minus);
            distance.op_deref();
            distance.op(dw::DW_OP_plus);
            self.set(entry, dw::DW_AT_data_member_location, AttributeValue::Exprloc(distance));
        } else if !flags.contains("StaticMember") {
            self.set(entry, dw::DW_AT_data_member_location, AttributeValue::Udata(offset / 8));
        }
    }

    pub(super) fn add_globals(&mut self) {
        let module = self.module;
        let is_addressable = |&id: &crate::ir::GlobalId| {
            let global = &module.globals[id];
            global.variable().is_some()
                && !global.is_declaration()
                && global.thread_local.is_none()
                && global.linkage != Linkage::AvailableExternally
        };
        let attached = |id: crate::ir::GlobalId| {
            module.metadata[module.globals[id].attachments].iter().map(move |&(_, md)| (md, id))
        };
        let addresses: HashMap<Md, _> = module.globals.ids().filter(is_addressable).flat_map(attached).collect();
        let listed = |key| {
            compile_units(module)
                .filter_map(move |unit| module.md_node(unit, key))
                .flat_map(|list| module.metadata.children(list))
        };
        for enumeration in listed("enums") {
            self.entry(enumeration);
        }
        for pair in listed("globals") {
            let Some(variable) = module.md_node(pair, "var") else { continue };
            let entry = self.definition_entry(variable, dw::DW_TAG_variable);
            if module.md_text(variable, "isLocal") != Some("true") {
                self.set(entry, dw::DW_AT_external, AttributeValue::FlagPresent);
            }
            let steps =
                module.md_node(pair, "expr").map_or_else(Vec::new, |steps| debug::Expression::read(module, steps).0);
            let holder = addresses.get(&pair).map(|&id| Holder::Global(id, 0));
            let mut location = Expression::new();
            let is_known = holder.is_some() || steps.contains(&debug::Operation::StackValue);
            if is_known && self.steps(&mut location, &steps, holder.as_slice()).is_some() {
                self.set(entry, dw::DW_AT_location, AttributeValue::Exprloc(location));
            }
        }
    }
}
