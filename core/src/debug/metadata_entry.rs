//! A node of IR metadata as an [`Entry`].

use super::entry::{Entry, Slot, Tag, Variants};
use super::location::source_place;
use crate::ir::{Md, Module};
use crate::prelude::*;
use crate::report::SourcePlace;

#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub module: &'a Module,
    pub node: Md,
}

impl<'a> Node<'a> {
    fn link(self, key: &str) -> Option<Self> {
        Some(Self { module: self.module, node: self.module.md_node(self.node, key)? })
    }

    fn dwarf_tag(self) -> &'a str {
        self.module.md_text(self.node, "tag").unwrap_or("")
    }

    fn bits(self, key: &str) -> Option<u64> {
        u64::try_from(self.module.md_int(self.node, key)?).ok()
    }

    fn elements(self) -> impl Iterator<Item = Self> {
        let module = self.module;
        let nodes = module.md_node(self.node, "elements").into_iter().flat_map(|list| module.metadata.children(list));
        nodes.map(move |node| Self { module, node })
    }

    fn slot(self) -> Option<Slot<'a, Self>> {
        let flags = self.module.md_text(self.node, "flags").unwrap_or("");
        if flags.contains("DIFlagStaticMember") || flags.contains("DIFlagVirtual") {
            return None;
        }
        let ty = self.base()?;
        let is_base = self.dwarf_tag() == "DW_TAG_inheritance";
        let bytes = match self.dwarf_tag() {
            "DW_TAG_member" => self.bits("size").or(ty.is_swift().then_some(0))?.div_ceil(8),
            _ if is_base => super::TypeView(ty).bytes().filter(|&bytes| bytes > 1)?,
            _ => return None,
        };
        Some(Slot { name: self.name(), is_base, entry: self, ty, offset: self.bits("offset").unwrap_or(0) / 8, bytes })
    }
}

impl<'a> Entry<'a> for Node<'a> {
    fn is_swift(self) -> bool {
        self.module.md_text(self.node, "runtimeLang") == Some("DW_LANG_Swift")
            || self.name().is_some_and(|name| name.starts_with("$s"))
    }

    fn key(self) -> u64 {
        cranelift_entity::EntityRef::index(self.node) as u64
    }

    fn tag(self) -> Tag {
        match self.dwarf_tag() {
            "DW_TAG_structure_type" => Tag::Struct,
            "DW_TAG_class_type" => Tag::Class,
            "DW_TAG_union_type" => Tag::Union,
            "DW_TAG_enumeration_type" => Tag::Enum,
            "DW_TAG_typedef" => Tag::Typedef,
            "DW_TAG_const_type" => Tag::Const,
            "DW_TAG_volatile_type" => Tag::Volatile,
            "DW_TAG_atomic_type" => Tag::Atomic,
            "DW_TAG_pointer_type" => Tag::Pointer,
            "DW_TAG_reference_type" => Tag::Reference,
            "DW_TAG_rvalue_reference_type" => Tag::RvalueReference,
            "DW_TAG_ptr_to_member_type" => Tag::MemberPointer,
            "DW_TAG_array_type" => Tag::Array,
            _ => match self.module.md_kind(self.node) {
                "DINamespace" if self.module.md_text(self.node, "exportSymbols") == Some("true") => {
                    Tag::InlineNamespace
                }
                "DINamespace" => Tag::Namespace,
                "DISubroutineType" => Tag::FunctionType,
                _ => Tag::Other,
            },
        }
    }

    fn name(self) -> Option<&'a str> {
        self.module.md_text(self.node, "name")
    }

    fn place(self) -> Option<SourcePlace> {
        source_place(self.module, self.node)
    }

    fn scope(self) -> Option<Self> {
        self.link("scope")
    }

    fn base(self) -> Option<Self> {
        self.link("baseType")
    }

    fn owner(self) -> Option<Self> {
        self.link("extraData")
    }

    fn bytes(self) -> Option<u64> {
        Some(self.bits("size")? / 8)
    }

    fn align(self) -> Option<u64> {
        Some(self.bits("align")? / 8)
    }

    fn dimensions(self) -> Vec<Option<u64>> {
        self.elements().map(|range| range.bits("count")).collect()
    }

    fn members(self) -> Vec<Slot<'a, Self>> {
        self.elements().filter_map(Self::slot).collect()
    }

    fn variants(self) -> Option<Variants<'a, Self>> {
        let part = self.elements().find(|element| element.dwarf_tag() == "DW_TAG_variant_part")?;
        Some(Variants { discriminant: part.link("discriminator").and_then(Self::slot), cases: part.members() })
    }
}
