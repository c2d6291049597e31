//! Chooses the graphs to draw, and words their nodes.

use coroscope::report::{EdgeKind, FieldKind, Frame, Graph, Node, NodeKind, Severity, Suspend};

use super::Inspector;
use crate::drawing::{Caption, Direction, Drawing, draw};
use crate::protocol::{FlowView, Outcome, Problem};
use crate::subject::display_name;

const MOST_CHOICES: usize = 100;
const MOST_DETAILS: usize = 3;
/// Every suspend can be bypassed on the way to every later one, which soon hides the rest.
const MOST_EDGES_WITH_BYPASSES: usize = 12;

fn nothing(why: &str) -> Problem {
    Problem::plain(Severity::Warning, why)
}

impl Inspector<'_> {
    pub(super) fn flow(&self, stage: usize, wanted: Option<&str>) -> FlowView {
        let families = &self.compiled.families;
        let mut symbols = self.compiled.compilation().functions(stage.min(self.printed.len() - 1));
        symbols.retain(|symbol| self.concerns(symbol));
        symbols.truncate(MOST_CHOICES);
        let chosen = symbols.iter().find(|symbol| Some(symbol.as_str()) == wanted).or(symbols.first());
        let chosen = chosen.cloned().unwrap_or_default();

        let before = |symbol| self.compiled.compilation().control_flow(stage.saturating_sub(1), symbol);
        let graphs = [
            before(&chosen).or_else(|| before(families.parent(&chosen)?)),
            self.compiled.compilation().control_flow(stage, &chosen),
        ];
        let drawings = graphs.map(|graph| {
            let graph = graph.ok_or_else(|| nothing("This stage has no code for the function"))?;
            draw(&graph, self.lay_out, Direction::Down, |node| self.block_caption(node))
        });
        let name = |symbol: &str| if self.family.len() > 1 { families.role(symbol) } else { display_name(symbol) };
        FlowView { choices: symbols.iter().map(|symbol| (symbol.clone(), name(symbol))).collect(), chosen, drawings }
    }

    pub(super) fn states(&self) -> Outcome<Drawing> {
        let missing = || nothing("Choose a coroutine to see its states");
        let frame = self.frame().ok_or_else(missing)?;
        let split = self.timeline().default;
        let mut graph =
            self.compiled.compilation().state_machine(split.saturating_sub(1), &frame.name).ok_or_else(missing)?;
        drop_crowding_edges(&mut graph);
        draw(&graph, self.lay_out, Direction::Right, |node| self.state_caption(frame, node))
    }

    fn suspend_of(&self, node: &Node) -> Option<&Suspend> {
        if node.kind != NodeKind::Suspend {
            return None;
        }
        let span = node.origins.last()?;
        self.frame()?.suspends.iter().find(|suspend| suspend.place.is_some_and(|place| place.span == *span))
    }

    fn caption(&self, node: &Node, title: String, details: Vec<String>) -> Caption {
        let origins = node.origins.iter().map(|&span| self.compiled.input.lines(span));
        Caption { title, details, origins: origins.filter(|lines| lines.first_line().is_some()).collect() }
    }

    fn block_caption(&self, node: &Node) -> Caption {
        let mut details = abridged(node.callees.iter().map(|symbol| format!("call {}", callee_name(symbol))));
        details.extend(self.suspend_of(node).map(|suspend| format!("suspend {}", suspend.number)));
        self.caption(node, node.label.clone(), details)
    }

    fn state_caption(&self, frame: &Frame, node: &Node) -> Caption {
        let Some(suspend) = self.suspend_of(node) else { return self.caption(node, node.label.clone(), Vec::new()) };
        let title = format!("{}suspend {}", if suspend.is_final { "final " } else { "" }, suspend.number);
        let (named, unnamed): (Vec<_>, Vec<_>) = frame
            .fields
            .iter()
            .filter(|field| {
                !matches!(field.kind, FieldKind::Header | FieldKind::Promise | FieldKind::Index)
                    && field.live_at.contains(&suspend.number)
            })
            .partition(|field| field.variable.is_some());
        let kept = named.into_iter().chain(unnamed);
        let place = suspend.source_line.map(|line| format!("source line {line}"));
        self.caption(
            node,
            title,
            place.into_iter().chain(abridged(kept.map(|it| format!("keeps {}", it.name)))).collect(),
        )
    }
}

/// A function that the compiler made for a coroutine has the coroutine's symbol and a suffix, but is not the coroutine.
fn callee_name(symbol: &str) -> String {
    if symbol.contains(".__await_suspend_wrapper__") {
        return "await_suspend".to_owned();
    }
    let (stem, suffix) = symbol.split_at(symbol.find('.').unwrap_or(symbol.len()));
    format!("{}{suffix}", unqualified(&display_name(stem)))
}

/// A C++ name without its namespaces, classes, ABI tags and parameters.
fn unqualified(name: &str) -> &str {
    let mut depth = 0;
    let mut start = 0;
    for (at, character) in name.char_indices() {
        match character {
            '(' | '[' if depth == 0 && at > start => return &name[start..at],
            ':' if depth == 0 => start = at + 1,
            '<' => depth += 1,
            '>' => depth -= 1,
            _ => {}
        }
    }
    name
}

fn abridged(mut lines: impl Iterator<Item = String>) -> Vec<String> {
    let mut kept: Vec<String> = lines.by_ref().take(MOST_DETAILS).collect();
    let rest = lines.count();
    kept.extend((rest > 0).then(|| format!("and {rest} more")));
    kept
}

/// Keeps a bypass only where it is the sole way into a state.
fn drop_crowding_edges(graph: &mut Graph) {
    if graph.edges.len() > MOST_EDGES_WITH_BYPASSES {
        let mut is_reached = vec![false; graph.nodes.len()];
        for edge in graph.edges.iter().filter(|edge| edge.kind != EdgeKind::Bypass) {
            is_reached[edge.to] = true;
        }
        graph.edges.retain(|edge| edge.kind != EdgeKind::Bypass || !is_reached[edge.to]);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_callee_is_named_by_its_last_part() {
        assert_eq!(super::unqualified("std::handle<a::b>::resume[abi:ne220]() const"), "resume");
        assert_eq!(super::unqualified("printf"), "printf");
    }

    #[test]
    fn a_helper_of_a_coroutine_is_not_named_as_the_coroutine() {
        assert_eq!(super::callee_name("_Z7squaresi.__await_suspend_wrapper__yield"), "await_suspend");
        assert_eq!(super::callee_name("_Z7squaresi.resume"), "squares.resume");
    }
}
