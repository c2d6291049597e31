//! LLVM 22 and QEMU, as references.

use std::fs;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

pub const TARGET: &str = "--target=aarch64-linux-gnu";

/// A path inside this package.
pub fn fixture(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The files with one extension in a folder of this package, in order. There must be some.
pub fn fixtures(folder: &str, extension: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(fixture(folder)).unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<PathBuf> = entries.filter(|path| path.extension().is_some_and(|e| e == extension)).collect();
    assert!(!paths.is_empty(), "no .{extension} files in {folder}");
    paths.sort();
    paths
}

/// Runs a command with `input` on its standard input, whatever its exit status.
pub fn attempt(command: &mut Command, input: &str) -> Output {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).unwrap();
    file.rewind().unwrap();
    command.stdin(file).output().unwrap_or_else(|cause| panic!("cannot run {:?}: {cause}", command.get_program()))
}

/// The standard output of a command that must succeed.
pub fn run(command: &mut Command, input: &str) -> String {
    let output = attempt(command, input);
    assert!(output.status.success(), "{command:?}: {}\n{}", output.status, String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).into_owned()
}

/// Without the flag, LLVM drops invalid debug info with only a warning.
pub fn llvm_verify(ir: &str) {
    run(Command::new("opt-22").args(["-disable-upgrade-debug-info", "-disable-output"]), ir);
}

pub fn llvm_opt(ir: &str, passes: &str) -> String {
    run(Command::new("opt-22").args(["-S", &format!("-passes={passes}")]), ir)
}

pub fn llc(ir: &str) -> String {
    run(Command::new("llc-22").args(["-O0", "-relocation-model=pic", "-o", "-"]), ir)
}

/// Unsplit IR for a C++ program.
pub fn clang_ir(cpp: &str, flags: &[&str]) -> String {
    let unsplit = ["-std=c++20", "-S", "-emit-llvm", "-Xclang", "-disable-llvm-passes", "-fno-discard-value-names"];
    run(Command::new("clang++-22").arg(TARGET).args(unsplit).args(flags).args(["-x", "c++", "-", "-o", "-"]), cpp)
}

/// Checks `text` against the `CHECK` lines of a file.
pub fn file_check(checks: &Path, text: &str) {
    run(Command::new("FileCheck-22").arg(checks), text);
}

/// Links AArch64 assembly files into `folder/program`.
pub fn link(folder: &Path, assemblies: &[&str]) -> PathBuf {
    let mut command = Command::new("clang++-22");
    for (index, assembly) in assemblies.iter().enumerate() {
        let path = folder.join(format!("part{index}.s"));
        fs::write(&path, assembly).unwrap();
        command.arg(path);
    }
    let program = folder.join("program");
    run(command.args([TARGET, "-fuse-ld=lld", "-o"]).arg(&program), "");
    program
}

/// What AArch64 assembly prints under QEMU. The time limit only stops a miscompiled endless loop.
pub fn execute(assemblies: &[&str]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let program = link(folder.path(), assemblies);
    run(Command::new("timeout").args(["120", "qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"]).arg(program), "")
}
