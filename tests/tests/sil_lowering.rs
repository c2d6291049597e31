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
fn accessors_yield_and_are_finished_or_abandoned() {
    check("yields", "verify", 4);
}

/// The figures are those of swiftc 6.0.3's `MemoryLayout`.
#[test]
fn generic_enums_and_attributes_have_swifts_layouts() {
    let declarations = "class Node {}
        class Holder<A> {}
        enum Either<A, B> { case left(A), right(B) }
        enum Flags<A> { case one(Bool), other(Bool), neither }
        enum Held<A> { case held(Holder<A>), node(Node), neither }
        @_alignment(16) struct Lanes { var low: Int }
        @objc enum Colour : Int32 { case red, green }";
    for (query, expected) in [
        (r#""sizeof"<Either<Bool, Bool>>"#, 2),
        (r#""sizeof"<Optional<Either<Bool, Bool>>>"#, 2),
        (r#""sizeof"<Either<(), ()>>"#, 1),
        (r#""sizeof"<Result<(), any Error>>"#, 9),
        (r#""sizeof"<Result<Node, any Error>>"#, 9),
        (r#""sizeof"<Optional<Optional<()>>>"#, 2),
        (r#""sizeof"<Flags<Bool>>"#, 1),
        (r#""sizeof"<Held<Bool>>"#, 8),
        (r#""alignof"<Lanes>"#, 16),
        (r#""strideof"<Lanes>"#, 16),
        (r#""sizeof"<Colour>"#, 4),
    ] {
        let source = format!(
            "{declarations}\nsil @f : $() -> Builtin.Word {{\nbb0:\n %0 = builtin {query}() : $Builtin.Word\n return %0\n}}"
        );
        assert!(opt(&source, &lowering("")).contains(&format!("ret i64 {expected}\n")), "{query}");
    }
}

#[test]
fn an_empty_generic_payload_is_still_a_payload() {
    let source = "sil @f : $() -> Optional<()> {\nbb0:\n %0 = tuple ()
        %1 = enum $Optional<()>, #Optional.some!enumelt, %0 : $()\n return %1\n}";
    assert!(opt(source, &lowering("")).contains("ret i8 0\n"));
}

#[test]
fn an_actors_properties_follow_its_queue_unless_it_has_its_own_executor() {
    for (executor, offset) in [("", 112), ("nonisolated var unownedExecutor: UnownedSerialExecutor { get }", 16)] {
        let source = format!(
            "actor Counter {{ @_hasStorage var count: Int {{ get set }}\n{executor} }}
            sil @f : $(@guaranteed Counter) -> Int {{\nbb0(%0 : $Counter):
              %1 = ref_element_addr %0 : $Counter, #Counter.count\n %2 = load %1\n return %2\n}}"
        );
        assert!(opt(&source, &lowering("")).contains(&format!("ptr %v0, i64 {offset}\n")), "{executor}");
    }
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
