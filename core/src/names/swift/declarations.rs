//! Functions, initialisers, properties, subscripts and closures.

use super::standard::look_up;
use super::{Item, Reader, Shape, Type, pop, standard};
use crate::prelude::*;

const ACCESSORS: &str = "ggetter Ggetter ssetter rread yread Mmodify xmodify wwillSet WdidSet iinit bborrow zmutate";
const WITHOUT_PARAMETERS: &str = "D__deallocating_deinit Z__isolated_deallocating_deinit ddeinit E__ivar_destroyer \
    e__ivar_initializer";

impl Reader<'_> {
    pub(super) fn declaration(&mut self, letter: char) -> Option<String> {
        match letter {
            'F' => {
                _ = pop!(self, Item::Signature);
                let ty = self.pop_function_type()?;
                let labels = self.pop_labels(&ty)?;
                let name = self.pop_identifier()?;
                self.inside_context(&(name + &labels))
            }
            'v' => {
                let ty = self.pop_type()?;
                self.pop_labels(&ty)?;
                let name = self.pop_identifier()? + &self.accessor()?;
                self.inside_context(&name)
            }
            'i' => {
                let name = format!("subscript{}{}", self.pop_unnamed()?, self.accessor()?);
                self.inside_context(&name)
            }
            'f' => self.special_function(),
            _ => pop!(self, Item::Entity(name) => name),
        }
    }

    fn inside_context(&mut self, name: &str) -> Option<String> {
        Some(match self.stack.pop()? {
            Item::Identifier(module) if module == standard::MODULE => name.to_owned(),
            Item::Identifier(outer) | Item::Entity(outer) => format!("{outer}.{name}"),
            Item::Type(ty) => format!("{}.{name}", ty.qualified()),
            _ => return None,
        })
    }

    /// In their parentheses.
    fn pop_labels(&mut self, ty: &Type) -> Option<String> {
        let count = if let Shape::Function { parameters } = ty.shape { parameters } else { 0 };
        if pop!(self, Item::EmptyList) {
            return Some(format!("({})", "_:".repeat(count)));
        }
        let mut labels = String::from(")");
        for _ in 0..count {
            let label = if pop!(self, Item::First) { "_".to_owned() } else { self.pop_identifier()? };
            labels = format!("{label}:{labels}");
        }
        Some(format!("({labels}"))
    }

    /// The labels of an initialiser or a subscript.
    fn pop_unnamed(&mut self) -> Option<String> {
        _ = pop!(self, Item::Discriminator);
        let ty = self.pop_type()?;
        self.pop_labels(&ty)
    }

    fn accessor(&mut self) -> Option<String> {
        Some(match self.next()? {
            'p' => String::new(),
            'a' | 'l' => self.next().map(|_| ".address".to_owned())?,
            letter => format!(".{}", look_up(ACCESSORS, letter)?),
        })
    }

    fn special_function(&mut self) -> Option<String> {
        let note = match self.next()? {
            letter @ ('C' | 'c') => {
                let name = format!("{}init{}", if letter == 'C' { "__allocating_" } else { "" }, self.pop_unnamed()?);
                return self.inside_context(&name);
            }
            'U' => self.pop_type().and(self.index()).map(|index| format!("closure #{}", index + 1))?,
            'u' => self.pop_type().and(self.index()).map(|index| format!("implicit closure #{}", index + 1))?,
            'A' => format!("default argument {}", self.index()?),
            'i' | 'P' | 'W' => "initial value".to_owned(),
            letter => return self.inside_context(look_up(WITHOUT_PARAMETERS, letter)?),
        };
        // Top-level code has its module for a context.
        let owner = pop!(self, Item::Entity(owner) | Item::Identifier(owner) => owner)?;
        Some(format!("{owner}, {note}"))
    }
}
