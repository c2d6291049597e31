use super::FloatKind;
use super::Triple;
use crate::prelude::*;

/// The size and alignment of a type, in bytes.
#[derive(Clone, Debug, Default)]
pub struct TypeLayout {
    /// The distance between elements of an array, padding included.
    pub size: u64,
    /// The bytes that a store writes.
    pub store_size: u64,
    pub align: u64,
    pub preferred_align: u64,
    /// Of a struct's fields.
    pub offsets: Box<[u64]>,
}

#[derive(Clone, Copy)]
struct Rule {
    /// A width in bits, or a pointer's address space.
    key: u32,
    align: u64,
    preferred: u64,
}

/// A parsed `target datalayout` string.
#[derive(Clone)]
pub struct DataLayout {
    integers: Vec<Rule>,
    floats: Vec<Rule>,
    vectors: Vec<Rule>,
    pointers: Vec<Rule>,
    pointer_bits: Vec<(u32, u32)>,
    aggregate: Rule,
    pub is_big_endian: bool,
    pub alloca_space: u32,
    pub program_space: u32,
}

impl Default for DataLayout {
    /// What LLVM assumes where the string is silent. Note that i64 is aligned to 4.
    fn default() -> Self {
        let rule = |key, align, preferred| Rule { key, align, preferred };
        let natural = |bits: u32| rule(bits, u64::from(bits / 8), u64::from(bits / 8));
        Self {
            integers: vec![natural(8), natural(16), natural(32), rule(64, 4, 8)],
            floats: [16, 32, 64, 128].map(natural).into(),
            vectors: [64, 128].map(natural).into(),
            pointers: vec![rule(0, 8, 8)],
            pointer_bits: vec![(0, 64)],
            aggregate: rule(0, 1, 8),
            is_big_endian: false,
            alloca_space: 0,
            program_space: 0,
        }
    }
}

impl DataLayout {
    /// On failure, gives the part of the string that is malformed.
    pub fn parse(text: &str) -> Result<Self, &str> {
        let mut layout = Self::default();
        if !text.is_empty() {
            for part in text.split('-') {
                layout.apply(part).ok_or(part)?;
            }
        }
        Ok(layout)
    }

    /// The layout that LLVM's tools assume for a module that names only its target. It covers the rules that
    /// decide sizes, for the common targets.
    pub fn implied_by(triple: &str) -> Self {
        let arch = Triple(triple).architecture();
        let text = match arch {
            "arm64_32" => "p:32:32-i64:64-i128:128",
            "x86_64" | "x86_64h" => "i64:64-i128:128-f80:128",
            "i386" | "i686" => "p:32:32-i128:128-f64:32:64-f80:32",
            "wasm32" => "p:32:32-i64:64-i128:128",
            "riscv32" => "p:32:32-i64:64",
            "aarch64" | "arm64" | "arm64e" | "riscv64" | "wasm64" | "powerpc64le" | "ppc64le" => "i64:64-i128:128",
            _ if arch.starts_with("arm") || arch.starts_with("thumb") => "p:32:32-i64:64-v128:64:128-a:0:32",
            _ => "",
        };
        Self::parse(text).expect("these layouts are well formed")
    }

    fn apply(&mut self, part: &str) -> Option<()> {
        let (letter, rest) = part.split_at_checked(1)?;
        match letter {
            "e" | "E" => self.is_big_endian = letter == "E",
            "A" => self.alloca_space = rest.parse().ok()?,
            "P" => self.program_space = rest.parse().ok()?,
            "m" | "n" | "s" | "S" | "F" | "G" => {}
            _ => return self.apply_alignment(letter, rest),
        }
        Some(())
    }

    fn apply_alignment(&mut self, letter: &str, rest: &str) -> Option<()> {
        let mut numbers = rest.trim_start_matches(['u', 'e']).split(':');
        let key = numbers.next().and_then(|key| if key.is_empty() { Some(0) } else { key.parse().ok() })?;
        if letter == "p" {
            let bits = numbers.next()?.parse().ok().filter(|bits| (1..1 << 24).contains(bits))?;
            self.pointer_bits.insert(0, (key, bits));
        }
        let bytes =
            |bits: &str| Some((bits.parse::<u16>().ok()? / 8).max(1).into()).filter(|n: &u64| n.is_power_of_two());
        let align = bytes(numbers.next()?)?;
        let rule = Rule { key, align, preferred: numbers.next().map_or(Some(align), bytes)? };
        let rules = match letter {
            "i" => &mut self.integers,
            "f" => &mut self.floats,
            "v" => &mut self.vectors,
            "p" => &mut self.pointers,
            "a" => {
                self.aggregate = rule;
                return Some(());
            }
            _ => return None,
        };
        match rules.binary_search_by_key(&key, |rule| rule.key) {
            Ok(at) => rules[at] = rule,
            Err(at) => rules.insert(at, rule),
        }
        Some(())
    }

    pub fn pointer_bits(&self, space: u32) -> u32 {
        let find = |space| self.pointer_bits.iter().find(|entry| entry.0 == space);
        find(space).or(find(0)).map_or(64, |entry| entry.1)
    }

    pub(super) fn integer(&self, bits: u32) -> TypeLayout {
        let rule = self.integers.iter().find(|rule| rule.key >= bits).or(self.integers.last());
        scalar(bits.into(), rule)
    }

    pub(super) fn float(&self, kind: FloatKind) -> TypeLayout {
        scalar(kind.bits().into(), self.floats.iter().find(|rule| rule.key == kind.bits()))
    }

    pub(super) fn pointer(&self, space: u32) -> TypeLayout {
        let rule = self.pointers.iter().find(|rule| rule.key == space).or(self.pointers.first());
        scalar(self.pointer_bits(space).into(), rule)
    }

    pub(super) fn vector(&self, bits: u64) -> TypeLayout {
        scalar(bits, self.vectors.iter().find(|rule| u64::from(rule.key) == bits))
    }

    /// `None` if the size overflows.
    pub(super) fn structure<'a>(
        &self,
        fields: impl Iterator<Item = &'a TypeLayout>,
        packed: bool,
    ) -> Option<TypeLayout> {
        let mut end = 0u64;
        let mut field_align = 1;
        let mut offsets = Vec::new();
        for field in fields {
            let align = if packed { 1 } else { field.align };
            let offset = end.checked_next_multiple_of(align)?;
            offsets.push(offset);
            end = offset.checked_add(field.size)?;
            field_align = field_align.max(align);
        }
        let align = if packed { 1 } else { field_align.max(self.aggregate.align) };
        let store_size = end.checked_next_multiple_of(field_align)?;
        Some(TypeLayout {
            size: store_size.checked_next_multiple_of(align)?,
            store_size,
            align,
            preferred_align: field_align.max(self.aggregate.preferred),
            offsets: offsets.into(),
        })
    }
}

/// Without a rule, a type is aligned to its size rounded up to a power of two.
fn scalar(bits: u64, rule: Option<&Rule>) -> TypeLayout {
    let store_size = bits.div_ceil(8);
    let natural = store_size.next_power_of_two();
    let (align, preferred_align) = rule.map_or((natural, natural), |rule| (rule.align, rule.preferred));
    TypeLayout { size: store_size.next_multiple_of(align), store_size, align, preferred_align, offsets: [].into() }
}
