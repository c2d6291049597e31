// Colours the lines in sight with the tokeniser that the output panes use, so the cost does not grow with the file.

import { type Extension, RangeSetBuilder, StateEffect } from "@codemirror/state";
import { Decoration, type DecorationSet, type EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";

/** Gives each token of a line as its start, its end and its class. */
export type Highlighter = (line: string) => [number, number, string][];

export const rehighlight = StateEffect.define<null>();

const LONGEST_COLOURED_PREFIX = 2000;

function decorate(view: EditorView, highlight: Highlighter): DecorationSet {
  const { doc } = view.state;
  const tokens = new RangeSetBuilder<Decoration>();
  const last = doc.lineAt(view.viewport.to).number;
  for (let number = doc.lineAt(view.viewport.from).number; number <= last; number++) {
    const { from, text } = doc.line(number);
    for (const [start, end, name] of highlight(text.slice(0, LONGEST_COLOURED_PREFIX))) {
      tokens.add(from + start, from + end, Decoration.mark({ class: name }));
    }
  }
  return tokens.finish();
}

export function highlighting(highlight: Highlighter): Extension {
  const create = (view: EditorView) => ({
    decorations: decorate(view, highlight),
    update(update: ViewUpdate): void {
      const asked = update.transactions.some(({ effects }) => effects.some((effect) => effect.is(rehighlight)));
      if (asked || update.docChanged || update.viewportChanged) this.decorations = decorate(view, highlight);
    },
  });
  return ViewPlugin.define(create, { decorations: (plugin) => plugin.decorations });
}
