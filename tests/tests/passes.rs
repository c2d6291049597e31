//! Each file in `passes/` names the passes to run, usually one, and checks their result with FileCheck.
//! What is checked is the IR, then a line for each remark, then a line for each frame.

use std::fs;

use coroscope::{Compilation, Scope};
use coroscope_tests::product::{compile, with_passes};
use coroscope_tests::tools::{file_check, fixture, fixtures, llvm_verify};

fn setting<'a>(source: &'a str, key: &str) -> Option<&'a str> {
    source.lines().find_map(|line| line.strip_prefix("; ")?.strip_prefix(key)?.strip_prefix(": "))
}

fn findings(compilation: &Compilation<'_>, source: &str) -> String {
    let remarks = compilation
        .remarks()
        .iter()
        .map(|remark| format!("remark: {} | {}\n", remark.message, &source[remark.span.range()]));
    let frames = compilation.frames().coroutines.into_iter().map(|frame| {
        let fields: Vec<String> = frame.fields.iter().map(|field| format!("{}@{}", field.name, field.offset)).collect();
        format!("frame {} {} {}: {}\n", frame.name, frame.size, frame.align, fields.join(" "))
    });
    remarks.chain(frames).collect()
}

#[test]
fn every_file_gives_valid_ir_that_meets_its_checks() {
    let prelude = fs::read_to_string(fixture("passes/prelude.txt")).unwrap();
    let fails = |path: &&std::path::PathBuf| {
        let check = || {
            let source = fs::read_to_string(path).unwrap() + &prelude;
            let mut options = with_passes(setting(&source, "PASSES").unwrap());
            options.layout = setting(&source, "LAYOUT").unwrap_or("llvm").parse().unwrap();
            let compilation = compile(&source, &options);
            assert_eq!(compilation.diagnostics(), []);
            let ir = compilation.listing(compilation.stage_count() - 1, Scope::Module).text;
            llvm_verify(&ir);
            file_check(path, &(ir + &findings(&compilation, &source)));
        };
        std::panic::catch_unwind(check).is_err()
    };
    let paths = fixtures("passes", "ll");
    assert_eq!(paths.iter().filter(fails).collect::<Vec<_>>(), Vec::<&std::path::PathBuf>::new());
}
