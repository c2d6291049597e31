//! A program written against the released library still compiles, and gets the same kind of answers.

use coroscope::permalink::{self, Permalink};
use coroscope::report::*;
use coroscope::{Compilation, Goal, Layout, MAX_INPUT_BYTES, Options, Run, Scope, compile};

macro_rules! fields {
    ($name:ident { $($field:ident: $ty:ty),* }) => {
        const _: fn(&$name) = |value| { $(let _: &$ty = &value.$field;)* };
    };
}

macro_rules! variants {
    ($name:ident: $($variant:pat),*) => {
        const _: fn(&$name) -> bool = |value| matches!(value, $($variant)|*);
    };
}

fields!(CallReport { standard: String, functions: Vec<FunctionCalls> });
fields!(FunctionCalls { name: String, place: Option<Place>, signature: Signature, calls: Vec<Call> });
fields!(Call { callee: Option<String>, place: Option<Place>, kind: CallKind, signature: Signature });
variants!(CallKind: CallKind::Call, CallKind::Invoke, CallKind::TailCall);
fields!(Signature { convention: String, arguments: Vec<Passed>, result: Option<Passed>, stack_bytes: u64,
    callee_pops: bool, remarks: Vec<Remark> });
fields!(Passed { value: Option<String>, ty: String, flags: Vec<Flag>, locations: Vec<Location>, reason:
    Option<String> });
fields!(Flag { name: String, origin: FlagOrigin, effect: Option<String> });
variants!(FlagOrigin: FlagOrigin::CallSite, FlagOrigin::Declaration, FlagOrigin::Both);
variants!(Location: Location::Register { name: _ }, Location::Stack { offset: _, bytes: _ });
fields!(FrameReport { coroutines: Vec<Frame> });
variants!(Abi: Abi::Switch, Abi::Async, Abi::Retcon, Abi::RetconOnce);
variants!(Storage: Storage::Heap, Storage::Stack, Storage::CallerBuffer { capacity: _ }, Storage::AsyncContext {
    offset: _, total: _ });
fields!(Frame { name: String, display_name: String, abi: Abi, size: u64, align: u64, fields: Vec<Field>,
    padding: u64, storage: Storage, place: Option<Place>, suspends: Vec<Suspend>, continuations: Vec<String>,
    llvm_size: u64, tight_size: u64, floor: u64, advice: Vec<Advice> });
fields!(FrameSummary { name: String, abi: Abi, size: u64, padding: u64, place: Option<Place>, suspend_count:
    usize, continuations: Vec<String> });
fields!(Suspend { number: u32, is_final: bool, place: Option<Place>, source_line: Option<u32>, continuation:
    Option<String> });
variants!(FieldKind: FieldKind::Header, FieldKind::Promise, FieldKind::Index, FieldKind::Alloca,
    FieldKind::Argument, FieldKind::Spill);
fields!(Field { name: String, offset: u64, size: u64, align: u64, kind: FieldKind, value: Option<String>, ty:
    String, variable: Option<SourceVariable>, reason: Reason, live_at: Vec<u32> });
fields!(SourceVariable { name: String, ty: Option<String>, file: Option<String>, line: Option<u32> });
variants!(ReasonKind: ReasonKind::Abi, ReasonKind::UsedAfterSuspend, ReasonKind::LifetimeSpansSuspend,
    ReasonKind::Escapes);
fields!(Reason { kind: ReasonKind, summary: String, definition: Option<Place>, suspend: Option<u32>, needed_by:
    Option<Place> });
variants!(AdviceKind: AdviceKind::NarrowScope, AdviceKind::ParameterStoredTwice, AdviceKind::OverAlignedField,
    AdviceKind::UnderAlignedAllocation);
fields!(Advice { kind: AdviceKind, field: String, message: String, saves: u64, place: Option<Place>,
    source_line: Option<u32> });
fields!(FrameDiff { coroutines: Vec<FrameChange>, unchanged: usize });
fields!(FrameChange { name: String, display_name: String, old_size: Option<u64>, new_size: Option<u64>, fields:
    Vec<FieldChange>, padding: i64, shared: i64 });
fields!(FieldChange { old: Option<Field>, new: Option<Field> });
fields!(Graph { nodes: Vec<Node>, edges: Vec<Edge> });
variants!(NodeKind: NodeKind::Code, NodeKind::Suspend, NodeKind::Terminal);
fields!(Node { kind: NodeKind, label: String, callees: Vec<String>, origins: Vec<Span> });
variants!(EdgeKind: EdgeKind::Branch, EdgeKind::Unwind, EdgeKind::Suspend, EdgeKind::Resume, EdgeKind::Destroy,
    EdgeKind::Bypass);
fields!(Edge { from: usize, to: usize, kind: EdgeKind, condition: String });
fields!(Mention { value: String, span: Span });
fields!(SourceLine { span: Span, line: u32 });
fields!(SilReport { errors: Vec<SilFinding>, warnings: Vec<SilFinding> });
fields!(SilFinding { function: Option<String>, line: u32, column: u32, message: String, labels: Vec<Label> });
fields!(FunctionOwnership { name: String, values: Vec<SilValue>, scopes: Vec<BorrowScope> });
variants!(Ownership: Ownership::None, Ownership::Owned, Ownership::Guaranteed, Ownership::Unowned,
    Ownership::Unknown);
variants!(ValueKind: ValueKind::Result, ValueKind::FunctionArgument, ValueKind::Phi, ValueKind::Reborrow,
    ValueKind::TerminatorResult);
fields!(SilValue { name: String, source_name: Option<String>, ty: Option<String>, kind: ValueKind, ownership:
    Ownership, definition: SilLine, ends: Vec<SilLine>, introducers: Vec<u32>, enclosing_values: Vec<u32> });
fields!(SilLine { line: u32, span: Span });
fields!(BorrowScope { value: u32, lines: Vec<std::ops::Range<u32>>, spans: Vec<Span> });
fields!(RunOptions { function: Option<String>, arguments: Vec<String>, unknown_calls: UnknownCalls, max_steps:
    u64, max_memory: u64, max_output: u64 });
variants!(UnknownCalls: UnknownCalls::Stop, UnknownCalls::Log);
variants!(Ending: Ending::Exited { status: _, leaks: _ }, Ending::Failed(_));
fields!(RunState { steps: u64, callers: Vec<Caller>, running: u32, frames: Vec<LiveFrame>, frame_count: usize,
    events: Vec<Event>, lanes: Vec<Lane> });
fields!(Caller { function: String, instruction: usize, span: Span });
fields!(Lane { number: u32, coroutine: String });
fields!(Event { step: u64, kind: EventKind, lane: u32, other: u32, span: Span });
variants!(EventKind: EventKind::Start, EventKind::Suspend, EventKind::Resume, EventKind::Destroy,
    EventKind::End);
fields!(LiveFrame { lane: u32, coroutine: String, is_split: bool, fields: Vec<FieldValue> });
fields!(FieldValue { name: String, offset: u64, size: u64, value: Option<String>, bytes: Vec<u8> });
variants!(Language: Language::Sil, Language::Llvm);
fields!(Stage { name: String, description: String, language: Language, changed: Vec<String> });
fields!(VariableReport { has_debug_info: bool, tables: Vec<VariableTable> });
fields!(VariableTable { name: String, functions: Vec<String>, variables: Vec<VariableRow> });
fields!(VariableRow { variable: SourceVariable, inlined_from: Option<String>, is_artificial: bool, place:
    Option<Place>, whereabouts: Vec<Whereabouts> });
fields!(Whereabouts { availability: Availability, summary: String, frame_offset: Option<u64> });
variants!(Availability: Availability::Everywhere, Availability::Partly, Availability::Nowhere);
variants!(Severity: Severity::Error, Severity::Warning);
fields!(Diagnostic { severity: Severity, message: String, span: Span, labels: Vec<Label>, help: Option<String>
});
fields!(Label { span: Span, message: String });
variants!(RemarkKind: RemarkKind::Applied, RemarkKind::Missed, RemarkKind::Note);
fields!(Remark { kind: RemarkKind, pass: String, function: String, message: String, span: Span });
fields!(Listing { text: String, origins: Vec<Span>, sections: Vec<Section> });
fields!(Section { name: String, first_line: u32, end_line: u32 });
fields!(Span { start: u32, end: u32 });
fields!(Place { line: u32, column: u32, span: Span });
fields!(Options { passes: Option<String>, layout: Layout, target: Option<String>, goal: Goal, only_last_stage:
    bool });
variants!(Goal: Goal::Everything, Goal::Sil, Goal::LoweredSil);
variants!(Layout: Layout::Llvm, Layout::Tight);

const _: usize = MAX_INPUT_BYTES + permalink::MAX_LENGTH + permalink::MAX_INFLATED;
const _: [fn(&str) -> Option<String>; 2] = [coroscope::demangle, coroscope::report::demangle];

#[test]
fn the_released_methods_keep_their_types_and_meaning() -> Result<(), Diagnostic> {
    let text = include_str!("../../static/examples/first-frame.ll");
    let options = Options::default();
    assert_eq!([options.passes_error(), options.target_error()], [None::<String>, None]);
    let compilation: Compilation<'_> = compile(text, &options);
    let last: usize = compilation.stage_count() - 1;
    assert_eq!((compilation.error(), compilation.why_no_frames()), (None::<&Diagnostic>, None::<String>));
    assert_eq!(compilation.language(), Language::Llvm);
    let _: (&[Diagnostic], &[Remark], Vec<Stage>) =
        (compilation.diagnostics(), compilation.remarks(), compilation.stages());

    let report: FrameReport = compilation.frames();
    let summaries: Vec<FrameSummary> = compilation.frame_summaries();
    let frame: Frame = compilation.frame(&summaries[0].name).unwrap();
    assert_eq!((&frame, frame.size), (&report.coroutines[0], summaries[0].size));
    let diff: FrameDiff = FrameReport::default().diff(&report);
    assert_eq!(diff.coroutines[0].growth(), frame.size as i64);
    let _: fn(&FieldChange) -> i64 = FieldChange::growth;

    let symbols: Vec<String> = compilation.functions(last);
    let listing: Listing = compilation.listing(last, Scope::Functions(&symbols));
    assert!(listing.text.contains(&frame.continuations[0]));
    let _: [Option<Graph>; 2] = [compilation.control_flow(0, &frame.name), compilation.state_machine(0, &frame.name)];
    let _: (Vec<Mention>, Vec<SourceLine>) = (compilation.mentions(0, &frame.name), compilation.source_lines(0));
    let _: (Vec<FunctionOwnership>, SilReport) = (compilation.ownership(0, Scope::Module), compilation.sil_report());
    let _: (CallReport, VariableReport) = (compilation.calls(Scope::Module)?, compilation.variables(Scope::Module)?);
    let whole: Listing = compilation.assembly(Scope::Module)?;
    let mut pieces = String::new();
    compilation.write_assembly(|piece: &str| pieces += piece)?;
    assert_eq!(pieces, whole.text);

    let link: Permalink = Permalink::new(text.to_owned(), options, None);
    let decoded: Result<Permalink, permalink::Error> = Permalink::decode(&link.encode().unwrap());
    let Permalink { input, options, page, .. } = decoded.unwrap();
    assert_eq!((input.as_str(), options, page), (text, Options::default(), None));
    Ok(())
}

#[test]
fn the_released_interpreter_keeps_its_types_and_meaning() -> Result<(), Diagnostic> {
    let compilation = compile("define i32 @main() { ret i32 7 }", &Options::default());
    let mut run: Run<'_> = compilation.run(compilation.first_ir_stage(), &RunOptions::default())?;
    let next: Span = run.next_span();
    assert!(!next.is_nowhere() && !next.range().is_empty());
    assert!(!run.run_to_event(0));
    run.run_to(u64::MAX);
    assert!(matches!(run.ending(), Some(Ending::Exited { status: 7, .. })));
    let _: (u64, &[u8], &[u8], Option<&str>, RunState) =
        (run.steps(), run.output(), run.error_output(), run.result(), run.state());
    let _: fn(&Diagnostic, &str, &str) -> String = Diagnostic::render;
    Ok(())
}
