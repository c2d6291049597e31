//! The instances of one template or generic function.

use core::cmp::Reverse;

use super::Frame;
use crate::names::{without_parameters, without_template_arguments};
use crate::prelude::*;

/// The frames that come from one definition in the source, largest first. There is at least one.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Instances<'a> {
    /// All of them.
    pub frames: Vec<&'a Frame>,
}

impl<'a> Instances<'a> {
    /// The group with the largest frame comes first.
    pub fn group(frames: &[&'a Frame]) -> Vec<Self> {
        let mut groups: IndexMap<_, Self> = IndexMap::default();
        let mut frames = frames.to_vec();
        frames.order_by_key(|frame| Reverse(frame.total_size()));
        for frame in frames {
            // A macro can define several coroutines on one line.
            let stem = without_template_arguments(&frame.display_name);
            let is_generic = frame.source.is_some() && stem != frame.display_name;
            let name = if is_generic { without_parameters(&stem).to_owned() } else { frame.name.clone() };
            let place = frame.source.as_ref().map(|place| (&place.file, place.line));
            groups.entry((name, place)).or_insert(Self { frames: Vec::new() }).frames.push(frame);
        }
        groups.into_values().collect()
    }

    /// Each frame by itself, largest first.
    pub fn apart(frames: &[&'a Frame]) -> Vec<Self> {
        let mut groups: Vec<Self> = frames.iter().map(|&frame| Self { frames: vec![frame] }).collect();
        groups.order_by_key(|group| Reverse(group.largest().total_size()));
        groups
    }

    /// The first.
    pub fn largest(&self) -> &'a Frame {
        self.frames[0]
    }

    /// The last.
    pub fn smallest(&self) -> &'a Frame {
        self.frames[self.frames.len() - 1]
    }
}
