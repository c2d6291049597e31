// Answers the page's requests. web/app/src/compiler.rs is the other side.

import { instantiate, type WorkerModule } from "../worker-module";
import { layOut } from "./lay-out";

type Job = [text: string | undefined, request: unknown];

/** The blocks of bytes that web/engine/src/packed.rs makes. None lies inside a list. */
function blocksIn(value: unknown): ArrayBuffer[] {
  if (value instanceof Uint8Array) return [value.buffer as ArrayBuffer];
  const isRecord = typeof value === "object" && value !== null && !Array.isArray(value);
  return isRecord ? Object.values(value).flatMap(blocksIn) : [];
}

function post(reply: unknown): void {
  postMessage(reply, { transfer: blocksIn(reply) });
}

async function start(module: WorkerModule): Promise<void> {
  Object.assign(globalThis, { coroscope: { layOut, post } });
  const session = (await instantiate(module)).Session.start();
  addEventListener("message", ({ data: [text, request] }: MessageEvent<Job>) => session.answer(text, request));
}

// A trap is told to the page as any other crash is, rather than to the console.
addEventListener("error", (event) => {
  event.preventDefault();
  postMessage({ Crashed: event.message });
});

// A rejected promise raises no error event unless it is reported.
addEventListener("message", ({ data }: MessageEvent<WorkerModule>) => void start(data).catch(reportError), {
  once: true,
});
