// Places a graph's boxes and routes its edges. web/engine/src/drawing.rs is the other side.

import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel } from "@dagrejs/dagre";

type Pair = [number, number];

interface Plan {
  direction: "TB" | "LR";
  boxes: Pair[];
  edges: { ends: Pair; label: Pair }[];
}

interface Placement {
  size: Pair;
  centres: Pair[];
  routes: { points: Pair[]; label: Pair }[];
}

export function layOut({ direction, boxes, edges }: Plan): Placement {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
  const whole: GraphLabel = { rankdir: direction, nodesep: 28, edgesep: 14, ranksep: 30, marginx: 16, marginy: 24 };
  const nodes = boxes.map(([width, height]): NodeLabel => ({ width, height }));
  const routes = edges.map(({ label: [width, height] }): EdgeLabel => ({ width, height, labelpos: "c" }));
  graph.setGraph(whole);
  nodes.forEach((node, index) => graph.setNode(`n${index}`, node));
  edges.forEach(({ ends: [from, to] }, index) => graph.setEdge(`n${from}`, `n${to}`, routes[index], `e${index}`));
  layout(graph);
  const place = ({ x = 0, y = 0 }: { x?: number; y?: number }): Pair => [x, y];
  return {
    size: [whole.width ?? 0, whole.height ?? 0],
    centres: nodes.map(place),
    routes: routes.map((route) => ({ points: (route.points ?? []).map(place), label: place(route) })),
  };
}
