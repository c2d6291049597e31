//! The functions that a coroutine is cut into, by what each is for.

use crate::ir::GlobalId;
use crate::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Piece {
    Ramp,
    Resume,
    /// Either of the switch ABI's two: the one that frees the frame, or the one for an elided frame.
    Destroy,
    /// The tight layout marks a suspend with a function that only goes on to the resume function.
    Forwarder,
}

pub enum Continuations {
    Switch(SwitchFunctions),
    /// By the suspend's number. A switch coroutine that never suspends has this too, with none.
    PerSuspend(Vec<GlobalId>),
}

pub struct SwitchFunctions {
    pub resume: GlobalId,
    pub destroy: GlobalId,
    /// `destroy` for a frame that is not on the heap.
    pub cleanup: GlobalId,
    pub forwarders: Vec<GlobalId>,
}

impl Continuations {
    /// In the order in which they were declared.
    pub fn all(&self) -> impl Iterator<Item = GlobalId> {
        let (named, rest) = match self {
            Self::Switch(functions) => {
                (Some([functions.resume, functions.destroy, functions.cleanup]), &functions.forwarders)
            }
            Self::PerSuspend(functions) => (None, functions),
        };
        named.into_iter().flatten().chain(rest.iter().copied())
    }

    /// Without `cleanup`, which is `destroy` less some of its code.
    pub(super) fn distinct(&self) -> impl Iterator<Item = GlobalId> {
        self.all().filter(move |&function| !matches!(self, Self::Switch(functions) if function == functions.cleanup))
    }

    pub(super) fn piece(&self, function: GlobalId) -> Option<Piece> {
        match self {
            Self::Switch(functions) if function == functions.resume => Some(Piece::Resume),
            Self::Switch(functions) if [functions.destroy, functions.cleanup].contains(&function) => {
                Some(Piece::Destroy)
            }
            Self::Switch(functions) => functions.forwarders.contains(&function).then_some(Piece::Forwarder),
            Self::PerSuspend(functions) => functions.contains(&function).then_some(Piece::Resume),
        }
    }
}
