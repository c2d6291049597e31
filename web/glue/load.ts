// The WebAssembly module, as web/glue/build/pack.ts leaves it.

import { XzReadableStream } from "xz-decompress";

/** The addresses of the module's files, which Trunk names after their contents. */
export function moduleFiles(): { script: string; first: string; rest: string } {
  const { script = "", wasm = "" } = document.querySelector<HTMLElement>("meta[name=coroscope-module]")?.dataset ?? {};
  const url = (path: string): string => new URL(path, location.href).href;
  return { script: url(script), first: url(`${wasm}.xz`), rest: url(wasm.replace(/\.wasm$/, "-rest.wasm.xz")) };
}

export async function compile(url: string): Promise<WebAssembly.Module> {
  const { ok, status, body } = await fetch(url);
  if (!ok || !body) throw new Error(`${url} gave status ${status}`);
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(new XzReadableStream(body), { headers }));
}
