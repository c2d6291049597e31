// Loads the WebAssembly module and offers it what is best done in TypeScript. web/app/src/glue.rs is the other side.

import * as drafts from "./drafts";
import { Editor } from "./editor/editor";
import { compilePacked, exampleUrl, fastFiles, fetchExample, loadFast, smallFiles } from "./load";
import type { Application, Build } from "./module";
import { keepForOffline } from "./offline";

let fast: Build | undefined;

/**
 * A worker gets its module compiled already, so that a restart costs no download and loses no optimised code. After a
 * crash it gets the whole of the small build, which needs no network.
 */
function startWorker(small: Build, followsCrash: boolean): Worker {
  const worker = new Worker("compiler-worker.js", { type: "module", name: "coroscope" });
  const start = async (): Promise<void> => {
    // If the rest cannot be fetched, the inputs that do not need it still work.
    if (followsCrash) small.rest ??= await compilePacked(smallFiles.rest).catch(() => undefined);
    worker.postMessage(fast && !followsCrash ? fast : small);
  };
  void start();
  return worker;
}

async function loadFastModule(): Promise<void> {
  fast = await loadFast();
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
  const { script, first } = smallFiles;
  const [application, module] = await Promise.all([import(script) as Promise<Application>, compilePacked(first)]);
  const glue = { Editor, drafts, download, fetchExample, loadFastModule, measureUntilPainted };
  Object.assign(globalThis, { coroscope: { ...glue, startWorker: startWorker.bind(null, { script, module }) } });
  await application.default({ module_or_path: module });
  application.runPage();
  const examples = application.servedExamples().map(exampleUrl);
  await keepForOffline([...Object.values(smallFiles), ...examples], Object.values(fastFiles));
}

main().catch((error: unknown) => {
  document.querySelector(".loading")?.replaceChildren(`Coroscope could not start: ${String(error)}`);
});
