use cranelift_entity::SecondaryMap;

use crate::ir::{Block, Body, Inst, Name, Names, Type, Value, write_name};
use crate::prelude::*;

#[derive(Clone, Copy)]
pub enum Spelling {
    Number(u32),
    Name(Name),
    /// A name that an earlier value has taken, with a counter that makes it unique.
    Suffixed(Name, u32),
}

impl Default for Spelling {
    /// Never valid, so that a use of a removed value cannot pass for another value.
    fn default() -> Self {
        Self::Number(u32::MAX)
    }
}

impl Spelling {
    pub fn write(self, out: &mut String, sigil: &str, names: &Names) {
        match self {
            Self::Number(number) => _ = core::fmt::Write::write_fmt(out, format_args!("{sigil}{number}")),
            Self::Name(name) => write_name(out, sigil, &names[name]),
            Self::Suffixed(name, counter) => write_name(out, sigil, &format!("{}.{counter}", &names[name])),
        }
    }
}

/// Unique names for one function's values and blocks.
#[derive(Default)]
pub struct Locals {
    params: Vec<Spelling>,
    insts: SecondaryMap<Inst, Spelling>,
    blocks: SecondaryMap<Block, Spelling>,
}

impl Locals {
    pub fn new(names: &Names, body: &Body) -> Self {
        let hints = body.params.iter().map(|param| param.name).chain(body.blocks().map(|block| body[block].name));
        let wanted =
            hints.chain(body.all_insts().map(|inst| body[inst].name)).flatten().map(|name| (name, 0)).collect();
        let mut namer = Namer { names, wanted, next_number: 0 };
        let mut locals =
            Self { params: body.params.iter().map(|param| namer.spell(param.name)).collect(), ..Self::default() };
        for block in body.blocks() {
            locals.blocks[block] = namer.spell(body[block].name);
            for inst in body.insts(block).filter(|&inst| body[inst].ty != Type::VOID) {
                locals.insts[inst] = namer.spell(body[inst].name);
            }
        }
        locals
    }

    pub fn value(&self, value: Value) -> Spelling {
        match value {
            Value::Param(index) => self.params.get(index as usize).copied().unwrap_or_default(),
            Value::Inst(inst) => self.insts[inst],
            Value::Const(_) => Spelling::default(),
        }
    }

    pub fn block(&self, block: Block) -> Spelling {
        self.blocks[block]
    }

    /// Whether a reader would give the entry block this label anyway.
    pub fn is_implied_entry_label(&self, label: Spelling) -> bool {
        let number = |spelling: &Spelling| if let Spelling::Number(number) = spelling { Some(*number) } else { None };
        number(&label) == Some(self.params.iter().rev().find_map(number).map_or(0, |last| last.saturating_add(1)))
    }
}

struct Namer<'a> {
    names: &'a Names,
    /// Every name that some value asks for, with the next counter to try; 0 while the name itself is free.
    wanted: HashMap<Name, u32>,
    next_number: u32,
}

impl Namer<'_> {
    fn spell(&mut self, hint: Option<Name>) -> Spelling {
        let asked = hint.and_then(|name| self.names.number(name));
        let (Some(name), None) = (hint, asked) else {
            // Numbers may leave gaps, but must increase.
            let number = self.next_number.max(asked.unwrap_or(0));
            self.next_number = number.saturating_add(1);
            return Spelling::Number(number);
        };
        let is_wanted = |counter: &u32| {
            self.names
                .find(&format!("{}.{counter}", &self.names[name]))
                .is_some_and(|other| self.wanted.contains_key(&other))
        };
        let counter = match self.wanted[&name] {
            0 => 0,
            first => (first..).find(|counter| !is_wanted(counter)).unwrap_or(first),
        };
        self.wanted.insert(name, counter + 1);
        if counter == 0 { Spelling::Name(name) } else { Spelling::Suffixed(name, counter) }
    }
}
