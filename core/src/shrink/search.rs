//! Finds out which candidates to keep, in few compiles.
//!
//! One compile tries a plan for every coroutine. Each starts with the plainest variants, goes on to the strongest if
//! that saves less than it should, and last leaves out what seems to have saved nothing.

use alloc::collections::BTreeMap;

use super::survey::{Prospect, Survey};
use super::{Replacement, SMALLEST_SAVING, text};
use crate::clang::File;
use crate::frame::{Allocation, Frame};
use crate::prelude::*;

/// One more may follow, to measure what was chosen. With the build, that makes five.
const MOST_TRIALS: u32 = 3;
/// Trials that do not compile come on top, up to this many. They end early, in the front end.
const MOST_FAILURES: u32 = 4;
/// Alignment makes a saving differ from the fields' sizes by about this much.
const SLACK: i64 = 15;

/// The variant of each candidate, if it is made.
pub type Plan = Vec<Option<usize>>;

/// What clang gave for a plan of each coroutine.
pub struct Measurement {
    pub plans: Vec<Plan>,
    /// By the frame's number.
    pub sizes: Vec<u64>,
    pub saves: i64,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Plainest,
    Strongest,
    Pruned,
    Settled,
}

struct Progress {
    stage: Stage,
    best: Plan,
    best_saving: i64,
    /// The candidates and variants that did not compile.
    broken: HashSet<(usize, usize)>,
}

pub struct Search {
    pub survey: Survey,
    pub frames: Vec<Frame>,
    before: BTreeMap<String, u64>,
    progress: Vec<Progress>,
    running: Vec<Plan>,
    measurements: Vec<Measurement>,
    failures: u32,
}

impl Prospect {
    fn expected_saving(&self, plan: &Plan) -> i64 {
        let mut slots: HashMap<(usize, u64), (u64, u64)> = HashMap::default();
        for target in &self.targets {
            let (before, after) = slots.entry(target.slot).or_default();
            *before = target.bytes.max(*before);
            if !self.candidates.iter().zip(plan).any(|(candidate, made)| made.is_some() && candidate.removes(target)) {
                *after = target.bytes.max(*after);
            }
        }
        slots.values().map(|(before, after)| (before - after) as i64).sum()
    }

    pub fn replacements<'a>(&'a self, plan: &'a Plan) -> impl Iterator<Item = &'a Replacement> {
        let made = self.candidates.iter().zip(plan).filter_map(|(candidate, &made)| Some(&candidate.variants[made?]));
        made.flat_map(|variant| &variant.replacements)
    }
}

impl Progress {
    fn plan(&self, prospect: &Prospect) -> Plan {
        let mut plan = self.best.clone();
        for (number, candidate) in prospect.candidates.iter().enumerate() {
            let mut working = (0..candidate.variants.len()).filter(|&it| !self.broken.contains(&(number, it)));
            match self.stage {
                Stage::Plainest => plan[number] = working.next(),
                Stage::Strongest => plan[number] = working.next_back(),
                Stage::Pruned => {
                    let made = plan[number].take();
                    if prospect.expected_saving(&plan) + SLACK < self.best_saving {
                        plan[number] = made;
                    }
                }
                Stage::Settled => {}
            }
        }
        plan
    }

    fn learn(&mut self, prospect: &Prospect, tried: &Plan, saving: i64) {
        let is_better = match self.stage {
            Stage::Plainest => saving >= SMALLEST_SAVING as i64,
            Stage::Strongest => saving >= self.best_saving + SMALLEST_SAVING as i64,
            Stage::Pruned => saving >= self.best_saving,
            Stage::Settled => return,
        };
        if is_better {
            self.best.clone_from(tried);
            self.best_saving = saving;
        }
        let falls_short = self.best_saving + SLACK < prospect.expected_saving(tried);
        self.stage = match self.stage {
            Stage::Plainest if falls_short => Stage::Strongest,
            Stage::Plainest | Stage::Strongest => Stage::Pruned,
            _ => Stage::Settled,
        };
        if self.stage == Stage::Strongest && self.plan(prospect) == *tried {
            self.stage = Stage::Pruned;
        }
        if self.stage == Stage::Pruned && self.plan(prospect) == self.best {
            self.stage = Stage::Settled;
        }
    }
}

impl Search {
    /// `before` has the size of every frame that clang split, by symbol.
    pub fn new(survey: Survey, frames: Vec<Frame>, before: BTreeMap<String, u64>) -> Self {
        let start = |prospect: &Prospect| Progress {
            stage: Stage::Plainest,
            best: vec![None; prospect.candidates.len()],
            best_saving: 0,
            broken: HashSet::default(),
        };
        let progress = survey.prospects.iter().map(start).collect();
        Self { survey, frames, before, progress, running: Vec::new(), measurements: Vec::new(), failures: 0 }
    }

    /// The files to compile next, or `None` if the search is over.
    pub fn next_trial(&mut self) -> Option<Vec<File>> {
        let trials = self.measurements.len() as u32;
        if trials >= MOST_TRIALS || self.failures >= MOST_FAILURES {
            self.settle();
        }
        self.running =
            self.progress.iter().zip(&self.survey.prospects).map(|(it, prospect)| it.plan(prospect)).collect();
        let is_empty = self.running.iter().flatten().all(Option::is_none);
        let is_known = self.measurements.iter().any(|known| known.plans == self.running);
        if is_empty || is_known || trials > MOST_TRIALS || self.failures > MOST_FAILURES {
            return None;
        }
        let mut files = Vec::new();
        for (number, original) in self.survey.files.iter().enumerate() {
            let text = text::apply(&original.text, self.running_replacements(number).map(|(_, _, it)| it));
            files.push(File { name: original.file.clone(), text });
        }
        Some(files)
    }

    fn settle(&mut self) {
        for progress in &mut self.progress {
            progress.stage = Stage::Settled;
        }
    }

    /// Each with the numbers of its coroutine and its candidate.
    fn running_replacements(&self, file: usize) -> impl Iterator<Item = (usize, usize, &Replacement)> {
        let mut all = Vec::new();
        for (owner, prospect) in self.survey.prospects.iter().enumerate().filter(|(_, it)| it.file == file) {
            for (number, candidate) in prospect.candidates.iter().enumerate() {
                if let Some(made) = self.running[owner][number] {
                    all.extend(candidate.variants[made].replacements.iter().map(|it| (owner, number, it)));
                }
            }
        }
        all.sort_by_key(|(_, _, replacement)| (replacement.start, replacement.end));
        all.into_iter()
    }

    pub fn measured(&mut self, after: &BTreeMap<String, u64>) {
        let renamed = paired(&self.before, after);
        let size_of = |frame: &Frame| renamed.get(frame.name.as_str()).copied().unwrap_or(frame.size);
        let sizes: Vec<u64> = self.frames.iter().map(size_of).collect();
        let saving = |number: usize| self.frames[number].size as i64 - sizes[number] as i64;
        for (index, prospect) in self.survey.prospects.iter().enumerate() {
            let mut own = 0;
            for &number in &prospect.frames {
                own += saving(number) - held_frames(&self.frames, number).map(saving).max().unwrap_or(0);
            }
            self.progress[index].learn(prospect, &self.running[index], own);
        }
        let saves = self.before.values().sum::<u64>() as i64 - after.values().sum::<u64>() as i64;
        self.measurements.push(Measurement { plans: self.running.clone(), sizes, saves });
    }

    /// Blames each of clang's errors on the last change above it in the same coroutine.
    pub fn failed(&mut self, messages: &str) {
        self.failures += 1;
        let mut blamed = Vec::new();
        for file in 0..self.survey.files.len() {
            let name = self.survey.files[file].file.trim_start_matches("./");
            for message in messages.lines().filter(|line| line.contains("error: ")) {
                let place = message.trim_start_matches("./").strip_prefix(name).and_then(|it| it.strip_prefix(':'));
                let line = place.and_then(|place| place.split(':').next()?.parse().ok());
                blamed.extend(line.and_then(|line| self.change_above(file, line)));
            }
        }
        if blamed.is_empty() {
            self.settle();
        }
        for (owner, candidate) in blamed {
            let variant = self.running[owner][candidate].expect("only what was made is blamed");
            self.progress[owner].broken.insert((candidate, variant));
        }
    }

    fn change_above(&self, file: usize, line: usize) -> Option<(usize, usize)> {
        let source = &self.survey.files[file].text;
        let lines_in = |text: &str| text.matches('\n').count() as i64;
        let mut added = 0;
        let mut above = Vec::new();
        for (owner, candidate, replacement) in self.running_replacements(file) {
            if lines_in(&source[..replacement.start]) + added >= line as i64 {
                break;
            }
            above.push((owner, candidate));
            added += lines_in(&replacement.text) - lines_in(&source[replacement.start..replacement.end]);
        }
        above
            .into_iter()
            .rfind(|&(owner, _)| lines_in(&source[..self.survey.prospects[owner].body.end]) + added + 1 >= line as i64)
    }

    /// The plans that were chosen, or else the best that were measured, if they save anything.
    pub fn outcome(&self) -> Option<&Measurement> {
        let is_chosen = |it: &&Measurement| it.plans.iter().zip(&self.progress).all(|(plan, own)| *plan == own.best);
        let has_chosen = self.progress.iter().any(|progress| progress.best_saving > 0);
        let best = self.measurements.iter().find(is_chosen).or(self.measurements.iter().max_by_key(|it| it.saves));
        best.filter(|best| has_chosen && best.saves > 0)
    }

    pub fn never_compiled(&self, prospect: usize, candidate: usize) -> bool {
        let variants = self.survey.prospects[prospect].candidates[candidate].variants.len();
        (0..variants).all(|variant| self.progress[prospect].broken.contains(&(candidate, variant)))
    }
}

/// The numbers of the frames that are inside one.
pub fn held_frames(frames: &[Frame], holder: usize) -> impl Iterator<Item = usize> {
    let elided = frames[holder].awaits.iter().filter(|call| call.allocation == Allocation::Elided);
    elided.filter_map(|call| frames.iter().position(|frame| call.symbol.as_ref() == Some(&frame.name)))
}

/// The new size for each old symbol. A new lambda renumbers those after it, but leaves them in order.
fn paired<'a>(before: &'a BTreeMap<String, u64>, after: &BTreeMap<String, u64>) -> HashMap<&'a str, u64> {
    fn alike(sizes: &BTreeMap<String, u64>) -> HashMap<String, Vec<&String>> {
        let mut classes: HashMap<String, Vec<&String>> = HashMap::default();
        for symbol in sizes.keys() {
            classes.entry(symbol.replace(|c: char| c.is_ascii_digit(), "")).or_default().push(symbol);
        }
        for symbols in classes.values_mut() {
            symbols.sort_by_key(|symbol| symbol.len());
        }
        classes
    }
    let new = alike(after);
    let mut sizes = HashMap::default();
    for (class, old) in alike(before) {
        for (index, symbol) in old.iter().enumerate() {
            let twin = new.get(&class).filter(|new| new.len() == old.len()).map_or(*symbol, |new| new[index]);
            sizes.extend(after.get(twin).map(|&size| (symbol.as_str(), size)));
        }
    }
    sizes
}
