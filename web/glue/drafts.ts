// Drafts live in IndexedDB, which has room for large inputs and does not block typing.

import { createStore, delMany, get, getMany, keys, setMany } from "idb-keyval";

/** Stored beside each draft, so that listing them reads none of their text. */
interface Entry {
  id: string;
  title: string;
  saved: number;
}

const DRAFTS_KEPT = 20;
const ENTRY = "entry ";
const store = createStore("coroscope", "drafts");
/** Saving it again adds no draft, so none need go. */
let lastSaved: string | undefined;

/** Newest first. */
export async function list(): Promise<Entry[]> {
  const entryKeys = (await keys<string>(store)).filter((key) => key.startsWith(ENTRY));
  const entries = await getMany<Entry | undefined>(entryKeys, store);
  return entries.filter((entry) => entry !== undefined).toSorted((a, b) => b.saved - a.saved);
}

export function load(id: string): Promise<unknown> {
  return get(id, store);
}

export async function save(id: string, title: string, draft: unknown): Promise<void> {
  // One transaction that reads nothing, so that leaving the page cannot cut it in half.
  const records: [string, unknown][] = [
    [id, draft],
    [ENTRY + id, { id, title, saved: Date.now() } satisfies Entry],
  ];
  await setMany(records, store);
  if (id === lastSaved) return;
  lastSaved = id;
  const oldest = (await list()).slice(DRAFTS_KEPT).flatMap((entry) => [entry.id, ENTRY + entry.id]);
  await delMany(oldest, store);
}
