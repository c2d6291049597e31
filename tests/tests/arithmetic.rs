//! The emitter and the interpreter both agree with llc on each arithmetic intrinsic and each kind of constant.

use std::fmt::Write;

use coroscope::report::RunOptions;
use coroscope_tests::backend::{LINUX, assembly, assert_same_lines, reference_assembly};
use coroscope_tests::product::compile;
use coroscope_tests::running::interpret;
use coroscope_tests::tools::{execute, llvm_opt};

const PRELUDE: &str = r#"
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
declare i32 @printf(ptr, ...)
@format = private constant [9 x i8] c"%d: %lx\0A\00"
"#;

#[derive(Default)]
struct Cases {
    globals: String,
    code: String,
    count: usize,
}

impl Cases {
    fn value(&mut self, instruction: &str) -> String {
        self.count += 1;
        writeln!(self.code, "  %v{} = {instruction}", self.count).unwrap();
        format!("%v{}", self.count)
    }

    /// Prints its bits, after the number of the value.
    fn show(&mut self, ty: &str, instruction: &str) {
        let value = self.value(instruction);
        let number = self.count;
        let cast = if matches!(ty, "double" | "i64") { "bitcast" } else { "zext" };
        let bits = self.value(&format!("{cast} {ty} {value} to i64"));
        self.value(&format!("call i32 (ptr, ...) @printf(ptr @format, i32 {number}, i64 {bits})"));
    }

    fn call(&mut self, ty: &str, name: &str, operands: &str) {
        self.show(ty, &format!("call {ty} @llvm.{name}({operands})"));
    }

    fn call_for_pair(&mut self, members: [&str; 2], name: &str, operands: &str) {
        let ty = format!("{{{}}}", members.join(", "));
        let pair = self.value(&format!("call {ty} @llvm.{name}({operands})"));
        for (index, member) in members.iter().enumerate() {
            self.show(member, &format!("extractvalue {ty} {pair}, {index}"));
        }
    }

    fn check(self) {
        let text = format!("{PRELUDE}{}define i32 @main() {{\n{}  ret i32 0\n}}\n", self.globals, self.code);
        // LLVM adds the type suffixes and the declarations.
        let ir = llvm_opt(&text, "verify");
        let expected = execute(&[&reference_assembly(&ir)]);
        assert_same_lines(&execute(&[&assembly(&ir, LINUX)]), &expected);
        let interpreted = interpret(&compile(&ir, &Default::default()), 0, &ir, &RunOptions::default());
        assert_same_lines(&interpreted.unwrap(), &expected);
    }
}

#[test]
fn integer_intrinsics() {
    let mut cases = Cases::default();
    for (a, b) in [(0, 0), (100, 3), (-100, 3), (127, 1), (-128, 1), (-1, 7), (3, 5), (64, 1), (-64, 1)] {
        let both = format!("i8 {a}, i8 {b}");
        for name in ["smin", "smax", "umin", "umax", "scmp", "ucmp"] {
            cases.call("i8", name, &both);
        }
        for name in ["sadd", "uadd", "ssub", "usub", "sshl", "ushl"] {
            cases.call("i8", &format!("{name}.sat"), &both);
        }
        for name in ["sadd", "uadd", "ssub", "usub", "smul", "umul"] {
            cases.call_for_pair(["i8", "i1"], &format!("{name}.with.overflow"), &both);
        }
        for name in ["abs", "ctlz", "cttz"] {
            cases.call("i8", name, &format!("i8 {a}, i1 false"));
        }
        for name in ["ctpop", "bitreverse", "bswap"] {
            cases.call("i16", name, &format!("i16 {a}"));
        }
        for name in ["fshl", "fshr"] {
            cases.call("i8", name, &format!("i8 {a}, i8 85, i8 {b}"));
        }
        for name in ["add", "mul", "and", "or", "xor", "smin", "smax", "umin", "umax"] {
            cases.call("i8", &format!("vector.reduce.{name}"), &format!("<4 x i8> <{both}, i8 -7, i8 15>"));
        }
    }
    cases.check();
}

#[test]
fn float_intrinsics() {
    let mut cases = Cases::default();
    for x in ["2.5", "-3.5", "300.75"] {
        let one = format!("double {x}");
        for name in ["fabs", "floor", "ceil", "trunc", "rint", "nearbyint", "round", "roundeven", "canonicalize"] {
            cases.call("double", name, &one);
        }
        for name in ["minnum", "maxnum", "minimum", "maximum", "minimumnum", "maximumnum", "copysign"] {
            cases.call("double", name, &format!("{one}, double -1.0"));
        }
        for name in ["fma", "fmuladd"] {
            cases.call("double", name, &format!("{one}, double 2.0, double 0.25"));
        }
        for name in ["powi", "ldexp"] {
            cases.call("double", name, &format!("{one}, i32 3"));
        }
        for name in ["lround", "llround", "lrint", "llrint"] {
            cases.call("i64", name, &one);
        }
        cases.call("i8", "fptosi.sat", &one);
        cases.call("i8", "fptoui.sat", &one);
        cases.call("i1", "is.fpclass", &format!("{one}, i32 8"));
        cases.call_for_pair(["double", "i32"], "frexp", &one);
        cases.call_for_pair(["double", "double"], "modf", &one);
        let vector = format!("<2 x double> <{one}, double 1.5>");
        for name in ["fmin", "fmax", "fminimum", "fmaximum"] {
            cases.call("double", &format!("vector.reduce.{name}"), &vector);
        }
        for name in ["fadd", "fmul"] {
            cases.call("double", &format!("vector.reduce.{name}"), &format!("double 4.0, {vector}"));
        }
    }
    // Where every library gives the exact answer.
    for name in ["sin", "cos", "tan", "asin", "atan", "sinh", "cosh", "tanh", "exp", "exp2", "exp10"] {
        cases.call("double", name, "double 0.0");
    }
    for name in ["sqrt", "acos", "log", "log2", "log10"] {
        cases.call("double", name, "double 1.0");
    }
    cases.call("double", "pow", "double 2.0, double 3.0");
    cases.call("double", "atan2", "double 0.0, double 3.0");
    cases.call_for_pair(["double", "double"], "sincos", "double 0.0");
    cases.check();
}

#[test]
fn constant_expressions() {
    let address = |index: u32| format!("ptrtoint (ptr getelementptr (i32, ptr @table, i64 {index}) to i64)");
    let distance = format!("sub (i64 {}, i64 {})", address(1), address(3));
    let constants = [
        ("i64", distance.clone()),
        ("i32", format!("trunc (i64 {distance} to i32)")),
        ("i32", format!("add (i32 trunc (i64 {distance} to i32), i32 1)")),
        ("i64", format!("xor (i64 {distance}, i64 85)")),
    ];
    let mut cases =
        Cases { globals: "@table = internal global [4 x i32] zeroinitializer\n".into(), ..Cases::default() };
    for (index, (ty, constant)) in constants.iter().enumerate() {
        let holder = format!("{{i8, [1 x {ty}]}}");
        writeln!(cases.globals, "@c{index} = internal global {holder} {{i8 1, [1 x {ty}] [{ty} {constant}]}}").unwrap();
        cases.show(ty, &format!("load volatile {ty}, ptr getelementptr ({holder}, ptr @c{index}, i64 0, i32 1)"));
        cases.show(ty, &format!("freeze {ty} {constant}"));
    }
    cases.check();
}

#[test]
fn an_address_that_was_cut_short_is_not_taken_for_the_whole() {
    let ir = "@a = global i8 0\n@b = global ptr inttoptr (i32 ptrtoint (ptr @a to i32) to ptr)";
    let error = compile(ir, &Default::default()).assembly(coroscope::Scope::Module).unwrap_err();
    assert!(error.message.contains("no relocation can express"), "{error}");
}

#[test]
fn an_intrinsic_of_the_wrong_type_or_without_its_constant_is_refused() {
    for (declaration, call, complaint) in [
        ("i8 @llvm.scmp.i8.i32(i32, i64)", "i8 @llvm.scmp.i8.i32(i32 0, i64 0)", "does not have the type"),
        ("double @llvm.frexp.f64.i32(double)", "double @llvm.frexp.f64.i32(double 0.0)", "does not have the type"),
        ("i32 @llvm.lround.i32.i32(i32)", "i32 @llvm.lround.i32.i32(i32 0)", "does not have the type"),
        ("ptr @llvm.coro.subfn.addr(ptr, i8)", "ptr @llvm.coro.subfn.addr(ptr null, i8 %n)", "plain constant"),
    ] {
        let ir = format!("declare {declaration}\ndefine void @f(i8 %n) {{\n  %r = call {call}\n  ret void\n}}");
        let compilation = coroscope::compile(&ir, &Default::default());
        assert!(compilation.error().is_some_and(|error| error.message.contains(complaint)), "{call}");
    }
}
