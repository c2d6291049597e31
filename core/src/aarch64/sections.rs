//! Which section a definition goes in, and the directives that give its symbol a linkage.

use super::symbols::{Symbols, quoted};
use super::writer::Writer;
use crate::call::{Platform, Supported, Unsupported};
use crate::ir::{Global, GlobalId, Linkage, Name, Visibility};
use crate::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Contents {
    Constant,
    Code,
    /// Constant once the dynamic linker has filled in its pointers.
    Relocated,
    Data,
    Zeros,
    ThreadData,
    ThreadZeros,
}

impl Contents {
    /// The name, flags and type of the usual ELF section.
    fn elf(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Code => (".text", "ax", "progbits"),
            Self::Constant => (".rodata", "a", "progbits"),
            Self::Relocated => (".data.rel.ro", "aw", "progbits"),
            Self::Data => (".data", "aw", "progbits"),
            Self::Zeros => (".bss", "aw", "nobits"),
            Self::ThreadData => (".tdata", "awT", "progbits"),
            Self::ThreadZeros => (".tbss", "awT", "nobits"),
        }
    }

    /// The directive of the usual section.
    pub fn section(self, platform: Platform) -> &'static str {
        match (platform, self) {
            (_, Self::Code) => ".text",
            (_, Self::Data) | (Platform::Apple, Self::Zeros) => ".data",
            (Platform::Linux, Self::Zeros) => ".bss",
            (Platform::Linux, Self::Constant) => ".section\t.rodata",
            (Platform::Linux, Self::Relocated) => ".section\t.data.rel.ro,\"aw\",@progbits",
            (Platform::Linux, Self::ThreadData) => ".section\t.tdata,\"awT\",@progbits",
            (Platform::Linux, Self::ThreadZeros) => ".section\t.tbss,\"awT\",@nobits",
            (Platform::Apple, Self::Constant) => ".section\t__TEXT,__const",
            (Platform::Apple, Self::Relocated) => ".section\t__DATA,__const",
            (Platform::Apple, Self::ThreadData | Self::ThreadZeros) => {
                ".section\t__DATA,__thread_data,thread_local_regular"
            }
        }
    }
}

/// What a section that the IR names must allow. ELF wants the same flags at every mention.
#[derive(Clone, Copy)]
pub struct Named {
    pub contents: Contents,
    /// Whether `llvm.used` lists something in it.
    pub is_retained: bool,
}

#[derive(Default)]
pub struct Sections {
    pub named: HashMap<Name, Named>,
}

impl Sections {
    pub fn enter(&self, out: &mut Writer, symbols: &Symbols<'_>, global: &Global, contents: Contents) -> Supported<()> {
        let names = &symbols.module.names;
        match (symbols.platform, global.section) {
            (Platform::Linux, _) if global.section.is_some() || global.comdat.is_some() => {
                out.enter(&self.elf(symbols, global, contents))
            }
            (Platform::Apple, Some(name)) if names[name].contains(',') => {
                out.enter(&format!(".section\t{}", &names[name]))
            }
            // A module made for Linux may name parts of the usual sections, such as `.text.startup`.
            (Platform::Apple, Some(name)) if !names[name].starts_with('.') => {
                return Err(Unsupported::new(format!(
                    "the section \"{}\" in Mach-O, which needs \"segment,section\"",
                    &names[name]
                )));
            }
            _ => out.enter(contents.section(symbols.platform)),
        }
        Ok(())
    }

    fn elf(&self, symbols: &Symbols<'_>, global: &Global, contents: Contents) -> String {
        let names = &symbols.module.names;
        let (usual, mut flags, mut kind) = contents.elf();
        let mut retained = "";
        let name = global.section.map_or(usual, |name| &names[name]);
        if let Some(section) = global.section {
            let named = self.named.get(&section).copied().unwrap_or(Named { contents, is_retained: false });
            let is_within =
                |family: &str| name.strip_prefix(family).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'));
            let families = [
                Contents::Code,
                Contents::Constant,
                Contents::Data,
                Contents::Zeros,
                Contents::ThreadData,
                Contents::ThreadZeros,
            ];
            let family = families.into_iter().find(|family| is_within(family.elf().0));
            (_, flags, kind) = family.unwrap_or(named.contents).elf();
            kind = ["init_array", "fini_array", "preinit_array", "note"]
                .into_iter()
                .find(|kind| is_within(&format!(".{kind}")))
                .unwrap_or(kind);
            flags = if kind.ends_with("array") { "aw" } else { flags };
            retained = if named.is_retained && family.is_none() && !kind.ends_with("array") { "R" } else { "" };
        }
        let name = quoted(name.to_owned());
        match global.comdat {
            // A group keeps its sections apart from others of the same name.
            Some(comdat) => {
                let group = quoted(names[comdat].trim_start_matches("\\01").to_owned());
                let merges =
                    symbols.module.comdats.get(&comdat).is_none_or(|&selection| names[selection] != *"nodeduplicate");
                [
                    ".section\t",
                    &name,
                    ",\"",
                    flags,
                    retained,
                    "G\",@",
                    kind,
                    ",",
                    &group,
                    if merges { ",comdat" } else { "" },
                ]
                .concat()
            }
            None => format!(".section\t{name},\"{flags}{retained}\",@{kind}"),
        }
    }
}

/// Says who else may see a defined symbol.
pub fn write_linkage(out: &mut Writer, symbols: &Symbols<'_>, id: GlobalId) {
    let global = &symbols.module.globals[id];
    let name = symbols.name(id);
    let directives: &[&str] = match (global.linkage, symbols.platform) {
        (Linkage::Private | Linkage::Internal | Linkage::AvailableExternally, _) => return,
        (Linkage::External | Linkage::Appending, _) => &[".globl"],
        (Linkage::Common, _) => &[],
        (_, Platform::Linux) => &[".weak"],
        (_, Platform::Apple) => &[".globl", ".weak_definition"],
    };
    for directive in directives {
        out.op(directive).push(name).end();
    }
    write_visibility(out, symbols, id);
}

pub fn write_visibility(out: &mut Writer, symbols: &Symbols<'_>, id: GlobalId) {
    let directive = match (symbols.module.globals[id].visibility, symbols.platform) {
        (Visibility::Hidden, Platform::Linux) => ".hidden",
        (Visibility::Protected, Platform::Linux) => ".protected",
        (Visibility::Hidden, Platform::Apple) => ".private_extern",
        _ => return,
    };
    out.op(directive).push(symbols.name(id)).end();
}
