//! What the assembler calls each global, and how code may reach it.

use cranelift_entity::EntityRef;
use once_cell::race::OnceBox;

use crate::call::Platform;
use crate::ir::{GlobalId, Linkage, Module, Name, Visibility, unescape};
use crate::prelude::*;

/// The largest offset from a symbol that both object formats can hold in a relocation.
const LARGEST_ADDEND: i32 = (1 << 20) - 1;

pub struct Symbols<'m> {
    pub module: &'m Module,
    pub platform: Platform,
    /// Of those that have been mentioned.
    names: Vec<OnceBox<String>>,
}

impl<'m> Symbols<'m> {
    pub fn new(module: &'m Module, platform: Platform) -> Self {
        Self { module, platform, names: vec![OnceBox::new(); module.globals.capacity()] }
    }

    /// What starts a label that stays out of the object file.
    pub fn label_prefix(&self) -> &'static str {
        if self.platform == Platform::Apple { "L" } else { ".L" }
    }

    /// What the object format puts in front of a name from C.
    pub fn c_prefix(&self) -> &'static str {
        if self.platform == Platform::Apple { "_" } else { "" }
    }

    pub fn name(&self, id: GlobalId) -> &str {
        self.names[id.index()].get_or_init(|| {
            let name = self.module.symbol(id);
            let global = &self.module.globals[id];
            let prefix = match (global.linkage, self.platform) {
                (Linkage::Private, Platform::Linux) => ".L",
                // The linker must still see where each piece of data starts.
                (Linkage::Private, Platform::Apple) => "l_",
                _ => self.c_prefix(),
            };
            let unnamed = if self.module.names.number(global.name).is_some() { "__unnamed_" } else { "" };
            quoted(name.strip_prefix("\\01").map_or_else(|| [prefix, unnamed, name].concat(), str::to_owned)).into()
        })
    }

    pub fn block_label(&self, function: GlobalId, block: Name) -> String {
        format!("{}address{}_{}", self.label_prefix(), function.index(), block.index())
    }

    /// Whether a body is `available_externally` but meant to be inlined, so that no library need export it.
    /// If anything still mentions it, this module gets a copy of its own.
    pub fn is_borrowed(&self, id: GlobalId) -> bool {
        let global = &self.module.globals[id];
        global.linkage == Linkage::AvailableExternally
            && global.body().is_some()
            && self.module.function_has(id, "alwaysinline")
    }

    pub fn is_mentioned(&self, id: GlobalId) -> bool {
        self.names[id.index()].get().is_some()
    }

    /// Whether `adrp` reaches an address in a global, rather than the global offset table.
    pub fn is_near(&self, id: GlobalId, offset: i32) -> bool {
        let global = &self.module.globals[id];
        let is_final =
            self.platform == Platform::Apple && global.linkage == Linkage::External && !global.is_declaration();
        let is_bound =
            global.dso_local || global.linkage.is_local() || global.visibility != Visibility::Default || is_final;
        is_bound && global.linkage != Linkage::ExternWeak && (0..=LARGEST_ADDEND).contains(&offset)
    }
}

/// Whether the assembler would take a name for a register, as it would `b1` or `v0.4s`.
fn is_register(name: &str) -> bool {
    let stem = name.split('.').next().filter(|stem| stem.len() <= 4).unwrap_or("").to_ascii_lowercase();
    let letters = stem.trim_end_matches(|c: char| c.is_ascii_digit());
    match letters {
        "sp" | "wsp" | "fp" | "lr" | "xzr" | "wzr" | "za" | "zt" | "ip" => true,
        "b" | "h" | "s" | "d" | "q" | "v" | "w" | "x" | "z" | "p" | "pn" => letters != stem,
        _ => false,
    }
}

/// A name, spelled as in IR, as the assembler reads it.
pub fn quoted(name: String) -> String {
    let is_plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'.');
    if is_plain && name.starts_with(|c: char| !c.is_ascii_digit()) && name != "." && !is_register(&name) {
        return name;
    }
    let mut text = String::from("\"");
    for chunk in unescape(&name).utf8_chunks() {
        for c in chunk.valid().chars() {
            match c {
                '"' | '\\' => text.extend(['\\', c]),
                _ if c.is_ascii_control() => text += &format!("${:02X}", c as u8),
                _ => text.push(c),
            }
        }
        text.extend(chunk.invalid().iter().map(|byte| format!("${byte:02X}")));
    }
    text + "\""
}

/// Appends bytes as a string for `.ascii` and the like.
pub fn push_string(text: &mut String, bytes: &[u8]) {
    text.push('"');
    for &byte in bytes {
        let digit = |shift: u8| char::from(b'0' + (byte >> shift & 7));
        match byte {
            b'"' => text.push_str("\\\""),
            b'\\' => text.push_str("\\\\"),
            b' '..=b'~' => text.push(byte.into()),
            b'\n' => text.push_str("\\n"),
            // The commonest byte in debug info.
            0 => text.push_str("\\000"),
            _ => ['\\', digit(6), digit(3), digit(0)].into_iter().for_each(|c| text.push(c)),
        }
    }
    text.push('"');
}
