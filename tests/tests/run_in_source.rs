//! A run in the source's terms: breakpoints, places of faults, call stacks, values and output.

use coroscope::report::{Pause, Problem, RunOptions, Stream};
use coroscope::{Layout, Run};
use coroscope_tests::product::compile;
use coroscope_tests::running::with_layout;
use coroscope_tests::tools::{clang_ir, llvm_opt};

const GENERATOR: &str = r#"#include <coroutine>
#include <cstdio>
struct Generator {
  struct promise_type {
    long current;
    Generator get_return_object() { return {std::coroutine_handle<promise_type>::from_promise(*this)}; }
    std::suspend_always initial_suspend() { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    std::suspend_always yield_value(long value) { current = value; return {}; }
    void return_void() {}
    void unhandled_exception() {}
  };
  std::coroutine_handle<promise_type> handle;
};
"#;

struct Program {
    source: String,
    ir: String,
}

impl Program {
    fn new(code: &str) -> Self {
        let source = [GENERATOR, code].concat();
        Self { ir: clang_ir(&source, &["-O0", "-g"]), source }
    }

    /// With the library's functions inlined into the program's.
    fn inlined(code: &str) -> Self {
        let source = [GENERATOR, code].concat();
        Self { ir: llvm_opt(&clang_ir(&source, &["-O2", "-g"]), "function(sroa),cgscc(inline)"), source }
    }

    fn line(&self, text: &str) -> u32 {
        self.source.lines().position(|line| line.contains(text)).unwrap() as u32 + 1
    }

    /// Before splitting, after it, and after it with the tight layout.
    fn each_run(&self, check: impl Fn(Run<'_>)) {
        let [llvm, tight] = [Layout::Llvm, Layout::Tight].map(|layout| compile(&self.ir, &with_layout(layout)));
        for (compilation, stage) in [(&llvm, 0), (&llvm, llvm.stage_count() - 1), (&tight, tight.stage_count() - 1)] {
            check(compilation.run(stage, &RunOptions::default()).unwrap());
        }
    }
}

fn problems(mut run: Run<'_>) -> Vec<Problem> {
    run.run_to(u64::MAX);
    run.problems().to_vec()
}

fn related_line(problem: &Problem, label: &str) -> u32 {
    problem.related.iter().find(|place| place.label == label).unwrap().source.line
}

const SUMS: &str = r#"
Generator sums(int count) {
  long total = 0;
  // Nothing runs here.
  for (int i = 1; i <= count; ++i) {
    total += i;
    co_yield total;
  }
  for (int j = 0; j < 2; ++j) co_yield j;
  puts("done");
}
int main() {
  auto handle = sums(4).handle;
  for (handle.resume(); !handle.done(); handle.resume())
    printf("%ld %s\n",
           handle.promise().current, "so far");
  handle.destroy();
}
"#;

#[test]
fn a_line_is_entered_once_for_each_time_that_its_statement_runs() {
    let expected = [
        ("Generator sums", 1),
        ("long total = 0;", 1),
        ("for (int i", 5),
        ("total += i;", 4),
        ("co_yield total;", 4),
        ("for (int j", 3),
        ("puts(", 1),
        ("printf(", 6),
        ("yield_value(long", 6),
        ("handle.destroy();", 1),
    ];
    let program = Program::new(SUMS);
    program.each_run(|start| {
        assert!(!start.stoppable_lines().contains(&program.line("Nothing runs here")));
        for (text, times) in expected {
            let line = program.line(text);
            assert!(start.stoppable_lines().contains(&line), "{text}");
            let mut run = start.clone();
            let mut stops = 0;
            while run.run_to_line(u64::MAX, &[line]) == Pause::Line(line) {
                assert_eq!(run.call_stack().calls[0].source.as_ref().unwrap().line, line);
                stops += 1;
            }
            assert_eq!(stops, times, "{text}");
        }
    });
}

#[test]
fn a_line_is_entered_when_its_calls_are_inlined() {
    let program = Program::inlined(SUMS);
    program.each_run(|mut run| {
        let line = program.line("co_yield total;");
        let mut stops = 0;
        while run.ending().is_none() {
            stops += u32::from(run.run_to_line_or_event(u64::MAX, &[line]) == Pause::Line(line));
        }
        assert_eq!(stops, 4);
    });
}

#[test]
fn a_fault_inside_a_header_is_blamed_on_the_programs_own_lines() {
    let code = "Generator one() { co_yield 1; }\nint main() {\nauto h = one().handle;\nh.destroy();\nh.resume();\n}";
    for program in [Program::new(code), Program::inlined(code)] {
        program.each_run(|run| {
            let [problem] = &problems(run)[..] else { panic!("expected one problem") };
            assert_eq!(problem.source.as_ref().unwrap().line, program.line("h.resume();"));
            assert_eq!(related_line(problem, "allocated here"), program.line("Generator one()"));
            assert_eq!(related_line(problem, "freed here"), program.line("h.destroy();"));
            let [inner, outer] = &problem.calls.calls[..] else { panic!("{:?}", problem.calls) };
            assert!(inner.function.ends_with("::resume() const") && !inner.is_in_main_file);
            assert!(inner.source.as_ref().unwrap().file.ends_with("/coroutine"));
            assert_eq!(outer.function, "main");
            assert_eq!(outer.source, problem.source);
        });
    }
}

#[test]
fn every_leak_is_listed() {
    let calls: String = (0..15).map(|index| format!("one(); // call {index}.\n")).collect();
    let program = Program::new(&format!(
        "Generator one() {{ co_yield 1; }}\nint main() {{\n{calls}for (int i = 0; i < 3; ++i) one();\n}}"
    ));
    program.each_run(|run| {
        let leaks = problems(run);
        assert_eq!(leaks.len(), 16);
        for (index, leak) in leaks[..15].iter().enumerate() {
            assert_eq!(related_line(leak, "it was called here"), program.line(&format!("call {index}.")));
        }
        assert!(leaks[15].message.starts_with("3 frames of `one()` were leaked"));
    });
}

#[test]
fn fields_are_read_as_their_types_in_the_source() {
    let program = Program::new(
        r#"
enum class Colour { red, green };
struct Mixed { unsigned low : 3; int high : 4; short pair[2]; int never; };
Generator values() {
  unsigned big = 4000000000u; unsigned char filler = 170; bool yes = true; float tenth = 0.1f; char letter = 'A';
  const char *text = "hello"; signed char negative = -3; Colour colour = Colour::green; int unset;
  Mixed mixed; mixed.low = 7; mixed.high = -2; mixed.pair[1] = 9;
  co_yield 1;
  unset = big + filler + yes + tenth + letter + *text + negative + int(colour) + mixed.low;
  printf("%p %p", &unset, &mixed);
}
int main() { values().handle.resume(); }"#,
    );
    let expected = [
        ("big", Some("4000000000")),
        ("filler", Some("170")),
        ("yes", Some("true")),
        ("tenth", Some("0.1")),
        ("letter", Some("'A'")),
        ("text", Some("\"hello\"")),
        ("negative", Some("-3")),
        ("colour", Some("green")),
        ("mixed", Some("{low: 7, high: -2, pair: [?, 9], never: ?}")),
        ("__promise", Some("{current: 1}")),
        ("unset", None),
    ];
    let compilation = compile(&program.ir, &with_layout(Layout::Llvm));
    for stage in [0, compilation.stage_count() - 1] {
        let mut run = compilation.run(stage, &RunOptions::default()).unwrap();
        run.run_to(u64::MAX);
        let fields = run.state().frames.remove(0).fields;
        for (name, value) in expected {
            assert_eq!(fields.iter().find(|field| field.name == name).unwrap().value.as_deref(), value, "{name}");
        }
    }
}

#[test]
fn the_two_streams_keep_their_order() {
    let program = Program::new(r#"int main() { printf("a"); printf("b"); fputs("cd", stderr); printf("e"); }"#);
    program.each_run(|mut run| {
        run.run_to(u64::MAX);
        let after = |skipped| run.printed(skipped).map(|piece| (piece.stream, piece.bytes)).collect::<Vec<_>>();
        assert_eq!(after(0), [(Stream::Output, &b"ab"[..]), (Stream::Errors, b"cd"), (Stream::Output, b"e")]);
        assert_eq!(after(3), [(Stream::Errors, &b"d"[..]), (Stream::Output, b"e")]);
        assert_eq!(after(5), []);
    });
}
