//! Where Swift puts the bytes of a value on 64-bit Arm Linux, and which of its bit patterns are free for enums.

use alloc::rc::Rc;

use super::enum_layout::{self, Case};
use crate::prelude::*;
use crate::sil::declarations::{DeclarationKind, Declarations};
use crate::sil::signature::Signature;
use crate::sil::types::{MAX_TYPE_DEPTH, Type};

/// Every scalar becomes an LLVM value of its own, so a type's size is bounded.
const MAX_SIZE: usize = 4096;
/// The low bits are clear by alignment, and the high ones are outside the address space.
const REFERENCE_SPARE_BITS: u64 = 0xF000_0000_0000_0007;
/// Nothing lives in the first page.
const LEAST_VALID_POINTER: u64 = 4096;
const OBJECT_HEADER_SIZE: usize = 16;
/// After the header, an actor without an executor of its own keeps its queue.
const DEFAULT_ACTOR_SIZE: usize = 96;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Int(u32),
    Pointer,
    Float,
    Double,
}

impl Kind {
    pub fn size(self) -> usize {
        match self {
            Self::Int(bits) => (bits.div_ceil(8) as usize).next_power_of_two(),
            Self::Float => 4,
            Self::Pointer | Self::Double => 8,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scalar {
    pub offset: usize,
    pub kind: Kind,
}

impl Scalar {
    pub fn end(self) -> usize {
        self.offset + self.kind.size()
    }
}

/// Bit patterns that no value of the type has: Swift's extra inhabitants.
#[derive(Clone, Debug, Default)]
pub struct Niche {
    /// The bits that hold them, least significant first.
    pub bits: Vec<usize>,
    pub first: u64,
    /// 1 or -1.
    pub step: i64,
    pub count: u64,
}

impl Niche {
    pub fn ascending(bits: usize, first: u64, count: u64) -> Self {
        Self { bits: (0..bits).collect(), first, step: 1, count }
    }

    pub fn nth(&self, index: u64) -> u64 {
        self.first.wrapping_add_signed(self.step * index as i64)
    }
}

#[derive(Clone, Debug)]
pub struct Field {
    pub name: String,
    pub offset: usize,
    /// Its place among the scalars of the whole.
    pub scalars: core::ops::Range<usize>,
    pub layout: Rc<LoweredType>,
}

#[derive(Clone, Debug, Default)]
pub enum Shape {
    #[default]
    Plain,
    /// With the runtime's functions that retain and release it.
    Reference([&'static str; 2]),
    Record(Vec<Field>),
    Enum(Vec<Case>),
}

#[derive(Clone, Debug, Default)]
pub struct LoweredType {
    pub size: usize,
    pub align: usize,
    /// In order of offset.
    pub scalars: Vec<Scalar>,
    pub shape: Shape,
    /// How many references copying or destroying it may have to count, over all cases.
    pub references: usize,
    /// The bits that every value leaves clear, in order.
    pub spare_bits: Vec<usize>,
    pub niche: Niche,
}

impl LoweredType {
    pub fn stride(&self) -> usize {
        self.size.next_multiple_of(self.align).max(1)
    }

    fn scalar(kind: Kind) -> Self {
        Self { size: kind.size(), align: kind.size(), scalars: vec![Scalar { offset: 0, kind }], ..Self::default() }
    }

    fn int(bits: u32) -> Self {
        let used = bits as usize;
        let stored = Kind::Int(bits).size() * 8;
        let niche = if used < stored && stored <= 32 {
            Niche::ascending(stored, 1 << used, (1 << stored) - (1 << used))
        } else {
            Niche::default()
        };
        Self { spare_bits: (used..stored).collect(), niche, ..Self::scalar(Kind::Int(bits)) }
    }

    fn pointer(invalid_values: u64) -> Self {
        Self { niche: Niche::ascending(64, 0, invalid_values), ..Self::scalar(Kind::Pointer) }
    }

    fn aligned_pointer() -> Self {
        Self {
            spare_bits: (0..64).filter(|bit| REFERENCE_SPARE_BITS >> bit & 1 == 1).collect(),
            ..Self::pointer(LEAST_VALID_POINTER)
        }
    }

    fn reference(retain: &'static str, release: &'static str) -> Self {
        Self { shape: Shape::Reference([retain, release]), references: 1, ..Self::aligned_pointer() }
    }

    fn native_reference() -> Self {
        Self::reference("swift_retain", "swift_release")
    }

    /// Fields follow each other in order, and may use the padding at the end of the one before.
    fn record(start: usize, members: Vec<(String, Rc<Self>)>) -> Self {
        let mut record = Self { size: start, align: 1, ..Self::default() };
        let mut fields = Vec::new();
        for (name, layout) in members {
            let offset = record.size.next_multiple_of(layout.align);
            let first = record.scalars.len();
            let shifted = |bits: &[usize]| bits.iter().map(|bit| bit + offset * 8).collect::<Vec<_>>();
            record.spare_bits.extend((record.size * 8..offset * 8).chain(shifted(&layout.spare_bits)));
            record
                .scalars
                .extend(layout.scalars.iter().map(|scalar| Scalar { offset: offset + scalar.offset, ..*scalar }));
            if layout.niche.count > record.niche.count {
                record.niche = Niche { bits: shifted(&layout.niche.bits), ..layout.niche };
            }
            (record.size, record.align) = (offset + layout.size, record.align.max(layout.align));
            record.references += layout.references;
            fields.push(Field { name, offset, scalars: first..record.scalars.len(), layout });
        }
        Self { shape: Shape::Record(fields), ..record }
    }

    fn pair(first: Self, second: Self) -> Self {
        Self::record(0, vec![(String::new(), Rc::new(first)), (String::new(), Rc::new(second))])
    }

    pub fn fields(&self) -> &[Field] {
        if let Shape::Record(fields) = &self.shape { fields } else { &[] }
    }

    pub fn cases(&self) -> &[Case] {
        if let Shape::Enum(cases) = &self.shape { cases } else { &[] }
    }
}

/// The error is the type that has no layout, in words.
type Found<T> = Result<T, String>;

pub struct Layouts<'a> {
    declarations: &'a Declarations,
    known: HashMap<Type, Rc<LoweredType>>,
    depth: usize,
}

impl<'a> Layouts<'a> {
    pub fn new(declarations: &'a Declarations) -> Self {
        Self { declarations, known: HashMap::default(), depth: 0 }
    }

    pub fn get(&mut self, ty: &Type) -> Found<Rc<LoweredType>> {
        if let Some(layout) = self.known.get(ty) {
            return Ok(layout.clone());
        }
        if self.depth == MAX_TYPE_DEPTH {
            return Err(format!("the type `{ty}`, which contains itself or nests more than {MAX_TYPE_DEPTH} deep"));
        }
        self.depth += 1;
        let layout = self.compute(&self.declarations.resolve(ty));
        self.depth -= 1;
        let layout = Rc::new(layout?);
        self.known.insert(ty.clone(), layout.clone());
        Ok(layout)
    }

    /// The stored properties of a class's instances, after those of its superclasses.
    pub fn instance(&mut self, class: &Type) -> Found<LoweredType> {
        let find = |ty: &Type| self.declarations.instantiate(ty).filter(|found| found.kind == DeclarationKind::Class);
        let chain: Vec<_> =
            core::iter::successors(find(class), |class| find(class.inherited.first()?)).take(MAX_TYPE_DEPTH).collect();
        let is_rooted = |first: &Type| self.declarations.instantiate(first).is_some();
        if !chain.last().is_some_and(|root| root.inherited.first().is_none_or(is_rooted))
            || chain.iter().any(|class| class.is_opaque || class.layout.has_unread_storage)
        {
            return Err(format!("the stored properties of `{class}`, which this file does not fully declare"));
        }
        let is_actor = chain.iter().any(|class| class.layout.is_default_actor);
        let start = OBJECT_HEADER_SIZE + if is_actor { DEFAULT_ACTOR_SIZE } else { 0 };
        let members = chain.into_iter().rev().flat_map(|class| class.members).map(|member| (member.name, member.ty));
        Ok(LoweredType::record(start, self.members(class, members)?))
    }

    pub fn is_class(&self, ty: &Type) -> bool {
        self.declarations.instantiate(ty).is_some_and(|found| found.kind == DeclarationKind::Class)
    }

    fn members(
        &mut self,
        owner: &Type,
        members: impl Iterator<Item = (String, Type)>,
    ) -> Found<Vec<(String, Rc<LoweredType>)>> {
        let members: Vec<_> = members.map(|(name, ty)| Ok((name, self.get(&ty)?))).collect::<Found<_>>()?;
        if members.iter().map(|(_, layout)| layout.size.max(layout.references)).sum::<usize>() > MAX_SIZE {
            return Err(format!("the type `{owner}`, whose members have more than {MAX_SIZE} bytes or references"));
        }
        Ok(members)
    }

    fn compute(&mut self, ty: &Type) -> Found<LoweredType> {
        if let Some(elements) = ty.elements() {
            return Ok(LoweredType::record(0, self.members(ty, elements.into_iter().map(|ty| (String::new(), ty)))?));
        }
        if let Some(layout) = primitive(ty) {
            return Ok(layout);
        }
        let declaration = self
            .declarations
            .instantiate(ty)
            .ok_or_else(|| format!("the type `{ty}`, whose layout this file does not give"))?;
        let members = declaration.members.into_iter().map(|member| (member.name, member.ty));
        let layout = match declaration.kind {
            DeclarationKind::Class => return Ok(LoweredType::native_reference()),
            _ if declaration.is_opaque => {
                return Err(format!("the type `{ty}`, which is noncopyable or has indirect, weak or unowned storage"));
            }
            _ if declaration.layout.has_unread_storage => {
                return Err(format!("the type `{ty}`, which has a lazy property"));
            }
            DeclarationKind::Struct => LoweredType::record(0, self.members(ty, members)?),
            DeclarationKind::Enum if declaration.layout.is_c_enum => {
                let raw = declaration.inherited.first().ok_or_else(|| format!("the enum `{ty}`, with no raw type"))?;
                LoweredType { shape: Shape::Plain, ..(*self.get(raw)?).clone() }
            }
            DeclarationKind::Enum => {
                enum_layout::lay_out(self.members(ty, members)?, &self.declarations.generic_members(ty))
            }
            DeclarationKind::Protocol | DeclarationKind::Alias => return Err(format!("the existential type `{ty}`")),
        };
        Ok(LoweredType { align: layout.align.max(declaration.layout.alignment.unwrap_or(1)), ..layout })
    }
}

pub fn is_error_existential(ty: &Type) -> bool {
    matches!(ty.text().trim_start_matches("any ").trim_start_matches("Swift."), "Error")
}

fn primitive(ty: &Type) -> Option<LoweredType> {
    if ty.is_address() {
        return Some(LoweredType::pointer(0));
    }
    if let Some(signature) = Signature::new(ty, &[]) {
        let code = LoweredType::pointer(LEAST_VALID_POINTER);
        let context = if signature.has("noescape") { LoweredType::pointer(0) } else { LoweredType::native_reference() };
        return Some(if signature.is_thick() { LoweredType::pair(code, context) } else { code });
    }
    Some(match ty.text() {
        _ if is_error_existential(ty) => LoweredType::reference("swift_errorRetain", "swift_errorRelease"),
        "Builtin.NativeObject" | "AnyObject" | "Builtin.AnyObject" => LoweredType::native_reference(),
        "Builtin.BridgeObject" => LoweredType {
            spare_bits: Vec::new(),
            ..LoweredType::reference("swift_bridgeObjectRetain", "swift_bridgeObjectRelease")
        },
        "Builtin.SILToken" => LoweredType::pair(LoweredType::pointer(0), LoweredType::pointer(0)),
        "Builtin.RawPointer" => LoweredType::pointer(1),
        "Builtin.RawUnsafeContinuation" | "Builtin.Job" => LoweredType::aligned_pointer(),
        "Builtin.Executor" => {
            let identity = LoweredType { niche: Niche::ascending(64, 0, LEAST_VALID_POINTER), ..LoweredType::int(64) };
            LoweredType::pair(identity, LoweredType::int(64))
        }
        text if text.starts_with("@thin ") => LoweredType::record(0, Vec::new()),
        text if text.starts_with("@thick ") && !text.contains("any ") => LoweredType::pointer(LEAST_VALID_POINTER),
        text if text.starts_with("@sil_unmanaged ") => LoweredType::aligned_pointer(),
        text => match builtin_kind(text.strip_prefix("Builtin.")?)? {
            Kind::Int(bits) => LoweredType::int(bits),
            other => LoweredType::scalar(other),
        },
    })
}

/// The scalar that `Int32`, `Word` or `FPIEEE64` stands for.
pub fn builtin_kind(name: &str) -> Option<Kind> {
    match name {
        "Word" => Some(Kind::Int(64)),
        // It is only ever a constant on its way to being converted.
        "IntLiteral" => Some(Kind::Int(128)),
        "FPIEEE32" => Some(Kind::Float),
        "FPIEEE64" => Some(Kind::Double),
        "RawPointer" => Some(Kind::Pointer),
        _ => name.strip_prefix("Int")?.parse().ok().filter(|bits| (1..=128).contains(bits)).map(Kind::Int),
    }
}
