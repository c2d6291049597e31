//! The command line in the place of `opt`, beside it, and in front of swiftc.
#![cfg(all(feature = "cli", unix))]

mod common;

use std::fs::{self, File};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use common::{coroscope, folder_with, frames, run};

const TINY: &[u8] = include_bytes!("../../tests/swift/async-tiny.ll");

/// Gives what the real one gave for the same flags.
const SWIFTC: &str = r#"#!/bin/sh
case "$*" in
  *-print-before=coro-split*) cat tally.dump >&2 ;;
  *-emit-irgen*) cat tally.optimised.ll ;;
  *) cat tally.built.ll ;;
esac
"#;

fn add_script(folder: &Path, name: &str, text: &str) {
    fs::write(folder.join(name), text).unwrap();
    fs::set_permissions(folder.join(name), fs::Permissions::from_mode(0o755)).unwrap();
}

fn swift_project(built: &str) -> tempfile::TempDir {
    let folder = folder_with(&[
        ("tally.swift", include_bytes!("../../tests/swift/tally.swift")),
        ("tally.dump", include_bytes!("../../tests/swift/tally.dump")),
        ("tally.optimised.ll", include_bytes!("../../tests/swift/tally.optimised.ll")),
        ("tally.built.ll", built.as_bytes()),
    ]);
    add_script(folder.path(), "swiftc", SWIFTC);
    folder
}

#[test]
fn opt_takes_llvms_flags_and_standard_input() {
    let folder = folder_with(&[("tiny.ll", TINY)]);
    let piped = |words: &str| {
        let input = File::open(folder.path().join("tiny.ll")).unwrap();
        run(env!("CARGO_BIN_EXE_coroscope"), folder.path(), words, input.into())
    };
    assert!(piped("opt -S -passes=coro-early").output.contains("define swifttailcc void @f("));

    let done = piped("opt -disable-output -print-after-all -pass-remarks=split -passes=coro-early,coro-cleanup,verify");
    assert_eq!((done.status, done.output.as_str()), (Some(0), ""));
    assert_eq!(done.errors.matches("; *** IR Dump After ").count(), 3);

    let remarks = piped("opt -disable-output -pass-remarks=split").errors;
    assert_eq!(remarks, "remark: <stdin>:4:1: 'f': split, with a frame of 24 bytes aligned to 8\n");
}

#[test]
fn against_lists_the_frames_that_differ() {
    let folder = folder_with(&[("tiny.ll", TINY), ("old.ll", include_bytes!("../../tests/swift/names.ll"))]);
    assert_eq!(
        coroscope(folder.path(), "frames --against=opt-22 tiny.ll").output,
        "1 frame, and none differs from opt-22's\n"
    );
    assert_eq!(coroscope(folder.path(), "frames --against=opt-22 old.ll").status, Some(0));

    add_script(folder.path(), "patched", "#!/bin/sh\nopt-22 \"$@\" 2>&1 | sed s/size=24/size=16/ >&2\n");
    let done = coroscope(folder.path(), "frames --against=./patched tiny.ll");
    let line = "f: 24 bytes aligned to 8 here, 16 bytes aligned to 8 in ./patched\n";
    assert_eq!((done.status, done.output.as_str()), (Some(1), line));
}

#[test]
fn against_hands_over_the_coroutines_of_clang_14_too() {
    let source = [include_str!("../../tests/coroutines/task.h"), "Task f(int n) { co_await std::suspend_always{}; }"];
    let folder = folder_with(&[("f.cpp", source.concat().as_bytes())]);
    common::tool(folder.path(), "clang++-14 -std=c++20 -O1 -S -emit-llvm -Xclang -disable-llvm-passes f.cpp");
    let done = coroscope(folder.path(), "frames --against=opt-22 f.ll");
    assert_eq!(done.output, "1 frame, and none differs from opt-22's\n", "{}", done.errors);
}

#[test]
fn a_budget_counts_the_whole_context() {
    let folder = folder_with(&[("tiny.ll", TINY)]);
    assert_eq!(coroscope(folder.path(), "frames --max-size=47 tiny.ll").status, Some(1));
    assert_eq!(coroscope(folder.path(), "frames --max-size=48 tiny.ll").status, Some(0));
}

#[test]
fn swift_source_gets_the_sizes_that_swiftc_records() {
    let built = include_str!("../../tests/swift/tally.built.ll");
    for (built, size, is_explained) in [(built, 800, true), (&built.replace("i32 800 }", "i32 816 }"), 816, false)] {
        let report = frames(swift_project(built).path(), "--swiftc=./swiftc tally.swift -- -O");
        let tally = report.coroutines.iter().find(|frame| frame.title == "demo.tally(_:_:)").unwrap();
        assert_eq!((tally.total_size(), tally.explanation.is_some(), tally.is_estimate), (size, is_explained, false));
        assert_eq!(report.coroutines.len(), 4);
    }
}

#[test]
fn a_missing_or_failing_swiftc_is_reported() {
    let folder = swift_project("");
    assert_eq!(coroscope(folder.path(), "frames --swiftc=./absent tally.swift").status, Some(2));
    add_script(folder.path(), "failing", "#!/bin/sh\necho 'tally.swift:1:1: error: no' >&2\nexit 1\n");
    let done = coroscope(folder.path(), "frames --swiftc=./failing tally.swift");
    assert!(done.status == Some(1) && done.errors.starts_with("tally.swift:1:1: error: no\n"), "{}", done.errors);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_device_is_an_error_and_no_abort() {
    let folder = folder_with(&[("tiny.ll", TINY)]);
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_coroscope"));
    command.current_dir(folder.path()).args(["opt", "tiny.ll", "-o", "/dev/full"]);
    assert_eq!(command.stderr(File::create("/dev/full").unwrap()).status().unwrap().code(), Some(1));
}
