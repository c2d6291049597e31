use core::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use serde::{Deserialize, Serialize};

use super::Span;
use crate::prelude::*;

pub type Result<T> = core::result::Result<T, Diagnostic>;

/// Whether a diagnostic stops the compiler.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Severity {
    /// The input is wrong or unsupported.
    Error,
    /// The result stands, but rests on an assumption or may not be what was wanted.
    Warning,
}

/// Something wrong with the input, and where.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Diagnostic {
    /// Whether it stops the compiler.
    pub severity: Severity,
    /// The cause, in one sentence without a full stop.
    pub message: String,
    /// The place.
    pub span: Span,
    /// Other places that explain it.
    pub labels: Vec<Label>,
    /// What to do about it.
    pub help: Option<String>,
}

/// A further place that a diagnostic points at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Label {
    /// The place.
    pub span: Span,
    /// What happens there.
    pub message: String,
}

/// The mark is in the message, since that is all that the command line and the JSON show of it.
const UNSUPPORTED: &str = "unsupported: ";

impl Diagnostic {
    pub(crate) fn error(span: Span, message: impl Into<String>) -> Self {
        Self { severity: Severity::Error, message: message.into(), span, labels: Vec::new(), help: None }
    }

    pub(crate) fn warning(span: Span, message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(span, message) }
    }

    /// Valid input that uses a construct we do not handle.
    pub(crate) fn unsupported(span: Span, construct: impl core::fmt::Display) -> Self {
        Self::error(span, format!("{UNSUPPORTED}{construct}"))
    }

    pub(crate) fn is_unsupported(&self) -> bool {
        self.message.starts_with(UNSUPPORTED)
    }

    pub(crate) fn with_label(mut self, span: Span, message: impl Into<String>) -> Self {
        self.labels.push(Label { span, message: message.into() });
        self
    }

    pub(crate) fn with_help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }

    /// The message with `path:line:column` and an excerpt of `source`, for a terminal.
    pub fn render(&self, path: &str, source: &str) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let labels = self.labels.iter().filter(|label| !label.span.is_nowhere());
        let snippet = Snippet::source(super::span::with_line_feeds(source))
            .path(path)
            .annotation(AnnotationKind::Primary.span(first_line(source, self.span)))
            .annotations(labels.map(|l| AnnotationKind::Context.span(first_line(source, l.span)).label(&l.message)));
        let report = level
            .primary_title(&self.message)
            .element(snippet)
            .elements(self.help.iter().map(|help| Level::HELP.message(help)));
        Renderer::plain().render(&[report])
    }
}

/// The start of a span, so that an excerpt stays short however long the construct is.
fn first_line(source: &str, span: Span) -> Range<usize> {
    const LONGEST_UNDERLINE: usize = 120;
    let start = source.floor_char_boundary(span.start as usize);
    let end = source.floor_char_boundary((span.end as usize).clamp(start, start + LONGEST_UNDERLINE));
    start..source[start..end].find(['\r', '\n']).map_or(end, |length| start + length)
}

impl core::fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.write_str(&self.message)
    }
}

impl core::error::Error for Diagnostic {}

/// What a remark says about an optimisation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum RemarkKind {
    /// It fired.
    Applied,
    /// It did not, and the remark points at what stopped it.
    Missed,
    /// A fact worth knowing.
    Note,
}

/// A pass's account of one decision.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Remark {
    /// Whether the optimisation fired.
    pub kind: RemarkKind,
    /// The pass that decided.
    pub pass: String,
    /// The symbol of the function that it was working on.
    pub function: String,
    /// The symbol of the coroutine whose frame it concerns, if that is one which the function calls.
    #[serde(default)]
    pub callee: Option<String>,
    /// The decision and its cause.
    pub message: String,
    /// The instruction that it concerns.
    pub span: Span,
}

impl Remark {
    pub(crate) fn new(kind: RemarkKind, pass: &str, function: &str, span: Span, message: impl Into<String>) -> Self {
        Self { kind, pass: pass.to_owned(), function: function.to_owned(), callee: None, message: message.into(), span }
    }

    pub(crate) fn about_call_of(self, callee: &str) -> Self {
        Self { callee: Some(callee.to_owned()), ..self }
    }
}
