use core::fmt;

use crate::prelude::*;

/// Why a frame is an estimate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// The size is clang's, and our fields add up to `ours`.
    OtherLayout {
        version: String,
        ours: u64,
    },
    /// The size is clang's, and the fields are those of the coroutine before it was optimised.
    UnoptimisedFields {
        version: String,
        cause: Option<String>,
    },
    Unchecked {
        version: String,
    },
    ThinLto,
    OtherPasses,
    FrontEnd {
        is_swift: bool,
    },
    DumpedEarly,
    GuessedElision,
    Assumptions,
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OtherLayout { version, ours } => write!(
                f,
                "The size is clang {version}'s own, but the fields are laid out by Coroscope's model of LLVM 22, \
                 which comes to {ours} bytes here."
            ),
            Self::UnoptimisedFields { version, cause } => write!(
                f,
                "The size is clang {version}'s own, but the fields are those before optimisation, because {}.",
                match cause {
                    Some(cause) => format!("its optimiser's output could not be read: {cause}"),
                    None => "its optimiser did not print this coroutine".to_owned(),
                }
            ),
            Self::Unchecked { version } => {
                write!(f, "clang {version} reported no size for this coroutine, so the frame follows LLVM 22's rules.")
            }
            Self::ThinLto => f.write_str(
                "ThinLTO splits coroutines when it links, after inlining across files. This was measured without it.",
            ),
            Self::OtherPasses => f.write_str("The chosen passes do not share slots as the build does."),
            Self::FrontEnd { is_swift } => write!(
                f,
                "This IR has yet to be optimised, which changes frames. {} gives the build's own.",
                if *is_swift { "`coroscope frames FILE.swift -- -O`" } else { "The C++ source" }
            ),
            Self::DumpedEarly => f.write_str(
                "This coroutine comes from another one's dump, and may be optimised further before it is split. \
                 Add its symbol to -filter-print-funcs.",
            ),
            Self::GuessedElision => f.write_str(
                "Whether LLVM puts an awaited frame inside this one depends on how often it expects the call to run, \
                 which is guessed here.",
            ),
            Self::Assumptions => f.write_str("Parts of the input are missing, so the frame rests on assumptions."),
        }
    }
}
