// Marks the lines that belong to the selection, each with a word for its part in it.

import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

export interface LitLine {
  line: number;
  role: string;
}

export const setLitLines = StateEffect.define<LitLine[]>();

function decorate(doc: Text, lines: LitLine[]): DecorationSet {
  const mark = ({ line, role }: LitLine) =>
    Decoration.line({ class: "lit", attributes: role ? { "data-role": role } : {} }).range(doc.line(line).from);
  return Decoration.set(lines.filter(({ line }) => line >= 1 && line <= doc.lines).map(mark), true);
}

export const litLines = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const replacement = effects.find((effect) => effect.is(setLitLines));
    return replacement ? decorate(newDoc, replacement.value) : marks.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});
