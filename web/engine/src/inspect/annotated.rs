//! The subject in the words of its source.

use super::Inspector;
use crate::annotated::Annotated;

impl Inspector<'_> {
    pub(super) fn annotated(&self) -> Option<Annotated> {
        let report = self.compiled.report();
        let symbol = self.symbol()?;
        let frame = report.coroutines.iter().find(|frame| frame.name == symbol)?;
        let code = self.compiled.input.function_lines(frame.explanation.as_ref()?.place?.line);
        let mut last_line = 0;
        for (input_line, source_line) in self.source_map().0 {
            if (code.first..=code.last).contains(&input_line) {
                last_line = last_line.max(source_line);
            }
        }
        Annotated::new(report, frame, last_line)
    }
}
