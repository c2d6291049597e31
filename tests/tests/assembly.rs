//! The text of the assembly, what is refused, and programs that run from it.

use std::fs;

use coroscope::Scope;
use coroscope::report::{CallKind, FlagOrigin, RemarkKind};
use coroscope_tests::backend::{
    APPLE, LINUX, Program, assemble, assembly, assert_same_lines, for_target, reference_assembly,
};
use coroscope_tests::product::compile;
use coroscope_tests::tools::{clang_ir, execute, file_check, fixture, fixtures, llvm_opt};

#[test]
fn files_give_the_assembly_that_they_describe() {
    for path in fixtures("assembly", "ll") {
        let ir = fs::read_to_string(&path).unwrap();
        let triple = ir.lines().find_map(|line| line.strip_prefix("; TARGET: ")).unwrap_or(LINUX);
        let text = assembly(&ir, triple);
        file_check(&path, &text);
        assemble(&text, triple);
    }
}

#[test]
fn cpp_runs_as_it_does_from_llc() {
    let source = fs::read_to_string(fixture("backend/features.cpp")).unwrap();
    let (debug, raw) = (clang_ir(&source, &["-g"]), clang_ir(&source, &["-O2"]));
    let reference = execute(&[&reference_assembly(&llvm_opt(&raw, "always-inline"))]);
    for ir in [&debug, &raw, &llvm_opt(&raw, "default<O3>")] {
        assert_same_lines(&execute(&[&assembly(ir, LINUX)]), &reference);
        assemble(&assembly(ir, APPLE), APPLE);
    }
}

fn assert_runs_like_llc(ir: &str) {
    assert_same_lines(&execute(&[&assembly(ir, LINUX)]), &execute(&[&reference_assembly(ir)]));
}

#[test]
fn values_survive_spills_and_rotating_phis() {
    for (ty, count) in [("i64", 5), ("i64", 70), ("double", 6), ("double", 40), ("<2 x i64>", 3)] {
        let mut program = Program::default();
        let number = |n: usize| match ty {
            "i64" => n.to_string(),
            "double" => format!("{n}.5"),
            _ => format!("<i64 {n}, i64 -{n}>"),
        };
        program.line(
            "define i32 @main() {\nentry:\n  br label %loop\nloop:\n  %round = phi i32 [0, %entry], [%next, %loop]",
        );
        (0..count).for_each(|n| {
            program.line(&format!("  %p{n} = phi {ty} [{}, %entry], [%p{}, %loop]", number(n), (n + 1) % count))
        });
        program.show("first", ty, "%p0");
        program.line("  %next = add i32 %round, 1\n  %more = icmp ult i32 %next, 4\n  br i1 %more, label %loop, label %done\ndone:");
        (0..count).for_each(|n| program.show("last", ty, &format!("%p{n}")));
        program.line("  ret i32 0\n}");
        assert_runs_like_llc(&program.text());
    }
}

#[test]
fn a_bit_test_reaches_past_32_kilobytes() {
    let mut program = Program::default();
    let cell = program.global("i64", "0");
    program.line("define i32 @main() {");
    let flag = program.opaque("i1", "0");
    program.line(&format!("  br i1 {flag}, label %long, label %done\nlong:"));
    (0..9000).for_each(|_| program.line(&format!("  store volatile i64 1, ptr {cell}")));
    program.line("  br label %done\ndone:");
    let value = program.value(&format!("load i64, ptr {cell}"));
    program.show("skipped", "i64", &value);
    program.line("  ret i32 0\n}");
    assert_eq!(execute(&[&assembly(&program.text(), LINUX)]), "skipped: 0 0 0 \n");
}

#[test]
fn va_arg_reads_registers_and_then_the_stack() {
    let mut program = Program::default();
    program.line("define void @take(i32 %named, ...) {\n  %list = alloca [32 x i8], align 8\n  call void @llvm.va_start.p0(ptr %list)");
    let (mut passed, mut expected) = (String::new(), String::new());
    for (n, ty) in (0u32..).zip(["i128", "double", "i32"].repeat(10)) {
        let value = program.value(&format!("va_arg ptr %list, {ty}"));
        program.show("got", ty, &value);
        passed += &format!(", {ty} {n}{}", if ty == "double" { ".0" } else { "" });
        expected += &format!("got: {:x} 0 0 \n", if ty == "double" { f64::from(n).to_bits() } else { n.into() });
    }
    program.line(&format!(
        "  ret void\n}}\ndefine i32 @main() {{\n  call void (i32, ...) @take(i32 0{passed})\n  ret i32 0\n}}"
    ));
    assert_eq!(execute(&[&assembly(&program.text(), LINUX)]), expected);
}

#[test]
fn what_is_not_covered_is_named_at_its_place() {
    let cases = [
        ("%r = fadd x86_fp80 undef, undef", "the type x86_fp80"),
        ("%r = load <vscale x 4 x i32>, ptr %p", "a scalable vector"),
        ("%r = udiv i256 undef, 3", "udiv on i256"),
        ("%r = load [100000 x i64], ptr %p", "more than 4096 registers"),
        ("%r = load atomic i64, ptr %p acquire, align 1", "an atomic access that is misaligned"),
        ("call ghccc void %p()", "the calling convention ghccc"),
        ("call void @llvm.aarch64.clrex()", "the intrinsic llvm.aarch64.clrex"),
        ("call void asm \"\", \"Upa\"(ptr %p)", "the inline assembly constraint \"Upa\""),
    ];
    for (instruction, construct) in cases {
        let ir =
            format!("declare void @llvm.aarch64.clrex()\ndefine void @f(ptr %p) {{\n  {instruction}\n  ret void\n}}\n");
        let error = compile(&ir, &for_target(LINUX)).assembly(Scope::Module).unwrap_err();
        assert!(error.message.starts_with("unsupported: ") && error.message.contains(construct), "{error}");
        assert_eq!(&ir[error.span.range()], instruction);
    }
    assert!(for_target("x86_64-linux-gnu").target_error().unwrap().contains("x86_64-linux-gnu"));
}

#[test]
fn each_line_knows_its_instruction_and_its_function() {
    let ir = "define i32 @a() {\n  ret i32 0\n}\ndefine i32 @b(i32 %x) {\n  %y = mul i32 %x, %x\n  ret i32 %y\n}\n";
    let listing = compile(ir, &for_target(LINUX)).assembly(Scope::Functions(&["b".to_owned()])).unwrap();
    assert_eq!(listing.origins.len(), listing.text.lines().count());
    assert_eq!(listing.sections.iter().map(|section| &*section.name).collect::<Vec<_>>(), ["b"]);
    let line = listing.text.lines().position(|line| line == "\tmul\tw0, w0, w0").unwrap();
    assert_eq!(&ir[listing.origins[line].range()], "%y = mul i32 %x, %x");
}

#[test]
fn the_calls_report_says_where_each_flag_came_from() {
    let ir = "declare void @g(i8 zeroext, ptr swiftself, i32 inreg, i128)
        declare void @h(ptr byval([40 x i8]))
        define void @f(ptr %p) {
          call void bitcast (ptr @g to ptr)(i8 1, ptr swiftself %p, i32 2, i128 3)
          tail call void @h(ptr %p)
          ret void
        }";
    let report = compile(ir, &for_target(LINUX)).calls(Scope::Module).unwrap();
    let [first, second] = &report.functions[0].calls[..] else { panic!("{report:?}") };
    let arguments = &first.signature.arguments;
    let places: Vec<String> =
        arguments.iter().flat_map(|argument| &argument.locations).map(ToString::to_string).collect();
    assert_eq!(places, ["w0", "x20", "w1", "x2", "x3"]);
    let flags: Vec<_> =
        arguments.iter().flat_map(|a| &a.flags).map(|flag| (&*flag.name, flag.origin, flag.effect.is_some())).collect();
    let declared = FlagOrigin::Declaration;
    assert_eq!(flags, [("zeroext", declared, true), ("swiftself", FlagOrigin::Both, true), ("inreg", declared, false)]);
    let remarks: Vec<&str> = first.signature.remarks.iter().map(|remark| &*remark.message).collect();
    assert!(matches!(*remarks, [a, b] if a.contains("LLVM after 22") && b.contains("no meaning")), "{remarks:?}");
    assert_eq!((second.kind, second.signature.stack_bytes), (CallKind::Call, 48));
    assert_eq!(second.signature.remarks.last().unwrap().kind, RemarkKind::Missed);
}
