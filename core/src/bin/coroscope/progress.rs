//! A progress bar that shows only on a terminal, and only once the work has lasted.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const QUIET_START: Duration = Duration::from_millis(500);

/// `things` is what is counted, in the plural.
pub fn bar(count: usize, things: &str) -> ProgressBar {
    let template = format!("{{bar:30}} {{pos}} of {{len}} {things}, {{elapsed}}");
    let style = ProgressStyle::with_template(&template).expect("the template is valid");
    ProgressBar::with_draw_target(Some(count as u64), ProgressDrawTarget::hidden()).with_style(style)
}

pub fn advance(bar: &ProgressBar) {
    if bar.is_hidden() && bar.elapsed() > QUIET_START {
        bar.set_draw_target(ProgressDrawTarget::stderr());
    }
    bar.inc(1);
}
