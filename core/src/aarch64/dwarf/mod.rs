//! DWARF 5. The assembler builds the line table from `.loc` directives, and gimli lays out the rest.
//!
//! A text file has one line table, so all compile units become one.

mod entries;
mod expression;
mod function;
mod lines;
mod output;
mod scopes;

use cranelift_entity::SecondaryMap;
use gimli::write::{Address, AttributeValue, LineProgram, LineString, Range, RangeList, Unit, UnitEntryId};
use gimli::{Encoding, Format, LineEncoding, constants as dw};

pub use self::lines::{FunctionNotes, Line};
pub use self::output::Dwarf;
use super::symbols::{Symbols, push_string};
use super::writer::Writer;
use crate::call::Platform;
use crate::ir::{GlobalId, Md, Module, Name, unescape};
use crate::prelude::*;

const ENCODING: Encoding = Encoding { address_size: 8, format: Format::Dwarf32, version: 5 };

/// What an address in the debug info stands for.
#[derive(Clone, Copy)]
enum Label {
    Point(GlobalId, u32),
    Global(GlobalId),
}

pub struct DebugInfo<'m> {
    module: &'m Module,
    unit: Unit,
    entries: SecondaryMap<Md, Option<UnitEntryId>>,
    /// Entries that something refers to and that have no attributes yet.
    unfilled: Vec<(Md, UnitEntryId)>,
    /// The values of words such as `DW_TAG_member`.
    words: HashMap<Name, Option<u16>>,
    /// Each directory and name, numbered from 0, which is the unit's own.
    files: IndexSet<(&'m str, &'m str)>,
    file_numbers: SecondaryMap<Md, Option<u32>>,
    announced_files: usize,
    labels: Vec<Label>,
    code_ranges: Vec<Range>,
}

/// The compile units that ask for debug info.
fn compile_units(module: &Module) -> impl Iterator<Item = Md> {
    let listed = module.names.find("llvm.dbg.cu").and_then(|name| module.metadata.named.get(&name));
    listed
        .into_iter()
        .flatten()
        .copied()
        .filter(|&unit| module.md_text(unit, "emissionKind").is_some_and(|kind| kind != "NoDebug"))
}

fn string(text: &str) -> AttributeValue {
    let mut bytes = unescape(text).into_owned();
    if bytes.contains(&0) {
        bytes.retain(|&byte| byte != 0);
    }
    AttributeValue::String(bytes)
}

fn write_file_directive(out: &mut Writer, number: usize, (directory, name): (&str, &str)) {
    out.op(".file").number(number);
    for text in [directory, name] {
        push_string(out.push(" ").listing.text(), &unescape(text));
    }
    out.end();
}

impl<'m> DebugInfo<'m> {
    /// `None` if the module has no debug info.
    pub fn start(module: &'m Module, out: &mut Writer) -> Option<Self> {
        let first = compile_units(module).next()?;
        // gimli refers to a line table only if it has one of its own, which is then left unwritten.
        let unused = || LineString::String(b"-".to_vec());
        let mut lines = LineProgram::new(ENCODING, LineEncoding::default(), unused(), None, unused(), None);
        lines.begin_sequence(None);
        lines.end_sequence(0);
        let mut info = Self {
            module,
            unit: Unit::new(ENCODING, lines),
            entries: SecondaryMap::new(),
            unfilled: Vec::new(),
            words: HashMap::default(),
            files: IndexSet::default(),
            file_numbers: SecondaryMap::new(),
            announced_files: 0,
            labels: Vec::new(),
            code_ranges: Vec::new(),
        };
        let (directory, name) = info.path(module.md_node(first, "file"));
        // A file numbered 0 is what tells the assembler to write version 5.
        info.files.insert((directory, name));
        info.announce_files(out);
        let language = module.md_field(first, "language").and_then(|language| info.word(language));
        let root = info.unit.get_mut(info.unit.root());
        root.set(dw::DW_AT_producer, string(module.md_text(first, "producer").unwrap_or("Coroscope")));
        root.set(dw::DW_AT_language, AttributeValue::Data2(language.unwrap_or(dw::DW_LANG_C_plus_plus_14.0)));
        root.set(dw::DW_AT_name, string(name));
        root.set(dw::DW_AT_comp_dir, string(directory));
        Some(info)
    }

    fn path(&self, file: Option<Md>) -> (&'m str, &'m str) {
        let text = |key| file.and_then(|file| self.module.md_text(file, key)).unwrap_or("");
        (text("directory"), Some(text("filename")).filter(|name| !name.is_empty()).unwrap_or("<unknown>"))
    }

    fn file_number(&mut self, file: Option<Md>) -> u32 {
        if let Some(number) = file.and_then(|file| self.file_numbers[file]) {
            return number;
        }
        // The assembler takes any file with the name of file 0 to be that file.
        let path = self.path(file);
        let number = if path.1 == self.files[0].1 { 0 } else { self.files.insert_full(path).0 as u32 };
        if let Some(file) = file {
            self.file_numbers[file] = Some(number);
        }
        number
    }

    /// Writes `.file` for each file that was numbered since the last time.
    pub fn announce_files(&mut self, out: &mut Writer) {
        for index in self.announced_files..self.files.len() {
            write_file_directive(out, index, self.files[index]);
        }
        self.announced_files = self.files.len();
    }

    fn address(&mut self, label: Label) -> Address {
        self.labels.push(label);
        Address::Symbol { symbol: self.labels.len() - 1, addend: 0 }
    }

    pub fn finish(mut self, out: &mut Writer, symbols: &Symbols<'_>) -> Dwarf {
        self.add_globals();
        while let Some((md, entry)) = self.unfilled.pop() {
            self.fill(md, entry);
        }
        if !self.code_ranges.is_empty() {
            let ranges = self.unit.ranges.add(RangeList(core::mem::take(&mut self.code_ranges)));
            let root = self.unit.get_mut(self.unit.root());
            root.set(dw::DW_AT_low_pc, AttributeValue::Address(Address::Constant(0)));
            root.set(dw::DW_AT_ranges, AttributeValue::RangeListRef(ranges));
        }
        if symbols.platform == Platform::Apple {
            // dsymutil moves addresses into a table, and finds it only if the unit had one. gimli has no value for this
            // attribute, but writes any offset into a Mach-O section alike.
            let base = AttributeValue::DebugMacinfoRef(gimli::DebugMacinfoOffset(output::EMPTY_ADDRESS_TABLE.len()));
            self.unit.get_mut(self.unit.root()).set(dw::DW_AT_addr_base, base);
        }
        self.announce_files(out);
        Dwarf::new(self.unit, self.labels, symbols)
    }
}
