//! The atlas of saved frames, as the page gets it.

use coroscope::atlas::{Outlook, Size, Spot, Step};
use coroscope::frame::Report;
use coroscope_engine::explore::{Answer, Explorer, Question, decode, encode};

const SAVED: &str = include_str!("../../../static/examples/built/server.json");

fn explorer(report: &Report) -> Explorer {
    let mut explorer = Explorer::default();
    explorer.open(&report.to_json());
    explorer
}

fn server() -> Report {
    Report::from_json(SAVED).unwrap()
}

fn step_to(name: &str) -> Step {
    Step::Frame(server().coroutines.iter().position(|frame| frame.name.ends_with(name)).unwrap())
}

fn look(explorer: &Explorer, path: &[Step], state: Option<u32>) -> Outlook {
    let spot = Spot { path: path.to_vec(), state };
    let question = Question { spot, treemap: Size { width: 900, height: 300 }, ..Question::default() };
    decode::<Answer>(&encode(&explorer.answer(&question).unwrap())).unwrap().outlook
}

#[test]
fn every_tile_leads_to_something_of_its_own_name() {
    let explorer = explorer(&server());
    let mut pending = vec![Vec::new()];
    let mut names = Vec::new();
    while let Some(path) = pending.pop() {
        let outlook = look(&explorer, &path, None);
        assert_eq!(outlook.path, path);
        for tile in outlook.tiles {
            if let Some(inner) = tile.path.filter(|inner| inner.len() == path.len() + 1) {
                names.push(tile.name);
                pending.push(inner);
            }
        }
    }
    for name in ["config", "buffer", "cookies", "is_admin", "packet"] {
        assert!(names.iter().any(|it| it == name), "{name} is not among {names:?}");
    }
}

#[test]
fn a_future_opens_on_its_largest_state_unless_the_selected_field_is_in_another() {
    let explorer = explorer(&server());
    let serve = step_to("::serve");
    let card = look(&explorer, std::slice::from_ref(&serve), None).card.unwrap();
    assert_eq!((card.state, card.states[0].bytes, card.states[1].bytes), (Some(1), 442, 4570));
    let absent = card.fields.iter().find(|entry| !entry.is_present).unwrap();
    assert_eq!((absent.size, absent.why.as_str()), (56, "kept at line 54"));
    assert_eq!(look(&explorer, &[serve, Step::Field(absent.field)], Some(1)).card.unwrap().state, Some(0));
}

#[test]
fn a_path_from_another_build_is_followed_as_far_as_it_goes() {
    let explorer = explorer(&server());
    for bad in [Step::Frame(99), Step::Field(99), Step::Member(0), Step::Ranks(9, 2), Step::Group("x".to_owned())] {
        let outlook = look(&explorer, &[step_to("::handle"), bad], Some(99));
        assert_eq!((outlook.path, outlook.card.unwrap().size), (vec![step_to("::handle")], 4184));
    }
}

#[test]
fn a_frame_that_holds_itself_is_not_opened_for_ever() {
    let mut report = server();
    report.coroutines.truncate(1);
    let frame = &mut report.coroutines[0];
    frame.fields.truncate(1);
    frame.fields[0].offset = 0;
    frame.fields[0].size = frame.size;
    frame.fields[0].holds = vec![frame.name.clone()];
    frame.padding = 0;
    let outlook = look(&explorer(&report), &[], None);
    assert!(outlook.tiles.len() < 20 && outlook.card.unwrap().blame.is_none());
}

#[test]
fn among_thousands_of_equal_frames_zooming_reaches_the_last() {
    let mut report = server();
    let template = report.coroutines.swap_remove(0);
    report.coroutines.clear();
    for number in 0..3000 {
        let mut frame = template.clone();
        frame.name = format!("f{number}");
        frame.display_name.clone_from(&frame.name);
        report.coroutines.push(frame);
    }
    let explorer = explorer(&report);
    let mut path = Vec::new();
    for _ in 0..3 {
        let tiles = look(&explorer, &path, None).tiles;
        assert!(tiles.len() <= 300);
        let mut children = tiles.into_iter().filter_map(|tile| tile.path).filter(|it| it.len() == path.len() + 1);
        path = children.next_back().unwrap();
        if path.last() == Some(&Step::Frame(2999)) {
            return;
        }
    }
    panic!("it ended at {path:?}");
}
