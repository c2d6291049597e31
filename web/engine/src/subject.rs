//! Which functions the panes are about.

use coroscope::report::{Abi, FrameSummary};
use rustc_hash::FxHashMap;

/// The coroutines, and which functions were split from each.
#[derive(Default)]
pub struct Families {
    pub coroutines: Vec<FrameSummary>,
    /// For each piece, the ramp included: the index of its coroutine, and its index among the continuations.
    pieces: FxHashMap<String, (usize, Option<usize>)>,
}

impl Families {
    pub fn new(coroutines: Vec<FrameSummary>) -> Self {
        let mut pieces = FxHashMap::default();
        for (index, coroutine) in coroutines.iter().enumerate() {
            pieces.insert(coroutine.name.clone(), (index, None));
            for (number, symbol) in coroutine.continuations.iter().enumerate() {
                pieces.insert(symbol.clone(), (index, Some(number)));
            }
        }
        Self { coroutines, pieces }
    }

    /// The position in [`Self::coroutines`] of the one with this symbol.
    pub fn index_of(&self, symbol: &str) -> Option<usize> {
        self.pieces.get(symbol).filter(|(_, continuation)| continuation.is_none()).map(|&(index, _)| index)
    }

    pub fn parent(&self, symbol: &str) -> Option<&str> {
        self.pieces.get(symbol).map(|&(index, _)| self.coroutines[index].name.as_str())
    }

    /// A function and whatever was split from it.
    pub fn family(&self, symbol: &str) -> Vec<String> {
        let continuations = self.index_of(symbol).into_iter().flat_map(|index| &self.coroutines[index].continuations);
        std::iter::once(symbol.to_owned()).chain(continuations.cloned()).collect()
    }

    /// LLVM's suffix where there is one, as in `task.resume`. Swift mangles the names of its continuations instead.
    /// Empty for a function that is no part of a coroutine.
    pub fn role(&self, symbol: &str) -> String {
        let Some(&(index, continuation)) = self.pieces.get(symbol) else { return String::new() };
        let coroutine = &self.coroutines[index];
        let suffix = symbol.strip_prefix(&coroutine.name).unwrap_or(symbol);
        match continuation {
            None => "ramp".to_owned(),
            Some(number) if coroutine.abi != Abi::Switch && !suffix.starts_with('.') => {
                format!("after suspend {number}")
            }
            Some(_) => suffix.to_owned(),
        }
    }
}

pub fn display_name(symbol: &str) -> String {
    coroscope::demangle(symbol).unwrap_or_else(|| symbol.to_owned())
}
