//! `--max-size`

use coroscope::frame::Frame;

use crate::files::Input;
use crate::words::some_of;

/// The errors, each in a form that editors link. An estimate that is within the budget gets a warning.
pub fn check(input: &Input, frames: &[&Frame], unmeasured: &[String], budget: u64) -> Vec<String> {
    let mut errors = Vec::new();
    let mut estimates = Vec::new();
    for frame in frames {
        let size = frame.total_size();
        if size > budget {
            let what = if size == frame.size { "frame" } else { "context" };
            errors.push(format!(
                "error: {}: the {what} of {} takes {size} bytes, {} over the budget of {budget}",
                place(input, frame),
                frame.title,
                size - budget
            ));
        } else if frame.is_estimate {
            estimates.push(frame.title.clone());
        }
    }
    if !estimates.is_empty() {
        eprintln!("warning: {}: the budget was checked against estimates for {}", input.file(), some_of(&estimates));
    }
    if !unmeasured.is_empty() {
        let names = some_of(unmeasured);
        errors
            .push(format!("error: {}: the budget cannot be checked for {names}, with no frame measured", input.file()));
    }
    errors
}

fn place(input: &Input, frame: &Frame) -> String {
    if input.source.is_some() {
        return frame.source.as_ref().map_or(input.file().to_owned(), ToString::to_string);
    }
    match frame.explanation.as_ref().and_then(|known| known.place) {
        Some(place) => format!("{}:{}:{}", input.name, place.line, place.column),
        None => input.name.clone(),
    }
}
