//! How much each stage changes the subject.

use std::rc::Rc;

use coroscope::Scope;
use rustc_hash::FxHashMap;

use super::Inspector;
use crate::protocol::{Step, Timeline};
use crate::sheet::Code;
use crate::words::fingerprint;

impl Inspector<'_> {
    pub(super) fn timeline(&self) -> &Rc<Timeline> {
        self.timeline.get_or_init(|| {
            let mut steps = self.pass_steps();
            let changes = |step: &Step| step.change.is_some_and(|change| change != (0, 0));
            let split = steps.iter().position(|step| step.id.starts_with("coro-split") && changes(step));
            let default = split.or(steps.iter().position(changes)).unwrap_or(0);
            let description =
                "Selects AArch64 instructions and gives each value a register or a stack slot.".to_owned();
            steps.push(Step { id: "assembly".to_owned(), description, change: None });
            Rc::new(Timeline { steps, default })
        })
    }

    fn pass_steps(&self) -> Vec<Step> {
        let mut runs: FxHashMap<&str, usize> = FxHashMap::default();
        let steps = self.compiled.stages.iter().enumerate().map(|(index, stage)| {
            let run = *runs.entry(&stage.name).and_modify(|count| *count += 1).or_insert(1);
            let id = if run == 1 { stage.name.clone() } else { format!("{} ({run})", stage.name) };
            Step { id, description: stage.description.clone(), change: (index > 0).then(|| self.change(index)) }
        });
        steps.collect()
    }

    fn change(&self, stage: usize) -> (usize, usize) {
        let changed = &self.compiled.stages[stage].changed;
        if !changed.iter().any(|symbol| self.concerns(symbol)) {
            (0, 0)
        } else if self.family.is_empty() {
            let scope = || Scope::Functions(changed);
            count_changes(&self.print(stage - 1, scope()), &self.print(stage, scope()))
        } else {
            count_changes(self.code(stage - 1), self.code(stage))
        }
    }
}

/// The lines added and removed, wherever they stand. Unlike a diff, it takes linear time.
fn count_changes(before: &Code, after: &Code) -> (usize, usize) {
    let mut surplus: FxHashMap<u64, isize> = FxHashMap::default();
    for (code, weight) in [(before, -1), (after, 1)] {
        for line in code.text.lines().filter(|line| !line.is_empty()) {
            *surplus.entry(fingerprint(line)).or_default() += weight;
        }
    }
    let total = |sign: isize| surplus.values().map(|count| (count * sign).max(0).unsigned_abs()).sum();
    (total(1), total(-1))
}
