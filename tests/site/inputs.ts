// Inputs for the tests and the benchmark.

import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

import { ROOT } from "./site";

const ROOMY = { cwd: ROOT, encoding: "utf8", maxBuffer: 1 << 28 } as const;

export function example(file: string): string {
  return readFileSync(`${ROOT}static/examples/${file}`, "utf8");
}

export function fixture(file: string): string {
  return readFileSync(`${ROOT}tests/site/fixtures/${file}`, "utf8");
}

/** What clang really emits: by default, about 3,000 lines with -g. */
export function clangOutput(file = "tests/site/fixtures/pipeline.cpp", flags = "-g"): string {
  const unsplit =
    "--target=aarch64-linux-gnu -std=c++20 -S -emit-llvm -Xclang -disable-llvm-passes -fno-discard-value-names";
  return execFileSync("clang++-22", [...`${unsplit} ${flags}`.split(" "), file, "-o", "-"], ROOMY);
}

/** What the machine's own clang reports for each free function of a fixture that is a coroutine. */
export function nativeFrameSizes(file: string, level: string): Map<string, number> {
  const flags = `--target=aarch64-linux-gnu -std=c++20 ${level} -Rpass=coro-split -c -o /dev/null`;
  const { stderr } = spawnSync("clang++-22", [...flags.split(" "), `tests/site/fixtures/${file}`], ROOMY);
  const sizes = new Map<string, number>();
  for (const [, length, rest = "", size] of stderr.matchAll(/Split '_Z(\d+)(\w+)' \(frame_size=(\d+)/g)) {
    sizes.set(rest.slice(0, Number(length)), Number(size));
  }
  return sizes;
}

/** What the program prints under QEMU. */
export function linkAndRun(assembly: string, program: string): string {
  writeFileSync(`${program}.s`, assembly);
  execFileSync("aarch64-linux-gnu-g++", ["-static", `${program}.s`, "-o", program]);
  return execFileSync("qemu-aarch64", [program], ROOMY);
}

/** The command line's output. */
export function coroscope(args: string[], input: string): string {
  return execFileSync("cargo", ["run", "--quiet", "--", ...args, "-"], { ...ROOMY, input }).trim();
}

/** Copies of the first example's coroutine, until there are this many lines. */
export function manyCoroutines(lines: number): string {
  const text = example("first-frame.ll");
  const [coroutine = ""] = /^define ptr @totals[^]*?^}\n/m.exec(text) ?? [];
  const copies = Math.ceil(lines / (coroutine.split("\n").length - 1));
  return (
    text + Array.from({ length: copies }, (_, number) => coroutine.replace("@totals", `@totals${number}`)).join("")
  );
}
