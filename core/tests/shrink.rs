//! `coroscope shrink`, held against what clang 22 makes of the edited source and against what the program prints.

mod common;

use std::fs;
use std::path::Path;
use std::process::Stdio;

use common::{Finished, coroscope, folder_with, run};
use coroscope::shrink::Report;

const TASK: &[u8] = include_bytes!("../../tests/shrink/task.h");
const EDITS: &str = include_str!("../../tests/shrink/edits.cpp");
const TRAPS: &str = include_str!("../../tests/shrink/traps.cpp");

const SMALL: &str = "#include \"task.h\"
Task f(int n) {
\tchar text[512];
\tfill(text, n);
\tco_await Pause{};
\tco_return 0;
}
";
const SMALL_EDITED: &str = "#include \"task.h\"
Task f(int n) {
\t{
\t\tchar text[512];
\t\tfill(text, n);
\t}
\tco_await Pause{};
\tco_return 0;
}
";

fn project(source: &str) -> tempfile::TempDir {
    folder_with(&[("task.h", TASK), ("a.cpp", source.as_bytes())])
}

fn succeed(program: &str, folder: &Path, words: &str) -> Finished {
    let done = run(program, folder, words, Stdio::null());
    assert_eq!(done.status, Some(0), "{program} {words}: {}", done.errors);
    done
}

fn shrink(folder: &Path, words: &str) -> Report {
    let done = coroscope(folder, &format!("shrink --json --clang=clang++-22 {words}"));
    assert_eq!(done.status, Some(0), "{}", done.errors);
    serde_json::from_str(&done.output).unwrap()
}

fn read(folder: &Path, name: &str) -> String {
    fs::read_to_string(folder.join(name)).unwrap()
}

fn total_size(folder: &Path, flags: &str) -> u64 {
    let remarks = succeed("clang++-22", folder, &format!("-std=c++20 {flags} -c a.cpp -Rpass=coro-split")).errors;
    remarks.split("frame_size=").skip(1).map(|rest| rest.split(',').next().unwrap().parse::<u64>().unwrap()).sum()
}

fn printed(folder: &Path) -> String {
    succeed("clang++-22", folder, "-std=c++20 -O1 -Wall -Werror -fsanitize=address a.cpp -o program");
    succeed("env", folder, "ASAN_OPTIONS=detect_leaks=0 ./program").output
}

/// The words after each mark, with the name of the coroutine below it.
fn marked<'a>(source: &'a str, mark: &str) -> Vec<(&'a str, &'a str)> {
    let mut found = Vec::new();
    for rest in source.split(mark).skip(1) {
        let (words, below) = rest.split_once('\n').unwrap();
        found.push((below.split_once("Task ").unwrap().1.split('(').next().unwrap(), words));
    }
    found
}

fn is_named(title: &str, name: &str) -> bool {
    title.split(['(', '<']).next() == Some(name)
}

#[test]
fn each_kind_of_edit_saves_what_it_claims_and_keeps_the_output() {
    let folder = project(EDITS);
    let folder = folder.path();
    let (size, output) = (total_size(folder, "-O2"), printed(folder));
    let report = shrink(folder, "--apply a.cpp -- -O2");
    assert_eq!(size - total_size(folder, "-O2"), report.saves);
    assert_eq!(printed(folder), output);
    assert!(report.compiles <= 5, "{} compiles", report.compiles);
    assert_eq!(report.other_frames, []);
    assert!(read(folder, "a.cpp").contains("return total_value;"), "the lambda's variable shadows its result");
    let mut messages = report.edits.iter().flat_map(|edit| &edit.changes).map(|change| &change.message);
    assert!(!messages.any(|it| it.contains("temporary std::vector<Lease")), "a result stays in the frame");

    let wanted = marked(EDITS, "// EDIT: ");
    assert_eq!(report.edits.len(), wanted.len(), "{:#?}", report.left_alone);
    for (name, words) in wanted {
        let (bytes, kinds) = words.split_once(' ').unwrap();
        let edit = report.edits.iter().find(|edit| is_named(&edit.function, name)).expect(name);
        let made: Vec<String> = edit.changes.iter().map(|it| serde_json::to_string(&it.kind).unwrap()).collect();
        assert_eq!(made.join(" ").replace('"', ""), kinds, "{name}");
        assert!(edit.saves >= bytes.parse().unwrap(), "{name} saves {}", edit.saves);
    }
}

#[test]
fn no_trap_is_edited_and_each_has_its_reason() {
    let folder = project(TRAPS);
    let report = shrink(folder.path(), "--apply --unproven a.cpp -- -O2");
    assert_eq!((report.saves, &report.edits[..]), (0, &[][..]));
    assert_eq!(read(folder.path(), "a.cpp"), TRAPS);
    for (name, words) in marked(TRAPS, "// STAYS: ") {
        let notes: Vec<_> = report.left_alone.iter().filter(|note| is_named(&note.function, name)).collect();
        assert!(notes.iter().any(|note| note.message.contains(words)), "{name}: {notes:#?}");
    }
}

#[test]
fn frames_promises_nothing_for_a_trap_and_points_to_shrink() {
    let folder = project(TRAPS);
    let text = coroscope(folder.path(), "frames --clang=clang++-22 a.cpp -- -O2").output;
    assert!(!text.contains("advice (") && text.contains("`coroscope shrink`"), "{text}");
}

#[test]
fn unoptimised_builds_and_an_old_clang_are_measured_too() {
    let folder = project(SMALL);
    let size = total_size(folder.path(), "-O0");
    let report = shrink(folder.path(), "--apply a.cpp -- -O0");
    assert!(report.saves >= 500);
    assert_eq!(size - total_size(folder.path(), "-O0"), report.saves);

    let folder = project(SMALL);
    let done = coroscope(folder.path(), "shrink --clang=clang++-14 a.cpp -- -O2");
    assert!(done.output.contains("`text` (512 bytes)") && done.output.contains("with clang 14"), "{}", done.errors);
}

#[test]
fn git_takes_the_output_and_both_routes_keep_tabs_and_line_endings() {
    let as_on_windows = |text: &str| format!("\u{feff}{}", text.trim_end().replace('\n', "\r\n"));
    for (source, edited) in [(SMALL.into(), SMALL_EDITED.into()), (as_on_windows(SMALL), as_on_windows(SMALL_EDITED))] {
        let folder = project(&source);
        let folder = folder.path();
        let whole_path = folder.join("a.cpp");
        coroscope(folder, &format!("shrink --clang=clang++-22 -o a.diff {} -- -O2", whole_path.display()));
        assert_eq!(read(folder, "a.cpp"), source);
        succeed("git", folder, "apply a.diff");
        assert_eq!(read(folder, "a.cpp"), edited);

        fs::write(whole_path, &source).unwrap();
        shrink(folder, "--apply a.cpp -- -O2");
        assert_eq!(read(folder, "a.cpp"), edited);
        assert_eq!(shrink(folder, "a.cpp -- -O2").edits, []);
    }
}

#[test]
fn an_assumption_is_named_and_applied_only_on_request() {
    let source = SMALL.replace("Task f", "void format(char*, int);\nTask f").replace("fill", "format");
    let folder = project(&source);
    let folder = folder.path();
    assert_eq!(shrink(folder, "a.cpp -- -O2").edits[0].assumptions, ["format() keeps no pointer into `text`."]);
    let withheld = shrink(folder, "--apply a.cpp -- -O2");
    assert_eq!((withheld.saves, withheld.withheld.len(), read(folder, "a.cpp")), (0, 1, source.clone()));
    assert!(shrink(folder, "--apply --unproven a.cpp -- -O2").saves >= 512);
    assert_ne!(read(folder, "a.cpp"), source);
}

#[test]
fn unseen_code_may_change_an_original_on_the_heap() {
    let source = "#include <vector>
#include \"task.h\"
void refresh(Table*);
Task f(int n) {
  std::vector<Table> rows(2, Table(n));
  const Table before = rows[0];
  co_await Pause{};
  refresh(&rows[0]);
  co_return before.sum();
}
";
    let report = shrink(project(source).path(), "a.cpp -- -O2");
    let assumed = "The functions that are given the original of `before` do not change it.";
    assert!(report.edits[0].assumptions.iter().any(|it| it == assumed), "{report:#?}");
}

#[test]
fn a_program_that_prints_its_lines_keeps_them() {
    let source = format!("{SMALL}int main() {{ drive(f(__LINE__)); }}\n");
    let folder = project(&source);
    assert!(shrink(folder.path(), "--apply a.cpp -- -O2").saves >= 512);
    assert_eq!(read(folder.path(), "a.cpp").lines().count(), source.lines().count());
}

#[test]
fn callers_that_hold_the_frame_are_counted() {
    let source = format!("{SMALL}Task g(int n) {{ co_return co_await f(n); }}\n");
    let task = String::from_utf8_lossy(TASK).replace("struct Task", "struct [[clang::coro_await_elidable]] Task");
    let folder = folder_with(&[("task.h", task.as_bytes()), ("a.cpp", source.as_bytes())]);
    let size = total_size(folder.path(), "-O2");
    let report = shrink(folder.path(), "--apply a.cpp -- -O2");
    assert_eq!(report.other_frames[0].title, "g(int)");
    assert!(report.saves >= 1024 && report.saves == size - total_size(folder.path(), "-O2"));
}

#[test]
fn a_header_is_edited_unless_it_is_the_systems() {
    let folder = project("#include <f.h>\n");
    let folder = folder.path();
    fs::create_dir(folder.join("include")).unwrap();
    fs::write(folder.join("include/f.h"), SMALL).unwrap();
    for flags in ["-isystem include", "-isystem ./include/", "-Iinclude -isystem include"] {
        assert_eq!(shrink(folder, &format!("--apply --unproven a.cpp -- -O2 -I. {flags}")).edits, [], "{flags}");
    }
    shrink(folder, "--apply a.cpp -- -O2 -I. -Iinclude");
    assert_eq!(read(folder, "include/f.h"), SMALL_EDITED);
}

#[cfg(unix)]
#[test]
fn a_file_that_changes_meanwhile_is_refused() {
    use std::os::unix::fs::PermissionsExt;

    let folder = project(SMALL);
    let folder = folder.path();
    fs::write(folder.join("meddler"), "#!/bin/sh\necho // typed >> a.cpp\nexec clang++-22 \"$@\"\n").unwrap();
    fs::set_permissions(folder.join("meddler"), fs::Permissions::from_mode(0o755)).unwrap();
    let done = coroscope(folder, "shrink --apply --clang=./meddler a.cpp -- -O2");
    assert!(done.status == Some(1) && done.errors.contains("a.cpp: it changed while"), "{}", done.errors);
    assert_eq!(read(folder, "a.cpp"), format!("{SMALL}// typed\n"));
    assert_eq!(fs::read_dir(folder).unwrap().count(), 3);
}

#[test]
fn bad_input_is_named_and_left_as_it_was() {
    let source = SMALL.replace("co_return 0", "co_return missing");
    let folder = project(&source);
    let done = coroscope(folder.path(), "shrink --apply --clang=clang++-22 a.cpp -- -O2");
    assert!(done.status == Some(1) && done.errors.contains("a.cpp:6:12: error"), "{}", done.errors);
    assert_eq!(read(folder.path(), "a.cpp"), source);
    assert_eq!(coroscope(folder.path(), "shrink a.ll").status, Some(2));
}

#[test]
fn a_builds_shared_header_is_edited_once_and_only_if_its_units_agree() {
    let header = SMALL.replace("Task f", "inline Task f").replace("fill(text, n);", "fill(text, n), KEEP;");
    for (second_keeps, edits) in [("0", 2), ("(kept=text)", 1)] {
        let folder = folder_with(&[
            ("task.h", TASK),
            ("f.h", header.as_bytes()),
            ("a.cpp", format!("#include \"f.h\"\nauto a = f;\n{}", SMALL.replace("Task f", "Task g")).as_bytes()),
            ("b.cpp", b"char* kept;\n#include \"f.h\"\nauto b = f;\n"),
        ]);
        let folder = folder.path();
        let build = folder.join("build");
        let unit = |file: &str, keeps: &str| {
            let arguments = ["clang++-22", "-std=c++20", "-O2", &format!("-DKEEP={keeps}"), "-c", file];
            serde_json::json!({"directory": build, "file": file, "arguments": arguments})
        };
        fs::create_dir(&build).unwrap();
        let database = serde_json::json!([unit("../a.cpp", "0"), unit("../b.cpp", second_keeps)]);
        fs::write(build.join("compile_commands.json"), database.to_string()).unwrap();

        let size = total_size(folder, "-O2 -DKEEP=0");
        let report = shrink(folder, "--apply -p build");
        assert_eq!((report.edits.len(), report.saves), (edits, size - total_size(folder, "-O2 -DKEEP=0")));
        assert_eq!(read(folder, "f.h") != header, edits == 2);
    }
}
