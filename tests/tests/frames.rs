//! Frame reports: sizes under both layouts, reasons, advice and diffs.

use coroscope::report::{AdviceKind, Frame, FrameReport, ReasonKind};
use coroscope::{Layout, Options};
use coroscope_tests::coroutines::{TASK, switch_coroutine};
use coroscope_tests::product::compile;
use coroscope_tests::tools::clang_ir;

fn report(ir: &str, layout: Layout) -> FrameReport {
    let mut options = Options::default();
    options.layout = layout;
    compile(ir, &options).frames()
}

fn frame(ir: &str) -> Frame {
    report(ir, Layout::Llvm).coroutines.remove(0)
}

fn both_sizes(allocas: &str, body: &str) -> (u64, u64) {
    let ir = switch_coroutine(allocas, body);
    let (llvm, tight) = (frame(&ir), report(&ir, Layout::Tight).coroutines.remove(0));
    assert_eq!((llvm.tight_size, llvm.floor, tight.llvm_size), (tight.size, tight.floor, llvm.size));
    assert!(tight.floor <= tight.size);
    (llvm.size, tight.size)
}

/// The allocas are alive, with their addresses known elsewhere, across one suspend.
fn scope(names: &[&str]) -> String {
    let each = |call: &str| names.iter().map(|name| format!("call void @{call}(ptr %{name})\n")).collect::<String>();
    let (starts, keeps, ends, name) =
        (each("llvm.lifetime.start.p0"), each("keep"), each("llvm.lifetime.end.p0"), names[0]);
    format!(
        "{starts}{keeps}%{name}.way = call i8 @llvm.coro.suspend(token none, i1 false)
        switch i8 %{name}.way, label %leave [ i8 0, label %{name}.resumed i8 1, label %{name}.destroyed ]
        {name}.destroyed:\n{ends}br label %release
        {name}.resumed:\n{ends}"
    )
}

#[test]
fn values_live_at_different_suspends_share_one_slot() {
    let body: String =
        (0..8).map(|i| format!("%v{i} = call i64 @get()\nsuspend\ncall void @put(i64 %v{i})\n")).collect();
    assert_eq!(both_sizes("", &body), (88, 24));
}

#[test]
fn a_sum_is_stored_rather_than_its_terms() {
    let terms: String = "abcd".chars().map(|name| format!("%{name} = call i64 @get()\n")).collect();
    let sum =
        "%ab = add i64 %a, %b\n%abc = add i64 %ab, %c\n%sum = add i64 %abc, %d\nsuspend\ncall void @put(i64 %sum)";
    assert_eq!(both_sizes("", &(terms + sum)), (56, 24));
}

#[test]
fn two_halves_fit_where_one_whole_was() {
    let allocas = "%whole = alloca [1024 x i8]\n%left = alloca [512 x i8]\n%right = alloca [512 x i8]";
    assert_eq!(both_sizes(allocas, &(scope(&["whole"]) + &scope(&["left", "right"]))), (1560, 1040));
}

#[test]
fn a_small_aligned_local_shares_with_a_large_unaligned_one() {
    let allocas = "%bytes = alloca [1024 x i8], align 1\n%words = alloca [64 x i64], align 8";
    assert_eq!(both_sizes(allocas, &(scope(&["bytes"]) + &scope(&["words"]))), (1560, 1040));
}

#[test]
fn a_reason_names_the_definition_the_suspend_and_the_use() {
    let ir = switch_coroutine("", "suspend\n%x = call i64 @get()\nsuspend\nsuspend\ncall void @put(i64 %x)\nsuspend");
    let field = frame(&ir).fields.into_iter().find(|field| field.name == "x").unwrap();
    let text = |place: Option<coroscope::report::Place>| &ir[place.unwrap().span.range()];
    assert_eq!(
        (field.reason.kind, field.reason.suspend, field.live_at),
        (ReasonKind::UsedAfterSuspend, Some(2), vec![1, 2])
    );
    assert_eq!(
        [text(field.reason.definition), text(field.reason.needed_by)],
        ["%x = call i64 @get()", "call void @put(i64 %x)"]
    );
}

#[test]
fn an_escape_is_pointed_at() {
    let ir = switch_coroutine("%slot = alloca i64", "call void @keep(ptr %slot)\nsuspend");
    let reason = frame(&ir).fields.into_iter().find(|field| field.name == "slot").unwrap().reason;
    assert_eq!(
        (reason.kind, &ir[reason.needed_by.unwrap().span.range()]),
        (ReasonKind::Escapes, "call void @keep(ptr %slot)")
    );
}

const HELPERS: &str = "struct Record { long words[6]; };
void use(const void *) noexcept;
#define PAUSE co_await std::suspend_always{}
";

/// The code starts on line 12.
fn task_ir(code: &str) -> String {
    clang_ir(&format!("{TASK}{HELPERS}{code}"), &["-O2", "-g"])
}

/// Follows the advice in the source, and holds the promised saving against the real one.
fn check_advice(before: &str, after: &str, kind: AdviceKind, field: &str) {
    let (before, after) = (frame(&task_ir(before)), frame(&task_ir(after)));
    let advice =
        before.advice.iter().find(|advice| advice.kind == kind).unwrap_or_else(|| panic!("{:#?}", before.advice));
    assert_eq!((advice.field.as_str(), advice.source_line), (field, Some(12)));
    assert_eq!(advice.saves, before.size - after.size);
    assert!(advice.saves > 0 && after.advice.iter().all(|advice| advice.kind != kind));
}

#[test]
fn narrowing_a_scope_saves_what_was_promised() {
    let after = "Task f() { { char buffer[256]; use(buffer); } PAUSE; }";
    check_advice("Task f() { char buffer[256]; use(buffer); PAUSE; }", after, AdviceKind::NarrowScope, "buffer");
}

#[test]
fn dropping_a_second_copy_saves_what_was_promised() {
    let code = |copy: &str, name: &str| {
        format!("Task f(Record given) {{ {copy} PAUSE; long sum = given.words[0] + {name}.words[1]; use(&sum); }}")
    };
    check_advice(&code("Record copy = given;", "copy"), &code("", "given"), AdviceKind::ParameterStoredTwice, "copy");
}

#[test]
fn no_advice_is_given_that_would_fail_or_change_the_program() {
    for code in [
        "Task f(Record given) { Record copy = given; copy.words[1]++; PAUSE; long sum = given.words[1] + copy.words[1]; use(&sum); }",
        "Task f() { for (;;) { char line[512]; use(line); PAUSE; } }",
        "Task f(int n) { char all[512]; for (int i = 0; i < n; i++) { PAUSE; all[i] = i; } long last = all[0]; use(&last); }",
        "struct Wait : std::suspend_always { char room[64]; }; Task f() { Wait wait; co_await wait; }",
    ] {
        assert_eq!(frame(&task_ir(code)).advice, [], "{code}");
    }
}

#[test]
fn lowering_an_alignment_saves_what_was_promised() {
    let code = |alignment| format!("Task f() {{ alignas({alignment}) long line[2]; use(line); PAUSE; use(line); }}");
    check_advice(&code(128), &code(8), AdviceKind::OverAlignedField, "line");
}

#[test]
fn a_frame_that_its_allocator_may_misalign_is_reported_until_the_flag_is_given() {
    let source =
        format!("#include <new>\n{TASK}{HELPERS}Task f() {{ alignas(64) long line[8]; use(line); PAUSE; use(line); }}");
    let is_reported = |flag| {
        frame(&clang_ir(&source, &["-O2", flag]))
            .advice
            .iter()
            .any(|advice| advice.kind == AdviceKind::UnderAlignedAllocation)
    };
    assert_eq!([is_reported("-g"), is_reported("-fcoro-aligned-allocation")], [true, false]);
}

#[test]
fn fields_are_named_after_source_variables() {
    let frame = frame(&task_ir("Task f(const char *text) { int table[3][2]; use(table); PAUSE; use(text); }"));
    let described = |name: &str| {
        let variable = frame.fields.iter().find(|field| field.name == name).unwrap().variable.clone().unwrap();
        (variable.ty.unwrap(), variable.line)
    };
    assert_eq!(
        [described("table"), described("text")],
        [("int[3][2]".to_owned(), Some(12)), ("const char *".to_owned(), Some(12))]
    );
}

#[test]
fn a_diff_names_the_fields_that_grew_even_when_the_signature_changed() {
    let old = task_ir("Task f() { long a[2]; use(a); PAUSE; use(a); } Task same() { PAUSE; }");
    let new = task_ir("Task f(Record extra) { long a[4]; use(a); use(&extra); PAUSE; use(a); } Task same() { PAUSE; }");
    let diff = report(&old, Layout::Llvm).diff(&report(&new, Layout::Llvm));
    let [change] = &diff.coroutines[..] else { panic!("{diff:#?}") };
    let fields: Vec<_> = change
        .fields
        .iter()
        .map(|field| (field.new.as_ref().unwrap().name.as_str(), field.old.is_some(), field.growth()))
        .collect();
    assert_eq!((diff.unchanged, change.growth(), fields), (1, 64, vec![("extra", false, 48), ("a", true, 16)]));
}
