//! Where a debugger finds the subject's variables.

use std::rc::Rc;

use super::Inspector;
use crate::protocol::{Outcome, VariablesView};
use crate::subject::display_name;

impl Inspector<'_> {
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
