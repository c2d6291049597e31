//! Generic parameters and their members. Requirements and conformances are read only to be passed over.

use super::{Item, Reader, Type, pop};
use crate::prelude::*;

/// What a requirement, or a member type, is about.
#[derive(Clone, Copy)]
enum Subject {
    Parameter,
    Member,
    NestedMember,
    Popped,
}

impl Reader<'_> {
    /// The mangling has only its position, so it is called `A`, `B` and so on, with its depth if that is not 0.
    pub(super) fn generic_parameter(&mut self) -> Option<String> {
        if self.eat('s') {
            return Some("Self".to_owned());
        }
        let (depth, index) = if self.eat('z') {
            (0, 0)
        } else if self.eat('d') {
            (self.index()? + 1, self.index()?)
        } else {
            (0, self.index()? + 1)
        };
        let letter = char::from(b'A' + (index % 26) as u8);
        Some(if depth == 0 { letter.to_string() } else { format!("{letter}{depth}") })
    }

    /// With no `base`, that is on the stack too.
    fn member(&mut self, base: Option<String>, is_nested: bool) -> Option<Type> {
        let pop_name = |reader: &mut Self| {
            reader.pop_type();
            reader.pop_identifier()
        };
        let names = if is_nested { self.pop_list(pop_name)? } else { vec![pop_name(self)?] };
        let base = base.or_else(|| Some(self.pop_type()?.text()))?;
        Some(self.remember(Type::new(format!("{base}.{}", names.join(".")))))
    }

    /// `Q`
    pub(super) fn dependent_type(&mut self) -> Option<Type> {
        let opaque = || Type::new("some type".to_owned());
        let letter = self.next()?;
        let is_nested = letter.is_ascii_uppercase();
        match letter {
            'x' | 'X' | 'a' => self.member(None, is_nested),
            'z' | 'Z' => self.member(Some("A".to_owned()), is_nested),
            'y' | 'Y' => {
                let base = self.generic_parameter()?;
                self.member(Some(base), is_nested)
            }
            'r' => Some(opaque()),
            'R' => self.index().map(|_| opaque()),
            'O' => self.stack.pop().map(|_| opaque()),
            'o' => {
                self.index()?;
                self.pop_generic_arguments()?;
                self.pop_type()?;
                Some(self.remember(opaque()))
            }
            'p' => self.pop_type().and(self.pop_type()).map(|pattern| Type::new(format!("repeat {}", pattern.text()))),
            'e' => self.index().and(self.pop_type()),
            'P' => self.pop_list(|reader| Some(reader.pop_type()?.text())).map(|all| Type::new(all.join(", "))),
            _ => None,
        }
    }

    pub(super) fn generics(&mut self, letter: char) -> Option<Item> {
        match letter {
            'R' => self.requirement().map(|()| Item::Requirement),
            'H' => self.conformance_path().map(|()| Item::Conformance),
            'g' => self.index().and(self.stack.pop()),
            _ => {
                while letter == 'r' && !self.eat('l') {
                    if !self.eat('z') {
                        self.index()?;
                    }
                }
                while pop!(self, Item::Requirement) {}
                Some(Item::Signature)
            }
        }
    }

    fn requirement(&mut self) -> Option<()> {
        let kind = self.rest.chars().next().filter(|letter| "bBcChiIjJlLmMpPQsStTvV".contains(*letter));
        if kind.is_some() {
            self.next();
        }
        let kind = kind.unwrap_or(' ');
        if "iIjJ".contains(kind) {
            self.index()?;
        }
        let subject = match kind {
            'c' | 't' | 'm' | 'p' | 'j' => Subject::Member,
            'C' | 'T' | 'M' | 'P' | 'J' => Subject::NestedMember,
            'B' | 'S' | 'L' | 'Q' | 'I' => Subject::Popped,
            _ => Subject::Parameter,
        };
        match subject {
            Subject::Popped => _ = self.pop_type()?,
            Subject::Parameter => _ = self.generic_parameter()?,
            Subject::Member | Subject::NestedMember => {
                let base = self.generic_parameter()?;
                self.member(Some(base), matches!(subject, Subject::NestedMember))?;
            }
        }
        match kind {
            'i' | 'I' | 'j' | 'J' | 'v' => {}
            ' ' | 'p' | 'P' | 'Q' => _ = self.pop_protocol()?,
            'l' | 'L' | 'm' | 'M' => match self.next()? {
                'E' | 'M' => _ = self.index().and(self.index())?,
                'e' | 'm' | 'S' => _ = self.index()?,
                _ => {}
            },
            _ => _ = self.pop_type()?,
        }
        Some(())
    }

    fn conformance_path(&mut self) -> Option<()> {
        let pop_conformance = |reader: &mut Self| pop!(reader, Item::Conformance).then_some(());
        match self.next()? {
            'P' | 'p' => self.pop_protocol().map(drop),
            'C' => {
                self.pop_list(pop_conformance)?;
                if pop_conformance(self).is_none() {
                    self.pop_identifier().and(self.pop_protocol())?;
                }
                self.pop_type().map(drop)
            }
            'D' => self.index().and(self.pop_protocol()).and(self.pop_type()).map(drop),
            'I' => self.index().and(self.pop_protocol()).and(pop_conformance(self)),
            'A' => self.index().and(self.pop_protocol()).and(self.pop_type()).and(pop_conformance(self)),
            'O' => self.pop_type().and(pop_conformance(self)),
            'X' => self.pop_list(pop_conformance).map(drop),
            _ => None,
        }
    }
}
