//! Aligns the code before a pass with the code after it, function by function.
//!
//! Lines are matched by where they came from in the input rather than by their text, so an instruction still faces
//! itself when the pass has rewritten its operands.

use std::collections::{HashMap, HashSet};

use coroscope::report::Section;
use imara_diff::{Algorithm, Diff, InternedInput};

use crate::sheet::{Code, Fold, Heading, Row, RowKind, Sheet};
use crate::subject::{Families, display_name};
use crate::words::fingerprint;

/// Lines kept in sight on each side of a fold.
const CONTEXT: u32 = 3;
const SHORTEST_FOLD: u32 = 5;
/// Facing every continuation with its original is quadratic, so beyond this many rows they stand alone.
const MOST_FACING_ROWS: usize = 200_000;

pub fn diff(before: Code, after: Code, families: &Families) -> Sheet {
    let mut builder = Builder::new(&before, &after, families);
    let originals: HashMap<&str, &Section> = before.sections.iter().map(|section| (&*section.name, section)).collect();
    for section in &after.sections {
        let parent = || {
            if builder.rows.len() < MOST_FACING_ROWS { originals.get(families.parent(&section.name)?) } else { None }
        };
        builder.add_function(originals.get(&*section.name).or_else(parent).copied(), Some(section));
    }
    let kept: HashSet<&str> = after.sections.iter().map(|section| &*section.name).collect();
    for section in before.sections.iter().filter(|section| !kept.contains(&*section.name)) {
        builder.add_function(Some(section), None);
    }
    builder.add_loose_lines();
    let Builder { rows, headings, mut folds, .. } = builder;
    // A pane with nothing but folds would look empty.
    if rows.iter().all(|row| matches!(row.kind, RowKind::Same | RowKind::Heading)) {
        folds.clear();
    }
    Sheet::new(before, after, &rows, headings, folds)
}

/// The lines of one listing that `keeps` accepts, with a heading on each function.
pub fn plain(code: Code, families: &Families, keeps: impl Fn(&str) -> bool) -> Sheet {
    let before = Code::default();
    let mut builder = Builder::new(&before, &code, families);
    let mut sections = code.sections.iter().peekable();
    for line in 0..code.line_count() {
        if let Some(section) = sections.next_if(|section| section.first_line <= line) {
            builder.add_heading(None, Some(section));
        }
        if keeps(code.line(line)) {
            builder.rows.push(Row { kind: RowKind::Same, before: None, after: Some(line) });
        }
    }
    let Builder { rows, headings, folds, .. } = builder;
    Sheet::new(before, code, &rows, headings, folds)
}

struct Builder<'a> {
    before: &'a Code,
    after: &'a Code,
    families: &'a Families,
    /// The coroutines that this pass cuts into pieces.
    split: HashSet<&'a str>,
    rows: Vec<Row>,
    headings: Vec<Heading>,
    folds: Vec<Fold>,
}

impl<'a> Builder<'a> {
    fn new(before: &'a Code, after: &'a Code, families: &'a Families) -> Self {
        let old: HashSet<&str> = before.sections.iter().map(|section| &*section.name).collect();
        let new = after.sections.iter().filter(|section| !old.contains(&*section.name));
        let split = new.filter_map(|section| families.parent(&section.name)).collect();
        Self { before, after, families, split, rows: Vec::new(), headings: Vec::new(), folds: Vec::new() }
    }

    fn add_heading(&mut self, before: Option<&Section>, after: Option<&Section>) {
        let symbol = after.or(before).map(|section| section.name.clone()).unwrap_or_default();
        let titles = [before, after].map(|side| side.map(|it| display_name(&it.name)).unwrap_or_default());
        self.push_heading(Heading { row: self.rows.len() as u32, role: self.families.role(&symbol), symbol, titles });
    }

    fn push_heading(&mut self, heading: Heading) {
        self.rows.push(Row { kind: RowKind::Heading, before: Some(self.headings.len() as u32), after: None });
        self.headings.push(heading);
    }

    fn add_function(&mut self, before: Option<&Section>, after: Option<&Section>) {
        self.add_heading(before, after);
        let start = self.rows.len() as u32;
        let [old, new] =
            [before, after].map(|side| side.map_or(0..0, |it| it.first_line..it.end_line).collect::<Vec<_>>());
        self.align(&old, &new);
        self.fold(start, before.is_some_and(|original| self.split.contains(&*original.name)));
    }

    fn add_loose_lines(&mut self) {
        let old = self.before.loose_lines();
        let new = self.after.loose_lines();
        if old.is_empty() && new.is_empty() {
            return;
        }
        let titles = ["Outside functions".to_owned(), "Outside functions".to_owned()];
        self.push_heading(Heading { row: self.rows.len() as u32, symbol: String::new(), titles, role: String::new() });
        let start = self.rows.len() as u32;
        self.align(&old, &new);
        self.fold(start, false);
    }

    fn align(&mut self, old: &[u32], new: &[u32]) {
        let mut input = InternedInput::default();
        let across_languages = self.before.syntax != self.after.syntax;
        let key =
            |code, line| if across_languages { (Code::origin(code, line).first, "") } else { identity(code, line) };
        input.update_before(old.iter().map(|&line| key(self.before, line)));
        input.update_after(new.iter().map(|&line| key(self.after, line)));
        let diff = Diff::compute(Algorithm::Histogram, &input);

        let mut old = (0..).zip(old).peekable();
        let mut new = (0..).zip(new).peekable();
        while old.peek().is_some() || new.peek().is_some() {
            let row = if let Some((_, &line)) = old.next_if(|&(index, _)| diff.is_removed(index)) {
                Row { kind: RowKind::Removed, before: Some(line), after: None }
            } else if let Some((_, &line)) = new.next_if(|&(index, _)| diff.is_added(index)) {
                Row { kind: RowKind::Added, before: None, after: Some(line) }
            } else {
                self.pair(old.next().map(|(_, &line)| line), new.next().map(|(_, &line)| line))
            };
            // Between two languages every line differs, so marking them would say nothing.
            self.rows.push(if across_languages { Row { kind: RowKind::Same, ..row } } else { row });
        }
    }

    fn pair(&self, before: Option<u32>, after: Option<u32>) -> Row {
        let old = before.map_or("", |line| self.before.line(line));
        let new = after.map_or("", |line| self.after.line(line));
        let is_same = fingerprint(old) == fingerprint(new);
        Row { kind: if is_same { RowKind::Same } else { RowKind::Changed }, before, after }
    }

    /// Folds the long runs of dull rows from `start` on.
    fn fold(&mut self, start: u32, is_piece: bool) {
        let mut first = start;
        let end = self.rows.len() as u32;
        for run in self.rows[start as usize..].chunk_by(|one, next| one.kind == next.kind) {
            let after_last = first + run.len() as u32;
            let is_left_out = is_piece && run[0].kind == RowKind::Removed;
            let context = |is_at_edge| if is_at_edge || is_left_out { 0 } else { CONTEXT };
            let rows = first + context(first == start)..after_last.saturating_sub(context(after_last == end));
            if (is_left_out || run[0].kind == RowKind::Same) && rows.len() as u32 >= SHORTEST_FOLD {
                self.folds.push(Fold { rows, is_left_out });
            }
            first = after_last;
        }
    }
}

/// What stays the same when a pass rewrites a line: its origin and its name or opcode, or else its whole text.
fn identity(code: &Code, line: u32) -> (u32, &str) {
    let text = code.line(line);
    match code.origin(line).first_line() {
        Some(origin) => {
            let numbered =
                text.trim_start().strip_prefix('%').filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
            let operation = numbered.and_then(|rest| rest.split_once(" = ")).map_or(text, |(_, operation)| operation);
            (origin, operation.split_whitespace().next().unwrap_or(""))
        }
        None => (0, text),
    }
}
