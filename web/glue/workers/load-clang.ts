// Fetches the site's clang, as web/glue/build/pack-clang.ts left it, and runs it.

import type * as YoWasp from "@yowasp/clang";

import type { Toolchain } from "../toolchain";
import { fetchFile, type Outcome, type Text, Unavailable, UNREACHABLE } from "./tools-module";

declare const CLANG_BUILD: string;

/** As web/engine/src/cpp.rs has it. */
const SOURCE = "input.cpp";
export const FOLDER = "scratch";

/** The page reads clang's messages, and draws its own colours and carets. */
const PLAIN_MESSAGES = ["-fno-color-diagnostics", "-fno-caret-diagnostics"];

function urlOf(file: string): string {
  return new URL(`clang/${file}?${CLANG_BUILD}`, location.href).href;
}

async function fetchPacked(url: RequestInfo | URL): Promise<Response> {
  const name = (url instanceof Request ? url.url : url.toString()).split("/").at(-1);
  const { body } = await fetchFile(urlOf(`${name}.packed`));
  const unpacked = body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
}

/** The files that clang added to the folder. */
function outputsIn(root: YoWasp.Tree | undefined, inputs: Text[]): Text[] {
  const outputs = [];
  for (const [name, contents] of Object.entries(root?.[FOLDER] ?? {})) {
    if (!(contents instanceof Uint8Array) || inputs.some((input) => input.name === name)) continue;
    outputs.push({ name, text: new TextDecoder().decode(contents) });
  }
  return outputs;
}

export class Clang {
  private constructor(
    private readonly bundle: typeof YoWasp,
    readonly toolchain: Toolchain,
  ) {}

  static async load(onProgress: (percent: number) => void): Promise<Clang> {
    try {
      const toolchain = (await (await fetchFile(urlOf("toolchain.json"))).json()) as Toolchain;
      // The bundle takes no loader of ours, but it does use this.
      globalThis.fetch = fetchPacked;
      const bundle = (await import(urlOf("bundle.js"))) as typeof YoWasp;
      let reported = -1;
      const fetchProgress: YoWasp.ProgressCallback = ({ doneLength }) => {
        const percent = Math.floor((100 * doneLength) / toolchain.bytes);
        if (percent !== reported) onProgress(percent);
        reported = percent;
      };
      await bundle.runLLVM(undefined, {}, { fetchProgress });
      return new Clang(bundle, toolchain);
    } catch (error) {
      // This is how browsers report a download that is cut off.
      throw error instanceof TypeError ? new Unavailable(UNREACHABLE) : error;
    }
  }

  /** They come before the user's. */
  get flags(): string[] {
    return [...this.toolchain.flags, ...PLAIN_MESSAGES];
  }

  /** The first argument names the program. */
  async run(args: string[], source: string, inputs: Text[]): Promise<Outcome> {
    const decoder = new TextDecoder();
    let messages = "";
    const stderr: YoWasp.OutputStream = (bytes) => {
      messages += decoder.decode(bytes ?? undefined, { stream: true });
    };
    const root = { [SOURCE]: source, [FOLDER]: Object.fromEntries(inputs.map(({ name, text }) => [name, text])) };
    try {
      const files = await this.bundle.runLLVM(args, root, { stdout: () => {}, stderr, decodeASCII: false });
      return { succeeded: true, messages, outputs: outputsIn(files, inputs) };
    } catch (error) {
      if (!(error instanceof this.bundle.Exit)) messages += `\nerror: clang crashed: ${String(error)}\n`;
      return { succeeded: false, messages, outputs: [] };
    }
  }
}
