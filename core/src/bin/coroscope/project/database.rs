//! `compile_commands.json`, as CMake, Meson, Bazel's extractors and Bear write it.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::command_line::{CommandLine, Headers};
use super::compiler::Compilers;
use super::{Unit, unit_failure};
use crate::failure::{Failure, Outcome};
use crate::files::Sources;
use crate::places::{checkout_of, common_folder, current_folder, joined};

#[derive(Deserialize)]
struct Entry {
    directory: PathBuf,
    file: PathBuf,
    arguments: Option<Vec<String>>,
    command: Option<String>,
}

pub struct Database {
    path: PathBuf,
    /// With absolute paths.
    entries: Vec<Entry>,
}

impl Entry {
    fn command_line(&self) -> Result<CommandLine, String> {
        let words = match (&self.arguments, &self.command) {
            (Some(arguments), _) => arguments.clone(),
            (None, Some(command)) => shlex::split(command).ok_or("its command has an unclosed quote")?,
            (None, None) => return Err("its entry has neither \"arguments\" nor \"command\"".to_owned()),
        };
        CommandLine::parse(words, &self.directory, &self.file)
    }
}

impl Database {
    pub fn read(path: &Path) -> Outcome<Self> {
        let name = path.display();
        let bytes = std::fs::read(path).map_err(|cause| {
            Failure::BadInput(format!(
                "error: cannot read {name}: {cause}\nCMake writes it with -DCMAKE_EXPORT_COMPILE_COMMANDS=ON, Meson \
                always, and Bear for any build"
            ))
        })?;
        let mut entries: Vec<Entry> = serde_json::from_str(&encoding_rs::UTF_8.decode(&bytes).0)
            .map_err(|cause| Failure::BadInput(format!("error: {name}: {cause}")))?;
        let path = joined(&current_folder(), path);
        for entry in &mut entries {
            entry.directory = joined(path.parent().unwrap_or(&path), &entry.directory);
            entry.file = joined(&entry.directory, &entry.file);
        }
        Ok(Self { path, entries })
    }

    pub fn root(&self) -> PathBuf {
        let build = self.path.parent().unwrap_or(&self.path);
        // Generated and fetched sources are in the build folder, which may be anywhere.
        let own = self.entries.iter().filter(|entry| !entry.file.starts_with(build));
        let sources = common_folder(own.filter_map(|entry| entry.file.parent())).unwrap_or(build);
        checkout_of(sources).unwrap_or_else(|| common_folder([sources, build]).unwrap_or(build).to_owned())
    }

    pub fn units(&self, selection: &[PathBuf], sources: &Sources) -> Outcome<Vec<Result<Unit, String>>> {
        let command_lines: Vec<_> = self.entries.iter().map(Entry::command_line).collect();
        let mut headers: Headers = HashMap::new();
        for (entry, line) in self.entries.iter().zip(&command_lines) {
            if let Ok(CommandLine { output: Some(output), is_header: true, .. }) = line {
                headers.insert(output.clone(), entry.file.clone());
            }
        }
        let is_selected = self.selected(selection)?;
        let mut compilers = Compilers::new(sources.clang());
        let mut seen = HashSet::new();
        let mut units = Vec::new();
        for ((entry, line), is_selected) in self.entries.iter().zip(command_lines).zip(is_selected) {
            if !is_selected || line.as_ref().is_ok_and(|line| !line.is_cpp || line.is_header) {
                continue;
            }
            let unit = line.and_then(|line| {
                let compiler = compilers.identify(&line.compiler, &entry.directory)?;
                let mut flags: Vec<OsString> = line.flags_for(compiler.family, &headers, &entry.directory);
                flags.extend_from_slice(sources.clang_flags());
                Ok(Unit {
                    source: entry.file.clone(),
                    folder: entry.directory.clone(),
                    environment: line.environment,
                    compiler,
                    flags,
                })
            });
            // Two targets may compile one file alike.
            if let Ok(unit) = &unit
                && !seen.insert((&entry.file, &entry.directory, unit.environment.clone(), unit.flags.clone()))
            {
                continue;
            }
            units.push(unit.map_err(|cause| unit_failure(&entry.file, &format!("error: {cause}")).into_text()));
        }
        if units.is_empty() {
            let among = if selection.is_empty() { "" } else { " among those chosen" };
            return Err(Failure::BadInput(format!("error: {}: it has no C++ unit{among}", self.path.display())));
        }
        Ok(units)
    }

    /// By entry.
    fn selected(&self, selection: &[PathBuf]) -> Outcome<Vec<bool>> {
        let mut is_selected = vec![selection.is_empty(); self.entries.len()];
        let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| joined(&current_folder(), path));
        let files: Vec<PathBuf> = if selection.is_empty() {
            Vec::new()
        } else {
            self.entries.iter().map(|entry| real(&entry.file)).collect()
        };
        for wanted in selection {
            let here = real(wanted);
            let mut is_found = false;
            for (index, file) in files.iter().enumerate() {
                // A name that is no path from here may be the end of one.
                if file.starts_with(&here) || !wanted.exists() && self.entries[index].file.ends_with(wanted) {
                    is_selected[index] = true;
                    is_found = true;
                }
            }
            if !is_found {
                let wanted = wanted.display();
                let database = self.path.display();
                return Err(Failure::BadInput(format!("error: {wanted} is no unit of {database}")));
            }
        }
        Ok(is_selected)
    }
}
