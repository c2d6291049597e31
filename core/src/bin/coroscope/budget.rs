//! `--max-size`, and what every budget needs.

use coroscope::frame::Frame;

use crate::measure::{Kind, Measured};
use crate::output::tell;
use crate::words::some_of;

/// The errors, each in a form that editors link.
pub fn check(measured: &Measured, frames: &[&Frame], budget: u64) -> Vec<String> {
    let mut errors = Vec::new();
    for frame in frames.iter().filter(|frame| frame.total_size() > budget) {
        let size = frame.total_size();
        let what = if size == frame.size { "frame" } else { "context" };
        errors.push(format!(
            "error: {}: the {what} of {} takes {size} bytes, {} over the budget of {budget}",
            place(measured, frame),
            frame.title,
            size - budget
        ));
    }
    errors
}

/// An error for whatever was not measured, and a warning for estimates.
pub fn check_all_measured(measured: &Measured, frames: &[&Frame]) -> Vec<String> {
    let name = &measured.name;
    let estimates: Vec<String> = frames.iter().filter(|it| it.is_estimate).map(|it| it.title.clone()).collect();
    if !estimates.is_empty() {
        tell!("warning: {name}: the budget was checked against estimates for {}", some_of(&estimates));
    }
    let mut errors = Vec::new();
    if !measured.unmeasured.is_empty() {
        let names = some_of(&measured.unmeasured);
        errors.push(format!("error: {name}: the budget cannot be checked for {names}, with no frame measured"));
    }
    errors.extend(measured.gaps.iter().map(|gap| format!("error: the budget cannot be checked for {gap}")));
    errors
}

/// In the text that the user gave us.
pub fn place(measured: &Measured, frame: &Frame) -> String {
    let in_ir = if measured.kind == Kind::Ir { frame.explanation.as_ref().and_then(|known| known.place) } else { None };
    match (in_ir, &frame.source) {
        (Some(place), _) => format!("{}:{}:{}", measured.name, place.line, place.column),
        (None, Some(source)) => source.to_string(),
        (None, None) => measured.name.clone(),
    }
}
