//! Running the command line, and the tools beside it.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

pub struct Finished {
    pub status: Option<i32>,
    pub output: String,
    pub errors: String,
}

pub fn run(program: &str, folder: &Path, words: &str, input: Stdio) -> Finished {
    let done = Command::new(program).current_dir(folder).args(words.split_whitespace()).stdin(input).output().unwrap();
    Finished {
        status: done.status.code(),
        output: String::from_utf8(done.stdout).unwrap(),
        errors: String::from_utf8(done.stderr).unwrap(),
    }
}

pub fn coroscope(folder: &Path, words: &str) -> Finished {
    run(env!("CARGO_BIN_EXE_coroscope"), folder, words, Stdio::null())
}

pub fn folder_with(files: &[(&str, &[u8])]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    folder
}
