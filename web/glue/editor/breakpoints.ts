// Marks the numbers of the lines that have a breakpoint, and keeps each on its line as the text changes.

import { type EditorState, RangeSet, StateEffect, StateField, type Transaction } from "@codemirror/state";
import { gutterLineClass, GutterMarker } from "@codemirror/view";

class Mark extends GutterMarker {
  override elementClass = "breakpoint";
}

export const setBreakpoints = StateEffect.define<number[]>();

/** A breakpoint goes where its line's code goes, and ends when all of that is deleted. */
function follow(lines: number[], { startState, changes, newDoc }: Transaction): number[] {
  const moved = new Set<number>();
  for (const number of lines) {
    const { text, to } = startState.doc.line(number);
    const from = to - text.trimStart().length;
    const start = changes.mapPos(from, 1);
    const isDeleted = from < to && start >= changes.mapPos(to, -1);
    if (!isDeleted) moved.add(newDoc.lineAt(start).number);
  }
  return [...moved];
}

function marks(state: EditorState): RangeSet<GutterMarker> {
  const ranges = state.field(breakpoints).map((line) => new Mark().range(state.doc.line(line).from));
  return RangeSet.of(ranges, true);
}

export const breakpoints: StateField<number[]> = StateField.define<number[]>({
  create: () => [],
  update(lines, transaction) {
    const replacement = transaction.effects.find((effect) => effect.is(setBreakpoints));
    if (replacement) return replacement.value.filter((line) => line >= 1 && line <= transaction.newDoc.lines);
    return transaction.docChanged && lines.length > 0 ? follow(lines, transaction) : lines;
  },
  provide: (field) => gutterLineClass.compute([field], marks),
});
