// Fetches web/tools, the WebAssembly module that a first result never needs, for whichever worker does.

declare const BUILD: string;

/** What wasm-bindgen makes of web/tools. */
export interface Tools {
  default(options: { module_or_path: ArrayBuffer }): Promise<unknown>;
  Build: new (source: string) => Build;
  Explorer: new () => Explorer;
  readBinary(bytes: Uint8Array): Reading;
}

export interface Reading {
  frames: string;
  gaps: string[];
}

export interface Explorer {
  open(json: string): void;
  pin(json: string | null): void;
  answer(question: Uint8Array): Uint8Array;
}

export interface Build {
  start(task: string, folder: string, siteFlags: string[], flags: string): Next;
  advance(outcome: Outcome): Next;
  free(): void;
}

/** Only the page looks into a product. */
export type Next =
  | { kind: "run"; arguments: string[]; inputs: Text[] }
  | { kind: "done"; product: unknown; messages: string };

/** A file in the build's folder. */
export interface Text {
  name: string;
  text: string;
}

/** What came of running clang. */
export interface Outcome {
  succeeded: boolean;
  messages: string;
  outputs: Text[];
}

export const UNREACHABLE =
  "the site cannot be reached, and the browser has no copy of it yet. Try again when you are online";

/** Its message is meant for the user. */
export class Unavailable extends Error {}

/** load-clang.ts replaces the global one. */
const fetchAsIs = fetch;

export async function fetchFile(url: string): Promise<Response> {
  const response = await fetchAsIs(url).catch(() => undefined);
  if (response?.ok) return response;
  const isLeftOut = response !== undefined && response.status < 500;
  throw new Unavailable(isLeftOut ? "this copy of the site leaves it out" : UNREACHABLE);
}

export function urlOf(file: string): string {
  return new URL(`${file}?${BUILD}`, location.href).href;
}

export async function loadTools(): Promise<Tools> {
  try {
    const module = await (await fetchFile(urlOf("coroscope-tools_bg.wasm"))).arrayBuffer();
    const tools = (await import(urlOf("coroscope-tools.js"))) as Tools;
    await tools.default({ module_or_path: module });
    return tools;
  } catch (error) {
    // This is how browsers report a download that is cut off.
    throw error instanceof TypeError ? new Unavailable(UNREACHABLE) : error;
  }
}
