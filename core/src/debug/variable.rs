//! Views of a function and its local variables in debug info.

use super::location::{source_place, subprogram_of};
use super::source_type::SourceType;
use crate::ir::{GlobalId, Md, MdValue, Module};
use crate::report::SourcePlace;

#[derive(Clone, Copy)]
pub struct Variable<'a> {
    module: &'a Module,
    pub node: Md,
}

impl<'a> Variable<'a> {
    /// `None` for any other kind of node.
    pub fn new(module: &'a Module, node: Md) -> Option<Self> {
        (module.md_kind(node) == "DILocalVariable").then_some(Self { module, node })
    }

    pub fn name(self) -> Option<&'a str> {
        self.module.md_text(self.node, "name")
    }

    pub fn ty(self) -> Option<SourceType<'a>> {
        Some(SourceType::new(self.module, self.module.md_node(self.node, "type")?))
    }

    pub fn is_parameter(self) -> bool {
        self.module.md_int(self.node, "arg").is_some()
    }

    /// Whether the compiler made it up, as it does `this` and `__promise`.
    pub fn is_artificial(self) -> bool {
        self.module.md_text(self.node, "flags").is_some_and(|flags| flags.contains("DIFlagArtificial"))
    }

    pub fn place(self) -> Option<SourcePlace> {
        source_place(self.module, self.node)
    }

    pub fn function(self) -> Option<Subprogram<'a>> {
        Some(Subprogram { module: self.module, node: subprogram_of(self.module, self.node)? })
    }
}

#[derive(Clone, Copy)]
pub struct Subprogram<'a> {
    module: &'a Module,
    pub node: Md,
}

impl<'a> Subprogram<'a> {
    pub fn of(module: &'a Module, function: GlobalId) -> Option<Self> {
        Some(Self { module, node: module.subprogram(function)? })
    }

    /// Without its scopes and parameters.
    pub fn name(self) -> Option<&'a str> {
        self.module.md_text(self.node, "name")
    }

    pub fn place(self) -> Option<SourcePlace> {
        source_place(self.module, self.node)
    }

    /// An optimised build lists them all, with or without a record in the code.
    pub fn retained_variables(self) -> impl Iterator<Item = Variable<'a>> {
        let module = self.module;
        let list = module.md_node(self.node, "retainedNodes");
        list.into_iter().flat_map(|list| module.metadata.children(list)).filter_map(|node| Variable::new(module, node))
    }

    /// The types of the result and of each parameter, `this` included.
    pub fn signature(self) -> impl Iterator<Item = SourceType<'a>> {
        let module = self.module;
        let list = module.md_node(self.node, "type").and_then(|ty| module.md_node(ty, "types"));
        let values = list.into_iter().flat_map(|list| &module.metadata[list].fields).map(|field| field.value);
        values.filter_map(
            |value| if let MdValue::Node(node) = value { Some(SourceType::new(module, node)) } else { None },
        )
    }
}
