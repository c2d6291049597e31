//! clang in place of GCC, for a command that needs clang's IR and does not depend on the build's layout.

use std::path::Path;

use coroscope::clang::{Built, Extent};

use super::{Family, Unit};
use crate::clang::Clang;
use crate::failure::{Failure, Outcome};
use crate::places::{current_folder, joined};

const REFUSALS: [&str; 3] = ["unknown argument", "unsupported option", "unsupported argument"];

impl Unit {
    /// GCC's unit is given to `clang`, or to the one on PATH, without the flags that it refuses.
    pub fn build_with_any_clang(&self, clang: Option<&Path>, extent: Extent) -> Outcome<Built> {
        if self.compiler.family == Family::Clang {
            return self.clang(extent).build(&self.source);
        }
        let program =
            clang.map(|it| if it.components().count() > 1 { joined(&current_folder(), it) } else { it.into() });
        let mut flags = self.flags.clone();
        loop {
            let clang = Clang { program: program.as_deref(), flags: &flags, ..self.clang(extent) };
            let messages = match clang.build(&self.source) {
                Err(Failure::BadInput(messages)) => messages,
                other => return other,
            };
            let count = flags.len();
            flags.retain(|flag| !is_refused(&flag.to_string_lossy(), &messages));
            if flags.len() == count {
                return Err(Failure::BadInput(format!("{messages}\nnote: the build uses GCC, but this needs clang")));
            }
        }
    }
}

/// The driver quotes either the whole flag, or its name and its value apart.
fn is_refused(flag: &str, messages: &str) -> bool {
    let name = flag.split_inclusive('=').next().unwrap_or(flag);
    let mut refusals = messages.lines().filter(|line| REFUSALS.iter().any(|refusal| line.contains(refusal)));
    refusals.any(|line| {
        let complaint = line.split("did you mean").next().unwrap_or(line);
        complaint.contains(&format!("'{flag}'")) || complaint.contains(&format!("option '{name}'"))
    })
}
