//! One instruction: its operands and targets, and the rest of its text as pieces around them.

use alloc::rc::Rc;
use core::ops::Range;

use super::function::{Block, Value};
use super::ownership::Ownership;
use super::signature::Signature;
use super::table::{ResultType, Spec, spec_of};
use super::types::Type;
use crate::prelude::*;
use crate::source::Span;

/// A part of an instruction's text, after the opcode.
#[derive(Clone, Debug)]
pub enum Piece {
    Space,
    Word(Rc<str>),
    /// `[flag]`, without the brackets.
    Flag(Rc<str>),
    /// `$Type`.
    Type(Type),
    /// A Swift type, written without `$`.
    Formal(Type),
    /// `<A, B>`.
    Substitutions(Vec<Type>),
    /// `#Type.member!kind`.
    Member(Rc<str>),
    /// The next operand, alone or with its type.
    Operand,
    TypedOperand,
    /// All further operands in parentheses, with their types.
    OperandList,
    /// The next target, with this many operands for its arguments.
    Target(usize),
}

impl Piece {
    pub fn word(text: &str) -> Self {
        Self::Word(text.into())
    }
}

#[derive(Clone, Debug)]
pub struct InstData {
    pub opcode: Rc<str>,
    pub spec: &'static Spec,
    pub pieces: Vec<Piece>,
    pub operands: Vec<Value>,
    pub targets: Vec<Block>,
    pub results: Vec<Value>,
    /// The callee's type after substitution, for a call.
    pub signature: Option<Rc<Signature>>,
    /// The ownership that it passes on, for a forwarding instruction.
    pub forwarding: Ownership,
    pub span: Span,
}

impl InstData {
    pub fn new(opcode: &str, pieces: Vec<Piece>, operands: Vec<Value>, span: Span) -> Self {
        Self::with_spec(opcode, spec_of(opcode), pieces, operands, span)
    }

    pub fn with_spec(opcode: &str, spec: &'static Spec, pieces: Vec<Piece>, operands: Vec<Value>, span: Span) -> Self {
        let targets = Vec::new();
        let results = Vec::new();
        let forwarding = Ownership::None;
        Self { opcode: opcode.into(), spec, pieces, operands, targets, results, signature: None, forwarding, span }
    }

    pub fn branch(target: Block, arguments: Vec<Value>, span: Span) -> Self {
        let pieces = vec![Piece::Space, Piece::Target(arguments.len())];
        Self { targets: vec![target], ..Self::new("br", pieces, arguments, span) }
    }

    pub fn is(&self, opcode: &str) -> bool {
        *self.opcode == *opcode
    }

    pub fn is_terminator(&self) -> bool {
        self.spec.result == ResultType::Terminator
    }

    /// Whether its targets' arguments are phis that it supplies, rather than its results.
    pub fn is_branch(&self) -> bool {
        self.is("br") || self.is("cond_br")
    }

    /// Whether the task may pause here, or is about to.
    pub fn may_suspend(&self) -> bool {
        let awaits_callee = self.signature.as_ref().is_some_and(|callee| callee.has("async"))
            && !self.is("partial_apply")
            && !self.has_flag("noasync");
        awaits_callee || self.is("hop_to_executor") || self.opcode.contains("_async_continuation")
    }

    pub fn has_flag(&self, flag: &str) -> bool {
        self.pieces.iter().any(|piece| matches!(piece, Piece::Flag(own) if **own == *flag))
    }

    pub fn words(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.pieces.iter().filter_map(|piece| if let Piece::Word(word) = piece { Some(&**word) } else { None })
    }

    /// The types written in it, other than its operands'.
    pub fn types(&self) -> impl DoubleEndedIterator<Item = &Type> {
        self.pieces
            .iter()
            .filter_map(|piece| if let Piece::Type(ty) | Piece::Formal(ty) = piece { Some(ty) } else { None })
    }

    pub fn substitutions(&self) -> &[Type] {
        let found = self.pieces.iter().find_map(|p| if let Piece::Substitutions(all) = p { Some(all) } else { None });
        found.map_or(&[], Vec::as_slice)
    }

    /// The last components of the members that it names: `some` for `#Optional.some!enumelt`.
    pub fn members(&self) -> impl Iterator<Item = &str> {
        self.pieces.iter().filter_map(|piece| match piece {
            Piece::Member(path) => Some(path.split('!').next()?.rsplit('.').next()?.trim_matches('`')),
            _ => None,
        })
    }

    /// The first integer in it, such as a tuple element's index.
    pub fn index(&self) -> Option<usize> {
        self.words().find_map(|word| word.parse().ok())
    }

    /// The first quoted string in it, with its escapes.
    pub fn quoted(&self) -> Option<&str> {
        self.words().find_map(|word| word.strip_prefix('"')?.strip_suffix('"'))
    }

    /// The function or global that it names, without `@`.
    pub fn symbol(&self) -> Option<&str> {
        self.words().find_map(|word| word.strip_prefix('@')).map(|name| name.trim_matches('"'))
    }

    /// The operands that a branch passes along one of its edges.
    pub fn edge_operands(&self, edge: usize) -> Range<usize> {
        let counts = self.pieces.iter().filter_map(|p| if let Piece::Target(count) = p { Some(*count) } else { None });
        let start = self.operands.len() - counts.clone().skip(edge).sum::<usize>();
        start..start + counts.skip(edge).take(1).sum::<usize>()
    }

    /// Replaces what a branch passes along one of its edges, and returns what it passed before.
    pub fn replace_edge_operands(&mut self, edge: usize, values: &[Value]) -> Vec<Value> {
        let range = self.edge_operands(edge);
        let old = self.operands.splice(range, values.iter().copied()).collect();
        if let Some(piece) = self.pieces.iter_mut().filter(|piece| matches!(piece, Piece::Target(_))).nth(edge) {
            *piece = Piece::Target(values.len());
        }
        old
    }
}
