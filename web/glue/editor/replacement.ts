// Tells putting another text in place of a document from editing it.

import type { ChangeSpec, Text } from "@codemirror/state";
import type { ViewUpdate } from "@codemirror/view";

/** The length of the lines with which both begin, or with which both end. */
function sharedLength(old: Text, next: Text, direction: 1 | -1): number {
  const oldParts = old.iter(direction);
  const nextParts = next.iter(direction);
  let length = 0;
  while (!oldParts.next().done && !nextParts.next().done && oldParts.value === nextParts.value) {
    length += oldParts.lineBreak ? 1 : oldParts.value.length;
  }
  return length;
}

/** A text that comes back from another editor with one part changed is still the same document. */
export function bringsAnotherText({ changes, startState, state, transactions }: ViewUpdate): boolean {
  const isUndone = transactions.some((change) => change.isUserEvent("undo") || change.isUserEvent("redo"));
  const isPasted = transactions.some((change) => change.isUserEvent("input.paste")) || state.doc.lines > 2;
  let keepsSome = false;
  changes.iterGaps(() => (keepsSome = true));
  if (isUndone || keepsSome || !isPasted) return false;
  const shared = sharedLength(startState.doc, state.doc, 1) + sharedLength(startState.doc, state.doc, -1);
  return shared <= 0.75 * startState.doc.length;
}

/** Leaves alone what both begin and end with, so that the view, the cursor and breakpoints there stay. */
export function leastChange(old: string, next: string): ChangeSpec {
  const shorter = Math.min(old.length, next.length);
  let from = 0;
  while (from < shorter && old[from] === next[from]) from++;
  let tail = 0;
  while (from + tail < shorter && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: next.slice(from, next.length - tail) };
}
