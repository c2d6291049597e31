// Trunk runs this on the finished site. It makes the first load small, and adds the module that is built for speed.
// web/glue/load.ts is the other side.

import { readdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";

import { split } from "./split";
import { run } from "./tools";

const TARGET = "wasm32-unknown-unknown";

function buildFastModule(): string {
  run("cargo", "build", "--release", "--target", TARGET, "--package", "coroscope-wasm", "--no-default-features");
  return resolve(process.env.CARGO_TARGET_DIR ?? "target", TARGET, "release/coroscope_wasm.wasm");
}

const isRelease = process.env.TRUNK_PROFILE === "release";
const fast = isRelease ? buildFastModule() : undefined;
process.chdir(process.env.TRUNK_STAGING_DIR ?? ".");
const module = readdirSync(".").find((name) => name.endsWith(".wasm")) ?? "";
const rest = module.replace(/\.wasm$/, "-rest.wasm");
if (isRelease) split(module, rest);
else writeFileSync(rest, "\0asm\x01\0\0\0"); // an empty module
// A quarter smaller than a web server's gzip.
run("xz", "--check=crc32", `--lzma2=preset=${isRelease ? "9e" : "0"},dict=8MiB,pb=0`, module, rest);

if (fast) {
  // Both modules come from the same source, so one hash serves for both.
  const name = module.replace(/_bg\.wasm$/, "-fast");
  const flags = ["--target=web", "--no-typescript", "--remove-name-section"];
  run("wasm-bindgen", ...flags, "--out-dir=.", `--out-name=${name}`, fast);
}
