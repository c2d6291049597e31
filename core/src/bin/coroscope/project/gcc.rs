//! A unit that GCC builds. It is compiled again with `-g` into a temporary folder, since the build's own object may be
//! stale or have no debug info.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::{Command, Stdio};

use super::Unit;
use super::frames::Compiled;
use crate::failure::{Failure, Outcome};
use crate::measure::Measured;

/// These come last, and so win over the build's own choices.
const DEBUG_FLAGS: [&str; 5] =
    ["-g2", "-fno-lto", "-gno-split-dwarf", "-femit-struct-debug-detailed=any", "-fno-var-tracking"];

pub fn compile(unit: &Unit) -> Outcome<Compiled> {
    let cannot_use = |cause| Failure::BadInput(format!("error: cannot keep GCC's files: {cause}"));
    let folder = tempfile::Builder::new().prefix("coroscope-").tempdir().map_err(cannot_use)?;
    let rule_path = folder.path().join("unit.d");
    let object_path = folder.path().join("unit.o");

    let text = run(unit, &["-E".as_ref(), "-P".as_ref(), "-MD".as_ref(), "-MF".as_ref(), rule_path.as_os_str()])?;
    let text = String::from_utf8_lossy(&text);
    let rule = String::from_utf8_lossy(&std::fs::read(&rule_path).map_err(cannot_use)?).into_owned();
    if !["co_await", "co_yield", "co_return"].iter().any(|keyword| text.contains(keyword)) {
        return Ok(Compiled { measured: Measured::default(), rule });
    }
    if text.lines().any(|line| line.split_whitespace().take(2).eq(["export", "module"])) {
        let cause =
            "compiling a module's interface would overwrite the build's own; give its object to `coroscope frames`";
        return Err(Failure::BadInput(format!("error: {cause}")));
    }
    let mut flags: Vec<&OsStr> = DEBUG_FLAGS.iter().map(OsStr::new).collect();
    flags.extend(["-c".as_ref(), "-o".as_ref(), object_path.as_os_str()]);
    run(unit, &flags)?;

    let object = std::fs::read(&object_path).map_err(cannot_use)?;
    let reading = coroscope::binary::read(&object).map_err(|cause| Failure::BadInput(format!("error: {cause}")))?;
    let gaps = reading.gaps.iter().map(|gap| format!("{}: {gap}", unit.name())).collect();
    Ok(Compiled { measured: Measured { report: reading.report, gaps, ..Measured::default() }, rule })
}

/// Gives its standard output.
fn run(unit: &Unit, more: &[&OsStr]) -> Outcome<Vec<u8>> {
    let program = &unit.compiler.program;
    let output = Command::new(program)
        .args(unit.flags.iter().filter(|flag| !is_missing_mapper(flag, &unit.folder)))
        .args(more)
        .arg(&unit.source)
        .envs(unit.environment.iter().cloned())
        .current_dir(&unit.folder)
        .stdin(Stdio::null())
        .output()
        .map_err(|cause| Failure::BadInput(format!("error: cannot run {}: {cause}", program.display())))?;
    if !output.status.success() {
        return Err(Failure::BadInput(String::from_utf8_lossy(&output.stderr).trim_end().to_owned()));
    }
    Ok(output.stdout)
}

/// CMake writes the list of a unit's modules only while it builds.
fn is_missing_mapper(flag: &OsString, folder: &Path) -> bool {
    flag.to_str().and_then(|flag| flag.strip_prefix("-fmodule-mapper=")).is_some_and(|file| !folder.join(file).exists())
}
