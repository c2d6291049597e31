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
        assert_eq!(coroscope::compile(&printed, &only_verify).error(), None, "{printed}");
    }
}
