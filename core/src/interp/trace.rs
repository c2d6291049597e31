//! Where things happen, in the input and in the source: the history of a fault, and the call stack.

use super::calls::Activation;
use super::code::Origin;
use super::{Machine, Stop};
use crate::debug::{inline_chain, main_file_line, own_place, source_place, subprogram_display_name, subprogram_of};
use crate::ir::{GlobalId, Md, Module};
use crate::prelude::*;
use crate::report::{CallStack, Diagnostic, Problem, RelatedPlace, Severity, SourceCall, SourcePlace, Span};

/// How many running functions a call stack shows.
const MOST_FUNCTIONS: usize = 64;

/// How many calls it shows inside one of those.
const MOST_INLINED: usize = 64;

/// A moment of the run, as a place to point at. The default is nowhere.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Site {
    pub span: Span,
    /// The innermost location on the call stack that is in the main file, or else the instruction's own.
    pub location: Option<Md>,
}

/// A fault or a leak, before it is worded for readers of IR and for readers of source.
pub struct Finding {
    pub message: String,
    /// For readers of source, if the message has words that are not theirs.
    pub source_message: Option<String>,
    /// `None` for the current instruction.
    pub site: Option<Site>,
    is_misuse: bool,
    history: Vec<(Site, &'static str)>,
    help: Option<String>,
}

impl Finding {
    pub fn new(message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            source_message: None,
            site: None,
            is_misuse: false,
            history: Vec::new(),
            help: None,
        }
    }

    /// See [`Problem::is_misuse`].
    pub fn misuse(message: impl Into<String>) -> Self {
        Self { is_misuse: true, ..Self::new(message) }
    }

    pub fn at(self, site: Site) -> Self {
        Self { site: Some(site), ..self }
    }

    /// For what is wrong before anything runs.
    pub fn at_span(self, span: Span) -> Self {
        self.at(Site { span, location: None })
    }

    pub fn with_label(mut self, site: Site, label: &'static str) -> Self {
        if !site.span.is_nowhere() {
            self.history.push((site, label));
        }
        self
    }

    pub fn with_help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    pub fn diagnostic(&self, severity: Severity) -> Diagnostic {
        let mut diagnostic = Diagnostic::error(self.site.unwrap_or_default().span, &self.message);
        diagnostic.severity = severity;
        diagnostic.help.clone_from(&self.help);
        for &(site, label) in &self.history {
            diagnostic = diagnostic.with_label(site.span, label);
        }
        diagnostic
    }

    pub fn problem(self, module: &Module, severity: Severity, calls: CallStack) -> Problem {
        let mut related = Vec::new();
        for &(site, label) in &self.history {
            if let Some(source) = site.source(module) {
                related.push(RelatedPlace { source, label: label.to_owned() });
            }
        }
        Problem {
            severity,
            is_misuse: self.is_misuse,
            message: self.source_message.unwrap_or(self.message),
            source: self.site.and_then(|site| site.source(module)),
            related,
            calls,
            help: self.help,
        }
    }
}

impl From<Finding> for Stop {
    fn from(finding: Finding) -> Self {
        Self::Fault(Box::new(finding))
    }
}

impl Site {
    fn source(self, module: &Module) -> Option<SourcePlace> {
        own_place(module, self.location?)
    }
}

impl Activation {
    /// The instruction that is being carried out, or waited for.
    fn current(&self) -> &Origin {
        &self.code.origins[self.next.saturating_sub(1)]
    }

    /// What a function that this one calls inherits as its [`Activation::called_from`].
    pub fn location_in_main_file(&self) -> Option<Md> {
        self.current().in_main_file.or(self.called_from)
    }

    pub fn site(&self) -> Site {
        let origin = self.current();
        Site { span: origin.span, location: self.location_in_main_file().or(origin.location) }
    }
}

impl Machine<'_> {
    /// The instruction that is being carried out.
    pub(super) fn site(&self) -> Site {
        self.stack.last().map(Activation::site).unwrap_or_default()
    }

    /// The call that the running function will return to.
    pub(super) fn caller_site(&self) -> Site {
        self.stack.iter().rev().nth(1).map(Activation::site).unwrap_or_default()
    }

    /// The instruction of each running function, innermost first. A paused run is *before* its innermost one.
    pub(super) fn positions(&self) -> impl Iterator<Item = (GlobalId, &Origin)> {
        self.stack.iter().rev().enumerate().map(|(depth, activation)| {
            let is_paused = depth == 0 && self.ending.is_none();
            let origin = if is_paused { &activation.code.origins[activation.next] } else { activation.current() };
            (activation.code.function, origin)
        })
    }

    pub fn call_stack(&self) -> CallStack {
        let mut calls = Vec::new();
        for (function, origin) in self.positions().take(MOST_FUNCTIONS) {
            self.add_calls(&mut calls, function, origin);
        }
        CallStack { calls, omitted: self.stack.len().saturating_sub(MOST_FUNCTIONS) }
    }

    fn add_calls(&self, calls: &mut Vec<SourceCall>, function: GlobalId, origin: &Origin) {
        let module = self.program.module;
        let Some(location) = origin.location else {
            let function = self.source_name_of(function);
            calls.push(SourceCall {
                function,
                source: None,
                is_in_main_file: false,
                is_inlined: false,
                span: origin.span,
            });
            return;
        };
        for link in inline_chain(module, location).take(MOST_INLINED) {
            let subprogram = subprogram_of(module, link);
            if subprogram.is_some_and(|subprogram| is_made_up(module, subprogram)) {
                continue;
            }
            let name = subprogram.and_then(|subprogram| subprogram_display_name(module, subprogram));
            calls.push(SourceCall {
                function: name.unwrap_or_else(|| self.source_name_of(function)),
                source: source_place(module, link),
                is_in_main_file: main_file_line(module, link).is_some(),
                is_inlined: module.md_node(link, "inlinedAt").is_some(),
                span: origin.span,
            });
        }
    }

    /// A function's name, or its coroutine's.
    pub(super) fn source_name_of(&self, function: GlobalId) -> String {
        let split = self.program.splits.iter().find(|split| split.continuations.all().any(|it| it == function));
        self.name_of(split.map_or(function, |split| split.shape.function))
    }
}

/// Whether a function is one that the source has no name for, such as clang's wrapper of `await_suspend`.
pub fn is_made_up(module: &Module, subprogram: Md) -> bool {
    module.md_text(subprogram, "name").is_none()
}
