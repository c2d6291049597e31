//! `simplifycfg` preserves what random graphs of constant phis, switches and empty blocks do.
//! `SEEDS=10000` tries more of them.

use std::fmt::Write;

use coroscope::Scope;
use coroscope::report::RunOptions;
use coroscope_tests::product::{compile, with_passes};
use coroscope_tests::running::interpret;
use coroscope_tests::tools::llvm_opt;
use fastrand::Rng;

const PRELUDE: &str = r#"
@format = constant [4 x i8] c"%d\0A\00"
@steps = global i32 0
declare i32 @printf(ptr, ...)
declare void @exit(i32)
define i32 @step(i32 %value) {
  call i32 (ptr, ...) @printf(ptr @format, i32 %value)
  %before = load i32, ptr @steps
  %after = add i32 %before, 1
  store i32 %after, ptr @steps
  %is_enough = icmp eq i32 %after, 40
  br i1 %is_enough, label %stop, label %go
stop:
  call void @exit(i32 0)
  unreachable
go:
  %way = urem i32 %after, 3
  ret i32 %way
}
"#;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// Only a jump.
    Empty,
    /// A phi, and a switch on it.
    Steered,
    /// Prints its phi and number, and switches on the count of steps.
    Printing,
}

/// Only a printing block leads backwards, so every run ends.
fn program(seed: u64) -> String {
    let mut random = Rng::with_seed(seed);
    let count = random.usize(4..16);
    let mut kinds: Vec<Kind> =
        (0..count).map(|_| [Kind::Empty, Kind::Steered, Kind::Printing][random.usize(..3)]).collect();
    (kinds[0], kinds[count - 1]) = (Kind::Empty, Kind::Printing);
    let targets_of = |block: usize| {
        let edges = if kinds[block] == Kind::Empty { 1 } else { 3 };
        let first = if kinds[block] == Kind::Printing { 1 } else { block + 1 };
        (0..edges).map(|_| random.usize(first..count)).collect::<Vec<_>>()
    };
    let targets: Vec<Vec<usize>> = (0..count).map(targets_of).collect();

    let mut text = format!("{PRELUDE}define i32 @main() {{\n");
    for block in 0..count {
        let mut inputs = Vec::new();
        for from in 0..count {
            let is_passed_on =
                kinds[from] != Kind::Empty && targets.iter().flatten().any(|&to| to == from) && random.bool();
            let value = if is_passed_on { format!("%p{from}") } else { random.u8(..3).to_string() };
            inputs.extend(targets[from].iter().filter(|&&to| to == block).map(|_| format!("[{value}, %b{from}]")));
        }
        writeln!(text, "b{block}:").unwrap();
        if kinds[block] == Kind::Empty {
            writeln!(text, "br label %b{}", targets[block][0]).unwrap();
            continue;
        }
        let definition =
            if inputs.is_empty() { "add i32 0, 0".to_owned() } else { format!("phi i32 {}", inputs.join(", ")) };
        writeln!(text, "%p{block} = {definition}").unwrap();
        let mut way = format!("%p{block}");
        if kinds[block] == Kind::Printing {
            writeln!(text, "%v{block} = add i32 {way}, {}\n%w{block} = call i32 @step(i32 %v{block})", 10 * block)
                .unwrap();
            way = format!("%w{block}");
        }
        let [default, one, two] = targets[block][..] else { unreachable!() };
        writeln!(text, "switch i32 {way}, label %b{default} [i32 1, label %b{one} i32 2, label %b{two}]").unwrap();
    }
    text + "}\n"
}

#[test]
fn simplified_graphs_are_valid_and_do_the_same() {
    let options = with_passes("simplifycfg,verify");
    for seed in 0..std::env::var("SEEDS").map_or(500, |count| count.parse().unwrap()) {
        let source = program(seed);
        let compilation = compile(&source, &options);
        let [before, after] = [0, 1].map(|stage| interpret(&compilation, stage, &source, &RunOptions::default()));
        assert_eq!(before.as_ref().map(|output| output.lines().count()), Ok(40), "seed {seed}:\n{source}");
        assert_eq!(before, after, "seed {seed}:\n{source}");
        if seed % 100 == 0 {
            llvm_opt(&compilation.listing(1, Scope::Module).text, "verify");
        }
    }
}
