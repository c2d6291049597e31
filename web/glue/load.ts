// What the page fetches: the WebAssembly modules, as web/glue/build/pack.ts leaves them, and the longer examples.

import { XzReadableStream } from "xz-decompress";

import type { Build } from "./module";

/** Trunk names the files after their contents. */
const { script = "", wasm = "" } = document.querySelector<HTMLElement>("meta[name=coroscope-module]")?.dataset ?? {};
const url = (path: string): string => new URL(path, location.href).href;

/** The page and the compiler, built for size. */
export const smallFiles = {
  script: url(script),
  first: url(`${wasm}.xz`),
  rest: url(wasm.replace(/\.wasm$/, "-rest.wasm.xz")),
};

/** The compiler alone, built for speed. It is not packed, since unpacking it would hold up someone who is typing. */
export const fastFiles = {
  script: url(script.replace(/\.js$/, "-fast.js")),
  wasm: url(wasm.replace(/_bg\.wasm$/, "-fast_bg.wasm")),
};

async function bodyOf(file: string): Promise<ReadableStream<Uint8Array>> {
  const { ok, status, body } = await fetch(file);
  if (!ok || !body) throw new Error(`${file} gave status ${status}`);
  return body;
}

export function exampleUrl(file: string): string {
  return url(`examples/${file}`);
}

export async function fetchExample(file: string): Promise<string> {
  return new Response(await bodyOf(exampleUrl(file))).text();
}

export async function compilePacked(file: string): Promise<WebAssembly.Module> {
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(new XzReadableStream(await bodyOf(file)), { headers }));
}

export async function loadFast(): Promise<Build> {
  return { script: fastFiles.script, module: await WebAssembly.compileStreaming(fetch(fastFiles.wasm)) };
}
