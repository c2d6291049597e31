// Loads the WebAssembly module and offers it what is best done in TypeScript. web/app/src/glue.rs is the other side.

import { XzReadableStream } from "xz-decompress";

import * as drafts from "./drafts";
import { Editor } from "./editor/editor";
import type { Application, Start } from "./module";
import { keepForOffline } from "./offline";

/** The addresses of the module's files, which Trunk names after their contents. */
function moduleFiles(): { script: string; wasm: string } {
  const { script = "", wasm = "" } = document.querySelector<HTMLElement>("meta[name=coroscope-module]")?.dataset ?? {};
  return { script: new URL(script, location.href).href, wasm: new URL(wasm, location.href).href };
}

/** web/pack.sh has packed the module. */
async function compile(url: string): Promise<WebAssembly.Module> {
  const { ok, status, body } = await fetch(url);
  if (!ok || !body) throw new Error(`${url} gave status ${status}`);
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(new XzReadableStream(body), { headers }));
}

/** Every worker runs the page's own compiled module, so the two never differ and a restart costs no download. */
function startWorker(start: Start): Worker {
  const worker = new Worker("compiler-worker.js", { type: "module", name: "coroscope" });
  worker.postMessage(start);
  return worker;
}

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href));
}

function measureUntilPainted(start: number): void {
  // A task queued from an animation frame runs once that frame is painted.
  requestAnimationFrame(() => setTimeout(() => performance.measure("coroscope:update", { start })));
}

async function main(): Promise<void> {
  const { script, wasm } = moduleFiles();
  const [application, module] = await Promise.all([
    import(script) as Promise<Application>,
    compile(wasm),
  ]);
  const glue = { Editor, drafts, download, measureUntilPainted, startWorker: () => startWorker({ script, module }) };
  Object.assign(globalThis, { coroscope: glue });
  await application.default({ module_or_path: module });
  application.runPage();
  await keepForOffline([script, wasm]);
}

main().catch((error: unknown) => {
  document.querySelector(".loading")?.replaceChildren(`Coroscope could not start: ${String(error)}`);
});
