//! Gives a graph's nodes and edges their places on a plane.

use std::rc::Rc;

use coroscope::report::{Edge, EdgeKind, Graph, Node, NodeKind, Severity};
use serde::{Deserialize, Serialize};

use crate::positions::Lines;
use crate::protocol::{Outcome, Problem};

/// Layout time grows faster than the graph, and a larger drawing cannot be read anyway.
const MOST_NODES: usize = 400;
const MOST_EDGES: usize = 800;
const LONGEST_TEXT: usize = 34;

/// For a monospaced font of 12 pixels.
const CHARACTER_WIDTH: f64 = 7.3;
pub const LINE_HEIGHT: f64 = 16.0;
pub const PADDING: f64 = 8.0;

/// A point or a size.
type Pair = (f64, f64);

/// The worker supplies dagre, in JavaScript, where it is a much smaller download than in Rust.
pub type LayOut = fn(&Plan) -> Option<Placement>;

/// The sizes of what there is to place.
#[derive(Serialize)]
pub struct Plan {
    direction: Direction,
    boxes: Vec<Pair>,
    edges: Vec<Link>,
}

/// Spelled as dagre spells it.
#[derive(Clone, Copy, Serialize)]
pub(crate) enum Direction {
    #[serde(rename = "TB")]
    Down,
    #[serde(rename = "LR")]
    Right,
}

#[derive(Serialize)]
struct Link {
    ends: (usize, usize),
    label: Pair,
}

/// In the order of the [`Plan`].
#[derive(Deserialize)]
pub struct Placement {
    size: Pair,
    centres: Vec<Pair>,
    routes: Vec<Route>,
}

#[derive(Deserialize)]
struct Route {
    points: Vec<Pair>,
    label: Pair,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Drawing {
    pub size: Pair,
    pub boxes: Vec<NodeBox>,
    pub arrows: Vec<Arrow>,
}

/// What is written in a node, and the input that it stands for.
#[derive(Debug, Serialize, Deserialize)]
pub struct Caption {
    pub title: String,
    pub details: Vec<String>,
    pub origins: Vec<Lines>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct NodeBox {
    pub kind: NodeKind,
    pub caption: Caption,
    pub centre: Pair,
    pub size: Pair,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Arrow {
    pub kind: EdgeKind,
    /// SVG path data.
    pub path: String,
    pub label: String,
    pub label_centre: Pair,
}

pub(crate) fn draw(
    graph: &Graph,
    lay_out: LayOut,
    direction: Direction,
    caption: impl Fn(&Node) -> Caption,
) -> Outcome<Drawing> {
    let nodes = graph.nodes.len();
    let edges = graph.edges.len();
    if nodes > MOST_NODES || edges > MOST_EDGES {
        let limits = format!("graphs are drawn up to {MOST_NODES} nodes and {MOST_EDGES} edges");
        return Err(Problem::plain(Severity::Warning, format!("This has {nodes} nodes and {edges} edges; {limits}")));
    }
    let mut boxes: Vec<_> = graph.nodes.iter().map(|node| unplaced_box(node.kind, caption(node))).collect();
    let link = |edge: &Edge| {
        let width = text_width(edge_label(edge));
        Link { ends: (edge.from, edge.to), label: (width, if width > 0.0 { LINE_HEIGHT } else { 0.0 }) }
    };
    let plan = Plan {
        direction,
        boxes: boxes.iter().map(|node| node.size).collect(),
        edges: graph.edges.iter().map(link).collect(),
    };
    let Placement { size, centres, routes } =
        lay_out(&plan).ok_or_else(|| Problem::plain(Severity::Warning, "This graph could not be laid out"))?;
    for (node, centre) in boxes.iter_mut().zip(centres) {
        node.centre = centre;
    }
    let arrow = |(edge, route): (&Edge, Route)| {
        let (path, label_centre) = if edge.from == edge.to {
            self_loop(&boxes[edge.from], direction)
        } else {
            (curve(&route.points), route.label)
        };
        Arrow { kind: edge.kind, path, label: edge_label(edge).to_owned(), label_centre }
    };
    let arrows = graph.edges.iter().zip(routes).map(arrow).collect();
    Ok(Rc::new(Drawing { size, boxes, arrows }))
}

fn text_width(text: &str) -> f64 {
    text.chars().count() as f64 * CHARACTER_WIDTH
}

fn unplaced_box(kind: NodeKind, mut caption: Caption) -> NodeBox {
    let mut width: f64 = 40.0;
    for text in std::iter::once(&mut caption.title).chain(&mut caption.details) {
        if let Some((cut, _)) = text.char_indices().nth(LONGEST_TEXT) {
            text.replace_range(cut.., "…");
        }
        width = width.max(text_width(text));
    }
    let height = (1 + caption.details.len()) as f64 * LINE_HEIGHT;
    NodeBox { kind, caption, centre: (0.0, 0.0), size: (width + 3.0 * PADDING, height + 2.0 * PADDING) }
}

fn edge_label(edge: &Edge) -> &str {
    match edge.kind {
        EdgeKind::Unwind => "throw",
        EdgeKind::Suspend => "suspend",
        EdgeKind::Resume => "resume",
        EdgeKind::Destroy => "destroy",
        EdgeKind::Bypass => "if ready",
        _ => &edge.condition,
    }
}

/// A path from the first point to the last that rounds off the corners between.
fn curve(points: &[Pair]) -> String {
    let [first, .., last] = points else { return String::new() };
    let bends = points[1..].windows(2).map(|pair| {
        let corner = pair[0];
        let next = pair[1];
        format!("Q{:.1} {:.1} {:.1} {:.1}", corner.0, corner.1, corner.0.midpoint(next.0), corner.1.midpoint(next.1))
    });
    format!("M{:.1} {:.1}{}L{:.1} {:.1}", first.0, first.1, bends.collect::<String>(), last.0, last.1)
}

/// dagre leaves room for a loop beside its box, but its route is no loop.
fn self_loop(&NodeBox { centre: (x, y), size: (width, height), .. }: &NodeBox, direction: Direction) -> (String, Pair) {
    let right = x + width / 2.0;
    let bottom = y + height / 2.0;
    match direction {
        Direction::Down => (format!("M{right:.1} {:.1}c40 -16 40 32 0 16", y - 8.0), (right + 44.0, y + 22.0)),
        Direction::Right => (format!("M{:.1} {bottom:.1}c-20 34 44 34 24 0", x - 12.0), (x, bottom + 34.0)),
    }
}
