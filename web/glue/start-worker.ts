// Starts the workers, and compiles the compiler's module once, however often its worker is restarted.

import { fetchOk, files } from "./files";
import { instantiate, type WorkerExports, type WorkerModule } from "./worker-module";

let loading: Promise<WorkerModule> | undefined;
/** The page's own instance. It is there before any worker is, and so before any result. */
let exports: WorkerExports | undefined;

async function compile(): Promise<WorkerModule> {
  const { body } = await fetchOk(files.workerModule);
  // Compiling as it arrives needs this type, which not every server sends.
  const response = new Response(body, { headers: { "Content-Type": "application/wasm" } });
  const compiled = { script: files.workerScript, module: await WebAssembly.compileStreaming(response) };
  exports = await instantiate(compiled);
  return compiled;
}

export function demangle(symbol: string): string | undefined {
  return exports?.demangle(symbol);
}

/** After a failure, the next call tries again. */
export function loadWorkerModule(): Promise<WorkerModule> {
  if (!loading) {
    loading = compile();
    loading.catch(() => (loading = undefined));
  }
  return loading;
}

export function startCompilerWorker(): Worker {
  const worker = new Worker(files.compilerWorker, { type: "module" });
  loadWorkerModule().then(
    (module) => worker.postMessage(module),
    () => worker.dispatchEvent(new ErrorEvent("error", { message: "the compiler could not be fetched" })),
  );
  return worker;
}

export function startClangWorker(): Worker {
  return new Worker(files.clangWorker, { type: "module" });
}

export function startFramesWorker(): Worker {
  return new Worker(files.framesWorker, { type: "module" });
}
