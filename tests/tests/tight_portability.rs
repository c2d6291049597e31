//! Where the tight layout drops the index, the result must suit every linker and target.

use std::fs;
use std::process::Command;

use coroscope::Layout;
use coroscope::report::FieldKind;
use coroscope_tests::product::{compile, opt};
use coroscope_tests::running::with_layout;
use coroscope_tests::tools::{TARGET, clang_ir, llvm_opt, run};

/// It has no headers, so that it compiles for any target.
const STEPS: &str = r#"
namespace std {
template <class Result, class...> struct coroutine_traits { using promise_type = typename Result::promise_type; };
template <class Promise = void> struct coroutine_handle {
  void *frame;
  void *address() const noexcept { return frame; }
  static coroutine_handle from_address(void *frame) noexcept { return {frame}; }
  operator coroutine_handle<>() const noexcept { return {frame}; }
};
}
extern "C" int puts(const char *);
void *paused;
struct Pause {
  bool await_ready() noexcept { return false; }
#ifdef TRANSFERS
  std::coroutine_handle<> await_suspend(std::coroutine_handle<> self) noexcept {
    paused = self.frame;
    return {__builtin_coro_noop()};
  }
#else
  void await_suspend(std::coroutine_handle<> self) noexcept { paused = self.frame; }
#endif
  void await_resume() noexcept {}
};
struct Steps {
  struct promise_type {
    void *filler = nullptr;
    Steps get_return_object() { return {}; }
    Pause initial_suspend() noexcept { return {}; }
    Pause final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() {}
  };
};
[[gnu::noinline]] Steps steps() {
  puts("one"); co_await Pause{};
  puts("two"); co_await Pause{};
  puts("three"); co_await Pause{};
  puts("four");
}
int main() {
  steps();
  for (int turn = 0; turn < 8 && !__builtin_coro_done(paused); ++turn) __builtin_coro_resume(paused);
  __builtin_coro_destroy(paused);
}
"#;

fn split_without_index(flags: &[&str]) -> String {
    let ir = clang_ir(STEPS, &[&["-O2", "-fno-exceptions"], flags].concat());
    let ir = llvm_opt(&ir, "cgscc(inline),function(sroa)");
    let options = with_layout(Layout::Tight);
    let fields = compile(&ir, &options).frames().coroutines.remove(0).fields;
    assert!(fields.iter().all(|field| field.kind != FieldKind::Index), "{flags:?}");
    opt(&ir, &options)
}

#[test]
fn identical_code_folding_does_not_confuse_the_suspends() {
    let folder = tempfile::tempdir().unwrap();
    let (source, program) = (folder.path().join("split.ll"), folder.path().join("program"));
    for flags in [&[][..], &["-DTRANSFERS"]] {
        fs::write(&source, split_without_index(flags)).unwrap();
        for level in ["-O0", "-O2", "-Oz"] {
            let folding = ["-ffunction-sections", "-fuse-ld=lld", "-Wl,--icf=all", "-Xclang", "-fmerge-functions"];
            run(
                Command::new("clang++-22").args([TARGET, level]).args(folding).arg(&source).arg("-o").arg(&program),
                "",
            );
            let printed = run(Command::new("qemu-aarch64").args(["-L", "/usr/aarch64-linux-gnu"]).arg(&program), "");
            assert_eq!(printed, "one\ntwo\nthree\nfour\n", "{flags:?} {level}");
        }
    }
}

#[test]
fn a_target_without_guaranteed_tail_calls_compiles_it() {
    for target in ["thumbv6m-none-eabi", "mips-linux-gnu", "mips64el-linux-gnuabi64", "powerpc-linux-gnu", "wasm32"] {
        let split = split_without_index(&[&format!("--target={target}")]);
        for level in ["-O0", "-O2"] {
            let assembly = run(Command::new("llc-22").args([level, "-o", "-"]), &split);
            assert!(assembly.contains("_Z5stepsv.resume.at3"), "{target}");
        }
    }
}

#[test]
fn a_forwarder_keeps_a_symmetric_transfers_guarantee() {
    assert!(split_without_index(&["-DTRANSFERS"]).contains("musttail call fastcc void @_Z5stepsv.resume("));
}
