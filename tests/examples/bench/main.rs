//! Measures a release build of the command line, and LLVM beside it. Takes the binary's path; prints Markdown.
//!
//! Given a Rust program as well, it measures only the reading of that.

mod inputs;
mod measure;
mod shapes;

use std::fs;
use std::path::Path;
use std::process::Command;

use coroscope_tests::backend::{LINUX, assemble};
use coroscope_tests::tools::{link, llvm_opt, run};

use crate::measure::{Cost, in_turns};

const PASSES: &str = "coro-early,always-inline,cgscc(coro-split),coro-cleanup";

struct Bench<'a> {
    binary: &'a str,
    folder: &'a Path,
}

impl Bench<'_> {
    /// Saves the IR as `name`, and gives the command that compiles it.
    fn ours(&self, name: &str, ir: &str, layout: &str) -> Command {
        fs::write(self.folder.join(name), ir).unwrap();
        let mut command = Command::new(self.binary);
        command.args(["asm", "--jobs=1", "--layout", layout]).arg(self.folder.join(name));
        command
    }

    fn throughput(&self) {
        println!(
            "| Input | Size | Coroscope | opt + llc -O0 | Speed-up | Memory | LLVM's memory |\n|---|---|---|---|---|---|---|"
        );
        for flavour in inputs::FLAVOURS {
            let ir = inputs::workload(flavour, 24);
            let (size, input, split) =
                (ir.len() as f64 / 1e6, self.folder.join("input.ll"), self.folder.join("split.bc"));
            let [ours, opt, llc] = in_turns([
                &self.ours("input.ll", &ir, "llvm"),
                Command::new("opt-22").arg(format!("-passes={PASSES}")).arg(input).arg("-o").arg(&split),
                Command::new("llc-22").args(["-O0", "-global-isel=0", "-fast-isel", "-o", "-"]).arg(&split),
            ]);
            let (theirs, memory) = (opt.seconds + llc.seconds, opt.megabytes.max(llc.megabytes));
            let Cost { seconds, megabytes, .. } = ours;
            println!(
                "| {flavour} | {size:.1} MB | {seconds:.3} s | {theirs:.2} s | {:.1}x | {megabytes:.0} MB | {memory:.0} MB |",
                theirs / seconds
            );
        }
    }

    fn threads(&self) {
        let cores = std::thread::available_parallelism().unwrap();
        println!("\n| Input | Threads | On the clock | Processor time | Memory |\n|---|---|---|---|---|");
        for flavour in inputs::FLAVOURS {
            let alone = self.ours("input.ll", &inputs::workload(flavour, 72), "llvm");
            let mut together = Command::new(self.binary);
            together.arg("asm").arg(format!("--jobs={cores}")).arg(self.folder.join("input.ll"));
            for (threads, cost) in [1, cores.get()].into_iter().zip(in_turns([&alone, &together])) {
                let Cost { seconds, seconds_on_the_clock, megabytes } = cost;
                println!(
                    "| {flavour} | {threads} | {seconds_on_the_clock:.3} s | {seconds:.3} s | {megabytes:.0} MB |"
                );
            }
        }
    }

    fn growth(&self) {
        type Make = fn(usize) -> String;
        let cases: [(&str, Make, usize, &str); 9] = [
            ("switch suspends", inputs::switch_suspends, 500, "llvm"),
            ("switch suspends, tight", inputs::switch_suspends, 500, "tight"),
            ("async suspends", inputs::async_suspends, 500, "llvm"),
            ("async suspends, tight", inputs::async_suspends, 500, "tight"),
            ("C++ scopes that suspend, `-O2 -g`", inputs::cpp_scopes, 100, "llvm"),
            ("the same, tight", inputs::cpp_scopes, 100, "tight"),
            ("functions", inputs::functions, 5000, "llvm"),
            ("blocks", inputs::blocks, 5000, "llvm"),
            ("debug types and globals", inputs::metadata, 5000, "llvm"),
        ];
        println!("\n| Ten times the | From | Time | Growth | Memory growth |\n|---|---|---|---|---|");
        for (name, make, count, layout) in cases {
            let commands = [count, 10 * count].map(|count| self.ours(&format!("{count}.ll"), &make(count), layout));
            let [small, large] = in_turns(commands.each_ref());
            let (time, memory) = (large.seconds / small.seconds, large.megabytes / small.megabytes);
            println!(
                "| {name} | {count} | {:.3} s to {:.3} s | {time:.1}x | {memory:.1}x |",
                small.seconds, large.seconds
            );
        }
    }

    fn frames_of_shapes(&self) {
        type Make = fn(usize) -> String;
        let cases: [(&str, Make, &str); 5] = [
            ("values, all live across as many suspends", shapes::values_across_suspends, "frames"),
            ("locals, all live across as many suspends", shapes::locals_across_suspends, "frames"),
            ("nested loops", shapes::nested_loops, "frames"),
            ("locals that one pointer may name", shapes::merged_pointers, "frames"),
            ("SIL loops, each with a borrow", shapes::nested_borrows, "sil"),
        ];
        println!("\n| From 200 to 2,000 | Command | Time | Growth | Memory |\n|---|---|---|---|---|");
        for (name, make, subcommand) in cases {
            let commands = [200, 2000].map(|count| {
                let input = self.folder.join(format!("shape-{count}"));
                fs::write(&input, make(count)).unwrap();
                let mut command = Command::new(self.binary);
                command.arg(subcommand).arg(input);
                command
            });
            let [small, large] = in_turns(commands.each_ref());
            let growth = large.seconds / small.seconds;
            println!(
                "| {name} | `{subcommand}` | {:.3} s to {:.3} s | {growth:.0}x | {:.0} MB |",
                small.seconds, large.seconds, large.megabytes
            );
        }
    }

    fn cpp_source(&self) {
        println!(
            "\n| Coroutines | `frames` | clang -O2 -g -c | Ratio | Memory | clang's memory |\n|---|---|---|---|---|---|"
        );
        for count in [60, 600] {
            let source = self.folder.join("many.cpp");
            fs::write(&source, inputs::many_coroutines(count)).unwrap();
            let [ours, theirs] = in_turns([
                Command::new(self.binary).args(["frames", "--clang=clang++-22"]).arg(&source).args(["--", "-O2"]),
                Command::new("clang++-22").args(["-std=c++20", "-O2", "-g", "-c", "-o", "-"]).arg(&source),
            ]);
            println!(
                "| {count} | {:.2} s | {:.2} s | {:.2} | {:.0} MB | {:.0} MB |",
                ours.seconds,
                theirs.seconds,
                ours.seconds / theirs.seconds,
                ours.megabytes,
                theirs.megabytes
            );
        }
    }

    fn built_file(&self, path: &str) {
        let megabytes = fs::metadata(path).unwrap().len() as f64 / 1e6;
        println!("| On {megabytes:.0} MB | On the clock | Processor time | Memory |\n|---|---|---|---|");
        let costs = in_turns([
            Command::new(self.binary).args(["frames", path, "--top", "20"]),
            Command::new("pahole").args(["--sizes", path]),
            Command::new("llvm-dwarfdump-22").args(["--regex", "--name", "async_(fn|block)_env", path]),
        ]);
        let names = ["coroscope frames --top 20", "pahole --sizes", "llvm-dwarfdump --regex --name"];
        for (name, cost) in names.into_iter().zip(costs) {
            let Cost { seconds, seconds_on_the_clock, megabytes } = cost;
            println!("| `{name}` | {seconds_on_the_clock:.2} s | {seconds:.2} s | {megabytes:.0} MB |");
        }
    }

    fn code(&self) {
        let ir = inputs::workload("optimised", 2);
        let ours = run(Command::new(self.binary).args(["asm", "-"]), &ir);
        let theirs =
            run(Command::new("llc-22").args(["-O2", "-relocation-model=pic", "-o", "-"]), &llvm_opt(&ir, PASSES));
        println!("\n| Code from | Size | Run time under QEMU |\n|---|---|---|");
        let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let runs = [(&ours, &folders[0]), (&theirs, &folders[1])].map(|(assembly, folder)| {
            let mut qemu = Command::new("qemu-aarch64");
            qemu.args(["-L", "/usr/aarch64-linux-gnu"]).arg(link(folder.path(), &[assembly]));
            qemu
        });
        for ((name, assembly), cost) in
            [("Coroscope", &ours), ("llc -O2", &theirs)].into_iter().zip(in_turns(runs.each_ref()))
        {
            let sizes = run(Command::new("llvm-size-22").arg("-A").arg(assemble(assembly, LINUX).path()), "");
            let text = sizes.lines().filter(|line| line.starts_with(".text"));
            let bytes: u64 = text.filter_map(|line| line.split_whitespace().nth(1)?.parse::<u64>().ok()).sum();
            println!("| {name} | {bytes} bytes | {:.2} s |", cost.seconds);
        }
    }
}

fn main() {
    let binary = std::env::args().nth(1).expect("the path of a release build of coroscope");
    let folder = tempfile::tempdir().unwrap();
    let bench = Bench { binary: &binary, folder: folder.path() };
    if let Some(program) = std::env::args().nth(2) {
        return bench.built_file(&program);
    }
    bench.throughput();
    bench.threads();
    bench.growth();
    bench.frames_of_shapes();
    bench.cpp_source();
    bench.code();
}
