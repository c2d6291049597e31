//! The report, and then the diff. `git apply` and `patch` pass over what comes before a diff.

use std::path::{Path, PathBuf};

use coroscope::report::SourcePlace;
use coroscope::shrink::{Edit, Note, Report, Resized, hunks};

use crate::words::{bytes, counted, grouped};

pub fn text(report: &Report) -> String {
    let mut sections: Vec<String> = report.edits.iter().map(edit).collect();
    if !report.other_frames.is_empty() {
        let lines = report.other_frames.iter().map(|frame| format!("  {}\n", resized(frame)));
        sections.push(format!("With these edits, other frames change too:\n{}", lines.collect::<String>()));
    }
    sections.extend(notes("Withheld, since --unproven was not given:", &report.withheld));
    sections.extend(notes("Left alone:", &report.left_alone));
    sections.extend(notes("Hints, which promise nothing:", &report.hints));
    sections.push(total(report));
    let diff = diff(report);
    if !diff.is_empty() {
        sections.push(diff);
    }
    sections.join("\n")
}

fn resized(frame: &Resized) -> String {
    format!("{}: {} -> {}", frame.title, grouped(frame.before), bytes(frame.after))
}

fn place(place: &SourcePlace) -> String {
    format!("{}:{}", place.file, place.line)
}

fn edit(edit: &Edit) -> String {
    let mut lines: Vec<String> = edit.frames.iter().map(resized).collect();
    lines.extend(edit.changes.iter().map(|change| format!("  {}: {}", place(&change.source), change.message)));
    if !edit.includes.is_empty() {
        lines.push(format!("  That includes the saving of {}, which it holds.", edit.includes.join(" and ")));
    }
    lines.extend(edit.assumptions.iter().map(|assumption| format!("  unproven: {assumption}")));
    lines.join("\n") + "\n"
}

fn notes(heading: &str, notes: &[Note]) -> Option<String> {
    let mut text = format!("{heading}\n");
    let mut function = None;
    for note in notes {
        if function.replace(&note.function) != Some(&note.function) {
            text += &format!("  {}\n", note.function);
        }
        let lead = note.source.as_ref().map_or(String::new(), |source| place(source) + ": ");
        text += &format!("    {lead}{}\n", note.message);
    }
    function.map(|_| text)
}

fn total(report: &Report) -> String {
    if report.edits.is_empty() {
        return "No edit was found that is safe and makes a frame smaller.\n".to_owned();
    }
    let verb = if report.edits.len() == 1 { "saves" } else { "save" };
    let caveat = if report.is_estimate { " That is without ThinLTO, so the build's saving may differ." } else { "" };
    format!(
        "{} {verb} {} in all, measured with clang {}.{caveat}\n",
        counted(report.edits.len() as u64, "edit"),
        bytes(report.saves),
        report.clang
    )
}

fn diff(report: &Report) -> String {
    let mut diff = String::new();
    for (original, text) in report.edited_files() {
        if text != original.text {
            let path = from_here(Path::new(&original.file));
            let path = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
            let path = path.trim_start_matches('/');
            // The tab ends a name that has spaces in it.
            let end = if path.contains(' ') { "\t" } else { "" };
            diff += &format!("--- a/{path}{end}\n+++ b/{path}{end}\n{}", hunks(&original.text, &text));
        }
    }
    diff
}

/// git takes neither `..` nor a link. A file that is not under this folder is named from the root.
fn from_here(path: &Path) -> PathBuf {
    let (Ok(whole), Ok(here)) = (path.canonicalize(), Path::new(".").canonicalize()) else { return path.to_owned() };
    whole.strip_prefix(here).unwrap_or(&whole).to_owned()
}
