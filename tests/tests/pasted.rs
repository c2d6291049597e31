//! Input as people really have it.

use std::process::Command;
use std::sync::LazyLock;

use coroscope::{Options, Scope};
use coroscope_tests::coroutines::switch_coroutine;
use coroscope_tests::product::{compile, opt, with_passes};
use coroscope_tests::tools::{clang_ir, llvm_opt, llvm_verify, run};

static CLEAN: LazyLock<String> = LazyLock::new(|| clang_ir(include_str!("../coroutines/pipeline.cpp"), &["-O2"]));
const BANNER: &str = "; *** IR Dump Before CoroSplitPass on (f) ***\n";

fn sizes(source: &str) -> Vec<u64> {
    compile(source, &with_passes("coro-early,coro-split<reuse-storage>"))
        .frames()
        .coroutines
        .iter()
        .map(|frame| frame.size)
        .collect()
}

fn assumptions(source: &str) -> String {
    compile(source, &Options::default()).diagnostics().iter().map(|warning| format!("{warning}\n")).collect()
}

fn without_lines(source: &str, starts: &[&str]) -> String {
    source.split_inclusive('\n').filter(|line| !starts.iter().any(|start| line.starts_with(start))).collect()
}

#[test]
fn the_way_a_file_is_saved_or_quoted_changes_nothing() {
    let clean = opt(&CLEAN, &Options::default());
    for pasted in [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace(", !", ", \x1B[0;32m!").replace('\n', "\x1B[0m\n"),
        format!("\u{feff}{}", *CLEAN),
        CLEAN.replace("\n  ", "\n\u{a0}\u{a0}"),
        format!("My frame is huge:\n\n```llvm\n{}```\n\nAny ideas?\n", *CLEAN),
        format!("clang: warning: something\n{BANNER}{}", *CLEAN),
    ] {
        assert!(opt(&pasted, &Options::default()) == clean && assumptions(&pasted).is_empty());
    }
}

#[test]
fn an_error_has_its_line_whatever_ends_the_lines() {
    for ending in ["\n", "\r\n", "\r"] {
        let source = ["define i32 @f() {", "  ret i64 0", "}"].join(ending);
        let compilation = coroscope::compile(&source, &Options::default());
        let rendered = compilation.error().unwrap().render("input", &source);
        assert!(rendered.contains("input:2:3"), "{rendered}");
    }
}

#[test]
fn each_coroutine_comes_from_the_last_dump_in_which_it_is_unsplit() {
    let holding = |name: &str, bytes: u32| {
        let ir = switch_coroutine(&format!("%slot = alloca [{bytes} x i8]"), "call void @keep(ptr %slot)\nsuspend");
        ir.replace("@f(", &format!("@{name}("))
    };
    let undeclared = |ir: String| without_lines(&ir, &["declare"]);
    let split_first = opt(&holding("first", 15), &Options::default());
    let dumps = [
        holding("first", 999) + &undeclared(holding("second", 999)),
        holding("first", 15) + &undeclared(holding("second", 999)),
        split_first + &undeclared(holding("second", 47)),
        opt(&holding("second", 47), &Options::default()),
    ];
    let text: String = dumps.iter().flat_map(|dump| [BANNER, dump]).collect();
    let frames = compile(&text, &Options::default()).frames().coroutines;
    let found: Vec<_> =
        frames.iter().map(|frame| (frame.name.as_str(), frame.size, frame.continuations[0].as_str())).collect();
    assert_eq!(found, [("second", 64, "second.resume"), ("first", 32, "first.resume")]);
}

/// It replaces a symbol wherever it stands, in the names of comdats and types too.
fn filtered_and_demangled(ir: &str) -> String {
    let filtered = without_lines(ir, &["attributes #", "!", ";", "target ", "source_filename"]);
    let lines: Vec<&str> = filtered.lines().map(|line| line.split(", !").next().unwrap()).collect();
    run(&mut Command::new("llvm-cxxfilt-22"), &lines.join("\n").replace("$_Z", "$ _Z")).replace("$ ", "$")
}

fn as_compiler_explorer_shows_it() -> String {
    let pasted = filtered_and_demangled(&CLEAN);
    assert!(pasted.contains("\n$std::"));
    pasted
}

#[test]
fn a_paste_that_opens_with_many_globals_is_not_taken_for_another_language() {
    let globals: String = (0..300).map(|number| format!("@text.await.{number} = constant i8 0\n")).collect();
    let pasted = as_compiler_explorer_shows_it();
    assert_eq!(sizes(&(globals + &pasted)), sizes(&pasted));
}

#[test]
fn split_ir_is_recognised_in_either_demanglers_spelling() {
    let by_llvm = filtered_and_demangled(&llvm_opt(&CLEAN, "default<O0>"));
    let by_gnu = ["resume", "destroy", "cleanup", "resumers"]
        .iter()
        .fold(by_llvm.clone(), |text, part| text.replace(&format!(" (.{part})"), &format!(" [clone .{part}]")));
    assert_ne!(by_gnu, by_llvm);
    for pasted in [by_llvm, by_gnu] {
        assert!(compile(&pasted, &Options::default()).why_no_frames().unwrap().contains("already split"));
    }
}

#[test]
fn a_compiler_explorer_paste_gives_the_frames_and_lists_its_assumptions() {
    let pasted = as_compiler_explorer_shows_it();
    assert_eq!(sizes(&pasted), sizes(&without_lines(&CLEAN, &["attributes #"])));
    let listed = assumptions(&pasted);
    assert!(
        ["names are demangled", "attribute groups are missing", "target is missing"]
            .iter()
            .all(|one| listed.contains(one)),
        "{listed}"
    );
}

#[test]
fn assembly_from_demangled_names_is_refused_with_the_filter_to_switch_off() {
    let pasted = as_compiler_explorer_shows_it();
    let error = compile(&pasted, &Options::default()).assembly(Scope::Module).unwrap_err();
    assert!(error.help.unwrap().contains("Demangle Symbols"));
}

#[test]
fn a_paste_that_is_cut_off_keeps_its_whole_functions() {
    let last_suspend = CLEAN.rfind("call i8 @llvm.coro.suspend").unwrap();
    let pasted = format!("{}\n[truncated; too many lines]\n", &CLEAN[..last_suspend]);
    assert_eq!(sizes(&pasted).len(), sizes(&CLEAN).len() - 1);
    assert!(assumptions(&pasted).contains("cut off"));
}

#[test]
fn a_lone_function_gets_its_declarations_and_types_guessed() {
    let body = "%second = getelementptr %Pair, ptr %pair, i32 0, i32 1\nstore i64 1, ptr %second\n\
                call void @keep(ptr dereferenceable(40) %pair)\nsuspend";
    let pasted = without_lines(&switch_coroutine("%pair = alloca %Pair, align 8", body), &["declare"]);
    assert_eq!(sizes(&pasted), [64]);
    assert!(assumptions(&pasted).contains("`%Pair` and any other undefined type have sizes guessed"));
    llvm_verify(&opt(&pasted, &Options::default()));
}

#[test]
fn having_no_frames_is_explained() {
    let why = |source: &str| compile(source, &Options::default()).why_no_frames();
    assert!(why(&opt(&CLEAN, &Options::default())).unwrap().contains("for the reasons, `clang++ "));
    assert_eq!(why("define void @f() { ret void }").as_deref(), Some("there is no coroutine in this input"));
    assert_eq!(why(&CLEAN), None);
}
