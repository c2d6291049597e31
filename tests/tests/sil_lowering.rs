//! Lowered SIL, run against callers that clang compiles with Swift's calling convention.

use std::fs;
use std::process::Command;

use coroscope::{Goal, Options, Scope};
use coroscope_tests::product::{compile, opt, with_passes};
use coroscope_tests::tools::{TARGET, execute, fixture, llc, llvm_opt, run};

fn read(file: &str) -> String {
    fs::read_to_string(fixture(&format!("sil/{file}"))).unwrap()
}

fn lowering(passes: &str) -> Options {
    let mut options = with_passes(passes);
    options.goal = Goal::LoweredSil;
    options
}

fn check(name: &str, passes: &str, checks: u32) {
    let caller = read("runtime.h") + &read(&format!("{name}.cpp"));
    let caller = run(Command::new("clang++-22").args([TARGET, "-S", "-fPIC", "-x", "c++", "-", "-o", "-"]), &caller);
    let source = read(&format!("{name}.sil"));
    let lowered = opt(&source, &lowering(passes));
    let split = llvm_opt(&lowered, "coro-early,cgscc(coro-split),coro-cleanup");
    let ours = compile(&source, &with_passes(passes)).assembly(Scope::Module).unwrap().text;
    for assembly in [llc(&split), ours] {
        assert_eq!(execute(&[&assembly, &caller]), format!("{checks} checks, 0 objects left\n"));
    }
}

#[test]
fn structs_enums_and_errors_have_swifts_bits() {
    check("values", "verify", 16);
}

#[test]
fn async_calls_and_continuations() {
    check("async", "verify", 2);
}

#[test]
fn loops_give_the_same_results_once_rotated() {
    check("loops", "verify", 5);
    check("loops", "loop-rotate,verify", 5);
}

#[test]
fn lowered_lines_point_at_their_sil() {
    let source = read("async.sil");
    let compilation = compile(&source, &Options::default());
    let names: Vec<String> = compilation.stages().into_iter().map(|stage| stage.name).collect();
    assert_eq!(names[..5], ["input", "update-borrowed-from", "loop-rotate", "verify", "lower-to-llvm"]);
    let listing = compilation.listing(4, Scope::Functions(&["fetch".into()]));
    let line = listing.text.lines().position(|line| line.contains("@llvm.coro.suspend.async")).unwrap();
    assert!(source[listing.origins[line].range()].starts_with("await_async_continuation %continuation"));
}

#[test]
fn what_is_outside_the_subset_is_named() {
    for (declarations, ty, cause) in [
        ("", "String", "the type `String`, whose layout this file does not give"),
        ("protocol P {}", "P", "the existential type `P`"),
        ("struct S { var s: S }", "S", "the type `S`, which contains itself or nests more than 48 deep"),
        (
            "indirect enum L { case more(L), end }",
            "L",
            "the type `L`, which is noncopyable or has indirect, weak or unowned storage",
        ),
    ] {
        let source = format!("{declarations}\nsil @f : $({ty}) -> () {{\nbb0(%0 : ${ty}):\n unreachable\n}}");
        let compilation = coroscope::compile(&source, &lowering(""));
        assert_eq!(compilation.error().unwrap().message, format!("unsupported: lowering {cause}"));
    }
}

#[test]
fn a_value_that_crosses_a_suspension_is_a_frame_field_with_its_name() {
    let source = read("async.sil");
    let frames = compile(&source, &Options::default()).frames();
    let total = frames.coroutines.iter().find(|frame| frame.name == "total").unwrap();
    for name in ["kept", "first"] {
        assert!(total.fields.iter().any(|field| field.name.contains(name)), "{name} in {total:?}");
    }
}
