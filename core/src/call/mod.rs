//! Where arguments and results go on AArch64, as data. The emitter follows it and the Calls view shows it.

mod assign;
mod convention;
mod flags;
mod lowerer;
mod pieces;
mod tail;

pub use assign::{Argument, CallLocations, Location, Slot};
pub use convention::{Convention, Platform, Register, Registers};
pub use flags::ArgFlags;
pub use lowerer::{Lowerer, direct_callee};
pub use pieces::{Bank, Piece, Pieces, Scalar, VectorShape, member_pieces, pieces};
pub use tail::Transfer;

use crate::prelude::*;
use crate::source::{Diagnostic, Span};

/// A construct that the back end does not handle. Whoever knows the place turns it into a diagnostic.
#[derive(Debug)]
pub struct Unsupported(Box<str>);

pub type Supported<T> = Result<T, Unsupported>;

impl Unsupported {
    #[cold]
    pub fn new(construct: impl Into<Box<str>>) -> Self {
        Self(construct.into())
    }

    pub fn at(self, span: Span) -> Diagnostic {
        Diagnostic::unsupported(span, self.0)
    }
}
