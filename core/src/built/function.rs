//! What debug info says of one function of a coroutine, without what was inlined into it.

use core::ops::Range;

use crate::debug::{Entry, TypeView};
use crate::prelude::*;
use crate::report::SourcePlace;

pub struct Function<'a, E> {
    pub symbol: Option<&'a str>,
    /// With its scopes and parameters, for a symbol that cannot be demangled.
    pub qualified_name: Option<String>,
    pub place: Option<SourcePlace>,
    pub locals: Vec<Local<'a, E>>,
    pub resumes: Vec<Resume>,
}

pub struct Local<'a, E> {
    pub name: &'a str,
    pub ty: Option<TypeView<E>>,
    pub place: Option<SourcePlace>,
    pub is_parameter: bool,
    /// Whether the compiler made it up.
    pub is_artificial: bool,
    /// Where it is, when it is in memory.
    pub locations: Vec<Location>,
}

/// The address `base + offset`, while the code in `range` runs.
#[derive(Clone)]
pub struct Location {
    pub base: Base,
    pub offset: i64,
    pub range: Range<u64>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Base {
    /// A register, or a value of the IR.
    Value(u64),
    /// The pointer that is stored this far from a value.
    Loaded { value: u64, at: i64 },
    /// The async context with which a Swift function was entered.
    Context,
    /// The context that that one's first word points to.
    ParentContext,
}

/// clang's label for the code that follows a suspend.
pub struct Resume {
    pub number: u32,
    pub place: Option<SourcePlace>,
}

impl Resume {
    pub fn number_of(label: &str) -> Option<u32> {
        label.strip_prefix("__coro_resume_")?.parse().ok()
    }
}

impl<'a, E: Entry<'a>> Local<'a, E> {
    pub fn bytes(&self) -> Option<u64> {
        self.ty?.bytes()
    }

    /// Its distance from `other`, wherever the two are found in the same way.
    pub fn offsets_from(&self, other: &Self) -> Vec<u64> {
        let mut offsets = Vec::new();
        for own in &self.locations {
            for origin in &other.locations {
                let is_together = own.range.start < origin.range.end && origin.range.start < own.range.end;
                if own.base == origin.base
                    && is_together
                    && let Ok(offset) = u64::try_from(own.offset.wrapping_sub(origin.offset))
                    && !offsets.contains(&offset)
                {
                    offsets.push(offset);
                }
            }
        }
        offsets
    }
}
