//! The frames of whatever the user gave us: source, IR, a built file or a saved report.

use std::path::{Path, PathBuf};

use coroscope::Options;
use coroscope::clang::Extent;
use coroscope::frame::{Compiler, Frame, Report};

use crate::failure::{Failure, Outcome};
use crate::files::{Input, Opened, Sources};
use crate::output::tell;
use crate::passes::compile;
use crate::swiftc::is_swift;
use crate::words::some_of;
use crate::{binaries, places};

#[derive(Default)]
pub struct Measured {
    /// What the user gave us.
    pub name: String,
    pub report: Report,
    pub kind: Kind,
    /// What the paths of a saved report are to be relative to. Until then they are absolute.
    pub root: Option<PathBuf>,
    /// The coroutines that the report lacks, by their names in the source.
    pub unmeasured: Vec<String>,
    /// Other reasons for which it may lack some, each with its file.
    pub gaps: Vec<String>,
    pub errors: Vec<Error>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    /// The user knows its lines and names.
    Ir,
    Source,
    /// A built file, a project, a saved report, or several inputs.
    #[default]
    Program,
}

/// Something that fails the command, but leaves other frames to show.
pub struct Error {
    /// The symbol of the only coroutine that it concerns.
    pub coroutine: Option<String>,
    pub text: String,
}

impl Measured {
    pub fn of_file(sources: &Sources, path: &Path, extent: Extent, options: &Options) -> Outcome<Self> {
        if is_swift(path) {
            return sources.swiftc(path).measure(options);
        }
        match sources.open(path, None, extent)? {
            Opened::Text(input) if Report::is_json(&input.text) => {
                let failure = |cause| Failure::BadInput(format!("error: {}: {cause}", input.name));
                let report = Report::from_json(&input.text).map_err(failure)?;
                Ok(Self { name: input.name, report, ..Self::default() })
            }
            Opened::Text(input) => {
                let (measured, note) = Self::of_ir(&input, options)?;
                if let Some(note) = note {
                    tell!("note: {}: {note}", input.file());
                }
                Ok(measured)
            }
            Opened::Binary { name, path, contents } => Self::of_binary(name, &path, (*contents).as_ref()),
        }
    }

    fn of_binary(name: String, path: &Path, bytes: &[u8]) -> Outcome<Self> {
        let reading = binaries::read(bytes, path, &name)?;
        let gaps: Vec<String> = reading.gaps.iter().map(|gap| format!("{name}: {gap}")).collect();
        for gap in &gaps {
            tell!("warning: {gap}");
        }
        if gaps.is_empty() && reading.report.coroutines.is_empty() {
            tell!("note: {name}: there is no coroutine in this input");
        }
        let here = places::current_folder();
        let root = places::checkout_of(&places::joined(&here, path)).unwrap_or(here);
        Ok(Self { name, report: reading.report, root: Some(root), gaps, ..Self::default() })
    }

    /// With a note, if there are coroutines or a whole input with no frame or no reasons to show.
    pub fn of_ir(input: &Input, options: &Options) -> Outcome<(Self, Option<String>)> {
        let mut options = options.clone();
        options.only_frames = true;
        let compilation = compile(input, &options)?;
        let report = compilation.report();
        let mut unmeasured = Vec::new();
        for symbol in compilation.unmeasured_coroutines() {
            if !report.coroutines.iter().any(|frame| frame.name == symbol) {
                unmeasured.push(coroscope::demangle(&symbol).unwrap_or(symbol));
            }
        }
        let mut errors = Vec::new();
        for frame in &report.coroutines {
            if let Some(failure) = frame.explanation.as_ref().and_then(|known| known.failure.as_ref()) {
                let text = failure.render(&input.name, &input.text);
                errors.push(Error { coroutine: Some(frame.name.clone()), text });
            }
        }
        let is_rust = |frame: &Frame| frame.compiler == Some(Compiler::Rustc);
        let mut note = if report.coroutines.iter().any(is_rust) { None } else { compilation.why_no_frames() };
        let mut gaps = Vec::new();
        if report.coroutines.is_empty() && compilation.is_from_rustc() {
            gaps.extend(note.iter().map(|note| format!("{}: {note}", input.file())));
        }
        if note.is_none() && !unmeasured.is_empty() {
            note = Some(format!("no frame is shown for {}, which the passes did not split", some_of(&unmeasured)));
        }
        let kind = if input.source.is_some() { Kind::Source } else { Kind::Ir };
        Ok((Self { name: input.file().to_owned(), report, kind, root: None, unmeasured, gaps, errors }, note))
    }

    /// Each coroutine is listed once. A part that failed becomes an error of the whole.
    pub fn merged(name: String, parts: Vec<Outcome<Self>>) -> Outcome<Self> {
        let mut whole = Self { name, ..Self::default() };
        let mut reports = Vec::new();
        for part in parts {
            match part {
                Ok(part) => {
                    whole.root = whole.root.or(part.root);
                    whole.unmeasured.extend(part.unmeasured);
                    whole.gaps.extend(part.gaps);
                    whole.errors.extend(part.errors);
                    reports.push(part.report);
                }
                Err(Failure::BadInput(text)) => whole.errors.push(Error { coroutine: None, text }),
                Err(usage) => return Err(usage),
            }
        }
        whole.report = Report::merged(reports);
        Ok(whole)
    }

    /// The paths become ones that an editor opens from the current folder.
    pub fn spell_for_reading(&mut self) {
        if self.root.is_some() {
            places::make_relative(&mut self.report, &places::current_folder());
        }
    }

    /// A saved report's paths start at the root, and must be spelled like ours for the two to be compared.
    pub fn spell_alike(&self, saved: &mut Report) {
        let Some(root) = &self.root else { return };
        for frame in &mut saved.coroutines {
            frame.rename_files(|file| places::joined(root, Path::new(file)).to_string_lossy().into_owned());
        }
        places::make_relative(saved, &places::current_folder());
    }
}
