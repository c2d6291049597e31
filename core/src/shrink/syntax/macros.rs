//! The names that a file's own macros bring with them.

use super::{Kind, Tokens};
use crate::prelude::*;

struct Definition<'a> {
    name: &'a str,
    /// The words of its replacement that could name a variable, without its parameters.
    words: Vec<&'a str>,
}

pub struct Macros<'a>(Vec<Definition<'a>>);

impl<'a> Macros<'a> {
    pub fn defined_in(file: &Tokens<'a>) -> Self {
        let mut definitions = Vec::new();
        for directive in file.all().filter(|&token| file.is(token, Kind::Directive)) {
            let Some(rest) = file.text(directive)[1..].trim_start().strip_prefix("define") else { continue };
            // A `#` would hide the rest of the line from the lexer.
            let head = Tokens::new(rest.split('#').next().unwrap_or(""));
            let has_parameters = head.text(1) == "(" && head.bytes(&(0..1)).end == head.bytes(&(1..2)).start;
            let own = 0..if has_parameters { head.skip(1) } else { 1 };
            let mut words = Vec::new();
            for piece in rest.split('#').map(Tokens::new) {
                for token in piece.all().filter(|&token| piece.is(token, Kind::Word)) {
                    let word = piece.text(token);
                    if piece.names(token, word) && !head.has_any(own.clone(), &[word]) {
                        words.push(word);
                    }
                }
            }
            definitions.push(Definition { name: head.text(0), words });
        }
        Self(definitions)
    }

    /// Those that name a variable, themselves or through one another.
    pub fn naming(&self, variable: &str) -> Vec<String> {
        let mut found = vec![variable.to_owned()];
        let mut next = 0;
        while next < found.len() {
            for Definition { name, words } in &self.0 {
                if words.contains(&found[next].as_str()) && !found.iter().any(|known| known == name) {
                    found.push((*name).to_owned());
                }
            }
            next += 1;
        }
        found.split_off(1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_parameter_or_a_member_is_not_the_variable() {
        let tokens = Tokens::new("#define A(x) f(#x, tag)\n#define B A(1)\n#define C(tag) tag\n#define D it.tag\n");
        assert_eq!(Macros::defined_in(&tokens).naming("tag"), ["A", "B"]);
    }
}
