use core::fmt;

use serde::{Deserialize, Serialize};

use crate::prelude::*;

/// A place in the C++, Rust or Swift source that the input was compiled from.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SourcePlace {
    /// The path. The file that was compiled is spelled as the compiler was given it.
    pub file: String,
    /// Counted from 1.
    pub line: u32,
    /// Counted in bytes, from 1.
    pub column: Option<u32>,
}

impl SourcePlace {
    /// The path's last part.
    pub fn file_name(&self) -> &str {
        self.file.rsplit(['/', '\\']).next().unwrap_or(&self.file)
    }
}

/// `file:line:column`, as compilers write it.
impl fmt::Display for SourcePlace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)?;
        match self.column {
            Some(column) => write!(f, ":{column}"),
            None => Ok(()),
        }
    }
}
