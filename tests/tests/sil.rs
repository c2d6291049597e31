//! Reading, checking and transforming SIL.

use std::fs;

use coroscope::report::{EdgeKind, FunctionOwnership, Language, NodeKind, Ownership, RemarkKind, SilValue, ValueKind};
use coroscope::{Goal, Options, Scope};
use coroscope_tests::product::{compile, opt, with_passes};
use coroscope_tests::tools::{file_check, fixture, fixtures};

fn sil_only(passes: &str) -> Options {
    let mut options = with_passes(passes);
    options.goal = Goal::Sil;
    options
}

fn read(name: &str) -> String {
    fs::read_to_string(fixture(&format!("sil/{name}.sil"))).unwrap()
}

fn errors(source: &str, options: &Options) -> Vec<(u32, String)> {
    let report = coroscope::compile(source, options).sil_report();
    report.errors.into_iter().map(|error| (error.line, error.message)).collect()
}

fn value<'a>(function: &'a FunctionOwnership, name: &str) -> &'a SilValue {
    function.values.iter().find(|value| value.source_name.as_deref() == Some(name)).unwrap()
}

#[test]
fn printed_sil_reads_back_the_same_however_it_was_saved() {
    for path in fixtures("sil", "sil") {
        let source = fs::read_to_string(&path).unwrap();
        let printed = opt(&source, &sil_only(""));
        assert_eq!(opt(&printed, &sil_only("")), printed, "{path:?}");
        let pasted = format!("\u{feff}{}", source.replace('\n', "\r\n").replace("  ", "\u{a0} "));
        assert_eq!(opt(&pasted, &sil_only("")), printed, "{path:?}");
    }
}

#[test]
fn every_error_is_reported_on_its_line() {
    for source in [read("errors"), read("faults")] {
        let marked = (1..)
            .zip(source.lines())
            .filter_map(|(number, line)| Some((number, line.split_once("// ERROR: ")?.1.to_owned())));
        assert_eq!(errors(&source, &sil_only("update-borrowed-from,verify")), marked.collect::<Vec<_>>());
    }
}

#[test]
fn what_takes_over_its_operand_leaks_nothing_and_qualifiers_are_checked() {
    let broken = |name: &str| {
        let source = fs::read_to_string(fixture(&format!("swift/{name}.sil"))).unwrap();
        let report = coroscope::compile(&source, &sil_only("verify")).sil_report();
        report.errors.into_iter().map(|error| error.function.unwrap()).collect::<Vec<_>>()
    };
    assert!(broken("callee-owned").is_empty());
    assert_eq!(broken("qualifiers"), ["released_twice", "unqualified_load", "no_annotation"]);
}

fn dump(number: u32, pass: &str, returned: &str) -> String {
    format!(
        "  *** SIL function after  #{number}, stage Early, pass {number}: Pass ({pass})
sil @f : $(Int, Bool) -> Int {{\nbb0(%0 : $Int, %1 : $Bool):\n  return {returned}\n}}\n\n"
    )
}

#[test]
fn dumps_are_stages_and_the_first_broken_one_is_named() {
    let sound = dump(1, "simplify-cfg", "%0") + &dump(2, "cse", "%0");
    let names: Vec<String> = compile(&sound, &sil_only("verify")).stages().into_iter().map(|it| it.name).collect();
    assert_eq!(names, ["simplify-cfg", "cse", "verify"]);

    let broken = sound + &dump(3, "sil-combine", "%1") + &dump(4, "dce", "%1");
    let found = errors(&broken, &sil_only("verify"));
    assert!(
        matches!(&found[..], [(16, message)] if message.ends_with("(first broken after sil-combine)")),
        "{found:?}"
    );
}

#[test]
fn colour_codes_and_lone_carriage_returns_change_nothing() {
    let source = read("loops");
    let printed = opt(&source, &sil_only(""));
    for saved in [source.replace("cond_br", "\x1b[1;35mcond_br\x1b[0m"), source.replace('\n', "\r")] {
        assert_eq!(opt(&saved, &sil_only("")), printed);
    }
}

#[test]
fn a_functions_graph_shows_where_it_pauses() {
    let source = read("yields");
    let graph = compile(&source, &sil_only("")).control_flow(0, "edit").unwrap();
    let kinds: Vec<NodeKind> = graph.nodes.iter().map(|node| node.kind).collect();
    assert_eq!(kinds, [NodeKind::Suspend, NodeKind::Code, NodeKind::Code]);
    let edges: Vec<_> = graph.edges.iter().map(|edge| (edge.from, edge.to, edge.kind)).collect();
    assert_eq!(edges, [(0, 1, EdgeKind::Resume), (0, 2, EdgeKind::Unwind)]);
}

#[test]
fn an_error_shows_the_value_its_end_and_the_offending_use() {
    let source = read("errors");
    let compilation = coroscope::compile(&source, &Options::default());
    let error = compilation.diagnostics().iter().find(|error| error.message.contains("`%early`")).unwrap();
    let spans = error.labels.iter().map(|label| label.span).chain([error.span]);
    assert_eq!(
        spans.map(|span| &source[span.range()]).collect::<Vec<_>>(),
        ["%early", "destroy_value %early", "fix_lifetime %early"]
    );
}

#[test]
fn the_verifier_checks_reborrow_flags_and_borrowed_from() {
    let messages =
        |source: &str| errors(source, &sil_only("verify")).into_iter().map(|error| error.1).collect::<Vec<_>>();
    assert!(
        messages(&read("borrows"))
            .contains(&"`end_borrow` ends the scope of `%inner2`, which is not marked `@reborrow`".into())
    );
    let updated = opt(&read("borrows"), &sil_only("update-borrowed-from"));
    assert_eq!(messages(&updated), [""; 0]);
    assert_eq!(
        messages(&updated.replace("from (%8 : $Node)", "from ()")),
        ["the `borrowed … from` of `%9` leaves out `%8`"]
    );
}

#[test]
fn borrowed_from_lists_enclosing_values_and_is_then_left_alone() {
    let source = read("borrows");
    let options = sil_only("update-borrowed-from,update-borrowed-from,verify");
    file_check(&fixture("sil/borrows.sil"), &opt(&source, &options));
    let changed: Vec<_> = compile(&source, &options).stages().iter().map(|stage| stage.changed.len()).collect();
    assert_eq!(changed, [0, 1, 0, 0]);
}

#[test]
fn introducers_and_enclosing_values() {
    let source = read("borrows");
    let function = compile(&source, &sil_only("update-borrowed-from")).ownership(1, Scope::Module).remove(0);
    let names = |indices: &[u32]| {
        indices
            .iter()
            .map(|&at| function.values[at as usize].source_name.clone().unwrap())
            .collect::<Vec<_>>()
            .join(" ")
    };
    for (name, kind, introducers, enclosing) in [
        ("%owned", ValueKind::FunctionArgument, "", ""),
        ("%lent", ValueKind::FunctionArgument, "%lent", ""),
        ("%outer", ValueKind::Result, "%outer", "%owned"),
        ("%inner", ValueKind::Result, "%inner", "%outer"),
        ("%pair", ValueKind::Result, "%inner %lent", "%inner %lent"),
        ("%loaded", ValueKind::Result, "%loaded", ""),
        ("%outer2", ValueKind::Reborrow, "%outer2", "%base"),
        ("%inner2", ValueKind::Reborrow, "%inner2", "%outer2"),
        ("%pair2", ValueKind::Phi, "%inner2 %lent", "%inner2 %lent"),
        ("%left", ValueKind::Result, "%inner2 %lent", "%inner2 %lent"),
        ("%payload", ValueKind::TerminatorResult, "%loaded", "%loaded"),
        ("%inputless", ValueKind::Phi, "", ""),
    ] {
        let found = value(&function, name);
        assert_eq!(
            (found.kind, &*names(&found.introducers), &*names(&found.enclosing_values)),
            (kind, introducers, enclosing),
            "{name}"
        );
    }
    assert_eq!(value(&function, "%base").ownership, Ownership::Owned);
}

#[test]
fn a_borrow_scope_covers_the_lines_from_its_opening_to_its_end() {
    let source = read("borrows");
    let compilation = compile(&source, &sil_only("update-borrowed-from"));
    let (function, listing) =
        (compilation.ownership(1, Scope::Module).remove(0), compilation.listing(1, Scope::Module));
    let scope = function.scopes.iter().find(|scope| function.values[scope.value as usize].name == "%6").unwrap();
    let lines: Vec<&str> = listing.text.lines().collect();
    assert_eq!(scope.lines.len(), 3);
    assert!(lines[scope.lines[0].start as usize].contains("%6 = load_borrow"));
    assert!(lines[scope.lines[2].end as usize - 1].contains("end_borrow %6"));
    assert!(source[scope.spans[2].range()].ends_with("end_borrow %loaded"));
}

#[test]
fn rotation_keeps_ownership_and_passes_an_address_as_a_raw_pointer() {
    let source = read("loops");
    file_check(&fixture("sil/loops.sil"), &opt(&source, &sil_only("loop-rotate,verify")));
    let compilation = compile(&source, &sil_only("loop-rotate"));
    assert_eq!(compilation.remarks().iter().map(|remark| remark.kind).collect::<Vec<_>>(), [RemarkKind::Applied; 3]);
    assert!(compilation.remarks()[0].message.ends_with("the address `%field` travels as a raw pointer"));
}

#[test]
fn what_is_not_modelled_passes_through_with_a_warning() {
    let source = "sil [ossa] @f : $(@owned Builtin.NativeObject) -> () {
        bb0(%0 : @owned $Builtin.NativeObject):
          %1 = teleport [far] %0 : $Builtin.NativeObject to $Elsewhere
          return undef : $()
        }";
    let compilation = coroscope::compile(source, &Options::default());
    let report = compilation.sil_report();
    assert!(report.warnings[0].message.contains("`teleport`, an instruction that is not modelled"));
    assert_eq!(
        (report.errors[0].line, &*report.errors[0].message),
        (3, "unsupported: lowering the instruction `teleport`")
    );
    assert_eq!(compilation.stages().iter().map(|stage| stage.language).collect::<Vec<_>>(), [Language::Sil; 4]);
    assert!(
        compilation
            .listing(3, Scope::Module)
            .text
            .contains("%1 = teleport [far] %0 : $Builtin.NativeObject to $Elsewhere")
    );
}

#[test]
fn an_unknown_instruction_is_not_taken_for_one_whose_name_starts_it() {
    let source = "sil @f : $() -> () {\nget_async_continuation_soon\nunreachable\n}";
    assert_eq!(errors(source, &sil_only("")), []);
}

#[test]
fn text_that_cannot_be_read_names_the_place_and_the_cause() {
    for (body, message) in [
        ("return %x", "`%x` is never defined"),
        ("br nowhere", "there is no block `nowhere`"),
        ("%a = tuple ()", "this block does not end with a terminator such as `br` or `return`"),
        ("%a = alloc_stack $", "expected a type after this"),
        ("%a = tuple (", "this `(` is never closed"),
        (&format!("alloc_stack ${}{}", "(".repeat(201), ")".repeat(201)), "this type nests more than 200 deep"),
        ("return", "`return` needs an operand"),
    ] {
        assert_eq!(errors(&format!("sil @f : $() -> () {{\n{body}\n}}"), &Options::default()), [(2, message.into())]);
    }
}

#[test]
fn damaged_text_never_panics() {
    for path in fixtures("sil", "sil") {
        let source = fs::read_to_string(&path).unwrap();
        let words: Vec<&str> = source.split_inclusive([' ', '\n']).collect();
        for at in (0..words.len()).step_by(7) {
            let damaged = [&words[..at], &[words[at * 31 % words.len()]], &words[at + 1..]].concat().concat();
            let mut options = Options::default();
            options.goal = Goal::LoweredSil;
            let compilation = coroscope::compile(&damaged, &options);
            assert!(
                compilation.error().is_some_and(|error| !error.span.is_nowhere()) || compilation.stage_count() == 5
            );
            compilation.ownership(0, Scope::Module);
        }
    }
}

#[test]
fn less_common_spellings_are_read_and_accepted() {
    file_check(&fixture("sil/syntax.sil"), &opt(&read("syntax"), &sil_only("verify")));
}
