//! `frames -p`: a whole build, its cache, and a baseline.
#![cfg(feature = "cli")]

mod common;

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use common::{Finished, coroscope, frames, tool};
use coroscope::frame::{Allocation, Chains, Report};
use serde_json::json;

const HEADER: &str = r#"#pragma once
#include <coroutine>
struct Job {
  struct promise_type {
    Job get_return_object() { return {}; }
    std::suspend_never initial_suspend() { return {}; }
    std::suspend_never final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() {}
  };
  char payload[32];
  bool await_ready() { return false; }
  void await_suspend(std::coroutine_handle<>) {}
  void await_resume() {}
};
struct Packet { long id; char body[BODY]; };
void keep(void*);
inline Job shared() { Packet packet; keep(&packet); co_await std::suspend_always{}; keep(&packet); }
Job leaf();
"#;

const LOCAL: &str = "static Job step() { char own[SIZE]; keep(own); co_await std::suspend_always{}; keep(own); }\n";

struct Checkout {
    folder: tempfile::TempDir,
}

impl Checkout {
    /// The compiler is behind a script that logs each compile.
    fn new(compiler: &str, body_bytes: usize) -> Self {
        let checkout = Self { folder: tempfile::tempdir().unwrap() };
        let source = |size: &str, rest: &str| format!("#include \"job.h\"\n{}{rest}", LOCAL.replace("SIZE", size));
        checkout.write("include/job.h", &HEADER.replace("BODY", &body_bytes.to_string()));
        checkout
            .write("my src/root.cpp", &source("100", "Job root() { shared(); co_await step(); co_await leaf(); }\n"));
        checkout.write("my src/leaf.cpp", &source("700", "Job leaf() { shared(); co_await step(); }\n"));
        checkout.write("my src/plain.cpp", "int plain() { return 1; }\n");
        checkout.write("my src/old.c", "int class;\n");
        checkout.write("build/flags.rsp", "-std=c++20 -O1\r\n\"-I../include\"\r\n");
        checkout.write("build/cc", &format!("#!/bin/sh\necho \"$*\" >>../log\nexec {compiler} \"$@\"\n"));
        fs::set_permissions(checkout.path().join("build/cc"), fs::Permissions::from_mode(0o755)).unwrap();
        let build = checkout.path().join("build");
        let command = |file: &str| format!("./cc @flags.rsp -Werror -MD -MF out.d -o out.o -c '../my src/{file}'");
        let arguments = ["ccache", "./cc", "@flags.rsp", "-oout.o", "-c", "../my src/leaf.cpp"];
        let entries = json!([
            {"directory": build, "file": "../my src/root.cpp", "command": command("root.cpp")},
            {"directory": ".", "file": checkout.path().join("my src/leaf.cpp"), "arguments": arguments},
            {"directory": build, "file": "../my src/plain.cpp", "command": command("plain.cpp")},
            {"directory": build, "file": "../my src/old.c", "command": command("old.c")},
        ]);
        checkout.write("build/compile_commands.json", &entries.to_string());
        checkout
    }

    fn path(&self) -> &Path {
        self.folder.path()
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn run(&self, words: &str) -> Finished {
        coroscope(self.path(), words)
    }

    /// The units that a compiler has seen since the last call.
    fn compiled(&self) -> Vec<&'static str> {
        let log = fs::read_to_string(self.path().join("log")).unwrap();
        self.write("log", "");
        ["leaf.cpp", "plain.cpp", "root.cpp"].into_iter().filter(|unit| log.contains(unit)).collect()
    }

    fn files_in(&self, folder: &str) -> Vec<PathBuf> {
        let mut files: Vec<PathBuf> =
            self.path().join(folder).read_dir().unwrap().map(|it| it.unwrap().path()).collect();
        files.sort();
        files
    }
}

fn sizes(report: &Report, title: &str) -> Vec<u64> {
    report.coroutines.iter().filter(|frame| frame.title == title).map(|frame| frame.size).collect()
}

#[test]
fn each_unit_has_its_own_compilers_frames() {
    for compiler in ["clang++-22", "g++"] {
        let checkout = Checkout::new(compiler, 64);
        let before = checkout.files_in("build");
        let report = frames(checkout.path(), "-p build");
        assert_eq!(checkout.files_in("build"), before);
        assert_eq!(sizes(&report, "shared()").len(), 1, "a header's coroutine is listed once");
        assert_eq!(sizes(&report, "step()").len(), 2, "but each unit has its own static one");

        fs::copy(checkout.path().join("my src/leaf.cpp"), checkout.path().join("leaf.cpp")).unwrap();
        tool(checkout.path(), &format!("{compiler} -std=c++20 -O1 -g -Iinclude -c leaf.cpp"));
        let built = frames(checkout.path(), "leaf.o");
        for title in ["shared()", "leaf()"] {
            assert_eq!(sizes(&report, title), sizes(&built, title), "{compiler}: {title}");
        }
    }
}

#[test]
fn awaits_cross_units_and_shards_merge_into_the_whole() {
    let checkout = Checkout::new("clang++-22", 64);
    let whole = frames(checkout.path(), "-p build");
    let root = whole.coroutines.iter().find(|frame| frame.title == "root()").unwrap();
    let call = root.awaits.iter().find(|call| call.callee.as_deref() == Some("leaf()")).unwrap();
    assert_eq!(call.allocation, Allocation::Heap);
    let heaviest = root.size + sizes(&whole, "leaf()")[0] + sizes(&whole, "step()").iter().max().unwrap();
    assert_eq!(Chains::new(&whole).of(root).unwrap().bytes, heaviest);

    for shard in ["root", "leaf"] {
        assert_eq!(checkout.run(&format!("frames -p build {shard}.cpp --json -o {shard}.json")).status, Some(0));
    }
    assert!(sizes(&frames(checkout.path(), "root.json"), "leaf()").is_empty());
    assert_eq!(frames(checkout.path(), "root.json leaf.json"), whole);
    assert!(checkout.run("frames -p build other.cpp").errors.contains("other.cpp is no unit of"));
}

#[test]
fn the_cache_sees_every_change_and_survives_damage() {
    for compiler in ["clang++-22", "g++"] {
        let checkout = Checkout::new(compiler, 64);
        let shared = || sizes(&frames(checkout.path(), "-p build"), "shared()")[0];
        let first = shared();
        assert_eq!(checkout.compiled().len(), 3);
        assert_eq!((shared(), checkout.compiled()), (first, vec![]));

        for entry in checkout.files_in("cache/coroscope/units") {
            let mut bytes = fs::read(&entry).unwrap();
            *bytes.iter_mut().rfind(|byte| byte.is_ascii_digit()).unwrap() ^= 1;
            fs::write(entry, bytes).unwrap();
        }
        assert_eq!((shared(), checkout.compiled().len()), (first, 3));

        checkout.write("include/job.h", &HEADER.replace("BODY", "128"));
        assert_eq!((shared(), checkout.compiled()), (first + 64, vec!["leaf.cpp", "root.cpp"]));
        checkout.write("my src/job.h", &HEADER.replace("BODY", "192"));
        assert_eq!(shared(), first + 128, "a new header hides the old one");
        checkout.write("build/flags.rsp", "-std=c++20 -O1 -Dbody=body[2]");
        assert_eq!(shared(), first + 128 + 192);
    }
}

/// One unit, whose frame has the array that `inc/size.h` asks for.
fn sized_by_header(command: &str, file: &str) -> Checkout {
    let checkout = Checkout { folder: tempfile::tempdir().unwrap() };
    checkout.write("inc/size.h", "#define SIZE 100\n");
    checkout.write("big/size.h", "#define SIZE 900\n");
    let choice = "#if __has_include(\"own.h\")\n#include \"own.h\"\n#else\n#include \"size.h\"\n#endif\n";
    checkout.write("lib/job.h", &(HEADER.replace("BODY", "8") + choice));
    checkout.write(file, &format!("#include \"lib/job.h\"\n{LOCAL}void start() {{ step(); }}\n"));
    let entry = json!([{"directory": ".", "file": file, "command": format!("{command} -std=c++20 -c {file}")}]);
    checkout.write("compile_commands.json", &entry.to_string());
    checkout
}

fn hundreds_in_step(checkout: &Checkout) -> u64 {
    sizes(&frames(checkout.path(), "-p ."), "step()")[0] / 100
}

#[test]
fn the_cache_sees_a_header_that_was_not_there() {
    for compiler in ["clang++-22", "g++"] {
        let checkout = sized_by_header(&format!("{compiler} -Iinc"), "a.cpp");
        assert_eq!(hundreds_in_step(&checkout), 1);
        checkout.write("lib/size.h", "#define SIZE 200\n");
        assert_eq!(hundreds_in_step(&checkout), 2, "it lies beside its includer");
        checkout.write("inc/own.h", "#define SIZE 300\n");
        assert_eq!(hundreds_in_step(&checkout), 3, "`__has_include` finds it");
    }
}

#[test]
fn a_commands_settings_reach_its_compiler() {
    for compiler in ["clang++-22", "g++"] {
        assert_eq!(hundreds_in_step(&sized_by_header(&format!("env CPATH=big {compiler}"), "a.cpp")), 9);
    }
}

#[test]
fn a_module_unit_is_taken_whatever_its_ending() {
    for file in ["a.ccm", "a.cxxm"] {
        assert_eq!(hundreds_in_step(&sized_by_header("clang++-22 -Iinc", file)), 1);
    }
}

#[test]
fn namesakes_are_told_apart_from_any_folder() {
    let checkout = Checkout::new("clang++-22", 64);
    checkout.write("old.json", &checkout.run("frames -p build --json").output);
    let source = fs::read_to_string(checkout.path().join("my src/root.cpp")).unwrap();
    checkout.write("my src/root.cpp", &source.replace("own[100]", "own[300]"));
    let done = coroscope(&checkout.path().join("build"), "frames -p . root.cpp --function step --baseline ../old.json");
    assert_eq!(done.status, Some(1), "{}", done.output);
    assert!(done.errors.contains("char[100] is now char[300]"), "{}", done.errors);
}

#[test]
fn a_frame_is_followed_when_an_edit_changes_its_symbol() {
    let step = |head: &str| LOCAL.replace("static Job step()", head);
    let lambda = step("[]() -> Job");
    let with_number = step("template <int N> Job step()");
    let with_type = step("template <class F> Job step(F)");
    let cases = [
        (with_number.clone() + "void f() { step<1>(); }", with_number + "void f() { step<2>(); }"),
        (with_type.clone() + "void f() { step([] {}); }", with_type + "void f() { [] {}(); step([] {}); }"),
        (format!("void f() {{ {lambda}(); }}"), format!("void f(int) {{ {lambda}(); }}")),
        (LOCAL.to_owned() + "void f() { step(); }", format!("namespace {{ {LOCAL} }} void f() {{ step(); }}")),
        (step("Job step(int)") + &step("Job step(char)").replace("SIZE", "900"), step("Job step(const int&)")),
    ];
    let checkout = Checkout { folder: tempfile::tempdir().unwrap() };
    let write = |source: &str, size| {
        let source = source.replace("SIZE", size);
        checkout.write("a.cpp", &format!("{}Job leaf() {{ co_return; }}\n{source}", HEADER.replace("BODY", "8")));
    };
    for (old, new) in cases {
        write(&old, "100");
        checkout.write("old.json", &checkout.run("frames --json a.cpp").output);
        write(&new, "300");
        let done = checkout.run("frames a.cpp --baseline old.json");
        assert!(done.errors.contains("char[100] is now char[300]"), "{new}\n{}{}", done.output, done.errors);
    }
}

#[test]
fn a_baseline_is_the_same_in_any_checkout_and_names_what_grew() {
    let saved = Checkout::new("clang++-22", 64).run("frames -p build --json").output;
    assert_eq!(Checkout::new("clang++-22", 64).run("frames -p build --json -j1").output, saved);

    let grown = Checkout::new("clang++-22", 72);
    grown.write("old.json", &format!("\u{FEFF}{}", saved.replace('\n', "\r\n")));
    let done = grown.run("frames -p build --baseline old.json");
    assert_eq!(done.status, Some(1));
    insta::assert_snapshot!(done.output + &done.errors);
    for (allowance, status) in [("7", 1), ("8", 0), ("5%", 1), ("10%", 0), ("much", 2)] {
        let done = grown.run(&format!("frames -p build --baseline old.json --max-growth {allowance}"));
        assert_eq!(done.status, Some(status), "{allowance}: {}", done.errors);
    }
    assert_eq!(grown.run("frames -p build --json -o new.json").status, Some(0));
    assert!(grown.run("diff old.json new.json").output.contains("member body: char[64] is now char[72]"));

    grown.write("empty.json", r#"{"format": 1, "coroutines": []}"#);
    assert!(grown.run("frames new.json --baseline empty.json").errors.contains("no coroutine in common"));
    grown.write("later.json", r#"{"format": 2, "frames": 1}"#);
    assert!(grown.run("frames later.json").errors.contains("update Coroscope"));
}

/// The file is what the first release with saved reports wrote. It must never be renewed.
#[test]
fn a_report_of_format_1_opens_whole() {
    let saved = include_str!("../../tests/built/report-1.json");
    let read: serde_json::Value = serde_json::from_str(&Report::from_json(saved).unwrap().to_json()).unwrap();
    assert_eq!(read["coroutines"], serde_json::from_str::<serde_json::Value>(saved).unwrap()["coroutines"]);
}

#[test]
fn a_unit_that_fails_is_named_and_the_rest_are_reported() {
    for compiler in ["clang++-22", "g++"] {
        let checkout = Checkout::new(compiler, 64);
        checkout.write("my src/root.cpp", "co_await oops\n");
        let done = checkout.run("frames -p build");
        assert_eq!(done.status, Some(1));
        assert!(done.output.contains("leaf()  my src/leaf.cpp:3"), "{}", done.output);
        assert!(done.errors.starts_with("error: my src/root.cpp: this unit failed\n"), "{}", done.errors);
    }
}

#[test]
fn a_templates_instances_share_a_line() {
    let folder = common::folder_with(&[("server.cpp", include_bytes!("../../tests/built/server.cpp"))]);
    tool(folder.path(), "clang++-22 -std=c++20 -g -O2 -c server.cpp");
    let ranking = coroscope(folder.path(), "frames server.o --top 1").output;
    assert!(ranking.contains("fill<900>()  server.cpp:46  (2 instances, from 336 to 944)"), "{ranking}");
}
