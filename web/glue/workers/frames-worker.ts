// Reads a binary, or answers questions about saved frames. web/app/src/explorer.rs is the other side.

import { type Explorer, loadTools, type Reading, Unavailable } from "./tools-module";

/** A build that is `undefined` is the same as before. `null` unpins. */
type Question = [question: Uint8Array, current: string | undefined, pinned: string | null | undefined];

/** A binary's frames, an answer, or why there is neither. */
const reply: (message: Reading | Uint8Array | [failure: string]) => void = postMessage;

const loading = loadTools();
let explorer: Explorer | undefined;

async function work(job: File | Question): Promise<Reading | Uint8Array> {
  const tools = await loading;
  if (job instanceof Blob) return tools.readBinary(new Uint8Array(await job.arrayBuffer()));
  const [question, current, pinned] = job;
  explorer ??= new tools.Explorer();
  if (current !== undefined) explorer.open(current);
  if (pinned !== undefined) explorer.pin(pinned);
  return explorer.answer(question);
}

function explain(error: unknown): string {
  if (error instanceof Unavailable) return `the reader could not be loaded: ${error.message}`;
  if (error instanceof WebAssembly.RuntimeError) {
    return "the reader crashed, or ran out of memory. Try the command line: coroscope frames FILE";
  }
  return String(error);
}

addEventListener("message", ({ data }: MessageEvent<File | Question>) => {
  work(data).then(reply, (error: unknown) => reply([explain(error)]));
});
