// Fetches the site's clang, as web/glue/build/pack-clang.ts left it, and runs it.

import type * as YoWasp from "@yowasp/clang";

import type { Toolchain } from "../toolchain";

declare const CLANG_BUILD: string;

/** The page reads clang's messages, and draws its own colours and carets. */
const PLAIN_MESSAGES = ["-fno-color-diagnostics", "-fno-caret-diagnostics"];
const UNREACHABLE = "the site cannot be reached, and the browser has no copy of it yet. Try again when you are online";

const fetchAsIs = fetch;

/** Its message is meant for the user. */
export class Unavailable extends Error {}

function urlOf(file: string): string {
  return new URL(`clang/${file}?${CLANG_BUILD}`, location.href).href;
}

async function fetchFile(file: string): Promise<Response> {
  const response = await fetchAsIs(urlOf(file)).catch(() => undefined);
  if (response?.ok) return response;
  const isLeftOut = response !== undefined && response.status < 500;
  throw new Unavailable(isLeftOut ? "this copy of the site leaves it out" : UNREACHABLE);
}

async function fetchPacked(url: RequestInfo | URL): Promise<Response> {
  const name = (url instanceof Request ? url.url : url.toString()).split("/").at(-1);
  const { body } = await fetchFile(`${name}.packed`);
  const unpacked = body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
}

export interface Outcome {
  succeeded: boolean;
  stdout: string;
  stderr: string;
  /** The working folder as clang left it. */
  files: YoWasp.Tree;
}

class Transcript {
  text = "";
  readonly #decoder = new TextDecoder();

  readonly write: YoWasp.OutputStream = (bytes) => {
    this.text += this.#decoder.decode(bytes ?? undefined, { stream: true });
  };
}

export class Clang {
  private constructor(
    private readonly bundle: typeof YoWasp,
    readonly toolchain: Toolchain,
  ) {}

  static async load(onProgress: (percent: number) => void): Promise<Clang> {
    try {
      const toolchain = (await (await fetchFile("toolchain.json")).json()) as Toolchain;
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

  async run(flags: string[], inputs: YoWasp.Tree): Promise<Outcome> {
    const stdout = new Transcript();
    const stderr = new Transcript();
    const options = { stdout: stdout.write, stderr: stderr.write, decodeASCII: false };
    const args = [...this.toolchain.flags, ...PLAIN_MESSAGES, ...flags];
    try {
      const files = (await this.bundle.commands["clang++"](args, inputs, options)) ?? {};
      return { succeeded: true, stdout: stdout.text, stderr: stderr.text, files };
    } catch (error) {
      const crash = error instanceof this.bundle.Exit ? "" : `\nerror: clang crashed: ${String(error)}\n`;
      return { succeeded: false, stdout: stdout.text, stderr: stderr.text + crash, files: {} };
    }
  }
}
