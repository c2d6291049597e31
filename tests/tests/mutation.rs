//! No damage to an input makes the compiler panic, and whatever it accepts comes out valid.

use std::fs;

use coroscope::permalink::Permalink;
use coroscope::{Layout, Options, Scope};
use coroscope_tests::tools::{fixture, fixtures, llvm_verify};
use fastrand::Rng;

const MUTANTS_PER_FILE: u64 = 120;

/// LLVM is slow to start, so it sees every this many of the mutants that we accept.
const VERIFY_EVERY: usize = 4;

fn mutate(rng: &mut Rng, source: &str) -> String {
    let mut lines: Vec<String> =
        source.lines().filter(|line| !line.starts_with(';') && !line.is_empty()).map(str::to_owned).collect();
    let (at, other) = (rng.usize(..lines.len()), rng.usize(..lines.len()));
    match rng.u8(..6) {
        0 => lines.truncate(at),
        1 => drop(lines.remove(at)),
        2 => lines.swap(at, other),
        3 => lines.insert(at, lines[other].clone()),
        _ => {
            let pieces = |line: &str| line.split_inclusive([' ', '(']).map(str::to_owned).collect::<Vec<_>>();
            let mut words = pieces(&lines[at]);
            let replaced = rng.usize(..words.len());
            words[replaced] = rng.choice(pieces(&lines[other])).unwrap();
            lines[at] = words.concat();
        }
    }
    lines.join("\n")
}

/// Asks for everything, and gives the final IR if the input is accepted.
fn exercise(source: &str, layout: Layout) -> Option<String> {
    let mut options = Options::default();
    options.layout = layout;
    let compilation = coroscope::compile(source, &options);
    if let Some(error) = compilation.error() {
        assert!(error.render("input", source).contains("input:"), "{error:?}");
        return None;
    }
    compilation.frames();
    drop(compilation.assembly(Scope::Module));
    Some(compilation.listing(compilation.stage_count() - 1, Scope::Module).text)
}

fn accepted_mutants(source: &str, keep: impl Fn(&str) -> bool) -> Vec<String> {
    let accepted = (0..MUTANTS_PER_FILE).filter_map(|seed| {
        let (mutant, layout) =
            (mutate(&mut Rng::with_seed(seed), source), [Layout::Llvm, Layout::Tight][seed as usize % 2]);
        let outcome = std::panic::catch_unwind(|| exercise(&mutant, layout));
        outcome.unwrap_or_else(|_| panic!("the compiler panics on:\n{mutant}")).filter(|_| keep(&mutant))
    });
    accepted.collect()
}

#[test]
fn damaged_ir() {
    let prelude = fs::read_to_string(fixture("passes/prelude.txt")).unwrap();
    // The fields of debug info nodes and the nesting of funclets pass through unchecked.
    let is_fully_checked = |mutant: &str| !mutant.contains("!DI") && !mutant.contains("within");
    let sources = fixtures("passes", "ll").into_iter().map(|path| fs::read_to_string(path).unwrap() + &prelude);
    let accepted: Vec<String> = sources.flat_map(|source| accepted_mutants(&source, is_fully_checked)).collect();
    assert!(accepted.len() > 100);
    accepted.iter().step_by(VERIFY_EVERY).for_each(|ir| llvm_verify(ir));
}

#[test]
fn damaged_sil() {
    let sources = fixtures("sil", "sil").into_iter().map(|path| fs::read_to_string(path).unwrap());
    let accepted: Vec<String> = sources.flat_map(|source| accepted_mutants(&source, |_| true)).collect();
    assert!(accepted.len() > 10);
    accepted.iter().step_by(VERIFY_EVERY).for_each(|ir| llvm_verify(ir));
}

#[test]
fn damaged_permalinks() {
    let text = include_str!("../passes/elide.ll");
    let link = Permalink::<()>::new(text.to_owned(), Options::default(), None).encode().unwrap();
    let refused = (0..link.len()).filter(|&at| {
        let damaged = format!("{}{}{}", &link[..at], Rng::with_seed(at as u64).alphanumeric(), &link[at + 1..]);
        Permalink::<()>::decode(&damaged).is_err() & Permalink::<()>::decode(&link[..at]).is_err()
    });
    assert!(refused.count() > link.len() / 2);
}
