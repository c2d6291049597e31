//! Control-flow graphs and state machines.

use coroscope::report::{EdgeKind, Graph, NodeKind};
use coroscope::{Options, compile};

/// Each edge as `from kind to`, sorted, with suspends numbered in order.
fn edges(graph: &Graph) -> Vec<String> {
    let name = |index: usize| match graph.nodes[index].label.as_str() {
        "suspend" => (index - 1).to_string(),
        label => label.to_owned(),
    };
    let mut edges: Vec<_> =
        graph.edges.iter().map(|it| format!("{} {:?} {}", name(it.from), it.kind, name(it.to))).collect();
    edges.sort();
    edges
}

fn states(input: &str, symbol: &str) -> Vec<String> {
    edges(&compile(input, &Options::default()).state_machine(0, symbol).unwrap())
}

#[test]
fn a_loop_returns_to_its_own_state() {
    assert_eq!(
        states(include_str!("../../static/examples/first-frame.ll"), "totals"),
        ["0 Destroy end", "0 Resume 1", "1 Destroy end", "1 Resume 1", "start Branch 0"]
    );
}

#[test]
fn clangs_shared_clean_up_blocks_do_not_lead_every_state_to_the_end() {
    let all = states(include_str!("../../static/examples/generator.ll"), "_Z7squaresi");
    let (bypasses, ordinary): (Vec<_>, Vec<_>) = all.into_iter().partition(|edge| edge.contains("Bypass"));
    assert_eq!(
        ordinary,
        [
            "0 Destroy end",
            "0 Resume 1",
            "0 Resume 2",
            "1 Destroy end",
            "1 Resume 1",
            "1 Resume 2",
            "2 Destroy end",
            "start Branch 0"
        ]
    );
    assert!(bypasses.contains(&"start Bypass 1".to_owned()));
}

#[test]
fn a_suspend_in_the_middle_of_a_block_cuts_it() {
    let compilation = compile(include_str!("../../static/examples/swiftself.ll"), &Options::default());
    let graph = compilation.control_flow(0, "job").unwrap();
    assert_eq!(edges(&graph), ["entry Resume entry, continued"]);
    assert_eq!((graph.nodes[0].kind, graph.edges[0].kind), (NodeKind::Suspend, EdgeKind::Resume));
    assert_eq!(graph.nodes[1].callees, ["observe"]);
    assert_eq!(edges(&compilation.state_machine(0, "job").unwrap()), ["0 Resume end", "start Branch 0"]);
}
