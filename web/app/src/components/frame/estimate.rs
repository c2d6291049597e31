//! The marks of a size that the user's real build may not have.

use coroscope::report::Frame;
use yew::prelude::*;

use crate::components::pane::{prose, sentence};

/// Stands before a size where there is no room for words.
pub fn sign(is_estimate: bool) -> &'static str {
    if is_estimate { "≈ " } else { "" }
}

/// Says why the frame is an estimate, and why it has only one layout, if either is so.
pub fn caveats(frame: &Frame) -> Html {
    html! {
        <>
            if let Some(why) = &frame.estimate {
                <p class="caveat" role="note"><span class="badge warning">{"estimate"}</span>{" "}{prose(why)}</p>
            }
            if let Some(failure) = &frame.failure {
                <p class="caveat" role="note">
                    <span class="badge error">{"no other layout"}</span>{" "}{sentence(&failure.message)}
                </p>
            }
        </>
    }
}

/// A line for an exported text, or nothing.
pub fn as_text(frame: &Frame) -> String {
    frame.estimate.as_ref().map(|why| format!("An estimate. {why}\n")).unwrap_or_default()
}
