//! Takes a file apart into objects, and finds the debug info of each.

use object::read::archive::ArchiveFile;
use object::read::macho::{FatArch, MachOFatFile32};
use object::{Architecture, BinaryFormat, File, FileKind, Object, ObjectSection, ObjectSymbol, SymbolKind};

use super::sections::{self, Naming};
use super::units::Units;
use super::{Error, Host, PDB_MAGIC, Share, is_bitcode, scan, split};
use crate::built::record_owner;
use crate::prelude::*;

/// Where distributions install debug info.
const SYSTEM_FOLDER: &str = "/usr/lib/debug";

pub fn read_file(bytes: &[u8], path: &str, host: &dyn Host) -> Share {
    try_read_file(bytes, path, host).unwrap_or_else(Share::from)
}

fn try_read_file(mut bytes: &[u8], path: &str, host: &dyn Host) -> Result<Share, Error> {
    if bytes.starts_with(PDB_MAGIC) {
        return Err(Error::Unsupported("a PDB"));
    }
    if bytes.starts_with(b"MZ") {
        return Err(Error::Unsupported("a Windows program, whose debug info is a PDB,"));
    }
    if FileKind::parse(bytes)? == FileKind::MachOFat32 {
        let fat = MachOFatFile32::parse(bytes)?;
        let preferred = fat.arches().iter().find(|arch| arch.architecture() == Architecture::Aarch64);
        bytes = preferred.or(fat.arches().first()).ok_or(Error::NoDebugInfo)?.data(bytes)?;
    }
    match FileKind::parse(bytes)? {
        FileKind::Archive => read_archive(bytes, path, host),
        _ => read_object(&File::parse(bytes)?, path, host),
    }
}

/// With its slash, if there is one.
pub fn folder_of(path: &str) -> &str {
    &path[..path.rfind('/').map_or(0, |slash| slash + 1)]
}

pub fn file_name(path: &str) -> &str {
    &path[folder_of(path).len()..]
}

fn read_archive(bytes: &[u8], path: &str, host: &dyn Host) -> Result<Share, Error> {
    let members = ArchiveFile::parse(bytes)?.members().collect::<Result<Vec<_>, _>>()?;
    Ok(host.run(members.len(), &|index| {
        let member = &members[index];
        let name = String::from_utf8_lossy(member.name());
        let read = if member.is_thin() {
            let path = if name.starts_with('/') { name.into_owned() } else { format!("{}{name}", folder_of(path)) };
            match host.open(&path) {
                Some(contents) => read_member((*contents).as_ref(), &path, host),
                None => Ok(missing(&path)),
            }
        } else {
            member.data(bytes).map_err(Error::from).and_then(|data| read_member(data, path, host))
        };
        read.unwrap_or_else(Share::from)
    }))
}

/// An rlib also has members that are no objects.
fn read_member(bytes: &[u8], path: &str, host: &dyn Host) -> Result<Share, Error> {
    if is_bitcode(bytes) {
        return Err(Error::Unsupported("an archive of bitcode, as -flto makes it,"));
    }
    if !super::is_binary(bytes) {
        return Ok(Share::default());
    }
    read_object(&File::parse(bytes)?, path, host)
}

pub fn missing(path: &str) -> Share {
    Share { missing: vec![path.to_owned()], ..Share::default() }
}

fn read_object(file: &File<'_>, path: &str, host: &dyn Host) -> Result<Share, Error> {
    let described = if sections::has_units(file, Naming::Plain) {
        read_dwarf(file, path, host)?
    } else if file.format() == BinaryFormat::MachO {
        read_apple_debug_files(file, path, host)?
    } else {
        read_linked_debug_file(file, path, host)?
    };
    Ok(read_symbols(file).merge(described))
}

fn read_symbols(file: &File<'_>) -> Share {
    let mut share = Share { has_symbols: file.symbol_table().is_some(), ..Share::default() };
    let mut functions = Vec::new();
    for symbol in file.symbols().chain(file.dynamic_symbols()).filter(|symbol| !symbol.is_undefined()) {
        let Ok(mut name) = symbol.name() else { continue };
        if file.format() == BinaryFormat::MachO {
            name = name.strip_prefix('_').unwrap_or(name);
        }
        if symbol.kind() == SymbolKind::Text {
            functions.push((name, symbol.address()));
        }
        if let Some(owner) = record_owner(name)
            && let Some(section) = symbol.section_index().and_then(|index| file.section_by_index(index).ok())
            && let Ok(Some(&[.., a, b, c, d])) = section.data_range(symbol.address(), 8)
        {
            let word = [a, b, c, d];
            let total = if file.is_little_endian() { u32::from_le_bytes(word) } else { u32::from_be_bytes(word) };
            share.findings.add_swift_record(owner, total.into(), if file.is_64() { 8 } else { 4 });
        }
    }
    share.findings.add_defined_functions(&functions);
    share
}

fn read_dwarf(file: &File<'_>, path: &str, host: &dyn Host) -> Result<Share, Error> {
    if file.section_by_name(".gnu_debugaltlink").is_some() {
        return Err(Error::Unsupported("debug info that dwz has moved into a shared file"));
    }
    let loaded = sections::load_all(file, Naming::Plain)?;
    let units = Units::new(loaded.borrow(|bytes| sections::Slice::new(bytes, sections::endian(file))))?;
    let package_path = format!("{path}.dwp");
    let package_bytes = host.open(&package_path);
    let package_file = package_bytes.as_ref().map(|contents| File::parse((**contents).as_ref())).transpose()?;
    let package = package_file.as_ref().map(split::Package::load).transpose()?;
    let beside = split::Beside { file, path, host, package: package.as_ref() };
    Ok(host.run(units.count(), &|index| {
        let read = units.open(index).and_then(|unit| match unit.dwo_id {
            Some(_) => beside.read_split_unit(&units.dwarf, &unit),
            None => scan::scan(&units, index, unit),
        });
        read.unwrap_or_else(Share::from)
    }))
}

/// By its build id, or by the name and checksum in `.gnu_debuglink`.
fn read_linked_debug_file(file: &File<'_>, path: &str, host: &dyn Host) -> Result<Share, Error> {
    let read = |bytes: &[u8]| -> Result<Share, Error> {
        let debug = File::parse(bytes)?;
        Ok(read_symbols(&debug).merge(read_dwarf(&debug, path, host)?))
    };
    if let Some([first, rest @ ..]) = file.build_id()? {
        let rest: String = rest.iter().map(|byte| format!("{byte:02x}")).collect();
        if let Some(contents) = host.open(&format!("{SYSTEM_FOLDER}/.build-id/{first:02x}/{rest}.debug")) {
            return read((*contents).as_ref());
        }
    }
    let Some((name, checksum)) = file.gnu_debuglink()? else { return Ok(Share::default()) };
    let name = String::from_utf8_lossy(name);
    let folder = folder_of(path);
    for folder in [folder.to_owned(), format!("{folder}.debug/"), format!("{SYSTEM_FOLDER}{folder}")] {
        if let Some(contents) = host.open(&format!("{folder}{name}"))
            && crc32fast::hash((*contents).as_ref()) == checksum
        {
            return read((*contents).as_ref());
        }
    }
    Ok(missing(&name))
}

/// Apple's linker leaves the debug info in the objects and lists them. `dsymutil` gathers it into a `.dSYM`.
fn read_apple_debug_files(file: &File<'_>, path: &str, host: &dyn Host) -> Result<Share, Error> {
    if let Some(contents) = host.open(&format!("{path}.dSYM/Contents/Resources/DWARF/{}", file_name(path))) {
        let bytes = (*contents).as_ref();
        let mut slices = vec![bytes];
        if let Ok(fat) = MachOFatFile32::parse(bytes) {
            slices = fat.arches().iter().filter_map(|arch| arch.data(bytes).ok()).collect();
        }
        for debug in slices.into_iter().map(File::parse) {
            let debug = debug?;
            if debug.mach_uuid()? == file.mach_uuid()? {
                return read_dwarf(&debug, path, host);
            }
        }
    }
    let map = file.object_map();
    let paths: IndexSet<&[u8]> = map.objects().iter().map(|object| object.path()).collect();
    Ok(host.run(paths.len(), &|index| {
        let path = String::from_utf8_lossy(paths[index]);
        let Some(contents) = host.open(&path) else { return missing(&path) };
        read_listed_object((*contents).as_ref(), &path, host).unwrap_or_else(Share::from)
    }))
}

/// Its own list is not followed, so that two files cannot send us round in a circle.
fn read_listed_object(bytes: &[u8], path: &str, host: &dyn Host) -> Result<Share, Error> {
    let mut objects = vec![bytes];
    if let Ok(archive) = ArchiveFile::parse(bytes) {
        objects = archive.members().map(|member| member?.data(bytes)).collect::<Result<_, _>>()?;
    }
    let mut share = Share::default();
    for object in objects.into_iter().filter(|object| super::is_binary(object)) {
        share = share.merge(read_dwarf(&File::parse(object)?, path, host)?);
    }
    Ok(share)
}
