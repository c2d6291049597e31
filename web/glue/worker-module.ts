// The boundary between the page and its workers' WebAssembly module.

/** What wasm-bindgen makes of web/worker. */
export interface WorkerExports {
  default(options?: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  Session: { start(): Session };
  Build: new () => Build;
  assemble(input: string): string;
}

export interface Session {
  answer(text: string | undefined, request: unknown): void;
}

export interface Build {
  start(source: string, folder: string, siteFlags: string[], flags: string): Next;
  advance(outcome: Outcome): Next;
  free(): void;
}

export type Next =
  | { kind: "run"; arguments: string[]; inputs: Text[] }
  | { kind: "done"; ir: string; messages: string }
  | { kind: "failed"; messages: string };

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
