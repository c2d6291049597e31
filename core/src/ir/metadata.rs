use core::ops::Index;

use cranelift_entity::PrimaryMap;

use super::intern::Interner;
use super::{Const, Module, Name, handle, optional_handle};
use crate::prelude::*;

optional_handle!(Md);
handle! {
    /// The `!kind !node` pairs on an instruction or a global.
    Attachments
}

impl Attachments {
    pub const NONE: Self = Self(0);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MdValue {
    Null,
    Node(Md),
    String(Name),
    Const(Const),
    Int(i64),
    /// Kept as written: `DW_TAG_member`, `true`, `DIFlagA | DIFlagB`, or an integer too large for `Int`.
    Word(Name),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MdField {
    /// `None` in tuples and expressions.
    pub key: Option<Name>,
    pub value: MdValue,
}

/// Every node has the same shape, so that kinds and fields we have never heard of pass through.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct MdNode {
    /// `DILocation`, say; `None` for a tuple.
    pub kind: Option<Name>,
    pub distinct: bool,
    pub fields: Box<[MdField]>,
}

pub struct Metadata {
    /// With its `!n`, which it keeps in every stage. A node without one is printed where it is used.
    nodes: PrimaryMap<Md, (MdNode, Option<u32>)>,
    made: HashMap<MdNode, Md>,
    next_number: u32,
    attachments: Interner<Attachments, Box<[(Name, Md)]>>,
    /// `!llvm.module.flags` and the like.
    pub named: IndexMap<Name, Vec<Md>>,
}

impl Default for Metadata {
    fn default() -> Self {
        Self {
            nodes: PrimaryMap::new(),
            made: HashMap::default(),
            next_number: 0,
            attachments: Interner::starting_with([[].into()]),
            named: IndexMap::default(),
        }
    }
}

impl Metadata {
    /// Makes `!number`, to be filled in by [`Metadata::define`].
    pub fn reserve(&mut self, number: u32) -> Md {
        self.next_number = self.next_number.max(number.saturating_add(1));
        self.nodes.push((MdNode::default(), Some(number)))
    }

    /// Like `reserve`, with the next free number.
    pub fn reserve_next(&mut self) -> Md {
        self.reserve(self.next_number)
    }

    pub fn define(&mut self, md: Md, node: MdNode) {
        self.nodes[md].0 = node;
    }

    /// Adds a node with a number of its own. Equal nodes that are not distinct are added once.
    pub fn add(&mut self, node: MdNode) -> Md {
        if let Some(&md) = self.made.get(&node) {
            return md;
        }
        let md = self.reserve_next();
        if !node.distinct {
            self.made.insert(node.clone(), md);
        }
        self.define(md, node);
        md
    }

    /// Adds a node that is printed where it is used, as expressions are.
    pub fn add_inline(&mut self, node: MdNode) -> Md {
        *self.made.entry(node).or_insert_with_key(|node| self.nodes.push((node.clone(), None)))
    }

    pub fn number(&self, md: Md) -> Option<u32> {
        self.nodes[md].1
    }

    pub fn count(&self) -> usize {
        self.nodes.len()
    }

    pub fn nodes(&self) -> impl Iterator<Item = Md> {
        self.nodes.keys()
    }

    pub fn attachments(&mut self, pairs: &[(Name, Md)]) -> Attachments {
        if pairs.is_empty() { Attachments::NONE } else { self.attachments.intern_slice(pairs) }
    }

    /// The nodes among a node's fields: a tuple's elements, say.
    pub fn children(&self, md: Md) -> impl DoubleEndedIterator<Item = Md> {
        self[md].fields.iter().filter_map(|field| if let MdValue::Node(md) = field.value { Some(md) } else { None })
    }
}

impl Index<Md> for Metadata {
    type Output = MdNode;

    fn index(&self, md: Md) -> &MdNode {
        &self.nodes[md].0
    }
}

impl Index<Attachments> for Metadata {
    type Output = [(Name, Md)];

    fn index(&self, attachments: Attachments) -> &[(Name, Md)] {
        &self.attachments[attachments]
    }
}

impl Module {
    /// The nodes of `!name`, if the module has it.
    pub fn named_metadata(&self, name: &str) -> impl Iterator<Item = Md> {
        self.names.find(name).and_then(|name| self.metadata.named.get(&name)).into_iter().flatten().copied()
    }

    /// `DISubprogram`, say; empty for a tuple.
    pub fn md_kind(&self, md: Md) -> &str {
        self.metadata[md].kind.map_or("", |kind| &self.names[kind])
    }

    pub fn md_field(&self, md: Md, key: &str) -> Option<MdValue> {
        let key = self.names.find(key)?;
        self.metadata[md].fields.iter().find(|field| field.key == Some(key)).map(|field| field.value)
    }

    pub fn md_node(&self, md: Md, key: &str) -> Option<Md> {
        if let MdValue::Node(node) = self.md_field(md, key)? { Some(node) } else { None }
    }

    pub fn md_int(&self, md: Md, key: &str) -> Option<i64> {
        if let MdValue::Int(value) = self.md_field(md, key)? { Some(value) } else { None }
    }

    /// A field that is a string or a word.
    pub fn md_text(&self, md: Md, key: &str) -> Option<&str> {
        match self.md_field(md, key)? {
            MdValue::String(text) | MdValue::Word(text) => Some(&self.names[text]),
            _ => None,
        }
    }

    /// A node that is not yet added to the module.
    pub fn make_node(&mut self, kind: &str, fields: &[(&str, MdValue)]) -> MdNode {
        let fields = fields.iter().map(|&(key, value)| MdField { key: Some(self.names.intern(key)), value }).collect();
        MdNode { kind: Some(self.names.intern(kind)), distinct: false, fields }
    }

    pub fn add_tuple(&mut self, elements: impl IntoIterator<Item = MdValue>) -> Md {
        let fields = elements.into_iter().map(|value| MdField { key: None, value }).collect();
        self.metadata.add(MdNode { kind: None, distinct: false, fields })
    }

    /// A copy of a node with some fields set, or removed where the value is `Null`.
    pub fn edited_node(&mut self, md: Md, changes: &[(&str, MdValue)]) -> MdNode {
        let mut fields = self.metadata[md].fields.to_vec();
        for &(key, value) in changes {
            let key = Some(self.names.intern(key));
            match (fields.iter().position(|field| field.key == key), value) {
                (Some(at), MdValue::Null) => drop(fields.remove(at)),
                (None, MdValue::Null) => {}
                (Some(at), _) => fields[at].value = value,
                (None, _) => fields.push(MdField { key, value }),
            }
        }
        MdNode { fields: fields.into(), ..self.metadata[md] }
    }

    pub fn attachment(&self, attachments: Attachments, kind: &str) -> Option<Md> {
        self.metadata[attachments].iter().find(|(name, _)| self.names.is(*name, kind)).map(|&(_, md)| md)
    }

    pub fn without_attachments(&mut self, attachments: Attachments, kinds: &[&str]) -> Attachments {
        if attachments == Attachments::NONE {
            return attachments;
        }
        let kept = self.metadata[attachments].iter().filter(|(name, _)| !kinds.contains(&&self.names[*name]));
        let pairs: Vec<_> = kept.copied().collect();
        self.metadata.attachments(&pairs)
    }

    /// Sets the attachment of one kind, or removes it.
    pub fn with_attachment(&mut self, attachments: Attachments, kind: &str, md: Option<Md>) -> Attachments {
        let kind = self.names.intern(kind);
        let others = self.metadata[attachments].iter().filter(|(name, _)| *name != kind).copied();
        let pairs: Vec<_> = md.map(|md| (kind, md)).into_iter().chain(others).collect();
        self.metadata.attachments(&pairs)
    }
}
