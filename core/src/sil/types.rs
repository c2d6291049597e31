//! SIL types, kept as text in one normal spelling and taken apart a level at a time.
//!
//! Swift's type grammar is large and still growing. Text lets every type pass through, while the few shapes that
//! ownership and lowering ask about are recognised on demand.

use alloc::rc::Rc;
use core::fmt;

use crate::prelude::*;

/// How deep a question about a type may descend into its parts.
pub const MAX_TYPE_DEPTH: usize = 48;
/// Substitution can double a type's length at every level, so longer results count as unknown.
const MAX_SUBSTITUTED_LENGTH: usize = 1 << 14;

/// A type without its `$`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Type(Rc<str>);

impl Type {
    pub fn new(text: &str) -> Self {
        Self(text.trim().into())
    }

    pub fn tuple(elements: &[Self]) -> Self {
        match elements {
            [only] => only.clone(),
            _ => Self::new(&format!("({})", elements.iter().map(Self::text).collect::<Vec<_>>().join(", "))),
        }
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    /// The most brackets that are open at once.
    pub fn nesting(&self) -> usize {
        depths(&self.0).map(|(_, depth)| depth).max().unwrap_or(0)
    }

    pub fn is_address(&self) -> bool {
        self.0.starts_with('*')
    }

    pub fn address(&self) -> Self {
        Self::new(&format!("*{}", self.object()))
    }

    pub fn object(&self) -> Self {
        self.0.strip_prefix('*').map_or_else(|| self.clone(), Self::new)
    }

    /// The elements of a tuple, without their labels. A type in parentheses is a tuple of one.
    pub fn elements(&self) -> Option<Vec<Self>> {
        let (inside, rest) = group(&self.0, '(')?;
        let unlabelled = |element| split(element, ":").last().map(Self::new);
        rest.is_empty().then(|| list(inside).filter_map(unlabelled).collect())
    }

    /// The path and generic arguments of a nominal type: `A<B>.C<D>` is `A.C` with `B` and `D`.
    pub fn nominal(&self) -> Option<(String, Vec<Self>)> {
        if let Some(wrapped) = self.0.strip_suffix(['?', '!'])
            && !self.is_function()
        {
            return Some(("Optional".into(), vec![Self::new(wrapped)]));
        }
        let mut path = Vec::new();
        let mut arguments = Vec::new();
        for component in split(self.0.strip_prefix("Swift.").unwrap_or(&self.0), ".") {
            let (name, rest) = component.split_at(component.find(|c| !is_name_char(c)).unwrap_or(component.len()));
            match group(rest, '<') {
                Some((inside, "")) => arguments.extend(list(inside).map(Self::new)),
                _ if rest.is_empty() && !name.is_empty() => {}
                _ => return None,
            }
            path.push(name);
        }
        Some((path.join("."), arguments))
    }

    /// Spells an outermost `[T]`, `[K: V]` or `T?` as SIL does.
    pub fn without_sugar(&self) -> Self {
        let (name, arguments) = match (group(&self.0, '['), self.0.strip_suffix(['?', '!'])) {
            (Some((inside, "")), _) => {
                let arguments: Vec<&str> = split(inside, ":").collect();
                (if arguments.len() == 1 { "Array" } else { "Dictionary" }, arguments)
            }
            (_, Some(wrapped)) if !self.is_function() => ("Optional", vec![wrapped]),
            _ => return self.clone(),
        };
        Self::new(&format!("{name}<{}>", arguments.join(", ")))
    }

    pub fn is_function(&self) -> bool {
        split(&self.0, "->").nth(1).is_some()
    }

    /// The field types of a box: `{ var T }` or `<U> { var U } <T>`.
    pub fn box_fields(&self) -> Option<Vec<Self>> {
        let (parameters, rest) = group(&self.0, '<').unwrap_or(("", &self.0));
        let (fields, rest) = group(rest, '{')?;
        let arguments: Vec<_> = list(group(rest, '<').map_or("", |(inside, _)| inside)).map(Self::new).collect();
        let parameters = generic_parameters(parameters);
        list(fields).map(|field| Self::new(field.get(4..)?).substitute(&parameters, &arguments)).collect()
    }

    /// Replaces generic parameters by their arguments.
    pub fn substitute(&self, parameters: &[String], arguments: &[Self]) -> Option<Self> {
        if parameters.is_empty() {
            return Some(self.clone());
        }
        let mut text = String::new();
        for chunk in self.0.split_inclusive(|c| !is_name_char(c)) {
            let word = chunk.trim_end_matches(|c| !is_name_char(c));
            let index = if text.ends_with('.') { None } else { parameters.iter().position(|name| name == word) };
            text.push_str(index.and_then(|index| arguments.get(index)).map_or(word, Self::text));
            text.push_str(&chunk[word.len()..]);
            if text.len() > MAX_SUBSTITUTED_LENGTH {
                return None;
            }
        }
        Some(Self::new(&text))
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

fn is_name_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Each byte's offset, with the number of brackets open in front of it.
fn depths(text: &str) -> impl Iterator<Item = (usize, usize)> {
    let bytes = text.as_bytes();
    bytes.iter().enumerate().scan(0usize, move |depth, (at, byte)| {
        let before = *depth;
        match byte {
            b'(' | b'[' | b'{' | b'<' => *depth += 1,
            b'>' if at > 0 && bytes[at - 1] == b'-' => {}
            b')' | b']' | b'}' | b'>' => *depth = depth.saturating_sub(1),
            _ => {}
        }
        Some((at, before))
    })
}

/// Splits at a separator outside all brackets.
pub fn split<'a>(text: &'a str, separator: &'a str) -> impl Iterator<Item = &'a str> {
    let is_cut =
        move |&(at, depth): &(usize, usize)| depth == 0 && text.as_bytes()[at..].starts_with(separator.as_bytes());
    let cuts = depths(text).filter(is_cut).map(|(at, _)| at).chain([text.len()]);
    cuts.scan(0, move |start, at| Some(text.get(core::mem::replace(start, at + separator.len())..at)?.trim()))
}

/// The items of a comma-separated list.
pub fn list(text: &str) -> impl Iterator<Item = &str> {
    split(text, ",").filter(|item| !item.is_empty())
}

/// The inside of the bracket that `text` starts with, and what follows it.
pub fn group(text: &str, open: char) -> Option<(&str, &str)> {
    text.starts_with(open).then_some(())?;
    let end = depths(text).skip(1).find(|&(_, depth)| depth == 0).map_or(text.len(), |(at, _)| at);
    Some((text.get(1..end - 1)?.trim(), text[end..].trim_start()))
}

/// A leading `@name` or `@name(..)` without its `@`, and what follows it.
pub fn attribute(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('@')?;
    let after_name = text.trim_start_matches(is_name_char);
    let rest = group(after_name, '(').map_or(after_name, |(_, rest)| rest);
    Some((text[..text.len() - rest.len()].trim_end(), rest.trim_start()))
}

/// The names that `T, each U : P where ..` declares.
pub fn generic_parameters(clause: &str) -> Vec<String> {
    let declared = split(clause, " where ").next().unwrap_or("");
    list(declared).filter_map(|item| item.split(':').next()?.split_whitespace().last()).map(String::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn takes_types_apart_outside_brackets() {
        let tuple = Type::new("(a: Dictionary<K, V>, (Int) -> Int)");
        assert_eq!(tuple.elements(), Some(vec![Type::new("Dictionary<K, V>"), Type::new("(Int) -> Int")]));
        assert_eq!(Type::new("A<B>.C<D>").nominal(), Some(("A.C".into(), vec![Type::new("B"), Type::new("D")])));
        assert_eq!(Type::new("<τ_0_0> { var τ_0_0 } <Bool>").box_fields(), Some(vec![Type::new("Bool")]));
        assert_eq!(Type::new("[K: [V]]").without_sugar().text(), "Dictionary<K, [V]>");
        assert_eq!(Type::new("(Int) -> Int").elements(), None);
    }

    #[test]
    fn substitutes_whole_names_only() {
        let substituted = Type::new("(T, Tree<T>, A.T)").substitute(&["T".into()], &[Type::new("Int")]);
        assert_eq!(substituted, Some(Type::new("(Int, Tree<Int>, A.T)")));
    }
}
