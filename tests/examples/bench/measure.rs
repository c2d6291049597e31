//! Processor time and peak memory of other programs.

use std::process::{Command, Stdio};

use wait4::Wait4;

const ROUNDS: usize = 7;

#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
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
    let finished = timed.stdout(Stdio::null()).spawn().and_then(Wait4::wait4).unwrap();
    assert!(finished.status.success(), "{command:?}: {}", finished.status);
    let kibibytes: f64 = std::fs::read_to_string(report.path()).unwrap().trim().parse().unwrap();
    Cost { seconds: (finished.rusage.utime + finished.rusage.stime).as_secs_f64(), megabytes: kibibytes * 1024.0 / 1e6 }
}
