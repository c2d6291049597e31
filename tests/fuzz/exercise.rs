use coroscope::{Options, Scope};

/// Asks the compiler everything. What it prints, it must read again.
pub fn exercise(source: &str, options: &Options) {
    let compilation = coroscope::compile(source, options);
    for diagnostic in compilation.diagnostics() {
        diagnostic.render("input", source);
    }
    compilation.stages();
    compilation.frames();
    drop((compilation.assembly(Scope::Module), compilation.calls(Scope::Module)));
    if compilation.error().is_none() {
        let printed = compilation.listing(compilation.stage_count() - 1, Scope::Module).text;
        let mut only_verify = Options::default();
        only_verify.passes = Some("verify".to_owned());
        if let Some(error) = coroscope::compile(&printed, &only_verify).error() {
            // A paste may have lost what its alias names. That is then declared, with a warning.
            let is_repaired = !compilation.diagnostics().is_empty();
            assert!(is_repaired && error.message == "an alias must name a definition", "{error:?} in {printed}");
        }
    }
}
