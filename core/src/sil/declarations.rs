//! What the file's Swift declarations say about its types: fields, cases, and whether a value needs managing.

use core::cell::RefCell;

use super::signature::Signature;
use super::types::{MAX_TYPE_DEPTH, Type, attribute};
use crate::prelude::*;

/// The standard library's types that SIL takes apart. A file's own declarations hide them.
pub const STANDARD_TYPES: &str = include_str!("standard_types.swift");

/// Standard types that hold a reference, whatever their arguments.
const MANAGED: &[&str] = &[
    "Any",
    "AnyObject",
    "AnyHashable",
    "Array",
    "ArraySlice",
    "Character",
    "ContiguousArray",
    "Dictionary",
    "Error",
    "KeyPath",
    "MainActor",
    "Set",
    "String",
    "Substring",
    "Task",
    "CheckedContinuation",
    "DefaultStringInterpolation",
    "Builtin.NativeObject",
    "Builtin.BridgeObject",
    "Builtin.UnknownObject",
    "Builtin.AnyObject",
    "Builtin.ImplicitActor",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeclarationKind {
    Struct,
    Enum,
    Class,
    Protocol,
    /// Its one member is the type that it names.
    Alias,
}

/// A stored property or a case. A case without a payload has the type `()`.
#[derive(Clone, Debug)]
pub struct Member {
    pub name: String,
    pub ty: Type,
}

#[derive(Clone, Debug)]
pub struct Declaration {
    pub kind: DeclarationKind,
    /// Those of the enclosing types first.
    pub generics: Vec<String>,
    pub inherited: Vec<Type>,
    pub members: Vec<Member>,
    /// Noncopyable, or with storage that its members' types do not describe: indirect cases, weak references.
    pub is_opaque: bool,
    /// Whether `members` is exactly what the compiler stores. It is not for a standard type, or with a wrapped or lazy
    /// property.
    pub has_known_members: bool,
    pub layout: LayoutRules,
}

/// What decides a type's layout, beside its members.
#[derive(Clone, Copy, Debug, Default)]
pub struct LayoutRules {
    /// From `@_alignment`.
    pub alignment: Option<usize>,
    /// An `@objc` enum is stored as its raw value.
    pub is_c_enum: bool,
    pub is_default_actor: bool,
    pub has_unread_storage: bool,
}

/// Ordered so that an aggregate is the greatest of its parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Triviality {
    Trivial,
    /// Declared in another module.
    Unknown,
    Managed,
}

#[derive(Debug, Default)]
pub struct Declarations {
    by_path: HashMap<String, Declaration>,
    triviality: RefCell<HashMap<Type, Triviality>>,
}

impl Declarations {
    pub fn declare(&mut self, path: String, declaration: Declaration) {
        self.by_path.insert(path, declaration);
    }

    /// For the standard ones, whose fields differ between targets and versions.
    pub fn doubt_structs(&mut self) {
        for declaration in self.by_path.values_mut() {
            declaration.has_known_members = declaration.kind != DeclarationKind::Struct;
        }
    }

    /// Spells the members' types from the top level, where they name a type nested nearby.
    pub fn qualify_members(&mut self) {
        let mut nested: HashMap<String, Vec<String>> = HashMap::default();
        for (scope, name) in self.by_path.keys().filter_map(|path| path.rsplit_once('.')) {
            nested.entry(scope.into()).or_default().push(name.into());
        }
        for path in self.by_path.keys().cloned().collect::<Vec<_>>() {
            // Generic parameters come first, so that they hide types of the same name.
            let mut names = self.by_path[&path].generics.clone();
            let mut spellings: Vec<Type> = names.iter().map(|name| Type::new(name)).collect();
            for (scope, spelled) in self.scopes(&path).into_iter().rev() {
                let visible = nested.get(scope).into_iter().flatten();
                spellings.extend(visible.clone().map(|name| Type::new(&format!("{spelled}.{name}"))));
                names.extend(visible.cloned());
            }
            for member in self.by_path.get_mut(&path).into_iter().flat_map(|found| &mut found.members) {
                member.ty = member.ty.substitute(&names, &spellings).unwrap_or_else(|| member.ty.clone());
            }
        }
    }

    /// Each prefix of a path, alone and with its generic parameters: `A.B` and `A<T>.B`.
    fn scopes<'p>(&self, path: &'p str) -> Vec<(&'p str, String)> {
        let mut spelled = String::new();
        let mut start = 0;
        let mut inherited = 0;
        let ends = path.match_indices('.').map(|(at, _)| at).chain([path.len()]);
        let scopes = ends.map(|end| {
            spelled.push_str(&path[core::mem::replace(&mut start, end)..end]);
            let own = self.by_path.get(&path[..end]).and_then(|found| found.generics.get(inherited..)).unwrap_or(&[]);
            if !own.is_empty() {
                spelled.push_str(&format!("<{}>", own.join(", ")));
                inherited += own.len();
            }
            (&path[..end], spelled.clone())
        });
        scopes.collect()
    }

    /// Records what the SIL itself shows about a type that nothing declares.
    pub fn observe(&self, ty: &Type, triviality: Triviality) {
        if self.triviality(ty) == Triviality::Unknown {
            self.triviality.borrow_mut().insert(ty.clone(), triviality);
        }
    }

    /// A type's declaration, through aliases, with its generic arguments in the members' types.
    pub fn instantiate(&self, ty: &Type) -> Option<Declaration> {
        let (path, arguments) = self.resolve(&ty.object()).nominal()?;
        let mut declaration = self.by_path.get(&path)?.clone();
        for member in &mut declaration.members {
            member.ty = member.ty.substitute(&declaration.generics, &arguments)?;
        }
        Some(declaration)
    }

    /// For each member of a type, whether its layout depends on the type's generic parameters.
    pub fn generic_members(&self, ty: &Type) -> Vec<bool> {
        let found = self.resolve(&ty.object()).nominal().and_then(|(path, _)| self.by_path.get(&path));
        let Some(declaration) = found else { return Vec::new() };
        declaration.members.iter().map(|member| self.depends_on(&member.ty, &declaration.generics)).collect()
    }

    fn depends_on(&self, ty: &Type, generics: &[String]) -> bool {
        const MOST_PARTS: usize = 4096;
        let mut parts: IndexSet<Type> = [ty.clone()].into_iter().collect();
        for index in 0..if generics.is_empty() { 0 } else { MOST_PARTS } {
            let Some(part) = parts.get_index(index).map(|part| self.resolve(part)) else { break };
            if generics.iter().any(|name| part.text().split('.').next() == Some(name)) {
                return true;
            }
            if self.instantiate(&part).is_none_or(|found| found.kind != DeclarationKind::Class) {
                parts.extend(self.parts(&part).unwrap_or_default());
            }
        }
        false
    }

    /// `None` if it is imported, and so may be an alias.
    pub fn kind_of(&self, path: &str) -> Option<DeclarationKind> {
        match self.by_path.get(path) {
            Some(found) => Some(found.kind),
            None if matches!(path, "Any" | "AnyObject" | "Error" | "Builtin.AnyObject") => {
                Some(DeclarationKind::Protocol)
            }
            None => (MANAGED.contains(&path) || path.starts_with("Builtin.")).then_some(DeclarationKind::Struct),
        }
    }

    /// Looks through aliases and parentheses.
    pub fn resolve(&self, ty: &Type) -> Type {
        let step = |ty: &Type| {
            if let Some([only]) = ty.elements().as_deref() {
                return Some(only.clone());
            }
            let (path, arguments) = ty.nominal()?;
            let alias = self.by_path.get(&path).filter(|found| found.kind == DeclarationKind::Alias)?;
            alias.members.first()?.ty.substitute(&alias.generics, &arguments)
        };
        core::iter::successors(Some(ty.clone()), step).take(MAX_TYPE_DEPTH).last().unwrap_or_else(|| ty.clone())
    }

    /// The types of a tuple's elements or a struct's fields.
    pub fn parts(&self, ty: &Type) -> Option<Vec<Type>> {
        let fields = || Some(self.instantiate(ty)?.members.into_iter().map(|member| member.ty).collect());
        self.resolve(&ty.object()).elements().or_else(fields)
    }

    pub fn triviality(&self, ty: &Type) -> Triviality {
        self.triviality_within(ty, MAX_TYPE_DEPTH)
    }

    fn triviality_within(&self, ty: &Type, depth: usize) -> Triviality {
        if let Some(&known) = self.triviality.borrow().get(ty) {
            return known;
        }
        if depth == 0 {
            return Triviality::Unknown;
        }
        // A type that contains itself finds this answer.
        self.triviality.borrow_mut().insert(ty.clone(), Triviality::Unknown);
        let ty_resolved = self.resolve(ty);
        let found = self.triviality_by_spelling(&ty_resolved).unwrap_or_else(|| {
            let parts = self.parts(&ty_resolved).map(|parts| {
                let each = parts.iter().map(|part| self.triviality_within(part, depth - 1));
                // Stopping at the first doubt keeps a type that grows as it recurses from costing exponential time.
                each.into_iter().find(|&part| part != Triviality::Trivial).unwrap_or(Triviality::Trivial)
            });
            parts.unwrap_or(Triviality::Unknown)
        });
        self.triviality.borrow_mut().insert(ty.clone(), found);
        found
    }

    /// The answer, where it does not depend on the type's parts.
    fn triviality_by_spelling(&self, ty: &Type) -> Option<Triviality> {
        let text = ty.text();
        let leading = attribute(text).map(|(name, _)| name);
        if ty.is_address() || matches!(leading, Some("thin" | "thick" | "objc_metatype" | "sil_unmanaged")) {
            return Some(Triviality::Trivial);
        }
        if ty.is_function() {
            return Some(Signature::new(ty, &[]).map_or(Triviality::Unknown, |signature| match () {
                // Closures that do not escape were trivial before Swift 5.9.
                () if signature.has("noescape") => Triviality::Unknown,
                () if signature.is_thick() || signature.representation() == Some("block") => Triviality::Managed,
                () => Triviality::Trivial,
            }));
        }
        if text.ends_with(".Type") {
            return Some(Triviality::Trivial);
        }
        if leading.is_some() || text.starts_with(['{', '<', '[']) || text.starts_with("any ") {
            return Some(Triviality::Managed);
        }
        let (path, _) = ty.nominal()?;
        match self.by_path.get(&path) {
            Some(found) => (found.is_opaque
                || matches!(found.kind, DeclarationKind::Class | DeclarationKind::Protocol))
            .then_some(Triviality::Managed),
            None if MANAGED.contains(&path.as_str()) => Some(Triviality::Managed),
            None => path.starts_with("Builtin.").then_some(Triviality::Trivial),
        }
    }
}
