//! Pointer authentication, `setjmp`, and the protections that the emitter lacks.

use std::fs;
use std::process::Command;

use coroscope::Options;
use coroscope_tests::backend::{LINUX, assemble, assembly};
use coroscope_tests::product::compile;
use coroscope_tests::tools::{TARGET, attempt, execute, fixture, link, run};

const ARM64E: &str = "arm64e-apple-macos14";
const WITH_AUTHENTICATION: &str = ".arch armv8.3-a\n";

fn c_to_ir(source: &str, flags: &[&str]) -> String {
    run(
        Command::new("clang-22").args([TARGET, "-O2", "-S", "-emit-llvm"]).args(flags).args(["-xc", "-", "-o", "-"]),
        source,
    )
}

/// Each function does the same, so one side's signatures must pass the other side's checks.
fn signing_functions(prefix: &str) -> String {
    format!(
        r#"
define i64 @{prefix}sign(i64 %pointer, i64 %place) #0 {{
  %extra = call i64 @llvm.ptrauth.blend(i64 %place, i64 1234)
  %first = call i64 @llvm.ptrauth.sign(i64 %pointer, i32 2, i64 %extra)
  %second = call i64 @llvm.ptrauth.resign(i64 %first, i32 2, i64 %extra, i32 1, i64 42)
  ret i64 %second
}}
define i64 @{prefix}open(i64 %signed, i64 %extra) #0 {{
  %pointer = call i64 @llvm.ptrauth.auth(i64 %signed, i32 1, i64 %extra)
  %stripped = call i64 @llvm.ptrauth.strip(i64 %signed, i32 1)
  %sum = add i64 %pointer, %stripped
  ret i64 %sum
}}
define ptr @{prefix}constant() #0 {{
  ret ptr ptrauth (ptr @seven, i32 0, i64 5)
}}
define i64 @{prefix}call(ptr %signed) #0 {{
  %first = call i64 %signed() [ "ptrauth"(i32 0, i64 5) ]
  %last = tail call i64 %signed() [ "ptrauth"(i32 0, i64 5) ]
  ret i64 %last
}}
declare i64 @seven()
attributes #0 = {{ "ptrauth-returns" "ptrauth-auth-traps" "target-features"="+pauth" }}
"#
    )
}

fn signing_program(main: &str) -> [String; 3] {
    let declarations = "int printf(const char *, ...); long seven(void) { return 7; }
        long our_sign(long, long), our_open(long, long), our_call(void *); void *our_constant(void);
        long llc_sign(long, long), llc_open(long, long), llc_call(void *); void *llc_constant(void);";
    let llc = |ir: &str| run(Command::new("llc-22").args(["-mtriple", LINUX, "-relocation-model=pic", "-o", "-"]), ir);
    [
        WITH_AUTHENTICATION.to_owned() + &assembly(&signing_functions("our_"), LINUX),
        WITH_AUTHENTICATION.to_owned() + &llc(&signing_functions("llc_")),
        llc(&c_to_ir(&format!("{declarations} int main(void) {{ {main} }}"), &[])),
    ]
}

#[test]
fn signatures_are_the_ones_that_llcs_code_makes_and_accepts() {
    let parts = signing_program(
        r#"printf("%d %d %ld %ld %ld", our_sign(4096, 64) == llc_sign(4096, 64), our_constant() == llc_constant(),
                  our_open(llc_sign(4096, 64), 42), our_call(llc_constant()), llc_call(our_constant()));"#,
    );
    assert_eq!(execute(&parts.each_ref().map(String::as_str)), "1 1 8192 7 7");
}

#[test]
fn a_wrong_signature_stops_the_program() {
    // A signature is short, so one wrong guess may pass.
    let parts = signing_program("for (long wrong = 43; wrong < 99; wrong++) our_open(our_sign(4096, 64), wrong);");
    let folder = tempfile::tempdir().unwrap();
    let program = link(folder.path(), &parts.each_ref().map(String::as_str));
    let mut qemu = Command::new("qemu-aarch64");
    let finished = attempt(qemu.current_dir(folder.path()).args(["-L", "/usr/aarch64-linux-gnu"]).arg(program), "");
    assert_eq!(finished.status.code(), None, "it should end by a signal");
}

#[test]
fn swifts_arm64e_code_signs_its_continuation_its_context_and_its_tables() {
    let ours = assembly(&fs::read_to_string(fixture("swift/arm64e-async.ll")).unwrap(), ARM64E);
    for wanted in ["pacia\tx16", "#0xc31a, lsl #48", "pacdb\tx17, x16", ".quad\t(_fTu)@AUTH(da,1234)"] {
        assert!(ours.contains(wanted), "{wanted} is not in\n{ours}");
    }
    assemble(&ours, ARM64E);
}

#[test]
fn return_addresses_are_signed_and_each_missing_protection_is_named() {
    let source = "int puts(const char *); int main(void) { char text[] = \"safe\"; puts(text); }";
    let ir = c_to_ir(source, &["-fstack-protector-all", "-fstack-clash-protection", "-mbranch-protection=standard"]);
    let ours = assembly(&ir, LINUX);
    assert!(ours.contains("paciasp") && ours.contains("autiasp"), "{ours}");
    assert_eq!(execute(&[&ours]), "safe\n");

    let warnings = compile(&ir, &Options::default()).missing_protections();
    let messages: Vec<String> = warnings.into_iter().map(|warning| warning.message).collect();
    let kinds = ["stack protector", "stack probes", "branch target identification"];
    assert_eq!(messages, kinds.map(|kind| format!("the assembly has no {kind}, which @main asks for")));
}

#[test]
fn locals_keep_their_values_when_setjmp_returns_again() {
    let ir = c_to_ir(&fs::read_to_string(fixture("backend/setjmp.c")).unwrap(), &[]);
    assert_eq!(execute(&[&assembly(&ir, LINUX)]), "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 \n");
}
