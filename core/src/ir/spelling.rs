//! How types and names are written. Errors need this as much as the printer does.

use core::fmt::Write;

use super::{FloatKind, Module, StructBody, Type, TypeKind};
use crate::prelude::*;

/// Writes a name after its sigil, in quotes if it needs them.
pub fn write_name(out: &mut String, sigil: &str, name: &str) {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'.' | b'_');
    let starts_with_digit = name.starts_with(|c: char| c.is_ascii_digit());
    let is_bare = name.bytes().all(|byte| if starts_with_digit { byte.is_ascii_digit() } else { is_plain(byte) });
    let quote = if is_bare { "" } else { "\"" };
    out.extend([sigil, quote, name, quote]);
}

impl Module {
    pub fn type_text(&self, ty: Type) -> String {
        let mut text = String::new();
        self.write_type(&mut text, ty);
        text
    }

    /// A type for a message: in backquotes, and cut short if it is long.
    pub fn describe_type(&self, ty: Type) -> String {
        const LONGEST: usize = 80;
        let text = self.type_text(ty);
        let shown = &text[..text.floor_char_boundary(LONGEST)];
        format!("`{shown}{}`", if shown.len() < text.len() { "..." } else { "" })
    }

    pub fn write_type(&self, out: &mut String, ty: Type) {
        match &self.types[ty] {
            TypeKind::Void => out.push_str("void"),
            TypeKind::Label => out.push_str("label"),
            TypeKind::Token => out.push_str("token"),
            TypeKind::Metadata => out.push_str("metadata"),
            TypeKind::Int(bits) => _ = write!(out, "i{bits}"),
            TypeKind::Float(kind) => out.push_str(kind.into()),
            TypeKind::Ptr(0) => out.push_str("ptr"),
            TypeKind::Ptr(space) => _ = write!(out, "ptr addrspace({space})"),
            TypeKind::Array { length, element } => {
                _ = write!(out, "[{length} x ");
                self.write_type(out, *element);
                out.push(']');
            }
            TypeKind::Vector { length, element, scalable } => {
                _ = write!(out, "<{}{length} x ", if *scalable { "vscale x " } else { "" });
                self.write_type(out, *element);
                out.push('>');
            }
            TypeKind::Struct(body) => self.write_struct_body(out, body),
            TypeKind::Named(name) => write_name(out, "%", &self.names[*name]),
            TypeKind::Function { result, params, is_variadic } => {
                self.write_type(out, *result);
                out.push_str(" (");
                self.write_types(out, params);
                if *is_variadic {
                    out.push_str(if params.is_empty() { "..." } else { ", ..." });
                }
                out.push(')');
            }
            TypeKind::Target(text) => out.push_str(&self.names[*text]),
        }
    }

    pub fn write_struct_body(&self, out: &mut String, body: &StructBody) {
        let (open, close) = if body.packed { ("<{", "}>") } else { ("{", "}") };
        let gap = if body.fields.is_empty() { "" } else { " " };
        out.extend([open, gap]);
        self.write_types(out, &body.fields);
        out.extend([gap, close]);
    }

    fn write_types(&self, out: &mut String, types: &[Type]) {
        for (index, &ty) in types.iter().enumerate() {
            out.push_str(if index == 0 { "" } else { ", " });
            self.write_type(out, ty);
        }
    }

    /// A type as it appears at the end of an overloaded intrinsic's name.
    pub fn type_suffix(&self, ty: Type) -> String {
        match &self.types[ty] {
            TypeKind::Void => "isVoid".to_owned(),
            TypeKind::Ptr(space) => format!("p{space}"),
            TypeKind::Float(FloatKind::Bfloat) => "bf16".to_owned(),
            TypeKind::Float(FloatKind::PpcFp128) => "ppcf128".to_owned(),
            TypeKind::Float(kind) => format!("f{}", kind.bits()),
            TypeKind::Array { length, element } => format!("a{length}{}", self.type_suffix(*element)),
            TypeKind::Vector { length, element, scalable } => {
                format!("{}v{length}{}", if *scalable { "nx" } else { "" }, self.type_suffix(*element))
            }
            TypeKind::Struct(body) => {
                format!("sl_{}s", body.fields.iter().map(|&ty| self.type_suffix(ty)).collect::<String>())
            }
            TypeKind::Named(name) => format!("s_{}s", &self.names[*name]),
            _ => self.type_text(ty),
        }
    }
}
