//! What the back end makes of the subject.

use std::rc::Rc;

use coroscope::report::{CallKind, FunctionCalls, Place};

use super::Inspector;
use crate::diff;
use crate::highlight::Syntax;
use crate::protocol::{Boundary, CallsView, Outcome, Problem, VariablesView};
use crate::sheet::{Code, Sheet};
use crate::subject::display_name;

const MOST_BOUNDARIES: usize = 2000;

/// Instructions, and the labels that they can jump to.
pub fn is_code(line: &str) -> bool {
    let is_jump_target = line.trim_start_matches('.').starts_with("LBB");
    is_jump_target || !line.is_empty() && !line.trim_start().starts_with('.') && !line.starts_with('L')
}

impl Inspector<'_> {
    pub(super) fn machine_code(&self) -> Result<Code, Problem> {
        let listing = self.compiled.compilation().assembly(self.scope()).map_err(|error| self.problem(&error))?;
        Ok(Code::new(Syntax::Assembly, listing, &self.compiled.input))
    }

    pub(super) fn assembly(&self, keeps: impl Fn(&str) -> bool) -> Outcome<Sheet> {
        Ok(Rc::new(diff::plain(self.machine_code()?, &self.compiled.families, keeps)))
    }

    pub(super) fn calls(&self) -> Outcome<CallsView> {
        let report = self.compiled.compilation().calls(self.scope()).map_err(|error| self.problem(&error))?;
        let mut all = report.functions.into_iter().flat_map(|function| self.boundaries(function));
        let boundaries = all.by_ref().take(MOST_BOUNDARIES).collect();
        Ok(Rc::new(CallsView { standard: report.standard, boundaries, omitted: all.count() }))
    }

    fn boundaries(&self, function: FunctionCalls) -> impl Iterator<Item = Boundary> {
        let lines = |place: Option<Place>| place.map(|place| self.compiled.input.lines(place.span)).unwrap_or_default();
        let title = display_name(&function.name);
        let own = Boundary { title, is_definition: true, lines: lines(function.place), signature: function.signature };
        let calls = function.calls.into_iter().map(move |call| {
            let verb = match call.kind {
                CallKind::TailCall => "tail call",
                CallKind::Invoke => "invoke",
                _ => "call",
            };
            let title =
                format!("{verb} {}", call.callee.as_deref().map_or("through a pointer".to_owned(), display_name));
            Boundary { title, is_definition: false, lines: lines(call.place), signature: call.signature }
        });
        std::iter::once(own).chain(calls)
    }

    #[inline(never)] // so that it can be left out of the first load
    pub(super) fn variables(&self) -> Outcome<VariablesView> {
        let mut report = self.compiled.compilation().variables(self.scope()).map_err(|error| self.problem(&error))?;
        for function in report.tables.iter_mut().flat_map(|table| &mut table.functions) {
            let role = self.compiled.families.role(function);
            *function = if role.is_empty() || self.family.is_empty() { display_name(function) } else { role };
        }
        Ok(Rc::new(report))
    }
}
