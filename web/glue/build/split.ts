// Moves the parts of the compiler that few inputs need into a second file. A worker that calls into the missing part
// traps; the page then restarts it, as after any crash, and a restarted worker gets both files.

import { rmSync, writeFileSync } from "node:fs";

import { FEATURES, run } from "./tools";

/** Only a worker gets beyond these, so nothing that the page itself can call is ever moved. */
const WORKER_ENTRY = /^\$coroscope_engine::session::Session::answer::/;
/** These go, with whatever only they call. */
const SELDOM_NEEDED = /coroscope::(sil|interp|aarch64::dwarf)::|gimli::|facade::run::|inspect::(run|variables)::/;
/** Every input is asked whether it is SIL. */
const ALWAYS_NEEDED = /::is_sil\b|drop_in_place/;

/** The functions in the module's order, each with its callees, and those that are exported or called indirectly. */
function readCalls(text: string): { callees: Map<string, string[]>; roots: string[] } {
  const names = (code: string, pattern: RegExp): string[] => [...code.matchAll(pattern)].map((match) => match[1] ?? "");
  const [header = "", ...bodies] = text.split(/^ \(func /m);
  const named = (body: string): [string, string[]] => [
    /^\S+/.exec(body)?.[0] ?? "",
    names(body, /\((?:return_)?call (\S+)/g),
  ];
  const tables = header.match(/^ \(elem .*/gm)?.join(" ") ?? "";
  return {
    callees: new Map(bodies.map(named)),
    roots: [...names(tables, /(\$\S+)/g), ...names(header, /^ \(export .*\(func (\S+)/gm)],
  };
}

function reach(callees: Map<string, string[]>, roots: string[], enters: (name: string) => boolean): Set<string> {
  const reached = new Set(roots);
  for (const name of reached)
    callees
      .get(name)
      ?.filter(enters)
      .forEach((callee) => reached.add(callee));
  return reached;
}

/** Once its names are stripped, binaryen calls each function by its place in the module. */
function functionsToMove(module: string): number[] {
  // Parentheses in names are escaped, so each that follows a name closes a form.
  const { callees, roots } = readCalls(run("wasm-dis", module).replaceAll(")", " "));
  const entries = [...callees.keys()].filter((name) => WORKER_ENTRY.test(name));
  if (entries.length === 0) throw new Error(`no function matches ${WORKER_ENTRY}`);
  const forPage = reach(callees, roots, (name) => !WORKER_ENTRY.test(name));
  const forWorker = reach(callees, entries, (name) => !SELDOM_NEEDED.test(name) || ALWAYS_NEEDED.test(name));
  return [...callees.keys()].flatMap((name, place) => (forPage.has(name) || forWorker.has(name) ? [] : [place]));
}

export function split(module: string, rest: string): void {
  // Higher levels inline, which makes the module smaller but its download larger. Like names mean like code.
  run("wasm-opt", ...FEATURES, "-O1", "--reorder-functions-by-name", "--debuginfo", module, "-o", module);
  writeFileSync("moved", functionsToMove(module).join("\n"));
  run("wasm-opt", ...FEATURES, "--strip-debug", module, "-o", module);
  run("wasm-split", ...FEATURES, "--no-placeholders", "--split-funcs=@moved", module, "-o1", module, "-o2", rest);
  rmSync("moved");
}
