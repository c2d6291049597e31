// Starts the workers, and compiles their module once for all of them.

import { fetchOk, files } from "./files";
import type { WorkerModule } from "./worker-module";

let loading: Promise<WorkerModule> | undefined;

async function compile(): Promise<WorkerModule> {
  const { body } = await fetchOk(files.workerModule);
  // Compiling as it arrives needs this type, which not every server sends.
  const response = new Response(body, { headers: { "Content-Type": "application/wasm" } });
  return { script: files.workerScript, module: await WebAssembly.compileStreaming(response) };
}

/** After a failure, the next call tries again. */
export function loadWorkerModule(): Promise<WorkerModule> {
  if (!loading) {
    loading = compile();
    loading.catch(() => (loading = undefined));
  }
  return loading;
}

function start(script: string): Worker {
  const worker = new Worker(script, { type: "module" });
  loadWorkerModule().then(
    (module) => worker.postMessage(module),
    () => worker.dispatchEvent(new ErrorEvent("error", { message: "the compiler could not be fetched" })),
  );
  return worker;
}

export function startCompilerWorker(): Worker {
  return start(files.compilerWorker);
}

export function startClangWorker(): Worker {
  return start(files.clangWorker);
}
