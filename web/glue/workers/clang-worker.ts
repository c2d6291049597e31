// Turns C++ into unsplit IR with clang built for WebAssembly. web/app/src/clang.rs is the other side.

import type * as Clang from "@yowasp/clang";

import { FIXED_FLAGS } from "./clang-flags";

interface Job {
  source: string;
  flags: string[];
}

type Reply =
  | { loading: number }
  | "compiling"
  | { finished: { ir: string | undefined; messages: string } }
  | { unavailable: string };

const reply: (message: Reply) => void = postMessage;
const fetchAsIs = fetch;

/** The site holds clang's files gzipped, so that the download is small whatever the host does. */
async function fetchPacked(url: RequestInfo | URL): Promise<Response> {
  const response = await fetchAsIs(`${url instanceof Request ? url.url : url.toString()}.packed`);
  if (!response.ok) throw new Error(`${response.url} gave status ${response.status}`);
  const unpacked = response.body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
}

async function load(): Promise<typeof Clang> {
  globalThis.fetch = fetchPacked;
  const clang = (await import(new URL("clang/bundle.js", location.href).href)) as typeof Clang;
  let reported = -1;
  const fetchProgress: Clang.ProgressCallback = ({ doneLength, totalLength }) => {
    const percent = Math.floor((100 * doneLength) / totalLength);
    if (percent !== reported) reply({ loading: (reported = percent) });
  };
  await clang.runLLVM(undefined, {}, { fetchProgress });
  return clang;
}

async function compile(clang: typeof Clang, { source, flags }: Job): Promise<void> {
  reply("compiling");
  const decoder = new TextDecoder();
  let messages = "";
  const collect: Clang.OutputStream = (bytes) => {
    messages += decoder.decode(bytes ?? undefined, { stream: true });
  };
  const args = [...FIXED_FLAGS, ...flags];
  try {
    const files = await clang.commands["clang++"](args, { "input.cpp": source }, { stdout: collect, stderr: collect });
    const ir = files?.["input.ll"];
    reply({ finished: { ir: ir instanceof Uint8Array ? decoder.decode(ir) : (ir as string | undefined), messages } });
  } catch (error) {
    reply({
      finished: { ir: undefined, messages: error instanceof clang.Exit ? messages : `error: ${String(error)}` },
    });
  }
}

let loaded: Promise<typeof Clang> | undefined;
addEventListener("message", (event: MessageEvent<Job>) => {
  loaded ??= load();
  loaded.then((clang) => compile(clang, event.data)).catch((error: unknown) => reply({ unavailable: String(error) }));
});
