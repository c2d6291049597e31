//! `coroscope run` on C++ source speaks of the source, and sees dangling accesses at any level of optimisation.
#![cfg(feature = "cli")]

mod common;

use common::{Finished, coroscope, folder_with};

const PRELUDE: &str = r#"#include <coroutine>
#include <cstdio>
#include <mutex>
struct Task {
  struct promise_type {
    Task get_return_object() { return {std::coroutine_handle<promise_type>::from_promise(*this)}; }
    std::suspend_never initial_suspend() { return {}; }
    std::suspend_never final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() {}
  };
  std::coroutine_handle<promise_type> handle;
};
Task show(const int &number) {
  co_await std::suspend_always{};
  printf("%d\n", number);
}
"#;

fn run(code: &str, arguments: &str) -> Finished {
    let folder = folder_with(&[
        ("prelude.h", PRELUDE.as_bytes()),
        ("unit.cpp", format!("#include \"prelude.h\"\n{code}").as_bytes()),
    ]);
    coroscope(folder.path(), &format!("run unit.cpp {arguments}"))
}

#[track_caller]
fn assert_says(done: &Finished, phrases: &[&str]) {
    for phrase in phrases {
        assert!(done.errors.contains(phrase), "no `{phrase}` in:\n{}", done.errors);
    }
    for compiler_word in ["_Z", "IR of", "ref.tmp", "!dbg"] {
        assert!(!done.errors.contains(compiler_word), "{}", done.errors);
    }
}

const OUT_OF_SCOPE: &str = r#"int main() {
  Task task;
  {
    int answer = 42;
    task = show(answer);
  }
  puts("before");
  task.handle.resume();
}"#;

#[test]
fn a_use_after_scope_is_found_at_every_level() {
    for level in ["-O0", "-O2"] {
        let done = run(OUT_OF_SCOPE, &format!("-- {level}"));
        assert_eq!((done.status, done.output.as_str()), (Some(1), "before\n"));
        let message = "read of 4 bytes of `answer` in `main` after its lifetime ended";
        assert_says(&done, &[message, "unit.cpp:9:", "int answer = 42;", "show(int const&) at ", "prelude.h:16:"]);
    }
}

#[test]
fn a_coroutines_own_local_has_a_scope_too() {
    let code = "Task outer() { Task inner = show(1 + 1);\ninner.handle.resume(); co_return; }\nint main() { outer(); }";
    assert_says(&run(code, "-- -O2"), &["a temporary in `outer()` after its lifetime ended", "unit.cpp:3:"]);
}

#[test]
fn a_sound_program_prints_once_and_gets_no_note() {
    let code = "int main() { for (int i = 0; i < 2; ++i) { int copy = i; show(copy).handle.resume(); } }";
    let done = run(code, "-- -O2");
    assert_eq!((done.status, done.output.as_str(), done.errors.as_str()), (Some(0), "0\n1\n", ""));
}

#[test]
fn a_check_that_is_cut_short_says_so() {
    let done = run(OUT_OF_SCOPE, "--check-steps=5");
    assert_eq!(done.status, Some(0));
    assert_says(&done, &["stopped early", "--check-steps=5"]);
}

#[test]
fn a_deadlock_names_both_lockings() {
    let code = "std::mutex mutex;\nTask hold() { std::lock_guard held(mutex); co_await std::suspend_always{}; }\n\
                int main() { hold();\nmutex.lock(); }";
    assert_says(&run(code, ""), &["deadlock", "unit.cpp:5:", "lock_guard held", "locked here"]);
}

#[test]
fn an_unknown_function_and_a_leak_are_in_the_sources_words() {
    assert_says(&run("void elsewhere(int);\nint main() { elsewhere(1); }", ""), &["`elsewhere(int)`", "unit.cpp:3:"]);
    assert_says(&run("int kept;\nint main() { show(kept); }", ""), &["`show(int const&)` was leaked", "unit.cpp:3:"]);
}
