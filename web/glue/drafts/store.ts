// Drafts live in IndexedDB, which has room for large inputs and does not block typing.

import { createStore, delMany, get, getMany, keys, setMany } from "idb-keyval";

/** web/app/src/document.rs knows the rest of it. */
export interface Draft {
  input: string;
}

/** Stored beside each draft, so that listing them reads none of their text. */
export interface Entry {
  id: string;
  title: string;
  /** Milliseconds since 1970. It also tells the draft's versions apart. */
  saved: number;
  /** Whether it is only a file as it was opened. */
  isCopy?: boolean;
}

export interface Version {
  entry: Entry;
  draft: Draft;
}

const ENTRY = "entry ";
const store = createStore("coroscope", "drafts");

/** Newest first. */
export async function entries(): Promise<Entry[]> {
  const entryKeys = (await keys<string>(store)).filter((key) => key.startsWith(ENTRY));
  const found = await getMany<Entry | undefined>(entryKeys, store);
  return found.filter((entry) => entry !== undefined).toSorted((a, b) => b.saved - a.saved);
}

export function entryOf(id: string): Promise<Entry | undefined> {
  return get<Entry>(ENTRY + id, store);
}

export async function read(id: string): Promise<Version | undefined> {
  const [entry, draft] = (await getMany([ENTRY + id, id], store)) as [Entry?, Draft?];
  return entry && draft && { entry, draft };
}

/** One transaction that reads nothing, so that leaving the page cannot cut it in half. */
export function write({ entry, draft }: Version): Promise<void> {
  const records: [string, unknown][] = [
    [entry.id, draft],
    [ENTRY + entry.id, entry],
  ];
  return setMany(records, store);
}

export function erase(id: string): Promise<void> {
  return delMany([id, ENTRY + id], store);
}
