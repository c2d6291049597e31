// Draws SIL's borrow scopes in the margin, each as a bar in a lane.

import { type EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import { gutter, GutterMarker } from "@codemirror/view";

export interface Scope {
  title: string;
  lane: number;
  first: number;
  last: number;
}

export const setScopes = StateEffect.define<Scope[]>();

const scopes = StateField.define<Scope[]>({
  create: () => [],
  update: (current, { effects }) => effects.find((effect) => effect.is(setScopes))?.value ?? current,
});

export function hasScopes(state: EditorState): boolean {
  return state.field(scopes).length > 0;
}

class Bars extends GutterMarker {
  constructor(
    readonly line: number,
    readonly open: Scope[],
  ) {
    super();
  }

  override toDOM(): Node {
    const lanes = Object.assign(document.createElement("div"), { className: "scope-lanes" });
    for (const { title, lane, first, last } of this.open) {
      const bar = Object.assign(document.createElement("span"), { className: "scope", title });
      bar.classList.toggle("opens", this.line === first);
      bar.classList.toggle("closes", this.line === last);
      bar.style.gridColumn = String(lane + 1);
      lanes.append(bar);
    }
    return lanes;
  }
}

export const scopeGutter: Extension = [
  scopes,
  gutter({
    lineMarker({ state }, block) {
      const line = state.doc.lineAt(block.from).number;
      const open = state.field(scopes).filter(({ first, last }) => first <= line && line <= last);
      return open.length > 0 ? new Bars(line, open) : null;
    },
    lineMarkerChange: ({ startState, state }) => startState.field(scopes) !== state.field(scopes),
  }),
];
