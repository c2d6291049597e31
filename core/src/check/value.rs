//! Values: a number, or a symbol plus a number. A symbol stands for an object's address or for something unknown.

use alloc::rc::Rc;

use super::memory::Cell;
use super::{Local, Site};
use crate::ir::{BinaryOp, GlobalId};
use crate::prelude::*;

/// Later symbols are greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Id(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Val {
    pub base: Id,
    offset: i64,
}

const NUMBER: Id = Id(0);
const UNSET: Id = Id(1);
const VAGUE: i64 = i64::MIN;

impl Val {
    pub const NULL: Self = Self::number(0);
    /// In a register that nothing has written.
    pub const UNSET: Self = Self::of(UNSET);

    pub const fn number(bits: u64) -> Self {
        Self { base: NUMBER, offset: bits as i64 }
    }

    pub const fn of(base: Id) -> Self {
        Self { base, offset: 0 }
    }

    /// Bits above the type's width mean nothing.
    pub fn as_number(self) -> Option<u64> {
        (self.base == NUMBER).then_some(self.offset as u64)
    }

    /// `None` for a pointer to somewhere in its object.
    pub fn offset(self) -> Option<i64> {
        (self.base == NUMBER || self.offset != VAGUE).then_some(self.offset)
    }

    pub fn plus(self, amount: i64) -> Self {
        Self { base: self.base, offset: self.offset().map_or(VAGUE, |offset| offset.wrapping_add(amount)) }
    }

    /// Not for a number.
    pub fn vague(self) -> Self {
        Self { base: self.base, offset: VAGUE }
    }
}

pub fn zero_extend(bits: u64, width: u32) -> u64 {
    if width >= 64 { bits } else { bits & ((1 << width) - 1) }
}

pub fn sign_extend(bits: u64, width: u32) -> i64 {
    let unused = 64 - width.clamp(1, 64);
    ((bits << unused) as i64) >> unused
}

/// The same formula gives the same symbol, so a path takes the same side of the same test twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Formula {
    Equal { left: Val, right: Val, of_pointers: bool },
    Less { left: Val, right: Val, is_signed: bool },
    Not(Val),
    Binary(BinaryOp, Val, Val),
    Bytes { whole: Val, start: u64, size: u64 },
}

pub enum Symbol {
    /// The base of every number.
    Number,
    Unknown,
    Derived(Formula),
    /// A small struct in registers.
    Aggregate(Box<[Val]>),
    Pieced(Box<[Cell]>),
    Global(GlobalId),
    ThreadLocal(Taking),
    /// With the frame that it is in.
    Local(Local, Option<Id>),
    Heap,
    Frame(Rc<Start>),
}

/// One taking of a thread-local's address.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Taking {
    /// `None` for `errno`.
    pub variable: Option<GlobalId>,
    /// The coroutine that took it, and where.
    pub by: Option<(Id, Site)>,
    /// How often that had been resumed.
    pub wakes: u32,
}

/// How a coroutine was started.
pub struct Start {
    pub function: GlobalId,
    pub arguments: Vec<Val>,
    /// The calls in the user's code, outermost first.
    pub calls: Vec<Site>,
    /// The coroutine that was running.
    pub creator: Option<Id>,
}

/// Shared by all the paths from one root.
pub struct Symbols {
    table: Vec<Symbol>,
    derived: HashMap<Formula, Id>,
    globals: HashMap<GlobalId, Id>,
    takings: HashMap<Taking, Id>,
}

impl Default for Symbols {
    fn default() -> Self {
        Self {
            table: vec![Symbol::Number, Symbol::Unknown],
            derived: HashMap::default(),
            globals: HashMap::default(),
            takings: HashMap::default(),
        }
    }
}

fn push(table: &mut Vec<Symbol>, symbol: Symbol) -> Id {
    table.push(symbol);
    Id(table.len() as u32 - 1)
}

impl Symbols {
    pub fn add(&mut self, symbol: Symbol) -> Id {
        push(&mut self.table, symbol)
    }

    pub fn next(&self) -> Id {
        Id(self.table.len() as u32)
    }

    pub fn unknown(&mut self) -> Val {
        Val::of(self.add(Symbol::Unknown))
    }

    pub fn derive(&mut self, formula: Formula) -> Val {
        Val::of(*self.derived.entry(formula).or_insert_with(|| push(&mut self.table, Symbol::Derived(formula))))
    }

    /// A word of which only some cells are known, as when a small struct is passed in a register.
    pub fn pieced(&mut self, cells: &[Cell], start: i64) -> Val {
        let pieces = cells.iter().map(|&cell| Cell { offset: cell.offset - start, ..cell });
        Val::of(self.add(Symbol::Pieced(pieces.collect())))
    }

    pub fn global(&mut self, global: GlobalId) -> Val {
        Val::of(*self.globals.entry(global).or_insert_with(|| push(&mut self.table, Symbol::Global(global))))
    }

    pub fn thread_local(&mut self, taking: Taking) -> Val {
        Val::of(*self.takings.entry(taking).or_insert_with(|| push(&mut self.table, Symbol::ThreadLocal(taking))))
    }

    pub fn not(&mut self, condition: Val) -> Val {
        match (condition.as_number(), &self[condition.base]) {
            (Some(bits), _) => Val::number(!bits & 1),
            (None, &Symbol::Derived(Formula::Not(inner))) => inner,
            _ => self.derive(Formula::Not(condition)),
        }
    }

    /// Whether nothing is known of what it points to, if it is a pointer.
    pub fn is_unknown(&self, id: Id) -> bool {
        matches!(self[id], Symbol::Unknown | Symbol::Derived(_) | Symbol::Aggregate(_) | Symbol::Pieced(_))
    }

    /// Whether the walk saw it being made, and so knows who can reach it.
    pub fn is_made_here(&self, id: Id) -> bool {
        matches!(self[id], Symbol::Local(..) | Symbol::Heap | Symbol::Frame(_))
    }

    pub fn is_condition(&self, value: Val) -> bool {
        let is_test =
            matches!(self[value.base], Symbol::Derived(Formula::Equal { .. } | Formula::Less { .. } | Formula::Not(_)));
        is_test && value.offset == 0
    }

    /// The frame that an object is, or is in.
    pub fn frame_of(&self, id: Id) -> Option<Id> {
        match self[id] {
            Symbol::Local(_, frame) => frame,
            Symbol::Frame(_) => Some(id),
            _ => None,
        }
    }

    pub fn start_of(&self, frame: Id) -> &Rc<Start> {
        match &self[frame] {
            Symbol::Frame(start) => start,
            _ => unreachable!("only a frame has a start"),
        }
    }
}

impl core::ops::Index<Id> for Symbols {
    type Output = Symbol;

    fn index(&self, id: Id) -> &Symbol {
        &self.table[id.0 as usize]
    }
}
