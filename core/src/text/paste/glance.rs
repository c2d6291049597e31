//! A glance at a function as LLVM prints it, for when it is not worth parsing.

use crate::prelude::*;
use crate::text::lexer::{Lexer, Token};

/// The name in `@x` or `@"x"`.
pub fn bare_name(token: &str) -> &str {
    token[1..].trim_matches('"')
}

/// Whether a function makes a frame of its own that has no continuations yet.
pub fn is_unsplit_coroutine(function: &str) -> bool {
    // Under Swift's ABIs a ramp keeps its `coro.id` and `coro.begin`.
    let is_cut = !function.contains("@llvm.coro.suspend") && !function.contains("@llvm.coro.end");
    if is_cut && function.contains("@llvm.coro.id.") {
        return false;
    }
    let mut unsplit_ids = Vec::new();
    for line in function.lines().filter(|line| line.contains("@llvm.coro.")) {
        if line.contains("call token ") && line.contains("@llvm.coro.id") && !line.contains(".resumers") {
            unsplit_ids.extend(line.split_whitespace().next());
        } else if let Some((_, operands)) = line.split_once("@llvm.coro.begin(token ")
            && operands.split(',').next().is_some_and(|id| unsplit_ids.contains(&id))
        {
            return true;
        }
    }
    false
}

#[derive(Clone, Default)]
struct Parameter<'a> {
    name: &'a str,
    is_uncaptured: bool,
}

pub fn function_symbol(function: &str) -> Option<&str> {
    let mut lexer = Lexer::new(function);
    lexer.find(|token| *token == Token::Global)?;
    Some(bare_name(lexer.slice()))
}

pub fn parameter_names(function: &str) -> Vec<&str> {
    parameters(function).into_iter().map(|parameter| parameter.name).collect()
}

/// The indices of the pointers of which it keeps no copy.
pub fn uncaptured_parameters(function: &str) -> Vec<usize> {
    let mut indices = Vec::new();
    for (index, parameter) in parameters(function).iter().enumerate() {
        if parameter.is_uncaptured {
            indices.push(index);
        }
    }
    indices
}

fn parameters(function: &str) -> Vec<Parameter<'_>> {
    let mut lexer = Lexer::new(function);
    lexer.find(|token| *token == Token::Global);
    let mut parameters = Vec::new();
    let mut current = Parameter::default();
    let mut depth = 0u32;
    while let Some(token) = lexer.next() {
        match token {
            Token::OpenParen | Token::OpenBrace | Token::OpenBracket | Token::Less => depth += 1,
            Token::CloseParen if depth == 1 => break,
            Token::Invalid => break,
            Token::CloseParen | Token::CloseBrace | Token::CloseBracket | Token::Greater => {
                depth = depth.saturating_sub(1);
            }
            Token::Comma if depth == 1 => parameters.push(core::mem::take(&mut current)),
            Token::Local if depth == 1 => current.name = lexer.slice(),
            Token::Word if lexer.slice() == "nocapture" => current.is_uncaptured = true,
            Token::Word if lexer.slice() == "captures" => {
                current.is_uncaptured = lexer.remainder().starts_with("(none)")
            }
            _ => {}
        }
    }
    parameters.push(current);
    parameters
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commas_inside_types_and_attributes_do_not_count() {
        let header = "define void @\"f$_0\"({ i8, i8 } %a, ptr captures(address, read_provenance) %b, \
                      ptr sret(%T) captures(none) %c, ptr nocapture %d) #0 {";
        assert_eq!(function_symbol(header), Some("f$_0"));
        assert_eq!(parameter_names(header), ["%a", "%b", "%c", "%d"]);
        assert_eq!(uncaptured_parameters(header), [2, 3]);
    }
}
