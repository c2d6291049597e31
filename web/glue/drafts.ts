// Drafts live in IndexedDB, which has room for large inputs and does not block typing.

import { createStore, delMany, get, set, update } from "idb-keyval";

interface Entry {
  id: string;
  title: string;
  saved: number;
}

const DRAFTS_KEPT = 20;
const store = createStore("coroscope", "drafts");

/** Newest first. */
export async function list(): Promise<Entry[]> {
  return (await get<Entry[]>("index", store)) ?? [];
}

export function load(id: string): Promise<unknown> {
  return get(id, store);
}

export async function save(id: string, title: string, draft: unknown): Promise<void> {
  let dropped: Entry[] = [];
  const putFirst = (entries: Entry[] = []): Entry[] => {
    const index = [{ id, title, saved: Date.now() }, ...entries.filter((entry) => entry.id !== id)];
    dropped = index.splice(DRAFTS_KEPT);
    return index;
  };
  await Promise.all([set(id, draft, store), update("index", putFirst, store)]);
  await delMany(
    dropped.map((entry) => entry.id),
    store,
  );
}
