/** What wasm-bindgen makes of web/wasm. */
export interface Application {
  default(options?: { module_or_path: WebAssembly.Module }): Promise<WebAssembly.ModuleImports>;
  runWorker(): void;
  /** Only in the small build. */
  runPage(): void;
  /** Only in the small build. */
  servedExamples(): string[];
  /** Only in the fast build. */
  assemble(input: string): string;
}

/** A module with the address of its `Application`. It is the first message to a compiler worker. */
export interface Build {
  script: string;
  module: WebAssembly.Module;
  /** The parts that the small build leaves out at first. */
  rest?: WebAssembly.Module;
}

/** The message to the service worker. */
export interface SiteFiles {
  needed: string[];
  /** Stored only once the page has asked for them. */
  optional: string[];
}
