// Colours the lines in sight with the tokeniser that the output panes use, so the cost does not grow with the file.

import { type Extension, RangeSetBuilder, StateEffect } from "@codemirror/state";
import { Decoration, type DecorationSet, type EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";

export interface Highlighter {
  classes: string[];
  /** Three numbers for each token of the line: its start, its end, and the index of its class. */
  tokens(line: string): Uint32Array;
}

export const rehighlight = StateEffect.define<null>();

const LONGEST_COLOURED_PREFIX = 2000;
/** In pixels, above and below what is in sight. The editor draws many more lines, which cost far less uncoloured. */
const MARGIN = 120;
/** After this many jumps, each within so many milliseconds of the last, text stays plain until they stop. */
const RUSH = { jumps: 3, gap: 100 };

class Colours {
  decorations: DecorationSet = Decoration.none;
  /** The heights in the document between which lines are coloured. */
  #top = 0;
  #bottom = 0;
  #jumps = 0;
  #calm: ReturnType<typeof setTimeout> | undefined;
  readonly #marks: Decoration[];

  constructor(
    readonly view: EditorView,
    readonly highlighter: Highlighter,
  ) {
    this.#marks = highlighter.classes.map((name) => Decoration.mark({ class: name }));
    this.#follow();
    this.#jumps = 0; // arriving is none
    this.#decorate();
  }

  update({ transactions, docChanged, viewportChanged, geometryChanged }: ViewUpdate): void {
    const isAsked = transactions.some(({ effects }) => effects.some((effect) => effect.is(rehighlight)));
    // Without a transaction the editor has just measured itself, so asking where it is scrolled costs no layout.
    const hasMoved = transactions.length === 0 && (viewportChanged || geometryChanged) && this.#follow();
    if (isAsked || docChanged || viewportChanged || hasMoved) this.#decorate();
  }

  scrolled(): void {
    // By then the editor has drawn any new lines, and those were coloured as they came.
    queueMicrotask(() => {
      if (this.#follow()) this.#refresh();
    });
  }

  destroy(): void {
    clearTimeout(this.#calm);
  }

  #refresh(): void {
    this.view.dispatch({ effects: rehighlight.of(null) });
  }

  #jumped(): void {
    this.#jumps++;
    clearTimeout(this.#calm);
    this.#calm = setTimeout(() => {
      const wasRushing = this.#jumps >= RUSH.jumps;
      this.#jumps = 0;
      if (wasRushing) this.#refresh();
    }, RUSH.gap);
  }

  /** Moves the coloured part if anything in sight lies outside it, and says whether it did. */
  #follow(): boolean {
    const { scrollTop, clientHeight } = this.view.scrollDOM;
    if (scrollTop >= this.#top && scrollTop + clientHeight < this.#bottom) return false;
    if (scrollTop > this.#bottom || scrollTop + clientHeight < this.#top) this.#jumped();
    [this.#top, this.#bottom] = [scrollTop - MARGIN, scrollTop + clientHeight + MARGIN];
    return true;
  }

  #decorate(): void {
    const builder = new RangeSetBuilder<Decoration>();
    for (const { from, to, top, bottom } of this.view.viewportLineBlocks) {
      if (this.#jumps >= RUSH.jumps || bottom < this.#top || top > this.#bottom) continue;
      const tokens = this.highlighter.tokens(
        this.view.state.sliceDoc(from, Math.min(to, from + LONGEST_COLOURED_PREFIX)),
      );
      for (let at = 0; at < tokens.length; at += 3) {
        builder.add(from + tokens[at]!, from + tokens[at + 1]!, this.#marks[tokens[at + 2]!]!);
      }
    }
    this.decorations = builder.finish();
  }
}

export function highlighting(highlighter: Highlighter): Extension {
  return ViewPlugin.define((view) => new Colours(view, highlighter), {
    decorations: (colours) => colours.decorations,
    eventObservers: {
      scroll() {
        this.scrolled();
      },
    },
  });
}
