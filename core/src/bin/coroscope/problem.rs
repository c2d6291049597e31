//! A fault, a leak or a finding, with an excerpt of the source.

use std::borrow::Cow;
use std::fmt::Write;
use std::fs;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use coroscope::report::{CallStack, Finding, Problem, Severity, SourcePlace};

/// A deeper stack is cut short.
const MOST_CALLS: usize = 24;

struct Mark<'a> {
    place: &'a SourcePlace,
    label: Option<Cow<'a, str>>,
    is_primary: bool,
}

struct MarkedFile<'a> {
    path: &'a str,
    /// Empty if the file cannot be read.
    text: String,
    marks: Vec<Mark<'a>>,
}

pub fn render(problem: &Problem) -> String {
    let level = if problem.severity == Severity::Error { Level::ERROR } else { Level::WARNING };
    let own = problem.source.iter().map(|place| Mark { place, label: None, is_primary: true });
    let related =
        problem.related.iter().map(|it| Mark { place: &it.source, label: Some((&it.label).into()), is_primary: false });
    let files = marked_files(own.chain(related));
    let mut group = Group::with_title(level.primary_title(&problem.message));
    for file in &files {
        group = add_excerpt(group, file);
    }
    if !problem.calls.calls.is_empty() {
        group = group.element(Level::NOTE.message(call_stack(&problem.calls)));
    }
    group = group.elements(problem.help.iter().map(|help| Level::HELP.message(help)));
    Renderer::plain().render(&[group])
}

/// An excerpt goes by lines, so the steps are numbered.
pub fn render_finding(finding: &Finding) -> String {
    let mut marks = Vec::new();
    for (number, step) in (1..).zip(&finding.places) {
        let label = Some(format!("{number}. {}", step.label).into());
        marks.push(Mark { place: &step.source, label, is_primary: number == 1 });
    }
    let files = marked_files(marks.into_iter());
    let mut group = Group::with_title(Level::ERROR.primary_title(&finding.message).id(finding.kind.name()));
    for file in &files {
        group = add_excerpt(group, file);
    }
    Renderer::plain().render(&[group.element(Level::HELP.message(&finding.help))])
}

fn marked_files<'a>(marks: impl Iterator<Item = Mark<'a>>) -> Vec<MarkedFile<'a>> {
    let mut files: Vec<MarkedFile<'_>> = Vec::new();
    for mark in marks {
        let path = mark.place.file.as_str();
        match files.iter_mut().find(|file| file.path == path) {
            Some(file) => file.marks.push(mark),
            None => files.push(MarkedFile { path, text: read_source(path).unwrap_or_default(), marks: vec![mark] }),
        }
    }
    files
}

/// `#line` can name anything, a pipe included.
pub fn read_source(path: &str) -> Option<String> {
    if !fs::metadata(path).ok()?.is_file() {
        return None;
    }
    Some(String::from_utf8_lossy(&fs::read(path).ok()?).into_owned())
}

fn add_excerpt<'a>(group: Group<'a>, file: &'a MarkedFile<'a>) -> Group<'a> {
    let mut annotations = Vec::new();
    for mark in &file.marks {
        let Some(start) = offset_of(&file.text, mark.place) else {
            return add_places(group, file);
        };
        let word = file.text[start..].find(|it: char| !it.is_alphanumeric() && it != '_').unwrap_or(0);
        let kind = if mark.is_primary { AnnotationKind::Primary } else { AnnotationKind::Context };
        annotations.push(kind.span(start..start + word).label(mark.label.as_deref()));
    }
    group.element(Snippet::source(&file.text).path(file.path).annotations(annotations))
}

/// For a file whose text is not at hand.
fn add_places<'a>(mut group: Group<'a>, file: &'a MarkedFile<'a>) -> Group<'a> {
    for Mark { place, label, .. } in &file.marks {
        group = match label {
            Some(label) => group.element(Level::NOTE.message(format!("{label}: {place}"))),
            None => group.element(Origin::path(file.path).line(place.line as usize)),
        };
    }
    group
}

fn offset_of(text: &str, place: &SourcePlace) -> Option<usize> {
    let mut lines = text.split_inclusive('\n');
    let start: usize = lines.by_ref().take(place.line as usize - 1).map(str::len).sum();
    let line = lines.next()?.trim_end();
    let indent = line.len() - line.trim_start().len();
    Some(start + line.floor_char_boundary(place.column.map_or(indent, |column| column as usize - 1)))
}

fn call_stack(stack: &CallStack) -> String {
    let mut text = "call stack:".to_owned();
    for call in stack.calls.iter().take(MOST_CALLS) {
        let _ = write!(text, "\n  {}", call.function);
        if let Some(mut place) = call.source.clone() {
            // clang finds its library's headers by a long way round.
            if place.file.contains("/../")
                && let Ok(direct) = fs::canonicalize(&place.file)
            {
                place.file = direct.display().to_string();
            }
            let _ = write!(text, " at {place}");
        }
    }
    let omitted = stack.calls.len().saturating_sub(MOST_CALLS) + stack.omitted;
    if omitted > 0 {
        let _ = write!(text, "\n  and {omitted} more");
    }
    text
}
