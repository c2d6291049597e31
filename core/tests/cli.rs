//! The command line's contract: streams, exit statuses and flags.
#![cfg(feature = "cli")]

mod common;

use std::fs;

use common::{coroscope, folder_with, run};

const TASK: &str = concat!(
    include_str!("../../tests/coroutines/task.h"),
    "void use(const void *);
Task inner(int n) { int buffer[LENGTH]; use(buffer); for (int i = 0; i < n; i++) co_await std::suspend_always{}; use(buffer); }
Task eager(int n) { use(&n); co_return; }
[[gnu::always_inline]] inline void look(int n) { use(&n); }
Task outer(long a, long b) { long sum = a + b; inner(1); eager(2); look(3); co_await std::suspend_always{}; use(&sum); }
"
);

#[test]
fn bad_input_exits_with_1_and_shows_the_place() {
    let folder = folder_with(&[("bad.ll", b"define void @f() {\n  ret i32 0\n}\n")]);
    let done = coroscope(folder.path(), "opt bad.ll");
    assert_eq!((done.status, done.output.as_str()), (Some(1), ""));
    assert!(done.errors.contains("bad.ll:2:3") && done.errors.contains("ret i32 0"), "{}", done.errors);
    assert_eq!(coroscope(folder.path(), "opt absent.ll").status, Some(1));
}

#[test]
fn bad_usage_exits_with_2() {
    let folder = folder_with(&[("a.ll", b"")]);
    for words in [
        "opt -passes=instcombine a.ll",
        "opt -passes=cgscc(coro-split a.ll",
        "frames --layout=loose a.ll",
        "opt a.ll -- -O2",
        "asm",
    ] {
        assert_eq!(coroscope(folder.path(), words).status, Some(2), "{words}");
    }
}

#[test]
fn input_may_be_piped_or_saved_as_utf16_and_output_sent_to_a_file() {
    let text = "define void @f() {\n  ret void\n}\n";
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let folder = folder_with(&[("wide.ll", &utf16)]);
    let piped = fs::File::open(folder.path().join("wide.ll")).unwrap().into();
    let done = run(env!("CARGO_BIN_EXE_coroscope"), folder.path(), "opt -passes=module(verify) - -o out.ll", piped);
    assert_eq!((done.status, fs::read_to_string(folder.path().join("out.ll")).unwrap().as_str()), (Some(0), text));
}

#[test]
fn clangs_errors_are_passed_on() {
    let done = coroscope(folder_with(&[("task.cpp", TASK.as_bytes())]).path(), "frames --clang=clang++-22 task.cpp");
    assert!(done.status == Some(1) && done.errors.contains("task.cpp:10:32: error"), "{}", done.errors);
}

#[test]
fn a_frame_over_the_budget_fails_the_run_and_still_shows() {
    let folder = folder_with(&[("task.cpp", TASK.as_bytes())]);
    let with_budget = |bytes: u32| {
        coroscope(
            folder.path(),
            &format!(
                "frames --clang=clang++-22 --max-size={bytes} task.cpp -- -O2 -DLENGTH=100 --target=aarch64-linux-gnu"
            ),
        )
    };
    let (over, within) = (with_budget(431), with_budget(432));
    assert_eq!((over.status, within.status), (Some(1), Some(0)));
    assert!(
        over.errors.contains("the frame of inner(int) takes 432 bytes, 1 over the budget of 431"),
        "{}",
        over.errors
    );
    assert!(over.output.contains("buffer: int[100]") && over.output.contains("padding"), "{}", over.output);
}

/// More than a megabyte of assembly, which is written in pieces.
fn many_functions() -> String {
    let long = "x".repeat(500);
    (0..1000).map(|n| format!("define i64 @{long}{n}() {{\n  ret i64 {n}\n}}\n")).collect()
}

#[test]
fn long_assembly_is_the_same_as_the_library_gives_at_once() {
    let text = many_functions();
    let whole = coroscope::compile(&text, &Default::default()).assembly(coroscope::Scope::Module).unwrap().text;
    assert!(whole.len() > 2 << 20);
    let folder = folder_with(&[("a.ll", text.as_bytes())]);
    assert!(coroscope(folder.path(), "asm a.ll").output == whole);
    assert_eq!(coroscope(folder.path(), "asm a.ll -o a.s").status, Some(0));
    assert!(fs::read_to_string(folder.path().join("a.s")).unwrap() == whole);
}

#[test]
fn a_failing_back_end_leaves_the_output_file_as_it_was() {
    let unsupported = "define ghccc void @f() {\n  ret void\n}\n";
    let late = many_functions() + unsupported;
    let folder = folder_with(&[("early.ll", unsupported.as_bytes()), ("late.ll", late.as_bytes()), ("a.s", b"old")]);
    assert_eq!(coroscope(folder.path(), "asm early.ll -o a.s").status, Some(1));
    assert_eq!(fs::read(folder.path().join("a.s")).unwrap(), b"old");
    let done = coroscope(folder.path(), "asm late.ll -o a.s");
    assert!(done.status == Some(1) && done.errors.contains("late.ll:3001:"), "{}", done.errors);
    assert_eq!(fs::read(folder.path().join("a.s")).unwrap(), b"old");

    assert_eq!(coroscope(folder.path(), "asm late.ll -o late.ll").status, Some(1));
    assert!(fs::read_to_string(folder.path().join("late.ll")).unwrap() == late);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
}

#[test]
fn asking_for_no_explanation_changes_no_code() {
    let prelude = include_str!("../../tests/passes/prelude.txt");
    for case in [
        include_str!("../../tests/passes/simplify-suspends-removed.ll"),
        include_str!("../../tests/passes/simplify-suspends-kept.ll"),
    ] {
        let text = [case, prelude].concat();
        let whole = coroscope::compile(&text, &Default::default()).assembly(coroscope::Scope::Module).unwrap().text;
        assert_eq!(coroscope(folder_with(&[("a.ll", text.as_bytes())]).path(), "asm a.ll").output, whole);
    }
}

#[test]
fn threads_change_neither_the_assembly_nor_the_first_error() {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/backend/features.cpp");
    let folder = folder_with(&[]);
    let clang = "clang++-22 -std=c++20 --target=aarch64-linux-gnu -g -S -emit-llvm -Xclang -disable-llvm-passes";
    common::tool(folder.path(), &format!("{clang} {source} -o real.ll"));
    // Enough for several batches.
    let padding = |name: &str| {
        let body = "  store volatile i8 0, ptr %p\n".repeat(500);
        (0..60).map(|n| format!("define void @{name}{n}(ptr %p) {{\n{body}  ret void\n}}\n")).collect::<String>()
    };
    let text = padding("before") + &fs::read_to_string(folder.path().join("real.ll")).unwrap() + &padding("after");
    let refused = |name: &str| format!("define ghccc void @{name}() {{\n  ret void\n}}\n");
    fs::write(folder.path().join("good.ll"), &text).unwrap();
    fs::write(folder.path().join("bad.ll"), padding("a") + &refused("first") + &padding("b") + &refused("second"))
        .unwrap();

    let alone = coroscope(folder.path(), "asm good.ll -j1");
    assert!(alone.status == Some(0) && alone.output.contains(".debug_info"), "{}", alone.errors);
    for jobs in [2, 5] {
        assert!(coroscope(folder.path(), &format!("asm good.ll -j{jobs}")).output == alone.output, "{jobs} jobs");
        let failed = coroscope(folder.path(), &format!("asm bad.ll -j{jobs}"));
        assert!(failed.status == Some(1) && failed.errors.contains("@first"), "{}", failed.errors);
    }
}
