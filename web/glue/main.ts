// Loads the WebAssembly module and offers it what is best done in TypeScript. web/app/src/glue.rs is the other side.

import * as drafts from "./drafts";
import { Editor } from "./editor/editor";
import { compile, moduleFiles } from "./load";
import type { Application, Start } from "./module";
import { keepForOffline } from "./offline";

const { script, first, rest } = moduleFiles();
let compiledRest: WebAssembly.Module | undefined;

/** Every worker runs the page's own compiled module, so the two never differ and a restart costs no download. */
function startWorker(module: WebAssembly.Module, isWhole: boolean): Worker {
  const worker = new Worker("compiler-worker.js", { type: "module", name: "coroscope" });
  const start = async (): Promise<void> => {
    // If the rest cannot be fetched, the inputs that do not need it still work.
    if (isWhole) compiledRest ??= await compile(rest).catch(() => undefined);
    worker.postMessage({ script, module, rest: compiledRest } satisfies Start);
  };
  void start();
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
  const [application, module] = await Promise.all([import(script) as Promise<Application>, compile(first)]);
  const glue = { Editor, drafts, download, measureUntilPainted, startWorker: startWorker.bind(null, module) };
  Object.assign(globalThis, { coroscope: glue });
  await application.default({ module_or_path: module });
  application.runPage();
  await keepForOffline([script, first, rest]);
}

main().catch((error: unknown) => {
  document.querySelector(".loading")?.replaceChildren(`Coroscope could not start: ${String(error)}`);
});
