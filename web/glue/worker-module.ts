// The boundary between the page and the compiler's WebAssembly module.

/** What wasm-bindgen makes of web/worker. */
export interface WorkerExports {
  default(options?: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  Session: { start(): Session };
  demangle(symbol: string): string | undefined;
  assemble(input: string): string;
}

export interface Session {
  drawsGraphs(request: unknown): boolean;
  answer(text: string | undefined, request: unknown): void;
}

/** Each worker is sent this once. The module comes compiled, so a restart costs no download and loses no speed. */
export interface WorkerModule {
  script: string;
  module: WebAssembly.Module;
}

export async function instantiate({ script, module }: WorkerModule): Promise<WorkerExports> {
  const exports = (await import(script)) as WorkerExports;
  await exports.default({ module_or_path: module });
  return exports;
}
