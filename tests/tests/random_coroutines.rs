//! Splitting and both layouts preserve what random coroutines do. `SEEDS=10000` tries more of them.

use coroscope::Layout;
use coroscope::report::RunOptions;
use coroscope_tests::product::compile;
use coroscope_tests::random_coroutine::{Abi, program};
use coroscope_tests::running::{interpret, with_layout};
use coroscope_tests::tools::{execute, llc, llvm_opt};

/// Gives the frame's size under each layout.
fn check(source: &str) -> Result<[u64; 2], String> {
    let mut sizes = [0; 2];
    for (size, layout) in sizes.iter_mut().zip([Layout::Llvm, Layout::Tight]) {
        let compilation = coroscope::compile(source, &with_layout(layout));
        compilation.error().map_or(Ok(()), |error| Err(error.render("input", source)))?;
        let expected = interpret(&compilation, 0, source, &RunOptions::default())?;
        for (index, stage) in compilation.stages().iter().enumerate().filter(|(_, stage)| !stage.changed.is_empty()) {
            let output = interpret(&compilation, index, source, &RunOptions::default());
            if output.as_ref() != Ok(&expected) {
                return Err(format!(
                    "{layout} layout, after {}: {}",
                    stage.name,
                    output.err().unwrap_or("the output differs".into())
                ));
            }
        }
        *size = compilation.frames().coroutines[0].size;
    }
    if sizes[1] <= sizes[0] { Ok(sizes) } else { Err(format!("the tight frame is larger: {sizes:?}")) }
}

fn check_seeds(abi: Abi) {
    let seeds: u64 = std::env::var("SEEDS").map_or(60, |count| count.parse().unwrap());
    let (mut smaller, mut failures) = (0, Vec::new());
    for seed in 0..seeds {
        let source = program(abi, seed);
        match check(&source) {
            Ok([llvm, tight]) => smaller += u64::from(tight < llvm),
            Err(error) => {
                let path = format!("{}/{abi:?}-{seed}.ll", env!("CARGO_TARGET_TMPDIR"));
                std::fs::write(&path, source).unwrap();
                failures.push(format!("{path}: {error}"));
            }
        }
    }
    assert!(
        failures.is_empty(),
        "{} of {seeds} failed:\n{}",
        failures.len(),
        failures[..failures.len().min(5)].join("\n")
    );
    assert!(smaller > seeds / 4, "the programs give the tight layout too little to do: {smaller} of {seeds} shrank");
}

#[test]
fn switch_coroutines_do_the_same_at_every_stage() {
    check_seeds(Abi::Switch);
}

#[test]
fn async_coroutines_do_the_same_at_every_stage() {
    check_seeds(Abi::Async);
}

#[test]
fn retcon_coroutines_do_the_same_at_every_stage() {
    check_seeds(Abi::Retcon);
}

#[test]
fn the_oracle_agrees_with_llvm() {
    for seed in 0..6 {
        let source = program(Abi::Switch, seed);
        let theirs = execute(&[&llc(&llvm_opt(&source, "coro-early,cgscc(coro-split),coro-cleanup"))]);
        let ours = interpret(&compile(&source, &Default::default()), 0, &source, &RunOptions::default());
        assert_eq!(ours, Ok(theirs), "seed {seed}");
    }
}
