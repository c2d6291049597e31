//! The front end's job as the checker needs it, and what the checker must know of the build.

use super::Job;
use super::command::Command;
use crate::prelude::*;

/// Left out if a word starts with one. They add code that nobody wrote, or hide the bodies of the library's functions.
const DROPPED: [&str; 11] = [
    "-emit-llvm-uselists",
    "-fsanitize",
    "-fno-sanitize",
    "-fprofile-",
    "-fcoverage-m",
    "-finstrument-function",
    "-fno-inline",
    "-disable-lifetime-markers",
    "-fextend-variable-liveness",
    "-fwhole-program-vtables",
    "-fvirtual-function-elimination",
];

const SYSTEM_FOLDER_FLAGS: [&str; 6] =
    ["-isystem", "-internal-isystem", "-internal-externc-isystem", "-cxx-isystem", "-idirafter", "-iframework"];

const LEAD: &str = "; System headers: ";

pub fn adjust(job: &mut Job, command: &Command) {
    job.arguments.retain(|word| !DROPPED.iter().any(|start| word.starts_with(start)));
    if !command.is_optimised {
        // At -O0 clang leaves out lifetime markers. No pass runs either way.
        job.arguments.push("-O1".to_owned());
    }
    // Only the names of variables and functions are needed, and this is the least that has them.
    job.arguments.push("-debug-info-kind=constructor".to_owned());
}

/// They ride in comments at the end, so whatever holds the text keeps them.
pub fn with_system_folders(mut ir: String, command: &Command) -> String {
    for pair in command.arguments.windows(2) {
        if SYSTEM_FOLDER_FLAGS.contains(&pair[0].as_str()) && !pair[1].contains('\n') {
            ir += &format!("{LEAD}{}\n", pair[1]);
        }
    }
    ir
}

pub fn system_folders(ir: &str) -> Vec<&str> {
    ir.lines().rev().map_while(|line| line.strip_prefix(LEAD)).collect()
}
