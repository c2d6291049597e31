//! Lays the tree out as nested boxes whose area is size, by Bruls, Huizing and van Wijk's squarified method.

use serde::{Deserialize, Serialize};

use super::Atlas;
use super::tree::{Colour, Content, Part, Step, total};
use crate::prelude::*;

/// In pixels, as are the next four. Must agree with `.tile` in static/styles/atlas.css.
const HEADING: f64 = 19.0;
const MARGIN: f64 = 3.0;
const NARROWEST_OPENED: f64 = 70.0;
const LOWEST_OPENED: f64 = 56.0;
/// It bounds the number of tiles, however many frames there are.
const SMALLEST_AREA: f64 = 900.0;

/// Parts that are too small to draw are gathered into tiles of about this share of their parent.
const GATHERED_SHARE: f64 = 1.0 / 12.0;

/// Of a treemap, in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs)]
pub struct Size {
    pub width: u16,
    pub height: u16,
}

/// A box of a treemap.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tile {
    /// From the whole build to it; `None` for bytes that are nothing in particular.
    pub path: Option<Vec<Step>>,
    /// What it is.
    pub name: String,
    /// "64 bytes", "3 frames".
    pub measure: String,
    /// What kind of thing it is.
    pub colour: Colour,
    /// Whether other tiles lie inside it.
    pub is_open: bool,
    /// CSS that places it in the treemap, in proportion.
    pub position: String,
}

#[derive(Clone, Copy, Debug)]
struct Rectangle {
    left: f64,
    top: f64,
    width: f64,
    height: f64,
}

impl Rectangle {
    fn interior(self) -> Option<Self> {
        (self.width >= NARROWEST_OPENED && self.height >= LOWEST_OPENED).then_some(Self {
            left: self.left + MARGIN,
            top: self.top + HEADING,
            width: self.width - 2.0 * MARGIN,
            height: self.height - HEADING - MARGIN,
        })
    }

    fn position_in(self, whole: Self) -> String {
        let across = 100.0 / whole.width;
        let down = 100.0 / whole.height;
        let Self { left, top, width, height } = self;
        format!(
            "left:{:.2}%;top:{:.2}%;width:{:.2}%;height:{:.2}%",
            left * across,
            top * down,
            width * across,
            height * down
        )
    }
}

/// A part that has its place, but no tile yet.
struct Placed<'a> {
    part: Part<'a>,
    /// Its parent's.
    path: Vec<Step>,
    rectangle: Rectangle,
}

impl<'a> Atlas<'a> {
    /// What is inside `top`, to which `path` leads. Each tile is followed by those inside it.
    pub(super) fn treemap(&self, top: &Part<'a>, path: &[Step], size: Size) -> Vec<Tile> {
        let width = f64::from(size.width.max(1));
        let height = f64::from(size.height.max(1));
        let whole = Rectangle { left: 0.0, top: 0.0, width, height };
        let mut pending = self.place_children(top, path, whole);
        let mut tiles = Vec::new();
        while let Some(Placed { part, mut path, rectangle }) = pending.pop() {
            path.extend(part.step.clone());
            let interior = if matches!(part.content, Content::Ranks(_)) { None } else { rectangle.interior() };
            let inside = interior.map(|interior| self.place_children(&part, &path, interior)).unwrap_or_default();
            tiles.push(Tile {
                path: part.step.is_some().then_some(path),
                name: self.name_of(&part),
                measure: part.measure(),
                colour: part.colour,
                is_open: !inside.is_empty(),
                position: rectangle.position_in(whole),
            });
            pending.extend(inside);
        }
        tiles
    }

    /// The largest comes last.
    fn place_children(&self, parent: &Part<'a>, path: &[Step], room: Rectangle) -> Vec<Placed<'a>> {
        let parts = gather_small(self.children(parent), room.width * room.height);
        let sizes: Vec<f64> = parts.iter().map(|part| part.size as f64).collect();
        let mut placed = Vec::new();
        for (part, rectangle) in parts.into_iter().zip(squarify(&sizes, room)).rev() {
            placed.push(Placed { part, path: path.to_vec(), rectangle });
        }
        placed
    }
}

/// `parts` come largest first. Opening a gathering always shows fewer parts than its parent has.
fn gather_small(parts: Vec<Part<'_>>, area: f64) -> Vec<Part<'_>> {
    let whole = total(&parts) as f64;
    let large = parts.partition_point(|part| part.size as f64 / whole * area >= SMALLEST_AREA);
    let mut gathered = parts[..large].to_vec();
    let mut first = large;
    let mut sum = 0.0;
    for end in large + 1..=parts.len() {
        sum += parts[end - 1].size as f64;
        if sum >= whole * GATHERED_SHARE || end == parts.len() {
            gathered.extend(if end - first == 1 {
                Some(parts[first].clone())
            } else {
                Part::ranks(&parts, first, end)
            });
            first = end;
            sum = 0.0;
        }
    }
    gathered
}

/// Fills `room` with strips along its shorter side. A strip takes boxes for as long as that makes them squarer.
fn squarify(sizes: &[f64], mut room: Rectangle) -> Vec<Rectangle> {
    let scale = room.width * room.height / sizes.iter().sum::<f64>();
    let areas: Vec<f64> = sizes.iter().map(|size| size * scale).collect();
    let mut rectangles = Vec::new();
    while rectangles.len() < areas.len() {
        let rest = &areas[rectangles.len()..];
        let is_column = room.width >= room.height;
        let side = room.width.min(room.height).max(f64::EPSILON);
        let mut count = 1;
        while count < rest.len() && worst_aspect(&rest[..=count], side) <= worst_aspect(&rest[..count], side) {
            count += 1;
        }
        let thickness = rest[..count].iter().sum::<f64>() / side;
        let mut along = 0.0;
        for area in &rest[..count] {
            let length = area / thickness;
            rectangles.push(if is_column {
                Rectangle { top: room.top + along, width: thickness, height: length, ..room }
            } else {
                Rectangle { left: room.left + along, width: length, height: thickness, ..room }
            });
            along += length;
        }
        if is_column {
            room.left += thickness;
            room.width -= thickness;
        } else {
            room.top += thickness;
            room.height -= thickness;
        }
    }
    rectangles
}

fn worst_aspect(areas: &[f64], side: f64) -> f64 {
    let thickness = areas.iter().sum::<f64>() / side;
    let mut worst = 1.0f64;
    for area in areas {
        let aspect = area / thickness / thickness;
        worst = worst.max(aspect).max(1.0 / aspect);
    }
    worst
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn boxes_fill_the_room_in_proportion_and_do_not_overlap() {
        let sizes = [600.0, 600.0, 400.0, 300.0, 200.0, 200.0, 99.0, 1.0];
        let boxes = squarify(&sizes, Rectangle { left: 10.0, top: 20.0, width: 60.0, height: 40.0 });
        const SLACK: f64 = 1e-6;
        for (index, one) in boxes.iter().enumerate() {
            assert!((one.width * one.height - sizes[index]).abs() < SLACK, "{one:?}");
            assert!(one.left + one.width < 70.0 + SLACK && one.top + one.height < 60.0 + SLACK, "{one:?}");
            for other in &boxes[..index] {
                let is_beside = other.left + other.width < one.left + SLACK;
                assert!(is_beside || other.top + other.height < one.top + SLACK, "{one:?} meets {other:?}");
            }
        }
        assert_eq!((boxes[0].width, boxes[0].height), (30.0, 20.0));
    }
}
