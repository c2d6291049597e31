/** What wasm-bindgen makes of web/app. */
export interface Application {
  default(options: { module_or_path: WebAssembly.Module }): Promise<WebAssembly.ModuleImports>;
  runPage(): void;
  runWorker(): void;
}

/** The first message to a compiler worker. */
export interface Start {
  script: string;
  module: WebAssembly.Module;
  /** The parts of the compiler that few inputs need. */
  rest?: WebAssembly.Module;
}
