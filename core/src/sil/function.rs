//! Functions, blocks and values.

use alloc::rc::Rc;
use core::ops::{Index, IndexMut};

use cranelift_entity::PrimaryMap;

use super::declarations::Declarations;
use super::inst::InstData;
use super::ownership::Ownership;
use super::signature::Signature;
use super::types::Type;
pub use crate::ir::Block;
use crate::ir::handle;
use crate::prelude::*;
use crate::source::Span;

handle!(Value);
handle!(Inst);

#[derive(Clone)]
pub struct Module {
    pub items: Vec<Item>,
    pub declarations: Rc<Declarations>,
    pub globals: Vec<Global>,
}

#[derive(Clone)]
pub enum Item {
    /// Shared between stages until a pass changes it.
    Function(Rc<Function>),
    /// A line outside any function, without its comments.
    Line(Rc<str>, Span),
}

/// What lowering needs of a `sil_global`, whose text passes through as lines.
#[derive(Clone)]
pub struct Global {
    pub name: String,
    pub attributes: String,
    pub has_initializer: bool,
}

impl Module {
    pub fn functions(&self) -> impl Iterator<Item = &Rc<Function>> {
        self.items.iter().filter_map(|item| if let Item::Function(function) = item { Some(function) } else { None })
    }

    /// Only the definitions with these symbols, in this order.
    pub fn excerpt(&self, symbols: &[String]) -> Self {
        let named =
            symbols.iter().filter_map(|symbol| self.functions().find(|one| one.name == *symbol && one.has_body()));
        Self {
            items: named.cloned().map(Item::Function).collect(),
            declarations: self.declarations.clone(),
            globals: Vec::new(),
        }
    }

    pub fn functions_mut(&mut self) -> impl Iterator<Item = &mut Rc<Function>> {
        self.items.iter_mut().filter_map(|item| if let Item::Function(function) = item { Some(function) } else { None })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Definition {
    /// Of any kind: see `Graph::argument_kind`.
    Argument(Block),
    Result(Inst),
    Undef,
}

#[derive(Clone, Debug)]
pub struct ValueData {
    pub definition: Definition,
    /// `None` where the text neither gives it nor lets us work it out.
    pub ty: Option<Type>,
    pub ownership: Ownership,
    /// Set on a guaranteed phi that takes over the borrow scopes of its inputs.
    pub is_reborrow: bool,
    /// An argument's other attributes, each followed by a space.
    pub attributes: String,
    /// As the input spells it, with `%`.
    pub name: Option<Rc<str>>,
    pub span: Span,
}

impl ValueData {
    pub fn new(definition: Definition, ty: Option<Type>, span: Span) -> Self {
        let ownership = Ownership::None;
        Self { definition, ty, ownership, is_reborrow: false, attributes: String::new(), name: None, span }
    }

    pub fn is_address(&self) -> bool {
        self.ty.as_ref().is_some_and(Type::is_address)
    }
}

#[derive(Clone, Debug, Default)]
pub struct BlockData {
    pub arguments: Vec<Value>,
    /// The last one is the terminator.
    pub insts: Vec<Inst>,
    pub span: Span,
}

/// The type that is written beside a use of a value.
#[derive(Clone, Debug)]
pub struct Annotation {
    pub value: Value,
    pub ty: Type,
    pub span: Span,
}

/// One use of a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Operand {
    pub user: Inst,
    pub index: usize,
}

#[derive(Clone, Debug)]
pub struct Function {
    /// Without `@`.
    pub name: String,
    /// The linkage and bracketed attributes.
    pub attributes: String,
    pub ty: Type,
    pub signature: Signature,
    /// The `[%0: ..]` lines at the top of the body.
    pub effects: Vec<(String, Span)>,
    /// The entry first; empty for a declaration.
    pub layout: Vec<Block>,
    pub blocks: PrimaryMap<Block, BlockData>,
    pub insts: PrimaryMap<Inst, InstData>,
    pub values: PrimaryMap<Value, ValueData>,
    /// Of those that agree, only the first.
    pub annotations: Vec<Annotation>,
    pub span: Span,
}

impl Function {
    pub fn has_body(&self) -> bool {
        !self.layout.is_empty()
    }

    pub fn has_ownership(&self) -> bool {
        self.attributes.contains("[ossa]")
    }

    pub fn all_insts(&self) -> impl Iterator<Item = Inst> {
        self.layout.iter().flat_map(|&block| self[block].insts.iter().copied())
    }

    pub fn values_in(&self, block: Block) -> impl Iterator<Item = Value> {
        let results = self[block].insts.iter().flat_map(|&inst| &self[inst].results);
        self[block].arguments.iter().chain(results).copied()
    }

    pub fn all_values(&self) -> impl Iterator<Item = Value> {
        self.layout.iter().flat_map(|&block| self.values_in(block))
    }

    pub fn terminator(&self, block: Block) -> Inst {
        *self[block].insts.last().expect("the reader ends every block")
    }

    pub fn successors(&self, block: Block) -> &[Block] {
        &self[self.terminator(block)].targets
    }

    pub fn used(&self, operand: Operand) -> Value {
        self[operand.user].operands[operand.index]
    }

    pub fn operands(&self, user: Inst) -> impl Iterator<Item = Operand> + use<> {
        (0..self[user].operands.len()).map(move |index| Operand { user, index })
    }

    pub fn defining_inst(&self, value: Value) -> Option<&InstData> {
        if let Definition::Result(inst) = self[value].definition { Some(&self[inst]) } else { None }
    }

    /// The phi that a `borrowed` result stands for; any other value itself.
    pub fn through_borrowed(&self, value: Value) -> Value {
        let borrowed = self.defining_inst(value).filter(|inst| inst.is("borrowed"));
        borrowed.and_then(|inst| inst.operands.first().copied()).unwrap_or(value)
    }

    /// How a message refers to a value.
    pub fn describe(&self, value: Value) -> String {
        let value = self.through_borrowed(value);
        match (&self[value].name, self.defining_inst(value)) {
            (Some(name), _) => format!("`{name}`"),
            (None, Some(inst)) => format!("the result of `{}`", inst.opcode),
            (None, None) => "a block argument".into(),
        }
    }

    /// Adds an instruction that is in no block yet, with one result that resembles `like`.
    pub fn define(&mut self, data: InstData, like: ValueData) -> (Inst, Value) {
        let inst = self.insts.push(data);
        let result = self.values.push(ValueData { definition: Definition::Result(inst), is_reborrow: false, ..like });
        self[inst].results = vec![result];
        (inst, result)
    }

    /// Appends an argument that resembles `like`.
    pub fn add_argument(&mut self, block: Block, like: ValueData) -> Value {
        let argument = self.values.push(ValueData { definition: Definition::Argument(block), ..like });
        self[block].arguments.push(argument);
        argument
    }

    pub fn insert_before_terminator(&mut self, block: Block, inst: Inst) {
        let insts = &mut self[block].insts;
        insts.insert(insts.len() - 1, inst);
    }

    /// Rewrites every operand in the function.
    pub fn replace_uses(&mut self, replacements: &HashMap<Value, Value>) {
        for operand in self.insts.values_mut().flat_map(|inst| &mut inst.operands) {
            *operand = replacements.get(operand).copied().unwrap_or(*operand);
        }
    }

    /// Puts a new block on an edge. It takes over what the edge passes or produces.
    pub fn split_edge(&mut self, from: Block, edge: usize) -> Block {
        let terminator = self.terminator(from);
        let target = self[terminator].targets[edge];
        let span = self[terminator].span;
        let middle = self.blocks.push(BlockData { span, ..BlockData::default() });
        let passed = if self[terminator].is_branch() {
            self[terminator].replace_edge_operands(edge, &[])
        } else {
            let results = self[target].arguments.clone();
            results.into_iter().map(|result| self.add_argument(middle, self[result].clone())).collect()
        };
        let jump = self.insts.push(InstData::branch(target, passed, span));
        self[middle].insts.push(jump);
        self[terminator].targets[edge] = middle;
        let position = self.layout.iter().position(|&block| block == from).map_or(self.layout.len(), |at| at + 1);
        self.layout.insert(position, middle);
        middle
    }
}

macro_rules! index_by {
    ($handle:ty, $data:ty, $table:ident) => {
        impl Index<$handle> for Function {
            type Output = $data;
            fn index(&self, handle: $handle) -> &$data {
                &self.$table[handle]
            }
        }

        impl IndexMut<$handle> for Function {
            fn index_mut(&mut self, handle: $handle) -> &mut $data {
                &mut self.$table[handle]
            }
        }
    };
}
index_by!(Block, BlockData, blocks);
index_by!(Inst, InstData, insts);
index_by!(Value, ValueData, values);
