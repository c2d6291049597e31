//! `shrink -p`. A file that several units compile is edited only if each of them found, and measured, the same edits.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::path::PathBuf;

use coroscope::clang::Extent;
use coroscope::shrink::{Report, Trust};

use crate::failure::{Failure, Outcome};
use crate::output::tell;
use crate::project::{Build, Family, Unit};
use crate::words::counted;

type Key = (PathBuf, PathBuf, Vec<OsString>);

fn key(unit: &Unit) -> Key {
    (unit.source.clone(), unit.folder.clone(), unit.flags.clone())
}

/// Gives the errors of the units that failed, too.
pub fn search_all(build: &Build, trust: Trust) -> Outcome<(Report, Vec<String>)> {
    let mut disputed = HashSet::new();
    let mut settled: HashMap<Key, Report> = HashMap::new();
    loop {
        let results = build.each(|unit| {
            let report = match (unit.compiler.family, settled.get(&key(unit))) {
                (Family::Gcc, _) => return Ok(None),
                (_, Some(report)) => report.clone(),
                _ => super::search(&unit.clang(Extent::Coroutines), &unit.source, trust, &disputed)?,
            };
            Ok(Some((key(unit), report)))
        })?;
        let mut found = Vec::new();
        let mut failures = Vec::new();
        let mut by_gcc = 0;
        for result in results {
            match result {
                Ok(Some(unit)) => found.push(unit),
                Ok(None) => by_gcc += 1,
                Err(failure) => failures.push(failure.into_text()),
            }
        }
        let reports: Vec<&Report> = found.iter().map(|(_, report)| report).collect();
        let newly_disputed = Report::disputed_files(&reports);
        if newly_disputed.is_empty() {
            let skipped =
                format!("{}: `shrink` measures with clang, and GCC builds {}", build.name, counted(by_gcc, "unit"));
            if by_gcc > 0 && found.is_empty() {
                return Err(Failure::BadInput(format!("error: {skipped}")));
            } else if by_gcc > 0 {
                tell!("warning: {skipped}");
            }
            return Ok((Report::merged(&reports), failures));
        }
        disputed.extend(newly_disputed);
        found.retain(|(_, report)| report.originals.iter().all(|original| !disputed.contains(&original.file)));
        settled = found.into_iter().collect();
    }
}
