//! What the compiler makes from a declaration or for a type: thunks, witnesses, specialisations and metadata.

use super::{Item, Reader, pop};
use crate::prelude::*;

impl Reader<'_> {
    pub(super) fn wrapper(&mut self, letter: char) -> Option<String> {
        if letter == 'N' {
            return self.for_type("metadata");
        }
        let note = match (letter, self.next()?) {
            ('M', 'a') => return self.for_type("metadata accessor"),
            ('M', 'n') => return self.for_type("type descriptor"),
            ('M', 'i' | 'r' | 'U') => return self.for_type("metadata initialiser"),
            ('W', 'l' | 'T' | 'b') => return self.for_conformance("witness table accessor"),
            ('w', first) => return self.next().and_then(|second| self.for_type(value_witness([first, second])?)),
            ('W', 'O') => return self.outlined(),
            ('T', 'R' | 'r') => {
                _ = pop!(self, Item::Signature);
                return self.pop_type().and(self.pop_type()).map(|_| "reabstraction thunk".to_owned());
            }
            ('T', 'W') => {
                let requirement = pop!(self, Item::Entity(name) => name)?;
                return Some(format!("{requirement}, witness for {}", self.pop_conforming_type()?));
            }
            ('T', 'V') => pop!(self, Item::Entity(_)).then(|| "vtable thunk".to_owned())?,
            ('T', 'Q') => format!("await resume {}", self.index()?.checked_sub(1)?),
            ('T', 'Y') => format!("suspend resume {}", self.index()?.checked_sub(1)?),
            ('T', 'g' | 'G' | 's' | 'i' | 'B') => self.generic_specialisation()?,
            ('T', 't') => {
                // The arguments that it drops.
                self.rest = self.rest.trim_start_matches(|c: char| c == 't' || c.is_ascii_digit());
                self.next().and(self.generic_specialisation())?
            }
            ('T', 'f') => self.signature_specialisation()?,
            ('T', 'w') => self.next().map(|_| "thunk".to_owned())?,
            ('T', letter) => thunk(letter)?.to_owned(),
            _ => return None,
        };
        Some(format!("{}, {note}", pop!(self, Item::Entity(name) => name)?))
    }

    fn for_type(&mut self, note: &str) -> Option<String> {
        Some(format!("{}, {note}", self.pop_type()?.qualified()))
    }

    /// The conforming type comes first, and what follows it adds nothing for a reader.
    fn for_conformance(&mut self, note: &str) -> Option<String> {
        self.stack.truncate(1);
        self.for_type(note)
    }

    fn outlined(&mut self) -> Option<String> {
        let note = match self.next()? {
            'y' | 'r' | 'c' | 'C' | 'f' | 'F' => "outlined copy",
            'b' | 'B' | 'd' | 'D' => "outlined move",
            'e' | 's' | 'h' | 'H' => "outlined destroy",
            _ => return None,
        };
        _ = pop!(self, Item::Signature);
        self.for_type(note)
    }

    fn pop_conforming_type(&mut self) -> Option<String> {
        _ = pop!(self, Item::Signature);
        self.pop_identifier()?;
        self.pop_protocol()?;
        Some(self.pop_type()?.text())
    }

    fn skip_pass_number(&mut self) -> Option<()> {
        self.rest = self.rest.trim_start_matches(['m', 'q', 'a']);
        self.next()?.is_ascii_digit().then_some(())
    }

    fn generic_specialisation(&mut self) -> Option<String> {
        self.skip_pass_number()?;
        let arguments = self.pop_list(|reader| Some(reader.pop_type()?.text()))?;
        Some(format!("specialised for <{}>", arguments.join(", ")))
    }

    /// A letter or a few for each parameter, `_`, and those for the result. What they name lies on the stack.
    fn signature_specialisation(&mut self) -> Option<String> {
        self.skip_pass_number()?;
        self.rest = self.rest.split_once('_')?.1;
        self.next()?;
        self.rest = self.rest.trim_start_matches(['D', 'G', 'O', 'X']);
        while pop!(self, Item::Type(_) | Item::Identifier(_)) {}
        Some("specialised".to_owned())
    }
}

fn value_witness(letters: [char; 2]) -> Option<&'static str> {
    Some(match letters {
        ['C', 'P'] | ['c', 'p' | 'a'] => "copy witness",
        ['t', 'k' | 'a'] => "move witness",
        ['x', 'x'] => "destroy witness",
        ['e' | 's', 't'] | ['u', 'g' | 'i' | 'p'] => "enum tag witness",
        _ => return None,
    })
}

fn thunk(letter: char) -> Option<&'static str> {
    Some(match letter {
        'u' => "async function pointer",
        'A' | 'a' => "partial apply",
        'j' => "dispatch thunk",
        'q' => "method descriptor",
        'm' => "merged",
        'E' => "distributed thunk",
        'F' => "distributed accessor",
        'c' | 'O' | 'o' | 'D' | 'd' => "thunk",
        _ => return None,
    })
}
