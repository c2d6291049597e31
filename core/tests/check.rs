//! `coroscope check` finds each bug of tests/lifetimes, is silent on its twin, and says so in every format.
#![cfg(feature = "cli")]

mod common;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use common::{coroscope, folder_with};
use coroscope::report::{CheckReport, FindingKind};
use serde_json::Value;

const TASKS: &[u8] = include_bytes!("../../tests/lifetimes/tasks.h");

const TWO_BUGS: &str = "#include \"tasks.h\"
#include <mutex>
#include <vector>
Detached audit(const std::vector<int>& rows) {
    co_await Elsewhere{};
    std::printf(\"%zu\\n\", rows.size());
}
void send() {
    std::vector<int> rows{1, 2, 3};
    audit(rows);
}
Detached guarded(std::mutex& mutex) {
    /* é */ std::lock_guard hold(mutex);
    co_await Elsewhere{};
}
";

fn cases() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/lifetimes")
}

fn report(folder: &Path, words: &str) -> CheckReport {
    let done = coroscope(folder, &format!("check --json {words}"));
    let report: CheckReport = serde_json::from_str(&done.output).expect(&done.errors);
    assert_eq!(done.status, Some(i32::from(!report.findings.is_empty())));
    report
}

fn last_steps(report: &CheckReport) -> BTreeSet<(u32, &'static str)> {
    report.findings.iter().map(|finding| (finding.places.last().unwrap().source.line, finding.kind.name())).collect()
}

#[track_caller]
fn assert_told_apart(file: &str, flags: &str) {
    let mut marked = BTreeSet::new();
    for (line, text) in (1..).zip(fs::read_to_string(cases().join(file)).unwrap().lines()) {
        let kind = FindingKind::ALL.iter().find(|kind| text.ends_with(&format!("// {}", kind.name())));
        marked.extend(kind.map(|kind| (line, kind.name())));
    }
    assert!(!marked.is_empty());
    assert_eq!(last_steps(&report(&cases(), &format!("{file} {flags} -DBUG=1"))), marked);
    assert_eq!(report(&cases(), &format!("{file} {flags} -DBUG=0")).findings, []);
}

#[test]
fn references_pointers_and_views() {
    assert_told_apart("references.cpp", "--");
}

#[test]
fn closures_objects_and_frames() {
    assert_told_apart("owners.cpp", "-- -O2");
}

#[test]
fn locks_thread_locals_and_hand_offs() {
    assert_told_apart("threads.cpp", "-- -Os");
}

#[test]
fn whole_programs() {
    assert_told_apart("program.cpp", "--");
}

#[test]
fn another_target_with_sanitizers() {
    assert_told_apart("references.cpp", "-- --target=aarch64-linux-gnu -fsanitize=address,undefined");
}

#[test]
fn the_oldest_clang() {
    assert_told_apart("threads.cpp", "--clang=clang++-14 --");
}

fn unit(source: &str) -> tempfile::TempDir {
    folder_with(&[("tasks.h", TASKS), ("send.cpp", source.as_bytes())])
}

#[test]
fn text() {
    let done = coroscope(unit(TWO_BUGS).path(), "check send.cpp");
    assert_eq!(done.status, Some(1));
    insta::assert_snapshot!(done.output);
}

#[test]
fn a_coroutines_own_mistake_is_not_reported_again_for_its_callers() {
    let source = "#include \"tasks.h\"
#include <string>
Detached own() {
  std::string_view view;
  { std::string text(40, 'x'); view = text; }
  co_await loop.turn();
  std::printf(\"%c\", view[0]);
}
void caller() { own(), loop.run(); }
";
    let findings = report(unit(source).path(), "send.cpp").findings;
    let lines: Vec<Vec<u32>> = findings.iter().map(|it| it.places.iter().map(|at| at.source.line).collect()).collect();
    assert_eq!(lines, [[5, 7]]);
}

#[test]
fn a_comment_silences_one_finding() {
    let counts = |source: String| {
        let report = report(unit(&source).path(), "send.cpp");
        (report.findings.len(), report.silenced.len())
    };
    let call = "    audit(rows);";
    assert_eq!(counts(TWO_BUGS.replace(call, "audit(rows); // coroscope-ignore: it is drained")), (1, 1));
    let above = TWO_BUGS.replace(call, "\t// coroscope-ignore(use-after-handoff, dangling)\naudit(rows);");
    assert_eq!(counts(format!("\u{feff}{}", above.replace('\n', "\r\n"))), (1, 1));
    assert_eq!(counts(TWO_BUGS.replace(call, "audit(rows); // coroscope-ignore(lock-across-suspend)")), (2, 0));
    assert_eq!(counts(TWO_BUGS.replace("3};", "3}; // coroscope-ignore")), (2, 0));
}

#[test]
fn a_kind_can_be_turned_off() {
    let folder = unit(TWO_BUGS);
    assert_eq!(last_steps(&report(folder.path(), "--disable dangling send.cpp")), [(14, "lock-across-suspend")].into());
    let done = coroscope(folder.path(), "check --disable dangling,lock-across-suspend send.cpp");
    assert_eq!((done.status, done.output.as_str()), (Some(0), "No findings in 2 coroutines.\n"));
    assert_eq!(coroscope(folder.path(), "check --disable dangle send.cpp").status, Some(2));
}

#[test]
fn sarif_has_flows_suppressions_and_columns_in_utf_16() {
    let folder = unit(&TWO_BUGS.replace("audit(rows);", "audit(rows); // coroscope-ignore"));
    let done = coroscope(folder.path(), &format!("check --sarif {}/send.cpp", folder.path().display()));
    let log: Value = serde_json::from_str(&done.output).unwrap();
    let [lock, dangling] = &log["runs"][0]["results"].as_array().unwrap()[..] else { panic!("{log}") };
    let place = &lock["locations"][0]["physicalLocation"];
    assert_eq!(lock["ruleId"], "lock-across-suspend");
    assert_eq!(place["artifactLocation"]["uri"], "send.cpp");
    assert_eq!((&place["region"]["startLine"], &place["region"]["startColumn"]), (&13.into(), &29.into()));
    assert_eq!(dangling["suppressions"][0]["kind"], "inSource");
    assert_eq!(dangling["codeFlows"][0]["threadFlows"][0]["locations"].as_array().unwrap().len(), 3);
}

#[test]
fn no_walk_starts_in_a_system_header() {
    let folder = folder_with(&[("tasks.h", TASKS), ("unit.cpp", b"#include <vendor.h>\n")]);
    fs::create_dir(folder.path().join("vendor")).unwrap();
    fs::write(folder.path().join("vendor/vendor.h"), TWO_BUGS).unwrap();
    assert_eq!(report(folder.path(), "unit.cpp -- -I. -Ivendor").findings.len(), 2);
    assert_eq!(report(folder.path(), "unit.cpp -- -I. -isystem vendor").findings, []);
}

#[test]
fn a_build_is_checked_whole_with_clang_in_place_of_gcc() {
    let database = r#"[
        {"directory": ".", "file": "../one.cpp", "command": "clang++-22 -std=c++20 -O2 -c ../one.cpp"},
        {"directory": ".", "file": "../two.cpp", "command": "g++ -std=c++20 -fconcepts-diagnostics-depth=2 -c ../two.cpp"},
        {"directory": ".", "file": "../broken.cpp", "command": "clang++-22 -c ../broken.cpp"}
    ]"#;
    let header = TWO_BUGS.replace("hold(mutex);", "hold(mutex); // coroscope-ignore");
    let folder = folder_with(&[
        ("tasks.h", TASKS),
        ("shared.h", header.as_bytes()),
        ("one.cpp", b"#include \"shared.h\"\n"),
        ("two.cpp", b"#include \"shared.h\"\nvoid again() { audit({4}); }\n"),
        ("broken.cpp", b"int f() { return nothing; }"),
    ]);
    fs::create_dir(folder.path().join("build")).unwrap();
    fs::write(folder.path().join("build/compile_commands.json"), database).unwrap();

    let report = report(folder.path(), "-p build one.cpp two.cpp");
    let files: Vec<&str> = report.findings.iter().map(|finding| finding.places[0].source.file.as_str()).collect();
    assert_eq!((files, report.silenced.len()), (vec!["shared.h", "two.cpp"], 1));

    let done = coroscope(folder.path(), "check -p build --disable dangling");
    assert_eq!(done.output, "No findings in 2 units; 1 silenced; 1 unit could not be checked.\n");
    assert!(done.status == Some(1) && done.errors.contains("broken.cpp:1:18"), "{}", done.errors);
}

#[test]
fn what_cannot_be_checked_is_an_error() {
    let folder = folder_with(&[("broken.cpp", b"int f() { return nothing; }"), ("unit.ll", b"")]);
    let done = coroscope(folder.path(), "check --json broken.cpp");
    assert_eq!((done.status, done.output.as_str()), (Some(1), ""));
    assert!(done.errors.contains("broken.cpp:1:18"), "{}", done.errors);
    assert_eq!(coroscope(folder.path(), "check unit.ll").status, Some(2));
}
