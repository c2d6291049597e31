//! Coroscope, driven through its public facade.

use coroscope::{Compilation, Options, Scope};

pub fn with_passes(passes: &str) -> Options {
    let mut options = Options::default();
    options.passes = Some(passes.to_owned());
    options
}

/// Panics with the rendered error if the input is refused.
pub fn compile<'a>(source: &'a str, options: &Options) -> Compilation<'a> {
    let compilation = coroscope::compile(source, options);
    if let Some(error) = compilation.error() {
        panic!("{}", error.render("input", source));
    }
    compilation
}

/// The IR after the passes.
pub fn opt(source: &str, options: &Options) -> String {
    let compilation = compile(source, options);
    compilation.listing(compilation.stage_count() - 1, Scope::Module).text
}
