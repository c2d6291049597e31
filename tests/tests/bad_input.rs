//! Each fault gets its own message, at its own place.

use std::process::Command;

use coroscope::Options;
use coroscope::report::Severity;
use coroscope_tests::coroutines::switch_coroutine;
use coroscope_tests::tools::attempt;

/// `at` is how the text at the error's place starts.
#[track_caller]
fn refused(source: &str, message: &str, at: &str) {
    let compilation = coroscope::compile(source, &Options::default());
    let error = compilation.error().expect("the input is accepted");
    assert!(error.message.contains(message), "{}", error.render("input", source));
    assert!(source[error.span.start as usize..].starts_with(at), "{}", error.render("input", source));
}

fn function(body: &str) -> String {
    format!("declare void @g(i32)\ndefine i32 @f(i32 %n, ptr %p) {{\n{body}\n}}\n")
}

#[test]
fn mistakes_in_the_text() {
    refused(&function("stoer i32 1, ptr %p"), "unknown instruction `stoer`", "stoer");
    refused(&function("ret i32 %m"), "%m is not defined", "%m");
    refused(&function("%x = add i64 %n, 1\nret i32 0"), "%n has type `i32`, but is used as `i64`", "%n, 1");
    refused(&function("%n = add i32 1, 1\nret i32 0"), "%n is defined twice", "%n = add");
    refused(&function("call void @h()\nret i32 0"), "@h is used but never defined", "@h");
    refused(&function("call void @g(i32 1)"), "expected an instruction, found `}`", "}");
    refused("@s = constant [2 x i8] c\"a", "no closing quote", "\"a");
    refused("target datalayout = \"e-i64:63\"", "`i64:63` is not valid in a data layout", "\"e-");
}

#[test]
fn ill_formed_ir() {
    refused(&function("ret i64 0"), "this function returns `i32`", "ret");
    refused(&function("%a = add i32 %b, 1\n%b = add i32 1, 1\nret i32 %a"), "%b is not defined on every path", "%a =");
    refused(
        &function("br label %b\nb:\n%x = phi i32 [ 0, %b ]\nret i32 %x"),
        "no value for its predecessor %0",
        "%x =",
    );
    refused(&function("%x = trunc i32 %n to i64\nret i32 0"), "`trunc` cannot turn `i32` into `i64`", "%x =");
    refused(&function("call void @g(i32 nonnull 1)\nret i32 0"), "`nonnull` does not apply to `i32`", "call");
    refused(&function("%x = call i8 @llvm.coro.suspend(i1 false)\nret i32 0"), "does not have the type", "%x =");
}

#[test]
fn input_past_a_limit() {
    refused(
        &format!("@g = external global {}i8{}", "[1 x ".repeat(300), "]".repeat(300)),
        "nested more than 200",
        "[1 x ",
    );
    refused("%t = type { i8, %t }", "contains itself", "%t = ");
    refused(&function("%a = alloca [4611686018427387904 x i64]\nret i32 0"), "too large to exist", "%a =");
    refused("@g = global i70000 0", "integers have 1 to 65536 bits", "i70000");
    let chain: String = (0..300).map(|level| format!("%t{level} = type {{ %t{} }}\n", level + 1)).collect();
    refused(&(chain + "%t300 = type {}"), "nested more than 200", "%t");
}

#[test]
fn malformed_coroutines() {
    let token = "%room = call token @llvm.call.preallocated.setup(i32 0)\nsuspend\ncall void @llvm.call.preallocated.teardown(token %room)";
    refused(&switch_coroutine("", token), "a token cannot be kept across a suspend", "call void @llvm.call");
    let finals =
        "%a = call i8 @llvm.coro.suspend(token none, i1 true)\n%b = call i8 @llvm.coro.suspend(token none, i1 true)";
    refused(&switch_coroutine("", finals), "only one final suspend", "%b =");
    refused(
        &switch_coroutine("%vla = alloca i8, i64 %n", "call void @keep(ptr %vla)\nsuspend"),
        "variable size",
        "%vla =",
    );
    refused(
        &switch_coroutine("%a = call i8 @llvm.coro.suspend(token none, i1 false)", ""),
        "before `llvm.coro.begin`",
        "%a =",
    );
    refused(
        &switch_coroutine("", "%a = call i1 (...) @llvm.coro.suspend.retcon.i1()"),
        "suspends with `llvm.coro.suspend`",
        "%a =",
    );
}

#[test]
fn wrong_parameter_indices_of_an_async_suspend() {
    let with_indices = |packed: u32| {
        include_str!("../passes/split-async.ll").replace("(i32 256,", &format!("(i32 {packed},"))
            + "declare void @put(i64)"
    };
    refused(&with_indices(3), "the context is said to be parameter 3", "%got");
    refused(&with_indices(3 << 8), "`swiftself` is said to be parameter 3", "%got");
    refused(&with_indices(1 << 8 | 1), "must follow the context", "%got");
}

#[test]
fn the_wrong_kind_of_file() {
    refused("BC\u{FFFD}\u{FFFD}5\u{14}\0\0", "this is LLVM bitcode", "BC");
    refused("\t.text\nmain:\n\tmov w0, #0\n\tret\n", "this is assembly", "\t.text");
    refused("#include <coroutine>\nTask f() { co_return; }\n", "this is C++ source", "#include");
}

#[test]
fn the_stages_before_a_failing_one_remain() {
    let source = switch_coroutine("%vla = alloca i8, i64 %n", "call void @keep(ptr %vla)\nsuspend");
    let stages = coroscope::compile(&source, &Options::default()).stages();
    assert_eq!(stages.last().unwrap().name, "coro-simplify-suspends");
}

#[test]
fn invalid_debug_info_costs_only_itself() {
    let source = "define void @f() {\n  ret void, !dbg !0\n}\n!0 = !{}";
    let compilation = coroscope::compile(source, &Options::default());
    assert_eq!(compilation.diagnostics().iter().map(|found| found.severity).collect::<Vec<_>>(), [Severity::Warning]);
    assert!(!compilation.listing(0, coroscope::Scope::Module).text.contains("!dbg"));
}

/// LLVM must refuse it too, or we would turn good input away.
#[track_caller]
fn refused_as_by_llvm(source: &str, message: &str) {
    let theirs = attempt(Command::new("opt-22").arg("-disable-output"), source);
    assert!(!theirs.status.success(), "LLVM accepts {source}");
    refused(source, message, "");
}

#[test]
fn globals_that_llvm_refuses() {
    refused_as_by_llvm("@far = external global i8\n@near = alias i8, ptr @far", "an alias must name a definition");
    refused_as_by_llvm("@g = common global i8 1", "starts as zero");
    refused_as_by_llvm("@g = common constant i8 0", "cannot be constant");
    refused_as_by_llvm("$g = comdat any\n@g = common global i8 0, comdat", "cannot be in a comdat");
    refused_as_by_llvm("@g = appending global i8 0", "only an array can be `appending`");
    refused_as_by_llvm("@llvm.global_ctors = appending global [1 x i8] zeroinitializer", "a priority, a function");
}

#[test]
fn instructions_that_llvm_refuses() {
    let refused = |line: &str, message: &str| refused_as_by_llvm(&function(&format!("{line}\nret i32 0")), message);
    refused("call void @llvm.va_start.p0(ptr %p)", "needs a variadic function");
    refused("call void asm \"\", \"r,r\"(i32 %n)", "one argument for each input");
    refused("%x = call i32 asm \"\", \"r\"(i32 %n)", "one result for each output");
    refused("%x = shufflevector <2 x i8> poison, <2 x i8> poison, <1 x i32> <i32 4>", "a lane that neither vector has");
    refused("%x = call i8 @llvm.bswap.i8(i8 1)", "llvm.bswap");
    refused("%x = call i32 @llvm.sqrt.i32(i32 %n)", "llvm.sqrt");
}
