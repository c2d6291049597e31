use crate::coro::frame::Content;
use crate::debug::variables_by_location;
use crate::ir::{Body, Md, Module, Value};
use crate::prelude::*;

/// What a frame's fields are called, in every view.
pub struct FieldNames(HashMap<Value, Md>);

impl FieldNames {
    pub fn new(module: &Module, body: &Body) -> Self {
        Self(variables_by_location(module, body))
    }

    /// The source variable that lives in a field.
    pub fn variable(&self, content: Content) -> Option<Md> {
        self.0.get(&content.value()?).copied()
    }

    pub fn name(&self, module: &Module, body: &Body, content: Content) -> String {
        let from_source = self.variable(content).and_then(|variable| module.md_text(variable, "name"));
        let from_ir = content.value().and_then(|value| body.name_of(value));
        match (content, from_source, from_ir) {
            (Content::ResumeFunction, ..) => "__resume_fn".to_owned(),
            (Content::DestroyFunction, ..) => "__destroy_fn".to_owned(),
            (Content::Index, ..) => "__coro_index".to_owned(),
            (_, Some(name), _) => name.to_owned(),
            (_, _, Some(name)) if module.names.number(name).is_none() => module.names[name].to_owned(),
            (Content::Promise(_), ..) => "__promise".to_owned(),
            (_, _, Some(number)) => format!("%{}", &module.names[number]),
            _ => "temporary".to_owned(),
        }
    }
}
