//! The interpreter: real programs, every ABI, checked memory and the limits.

use std::fs;

use coroscope::report::{EventKind, RunOptions, UnknownCalls};
use coroscope::{Layout, Options};
use coroscope_tests::product::compile;
use coroscope_tests::running::{agreed_output, outcomes, with_layout};
use coroscope_tests::tools::{clang_ir, execute, fixture, fixtures, llc, llvm_opt};

const FIRST_FRAME: &str = include_str!("../../static/examples/first-frame.ll");
const RESUME: &str = "  call void @llvm.coro.resume(ptr %totals)\n";
const DESTROY: &str = "  call void @llvm.coro.destroy(ptr %totals)\n";

fn read(path: &str) -> String {
    fs::read_to_string(fixture(path)).unwrap()
}

fn calling(function: &str, arguments: &[&str]) -> RunOptions {
    let mut options = RunOptions::default();
    (options.function, options.arguments) = (Some(function.into()), arguments.iter().map(|&it| it.into()).collect());
    options
}

/// Every stage must fail, saying all these things.
#[track_caller]
fn assert_fails(source: &str, options: &RunOptions, phrases: &[&str]) {
    for outcome in outcomes(source, options) {
        let error = outcome.unwrap_err();
        phrases.iter().for_each(|phrase| assert!(error.contains(phrase), "no `{phrase}` in:\n{error}"));
    }
}

/// Unoptimised, as the front end emits it for the optimiser, and optimised.
fn assert_runs_as_a_real_build_does(path: &str) {
    let cpp = read(path);
    let raw = clang_ir(&cpp, &["-O2"]);
    let expected = execute(&[&llc(&llvm_opt(&raw, "default<O0>"))]);
    for ir in [clang_ir(&cpp, &["-O0"]), llvm_opt(&raw, "default<O2>"), raw] {
        assert_eq!(agreed_output(&ir, &RunOptions::default()), expected);
    }
}

#[test]
fn the_runtime_does_what_the_real_libraries_do() {
    assert_runs_as_a_real_build_does("run/library.cpp");
}

#[test]
fn streams_do_what_the_real_ones_do() {
    assert_runs_as_a_real_build_does("run/streams.cpp");
}

#[test]
fn everyday_types_locks_and_clocks_do_what_the_real_ones_do() {
    assert_runs_as_a_real_build_does("run/vocabulary.cpp");
}

#[test]
fn the_corners_of_libc_are_glibcs() {
    assert_runs_as_a_real_build_does("run/corners.cpp");
}

#[test]
fn a_long_double_is_printed_in_each_targets_format() {
    let cpp = r#"extern "C" int printf(const char *, ...); int main() { printf("%Lf then %d", 2.5L, 7); }"#;
    for target in ["aarch64-linux-gnu", "x86_64-linux-gnu", "arm64-apple-macos14"] {
        let ir = clang_ir(cpp, &[&format!("--target={target}")]);
        assert_eq!(agreed_output(&ir, &RunOptions::default()), "2.500000 then 7", "{target}");
    }
}

#[test]
fn what_the_runtime_cannot_get_right_stops_the_run() {
    let cases = [
        (r#"printf("%.25Lf", 0.1L);"#, "more exactly than a `double`"),
        ("struct Own : std::streambuf {} own; std::ostream(&own) << 1;", "the program's own class"),
        ("std::cout.tellp();", "a position in standard output"),
        ("int n; std::cin >> n;", "std::cin"),
        ("std::mutex m; m.lock(); m.lock();", "deadlock: locking a mutex that this thread already holds"),
        ("std::promise<int> p; p.get_future().get();", "deadlock: waiting for another thread"),
        ("std::mutex m; m.unlock();", "not locked"),
    ];
    for (code, phrase) in cases {
        let cpp = format!("#include <future>\n#include <iostream>\nint main() {{ {code} }}");
        assert_fails(&clang_ir(&cpp, &["-O0"]), &RunOptions::default(), &[phrase]);
    }
}

#[test]
fn each_runnable_gallery_example_agrees_before_and_after() {
    let mut paths = fixtures("../static/examples", "ll");
    // An example with findings is meant to fault. tests/site/findings.spec.ts runs each of those to its fault.
    paths.retain(|path| !path.with_extension("json").exists());
    let texts = paths.into_iter().map(|path| fs::read_to_string(path).unwrap());
    let runnable: Vec<String> = texts.filter(|text| text.contains("@main(")).collect();
    assert!(runnable.len() >= 7);
    runnable.iter().for_each(|text| assert_ne!(agreed_output(text, &RunOptions::default()), ""));
    assert_eq!(agreed_output(FIRST_FRAME, &RunOptions::default()), "from 100\n100\n105\n110\n");
}

#[test]
fn hints_change_nothing() {
    let source = "define i32 @f(i32 %n) {
        %likely = call i32 @llvm.expect.with.probability.i32(i32 %n, i32 1, double 0.5)
        %allowed = call i1 @llvm.allow.ubsan.check(i8 0)
        %known = call i1 @llvm.is.constant.i32(i32 %n)
        %checked = select i1 %allowed, i32 %likely, i32 0
        %result = select i1 %known, i32 0, i32 %checked
        ret i32 %result
    }";
    let compilation = compile(source, &Options::default());
    let mut run = compilation.run(0, &calling("f", &["7"])).unwrap();
    while run.run_to_event(u64::MAX) {}
    assert_eq!(run.result(), Some("7"));
}

/// The optimiser removes the final suspend, since no path reaches it.
#[test]
fn a_coroutine_that_can_only_throw_is_done_and_can_be_destroyed() {
    let source = r#"
        #include <coroutine>
        extern "C" int printf(const char *, ...);
        struct Job {
          struct promise_type {
            Job get_return_object() { return {std::coroutine_handle<promise_type>::from_promise(*this)}; }
            std::suspend_always initial_suspend() { return {}; }
            std::suspend_always final_suspend() noexcept { return {}; }
            void return_void() {}
            void unhandled_exception() { throw; }
          };
          std::coroutine_handle<> handle;
        };
        [[gnu::noinline]] Job fail(int code) { throw code; co_return; }
        int main() {
          auto handle = fail(3).handle;
          try { handle.resume(); } catch (int code) { printf("%d %d\n", code, handle.done()); }
          handle.destroy();
        }"#;
    let ir =
        llvm_opt(&clang_ir(source, &["-O2"]), "coro-early,cgscc(inline,function-attrs,function(sroa,simplifycfg))");
    assert!(!ir.lines().any(|line| line.contains("@llvm.coro.suspend(") && line.contains("i1 true")));
    assert_eq!(agreed_output(&ir, &RunOptions::default()), "3 1\n");
}

#[test]
fn async_calls_take_constant_stack() {
    let source = read("run/async.ll");
    assert_eq!(agreed_output(&source, &RunOptions::default()), "55\n");
    let compilation = compile(&source, &Options::default());
    for stage in [0, compilation.stage_count() - 1] {
        let mut run = compilation.run(stage, &calling("sum", &["100"])).unwrap();
        while run.run_to_event(u64::MAX) {
            assert!(run.state().callers.len() <= 1);
        }
        assert_eq!(run.result(), Some("5050"));
    }
}

#[test]
fn symmetric_transfer_takes_constant_stack() {
    let ir = clang_ir(&read("run/bench-task-queens.cpp"), &["-O0"]);
    let compilation = compile(&ir, &Options::default());
    for stage in [0, compilation.stage_count() - 1] {
        let mut run = compilation.run(stage, &RunOptions::default()).unwrap();
        for _ in 0..2000 {
            assert!(run.run_to_event(u64::MAX));
            assert!(run.state().callers.len() < 8);
        }
    }
}

#[test]
fn lowered_sil_awaits_its_continuations() {
    let declaration = "sil @resume_later : $@convention(thin) (Builtin.RawUnsafeContinuation, Builtin.Int64) -> ()";
    let body = " {\nbb0(%c : $Builtin.RawUnsafeContinuation, %n : $Builtin.Int64):\n\
        %twice = builtin \"add_Int64\"(%n : $Builtin.Int64, %n : $Builtin.Int64) : $Builtin.Int64\n\
        %r = builtin \"resumeNonThrowingContinuationReturning\"<Builtin.Int64>(%c : $Builtin.RawUnsafeContinuation, \
        %twice : $Builtin.Int64) : $()\n%t = tuple ()\nreturn %t : $()\n}";
    let source = read("../static/examples/continuation.sil").replace(declaration, &[declaration, body].concat());
    assert_eq!(agreed_output(&source, &calling("wait_twice", &["5"])), "35");
}

#[test]
fn a_second_destroy_is_reported_with_the_frames_history() {
    let source = FIRST_FRAME.replace(DESTROY, &DESTROY.repeat(2));
    assert_fails(&source, &RunOptions::default(), &["already destroyed", "`totals`", "allocated here", "freed here"]);
}

#[test]
fn a_second_destroy_is_reported_when_the_memory_outlives_the_frame() {
    let source = FIRST_FRAME.replace(DESTROY, &DESTROY.repeat(2)).replace("call void @free(ptr %owned)", "");
    assert_fails(&source, &RunOptions::default(), &["already destroyed", "it began here"]);
}

#[test]
fn a_resume_after_the_frame_is_freed_is_reported() {
    let source = FIRST_FRAME.replace(DESTROY, &[DESTROY, RESUME].concat());
    assert_fails(&source, &RunOptions::default(), &["the frame of `totals` after it was freed", "freed here"]);
}

#[test]
fn resuming_a_finished_coroutine_is_reported() {
    let source = FIRST_FRAME.replace(
        "%pause = call i8 @llvm.coro.suspend(token none, i1 false)",
        "%pause = call i8 @llvm.coro.suspend(token none, i1 true)",
    );
    assert_fails(&source, &RunOptions::default(), &["resuming a coroutine that has finished", "it finished here"]);
}

#[test]
fn a_leaked_frame_is_reported() {
    assert_fails(
        &FIRST_FRAME.replace(DESTROY, ""),
        &RunOptions::default(),
        &["warning", "`totals` was leaked", "@malloc"],
    );
}

#[test]
fn a_slot_whose_lifetime_ended_does_not_survive_its_suspend() {
    let marker = |which: &str| format!("  call void @llvm.lifetime.{which}.p0(ptr %published)\n");
    let source = read("../static/examples/escape.ll")
        .replace("  store i64 %one", &(marker("start") + "  store i64 %one"))
        .replace("  %pause =", &(marker("end") + "  %pause ="))
        + "declare void @llvm.lifetime.start.p0(ptr)\ndeclare void @llvm.lifetime.end.p0(ptr)\n";
    assert_fails(&source, &RunOptions::default(), &["did not survive its suspend", "%published = alloca"]);
}

#[test]
fn ordinary_mistakes_are_reported() {
    let cases = [
        ("load i8, ptr null", "null pointer"),
        ("%p = alloca i32\n load i64, ptr %p", "offset 0 of an allocation of 4 bytes"),
        ("store i8 0, ptr @constant", "to a constant"),
        ("%p = call ptr @malloc(i64 1)\n call void @free(ptr %p)\n call void @free(ptr %p)", "already freed"),
        ("sdiv i32 1, 0", "division by zero"),
        ("call void @main()", "stack overflow"),
        ("call void @mystery(i32 1)", "unknown external `mystery`"),
        ("load i8, ptr @elsewhere", "unknown external `elsewhere`"),
    ];
    for (code, phrase) in cases {
        let source = format!(
            "@constant = constant i8 1\n@elsewhere = external global i8\ndeclare ptr @malloc(i64)\n\
             declare void @free(ptr)\ndeclare void @mystery(i32)\ndefine void @main() {{\n{code}\nret void\n}}"
        );
        assert_fails(&source, &RunOptions::default(), &[phrase]);
    }
}

#[test]
fn an_unknown_call_can_be_logged() {
    let source = "declare i32 @log(i8, ptr, double)\n\
        define i32 @f(i8 %n, ptr %p) {\n%r = call i32 @log(i8 %n, ptr %p, double 1.5)\nret i32 %r\n}";
    let mut options = calling("f", &["-3"]);
    options.unknown_calls = UnknownCalls::Log;
    assert_eq!(agreed_output(source, &options), "log(-3, ptr, 1.5)\n0");
}

#[test]
fn each_limit_stops_an_endless_loop() {
    let mut options = RunOptions::default();
    (options.max_steps, options.max_memory, options.max_output) = (100_000, 1 << 20, 1000);
    let cases =
        [("", "100000 steps"), ("call ptr @malloc(i64 999)", "1 MiB"), ("call i32 @putchar(i32 65)", "1000 bytes")];
    for (code, limit) in cases {
        let source = format!(
            "declare ptr @malloc(i64)\ndeclare i32 @putchar(i32)\n\
             define void @main() {{\nbr label %loop\nloop:\n{code}\nbr label %loop\n}}"
        );
        assert_fails(&source, &options, &["limit", limit]);
    }
}

#[test]
fn every_stage_shows_the_same_events_and_field_values() {
    use EventKind::{Destroy, End, Resume, Start, Suspend};
    let [llvm, tight] = [Layout::Llvm, Layout::Tight].map(|layout| compile(FIRST_FRAME, &with_layout(layout)));
    for (compilation, stage) in [(&llvm, 0), (&llvm, llvm.stage_count() - 1), (&tight, tight.stage_count() - 1)] {
        let (mut run, mut totals) = (compilation.run(stage, &RunOptions::default()).unwrap(), Vec::new());
        while run.run_to_event(u64::MAX) {
            let state = run.state();
            if state.events.last().unwrap().kind == Suspend && !run.output().is_empty() {
                totals.extend(state.frames[0].fields.iter().find(|field| field.name == "total").unwrap().value.clone());
            }
        }
        assert_eq!(totals, ["100", "105", "110"]);
        let kinds: Vec<EventKind> = run.state().events.iter().map(|event| event.kind).collect();
        assert_eq!(kinds, [Start, Suspend, Resume, Suspend, Resume, Suspend, Resume, Suspend, Destroy, End]);
    }
}

#[test]
fn a_long_chain_of_aliases_leads_to_its_variable_in_either_order() {
    let mut aliases: Vec<String> = (0..40).map(|link| format!("@a{link} = alias i32, ptr @a{}\n", link + 1)).collect();
    for _ in 0..2 {
        aliases.reverse();
        let source = aliases.concat()
            + r#"@a40 = global [3 x i8] c"ok\00"
declare i32 @puts(ptr)
define i32 @main() {
  call i32 @puts(ptr @a0)
  ret i32 0
}"#;
        assert_eq!(agreed_output(&source, &RunOptions::default()), "ok\n");
    }
}

#[test]
fn a_table_of_relative_pointers_is_followed() {
    let source = r#"@first = private constant [4 x i8] c"one\00"
@table = private constant [2 x i32] [
  i32 trunc (i64 sub (i64 ptrtoint (ptr @second to i64), i64 ptrtoint (ptr @table to i64)) to i32),
  i32 trunc (i64 sub (i64 ptrtoint (ptr @first to i64), i64 ptrtoint (ptr @table to i64)) to i32)]
@second = private constant [4 x i8] c"two\00"
declare ptr @llvm.load.relative.i32(ptr, i32)
declare i32 @puts(ptr)
define i32 @main() {
  %before = call ptr @llvm.load.relative.i32(ptr @table, i32 4)
  %after = call ptr @llvm.load.relative.i32(ptr @table, i32 0)
  call i32 @puts(ptr %before)
  call i32 @puts(ptr %after)
  ret i32 0
}"#;
    assert_eq!(agreed_output(source, &RunOptions::default()), "one\ntwo\n");
}
