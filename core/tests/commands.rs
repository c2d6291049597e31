//! `calls`, `vars`, `run` and `sil`, as commands.
#![cfg(feature = "cli")]

mod common;

use common::{Finished, coroscope, folder_with, frames, tool};
use serde_json::{Value, json};

const COUNT: &str = r#"
#include <coroutine>
#include <cstdio>
struct Task {
  struct promise_type {
    Task get_return_object() { return {std::coroutine_handle<promise_type>::from_promise(*this)}; }
    std::suspend_never initial_suspend() { return {}; }
    std::suspend_never final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() {}
  };
  std::coroutine_handle<> handle;
};
Task count(int start) {
  int next = start + 1;
  co_await std::suspend_always{};
  std::printf("%d\n", next);
}
int main() { count(41).handle.resume(); return 3; }
"#;

const NINE: &str = "
define i64 @nine(i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, i64 %f, i64 %g, i64 %h, i64 %i, float %x) {
  %sum = add i64 %a, %i
  ret i64 %sum
}
";

const TRIPLE: &str = r#"
sil @triple : $@convention(thin) (Builtin.Int64) -> Builtin.Int64 {
bb0(%0 : $Builtin.Int64):
  %1 = integer_literal $Builtin.Int64, 3
  %2 = builtin "mul_Int64"(%0 : $Builtin.Int64, %1 : $Builtin.Int64) : $Builtin.Int64
  return %2 : $Builtin.Int64
}
"#;

const LEAK: &str = "class Node {}
sil [ossa] @leak : $@convention(thin) (@guaranteed Node) -> () {
bb0(%0 : @guaranteed $Node):
  %1 = copy_value %0 : $Node
  %2 = tuple ()
  return %2 : $()
}
";

fn folder() -> tempfile::TempDir {
    let files = [("count.cpp", COUNT), ("nine.ll", NINE), ("triple.sil", TRIPLE), ("leak.sil", LEAK)];
    folder_with(&files.map(|(name, text)| (name, text.as_bytes())))
}

fn run(words: &str) -> Finished {
    coroscope(folder().path(), words)
}

fn output(words: &str) -> String {
    let done = run(words);
    assert_eq!(done.status, Some(0), "{words}: {}", done.errors);
    done.output
}

fn has_line(text: &str, words: &str) -> bool {
    text.lines().any(|line| line.split_whitespace().eq(words.split_whitespace()))
}

#[test]
fn calls_says_why_an_argument_is_on_the_stack() {
    let text = output("calls nine.ll");
    for line in ["x7 i64 %h", "[sp + 0] i64 %i x0 to x7 are taken", "s0 float %x", "x0 returns i64"] {
        assert!(has_line(&text, line), "{line} in {text}");
    }
    let report: Value = serde_json::from_str(&output("calls --json nine.ll")).unwrap();
    assert_eq!(report["standard"], "AAPCS64");
    let arguments = &report["functions"][0]["signature"]["arguments"];
    assert_eq!(arguments[9]["locations"], json!([{"kind": "register", "name": "s0"}]));
    assert_eq!(arguments[8]["locations"][0]["kind"], "stack");
    assert_eq!(run("calls --target=x86_64-linux-gnu nine.ll").status, Some(2));
}

#[test]
fn vars_finds_a_variable_where_frames_puts_it() {
    let report = frames(folder().path(), "--clang=clang++-22 count.cpp -- --target=aarch64-linux-gnu");
    let offset = report.coroutines[0].fields.iter().find(|field| field.label == "next").unwrap().offset;

    let text = output("vars --clang=clang++-22 count.cpp");
    let (_, rows) = text.split_once("next (int, line 15)\n").expect(&text);
    assert!(has_line(rows.lines().nth(1).unwrap(), &format!("resume frame + {offset}")), "{text}");

    let report: Value = serde_json::from_str(&output("vars --json --clang=clang++-22 count.cpp")).unwrap();
    let tables = report["tables"].as_array().unwrap();
    let mut rows = tables.iter().flat_map(|table| table["variables"].as_array().unwrap());
    let in_resume = &rows.find(|row| row["variable"]["name"] == "next").unwrap()["whereabouts"][1];
    assert_eq!((&in_resume["availability"], &in_resume["frame_offset"]), (&json!("everywhere"), &json!(offset)));
}

#[test]
fn run_passes_on_the_output_and_the_status_at_either_stage() {
    for flags in ["--stage=before", "--stage=after", "--layout=tight"] {
        let done = run(&format!("run --clang=clang++-22 {flags} count.cpp"));
        assert_eq!((done.status, done.output.as_str()), (Some(3), "42\n"), "{flags}: {}", done.errors);
    }
}

#[test]
fn run_calls_a_named_function_and_keeps_to_its_limit() {
    assert_eq!(output("run --function=triple --arg=14 triple.sil").trim(), "42");
    let stopped = run("run --function=triple --arg=14 --max-steps=1 triple.sil");
    assert_eq!((stopped.status, stopped.output.as_str()), (Some(1), ""));
    let absent = run("run nine.ll");
    assert!(absent.status == Some(1) && absent.errors.contains("main"), "{}", absent.errors);
}

#[test]
fn sil_prints_what_it_reads_again_and_lowers_it_for_llvm() {
    let folder = folder();
    assert_eq!(coroscope(folder.path(), "sil triple.sil -o again.sil").status, Some(0));
    let printed = output("sil triple.sil");
    assert!(printed.contains("mul_Int64"), "{printed}");
    assert_eq!(coroscope(folder.path(), "sil again.sil").output, printed);

    assert_eq!(coroscope(folder.path(), "sil --emit=llvm triple.sil -o triple.ll").status, Some(0));
    let verified = tool(folder.path(), "opt-22 -passes=verify -S triple.ll");
    assert!(verified.contains("swiftcc i64 @triple(i64") && verified.contains("mul i64"), "{verified}");
}

#[test]
fn sil_fails_on_a_leak_in_text_and_in_json() {
    let done = run("sil leak.sil");
    assert!(done.status == Some(1) && done.errors.contains("leak.sil:4:3"), "{}", done.errors);
    let done = run("sil --json leak.sil");
    let report: Value = serde_json::from_str(&done.output).unwrap();
    assert!(done.status == Some(1) && report.to_string().contains("`%1` leaks"), "{report}");
    assert_eq!(run("sil --passes=inline leak.sil").status, Some(2));
}
