//! Types, with their sugar and without their modules.

use super::{Item, Reader, Shape, Type, pop, standard};
use crate::prelude::*;

fn joined(types: &[Type], separator: &str) -> String {
    types.iter().map(Type::text).collect::<Vec<_>>().join(separator)
}

impl Type {
    pub(super) fn optional(&self) -> Self {
        let text = self.text();
        let is_open =
            matches!(self.shape, Shape::Function { .. }) || text.starts_with("any ") || text.starts_with("some ");
        Self::new(if is_open { format!("({text})?") } else { text + "?" })
    }
}

impl Reader<'_> {
    pub(super) fn ty(&mut self, letter: char) -> Option<Type> {
        let text = match letter {
            'C' | 'V' | 'O' | 'P' | 'a' => {
                let nominal = self.pop_nominal()?;
                return Some(self.remember(nominal));
            }
            'E' => {
                _ = pop!(self, Item::Signature);
                self.pop_identifier()?;
                return self.pop_type();
            }
            'G' => return self.bound_generic(),
            'c' => return self.pop_function_type(),
            't' => return self.pop_tuple(),
            'X' => return self.special_type(),
            'Q' => return self.dependent_type(),
            'D' => return self.pop_type(),
            'u' => return pop!(self, Item::Signature).then(|| self.pop_type())?,
            'B' => self.builtin()?,
            'I' => self.lowered_function_type()?,
            'p' => self.pop_existential(None)?,
            'm' => self.pop_type()?.text() + ".Type",
            'z' => format!("inout {}", self.pop_type()?.text()),
            'h' | 'n' => self.pop_type()?.text(),
            'x' => "A".to_owned(),
            'q' => self.generic_parameter()?,
            '$' => format!("{}{}", if self.eat('n') { "-" } else { "" }, self.index()?),
            _ => return None,
        };
        Some(Type::new(text))
    }

    /// A name and its context.
    fn pop_nominal(&mut self) -> Option<Type> {
        let name = self.pop_identifier()?;
        let mut ty = match self.stack.pop()? {
            Item::Identifier(module) => {
                Type { module: Some(module).filter(|it| it != standard::MODULE), ..Type::default() }
            }
            Item::Type(outer) => outer,
            Item::Entity(function) => Type { module: Some(function), ..Type::default() },
            _ => return None,
        };
        ty.path.push(name);
        Some(ty)
    }

    pub(super) fn pop_protocol(&mut self) -> Option<Type> {
        self.pop_type().or_else(|| self.pop_nominal())
    }

    fn pop_existential(&mut self, class: Option<Type>) -> Option<String> {
        let mut members = self.pop_list(Self::pop_protocol)?;
        members.extend(class);
        Some(if members.is_empty() { "Any".to_owned() } else { format!("any {}", joined(&members, " & ")) })
    }

    /// A list for each enclosing type, innermost first.
    pub(super) fn pop_generic_arguments(&mut self) -> Option<Vec<Vec<Type>>> {
        while pop!(self, Item::Conformance) {}
        let mut levels = Vec::new();
        loop {
            let mut arguments = Vec::new();
            while let Some(argument) = self.pop_type() {
                arguments.push(argument);
            }
            arguments.reverse();
            levels.push(arguments);
            if !pop!(self, Item::First) {
                return pop!(self, Item::EmptyList).then_some(levels);
            }
        }
    }

    fn bound_generic(&mut self) -> Option<Type> {
        let levels = self.pop_generic_arguments()?;
        let mut ty = self.pop_type()?;
        match (ty.qualified().as_str(), &levels[0][..]) {
            ("Optional", [wrapped]) => ty = wrapped.optional(),
            ("Array", [element]) => ty = Type::new(format!("[{}]", element.text())),
            ("Dictionary", [key, value]) => ty = Type::new(format!("[{}: {}]", key.text(), value.text())),
            _ => {
                for (part, arguments) in ty.path.iter_mut().rev().zip(&levels).filter(|(_, all)| !all.is_empty()) {
                    *part += &format!("<{}>", joined(arguments, ", "));
                }
            }
        }
        Some(self.remember(ty))
    }

    fn pop_tuple(&mut self) -> Option<Type> {
        let elements = self.pop_list(|reader| {
            let dots = if pop!(reader, Item::Variadic) { "..." } else { "" };
            let label = reader.pop_identifier().map(|label| label + ": ").unwrap_or_default();
            Some(format!("{label}{}{dots}", reader.pop_type()?.text()))
        })?;
        Some(Type {
            shape: Shape::Tuple { elements: elements.len() },
            ..Type::new(format!("({})", elements.join(", ")))
        })
    }

    pub(super) fn pop_function_type(&mut self) -> Option<Type> {
        let mut effects = String::new();
        while let Some(effect) = pop!(self, Item::Effect(effect) => effect) {
            effects.insert_str(0, &effect);
        }
        let given = if pop!(self, Item::EmptyList) { None } else { Some(self.pop_type()?) };
        let result = if pop!(self, Item::EmptyList) { "Void".to_owned() } else { self.pop_type()?.text() };
        let (list, parameters) = match given {
            None => ("()".to_owned(), 0),
            Some(tuple @ Type { shape: Shape::Tuple { elements }, .. }) => (tuple.text(), elements),
            Some(only) => (format!("({})", only.text()), 1),
        };
        Some(Type { shape: Shape::Function { parameters }, ..Type::new(format!("{list}{effects} -> {result}")) })
    }

    /// `Y`: something about a function type, or about one of its parameters.
    pub(super) fn annotation(&mut self) -> Option<Item> {
        let effect = match self.next()? {
            'a' => " async".to_owned(),
            'K' => format!(" throws({})", self.pop_type()?.text()),
            'c' => self.pop_type().map(|_| String::new())?,
            'j' => self.next().map(|_| String::new())?,
            'A' | 'b' | 'C' | 'T' => String::new(),
            'i' | 'k' | 't' | 'u' | 'g' => return self.pop_type().map(|ty| Item::Type(Type::new(ty.text()))),
            _ => return None,
        };
        Some(Item::Effect(effect))
    }

    /// `X`
    fn special_type(&mut self) -> Option<Type> {
        let text = match self.next()? {
            'E' | 'A' | 'f' | 'K' | 'U' | 'L' | 'B' | 'C' => return self.pop_function_type(),
            'o' | 'u' | 'w' | 'D' => return self.pop_type(),
            'p' => self.pop_type()?.text() + ".Type",
            'M' | 'm' => self.next().and(self.pop_type())?.text() + ".Type",
            'l' => self.pop_existential(Some(Type::new("AnyObject".to_owned())))?.replace("any AnyObject", "AnyObject"),
            'c' => {
                let class = self.pop_type()?;
                self.pop_existential(Some(class))?
            }
            'P' => {
                self.pop_list(|reader| pop!(reader, Item::Requirement).then_some(()))?;
                self.pop_type()?.text() + "<…>"
            }
            kind @ ('x' | 'X') => {
                if kind == 'X' {
                    pop!(self, Item::Signature).then(|| self.pop_list(Self::pop_type))??;
                }
                format!("box of {}", joined(&self.pop_list(Self::pop_type)?, ", ").replace("inout ", ""))
            }
            'S' => match (self.next()?, self.pop_type()?) {
                ('q', wrapped) => return Some(wrapped.optional()),
                ('p', inside) => return Some(inside),
                ('a', element) => format!("[{}]", element.text()),
                ('D', value) => format!("[{}: {}]", self.pop_type()?.text(), value.text()),
                _ => return None,
            },
            _ => return None,
        };
        Some(Type::new(text))
    }

    /// `I`, as SIL has it: a small letter for the convention of each type that it takes from the stack.
    fn lowered_function_type(&mut self) -> Option<String> {
        if self.eat('s') {
            self.pop_generic_arguments()?;
            pop!(self, Item::Signature).then_some(())?;
        }
        if self.eat('I') {
            self.pop_generic_arguments()?;
        }
        _ = pop!(self, Item::Signature);
        let (letters, rest) = self.rest.split_once('_')?;
        self.rest = rest;
        let (_, conventions) = letters.split_once(['y', 'g', 'x', 't'])?;
        for _ in conventions.chars().filter(|letter| letter.is_ascii_lowercase() && !"hwz".contains(*letter)) {
            self.pop_type()?;
        }
        Some("function".to_owned())
    }
}
