// Compiles a C++ example with the page's own clang: source on standard input, IR on standard output.

import { readFileSync } from "node:fs";

import { commands, runLLVM } from "@yowasp/clang";

import { FIXED_FLAGS } from "../workers/clang-flags";

await runLLVM(undefined, {}, { fetchProgress: () => {} });
const files = await commands["clang++"]([...FIXED_FLAGS, ...process.argv.slice(2)], { "input.cpp": readFileSync(0) });
process.stdout.write(files?.["input.ll"] as string);
