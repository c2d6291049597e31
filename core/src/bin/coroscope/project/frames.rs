//! The frames of every unit.

use std::path::Path;

use coroscope::Options;
use coroscope::clang::Extent;

use super::cache::Cache;
use super::{Build, Family, Unit, gcc};
use crate::failure::Outcome;
use crate::files::Input;
use crate::measure::Measured;
use crate::output::tell;
use crate::places::joined;
use crate::words::some_of;

pub struct Compiled {
    pub measured: Measured,
    /// The files that were read, as a rule for `make`.
    pub rule: String,
}

impl Build {
    pub fn cached_frames(&self, options: &Options) -> Outcome<Measured> {
        let cache = Cache::open(options);
        let measured = self.frames(options, cache.as_ref().ok());
        if let Some(cause) = cache.map_or_else(Some, Cache::into_failure) {
            tell!("warning: the results are not cached: {cause}");
        }
        measured
    }

    pub fn frames(&self, options: &Options, cache: Option<&Cache>) -> Outcome<Measured> {
        let parts = self.each(|unit| {
            if let Some(report) = cache.and_then(|cache| cache.get(unit)) {
                return Ok(Measured { report, ..Measured::default() });
            }
            let Compiled { mut measured, rule } = match unit.compiler.family {
                Family::Clang => with_clang(unit, options)?,
                Family::Gcc => gcc::compile(unit)?,
            };
            for frame in &mut measured.report.coroutines {
                frame.rename_files(|file| joined(&unit.folder, Path::new(file)).to_string_lossy().into_owned());
            }
            let is_whole = measured.unmeasured.is_empty() && measured.gaps.is_empty() && measured.errors.is_empty();
            if is_whole && let Some(cache) = cache {
                cache.put(unit, &rule, &measured.report);
            }
            Ok(measured)
        })?;
        let mut measured = Measured::merged(self.name.clone(), parts)?;
        measured.root = Some(self.root.clone());
        for gap in &measured.gaps {
            tell!("warning: {gap}");
        }
        if !measured.unmeasured.is_empty() {
            tell!("note: {}: no frame is shown for {}", self.name, some_of(&measured.unmeasured));
        } else if measured.report.coroutines.is_empty() && measured.errors.is_empty() {
            tell!("note: {}: there is no coroutine in these units", self.name);
        }
        Ok(measured)
    }
}

fn with_clang(unit: &Unit, options: &Options) -> Outcome<Compiled> {
    let built = unit.clang(Extent::Coroutines).build(&unit.source)?;
    if !built.has_coroutines {
        return Ok(Compiled { measured: Measured::default(), rule: built.rule });
    }
    let input = Input { name: format!("IR of {}", unit.name()), source: Some(unit.name()), text: built.ir.into() };
    Ok(Compiled { measured: Measured::of_ir(&input, options)?.0, rule: built.rule })
}
