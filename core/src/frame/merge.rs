//! One report from those of a build's units.

use super::{Allocation, Frame, Report};
use crate::prelude::*;

/// Functions that are local to their units may share a symbol.
#[derive(PartialEq, Eq, Hash)]
struct Identity {
    name: String,
    file: Option<String>,
    line: Option<u32>,
}

struct Copies {
    largest: Frame,
    smallest_size: u64,
}

impl Report {
    /// Lists each coroutine once, ordered by name, and follows awaits from one report into another.
    pub fn merged(reports: Vec<Self>) -> Self {
        let all: HashSet<String> =
            reports.iter().flat_map(|report| &report.coroutines).map(|frame| frame.name.clone()).collect();
        let mut distinct: IndexMap<Identity, Copies> = IndexMap::default();
        for mut report in reports {
            report.resolve_awaits(&all);
            for frame in report.coroutines {
                let file = frame.source.as_ref().map(|place| place.file.clone());
                let line = frame.source.as_ref().map(|place| place.line);
                let identity = Identity { name: frame.name.clone(), file, line };
                let Some(copies) = distinct.get_mut(&identity) else {
                    distinct.insert(identity, Copies { smallest_size: frame.size, largest: frame });
                    continue;
                };
                copies.smallest_size = copies.smallest_size.min(frame.size);
                if frame.size > copies.largest.size {
                    copies.largest = frame;
                }
            }
        }
        let mut coroutines: Vec<Frame> = distinct.into_values().map(Copies::into_frame).collect();
        coroutines.order_by(|one, other| (&one.name, &one.source).cmp(&(&other.name, &other.source)));
        Self { coroutines }
    }

    fn resolve_awaits(&mut self, all: &HashSet<String>) {
        let own: HashSet<String> = self.coroutines.iter().map(|frame| frame.name.clone()).collect();
        for call in self.coroutines.iter_mut().flat_map(|frame| &mut frame.awaits) {
            let is_elsewhere = call.symbol.as_ref().is_some_and(|it| all.contains(it) && !own.contains(it));
            if is_elsewhere && call.allocation == Allocation::Unknown {
                call.allocation = Allocation::Heap;
                call.why = "it is in another unit: only link-time optimisation could elide it".to_owned();
            }
        }
    }
}

impl Copies {
    fn into_frame(self) -> Frame {
        let Self { largest: mut frame, smallest_size } = self;
        if smallest_size < frame.size {
            let size = frame.size;
            frame.is_estimate = true;
            frame.estimate = Some(format!(
                "It is compiled more than once, to sizes from {smallest_size} to {size} bytes. This is the largest."
            ));
        }
        frame
    }
}
