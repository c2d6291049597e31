//! An entry of DWARF as an [`Entry`].

use gimli::{AttributeValue, DwAt, DwTag, UnitOffset};

use super::sections::Slice;
use super::units::{Tree, Units};
use crate::debug::{Entry, Slot, Tag, TypeView, Variants};
use crate::prelude::*;
use crate::report::SourcePlace;

/// Damaged input can make any chain of links a circle.
const MOST_LINKS: usize = 8;

#[derive(Clone, Copy)]
pub struct Die<'t, 'a> {
    pub units: &'t Units<'a>,
    pub tree: &'t Tree<'a>,
    pub index: u32,
}

impl<'t, 'a> Die<'t, 'a> {
    pub fn dwarf_tag(self) -> DwTag {
        self.tree.nodes[self.index as usize].tag
    }

    pub fn at(self, index: u32) -> Self {
        Self { index, ..self }
    }

    pub fn parent(self) -> Option<Self> {
        (self.index > 0).then(|| self.at(self.tree.nodes[self.index as usize].parent))
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        let nodes = &self.tree.nodes;
        let end = nodes[self.index as usize].end;
        let within = move |index: u32| (index < end).then_some(index);
        core::iter::successors(within(self.index + 1), move |&child| within(nodes[child as usize].end))
            .map(move |child| self.at(child))
    }

    pub fn own_attribute(self, name: DwAt) -> Option<AttributeValue<Slice<'a>>> {
        let find = || -> gimli::Result<_> {
            let offset = UnitOffset(self.tree.nodes[self.index as usize].offset as usize);
            let mut entries = self.tree.unit.entries_raw(Some(offset))?;
            let listed = entries.read_abbreviation()?.map_or(&[][..], gimli::Abbreviation::attributes);
            let Some(position) = listed.iter().position(|attribute| attribute.name() == name) else { return Ok(None) };
            entries.skip_attributes(&listed[..position])?;
            Ok(Some(entries.read_attribute(listed[position])?.value()))
        };
        self.units.checked(find())?
    }

    /// Itself, and then the declarations that it completes or is an instance of.
    pub fn origins(self) -> impl Iterator<Item = Self> {
        let mut next = Some(self);
        let mut last: Option<Self> = None;
        // Most attributes are an entry's own, so its origin is looked up only when that is needed.
        core::iter::from_fn(move || {
            last = next.take().or_else(|| {
                let die = last?;
                die.own_link(gimli::DW_AT_abstract_origin).or_else(|| die.own_link(gimli::DW_AT_specification))
            });
            last
        })
        .take(MOST_LINKS)
    }

    pub fn own_link(self, name: DwAt) -> Option<Self> {
        let (number, offset) = match self.own_attribute(name)? {
            AttributeValue::UnitRef(offset) => (self.tree.number, offset),
            AttributeValue::DebugInfoRef(offset) => self.units.checked(self.units.by_offset(offset).ok_or(()))?,
            AttributeValue::DebugTypesRef(signature) => self.units.by_signature(signature)?,
            _ => return None,
        };
        let tree = if number == self.tree.number { self.tree } else { self.units.shared(number)? };
        Some(Self { units: self.units, tree, index: tree.index_of(offset)? })
    }

    /// A type that is declared here may be defined in a type unit.
    fn link(self, name: DwAt) -> Option<Self> {
        let target = self.origins().find_map(|die| die.own_link(name))?;
        Some(target.own_link(gimli::DW_AT_signature).unwrap_or(target))
    }

    pub fn own_text(self, name: DwAt) -> Option<&'a str> {
        let value = self.own_attribute(name)?;
        let bytes = self.units.checked(self.units.dwarf.attr_string(&self.tree.unit, value))?;
        core::str::from_utf8(bytes.slice()).ok()
    }

    pub fn text(self, name: DwAt) -> Option<&'a str> {
        self.origins().find_map(|die| die.own_text(name))
    }

    pub fn has_flag(self, name: DwAt) -> bool {
        self.origins().any(|die| die.own_attribute(name) == Some(AttributeValue::Flag(true)))
    }

    fn number(self, name: DwAt) -> Option<u64> {
        match self.own_attribute(name)? {
            AttributeValue::FileIndex(index) => Some(index),
            value => value.udata_value(),
        }
    }

    fn member_offset(self) -> Option<u64> {
        match self.own_attribute(gimli::DW_AT_data_member_location) {
            // A virtual base has an expression.
            Some(value) => value.udata_value(),
            None => Some(self.number(gimli::DW_AT_data_bit_offset).unwrap_or(0) / 8),
        }
    }

    /// `bytes` is `u64::MAX` if the type is only declared.
    fn slot(self) -> Option<Slot<'a, Self>> {
        let is_base = self.dwarf_tag() == gimli::DW_TAG_inheritance;
        let is_static = || self.own_attribute(gimli::DW_AT_declaration).is_some();
        if !is_base && (self.dwarf_tag() != gimli::DW_TAG_member || is_static()) {
            return None;
        }
        let ty = self.base()?;
        let bits = self.number(gimli::DW_AT_bit_size);
        let mut bytes = bits.map(|bits| bits.div_ceil(8)).or_else(|| TypeView(ty).bytes());
        // rustc describes a function item, which takes no room, as a pointer. Only its alignment tells.
        if ty.tag() == Tag::Pointer && self.align() == Some(1) && ty.base().map(Self::tag) == Some(Tag::FunctionType) {
            bytes = Some(0);
        }
        if is_base && bytes.is_none_or(|bytes| bytes <= 1) {
            return None;
        }
        let offset = self.member_offset()?;
        Some(Slot { name: self.name(), is_base, entry: self, ty, offset, bytes: bytes.unwrap_or(u64::MAX) })
    }
}

impl<'a> Entry<'a> for Die<'_, 'a> {
    fn key(self) -> u64 {
        (self.tree.number as u64) << 32 | u64::from(self.index)
    }

    fn tag(self) -> Tag {
        match self.dwarf_tag() {
            gimli::DW_TAG_namespace if self.has_flag(gimli::DW_AT_export_symbols) => Tag::InlineNamespace,
            gimli::DW_TAG_namespace => Tag::Namespace,
            gimli::DW_TAG_structure_type => Tag::Struct,
            gimli::DW_TAG_class_type => Tag::Class,
            gimli::DW_TAG_union_type => Tag::Union,
            gimli::DW_TAG_enumeration_type => Tag::Enum,
            gimli::DW_TAG_typedef | gimli::DW_TAG_template_alias | gimli::DW_TAG_restrict_type => Tag::Typedef,
            gimli::DW_TAG_const_type => Tag::Const,
            gimli::DW_TAG_volatile_type => Tag::Volatile,
            gimli::DW_TAG_atomic_type => Tag::Atomic,
            gimli::DW_TAG_pointer_type => Tag::Pointer,
            gimli::DW_TAG_reference_type => Tag::Reference,
            gimli::DW_TAG_rvalue_reference_type => Tag::RvalueReference,
            gimli::DW_TAG_ptr_to_member_type => Tag::MemberPointer,
            gimli::DW_TAG_array_type => Tag::Array,
            gimli::DW_TAG_subroutine_type => Tag::FunctionType,
            _ => Tag::Other,
        }
    }

    fn name(self) -> Option<&'a str> {
        self.text(gimli::DW_AT_name).or_else(|| self.own_link(gimli::DW_AT_signature)?.text(gimli::DW_AT_name))
    }

    fn place(self) -> Option<SourcePlace> {
        let positive = |name| {
            let number = self.origins().find_map(|die| die.number(name))?;
            u32::try_from(number).ok().filter(|&number| number > 0)
        };
        let line = positive(gimli::DW_AT_decl_line)?;
        let file = self.origins().find_map(|die| self.units.file(die.tree, die.number(gimli::DW_AT_decl_file)?))?;
        Some(SourcePlace { file: file.to_owned(), line, column: positive(gimli::DW_AT_decl_column) })
    }

    fn scope(self) -> Option<Self> {
        self.origins().last()?.parent()
    }

    fn base(self) -> Option<Self> {
        self.link(gimli::DW_AT_type)
    }

    fn owner(self) -> Option<Self> {
        self.link(gimli::DW_AT_containing_type)
    }

    fn bytes(self) -> Option<u64> {
        let pointer = u64::from(self.tree.unit.header.address_size());
        let mut count = 1u64;
        let mut ty = self;
        for _ in 0..MOST_LINKS {
            let own = match (ty.number(gimli::DW_AT_byte_size), ty.tag()) {
                (Some(bytes), _) => bytes,
                (None, Tag::Pointer | Tag::Reference | Tag::RvalueReference) => pointer,
                (None, Tag::MemberPointer) if ty.base()?.tag() == Tag::FunctionType => 2 * pointer,
                (None, Tag::MemberPointer) => pointer,
                (None, Tag::Array | Tag::Atomic | Tag::Enum) => {
                    for length in ty.dimensions() {
                        count = count.checked_mul(length.unwrap_or(0))?;
                    }
                    ty = TypeView(ty.base()?).underlying().0;
                    continue;
                }
                _ => return None,
            };
            return own.checked_mul(count);
        }
        None
    }

    fn align(self) -> Option<u64> {
        self.number(gimli::DW_AT_alignment)
    }

    fn dimensions(self) -> Vec<Option<u64>> {
        let ranges = self.children().filter(|child| child.dwarf_tag() == gimli::DW_TAG_subrange_type);
        let from_bound = |range: Self| range.number(gimli::DW_AT_upper_bound)?.checked_add(1);
        ranges.map(|range| range.number(gimli::DW_AT_count).or_else(|| from_bound(range))).collect()
    }

    fn members(self) -> Vec<Slot<'a, Self>> {
        let mut slots: Vec<Slot<'a, Self>> = self.children().filter_map(Self::slot).collect();
        // Compilers describe a class with a vtable in one unit only. Here it reaches to whatever follows it.
        let mut end = None;
        for slot in slots.iter_mut().rev() {
            if slot.bytes == u64::MAX {
                slot.bytes = end.or_else(|| self.bytes()).unwrap_or(0).saturating_sub(slot.offset);
            }
            end = Some(slot.offset);
        }
        slots
    }

    fn variants(self) -> Option<Variants<'a, Self>> {
        let part = self.children().find(|child| child.dwarf_tag() == gimli::DW_TAG_variant_part)?;
        let variants = part.children().filter(|child| child.dwarf_tag() == gimli::DW_TAG_variant);
        Some(Variants {
            discriminant: part.own_link(gimli::DW_AT_discr).and_then(Self::slot),
            cases: variants.filter_map(|variant| variant.children().find_map(Self::slot)).collect(),
        })
    }
}
