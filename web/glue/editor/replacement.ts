// Tells pasting another text over a document from editing it.

import type { Text } from "@codemirror/state";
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
