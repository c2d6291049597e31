//! Coroutines are shown under the names that their authors gave them.

use coroscope::Options;
use coroscope_tests::product::compile;
use coroscope_tests::tools::clang_ir;

/// It has no headers, so that it compiles for any target.
const TASK: &str = r#"
namespace std {
template <class Result, class...> struct coroutine_traits { using promise_type = typename Result::promise_type; };
template <class = void> struct coroutine_handle {
  static coroutine_handle from_address(void *) noexcept { return {}; }
  operator coroutine_handle<>() const noexcept { return {}; }
};
}
struct Pause {
  bool await_ready() noexcept { return false; }
  void await_suspend(std::coroutine_handle<>) noexcept {}
  void await_resume() noexcept {}
};
struct Task {
  struct promise_type {
    Task get_return_object() { return {}; }
    Pause initial_suspend() { return {}; }
    Pause final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() {}
  };
};
"#;

const WINDOWS: &str = "--target=x86_64-pc-windows-msvc";

fn names(code: &str, flags: &[&str]) -> Vec<String> {
    let ir = clang_ir(&[TASK, code].concat(), flags);
    let frames = compile(&ir, &Options::default()).frames().coroutines;
    let mut names: Vec<String> = frames.into_iter().map(|frame| frame.display_name).collect();
    names.sort();
    names
}

#[test]
fn constraints_are_no_part_of_a_name() {
    let code = r#"
template <class T> concept Small = sizeof(T) < 8;
template <bool> struct If {};
template <> struct If<true> { using type = int; };
template <Small T> Task twice(T) { co_return; }
template <class T> requires Small<T> && requires(T t) { t + 1; } Task thrice(T) { co_return; }
template <class T, typename If<Small<T>>::type = 0> Task enabled(const T &) { co_return; }
template <Small T> Task outer(T) { return []() -> Task { co_return; }(); }
void use() { twice(1); thrice(1); enabled(1); outer(1); }"#;
    let names = names(code, &["-g"]);
    assert_eq!(names[0], "enabled<int, 0>(int const&)");
    assert!(
        names[1].starts_with("outer<int>(int)::{lambda") && names[1].ends_with("::operator()() const"),
        "{names:?}"
    );
    assert_eq!(names[2..], ["thrice<int>(int)", "twice<int>(int)"]);
}

#[test]
fn what_the_demangler_cannot_read_comes_from_debug_info() {
    let code = r#"
template <class T> concept Small = sizeof(T) < 8;
template <class T> requires requires(T t) { { t + 1 } noexcept -> Small; typename T::none; } || Small<T>
Task outer(T value) { return [](auto) -> Task requires Small<decltype(value)> { co_return; }(1); }
void use() { outer('c'); }"#;
    let line = TASK.lines().count() + 4;
    assert!(names(code, &[])[0].starts_with("_Z"));
    assert_eq!(
        names(code, &["-g"]),
        [format!("outer<char>(char)::{{lambda at line {line}}}::operator()<int>(int) const")]
    );
}

#[test]
fn microsoft_names_come_from_debug_info() {
    let code = r#"
namespace svc {
struct Key {};
Task serve(int) { co_return; }
template <class T> struct Pool { Task take(const Key &, T *, void (*)(int)) const && { co_return; } };
}
void use() { svc::Pool<char>().take({}, nullptr, nullptr); }"#;
    let expected = ["svc::Pool<char>::take(svc::Key const&, char*, void (*)(int)) const &&", "svc::serve(int)"];
    assert_eq!(names(code, &[WINDOWS, "-g"]), expected);
}

#[test]
fn a_plain_microsoft_name_needs_no_debug_info() {
    assert_eq!(names("namespace svc { Task serve(int) { co_return; } }", &[WINDOWS]), ["svc::serve"]);
}

#[test]
fn a_name_of_digits_stays_apart_from_the_number_however_it_is_spelled() {
    for name in [r#""1""#, r#""\31""#] {
        let source = format!("@1 = global i8 0\n@{name} = global i8 1\n");
        let compilation = coroscope::compile(&source, &Default::default());
        assert_eq!(compilation.error(), None);
        let printed = compilation.listing(0, coroscope::Scope::Module).text;
        assert_eq!(printed, "@1 = global i8 0\n@\"\\31\" = global i8 1\n");
    }
}
