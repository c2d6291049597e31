//! The worker's answers, as the page gets them.

use std::rc::Rc;

use coroscope::report::Severity;
use coroscope_engine::Session;
use coroscope_engine::examples::{EXAMPLES, find};
use coroscope_engine::protocol::{Part, Reply, Request, Want};
use coroscope_engine::selection::{Lit, Selection, field_key};
use coroscope_engine::sheet::{RowKind, Sheet, Shown, Side};
use coroscope_engine::view::Subject;

/// The one part of a kind among some.
macro_rules! part {
    ($parts:expr, $kind:ident) => {
        $parts.iter().find_map(|part| if let Part::$kind(data) = part { Some(data.clone()) } else { None })
    };
}

fn ask(session: &mut Session, text: Option<&str>, request: &Request) -> Vec<Part> {
    let mut parts = Vec::new();
    session.answer(text.map(str::to_owned), request.clone(), &mut |reply| {
        if let Reply::Part(part) = reply {
            parts.push(part);
        }
    });
    parts
}

fn wanting(wants: &[Want]) -> Request {
    Request { wants: wants.to_vec(), ..Request::default() }
}

fn answer(slug: &str, wants: &[Want]) -> Vec<Part> {
    ask(&mut Session::new(|_| None), Some(find(slug).unwrap().input.whole()), &wanting(wants))
}

fn split_of(slug: &str) -> Rc<Sheet> {
    part!(answer(slug, &[Want::Diff { stage: None }]), Diff).unwrap().unwrap()
}

fn rows(sheet: &Sheet) -> impl Iterator<Item = coroscope_engine::sheet::Row> {
    sheet
        .shown(|_| true)
        .into_iter()
        .filter_map(|shown| if let Shown::Row(row) = shown { Some(sheet.row(row)) } else { None })
}

#[test]
fn the_list_of_coroutines_agrees_with_their_frames() {
    for example in EXAMPLES {
        let parts = answer(example.slug, &[Want::Frame, Want::AllFrames]);
        let listed = part!(parts, Contents).unwrap();
        let all = part!(parts, AllFrames).unwrap();
        let listed = listed.coroutines.iter().map(|it| (&it.name, it.size, it.size - it.padding, it.suspends));
        let explained = all.coroutines.iter().map(|frame| {
            let is_used = |byte: &u64| frame.fields.iter().any(|it| (it.offset..it.offset + it.size).contains(byte));
            (&frame.display_name, frame.size, (0..frame.size).filter(is_used).count() as u64, frame.suspends.len())
        });
        assert_eq!(listed.collect::<Vec<_>>(), explained.collect::<Vec<_>>(), "{}", example.slug);
        let shown = part!(parts, Frame).unwrap().map(|view| view.frame.tight_size);
        assert_eq!(shown, all.coroutines.first().map(|frame| frame.tight_size), "{}", example.slug);
    }
}

#[test]
fn every_example_opens_on_something_that_exists() {
    for example in EXAMPLES {
        let view = example.page().view;
        let request = Request { subject: view.subject, ..wanting(&[Want::Timeline, Want::Frame]) };
        let parts = ask(&mut Session::new(|_| None), Some(example.input.whole()), &request);
        let has_error = part!(parts, Verdict).unwrap().problems.iter().any(|it| it.severity == Severity::Error);
        assert_eq!(has_error, example.slug == "sil-ownership-error", "{}", example.slug);
        if let Some(stage) = view.stage {
            let timeline = part!(parts, Timeline).unwrap();
            let step = timeline.steps.iter().find(|step| step.id == stage);
            assert!(step.is_some_and(|step| step.change != Some((0, 0))), "{stage} does nothing to {}", example.slug);
        }
        let lit = Lit::new(&view.selection, part!(parts, Frame).unwrap().as_deref(), &Default::default());
        assert_eq!(lit.focus.is_some(), view.selection != Selection::Nothing, "{}", example.slug);
    }
}

#[test]
fn there_is_an_example_of_each_abi() {
    for (slug, abi) in
        [("generator", "switch"), ("swift-async", "async"), ("retcon", "retcon"), ("retcon-once", "retcon-once")]
    {
        let view = part!(answer(slug, &[Want::Frame]), Frame).flatten().unwrap();
        assert_eq!(view.frame.abi.to_string(), abi);
        assert!(view.frame.size > 0 && !view.frame.continuations.is_empty(), "{slug}");
    }
}

#[test]
fn only_what_the_page_lacks_is_computed() {
    let mut session = Session::new(|_| None);
    ask(&mut session, Some(EXAMPLES[0].input.whole()), &wanting(&[Want::Assembly]));
    let request = wanting(&[Want::Assembly, Want::States]);
    assert!(matches!(ask(&mut session, None, &request)[..], [Part::Subject(_), Part::States(_)]));
    let parts = ask(&mut session, None, &Request { subject: Subject::Module, ..request });
    assert!(matches!(parts[..], [Part::Subject(None), Part::Assembly(_), Part::States(_)]));
}

#[test]
fn the_last_good_result_outlasts_an_error_but_not_its_document() {
    let mut session = Session::new(|_| None);
    ask(&mut session, Some(EXAMPLES[0].input.whole()), &wanting(&[]));
    let parts = ask(&mut session, Some("define ("), &wanting(&[Want::Frame]));
    assert!(part!(parts, Verdict).unwrap().is_unreadable);
    assert_eq!(part!(parts, Frame).flatten().unwrap().frame.name, "totals");
    let parts = ask(&mut session, Some("define ("), &Request { document: 1, ..wanting(&[Want::Frame]) });
    assert!(matches!(parts[..], [Part::Verdict(_)]));
}

#[test]
fn a_diff_shows_each_line_of_the_result_once_and_in_order() {
    for slug in ["first-frame", "generator", "swift-async", "retcon"] {
        let sheet = split_of(slug);
        let shown: Vec<&str> =
            rows(&sheet).filter_map(|row| row.line(Side::After)).map(|line| sheet.after.line(line)).collect();
        let code = |line: &&str| !line.is_empty();
        assert!(shown.into_iter().filter(code).eq(sheet.after.text.lines().filter(code)), "{slug}");
    }
}

#[test]
fn a_rewritten_instruction_faces_its_original() {
    let sheet = split_of("first-frame");
    let row =
        rows(&sheet).find(|row| row.line(Side::After).is_some_and(|line| sheet.after.line(line).contains("add i64")));
    let row = row.unwrap();
    assert_eq!(
        (row.kind, sheet.before.line(row.before.unwrap())),
        (RowKind::Changed, "  %next = add i64 %total, %step")
    );
    assert_eq!(sheet.headings[1].titles, ["totals", "totals.resume"]);
}

#[test]
fn a_line_of_cpp_lights_the_field_that_it_declares() {
    let parts = answer("generator", &[Want::Frame, Want::SourceMap]);
    let view = part!(parts, Frame).flatten().unwrap();
    let source = find("generator").unwrap().page().source.unwrap().text;
    let line = source.lines().position(|line| line.contains("long total")).unwrap() as u32 + 1;
    let lit = Lit::new(&Selection::SourceLine(line), Some(&view), &part!(parts, SourceMap).unwrap());
    assert_eq!(view.frame.fields[lit.fields[0]].name, "total");
}

#[test]
fn fields_of_one_name_can_each_be_selected() {
    let view = part!(answer("sil-continuation", &[Want::Frame]), Frame).flatten().unwrap();
    for (index, field) in view.frame.fields.iter().enumerate() {
        let selection = Selection::Field(field_key(field).to_owned());
        assert_eq!(Lit::new(&selection, Some(&view), &Default::default()).fields, [index]);
    }
}
