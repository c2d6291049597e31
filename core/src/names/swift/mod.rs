//! Swift's mangled names, as a reader of the source would write them.
//!
//! The mangling is postfix: each operator takes its operands from a stack. Here every operand is text already, so nothing
//! recurses. `$s4bank7AccountC7deposit6amountySi_tYaFTY0_` becomes `bank.Account.deposit(amount:), suspend resume 0`.
//! A function's types are read only to be passed over. What is not understood stays mangled.

mod declarations;
mod generics;
mod identifiers;
mod standard;
mod types;
mod wrappers;

use crate::prelude::*;

/// Substitutions can double a name at every step.
const MOST_BYTES: usize = 1 << 20;

#[derive(Clone, Debug)]
enum Item {
    /// Also a module.
    Identifier(String),
    /// What tells two private declarations apart.
    Discriminator,
    Type(Type),
    /// A function, variable or the like, with its whole path.
    Entity(String),
    /// `y`
    EmptyList,
    /// `_`, after a list's first element. Also a missing label.
    First,
    Variadic,
    /// As written after a function's parameters. It may be empty.
    Effect(String),
    Requirement,
    Signature,
    Conformance,
}

#[derive(Clone, Debug, Default)]
struct Type {
    /// One part, or a nominal type after those that enclose it.
    path: Vec<String>,
    /// Of a nominal type outside the standard library.
    module: Option<String>,
    shape: Shape,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Shape {
    #[default]
    Other,
    Tuple {
        elements: usize,
    },
    Function {
        parameters: usize,
    },
}

impl Type {
    fn new(text: String) -> Self {
        Self { path: vec![text], ..Self::default() }
    }

    fn text(&self) -> String {
        self.path.join(".")
    }

    fn qualified(&self) -> String {
        self.module.as_ref().map_or_else(|| self.text(), |module| format!("{module}.{}", self.text()))
    }
}

impl Item {
    fn bytes(&self) -> usize {
        match self {
            Self::Identifier(text) | Self::Entity(text) | Self::Effect(text) => text.len(),
            Self::Type(ty) => ty.path.iter().map(|part| part.len() + 1).sum(),
            _ => 0,
        }
    }
}

/// Takes the top of the stack if it matches.
macro_rules! pop {
    ($reader:expr, $pattern:pat) => {
        $reader.stack.pop_if(|item| matches!(item, $pattern)).is_some()
    };
    ($reader:expr, $pattern:pat => $value:expr) => {
        match $reader.stack.pop() {
            Some($pattern) => Some($value),
            other => {
                $reader.stack.extend(other);
                None
            }
        }
    };
}
use pop;

struct Reader<'a> {
    rest: &'a str,
    stack: Vec<Item>,
    /// What `A` refers back to.
    substitutions: Vec<Item>,
    /// The parts of earlier identifiers, which later ones abbreviate.
    words: Vec<&'a str>,
    bytes_made: usize,
}

/// A symbol, or a type as debug info names it.
pub fn demangle(symbol: &str) -> Option<String> {
    let rest = symbol.trim_start_matches('_').strip_prefix('$')?.strip_prefix(['s', 'S', 'e'])?;
    let mut reader = Reader { rest, stack: Vec::new(), substitutions: Vec::new(), words: Vec::new(), bytes_made: 0 };
    while !reader.rest.is_empty() {
        let item = reader.operator()?;
        reader.push(item)?;
    }
    match &reader.stack[..] {
        [Item::Entity(name)] => Some(name.clone()),
        [Item::Type(ty)] => Some(ty.text()),
        _ => None,
    }
}

impl Reader<'_> {
    fn operator(&mut self) -> Option<Item> {
        if self.rest.starts_with(|first: char| first.is_ascii_digit()) {
            return self.identifier();
        }
        Some(match self.next()? {
            'y' => Item::EmptyList,
            '_' => Item::First,
            'd' => Item::Variadic,
            'K' => Item::Effect(" throws".to_owned()),
            's' => Item::Identifier(standard::MODULE.to_owned()),
            'A' => self.substitution()?,
            'S' => self.standard_type()?,
            'L' => self.local_name()?,
            'o' => self.operator_name()?,
            'Y' => self.annotation()?,
            letter @ ('l' | 'r' | 'R' | 'H' | 'g') => self.generics(letter)?,
            letter @ ('F' | 'f' | 'i' | 'v' | 'Z') => Item::Entity(self.declaration(letter)?),
            letter @ ('T' | 'M' | 'N' | 'W' | 'w') => Item::Entity(self.wrapper(letter)?),
            letter => Item::Type(self.ty(letter)?),
        })
    }

    fn push(&mut self, item: Item) -> Option<()> {
        self.bytes_made += item.bytes() + size_of::<Item>();
        self.stack.push(item);
        (self.bytes_made <= MOST_BYTES).then_some(())
    }

    fn next(&mut self) -> Option<char> {
        let first = self.rest.chars().next()?;
        self.rest = &self.rest[first.len_utf8()..];
        Some(first)
    }

    fn eat(&mut self, letter: char) -> bool {
        self.rest.strip_prefix(letter).map(|rest| self.rest = rest).is_some()
    }

    fn number(&mut self) -> Option<usize> {
        let end = self.rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(self.rest.len());
        let number = self.rest[..end].parse().ok().filter(|&number| number < MOST_BYTES)?;
        self.rest = &self.rest[end..];
        Some(number)
    }

    /// `_` is 0, and `0_` is 1.
    fn index(&mut self) -> Option<usize> {
        let index = self.number().map_or(0, |number| number + 1);
        self.eat('_').then_some(index)
    }

    /// `y`, or elements with `_` after the first.
    fn pop_list<T>(&mut self, mut pop_element: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut elements = Vec::new();
        let mut is_whole = pop!(self, Item::EmptyList);
        while !is_whole {
            is_whole = pop!(self, Item::First);
            elements.push(pop_element(self)?);
        }
        elements.reverse();
        Some(elements)
    }

    fn pop_type(&mut self) -> Option<Type> {
        pop!(self, Item::Type(ty) => ty)
    }

    fn pop_identifier(&mut self) -> Option<String> {
        pop!(self, Item::Identifier(name) => name)
    }

    /// Earlier items, each perhaps several times. The last is left for the caller to push.
    fn substitution(&mut self) -> Option<Item> {
        loop {
            let number = self.number();
            let letter = self.next()?;
            if letter == '_' {
                return self.substitutions.get(number.map_or(26, |number| number + 27)).cloned();
            }
            let index = letter.to_digit(36)?.checked_sub(10)?;
            let item = self.substitutions.get(index as usize)?.clone();
            for _ in 1..number.unwrap_or(1) {
                self.push(item.clone())?;
            }
            if letter.is_ascii_uppercase() {
                return Some(item);
            }
            self.push(item)?;
        }
    }

    fn remember(&mut self, ty: Type) -> Type {
        self.substitutions.push(Item::Type(ty.clone()));
        ty
    }
}

#[cfg(test)]
mod tests {
    use super::demangle;
    use crate::prelude::*;

    #[test]
    fn declarations_have_their_labels() {
        for (symbol, name) in [
            ("$s4bank5totalySiSaySiGYaF", "bank.total(_:)"),
            ("$s4bank7AccountC7deposit6amountySi_tYaFTY0_", "bank.Account.deposit(amount:), suspend resume 0"),
            ("_$s4bank3runyyYaKFTQ12_", "bank.run(), await resume 12"),
            ("$s4bank4GridV5firstSivM", "bank.Grid.first.modify"),
            ("$s4bank4GridVyS2icir", "bank.Grid.subscript(_:).read"),
            ("$s4bank7AccountC7balanceACSi_tcfC", "bank.Account.__allocating_init(balance:)"),
            ("$s10async_loop0B4OnceyyYaF", "async_loop.loopOnce()"),
            ("$s4main3AppVAAyyYaFZ", "main.App.main()"),
            ("$sScG4nextxSgyYaF", "TaskGroup.next()"),
            ("$sST4mains18AdditiveArithmetic7ElementRpzrlE5totalADyYaKF", "Sequence.total()"),
            ("$s4main3lpgoiySbAA6ConfigV_ADtYaF", "main.<+>(_:_:)"),
        ] {
            assert_eq!(demangle(symbol).as_deref(), Some(name));
        }
    }

    #[test]
    fn what_the_compiler_makes_is_named_after_what_it_is_for() {
        for (symbol, name) in [
            ("$s4bank3runyyYaFSiyYaYbcfU0_TATu", "bank.run(), closure #2, partial apply, async function pointer"),
            ("$s4main4EchoCAA7ServiceA2aDP4cally5ReplyQzSiYaKFTW", "main.Service.call(_:), witness for Echo"),
            ("$s4bank6LedgerVwxx", "bank.Ledger, destroy witness"),
            ("$sSaySiGSayxGSTsWl", "[Int], witness table accessor"),
            ("$s4main4MainVAAyyYaFZTf4d_n", "main.Main.main(), specialised"),
            ("$s4main2idyxxYalFSi_Tg5", "main.id(_:), specialised for <Int>"),
            ("$sIetH_yts5Error_pIegHrzo_TR10async_MainTf3npf_n", "reabstraction thunk, specialised"),
        ] {
            assert_eq!(demangle(symbol).as_deref(), Some(name));
        }
    }

    #[test]
    fn types_have_their_sugar() {
        for (symbol, name) in [
            ("$sSaySSGD", "[String]"),
            ("$sSiSgD", "Int?"),
            ("$sSDySSSaySiGGD", "[String: [Int]]"),
            ("$sSi4left_SdtD", "(left: Int, Double)"),
            ("$sSSSiYaKcSgD", "((Int) async throws -> String)?"),
            ("$ss5Error_pD", "any Error"),
            ("$s4main5OuterV5InnerVySi_SSGD", "Outer<Int>.Inner<String>"),
        ] {
            assert_eq!(demangle(symbol).as_deref(), Some(name));
        }
    }

    #[test]
    fn what_is_not_understood_is_left_mangled() {
        let doubling = format!("$sSiSg{}", "A999ASg".repeat(999));
        for symbol in ["main", "$s", "$s99short", "$s4bank0Z0yyF", "$s4caf\u{e9}F", "$sS4000000000i", &doubling] {
            assert_eq!(demangle(symbol), None, "{symbol}");
        }
    }
}
