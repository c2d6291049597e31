//! The flags of every command that runs the passes.

use coroscope::report::Severity;
use coroscope::{Compilation, Layout, Options};

use crate::failure::{Failure, Outcome};
use crate::files::Input;
use crate::output::tell;

#[derive(clap::Args)]
pub struct Passes {
    /// The passes to run, spelled as for LLVM's `opt`; one dash will do
    #[arg(long, value_name = "LIST")]
    passes: Option<String>,

    /// Lay frames out as LLVM does, or tightly
    #[arg(long, value_name = "llvm|tight", default_value_t, value_parser = parse_layout)]
    layout: Layout,
}

fn parse_layout(text: &str) -> Result<Layout, &'static str> {
    text.parse().map_err(|_| "expected `llvm` or `tight`")
}

impl Passes {
    pub fn options(&self) -> Outcome<Options> {
        let mut options = Options::default();
        (options.passes, options.layout) = (self.passes.clone(), self.layout);
        options.passes_error().map_or(Ok(options), |message| Err(Failure::BadUsage(message)))
    }
}

/// Prints the warnings, and fails on an error.
pub fn compile<'a>(input: &'a Input, options: &Options) -> Outcome<Compilation<'a>> {
    let compilation = coroscope::compile(&input.text, options);
    for warning in compilation.diagnostics().iter().filter(|diagnostic| diagnostic.severity == Severity::Warning) {
        tell!("{}", warning.render(&input.name, &input.text));
    }
    let errors = compilation.diagnostics().iter().filter(|diagnostic| diagnostic.severity == Severity::Error);
    let errors: Vec<String> = errors.map(|error| error.render(&input.name, &input.text)).collect();
    if errors.is_empty() { Ok(compilation) } else { Err(Failure::BadInput(errors.join("\n"))) }
}
