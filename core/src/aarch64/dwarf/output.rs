//! gimli's sections as assembly.

use gimli::write::{DwarfUnit, EndianVec, RelocateWriter, Relocation, RelocationTarget, Sections, Unit};
use gimli::{LittleEndian, SectionId};

use super::{ENCODING, Label};
use crate::aarch64::data::directive;
use crate::aarch64::symbols::{Symbols, push_string};
use crate::aarch64::writer::{Sink, Writer};
use crate::call::{Platform, Supported, Unsupported};
use crate::ir::GlobalId;
use crate::prelude::*;

const BYTES_PER_LINE: usize = 64;

/// Its length, the version, and the sizes of an address and a segment.
pub const EMPTY_ADDRESS_TABLE: [u8; 8] = [4, 0, 0, 0, 5, 0, 8, 0];

#[derive(Clone)]
struct Section {
    bytes: EndianVec<LittleEndian>,
    relocations: Vec<Relocation>,
}

impl RelocateWriter for Section {
    type Writer = EndianVec<LittleEndian>;

    fn writer(&self) -> &Self::Writer {
        &self.bytes
    }

    fn writer_mut(&mut self) -> &mut Self::Writer {
        &mut self.bytes
    }

    fn relocate(&mut self, relocation: Relocation) {
        self.relocations.push(relocation);
    }
}

/// Complete debug info, with all that it needs from the module.
pub struct Dwarf {
    unit: Unit,
    targets: Targets,
}

/// What relocations point at.
struct Targets {
    labels: Vec<Label>,
    global_names: HashMap<GlobalId, String>,
    label_prefix: &'static str,
    platform: Platform,
}

impl Dwarf {
    pub(super) fn new(unit: Unit, labels: Vec<Label>, symbols: &Symbols<'_>) -> Self {
        let globals = labels.iter().filter_map(|&label| if let Label::Global(id) = label { Some(id) } else { None });
        let global_names = globals.map(|id| (id, symbols.name(id).to_owned())).collect();
        let label_prefix = symbols.label_prefix();
        let platform = symbols.platform;
        Self { unit, targets: Targets { labels, global_names, label_prefix, platform } }
    }

    pub fn write(self, out: &mut Writer, sink: &mut Sink<'_>) -> Supported<()> {
        let mut sections = Sections::new(Section { bytes: EndianVec::new(LittleEndian), relocations: Vec::new() });
        let written = DwarfUnit { unit: self.unit, ..DwarfUnit::new(ENCODING) }.write(&mut sections);
        written.map_err(|cause| Unsupported::new(format!("debug info that DWARF cannot hold ({cause})")))?;
        if self.targets.platform == Platform::Apple {
            out.enter(".section\t__DWARF,__debug_addr,regular,debug");
            write_bytes(out, sink, &EMPTY_ADDRESS_TABLE);
        }
        sections.for_each_mut(|id, section| {
            if !section.bytes.slice().is_empty() {
                write_section(out, sink, id, section, &self.targets);
            }
            Ok(())
        })
    }
}

fn write_section(out: &mut Writer, sink: &mut Sink<'_>, id: SectionId, section: &mut Section, targets: &Targets) {
    let name = &id.name()[1..];
    if targets.platform == Platform::Apple {
        out.enter(&format!(".section\t__DWARF,__{name},regular,debug"));
    } else {
        out.enter(&format!(".section\t.{name},\"\",@progbits"));
        out.label(&format!(".L{name}"));
    }
    if id == SectionId::DebugLine {
        return;
    }
    section.relocations.order_by_key(|relocation| relocation.offset);
    let mut written = 0;
    for relocation in &section.relocations {
        write_bytes(out, sink, &section.bytes.slice()[written..relocation.offset]);
        out.op(directive(relocation.size.into()));
        match relocation.target {
            RelocationTarget::Symbol(index) => match targets.labels[index] {
                Label::Point(function, point) => {
                    out.push(targets.label_prefix).push("p").number(function.as_u32()).push("_").number(point)
                }
                Label::Global(global) => out.push(&targets.global_names[&global]),
            },
            // Mach-O's linker leaves debug sections in their object files, so offsets into them are plain numbers.
            RelocationTarget::Section(_) if targets.platform == Platform::Apple => out.number(relocation.addend),
            RelocationTarget::Section(target) => {
                out.push(".L").push(&target.name()[1..]).push("+").number(relocation.addend)
            }
        }
        .end();
        written = relocation.offset + usize::from(relocation.size);
    }
    write_bytes(out, sink, &section.bytes.slice()[written..]);
}

fn write_bytes(out: &mut Writer, sink: &mut Sink<'_>, bytes: &[u8]) {
    for line in bytes.chunks(BYTES_PER_LINE) {
        push_string(out.op(".ascii").listing.text(), line);
        out.end();
        out.offer(sink);
    }
}
