// Binaries and saved frames, for the tests and the gallery.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";

import { example } from "./inputs";
import { ROOT } from "./site";

const ROOMY = { encoding: "utf8", maxBuffer: 1 << 29 } as const;

/** Writes `source` into `folder` and builds it there, with GCC or rustc. No path of the folder ends up in the result. */
export function build(folder: string, file: string, source = example(`built/${file}`), flags = ["-g"]): string {
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/${file}`, source);
  const output = file.replace(/\.\w+$/, "");
  const [compiler, ...own] = file.endsWith(".rs")
    ? ["rustc", "--edition=2024", `--remap-path-prefix=${folder}=.`]
    : ["g++", "-std=c++20", "-O2", `-fdebug-prefix-map=${folder}=.`];
  execFileSync(compiler, [...own, ...flags, file, "-o", output], { cwd: folder });
  return `${folder}/${output}`;
}

/** `make test-site` builds it. */
export function coroscope(folder: string, ...words: string[]): string {
  return execFileSync(`${ROOT}target/debug/coroscope`, words, { ...ROOMY, cwd: folder });
}

/** The Rust example's futures, in so many crates of their own. Each crate's `serve` is a little larger than the last's. */
export function manyFutures(crates: number): string {
  const saved = JSON.parse(example("built/server.json")) as { format: number; coroutines: unknown[] };
  const one = JSON.stringify(saved.coroutines).slice(1, -1);
  const all = Array.from({ length: crates }, (_, number) =>
    one.replaceAll("server::", `crate${number}::`).replace(/"size":4576/, `"size":${4576 + 8 * number}`),
  );
  return `{"format":${saved.format},"coroutines":[${all.join(",")}]}`;
}
