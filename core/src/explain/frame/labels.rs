//! Names for coroutines, fields, suspends and lines, in the source's words.

use super::Subject;
use super::origin::{Origin, Purpose, Saved};
use super::swift::string_word;
use super::types::member_at;
use crate::debug::{Variable, display_name};
use crate::ir::GlobalId;
use crate::names::{demangle, lambda_owner, shortened, without_parameters, without_template_arguments};
use crate::prelude::*;
use crate::report::{SourcePlace, SuspendKind};

const LONGEST_TITLE: usize = 72;
const LONGEST_TYPE: usize = 40;

pub fn title(display_name: &str, source: Option<&SourcePlace>) -> String {
    let (Some(owner), Some(source)) = (lambda_owner(display_name), source) else {
        return shortened(display_name, LONGEST_TITLE);
    };
    let lambda = format!("lambda at {}:{}", source.file_name(), source.line);
    match owner {
        "" => lambda,
        _ => format!("{lambda} in {}", shortened(owner, LONGEST_TYPE)),
    }
}

impl Subject<'_> {
    pub(super) fn label(&self, origin: &Origin<'_>, ty: Option<&str>, bytes: u64) -> String {
        match origin {
            Origin::ResumePointer => "resume function".to_owned(),
            Origin::DestroyPointer => "destroy function".to_owned(),
            Origin::Index => "suspend index".to_owned(),
            Origin::Promise => "promise".to_owned(),
            Origin::Variable { variable, part: None } => variable_name(*variable).to_owned(),
            Origin::Variable { variable, part: Some(offset) } => {
                match variable.ty().and_then(|ty| member_at(ty, *offset, bytes)) {
                    Some((path, _)) => format!("{}{path}", variable_name(*variable)),
                    None if variable.ty().is_some_and(|ty| self.is_swift() && ty.name() == "String") => {
                        format!("{} of {}", string_word(*offset), variable_name(*variable))
                    }
                    None => format!("part of {}", variable_name(*variable)),
                }
            }
            Origin::Bindings(variables) => {
                let names: Vec<&str> = variables.iter().map(|&variable| variable_name(variable)).collect();
                format!("[{}]", names.join(", "))
            }
            Origin::NamedParameter("") => "unnamed parameter".to_owned(),
            Origin::NamedParameter(name) | Origin::NamedLocal(name) => (*name).to_owned(),
            Origin::InlinedLocal { name, function: Some(function) } => {
                format!("{name}, a local of the inlined {}()", without_template_arguments(function))
            }
            Origin::InlinedLocal { name, function: None } => format!("{name}, a local of a function inlined here"),
            Origin::Temporary(purpose) => self.temporary_label(purpose, ty),
            Origin::Awaiter(suspend) => format!("awaiter of {}", self.pause_words(*suspend as u32)),
            Origin::AwaitedFrame(callee) => format!("frame of {}", self.coroutine_words(callee)),
            Origin::Saved(saved) => self.saved_label(saved, bytes),
            Origin::Swift(part) => self.swift_label(part),
        }
    }

    fn temporary_label(&self, purpose: &Purpose<'_>, ty: Option<&str>) -> String {
        let temporary = ty.map_or("temporary".to_owned(), |ty| format!("temporary {}", shortened(ty, LONGEST_TYPE)));
        let purpose = match purpose {
            Purpose::BoundTo(variable) if variable.is_artificial() => "the range of a for loop".to_owned(),
            Purpose::BoundTo(variable) => format!("bound to {}", variable_name(*variable)),
            Purpose::Argument { callee: Some(callee), .. } => format!("argument of {}", self.function_words(*callee)),
            Purpose::Argument { callee: None, .. } => "passed by value".to_owned(),
            Purpose::ResultOf(callee) => format!("result of {}", self.function_words(*callee)),
            Purpose::ReturnObject => "result of get_return_object()".to_owned(),
            Purpose::Unknown => return temporary,
        };
        format!("{temporary}, {purpose}")
    }

    fn saved_label(&self, saved: &Saved<'_>, bytes: u64) -> String {
        match saved {
            Saved::CopyOf(variable, offset) if variable.ty().is_some_and(|ty| ty.name() == "String") => {
                format!("{} of {}", string_word(*offset), variable_name(*variable))
            }
            Saved::CopyOf(variable, _) if variable.ty().and_then(|ty| ty.bytes()).is_some_and(|own| own > bytes) => {
                format!("part of the value of {}", variable_name(*variable))
            }
            Saved::CopyOf(variable, _) => format!("value of {}", variable_name(*variable)),
            Saved::ValueOf(variable) => format!("value read from {}", variable_name(*variable)),
            Saved::AddressOf(variable) => format!("address of {}", variable_name(*variable)),
            Saved::ResultOf(callee) => format!("result of {}", self.function_words(*callee)),
            Saved::AwaitedResult(suspend) => format!("result of {}", self.pause_words(*suspend as u32)),
            Saved::Handle(callee) => format!("handle of {}", self.coroutine_words(callee)),
            Saved::ReturnAddress => "address of the object that the call returns".to_owned(),
            Saved::Exception => "exception in flight".to_owned(),
            Saved::CleanUpState => "note of which destructors to run".to_owned(),
            Saved::Loaded => "value read from memory".to_owned(),
            Saved::Computed => "intermediate result".to_owned(),
        }
    }

    /// `send()`
    pub(super) fn function_words(&self, function: GlobalId) -> String {
        let name = display_name(self.module, function);
        // Swift's names have labels but no types, and so are short already.
        if self.is_swift() { shortened(&name, LONGEST_TITLE) } else { call_words(&name) }
    }

    fn coroutine_words(&self, symbol: &str) -> String {
        call_words(&self.coroutine_name(symbol))
    }

    /// The optimiser may have deleted the function.
    pub(super) fn coroutine_name(&self, symbol: &str) -> String {
        match self.module.find_global(symbol) {
            Some(function) => display_name(self.module, function),
            None => demangle(symbol).unwrap_or_else(|| symbol.to_owned()),
        }
    }

    /// "the co_await on line 9"
    pub(super) fn pause_words(&self, suspend: u32) -> String {
        let pause = &self.pauses[suspend as usize];
        let keyword = match pause.kind {
            SuspendKind::Initial => return "the initial suspend".to_owned(),
            SuspendKind::Final => return "the final suspend".to_owned(),
            SuspendKind::Await if self.split.shape.is_switch() => "co_await",
            SuspendKind::Yield if self.split.shape.is_switch() => "co_yield",
            SuspendKind::Await => "await",
            SuspendKind::Yield => "yield",
            SuspendKind::Hop => "executor hop",
            SuspendKind::Other => "suspend",
        };
        match &pause.source {
            Some(place) => format!("the {keyword} on {}", self.line_words(place)),
            None => format!("suspend {suspend}"),
        }
    }

    /// "line 9", unless it is in another file than the coroutine.
    pub(super) fn line_words(&self, place: &SourcePlace) -> String {
        match &self.source {
            Some(own) if own.file == place.file => format!("line {}", place.line),
            _ => format!("{}:{}", place.file_name(), place.line),
        }
    }
}

fn call_words(display_name: &str) -> String {
    if lambda_owner(display_name).is_some() {
        return "a lambda".to_owned();
    }
    let name = shortened(&without_template_arguments(without_parameters(display_name)), LONGEST_TITLE);
    if name.ends_with("()") { name } else { name + "()" }
}

fn variable_name<'a>(variable: Variable<'a>) -> &'a str {
    written_name(variable.name().unwrap_or("unnamed variable"))
}

/// A range-based `for` has three variables that the source does not name.
pub fn written_name(name: &str) -> &str {
    match name.trim_end_matches(|c: char| c.is_ascii_digit()) {
        "__range" | "__for_range" => "reference to a for loop's range",
        "__begin" | "__for_begin" => "iterator of a for loop",
        "__end" | "__for_end" => "end of a for loop's range",
        _ => name,
    }
}
