//! Gives a graph's nodes and edges their places on a plane.

use std::rc::Rc;

use coroscope::report::{Edge, EdgeKind, Graph, Node, NodeKind, Severity};
use dagre::graph::GraphOptions;
use dagre::layout::types::LabelPos;
use dagre::{EdgeLabel, LayoutOptions, NodeLabel, Point};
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

#[derive(Debug, Serialize, Deserialize)]
pub struct Drawing {
    pub size: (f64, f64),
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
    pub centre: (f64, f64),
    pub size: (f64, f64),
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Arrow {
    pub kind: EdgeKind,
    /// SVG path data.
    pub path: String,
    pub label: String,
    pub label_centre: (f64, f64),
}

pub(crate) fn draw(graph: &Graph, caption: impl Fn(&Node) -> Caption) -> Outcome<Drawing> {
    let (nodes, edges) = (graph.nodes.len(), graph.edges.len());
    if nodes > MOST_NODES || edges > MOST_EDGES {
        let limits = format!("graphs are drawn up to {MOST_NODES} nodes and {MOST_EDGES} edges");
        return Err(Problem::plain(Severity::Warning, format!("This has {nodes} nodes and {edges} edges; {limits}")));
    }
    let mut boxes: Vec<_> = graph.nodes.iter().map(|node| unplaced_box(node.kind, caption(node))).collect();
    let plane = lay_out(&boxes, &graph.edges);
    for (index, node) in boxes.iter_mut().enumerate() {
        let placed = plane.node(&index.to_string());
        node.centre = placed.and_then(|placed| placed.x.zip(placed.y)).unwrap_or_default();
    }
    let routes = graph.edges.iter().enumerate().filter_map(|(index, edge)| {
        Some((edge, plane.edge(&edge.from.to_string(), &edge.to.to_string(), Some(&index.to_string()))?))
    });
    let arrows = routes.map(|(edge, route)| Arrow {
        kind: edge.kind,
        path: curve(&route.points),
        label: edge_label(edge).to_owned(),
        label_centre: route.x.zip(route.y).unwrap_or_default(),
    });
    let size = plane.graph_label::<dagre::GraphLabel>().map(|whole| (whole.width, whole.height)).unwrap_or_default();
    Ok(Rc::new(Drawing { size, boxes, arrows: arrows.collect() }))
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

fn lay_out(boxes: &[NodeBox], edges: &[Edge]) -> dagre::graph::Graph<NodeLabel, EdgeLabel> {
    let mut plane =
        dagre::graph::Graph::with_options(GraphOptions { directed: true, multigraph: true, compound: true });
    for (index, &NodeBox { size: (width, height), .. }) in boxes.iter().enumerate() {
        plane.set_node(index.to_string(), Some(NodeLabel { width, height, ..NodeLabel::default() }));
    }
    for (index, edge) in edges.iter().enumerate() {
        let width = text_width(edge_label(edge));
        let height = if width > 0.0 { LINE_HEIGHT } else { 0.0 };
        let label = EdgeLabel { width, height, labelpos: LabelPos::Center, ..EdgeLabel::default() };
        plane.set_edge(edge.from.to_string(), edge.to.to_string(), Some(label), Some(&index.to_string()));
    }
    let spacing = LayoutOptions { nodesep: 28.0, edgesep: 14.0, ranksep: 30.0, ..LayoutOptions::default() };
    dagre::layout(&mut plane, Some(LayoutOptions { marginx: 16.0, marginy: 16.0, ..spacing }));
    plane
}

/// A path from the first point to the last that rounds off the corners between.
fn curve(points: &[Point]) -> String {
    let [first, .., last] = points else { return String::new() };
    let bends = points[1..].windows(2).map(|pair| {
        let (corner, next) = (&pair[0], &pair[1]);
        format!("Q{:.1} {:.1} {:.1} {:.1}", corner.x, corner.y, corner.x.midpoint(next.x), corner.y.midpoint(next.y))
    });
    format!("M{:.1} {:.1}{}L{:.1} {:.1}", first.x, first.y, bends.collect::<String>(), last.x, last.y)
}
