//! The units of some DWARF, and an index of the entries in one.
//!
//! DWARF has no links to an entry's parent, and often none to its next sibling. One pass over a unit, which decodes no
//! attribute, notes both. Inlined code is most of a unit and says nothing of frames, so it is left out.

use core::sync::atomic::{AtomicBool, Ordering};

use gimli::{DebugInfoOffset, DebugTypeSignature, DwTag, Dwarf, Unit, UnitHeader, UnitOffset, UnitType};
use once_cell::race::OnceBox;

use super::Error;
use super::sections::Slice;
use crate::names::normal_path;
use crate::prelude::*;

pub struct Units<'a> {
    pub dwarf: Dwarf<Slice<'a>>,
    /// Those of `.debug_info` in order, and then those of `.debug_types`.
    headers: Vec<UnitHeader<Slice<'a>>>,
    in_debug_info: usize,
    by_signature: HashMap<DebugTypeSignature, (usize, UnitOffset)>,
    /// Those that another unit has referred to.
    shared: Vec<OnceBox<Option<Tree<'a>>>>,
    /// A split unit has its files in its skeleton's line table.
    pub skeleton_files: Option<Vec<Option<String>>>,
    is_damaged: AtomicBool,
}

/// One entry of a unit. Its descendants follow it.
#[derive(Clone, Copy)]
pub struct Node {
    pub offset: u32,
    pub parent: u32,
    /// The index that follows its last descendant.
    pub end: u32,
    pub tag: DwTag,
}

pub struct Tree<'a> {
    pub number: usize,
    pub unit: Unit<Slice<'a>>,
    pub nodes: Vec<Node>,
    files: OnceBox<Vec<Option<String>>>,
}

impl<'a> Units<'a> {
    pub fn new(dwarf: Dwarf<Slice<'a>>) -> Result<Self, Error> {
        let mut headers = Vec::new();
        let mut listed = dwarf.units();
        while let Some(header) = listed.next()? {
            headers.push(header);
        }
        let in_debug_info = headers.len();
        let mut listed = dwarf.type_units();
        while let Some(header) = listed.next()? {
            headers.push(header);
        }
        let mut by_signature = HashMap::default();
        for (index, header) in headers.iter().enumerate() {
            if let UnitType::Type { type_signature, type_offset }
            | UnitType::SplitType { type_signature, type_offset } = header.type_()
            {
                by_signature.insert(type_signature, (index, type_offset));
            }
        }
        let shared = headers.iter().map(|_| OnceBox::new()).collect();
        let is_damaged = AtomicBool::new(false);
        Ok(Self { dwarf, headers, in_debug_info, by_signature, shared, skeleton_files: None, is_damaged })
    }

    pub fn count(&self) -> usize {
        self.headers.len()
    }

    pub fn has_type_units(&self) -> bool {
        !self.by_signature.is_empty()
    }

    pub fn open(&self, index: usize) -> Result<Unit<Slice<'a>>, Error> {
        Ok(self.dwarf.unit(self.headers[index])?)
    }

    pub fn shared(&self, index: usize) -> Option<&Tree<'a>> {
        let build = || self.open(index).and_then(|unit| Tree::new(index, unit));
        self.shared[index].get_or_init(|| Box::new(self.checked(build()))).as_ref()
    }

    pub fn by_signature(&self, signature: DebugTypeSignature) -> Option<(usize, UnitOffset)> {
        self.by_signature.get(&signature).copied()
    }

    pub fn by_offset(&self, offset: DebugInfoOffset) -> Option<(usize, UnitOffset)> {
        let following = self.headers[..self.in_debug_info].partition_point(|header| header.offset().0 <= offset.0);
        let index = following.checked_sub(1)?;
        Some((index, offset.to_unit_offset(&self.headers[index])?))
    }

    /// Entries are read lazily by code that IR shares, and that knows no errors. So a failure is noted here.
    pub fn checked<T, E>(&self, result: Result<T, E>) -> Option<T> {
        if result.is_err() {
            self.is_damaged.store(true, Ordering::Relaxed);
        }
        result.ok()
    }

    pub fn is_damaged(&self) -> bool {
        self.is_damaged.load(Ordering::Relaxed)
    }

    pub fn file<'t>(&'t self, tree: &'t Tree<'a>, index: u64) -> Option<&'t str> {
        let files = match &self.skeleton_files {
            Some(files) if tree.unit.dwo_id.is_some() => files,
            _ => tree.files.get_or_init(|| Box::new(file_table(&self.dwarf, &tree.unit))),
        };
        files.get(usize::try_from(index).ok()?)?.as_deref()
    }
}

impl<'a> Tree<'a> {
    pub fn new(number: usize, unit: Unit<Slice<'a>>) -> Result<Self, Error> {
        if u32::try_from(unit.header.length_including_self()).is_err() {
            return Err(Error::Unsupported("a unit of debug info of over 4 GB"));
        }
        let mut nodes: Vec<Node> = Vec::new();
        let mut open: Vec<u32> = Vec::new();
        let mut entries = unit.entries_raw(None)?;
        while !entries.is_empty() {
            let offset = entries.next_offset().0 as u32;
            let depth = entries.next_depth();
            let Some(abbreviation) = entries.read_abbreviation()? else {
                if let Some(closed) = open.pop() {
                    nodes[closed as usize].end = nodes.len() as u32;
                }
                continue;
            };
            entries.skip_attributes(abbreviation.attributes())?;
            if abbreviation.tag() == gimli::DW_TAG_inlined_subroutine {
                while entries.next_depth() > depth {
                    if let Some(inner) = entries.read_abbreviation()? {
                        entries.skip_attributes(inner.attributes())?;
                    }
                }
                continue;
            }
            let index = nodes.len() as u32;
            nodes.push(Node {
                offset,
                parent: open.last().copied().unwrap_or(0),
                end: index + 1,
                tag: abbreviation.tag(),
            });
            if abbreviation.has_children() {
                open.push(index);
            }
        }
        for unclosed in open {
            nodes[unclosed as usize].end = nodes.len() as u32;
        }
        Ok(Self { number, unit, nodes, files: OnceBox::new() })
    }

    pub fn index_of(&self, offset: UnitOffset) -> Option<u32> {
        let offset = u32::try_from(offset.0).ok()?;
        self.nodes.binary_search_by_key(&offset, |node| node.offset).ok().map(|index| index as u32)
    }
}

/// The whole paths, by the numbers that entries know them by.
pub fn file_table<'a>(dwarf: &Dwarf<Slice<'a>>, unit: &Unit<Slice<'a>>) -> Vec<Option<String>> {
    let Some(header) = unit.line_program.as_ref().map(gimli::IncompleteLineProgram::header) else { return Vec::new() };
    let text = |value| dwarf.attr_string(unit, value).ok().map(|text| text.to_string_lossy());
    let built_in = unit.comp_dir.map(|folder| folder.to_string_lossy()).unwrap_or_default();
    let path_of = |index: usize| {
        let file = header.file(index as u64)?;
        // Directory 0 is the one in which it was built.
        let folder = match file.directory(header) {
            Some(folder) if file.directory_index() != 0 => text(folder).unwrap_or_default(),
            _ => Default::default(),
        };
        Some(normal_path(&[&built_in, &folder, &text(file.path_name())?]))
    };
    (0..=header.file_names().len()).map(path_of).collect()
}
