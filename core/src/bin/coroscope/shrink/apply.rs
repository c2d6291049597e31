//! Writes the edited files. All are written beside their originals before any takes an original's place.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use coroscope::shrink::Report;
use tempfile::NamedTempFile;

use crate::failure::{Failure, Outcome};
use crate::output::tell;

pub struct Staged<'a> {
    name: &'a str,
    /// With links followed, so that they stay links.
    path: PathBuf,
    original: &'a str,
    edited: NamedTempFile,
}

fn cannot_edit(name: &str, cause: impl std::fmt::Display) -> Failure {
    Failure::BadInput(format!("error: cannot edit {name}: {cause}"))
}

pub fn stage(report: &Report) -> Outcome<Vec<Staged<'_>>> {
    let mut staged = Vec::new();
    for (original, text) in report.edited_files() {
        if text != original.text {
            let file =
                write_beside(&original.file, &original.text, &text).map_err(|it| cannot_edit(&original.file, it))?;
            file.check_unchanged()?;
            staged.push(file);
        }
    }
    Ok(staged)
}

fn write_beside<'a>(name: &'a str, original: &'a str, text: &str) -> io::Result<Staged<'a>> {
    let path = fs::canonicalize(name)?;
    let permissions = fs::metadata(&path)?.permissions();
    if permissions.readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    let mut edited = NamedTempFile::with_prefix_in(".coroscope-", path.parent().expect("a file is in a folder"))?;
    edited.write_all(text.as_bytes())?;
    edited.as_file().set_permissions(permissions)?;
    edited.as_file().sync_all()?;
    Ok(Staged { name, path, original, edited })
}

impl Staged<'_> {
    fn check_unchanged(&self) -> Outcome {
        let now = fs::read(&self.path).map_err(|cause| cannot_edit(self.name, cause))?;
        if now != self.original.as_bytes() {
            return Err(cannot_edit(self.name, "it changed while the edits were measured, so no file was edited"));
        }
        Ok(())
    }
}

pub fn commit(staged: Vec<Staged<'_>>) -> Outcome {
    for file in &staged {
        file.check_unchanged()?;
    }
    for Staged { name, path, edited, .. } in staged {
        edited.persist(path).map_err(|failure| cannot_edit(name, failure.error))?;
        tell!("edited {name}");
    }
    Ok(())
}
