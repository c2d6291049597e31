// A write to IndexedDB may die with the page. Local storage is written at once but is small, so a page that is leaving
// puts there only how its text differs from what is stored, and the next page completes the write.

import { type Draft, type Entry, entryOf, read, type Version, write } from "./store";

const PREFIX = "coroscope-unsaved ";
/** A text of up to this length is noted whole. */
const SHORT = 200_000;

/** Makes a text from a stored version by replacing its middle. With no base, the middle is the whole text. */
interface Patch {
  base?: Entry;
  head: number;
  middle: string;
  tail: number;
}

interface Note {
  entry: Entry;
  rest: Omit<Draft, "input">;
  /** Nobody knows which of the writes that were under way got through, so there is one for each. */
  patches: Patch[];
}

function patchFrom({ entry, draft: { input: old } }: Version, text: string): Patch {
  const shorter = Math.min(old.length, text.length);
  let head = 0;
  while (head < shorter && old[head] === text[head]) head++;
  let tail = 0;
  while (head + tail < shorter && old[old.length - 1 - tail] === text[text.length - 1 - tail]) tail++;
  return { base: entry, head, middle: text.slice(head, text.length - tail), tail };
}

/** Whether there was room. `stored` is known to be in the store, and any of `underWay` may be by now. */
export function note({ entry, draft }: Version, stored: Version | undefined, underWay: Version[]): boolean {
  const { input, ...rest } = draft;
  const isWhole = input.length <= SHORT || !stored;
  const patches = isWhole
    ? [{ head: 0, middle: input, tail: 0 }]
    : [stored, ...underWay].map((base) => patchFrom(base, input));
  try {
    localStorage.setItem(PREFIX + entry.id, JSON.stringify({ entry, rest, patches } satisfies Note));
    return true;
  } catch {
    return false;
  }
}

export function dropNote(id: string): void {
  localStorage.removeItem(PREFIX + id);
}

async function apply({ base, head, middle, tail }: Patch): Promise<string | undefined> {
  if (!base) return middle;
  const version = await read(base.id);
  if (version?.entry.saved !== base.saved) return undefined;
  const old = version.draft.input;
  return old.slice(0, head) + middle + old.slice(old.length - tail);
}

async function complete({ entry, rest, patches }: Note): Promise<void> {
  const stored = await entryOf(entry.id);
  if (stored && stored.saved >= entry.saved) return;
  for (const patch of patches) {
    const input = await apply(patch);
    if (input !== undefined) return write({ entry, draft: { ...rest, input } });
  }
}

/** A note that cannot be completed now stays for the next page. */
export async function completeNotes(): Promise<void> {
  try {
    for (const key of Object.keys(localStorage).filter((name) => name.startsWith(PREFIX))) {
      const text = localStorage.getItem(key);
      if (text) await complete(JSON.parse(text) as Note);
      localStorage.removeItem(key);
    }
  } catch (error) {
    console.warn("The last edits to a draft could not be restored:", error);
  }
}
