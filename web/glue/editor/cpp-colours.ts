// Colours C++ by its grammar whenever typing pauses. In between, the colours move with the text.

import { type Extension, RangeSetBuilder, StateEffect } from "@codemirror/state";
import { Decoration, type DecorationSet, type EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";

import type * as Grammar from "../cpp-grammar";
import { files } from "../files";

const PAUSE_MS = 50;
/** In characters. The whole text is parsed each time, so what lies beyond stays plain. */
const LONGEST_COLOURED = 100_000;

const setColours = StateEffect.define<DecorationSet>();

class CppColours {
  decorations: DecorationSet = Decoration.none;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isGone = false;

  constructor(readonly view: EditorView) {
    this.#schedule();
  }

  update({ changes, docChanged, transactions }: ViewUpdate): void {
    this.decorations = this.decorations.map(changes);
    for (const effect of transactions.flatMap(({ effects }) => effects)) {
      if (effect.is(setColours)) this.decorations = effect.value;
    }
    if (docChanged) this.#schedule();
  }

  destroy(): void {
    clearTimeout(this.#timer);
    this.#isGone = true;
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#recolour().catch((error: unknown) => console.warn("C++ stays uncoloured:", error));
    }, PAUSE_MS);
  }

  async #recolour(): Promise<void> {
    const grammar = (await import(files.cppGrammar)) as typeof Grammar;
    if (this.#isGone) return;
    const builder = new RangeSetBuilder<Decoration>();
    grammar.colour(this.view.state.sliceDoc(0, LONGEST_COLOURED), (from, to, name) => {
      builder.add(from, to, Decoration.mark({ class: name }));
    });
    this.view.dispatch({ effects: setColours.of(builder.finish()) });
  }
}

export const cppColours: Extension = ViewPlugin.fromClass(CppColours, { decorations: (it) => it.decorations });
