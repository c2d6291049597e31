//! Running the command line, and the tools beside it.
#![allow(dead_code, reason = "each test program uses some of these")]

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use coroscope::frame::Report;

pub struct Finished {
    pub status: Option<i32>,
    pub output: String,
    pub errors: String,
}

pub fn run(program: &str, folder: &Path, words: &str, input: Stdio) -> Finished {
    let mut command = Command::new(program);
    command.current_dir(folder).env("XDG_CACHE_HOME", folder.join("cache"));
    let done = command.args(words.split_whitespace()).stdin(input).output().unwrap();
    Finished {
        status: done.status.code(),
        output: String::from_utf8(done.stdout).unwrap(),
        errors: String::from_utf8(done.stderr).unwrap(),
    }
}

pub fn coroscope(folder: &Path, words: &str) -> Finished {
    run(env!("CARGO_BIN_EXE_coroscope"), folder, words, Stdio::null())
}

/// A command that must succeed. Gives its output.
pub fn tool(folder: &Path, command: &str) -> String {
    let (program, words) = command.split_once(' ').unwrap_or((command, ""));
    let done = run(program, folder, words, Stdio::null());
    assert_eq!(done.status, Some(0), "{command}: {}", done.errors);
    done.output
}

pub fn frames(folder: &Path, words: &str) -> Report {
    let done = coroscope(folder, &format!("frames --json {words}"));
    assert_eq!(done.status, Some(0), "{words}: {}", done.errors);
    Report::from_json(&done.output).unwrap()
}

pub fn folder_with(files: &[(&str, &[u8])]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    folder
}
