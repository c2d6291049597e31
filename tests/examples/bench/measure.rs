//! The time and peak memory of other programs.

use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

const ROUNDS: usize = 7;

#[derive(Clone, Copy)]
pub struct Cost {
    /// Processor time.
    pub seconds: f64,
    pub seconds_on_the_clock: f64,
    pub megabytes: f64,
}

/// The quickest run of each command. They take turns, so that a slow spell of the machine meets them all.
pub fn in_turns<const N: usize>(commands: [&Command; N]) -> [Cost; N] {
    let rounds = (0..ROUNDS).map(|_| commands.map(once));
    let quicker = |a: Cost, b: Cost| if a.seconds <= b.seconds { a } else { b };
    rounds.reduce(|best, round| std::array::from_fn(|index| quicker(best[index], round[index]))).unwrap()
}

/// GNU time reports the memory, because a direct child would be charged with this program's own peak.
fn once(command: &Command) -> Cost {
    let report = tempfile::NamedTempFile::new().unwrap();
    let mut timed = Command::new("time");
    timed.args(["-f", "%M", "-o"]).arg(report.path()).arg(command.get_program()).args(command.get_args());
    let start = Instant::now();
    let finished = timed.stdout(Stdio::null()).stderr(Stdio::null()).spawn().and_then(Wait4::wait4).unwrap();
    let seconds_on_the_clock = start.elapsed().as_secs_f64();
    assert!(finished.status.success(), "{command:?}: {}", finished.status);
    let kibibytes: f64 = std::fs::read_to_string(report.path()).unwrap().trim().parse().unwrap();
    let seconds = (finished.rusage.utime + finished.rusage.stime).as_secs_f64();
    Cost { seconds, seconds_on_the_clock, megabytes: kibibytes * 1024.0 / 1e6 }
}
