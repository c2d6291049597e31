//! The report of `frames --html`: one file with no script, which asks the network for nothing.
//! It draws [`coroscope::atlas`], as the page does, with the same styles.

mod card;
mod excerpt;
mod markup;

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::Path;

use coroscope::atlas::words::{counted, grouped};
use coroscope::atlas::{Atlas, Size, Spot, Step, Tile};
use coroscope::frame::{Frame, Report};

use self::excerpt::Sources;
use self::markup::{Text, span};
use crate::failure::Outcome;
use crate::measure::Measured;
use crate::output::Output;
use crate::words::some_of;

const STYLES: [&str; 5] = [
    include_str!("../../../../../static/styles/theme.css"),
    include_str!("../../../../../static/styles/controls.css"),
    include_str!("../../../../../static/styles/byte-map.css"),
    include_str!("../../../../../static/styles/atlas.css"),
    include_str!("report.css"),
];

/// The treemaps are laid out for these, and stretch to the window's width.
const BUILD_MAP: Size = Size { width: 960, height: 440 };
const FRAME_MAP: Size = Size { width: 960, height: 200 };

/// `chosen` are frames of `measured`, of which the `top` largest get a section.
pub fn write(path: &Path, measured: &Measured, chosen: &[&Frame], top: Option<usize>) -> Outcome {
    let mut shown = chosen.to_vec();
    shown.sort_by_key(|frame| Reverse(frame.total_size()));
    shown.truncate(top.unwrap_or(usize::MAX));
    let mut gaps = measured.gaps.clone();
    if !measured.unmeasured.is_empty() {
        gaps.push(format!("no frame was measured for {}", some_of(&measured.unmeasured)));
    }
    gaps.extend(measured.errors.iter().filter_map(|error| error.text.lines().next()).map(str::to_owned));
    let html = report(&measured.report, &shown, &gaps);
    Output::to(path).write(&html)
}

/// `shown` come largest first. The report's other frames are named where they lie inside those.
fn report(report: &Report, shown: &[&Frame], gaps: &[String]) -> String {
    let is_shown: HashSet<*const Frame> = shown.iter().map(|&frame| std::ptr::from_ref(frame)).collect();
    let others = report.coroutines.iter().filter(|&frame| !is_shown.contains(&std::ptr::from_ref(frame)));
    let atlas = Atlas::new(shown.iter().copied().chain(others).collect());
    let anchors = Anchors { count: shown.len() };
    let ranking: Vec<usize> = (0..shown.len()).collect();

    let mut sources = Sources::default();
    let mut sections = String::new();
    for &index in &ranking {
        let outlook = atlas.look(&[index], &Spot { path: vec![Step::Frame(index)], state: None }, FRAME_MAP);
        let card = outlook.card.expect("the path ends in a frame");
        // Otherwise it would only repeat the byte map.
        let has_depth = !outlook.trail.is_empty() && outlook.tiles.iter().any(|tile| tile.is_open);
        let map = if has_depth { treemap(&outlook.tiles, FRAME_MAP, anchors) } else { String::new() };
        sections += &card::section(&card, &map, &sources.excerpt(shown[index], &card), anchors);
    }

    let all = counted(report.coroutines.len() as u64, "frame");
    let count =
        if shown.len() < report.coroutines.len() { format!("{} of {all}", grouped(shown.len() as u64)) } else { all };
    format!(
        r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{count} · Coroscope</title>
<style>{styles}</style>
<nav aria-label="Ranking"><h1>Coroscope</h1><p>{count}, largest first, in bytes</p>
<div class="ranking" tabindex="0">{lines}</div></nav>
<main><section aria-label="All frames">{gaps}<p class="key">Area is size. Select a box or a line to go to its frame.</p>
{map}</section>
{sections}</main>
</html>
"#,
        gaps = gaps.iter().map(|gap| note(gap)).collect::<String>(),
        styles = STYLES.concat(),
        lines = lines(&atlas, &ranking),
        map = treemap(&atlas.look(&ranking, &Spot::default(), BUILD_MAP).tiles, BUILD_MAP, anchors),
    )
}

/// The first `count` frames of the atlas have sections.
#[derive(Clone, Copy)]
struct Anchors {
    count: usize,
}

impl Anchors {
    fn link(self, frame: usize, title: &str) -> String {
        if frame < self.count {
            format!(r##"<a class="link" href="#f{frame}">{}</a>"##, Text(title))
        } else {
            span("unlinked", title)
        }
    }

    /// The innermost frame on a path that has a section.
    fn on(self, path: &[Step]) -> Option<usize> {
        path.iter().rev().find_map(|step| match *step {
            Step::Frame(frame) if frame < self.count => Some(frame),
            _ => None,
        })
    }
}

fn note(gap: &str) -> String {
    format!(r#"<p class="gap" role="note">{} {}</p>"#, span("badge warning", "incomplete"), Text(gap))
}

fn lines(atlas: &Atlas<'_>, ranking: &[usize]) -> String {
    let largest = ranking.first().map_or(1, |&index| atlas.listed(index).size.max(1)) as f64;
    let mut html = String::new();
    for &index in ranking {
        let line = atlas.listed(index);
        html += &format!(
            "<a class=\"ranked\" href=\"#f{index}\" style=\"--fill:{:.1}%\">{}{}{}</a>\n",
            100.0 * line.size as f64 / largest,
            span("size", &format!("{}{}", if line.is_estimate { "≈ " } else { "" }, grouped(line.size))),
            span("name", &line.title),
            span("place", &line.place),
        );
    }
    html
}

/// The ranking and the cards say the same in words, and are the way in by keyboard.
fn treemap(tiles: &[Tile], size: Size, anchors: Anchors) -> String {
    let mut html = format!(r#"<div class="treemap" aria-hidden="true" style="height:{}px">"#, size.height);
    for tile in tiles {
        let target = tile.path.as_deref().and_then(|path| anchors.on(path));
        html += &format!(
            "<a class=\"tile {}{}\"{} style=\"{}\" title=\"{}, {}\">{}{}</a>\n",
            tile.colour.class(),
            if tile.is_open { " open" } else { "" },
            target.map(|frame| format!(r##" href="#f{frame}" tabindex="-1""##)).unwrap_or_default(),
            tile.position,
            Text(&tile.name),
            tile.measure,
            span("name", &tile.name),
            span("size", &tile.measure),
        );
    }
    html + "</div>"
}
