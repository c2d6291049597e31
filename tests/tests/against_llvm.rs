//! Real clang output, judged by LLVM 22 and by running the result.

use std::process::Command;

use coroscope::{Layout, Options};
use coroscope_tests::product::{compile, opt, with_passes};
use coroscope_tests::tools::{attempt, clang_ir, execute, llc, llvm_opt, llvm_verify};

const PROGRAM: &str = include_str!("../coroutines/pipeline.cpp");
const OUTPUT: &str = include_str!("../coroutines/pipeline.out");

/// Unoptimised with debug info, as the front end emits it for -O2, and after some of the optimiser.
fn flavours() -> [String; 3] {
    let raw = clang_ir(PROGRAM, &["-O2"]);
    let optimised = llvm_opt(
        &raw,
        "coro-early,function(sroa),cgscc(inline,function-attrs,function(sroa,instcombine<no-verify-fixpoint>,simplifycfg))",
    );
    [clang_ir(PROGRAM, &["-O0", "-g"]), raw, optimised]
}

/// As LLVM prints it, without comments.
fn canonical(ir: &str) -> Vec<String> {
    let printed = llvm_opt(ir, "verify");
    let lines = printed.lines().filter(|line| !line.starts_with("source_filename"));
    lines.map(|line| line.split("; ").next().unwrap().trim_end().to_owned()).collect()
}

#[test]
fn reading_and_printing_loses_nothing() {
    for ir in flavours().iter().map(String::as_str).chain([include_str!("../coroutines/syntax.ll")]) {
        let (ours, theirs) = (canonical(&opt(ir, &with_passes("verify"))), canonical(ir));
        assert_eq!(ours.iter().zip(&theirs).find(|pair| pair.0 != pair.1), None);
        assert_eq!(ours.len(), theirs.len());
    }
}

#[test]
fn frames_have_the_sizes_that_llvm_reports() {
    for ir in flavours() {
        for passes in ["coro-early,cgscc(coro-split)", "coro-early,cgscc(coro-split<reuse-storage>)"] {
            let flags = [&format!("-passes={passes}"), "-pass-remarks=coro-split", "-disable-output"];
            let remarks = String::from_utf8(attempt(Command::new("opt-22").args(flags), &ir).stderr).unwrap();
            let frames = compile(&ir, &with_passes(passes)).frames().coroutines;
            assert_eq!(frames.len(), 5);
            for frame in frames {
                let ours = format!("Split '{}' (frame_size={}, align={})", frame.name, frame.size, frame.align);
                assert!(remarks.contains(&ours), "{ours}, but LLVM says:\n{remarks}");
            }
        }
    }
}

#[test]
fn the_split_program_runs() {
    for ir in flavours() {
        let split = opt(&ir, &Options::default());
        llvm_verify(&split);
        assert_eq!(execute(&[&llc(&split)]), OUTPUT);
    }
}

/// The optimiser acts on what the IR claims about aliasing and sizes, so a false claim shows.
#[test]
fn the_tight_layout_survives_the_optimiser() {
    let mut options = Options::default();
    options.layout = Layout::Tight;
    for ir in flavours() {
        assert_eq!(execute(&[&llc(&llvm_opt(&opt(&ir, &options), "default<O2>"))]), OUTPUT);
    }
}

#[test]
fn debug_info_changes_neither_frames_nor_code() {
    for (level, layout) in [("-O0", Layout::Llvm), ("-O2", Layout::Llvm), ("-O2", Layout::Tight)] {
        let mut options = Options::default();
        options.layout = layout;
        let with_debug_info = clang_ir(PROGRAM, &[level, "-g"]);
        let strip = |ir: &str| coroscope_tests::tools::run(Command::new("opt-22").args(["-S", "--strip-debug"]), ir);
        let code = |ir: &str| -> Vec<String> {
            let lines = canonical(&strip(&opt(ir, &options))).into_iter().filter(|line| line.starts_with("  "));
            lines
                .filter(|line| !line.contains("%frame.debug"))
                .map(|line| line.split(", !").next().unwrap().to_owned())
                .collect()
        };
        let (with, without) = (code(&with_debug_info), code(&strip(&with_debug_info)));
        assert_eq!(with.iter().zip(&without).find(|pair| pair.0 != pair.1), None);
        assert_eq!(with.len(), without.len());
    }
}
