//! SIL's values and borrow scopes, placed on the lines of the input.

use coroscope::Scope;
use coroscope::report::{FunctionOwnership, SilValue};

use super::Inspector;
use crate::protocol::{OwnershipView, ScopeBar, ValueView};

/// Beyond this many bytes of input, only the subject is explained.
const LARGEST_EXPLAINED_WHOLE: usize = 500_000;

fn name(value: &SilValue) -> String {
    value.source_name.clone().unwrap_or_else(|| value.name.clone())
}

impl Inspector<'_> {
    pub(super) fn ownership(&self) -> OwnershipView {
        let scope = if self.compiled.input.text.len() > LARGEST_EXPLAINED_WHOLE { self.scope() } else { Scope::Module };
        // An input need not mark its reborrows; this pass does.
        let stage = self.compiled.stages.iter().position(|stage| stage.name == "update-borrowed-from").unwrap_or(0);
        let mut view = OwnershipView::default();
        for function in self.compiled.compilation().ownership(stage, scope) {
            view.values.extend(function.values.iter().map(|value| self.value_view(&function, value)));
            view.scopes.extend(self.scope_bars(&function));
        }
        view
    }

    fn value_view(&self, function: &FunctionOwnership, value: &SilValue) -> ValueView {
        let line = |span| self.compiled.input.lines(span).first;
        let named = |indices: &[u32]| {
            let values = indices.iter().map(|&index| &function.values[index as usize]);
            values.map(|value| (name(value), line(value.definition.span))).collect()
        };
        ValueView {
            name: name(value),
            line: line(value.definition.span),
            kind: value.kind,
            ownership: value.ownership,
            ends: value.ends.iter().map(|end| line(end.span)).collect(),
            introducers: named(&value.introducers),
            enclosing_values: named(&value.enclosing_values),
        }
    }

    /// Each scope takes the first lane that is free from its first line to its last.
    fn scope_bars(&self, function: &FunctionOwnership) -> Vec<ScopeBar> {
        let mut bars = Vec::new();
        let mut lane_ends: Vec<u32> = Vec::new();
        for scope in &function.scopes {
            let runs: Vec<_> = scope.spans.iter().map(|&span| self.compiled.input.lines(span)).collect();
            let start = runs.iter().map(|run| run.first).min().unwrap_or(0);
            let lane = lane_ends.iter().position(|&end| end < start).unwrap_or(lane_ends.len());
            lane_ends.resize(lane_ends.len().max(lane + 1), 0);
            lane_ends[lane] = runs.iter().map(|run| run.last).max().unwrap_or(0);
            let title = format!("Borrow scope of {}", name(&function.values[scope.value as usize]));
            bars.extend(runs.iter().map(|run| ScopeBar {
                title: title.clone(),
                lane,
                first: run.first,
                last: run.last,
            }));
        }
        bars
    }
}
