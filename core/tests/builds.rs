//! C++ with a build's own flags gets that build's frames.
#![cfg(feature = "cli")]

mod common;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Stdio;

use common::{Finished, coroscope, folder_with, run};
use serde_json::Value;
use tempfile::TempDir;

const OURS: &str = "--clang=clang++-22";

type Sizes = BTreeMap<String, u64>;

fn sources() -> TempDir {
    folder_with(&[
        ("several.cpp", include_bytes!("../../tests/builds/several.cpp")),
        ("tiny.cpp", include_bytes!("../../tests/builds/tiny.cpp")),
        ("attrs.cpp", include_bytes!("../../tests/builds/attrs.cpp")),
        ("elidable.cpp", include_bytes!("../../tests/builds/elidable.cpp")),
    ])
}

fn succeeded(done: Finished) -> Finished {
    assert_eq!(done.status, Some(0), "{}", done.errors);
    done
}

fn clang(folder: &Path, words: &str) -> Finished {
    succeeded(run("clang++-22", folder, &format!("-std=c++20 -w {words}"), Stdio::null()))
}

fn clangs_sizes(folder: &Path, words: &str) -> Sizes {
    let mut sizes = Sizes::new();
    for line in clang(folder, &format!("{words} -Rpass=coro-split -S -emit-llvm -o -")).errors.lines() {
        if let Some((name, rest)) = line.split_once("Split '").and_then(|(_, rest)| rest.split_once("' (frame_size=")) {
            sizes.insert(name.to_owned(), rest.split(',').next().unwrap().parse().unwrap());
        }
    }
    assert!(!sizes.is_empty());
    sizes
}

fn frames(folder: &Path, words: &str) -> Vec<Value> {
    let report: Value =
        serde_json::from_str(&succeeded(coroscope(folder, &format!("frames --json {words}"))).output).unwrap();
    report["coroutines"].as_array().unwrap().clone()
}

fn sizes(frames: &[Value], key: &str) -> Sizes {
    frames.iter().map(|frame| (frame["name"].as_str().unwrap().to_owned(), frame[key].as_u64().unwrap())).collect()
}

/// A frame that is no estimate has its size from our own layout.
fn exact_sizes(frames: &[Value]) -> Sizes {
    for frame in frames {
        assert_eq!(frame["is_estimate"], false, "{}: {}", frame["name"], frame["estimate"]);
    }
    sizes(frames, "size")
}

fn native_output(folder: &Path, words: &str) -> String {
    clang(folder, &format!("{words} -o program"));
    succeeded(run(folder.join("program").to_str().unwrap(), folder, "", Stdio::null())).output
}

fn file_names(folder: &Path) -> Vec<String> {
    let mut names: Vec<String> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn every_level_gives_clangs_sizes() {
    let folder = sources();
    for file in ["several.cpp", "attrs.cpp", "elidable.cpp"] {
        for level in ["-O0", "-O1", "-O2", "-O3", "-Oz"] {
            let ours = exact_sizes(&frames(folder.path(), &format!("{OURS} {file} -- {level}")));
            assert_eq!(ours, clangs_sizes(folder.path(), &format!("{file} {level}")), "{file} {level}");
        }
    }
}

#[test]
fn an_optimised_file_of_several_coroutines_runs() {
    let folder = sources();
    let folder = folder.path();
    let expected = native_output(folder, "several.cpp");
    assert!(expected.starts_with("ticket 5\n"), "{expected}");
    for level in ["-O2", "-O3"] {
        for layout in ["llvm", "tight"] {
            let words = format!("{OURS} --layout={layout} several.cpp");
            assert_eq!(succeeded(coroscope(folder, &format!("run {words} -- {level}"))).output, expected);
            succeeded(coroscope(folder, &format!("opt {words} -o split.ll -- {level}")));
            succeeded(run("opt-22", folder, "-disable-upgrade-debug-info -disable-output split.ll", Stdio::null()));
            assert_eq!(native_output(folder, "-O2 split.ll"), expected);
        }
    }
}

#[test]
fn variables_keep_their_names_through_the_optimiser() {
    let output = succeeded(coroscope(sources().path(), &format!("frames {OURS} attrs.cpp -- -O2"))).output;
    assert_eq!(output.matches("char[400]").count(), 6, "{output}");
}

#[test]
fn pasted_dumps_of_whole_modules_give_the_same_frames_and_program() {
    let folder = sources();
    let folder = folder.path();
    for file in ["elidable.cpp", "several.cpp"] {
        let wanted = clangs_sizes(folder, &format!("{file} -O2"));
        let symbols = Vec::from_iter(wanted.keys().cloned()).join(",");
        let flags =
            format!("-mllvm -print-before=coro-split -mllvm -print-module-scope -mllvm -filter-print-funcs={symbols}");
        fs::write(folder.join("dumps.ll"), clang(folder, &format!("{file} -O2 -c -o unit.o {flags}")).errors).unwrap();
        let pasted = frames(folder, "dumps.ll");
        assert_eq!(exact_sizes(&pasted), wanted);
        assert_eq!(
            sizes(&pasted, "tight_size"),
            sizes(&frames(folder, &format!("{OURS} {file} -- -O2")), "tight_size")
        );
    }
    succeeded(coroscope(folder, "opt dumps.ll -o split.ll"));
    assert_eq!(native_output(folder, "split.ll"), native_output(folder, "several.cpp"));
}

#[test]
fn a_coroutine_from_anothers_dump_is_an_estimate_and_a_split_one_fails_a_budget() {
    let folder = sources();
    let flags = "-mllvm -print-before=coro-split -mllvm -print-module-scope -mllvm -filter-print-funcs=_ZL6middlel";
    fs::write(
        folder.path().join("one.ll"),
        clang(folder.path(), &format!("several.cpp -O2 -c -o unit.o {flags}")).errors,
    )
    .unwrap();
    for frame in frames(folder.path(), "one.ll") {
        assert_eq!(frame["is_estimate"], frame["name"] != "_ZL6middlel", "{}", frame["name"]);
    }
    let done = coroscope(folder.path(), "frames --max-size=9999 one.ll");
    assert!(done.status == Some(1) && done.errors.contains("cannot be checked for leaf(long)"), "{}", done.errors);
}

#[test]
fn front_end_ir_follows_the_level_and_the_frequency_of_calls_as_an_estimate() {
    let folder = sources();
    for (file, level) in [("elidable.cpp", "-O2"), ("attrs.cpp", "-O2"), ("attrs.cpp", "-O0")] {
        clang(folder.path(), &format!("{file} {level} -S -emit-llvm -Xclang -disable-llvm-passes -o raw.ll"));
        let ours = frames(folder.path(), "raw.ll");
        assert_eq!(sizes(&ours, "size"), clangs_sizes(folder.path(), &format!("{file} {level}")), "{file} {level}");
        assert!(ours.iter().all(|frame| frame["is_estimate"] == (level != "-O0")));
    }
}

#[test]
fn flags_are_taken_as_builds_spell_them_and_no_file_is_left() {
    let folder = sources();
    let folder = folder.path();
    fs::write(folder.join("flags.rsp"), "-O2 -MJ kept.json\n").unwrap();
    fs::write(folder.join("kept.json"), "{}").unwrap();
    let wanted = clangs_sizes(folder, "attrs.cpp -O2");
    let before = file_names(folder);
    for flags in [
        "@flags.rsp",
        "--optimize=2 -g0",
        "-O2 -Wall -Werror -Wlogical-op -c ./attrs.cpp -o unit.o -MD -MF unit.d -MT unit.o -lm",
        "-O2 -Rpass=.* -fsave-optimization-record -ftime-trace -fstack-usage -gsplit-dwarf -save-temps",
        "-O2 -Wp,-MMD,unit.d --serialize-diagnostics unit.dia -fcolor-diagnostics",
        "-O2 --coverage",
        "-O2 -flto",
    ] {
        assert_eq!(exact_sizes(&frames(folder, &format!("{OURS} attrs.cpp -- {flags}"))), wanted, "{flags}");
        assert_eq!(file_names(folder), before, "{flags}");
    }
}

#[test]
fn dumps_that_do_not_fit_on_the_disk_come_through_a_pipe() {
    let folder = sources();
    let words = format!("--fsize=20000 --core=0 {} frames {OURS} several.cpp -- -O2", env!("CARGO_BIN_EXE_coroscope"));
    let limited = succeeded(run("prlimit", folder.path(), &words, Stdio::null())).output;
    assert_eq!(limited, coroscope(folder.path(), &format!("frames {OURS} several.cpp -- -O2")).output);
}

#[test]
fn traps_labels_and_lto_without_optimisation_give_clangs_sizes() {
    let folder = sources();
    let more = "#include \"attrs.cpp\"\nCo sum(int n) __asm__(\"_labelled\");\nCo sum(int n) { co_await Pause{}; step(n + 1); }\n";
    fs::write(folder.path().join("more.cpp"), more).unwrap();
    for flags in
        ["-O0 -flto", "-O2 -ftrapv", "-O2 -fsanitize=undefined -fsanitize-trap=all", "-O2 --target=arm64-apple-macos13"]
    {
        let ours = exact_sizes(&frames(folder.path(), &format!("{OURS} --max-size=9999 more.cpp -- {flags}")));
        let clangs = clangs_sizes(folder.path(), &format!("more.cpp {flags}"));
        let sorted = |sizes: Sizes| {
            let mut all: Vec<u64> = sizes.into_values().collect();
            all.sort_unstable();
            all
        };
        assert_eq!(sorted(ours), sorted(clangs), "{flags}");
    }
}

#[test]
fn a_bad_flag_gets_the_drivers_error_alone() {
    let done = coroscope(sources().path(), &format!("frames {OURS} tiny.cpp -- -fno-such-flag"));
    assert_eq!((done.status, done.errors.lines().count()), (Some(1), 1), "{}", done.errors);
    assert!(done.errors.contains("unknown argument: '-fno-such-flag'"), "{}", done.errors);
}

#[test]
fn thin_lto_is_measured_without_it_and_says_so() {
    let folder = sources();
    let thin = frames(folder.path(), &format!("{OURS} attrs.cpp -- -O2 -flto=thin"));
    assert_eq!(sizes(&thin, "size"), clangs_sizes(folder.path(), "attrs.cpp -O2"));
    assert!(
        thin.iter()
            .all(|frame| frame["is_estimate"] == true && frame["estimate"].as_str().unwrap().contains("ThinLTO"))
    );
    let with_budget =
        |bytes| coroscope(folder.path(), &format!("frames {OURS} --max-size={bytes} attrs.cpp -- -O2 -flto=thin"));
    assert_eq!(with_budget(256).status, Some(1));
    assert!(succeeded(with_budget(999)).errors.contains("checked against estimates"));
}

#[test]
fn a_budget_fails_on_frames_that_were_not_measured() {
    let folder = sources();
    clang(folder.path(), "several.cpp -O2 -S -emit-llvm -o split.ll");
    fs::write(folder.path().join("plain.cpp"), "int main() {}").unwrap();
    let status = |words: &str| coroscope(folder.path(), &format!("frames {OURS} --max-size=999 {words}")).status;
    assert_eq!(status("split.ll"), Some(1));
    assert_eq!(status("-passes=verify tiny.cpp"), Some(1));
    assert_eq!(status("tiny.cpp"), Some(0));
    assert_eq!(status("plain.cpp -- -O2"), Some(0));
}

/// clang 14 lays frames out by other rules, makes no remarks, and dumps to standard error.
#[test]
fn an_older_clang_has_the_last_word_on_sizes() {
    let folder = sources();
    for level in ["-O0", "-O2"] {
        let words = format!("-std=c++20 {level} -S -emit-llvm -o - several.cpp");
        let finished = succeeded(run("clang++-14", folder.path(), &words, Stdio::null())).output;
        let ours = frames(folder.path(), &format!("--clang=clang++-14 several.cpp -- {level}"));
        assert_eq!(ours.len(), 5);
        for frame in ours {
            let start = format!("{}.resume", frame["name"].as_str().unwrap());
            let resume = finished.lines().find(|line| line.starts_with("define") && line.contains(&start)).unwrap();
            assert!(resume.contains(&format!("dereferenceable({})", frame["size"])), "{}: {resume}", frame["size"]);
        }
    }
}

#[test]
fn where_our_layout_differs_the_size_is_clangs_until_the_ir_is_edited() {
    let folder = sources();
    let link = succeeded(coroscope(folder.path(), &format!("link {OURS} tiny.cpp -- -O2"))).output;
    let ir = coroscope::permalink::Permalink::<()>::decode(link.trim().split_once('#').unwrap().1).unwrap().input;
    let frame_of = |ir: &str| coroscope::compile(ir, &Default::default()).frames().coroutines.remove(0);
    assert_eq!((frame_of(&ir).size, frame_of(&ir).is_estimate), (32, false));

    let disagreeing = ir.replace("\"size\":32", "\"size\":48").replace('\n', "\r\n");
    let frame = frame_of(&disagreeing);
    assert_eq!((frame.size, frame.llvm_size, frame.is_estimate), (48, 48, true));
    assert!(frame.estimate.unwrap().contains("comes to 32 bytes"));
    assert_eq!(frame_of(&disagreeing.replace("type { i64 }", "type { [9 x i64] }")).size, 96);
}
