//! Contexts and names as swiftc makes them. The sizes are those of its own records.

use std::fs;

use coroscope::frame::Frame;
use coroscope::report::{Storage, SuspendKind};
use coroscope::{Options, Scope};
use coroscope_tests::product::{compile, opt};
use coroscope_tests::tools::{fixture, llvm_opt};

fn read(name: &str) -> String {
    fs::read_to_string(fixture(&format!("swift/{name}"))).unwrap()
}

fn frame(source: &str, title: &str) -> Frame {
    let frames = compile(source, &Options::default()).report().coroutines;
    let titles: Vec<String> = frames.iter().map(|frame| frame.title.clone()).collect();
    frames.into_iter().find(|frame| frame.title == title).unwrap_or_else(|| panic!("{title} is not in {titles:?}"))
}

#[test]
fn an_unoptimised_context_shares_nothing() {
    let tally = frame(&read("tally.ll"), "demo.tally(_:_:)");
    assert_eq!((tally.total_size(), tally.is_estimate), (848, false));
}

#[test]
fn an_optimised_context_is_an_estimate_until_llvm_has_had_its_turn() {
    assert!(frame(&read("tally.optimised.ll"), "demo.tally(_:_:)").is_estimate);
    for name in ["tally.dump", "tally.built.ll"] {
        let tally = frame(&read(name), "demo.tally(_:_:)");
        assert_eq!((tally.total_size(), tally.is_estimate), (800, false), "{name}");
    }
}

#[test]
fn a_split_ramp_is_not_split_again() {
    let split = llvm_opt(&read("async-tiny.ll"), "cgscc(coro-split)");
    assert_eq!(frame(&split, "f").storage, Storage::AsyncContext { offset: 16, total: 48 });
    assert!(compile(&split, &Options::default()).why_no_frames().unwrap().contains("already split"));
}

#[test]
fn what_swiftc_keeps_for_itself_is_named() {
    let tally = frame(&read("tally.ll"), "demo.tally(_:_:)");
    let size_of = |label: &str| tally.fields.iter().find(|field| field.label == label).map(|field| field.size);
    assert_eq!(size_of("buffer of an async let"), Some(640));
    assert_eq!(size_of("context for waiting on an async let"), Some(40));
    assert_eq!(size_of("address of the context of demo.fetch(_:)"), Some(8));
    assert_eq!(size_of("address of this context"), Some(8));
    assert_eq!(size_of("count and flags of name"), Some(8));
    assert_eq!(size_of("storage of name"), Some(8));
}

#[test]
fn a_hop_is_told_from_an_await() {
    let tally = frame(&read("tally.ll"), "demo.tally(_:_:)");
    assert_eq!(tally.suspends[0].kind, SuspendKind::Hop);
    let awaits = tally.suspends.iter().filter(|suspend| suspend.kind == SuspendKind::Await);
    // The call, the wait for `first`, and the wait at the end of its scope.
    assert_eq!(awaits.count(), 3);
}

#[test]
fn types_are_spelled_as_in_the_source_and_the_debuggers_copies_get_no_advice() {
    let total = frame(&read("names.ll"), "Sequence.total(_:_:_:)");
    let type_of = |label: &str| total.fields.iter().find(|field| field.label == label)?.source_type.as_deref();
    assert_eq!((type_of("names"), type_of("limit")), (Some("[String]"), Some("Int?")));
    assert!(total.advice.is_empty());
}

#[test]
fn the_accessors_of_swift_6_3_are_split() {
    for (name, capacity) in [("variadic", 32), ("typed", 32), ("dynamic", 16)] {
        let get = frame(&read(&format!("retcon-once-{name}.ll")), "get");
        assert_eq!((get.size, get.storage), (8, Storage::CallerBuffer { capacity }), "{name}");
        assert_eq!(get.suspends[0].kind, SuspendKind::Yield);
    }
}

#[test]
fn a_typed_allocator_is_given_the_type() {
    let cramped = read("retcon-once-typed.ll").replace("(i32 32, i32 8,", "(i32 4, i32 8,");
    assert!(opt(&cramped, &Options::default()).contains("call ptr @alloc(i64 8, i64 38223)"));
}

#[test]
fn a_function_outside_the_subset_leaves_the_rest_of_the_sil() {
    let source = read("enum.sil");
    let compilation = compile(&source, &Options::default());
    assert!(compilation.assembly(Scope::Module).unwrap().text.contains("__derived_enum_equalsySbAC_ACtFZ\":"));
    let warnings: Vec<&str> = compilation.diagnostics().iter().map(|warning| warning.message.as_str()).collect();
    assert!(warnings.contains(&"main.E.hash(into:) is left out: unsupported: lowering a generic function"));
}

#[test]
fn a_coroutine_that_is_left_out_counts_as_unmeasured() {
    let source = read("one.silgen.sil") + "sil @wide : $@async (String) -> () {\nbb0(%0 : $String):\n unreachable\n}\n";
    assert_eq!(compile(&source, &Options::default()).unmeasured_coroutines(), ["wide"]);
}

#[test]
fn an_integer_literal_lowers_from_silgen_if_it_fits() {
    let source = read("one.silgen.sil");
    assert!(opt(&source, &Options::default()).contains("ret i64 1\n"));
    let too_large = source.replace("IntLiteral, 1 ", "IntLiteral, 9223372036854775808 ");
    let error = coroscope::compile(&too_large, &Options::default()).error().unwrap().message.clone();
    assert_eq!(error, "the literal 9223372036854775808 does not fit in `Int`");
}
