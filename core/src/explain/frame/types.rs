//! The source's type of a field. A variable has one in debug info; anything else has only its IR type, whose name
//! lacks the template arguments.

use super::Subject;
use super::origin::{Origin, Saved, SpecialMember};
use super::records::Relation;
use super::swift::swift_type_name;
use crate::coro::{Content, Field};
use crate::debug::{SourceType, Subprogram};
use crate::explain::members::{Cpp, Dialect, MEMBER_DEPTH};
use crate::ir::{FloatKind, Inst, Md, Module, Type, TypeKind};
use crate::names::{as_written, without_template_arguments};
use crate::prelude::*;

pub struct FieldType<'a> {
    pub name: Option<String>,
    pub described: Option<SourceType<'a>>,
}

impl<'a> From<SourceType<'a>> for FieldType<'a> {
    fn from(ty: SourceType<'a>) -> Self {
        Self { name: Some(as_written(&ty.name())), described: Some(ty) }
    }
}

/// The classes in a module's debug info, by their names as IR types have them.
pub struct Classes(HashMap<String, Vec<Md>>);

impl Classes {
    fn new(module: &Module) -> Self {
        let mut classes: HashMap<String, Vec<Md>> = HashMap::default();
        for node in module.metadata.nodes() {
            let ty = SourceType::new(module, node);
            if module.md_kind(node) == "DICompositeType" && ty.is_class() && module.md_text(node, "name").is_some() {
                classes.entry(class_key(&ty.name())).or_default().push(node);
            }
        }
        Self(classes)
    }
}

/// A class's name as both debug info and the IR can give it.
pub fn class_key(name: &str) -> String {
    without_template_arguments(&as_written(name)).replace("(anonymous namespace)::", "")
}

/// `std::vector` of `%"class.std::vector.12"`.
pub fn class_name(module: &Module, ty: Type) -> Option<&str> {
    let TypeKind::Named(name) = module.types[ty] else { return None };
    let name = &module.names[name];
    let name = ["struct.", "class.", "union."].iter().find_map(|kind| name.strip_prefix(kind)).unwrap_or(name);
    name.split('.').next()
}

impl<'a> Subject<'a> {
    pub(super) fn type_of(&self, field: &Field, origin: &Origin<'a>) -> FieldType<'a> {
        let variable = match origin {
            Origin::AwaitedFrame(_) | Origin::ResumePointer | Origin::DestroyPointer | Origin::Index => {
                return FieldType { name: None, described: None };
            }
            Origin::Variable { variable, part: None } => Some(*variable),
            Origin::Saved(Saved::ValueOf(variable))
                if variable.ty().and_then(SourceType::bytes) == Some(field.size) =>
            {
                Some(*variable)
            }
            Origin::Promise | Origin::InlinedLocal { .. } => {
                field.content.value().and_then(|slot| Some(self.records.of(slot, Relation::Address).next()?.variable))
            }
            _ => None,
        };
        if let Some(ty) = variable.and_then(|variable| variable.ty()) {
            // The promise is declared through the traits of the library.
            return if matches!(origin, Origin::Promise) { ty.underlying() } else { ty }.into();
        }
        if let Origin::Variable { variable, part: Some(offset) } = *origin
            && let Some((_, ty)) = variable.ty().and_then(|ty| member_at(ty, offset, field.size))
        {
            return ty.into();
        }
        if self.is_swift() {
            return FieldType { name: swift_type_name(self.module, field.ty), described: None };
        }
        match (class_name(self.module, field.ty), field.content) {
            (Some(name), Content::Alloca(alloca)) => self.class_type(name, field.size, alloca),
            _ => FieldType { name: plain_type(self.module, field.ty), described: None },
        }
    }

    fn class_type(&self, name: &str, bytes: u64, alloca: Inst) -> FieldType<'a> {
        let wanted = class_key(name);
        let fits = |ty: &SourceType<'a>| ty.bytes().is_none_or(|own| own == bytes);
        let mut from_calls = self.types_in_calls(alloca).into_iter().filter(fits);
        if let Some(ty) = from_calls.find(|ty| class_key(&ty.underlying().name()) == wanted) {
            return ty.underlying().into();
        }
        let classes = self.explainer.classes.get_or_init(|| Classes::new(self.module));
        let nodes = classes.0.get(&wanted).into_iter().flatten();
        let namesakes: Vec<SourceType<'a>> = nodes.map(|&node| SourceType::new(self.module, node)).collect();
        let mut candidates: Vec<SourceType<'a>> = namesakes.iter().copied().filter(fits).collect();
        candidates.order_by_key(|ty| ty.bytes().is_none());
        let is_template = namesakes.iter().any(|ty| ty.name().contains('<'));
        // Debug info may lack the right instance of a template, so one that is only declared proves nothing.
        let is_certain = |first: &SourceType<'a>| {
            let is_string = as_written(&first.name()) == "std::string";
            (!is_template || first.bytes().is_some() || is_string)
                && candidates.iter().all(|ty| ty.name() == first.name())
        };
        match candidates.first().copied().filter(is_certain) {
            Some(ty) => ty.into(),
            None if name == "anon" => FieldType { name: Some("lambda".to_owned()), described: None },
            None => FieldType { name: Some(wanted + if is_template { "<…>" } else { "" }), described: None },
        }
    }

    /// The types in the signatures of the functions that make or destroy an object.
    fn types_in_calls(&self, alloca: Inst) -> Vec<SourceType<'a>> {
        let mut types = Vec::new();
        for at in self.coroutine.uses.of(alloca).iter().filter(|at| at.operand == 1) {
            let Some(callee) = self.users_callee(at.user) else { continue };
            let mut signature = Subprogram::of(self.module, callee).into_iter().flat_map(Subprogram::signature);
            let first = signature.next();
            let attrs = self.module.argument_attrs(&self.split.body[at.user], 0);
            if attrs.iter().any(|&set| self.module.has_attr(set, "sret")) {
                types.extend(first);
            } else if let Some(SpecialMember::Constructor | SpecialMember::Destructor) = self.special_member(callee) {
                types.extend(first.and_then(SourceType::base));
            }
        }
        // A ramp may be inlined, but its place tells which task this is.
        let pause = self.pauses.iter().find(|pause| pause.awaiter == Some(alloca.into()));
        let operand = pause.and_then(|pause| pause.operand.as_ref());
        for start in self.starts.iter().filter(|start| operand.is_some() && start.place.as_ref() == operand) {
            let callee = start
                .callee
                .and_then(|callee| self.module.find_global(callee))
                .and_then(|callee| Subprogram::of(self.module, callee));
            types.extend(callee.and_then(|callee| callee.signature().next()));
        }
        types
    }
}

/// As much as an IR type tells. It knows no signs, and not what a pointer points to.
fn plain_type(module: &Module, mut ty: Type) -> Option<String> {
    let mut dimensions = String::new();
    while let TypeKind::Array { length, element } = module.types[ty] {
        dimensions += &format!("[{length}]");
        ty = element;
    }
    let name = match module.types[ty] {
        TypeKind::Int(1) => "bool".to_owned(),
        TypeKind::Int(8) if !dimensions.is_empty() => "byte".to_owned(),
        TypeKind::Int(bits) => format!("{bits}-bit integer"),
        TypeKind::Float(FloatKind::Float) => "float".to_owned(),
        TypeKind::Float(FloatKind::Double) => "double".to_owned(),
        TypeKind::Float(kind) => format!("{}-bit float", kind.bits()),
        TypeKind::Ptr(_) => "pointer".to_owned(),
        TypeKind::Vector { length, .. } => format!("vector of {length}"),
        _ => class_key(class_name(module, ty)?),
    };
    Some(name + &dimensions)
}

/// The member that takes just these bytes, with the path to it: `.header.length`.
pub fn member_at(mut ty: SourceType<'_>, mut offset: u64, bytes: u64) -> Option<(String, SourceType<'_>)> {
    let mut path = String::new();
    for _ in 0..MEMBER_DEPTH {
        if Cpp::is_opaque(ty) {
            return None;
        }
        let member =
            ty.members().into_iter().find(|it| it.offset <= offset && offset + bytes <= it.offset + it.bytes)?;
        path.extend(member.name.map(|name| format!(".{name}")));
        if member.bytes == bytes && member.name.is_some() {
            return Some((path, member.ty));
        }
        offset -= member.offset;
        ty = member.ty;
    }
    None
}
