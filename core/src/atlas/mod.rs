//! A build's frames, laid out for people: a ranking, a tree that opens into fields and members, its treemap, and a card
//! for each frame. It is all plain data, which the page and the HTML report only draw.

pub mod byte_map;
mod card;
mod states;
mod tree;
mod treemap;
pub mod words;

pub use card::{Blame, Call, Card, Entry, Link, Tip};
use serde::{Deserialize, Serialize};
pub use states::State;
pub use tree::{Colour, Step};
pub use treemap::{Size, Tile};

use self::tree::Part;
use crate::frame::Frame;
use crate::names::{components, without_parameters, without_template_arguments};
use crate::prelude::*;

/// Some frames, each of which is known by its position among them.
pub struct Atlas<'a> {
    frames: Vec<&'a Frame>,
    by_name: HashMap<&'a str, usize>,
    /// For each frame, its namespaces and then its own name. A template's instances have the same.
    scopes: Vec<Vec<String>>,
    /// Largest first.
    ranking: Vec<usize>,
}

/// Where someone is looking. Permalinks hold it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Spot {
    /// From the whole build inwards.
    pub path: Vec<Step>,
    /// A suspend of the last frame on the path.
    pub state: Option<u32>,
}

/// What is to be seen from a [`Spot`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outlook {
    /// As much of the spot's path as exists.
    pub path: Vec<Step>,
    /// The name of each step that the treemap has zoomed through. Any further step is a tile that is selected.
    pub trail: Vec<String>,
    /// Each lies on top of those before it.
    pub tiles: Vec<Tile>,
    /// Of the last frame on the path, or else of the largest in sight.
    pub card: Option<Card>,
    /// The path to that frame.
    pub card_path: Vec<Step>,
}

/// A line of the ranking.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listed {
    /// Its position in the atlas.
    pub frame: usize,
    /// A name that fits a line.
    pub title: String,
    /// `file:line`, or nothing.
    pub place: String,
    /// In bytes.
    pub size: u64,
    /// Whether the real build's size may differ.
    pub is_estimate: bool,
}

impl<'a> Atlas<'a> {
    /// Takes time in proportion to the length of the frames' names.
    pub fn new(frames: Vec<&'a Frame>) -> Self {
        let mut by_name = HashMap::default();
        let mut scopes = Vec::new();
        for (index, frame) in frames.iter().enumerate() {
            by_name.entry(frame.name.as_str()).or_insert(index);
            scopes.push(scopes_of(&frame.display_name));
        }
        let mut ranking: Vec<usize> = (0..frames.len()).collect();
        ranking.order_by_key(|&index| core::cmp::Reverse(frames[index].total_size()));
        Self { frames, by_name, scopes, ranking }
    }

    /// The frames that have every word of `query` in their name or their file's, in either case. Largest first.
    pub fn search(&self, query: &str) -> Vec<usize> {
        let query = query.to_ascii_lowercase();
        let mut found = self.ranking.clone();
        for word in query.split_whitespace() {
            let has_word = |text: &str| text.to_ascii_lowercase().contains(word);
            found.retain(|&index| {
                let Frame { name, display_name, title, source, .. } = self.frames[index];
                let file = source.as_ref().map_or("", |place| &place.file);
                has_word(display_name) || has_word(title) || has_word(file) || has_word(name)
            });
        }
        found
    }

    /// One frame's line in a ranking.
    pub fn listed(&self, index: usize) -> Listed {
        let frame = self.frames[index];
        Listed {
            frame: index,
            title: frame.title.clone(),
            place: words::short_place(frame.source.as_ref()),
            size: frame.total_size(),
            is_estimate: frame.is_estimate,
        }
    }

    /// `frames` make up the top of the tree, largest first. The treemap is laid out for a box of `size`.
    pub fn look(&self, frames: &[usize], spot: &Spot, size: Size) -> Outlook {
        let frame_end = spot.path.iter().rposition(|step| matches!(step, Step::Frame(_))).map_or(0, |at| at + 1);
        let field = spot.path[frame_end..].iter().find_map(Step::field);
        let mut parts = vec![self.root(frames)];
        for (at, step) in spot.path.iter().enumerate() {
            let part = match *step {
                Step::Frame(index) if index < self.frames.len() && at + 1 == frame_end => {
                    Some(self.frame_part(index, states::choose(self.frames[index], spot.state, field)))
                }
                _ => self.follow(&parts[at], step),
            };
            let Some(part) = part else { break };
            parts.push(part);
        }
        let path = spot.path[..parts.len() - 1].to_vec();

        let (card_path, card) = self.card_on(&path, &parts).unzip();
        let mut tiles = Vec::new();
        while let Some(part) = parts.last() {
            tiles = self.treemap(part, &path[..parts.len() - 1], size);
            if !tiles.is_empty() || parts.len() == 1 {
                break;
            }
            parts.pop();
        }
        let trail = parts[1..].iter().map(|part| self.name_of(part)).collect();
        Outlook { path, trail, tiles, card, card_path: card_path.unwrap_or_default() }
    }

    /// `parts` has the root, and then one for each step.
    fn card_on(&self, path: &[Step], parts: &[Part<'a>]) -> Option<(Vec<Step>, Card)> {
        for (at, part) in parts.iter().enumerate().rev() {
            if let tree::Content::Frame { index, state } = part.content {
                return Some((path[..at].to_vec(), self.card(index, state)));
            }
        }
        let largest = self.largest_frame_in(parts.last()?)?;
        let card = self.card(largest, states::choose(self.frames[largest], None, None));
        Some(([path, &[Step::Frame(largest)]].concat(), card))
    }
}

fn scopes_of(display_name: &str) -> Vec<String> {
    let mut scopes = Vec::new();
    for component in components(display_name) {
        // `<T as Trait>` and `(anonymous namespace)` would leave nothing.
        let plain = without_template_arguments(without_parameters(component));
        scopes.push(if plain.is_empty() { component.to_owned() } else { plain });
    }
    scopes
}
