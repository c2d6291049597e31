//! A value by its type in the debug info.

use super::{View, Writer, is_text};
use crate::interp::float;
use crate::ir::{FloatKind, Md, MdValue, Module};
use crate::prelude::*;

/// Debug types can be circular in damaged input.
const MAX_DEPTH: usize = 24;

fn tag(module: &Module, ty: Md) -> &str {
    module.md_text(ty, "tag").unwrap_or("")
}

/// The type behind any aliases and qualifiers.
fn underlying(module: &Module, mut ty: Md) -> Option<Md> {
    for _ in 0..MAX_DEPTH {
        match tag(module, ty).trim_start_matches("DW_TAG_") {
            "typedef" | "template_alias" | "const_type" | "volatile_type" | "restrict_type" | "atomic_type" => {
                ty = module.md_node(ty, "baseType")?;
            }
            _ => return Some(ty),
        }
    }
    None
}

fn number(module: &Module, node: Md, key: &str) -> Option<u64> {
    module.md_int(node, key)?.try_into().ok()
}

fn has_flag(module: &Module, node: Md, flag: &str) -> bool {
    module.md_text(node, "flags").is_some_and(|flags| flags.contains(flag))
}

fn elements(module: &Module, ty: Md) -> impl Iterator<Item = Md> {
    module.md_node(ty, "elements").into_iter().flat_map(|list| module.metadata.children(list))
}

fn encoding(module: &Module, ty: Md) -> &str {
    let encoding = underlying(module, ty).and_then(|ty| module.md_text(ty, "encoding"));
    encoding.unwrap_or("").trim_start_matches("DW_ATE_")
}

fn is_plain_char(module: &Module, ty: Md) -> bool {
    underlying(module, ty).is_some_and(|ty| matches!(module.md_text(ty, "name"), Some("char" | "char8_t")))
}

pub fn is_pointer(module: &Module, ty: Md) -> bool {
    let tag = underlying(module, ty).map_or("", |ty| tag(module, ty));
    matches!(tag, "DW_TAG_pointer_type" | "DW_TAG_reference_type" | "DW_TAG_rvalue_reference_type")
}

/// In bytes. `None` for a type that is only declared.
pub fn size_of(module: &Module, ty: Md) -> Option<u64> {
    let ty = underlying(module, ty)?;
    if has_flag(module, ty, "DIFlagFwdDecl") { None } else { Some(number(module, ty, "size")? / 8) }
}

/// Where an integer lies in a [`View`]. Only a bit-field starts inside a byte.
#[derive(Clone, Copy)]
struct Bits {
    first: usize,
    count: u32,
}

impl Writer<'_> {
    pub(super) fn source_value(&mut self, ty: Md, view: View<'_>, depth: usize) {
        let module = self.machine.program.module;
        let (Some(ty), Some(size), ..MAX_DEPTH) = (underlying(module, ty), size_of(module, ty), depth) else {
            return self.text.push('…');
        };
        let view = view.part(0, size);
        match tag(module, ty) {
            _ if view.is_unset() => self.text.push('?'),
            _ if is_pointer(module, ty) => self.source_pointer(ty, view.unsigned(0, 64) as u64),
            "DW_TAG_array_type" => self.array(ty, view, depth),
            "DW_TAG_structure_type" | "DW_TAG_class_type" | "DW_TAG_union_type" => self.structure(ty, view, depth),
            _ => self.scalar(ty, view, Bits { first: 0, count: size.clamp(1, 16) as u32 * 8 }),
        }
    }

    fn source_pointer(&mut self, ty: Md, address: u64) {
        let module = self.machine.program.module;
        let points_to_char = module.md_node(ty, "baseType").is_some_and(|pointee| is_plain_char(module, pointee));
        match self.machine.memory.string(address) {
            Ok(text) if points_to_char && tag(module, ty) == "DW_TAG_pointer_type" && is_text(text) => {
                self.string(text)
            }
            _ => self.pointer(address),
        }
    }

    fn scalar(&mut self, ty: Md, view: View<'_>, bits: Bits) {
        let module = self.machine.program.module;
        let is_enumeration = tag(module, ty) == "DW_TAG_enumeration_type";
        let stored_as = if is_enumeration { module.md_node(ty, "baseType").unwrap_or(ty) } else { ty };
        let unsigned = view.unsigned(bits.first, bits.count);
        let signed = view.signed(bits.first, bits.count);
        if is_enumeration && let Some(name) = enumerator(module, ty, [unsigned as i128, signed]) {
            return self.text.push_str(name);
        }
        self.text += &match encoding(module, stored_as) {
            "boolean" if unsigned <= 1 => (unsigned == 1).to_string(),
            _ if is_plain_char(module, ty) && is_text(&[unsigned as u8]) => format!("{:?}", char::from(unsigned as u8)),
            "boolean" | "unsigned" | "unsigned_char" | "UTF" => unsigned.to_string(),
            "float" => match bits.count {
                16 if module.md_text(ty, "name") == Some("__bf16") => real(FloatKind::Bfloat, unsigned),
                16 => real(FloatKind::Half, unsigned),
                32 => format!("{:?}", f32::from_bits(unsigned as u32)),
                64 => real(FloatKind::Double, unsigned),
                _ => real(self.machine.long_double(), unsigned),
            },
            "complex_float" => "…".to_owned(),
            _ => signed.to_string(),
        };
    }

    /// All its dimensions, as one row.
    fn array(&mut self, ty: Md, view: View<'_>, depth: usize) {
        let module = self.machine.program.module;
        let element = module.md_node(ty, "baseType");
        let Some((element, stride @ 1..)) = element.and_then(|element| Some((element, size_of(module, element)?)))
        else {
            return self.text.push('…');
        };
        if is_plain_char(module, element)
            && let Some(text) = view.as_string()
        {
            return self.string(text);
        }
        self.text.push('[');
        for index in 0..size_of(module, ty).unwrap_or(0) / stride {
            if !self.begin_item(index == 0) {
                break;
            }
            self.source_value(element, view.part(index * stride, stride), depth + 1);
        }
        self.text.push(']');
    }

    fn structure(&mut self, ty: Md, view: View<'_>, depth: usize) {
        let module = self.machine.program.module;
        self.text.push('{');
        for (index, member) in elements(module, ty).filter(|&member| holds_data(module, member)).enumerate() {
            if !self.begin_item(index == 0) {
                break;
            }
            if let Some(name) = module.md_text(member, "name") {
                self.text += &format!("{name}: ");
            }
            self.member(member, view, depth);
        }
        self.text.push('}');
    }

    fn member(&mut self, member: Md, whole: View<'_>, depth: usize) {
        let module = self.machine.program.module;
        let Some(ty) = module.md_node(member, "baseType").and_then(|ty| underlying(module, ty)) else {
            return self.text.push('…');
        };
        let offset = number(module, member, "offset").unwrap_or(0);
        if !has_flag(module, member, "DIFlagBitField") {
            return self.source_value(ty, whole.part(offset / 8, u64::MAX), depth + 1);
        }
        let bits = Bits {
            first: offset as usize % 8,
            count: number(module, member, "size").unwrap_or(1).clamp(1, 128) as u32,
        };
        let view = whole.part(offset / 8, (bits.first as u64 + u64::from(bits.count)).div_ceil(8));
        if view.is_unset() { self.text.push('?') } else { self.scalar(ty, view, bits) }
    }
}

/// Methods, static members, empty bases and the pointer to the virtual table say nothing of the value. The offset of a
/// virtual base is known only at run time.
fn holds_data(module: &Module, member: Md) -> bool {
    let is_hidden =
        ["DIFlagStaticMember", "DIFlagArtificial", "DIFlagVirtual"].iter().any(|flag| has_flag(module, member, flag));
    match tag(module, member) {
        "DW_TAG_member" => !is_hidden,
        "DW_TAG_inheritance" => !is_hidden && !is_empty_class(module, module.md_node(member, "baseType")),
        _ => false,
    }
}

fn is_empty_class(module: &Module, ty: Option<Md>) -> bool {
    let Some(ty) = ty.and_then(|ty| underlying(module, ty)) else { return true };
    number(module, ty, "size") == Some(8) && elements(module, ty).all(|member| tag(module, member) != "DW_TAG_member")
}

/// The name of a value, whether it was read as unsigned or as signed.
fn enumerator(module: &Module, ty: Md, readings: [i128; 2]) -> Option<&str> {
    let found = elements(module, ty).find(|&enumerator| match module.md_field(enumerator, "value") {
        Some(MdValue::Int(value)) => readings.contains(&value.into()),
        _ => false,
    });
    module.md_text(found?, "name")
}

fn real(kind: FloatKind, bits: u128) -> String {
    format!("{:?}", float::to_double(kind, bits))
}
