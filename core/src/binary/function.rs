//! A function's entry, and those of its locals.

use super::die::Die;
use super::location::locations;
use crate::built::{Function, Local, Resume};
use crate::debug::{Entry, TypeView};
use crate::prelude::*;

pub fn symbol<'a>(function: Die<'_, 'a>) -> Option<&'a str> {
    function.text(gimli::DW_AT_linkage_name).or_else(|| function.text(gimli::DW_AT_MIPS_linkage_name))
}

pub fn is_variable(die: Die<'_, '_>) -> bool {
    matches!(die.dwarf_tag(), gimli::DW_TAG_variable | gimli::DW_TAG_formal_parameter)
}

pub fn read<'t, 'a>(die: Die<'t, 'a>) -> Function<'a, Die<'t, 'a>> {
    let mut function = Function {
        symbol: symbol(die),
        qualified_name: None,
        place: die.place(),
        locals: Vec::new(),
        resumes: Vec::new(),
    };
    let mut scopes = vec![die];
    while let Some(scope) = scopes.pop() {
        for child in scope.children() {
            if child.dwarf_tag() == gimli::DW_TAG_lexical_block {
                scopes.push(child);
            } else if child.dwarf_tag() == gimli::DW_TAG_label {
                let number = child.name().and_then(Resume::number_of);
                function.resumes.extend(number.map(|number| Resume { number, place: child.place() }));
            } else if is_variable(child) {
                function.locals.extend(local(child));
            }
        }
    }
    function
}

fn local<'t, 'a>(die: Die<'t, 'a>) -> Option<Local<'a, Die<'t, 'a>>> {
    Some(Local {
        name: die.name()?,
        ty: die.base().map(TypeView),
        place: die.place(),
        is_parameter: die.dwarf_tag() == gimli::DW_TAG_formal_parameter,
        is_artificial: die.has_flag(gimli::DW_AT_artificial),
        locations: locations(die),
    })
}

/// `svc::Pool<int>::take(const Key &)`
pub fn qualified_name(function: Die<'_, '_>) -> Option<String> {
    let mut parameters = Vec::new();
    for child in function.children().filter(|child| child.dwarf_tag() == gimli::DW_TAG_formal_parameter) {
        if !child.has_flag(gimli::DW_AT_artificial) && child.name() != Some("frame_ptr") {
            parameters.push(TypeView(child.base()?).name());
        }
    }
    let is_lambda = function.name()?.starts_with("operator()") && function.scope()?.name().is_none();
    let closure = if is_lambda { "{lambda}::" } else { "" };
    Some(format!("{}{closure}{}({})", TypeView(function).scopes(), function.name()?, parameters.join(", ")))
}
