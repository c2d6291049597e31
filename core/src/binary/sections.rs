//! DWARF's sections, decompressed and relocated. Those that need neither are not copied.

use alloc::borrow::Cow;

use gimli::{DwarfSections, EndianSlice, RunTimeEndian, SectionId};
use object::{
    BinaryFormat, CompressionFormat, File, Object, ObjectSection, ObjectSymbol, RelocationKind, RelocationTarget,
    Section,
};
use ruzstd::io::Read;

use super::Error;
use crate::prelude::*;

pub type Slice<'a> = EndianSlice<'a, RunTimeEndian>;

/// A section may claim no more than this when it is decompressed.
const LARGEST_SECTION: u64 = 4 << 30;

/// Nothing is read from the others.
const NEEDED: [SectionId; 12] = [
    SectionId::DebugAbbrev,
    SectionId::DebugAddr,
    SectionId::DebugInfo,
    SectionId::DebugTypes,
    SectionId::DebugLine,
    SectionId::DebugLineStr,
    SectionId::DebugStr,
    SectionId::DebugStrOffsets,
    SectionId::DebugLoc,
    SectionId::DebugLocLists,
    SectionId::DebugCuIndex,
    SectionId::DebugTuIndex,
];

#[derive(Clone, Copy, PartialEq)]
pub enum Naming {
    Plain,
    /// With `.dwo` behind each name.
    Split,
}

pub fn endian(file: &File<'_>) -> RunTimeEndian {
    if file.is_little_endian() { RunTimeEndian::Little } else { RunTimeEndian::Big }
}

pub fn has_units(file: &File<'_>, naming: Naming) -> bool {
    named(file, SectionId::DebugInfo, naming).iter().any(|section| section.size() > 0)
}

pub fn load_all<'a>(file: &File<'a>, naming: Naming) -> Result<DwarfSections<Cow<'a, [u8]>>, Error> {
    DwarfSections::load(|id| load(file, id, naming))
}

pub fn load<'a>(file: &File<'a>, id: SectionId, naming: Naming) -> Result<Cow<'a, [u8]>, Error> {
    let mut whole = Cow::Borrowed(&[][..]);
    for section in named(file, id, naming) {
        let mut bytes = decompressed(&section)?;
        // Mach-O has its offsets in place.
        if file.format() == BinaryFormat::Elf && file.kind() == object::ObjectKind::Relocatable {
            relocate(file, &section, &mut bytes);
        }
        if whole.is_empty() {
            whole = bytes;
        } else {
            whole.to_mut().extend_from_slice(&bytes);
        }
    }
    Ok(whole)
}

/// An object has a section for each type unit. The one with the compile unit comes first, as offsets count from it.
fn named<'a, 'f>(file: &'f File<'a>, id: SectionId, naming: Naming) -> Vec<Section<'a, 'f>> {
    let name = if naming == Naming::Split { id.dwo_name() } else { Some(id.name()) };
    if !NEEDED.contains(&id) {
        return Vec::new();
    }
    let Some(name) = name else { return Vec::new() };
    if file.format() != BinaryFormat::Elf || !matches!(id, SectionId::DebugInfo | SectionId::DebugTypes) {
        let older = || file.section_by_name(&name.replacen(".debug", ".zdebug", 1));
        return file.section_by_name(name).or_else(older).into_iter().collect();
    }
    let is_named = |own: &str| own == name || own.strip_prefix(".z") == name.strip_prefix('.');
    let mut sections: Vec<Section<'a, 'f>> = file.sections().filter(|it| it.name().is_ok_and(is_named)).collect();
    sections.order_by_key(is_in_group);
    sections
}

fn is_in_group(section: &Section<'_, '_>) -> bool {
    matches!(section.flags(), object::SectionFlags::Elf { sh_flags, .. } if sh_flags.contains(object::elf::SHF_GROUP))
}

fn decompressed<'a>(section: &Section<'a, '_>) -> Result<Cow<'a, [u8]>, Error> {
    let stored = section.compressed_data()?;
    let limit = stored.uncompressed_size.min(LARGEST_SECTION);
    let bytes = match stored.format {
        CompressionFormat::None => return Ok(Cow::Borrowed(stored.data)),
        CompressionFormat::Zlib => {
            let limit = usize::try_from(limit).unwrap_or(usize::MAX);
            miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(stored.data, limit).ok()
        }
        CompressionFormat::Zstandard => from_zstd(stored.data, limit),
        _ => return Err(Error::Unsupported("its kind of compression")),
    };
    match bytes {
        Some(bytes) if bytes.len() as u64 == stored.uncompressed_size => Ok(Cow::Owned(bytes)),
        _ => Err(Error::Damaged(format!("{} cannot be decompressed", section.name()?))),
    }
}

/// A linker that compresses in parallel writes several frames.
fn from_zstd(mut stored: &[u8], limit: u64) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    while !stored.is_empty() && (bytes.len() as u64) < limit {
        let decoder = ruzstd::decoding::StreamingDecoder::new(&mut stored).ok()?;
        decoder.take(limit - bytes.len() as u64).read_to_end(&mut bytes).ok()?;
    }
    Some(bytes)
}

/// Offsets into other sections, and addresses within one function, are all that is needed.
fn relocate(file: &File<'_>, section: &Section<'_, '_>, bytes: &mut Cow<'_, [u8]>) {
    for (offset, relocation) in section.relocations() {
        let (RelocationKind::Absolute, RelocationTarget::Symbol(symbol)) = (relocation.kind(), relocation.target())
        else {
            continue;
        };
        let width = usize::from(relocation.size() / 8).min(8);
        let (Ok(symbol), Ok(start)) = (file.symbol_by_index(symbol), usize::try_from(offset)) else { continue };
        let Some(stored) = bytes.to_mut().get_mut(start..start.saturating_add(width)) else { continue };
        if !file.is_little_endian() {
            stored.reverse();
        }
        let mut word = [0; 8];
        if relocation.has_implicit_addend() {
            word[..width].copy_from_slice(stored);
        }
        let value = u64::from_le_bytes(word).wrapping_add(symbol.address()).wrapping_add_signed(relocation.addend());
        stored.copy_from_slice(&value.to_le_bytes()[..width]);
        if !file.is_little_endian() {
            stored.reverse();
        }
    }
}
