// What the page can do with drafts. web/app/src/drafts.rs is the other side.

import { ownDrafts } from "./owner";
import { completeNotes, dropNote, note } from "./rescue";
import { type Draft, entries, type Entry, erase, read, type Version, write } from "./store";

/** Only copies of files make way for newer ones. What was typed or pasted stays until it is deleted. */
const COPIES_KEPT = 20;

let completed: Promise<void> | undefined;
/** The version that was last read or written. */
let stored: Version | undefined;
/** Oldest first. A write that fails stays here until a later one succeeds. */
let underWay: Version[] = [];
let hasNote = false;
let lastSaved = 0;
const deleted = new Map<string, Version>();

export function create(): string {
  const id = `${Date.now().toString(16)}-${crypto.getRandomValues(new Uint32Array(1))[0]?.toString(16)}`;
  ownDrafts.add(id);
  return id;
}

export function isOwn(id: string): boolean {
  return ownDrafts.has(id);
}

export async function list(): Promise<Entry[]> {
  await (completed ??= completeNotes());
  return entries();
}

export async function load(id: string): Promise<Draft | undefined> {
  await (completed ??= completeNotes());
  stored = await read(id);
  return stored?.draft;
}

export async function save(id: string, title: string, isCopy: boolean, draft: Draft): Promise<void> {
  lastSaved = Math.max(Date.now(), lastSaved + 1);
  const version: Version = { entry: { id, title, saved: lastSaved, isCopy }, draft };
  underWay.push(version);
  await write(version);
  stored = version;
  underWay = underWay.slice(underWay.indexOf(version) + 1);
  if (hasNote && underWay.length === 0) dropNote(id);
  if (!isCopy) return;
  const copies = (await entries()).filter((entry) => entry.isCopy);
  for (const entry of copies.slice(COPIES_KEPT)) await erase(entry.id);
}

/** For a page that is leaving. Whether all that it has saved will be there for the next. */
export function secure(): boolean {
  const latest = underWay.at(-1);
  if (!latest) return true;
  hasNote = note(latest, stored, underWay.slice(0, -1));
  return hasNote;
}

export async function remove(id: string): Promise<void> {
  ownDrafts.delete(id);
  const version = await read(id);
  if (version) deleted.set(id, version);
  if (stored?.entry.id === id) stored = undefined;
  await erase(id);
}

/** Undoes `remove`, for as long as the page is open. */
export async function restore(id: string): Promise<void> {
  const version = deleted.get(id);
  if (version) await write(version);
}
