//! How many IR instructions a second the interpreter runs: `cargo bench -p coroscope-tests --bench interpret`.

use std::time::Instant;

use coroscope::report::{Ending, RunOptions};
use coroscope_tests::product::compile;
use coroscope_tests::tools::{clang_ir, fixture};

fn main() {
    for name in ["bench-prime-pipeline", "bench-task-queens"] {
        let cpp = std::fs::read_to_string(fixture(&format!("run/{name}.cpp"))).unwrap();
        for level in ["-O0", "-O2"] {
            let ir = clang_ir(&cpp, &[level]);
            let compilation = compile(&ir, &Default::default());
            for (label, stage) in [("before", 0), ("after", compilation.stage_count() - 1)] {
                let start = Instant::now();
                let mut run = compilation.run(stage, &RunOptions::default()).unwrap();
                run.run_to(u64::MAX);
                assert!(matches!(run.ending(), Some(Ending::Exited { status: 0, .. })));
                let millions = run.steps() as f64 / 1e6;
                let rate = millions / start.elapsed().as_secs_f64();
                println!(
                    "{name:<21} {level} {label:<6} {millions:>6.0} million instructions, {rate:>4.0} million a second"
                );
            }
        }
    }
}
