//! What someone who gave us C++ reads. `INSTA_UPDATE=always` renews the snapshots.
#![cfg(feature = "cli")]

mod common;

use common::{coroscope, folder_with};
use serde_json::Value;

const WORDS: &str = include_str!("../../tests/builds/words.cpp");

/// The keys that point into IR which clang makes anew.
const IR_PLACES: [&str; 4] = ["place", "definition", "needed_by", "summary"];

fn output_for(files: &[(&str, &str)], command: &str, level: &str) -> String {
    let mut all = vec![("tiny.cpp", include_str!("../../tests/builds/tiny.cpp").as_bytes())];
    all.extend(files.iter().map(|(name, text)| (*name, text.as_bytes())));
    let words = format!("{command} --clang=clang++-22 -- {level} --target=aarch64-linux-gnu");
    let done = coroscope(folder_with(&all).path(), &words);
    assert_eq!(done.status, Some(0), "{}", done.errors);
    // Only `diff` warns, that its two files share their headers.
    assert_eq!(done.errors.contains("two reports"), command.starts_with("diff"));
    assert_eq!(done.errors.lines().count(), usize::from(command.starts_with("diff")));
    done.output
}

fn output(command: &str, level: &str) -> String {
    output_for(&[("words.cpp", WORDS)], &format!("{command} words.cpp"), level)
}

fn without_ir_places(json: &str) -> String {
    let mut report: Value = serde_json::from_str(json).unwrap();
    let mut pending = vec![&mut report];
    while let Some(value) = pending.pop() {
        match value {
            Value::Array(items) => pending.extend(items),
            Value::Object(object) => {
                object.retain(|key, _| !IR_PLACES.contains(&key.as_str()));
                pending.extend(object.values_mut());
            }
            _ => {}
        }
    }
    serde_json::to_string_pretty(&report).unwrap()
}

#[test]
fn optimised_text() {
    insta::assert_snapshot!(output("frames", "-O2"));
}

#[test]
fn unoptimised_text() {
    insta::assert_snapshot!(output("frames --function ^serve|reply", "-O0"));
}

/// What the optimiser could mislead us about.
#[test]
fn misleading_text() {
    let more = include_str!("../../tests/builds/misleading.cpp");
    let files = [("words.cpp", WORDS), ("more.cpp", more)];
    insta::assert_snapshot!(output_for(&files, "frames --function ^tricky more.cpp", "-O2"));
}

#[test]
fn a_value_that_is_replaced_is_not_the_one_that_is_kept() {
    let more = "#include \"words.cpp\"
long draw();
Task replaced() {
  long number = draw();
  co_await Pause{};
  number = draw();
  co_await Pause{};
  co_return number + 1;
}";
    let text = output_for(&[("words.cpp", WORDS), ("more.cpp", more)], "frames --function replaced more.cpp", "-O0");
    assert!(text.contains("set on line 6, kept across the co_await on line 7, read on line 8"), "{text}");
}

#[test]
fn json_of_source() {
    insta::assert_snapshot!(without_ir_places(&output("frames --json --function countdown", "-O2")));
}

#[test]
fn json_of_ir() {
    let folder = folder_with(&[("a.ll", include_bytes!("../../static/examples/first-frame.ll"))]);
    insta::assert_snapshot!(coroscope(folder.path(), "frames --json a.ll").output);
}

#[test]
fn the_json_reads_back_as_the_model_and_as_the_released_view() {
    let json = output("frames --json", "-O2");
    let model = coroscope::frame::Report::from_json(&json).unwrap();
    assert_eq!(model.to_json(), json);
    let view: coroscope::report::FrameReport = serde_json::from_str(&json).unwrap();
    assert_eq!(view.coroutines.len(), model.coroutines.len());
}

#[test]
fn ir_brings_back_offsets_and_the_compilers_names() {
    let text = output("frames --ir --top 1", "-O2");
    assert!(text.starts_with("serve(Blob&, bool): ") && text.contains("offset") && text.contains("agg.tmp"), "{text}");
}

#[test]
fn a_budget_covers_what_top_leaves_out_and_a_pattern_must_match() {
    let folder =
        folder_with(&[("words.cpp", WORDS.as_bytes()), ("tiny.cpp", include_bytes!("../../tests/builds/tiny.cpp"))]);
    let frames = |words: &str| coroscope(folder.path(), &format!("frames --clang=clang++-22 {words} words.cpp -- -O2"));
    let done = frames("--top 1 --max-size=500");
    assert_eq!(done.status, Some(1));
    assert!(done.errors.contains("error: words.cpp:67: the frame of lambda at words.cpp:67 takes"), "{}", done.errors);
    assert_eq!(frames("--function leaf(int) --max-size=500").status, Some(0));
    assert_eq!(frames("--function absent --max-size=500").status, Some(1));
}

#[test]
fn diff_pairs_lambdas_and_names_the_member_that_grew() {
    let new = format!("#define EXTRA\n#define ROUTE 400\n{WORDS}");
    insta::assert_snapshot!(output_for(&[("old.cpp", WORDS), ("new.cpp", &new)], "diff old.cpp new.cpp", "-O2"));
}

#[test]
fn diff_keeps_coroutines_of_an_anonymous_namespace_apart() {
    let program = |ty: &str, calls: &str| {
        format!(
            "#include \"tiny.cpp\"\nvoid fill(char *);\nnamespace {{\n\
             Co flush({ty} x) {{ char page[500]; fill(page); co_await Pause{{}}; fill(page + x); }}\n\
             Co note({ty} x) {{ co_await Pause{{}}; step(x); }}\n}}\nint main() {{ {calls} }}\n"
        )
    };
    let old = program("int", "flush(1); note(2);");
    let new = program("__int128", "note(2); flush(1);");
    let json = output_for(&[("old.cpp", &old), ("new.cpp", &new)], "diff --json old.cpp new.cpp", "-O0");
    let diff: coroscope::frame::Diff = serde_json::from_str(&json).unwrap();
    assert_eq!(diff.coroutines.len(), 2);
    assert!(diff.coroutines.iter().all(|change| (1..=32).contains(&change.growth())), "{json}");
}

#[test]
fn vars_finds_this_in_the_frame_and_demangles_as_calls_does() {
    let variables = output("vars", "-O0");
    let (_, reply) = variables.split_once("\nSession::reply()\n").unwrap();
    let this: Vec<&str> = reply.lines().skip_while(|line| !line.contains("this (")).take(3).collect();
    assert!(this[2].contains("resume   its value is at frame + "), "{this:?}");
    assert!(output("calls", "-O0").contains("call fill(char*) (ccc)"));
}
