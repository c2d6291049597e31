//! Runs the input and a later stage side by side, to see whether they do the same.

use coroscope::Run;
use coroscope::report::Ending;

use crate::run::Agreement;

/// How far both are run unasked. Beyond that they keep ahead of the user's own run.
const UNASKED_STEPS: u64 = 20_000_000;
const LEAD: u64 = 2;

const LONGEST_LINE: usize = 200;

pub struct Comparison<'a>([Run<'a>; 2]);

impl<'a> Comparison<'a> {
    pub fn new(runs: [Run<'a>; 2]) -> Self {
        Self(runs)
    }

    pub fn advance(&mut self, users_steps: u64, budget: u64) -> Agreement {
        let goal = UNASKED_STEPS.max(LEAD * users_steps);
        for run in &mut self.0 {
            run.run_to(goal.min(run.steps() + budget));
        }
        let runs = self.0.each_ref();
        if runs.iter().any(|run| run.ending().is_none() && run.steps() < goal) {
            return Agreement::Pending;
        }
        let [before, after] = runs.map(transcript);
        let common = before.iter().zip(&after).take_while(|(before, after)| before == after).count();
        let may_catch_up = runs[usize::from(after.len() < before.len())].ending().is_none();
        match runs.map(|run| run.ending().is_some()) {
            [true, true] if before == after && matches!(runs[0].ending(), Some(Ending::Failed(_))) => {
                Agreement::BothFail
            }
            [true, true] if before == after => Agreement::Same,
            _ if may_catch_up && common == before.len().min(after.len()) => Agreement::SoFar,
            _ => {
                let lines = before[..common].iter().filter(|&&byte| byte == b'\n').count();
                Agreement::Differs(lines + 1, [&before, &after].map(|text| line_at(text, common)))
            }
        }
    }
}

/// The output, and then how the run ended. An error's wording may differ between stages, so it is left out.
fn transcript(run: &Run<'_>) -> Vec<u8> {
    let ending = match run.ending() {
        Some(Ending::Exited { status, .. }) => {
            run.result().map_or(format!("(exit status {status})"), |result| format!("(returned {result})"))
        }
        Some(_) => "(stopped by an error)".to_owned(),
        None => String::new(),
    };
    [run.output(), ending.as_bytes()].concat()
}

fn line_at(text: &[u8], at: usize) -> String {
    let before = text[..at].iter().rev().take(LONGEST_LINE / 2).take_while(|&&byte| byte != b'\n').count();
    let line: Vec<u8> =
        text[at - before..].iter().take(LONGEST_LINE).take_while(|&&byte| byte != b'\n').copied().collect();
    String::from_utf8_lossy(&line).into_owned()
}
