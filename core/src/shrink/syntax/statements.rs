//! The statements of one function body.

use core::ops::Range;

use super::{Kind, Tokens};
use crate::prelude::*;

/// A body that nests deeper is not edited.
const MAX_DEPTH: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// A declaration, an expression or a jump, with its `;`.
    Simple,
    Block,
    /// A macro that is followed by a block counts as one.
    Loop,
    Switch,
    /// An `if` or a `try`.
    Branch,
    /// Only the label, without the statement after it.
    Label,
    Directive,
}

#[derive(Debug)]
pub struct Statement {
    pub form: Form,
    pub tokens: Range<usize>,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
}

/// Statements are known by their numbers, which follow the source. The body is number 0.
pub struct Tree(Vec<Statement>);

impl core::ops::Index<usize> for Tree {
    type Output = Statement;

    fn index(&self, statement: usize) -> &Statement {
        &self.0[statement]
    }
}

impl Tree {
    /// `start` is the body's `{`, or its `try`.
    pub fn parse(tokens: &Tokens<'_>, start: usize) -> Option<Self> {
        if !matches!(tokens.text(start), "{" | "try") {
            return None;
        }
        let mut parser = Parser { tokens, statements: Vec::new() };
        parser.statement(start, None, 0)?;
        Some(Self(parser.statements))
    }

    pub fn innermost(&self, token: usize) -> Option<usize> {
        self.0.iter().rposition(|statement| statement.tokens.contains(&token))
    }

    /// The statement itself, and then each one around it.
    pub fn outwards(&self, statement: usize) -> impl Iterator<Item = usize> {
        core::iter::successors(Some(statement), |&inner| self[inner].parent)
    }

    /// The block that it is directly in.
    pub fn block_of(&self, statement: usize) -> Option<usize> {
        self[statement].parent.filter(|&parent| self[parent].form == Form::Block)
    }

    /// The statement itself, and those after it in its block.
    pub fn onwards(&self, statement: usize) -> Vec<usize> {
        match self.block_of(statement) {
            Some(block) => self[block].children.iter().copied().filter(|&other| other >= statement).collect(),
            None => vec![statement],
        }
    }

    /// Where the variables that the statement declares go out of scope.
    pub fn scope_end(&self, statement: usize) -> usize {
        self[self.block_of(statement).unwrap_or(statement)].tokens.end
    }

    pub fn is_in_loop(&self, statement: usize) -> bool {
        self.outwards(statement).skip(1).any(|outer| self[outer].form == Form::Loop)
    }

    pub fn within(&self, range: &Range<usize>) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(|&statement| range.contains(&self[statement].tokens.start))
    }

    /// A jump out of the range, or a label by which one may come in.
    pub fn jump_across(&self, tokens: &Tokens<'_>, range: &Range<usize>) -> Option<usize> {
        for statement in self.within(range) {
            let start = self[statement].tokens.start;
            let is_inside = |forms: &[Form]| {
                let mut around = self.outwards(statement).filter(|&outer| range.contains(&self[outer].tokens.start));
                around.any(|outer| forms.contains(&self[outer].form))
            };
            let crosses = match tokens.text(start) {
                "break" => !is_inside(&[Form::Loop, Form::Switch]),
                "continue" => !is_inside(&[Form::Loop]),
                "case" | "default" => !is_inside(&[Form::Switch]),
                "goto" | "co_return" => true,
                _ => self[statement].form == Form::Label,
            };
            if crosses {
                return Some(start);
            }
        }
        None
    }
}

struct Parser<'a> {
    tokens: &'a Tokens<'a>,
    statements: Vec<Statement>,
}

impl Parser<'_> {
    /// Gives the token after the statement.
    fn statement(&mut self, start: usize, parent: Option<usize>, depth: usize) -> Option<usize> {
        if depth > MAX_DEPTH {
            return None;
        }
        let own = self.statements.len();
        self.statements.push(Statement { form: Form::Simple, tokens: start..start, parent, children: Vec::new() });
        if let Some(parent) = parent {
            self.statements[parent].children.push(own);
        }
        let (form, end) = self.contents(start, own, depth + 1)?;
        self.statements[own].form = form;
        self.statements[own].tokens.end = end;
        Some(end)
    }

    fn contents(&mut self, start: usize, own: usize, depth: usize) -> Option<(Form, usize)> {
        let tokens = self.tokens;
        let mut inner = |at: usize| self.statement(at, Some(own), depth);
        let mut first = start;
        while tokens.text(first) == "[" && tokens.text(first + 1) == "[" {
            first = tokens.skip(first);
        }
        // Past `constexpr` or `co_await`, and then the parentheses.
        let after_head = |keyword: usize| tokens.skip(keyword + 1 + usize::from(tokens.is(keyword + 1, Kind::Word)));
        Some(match tokens.text(first) {
            "{" => {
                let closing = tokens.partner(first)?;
                let mut next = first + 1;
                while next < closing {
                    next = inner(next)?;
                }
                if next > closing {
                    return None;
                }
                (Form::Block, closing + 1)
            }
            "if" => {
                let end = inner(after_head(first))?;
                (Form::Branch, if tokens.text(end) == "else" { inner(end + 1)? } else { end })
            }
            "try" => {
                let mut end = inner(first + 1)?;
                while tokens.text(end) == "catch" {
                    end = inner(after_head(end))?;
                }
                (Form::Branch, end)
            }
            "for" | "while" => (Form::Loop, inner(after_head(first))?),
            "do" => (Form::Loop, after_head(inner(first + 1)?) + 1),
            "switch" => (Form::Switch, inner(after_head(first))?),
            "case" => (Form::Label, end_with(tokens, first, ":")?),
            _ if tokens.is(first, Kind::Directive) => (Form::Directive, first + 1),
            _ if tokens.is(first, Kind::Word) && tokens.text(first + 1) == ":" => (Form::Label, first + 2),
            _ if tokens.is(first, Kind::Word)
                && tokens.text(first + 1) == "("
                && tokens.text(tokens.skip(first + 1)) == "{" =>
            {
                (Form::Loop, inner(tokens.skip(first + 1))?)
            }
            _ => (Form::Simple, end_with(tokens, first, ";")?),
        })
    }
}

/// A macro at the end of a block may bring its own `;`.
fn end_with(tokens: &Tokens<'_>, start: usize, last: &str) -> Option<usize> {
    let found = tokens.outermost(start..tokens.all().end).find(|&token| [last, "}"].contains(&tokens.text(token)))?;
    if tokens.text(found) == last { Some(found + 1) } else { (found > start).then_some(found) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn statements_end_where_the_grammar_ends_them() {
        let wanted = [
            "if constexpr (a) f(); else if (b) [[likely]] { g(); }",
            "do x++; while (x < 3);",
            "auto l = [] { a; b; };",
            "try { a; } catch (...) { b; }",
            "EACH(x) { y; }",
            "out:",
            "switch (x) { case A::b: break; default: ; }",
        ];
        let source = format!("{{ {} }}", wanted.join(" "));
        let tokens = Tokens::new(&source);
        let tree = Tree::parse(&tokens, 0).unwrap();
        let found: Vec<&str> = tree[0].children.iter().map(|&child| tokens.spelling(&tree[child].tokens)).collect();
        assert_eq!(found, wanted);
    }

    #[test]
    fn a_jump_crosses_unless_its_target_is_inside() {
        for (body, crosses) in [
            ("for (;;) { if (a) break; else continue; }", false),
            ("switch (a) { case 1: break; }", false),
            ("switch (a) { case 1: continue; }", true),
            ("if (a) co_return;", true),
        ] {
            let source = format!("{{ {body} }}");
            let tokens = Tokens::new(&source);
            let tree = Tree::parse(&tokens, 0).unwrap();
            assert_eq!(tree.jump_across(&tokens, &tree[1].tokens).is_some(), crosses, "{body}");
        }
    }
}
