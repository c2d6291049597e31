use core::ops::Index;

use cranelift_entity::EntityRef;

use super::intern::Interner;
use super::{DataLayout, Name, TypeLayout, handle};
use crate::prelude::*;

/// How deeply types, constants and inline metadata may nest. Code may recurse on them.
pub const MAX_NESTING: u32 = 200;

/// Sizes stay below this, so that sums and counts of bits do not overflow.
const MAX_SIZE: u64 = 1 << 56;

handle!(Type);

impl Type {
    pub const VOID: Self = Self(0);
    pub const LABEL: Self = Self(1);
    pub const TOKEN: Self = Self(2);
    pub const METADATA: Self = Self(3);
    pub const PTR: Self = Self(4);
    pub const I1: Self = Self(5);
    pub const I8: Self = Self(6);
    pub const I16: Self = Self(7);
    pub const I32: Self = Self(8);
    pub const I64: Self = Self(9);
    pub const I128: Self = Self(10);
    pub const FLOAT: Self = Self(11);
    pub const DOUBLE: Self = Self(12);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum FloatKind {
    Half,
    Bfloat,
    Float,
    Double,
    #[strum(serialize = "x86_fp80")]
    X86Fp80,
    Fp128,
    PpcFp128,
}

impl FloatKind {
    pub fn bits(self) -> u32 {
        match self {
            Self::Half | Self::Bfloat => 16,
            Self::Float => 32,
            Self::Double => 64,
            Self::X86Fp80 => 80,
            Self::Fp128 | Self::PpcFp128 => 128,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct StructBody {
    pub fields: Box<[Type]>,
    pub packed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum TypeKind {
    Void,
    Label,
    Token,
    Metadata,
    Int(u32),
    Float(FloatKind),
    /// With its address space.
    Ptr(u32),
    Array {
        length: u64,
        element: Type,
    },
    Vector {
        length: u32,
        element: Type,
        scalable: bool,
    },
    Struct(StructBody),
    /// A `%name`; [`Types::struct_body`] sees through it.
    Named(Name),
    Function {
        result: Type,
        params: Box<[Type]>,
        is_variadic: bool,
    },
    /// A target's own type, kept as it was written.
    Target(Name),
}

/// Why a type has no size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypeFault {
    Unsized,
    TooLarge,
    TooDeep,
    ContainsItself,
}

struct Measured {
    layout: Result<TypeLayout, TypeFault>,
    depth: u32,
}

pub struct Types {
    kinds: Interner<Type, TypeKind>,
    /// The named structs in the order of their definitions; `None` for an opaque one.
    pub named: IndexMap<Type, Option<StructBody>>,
    data_layout: DataLayout,
    /// Empty until [`Types::measure`], because a reader meets structs before their definitions.
    measured: Vec<Option<Measured>>,
}

impl Default for Types {
    fn default() -> Self {
        use TypeKind::{Float, Int, Label, Metadata, Ptr, Token, Void};
        let basic = [Void, Label, Token, Metadata, Ptr(0), Int(1), Int(8), Int(16), Int(32), Int(64), Int(128)];
        let kinds = Interner::starting_with(basic.into_iter().chain([FloatKind::Float, FloatKind::Double].map(Float)));
        Self { kinds, named: IndexMap::default(), data_layout: DataLayout::default(), measured: Vec::new() }
    }
}

impl Index<Type> for Types {
    type Output = TypeKind;

    fn index(&self, ty: Type) -> &TypeKind {
        &self.kinds[ty]
    }
}

#[derive(Clone, Copy)]
pub struct FunctionType<'a> {
    pub result: Type,
    pub params: &'a [Type],
    pub is_variadic: bool,
}

impl Types {
    pub fn intern(&mut self, kind: TypeKind) -> Type {
        let ty = self.kinds.intern(kind);
        if self.measured.len() == ty.index() {
            self.measured.push(Some(self.measure_one(ty)));
        }
        ty
    }

    pub fn int(&mut self, bits: u32) -> Type {
        self.intern(TypeKind::Int(bits))
    }

    pub fn array(&mut self, length: u64, element: Type) -> Type {
        self.intern(TypeKind::Array { length, element })
    }

    pub fn structure(&mut self, fields: &[Type]) -> Type {
        self.intern(TypeKind::Struct(StructBody { fields: fields.into(), packed: false }))
    }

    pub fn function(&mut self, result: Type, params: &[Type]) -> Type {
        self.intern(TypeKind::Function { result, params: params.into(), is_variadic: false })
    }

    /// Defines `%name`. `None` if the name is taken.
    pub fn define_struct(&mut self, name: Name, body: Option<StructBody>) -> Option<Type> {
        let ty = self.intern(TypeKind::Named(name));
        if self.named.contains_key(&ty) {
            return None;
        }
        self.named.insert(ty, body);
        if !self.measured.is_empty() {
            self.measured[ty.index()] = Some(self.measure_one(ty));
        }
        Some(ty)
    }

    pub fn struct_body(&self, ty: Type) -> Option<&StructBody> {
        match &self[ty] {
            TypeKind::Struct(body) => Some(body),
            TypeKind::Named(_) => self.named.get(&ty)?.as_ref(),
            _ => None,
        }
    }

    /// The type of a struct's field, or of an array's or vector's element, if `index` is in range.
    pub fn member(&self, ty: Type, index: u64) -> Option<Type> {
        match self[ty] {
            TypeKind::Array { length, element } => (index < length).then_some(element),
            TypeKind::Vector { length, element, .. } => (index < length.into()).then_some(element),
            _ => self.struct_body(ty)?.fields.get(usize::try_from(index).ok()?).copied(),
        }
    }

    /// The element of an array or vector.
    pub fn element(&self, ty: Type) -> Option<Type> {
        match self[ty] {
            TypeKind::Array { element, .. } | TypeKind::Vector { element, .. } => Some(element),
            _ => None,
        }
    }

    /// A vector's element, or the type itself.
    pub fn scalar(&self, ty: Type) -> Type {
        if let TypeKind::Vector { element, .. } = self[ty] { element } else { ty }
    }

    pub fn lanes(&self, ty: Type) -> Option<u32> {
        if let TypeKind::Vector { length, .. } = self[ty] { Some(length) } else { None }
    }

    /// `element`, or a vector of it if `shape` is a vector.
    pub fn with_shape_of(&mut self, shape: Type, element: Type) -> Type {
        match self[shape] {
            TypeKind::Vector { length, scalable, .. } => self.intern(TypeKind::Vector { length, element, scalable }),
            _ => element,
        }
    }

    pub fn int_bits(&self, ty: Type) -> Option<u32> {
        if let TypeKind::Int(bits) = self[ty] { Some(bits) } else { None }
    }

    pub fn is_pointer(&self, ty: Type) -> bool {
        matches!(self[ty], TypeKind::Ptr(_))
    }

    pub fn is_float(&self, ty: Type) -> bool {
        matches!(self[ty], TypeKind::Float(_))
    }

    pub fn is_aggregate(&self, ty: Type) -> bool {
        matches!(self[ty], TypeKind::Array { .. } | TypeKind::Struct(_) | TypeKind::Named(_))
    }

    /// The width of a number, a pointer or a vector.
    pub fn bits(&self, ty: Type) -> Option<u64> {
        match self[ty] {
            TypeKind::Int(bits) => Some(bits.into()),
            TypeKind::Float(kind) => Some(kind.bits().into()),
            TypeKind::Ptr(space) => Some(self.data_layout.pointer_bits(space).into()),
            TypeKind::Vector { length, element, .. } => Some(self.bits(element)? * u64::from(length)),
            _ => None,
        }
    }

    pub fn signature(&self, function: Type) -> FunctionType<'_> {
        match &self[function] {
            TypeKind::Function { result, params, is_variadic } => {
                FunctionType { result: *result, params, is_variadic: *is_variadic }
            }
            _ => FunctionType { result: Type::VOID, params: &[], is_variadic: false },
        }
    }

    pub fn data_layout(&self) -> &DataLayout {
        &self.data_layout
    }

    pub fn layout(&self, ty: Type) -> Result<&TypeLayout, TypeFault> {
        let measured = self.measured.get(ty.index()).and_then(Option::as_ref).ok_or(TypeFault::Unsized)?;
        measured.layout.as_ref().map_err(|&fault| fault)
    }

    /// Bytes, padding included; 0 for a type without a size, which the verifier keeps out of memory.
    pub fn size(&self, ty: Type) -> u64 {
        self.layout(ty).map_or(0, |layout| layout.size)
    }

    pub fn store_size(&self, ty: Type) -> u64 {
        self.layout(ty).map_or(0, |layout| layout.store_size)
    }

    pub fn align(&self, ty: Type) -> u64 {
        self.layout(ty).map_or(1, |layout| layout.align)
    }

    pub fn preferred_align(&self, ty: Type) -> u64 {
        self.layout(ty).map_or(1, |layout| layout.preferred_align)
    }

    /// The offset of a struct's field, or of an array's or vector's element.
    pub fn member_offset(&self, ty: Type, index: u64) -> u64 {
        match self.element(ty) {
            Some(element) => index.wrapping_mul(self.size(element)),
            None => match self.layout(ty) {
                Ok(layout) => layout.offsets[index as usize],
                // As with `size`, the verifier keeps such a type out of memory.
                Err(_) => 0,
            },
        }
    }

    /// Lays out every type so far; later ones are laid out as they are made. Fails on a type that contains
    /// itself or nests too deeply.
    pub fn measure(&mut self, data_layout: DataLayout) -> Result<(), (Type, TypeFault)> {
        self.data_layout = data_layout;
        self.measured = (0..self.kinds.len()).map(|_| None).collect();
        let mut is_open = vec![false; self.kinds.len()];
        let mut stack: Vec<(Type, usize)> = Vec::new();
        for root in (0..self.kinds.len()).map(Type::new) {
            stack.push((root, 0));
            while let Some((ty, visited)) = stack.pop() {
                is_open[ty.index()] = true;
                if let Some(&part) = self.parts(ty).get(visited) {
                    stack.push((ty, visited + 1));
                    if is_open[part.index()] {
                        return Err((part, TypeFault::ContainsItself));
                    }
                    stack.extend(self.measured[part.index()].is_none().then_some((part, 0)));
                    continue;
                }
                is_open[ty.index()] = false;
                let measured = self.measure_one(ty);
                if measured.depth > MAX_NESTING {
                    return Err((ty, TypeFault::TooDeep));
                }
                self.measured[ty.index()] = Some(measured);
            }
        }
        Ok(())
    }

    fn parts(&self, ty: Type) -> &[Type] {
        match &self[ty] {
            TypeKind::Array { element, .. } | TypeKind::Vector { element, .. } => core::slice::from_ref(element),
            _ => self.struct_body(ty).map_or(&[], |body| &body.fields),
        }
    }

    fn measure_one(&self, ty: Type) -> Measured {
        let depths = self.parts(ty).iter().filter_map(|part| Some(self.measured.get(part.index())?.as_ref()?.depth));
        let layout = self
            .compute_layout(ty)
            .and_then(|layout| if layout.size < MAX_SIZE { Ok(layout) } else { Err(TypeFault::TooLarge) });
        Measured { layout, depth: 1 + depths.max().unwrap_or(0) }
    }

    fn compute_layout(&self, ty: Type) -> Result<TypeLayout, TypeFault> {
        match self[ty] {
            TypeKind::Int(bits) => Ok(self.data_layout.integer(bits)),
            TypeKind::Float(kind) => Ok(self.data_layout.float(kind)),
            TypeKind::Ptr(space) => Ok(self.data_layout.pointer(space)),
            TypeKind::Vector { .. } => Ok(self.data_layout.vector(self.bits(ty).ok_or(TypeFault::Unsized)?)),
            TypeKind::Array { length, element } => {
                let element = self.layout(element)?;
                let size = element.size.checked_mul(length).ok_or(TypeFault::TooLarge)?;
                Ok(TypeLayout { size, store_size: size, offsets: [].into(), ..*element })
            }
            _ => {
                let body = self.struct_body(ty).ok_or(TypeFault::Unsized)?;
                let fields = body.fields.iter().map(|&field| self.layout(field)).collect::<Result<Vec<_>, _>>()?;
                self.data_layout.structure(fields.into_iter(), body.packed).ok_or(TypeFault::TooLarge)
            }
        }
    }
}
