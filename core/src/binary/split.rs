//! Split DWARF: a unit of the file is only a skeleton, and the rest is in a `.dwo` or in a package of them.

use alloc::borrow::Cow;

use gimli::{Dwarf, DwarfPackageSections, Unit};
use object::File;

use super::image::{file_name, folder_of, missing};
use super::sections::{self, Naming, Slice};
use super::units::{Units, file_table};
use super::{Error, Host, Share, scan};
use crate::prelude::*;

pub struct Package<'a>(DwarfPackageSections<Cow<'a, [u8]>>);

impl<'a> Package<'a> {
    pub fn load(file: &File<'a>) -> Result<Self, Error> {
        Ok(Self(DwarfPackageSections::load(|id| sections::load(file, id, Naming::Split))?))
    }
}

/// The places in which the rest of a file's units can be.
pub struct Beside<'f, 'a> {
    pub file: &'f File<'a>,
    pub path: &'f str,
    pub host: &'f dyn Host,
    pub package: Option<&'f Package<'f>>,
}

impl Beside<'_, '_> {
    pub fn read_split_unit(&self, parent: &Dwarf<Slice<'_>>, skeleton: &Unit<Slice<'_>>) -> Result<Share, Error> {
        let endian = sections::endian(self.file);
        if let (Some(package), Some(id)) = (self.package, skeleton.dwo_id) {
            let package = package.0.borrow(|bytes| Slice::new(bytes, endian), Slice::new(&[], endian))?;
            if let Some(dwarf) = package.find_cu(id, &Dwarf::default())?
                && let Some(share) = read_units(dwarf, parent, skeleton)?
            {
                return Ok(share);
            }
        }
        let read_object = |file: &File<'_>| {
            let loaded = sections::load_all(file, Naming::Split)?;
            let mut dwarf = loaded.borrow(|bytes| Slice::new(bytes, endian));
            dwarf.make_dwo(&Dwarf::default());
            read_units(dwarf, parent, skeleton)
        };
        // `-gsplit-dwarf=single` leaves both halves in one object.
        if sections::has_units(self.file, Naming::Split)
            && let Some(share) = read_object(self.file)?
        {
            return Ok(share);
        }
        let Some(name) = skeleton.dwo_name()? else { return Ok(Share::default()) };
        let name = parent.attr_string(skeleton, name)?.to_string_lossy();
        let built_in = skeleton.comp_dir.map(|folder| folder.to_string_lossy()).unwrap_or_default();
        let folder = folder_of(self.path);
        for path in [
            if name.starts_with('/') { name.to_string() } else { format!("{built_in}/{name}") },
            format!("{folder}{name}"),
            format!("{folder}{}", file_name(&name)),
        ] {
            if let Some(contents) = self.host.open(&path)
                && let Some(share) = read_object(&File::parse((*contents).as_ref())?)?
            {
                return Ok(share);
            }
        }
        Ok(missing(&name))
    }
}

/// `None` if they are of another build than the skeleton.
fn read_units<'a, 'p: 'a>(
    mut dwarf: Dwarf<Slice<'a>>,
    parent: &Dwarf<Slice<'p>>,
    skeleton: &Unit<Slice<'p>>,
) -> Result<Option<Share>, Error> {
    let addresses: Slice<'p> = *gimli::Section::reader(&parent.debug_addr);
    dwarf.debug_addr = gimli::DebugAddr::from(addresses);
    let mut units = Units::new(dwarf)?;
    units.skeleton_files = Some(file_table(parent, skeleton));
    let mut share = Share::default();
    let mut is_ours = false;
    for index in 0..units.count() {
        let mut unit = units.open(index)?;
        is_ours |= unit.dwo_id == skeleton.dwo_id;
        unit.low_pc = skeleton.low_pc;
        unit.addr_base = skeleton.addr_base;
        share = share.merge(scan::scan(&units, index, unit)?);
    }
    Ok(is_ours.then_some(share))
}
