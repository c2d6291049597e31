//! Gets unsplit IR for a C++ file from the user's own clang.

use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, Output};

use crate::failure::{Failure, Outcome};

const SOURCE_EXTENSIONS: [&str; 7] = ["cpp", "cc", "cxx", "c++", "C", "cppm", "mm"];

/// Distributions install it with and without its version.
const NAMES: [&str; 10] = [
    "clang++",
    "clang++-22",
    "clang++-21",
    "clang++-20",
    "clang++-19",
    "clang++-18",
    "clang++-17",
    "clang++-16",
    "clang++-15",
    "clang++-14",
];

pub fn is_source(path: &Path) -> bool {
    path.extension().is_some_and(|extension| SOURCE_EXTENSIONS.iter().any(|known| extension == *known))
}

pub struct Clang<'a> {
    /// The program to run, if the user named one.
    pub program: Option<&'a Path>,
    /// They come after ours, and so win.
    pub flags: &'a [OsString],
    pub target: Option<&'a str>,
}

impl Clang<'_> {
    /// Unoptimised, that is what the front end emits. Optimised, it is a dump of the module for each coroutine,
    /// taken as the optimiser hands that coroutine to its own splitter.
    pub fn unsplit_ir(&self, source: &Path) -> Outcome<String> {
        let emitted = self.run(source, &["-Xclang", "-disable-llvm-passes"])?;
        eprint!("{}", String::from_utf8_lossy(&emitted.stderr));
        let ir = String::from_utf8_lossy(&emitted.stdout).into_owned();
        let level = self.flags.iter().filter_map(|flag| flag.to_str()).rfind(|flag| flag.starts_with("-O"));
        let coroutines = coroutine_symbols(&ir);
        if level.is_none_or(|level| level == "-O0") || coroutines.is_empty() {
            return Ok(ir);
        }
        let filter = format!("-filter-print-funcs={}", coroutines.join(","));
        let dumped = self.run(
            source,
            &["-w", "-mllvm", "-print-before=coro-split", "-mllvm", "-print-module-scope", "-mllvm", &filter],
        )?;
        Ok(String::from_utf8_lossy(&dumped.stderr).into_owned())
    }

    fn run(&self, source: &Path, mode: &[&str]) -> Outcome<Output> {
        let attempt = |program: &Path| {
            let mut command = Command::new(program);
            command
                .args(["-std=c++20", "-g", "-fno-discard-value-names"])
                .args(self.target.map(|target| format!("--target={target}")));
            command.args(self.flags).args(mode).args(["-S", "-emit-llvm", "-o", "-", "--"]).arg(source).output()
        };
        let output = match self.program {
            Some(program) => attempt(program)
                .map_err(|cause| Failure::BadUsage(format!("cannot run {}: {cause}", program.display())))?,
            None => NAMES.iter().find_map(|name| attempt(Path::new(name)).ok()).ok_or_else(|| {
                Failure::BadUsage("reading C++ needs clang++, which is not on PATH; name it with --clang".to_owned())
            })?,
        };
        if output.status.success() {
            Ok(output)
        } else {
            Err(Failure::BadInput(String::from_utf8_lossy(&output.stderr).trim_end().to_owned()))
        }
    }
}

fn coroutine_symbols(ir: &str) -> Vec<&str> {
    let coroutines = ir.split("\ndefine ").skip(1).filter(|function| function.contains("call token @llvm.coro.id("));
    coroutines.filter_map(|function| Some(function.split_once('@')?.1.split_once('(')?.0.trim_matches('"'))).collect()
}
