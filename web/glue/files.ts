// The addresses of the site's files.

/** Changes with the sources. */
declare const BUILD: string;

function url(path: string): string {
  return new URL(path, location.href).href;
}

/** Trunk puts no hash in these names, so without the query a cache could pair them with another build's page. */
function ofThisBuild(path: string): string {
  return url(`${path}?${BUILD}`);
}

const { script = "", wasm = "" } = document.querySelector<HTMLElement>("meta[name=coroscope-module]")?.dataset ?? {};

export const files = {
  pageScript: url(script),
  pageModule: url(wasm),
  workerScript: ofThisBuild("coroscope-worker.js"),
  workerModule: ofThisBuild("coroscope-worker_bg.wasm"),
  compilerWorker: ofThisBuild("compiler-worker.js"),
  clangWorker: ofThisBuild("clang-worker.js"),
  framesWorker: ofThisBuild("frames-worker.js"),
  graphLayout: ofThisBuild("lay-out.js"),
  cppGrammar: ofThisBuild("cpp-grammar.js"),
};

export function exampleUrl(file: string): string {
  return ofThisBuild(`examples/${file}`);
}

export async function fetchOk(file: string): Promise<Response> {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file} gave status ${response.status}`);
  return response;
}
