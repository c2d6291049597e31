//! A view of a type in debug info.

use crate::ir::{Md, Module};
use crate::prelude::*;

/// Types and scopes can be circular in damaged input.
const MAX_DEPTH: usize = 16;

#[derive(Clone, Copy)]
pub struct SourceType<'a> {
    module: &'a Module,
    node: Md,
}

/// A data member or a base class.
pub struct DataMember<'a> {
    /// `None` for a base class, or a member without a name.
    pub name: Option<&'a str>,
    pub is_base: bool,
    pub ty: SourceType<'a>,
    pub offset: u64,
    pub bytes: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Spelling {
    Plain,
    Qualified,
}

impl<'a> SourceType<'a> {
    pub fn new(module: &'a Module, node: Md) -> Self {
        Self { module, node }
    }

    fn tag(self) -> &'a str {
        self.module.md_text(self.node, "tag").unwrap_or("")
    }

    /// What it points to, qualifies, renames or is an array of.
    pub fn base(self) -> Option<Self> {
        Some(Self::new(self.module, self.module.md_node(self.node, "baseType")?))
    }

    /// Without typedefs, `const` and `volatile`.
    pub fn underlying(self) -> Self {
        let mut ty = self;
        for _ in 0..MAX_DEPTH {
            let is_alias = matches!(ty.tag(), "DW_TAG_typedef" | "DW_TAG_const_type" | "DW_TAG_volatile_type");
            match ty.base() {
                Some(base) if is_alias => ty = base,
                _ => break,
            }
        }
        ty
    }

    /// A reference counts as one.
    pub fn is_pointer(self) -> bool {
        matches!(
            self.underlying().tag(),
            "DW_TAG_pointer_type" | "DW_TAG_reference_type" | "DW_TAG_rvalue_reference_type"
        )
    }

    pub fn is_class(self) -> bool {
        matches!(self.underlying().tag(), "DW_TAG_structure_type" | "DW_TAG_class_type" | "DW_TAG_union_type")
    }

    /// `None` for a class that is only declared here.
    pub fn bytes(self) -> Option<u64> {
        Some(u64::try_from(self.module.md_int(self.underlying().node, "size")?).ok()? / 8)
    }

    /// With its namespaces and classes.
    pub fn name(self) -> String {
        self.spell(Spelling::Qualified, 0)
    }

    pub fn plain_name(self) -> String {
        self.spell(Spelling::Plain, 0)
    }

    fn spell(self, spelling: Spelling, depth: usize) -> String {
        let module = self.module;
        if let Some(name) = module.md_text(self.node, "name") {
            return if spelling == Spelling::Qualified { self.scopes() + name } else { name.to_owned() };
        }
        let base = match self.base() {
            Some(base) if depth < MAX_DEPTH => base.spell(spelling, depth + 1),
            _ => "void".to_owned(),
        };
        if spelling == Spelling::Qualified
            && let Some(name) = self.rare_form(&base)
        {
            return name;
        }
        match self.tag() {
            "DW_TAG_pointer_type" => base + " *",
            "DW_TAG_reference_type" => base + " &",
            "DW_TAG_rvalue_reference_type" => base + " &&",
            "DW_TAG_const_type" => qualified("const", base),
            "DW_TAG_volatile_type" => qualified("volatile", base),
            "DW_TAG_array_type" => base + &self.dimensions(),
            // Debug info has no mark for a closure, but clang makes it a class, where an unnamed type is a struct.
            "DW_TAG_class_type" if spelling == Spelling::Qualified => "lambda".to_owned(),
            _ if module.md_kind(self.node) == "DISubroutineType" => "function".to_owned(),
            _ if self.base().is_some() => base,
            _ => "(unnamed)".to_owned(),
        }
    }

    fn rare_form(self, base: &str) -> Option<String> {
        let target = self.base()?;
        let is_function = self.module.md_kind(target.node) == "DISubroutineType";
        match self.tag() {
            "DW_TAG_ptr_to_member_type" => {
                let class = self.module.md_text(self.module.md_node(self.node, "extraData")?, "name")?;
                Some(if is_function { format!("pointer to a method of {class}") } else { format!("{base} {class}::*") })
            }
            "DW_TAG_atomic_type" => Some(format!("_Atomic({base})")),
            "DW_TAG_pointer_type" if is_function => Some("pointer to a function".to_owned()),
            "DW_TAG_pointer_type" | "DW_TAG_reference_type" if target.tag() == "DW_TAG_array_type" => {
                let (element, dimensions) = base.split_at(base.find('[')?);
                Some(format!("{element} ({}){dimensions}", if self.tag() == "DW_TAG_pointer_type" { '*' } else { '&' }))
            }
            _ => None,
        }
    }

    /// As in `std::chrono::`. Inline and unnamed namespaces are not written in the source.
    fn scopes(self) -> String {
        let module = self.module;
        let mut prefix = String::new();
        let mut inner = self.node;
        for _ in 0..MAX_DEPTH {
            let Some(scope) = module.md_node(inner, "scope") else { break };
            if !matches!(module.md_kind(scope), "DINamespace" | "DICompositeType") {
                break;
            }
            if let Some(name) = module.md_text(scope, "name")
                && module.md_text(scope, "exportSymbols") != Some("true")
            {
                prefix = format!("{name}::{prefix}");
            }
            inner = scope;
        }
        prefix
    }

    fn elements(self) -> impl Iterator<Item = Md> {
        let module = self.module;
        module.md_node(self.node, "elements").into_iter().flat_map(|list| module.metadata.children(list))
    }

    fn dimensions(self) -> String {
        let mut text = String::new();
        for range in self.elements() {
            text += &self.module.md_int(range, "count").map_or("[]".to_owned(), |count| format!("[{count}]"));
        }
        text
    }

    /// Those that take room in an object.
    pub fn members(self) -> Vec<DataMember<'a>> {
        let module = self.module;
        let mut members = Vec::new();
        for node in self.underlying().elements() {
            let member = Self::new(module, node);
            let is_static = module.md_text(node, "flags").is_some_and(|flags| flags.contains("DIFlagStaticMember"));
            let is_virtual = module.md_text(node, "flags").is_some_and(|flags| flags.contains("DIFlagVirtual"));
            let Some(ty) = member.base().filter(|_| !is_static && !is_virtual) else { continue };
            let bits = |key| module.md_int(node, key).and_then(|bits| u64::try_from(bits).ok());
            let bytes = match member.tag() {
                "DW_TAG_member" => bits("size").map(|bits| bits.div_ceil(8)),
                "DW_TAG_inheritance" => ty.bytes().filter(|&bytes| bytes > 1),
                _ => None,
            };
            if let Some(bytes) = bytes {
                let offset = bits("offset").unwrap_or(0) / 8;
                members.push(DataMember {
                    name: module.md_text(node, "name"),
                    is_base: member.tag() == "DW_TAG_inheritance",
                    ty,
                    offset,
                    bytes,
                });
            }
        }
        members
    }
}

fn qualified(qualifier: &str, base: String) -> String {
    if base.ends_with('*') { format!("{base}{qualifier}") } else { format!("{qualifier} {base}") }
}
