// Starts the page's module and offers it what is best done in TypeScript. web/app/src/glue.rs is the other side.

import * as drafts from "./drafts/drafts";
import { Editor } from "./editor/editor";
import { exampleUrl, fetchOk, files } from "./files";
import { keepFocus } from "./focus";
import { keepForOffline } from "./offline";
import { demangle, loadWorkerModule, startClangWorker, startCompilerWorker, startFramesWorker } from "./start-worker";

/** What wasm-bindgen makes of web/app. Starting it draws the page. */
interface PageExports {
  default(options: { module_or_path: string }): Promise<unknown>;
}

async function fetchExample(file: string): Promise<string> {
  return (await fetchOk(exampleUrl(file))).text();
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
  // It is the larger of the two modules, so it must not wait for the other.
  void loadWorkerModule();
  const coroscope = {
    Editor,
    demangle,
    download,
    drafts,
    fetchExample,
    keepFocus,
    keepForOffline,
    measureUntilPainted,
    startClangWorker,
    startCompilerWorker,
    startFramesWorker,
  };
  Object.assign(globalThis, { coroscope });
  const page = (await import(files.pageScript)) as PageExports;
  await page.default({ module_or_path: files.pageModule });
}

main().catch((error: unknown) => {
  document.querySelector(".loading")?.replaceChildren(`Coroscope could not start: ${String(error)}`);
});
