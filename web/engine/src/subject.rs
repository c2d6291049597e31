//! Which functions the panes are about.

use std::collections::HashMap;

use coroscope::report::{Frame, FrameReport};

/// Which functions were split from which coroutine.
#[derive(Default)]
pub struct Families {
    /// For each piece of a coroutine, the ramp included: the coroutine's symbol, and the piece's role.
    pieces: HashMap<String, (String, String)>,
}

impl Families {
    pub fn new(frames: &FrameReport) -> Self {
        let mut pieces = HashMap::new();
        for frame in &frames.coroutines {
            pieces.insert(frame.name.clone(), (frame.name.clone(), "ramp".to_owned()));
            pieces
                .extend(frame.continuations.iter().map(|name| (name.clone(), (frame.name.clone(), role(frame, name)))));
        }
        Self { pieces }
    }

    pub fn parent(&self, symbol: &str) -> Option<&str> {
        self.pieces.get(symbol).map(|(parent, _)| parent.as_str())
    }

    /// Empty for a function that is no part of a coroutine.
    pub fn role(&self, symbol: &str) -> String {
        self.pieces.get(symbol).map(|(_, role)| role.clone()).unwrap_or_default()
    }
}

/// LLVM's suffix where there is one, as in `task.resume`. Swift mangles the names of its continuations instead.
fn role(frame: &Frame, continuation: &str) -> String {
    let suffix = continuation.strip_prefix(&frame.name).unwrap_or(continuation);
    let follows = || frame.suspends.iter().find(|suspend| suspend.continuation.as_deref() == Some(continuation));
    match follows() {
        Some(suspend) if !suffix.starts_with('.') => format!("after suspend {}", suspend.number),
        _ => suffix.to_owned(),
    }
}

/// A function and whatever was split from it.
pub fn family(frames: &FrameReport, symbol: &str) -> Vec<String> {
    let continuations = frames.coroutines.iter().filter(|frame| frame.name == symbol).flat_map(|it| &it.continuations);
    std::iter::once(symbol.to_owned()).chain(continuations.cloned()).collect()
}

pub fn display_name(symbol: &str) -> String {
    coroscope::demangle(symbol).unwrap_or_else(|| symbol.to_owned())
}
