//! Puts what the search found into words.

use core::fmt::{self, Display};

use super::edits::{Candidate, Target};
use super::evidence::{Assumption, Assumptions, Holder, Obstacle, Subject};
use super::search::{Measurement, Search, held_frames};
use super::survey::{Prospect, Unread};
use super::{Change, ChangeKind, Edit, Note, Report, Resized, hunks, text};
use crate::explain::hints;
use crate::frame::Frame;
use crate::prelude::*;

/// Why a smaller field stays is not worth a line.
const SMALLEST_NOTED: u64 = 64;
const MOST_NAMED: usize = 3;

pub fn report(search: &Search) -> Report {
    let Search { survey, frames, .. } = search;
    let mut report = Report { originals: survey.files.clone(), ..Report::default() };
    let outcome = search.outcome();
    let is_edited = |number: usize| outcome.is_some_and(|it| it.plans[number].iter().any(Option::is_some));
    let edited: Vec<usize> = (0..survey.prospects.len()).filter(|&number| is_edited(number)).collect();
    let edited_frames: Vec<usize> = edited.iter().flat_map(|&it| &survey.prospects[it].frames).copied().collect();
    if let Some(outcome) = outcome {
        report.saves = outcome.saves as u64;
        report.edits = edited.iter().map(|&number| edit(search, outcome, number, &edited_frames)).collect();
        report.edits.sort_by_key(|edit| core::cmp::Reverse(edit.saves));
        for (number, frame) in frames.iter().enumerate() {
            if outcome.sizes[number] != frame.size && !edited_frames.contains(&number) {
                report.other_frames.push(resized(frame, outcome.sizes[number]));
            }
        }
    }
    for (number, prospect) in survey.prospects.iter().enumerate() {
        report.left_alone.extend(left_alone(search, number));
        if !edited.contains(&number) {
            let frame = &frames[prospect.frames[0]];
            report.hints.extend(hints(frame).into_iter().map(|hint| note(frame, hint.source, hint.message)));
        }
    }
    for (number, unread) in &survey.unread {
        let frame = &frames[*number];
        report.left_alone.push(note(frame, frame.source.clone(), format!("It was not looked at: {unread}.")));
    }
    report
}

fn note(frame: &Frame, source: Option<crate::report::SourcePlace>, message: String) -> Note {
    Note { function: frame.title.clone(), source, message }
}

fn resized(frame: &Frame, after: u64) -> Resized {
    Resized { name: frame.name.clone(), title: frame.title.clone(), before: frame.size, after }
}

fn edit(search: &Search, outcome: &Measurement, number: usize, edited_frames: &[usize]) -> Edit {
    let prospect = &search.survey.prospects[number];
    let plan = &outcome.plans[number];
    let original = &search.survey.files[prospect.file];
    let mut changes = Vec::new();
    let mut assumptions = Assumptions::default();
    for (candidate, made) in prospect.candidates.iter().zip(plan) {
        if let Some(variant) = *made {
            changes.push(change(prospect, candidate, candidate.variants[variant].kind));
            assumptions.extend(candidate.assumptions.iter().cloned());
        }
    }
    changes.sort_by_key(|change| change.source.line);
    let frames: Vec<Resized> =
        prospect.frames.iter().map(|&it| resized(&search.frames[it], outcome.sizes[it])).collect();
    let mut inside: IndexSet<usize> = prospect.frames.iter().copied().collect();
    let mut next = 0;
    while let Some(&holder) = inside.get_index(next) {
        inside.extend(held_frames(&search.frames, holder));
        next += 1;
    }
    inside.retain(|held| edited_frames.contains(held) && !prospect.frames.contains(held));
    let first = &search.frames[prospect.frames[0]];
    Edit {
        function: first.title.clone(),
        file: original.file.clone(),
        source: first.source.clone().unwrap_or_else(|| changes[0].source.clone()),
        saves: frames.iter().map(|it| it.before).sum::<u64>().saturating_sub(frames.iter().map(|it| it.after).sum()),
        frames,
        includes: inside.iter().map(|&held| search.frames[held].title.clone()).collect(),
        changes,
        assumptions: assumptions.iter().map(Assumption::to_string).collect(),
        replacements: prospect.replacements(plan).cloned().collect(),
        diff: hunks(&original.text, &text::apply(&original.text, prospect.replacements(plan))),
    }
}

/// Once each, whatever the number of instances.
fn removed_by<'a>(prospect: &'a Prospect, candidate: &Candidate) -> Vec<&'a Target> {
    let mut removed: Vec<&Target> = prospect.targets.iter().filter(|target| candidate.removes(target)).collect();
    removed.sort_by_key(|target| (target.token, core::cmp::Reverse(target.bytes)));
    removed.dedup_by_key(|target| target.token);
    removed.sort_by_key(|target| core::cmp::Reverse(target.bytes));
    removed
}

fn labelled(target: &Target) -> String {
    let quote = if target.label.contains(' ') { "" } else { "`" };
    format!("{quote}{}{quote} ({} bytes)", target.label, target.bytes)
}

fn listed(targets: &[&Target]) -> String {
    let mut names: Vec<String> = targets.iter().take(MOST_NAMED).map(|target| labelled(target)).collect();
    if targets.len() > MOST_NAMED {
        names.push(format!("{} more", targets.len() - MOST_NAMED));
    }
    let last = names.pop().expect("a candidate removes a field");
    if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) }
}

fn change(prospect: &Prospect, candidate: &Candidate, kind: ChangeKind) -> Change {
    let removed = removed_by(prospect, candidate);
    let what = listed(&removed);
    let message = match kind {
        ChangeKind::Block => format!("A block keeps {what} clear of every suspend."),
        ChangeKind::SharedSlot => {
            format!("A block ends {what} early, so that a later variable can use the same bytes.")
        }
        ChangeKind::Lambda => format!("A lambda that is not inlined puts {what} on the stack."),
        ChangeKind::Hoist => format!("A statement of its own keeps {what} clear of the suspend."),
        ChangeKind::Reference => format!("A reference replaces {what}, a copy that never differs from its original."),
    };
    Change { kind, source: removed[0].source.clone(), message }
}

pub fn withheld(prospect: &Prospect, frames: &[Frame]) -> Vec<Note> {
    let mut notes = Vec::new();
    for candidate in prospect.candidates.iter().filter(|candidate| !candidate.assumptions.is_empty()) {
        let removed = removed_by(prospect, candidate);
        let assumed: Vec<String> = candidate.assumptions.iter().map(Assumption::to_string).collect();
        let message = format!("An edit for {} would assume: {}", listed(&removed), assumed.join(" "));
        notes.push(note(&frames[prospect.frames[0]], Some(removed[0].source.clone()), message));
    }
    notes
}

fn left_alone(search: &Search, number: usize) -> Vec<Note> {
    let prospect = &search.survey.prospects[number];
    let is_made = |candidate: usize| search.outcome().is_some_and(|it| it.plans[number][candidate].is_some());
    let mut notes = Vec::new();
    let mut noted = HashSet::default();
    for (index, target) in prospect.targets.iter().enumerate().filter(|(_, target)| target.bytes >= SMALLEST_NOTED) {
        let candidate = prospect.candidates.iter().position(|candidate| candidate.removes(target));
        let obstacle = prospect.obstacles.iter().find(|(blocked, _)| *blocked == index);
        let reason = match (candidate, obstacle) {
            (Some(candidate), _) if is_made(candidate) => continue,
            (_, Some((_, obstacle))) => obstacle.to_string(),
            (Some(candidate), _) if search.never_compiled(number, candidate) => "its edit does not compile".to_owned(),
            (Some(_), _) => "its edit was tried, and saves nothing".to_owned(),
            (None, None) if prospect.is_masked(target) => "it shares its bytes with a field that stays".to_owned(),
            (None, None) => continue,
        };
        if noted.insert(target.token) {
            let frame = &search.frames[prospect.frames[target.slot.0]];
            notes.push(note(frame, Some(target.source.clone()), format!("{} stays: {reason}.", labelled(target))));
        }
    }
    notes
}

impl Prospect {
    fn is_masked(&self, target: &Target) -> bool {
        let mut staying = self.obstacles.iter().map(|&(blocked, _)| &self.targets[blocked]);
        staying.any(|other| other.slot == target.slot && other.bytes >= target.bytes)
    }
}

fn named(subject: &Subject) -> String {
    subject.as_ref().map_or("the temporary".to_owned(), |name| format!("`{name}`"))
}

impl Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NeededLater => write!(f, "it is needed across a suspend"),
            Self::NamedLater(line) => write!(f, "line {line} names it after a suspend, if only for its size or type"),
            Self::UsedThroughPointer(subject, line) => {
                write!(f, "line {line} may still use {} through a pointer", named(subject))
            }
            Self::Kept(subject, holder) => write!(f, "{holder} keeps a pointer into {}", named(subject)),
            Self::Destructor(subject) => {
                write!(f, "what the destructor of {} does would happen earlier", named(subject))
            }
            Self::ResultLasts => write!(f, "the result that its statement works out would be destroyed later"),
            Self::ControlLeaves(line) => {
                write!(f, "it needs a lambda, but control leaves its statements on line {line}")
            }
            Self::Entangled(name) => write!(f, "`{name}` is declared among its statements, and needed after them"),
            Self::Meaning(line) => write!(f, "line {line} would mean something else in another scope"),
            Self::Order => write!(f, "its statement would run in another order"),
            Self::Snapshot => write!(f, "it is a copy, but its original may change or go away meanwhile"),
            Self::ToldFromOriginal(line) => write!(f, "it is a copy, but line {line} could tell it from a reference"),
            Self::Overload(line) => {
                write!(f, "it is a copy, but line {line} passes it on as something that may change")
            }
            Self::NoForm => write!(f, "no kind of edit fits its statement"),
        }
    }
}

impl Display for Holder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Global(name) => write!(f, "`{name}`"),
            Self::Promise => write!(f, "the promise"),
            Self::Coroutine(name) => write!(f, "the coroutine {name}()"),
            Self::Outside => write!(f, "something outside the coroutine"),
        }
    }
}

impl Display for Assumption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::KeepsNoPointer(subject, Some(function)) => {
                write!(f, "{function}() keeps no pointer into {}.", named(subject))
            }
            Self::KeepsNoPointer(subject, None) => {
                write!(f, "What is called through a pointer keeps no pointer into {}.", named(subject))
            }
            Self::QuietDestructor(subject) => {
                write!(f, "It does not matter when the destructor of {} runs.", named(subject))
            }
            Self::FreeAfterAwait(subject) => {
                write!(f, "Nothing uses {} once the co_await that was given it has finished.", named(subject))
            }
            Self::TaskMayEndFirst => {
                write!(f, "The awaited task may be destroyed before the rest of its statement runs.")
            }
            Self::NeverChanged(name) => write!(f, "The functions that are given `{name}` do not change it."),
            Self::OriginalNeverChanged(name) => {
                write!(f, "The functions that are given the original of `{name}` do not change it.")
            }
            Self::NoMutableMember(name) => write!(f, "`{name}` has no mutable member."),
            Self::NoMacroNames(name) => write!(f, "No later macro from a header names `{name}`."),
            Self::AddressesNotCompared(name) => {
                write!(f, "The functions that are given `{name}` do not compare its address with its original's.")
            }
            Self::SameIfConst(name) => write!(f, "The calls that are given `{name}` do the same if it is const."),
            Self::OtherInstances => write!(f, "The template's instances in other files behave as those in this one."),
        }
    }
}

impl Display for Unread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(cause) => write!(f, "{cause}"),
            Self::LineDirective => write!(f, "its file renumbers its lines with #line"),
            Self::TooLarge => write!(f, "its pointers lead through too much code to follow"),
            Self::Body => write!(f, "macros or conditional compilation hide the shape of its body"),
        }
    }
}
