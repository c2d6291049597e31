//! What a finding calls functions, variables and suspends.

use super::Narrator;
use crate::check::{Local, Site};
use crate::debug::{Subprogram, Variable, display_name, variables_by_location};
use crate::explain::frame::class_name;
use crate::ir::{GlobalId, Op, Value};
use crate::names::{components, demangle, lambda_owner, without_parameters, without_template_arguments};
use crate::prelude::*;

impl<'a> Narrator<'a> {
    pub(super) fn is_lambda(self, function: GlobalId) -> bool {
        lambda_owner(&display_name(self.module, function)).is_some()
    }

    pub(super) fn function(self, function: GlobalId) -> String {
        if self.is_lambda(function) {
            return "the lambda".to_owned();
        }
        match Subprogram::of(self.module, function).and_then(Subprogram::name) {
            Some(name) if name.starts_with("operator") => name.to_owned(),
            Some(name) => without_template_arguments(name) + "()",
            None => without_template_arguments(without_parameters(&display_name(self.module, function))) + "()",
        }
    }

    pub(super) fn global(self, variable: GlobalId) -> String {
        let symbol = self.module.symbol(variable);
        let described = self.module.attachment(self.module.globals[variable].attachments, "dbg");
        let name = described.and_then(|node| self.module.md_text(self.module.md_node(node, "var")?, "name"));
        format!("`{}`", name.map(str::to_owned).or_else(|| demangle(symbol)).unwrap_or_else(|| symbol.to_owned()))
    }

    /// `None` for a temporary.
    pub(super) fn variable_name(self, local: Local) -> Option<&'a str> {
        let body = self.module.globals[local.function].body()?;
        let node = *variables_by_location(self.module, body).get(&local.storage)?;
        Variable::new(self.module, node)?.name().filter(|name| !name.starts_with("__"))
    }

    fn class_of(self, local: Local) -> Option<&'a str> {
        let body = self.module.globals[local.function].body()?;
        let Op::Alloca { allocated, .. } = body[local.storage.as_inst()?].op else { return None };
        class_name(self.module, allocated)
    }

    pub(super) fn is_closure(self, local: Local) -> bool {
        self.class_of(local) == Some("anon")
    }

    pub(super) fn local(self, local: Local) -> String {
        if let Some(name) = self.variable_name(local) {
            return format!("`{name}`");
        }
        match self.class_of(local).map(without_template_arguments) {
            None => "a temporary".to_owned(),
            Some(class) if class == "anon" => "the temporary closure".to_owned(),
            Some(class) => {
                let mut parts = components(&class);
                parts.retain(|part| !part.starts_with(['_', '(']));
                format!("a temporary `{}`", parts.join("::").replace("std::basic_", "std::"))
            }
        }
    }

    /// As written. clang numbers the registers of a struct that it passes in several.
    pub(super) fn parameter(self, function: GlobalId, index: u32) -> Option<&'a str> {
        let name = self.module.globals[function].body()?.name_of(Value::Param(index))?;
        self.module.names[name].split('.').next()
    }

    /// Whether the type of a parameter is a reference, and not a pointer or a view.
    pub(super) fn is_reference(self, function: GlobalId, index: u32) -> bool {
        let signature = &self.module.attrs[self.module.globals[function].attrs()];
        self.module.has_attr(signature.param(index as usize), "dereferenceable")
    }

    pub(super) fn suspend(self, site: Site) -> String {
        let keyword = if self.is_yield(site) { "co_yield" } else { "co_await" };
        match self.place(site) {
            Some(place) => format!("the {keyword} on line {}", place.line),
            None => format!("a {keyword}"),
        }
    }

    /// clang names the block of a suspend for its keyword.
    fn is_yield(self, site: Site) -> bool {
        let Some(body) = self.module.globals[site.function].body() else { return false };
        let save = body[site.inst].call_args().first().and_then(|save| save.as_inst()).unwrap_or(site.inst);
        body[body.block_of(save)].name.is_some_and(|name| self.module.names[name].starts_with("yield"))
    }
}
