import { execFileSync } from "node:child_process";

/** What Rust's code uses, and binaryen must be told of. */
export const FEATURES = ["--enable-bulk-memory", "--enable-nontrapping-float-to-int"];

export function run(tool: string, ...args: string[]): string {
  return execFileSync(tool, args, { encoding: "latin1", maxBuffer: 1 << 29, stdio: ["ignore", "pipe", "inherit"] });
}
