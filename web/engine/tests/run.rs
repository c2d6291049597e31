//! The Run view's requests, played as the page plays them.

use std::rc::Rc;

use coroscope_engine::Session;
use coroscope_engine::protocol::{Part, Reply, Request, Want};
use coroscope_engine::run::{Agreement, Motion, RunRequest, RunView};

/// Asks until nothing is left to do, and gives the last answer.
fn settle(session: &mut Session, mut text: Option<&str>, from: u32, motion: Motion) -> Rc<RunView> {
    let mut run = RunRequest { from, motion, ..RunRequest::default() };
    loop {
        let request = Request { wants: vec![Want::Run(run.clone())], ..Request::default() };
        let mut answer = None;
        session.answer(text.take().map(str::to_owned), request, &mut |reply| {
            if let Reply::Part(Part::Run(view)) = reply {
                answer = Some(view);
            }
        });
        let view = answer.unwrap();
        let serial = run.serial;
        run.follow(&view);
        if run.serial == serial {
            return view;
        }
    }
}

#[test]
fn a_run_of_several_slices_ends_and_steps_back() {
    let counting = "define i32 @main() {\nentry:\nbr label %loop\nloop:\n%n = phi i32 [0, %entry], [%m, %loop]\n\
        %m = add i32 %n, 1\n%more = icmp ult i32 %m, 500000\nbr i1 %more, label %loop, label %end\nend:\nret i32 3\n}";
    let mut session = Session::new(|_| None);
    let view = settle(&mut session, Some(counting), 0, Motion::ToEnd);
    let end = view.moment.as_ref().unwrap();
    assert_eq!((end.steps, end.ending.as_deref()), (1_500_002, Some("Exited with status 3")));
    assert_eq!(end.agreement, Agreement::Same);
    let view = settle(&mut session, None, end.steps, Motion::Back);
    let current = view.moment.as_ref().unwrap().code.iter().find(|line| line.is_current).unwrap();
    assert_eq!(current.text, "  ret i32 3");
}

#[test]
fn a_debug_record_does_not_move_the_current_line() {
    let mut session = Session::new(|_| None);
    let generator = include_str!("../../../static/examples/generator.ll");
    for step in 0..40 {
        let view = settle(&mut session, (step == 0).then_some(generator), step, Motion::Step);
        let moment = view.moment.as_ref().unwrap();
        assert_eq!(moment.code.iter().find(|line| line.is_current).unwrap().origin, moment.calls[0].input_line);
    }
}

#[test]
fn the_first_line_that_differs_is_shown() {
    // Only once it is split is a local inside its frame.
    let first_frame = include_str!("../../../static/examples/first-frame.ll");
    let prying = "  %at = getelementptr i8, ptr %handle, i64 1024\n  %inside = icmp ult ptr %label, %at\n\
        %after = icmp ugt ptr %label, %handle\n%both = and i1 %inside, %after\n%flag = zext i1 %both to i64\n\
        call void @print(i64 %flag)\n  br label %loop";
    let view = settle(
        &mut Session::new(|_| None),
        Some(&first_frame.replacen("  br label %loop", prying, 1)),
        0,
        Motion::Stay,
    );
    assert_eq!(view.moment.as_ref().unwrap().agreement, Agreement::Differs(2, ["0".into(), "1".into()]));
}
