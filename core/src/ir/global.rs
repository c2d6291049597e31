use alloc::sync::Arc;
use core::ops::{Index, IndexMut};

use cranelift_entity::{PrimaryMap, SecondaryMap};
use once_cell::race::OnceBox;
use strum::{EnumString, IntoStaticStr};

use super::list::{Ends, Links};
use super::{Align, Attachments, AttrList, AttrSet, Body, CallConv, Const, Intrinsic, Name, Type, handle, side_table};
use crate::prelude::*;
use crate::source::Span;

handle!(GlobalId);

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Linkage {
    External,
    Private,
    Internal,
    AvailableExternally,
    Linkonce,
    LinkonceOdr,
    Weak,
    WeakOdr,
    Common,
    Appending,
    ExternWeak,
}

impl Linkage {
    pub fn is_local(self) -> bool {
        matches!(self, Self::Private | Self::Internal)
    }

    /// Whether the definition may go when nothing uses it.
    pub fn is_discardable(self) -> bool {
        self.is_local() || matches!(self, Self::AvailableExternally | Self::Linkonce | Self::LinkonceOdr)
    }

    /// Whether the linker may pick a definition that does something else.
    pub fn is_interposable(self) -> bool {
        matches!(self, Self::Linkonce | Self::Weak | Self::Common | Self::ExternWeak)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Visibility {
    Default,
    Hidden,
    Protected,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum UnnamedAddr {
    LocalUnnamedAddr,
    UnnamedAddr,
}

#[derive(Clone)]
pub struct Global {
    pub name: Name,
    pub kind: GlobalKind,
    /// A function's type, or the type of what a variable holds.
    pub value_type: Type,
    /// `ptr`, in the global's address space.
    pub pointer_type: Type,
    pub linkage: Linkage,
    pub visibility: Visibility,
    pub dso_local: bool,
    /// `dllimport` or `dllexport`.
    pub dll_storage: Option<Name>,
    /// As written: `thread_local`, or `thread_local(initialexec)` and the like.
    pub thread_local: Option<Name>,
    pub unnamed_addr: Option<UnnamedAddr>,
    pub section: Option<Name>,
    pub partition: Option<Name>,
    pub comdat: Option<Name>,
    pub align: Option<Align>,
    pub attachments: Attachments,
    /// The definition, or a function's header.
    pub span: Span,
}

#[derive(Clone)]
pub enum GlobalKind {
    Function(Function),
    Variable(Variable),
    Alias(Const),
    /// With its resolver.
    IFunc(Const),
}

#[derive(Clone)]
pub struct Function {
    pub conv: CallConv,
    pub attrs: AttrList,
    pub intrinsic: Option<Intrinsic>,
    pub personality: Option<Const>,
    pub prefix: Option<Const>,
    pub prologue: Option<Const>,
    pub gc: Option<Name>,
    /// `None` for a declaration.
    pub body: Option<Arc<Body>>,
    /// For [`Module::callees`](super::Module::callees), which fills it. A new body empties it.
    pub known_callees: OnceBox<Vec<GlobalId>>,
}

#[derive(Clone)]
pub struct Variable {
    pub is_constant: bool,
    pub externally_initialized: bool,
    /// `None` for a declaration.
    pub initializer: Option<Const>,
    /// As written: `code_model "small"`, `no_sanitize_address` and the like.
    pub properties: Vec<Name>,
    pub attrs: AttrSet,
}

impl Function {
    pub fn declaration(conv: CallConv, attrs: AttrList) -> Self {
        Self {
            conv,
            attrs,
            intrinsic: None,
            personality: None,
            prefix: None,
            prologue: None,
            gc: None,
            body: None,
            known_callees: OnceBox::new(),
        }
    }
}

impl Variable {
    pub fn new(initializer: Option<Const>) -> Self {
        let properties = Vec::new();
        let attrs = AttrSet::EMPTY;
        Self { is_constant: false, externally_initialized: false, initializer, properties, attrs }
    }
}

impl Global {
    /// With external linkage and nothing else said.
    pub fn new(name: Name, value_type: Type, kind: GlobalKind, span: Span) -> Self {
        Self {
            name,
            kind,
            value_type,
            pointer_type: Type::PTR,
            linkage: Linkage::External,
            visibility: Visibility::Default,
            dso_local: false,
            dll_storage: None,
            thread_local: None,
            unnamed_addr: None,
            section: None,
            partition: None,
            comdat: None,
            align: None,
            attachments: Attachments::NONE,
            span,
        }
    }

    pub fn function(&self) -> Option<&Function> {
        if let GlobalKind::Function(function) = &self.kind { Some(function) } else { None }
    }

    pub fn function_mut(&mut self) -> Option<&mut Function> {
        if let GlobalKind::Function(function) = &mut self.kind { Some(function) } else { None }
    }

    pub fn variable(&self) -> Option<&Variable> {
        if let GlobalKind::Variable(variable) = &self.kind { Some(variable) } else { None }
    }

    pub fn body(&self) -> Option<&Arc<Body>> {
        self.function()?.body.as_ref()
    }

    /// A function's attributes; empty for anything else.
    pub fn attrs(&self) -> AttrList {
        self.function().map_or(AttrList::EMPTY, |function| function.attrs)
    }

    pub fn is_declaration(&self) -> bool {
        match &self.kind {
            GlobalKind::Function(function) => function.body.is_none(),
            GlobalKind::Variable(variable) => variable.initializer.is_none(),
            GlobalKind::Alias(_) | GlobalKind::IFunc(_) => false,
        }
    }

    /// The constants that the definition holds, outside a function's body.
    pub fn constants(&self) -> impl Iterator<Item = Const> {
        let constants = match &self.kind {
            GlobalKind::Function(function) => [function.personality, function.prefix, function.prologue],
            GlobalKind::Variable(variable) => [variable.initializer, None, None],
            GlobalKind::Alias(target) | GlobalKind::IFunc(target) => [Some(*target), None, None],
        };
        constants.into_iter().flatten()
    }
}

/// A module's functions, variables and aliases. Cloning shares them; changing one copies just that one.
#[derive(Clone, Default)]
pub struct Globals {
    table: PrimaryMap<GlobalId, Arc<Global>>,
    by_name: HashMap<Name, GlobalId>,
    links: Links<GlobalId>,
    ends: Ends<GlobalId>,
}

impl Globals {
    /// In the module's order.
    pub fn ids(&self) -> impl DoubleEndedIterator<Item = GlobalId> {
        self.links.iter(self.ends)
    }

    /// The functions that have a body.
    pub fn definitions(&self) -> impl Iterator<Item = (GlobalId, &Arc<Body>)> {
        self.ids().filter_map(|id| Some((id, self[id].body()?)))
    }

    /// One more than the largest handle, for sizing side tables.
    pub fn capacity(&self) -> usize {
        self.table.len()
    }

    pub fn find(&self, name: Name) -> Option<GlobalId> {
        self.by_name.get(&name).copied()
    }

    pub fn contains(&self, id: GlobalId) -> bool {
        self.table.get(id).is_some_and(|global| self.find(global.name) == Some(id))
    }

    /// Makes a global that is not yet part of the module.
    pub fn create(&mut self, global: Global) -> GlobalId {
        self.links.add();
        self.table.push(Arc::new(global))
    }

    /// Puts a global behind `after`, or last. Its name must be free.
    pub fn place(&mut self, id: GlobalId, after: Option<GlobalId>) {
        self.by_name.insert(self[id].name, id);
        let before = after.and_then(|after| self.links.next(after));
        self.links.insert(&mut self.ends, id, before);
    }

    pub fn remove(&mut self, id: GlobalId) {
        self.by_name.remove(&self.table[id].name);
        self.links.remove(&mut self.ends, id);
    }

    /// Leaves an empty body in the place of each, so that a definition is still one.
    pub fn take_bodies(&mut self) -> SecondaryMap<GlobalId, Option<Arc<Body>>> {
        let mut bodies = side_table(self.capacity());
        let empty = Arc::<Body>::default();
        for id in self.table.keys() {
            let body = self[id].function_mut().and_then(|function| function.body.as_mut());
            bodies[id] = body.map(|body| core::mem::replace(body, empty.clone()));
        }
        bodies
    }

    /// Whether an earlier stage holds the global as it is now.
    pub fn is_shared(&self, id: GlobalId) -> bool {
        Arc::strong_count(&self.table[id]) > 1
    }

    /// A global as it is now, for `restore` to undo what happens to it.
    pub fn shared(&self, id: GlobalId) -> Arc<Global> {
        self.table[id].clone()
    }

    pub fn restore(&mut self, id: GlobalId, global: Arc<Global>) {
        self.table[id] = global;
    }

    /// Whether no pass touched the global between two stages.
    pub fn is_shared_with(&self, other: &Self, id: GlobalId) -> bool {
        self.contains(id) && other.contains(id) && Arc::ptr_eq(&self.table[id], &other.table[id])
    }
}

impl Index<GlobalId> for Globals {
    type Output = Global;

    fn index(&self, id: GlobalId) -> &Global {
        &self.table[id]
    }
}

impl IndexMut<GlobalId> for Globals {
    fn index_mut(&mut self, id: GlobalId) -> &mut Global {
        Arc::make_mut(&mut self.table[id])
    }
}
