//! From a build to the candidates of each coroutine that the user wrote.

use core::cell::RefCell;
use core::ops::Range;

use super::Original;
use super::edits::{Candidate, Coroutine, Target, targets};
use super::evidence::{Assumption, Obstacle};
use super::instance::{Instance, coro_id};
use super::pointers::Library;
use super::syntax::{Kind, Tokens, Tree};
use super::text::Editor;
use crate::clang::Trials;
use crate::debug::{main_file_line, source_place};
use crate::frame::Frame;
use crate::ir::{GlobalId, Md, Module};
use crate::prelude::*;
use crate::report::SourcePlace;

/// Gives the text of the file at a path, or why there is none.
pub type Read<'a> = dyn FnMut(&str) -> Result<String, String> + 'a;

/// One coroutine of the source.
pub struct Prospect {
    /// The number of its [`Original`].
    pub file: usize,
    pub body: Range<usize>,
    /// The numbers of its frames.
    pub frames: Vec<usize>,
    pub targets: Vec<Target>,
    pub candidates: Vec<Candidate>,
    /// By the target's number.
    pub obstacles: Vec<(usize, Obstacle)>,
}

/// Why a coroutine was not looked at.
pub enum Unread {
    File(String),
    LineDirective,
    Body,
    TooLarge,
}

#[derive(Default)]
pub struct Survey {
    pub files: Vec<Original>,
    pub prospects: Vec<Prospect>,
    /// By the frame's number.
    pub unread: Vec<(usize, Unread)>,
}

/// The functions that were compiled from one body, with the numbers of their frames.
type Bodies = IndexMap<SourcePlace, Vec<(usize, GlobalId)>>;

pub fn survey(module: &Module, frames: &[Frame], trials: &Trials, main_file: &str, read: &mut Read<'_>) -> Survey {
    let mut survey = Survey::default();
    let library = Library::new(module);
    for (file, mut bodies) in bodies_by_file(module, frames, main_file) {
        let is_large = |&(number, _): &(usize, GlobalId)| frames[number].fields.iter().any(Target::is_worth_a_look);
        bodies.retain(|_, functions| functions.iter().any(is_large));
        if bodies.is_empty() || file != main_file && trials.is_system_header(&file) {
            continue;
        }
        let text = match read(&file) {
            Ok(text) => text,
            Err(cause) => {
                survey.unread.extend(bodies.values().map(|functions| (functions[0].0, Unread::File(cause.clone()))));
                continue;
            }
        };
        let tokens = Tokens::new(&text);
        let reader = RefCell::new(&mut *read);
        let file_of = |node| match main_file_line(module, node) {
            Some(_) => reader.borrow_mut()(main_file).ok(),
            None => reader.borrow_mut()(&source_place(module, node)?.file).ok(),
        };
        for (place, functions) in &bodies {
            match prospect(&library, &tokens, place, functions, frames, survey.files.len(), &file_of) {
                Ok(mut found) => {
                    if file != main_file && functions.iter().any(|&(_, function)| is_template(module, function)) {
                        for candidate in &mut found.candidates {
                            candidate.assumptions.insert(Assumption::OtherInstances);
                        }
                    }
                    survey.add(found);
                }
                Err(unread) => survey.unread.push((functions[0].0, unread)),
            }
        }
        survey.files.push(Original { file, text });
    }
    survey
}

impl Survey {
    /// A lambda that is a coroutine may stand in statements that another's edit moves.
    fn add(&mut self, mut new: Prospect) {
        for other in self.prospects.iter().filter(|other| other.file == new.file) {
            new.candidates.retain(|candidate| !other.candidates.iter().any(|it| it.overlaps(candidate)));
        }
        self.prospects.push(new);
    }
}

fn bodies_by_file(module: &Module, frames: &[Frame], main_file: &str) -> IndexMap<String, Bodies> {
    let numbers: HashMap<&str, usize> =
        frames.iter().enumerate().map(|(number, it)| (it.name.as_str(), number)).collect();
    let mut files: IndexMap<String, Bodies> = IndexMap::default();
    for (function, body) in module.globals.definitions() {
        let Some(&number) = numbers.get(module.symbol(function)) else { continue };
        let Some(location) = coro_id(module, body).and_then(|id| id.location) else { continue };
        let Some(place) = source_place(module, location) else { continue };
        let file = if main_file_line(module, location).is_some() { main_file.to_owned() } else { place.file.clone() };
        files.entry(file).or_default().entry(place).or_default().push((number, function));
    }
    files
}

fn is_template(module: &Module, function: GlobalId) -> bool {
    crate::names::without_parameters(&crate::debug::display_name(module, function)).contains('<')
}

fn prospect<'a>(
    library: &'a Library<'a>,
    tokens: &Tokens<'_>,
    place: &SourcePlace,
    functions: &[(usize, GlobalId)],
    frames: &[Frame],
    file: usize,
    file_of: &dyn Fn(Md) -> Option<String>,
) -> Result<Prospect, Unread> {
    let renumbers = |token| {
        let directive = tokens.text(token).trim_start_matches(['#', ' ', '\t']);
        tokens.is(token, Kind::Directive) && (directive.starts_with("line") || directive.starts_with(char::is_numeric))
    };
    if tokens.all().any(renumbers) {
        return Err(Unread::LineDirective);
    }
    let start = place.column.and_then(|column| tokens.at(place.line, column));
    let tree = start.and_then(|start| Tree::parse(tokens, start)).ok_or(Unread::Body)?;
    let keeps_lines = ["__LINE__", "__builtin_LINE", "source_location"].iter().any(|it| tokens.source.contains(it));
    let mut coroutine = Coroutine {
        tokens,
        tree: &tree,
        editor: Editor { tokens, tree: &tree, keeps_lines },
        instances: Vec::new(),
        targets: Vec::new(),
        names_given: RefCell::default(),
        file_of,
    };
    for (index, &(number, function)) in functions.iter().enumerate() {
        let instance = Instance::new(library, function, tokens, &tree).ok_or(Unread::TooLarge)?;
        coroutine.targets.extend(targets(index, &instance, &frames[number], tokens, &tree));
        coroutine.instances.push(instance);
    }
    let proposals = coroutine.propose();
    Ok(Prospect {
        file,
        body: tokens.bytes(&tree[0].tokens),
        frames: functions.iter().map(|&(number, _)| number).collect(),
        targets: coroutine.targets,
        candidates: proposals.candidates,
        obstacles: proposals.obstacles,
    })
}
