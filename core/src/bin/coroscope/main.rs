//! The `coroscope` command line. Exit status: 0, 1 for bad input, 2 for bad usage.

mod against;
mod asm;
mod baseline;
mod binaries;
mod budget;
mod calls;
mod check;
mod clang;
mod diff;
mod failure;
mod files;
mod frames;
mod futures_table;
mod html;
mod ir_table;
mod link;
mod measure;
mod opt;
mod output;
mod overview;
mod passes;
mod places;
mod problem;
mod progress;
mod project;
mod run;
mod sarif;
mod shrink;
mod sil;
mod source_table;
mod swiftc;
mod vars;
mod words;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Compiling makes many small allocations.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Shows what a compiler does to a coroutine, and why.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print the IR after the passes
    Opt(opt::Args),
    /// Print each coroutine's frame, with the reason for every field
    Frames(frames::Args),
    /// Name the fields that made frames grow or shrink between two builds
    Diff(diff::Args),
    /// Find edits to C++ source that make its frames smaller, each measured with clang
    Shrink(shrink::Args),
    /// Find dangling references, and locks and thread-locals that are held across a suspend
    Check(check::Args),
    /// Print AArch64 assembly
    Asm(asm::Command),
    /// Show where each argument and result goes
    Calls(calls::Args),
    /// Show where each source variable lives, or why it is lost
    Vars(calls::Args),
    /// Interpret `main`, before or after splitting
    Run(run::Args),
    /// Check and transform Swift SIL, or lower it to LLVM IR
    Sil(sil::Args),
    /// Print the permalink that opens the file in the playground
    Link(link::Args),
}

/// LLVM's tools spell these with one dash.
const LLVM_FLAGS: [&str; 5] =
    ["-passes", "-disable-output", "-print-after-all", "-pass-remarks", "-pass-remarks-missed"];

/// What follows `--` is not ours.
fn arguments() -> impl Iterator<Item = OsString> {
    let mut is_ours = true;
    std::env::args_os().map(move |argument| {
        is_ours &= argument != "--";
        match argument.to_str() {
            Some(text) if is_ours && text.split('=').next().is_some_and(|flag| LLVM_FLAGS.contains(&flag)) => {
                format!("-{text}").into()
            }
            _ => argument,
        }
    })
}

fn main() -> ExitCode {
    let outcome = match Cli::parse_from(arguments()).command {
        Command::Opt(args) => opt::run(&args),
        Command::Frames(args) => frames::run(&args),
        Command::Diff(args) => diff::run(&args),
        Command::Shrink(args) => shrink::run(&args),
        Command::Check(args) => return check::run(&args).unwrap_or_else(failure::Failure::report),
        Command::Asm(args) => asm::run(&args),
        Command::Calls(args) => calls::run(&args),
        Command::Vars(args) => vars::run(&args),
        Command::Run(args) => return run::run(&args).unwrap_or_else(failure::Failure::report),
        Command::Sil(args) => sil::run(&args),
        Command::Link(args) => link::run(&args),
    };
    outcome.map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
