//! Which compiler a command runs. Its name does not say: `c++` and a wrapper script can be either.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;

use crate::places::{current_folder, joined};

#[derive(Clone, Copy, PartialEq)]
pub enum Family {
    Clang,
    Gcc,
}

pub struct Compiler {
    pub program: PathBuf,
    pub family: Family,
    /// What it says of itself, with its version, target and configuration.
    pub description: String,
}

/// Each is asked once.
pub struct Compilers<'a> {
    /// The one that the user wants in place of the build's own clang.
    clang: Option<&'a Path>,
    known: HashMap<PathBuf, Result<Arc<Compiler>, String>>,
}

impl<'a> Compilers<'a> {
    pub fn new(clang: Option<&'a Path>) -> Self {
        Self { clang, known: HashMap::new() }
    }

    pub fn identify(&mut self, name: &str, folder: &Path) -> Result<Arc<Compiler>, String> {
        let own = self.ask(located(Path::new(name), folder), folder);
        let is_clang = own.as_ref().map_or(name.contains("clang"), |own| own.family == Family::Clang);
        match self.clang {
            Some(clang) if is_clang => self.ask(located(clang, &current_folder()), folder),
            _ => own,
        }
    }

    fn ask(&mut self, program: PathBuf, folder: &Path) -> Result<Arc<Compiler>, String> {
        self.known.entry(program).or_insert_with_key(|program| describe(program, folder).map(Arc::new)).clone()
    }
}

/// A bare name is looked for on PATH.
fn located(program: &Path, folder: &Path) -> PathBuf {
    if program.components().count() > 1 { joined(folder, program) } else { program.to_owned() }
}

fn describe(program: &Path, folder: &Path) -> Result<Compiler, String> {
    let name = program.display();
    if !folder.is_dir() {
        return Err(format!("its folder {} is not there; configure the build again", folder.display()));
    }
    let output = Command::new(program)
        .arg("-v")
        .env("LC_ALL", "C")
        .current_dir(folder)
        .stdin(Stdio::null())
        .output()
        .map_err(|cause| format!("cannot run {name}: {cause}"))?;
    let description = String::from_utf8_lossy(&output.stderr).into_owned();
    let family = if description.contains("clang version") {
        Family::Clang
    } else if description.contains("gcc version") {
        Family::Gcc
    } else {
        return Err(format!("{name} is neither clang nor GCC"));
    };
    Ok(Compiler { program: program.to_owned(), family, description })
}
